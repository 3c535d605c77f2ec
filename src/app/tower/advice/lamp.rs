//! Whether the game can still be won, and the way back if it cannot.

use std::time::Duration;

use bevy::prelude::*;

use super::Consult;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::settings::Preferences;
use crate::app::shell::task::Task;
use crate::app::tower::dialogs::Dialogs;
use crate::app::tower::log::News;
use crate::app::tower::{CurrentGame, PlayCommand, Replay, Requests};
use crate::text::Language;
use crate::tower::definition::Resources;
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{Encounter, is_punished};
use crate::tower::solver::{Moment, Rescue, Verdict, WayBack, is_open_floor};
use crate::tower::wording;
use crate::tr;

/// Most verdicts come within a frame or two. For this long the last one stays, dimmed, so that the lamp does not flicker.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Resource, Default)]
pub struct Lamp {
    /// `None` while the solver thinks.
    pub verdict: Option<Verdict>,
    pub fading: Option<Verdict>,
    /// Searched for once the game is not known to be winnable, or when the player asks.
    way_back: Option<WayBack>,
    /// The player has asked for it, and has made no decision since.
    is_rescue_wanted: bool,
    question: Option<Question>,
    asked_at: Duration,
    judging: Option<Task<Verdict>>,
    rescuing: Option<Task<WayBack>>,
}

/// Walking and picking things up cannot change the verdict, except that stairs and hazards can strand the hero,
/// and that some monsters punish loot.
#[derive(PartialEq)]
struct Question {
    decisions: Vec<(NodeId, Encounter)>,
    punished_figures: Option<Resources>,
    floor: u8,
    is_on_open_floor: bool,
}

impl Question {
    fn of(game: &Game) -> Self {
        let pos = game.state().pos;
        let is_on_open_floor = is_open_floor(game.tower(), game.state(), pos);
        let (hero, monsters) = (game.state().hero, game.tower().kinds().iter().filter_map(|kind| kind.thing.monster()));
        let punished_figures = is_punished(&hero, monsters).then_some(hero);
        Self { decisions: game.tree().decisions(game.cursor()), punished_figures, floor: pos.floor, is_on_open_floor }
    }
}

impl Lamp {
    pub fn rescue(&self) -> Option<&Rescue> {
        match &self.way_back {
            Some(WayBack::Found(rescue)) => Some(rescue),
            _ => None,
        }
    }

    pub fn is_rescuing(&self) -> bool {
        self.rescuing.is_some()
    }

    /// Goes back at once if the way is known, and otherwise when it has been found.
    pub(super) fn ask_for_rescue(&mut self, game: &Game, consult: &Consult, requests: &mut Requests, news: &mut News) {
        // Several commands can come in one frame, and the lamp catches up only at its end.
        self.catch_up(game);
        if self.verdict == Some(Verdict::Winnable) {
            self.way_back = Some(WayBack::NotNeeded);
        }
        self.is_rescue_wanted = true;
        self.deliver_rescue(game, requests, news);
        if self.is_rescue_wanted {
            self.seek_way_back(game, consult);
            news.announce(Note::new(Tone::Aside, |language| tr!(language, "seeking-rescue")));
        }
    }

    fn catch_up(&mut self, game: &Game) {
        let question = Some(Question::of(game));
        if question != self.question {
            *self = Self { fading: self.verdict.or(self.fading), question, ..default() };
        }
    }

    fn seek_way_back(&mut self, game: &Game, consult: &Consult) {
        if self.way_back.is_none() && self.rescuing.is_none() {
            let (tree, node) = (game.tree().clone(), game.cursor());
            self.rescuing = consult.ask(move |oracle, cancel| oracle.way_back(&tree, node, cancel));
        }
    }

    fn deliver_rescue(&mut self, game: &Game, requests: &mut Requests, news: &mut News) {
        // The same decisions can be reached along another line of the history.
        if self.rescue().is_some_and(|rescue| !game.tree().leads_to(rescue.node, game.cursor())) {
            self.way_back = None;
        }
        let Some(way_back) = self.way_back.filter(|_| self.is_rescue_wanted) else { return };
        self.is_rescue_wanted = false;
        let refusal = |words: fn(Language) -> String| Note::new(Tone::Refusal, words);
        news.announce(match way_back {
            WayBack::NotNeeded => refusal(|language| tr!(language, "nothing-to-rescue")),
            WayBack::Unknown => refusal(|language| tr!(language, "lamp-no-rescue")),
            WayBack::Found(rescue) => {
                requests.push(PlayCommand::Jump(rescue.node));
                let tower = game.tower().clone();
                let words = move |language| tr!(language, "rescued", blame = wording::blame(language, &tower, &rescue));
                Note::new(Tone::Good, words)
            }
        });
    }
}

pub(super) fn follow_game(
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    consult: Consult,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
) {
    let is_lit = preferences.settings.show_lamp;
    if !is_lit && !lamp.is_rescue_wanted {
        *lamp = Lamp::default();
        return;
    }
    if game.is_changed() || lamp.question.is_none() {
        lamp.catch_up(&game);
    }
    if is_lit && lamp.verdict.is_none() && lamp.judging.is_none() {
        let (tower, moment) = (game.tower().clone(), Moment::of(game.tree(), game.cursor()));
        lamp.judging = consult.ask(move |oracle, cancel| oracle.verdict(&tower, &moment, cancel));
        lamp.asked_at = time.elapsed();
    } else if let Some(verdict) = Task::finish(&mut lamp.judging) {
        lamp.verdict = Some(verdict);
        lamp.fading = None;
        if matches!(verdict, Verdict::Lost | Verdict::Unsure) {
            lamp.seek_way_back(&game, &consult);
        }
    }
    if let Some(way_back) = Task::finish(&mut lamp.rescuing) {
        lamp.way_back = Some(way_back);
    }
    if lamp.fading.is_some() {
        lamp.fading = lamp.fading.filter(|_| time.elapsed() < lamp.asked_at + GRACE);
        frames.request_next();
    }
}

/// A rescue that took a while must not pull the player out of what he has turned to since.
pub(super) fn finish_rescue(
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    replay: Option<Res<Replay>>,
    dialogs: Res<Dialogs>,
    mut requests: ResMut<Requests>,
    mut news: News,
    mut frames: ResMut<Frames>,
) {
    if replay.is_some() || dialogs.top().is_some() {
        lamp.is_rescue_wanted = false;
    }
    if lamp.is_rescue_wanted && lamp.way_back.is_some() {
        lamp.deliver_rescue(&game, &mut requests, &mut news);
        frames.request_next();
    }
}
