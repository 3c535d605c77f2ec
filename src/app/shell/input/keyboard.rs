//! What a key means. A plain key goes by its place on the keyboard, and a shortcut by its letter.

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui;

use super::layout::{code_of, name_of};
use super::{Input, Inputs, MenuAction, Mode, Press, typing};
use crate::app::shell::bindings::{Key, Switch};
use crate::app::shell::focus::Focus;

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

impl Inputs {
    pub(super) fn key_up(&mut self, event: &KeyboardInput) {
        let code = code_of(event);
        if self.modifiers.chord_keys().any(|held| held == code) {
            self.repeat.stop_all();
        }
        self.modifiers.0.retain(|&(held, _)| held != code);
        self.release(Switch::Key(code));
    }

    pub(super) fn key_down(&mut self, event: &KeyboardInput, focus: &Focus) {
        self.has_window_focus = true;
        let is_typing = self.mode == Mode::Menu && focus.typing;
        let modifier = Modifier::of(event);
        if is_typing && modifier.is_none() && typing::goes_to_field(event) {
            self.type_key(event);
            return;
        }
        if event.repeat {
            return;
        }
        let code = code_of(event);
        if let Some(binding) = self.rebinding.take_if(|binding| binding.takes_any_key && code != KeyCode::F11) {
            self.queue.push_back(Input::Rebound(binding, Key { code, shift: false }));
            return;
        }
        if let Some(modifier) = modifier {
            self.modifiers.0.push((code, modifier));
            self.hold(Switch::Key(code));
            return;
        }

        let key = Key { code, shift: self.modifiers.has(Modifier::Shift) };
        let is_chord = self.modifiers.chord_keys().next().is_some();
        if self.is_for_full_screen(key) && !is_chord && self.rebinding.is_none() {
            self.queue.push_back(Input::FullScreen);
            return;
        }
        self.hold(Switch::Key(code));
        if self.mode == Mode::Direct {
            if let LogicalKey::Character(text) = &event.logical_key {
                self.queue.extend(text.chars().map(Input::Typed));
            }
        } else if is_chord {
            // Any other chord is the system's, and does nothing here.
            if let Some(name) = name_of(event).filter(|_| self.modifiers.is_command()) {
                self.press(Press::Shortcut(key, name));
            }
        } else if let Some(binding) = self.rebinding.take() {
            if !key.is_reserved() && !binding.takes_any_key {
                self.queue.push_back(Input::Rebound(binding, key));
            }
        } else {
            self.plain_key(key);
        }
    }

    fn plain_key(&mut self, key: Key) {
        match key.code {
            KeyCode::Escape => self.queue.push_back(Input::Back),
            KeyCode::Tab => self.queue.push_back(Input::Cycle(if key.shift { -1 } else { 1 })),
            KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => self.queue.push_back(Input::Confirm),
            _ => {
                // A game may have a use of its own, in its menus, for a key that steers them.
                self.press(Press::Key(key));
                if self.mode == Mode::Menu
                    && let Some(MenuAction::Steer(direction)) = self.menu_action(key)
                {
                    self.steer(Switch::Key(key.code), direction);
                }
            }
        }
    }

    /// A game that reads keys directly has its own uses for whatever other key the player has chosen.
    fn is_for_full_screen(&self, key: Key) -> bool {
        if self.mode == Mode::Direct {
            return key.code == KeyCode::F11;
        }
        self.menu_action(key) == Some(MenuAction::FullScreen)
    }

    fn menu_action(&self, key: Key) -> Option<MenuAction> {
        if let Some(&(_, action)) = self.menu_keys.iter().find(|&&(chosen, _)| chosen == key) {
            return Some(action);
        }
        let direction = match key.code {
            KeyCode::ArrowUp => egui::Vec2::UP,
            KeyCode::ArrowLeft => egui::Vec2::LEFT,
            KeyCode::ArrowDown => egui::Vec2::DOWN,
            KeyCode::ArrowRight => egui::Vec2::RIGHT,
            _ => return None,
        };
        Some(MenuAction::Steer(direction))
    }
}
