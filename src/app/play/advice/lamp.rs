//! Whether the game can still be won, and the way back if it cannot.

use std::time::Duration;

use bevy::prelude::*;

use super::oracle::Solver;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::{Activity, CurrentGame, InitPerGame};
use crate::app::play::log::Announce;
use crate::app::play::profile::Profile;
use crate::app::play::rewind::Rewind;
use crate::app::screen::InTower;
use crate::app::shell::dialogs::stack::DialogStack;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::tower::definition::Resources;
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{Encounter, SearchKey, is_punished};
use crate::tower::solver::{Moment, Rescue, Status, Verdict, WayBack, is_open_floor};
use crate::tower::wording;
use crate::tr;

/// Most verdicts come within a frame or two. For this long the last one stays, dimmed, so that the lamp does not flicker.
const GRACE: Duration = Duration::from_millis(150);

/// Goes back to the last winnable position: at once if the way is known, and otherwise when it has been found.
#[derive(Event, Clone, Copy)]
struct AskForRescue;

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
/// that some monsters punish loot, and that events can make anything matter.
#[derive(PartialEq)]
struct Question {
    decisions: Vec<(NodeId, Encounter)>,
    punished_figures: Option<Resources>,
    with_events: Option<(SearchKey, u64)>,
    floor: u16,
    is_on_open_floor: bool,
}

impl Question {
    fn of(game: &Game) -> Self {
        let pos = game.state().pos;
        let is_on_open_floor = is_open_floor(game.tower(), game.state(), pos);
        let hero = game.state().hero;
        let monsters = game.tower().kinds().iter().filter_map(|kind| kind.thing.monster());
        let punished_figures = is_punished(&hero, monsters).then_some(hero);
        let with_events = (!game.tower().is_basic()).then(|| (game.state().search_key(), hero.hp));
        Self {
            decisions: game.tree().decisions(game.cursor()),
            punished_figures,
            with_events,
            floor: pos.floor,
            is_on_open_floor,
        }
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

    fn catch_up(&mut self, game: &Game) {
        let question = Some(Question::of(game));
        if question != self.question {
            *self = Self { fading: self.verdict.or(self.fading), question, ..default() };
        }
    }

    fn seek_way_back(&mut self, game: &Game, solver: &Solver) {
        if self.way_back.is_none() && self.rescuing.is_none() {
            let tree = game.tree().clone();
            let node = game.cursor();
            self.rescuing = Some(solver.ask(move |oracle, cancel| oracle.way_back(&tree, node, cancel)));
        }
    }

    fn deliver_rescue(&mut self, game: &Game, commands: &mut Commands) {
        // The same decisions can be reached along another line of the history.
        if self.rescue().is_some_and(|rescue| !game.tree().leads_to(rescue.node, game.cursor())) {
            self.way_back = None;
        }
        let Some(way_back) = self.way_back else { return };
        self.is_rescue_wanted = false;
        let note = match way_back {
            WayBack::NotNeeded => Note::refusal(|language| tr!(language, "nothing-to-rescue")),
            WayBack::Unknown => Note::refusal(|language| tr!(language, "lamp-no-rescue")),
            WayBack::Found(rescue) => {
                commands.trigger(Rewind::Jump(rescue.node));
                let tower = game.tower().clone();
                Note::good(move |language| tr!(language, "rescued", blame = wording::blame(language, &tower, &rescue)))
            }
        };
        commands.trigger(Announce(note));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Lamp>()
        .on_control(Control::Rescue, AskForRescue)
        .add_systems(Update, finish_rescue.run_if(in_state(InTower)).in_set(Phase::Tick))
        .add_systems(Update, follow_game.run_if(in_state(InTower)).in_set(Phase::Present))
        .add_observer(ask_for_rescue);
}

fn ask_for_rescue(
    _: On<AskForRescue>,
    mut commands: Commands,
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    solver: Solver,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims(&game));
        return;
    }
    // Several inputs can come in one frame, and the lamp catches up only at its end.
    lamp.catch_up(&game);
    if lamp.verdict == Some(Verdict::Winnable) {
        lamp.way_back = Some(WayBack::NotNeeded);
    }
    lamp.is_rescue_wanted = true;
    lamp.deliver_rescue(&game, &mut commands);
    if lamp.is_rescue_wanted {
        lamp.seek_way_back(&game, &solver);
        commands.trigger(Announce(Note::new(Tone::Aside, |language| tr!(language, "seeking-rescue"))));
    }
}

/// Says why the solver gives no advice in a tower.
pub(super) fn no_claims(game: &Game) -> Announce {
    let tower = game.tower().clone();
    Announce(Note::refusal(move |language| wording::no_hint(language, &tower, Status::Unknown)))
}

fn follow_game(
    mut lamp: ResMut<Lamp>,
    mut frames: ResMut<Frames>,
    game: Res<CurrentGame>,
    profile: Res<Persisted<Profile>>,
    time: Res<Time<Real>>,
    solver: Solver,
) {
    if !profile.show_lamp && !lamp.is_rescue_wanted {
        *lamp = Lamp::default();
        return;
    }
    if game.is_changed() || lamp.question.is_none() {
        lamp.catch_up(&game);
    }
    if profile.show_lamp && lamp.verdict.is_none() && lamp.judging.is_none() {
        let tower = game.tower().clone();
        let moment = Moment::of(game.tree(), game.cursor());
        lamp.judging = Some(solver.ask(move |oracle, cancel| oracle.verdict(&tower, &moment, cancel)));
        lamp.asked_at = time.elapsed();
    } else if let Some(verdict) = Task::finish(&mut lamp.judging) {
        lamp.verdict = Some(verdict);
        lamp.fading = None;
        if matches!(verdict, Verdict::Lost | Verdict::Unsure) {
            lamp.seek_way_back(&game, &solver);
        }
    }
    if let Some(way_back) = Task::finish(&mut lamp.rescuing) {
        lamp.way_back = Some(way_back);
        frames.request_next();
    }
    if lamp.fading.is_some() {
        if time.elapsed() >= lamp.asked_at + GRACE {
            lamp.fading = None;
        }
        frames.request_next();
    }
}

/// A rescue that took a while must not pull the player out of what he has turned to since.
fn finish_rescue(
    mut commands: Commands,
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    dialogs: Res<DialogStack>,
) {
    if *activity.get() == Activity::Replay || !dialogs.is_empty() {
        lamp.is_rescue_wanted = false;
    }
    if lamp.is_rescue_wanted {
        lamp.deliver_rescue(&game, &mut commands);
    }
}
