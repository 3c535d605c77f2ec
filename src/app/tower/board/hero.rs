//! The hero glides after the state, hurrying when he falls behind.

use std::collections::VecDeque;
use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui;

use super::tiles::TileArt;
use super::{Layer, Scene, ShownGrid};
use crate::app::shell::Screen;
use crate::app::shell::art::Art;
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::app::tower::CurrentGame;
use crate::app::tower::ringside::Ringside;
use crate::app::tower::sounds::Cue;
use crate::app::tower::turn::{MoveAttempted, Refused, Resolved};
use crate::tower::definition::{Direction, Pos};
use crate::tower::rules::{Encounter, Refusal};

pub(super) const POSES: [Art; 3] = [Art::HERO, Art("hero-up"), Art("hero-side")];

const STEP_SECONDS: f64 = 0.09;
/// The furthest that he lags behind a key, and behind a long clicked walk.
const KEY_LAG: f64 = 0.14;
const WALK_LAG: f64 = 0.55;
const NUDGE_SECONDS: f64 = 0.16;

/// The hero will be seen to meet something at this time.
#[derive(Message)]
pub(super) struct Arrival {
    pub met: Encounter,
    pub time: f64,
}

#[derive(Component)]
pub(super) struct Hero {
    /// Where he last stood or will stand, and when.
    waypoints: VecDeque<(Pos, f64)>,
    facing: Direction,
    nudged_at: f64,
}

pub(super) fn spawn(mut commands: Commands, game: Res<CurrentGame>) {
    let hero =
        Hero { waypoints: [(game.state().pos, 0.0)].into(), facing: Direction::Down, nudged_at: f64::NEG_INFINITY };
    commands.spawn((hero, Sprite::default(), DespawnOnExit(Screen::Tower)));
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn follow_turns(
    mut hero: Single<&mut Hero>,
    mut attempts: MessageReader<MoveAttempted>,
    mut resolved: MessageReader<Resolved>,
    mut refused: MessageReader<Refused>,
    mut arrivals: MessageWriter<Arrival>,
    mut sounds: MessageWriter<Sound>,
    (scene, ringside): (Res<Scene>, Res<Ringside>),
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    let is_watched = |met: &Encounter| matches!(met, Encounter::Combat(_)) && ringside.bout.is_some();
    let met: Vec<Encounter> = resolved.read().map(|met| met.0).filter(|met| !is_watched(met)).collect();
    // Only what follows the last stairs can be seen.
    let seen = &met[met.iter().rposition(|met| matches!(met, Encounter::Stairs(_))).unwrap_or(0)..];
    let lag = if preferences.settings.reduced_motion {
        0.0
    } else {
        (KEY_LAG + 0.035 * (seen.len().max(1) - 1) as f64).min(WALK_LAG)
    };
    let (pos, last) = *hero.waypoints.back().expect("never empty");
    // He sets out a little in the past, so that the very first frame shows the move.
    let mut time = last.max(now - STEP_SECONDS / 3.0);
    let step = ((now + lag - time) / seen.len().max(1) as f64).clamp(0.0, STEP_SECONDS);
    if !seen.is_empty() {
        hero.waypoints.push_back((pos, time));
    }
    for &met in seen {
        match met {
            Encounter::Stairs(climb) => hero.waypoints = [(climb.to, time)].into(),
            _ if met.stride().is_some() => hero.waypoints.push_back((met.at(), time + step)),
            _ => hero.nudged_at = time,
        }
        arrivals.write(Arrival { met, time: time + step / 3.0 });
        time += step;
    }
    hero.facing = attempts.read().last().and_then(|attempt| attempt.action.direction()).unwrap_or(hero.facing);
    if let Some(refused) = refused.read().last().filter(|_| now > hero.nudged_at + 2.0 * NUDGE_SECONDS) {
        hero.nudged_at = refused.action.map_or(hero.nudged_at, |_| now - NUDGE_SECONDS / 4.0);
        sounds.write(
            if matches!(refused.refusal, Refusal::Greeted { .. }) { Cue::Greeting } else { Cue::Refusal }.into(),
        );
    }
    if hero.waypoints.back().is_some_and(|(pos, _)| *pos != scene.state.pos) {
        hero.waypoints = [(scene.state.pos, now)].into();
    }
}

pub(super) fn animate(
    hero: Single<(&mut Hero, &mut Sprite, &mut Transform, &mut Visibility)>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
) {
    let (mut hero, mut sprite, mut transform, mut visibility) = hero.into_inner();
    let now = time.elapsed_secs_f64();
    while hero.waypoints.get(1).is_some_and(|&(_, time)| time <= now) {
        hero.waypoints.pop_front();
    }
    let (from, left_at) = hero.waypoints[0];
    let (mut point, mut facing) = (grid.centre(from), hero.facing);
    if let Some(&(to, arrives_at)) = hero.waypoints.get(1) {
        let progress = ((now - left_at) / (arrives_at - left_at)).max(0.0) as f32;
        point = point.lerp(grid.centre(to), progress) - egui::vec2(0.0, (progress * PI).sin() * grid.cell * 0.05);
        facing = Direction::ALL.into_iter().find(|&direction| from.toward(direction) == Some(to)).unwrap_or(facing);
        frames.request_next();
    }
    let nudge = (now - hero.nudged_at) / NUDGE_SECONDS;
    if (0.0..1.0).contains(&nudge) && !preferences.settings.reduced_motion {
        let (down, right) = facing.offset();
        point += egui::vec2(right.into(), down.into()) * (nudge as f32 * PI).sin() * grid.cell * 0.18;
        frames.request_next();
    }
    let pose = match facing {
        Direction::Down => POSES[0],
        Direction::Up => POSES[1],
        Direction::Left | Direction::Right => POSES[2],
    };
    *sprite = Sprite {
        image: art.image(pose),
        flip_x: facing == Direction::Left,
        custom_size: Some(Vec2::splat(grid.cell)),
        ..default()
    };
    transform.translation = Layer::Hero.at(point);
    *visibility = if from.floor == grid.floor { Visibility::Visible } else { Visibility::Hidden };
}
