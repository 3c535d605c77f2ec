//! Keeps the coach's outlook on the game up to date.

use std::time::Duration;

use bevy::prelude::*;

use super::coach::{Adviser, Inquiry, ReadAdviser};
use super::par::TowerPar;
use crate::app::play::game::{CurrentGame, InitPerGame, PositionChanged};
use crate::app::play::profile::{Coaching, Profile};
use crate::app::screen::InTower;
use crate::app::shell::frames::Frames;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::tower::coach::{Brief, Depth, Forecast, Outlook, Trail, Verdict, is_open_floor};
use crate::tower::definition::Resources;
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{SearchKey, is_punished};

/// Most answers come within a frame or two. For this long the last one stays, so that the lamp does not flicker.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Resource, Default)]
pub struct Lamp {
    inquiry: Option<Inquiry>,
    question: Option<Question>,
    /// Counts the outlooks that have come.
    pub(super) edition: u64,
    /// The outlook on the position before, while it stands in for the new one.
    fading: Option<(Outlook, Duration)>,
    /// It stays, dimmed, until there is a new one.
    pub last_forecast: Option<Forecast>,
    /// The way back has been asked for, and no decision has been made since. The coach works even if it is off.
    pub(super) is_rescue_wanted: bool,
}

/// Walking and picking things up cannot change the outlook, except that stairs and hazards can strand the hero,
/// that some monsters punish loot, and that events can make anything matter.
#[derive(PartialEq)]
struct Question {
    last_decision: NodeId,
    punished_figures: Option<Resources>,
    with_events: Option<(SearchKey, u64)>,
    floor: u16,
    is_on_open_floor: bool,
    brief: Brief,
}

impl Question {
    fn of(game: &Game, brief: Brief) -> Self {
        let pos = game.state().pos;
        let hero = game.state().hero;
        Self {
            last_decision: game.last_decision(),
            punished_figures: is_punished(&hero, game.tower().ability_examples()).then_some(hero),
            with_events: (!game.tower().is_basic()).then(|| (game.state().search_key(), hero.hp)),
            floor: pos.floor,
            is_on_open_floor: is_open_floor(game.tower(), game.state(), pos),
            brief,
        }
    }
}

impl Lamp {
    /// On the present position.
    pub fn outlook(&self) -> Option<&Outlook> {
        Some(&self.inquiry.as_ref()?.outlook)
    }

    /// `None` while the coach thinks.
    pub fn verdict(&self) -> Option<Verdict> {
        self.outlook()?.verdict
    }

    /// The outlook to show, which for a moment may be the last one.
    pub fn shown(&self) -> Option<&Outlook> {
        self.fading.as_ref().map(|(outlook, _)| outlook).or(self.outlook())
    }

    /// Asks anew if the game or the brief has changed.
    pub(super) fn catch_up(&mut self, game: &Game, brief: Brief, adviser: Adviser, now: Duration) {
        let question = Question::of(game, brief);
        if self.question.as_ref() == Some(&question) {
            return;
        }
        let earlier = self.inquiry.replace(adviser.inquire_in_background(Trail::of(game), brief));
        let answered = earlier.map(|inquiry| inquiry.outlook).filter(|outlook| outlook.verdict.is_some());
        if let Some(outlook) = answered {
            self.fading = Some((outlook, now + GRACE));
        }
        self.is_rescue_wanted &= self.question.take().is_none_or(|last| Question { brief, ..last } == question);
        self.question = Some(question);
    }

    fn pursue(&mut self, adviser: Adviser, now: Duration) {
        let Some(inquiry) = &mut self.inquiry else { return };
        if inquiry.pursue(adviser) {
            self.edition += 1;
        }
        let outlook = &inquiry.outlook;
        let is_answered = outlook.is_answered() || outlook.is_final;
        if is_answered {
            self.last_forecast = outlook.forecast;
        }
        self.fading.take_if(|(_, until)| is_answered || now >= *until);
    }
}

/// What the player's settings ask of the coach.
pub fn brief(profile: &Profile, par: Option<u64>) -> Brief {
    match profile.coach {
        Coaching::Off | Coaching::Lamp => Brief::of(Depth::Verdict),
        Coaching::Full => Brief { depth: Depth::Forecast, aim: par.map(|par| profile.aim.least_hp(par)) },
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Lamp>()
        .add_systems(Update, follow_game.run_if(in_state(InTower)).in_set(Phase::Present))
        .add_observer(forget_position);
}

/// A position that looks the same may lie on another line of the history, or in another history.
fn forget_position(_: On<PositionChanged>, mut lamp: ResMut<Lamp>) {
    lamp.question = None;
    lamp.is_rescue_wanted = false;
}

pub(super) fn follow_game(
    mut lamp: ResMut<Lamp>,
    mut frames: ResMut<Frames>,
    game: Res<CurrentGame>,
    profile: Res<Persisted<Profile>>,
    par: Res<TowerPar>,
    time: Res<Time<Real>>,
    adviser: ReadAdviser,
) {
    if profile.coach == Coaching::Off && !lamp.is_rescue_wanted {
        *lamp = Lamp::default();
        return;
    }
    let brief = brief(&profile, par.hp());
    if game.is_changed() || lamp.question.as_ref().is_none_or(|question| question.brief != brief) {
        lamp.catch_up(&game, brief, adviser.get(), time.elapsed());
    }
    lamp.pursue(adviser.get(), time.elapsed());
    if lamp.fading.is_some() {
        frames.request_next();
    }
}
