//! What a gamepad's buttons mean.

use bevy_egui::egui::Vec2;
use gilrs::Button;

use super::{Input, Inputs, Mode, Press};
use crate::app::shell::bindings::Switch;

impl Inputs {
    pub(super) fn pad_down(&mut self, button: Button) {
        // A gamepad speaks to every program at once.
        if !self.has_window_focus || self.rebinding.take().is_some() {
            return;
        }
        self.hold(Switch::Pad(button));
        if self.mode == Mode::Direct {
            return;
        }
        if self.mode == Mode::Menu
            && let Some(direction) = direction_of(button)
        {
            self.steer(Switch::Pad(button), direction);
            return;
        }
        match button {
            Button::South => self.queue.push_back(Input::Confirm),
            Button::East | Button::Start => self.queue.push_back(Input::Back),
            _ => self.press(Press::Pad(button)),
        }
    }
}

fn direction_of(button: Button) -> Option<Vec2> {
    match button {
        Button::DPadUp => Some(Vec2::UP),
        Button::DPadLeft => Some(Vec2::LEFT),
        Button::DPadDown => Some(Vec2::DOWN),
        Button::DPadRight => Some(Vec2::RIGHT),
        _ => None,
    }
}
