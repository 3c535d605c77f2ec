//! Keys for the text field that has the focus.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::KeyCode;
use bevy_egui::egui;

use super::Inputs;
use super::layout::{code_of, name_of};

/// The others steer the dialog.
pub(super) fn goes_to_field(event: &KeyboardInput) -> bool {
    !matches!(code_of(event), KeyCode::Escape | KeyCode::Tab | KeyCode::ArrowUp | KeyCode::ArrowDown)
}

/// Any number of these can share a frame.
pub(super) fn stays_in_field(event: &KeyboardInput) -> bool {
    goes_to_field(event) && !matches!(code_of(event), KeyCode::Enter | KeyCode::NumpadEnter)
}

/// Every field holds one line, however it is wrapped.
pub(super) fn on_one_line(pasted: &str) -> String {
    pasted.split(char::is_control).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Inputs {
    pub(super) fn type_event(&mut self, event: egui::Event) {
        self.for_egui.events.push(event);
        self.for_egui.has_typing = true;
    }

    pub(super) fn type_key(&mut self, event: &KeyboardInput) {
        if !stays_in_field(event) {
            // A held Enter must not answer the next dialog too.
            if event.repeat {
                return;
            }
            self.frames_since_input = 0;
        }
        let is_command = self.modifiers.is_command();
        let text = event.text.as_ref().filter(|text| !is_command && !text.contains(char::is_control));
        let modifiers = self.modifiers.for_egui();
        let typed = match (text, name_of(event)) {
            (Some(text), _) => egui::Event::Text(text.to_string()),
            (None, Some(egui::Key::C)) if is_command => egui::Event::Copy,
            (None, Some(egui::Key::X)) if is_command => egui::Event::Cut,
            // The clipboard is read when this is handed over.
            (None, Some(egui::Key::V)) if is_command => egui::Event::Paste(String::new()),
            (None, Some(key)) => egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers },
            (None, None) => return,
        };
        self.type_event(typed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_line_breaks_and_tabs_become_single_spaces() {
        assert_eq!(on_one_line("Dark\r\nKnight\t暗黑骑士\n"), "Dark Knight 暗黑骑士");
    }
}
