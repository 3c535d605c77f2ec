//! The rows that forms are made of. Each shows a value, and changes it in place.

use std::ops::RangeInclusive;

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Id, Rect, Response, Ui};

use super::widgets::{self, Button, Line, next_id};
use super::{focus, theme};

pub const HEIGHT: f32 = 30.0;

/// Writes a label, and gives the place for its control.
pub fn labelled(ui: &mut Ui, label: &str, share: f32) -> Rect {
    let (left, right) = widgets::strip(ui, HEIGHT).split_left_right_at_fraction(share);
    Line::bold(label, 14.0).within(left.width() - 8.0).left(ui.painter(), left.left_center());
    right
}

pub fn heading(ui: &mut Ui, text: String) {
    let row = widgets::strip(ui, 26.0);
    Line::bold(text, 13.0)
        .color(theme::ACCENT)
        .within(row.width())
        .left(ui.painter(), row.left_center() + egui::vec2(0.0, 4.0));
}

/// So that typing replaces what is in a field.
pub fn select_all(ui: &Ui, field: Id, text: &str) {
    if let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), field) {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), field);
    }
}

fn edit(ui: &mut Ui, label: &str, field: egui::TextEdit) -> Response {
    let response = ui.add(field.margin(egui::vec2(8.0, 5.0)).desired_width(f32::INFINITY));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
    focus::offer(&response, label);
    response
}

/// An empty text is `None`.
fn words(ui: &mut Ui, id: Id, label: &str, value: &mut Option<String>, wraps: bool) {
    let mut typed = value.clone().unwrap_or_default();
    let field = match wraps {
        true => egui::TextEdit::multiline(&mut typed).desired_rows(1).return_key(None),
        false => egui::TextEdit::singleline(&mut typed),
    };
    if edit(ui, label, field.id(id).hint_text(egui::RichText::new(label).color(theme::FAINT))).changed() {
        *value = Some(typed).filter(|typed| !typed.is_empty());
    }
}

pub fn text(ui: &mut Ui, rect: Rect, label: &str, value: &mut Option<String>) {
    let id = next_id(ui);
    words(&mut widgets::region(ui, rect), id, label, value, false);
}

/// It grows with what is typed.
pub fn prose(ui: &mut Ui, label: &str, value: &mut Option<String>) {
    let id = next_id(ui);
    words(ui, id, label, value, true);
}

/// What is being typed may be empty or out of range for the moment. The value never is.
pub fn number(ui: &mut Ui, rect: Rect, label: &str, value: &mut u64, range: RangeInclusive<u64>) {
    let id = next_id(ui);
    let unfinished = ui
        .data_mut(|data| data.remove_temp::<String>(id.with("typed")))
        .filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed = unfinished.unwrap_or_else(|| value.to_string());
    let response =
        edit(&mut widgets::region(ui, rect), label, egui::TextEdit::singleline(&mut typed).id(id).char_limit(20));
    if response.changed() {
        typed.retain(|letter| letter.is_ascii_digit());
        *value =
            typed.parse().unwrap_or(if typed.is_empty() { 0 } else { u64::MAX }).clamp(*range.start(), *range.end());
    }
    if focus::has_arrived(&response) {
        select_all(ui, id, &typed);
    }
    ui.data_mut(|data| data.insert_temp(id.with("typed"), typed));
}

pub fn stepper(ui: &mut Ui, rect: Rect, shown: String, value: &mut u64, step: u64, range: RangeInclusive<u64>) {
    let places: Vec<_> = widgets::columns(rect, 3, 7.0).collect();
    Line::bold(shown, 15.0).centre(ui.painter(), places[1].center());
    let less = Button::new("−").at(ui, places[0]).clicked().then(|| value.saturating_sub(step));
    let more = Button::new("+").at(ui, places[2]).clicked().then(|| value.saturating_add(step));
    *value = less.or(more).map_or(*value, |next| next.clamp(*range.start(), *range.end()));
}

/// A number to type, between buttons that step it.
pub fn stepped_number(ui: &mut Ui, rect: Rect, label: &str, value: &mut u64, range: RangeInclusive<u64>) {
    stepper(ui, rect, String::new(), value, 1, range.clone());
    let middle = widgets::columns(rect, 3, 7.0).nth(1).expect("three columns");
    number(ui, middle, label, value, range);
}

/// One of a few values, side by side.
pub fn choice<T: PartialEq>(ui: &mut Ui, rect: Rect, value: &mut T, options: Vec<(String, T)>) {
    let buttons: Vec<_> = options
        .into_iter()
        .map(|(label, option)| (Button::new(label).text_size(14.0).primary(option == *value), option))
        .collect();
    if let Some(chosen) = widgets::button_row(ui, rect, buttons) {
        *value = chosen;
    }
}

/// A button that stays lit while it is on.
pub fn toggle(ui: &mut Ui, rect: Rect, label: String, value: &mut bool) -> Response {
    let response = Button::new(label).text_size(14.0).primary(*value).at(ui, rect);
    *value ^= response.clicked();
    response
}
