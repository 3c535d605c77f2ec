//! Moving the hero, and moving through the history.

use bevy::prelude::*;

use super::log::News;
use super::sounds::Cue;
use super::turn::{Moves, Refused};
use super::{CurrentGame, PlayCommand, Viewing};
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::text::Language;
use crate::tower::definition::Thing;
use crate::tower::history::UndoGroup;
use crate::tower::rules::{Action, Aim, Refusal, landing};
use crate::tower::walk::{self, Trip};
use crate::tr;

pub(super) fn carry_out(
    In(command): In<PlayCommand>,
    mut game: ResMut<CurrentGame>,
    mut viewing: ResMut<Viewing>,
    mut moves: ResMut<Moves>,
    mut refusals: MessageWriter<Refused>,
    mut sounds: MessageWriter<Sound>,
    mut news: News,
) {
    let (tower, state, shown_floor) = (game.tower(), game.state(), viewing.floor(&game));
    let wielded = viewing.wielded.take_if(|_| !matches!(command, PlayCommand::Browse(_)));
    let mut decline = |words: fn(Language) -> String| {
        news.announce(Note::new(Tone::Refusal, words));
        sounds.write(Cue::Refusal.into());
    };
    let mut refuse = |refusal| _ = refusals.write(Refused { refusal, action: None });
    let rewound: Option<fn(Language) -> String> = match command {
        PlayCommand::Browse(floor) if state.visited.contains(&floor) => return viewing.browsed = Some(floor),
        PlayCommand::Browse(_) => return decline(|language| tr!(language, "floor-not-visited")),
        PlayCommand::Act(action) => {
            moves.push_back((action, UndoGroup::Single));
            None
        }
        PlayCommand::Dare(action) => {
            moves.dare(action);
            None
        }
        PlayCommand::Wield(tool) if state.hero.tools[tool] == 0 => return refuse(Refusal::NoTool(tool)),
        PlayCommand::Wield(tool) if tool.is_aimed() => {
            return viewing.wielded = Some(tool).filter(|_| wielded != Some(tool));
        }
        PlayCommand::Wield(tool) => {
            moves.push_back((Action::Use(tool, None), UndoGroup::Single));
            None
        }
        PlayCommand::WalkTo(cell) if let Some(tool) = wielded => match walk::trip(tower, state, cell) {
            _ if !tool.suits(tower, state, cell) => return refuse(Refusal::NoTarget(tool)),
            Some(Trip { obstacles: 0, moves: way, .. }) => {
                moves.walk(walk::ending_in(tower, Aim::Strike(tool, cell), way));
                None
            }
            _ => return decline(|language| tr!(language, "no-free-way")),
        },
        PlayCommand::WalkTo(cell) => match (state.thing_at(tower, cell), walk::trip(tower, state, cell)) {
            (Thing::Floor, _) if cell == state.pos => return,
            (Thing::Wall, _) => return refuse(Refusal::Wall),
            (_, Some(Trip { obstacles: 0, outcome: Err(refusal), .. }))
                if !matches!(refusal, Refusal::Greeted { .. }) =>
            {
                return refuse(refusal);
            }
            (_, Some(Trip { obstacles: 0, moves: way, .. })) => {
                moves.walk(way);
                None
            }
            _ => return decline(|language| tr!(language, "no-free-way")),
        },
        PlayCommand::Travel => {
            match walk::free_way(tower, state, &state.visited, |at| landing(tower, at).floor == shown_floor) {
                Some(way) => {
                    moves.walk(way);
                    None
                }
                None => return decline(|language| tr!(language, "no-free-way")),
            }
        }
        PlayCommand::Collect => match walk::collect(tower, state) {
            way if way.is_empty() => return decline(|language| tr!(language, "nothing-to-collect")),
            way => {
                moves.walk(way);
                None
            }
        },
        PlayCommand::Undo(reach) if game.undo(reach) => Some(|language| tr!(language, "undone")),
        PlayCommand::Undo(_) => return decline(|language| tr!(language, "nothing-to-undo")),
        PlayCommand::Redo(reach) if game.redo(reach) => Some(|language| tr!(language, "redone")),
        PlayCommand::Redo(_) => return decline(|language| tr!(language, "nothing-to-redo")),
        PlayCommand::Restart => {
            game.restart();
            Some(|language| tr!(language, "restarted"))
        }
        PlayCommand::Jump(node) => {
            game.jump(node);
            Some(|language| tr!(language, "jumped"))
        }
    };
    viewing.browsed = None;
    if let Some(words) = rewound {
        news.log.push(Note::new(Tone::Aside, words));
        sounds.write(Cue::Rewind.into());
    }
}
