//! Moving through menus by keyboard or gamepad.
//!
//! egui sees real keys only while a text field has the focus, so a focused button can never swallow a move.
//! The focus moves only among widgets that [`offer`] themselves, never onto a scroll bar or a plot's axis.

use std::hash::BuildHasher;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, Context, Id, Pos2, Rect, Response, Vec2};
use rustc_hash::FxBuildHasher;

/// A widget may overlap the focused one by less than this and still count as lying beyond it.
const OVERLAP_TOLERANCE: f32 = 1.0;
/// How much a distance across the direction of a step counts, against one along it.
const ACROSS_WEIGHT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuStep {
    Toward(Vec2),
    /// Forward or back through the widgets in order.
    Cycle(isize),
    Confirm,
}

#[derive(Resource, Default)]
pub struct Focus {
    /// The step that the menu is to take next.
    pub step: Option<MenuStep>,
    pub typing: bool,
    /// The mouse was used last, so no focus ring is drawn.
    pub by_pointer: bool,
    shown: Shown,
    is_steady: bool,
}

/// A widget that can be clicked or focused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    id: Id,
    rect: Rect,
    /// The part that is not scrolled out of sight.
    visible: Rect,
    /// A hash of its label. A price that rises leaves it the same widget, so digits do not count.
    label_hash: u64,
}

/// What the last pass left on the screen.
#[derive(Default, PartialEq)]
struct Shown {
    offers: Vec<Offer>,
    focused: Option<Id>,
    in_menu: bool,
}

/// What the widgets and [`Focus`] tell each other during one pass.
#[derive(Clone, Default)]
struct Pass {
    step: Option<MenuStep>,
    by_pointer: bool,
    offers: Vec<Offer>,
    /// The widget that has just been given the focus.
    arrived: Option<Id>,
}

fn pass<R>(context: &Context, work: impl FnOnce(&mut Pass) -> R) -> R {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}

impl Focus {
    /// Whether the last two passes showed the same widgets, with the same focus.
    pub(super) fn is_steady(&self) -> bool {
        self.is_steady
    }

    pub(super) fn offer_at(&self, point: Pos2) -> Option<Offer> {
        self.shown.offers.iter().rev().find(|offer| offer.visible.contains(point)).copied()
    }

    pub fn begin(&mut self, context: &Context) {
        if self.step.is_some() {
            self.by_pointer = false;
        }
        pass(context, |pass| {
            pass.step = self.step;
            pass.by_pointer = self.by_pointer;
            pass.offers.clear();
        });
        if self.step == Some(MenuStep::Confirm) {
            let modifiers = egui::Modifiers::NONE;
            let enter =
                egui::Event::Key { key: egui::Key::Enter, physical_key: None, pressed: true, repeat: false, modifiers };
            context.input_mut(|input| input.events.push(enter));
        }
    }

    /// A menu always has a focus for the keyboard, and play never has one.
    pub fn end(&mut self, context: &Context, in_menu: bool) {
        let Pass { step, offers, .. } = pass(context, std::mem::take);
        if !in_menu {
            context.memory_mut(|memory| memory.stop_text_input());
            self.step = None;
        } else if let Some(next) = self.next_focus(context, &offers, step) {
            context.memory_mut(|memory| memory.request_focus(next));
            pass(context, |pass| pass.arrived = Some(next));
            context.request_repaint();
        }
        self.typing = context.text_edit_focused();
        let shown = Shown { offers, focused: context.memory(|memory| memory.focused()), in_menu };
        self.is_steady = shown == self.shown;
        self.shown = shown;
    }

    /// `step` is the one that this pass began with, unless a widget has used it.
    fn next_focus(&mut self, context: &Context, offers: &[Offer], step: Option<MenuStep>) -> Option<Id> {
        let step = if self.step.is_some() { step } else { None };
        let focused = context.memory(|memory| memory.focused());
        if let Some(current) = offers.iter().position(|offer| Some(offer.id) == focused) {
            self.step = None;
            return destination(offers, current, step?);
        }
        // The step waits until there is a focus to take it from.
        self.step = step;
        if self.by_pointer { None } else { offers.first().map(|offer| offer.id) }
    }
}

fn destination(offers: &[Offer], current: usize, step: MenuStep) -> Option<Id> {
    match step {
        MenuStep::Toward(direction) => nearest(offers, offers[current].rect, direction),
        MenuStep::Cycle(by) => {
            let next = (current + offers.len()).saturating_add_signed(by) % offers.len();
            Some(offers[next].id)
        }
        MenuStep::Confirm => None,
    }
}

fn nearest(offers: &[Offer], from: Rect, direction: Vec2) -> Option<Id> {
    let candidates = offers.iter().filter_map(|offer| Some((offer.id, distance(from, offer.rect, direction)?)));
    candidates.min_by_key(|&(_, distance)| distance).map(|(id, _)| id)
}

/// In whole points, or `None` if a step in this direction does not lead there.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<i32> {
    let offset = to.center() - from.center();
    let touching_offset = (to.size() + from.size()) / 2.0;
    let along = offset.dot(direction) - touching_offset.dot(direction.abs());
    let across = (offset.abs() - touching_offset).dot(direction.yx().abs()).max(0.0);
    let is_behind = along <= -OVERLAP_TOLERANCE;
    // Sideways, the focus keeps to its row.
    let leaves_row = direction.x != 0.0 && across > 0.0;
    if is_behind || leaves_row {
        return None;
    }
    Some((along + across * ACROSS_WEIGHT) as i32)
}

/// Lets the focus come to a widget. Returns whether it should look focused.
pub fn offer(response: &Response, label: &str) -> bool {
    let (arrived, by_pointer) = pass(&response.ctx, |pass| {
        if response.enabled() && response.sense.is_focusable() {
            let label_hash = FxBuildHasher.hash_one(label.replace(|letter: char| letter.is_ascii_digit(), ""));
            pass.offers.push(Offer {
                id: response.id,
                rect: response.rect,
                visible: response.interact_rect,
                label_hash,
            });
        }
        (pass.arrived == Some(response.id), pass.by_pointer)
    });
    if arrived {
        response.scroll_to_me(None);
    }
    !by_pointer && response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// Whether a widget has just been given the focus, by any means.
pub fn has_arrived(response: &Response) -> bool {
    response.gained_focus() || pass(&response.ctx, |pass| pass.arrived == Some(response.id))
}

/// A dialog takes the focus from everything that was shown before it.
pub fn withdraw_offers(context: &Context) {
    pass(context, |pass| pass.offers.clear());
}

/// Lets a list use up and down for its selection instead of for the focus. Gives −1, 0 or 1.
pub fn take_vertical_step(context: &Context) -> isize {
    pass(context, |pass| match pass.step {
        Some(MenuStep::Toward(direction)) if direction.y != 0.0 => {
            pass.step = None;
            direction.y as isize
        }
        _ => 0,
    })
}
