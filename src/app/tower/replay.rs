//! Watching a route. The player's own game is set aside, and the route goes through the same turns as real play.

use bevy::prelude::*;

use super::dialogs::{Dialog, Dialogs};
use super::log::News;
use super::turn::Moves;
use super::{CurrentGame, ReplayCommand, Viewing};
use crate::app::shell::Phase;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Tone};
use crate::tower::history::route::{self, Played};
use crate::tower::history::{Game, NodeId, UndoGroup};
use crate::tower::rules::Action;
use crate::tr;

const MOVES_A_SECOND: f32 = 8.0;
const FASTEST: u32 = 32;

#[derive(Resource)]
pub struct Replay {
    pub(super) own_game: Game,
    route: Vec<Action>,
    /// The node before each move, and the last.
    nodes: Vec<NodeId>,
    pub paused: bool,
    /// A multiple of the usual pace.
    pub speed: u32,
    /// The part of the next move that has already fallen due.
    due: f32,
}

impl Replay {
    pub fn length(&self) -> usize {
        self.route.len()
    }

    /// Puts `film` on the board, rewound to `from` moves after the start.
    fn begin(film: Game, from: usize, shown: &mut Game, earlier: Option<&Self>) -> Self {
        let nodes = film.tree().path_to(film.cursor());
        let route = film.route();
        let displaced = std::mem::replace(shown, film);
        shown.jump(nodes[from]);
        Self {
            own_game: earlier.map_or(displaced, |earlier| earlier.own_game.clone()),
            route,
            nodes,
            paused: false,
            speed: 1,
            due: 0.0,
        }
    }
}

pub(super) fn position(game: &Game) -> usize {
    game.tree().depth(game.cursor())
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.run_if(resource_exists::<Replay>).after(Phase::ReadInput).before(Phase::Act));
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn carry_out(
    In(command): In<ReplayCommand>,
    mut commands: Commands,
    mut game: ResMut<CurrentGame>,
    mut replay: Option<ResMut<Replay>>,
    mut moves: ResMut<Moves>,
    mut viewing: ResMut<Viewing>,
    mut dialogs: ResMut<Dialogs>,
    mut news: News,
) {
    viewing.browsed = None;
    let here = position(&game);
    match (command, replay.as_deref_mut()) {
        (ReplayCommand::Watch(node), _) if game.tree().length(node) == 0 => {
            news.announce(Note::new(Tone::Refusal, |language| tr!(language, "nothing-to-replay")))
        }
        (ReplayCommand::Watch(node), earlier) => {
            let mut film = game.0.clone();
            film.jump(node);
            commands.insert_resource(Replay::begin(film, 0, &mut game, earlier.as_deref()));
        }
        (ReplayCommand::WatchOn(node, route), earlier) => {
            let mut film = game.0.clone();
            film.jump(node);
            let from = position(&film);
            if route.into_iter().all(|action| film.play(action, UndoGroup::Single).is_ok()) {
                commands.insert_resource(Replay::begin(film, from, &mut game, earlier.as_deref()));
            }
        }
        (ReplayCommand::Import(path), earlier) => match route::play_file(game.tower().clone(), &path, None) {
            Ok(Played { game: mut film, refused }) => {
                let (moves, tone) =
                    (film.tree().length(film.cursor()), if refused == 0 { Tone::Good } else { Tone::Refusal });
                news.announce(Note::new(tone, move |language| {
                    tr!(language, "replay-summary", moves = moves, refused = refused)
                }));
                film.note_imported();
                commands.insert_resource(Replay::begin(film, 0, &mut game, earlier.as_deref()));
            }
            Err(fault) => dialogs.push(Dialog::Notice(Note::failure(fault))),
        },
        (_, None) => {}
        (ReplayCommand::TogglePause, Some(replay)) => {
            replay.paused ^= true;
            if here == replay.length() {
                game.jump(NodeId::ROOT);
            }
        }
        (ReplayCommand::Step(steps), Some(replay)) => {
            replay.paused = true;
            match replay.route.get(here) {
                Some(&action) if steps == 1 => moves.push_back((action, UndoGroup::Single)),
                _ => game.jump(replay.nodes[here.saturating_add_signed(steps).min(replay.length())]),
            }
        }
        (ReplayCommand::Seek(index), Some(replay)) => game.jump(replay.nodes[index.min(replay.length())]),
        (ReplayCommand::ChangeSpeed(change), Some(replay)) => {
            replay.speed = if change > 0 { replay.speed * 2 } else { replay.speed / 2 }.clamp(1, FASTEST);
        }
        (command @ (ReplayCommand::PlayFromHere | ReplayCommand::Leave), Some(replay)) => {
            std::mem::swap(&mut game.0, &mut replay.own_game);
            if matches!(command, ReplayCommand::PlayFromHere) {
                game.load(replay.own_game.clone());
            }
            commands.remove_resource::<Replay>();
        }
    }
}

fn advance(
    mut replay: ResMut<Replay>,
    game: Res<CurrentGame>,
    mut moves: ResMut<Moves>,
    time: Res<Time>,
    mut frames: ResMut<Frames>,
) {
    let here = position(&game);
    replay.paused |= here == replay.length();
    if !replay.paused {
        replay.due += time.delta_secs() * MOVES_A_SECOND * replay.speed as f32;
        moves.extend(replay.route[here..].iter().take(replay.due as usize).map(|&action| (action, UndoGroup::Single)));
        replay.due = replay.due.fract();
        frames.request_next();
    }
}
