//! Plays a mota-js replay in the tower that was imported from its project, and writes one.

mod lz;
mod player;
mod recording;
mod writer;

use std::sync::Arc;

use player::Player;
use recording::Recording;

use super::Game;
use crate::text::{Describe, Language};
use crate::tower::definition::{Problem, Tower};
use crate::tower::rules::{self, Action, State};
use crate::tr;

pub const EXTENSION: &str = "h5route";
const MAX_QUOTED_CHARACTERS: usize = 40;

/// The action at which a replay could not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Derailment {
    /// From 1, as the original game counts.
    pub number: usize,
    /// As the file writes it.
    pub action: String,
}

impl Describe for Derailment {
    fn describe(&self, language: Language) -> String {
        tr!(language, "h5route-derailed", number = self.number, action = self.action)
    }
}

/// A route that has been played.
pub struct Played {
    pub game: Game,
    pub refused: usize,
    /// Only for an `.h5route`.
    pub derailment: Option<Derailment>,
}

pub(super) fn play(tower: Arc<Tower>, text: &str) -> Result<Played, Problem> {
    let recording = Recording::read(text)?;
    let Some(origin) = &tower.blueprint().manifest.origin else { return Err(Problem::NotImported) };
    if let Some(name) = recording.name.as_ref().filter(|&name| *name != origin.name) {
        return Err(Problem::ReplayOfAnother { found: name.clone(), expected: origin.name.clone() });
    }
    let entries = recording.entries()?;
    let mut player = Player::new(Game::new(tower.clone()), origin);
    player.choose_difficulty(&recording.difficulty);
    let stop = player.play(&entries).err();
    let derailment = stop.map(|index| Derailment {
        number: index + 1,
        action: entries[index].text.chars().take(MAX_QUOTED_CHARACTERS).collect(),
    });
    Ok(Played { game: player.game, refused: player.refused, derailment })
}

/// The text of a replay. It is read back, so that one which would end otherwise is never written.
pub fn write(tower: Arc<Tower>, moves: &[Action]) -> Result<String, Problem> {
    let Some(origin) = &tower.manifest().origin else { return Err(Problem::NotImported) };
    let text = writer::write(&tower, origin, moves).ok_or(Problem::NotRecordable)?;
    let mut expected = State::new(&tower);
    for &action in moves {
        rules::step(&tower, &mut expected, action).map_err(|_| Problem::NotRecordable)?;
    }
    let played = play(tower, &text)?.game;
    let ends_alike = played.state().hero == expected.hero && played.state().won == expected.won;
    if ends_alike { Ok(text) } else { Err(Problem::NotRecordable) }
}
