//! What a key means. A plain key goes by its place on the keyboard, and a shortcut by its letter.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{egui, helpers};

use super::{Input, Inputs, Mode, typing};
use crate::app::shell::bindings::{Key, Switch};
use crate::app::shell::controls::Control;
use crate::app::shell::focus::Focus;
use crate::app::shell::settings::Preferences;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Shift,
    Control,
    Alt,
    /// Cmd, or the Windows key.
    Super,
}

impl Modifier {
    /// By what the layout makes of the key, since many people have Ctrl on Caps Lock.
    fn of(event: &KeyboardInput) -> Option<Self> {
        match event.logical_key {
            LogicalKey::Shift => Some(Self::Shift),
            LogicalKey::Control => Some(Self::Control),
            LogicalKey::Alt | LogicalKey::AltGraph => Some(Self::Alt),
            LogicalKey::Super | LogicalKey::Meta => Some(Self::Super),
            _ => None,
        }
    }
}

/// The modifiers that are held, each with its key.
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Modifier)>);

impl Modifiers {
    fn has(&self, wanted: Modifier) -> bool {
        self.0.iter().any(|&(_, held)| held == wanted)
    }

    /// The keys that make a chord of any other.
    pub fn chord_keys(&self) -> impl Iterator<Item = KeyCode> {
        self.0.iter().filter(|&&(_, held)| held != Modifier::Shift).map(|&(code, _)| code)
    }

    /// Ctrl with Alt is how some keyboards type their third signs.
    pub fn is_command(&self) -> bool {
        (self.has(Modifier::Control) || self.has(Modifier::Super)) && !self.has(Modifier::Alt)
    }

    pub fn for_egui(&self) -> egui::Modifiers {
        let ctrl = self.has(Modifier::Control);
        let mac_cmd = cfg!(target_os = "macos") && self.has(Modifier::Super);
        let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
        egui::Modifiers { alt: self.has(Modifier::Alt), ctrl, shift: self.has(Modifier::Shift), mac_cmd, command }
    }
}

/// The key's place, unless the layout has moved one of the keys that menus need.
pub(super) fn code_of(event: &KeyboardInput) -> KeyCode {
    match event.logical_key {
        LogicalKey::Escape => KeyCode::Escape,
        LogicalKey::Tab => KeyCode::Tab,
        LogicalKey::Enter if event.key_code != KeyCode::NumpadEnter => KeyCode::Enter,
        _ => event.key_code,
    }
}

/// What is printed on the key. A layout with no Latin letters has its shortcuts where a US keyboard does.
pub(super) fn name_of(event: &KeyboardInput) -> Option<egui::Key> {
    match &event.logical_key {
        LogicalKey::Character(text) if !text.is_ascii() => helpers::bevy_to_egui_physical_key(&event.key_code),
        other => helpers::bevy_to_egui_key(other),
    }
}

impl Inputs {
    pub(super) fn key_up(&mut self, event: &KeyboardInput) {
        let code = code_of(event);
        if self.modifiers.chord_keys().any(|held| held == code) {
            self.repeat.stop_all();
        }
        self.modifiers.0.retain(|&(held, _)| held != code);
        self.release(Switch::Key(code));
    }

    pub(super) fn key_down(&mut self, event: &KeyboardInput, focus: &Focus, preferences: &mut ResMut<Preferences>) {
        self.has_window_focus = true;
        let is_typing = self.mode == Mode::Menu && focus.typing;
        let modifier = Modifier::of(event);
        if is_typing && modifier.is_none() && typing::goes_to_field(event) {
            return self.type_key(event);
        }
        if event.repeat {
            return;
        }
        let code = code_of(event);
        if let Some(binding) = self.rebinding.take_if(|binding| binding.takes_any_key && code != KeyCode::F11) {
            return self.queue.push_back(Input::Rebound(binding, Key { code, shift: false }));
        }
        if let Some(modifier) = modifier {
            self.modifiers.0.push((code, modifier));
            return self.hold(Switch::Key(code));
        }

        let key = Key { code, shift: self.modifiers.has(Modifier::Shift) };
        let is_chord = self.modifiers.chord_keys().next().is_some();
        let control = preferences.settings.bindings.control(key);
        // A side game has its own uses for whatever other key the player has chosen.
        let is_for_full_screen =
            if self.mode == Mode::Direct { code == KeyCode::F11 } else { control == Some(Control::FullScreen) };
        if is_for_full_screen && !is_chord && self.rebinding.is_none() {
            preferences.settings.full_screen ^= true;
            return;
        }
        self.hold(Switch::Key(code));
        if self.mode == Mode::Direct {
            if let LogicalKey::Character(text) = &event.logical_key {
                self.queue.extend(text.chars().map(Input::Typed));
            }
        } else if is_chord {
            self.chord(event, key);
        } else if let Some(binding) = self.rebinding.take() {
            if !key.is_reserved() && !binding.takes_any_key {
                self.queue.push_back(Input::Rebound(binding, key));
            }
        } else {
            self.plain_key(key, control, is_typing);
        }
    }

    fn plain_key(&mut self, Key { code, shift }: Key, control: Option<Control>, is_typing: bool) {
        match code {
            KeyCode::Escape => self.queue.push_back(Input::Back),
            KeyCode::Tab => self.queue.push_back(Input::Cycle(if shift { -1 } else { 1 })),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => self.queue.push_back(Input::Confirm),
            KeyCode::ArrowUp if is_typing => self.queue.push_back(Input::Press(Control::Up)),
            KeyCode::ArrowDown if is_typing => self.queue.push_back(Input::Press(Control::Down)),
            _ => {
                self.queue.push_back(Input::PlainKey(code));
                if let Some(control) = control {
                    self.press(Switch::Key(code), control);
                }
            }
        }
    }

    /// Any chord that is not one of ours is the system's, and does nothing here.
    fn chord(&mut self, event: &KeyboardInput, key: Key) {
        let Some(name) = name_of(event).filter(|_| self.modifiers.is_command()) else { return };
        match (name, key.shift) {
            (egui::Key::Z, false) => self.press(Switch::Key(key.code), Control::Undo),
            (egui::Key::Z, true) | (egui::Key::Y, false) => self.press(Switch::Key(key.code), Control::Redo),
            (name, false) => self.queue.push_back(Input::Shortcut(name)),
            (_, true) => {}
        }
    }
}
