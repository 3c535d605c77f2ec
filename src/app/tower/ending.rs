//! The end of a game: a win is recorded when it happens, and its screen opens once there is nothing left to watch.

use bevy::prelude::*;

use super::advice::par::TowerPar;
use super::dialogs::{Dialog, Dialogs};
use super::log::News;
use super::ringside::Ringside;
use super::session::Keeping;
use super::{Command, CurrentGame, Page, Replay, Requests};
use crate::app::shell::notes::Note;
use crate::tower::history::NodeId;
use crate::tower::records::Record;

#[derive(Resource, Default)]
pub struct Ending {
    /// The ended position at which the player stands.
    reached: Option<NodeId>,
    is_shown: bool,
    /// The tower's record before this win.
    pub earlier_record: Record,
}

impl Ending {
    /// For a load, which may come to the very position that it leaves.
    pub fn show_again(&mut self) {
        self.is_shown = false;
    }
}

/// Notices that the player has come to a won or a lost position, by whatever means.
pub(super) fn notice(
    mut ending: ResMut<Ending>,
    game: Option<Res<CurrentGame>>,
    replay: Option<Res<Replay>>,
    keeping: Keeping,
    mut par: ResMut<TowerPar>,
    mut news: News,
) {
    let ended = game.filter(|game| replay.is_none() && (game.state().won || game.state().is_defeated()));
    let reached = ended.as_ref().map(|game| game.cursor());
    if reached == ending.reached {
        return;
    }
    *ending = Ending { reached, ..default() };
    if let Some(game) = ended.filter(|game| game.state().won) {
        match par.enter_win(&game, &keeping.records()) {
            Ok(earlier) => ending.earlier_record = earlier,
            Err(error) => news.announce(Note::failure(error)),
        }
    }
}

pub(super) fn show(
    mut ending: ResMut<Ending>,
    game: Option<Res<CurrentGame>>,
    dialogs: Res<Dialogs>,
    ringside: Res<Ringside>,
    mut requests: ResMut<Requests>,
) {
    let Some(game) = game.filter(|_| ending.reached.is_some() && !ending.is_shown) else { return };
    // The last blows and the last words come first.
    let is_speaking = matches!(dialogs.top(), Some(Dialog::Speech(_)))
        || requests.0.iter().any(|command| matches!(command, Command::Show(Page::Speech(_))));
    if !is_speaking && ringside.bout.is_none() {
        ending.is_shown = true;
        requests.push(if game.state().won { Page::Victory } else { Page::Defeat });
    }
}
