//! What a button asks for. Most requests trigger an event, which whoever cares about it observes.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::frames::Frames;
use super::schedule::Draw;

#[derive(Clone)]
pub struct Request(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Request {
    pub fn new(work: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(work))
    }

    pub fn set_state<S: bevy::state::state::FreelyMutableState>(state: S) -> Self {
        Self::new(move |world| world.resource_mut::<NextState<S>>().set(state.clone()))
    }

    /// This request, and straight after it another.
    #[must_use]
    pub fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self::new(move |world| {
            self.run(world);
            next.run(world);
        })
    }

    pub fn run(&self, world: &mut World) {
        (self.0)(world);
        world.flush();
    }
}

impl<E: Clone + for<'a> Event<Trigger<'a>: Default>> From<E> for Request {
    fn from(event: E) -> Self {
        Self::new(move |world| world.trigger(event.clone()))
    }
}

impl Command for Request {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.run(world);
    }
}

/// Requests from outside `Phase::Act`. They wait for it, and come before any newer input.
#[derive(Resource, Default)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push_back(request.into());
    }

    pub(super) fn pop(&mut self) -> Option<Request> {
        self.0.pop_front()
    }
}

pub trait AddPanel {
    /// Adds a system that draws a part of the interface, and gives what the player asked of it.
    fn add_panel<M>(&mut self, set: impl SystemSet, show: impl IntoSystem<(), Option<Request>, M>) -> &mut Self;
}

impl AddPanel for App {
    fn add_panel<M>(&mut self, set: impl SystemSet, show: impl IntoSystem<(), Option<Request>, M>) -> &mut Self {
        self.add_systems(Draw, show.pipe(enqueue).in_set(set))
    }
}

fn enqueue(In(request): In<Option<Request>>, mut requests: ResMut<Requests>, mut frames: ResMut<Frames>) {
    if let Some(request) = request {
        requests.push(request);
        frames.request_next();
    }
}
