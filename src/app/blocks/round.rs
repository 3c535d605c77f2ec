//! A game in the window: its clock, and what is being announced and animated.

use std::time::Duration;

use bevy::prelude::*;

use super::profile::Profile;
use super::stage::Stage;
use super::wording::Announcement;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::blocks::{Change, Ending, Falling, Game, HeldKeys, Mode, Records};
use crate::platform::entropy;

/// After a longer gap the machine was asleep, not slow.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// A key that was meant for the last piece must not close the result.
const RESULT_GUARD: Duration = Duration::from_millis(500);
const FLIP_SECONDS: f32 = 0.6;

#[derive(Event, Clone, Copy)]
pub struct BeginRound(pub Mode);

/// Goes back to the difficulty screen.
#[derive(Event, Clone, Copy)]
pub struct LeaveRound;

/// Something that is shown for a while, by the round's clock.
pub struct Timed<T> {
    pub what: T,
    pub began: Duration,
    lasts: Duration,
}

/// Blocks that are being removed, moved or added.
pub struct FieldChange {
    pub blocks: Change,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Clear,
    Penalty,
}

/// It exists during [`Stage::Round`].
#[derive(Resource)]
pub struct Round {
    pub game: Game,
    pub(super) hands: HeldKeys,
    pub is_paused: bool,
    /// Whether to give up.
    pub is_asking: bool,
    /// A score of this game is in the records.
    pub(super) has_set_record: bool,
    pub(super) greeting_seed: u64,
    /// As they were before this game.
    pub(super) records: Records,
    pub(super) banner: Option<Timed<Announcement>>,
    pub(super) change: Option<Timed<FieldChange>>,
    pub(super) locked: Option<Timed<Falling>>,
    /// From 0 when upright to 1 when flipped.
    pub(super) flip_progress: f32,
    /// It stands still during a pause.
    clock: Duration,
    last_frame: Option<Duration>,
    ended_at: Option<Duration>,
}

impl Round {
    pub(super) fn new(mode: Mode, profile: &Profile) -> Self {
        Self {
            game: Game::new(mode, entropy::fresh_seed()),
            hands: HeldKeys::new(profile.handling),
            is_paused: false,
            is_asking: false,
            has_set_record: false,
            greeting_seed: entropy::fresh_seed(),
            records: profile.records,
            banner: None,
            change: None,
            locked: None,
            flip_progress: 0.0,
            clock: Duration::ZERO,
            last_frame: None,
            ended_at: None,
        }
    }

    pub(super) fn pause(&mut self) {
        self.is_paused = self.game.mode.allows_pause() && self.game.ending.is_none();
    }

    pub(super) fn resume(&mut self) {
        self.is_paused = false;
        self.is_asking = false;
    }

    pub(super) fn pause_or_ask(&mut self) {
        self.is_asking = self.is_paused || !self.game.mode.allows_pause();
        self.pause();
    }

    pub(super) fn note_ending(&mut self) {
        self.ended_at = Some(self.clock);
    }

    pub(super) fn time_since_ending(&self) -> Option<Duration> {
        self.ended_at.map(|ended_at| self.clock - ended_at)
    }

    pub(super) fn can_be_left(&self) -> bool {
        let Some(waited) = self.time_since_ending() else { return false };
        self.game.ending == Some(Ending::Abandoned) || waited >= RESULT_GUARD
    }

    /// It begins now.
    pub(super) fn timed<T>(&self, what: T, lasts: Duration) -> Timed<T> {
        Timed { what, began: self.clock, lasts }
    }

    /// From 0 to 1.
    pub(super) fn progress<T>(&self, timed: &Timed<T>) -> f32 {
        (self.clock - timed.began).div_duration_f32(timed.lasts)
    }

    fn advance(&mut self, passed: Duration) {
        self.hands.advance(&mut self.game, passed);
        self.clock += passed;

        let direction = if self.game.is_flipped { 1.0 } else { -1.0 };
        self.flip_progress = (self.flip_progress + direction * passed.as_secs_f32() / FLIP_SECONDS).clamp(0.0, 1.0);
        expire(&mut self.banner, self.clock);
        expire(&mut self.change, self.clock);
        expire(&mut self.locked, self.clock);
    }
}

fn expire<T>(slot: &mut Option<Timed<T>>, clock: Duration) {
    if slot.as_ref().is_some_and(|timed| clock >= timed.began + timed.lasts) {
        *slot = None;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin.run_if(in_state(Stage::Lobby)))
        .add_observer(leave.run_if(in_state(Stage::Round)))
        .add_systems(OnExit(Stage::Round), |mut commands: Commands| commands.remove_resource::<Round>())
        .add_systems(Update, tick.run_if(in_state(Stage::Round)).in_set(Phase::Tick));
}

fn begin(
    begin: On<BeginRound>,
    mut commands: Commands,
    profile: Res<Persisted<Profile>>,
    mut stage: ResMut<NextState<Stage>>,
) {
    commands.insert_resource(Round::new(begin.0, &profile));
    stage.set(Stage::Round);
}

fn leave(_: On<LeaveRound>, mut stage: ResMut<NextState<Stage>>) {
    stage.set(Stage::Lobby);
}

fn tick(mut round: ResMut<Round>, time: Res<Time<Real>>) {
    let now = time.elapsed();
    let passed = match round.last_frame {
        Some(last_frame) if !round.is_paused => (now - last_frame).min(LONGEST_FRAME),
        Some(_) | None => Duration::ZERO,
    };
    round.last_frame = if round.is_paused { None } else { Some(now) };
    round.advance(passed);
}
