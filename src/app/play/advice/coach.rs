//! The open tower's coach, and the questions that are put to it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::play::game::InitPerGame;
use crate::app::play::log::Announce;
use crate::app::shell::frames::Waker;
use crate::app::shell::notes::Note;
use crate::app::shell::task::Task;
use crate::tower::coach::{Brief, Coach, Outlook, Trail};
use crate::tr;

#[derive(Resource, Default)]
struct SharedCoach {
    coach: Arc<Coach>,
    /// Each inquiry that the player is waiting for holds a copy.
    waiting: Arc<()>,
}

#[derive(SystemParam)]
pub struct ReadAdviser<'w> {
    shared: Res<'w, SharedCoach>,
    waker: Res<'w, Waker>,
}

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    shared: &'a SharedCoach,
    waker: &'a Waker,
}

/// A question that the coach answers better and better, until it has nothing to add. Dropping it ends the work.
pub struct Inquiry {
    pub outlook: Outlook,
    question: Arc<(Trail, Brief)>,
    thinking: Option<Task<Outlook>>,
    /// The lamp's own inquiry has none, and gives way to those that have.
    precedence: Option<Arc<()>>,
}

impl ReadAdviser<'_> {
    pub fn get(&self) -> Adviser<'_> {
        Adviser { shared: &self.shared, waker: &self.waker }
    }
}

impl<'a> Adviser<'a> {
    pub fn coach(self) -> &'a Coach {
        &self.shared.coach
    }

    /// The flag is set once the answer is no longer wanted.
    pub fn ask<T: Send + 'static>(self, question: impl FnOnce(&Coach, &AtomicBool) -> T + Send + 'static) -> Task<T> {
        let coach = self.shared.coach.clone();
        Task::spawn(self.waker, move |cancel| question(&coach, cancel))
    }

    /// For an answer that the player waits for.
    pub fn inquire(self, trail: Trail, brief: Brief) -> Inquiry {
        Inquiry { precedence: Some(self.shared.waiting.clone()), ..self.inquire_in_background(trail, brief) }
    }

    pub(super) fn inquire_in_background(self, trail: Trail, brief: Brief) -> Inquiry {
        let question = Arc::new((trail, brief));
        let asked = question.clone();
        // What is known already must not wait for a search that is under way.
        let thinking = Some(self.ask(move |coach, _| coach.outlook(&asked.0, asked.1)));
        Inquiry { outlook: Outlook::default(), question, thinking, precedence: None }
    }
}

impl Inquiry {
    /// Takes in what the coach has found, and sets it its next job. Gives whether there was anything.
    pub fn pursue(&mut self, adviser: Adviser) -> bool {
        let found = Task::finish(&mut self.thinking);
        let has_news = found.is_some();
        if let Some(outlook) = found {
            self.outlook = outlook;
        }
        let gives_way = self.precedence.is_none() && Arc::strong_count(&adviser.shared.waiting) > 1;
        if self.outlook.is_final {
            // The lamp must have a frame in which to go on.
            if self.precedence.take().is_some() {
                adviser.waker.wake();
            }
        } else if gives_way {
            self.thinking = None;
        } else if self.thinking.is_none() {
            let asked = self.question.clone();
            self.thinking = Some(adviser.ask(move |coach, cancel| coach.think(&asked.0, asked.1, cancel)));
        }
        has_news
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<SharedCoach>();
}

/// Says why there is no advice under chance.
pub fn no_claims() -> Announce {
    Announce(Note::refusal(|language| tr!(language, "no-claims")))
}
