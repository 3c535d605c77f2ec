//! The mouse. A click counts only on what the player could see when he made it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Input, Inputs, Mode};
use crate::app::shell::focus::{Focus, Offer};
use crate::app::shell::window::Canvas;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// In logical pixels.
const DOUBLE_CLICK_REACH: f32 = 6.0;
/// A click that comes this soon after the focus is the one that brought the window forward.
const ACTIVATION_TIME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Pointer {
    pub canvas: Canvas,
    pub is_second_click: bool,
    position: Vec2,
    last_click: Option<Click>,
    /// The press was dropped, so its release is too.
    is_press_dropped: bool,
    was_blurred: bool,
    refocused_at: Option<Duration>,
}

struct Click {
    position: Vec2,
    time: Duration,
    target: (Mode, Option<Offer>),
}

impl Pointer {
    pub fn note_blur(&mut self) {
        self.was_blurred = true;
    }

    pub fn note_focus(&mut self, time: Duration) {
        if std::mem::take(&mut self.was_blurred) {
            self.refocused_at = Some(time);
        }
    }

    fn point(&self) -> egui::Pos2 {
        self.canvas.point_at(self.position)
    }
}

impl Inputs {
    pub(super) fn move_pointer(&mut self, position: Vec2) {
        self.pointer.position = position;
        self.pointer.last_click.take_if(|click| click.position.distance(position) > DOUBLE_CLICK_REACH);
        self.hover = Some(position);
        self.queue.push_back(Input::Point(position));
        self.for_egui.events.push(egui::Event::PointerMoved(self.pointer.point()));
    }

    pub(super) fn mouse_down(&mut self, button: MouseButton, time: Duration, focus: &mut Focus) {
        let position = self.pointer.position;
        match button {
            MouseButton::Left => {}
            MouseButton::Right => {
                self.queue.push_back(Input::SideClick(position));
                return;
            }
            _ => return,
        }
        let target = (self.mode, focus.offer_at(self.pointer.point()));
        let first = self.pointer.last_click.as_ref().filter(|first| time < first.time + DOUBLE_CLICK_TIME);
        self.pointer.is_second_click = first.is_some();
        // The first half of a double click has put something else under the pointer.
        self.pointer.is_press_dropped = first.is_some_and(|first| first.target != target);
        if self.pointer.is_press_dropped {
            return;
        }
        self.pointer.last_click = Some(Click { position, time, target });
        let is_activating = self.pointer.refocused_at.take().is_some_and(|since| time < since + ACTIVATION_TIME);
        if !is_activating {
            self.queue.push_back(Input::Click(position));
        }
        self.rebinding = None;
        focus.by_pointer = true;
        self.click_in_egui(true);
    }

    pub(super) fn mouse_up(&mut self, button: MouseButton) {
        if button == MouseButton::Left && !std::mem::take(&mut self.pointer.is_press_dropped) {
            self.queue.push_back(Input::Release);
            self.click_in_egui(false);
        }
    }

    fn click_in_egui(&mut self, pressed: bool) {
        self.for_egui.has_click = true;
        self.for_egui.events.push(egui::Event::PointerButton {
            pos: self.pointer.point(),
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: self.modifiers.for_egui(),
        });
    }
}
