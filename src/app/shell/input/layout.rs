//! What the keyboard's layout makes of a key.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode, KeyboardInput};
use bevy_egui::{egui, helpers};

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
