//! What people and monsters say.

use std::collections::BTreeSet;

use super::state::State;
use crate::tower::definition::{KindId, Line, Pos, Tower};

/// Some lines of one speaker. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech {
    pub speaker: KindId,
    are_last_words: bool,
}

impl Speech {
    /// What a kind of thing has to say, if anything.
    pub fn of(tower: &Tower, speaker: KindId) -> Option<Self> {
        Self { speaker, are_last_words: false }.unless_silent(tower)
    }

    /// What the thing on a cell has to say, if anything.
    pub fn at(tower: &Tower, state: &State, at: Pos) -> Option<Self> {
        Self::of(tower, state.kind_id_at(tower, at)?)
    }

    pub(super) fn last_words(tower: &Tower, speaker: KindId) -> Option<Self> {
        Self { speaker, are_last_words: true }.unless_silent(tower)
    }

    pub fn lines(self, tower: &Tower) -> &[Line] {
        let kind = tower.kind(self.speaker);
        if self.are_last_words { &kind.last_words } else { &kind.says }
    }

    fn unless_silent(self, tower: &Tower) -> Option<Self> {
        if self.lines(tower).is_empty() { None } else { Some(self) }
    }
}

/// What the monsters of a floor say to a newcomer, each kind once.
pub fn greetings(tower: &Tower, state: &State, floor: u16) -> Vec<Speech> {
    // Undo replays this, so it must not look at every cell.
    let initial = tower.floor(floor).greeters.iter().filter_map(|&at| state.kind_id_at(tower, at));
    let placed = state.cells.placed_on(floor).map(|(_, kind)| kind);
    let speakers: BTreeSet<_> = initial.chain(placed).filter(|&kind| tower.kind(kind).is_greeter()).collect();
    speakers.into_iter().filter_map(|speaker| Speech::of(tower, speaker)).collect()
}
