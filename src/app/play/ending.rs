//! Notices the end of a game, and records a win when it happens.

use bevy::prelude::*;

use super::advice::par::TowerPar;
use super::game::{Activity, CurrentGame, InitPerGame, PositionChanged, Reaction, ResultStore};
use super::log::Announce;
use super::saving::QuickLoad;
use super::turn::{Happened, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::notes::Note;
use crate::app::shell::schedule::React;
use crate::tower::history::NodeId;
use crate::tower::records::Record;
use crate::tower::rules::Fact;

#[derive(Resource, Default)]
pub struct Ending {
    /// The ended position at which the player stands.
    reached: Option<NodeId>,
    /// Its screen has yet to be shown.
    pub is_screen_due: bool,
    /// The tower's record before this win.
    pub earlier_record: Record,
}

/// A move has ended the game, or the player has come to another position, which may be an ended one.
#[derive(Message)]
struct MayHaveEnded;

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Ending>()
        .add_message::<MayHaveEnded>()
        .add_systems(Turn, follow_facts.in_set(TurnStep::Report))
        .add_systems(OnEnter(InTower), follow_position)
        .add_systems(React, notice.run_if(on_message::<MayHaveEnded>).in_set(Reaction::Records))
        .add_observer(|_: On<PositionChanged>, writer: MessageWriter<MayHaveEnded>| follow_position(writer))
        .add_observer(show_again);
}

fn follow_facts(mut facts: MessageReader<Happened>, mut writer: MessageWriter<MayHaveEnded>) {
    for Happened(fact) in facts.read() {
        if matches!(fact, Fact::Won | Fact::Fell) {
            writer.write(MayHaveEnded);
        }
    }
}

fn follow_position(mut writer: MessageWriter<MayHaveEnded>) {
    writer.write(MayHaveEnded);
}

fn notice(
    mut commands: Commands,
    mut ending: ResMut<Ending>,
    mut par: ResMut<TowerPar>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    store: ResultStore,
) {
    let has_ended = *activity.get() == Activity::Playing && (game.state().won || game.state().is_defeated());
    let reached = has_ended.then(|| game.cursor());
    if reached == ending.reached {
        return;
    }
    *ending = Ending { reached, is_screen_due: has_ended, ..default() };
    if has_ended && game.state().won {
        match par.enter_win(&game, &store.records()) {
            Ok(earlier) => ending.earlier_record = earlier,
            Err(error) => commands.trigger(Announce(Note::failure(error))),
        }
    }
}

/// A load closes the end screen, and may fail, or come to the very position that it left.
fn show_again(_: On<QuickLoad>, mut ending: ResMut<Ending>) {
    ending.is_screen_due = ending.reached.is_some();
}
