//! All that a fight may depend on.

use super::script::{Fuel, Scope};
use super::state::State;
use crate::tower::definition::{Formula, KindId, Monster, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug)]
pub struct FightContext<'a> {
    /// It need not be the state's hero: the manual asks what a stronger one would lose.
    pub hero: &'a Resources,
    pub monster: &'a Monster,
    /// `None` for the solver's model, which is only of basic towers.
    pub site: Option<Site<'a>>,
}

/// Where and when a fight takes place.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub tower: &'a Tower,
    pub state: &'a State,
    pub kind: KindId,
    pub floor: u16,
    /// The monster's cell, unless the fight is with its kind in general.
    pub at: Option<Pos>,
}

impl<'a> FightContext<'a> {
    #[inline(always)]
    pub fn new(hero: &'a Resources, monster: &'a Monster) -> Self {
        Self { hero, monster, site: None }
    }

    /// The hero's fight with the monster on a cell, if there is one.
    #[inline]
    pub fn at(tower: &'a Tower, state: &'a State, at: Pos) -> Option<Self> {
        Self::of(tower, state, state.kind_id_at(tower, at)?, Some(at))
    }

    /// His fight with one of a kind, if that is a monster, on a cell or else on his own floor.
    #[inline]
    pub fn of(tower: &'a Tower, state: &'a State, kind: KindId, at: Option<Pos>) -> Option<Self> {
        let monster = state.monster_of(tower, kind, at)?;
        let floor = at.unwrap_or(state.pos).floor;
        Some(Self { hero: &state.hero, monster, site: Some(Site { tower, state, kind, floor, at }) })
    }

    /// His fight with one of a kind somewhere on a floor, where only the auras that fill it count.
    pub fn on_floor(tower: &'a Tower, state: &'a State, kind: KindId, floor: u16) -> Option<Self> {
        let context = Self::of(tower, state, kind, None)?;
        Some(Self { site: context.site.map(|site| Site { floor, ..site }), ..context })
    }
}

impl Site<'_> {
    /// What the tower's formula makes of a figure, if it has one.
    pub(super) fn formula(&self, formula: Formula, base: f64) -> Option<i64> {
        let expr = self.tower.options().formulas.get(&formula)?;
        let fuel = Fuel::for_expression();
        let scope = Scope::new(self.tower, self.state, self.at.unwrap_or(self.state.pos), &fuel);
        Some(Scope { foe: Some(self.kind), base, ..scope }.value(expr).whole())
    }
}
