//! A game in the window: its clock, and what is being announced and animated.

use std::time::Duration;

use bevy::prelude::*;

use super::sounds::{self, Cue};
use super::{Blockfall, Profile, Session, wording};
use crate::app::shell::audio::{Jukebox, Sound};
use crate::app::shell::notes::Note;
use crate::blocks::{Change, Ending, Event, Falling, Game, HeldKeys, Mode, Records};

/// After a longer gap the machine was asleep, not slow.
const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// A key that was meant for the last piece must not close the result.
const RESULT_GUARD: Duration = Duration::from_millis(500);
const FLIP_SECONDS: f32 = 0.6;

/// Something that began at a time on the round's clock.
pub struct Timed<T> {
    pub what: T,
    pub began: Duration,
    lasts: Duration,
}

#[derive(PartialEq)]
pub enum Cause {
    Clear,
    Penalty,
}

pub struct Round {
    pub game: Game,
    pub(super) hands: HeldKeys,
    pub is_paused: bool,
    /// Whether to give up.
    pub is_asking: bool,
    /// A score of this game is in the records.
    pub(super) has_set_record: bool,
    pub(super) greeting: u64,
    /// As they were before this game.
    pub(super) records: Records,
    /// A heading and a line under it.
    pub(super) banner: Option<Timed<[Note; 2]>>,
    pub(super) change: Option<Timed<(Change, Cause)>>,
    pub(super) locked: Option<Timed<Falling>>,
    /// From 0 when upright to 1 when flipped.
    pub(super) turn: f32,
    /// It stands still during a pause.
    clock: Duration,
    last_frame: Option<Duration>,
    ended: Option<Duration>,
}

impl Round {
    pub(super) fn new(mode: Mode, profile: &Profile) -> Self {
        let game = Game::new(mode, crate::platform::entropy::fresh_seed());
        Self {
            hands: HeldKeys::new(profile.handling),
            is_paused: false,
            is_asking: false,
            has_set_record: false,
            greeting: crate::platform::entropy::fresh_seed(),
            records: profile.records,
            banner: None,
            change: None,
            locked: None,
            turn: 0.0,
            clock: Duration::ZERO,
            last_frame: None,
            ended: None,
            game,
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

    pub(super) fn can_be_left(&self) -> bool {
        self.ended
            .is_some_and(|ended| self.game.ending == Some(Ending::Abandoned) || self.clock >= ended + RESULT_GUARD)
    }

    /// From 0 to 1, and then beyond.
    pub(super) fn progress<T>(&self, timed: &Timed<T>) -> f32 {
        (self.clock - timed.began).div_duration_f32(timed.lasts)
    }

    fn timed<T>(&self, what: T, milliseconds: u64) -> Timed<T> {
        Timed { what, began: self.clock, lasts: Duration::from_millis(milliseconds) }
    }

    fn announce(&mut self, words: [Note; 2]) {
        self.banner = Some(self.timed(words, 3000));
    }
}

pub(super) fn advance(mut state: ResMut<Blockfall>, time: Res<Time<Real>>) {
    let Some(round) = &mut state.round else { return };
    let last_frame = std::mem::replace(&mut round.last_frame, (!round.is_paused).then(|| time.elapsed()));
    let passed = last_frame
        .filter(|_| !round.is_paused)
        .map_or(Duration::ZERO, |last| (time.elapsed() - last).min(LONGEST_FRAME));
    round.hands.advance(&mut round.game, passed);
    round.clock += passed;
    let way = if round.game.is_flipped { 1.0 } else { -1.0 };
    round.turn = (round.turn + way * passed.as_secs_f32() / FLIP_SECONDS).clamp(0.0, 1.0);
}

pub(super) fn present(mut session: Session, mut sounds: MessageWriter<Sound>, mut jukebox: ResMut<Jukebox>) {
    let Some(round) = &mut session.state.round else { return };
    for event in std::mem::take(&mut round.game.events) {
        sounds.write(Cue::of(&event, &round.game).into());
        wording::announcement(&event).into_iter().for_each(|words| round.announce(words));
        match event {
            Event::Locked(piece) => round.locked = Some(round.timed(piece, 180)),
            Event::Cleared(_, change) => {
                (round.change, round.locked) = (Some(round.timed((change, Cause::Clear), 320)), None)
            }
            Event::Penalised(_, change, _) => round.change = Some(round.timed((change, Cause::Penalty), 800)),
            Event::Ended(_) => round.ended = Some(round.clock),
            Event::Shifted | Event::Rotated | Event::Held | Event::ChallengeWon => {}
        }
    }
    let clock = round.clock;
    round.banner.take_if(|banner| clock >= banner.began + banner.lasts);
    round.change.take_if(|change| clock >= change.began + change.lasts);
    round.locked.take_if(|locked| clock >= locked.began + locked.lasts);
    if round.game.ending.is_none() && !round.is_paused {
        jukebox.play(&sounds::TUNE);
    }
    if !round.is_paused && round.ended.is_none_or(|ended| clock < ended + Duration::from_secs(3)) {
        session.frames.request_next();
    }
    enter_record(session);
}

/// As soon as a score beats the record, since the program may be ended at any moment.
fn enter_record(mut session: Session) {
    let Session { state, toast, .. } = &mut session;
    let Blockfall { profile, round: Some(round), .. } = &mut **state else { return };
    if profile.records.is_beaten_by(&round.game) {
        let (mode, score) = (round.game.mode, round.game.score);
        profile.change(toast, move |profile| profile.records.enter(mode, score));
        round.has_set_record = true;
    }
}
