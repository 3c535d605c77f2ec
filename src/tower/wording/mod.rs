//! Events and refusals in words, the same in the window and the terminal.

mod figures;
mod things;

pub use figures::{amounts, changes, gain, list, loss, saving, signed, unit};
pub use things::{ability, death_chance, effect, offer, rise, sample, traits};

use super::definition::{Good, Look, Loot, Pos, Resources, Thing, Tool, Tower};
use super::history::QuickSaved;
use super::records::Par;
use super::rules::{Aim, Combat, Encounter, LAST_ROUND, Refusal, Spoils, State};
use super::solver::{Rescue, Status};
use crate::text::{Describe, Language};
use crate::tr;

/// What happened, unless it was a plain step.
pub fn encounter(language: Language, tower: &Tower, met: &Encounter) -> Option<String> {
    let hazard = (met.hazard() > 0).then(|| tr!(language, "met-hazard", loss = met.hazard()));
    let parts: Vec<_> = deed(language, tower, met).into_iter().chain(hazard).collect();
    (!parts.is_empty()).then(|| parts.join(&tr!(language, "sentence-separator")))
}

fn deed(language: Language, tower: &Tower, met: &Encounter) -> Option<String> {
    let kind = tower.kind_at(met.at());
    let name = kind.describe(language);
    Some(match *met {
        Encounter::Stride(_) | Encounter::Opening(_) => return None,
        Encounter::Combat(Combat { fight, spoils: None, .. }) if fight.rounds == LAST_ROUND => {
            tr!(language, "met-exhaustion", name = name, rounds = fight.rounds)
        }
        Encounter::Combat(Combat { stride, spoils: None, .. }) if stride.hazard > 0 => {
            tr!(language, "met-fatal-hazard", name = name, hp = stride.hazard)
        }
        Encounter::Combat(Combat { spoils: None, .. }) => tr!(language, "met-defeat", name = name),
        Encounter::Combat(Combat { fight, spoils: Some(Spoils { gold, xp, levels, .. }), .. }) => {
            let beaten = tr!(language, "met-monster", name = name, loss = fight.loss, gold = gold, xp = xp);
            let risen = levels.map(|levels| tr!(language, "met-level", gain = gain(language, levels)));
            [beaten].into_iter().chain(risen).collect::<Vec<_>>().join(&tr!(language, "sentence-separator"))
        }
        Encounter::Pickup(pickup) => match pickup.loot {
            Loot::Item(item) => tr!(language, "met-item", name = name, gain = gain(language, item)),
            Loot::Key(_) | Loot::Tool(_) => tr!(language, "met-key", name = name),
            Loot::Treasure => tr!(language, "met-treasure"),
        },
        Encounter::Door(_) => tr!(language, "met-door", name = name),
        Encounter::Stairs(climb) if climb.to.floor > climb.at.floor => {
            tr!(language, "met-stairs-up", floor = climb.to.floor_number())
        }
        Encounter::Stairs(climb) => tr!(language, "met-stairs-down", floor = climb.to.floor_number()),
        Encounter::Shop(purchase) if purchase.gives.is_nothing() && matches!(kind.thing, Thing::Sage(_)) => {
            return None;
        }
        Encounter::Shop(purchase) if purchase.takes.is_nothing() => {
            tr!(language, "met-gift", name = name, gain = changes(language, &Resources::default(), &purchase.gives))
        }
        Encounter::Shop(purchase) => tr!(language, "met-shop", offer = offer(language, &purchase)),
        Encounter::Tool(used) => match used.tool {
            Tool::Pickaxe => tr!(language, "met-pickaxe"),
            Tool::Bomb => tr!(language, "met-bomb", name = name),
            Tool::HolyWater => tr!(language, "met-holy-water"),
        },
    })
}

pub fn refusal(language: Language, tower: &Tower, refusal: Refusal) -> String {
    let name = |at| tower.kind_at(at).describe(language);
    match refusal {
        Refusal::Wall => tr!(language, "refused-wall"),
        Refusal::NoKey(color) => tr!(language, "refused-no-key", color = figures::color_id(color)),
        Refusal::Guarded { guards } => tr!(language, "refused-guarded", count = guards),
        Refusal::TooWeak { at, atk, needed } => {
            tr!(language, "refused-too-weak", name = name(at), atk = atk, needed = needed)
        }
        Refusal::Fatal { at, hp, loss } => tr!(language, "refused-fatal", name = name(at), hp = hp, loss = loss),
        Refusal::FatalStep { hp, loss } => tr!(language, "refused-fatal-step", hp = hp, loss = loss),
        Refusal::TooPoor { good, held, price } => {
            let short = (price + u64::from(good == Good::Hp)).saturating_sub(held);
            tr!(
                language,
                "refused-too-poor",
                price = amounts(language, Resources::only(good, price)),
                held = held,
                short = short
            )
        }
        Refusal::NotOnOffer => tr!(language, "refused-not-on-offer"),
        Refusal::NoTool(tool) => tr!(language, "refused-no-tool", tool = Look::tool(tool).describe(language)),
        Refusal::NoTarget(Tool::Bomb) => tr!(language, "refused-bomb"),
        Refusal::NoTarget(_) => tr!(language, "refused-pickaxe"),
        Refusal::Greeted { at, .. } => tr!(language, "refused-greeted", name = name(at)),
        Refusal::NoSeedWanted => tr!(language, "refused-seed"),
        Refusal::AlreadyWon => tr!(language, "refused-won"),
        Refusal::Defeated => tr!(language, "refused-defeated"),
    }
}

pub fn rules(language: Language, has_chance: bool) -> String {
    if has_chance { tr!(language, "rules-fate") } else { tr!(language, "rules") }
}

/// A move that was made, in a few words.
pub fn move_name(language: Language, tower: &Tower, met: &Encounter) -> String {
    match met {
        Encounter::Stride(stride) if stride.hazard > 0 => tr!(language, "hazard"),
        Encounter::Stride(_) => tr!(language, "one-way-step"),
        _ => target_name(language, tower, met.aim()),
    }
}

/// A decision that is yet to be made, in a few words.
pub fn aim(language: Language, tower: &Tower, state: &State, aim: Aim) -> String {
    match aim {
        Aim::Enter(at) if matches!(state.thing_at(tower, at), Thing::Floor | Thing::Gate(_)) => tr!(language, "hazard"),
        _ => target_name(language, tower, aim),
    }
}

fn target_name(language: Language, tower: &Tower, aim: Aim) -> String {
    let Some(kind) = aim.at().map(|at| tower.kind_at(at)) else { return Look::HolyWater.describe(language) };
    let name = kind.describe(language);
    match aim {
        Aim::Strike(tool, _) => tr!(language, "met-item", name = Look::tool(tool).describe(language), gain = name),
        Aim::Buy(_, ware) if kind.thing.has_menu() => {
            let gives = kind.thing.wares()[usize::from(ware)].gives;
            tr!(language, "met-item", name = name, gain = changes(language, &Resources::default(), &gives))
        }
        _ => name,
    }
}

/// Why the solver has no next decision to give.
pub fn no_hint(language: Language, tower: &Tower, status: Status) -> String {
    match status {
        Status::Unknown if tower.has_chance() => tr!(language, "no-claims"),
        Status::Optimal | Status::Winnable => tr!(language, "refused-won"),
        Status::Unwinnable => tr!(language, "hint-lost"),
        Status::Unknown => tr!(language, "hint-unknown"),
    }
}

/// The move that a rescue takes back.
pub fn blame(language: Language, tower: &Tower, rescue: &Rescue) -> String {
    let name = move_name(language, tower, &rescue.undone);
    let place = place(language, rescue.undone.at());
    if rescue.is_certain {
        tr!(language, "blame-certain", name = name, place = place)
    } else {
        tr!(language, "blame-uncertain", name = name, place = place)
    }
}

pub fn place(language: Language, at: Pos) -> String {
    tr!(language, "place", floor = at.floor_number(), row = usize::from(at.row), col = usize::from(at.col))
}

/// `None` is a par that is still being searched for.
pub fn par(language: Language, tower: &Tower, par: Option<&Par>) -> String {
    match par {
        Some(Par { hp: Some(hp), .. }) if tower.has_chance() => tr!(language, "par-middling-luck", hp = hp),
        Some(Par { hp: Some(hp), proved: true, .. }) => tr!(language, "par-proved", hp = hp),
        Some(Par { hp: Some(hp), .. }) => tr!(language, "par-best-known", hp = hp),
        Some(_) => tr!(language, "par-unknown"),
        None => tr!(language, "par-searching"),
    }
}

impl Describe for QuickSaved {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::InPlace => tr!(language, "saved"),
            Self::BesideAnother => tr!(language, "saved-beside"),
        }
    }
}
