//! What a gamepad's buttons mean.

use gilrs::Button;

use super::{Input, Inputs, Mode};
use crate::app::shell::bindings::Switch;
use crate::app::shell::controls::Control;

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
        let control = match button {
            Button::South => return self.queue.push_back(Input::Confirm),
            Button::East | Button::Start => return self.queue.push_back(Input::Back),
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
            _ => return,
        };
        self.press(Switch::Pad(button), control);
    }
}
