//! The fields of each kind of legend entry.

use std::mem::discriminant;

use bevy_egui::egui::{Rect, Ui, vec2};
use strum::IntoEnumIterator;

use super::parts::{self, AMOUNTS_ACROSS, LABEL_SHARE};
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::{fields, widgets};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    Ability, Entry, Figure, Gain, Good, Goods, Line, Loot, MAX_FIGURE, MAX_WARES, Notation, Number, Resources, Rise,
    Thing, Tower, WareEntry, gain_fields, row_text,
};
use crate::tower::wording;
use crate::tr;

const TOGGLES_ACROSS: usize = 2;
const ABILITY_NUMBER_WIDTH: f32 = 62.0;
const GUARD_ICON: f32 = 28.0;
const DEFAULT_RISE: Rise = Rise::By(Figure(10));

/// `thing` is what the entry comes to, with the standard legend's figures wherever it has none.
pub fn show(ui: &mut Ui, language: Language, tower: &Tower, thing: &Thing, entry: &mut Entry) {
    if let Some(labels) = entry.labels() {
        parts::names(ui, language, labels.name, labels.name_zh);
    }
    match entry {
        Entry::Terrain { .. } | Entry::Lock { .. } | Entry::Box { .. } | Entry::Carried { .. } => {
            widgets::paragraph(ui, tr!(language, "set-in-manifest"), text::BODY, theme::DIM);
        }
        Entry::Item { hp, atk, def, .. } => gain(ui, language, thing, [hp, atk, def]),
        Entry::Shop { price, rise, hp, atk, def, .. } => {
            gain(ui, language, thing, [hp, atk, def]);
            let usual = if let Thing::Shop(shop) = thing { shop.price } else { 1 };
            optional_figure(ui, tr!(language, "price"), price, usual);
            price_rise(ui, language, rise);
        }
        Entry::Monster { hp, atk, def, gold, xp, abilities, boss, wins, says, last_words, .. } => {
            let usual = thing.monster().cloned().unwrap_or_default();
            optional_figure(ui, tr!(language, "health"), hp, usual.hp);
            optional_figure(ui, tr!(language, "attack"), atk, usual.atk);
            optional_figure(ui, tr!(language, "defence"), def, usual.def);
            optional_figure(ui, tr!(language, "gold"), gold, usual.gold);
            parts::figure(ui, tr!(language, "experience"), xp);
            monster_role(ui, language, boss, wins);
            ability_list(ui, language, abilities, tower.has_chance());
            speech(ui, language, &tr!(language, "greeting"), tr!(language, "add-greeting"), says);
            speech(ui, language, &tr!(language, "last-words"), tr!(language, "add-last-words"), last_words);
        }
        Entry::Sage { gift, says, .. } => {
            goods(ui, language, tr!(language, "sage-gives"), gift);
            pages(ui, language, says);
        }
        Entry::Trader { takes, gives, says, .. } => {
            goods(ui, language, tr!(language, "trader-takes"), takes);
            goods(ui, language, tr!(language, "trader-gives"), gives);
            pages(ui, language, says);
        }
        Entry::Merchant { wares, says, .. } => {
            ware_list(ui, language, wares);
            pages(ui, language, says);
        }
        Entry::Gate { guards } => guard_list(ui, language, tower, guards),
        Entry::Floor | Entry::Wall | Entry::Treasure | Entry::Key(_) | Entry::Door(_) | Entry::Tool(_) => {
            show_none(ui, language);
        }
    }
}

pub fn show_none(ui: &mut Ui, language: Language) {
    widgets::paragraph(ui, tr!(language, "nothing-to-set"), text::BODY, theme::DIM);
}

/// A figure that the entry may leave to the standard legend, until it is changed.
fn optional_figure<const MIN: u64>(ui: &mut Ui, label: String, value: &mut Option<Figure<MIN>>, usual: u64) {
    let shown = value.unwrap_or(Figure::clamped(usual));
    let mut typed = shown;
    parts::figure(ui, label, &mut typed);
    if typed != shown {
        *value = Some(typed);
    }
}

/// `figures` are the entry's HP, ATK and DEF.
fn gain(ui: &mut Ui, language: Language, thing: &Thing, figures: [&mut Option<Figure>; 3]) {
    let shown = if let Thing::Loot(Loot::Item(gain)) = thing {
        *gain
    } else if let Thing::Shop(shop) = thing {
        shop.gain
    } else {
        Gain::NONE
    };
    fields::heading(ui, tr!(language, "it-gives"));
    let typed = parts::gain(ui, language, shown);
    if typed != shown {
        for (figure, value) in figures.into_iter().zip(gain_fields(typed)) {
            *figure = value;
        }
    }
}

fn goods(ui: &mut Ui, language: Language, heading: String, goods: &mut Goods) {
    let mut typed = Resources::from(*goods);
    fields::heading(ui, heading);
    parts::resources(ui, language, &mut typed);
    *goods = typed.into();
}

fn price_rise(ui: &mut Ui, language: Language, rise: &mut Rise) {
    let place = fields::labelled(ui, &tr!(language, "after-each-purchase"), LABEL_SHARE);
    let by_step = if let Rise::By(_) = rise { *rise } else { DEFAULT_RISE };
    let options = vec![
        (tr!(language, "rise-never"), Rise::Never),
        (tr!(language, "rise-by"), by_step),
        (tr!(language, "rise-double"), Rise::Double),
    ];
    fields::choice(ui, place, rise, options);
    if let Rise::By(step) = rise {
        parts::figure(ui, tr!(language, "rise-step"), step);
    }
}

/// A new ware begins as a copy of the last.
fn ware_list(ui: &mut Ui, language: Language, wares: &mut Vec<WareEntry>) {
    let new = if wares.len() < MAX_WARES { Some(wares.last().copied().unwrap_or_default()) } else { None };
    parts::list(ui, &tr!(language, "ware"), tr!(language, "add-ware"), wares, new, |ui, ware| {
        let mut typed = Resources::from(ware.gives);
        // Gold has a field only so that a ware which wrongly gives it can be mended.
        let shown: Vec<_> = Good::all().filter(|&good| good != Good::Gold || typed.gold > 0).collect();
        parts::amounts(ui, language, &mut typed, &shown, AMOUNTS_ACROSS);
        ware.gives = typed.into();
        parts::figure(ui, tr!(language, "price"), &mut ware.price);
        price_rise(ui, language, &mut ware.rise);
    });
}

fn pages(ui: &mut Ui, language: Language, lines: &mut Vec<Line>) {
    speech(ui, language, &tr!(language, "page"), tr!(language, "add-page"), lines);
}

fn speech(ui: &mut Ui, language: Language, heading: &str, add_label: String, lines: &mut Vec<Line>) {
    parts::list(ui, heading, add_label, lines, Some(Line::default()), |ui, line| {
        fields::prose(ui, &tr!(language, "words-in-english"), &mut line.en);
        fields::prose(ui, &tr!(language, "words-in-chinese"), &mut line.zh);
    });
}

fn toggle_places(ui: &mut Ui, height: f32) -> Vec<Rect> {
    widgets::columns(widgets::strip(ui, height), TOGGLES_ACROSS, space::GAP).collect()
}

fn monster_role(ui: &mut Ui, language: Language, is_boss: &mut bool, wins: &mut bool) {
    let places = toggle_places(ui, height::FIELD);
    widgets::tooltip(fields::toggle(ui, places[0], tr!(language, "boss"), is_boss), tr!(language, "boss-rule"));
    fields::toggle(ui, places[1], tr!(language, "final-monster"), wins);
}

fn ability_list(ui: &mut Ui, language: Language, abilities: &mut Vec<Ability>, has_chance: bool) {
    fields::heading(ui, tr!(language, "abilities"));
    let suits_rules = |kind: Ability| if has_chance { kind.is_basic() } else { !kind.needs_fate() };
    let is_offered = |&kind: &Ability| suits_rules(kind) || position_of(abilities, kind).is_some();
    let offered: Vec<_> = Ability::iter().filter(is_offered).collect();
    for row in offered.chunks(TOGGLES_ACROSS) {
        for (&kind, place) in row.iter().zip(toggle_places(ui, height::FIELD)) {
            ability_toggle(ui, place, language, abilities, kind);
        }
    }
}

/// Where an ability of this kind is, whatever its numbers.
fn position_of(abilities: &[Ability], kind: Ability) -> Option<usize> {
    abilities.iter().position(|ability| discriminant(ability) == discriminant(&kind))
}

/// While it is on, the ability's numbers are beside it.
fn ability_toggle(ui: &mut Ui, place: Rect, language: Language, abilities: &mut Vec<Ability>, kind: Ability) {
    let position = position_of(abilities, kind);
    let mut ability = match position {
        Some(index) => abilities[index],
        None => kind.typical(),
    };
    let mut is_on = position.is_some();
    let (mut name, rule) = wording::ability(language, ability);
    if matches!(ability, Ability::WideZone(..)) {
        // To a player it is a zone like any other.
        name = tr!(language, "wide-zone");
    }
    let numbers = if is_on { ability.numbers() } else { Vec::new() };
    let (button, rest) = place.split_left_right_at_x(place.right() - ABILITY_NUMBER_WIDTH * numbers.len() as f32);
    widgets::tooltip(fields::toggle(ui, button, name, &mut is_on), rule);
    let places = widgets::columns(rest, numbers.len().max(1), 0.0);
    for (number, field) in numbers.into_iter().zip(places) {
        ability_number(ui, field.with_min_x(field.left() + space::TIGHT), kind.into(), number);
    }
    match position {
        Some(index) if is_on => abilities[index] = ability,
        Some(index) => {
            abilities.remove(index);
        }
        None if is_on => abilities.push(ability),
        None => {}
    }
}

/// A field takes only digits, so a fraction or a number below 0 is shown, and left to `tower.ron`.
fn ability_number(ui: &mut Ui, place: Rect, label: &str, mut number: Number) {
    let shown = number.get() as u64;
    if shown as f64 != number.get() {
        widgets::Line::dim(number.get(), text::BODY).within(place.width()).centre(ui.painter(), place.center());
        return;
    }
    let mut typed = shown;
    fields::number(ui, place, label, &mut typed, 0..=MAX_FIGURE);
    if typed != shown {
        number.set(typed as f64);
    }
}

fn guard_list(ui: &mut Ui, language: Language, tower: &Tower, guards: &mut String) {
    widgets::paragraph(ui, tr!(language, "guards-note"), text::SMALL, theme::DIM);
    let mut chosen: Vec<_> = Notation::of(&tower.blueprint().manifest).symbols(guards).collect();
    let monsters: Vec<_> = tower.kinds().iter().filter(|kind| kind.thing.monster().is_some()).collect();
    for row in monsters.chunks(TOGGLES_ACROSS) {
        let places = toggle_places(ui, height::BAR);
        if widgets::skip_if_far(ui, places[0], row.len()) {
            continue;
        }
        for (&kind, place) in row.iter().zip(places) {
            let mut is_guard = chosen.contains(&kind.symbol);
            if fields::toggle(ui, place, kind.describe(language), &mut is_guard).clicked() {
                if is_guard {
                    chosen.push(kind.symbol);
                } else {
                    chosen.retain(|&symbol| symbol != kind.symbol);
                }
                *guards = row_text(chosen.iter().copied());
            }
            widgets::icon(ui.painter(), kind.into(), place.left_center() + vec2(space::WIDE, 0.0), GUARD_ICON);
        }
    }
}
