//! Sizes a chapter's potions, so that good play has just the wanted share of its HP to spare.

use super::chapter::{Chapter, HpBudget, Role};
use crate::tower::definition::{Resources, Tower};
use crate::tower::rules::{self, Action, Encounter, State};

/// The least share of a chapter's HP that comes at its very start, in twentieths.
const FIRST_OPENING: u64 = 4;
const LATER_OPENING: u64 = 2;

/// What a route has gained and lost so far, whatever the top chapter's budget.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// From the chapters below.
    fixed_hp: u64,
    has_opening: bool,
    /// In small potions.
    potions: u64,
    lost: u64,
}

impl Totals {
    fn gained(self, budget: HpBudget) -> u64 {
        let opening = if self.has_opening { budget.opening } else { 0 };
        self.fixed_hp + opening + self.potions * budget.potion
    }
}

/// Where a route's HP comes from and goes.
pub struct HpUsage {
    /// After each fight since the opening.
    low_points: Vec<Totals>,
    end: Totals,
    is_first_chapter: bool,
    /// At the end.
    pub hero: Resources,
}

impl HpUsage {
    /// The tower was made with this budget. Only its lowest `floors` count.
    pub fn of(tower: &Tower, moves: &[Action], chapter: &Chapter, budget: HpBudget, floors: u16) -> Self {
        let elixir = chapter.letter(Role::Elixir);
        let potions = [0, 1, 2].map(|size| chapter.letter(Role::Potion(size)).into());
        let mut state = State::new(tower);
        let mut low_points = Vec::new();
        let mut totals = Totals::default();
        if chapter.is_first() {
            totals.has_opening = true;
        } else {
            totals.fixed_hp = state.hero.hp;
        }
        for &action in moves {
            let met = rules::step(tower, &mut state, action).expect("a route that was played");
            if met.at().floor >= floors {
                continue;
            }
            if let Encounter::Pickup(pickup) = met {
                let symbol = tower.initial_kind_at(met.at()).symbol;
                let hp = pickup.loot.gives().hp;
                if symbol == elixir {
                    totals.has_opening = true;
                } else if potions.contains(&symbol) {
                    totals.potions += hp / budget.potion;
                } else {
                    totals.fixed_hp += hp;
                }
            } else if let Encounter::Combat(combat) = met {
                totals.lost += combat.fight.loss;
                if totals.has_opening {
                    low_points.push(totals);
                }
            }
        }
        Self { low_points, end: totals, is_first_chapter: chapter.is_first(), hero: state.hero }
    }

    /// The per cent of all HP that is left at the end.
    pub fn slack(&self, budget: HpBudget) -> u64 {
        100_u64.saturating_sub(100 * self.end.lost / self.end.gained(budget))
    }

    /// `slack` per cent is left at the end, and at least half that share all through the chapter.
    /// Potions are never smaller than they were below.
    pub fn budget(&self, slack: u64, min_potion: u64) -> Option<HpBudget> {
        let Totals { fixed_hp, potions, lost, .. } = self.end;
        let needed = (100 * lost / (100 - slack)).saturating_sub(fixed_hp);
        let least_opening = if self.is_first_chapter { FIRST_OPENING } else { LATER_OPENING };
        for twentieths in least_opening..20 {
            let in_potions = needed * (20 - twentieths) / 20;
            let potion = rounded(in_potions / potions.max(1)).max(min_potion);
            let rest = needed.saturating_sub(potion * potions).max(needed * twentieths / 21);
            let budget = HpBudget { opening: rounded(rest.max(5 * potion)), potion };
            let is_safe = self.low_points.iter().all(|low| low.gained(budget) * (200 - slack) > 200 * low.lost);
            if is_safe {
                return Some(budget);
            }
        }
        None
    }
}

/// To a figure that a person would choose.
fn rounded(amount: u64) -> u64 {
    let step = (10_u64.pow(amount.max(1).ilog10()) / 10).max(5);
    ((amount + step / 2) / step * step).max(step)
}
