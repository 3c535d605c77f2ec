//! The form for what one letter means.

use std::mem::discriminant;

use bevy_egui::egui::{Rect, Ui, vec2};
use strum::{IntoEnumIterator, VariantArray};

use super::parts;
use crate::app::shell::art::Art;
use crate::app::shell::fields::{self, HEIGHT};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button};
use crate::app::tower::dialogs::frame;
use crate::app::tower::editor::palette::swatch_grid;
use crate::app::tower::editor::{EditCommand, Editor};
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, Page};
use crate::text::{Describe, Language, printable};
use crate::tower::definition::{
    Ability, Entry, Figure, Gain, Good, Kind, Look, Loot, MAX_WARES, Resources, Thing, WareEntry, spelt,
};
use crate::tower::draft::Edit;
use crate::tower::wording;
use crate::tr;

pub(super) fn show(ui: &Ui, common: &Common, editor: &Editor, letter: char) -> Option<Command> {
    let (language, kind, manifest) = (common.language, editor.kind(letter), editor.draft().manifest());
    let before = manifest.legend.get(&letter).cloned().or_else(|| Entry::spelling(&kind.thing));
    let title = format!("{}  '{}'", kind.describe(language), printable(&letter.to_string()));
    frame(ui, common, title, vec2(900.0, 600.0), |ui| {
        let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 316.0);
        let mut entry = before.clone();
        let form = &mut widgets::region(ui, left.with_max_x(left.right() - 18.0));
        form.spacing_mut().item_spacing.y = 5.0;
        widgets::scrolling(form, |ui| {
            for fault in editor.faults.iter().filter(|fault| fault.letter == Some(letter)) {
                widgets::paragraph(ui, fault.problem.describe(language), 13.0, theme::RED);
            }
            // A fault that comes or goes must not take the keyboard from the field being typed in.
            ui.scope_builder(bevy_egui::egui::UiBuilder::new().id(bevy_egui::egui::Id::new(letter)), |ui| {
                match &mut entry {
                    Some(entry) => meaning(ui, language, editor, &kind, entry),
                    None => widgets::paragraph(ui, tr!(language, "nothing-to-set"), 14.0, theme::DIM),
                }
            });
        });
        let asked = appearance(ui, right, language, editor, &kind, entry.as_mut());
        let changed = entry.filter(|entry| Some(entry) != before.as_ref());
        asked.or(changed.map(|entry| EditCommand::Amend(editor.draft().defining(letter, entry)).into()))
    })
}

fn meaning(ui: &mut Ui, language: Language, editor: &Editor, kind: &Kind, entry: &mut Entry) {
    if let Some(labels) = entry.labels() {
        parts::names(ui, language, labels.name, labels.name_zh);
    }
    let page = || (tr!(language, "page"), tr!(language, "add-page"));
    match entry {
        Entry::Item { hp, atk, def, .. } => gain(ui, language, &kind.thing, [hp, atk, def]),
        Entry::Shop { price, rise, hp, atk, def, .. } => {
            gain(ui, language, &kind.thing, [hp, atk, def]);
            let usual = if let Thing::Shop(shop) = kind.thing { shop.price } else { 1 };
            optional(ui, tr!(language, "price"), price, usual);
            parts::rise(ui, language, rise);
        }
        Entry::Monster { hp, atk, def, gold, xp, abilities, boss, wins, says, last_words, .. } => {
            let usual = kind.thing.monster().cloned().unwrap_or_default();
            optional(ui, tr!(language, "health"), hp, usual.hp);
            optional(ui, tr!(language, "attack"), atk, usual.atk);
            optional(ui, tr!(language, "defence"), def, usual.def);
            optional(ui, tr!(language, "gold"), gold, usual.gold);
            if editor.tower.has_chance() || xp.0 > 0 {
                parts::figure(ui, tr!(language, "experience"), xp);
            }
            let places: Vec<_> = widgets::columns(widgets::strip(ui, HEIGHT), 2, 8.0).collect();
            widgets::tooltip(fields::toggle(ui, places[0], tr!(language, "boss"), boss), tr!(language, "boss-rule"));
            fields::toggle(ui, places[1], tr!(language, "final-monster"), wins);
            ability_list(ui, language, abilities, editor.tower.has_chance());
            parts::speech(ui, language, (tr!(language, "greeting"), tr!(language, "add-greeting")), says);
            parts::speech(ui, language, (tr!(language, "last-words"), tr!(language, "add-last-words")), last_words);
        }
        Entry::Sage { gift, says, .. } => {
            parts::goods(ui, language, tr!(language, "sage-gives"), gift);
            parts::speech(ui, language, page(), says);
        }
        Entry::Trader { takes, gives, says, .. } => {
            parts::goods(ui, language, tr!(language, "trader-takes"), takes);
            parts::goods(ui, language, tr!(language, "trader-gives"), gives);
            parts::speech(ui, language, page(), says);
        }
        Entry::Merchant { wares, says, .. } => {
            let new = wares.last().copied().or(Some(WareEntry::default())).filter(|_| wares.len() < MAX_WARES);
            parts::list(ui, (tr!(language, "ware"), tr!(language, "add-ware")), wares, new, |ui, ware| {
                let (mut heap, goods) = (
                    Resources::from(ware.gives),
                    Good::all().filter(|&good| good != Good::Gold || ware.gives.gold.0 > 0),
                );
                let goods: Vec<_> = goods.collect();
                parts::amounts(ui, language, &mut heap, &goods, 3);
                ware.gives = heap.into();
                parts::figure(ui, tr!(language, "price"), &mut ware.price);
                parts::rise(ui, language, &mut ware.rise);
            });
            parts::speech(ui, language, page(), says);
        }
        Entry::Gate { guards } => guard_list(ui, language, editor, guards),
        _ => widgets::paragraph(ui, tr!(language, "nothing-to-set"), 14.0, theme::DIM),
    }
}

/// A figure that the entry may leave to the standard legend, until it is changed.
fn optional<const MIN: u64>(ui: &mut Ui, label: String, value: &mut Option<Figure<MIN>>, usual: u64) {
    let shown = value.unwrap_or(Figure::clamped(usual));
    let mut typed = shown;
    parts::figure(ui, label, &mut typed);
    *value = Some(typed).filter(|&typed| typed != shown).or(*value);
}

fn gain(ui: &mut Ui, language: Language, thing: &Thing, figures: [&mut Option<Figure>; 3]) {
    let shown = match *thing {
        Thing::Loot(Loot::Item(gain)) => gain,
        Thing::Shop(shop) => shop.gain,
        _ => Gain::NONE,
    };
    fields::heading(ui, tr!(language, "it-gives"));
    let typed = parts::gain(ui, language, shown);
    if typed != shown {
        figures.into_iter().zip(spelt(typed)).for_each(|(figure, spelt)| *figure = spelt);
    }
}

fn ability_list(ui: &mut Ui, language: Language, abilities: &mut Vec<Ability>, has_chance: bool) {
    fields::heading(ui, tr!(language, "abilities"));
    let held = |abilities: &[Ability], kind: Ability| {
        abilities.iter().position(|own| discriminant(own) == discriminant(&kind))
    };
    let offered: Vec<_> =
        Ability::iter().filter(|&kind| has_chance || !kind.needs_fate() || held(abilities, kind).is_some()).collect();
    for pair in offered.chunks(2) {
        for (&kind, place) in pair.iter().zip(widgets::columns(widgets::strip(ui, HEIGHT), 2, 8.0)) {
            let index = held(abilities, kind);
            let mut ability = index.map_or_else(|| kind.typical(), |index| abilities[index]);
            let ((name, rule), mut is_on) = (wording::ability(language, ability), index.is_some());
            let numbers = if is_on { ability.numbers() } else { Vec::new() };
            let (button, rest) = place.split_left_right_at_x(place.right() - 62.0 * numbers.len() as f32);
            widgets::tooltip(fields::toggle(ui, button, name, &mut is_on), rule);
            let count = numbers.len();
            for ((number, range), field) in numbers.into_iter().zip(widgets::columns(rest, count.max(1), 0.0)) {
                fields::number(ui, field.with_min_x(field.left() + 4.0), kind.into(), number, range);
            }
            match (index, is_on) {
                (Some(index), true) => abilities[index] = ability,
                (Some(index), false) => _ = abilities.remove(index),
                (None, _) => abilities.extend(is_on.then_some(ability)),
            }
        }
    }
}

fn guard_list(ui: &mut Ui, language: Language, editor: &Editor, guards: &mut String) {
    widgets::paragraph(ui, tr!(language, "guards-note"), 13.0, theme::DIM);
    let monsters: Vec<_> = editor.tower.kinds().iter().filter(|kind| kind.thing.monster().is_some()).collect();
    for pair in monsters.chunks(2) {
        for (kind, place) in pair.iter().zip(widgets::columns(widgets::strip(ui, 34.0), 2, 8.0)) {
            if fields::toggle(ui, place, kind.describe(language), &mut guards.contains(kind.letter)).clicked() {
                *guards = if guards.contains(kind.letter) {
                    guards.replace(kind.letter, "")
                } else {
                    format!("{guards}{}", kind.letter)
                };
            }
            widgets::icon(ui.painter(), (*kind).into(), place.left_center() + vec2(20.0, 0.0), 28.0);
        }
    }
}

/// Its sprite or picture, and the button that takes its entry away.
fn appearance(
    ui: &mut Ui,
    rect: Rect,
    language: Language,
    editor: &Editor,
    kind: &Kind,
    entry: Option<&mut Entry>,
) -> Option<Command> {
    let (letter, manifest) = (kind.letter, editor.draft().manifest());
    let (above, foot) = rect.split_top_bottom_at_y(rect.bottom() - 2.0 * HEIGHT - 6.0);
    let ui = &mut widgets::region(ui, above.with_max_y(above.bottom() - 8.0));
    let head = widgets::strip(ui, 72.0);
    widgets::icon(ui.painter(), kind.into(), head.center(), 72.0);
    if let Some(labels) = entry.and_then(Entry::labels).filter(|_| kind.picture.is_none()) {
        let is_scenery =
            |look: &Look| matches!(look, Look::Floor | Look::Wall | Look::StairsUp | Look::StairsDown | Look::Unknown);
        let looks = Look::VARIANTS.iter().copied().filter(|look| !is_scenery(look));
        let swatches: Vec<_> =
            looks.map(|look| (look, look.describe(language), [Some(Art::from(look)), None])).collect();
        *labels.sprite = widgets::scrolling(ui, |ui| swatch_grid(ui, &swatches, &kind.look)).or(*labels.sprite);
    }

    let without_picture = editor.draft().changing(|manifest| _ = manifest.pictures.remove(&letter));
    let pictures: [(Button, Command); 2] = [
        (
            Button::new(tr!(language, "own-picture")).enabled(!matches!(kind.thing, Thing::Floor | Thing::Wall)),
            Page::ChoosePicture(letter).into(),
        ),
        (
            Button::new(tr!(language, "drop-picture")).enabled(manifest.pictures.contains_key(&letter)),
            EditCommand::Amend(without_picture).into(),
        ),
    ];
    let (upper, lower) = (foot.with_max_y(foot.top() + HEIGHT), foot.with_min_y(foot.bottom() - HEIGHT));
    let asked = widgets::button_row(ui, upper, pictures.map(|(button, command)| (button.text_size(14.0), command)));
    let removal =
        if Look::of_letter(letter).is_some() { tr!(language, "reset-entry") } else { tr!(language, "remove-entry") };
    let is_removed =
        Button::new(removal).text_size(14.0).enabled(manifest.legend.contains_key(&letter)).at(ui, lower).clicked();
    is_removed.then(|| EditCommand::Edit(Edit::RemoveEntry(letter)).into()).or(asked)
}
