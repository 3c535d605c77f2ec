//! Who speaks, and when.

use super::definition::{Kind, KindId, Line, Pos, Thing, Tower};
use super::rules::{Combat, Encounter, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech {
    pub speaker: KindId,
    are_last_words: bool,
}

impl Speech {
    /// What the thing on a cell has to say, if anything.
    pub fn of(tower: &Tower, at: Pos) -> Option<Self> {
        Self { speaker: tower.kind_id_at(at), are_last_words: false }.unless_silent(tower)
    }

    pub fn lines(self, tower: &Tower) -> &[Line] {
        let Kind { says, last_words, .. } = tower.kind(self.speaker);
        if self.are_last_words { last_words } else { says }
    }

    fn unless_silent(self, tower: &Tower) -> Option<Self> {
        Some(self).filter(|speech| !speech.lines(tower).is_empty())
    }
}

/// What is said after an encounter: a sage's words, a monster's last, or those of the monsters on a new floor.
pub fn after(tower: &Tower, state: &State, met: &Encounter) -> Vec<Speech> {
    match *met {
        Encounter::Shop(_) if matches!(tower.kind_at(met.at()).thing, Thing::Sage(_)) => {
            Vec::from_iter(Speech::of(tower, met.at()))
        }
        Encounter::Combat(Combat { spoils: Some(_), .. }) => {
            Vec::from_iter(Speech { speaker: tower.kind_id_at(met.at()), are_last_words: true }.unless_silent(tower))
        }
        Encounter::Stairs(climb) if climb.is_first_visit => greetings(tower, state, climb.to.floor),
        _ => Vec::new(),
    }
}

/// What the monsters of a floor say to a newcomer, each kind once.
pub fn greetings(tower: &Tower, state: &State, floor: u8) -> Vec<Speech> {
    let mut speeches: Vec<_> = state.monsters_on(tower, floor).filter_map(|(at, _)| Speech::of(tower, at)).collect();
    speeches.sort_by_key(|speech| speech.speaker);
    speeches.dedup();
    speeches
}
