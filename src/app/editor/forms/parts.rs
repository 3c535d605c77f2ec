//! The parts that several forms share.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::app::play::widgets::icons::good_icon;
use crate::app::shell::fields;
use crate::app::shell::theme::{height, icon, space, text};
use crate::app::shell::widgets::{self, Button};
use crate::text::Language;
use crate::tower::definition::{Figure, Gain, Good, MAX_FIGURE, Resources};
use crate::tower::wording;
use crate::tr;

pub const LABEL_SHARE: f32 = 0.36;
pub const AMOUNTS_ACROSS: usize = 3;
/// HP, ATK, DEF, magic defence and gold come before the keys and tools, which begin a new row.
const MAIN_FIGURES: usize = 5;
const REMOVE_BUTTON: Vec2 = vec2(28.0, 24.0);

pub fn figure<const MIN: u64, const MAX: u64>(ui: &mut Ui, label: String, value: &mut Figure<MIN, MAX>) {
    let place = fields::labelled(ui, &label, LABEL_SHARE);
    fields::number(ui, place, &label, &mut value.0, MIN..=MAX);
}

pub fn names(ui: &mut Ui, language: Language, name: &mut Option<String>, name_zh: &mut Option<String>) {
    for (label, value) in [(tr!(language, "name-in-english"), name), (tr!(language, "name-in-chinese"), name_zh)] {
        let place = fields::labelled(ui, &label, LABEL_SHARE);
        fields::text(ui, place, &label, value);
    }
}

/// The amounts of some goods side by side, each after its icon.
pub fn amounts(ui: &mut Ui, language: Language, resources: &mut Resources, goods: &[Good], across: usize) {
    for row in goods.chunks(across) {
        let places = widgets::columns(widgets::strip(ui, height::FIELD), across, space::GAP);
        for (&good, place) in row.iter().zip(places) {
            widgets::icon(ui.painter(), good_icon(good), place.left_center() + vec2(icon::ROW / 2.0, 0.0), icon::ROW);
            let field = place.with_min_x(place.left() + icon::ROW + space::TIGHT);
            let plural = wording::unit(language, good, 2);
            fields::number(ui, field, &plural, &mut resources[good], 0..=MAX_FIGURE);
        }
    }
}

/// The amount of every good.
pub fn resources(ui: &mut Ui, language: Language, resources: &mut Resources) {
    let goods: Vec<_> = Good::all().collect();
    let (main, keys_and_tools) = goods.split_at(MAIN_FIGURES);
    amounts(ui, language, resources, main, AMOUNTS_ACROSS);
    amounts(ui, language, resources, keys_and_tools, AMOUNTS_ACROSS);
}

/// The room that [`resources`] takes. It depends on how many tools there are.
pub fn resources_height() -> f32 {
    let rows = MAIN_FIGURES.div_ceil(AMOUNTS_ACROSS) + (Good::all().count() - MAIN_FIGURES).div_ceil(AMOUNTS_ACROSS);
    rows as f32 * (height::FIELD + space::GAP)
}

pub fn gain(ui: &mut Ui, language: Language, gain: Gain) -> Gain {
    let mut typed = Resources::from(gain);
    amounts(ui, language, &mut typed, &[Good::Hp, Good::Atk, Good::Def], AMOUNTS_ACROSS);
    Gain { hp: typed.hp, atk: typed.atk, def: typed.def, ..gain }
}

/// Each item under a numbered heading with a button that removes it, and then a button that adds `new`.
pub fn list<T>(
    ui: &mut Ui,
    heading: &str,
    add_label: String,
    items: &mut Vec<T>,
    new: Option<T>,
    mut show: impl FnMut(&mut Ui, &mut T),
) {
    let mut removed = None;
    for (index, item) in items.iter_mut().enumerate() {
        let corner = ui.cursor().min + vec2(ui.available_width() - REMOVE_BUTTON.x, space::HAIR);
        fields::heading(ui, format!("{heading} {}", index + 1));
        if Button::new("×").at(ui, Rect::from_min_size(corner, REMOVE_BUTTON)).clicked() {
            removed = Some(index);
        }
        show(ui, item);
    }
    if let Some(index) = removed {
        items.remove(index);
    }
    let row = widgets::strip(ui, height::FIELD);
    let is_added = Button::new(add_label).text_size(text::BODY).enabled(new.is_some()).at(ui, row).clicked();
    if is_added && let Some(new) = new {
        items.push(new);
    }
}
