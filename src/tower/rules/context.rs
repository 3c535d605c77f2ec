//! All that a fight may depend on.

use super::state::State;
use crate::tower::definition::{Monster, Pos, Resources, Tower};

#[derive(Clone, Copy, Debug)]
pub struct FightContext<'a> {
    /// It need not be the state's hero: the manual asks what a stronger one would lose.
    pub hero: &'a Resources,
    pub monster: &'a Monster,
    /// `None` for a kind of monster in general, as the manual and the solver's model ask.
    pub site: Option<Site<'a>>,
}

/// Where and when a fight takes place.
#[derive(Clone, Copy, Debug)]
pub struct Site<'a> {
    pub tower: &'a Tower,
    pub state: &'a State,
    /// The monster's cell.
    pub at: Pos,
}

impl<'a> FightContext<'a> {
    #[inline(always)]
    pub fn new(hero: &'a Resources, monster: &'a Monster) -> Self {
        Self { hero, monster, site: None }
    }

    /// The hero's fight with the monster on a cell, if there is one.
    #[inline]
    pub fn at(tower: &'a Tower, state: &'a State, at: Pos) -> Option<Self> {
        let monster = state.monster_at(tower, at)?;
        Some(Self { hero: &state.hero, monster, site: Some(Site { tower, state, at }) })
    }
}
