//! What follows from a round's play: sounds, animations, music and the record.

use std::time::Duration;

use bevy::prelude::*;

use super::profile::Profile;
use super::round::{Cause, FieldChange, Round};
use super::sounds::{self, Cue};
use super::stage::Stage;
use super::wording;
use crate::app::shell::audio::{Jukebox, Sound};
use crate::app::shell::frames::Frames;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::blocks::Event;

const LOCK_FLASH: Duration = Duration::from_millis(180);
const CLEAR_ANIMATION: Duration = Duration::from_millis(320);
const PENALTY_ANIMATION: Duration = Duration::from_millis(800);
/// Nothing else is shown for as long.
const BANNER_TIME: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (handle_game_events, play_music, keep_animating, store_record).chain();
    app.add_systems(Update, systems.run_if(in_state(Stage::Round)).in_set(Phase::Simulate));
}

fn handle_game_events(mut round: ResMut<Round>, mut sounds: MessageWriter<Sound>) {
    for event in std::mem::take(&mut round.game.events) {
        sounds.write(Cue::of(&event, &round.game).into());
        if let Some(announcement) = wording::announcement(&event) {
            round.banner = Some(round.timed(announcement, BANNER_TIME));
        }
        match event {
            Event::Locked(piece) => round.locked = Some(round.timed(piece, LOCK_FLASH)),
            Event::Cleared(_, blocks) => {
                round.change = Some(round.timed(FieldChange { blocks, cause: Cause::Clear }, CLEAR_ANIMATION));
                round.locked = None;
            }
            Event::Penalised(_, blocks, _) => {
                round.change = Some(round.timed(FieldChange { blocks, cause: Cause::Penalty }, PENALTY_ANIMATION));
            }
            Event::Ended(_) => round.note_ending(),
            Event::Shifted | Event::Rotated | Event::Held | Event::ChallengeWon => {}
        }
    }
}

fn play_music(round: Res<Round>, mut jukebox: ResMut<Jukebox>) {
    if round.game.ending.is_none() && !round.is_paused {
        jukebox.play(&sounds::TUNE);
    }
}

fn keep_animating(round: Res<Round>, mut frames: ResMut<Frames>) {
    let has_settled = round.time_since_ending().is_some_and(|waited| waited >= BANNER_TIME);
    if !round.is_paused && !has_settled {
        frames.request_next();
    }
}

/// As soon as a score beats the record, since the program may be ended at any moment.
fn store_record(mut round: ResMut<Round>, mut profile: ResMut<Persisted<Profile>>) {
    if profile.records.is_beaten_by(&round.game) {
        let mode = round.game.mode;
        let score = round.game.score;
        profile.change(move |profile| profile.records.enter(mode, score));
        round.has_set_record = true;
    }
}
