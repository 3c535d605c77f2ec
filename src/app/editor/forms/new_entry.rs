//! Choosing what kind of thing a spare symbol is to mean.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::entry;
use super::form::{self, AddForm};
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::messages::Notice;
use crate::app::shell::dialogs::{modal, stack};
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    self, Entry, Figure, Gain, Goods, Look, Monster, Rise, Shop, Tool, WareEntry, row_text,
};
use crate::tr;

const WIDTH: f32 = 620.0;
const TILES_ACROSS: usize = 5;
const TILE_HEIGHT: f32 = 102.0;
const PICTURE_SIDE: f32 = 56.0;
/// From the tile's foot to the middle of its name.
const NAME_LIFT: f32 = 18.0;

#[derive(Component, Clone)]
struct NewEntryForm;

/// Defines a spare symbol, and opens its form.
#[derive(Event, Clone)]
struct CreateEntry(Entry);

/// Something of one kind, ready to be changed.
struct Template {
    name: String,
    look: Look,
    entry: Entry,
}

pub fn open() -> Request {
    form::open(NewEntryForm)
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show).add_observer(create.run_if(in_state(Screen::Editor)));
}

fn create(create: On<CreateEntry>, mut commands: Commands, mut editor: ResMut<Editor>) {
    let Some(symbol) = editor.draft().spare_letter() else {
        let note = Note::new(Tone::Failure, |language| tr!(language, "no-spare-letter"));
        commands.queue(stack::open(Notice(note)));
        return;
    };
    let edit = editor.draft().defining(symbol, create.0.clone());
    editor.edit(edit);
    editor.select_symbol(symbol);
    commands.queue(stack::close_all);
    commands.queue(entry::open(symbol));
}

fn show(_: &mut NewEntryForm, ui: &Ui, view: &View) -> Option<Request> {
    let templates = templates(view.language, view.editor);
    let rows = templates.chunks(TILES_ACROSS);
    let height = modal::HEAD_HEIGHT + rows.len() as f32 * (TILE_HEIGHT + space::GAP) - space::SNUG;
    view.dialog(ui, tr!(view.language, "new-entry-title"), vec2(WIDTH, height), |ui| {
        widgets::scrolling(ui, |ui| {
            let mut request = None;
            for row in rows {
                let places = widgets::columns(widgets::strip(ui, TILE_HEIGHT), TILES_ACROSS, space::GAP);
                for (template, place) in row.iter().zip(places) {
                    if tile(ui, place, template) {
                        request = Some(CreateEntry(template.entry.clone()).into());
                    }
                }
            }
            request
        })
    })
}

/// Gives whether it was clicked.
fn tile(ui: &mut Ui, place: Rect, template: &Template) -> bool {
    let is_clicked = widgets::tile(ui, place, &template.name, false).clicked();
    widgets::icon(ui.painter(), template.look.into(), place.center() - vec2(0.0, space::MARGIN), PICTURE_SIDE);
    Line::bold(&template.name, text::BODY)
        .within(place.width() - space::GAP)
        .centre(ui.painter(), place.center_bottom() - vec2(0.0, NAME_LIFT));
    is_clicked
}

fn templates(language: Language, editor: &Editor) -> Vec<Template> {
    let named_by_look = |look: Look, entry| Template { name: look.describe(language), look, entry };
    let mut templates = vec![
        Template { name: tr!(language, "term-monster"), look: Look::Skeleton, entry: monster() },
        Template { name: tr!(language, "item"), look: Look::Sword, entry: sword() },
        Template { name: tr!(language, "shop"), look: Look::AttackShop, entry: shop() },
        named_by_look(Look::Gate, gate(editor)),
        named_by_look(Look::Sage, sage()),
        named_by_look(Look::Trader, trader()),
        named_by_look(Look::Merchant, merchant()),
    ];
    templates.extend(Tool::all().map(|tool| named_by_look(Look::Tool(tool), Entry::Tool(tool))));
    templates
}

fn monster() -> Entry {
    Entry::monster(&Monster { hp: 60, atk: 25, def: 2, gold: 3, ..Monster::default() })
}

fn sword() -> Entry {
    let mut entry = Entry::item(Gain { atk: 10, ..Gain::NONE });
    if let Some(labels) = entry.labels() {
        *labels.sprite = Some(Look::Sword);
    }
    entry
}

fn shop() -> Entry {
    Entry::shop(Shop { price: 20, gain: Gain { atk: 3, ..Gain::NONE }, rise: Rise::Never })
}

/// Its guard is the first monster on the shown floor.
fn gate(editor: &Editor) -> Entry {
    let mut kinds = editor.tower.floor(editor.floor).cells().map(|cell| editor.tower.initial_kind_at(cell));
    let guard = kinds.find(|kind| kind.thing.monster().is_some());
    Entry::Gate { guards: guard.map(|kind| row_text([kind.symbol])).unwrap_or_default() }
}

fn sage() -> Entry {
    let says = vec![definition::Line::default()];
    Entry::Sage { gift: Goods::default(), name: None, name_zh: None, sprite: None, says }
}

fn trader() -> Entry {
    let takes = Goods { gold: Figure(20), ..Goods::default() };
    let gives = Goods { yellow_keys: Figure(1), ..Goods::default() };
    Entry::Trader { takes, gives, name: None, name_zh: None, sprite: None, says: Vec::new() }
}

fn merchant() -> Entry {
    let gives = Goods { atk: Figure(3), ..Goods::default() };
    let wares = vec![WareEntry { price: Figure(20), rise: Rise::By(Figure(10)), gives }];
    Entry::Merchant { wares, name: None, name_zh: None, sprite: None, says: Vec::new() }
}
