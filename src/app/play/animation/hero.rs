//! The hero glides after the state, hurrying when he falls behind.

use std::collections::VecDeque;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::{Scene, ShownGrid};
use crate::app::play::board::scenery::HERO_POSES;
use crate::app::play::board::tiles::{Layer, TileArt};
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{CurrentGame, Entering};
use crate::app::play::timeline::{Beat, Motion, StartsAt, Timeline};
use crate::app::play::turn::{MoveAttempted, Refused, TalkEvent, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::tower::definition::{Direction, Pos};

const STEP_SECONDS: f64 = 0.09;
/// The furthest that he lags behind a key, what each further move of a walk adds, and the most that it comes to.
const KEY_LAG: f64 = 0.14;
const LAG_PER_MOVE: f64 = 0.035;
const WALK_LAG: f64 = 0.55;
const NUDGE_SECONDS: f64 = 0.16;
/// As shares of a cell.
const HOP_HEIGHT: f32 = 0.05;
const NUDGE_REACH: f32 = 0.18;
const LUNGE_REACH: f32 = 0.42;

#[derive(Component)]
pub struct Hero {
    /// Where he last stood, and then where he will stand.
    waypoints: VecDeque<Waypoint>,
    facing: Direction,
    nudge: Nudge,
}

/// A lean out of his cell and back.
#[derive(Clone, Copy)]
struct Nudge {
    time: f64,
    /// `None` is the way that he faces.
    toward: Option<Pos>,
    reach: f32,
}

#[derive(Clone, Copy)]
struct Waypoint {
    cell: Pos,
    time: f64,
    /// Whether he comes to it on foot.
    hops: bool,
}

impl Hero {
    fn last_waypoint(&self) -> Waypoint {
        *self.waypoints.back().expect("never empty")
    }

    fn appear_at(&mut self, cell: Pos, time: f64) {
        self.waypoints = [Waypoint { cell, time, hops: false }].into();
    }

    fn go_to(&mut self, cell: Pos, time: f64, hops: bool) {
        self.waypoints.push_back(Waypoint { cell, time, hops });
    }

    /// Spreads moves over the next moments. Gives the time at which he is seen to meet each.
    fn follow(&mut self, moves: &[Motion], now: f64, may_lag: bool) -> Vec<f64> {
        if moves.is_empty() {
            return Vec::new();
        }
        let lag = if may_lag { (KEY_LAG + LAG_PER_MOVE * (moves.len() - 1) as f64).min(WALK_LAG) } else { 0.0 };
        // He sets out a little in the past, so that the very first frame shows the move.
        let mut time = self.last_waypoint().time.max(now - STEP_SECONDS / 3.0);
        let step = ((now + lag - time) / moves.len() as f64).clamp(0.0, STEP_SECONDS);
        let mut arrivals = Vec::new();
        for &motion in moves {
            self.go_to(self.last_waypoint().cell, time, false);
            match motion {
                Motion::Jump { to, .. } => self.appear_at(to, time),
                Motion::Teleport { to, .. } => self.go_to(to, time, false),
                Motion::Walk(cell) => self.go_to(cell, time + step, true),
                Motion::Slide(cell) => self.go_to(cell, time + step, false),
                Motion::Nudge(cell) => self.nudge = Nudge { time, toward: Some(cell), reach: NUDGE_REACH },
                Motion::Lunge(cell) => self.nudge = Nudge { time, toward: Some(cell), reach: LUNGE_REACH },
                Motion::Stand => {}
            }
            arrivals.push(time + step / 3.0);
            time += step;
        }
        arrivals
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InTower), spawn.in_set(Entering::Prepare))
        .add_systems(Turn, (turn_to_face, bump).in_set(TurnStep::Report))
        .add_systems(Update, time_moves.run_if(in_state(InTower)).after(BoardStep::Load).before(BoardStep::Animate))
        .add_systems(Update, animate.run_if(in_state(InTower)).in_set(BoardStep::Animate));
}

fn spawn(mut commands: Commands, game: Res<CurrentGame>) {
    let waypoints = [Waypoint { cell: game.state().pos, time: 0.0, hops: false }].into();
    let nudge = Nudge { time: f64::NEG_INFINITY, toward: None, reach: 0.0 };
    let hero = Hero { waypoints, facing: Direction::Down, nudge };
    commands.spawn((hero, Sprite::default(), DespawnOnExit(InTower)));
}

fn turn_to_face(mut hero: Single<&mut Hero>, mut attempts: MessageReader<MoveAttempted>) {
    for attempt in attempts.read() {
        if let Some(direction) = attempt.action.direction() {
            hero.facing = direction;
        }
    }
}

fn bump(
    mut hero: Single<&mut Hero>,
    mut refused: MessageReader<Refused>,
    mut talks: MessageReader<TalkEvent>,
    time: Res<Time<Real>>,
) {
    let bumps = refused.read().filter(|refused| refused.action.is_some()).count() + talks.read().count();
    let now = time.elapsed_secs_f64();
    if bumps > 0 && now > hero.nudge.time + 2.0 * NUDGE_SECONDS {
        hero.nudge = Nudge { time: now - NUDGE_SECONDS / 4.0, toward: None, reach: NUDGE_REACH };
    }
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn time_moves(
    mut commands: Commands,
    mut hero: Single<&mut Hero>,
    mut timeline: ResMut<Timeline>,
    on_beats: Query<(Entity, &Beat)>,
    scene: Res<Scene>,
    playback: Res<FightPlayback>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    // A fight that is watched has a showing of its own.
    if playback.is_running() {
        timeline.drop_latest_move();
    }
    let moves = timeline.take_motions();
    // Only what follows the last stairs can be seen.
    let first_seen = moves.iter().rposition(|motion| matches!(motion, Motion::Jump { .. })).unwrap_or(0);
    let arrivals = hero.follow(&moves[first_seen..], now, !preferences.settings.reduced_motion);
    for (entity, beat) in &on_beats {
        match beat.0.checked_sub(first_seen).and_then(|index| arrivals.get(index)) {
            Some(&arrival) => {
                commands.entity(entity).remove::<Beat>().insert(StartsAt(arrival));
            }
            None => commands.entity(entity).despawn(),
        }
    }
    // Undo and loads move him without a turn.
    if hero.last_waypoint().cell != scene.state.pos {
        hero.appear_at(scene.state.pos, now);
    }
    // Events can turn him, and what he uses is aimed the way that he faces.
    if scene.is_changed() && !scene.tower.is_basic() {
        hero.facing = scene.state.facing;
    }
}

fn animate(
    hero: Single<(&mut Hero, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut frames: ResMut<Frames>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let (mut hero, mut sprite, mut transform, mut visibility) = hero.into_inner();
    let now = time.elapsed_secs_f64();
    while hero.waypoints.get(1).is_some_and(|next| next.time <= now) {
        hero.waypoints.pop_front();
    }
    let from = hero.waypoints[0];
    let mut point = grid.centre(from.cell);
    let mut facing = hero.facing;
    if let Some(&to) = hero.waypoints.get(1) {
        let progress = ((now - from.time) / (to.time - from.time)).max(0.0) as f32;
        let hop = if to.hops { (progress * PI).sin() * grid.cell * HOP_HEIGHT } else { 0.0 };
        point = point.lerp(grid.centre(to.cell), progress) - egui::vec2(0.0, hop);
        facing = from.cell.direction_to(to.cell).unwrap_or(facing);
        frames.request_next();
    }
    let Nudge { time: nudged_at, toward, reach } = hero.nudge;
    let nudge = (now - nudged_at) / NUDGE_SECONDS;
    if (0.0..1.0).contains(&nudge) && !preferences.settings.reduced_motion {
        facing = toward.and_then(|cell| from.cell.direction_to(cell)).unwrap_or(facing);
        let (down, right) = facing.offset();
        point += egui::vec2(right.into(), down.into()) * (nudge as f32 * PI).sin() * grid.cell * reach;
        frames.request_next();
    }
    let [front, back, side] = HERO_POSES;
    let pose = match facing {
        Direction::Down => front,
        Direction::Up => back,
        Direction::Left | Direction::Right => side,
    };
    *sprite = Sprite {
        image: art.image(pose),
        flip_x: facing == Direction::Left,
        custom_size: Some(Vec2::splat(grid.cell)),
        ..default()
    };
    transform.translation = Layer::Hero.at(point);
    *visibility = if from.cell.floor == grid.floor { Visibility::Visible } else { Visibility::Hidden };
}
