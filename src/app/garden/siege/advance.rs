//! Runs a wave in each frame, and deals with its end.

use bevy::prelude::*;

use super::state::{Outro, Siege};
use super::{input, progress};
use crate::app::garden::catalogue::LoadedCatalogue;
use crate::app::garden::dialogs::Victory;
use crate::app::garden::lawn::{Outcome, WaveProgress};
use crate::app::garden::profile::Profile;
use crate::app::garden::save_file::Saves;
use crate::app::garden::sounds::Cue;
use crate::app::garden::stage::{OpenInterval, Stage};
use crate::app::shell::audio::Sound;
use crate::app::shell::dialogs::stack;
use crate::app::shell::frames::Frames;
use crate::app::shell::persisted::{self, Persisted};
use crate::app::shell::requests::Requests;
use crate::app::shell::schedule::Phase;

/// Between the end of a wave and the shop, so that a last click buys nothing.
const OUTRO_SECONDS: f32 = 1.4;
/// In seconds. On a machine that cannot keep up, the game slows down.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Event)]
struct WaveLost;

#[derive(Event)]
struct WaveSurvived;

pub(super) fn plugin(app: &mut App) {
    let play = (input::read_held_keys, step, progress::store_when_due, end_outro).chain().run_if(stack::no_dialog);
    let pause = stop_clock.run_if(not(stack::no_dialog));
    app.add_systems(Update, (play, pause).run_if(in_state(Stage::Siege)).in_set(Phase::Simulate))
        .add_observer(lose.run_if(in_state(Stage::Siege)))
        .add_observer(survive.run_if(in_state(Stage::Siege)));
}

fn stop_clock(mut siege: ResMut<Siege>) {
    siege.last_frame = None;
}

fn step(
    mut commands: Commands,
    mut siege: ResMut<Siege>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut sounds: MessageWriter<Sound>,
) {
    frames.request_next();
    let now = time.elapsed();
    let last_frame = siege.last_frame.replace(now).unwrap_or(now);
    let was_over = siege.outcome().is_some();
    if let Some(cue) = siege.advance((now - last_frame).as_secs_f32().min(LONGEST_FRAME)) {
        sounds.write(cue.into());
    }
    if was_over {
        return;
    }
    match siege.outcome() {
        Some(Outcome::Died) => commands.trigger(WaveLost),
        Some(Outcome::Cleared | Outcome::Won) => commands.trigger(WaveSurvived),
        None => {}
    }
}

fn lose(_: On<WaveLost>, mut commands: Commands, mut saves: Saves, mut sounds: MessageWriter<Sound>) {
    sounds.write(Cue::Defeat.into());
    saves.delete();
    commands.run_system_cached(progress::store);
}

fn survive(
    _: On<WaveSurvived>,
    mut commands: Commands,
    mut siege: ResMut<Siege>,
    mut saves: Saves,
    catalogue: Res<LoadedCatalogue>,
    profile: Res<Persisted<Profile>>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut run = siege.lawn.finish();
    // What this wave has unlocked can be in its shop.
    let mut progress = profile.progress.clone();
    progress.add(siege.lawn.get::<WaveProgress>());
    run.clear_wave(&catalogue, &progress);
    sounds.write(Cue::Cheer.into());
    saves.save(&run);

    let cleared = run.cleared;
    commands.run_system_cached(progress::store);
    commands.queue(persisted::change(move |profile: &mut Profile| profile.best_wave = profile.best_wave.max(cleared)));
    siege.outro = Some(Outro { run, seconds_left: OUTRO_SECONDS });
}

/// The requests are met at the start of the next frame, so the shop and its dialog appear together.
fn end_outro(siege: Res<Siege>, mut requests: ResMut<Requests>) {
    if let Some(outro) = &siege.outro
        && outro.seconds_left <= 0.0
    {
        requests.push(OpenInterval(outro.run.clone()));
        if siege.outcome() == Some(Outcome::Won) {
            requests.push(stack::open(Victory));
        }
    }
}
