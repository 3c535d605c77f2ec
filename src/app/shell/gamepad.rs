//! Gamepads. A thread waits for them and wakes the window, which would otherwise have to poll and never rest.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::{App, Res, Resource, Startup, Vec2};
use gilrs::{Axis, Button, EventType, Gilrs};

use super::frames::Waker;
use crate::platform::threads;

/// A stick engages further out than it lets go, so that it does not chatter at the edge.
const ENGAGE: f32 = 0.6;
const RELEASE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Pressed(Button),
    Released(Button),
    Stick(Axis, f32),
    Unplugged,
}

#[derive(Resource)]
pub struct Gamepads {
    pub sender: Sender<PadEvent>,
    receiver: Mutex<Receiver<PadEvent>>,
}

impl Default for Gamepads {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver: Mutex::new(receiver) }
    }
}

impl Gamepads {
    pub(super) fn take_events(&self) -> Vec<PadEvent> {
        self.receiver.lock().expect("never poisoned").try_iter().collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening);
}

fn start_listening(pads: Res<Gamepads>, waker: Res<Waker>) {
    let sender = pads.sender.clone();
    let waker = waker.clone();
    threads::spawn(move || listen(&sender, &waker));
}

fn listen(sender: &Sender<PadEvent>, waker: &Waker) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    loop {
        let event = match gilrs.next_event_blocking(None).map(|event| event.event) {
            Some(EventType::ButtonPressed(button, _)) => PadEvent::Pressed(button),
            Some(EventType::ButtonReleased(button, _)) => PadEvent::Released(button),
            Some(EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _)) => {
                PadEvent::Stick(axis, value)
            }
            Some(EventType::Disconnected) => PadEvent::Unplugged,
            _ => continue,
        };
        if sender.send(event).is_err() {
            return;
        }
        waker.wake();
    }
}

/// The left stick, read as the pad.
#[derive(Default)]
pub(super) struct Stick {
    position: Vec2,
    held: Option<Button>,
}

impl Stick {
    /// Gives each button that this lets go or presses, with whether it is now down.
    pub fn lean(&mut self, axis: Axis, lean: f32) -> Vec<(Button, bool)> {
        if axis == Axis::LeftStickX {
            self.position.x = lean;
        } else {
            self.position.y = lean;
        }
        let before = self.held;
        self.held = direction(self.position, before);
        let mut changes = Vec::new();
        if before == self.held {
            return changes;
        }
        if let Some(released) = before {
            changes.push((released, false));
        }
        if let Some(pressed) = self.held {
            changes.push((pressed, true));
        }
        changes
    }
}

/// One direction at a time: the one held stays until the stick comes back from it.
fn direction(stick: Vec2, held: Option<Button>) -> Option<Button> {
    let leans = [
        (Button::DPadUp, stick.y),
        (Button::DPadDown, -stick.y),
        (Button::DPadRight, stick.x),
        (Button::DPadLeft, -stick.x),
    ];
    let is_still_held = leans.iter().any(|&(button, lean)| held == Some(button) && lean > RELEASE);
    if is_still_held {
        return held;
    }
    leans.into_iter().find(|&(_, lean)| lean > ENGAGE).map(|(button, _)| button)
}
