//! Whether the game can still be won, and the way back if it cannot.

use std::time::Duration;

use bevy::prelude::*;

use super::Consult;
use crate::app::shell::pace::Pace;
use crate::app::shell::settings::Preferences;
use crate::app::shell::task::Task;
use crate::app::tower::CurrentGame;
use crate::tower::definition::{Hero, Thing};
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{Encounter, is_punished};
use crate::tower::solver::{Moment, Rescue, Verdict};

/// Most verdicts come within a frame or two. For this long the last one stays, dimmed, so that the lamp does not flicker.
const GRACE: Duration = Duration::from_millis(150);

#[derive(Resource, Default)]
pub struct Lamp {
    /// `None` while the solver thinks.
    pub verdict: Option<Verdict>,
    pub fading: Option<Verdict>,
    pub rescue: Option<Rescue>,
    question: Option<Question>,
    asked_at: Duration,
    judging: Option<Task<Verdict>>,
    rescuing: Option<Task<Option<Rescue>>>,
}

/// Walking and picking things up cannot change the verdict, except that stairs can strand the hero,
/// and that some monsters punish loot.
#[derive(PartialEq)]
struct Question {
    decisions: Vec<(NodeId, Encounter)>,
    punished_figures: Option<Hero>,
    floor: u8,
    is_on_bare_floor: bool,
}

impl Question {
    fn of(game: &Game) -> Self {
        let pos = game.state().pos;
        let is_on_bare_floor = *game.state().thing_at(game.tower(), pos) == Thing::Floor;
        let (hero, monsters) = (game.state().hero, game.tower().kinds().iter().filter_map(|kind| kind.thing.monster()));
        let punished_figures = is_punished(&hero, monsters).then_some(hero);
        Self { decisions: game.tree().decisions(game.cursor()), punished_figures, floor: pos.floor, is_on_bare_floor }
    }
}

impl Lamp {
    /// The lamp catches up with the game only at the end of a frame, and its rescue is for the game that it last saw.
    pub fn rescue_for(&self, game: &Game) -> Option<Rescue> {
        self.rescue.filter(|rescue| {
            self.question == Some(Question::of(game)) && game.tree().leads_to(rescue.node, game.cursor())
        })
    }

    pub fn is_rescuing(&self) -> bool {
        self.rescuing.is_some()
    }
}

pub(super) fn follow_game(
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    preferences: Res<Preferences>,
    consult: Consult,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    if !preferences.settings.show_lamp {
        return *lamp = Lamp::default();
    }
    let question = (game.is_changed() || lamp.question.is_none()).then(|| Question::of(&game));
    if question.is_some() && question != lamp.question {
        let (tower, moment) = (game.tower().clone(), Moment::of(game.tree(), game.cursor()));
        let judging = consult.ask(move |oracle, cancel| oracle.verdict(&tower, &moment, cancel));
        *lamp = Lamp { fading: lamp.verdict.or(lamp.fading), question, asked_at: time.elapsed(), judging, ..default() };
    } else if let Some(verdict) = Task::finish(&mut lamp.judging) {
        (lamp.verdict, lamp.fading) = (Some(verdict), None);
        if verdict == Verdict::Lost {
            let (tree, node) = (game.tree().clone(), game.cursor());
            lamp.rescuing = consult.ask(move |oracle, cancel| oracle.rescue(&tree, node, cancel));
        }
    } else if let Some(rescue) = Task::finish(&mut lamp.rescuing) {
        lamp.rescue = rescue;
    }
    if lamp.fading.is_some() {
        lamp.fading = lamp.fading.filter(|_| time.elapsed() < lamp.asked_at + GRACE);
        pace.keep_moving();
    }
}
