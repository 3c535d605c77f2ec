//! The parts that several forms share.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::shell::fields::{self, HEIGHT};
use crate::app::shell::widgets::{self, Button};
use crate::app::tower::panels::good_icon;
use crate::text::Language;
use crate::tower::definition::{Figure, Gain, Good, Goods, Line, MAX_FIGURE, Resources, Rise};
use crate::tower::wording;
use crate::tr;

pub const LABEL_SHARE: f32 = 0.36;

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

/// Some of a heap's figures side by side, each after its icon.
pub fn amounts(ui: &mut Ui, language: Language, heap: &mut Resources, goods: &[Good], across: usize) {
    for row in goods.chunks(across) {
        for (&good, place) in row.iter().zip(widgets::columns(widgets::strip(ui, HEIGHT), across, 8.0)) {
            widgets::icon(ui.painter(), good_icon(good), place.left_center() + vec2(12.0, 0.0), 24.0);
            fields::number(
                ui,
                place.with_min_x(place.left() + 28.0),
                &wording::unit(language, good, 2),
                &mut heap[good],
                0..=MAX_FIGURE,
            );
        }
    }
}

pub fn hero(ui: &mut Ui, language: Language, heap: &mut Resources) {
    let all: Vec<_> = Good::all().collect();
    amounts(ui, language, heap, &all[..4], 4);
    amounts(ui, language, heap, &all[4..], 3);
}

pub fn goods(ui: &mut Ui, language: Language, heading: String, goods: &mut Goods) {
    let mut heap = Resources::from(*goods);
    fields::heading(ui, heading);
    hero(ui, language, &mut heap);
    *goods = heap.into();
}

pub fn gain(ui: &mut Ui, language: Language, gain: Gain) -> Gain {
    let mut heap = Resources::from(gain);
    amounts(ui, language, &mut heap, &[Good::Hp, Good::Atk, Good::Def], 3);
    Gain { hp: heap.hp, atk: heap.atk, def: heap.def }
}

pub fn rise(ui: &mut Ui, language: Language, rise: &mut Rise) {
    let place = fields::labelled(ui, &tr!(language, "after-each-purchase"), LABEL_SHARE);
    let by = if let Rise::By(_) = rise { *rise } else { Rise::By(Figure(10)) };
    let options = vec![
        (tr!(language, "rise-never"), Rise::Never),
        (tr!(language, "rise-by"), by),
        (tr!(language, "rise-double"), Rise::Double),
    ];
    fields::choice(ui, place, rise, options);
    if let Rise::By(step) = rise {
        figure(ui, tr!(language, "rise-step"), step);
    }
}

/// Each item under a numbered heading with a button that removes it, and then a button that adds `new`.
pub fn list<T>(
    ui: &mut Ui,
    (name, add): (String, String),
    items: &mut Vec<T>,
    new: Option<T>,
    mut show: impl FnMut(&mut Ui, &mut T),
) {
    let mut removed = None;
    for (index, item) in items.iter_mut().enumerate() {
        let corner = Rect::from_min_size(ui.cursor().min + vec2(ui.available_width() - 28.0, 2.0), vec2(28.0, 24.0));
        fields::heading(ui, format!("{name} {}", index + 1));
        removed = Button::new("×").at(ui, corner).clicked().then_some(index).or(removed);
        show(ui, item);
    }
    removed.into_iter().for_each(|index| _ = items.remove(index));
    let row = widgets::strip(ui, HEIGHT);
    let is_added = Button::new(add).text_size(14.0).enabled(new.is_some()).at(ui, row).clicked();
    items.extend(new.filter(|_| is_added));
}

pub fn speech(ui: &mut Ui, language: Language, (name, add): (String, String), lines: &mut Vec<Line>) {
    list(ui, (name, add), lines, Some(Line::default()), |ui, Line { en, zh }| {
        for (label, value) in [(tr!(language, "words-in-english"), en), (tr!(language, "words-in-chinese"), zh)] {
            fields::prose(ui, &label, value);
        }
    });
}
