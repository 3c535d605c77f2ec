//! A wave in the window: it steps the lawn by the real clock, and keeps what has just happened for showing.

mod brush;
mod effects;
mod figures;
mod hud;
mod terrain;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Ui};
use brush::Brush;
pub(super) use brush::Layout;

use super::dialogs::Dialog;
use super::lawn::{Card, Clock, CurrentRun, Hand, Lawn, LawnEvent, LawnEvents, Outcome, STEP, WaveProgress};
use super::sounds::Cue;
use super::{Command, Garden, Interval, Session, Stage, View};
use crate::garden::Run;

const INTRO_SECONDS: f32 = 3.0;
/// Between the end of a wave and the shop, so that a last click buys nothing.
const AFTERMATH_SECONDS: f32 = 1.4;
/// On a machine that cannot keep up, the game slows down.
const LONGEST_FRAME: f32 = 0.1;
/// An unlock is stored at once. The counters that lead to one are stored this often, and not at each kill.
const COUNTER_INTERVAL: Duration = Duration::from_secs(1);
const MOST_EFFECTS: usize = 160;

pub struct Siege {
    pub lawn: Lawn,
    /// The slot that the next click plants from.
    pub(super) card: Option<usize>,
    /// Seconds left.
    intro: f32,
    /// The run as it was saved, and the seconds until the shop opens.
    aftermath: Option<(Run, f32)>,
    /// Each with its age.
    effects: Vec<(LawnEvent, f32)>,
    /// Time that has yet to be stepped.
    owed: f32,
    last_frame: Option<Duration>,
    counters_stored_at: Duration,
}

impl Siege {
    pub(super) fn new(run: Run, shopped: Duration) -> Self {
        let intro = if run.cleared == 0 { INTRO_SECONDS } else { 0.0 };
        Self {
            lawn: Lawn::new(run, shopped),
            card: None,
            intro,
            aftermath: None,
            effects: Vec::new(),
            owed: 0.0,
            last_frame: None,
            counters_stored_at: Duration::ZERO,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.lawn.get::<Clock>().outcome
    }

    pub(super) fn is_lost(&self) -> bool {
        self.outcome() == Some(Outcome::Died)
    }

    /// Gives whether there was one.
    pub(super) fn skip_intro(&mut self) -> bool {
        std::mem::take(&mut self.intro) > 0.0
    }

    pub(super) fn choose_card(&mut self, slot: usize) {
        let is_ready =
            self.lawn.get::<Hand>().get(slot).is_some_and(|card| card.can_be_played(self.lawn.get::<CurrentRun>()));
        self.card = (is_ready && self.card != Some(slot)).then_some(slot);
    }

    pub(super) fn click(&mut self, point: Vec2) {
        let is_open = Card::place(self.lawn.get::<CurrentRun>(), point).is_some();
        match self.card {
            Some(slot) if is_open => {
                self.lawn.intent().cards.push((slot, point));
                self.card = None;
            }
            Some(_) => {}
            None => self.lawn.intent().clicks.push(point),
        }
    }

    /// Gives the sound that most deserves to be heard.
    fn pass(&mut self, seconds: f32) -> Option<Cue> {
        self.effects.retain_mut(|(happening, age)| {
            *age += seconds;
            *age < effects::seconds(happening)
        });
        self.intro = (self.intro - seconds).max(0.0);
        self.aftermath.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.owed += if self.intro > 0.0 { 0.0 } else { seconds };
        let mut cue = None;
        while self.owed >= STEP && matches!(self.outcome(), None | Some(Outcome::Died)) {
            self.owed -= STEP;
            self.lawn.step();
            for &happening in self.lawn.get::<LawnEvents>().iter() {
                cue = cue.max(Cue::of(&happening));
                let is_shown = effects::seconds(&happening) > 0.0
                    && (self.effects.len() < MOST_EFFECTS || effects::is_vital(&happening));
                self.effects.extend(is_shown.then_some((happening, 0.0)));
            }
        }
        cue
    }
}

pub(super) fn advance(mut session: Session) {
    let (now, Garden { stage: Stage::Siege(siege), dialogs, market, profile, .. }) =
        (session.time.elapsed(), &mut *session.garden)
    else {
        return;
    };
    let last_frame = std::mem::replace(&mut siege.last_frame, dialogs.is_empty().then_some(now));
    if !dialogs.is_empty() {
        return;
    }
    session.frames.request_next();
    let before = siege.outcome();
    session
        .sounds
        .write_batch(siege.pass((now - last_frame.unwrap_or(now)).as_secs_f32().min(LONGEST_FRAME)).map(Into::into));
    match (before, siege.outcome(), siege.aftermath.take_if(|(_, left)| *left <= 0.0)) {
        (None, Some(Outcome::Died), _) => {
            session.sounds.write(Cue::Defeat.into());
            session.delete_save();
            session.keep_deeds();
        }
        (None, Some(_), _) => {
            // What this wave has unlocked can be in its shop.
            let (mut run, mut progress) = (siege.lawn.finish(), profile.progress.clone());
            progress.add(siege.lawn.get::<WaveProgress>());
            run.clear_wave(market, &progress);
            siege.aftermath = Some((run.clone(), AFTERMATH_SECONDS));
            session.sounds.write(Cue::Cheer.into());
            session.save(&run);
            session.keep_deeds();
            session.change(move |profile| profile.best_wave = profile.best_wave.max(run.cleared));
        }
        (_, outcome, Some((run, _))) => {
            session.enter(Stage::Interval(Interval::new(run, now).into()));
            session.garden.dialogs.extend((outcome == Some(Outcome::Won)).then_some(Dialog::Victory));
        }
        _ => {
            let is_due = now >= siege.counters_stored_at + COUNTER_INTERVAL;
            if is_due {
                siege.counters_stored_at = now;
            }
            if is_due || session.has_unlocked() {
                session.keep_deeds();
            }
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    siege: &Siege,
    layout: Layout,
    pointer: Option<Pos2>,
    is_calm: bool,
) -> Option<Command> {
    let brush = Brush { painter: ui.painter().with_clip_rect(layout.with_hedge()), layout, is_calm };
    let pointer = pointer.and_then(|pointer| layout.place(pointer));
    terrain::paint(&brush, siege, pointer);
    figures::paint(&brush, siege, pointer);
    effects::paint(&brush, siege);
    effects::prompt_to_collect(&brush, view.language, siege);
    hud::show(ui, view, siege, &layout)
}
