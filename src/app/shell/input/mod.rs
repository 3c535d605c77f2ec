//! Keys, clicks, typing, gamepad buttons and dropped files, in the order in which they came.
//!
//! What an event means depends on what the one before it did: a click may open a dialog, and Tab moves the typing to
//! another field. So events wait here, and each gets its meaning only when its turn comes. egui has no other source.

mod keyboard;
mod layout;
mod meaning;
mod pad;
mod pointer;
mod repeat;
mod source;
mod typing;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui;
use keyboard::Modifiers;
pub use meaning::{DialogInput, Input, MenuAction, Mode, Press, ScreenInput, ScreenMode};
use pointer::Pointer;
use repeat::Repeat;
pub(super) use source::{plugin, take_over_from_egui};

use super::bindings::{Binding, Bindings, Key, Scheme, Switch};
use super::focus::Focus;
use super::frames::Frames;

/// The interface takes one frame to act on an input, and another to show the result.
const FRAMES_TO_SETTLE: u8 = 2;
/// An interface that keeps changing must not hold input back for ever.
const MOST_FRAMES_TO_SETTLE: u8 = 6;

/// Something that the player did, before it has a meaning.
enum Event {
    Key(KeyboardInput),
    Ime(egui::ImeEvent),
    PointerMoved(Vec2),
    PointerLeft,
    Mouse { button: MouseButton, is_down: bool },
    Pad { button: gilrs::Button, is_down: bool },
    PadUnplugged,
    Drop(PathBuf),
    Focused(bool),
}

impl Event {
    /// A release does not, nor a repeat outside a text field.
    fn depends_on_screen(&self, is_typing: bool) -> bool {
        match self {
            Self::Key(key) => key.state.is_pressed() && (is_typing || !key.repeat),
            Self::Mouse { is_down, .. } | Self::Pad { is_down, .. } => *is_down,
            Self::PadUnplugged | Self::Focused(_) => false,
            Self::Ime(_) | Self::PointerMoved(_) | Self::PointerLeft | Self::Drop(_) => true,
        }
    }
}

/// Events that egui is to see in this frame.
#[derive(Default)]
struct ForEgui {
    events: Vec<egui::Event>,
    has_click: bool,
    has_typing: bool,
}

#[derive(Resource, Default)]
pub struct Inputs {
    /// Inputs that have their meaning.
    pub queue: VecDeque<Input>,
    /// The binding that the next key press will set.
    pub rebinding: Option<Binding>,
    /// The keys that the player has chosen for menus. The arrows steer them too.
    pub menu_keys: Vec<(Key, MenuAction)>,
    /// Where the pointer is, in logical pixels; `None` once the keyboard or gamepad has been used since it moved.
    pub hover: Option<Vec2>,
    /// Each with the time of the frame that it came in.
    pending: VecDeque<(Event, Duration)>,
    for_egui: ForEgui,
    mode: Mode,
    frames_since_input: u8,
    has_window_focus: bool,
    down: Vec<Switch>,
    modifiers: Modifiers,
    pointer: Pointer,
    repeat: Repeat,
}

impl Inputs {
    /// The next input whose turn has come.
    pub(super) fn next(&mut self, mode: Mode, focus: &mut Focus, frames: &mut Frames) -> Option<Input> {
        // A key that is still held from walking must not steer a dialog, nor the reverse.
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.repeat.stop_all();
        }
        while focus.step.is_none() {
            if let Some(input) = self.queue.pop_front() {
                if !matches!(input, Input::Point(_)) {
                    self.frames_since_input = 0;
                }
                return Some(input);
            }
            if self.must_wait(&self.pending.front()?.0, focus) {
                break;
            }
            let (event, time) = self.pending.pop_front()?;
            self.interpret(event, time, focus);
        }
        // A step can wait for a focus, and what it does shows only after it has been taken.
        if focus.step.is_some() {
            self.frames_since_input = 0;
        }
        frames.request_next();
        None
    }

    /// Has a press that was just delivered come again and again, for as long as its key is held.
    pub fn repeat_while_held(&mut self, press: Press) {
        if self.down.contains(&press.switch()) {
            self.repeat.start(press.switch(), Input::Press(press));
        }
    }

    /// Whatever is held must be pressed again.
    pub fn stop_repeating(&mut self) {
        self.repeat.stop_all();
    }

    pub fn down(&self) -> &[Switch] {
        &self.down
    }

    /// Whether the last click was the second of a double click.
    pub fn is_second_click(&self) -> bool {
        self.pointer.is_second_click
    }

    /// Whether Ctrl, Alt or Cmd is held and is not one of a game's own keys, so that a press is meant for the system.
    pub fn is_chord<C: Scheme>(&self, bindings: &Bindings<C>) -> bool {
        self.modifiers.chord_keys().any(|code| bindings.meaning(Switch::Key(code)).is_none())
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.pending.is_empty()
    }

    fn must_wait(&self, event: &Event, focus: &Focus) -> bool {
        let is_settled = self.frames_since_input >= FRAMES_TO_SETTLE
            && (focus.is_steady() || self.frames_since_input >= MOST_FRAMES_TO_SETTLE);
        let is_shown = is_settled && !self.for_egui.has_typing;
        if !event.depends_on_screen(focus.typing) {
            return false;
        }
        // egui takes one click a frame, and puts it where the pointer is last.
        if self.for_egui.has_click {
            return true;
        }
        let in_menu = self.mode == Mode::Menu;
        match event {
            Event::PointerMoved(_) | Event::PointerLeft | Event::PadUnplugged | Event::Focused(_) => false,
            Event::Mouse { .. } => self.mode != Mode::Direct && !is_shown,
            Event::Key(key) if focus.typing && typing::stays_in_field(key) => in_menu && !is_settled,
            Event::Ime(_) => in_menu && !is_settled,
            Event::Key(_) | Event::Pad { .. } | Event::Drop(_) => in_menu && !is_shown,
        }
    }

    fn interpret(&mut self, event: Event, time: Duration, focus: &mut Focus) {
        match event {
            Event::Key(key) if key.state.is_pressed() => self.key_down(&key, focus),
            Event::Key(key) => self.key_up(&key),
            Event::Ime(event) => self.type_event(egui::Event::Ime(event)),
            Event::PointerMoved(position) => self.move_pointer(position),
            Event::PointerLeft => {
                self.hover = None;
                self.for_egui.events.push(egui::Event::PointerGone);
            }
            Event::Mouse { button, is_down: true } => self.mouse_down(button, time, focus),
            Event::Mouse { button, is_down: false } => self.mouse_up(button),
            Event::Pad { button, is_down: true } => self.pad_down(button),
            Event::Pad { button, is_down: false } => self.release(Switch::Pad(button)),
            Event::PadUnplugged => self.release_all(|switch| matches!(switch, Switch::Pad(_))),
            Event::Drop(path) => self.queue.push_back(Input::Drop(path)),
            Event::Focused(true) => {
                self.has_window_focus = true;
                self.pointer.note_focus(time);
            }
            Event::Focused(false) => {
                self.has_window_focus = false;
                self.pointer.note_blur();
                self.modifiers = Modifiers::default();
                self.release_all(|_| true);
                self.queue.push_back(Input::Blur);
            }
        }
    }

    /// Notes that a key or a button has gone down.
    fn hold(&mut self, switch: Switch) {
        if !self.down.contains(&switch) {
            self.down.push(switch);
        }
        if self.mode == Mode::Direct {
            self.queue.push_back(Input::Down(switch));
        }
    }

    fn press(&mut self, press: Press) {
        self.queue.push_back(Input::Press(press));
        self.repeat.restart_delay();
        self.hover = None;
    }

    fn steer(&mut self, switch: Switch, direction: egui::Vec2) {
        self.queue.push_back(Input::Steer(direction));
        self.repeat.start(switch, Input::Steer(direction));
        self.hover = None;
    }

    fn release(&mut self, switch: Switch) {
        self.down.retain(|&held| held != switch);
        self.repeat.stop(switch);
        if self.mode == Mode::Direct {
            self.queue.push_back(Input::Up(switch));
        }
    }

    fn release_all(&mut self, is_released: impl Fn(Switch) -> bool) {
        for switch in self.down.clone() {
            if is_released(switch) {
                self.release(switch);
            }
        }
    }
}
