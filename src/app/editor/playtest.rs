//! Turning the draft into a game.

use bevy::prelude::*;

use super::state::Editor;
use crate::app::play::session::Playtest;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::messages::{self, Notice};
use crate::app::shell::dialogs::stack;
use crate::app::shell::notes::{Note, Tone};
use crate::tower::definition::{Pos, Resources, Start, Tower};
use crate::tower::draft::{Draft, Edit, FLOOR};
use crate::tower::history::route;
use crate::tr;

#[derive(Event, Clone, Copy)]
pub enum StartPlaytest {
    FromStart,
    FromCell { cell: Pos, hero: Resources },
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start.run_if(in_state(Screen::Editor)));
}

fn start(start: On<StartPlaytest>, mut commands: Commands, editor: Res<Editor>) {
    let mut blueprint = match *start {
        StartPlaytest::FromStart => editor.draft().blueprint(),
        StartPlaytest::FromCell { cell, hero } => starting_at(editor.draft(), cell, hero).blueprint(),
    };
    // With the solver's route as its par, the lamp and hints start from there.
    if let Some(best) = editor.best_route() {
        blueprint.par = Some(route::to_text(&best.route.moves));
    }
    match Tower::from_blueprint(blueprint) {
        Ok(tower) => commands.trigger(Playtest(tower.into())),
        Err(fault) if editor.faults.is_empty() => commands.queue(messages::explain(fault)),
        Err(_) => {
            let note = Note::new(Tone::Failure, |language| tr!(language, "mend-before-playtest"));
            commands.queue(stack::open(Notice(note)));
        }
    }
}

/// The hero takes the place of whatever stands there, unless the tower would be at fault without it.
fn starting_at(draft: &Draft, cell: Pos, hero: Resources) -> Draft {
    let mut moved = draft.clone();
    moved.apply(draft.changing(|manifest| manifest.hero = Start::of(hero, cell)));
    let mut cleared = moved.clone();
    cleared.apply(Edit::Paint(vec![cell], FLOOR.into()));
    if cleared.validate().faults.is_empty() { cleared } else { moved }
}
