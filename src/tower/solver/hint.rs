//! The next decision of a good route, told a little at a time.

use crate::text::{Describe, Language};
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::{Action, State};
use crate::tower::{walk, wording};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub at: Pos,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Floor,
    Cell,
}

impl Hint {
    pub fn first(route: &super::Route) -> Option<Self> {
        route.decisions.first().map(|&at| Self { at, grade: Grade::Floor })
    }

    /// The next grade. After the last, the hint is to be played.
    pub fn deeper(self) -> Option<Self> {
        (self.grade == Grade::Floor).then_some(Self { grade: Grade::Cell, ..self })
    }

    /// The moves that collect what is free and then make the decision.
    pub fn moves(&self, tower: &Tower, state: &State) -> Vec<Action> {
        let mut state = state.clone();
        let mut moves = walk::gather(tower, &mut state, &tower.all_floors());
        moves.extend(walk::direct_way(tower, &state, self.at.floor, |at| at == self.at).unwrap_or_default());
        moves
    }

    pub fn words(&self, language: Language, tower: &Tower, state: &State) -> String {
        let (floor, name) = (self.at.floor_number(), tower.kind_at(self.at).describe(language));
        let hint = match self.grade {
            Grade::Floor => tr!(language, "hint-floor", floor = floor),
            Grade::Cell => tr!(language, "hint-cell", name = name, place = wording::place(language, self.at)),
        };
        let is_spoil = |at| walk::is_spoil(state.thing_at(tower, at));
        match walk::free_way(tower, state, &tower.all_floors(), is_spoil) {
            Some(_) => tr!(language, "hint-collect-first", hint = hint),
            None => hint,
        }
    }
}
