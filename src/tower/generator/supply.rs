//! Measures out a chapter's HP, so that good play has just the wanted share of it to spare.

use super::cast::{Cast, Part};
use crate::tower::definition::{Resources, Tower};
use crate::tower::rules::{self, Action, Encounter, State};

/// The least share of a chapter's HP that comes at its very start, in twentieths.
const FIRST_OPENING: u64 = 4;
const LATER_OPENING: u64 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Rations {
    /// The hero's first HP, or that of the elixir which greets him in a later chapter.
    pub opening: u64,
    /// A small potion's. The others are multiples of it.
    pub potion: u64,
}

/// What a route has had and lost so far, whatever the top chapter's rations.
#[derive(Clone, Copy, Default)]
struct Ledger {
    /// From the chapters below.
    settled_hp: u64,
    has_opening: bool,
    /// In small potions.
    potions: u64,
    lost: u64,
}

impl Ledger {
    fn had(self, rations: Rations) -> u64 {
        self.settled_hp + u64::from(self.has_opening) * rations.opening + self.potions * rations.potion
    }
}

pub struct Account {
    /// After each loss since the opening.
    lows: Vec<Ledger>,
    last: Ledger,
    is_first: bool,
    /// At the end.
    pub hero: Resources,
}

impl Account {
    /// The tower has been served these rations. Only its lowest `floors` count.
    pub fn of(tower: &Tower, moves: &[Action], cast: &Cast, rations: Rations, floors: u8) -> Self {
        let (mut state, is_first, mut lows) = (State::new(tower), cast.is_first(), Vec::new());
        let mut ledger =
            Ledger { settled_hp: if is_first { 0 } else { state.hero.hp }, has_opening: is_first, ..Ledger::default() };
        let (elixir, potions) = (cast.letter(Part::Elixir), [0, 1, 2].map(|size| cast.letter(Part::Potion(size))));
        for &action in moves {
            let met = rules::step(tower, &mut state, action).expect("a route that was played");
            match (met, tower.initial_kind_at(met.at()).letter) {
                _ if met.at().floor >= floors => {}
                (Encounter::Pickup(_), letter) if letter == elixir => ledger.has_opening = true,
                (Encounter::Pickup(pickup), letter) if potions.contains(&letter) => {
                    ledger.potions += pickup.loot.gives().hp / rations.potion
                }
                (Encounter::Pickup(pickup), _) => ledger.settled_hp += pickup.loot.gives().hp,
                (Encounter::Combat(combat), _) => {
                    ledger.lost += combat.fight.loss;
                    lows.extend(ledger.has_opening.then_some(ledger));
                }
                _ => {}
            }
        }
        Self { lows, last: ledger, is_first, hero: state.hero }
    }

    /// The per cent of all HP that is left at the end.
    pub fn slack(&self, rations: Rations) -> u64 {
        100_u64.saturating_sub(100 * self.last.lost / self.last.had(rations))
    }

    /// `slack` per cent is left at the end, and at least half that share all through the chapter.
    /// Potions are never smaller than they were below.
    pub fn rations(&self, slack: u64, least_potion: u64) -> Option<Rations> {
        let Ledger { settled_hp, potions, lost, .. } = self.last;
        let needed = (100 * lost / (100 - slack)).saturating_sub(settled_hp);
        let split = |twentieths: u64| {
            let potion = rounded(needed * 20_u64.saturating_sub(twentieths) / 20 / potions.max(1)).max(least_potion);
            let rest = needed.saturating_sub(potion * potions).max(needed * twentieths / 21);
            Rations { opening: rounded(rest.max(5 * potion)), potion }
        };
        let is_safe =
            |&rations: &Rations| self.lows.iter().all(|low| low.had(rations) * (200 - slack) > 200 * low.lost);
        (if self.is_first { FIRST_OPENING } else { LATER_OPENING }..20).map(split).find(is_safe)
    }
}

/// To a figure that a person would choose.
fn rounded(amount: u64) -> u64 {
    let step = (10_u64.pow(amount.max(1).ilog10()) / 10).max(5);
    ((amount + step / 2) / step * step).max(step)
}
