//! What the manual tells: losses, critical values, and what a gain would save. All of it comes from the rules.

use std::collections::BTreeMap;

use super::definition::{Gain, Good, KindId, Lock, Monster, Pos, Resources, Thing, Tower};
use super::rules::{self, Effect, Fight, FightContext, Figures, Reward, Site, State};
use super::rules::{expected_fight, forecast, is_fatal};

/// More ATK than any fight needs, whatever factors, auras and formulas do to it.
const AMPLE_ATK: u64 = 1 << 44;

/// The monsters of one kind on some cells, as far as they would be the same to fight.
#[derive(Clone, Copy, Debug)]
pub struct Pack<'a> {
    pub kind: KindId,
    pub monster: &'a Monster,
    pub alive: u64,
    /// The fight with the first of them.
    pub context: FightContext<'a>,
    /// Whether others of its kind are in another pack.
    pub is_variant: bool,
}

impl<'a> Pack<'a> {
    fn new(kind: KindId, context: FightContext<'a>) -> Self {
        Self { kind, monster: context.monster, alive: 0, context, is_variant: false }
    }

    /// The cell of the first of them, if any is left.
    pub fn at(&self) -> Option<Pos> {
        self.context.site?.at
    }

    /// What the hero should expect of a fight with one of them, once he has gained something.
    pub fn expected_fight(&self, tower: &Tower, gain: Gain) -> Option<Fight> {
        after_gain(self.context, gain, |context| expected_fight(tower, context))
    }

    /// Whether a fight is with one of them.
    pub fn includes(&self, fight: FightContext) -> bool {
        let is_of_kind = fight.site.is_some_and(|site| site.kind == self.kind);
        is_of_kind && (!self.is_variant || Variant::of(fight) == Variant::of(self.context))
    }
}

/// All that auras, supporters and events can make different between two monsters of a kind.
#[derive(PartialEq)]
struct Variant<'a> {
    monster: &'a Monster,
    figures: Figures,
    fight: Option<Fight>,
    reward: Reward,
}

impl<'a> Variant<'a> {
    fn of(context: FightContext<'a>) -> Option<Self> {
        if is_basic(context) {
            return None;
        }
        let figures = rules::figures(context);
        Some(Self { monster: context.monster, figures, fight: forecast(context), reward: Reward::of(context) })
    }
}

fn is_basic(context: FightContext) -> bool {
    context.site.is_none_or(|site| site.tower.is_basic())
}

/// Asks about a fight as it would be after a gain.
pub fn after_gain<T>(context: FightContext, gain: Gain, ask: impl FnOnce(FightContext) -> T) -> T {
    with_other_hero(context, gain, (Resources::plus, Effect::Give), ask)
}

/// Asks about a fight as it would be if the hero had never made a gain.
pub fn without_gain<T>(context: FightContext, gain: Gain, ask: impl FnOnce(FightContext) -> T) -> T {
    with_other_hero(context, gain, (Resources::minus, Effect::Take), ask)
}

/// One change, to a hero's figures and as an effect.
type Change = (fn(Resources, &Resources) -> Resources, fn(Good, u64) -> Effect);

fn with_other_hero<T>(context: FightContext, gain: Gain, change: Change, ask: impl FnOnce(FightContext) -> T) -> T {
    let (of_figures, effect) = change;
    let Some(site) = context.site.filter(|site| !site.tower.is_basic() && gain != Gain::NONE) else {
        return ask(FightContext { hero: &of_figures(*context.hero, &gain.into()), ..context });
    };
    // A gain pays a debt first, and the tower's formulas read the state.
    let mut state = site.state.clone();
    for (good, amount) in Resources::from(gain).goods() {
        rules::apply(site.tower, &mut state, effect(good, amount), &mut |_| {});
    }
    ask(FightContext { hero: &state.hero, site: Some(Site { state: &state, ..site }), ..context })
}

/// Every kind of monster that stands on these cells, or stood there at first, weakest first.
pub fn packs<'a>(tower: &'a Tower, state: &'a State, cells: impl Iterator<Item = Pos>) -> Vec<Pack<'a>> {
    let mut living: BTreeMap<KindId, Vec<(Option<Variant>, Pack)>> = BTreeMap::new();
    let mut gone = BTreeMap::new();
    for at in cells {
        if let Some(kind) = state.kind_id_at(tower, at)
            && let Some(context) = FightContext::at(tower, state, at)
        {
            let variants = living.entry(kind).or_default();
            let variant = Variant::of(context);
            match variants.iter_mut().find(|(known, _)| *known == variant) {
                Some((_, pack)) => pack.alive += 1,
                None => variants.push((variant, Pack { alive: 1, ..Pack::new(kind, context) })),
            }
        }
        if let Some(kind) = state.former_kind_id_at(tower, at)
            && let Some(context) = FightContext::on_floor(tower, state, kind, at.floor)
            && !began_hidden(tower, at)
        {
            gone.entry(kind).or_insert_with(|| Pack::new(kind, context));
        }
    }
    let mut packs: Vec<_> = gone.into_values().filter(|pack| !living.contains_key(&pack.kind)).collect();
    for variants in living.into_values() {
        let is_variant = variants.len() > 1;
        packs.extend(variants.into_iter().map(|(_, pack)| Pack { is_variant, ..pack }));
    }
    packs.sort_by_cached_key(|pack| {
        let cost = pack.expected_fight(tower, Gain::NONE).map_or(i128::MAX, Fight::cost);
        (cost, pack.monster.def, pack.monster.atk, pack.kind)
    });
    packs
}

/// Such a thing may have gone without ever being seen.
fn began_hidden(tower: &Tower, at: Pos) -> bool {
    tower.floor_entry(at.floor).is_some_and(|entry| entry.hidden.contains(&(at.row, at.col)))
}

/// An attack at which a fight gets shorter, or first becomes possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Critical {
    pub extra_atk: u64,
    pub fight: Fight,
}

/// The critical values above the hero's attack, for as long as a shorter fight would cost something else.
pub fn criticals(context: FightContext) -> impl Iterator<Item = Critical> {
    let first = next_critical(context, 0);
    std::iter::successors(first, move |last| next_critical(context, last.extra_atk))
}

/// A search above `extra_atk`, in steps that double and then halve.
fn next_critical(context: FightContext, extra_atk: u64) -> Option<Critical> {
    let fight_with = |atk| after_gain(context, Gain { atk, ..Gain::NONE }, forecast);
    let now = fight_with(extra_atk);
    // A fight's rounds leave its supporters' out, so only the cost shows that they fall sooner.
    let is_supported = !is_basic(context) && !rules::supporters(context).is_empty();
    let is_better = |then: Fight, now: Fight| then.rounds < now.rounds || (is_supported && then.cost() < now.cost());
    let is_shorter = |atk| fight_with(atk).is_some_and(|then| now.is_none_or(|now| is_better(then, now)));
    let ample = if is_basic(context) { context.monster.hp + context.monster.def } else { AMPLE_ATK };
    let is_same_cost = now.map(Fight::cost) == fight_with(ample).map(Fight::cost);
    if extra_atk >= ample || !is_shorter(ample) || is_same_cost {
        return None;
    }
    let mut too_little = extra_atk;
    let mut enough = extra_atk + 1;
    while !is_shorter(enough) {
        too_little = enough;
        enough = ample.min(enough + (enough - extra_atk));
    }
    while enough - too_little > 1 {
        let middle = too_little.midpoint(enough);
        if is_shorter(middle) {
            enough = middle;
        } else {
            too_little = middle;
        }
    }
    Some(Critical { extra_atk: enough, fight: fight_with(enough)? })
}

/// What a gain does to a set of fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saving {
    /// Over the monsters that the hero can already hurt. Counters and armour break can make it negative.
    pub hp: i128,
    /// How many more monsters he could then beat.
    pub newly_beatable: u64,
}

impl Saving {
    /// In one fight, from how it goes without a gain and with it. One that would kill a hero with so much HP counts as
    /// impossible, since nobody would pay for it.
    pub fn in_fight(without: Option<Fight>, with: Option<Fight>, hp: u64) -> Self {
        match (without.filter(|fight| !is_fatal(fight.loss, hp)), with) {
            (Some(without), Some(with)) => Self { hp: without.saved_by(with), newly_beatable: 0 },
            (None, Some(_)) => Self { hp: 0, newly_beatable: 1 },
            (_, None) => Self::default(),
        }
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { hp: self.hp + other.hp, newly_beatable: self.newly_beatable + other.newly_beatable }
    }
}

pub fn saving(tower: &Tower, gain: Gain, packs: &[Pack]) -> Saving {
    let mut saving = Saving::default();
    for pack in packs.iter().filter(|pack| pack.alive > 0) {
        let Some(then) = pack.expected_fight(tower, gain.without_hp()) else { continue };
        match pack.expected_fight(tower, Gain::NONE) {
            Some(now) => saving.hp += now.saved_by(then) * i128::from(pack.alive),
            None => saving.newly_beatable += pack.alive,
        }
    }
    saving
}

/// What a gain does on the floors that the hero knows. By the time of any other fight, or of one that he could not yet
/// survive, his figures will be different.
pub fn saving_so_far(tower: &Tower, state: &State, gain: Gain) -> Saving {
    let cells = state.visited.iter().flat_map(|floor| tower.floor(floor).cells());
    let mut packs = packs(tower, state, cells);
    packs
        .retain(|pack| pack.expected_fight(tower, Gain::NONE).is_none_or(|fight| !is_fatal(fight.loss, state.hero.hp)));
    saving(tower, gain, &packs)
}

/// What one more point of defence saves in one fight.
pub fn defence_saving(tower: &Tower, pack: Pack) -> i128 {
    saving(tower, Gain { def: 1, ..Gain::NONE }, &[Pack { alive: 1, ..pack }]).hp
}

impl Fight {
    /// Below 0 where it heals.
    pub fn cost(self) -> i128 {
        i128::from(self.loss) - i128::from(self.healing)
    }

    pub fn saved_by(self, other: Self) -> i128 {
        self.cost() - other.cost()
    }
}

/// In the order in which [`remains`] lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Category {
    Loot,
    Sellers,
    Doors,
    Monsters,
}

/// How many of each kind of monster, loot, door and seller are left on a floor.
pub fn remains(tower: &Tower, state: &State, floor: u16) -> Vec<(KindId, usize)> {
    let mut counts = BTreeMap::new();
    for at in tower.floor(floor).cells() {
        let Some(kind) = state.kind_id_at(tower, at) else { continue };
        let category = match tower.kind(kind).thing {
            Thing::Loot(_) => Category::Loot,
            Thing::Sage(_) | Thing::Trader(_) if state.bought(tower, at, 0) > 0 => continue,
            Thing::Shop(_) | Thing::Merchant(_) | Thing::Sage(_) | Thing::Trader(_) => Category::Sellers,
            Thing::Lock(Lock { secret: true, .. }) | Thing::Terrain(_) | Thing::Box(_) => continue,
            Thing::Door(_) | Thing::Lock(_) | Thing::Gate(_) => Category::Doors,
            Thing::Monster(_) => Category::Monsters,
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown => continue,
        };
        *counts.entry((category, kind)).or_insert(0) += 1;
    }
    counts.into_iter().map(|((_, kind), count)| (kind, count)).collect()
}
