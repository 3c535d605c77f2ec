//! Watching a route. The player's own game is set aside, and the route goes through the same turns as real play.

use std::path::PathBuf;

use bevy::prelude::*;

use super::controls::{Control, Invoked};
use super::game::{Activity, CurrentGame, PositionChanged};
use super::log::{Announce, Log};
use super::profile::Profile;
use super::turn::Moves;
use crate::app::shell::dialogs::{messages, stack};
use crate::app::shell::frames::Frames;
use crate::app::shell::input::{Input, Inputs, ScreenInput};
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::Phase;
use crate::text::{Describe, Language};
use crate::tower::history::route::{self, Played};
use crate::tower::history::{Game, Landmarks, NodeId, UndoGroup};
use crate::tower::rules::Action;
use crate::tr;

const MOVES_A_SECOND: f32 = 8.0;
/// A question stays on the screen for as long as so many moves take.
const MOVES_PER_QUESTION: f32 = 8.0;
const FASTEST: u32 = 32;

/// It exists in the state [`Activity::Replay`].
#[derive(Resource)]
pub struct Replay {
    pub(super) own_game: Game,
    route: Vec<Action>,
    /// The node before each move, and the last.
    nodes: Vec<NodeId>,
    pub landmarks: Landmarks,
    pub is_paused: bool,
    /// A multiple of the usual pace.
    pub speed: u32,
    /// The part of the next move that has already fallen due.
    due: f32,
}

impl Replay {
    pub fn length(&self) -> usize {
        self.route.len()
    }

    pub fn next_move(&self, game: &Game) -> Option<Action> {
        self.route.get(position(game)).copied()
    }
}

/// How many moves of the replay have been shown.
pub(super) fn position(game: &Game) -> usize {
    game.tree().depth(game.cursor())
}

/// Watches the way to a node.
#[derive(Event, Clone, Copy, Debug)]
pub struct Watch(pub NodeId);

/// Watches moves that are not in the history, from a node that is.
#[derive(Event, Clone, Debug)]
pub struct WatchOn(pub NodeId, pub Vec<Action>);

#[derive(Event, Clone, Debug)]
pub struct ImportRoute(pub PathBuf);

#[derive(Event, Clone, Copy, Debug)]
pub enum Transport {
    TogglePause,
    Step(isize),
    Seek(usize),
    ToDecision(Towards),
    /// To a new floor or a boss.
    ToMark(Towards),
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug)]
pub enum Towards {
    Start,
    End,
}

impl Towards {
    /// The nearest of some points in order, or else that end of the replay.
    fn nearest(self, here: usize, mut points: impl DoubleEndedIterator<Item = usize>) -> usize {
        match self {
            Self::Start => points.rfind(|&point| point < here).unwrap_or(0),
            Self::End => points.find(|&point| point > here).unwrap_or(usize::MAX),
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReplay {
    PlayFromHere,
    Leave,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.run_if(in_state(Activity::Replay)).in_set(Phase::Tick))
        .add_observer(watch_own_game)
        .add_observer(watch)
        .add_observer(watch_on)
        .add_observer(import)
        .add_observer(read_input.run_if(in_state(Activity::Replay)))
        .add_observer(transport.run_if(in_state(Activity::Replay)))
        .add_observer(end.run_if(in_state(Activity::Replay)));
}

fn watch_own_game(invoked: On<Invoked>, mut commands: Commands, game: Res<CurrentGame>) {
    if invoked.0 == Control::Replay {
        commands.trigger(Watch(game.cursor()));
    }
}

fn watch(watch: On<Watch>, mut commands: Commands, game: Res<CurrentGame>) {
    if game.tree().length(watch.0) == 0 {
        commands.trigger(Announce(Note::refusal(|language| tr!(language, "nothing-to-replay"))));
        return;
    }
    let mut watched = game.0.clone();
    watched.jump(watch.0);
    commands.queue(move |world: &mut World| begin(world, watched, 0));
}

fn watch_on(watch: On<WatchOn>, mut commands: Commands, game: Res<CurrentGame>) {
    let WatchOn(node, route) = &*watch;
    let mut watched = game.0.clone();
    watched.jump(*node);
    let from = position(&watched);
    if route.iter().all(|&action| watched.play(action, UndoGroup::Single).is_ok()) {
        commands.queue(move |world: &mut World| begin(world, watched, from));
    }
}

fn import(import: On<ImportRoute>, mut commands: Commands, game: Res<CurrentGame>) {
    match route::play_file(game.tower().clone(), &import.0, None) {
        Ok(Played { game: mut watched, refused, derailment }) => {
            let moves = watched.tree().length(watched.cursor());
            watched.note_imported();
            commands.queue(move |world: &mut World| begin(world, watched, 0));
            let tone = if refused == 0 { Tone::Good } else { Tone::Refusal };
            let summary = move |language: Language| tr!(language, "replay-summary", moves = moves, refused = refused);
            commands.trigger(Announce(Note::new(tone, summary)));
            if let Some(derailment) = derailment {
                commands.trigger(Announce(Note::new(Tone::Refusal, move |language| derailment.describe(language))));
            }
        }
        Err(fault) => {
            commands.queue(stack::close_all);
            commands.queue(messages::explain(fault));
        }
    }
}

/// Puts a game on the board, rewound to `from` moves after its start.
fn begin(world: &mut World, mut watched: Game, from: usize) {
    let nodes = watched.tree().path_to(watched.cursor());
    let route = watched.route();
    let landmarks = Landmarks::of(&watched);
    watched.jump(nodes[from]);
    let displaced = std::mem::replace(&mut world.resource_mut::<CurrentGame>().0, watched);
    let own_game = match world.remove_resource::<Replay>() {
        Some(earlier) => earlier.own_game,
        None => displaced,
    };
    world.insert_resource(Replay { own_game, route, nodes, landmarks, is_paused: false, speed: 1, due: 0.0 });
    world.resource_mut::<NextState<Activity>>().set(Activity::Replay);
    stack::close_all(world);
    world.trigger(PositionChanged);
}

fn read_input(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut inputs: ResMut<Inputs>,
    profile: Res<Persisted<Profile>>,
) {
    let request: Request = match input.0 {
        Input::Confirm => Transport::TogglePause.into(),
        Input::Back => EndReplay::Leave.into(),
        Input::Press(press) => match Control::read(press, &profile.bindings, &mut inputs) {
            Some(Control::Left) => Transport::Step(-1).into(),
            Some(Control::Right) => Transport::Step(1).into(),
            Some(Control::Undo) => Transport::ToDecision(Towards::Start).into(),
            Some(Control::Redo) => Transport::ToDecision(Towards::End).into(),
            Some(Control::FloorBelow) => Transport::ToMark(Towards::Start).into(),
            Some(Control::FloorAbove) => Transport::ToMark(Towards::End).into(),
            Some(Control::Up) => Transport::Faster.into(),
            Some(Control::Down) => Transport::Slower.into(),
            Some(Control::History) => EndReplay::PlayFromHere.into(),
            Some(Control::Replay) => EndReplay::Leave.into(),
            Some(control @ (Control::Manual | Control::Help)) => control.request(),
            _ => return,
        },
        _ => return,
    };
    commands.queue(request);
}

fn transport(
    transport: On<Transport>,
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    mut game: ResMut<CurrentGame>,
    mut moves: ResMut<Moves>,
    mut log: ResMut<Log>,
) {
    let here = position(&game);
    let mut seek = |replay: &Replay, index: usize| {
        game.jump(replay.nodes[index.min(replay.length())]);
        log.push(Note::new(Tone::Aside, |language| tr!(language, "jumped")));
        commands.trigger(PositionChanged);
    };
    match *transport {
        Transport::TogglePause => {
            replay.is_paused = !replay.is_paused;
            if here == replay.length() {
                seek(&replay, 0);
            }
        }
        Transport::Step(steps) => {
            replay.is_paused = true;
            match replay.route.get(here) {
                Some(&action) if steps == 1 => moves.push(action),
                _ => seek(&replay, here.saturating_add_signed(steps)),
            }
        }
        Transport::Seek(index) => seek(&replay, index),
        Transport::ToDecision(towards) => {
            replay.is_paused = true;
            seek(&replay, towards.nearest(here, replay.landmarks.decisions.iter().copied()));
        }
        Transport::ToMark(towards) => {
            replay.is_paused = true;
            seek(&replay, towards.nearest(here, replay.landmarks.marks.iter().map(|&(point, _)| point)));
        }
        Transport::Faster => replay.speed = (replay.speed * 2).min(FASTEST),
        Transport::Slower => replay.speed = (replay.speed / 2).max(1),
    }
}

fn end(
    end: On<EndReplay>,
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    mut game: ResMut<CurrentGame>,
    mut activity: ResMut<NextState<Activity>>,
) {
    std::mem::swap(&mut game.0, &mut replay.own_game);
    if *end == EndReplay::PlayFromHere {
        game.load(replay.own_game.clone());
    }
    activity.set(Activity::Playing);
    commands.remove_resource::<Replay>();
    commands.trigger(PositionChanged);
}

fn advance(
    mut replay: ResMut<Replay>,
    mut moves: ResMut<Moves>,
    mut frames: ResMut<Frames>,
    game: Res<CurrentGame>,
    time: Res<Time>,
) {
    let here = position(&game);
    if here == replay.length() {
        replay.is_paused = true;
    }
    if replay.is_paused {
        return;
    }
    let pace = if game.state().is_asked() { MOVES_A_SECOND / MOVES_PER_QUESTION } else { MOVES_A_SECOND };
    replay.due += time.delta_secs() * pace * replay.speed as f32;
    for &action in replay.route[here..].iter().take(replay.due as usize) {
        moves.push(action);
    }
    replay.due = replay.due.fract();
    frames.request_next();
}
