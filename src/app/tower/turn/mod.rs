//! A turn is a schedule of its own, run once for each queued move, so that input never waits for frames.

mod collision;
mod events;
mod resolve;

use std::collections::VecDeque;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use events::*;

use super::log::News;
use super::{CurrentGame, Viewing};
use crate::app::shell::notes::{Note, Tone};
use crate::tower::history::Gait;
use crate::tower::rules::{Action, Encounter, Refusal};
use crate::tower::wording;

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Turn;

/// Moves waiting for their turn.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Moves(VecDeque<(Action, Gait)>);

impl Moves {
    /// Queues moves that undo as one.
    pub fn walk(&mut self, way: Vec<Action>) {
        self.extend(way.into_iter().enumerate().map(|(index, action)| (action, Gait::in_walk(index))));
    }
}

pub(super) fn plugin(app: &mut App) {
    let resolvers = (resolve::stride, resolve::combat, resolve::pickup, resolve::door, resolve::stairs, resolve::shop);
    app.init_resource::<Moves>()
        .add_plugins(events::plugin)
        .add_systems(Turn, (move_hero, collision::detect, resolvers.chain(), finish_turn, report).chain());
}

/// The schedule runs at least once, to report what a command has refused.
pub(super) fn run_queued(world: &mut World) {
    while world.contains_resource::<CurrentGame>() {
        world.run_schedule(Turn);
        if world.resource::<Moves>().is_empty() {
            break;
        }
    }
}

fn move_hero(mut moves: ResMut<Moves>, mut attempts: MessageWriter<MoveAttempted>, mut viewing: ResMut<Viewing>) {
    if let Some((action, gait)) = moves.pop_front() {
        viewing.browsed = None;
        attempts.write(MoveAttempted { action, gait });
    }
}

fn finish_turn(
    mut attempts: MessageReader<MoveAttempted>,
    mut resolved: MessageReader<Resolved>,
    mut game: ResMut<CurrentGame>,
) {
    if let (Some(attempt), Some(Resolved(met))) = (attempts.read().last(), resolved.read().last()) {
        game.record(attempt.action, attempt.gait, *met);
    }
}

fn report(
    mut resolved: MessageReader<Resolved>,
    mut refused: MessageReader<Refused>,
    game: Res<CurrentGame>,
    mut news: News,
) {
    for &Resolved(met) in resolved.read().filter(|met| !matches!(met.0, Encounter::Stride(_))) {
        let tower = game.tower().clone();
        news.log.push(Note::new(Tone::Plain, move |language| {
            wording::encounter(language, &tower, &met).unwrap_or_default()
        }));
    }
    for &Refused { refusal, .. } in refused.read() {
        let tower = game.tower().clone();
        let note = Note::new(Tone::Refusal, move |language| wording::refusal(language, &tower, refusal));
        if refusal == Refusal::Wall { news.log.push(note) } else { news.announce(note) }
    }
}
