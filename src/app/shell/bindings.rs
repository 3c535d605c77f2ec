//! Which keys mean which of a game's controls.

use std::collections::BTreeMap;
use std::fmt;

use bevy::input::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use crate::text::Language;

/// The controls of one game.
pub trait Scheme: Copy + Ord + Send + Sync + 'static {
    /// Whether a key with Shift can mean something else than the key alone.
    const USES_SHIFT: bool = false;

    /// In the order in which they are listed.
    fn all() -> Vec<Self>;

    fn name(self, language: Language) -> String;

    /// Whether Enter, Space, Tab, Esc and Shift itself can be bound to it. The game must then read its keys directly.
    fn takes_any_key(self) -> bool {
        true
    }

    fn usual_keys(self) -> Keys;

    fn pad_buttons(self) -> &'static [gilrs::Button] {
        &[]
    }
}

/// Anything that can be held down. The left stick counts as the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Key(KeyCode),
    Pad(gilrs::Button),
}

/// A key by its place on the keyboard, whatever the layout or input method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub code: KeyCode,
    pub shift: bool,
}

impl Key {
    pub fn plain(code: KeyCode) -> Option<Self> {
        Some(Self { code, shift: false })
    }

    pub fn only(code: KeyCode) -> Keys {
        [Self::plain(code), None]
    }

    /// Menus keep these for themselves.
    pub fn is_reserved(self) -> bool {
        use KeyCode::*;
        matches!(self.code, Escape | Enter | NumpadEnter | Space | Tab | ShiftLeft | ShiftRight)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = format!("{:?}", self.code);
        let name = match self.code {
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowDown => "↓",
            KeyCode::ArrowRight => "→",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            KeyCode::Escape => "Esc",
            KeyCode::ShiftLeft => "Shift",
            KeyCode::ShiftRight => "RShift",
            _ => name.trim_start_matches("Key").trim_start_matches("Digit"),
        };
        write!(formatter, "{}{name}", if self.shift { "Shift+" } else { "" })
    }
}

pub type Keys = [Option<Key>; 2];

/// One of a control's two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// Its place in [`Scheme::all`].
    control: usize,
    slot: usize,
    pub takes_any_key: bool,
}

impl Binding {
    pub fn new<C: Scheme>(control: C, slot: usize) -> Self {
        let place = C::all().iter().position(|&listed| listed == control).expect("every control is listed");
        Self { control: place, slot, takes_any_key: control.takes_any_key() }
    }
}

/// The controls whose keys the player has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings<C: Scheme>(BTreeMap<C, Keys>);

impl<C: Scheme> Default for Bindings<C> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<C: Scheme> FromIterator<(C, Keys)> for Bindings<C> {
    fn from_iter<I: IntoIterator<Item = (C, Keys)>>(changed: I) -> Self {
        Self(changed.into_iter().collect())
    }
}

impl<C: Scheme> Bindings<C> {
    pub fn keys(&self, control: C) -> Keys {
        // A key that the player gave to something else before this control existed stays his.
        let is_free = |key: &Key| !self.0.values().flatten().any(|held| *held == Some(*key));
        self.0.get(&control).copied().unwrap_or_else(|| control.usual_keys().map(|key| key.filter(is_free)))
    }

    /// The key to print on a button.
    pub fn label(&self, control: C) -> String {
        self.keys(control).into_iter().flatten().next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// Both keys, for a list.
    pub fn labels(&self, control: C) -> String {
        self.keys(control).iter().flatten().map(Key::to_string).collect::<Vec<_>>().join("  ")
    }

    /// Shift matters only to keys that have a meaning with it.
    pub fn control(&self, key: Key) -> Option<C> {
        self.holder(key).or_else(|| self.holder(Key { shift: false, ..key })).map(|(control, _)| control)
    }

    pub fn meaning(&self, switch: Switch) -> Option<C> {
        match switch {
            Switch::Key(code) => self.control(Key { code, shift: false }),
            Switch::Pad(button) => C::all().into_iter().find(|control| control.pad_buttons().contains(&button)),
        }
    }

    /// Whichever control had the key gets this one's old key in exchange, if it can take it.
    pub fn bind(&mut self, Binding { control, slot, .. }: Binding, key: Key) {
        let control = C::all()[control];
        let key = Key { shift: key.shift && C::USES_SHIFT, ..key };
        let earlier_holder = self.holder(key);
        let old_key = self.keys(control)[slot];
        self.set(control, slot, Some(key));
        if let Some((holder, holders_slot)) = earlier_holder {
            self.set(holder, holders_slot, old_key.filter(|old| holder.takes_any_key() || !old.is_reserved()));
        }
    }

    fn set(&mut self, control: C, slot: usize, key: Option<Key>) {
        let keys = self.keys(control);
        self.0.entry(control).or_insert(keys)[slot] = key;
    }

    fn holder(&self, key: Key) -> Option<(C, usize)> {
        let slot = |control| self.keys(control).iter().position(|&held| held == Some(key));
        C::all().into_iter().find_map(|control| Some((control, slot(control)?)))
    }
}
