//! Gamepads. A thread waits for them and wakes the window, which would otherwise have to poll and never rest.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::{App, Local, Res, ResMut, Resource, Startup};
use gilrs::{Axis, Button, EventType, Gilrs};

use super::controls::Control;
use super::input::{Input, Inputs, Source};
use super::pace::{Pace, Waker};

/// A stick engages further out than it lets go, so that it does not chatter at the edge.
const ENGAGE: f32 = 0.6;
const LET_GO: f32 = 0.4;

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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |pads: Res<Gamepads>, waker: Res<Waker>| {
        let (sender, waker) = (pads.sender.clone(), waker.clone());
        std::thread::spawn(move || listen(&sender, &waker));
    });
}

fn listen(sender: &Sender<PadEvent>, waker: &Waker) -> Option<()> {
    let mut gilrs = Gilrs::new().ok()?;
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
        sender.send(event).ok()?;
        waker.wake();
    }
}

fn meaning(button: Button) -> Option<Input> {
    Some(Input::Press(match button {
        Button::South => return Some(Input::Confirm),
        Button::East | Button::Start => return Some(Input::Back),
        Button::DPadUp => Control::Up,
        Button::DPadLeft => Control::Left,
        Button::DPadDown => Control::Down,
        Button::DPadRight => Control::Right,
        Button::West => Control::Details,
        Button::North => Control::Hint,
        Button::LeftTrigger => Control::Undo,
        Button::RightTrigger => Control::Redo,
        Button::LeftTrigger2 => Control::FloorBelow,
        Button::RightTrigger2 => Control::FloorAbove,
        Button::Select => Control::History,
        Button::LeftThumb => Control::Manual,
        Button::RightThumb => Control::Floors,
        _ => return None,
    }))
}

#[derive(Default)]
pub(super) struct Stick {
    x: f32,
    y: f32,
    held: Option<Control>,
}

impl Stick {
    /// One direction at a time: the one held stays until the stick comes back from it.
    fn direction(&self) -> Option<Control> {
        let leans =
            [(Control::Up, self.y), (Control::Down, -self.y), (Control::Right, self.x), (Control::Left, -self.x)];
        let stays = leans.iter().find(|(control, lean)| self.held == Some(*control) && *lean > LET_GO);
        stays.or(leans.iter().find(|(_, lean)| *lean > ENGAGE)).map(|(control, _)| *control)
    }
}

pub(super) fn read(pads: Res<Gamepads>, mut inputs: ResMut<Inputs>, mut stick: Local<Stick>, mut pace: ResMut<Pace>) {
    for event in pads.receiver.lock().expect("only this system reads it").try_iter() {
        pace.stir();
        match event {
            PadEvent::Pressed(_) if inputs.rebinding.take().is_some() => {}
            PadEvent::Pressed(button) => match meaning(button) {
                Some(Input::Press(control)) => inputs.press(Source::Gamepad, control),
                other => inputs.queue.extend(other),
            },
            PadEvent::Released(button) => {
                if let Some(Input::Press(control)) = meaning(button) {
                    inputs.release(Source::Gamepad, control);
                }
            }
            PadEvent::Stick(axis, lean) => {
                *(if axis == Axis::LeftStickX { &mut stick.x } else { &mut stick.y }) = lean;
                let now = stick.direction();
                let before = std::mem::replace(&mut stick.held, now);
                if before != now {
                    before.inspect(|&control| inputs.release(Source::Gamepad, control));
                    now.inspect(|&control| inputs.press(Source::Gamepad, control));
                }
            }
            PadEvent::Unplugged => {
                *stick = Stick::default();
                inputs.let_go(|(source, _)| source == Source::Gamepad);
            }
        }
    }
}
