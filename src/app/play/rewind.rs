//! Moving through the history.

use bevy::prelude::*;

use super::controls::{Control, OnControl};
use super::cues::Cue;
use super::game::{CurrentGame, PositionChanged};
use super::log::{Declined, Log};
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::text::Language;
use crate::tower::history::{NodeId, Reach};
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
        .add_observer(rewind);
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
}
