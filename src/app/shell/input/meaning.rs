//! What an event can mean.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::app::shell::bindings::{Binding, Key, Switch};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// For the game on the screen to look up in its own bindings.
    Press(Press),
    /// Moves a menu's focus.
    Steer(egui::Vec2),
    /// Enter, Space, Esc and Tab always work, so that no rebinding can lock a player out of the menus.
    Confirm,
    Back,
    /// Tab gives 1, and Shift+Tab −1.
    Cycle(isize),
    FullScreen,
    /// In logical pixels.
    Click(Vec2),
    SideClick(Vec2),
    Point(Vec2),
    /// Of the button that made the last click.
    Release,
    Drop(PathBuf),
    /// The key that the player has chosen for a binding.
    Rebound(Binding, Key),
    /// These three take the place of meanings in [`Mode::Direct`].
    Down(Switch),
    Up(Switch),
    Typed(char),
    /// The window has lost the keyboard.
    Blur,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Key(Key),
    Pad(gilrs::Button),
    /// A key with Ctrl or Cmd, and the letter that is printed on it.
    Shortcut(Key, egui::Key),
}

impl Press {
    pub(super) fn switch(self) -> Switch {
        match self {
            Self::Key(key) | Self::Shortcut(key, _) => Switch::Key(key.code),
            Self::Pad(button) => Switch::Pad(button),
        }
    }
}

/// An input while no dialog is open, or a dropped file at any time.
#[derive(Event, Deref)]
pub struct ScreenInput(pub Input);

/// An input that the top dialog's focus has no use for.
#[derive(Event, Deref)]
pub struct DialogInput(pub Input);

/// How input is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Each input waits until the interface has shown the last.
    #[default]
    Menu,
    /// Any number of presses fit in a frame.
    Play,
    /// The game sees keys and buttons go down and up.
    Direct,
}

/// The mode of the screen under the dialogs. Each screen sets it.
#[derive(Resource, Default, PartialEq)]
pub struct ScreenMode(pub Mode);

/// What a key can do in every menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Steer(egui::Vec2),
    FullScreen,
}
