//! Encounters, refusals and intents in words.

use std::cmp::Ordering;

use super::figures::{amounts, color_id, floor_label, gain, gains, list, tool_message, variable};
use super::kinds::{is_false_wall, is_invisible, lock_effects, name_of};
use super::things::offer;
use crate::text::{Describe, Language};
use crate::tower::definition::{Gain, Good, KindId, Look, Loot, Resources, Thing, Tool, Tower};
use crate::tower::rules::{
    Act, Climb, Combat, Deed, Encounter, Intent, LAST_ROUND, Pickup, Purchase, Refusal, State, Talk,
};
use crate::tr;

/// What happened, unless it was a plain step or talk.
pub fn encounter(language: Language, tower: &Tower, met: &Encounter) -> Option<String> {
    let name = met.kind().map(|kind| name_of(language, tower, kind)).unwrap_or_default();
    let main = match met {
        Encounter::Movement(_) | Encounter::Talk(_) | Encounter::Seed(_) => None,
        Encounter::Act(done) => act(language, tower, &name, done),
        Encounter::Combat(fought) => Some(combat(language, &name, fought)),
        Encounter::Pickup(taken) => Some(pickup(language, &name, taken)),
        Encounter::Door(door) if is_false_wall(&tower.kind(door.kind).thing) => Some(tr!(language, "met-false-wall")),
        Encounter::Door(_) => Some(tr!(language, "met-door", name = name)),
        Encounter::Stairs(stairs) => Some(climb(language, tower, stairs)),
        Encounter::Shop(bought) => purchase(language, tower, &name, bought),
        Encounter::Tool(used) => Some(tool_message(language, "met", used.tool, Some(&variable("name", name.as_str())))),
    };
    if met.hazard() == 0 {
        return main;
    }
    let hazard = tr!(language, "met-hazard", loss = met.hazard());
    match main {
        Some(main) => Some(sentences(language, main, hazard)),
        None => Some(hazard),
    }
}

fn sentences(language: Language, first: String, second: String) -> String {
    [first, second].join(&tr!(language, "sentence-separator"))
}

fn combat(language: Language, name: &str, combat: &Combat) -> String {
    let Some(reward) = combat.reward else { return defeat(language, name, combat) };
    let mut beaten =
        tr!(language, "met-monster", name = name, loss = combat.fight.loss, gold = reward.gold, xp = reward.xp);
    if combat.fight.healing > 0 {
        beaten = sentences(language, beaten, tr!(language, "met-healing", hp = combat.fight.healing));
    }
    match reward.levels {
        Some(levels) => sentences(language, beaten, tr!(language, "met-level", gain = gain(language, levels))),
        None => beaten,
    }
}

fn defeat(language: Language, name: &str, combat: &Combat) -> String {
    if combat.fight.rounds == LAST_ROUND {
        tr!(language, "met-exhaustion", name = name, rounds = combat.fight.rounds)
    } else if combat.movement.hazard > 0 {
        tr!(language, "met-fatal-hazard", name = name, hp = combat.movement.hazard)
    } else {
        tr!(language, "met-defeat", name = name)
    }
}

fn pickup(language: Language, name: &str, pickup: &Pickup) -> String {
    match pickup.loot {
        Loot::Item(Gain::NONE) => tr!(language, "met-key", name = name),
        Loot::Item(item) => tr!(language, "met-item", name = name, gain = gain(language, item)),
        Loot::Key(_) | Loot::Tool(_) | Loot::Carried => tr!(language, "met-key", name = name),
        Loot::Treasure => tr!(language, "met-treasure"),
    }
}

fn climb(language: Language, tower: &Tower, climb: &Climb) -> String {
    let floor = floor_label(tower, climb.to.floor);
    match climb.to.floor.cmp(&climb.at.floor) {
        Ordering::Greater => tr!(language, "met-stairs-up", floor = floor),
        Ordering::Less => tr!(language, "met-stairs-down", floor = floor),
        Ordering::Equal => tr!(language, "met-portal"),
    }
}

fn act(language: Language, tower: &Tower, name: &str, act: &Act) -> Option<String> {
    match act.deed {
        Deed::Use(_) => Some(tr!(language, "met-used", name = name)),
        Deed::Equip => Some(tr!(language, "met-equipped", name = name)),
        Deed::Unequip => Some(tr!(language, "met-unequipped", name = name)),
        Deed::Fly => Some(tr!(language, "met-flight", floor = floor_label(tower, act.at.floor))),
        Deed::Bump | Deed::Challenge | Deed::Push | Deed::Turn(_) | Deed::Choose(_) | Deed::Answer(_) => None,
    }
}

fn purchase(language: Language, tower: &Tower, name: &str, purchase: &Purchase) -> Option<String> {
    let is_sage = matches!(tower.kind(purchase.kind).thing, Thing::Sage(_));
    if is_sage && purchase.gives.is_nothing() {
        None
    } else if purchase.takes.is_nothing() {
        Some(tr!(language, "met-gift", name = name, gain = gains(language, &purchase.gives)))
    } else {
        Some(tr!(language, "met-shop", offer = offer(language, purchase)))
    }
}

/// For someone with nothing to say or sell.
pub fn nothing_more(language: Language, tower: &Tower, talk: &Talk) -> String {
    tr!(language, "refused-greeted", name = tower.kind(talk.kind).describe(language))
}

pub fn refusal(language: Language, tower: &Tower, refusal: Refusal) -> String {
    let name = |kind| name_of(language, tower, kind);
    match refusal {
        Refusal::Wall => tr!(language, "refused-wall"),
        Refusal::NoKey(color) => tr!(language, "refused-no-key", color = color_id(color)),
        Refusal::Guarded { guards } => tr!(language, "refused-guarded", count = guards),
        Refusal::TooWeak { kind, atk, needed, .. } => {
            tr!(language, "refused-too-weak", name = name(kind), atk = atk, needed = needed)
        }
        Refusal::Fatal { kind, hp, loss, .. } => {
            tr!(language, "refused-fatal", name = name(kind), hp = hp, loss = loss)
        }
        Refusal::FatalStep { hp, loss } => tr!(language, "refused-fatal-step", hp = hp, loss = loss),
        Refusal::TooPoor { good, held, price } => too_poor(language, good, held, price),
        Refusal::NotOnOffer => tr!(language, "refused-not-on-offer"),
        Refusal::NoTool(tool) => tr!(language, "refused-no-tool", tool = tool_name(language, tool)),
        Refusal::NoTarget(tool) if tool.is_aimed() => tool_message(language, "refused", tool, None),
        Refusal::NoTarget(tool) => tr!(language, "refused-direction", tool = tool_name(language, tool)),
        Refusal::NoSeedWanted => tr!(language, "refused-seed"),
        Refusal::AlreadyWon => tr!(language, "refused-won"),
        Refusal::Defeated => tr!(language, "refused-defeated"),
        Refusal::Blocked => tr!(language, "refused-blocked"),
        Refusal::Locked(kind) => locked(language, tower, kind),
        Refusal::BoxStuck => tr!(language, "refused-box-stuck"),
        Refusal::CannotHurt { kind, .. } => tr!(language, "refused-cannot-hurt", name = name(kind)),
        Refusal::FatalFight(kind) => tr!(language, "refused-fatal-fight", name = name(kind)),
        Refusal::NothingToTake => tr!(language, "refused-nothing-to-take"),
        Refusal::NotHeld(kind) => tr!(language, "refused-not-held", name = name(kind)),
        Refusal::NoUse(kind) => tr!(language, "refused-no-use", name = name(kind)),
        Refusal::NoFreeSlot(kind) => tr!(language, "refused-no-free-slot", name = name(kind)),
        Refusal::NoFlight => tr!(language, "refused-no-flight"),
        Refusal::NoTakeoff => tr!(language, "refused-no-takeoff"),
        Refusal::NoLanding => tr!(language, "refused-no-landing"),
        Refusal::MustAnswer => tr!(language, "refused-must-answer"),
        Refusal::NoQuestion => tr!(language, "refused-no-question"),
        Refusal::NoSuchChoice => tr!(language, "refused-no-such-choice"),
        Refusal::ChoiceBarred => tr!(language, "refused-choice-barred"),
        Refusal::NotInThisTower => tr!(language, "refused-not-in-this-tower"),
        Refusal::Runaway => tr!(language, "refused-runaway"),
    }
}

fn locked(language: Language, tower: &Tower, kind: KindId) -> String {
    let kind = tower.kind(kind);
    let refusal = tr!(language, "refused-locked", name = kind.describe(language));
    let Thing::Lock(lock) = &kind.thing else { return refusal };
    sentences(language, refusal, list(language, lock_effects(language, tower, lock)))
}

fn too_poor(language: Language, good: Good, held: u64, price: u64) -> String {
    // Nobody may pay with his last HP.
    let needed = if good == Good::Hp { price + 1 } else { price };
    let price = amounts(language, Resources::only(good, price));
    tr!(language, "refused-too-poor", price = price, held = held, short = needed.saturating_sub(held))
}

/// A move that was made, in a few words.
pub fn move_name(language: Language, tower: &Tower, met: &Encounter) -> String {
    match met {
        Encounter::Movement(movement) if movement.hazard > 0 => tr!(language, "hazard"),
        Encounter::Movement(movement) if movement.has_event => tr!(language, "move-event"),
        Encounter::Movement(_) => tr!(language, "one-way-step"),
        Encounter::Act(act) => act_name(language, tower, act),
        Encounter::Door(door) if is_false_wall(&tower.kind(door.kind).thing) => tr!(language, "move-false-wall"),
        Encounter::Combat(_)
        | Encounter::Pickup(_)
        | Encounter::Door(_)
        | Encounter::Stairs(_)
        | Encounter::Shop(_)
        | Encounter::Tool(_)
        | Encounter::Talk(_)
        | Encounter::Seed(_) => intent_name(language, tower, met.intent(), met.kind()),
    }
}

fn act_name(language: Language, tower: &Tower, act: &Act) -> String {
    let named = act.kind.filter(|&kind| !is_invisible(tower.kind(kind)));
    let name = named.map_or_else(|| tr!(language, "move-event"), |kind| name_of(language, tower, kind));
    match act.deed {
        Deed::Bump | Deed::Challenge => name,
        Deed::Push => tr!(language, "move-push", name = name),
        Deed::Turn(_) => tr!(language, "move-turn"),
        Deed::Use(_) => tr!(language, "move-use", name = name),
        Deed::Equip => tr!(language, "move-equip", name = name),
        Deed::Unequip => tr!(language, "move-unequip", name = name),
        Deed::Fly => tr!(language, "move-fly", floor = floor_label(tower, act.at.floor)),
        Deed::Choose(index) if named.is_some() => {
            tr!(language, "move-choice-to", name = name, number = usize::from(index) + 1)
        }
        Deed::Choose(index) => tr!(language, "move-choice", number = usize::from(index) + 1),
        Deed::Answer(number) => tr!(language, "move-answer", number = number),
    }
}

/// A decision that is yet to be made, in a few words.
pub fn intent(language: Language, tower: &Tower, state: &State, intent: Intent) -> String {
    if let Intent::Enter(at) = intent
        && matches!(state.thing_at(tower, at), Thing::Floor | Thing::Gate(_))
    {
        return tr!(language, "hazard");
    }
    let target = intent.at().and_then(|at| state.kind_id_at(tower, at));
    intent_name(language, tower, intent, target)
}

fn intent_name(language: Language, tower: &Tower, intent: Intent, target: Option<KindId>) -> String {
    let name = match target {
        Some(kind) => name_of(language, tower, kind),
        None => Look::Floor.describe(language),
    };
    let target = target.map(|kind| tower.kind(kind));
    match intent {
        Intent::Enter(_) | Intent::Choose(..) => name,
        Intent::UseItem(item, _) | Intent::Equip(item) => name_of(language, tower, item),
        Intent::Use(tool) => tool_name(language, tool),
        Intent::UseOn(tool, _) => tr!(language, "met-item", name = tool_name(language, tool), gain = name),
        Intent::Buy(_, ware) => {
            let Some(seller) = target.filter(|kind| kind.thing.has_menu()) else { return name };
            let gives = seller.thing.wares()[usize::from(ware)].gives;
            tr!(language, "met-item", name = name, gain = gains(language, &gives))
        }
    }
}

fn tool_name(language: Language, tool: Tool) -> String {
    Look::Tool(tool).describe(language)
}
