//! Moving through the history.

use bevy::prelude::*;

use super::controls::{Control, OnControl};
use super::cues::Cue;
use super::game::{CurrentGame, Entering, GameBegan, PositionChanged};
use super::log::{Announce, Declined, Log};
use crate::app::screen::InTower;
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::text::Language;
use crate::tower::history::{Game, NodeId, Reach};
use crate::tower::{rules, wording};
use crate::tr;

#[derive(Event, Clone, Copy, Debug)]
pub enum Rewind {
    Undo(Reach),
    Redo(Reach),
    Restart,
    Jump(NodeId),
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Undo, Rewind::Undo(Reach::OneEvent))
        .on_control(Control::UndoStep, Rewind::Undo(Reach::OneMove))
        .on_control(Control::Redo, Rewind::Redo(Reach::OneEvent))
        .on_control(Control::RedoStep, Rewind::Redo(Reach::OneMove))
        .on_control(Control::Restart, Rewind::Restart)
        .add_systems(OnEnter(InTower), begin_if_new.in_set(Entering::Greet))
        .add_observer(rewind);
}

fn begin_if_new(mut commands: Commands, game: Res<CurrentGame>) {
    if !game.tree().is_played() {
        report_opening(&mut commands, &game);
    }
}

/// A game keeps no facts, so its opening triggers are run again for them.
fn report_opening(commands: &mut Commands, game: &Game) {
    let tower = game.tower().clone();
    let mut facts = Vec::new();
    match rules::begin(&tower, |fact| facts.push(fact)) {
        Ok(_) => commands.trigger(GameBegan(facts)),
        Err(refusal) => {
            commands.trigger(Announce(Note::refusal(move |language| wording::refusal(language, &tower, refusal))))
        }
    }
}

fn rewind(
    rewind: On<Rewind>,
    mut commands: Commands,
    mut game: ResMut<CurrentGame>,
    mut log: ResMut<Log>,
    mut sounds: MessageWriter<Sound>,
) {
    let words: fn(Language) -> String = match *rewind {
        Rewind::Undo(_) if !game.can_undo() => {
            commands.trigger(Declined(|language| tr!(language, "nothing-to-undo")));
            return;
        }
        Rewind::Redo(_) if !game.can_redo() => {
            commands.trigger(Declined(|language| tr!(language, "nothing-to-redo")));
            return;
        }
        Rewind::Undo(reach) => {
            game.undo(reach);
            |language| tr!(language, "undone")
        }
        Rewind::Redo(reach) => {
            game.redo(reach);
            |language| tr!(language, "redone")
        }
        Rewind::Restart => {
            game.restart();
            |language| tr!(language, "restarted")
        }
        Rewind::Jump(node) => {
            game.jump(node);
            |language| tr!(language, "jumped")
        }
    };
    log.push(Note::new(Tone::Aside, words));
    sounds.write(Cue::Rewind.into());
    commands.trigger(PositionChanged);
    if matches!(*rewind, Rewind::Restart) {
        report_opening(&mut commands, &game);
    }
}
