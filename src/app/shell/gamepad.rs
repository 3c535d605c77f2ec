//! Gamepads. A thread waits for them and wakes the window, which would otherwise have to poll and never rest.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};

use bevy::prelude::{App, Local, Res, ResMut, Resource, Startup, Vec2};
use gilrs::{Axis, Button, EventType, Gilrs};

use super::bindings::Switch;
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

/// The stick is read as the pad, one direction at a time: the one held stays until the stick comes back from it.
fn direction(stick: Vec2, held: Option<Button>) -> Option<Button> {
    let leans = [
        (Button::DPadUp, stick.y),
        (Button::DPadDown, -stick.y),
        (Button::DPadRight, stick.x),
        (Button::DPadLeft, -stick.x),
    ];
    let stays = leans.iter().find(|(button, lean)| held == Some(*button) && *lean > LET_GO);
    stays.or(leans.iter().find(|(_, lean)| *lean > ENGAGE)).map(|(button, _)| *button)
}

fn press(inputs: &mut Inputs, button: Button) {
    if inputs.rebinding.take().is_none() && !inputs.switch(Switch::Pad(button), true) {
        match meaning(button) {
            Some(Input::Press(control)) => inputs.press(Source::Gamepad, control),
            other => inputs.queue.extend(other),
        }
    }
}

fn release(inputs: &mut Inputs, button: Button) {
    inputs.switch(Switch::Pad(button), false);
    if let Some(Input::Press(control)) = meaning(button) {
        inputs.release(Source::Gamepad, control);
    }
}

pub(super) fn read(
    pads: Res<Gamepads>,
    mut inputs: ResMut<Inputs>,
    mut stick: Local<Vec2>,
    mut leaning: Local<Option<Button>>,
    mut pace: ResMut<Pace>,
) {
    for event in pads.receiver.lock().expect("only this system reads it").try_iter() {
        pace.stir();
        match event {
            PadEvent::Pressed(button) => press(&mut inputs, button),
            PadEvent::Released(button) => release(&mut inputs, button),
            PadEvent::Stick(axis, lean) => {
                stick[usize::from(axis != Axis::LeftStickX)] = lean;
                let now = direction(*stick, *leaning);
                let before = std::mem::replace(&mut *leaning, now);
                if before != now {
                    before.inspect(|&button| release(&mut inputs, button));
                    now.inspect(|&button| press(&mut inputs, button));
                }
            }
            PadEvent::Unplugged => {
                (*stick, *leaning) = (Vec2::ZERO, None);
                inputs.let_go_of(|switch| matches!(switch, Switch::Pad(_)));
                inputs.let_go(|(source, _)| source == Source::Gamepad);
            }
        }
    }
}
