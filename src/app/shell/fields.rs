//! The rows that forms are made of. Each shows a value, and changes it in place.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Rect, Response, Ui};

use super::focus;
use super::theme::{self, height, space, text};
use super::widgets::{self, BUTTON_GAP, Button, Line, next_id};

pub const HEIGHT: f32 = height::FIELD;
/// It makes a field of one line as high as its row.
const TEXT_MARGIN: egui::Vec2 = egui::vec2(space::GAP, 5.0);
/// Those of `u64::MAX`.
const MOST_DIGITS: usize = 20;

/// Writes a label, and gives the place for its control.
pub fn labelled(ui: &mut Ui, label: &str, share: f32) -> Rect {
    let (left, right) = widgets::strip(ui, HEIGHT).split_left_right_at_fraction(share);
    Line::bold(label, text::BODY).within(left.width() - space::GAP).left(ui.painter(), left.left_center());
    right
}

pub fn heading(ui: &mut Ui, text: String) {
    let row = widgets::strip(ui, height::SMALL_BUTTON);
    Line::bold(text, text::SMALL)
        .color(theme::ACCENT)
        .within(row.width())
        .left(ui.painter(), row.left_center() + egui::vec2(0.0, space::TIGHT));
}

/// So that typing replaces what is in a field.
pub fn select_all(ui: &Ui, field: Id, text: &str) {
    if let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), field) {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), field);
    }
}

fn edit(ui: &mut Ui, label: &str, field: egui::TextEdit) -> Response {
    let response = ui.add(field.margin(TEXT_MARGIN).desired_width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
    focus::offer(&response, label);
    response
}

/// An empty text is `None`.
fn optional_text(ui: &mut Ui, id: Id, label: &str, value: &mut Option<String>, wraps: bool) {
    let mut typed = value.clone().unwrap_or_default();
    let field = if wraps {
        egui::TextEdit::multiline(&mut typed).desired_rows(1).return_key(None)
    } else {
        egui::TextEdit::singleline(&mut typed)
    };
    let hint = egui::RichText::new(label).color(theme::FAINT);
    if edit(ui, label, field.id(id).hint_text(hint)).changed() {
        *value = if typed.is_empty() { None } else { Some(typed) };
    }
}

pub fn text(ui: &mut Ui, rect: Rect, label: &str, value: &mut Option<String>) {
    let id = next_id(ui);
    optional_text(&mut widgets::region(ui, rect), id, label, value, false);
}

/// It grows with what is typed.
pub fn prose(ui: &mut Ui, label: &str, value: &mut Option<String>) {
    let id = next_id(ui);
    optional_text(ui, id, label, value, true);
}

/// What is being typed may be empty or out of range for the moment. The value never is.
pub fn number(ui: &mut Ui, rect: Rect, label: &str, value: &mut u64, range: RangeInclusive<u64>) {
    let id = next_id(ui);
    let unfinished = ui.data_mut(|data| data.remove_temp::<String>(id.with("typed")));
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let mut typed = match unfinished {
        Some(typed) if has_focus => typed,
        Some(_) | None => value.to_string(),
    };
    let field = egui::TextEdit::singleline(&mut typed).id(id).char_limit(MOST_DIGITS);
    let response = edit(&mut widgets::region(ui, rect), label, field);
    if response.changed() {
        typed.retain(|letter| letter.is_ascii_digit());
        // Digits fail to parse only if they make too large a number.
        let number = if typed.is_empty() { 0 } else { typed.parse().unwrap_or(u64::MAX) };
        *value = number.clamp(*range.start(), *range.end());
    }
    if focus::has_arrived(&response) {
        select_all(ui, id, &typed);
    }
    ui.data_mut(|data| data.insert_temp(id.with("typed"), typed));
}

pub fn stepper(ui: &mut Ui, rect: Rect, shown: String, value: &mut u64, step: u64, range: RangeInclusive<u64>) {
    let places: Vec<_> = widgets::columns(rect, 3, BUTTON_GAP).collect();
    Line::bold(shown, text::LABEL).centre(ui.painter(), places[1].center());
    if Button::new("−").at(ui, places[0]).clicked() {
        *value = value.saturating_sub(step).clamp(*range.start(), *range.end());
    }
    if Button::new("+").at(ui, places[2]).clicked() {
        *value = value.saturating_add(step).clamp(*range.start(), *range.end());
    }
}

/// A number to type, between buttons that step it.
pub fn stepped_number(ui: &mut Ui, rect: Rect, label: &str, value: &mut u64, range: RangeInclusive<u64>) {
    stepper(ui, rect, String::new(), value, 1, range.clone());
    let middle = widgets::columns(rect, 3, BUTTON_GAP).nth(1).expect("three columns");
    number(ui, middle, label, value, range);
}

/// One of a few values, side by side.
pub fn choice<T: PartialEq>(ui: &mut Ui, rect: Rect, value: &mut T, options: Vec<(String, T)>) {
    let buttons: Vec<_> = options
        .into_iter()
        .map(|(label, option)| (Button::new(label).text_size(text::BODY).primary(option == *value), option))
        .collect();
    if let Some(chosen) = widgets::button_row(ui, rect, buttons) {
        *value = chosen;
    }
}

/// A button that stays lit while it is on.
pub fn toggle(ui: &mut Ui, rect: Rect, label: String, value: &mut bool) -> Response {
    let response = Button::new(label).text_size(text::BODY).primary(*value).at(ui, rect);
    if response.clicked() {
        *value = !*value;
    }
    response
}
