//! Turns what the player asks of the hero into moves: a step, a clicked walk, a tool.

use bevy::prelude::*;

use super::board::scenery;
use super::controls::{Control, Invoked};
use super::game::{CurrentGame, Viewing};
use super::log::Declined;
use super::turn::{Moves, Refused};
use crate::tower::definition::{Direction, Pos, Tool};
use crate::tower::history::Game;
use crate::tower::rules::{self, Action, Intent, Refusal, landing};
use crate::tower::walk;
use crate::tr;

/// One move, as it is.
#[derive(Event, Clone, Copy, Debug)]
pub struct Act(pub Action);

/// Goes there, or goes beside it and uses the tool in hand.
#[derive(Event, Clone, Copy, Debug)]
pub struct WalkTo(pub Pos);

/// Goes to the floor that is being browsed.
#[derive(Event, Clone, Copy, Debug)]
pub struct Travel;

/// Steps onto a portal beside the hero without taking it.
#[derive(Event, Clone, Copy, Debug)]
struct Cross;

/// Takes up or puts away a tool that is aimed, and uses any other.
#[derive(Event, Clone, Copy, Debug)]
pub struct Wield(pub Tool);

/// Looks at a floor.
#[derive(Event, Clone, Copy, Debug)]
pub struct Browse(pub u16);

const NO_FREE_WAY: Declined = Declined(|language| tr!(language, "no-free-way"));

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_control)
        .add_observer(act)
        .add_observer(walk_to)
        .add_observer(travel)
        .add_observer(cross)
        .add_observer(wield)
        .add_observer(browse);
}

fn follow_control(invoked: On<Invoked>, mut commands: Commands, game: Res<CurrentGame>, mut viewing: ResMut<Viewing>) {
    let floor = viewing.floor(&game);
    // Where no known floor lies that way, asking for the next one says so.
    let known = game.tree().known_floors();
    match invoked.0 {
        control if let Some(direction) = control.direction() => commands.trigger(Act(match viewing.wielded {
            Some(tool) => Action::Use(tool, Some(direction)),
            None => Action::Move(direction),
        })),
        Control::Cross => commands.trigger(Cross),
        Control::Tool(tool) => commands.trigger(Wield(tool)),
        Control::FloorAbove => commands.trigger(Browse(known.above(floor).unwrap_or(floor + 1))),
        Control::FloorBelow if floor > 0 => commands.trigger(Browse(known.below(floor).unwrap_or(floor - 1))),
        Control::Hint | Control::Rescue | Control::Save => viewing.wielded = None,
        _ => {}
    }
}

fn act(act: On<Act>, mut moves: ResMut<Moves>) {
    moves.push(act.0);
}

fn walk_to(
    walk: On<WalkTo>,
    mut commands: Commands,
    mut viewing: ResMut<Viewing>,
    mut moves: ResMut<Moves>,
    mut refused: MessageWriter<Refused>,
    game: Res<CurrentGame>,
) {
    let cell = walk.0;
    let tower = game.tower();
    let state = game.state();
    let free_trip = walk::trip(tower, state, cell).filter(|trip| trip.obstacles == 0);
    if let Some(tool) = viewing.wielded.take() {
        if !tool.suits(tower, state, cell) {
            refused.write(Refused::unmoved(Refusal::NoTarget(tool)));
        } else if let Some(trip) = free_trip {
            moves.walk(walk::ending_in(tower, state, Intent::UseOn(tool, cell), trip.moves));
        } else {
            commands.trigger(NO_FREE_WAY);
        }
        return;
    }

    let thing = state.thing_at(tower, cell);
    if cell == state.pos && !thing.is_stairs() && rules::portal(tower, state, cell).is_none() {
        return;
    }
    // Any wall may be false, or a person, so the hero goes and tries it. In a basic tower none is.
    let is_worth_trying = free_trip.is_some() && !tower.is_basic();
    let is_wall = state.kind_at(tower, cell).is_some_and(|kind| scenery::is_mere_wall(tower, kind));
    if is_wall && !is_worth_trying {
        refused.write(Refused::unmoved(Refusal::Wall));
        return;
    }
    let Some(trip) = free_trip else {
        commands.trigger(NO_FREE_WAY);
        return;
    };
    // What would be refused may yet have an event of its own, as a monster that only talks does.
    let only_last_is_refused = trip.stands.len() + 1 == trip.moves.len();
    match trip.outcome {
        Err(refusal) if tower.is_basic() || !only_last_is_refused => {
            refused.write(Refused::unmoved(refusal));
        }
        Ok(_) | Err(_) => moves.walk_by(trip.moves, &trip.stands),
    }
}

fn travel(
    _: On<Travel>,
    mut commands: Commands,
    mut viewing: ResMut<Viewing>,
    mut moves: ResMut<Moves>,
    game: Res<CurrentGame>,
) {
    viewing.wielded = None;
    let floor = viewing.floor(&game);
    let arrives = |at| landing(game.tower(), game.state(), at).floor == floor;
    match walk::free_way(game.tower(), game.state(), walk::floors_towards(game.state(), floor), arrives) {
        Some(way) => moves.walk(way),
        None => commands.trigger(NO_FREE_WAY),
    }
}

/// The move onto a portal beside the hero that may be walked over. The one that he faces comes first.
pub fn crossing(game: &Game) -> Option<Action> {
    let tower = game.tower();
    let state = game.state();
    let leads_over = |&direction: &Direction| {
        let portal = tower.beside(state.pos, direction).and_then(|at| rules::portal(tower, state, at));
        portal.is_some_and(|portal| portal.crossable) && rules::can_pass(tower, state, state.pos, direction)
    };
    std::iter::once(state.facing).chain(Direction::ALL).find(leads_over).map(Action::Cross)
}

fn cross(_: On<Cross>, mut commands: Commands, game: Res<CurrentGame>) {
    match crossing(&game) {
        Some(action) => commands.trigger(Act(action)),
        None => commands.trigger(Declined(|language| tr!(language, "nothing-to-cross"))),
    }
}

fn wield(
    wield: On<Wield>,
    mut viewing: ResMut<Viewing>,
    mut moves: ResMut<Moves>,
    mut refused: MessageWriter<Refused>,
    game: Res<CurrentGame>,
) {
    let tool = wield.0;
    let was_in_hand = viewing.wielded.take() == Some(tool);
    if game.state().hero.tools[tool] == 0 {
        refused.write(Refused::unmoved(Refusal::NoTool(tool)));
    } else if !tool.is_aimed() {
        moves.push(Action::Use(tool, None));
    } else if !was_in_hand {
        viewing.wielded = Some(tool);
    }
}

fn browse(browse: On<Browse>, mut commands: Commands, mut viewing: ResMut<Viewing>, game: Res<CurrentGame>) {
    if game.tree().known_floors().contains(browse.0) {
        viewing.browsed = Some(browse.0);
    } else {
        commands.trigger(Declined(|language| tr!(language, "floor-not-known")));
    }
}
