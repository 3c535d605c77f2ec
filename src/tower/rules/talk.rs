//! Moving against someone who only talks, or who waits for the hero to choose a ware.

use super::effect::{Effect, Effects};
use super::speech::Speech;
use crate::tower::definition::{Direction, KindId, Pos, Tower};

/// It changes nothing, so it is not a move of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talk {
    pub kind: KindId,
    pub at: Pos,
    /// From the hero.
    pub direction: Direction,
    pub reply: Reply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A list of wares, which is shown with the seller's words.
    Menu,
    Speech(Speech),
    Silence,
}

impl Talk {
    pub(super) fn plan(tower: &Tower, at: Pos, kind: KindId, direction: Direction) -> Self {
        let reply = if tower.kind(kind).thing.has_menu() {
            Reply::Menu
        } else {
            Speech::of(tower, kind).map_or(Reply::Silence, Reply::Speech)
        };
        Self { kind, at, direction, reply }
    }

    pub(super) fn add_effects(&self, effects: &mut Effects) {
        match self.reply {
            Reply::Speech(speech) => effects.push(Effect::Speak(speech)),
            Reply::Menu | Reply::Silence => {}
        }
    }
}
