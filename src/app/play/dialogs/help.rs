//! The rules, the things and the keys, on one page.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::CurrentGame;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::art::Art;
use crate::app::shell::bindings::Scheme;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::{Describe, Language};
use crate::tower::definition::{Look, Thing, Tower};
use crate::tower::history::Game;
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(1140.0, 660.0);
const COLUMN_GAP: f32 = 26.0;
/// In a column that is shorter than this, the rules are in smaller type.
const COMPACT_BELOW: f32 = 540.0;
const THING_ICON: f32 = 26.0;
const TALLEST_THING_ROW: f32 = 34.0;
/// The most that a thing's name takes of its row.
const NAME_SHARE: f32 = 0.4;
/// Keeps rounding from giving a scrollbar to rows that fit exactly.
const SLACK: f32 = 1.0;

/// A row of the list of things.
struct Entry {
    look: Look,
    art: Art,
    name: String,
    effect: String,
}

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Help), Entries)]
pub struct Help;

/// Listed when the dialog is first shown.
#[derive(Component, Default)]
struct Entries(Option<Vec<Entry>>);

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Help, stack::open(Help)).add_dialog(show);
}

fn show(
    mut entries: Top<Entries>,
    ui: Res<RootUi>,
    common: ReadCommon,
    game: Option<Res<CurrentGame>>,
) -> Option<Request> {
    let common = &common.get();
    let game = game.as_ref().map(|game| &game.0);
    let tower = game.map(|game| &**game.tower());
    let language = common.language;
    let entries = entries.0.get_or_insert_with(|| match game {
        Some(game) if !game.tower().is_basic() => entries_in_sight(language, game),
        Some(_) | None => basic_entries(language, tower),
    });
    common.dialog(&ui, tr!(language, "help"), SIZE, |ui| {
        let columns: Vec<_> = widgets::columns(ui.max_rect(), 3, COLUMN_GAP).collect();
        rules(&mut widgets::region(ui, columns[0]), language, tower);
        things(&mut widgets::region(ui, columns[1]), language, entries);
        keys(&mut widgets::region(ui, columns[2]), common, tower);
        None
    })
}

fn rules(ui: &mut Ui, language: Language, tower: Option<&Tower>) {
    let has_chance = tower.is_some_and(Tower::has_chance);
    let size = if ui.available_height() < COMPACT_BELOW { text::CAPTION } else { text::BODY };
    let separator = if language == Language::Chinese { "" } else { " " };
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    let mut rules = wording::rules(language, has_chance).replace('\n', separator);
    let mut second_topic = (tr!(language, "help-lamp"), tr!(language, "help-lamp-text"));
    if tower.is_some_and(|tower| !tower.is_basic()) {
        second_topic = (tr!(language, "help-events"), tr!(language, "help-events-text"));
        if !has_chance {
            rules = tr!(language, "help-rules-with-events");
        }
    }
    let topics = [
        (tr!(language, "help-rules"), rules),
        second_topic,
        (tr!(language, "help-mouse"), tr!(language, "help-mouse-text")),
        (tr!(language, "help-gamepad"), tr!(language, "help-gamepad-text")),
    ];
    widgets::scrolling(ui, |ui| {
        for (heading, words) in topics {
            Line::bold(heading, text::SUBHEADING).show(ui);
            widgets::paragraph(ui, words, size, theme::DIM);
            ui.add_space(space::SNUG);
        }
    });
}

fn things(ui: &mut Ui, language: Language, entries: &[Entry]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    Line::bold(tr!(language, "help-things"), text::SUBHEADING).show(ui);
    let share = (ui.available_height() - SLACK) / entries.len().max(1) as f32;
    let height = share.floor().clamp(THING_ICON, TALLEST_THING_ROW);
    widgets::scrolling(ui, |ui| {
        for entry in entries {
            entry.show(ui, height);
        }
    });
}

/// A tower with events has secrets, so only what stands on the known floors is listed.
fn entries_in_sight(language: Language, game: &Game) -> Vec<Entry> {
    let tower = game.tower();
    let state = game.state();
    let mut kinds = BTreeSet::new();
    for at in game.tree().known_floors().iter().flat_map(|floor| tower.floor(floor).cells()) {
        kinds.extend(state.occupant(tower, at));
        kinds.extend(state.ground_at(tower, at));
    }
    let mut entries = Vec::new();
    for id in kinds {
        let kind = tower.kind(id);
        if kind.thing.monster().is_none()
            && let Some(effect) = wording::effect_of(language, tower, state, id, state.pos.floor)
        {
            entries.push(Entry { look: kind.look, art: kind.into(), name: kind.describe(language), effect });
        }
    }
    in_order(entries)
}

/// The things of a tower, or the standard ones if none is open.
fn basic_entries(language: Language, tower: Option<&Tower>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |look: Look, art: Art, thing: &Thing, name: String| {
        if matches!(thing, Thing::Floor | Thing::Wall | Thing::Monster(_)) {
            return;
        }
        // One row serves for all the sages, traders or merchants.
        let is_person = thing.has_menu() || matches!(thing, Thing::Sage(_));
        let name = if is_person { look.describe(language) } else { name };
        entries.push(Entry { look, art, name, effect: wording::effect(language, thing).unwrap_or_default() });
    };
    if let Some(tower) = tower {
        for kind in tower.kinds() {
            add(kind.look, kind.into(), &kind.thing, kind.describe(language));
        }
    } else {
        for &look in Look::all().iter() {
            if let Some(thing) = look.standard_thing() {
                add(look, look.into(), &thing, look.describe(language));
            }
        }
    }
    in_order(entries)
}

fn in_order(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(|entry| Look::all().iter().position(|&look| look == entry.look));
    entries.dedup_by(|a, b| a.name == b.name && a.effect == b.effect);
    entries
}

impl Entry {
    /// A long effect wraps, and makes its row taller.
    fn show(&self, ui: &mut Ui, least_height: f32) {
        let width = ui.available_width();
        let name_left = THING_ICON + space::GAP;
        let whole_name = ui.painter().layout_no_wrap(self.name.clone(), theme::bold(text::SMALL), theme::TEXT);
        let name_width = whole_name.size().x.min(width * NAME_SHARE);

        let font = theme::regular(text::SMALL);
        let effect_width = width - name_left - name_width - space::GAP;
        let effect = wrap::with_breaks(ui.painter(), &self.effect, &font, effect_width);
        let job = LayoutJob { halign: Align::RIGHT, ..LayoutJob::simple(effect, font, theme::DIM, effect_width) };
        let effect = ui.painter().layout_job(job);

        let row = widgets::strip(ui, least_height.max(effect.size().y + space::TIGHT));
        let painter = ui.painter();
        widgets::icon(painter, self.art, row.left_center() + vec2(THING_ICON / 2.0, 0.0), THING_ICON);
        let name = Line::bold(&self.name, text::SMALL).within(width * NAME_SHARE);
        name.left(painter, row.left_center() + vec2(name_left, 0.0));
        // Text that is aligned to the right is placed by its top right corner.
        painter.galley(row.right_center() - vec2(0.0, effect.size().y / 2.0), effect, theme::DIM);
    }
}

fn keys(ui: &mut Ui, common: &Common, tower: Option<&Tower>) {
    let mut controls = Control::all();
    controls.retain(|control| {
        !Control::FOR_EVENTS.contains(control) || tower.is_some_and(|tower| control.applies_to(tower))
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    Line::bold(tr!(common.language, "keys"), text::SUBHEADING).show(ui);
    let height = (ui.available_height() / controls.len() as f32).floor();
    for control in controls {
        let row = widgets::strip(ui, height);
        let keys = Line::bold(common.profile.bindings.labels(control), text::SMALL)
            .within(row.width() / 2.0)
            .right(ui.painter(), row.right_center());
        Line::dim(control.name(common.language), text::SMALL)
            .within(keys.left() - row.left() - space::GAP)
            .left(ui.painter(), row.left_center());
    }
}
