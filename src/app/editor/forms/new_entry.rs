//! Choosing what kind of thing a new letter or name is to mean.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::entry;
use super::form::{self, AddForm};
use super::parts::LABEL_SHARE;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::messages::Notice;
use crate::app::shell::dialogs::{modal, stack};
use crate::app::shell::fields;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    self, Entry, Figure, Gain, Goods, Look, Monster, Rise, Shop, Tool, WareEntry, row_text,
};
use crate::tr;

const WIDTH: f32 = 620.0;
const NAMING_HEIGHT: f32 = 2.0 * height::FIELD;
const TILES_ACROSS: usize = 5;
const TILE_HEIGHT: f32 = 102.0;
const PICTURE_SIDE: f32 = 56.0;
/// From the tile's foot to the middle of its name.
const NAME_LIFT: f32 = 18.0;

#[derive(Component, Clone, Default)]
struct NewEntryForm {
    /// Without one, the entry gets a spare letter.
    name: Option<String>,
}

/// Defines a symbol, and opens its form.
#[derive(Event, Clone)]
struct CreateEntry {
    name: Option<String>,
    entry: Entry,
}

/// Something of one kind, ready to be changed.
struct Template {
    name: String,
    look: Look,
    entry: Entry,
}

pub fn open() -> Request {
    form::open(NewEntryForm::default())
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show).add_observer(create.run_if(in_state(Screen::Editor)));
}

fn create(create: On<CreateEntry>, mut commands: Commands, mut editor: ResMut<Editor>) {
    let symbol = match editor.draft().new_symbol(create.name.as_deref()) {
        Ok(symbol) => symbol,
        Err(refusal) => {
            let note = Note::new(Tone::Failure, move |language| refusal.describe(language));
            commands.queue(stack::open(Notice(note)));
            return;
        }
    };
    let edit = editor.draft().defining(symbol, create.entry.clone());
    editor.edit(edit);
    editor.select_symbol(symbol);
    commands.queue(stack::close_all);
    commands.queue(entry::open(symbol));
}

fn show(form: &mut NewEntryForm, ui: &Ui, view: &View) -> Option<Request> {
    let templates = templates(view.language, view.editor);
    let tiles_height = templates.len().div_ceil(TILES_ACROSS) as f32 * (TILE_HEIGHT + space::GAP) - space::SNUG;
    let size = vec2(WIDTH, modal::HEAD_HEIGHT + NAMING_HEIGHT + tiles_height);
    view.dialog(ui, tr!(view.language, "new-entry-title"), size, |ui| {
        let (above, below) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + NAMING_HEIGHT);
        // The tiles are made first, so that the first of them gets the focus.
        let clicked = widgets::scrolling(&mut widgets::region(ui, below), |ui| tiles(ui, &templates));
        naming(&mut widgets::region(ui, above), view, &mut form.name);
        Some(CreateEntry { name: form.name.clone(), entry: clicked?.entry.clone() }.into())
    })
}

/// The field for a name, and what is wrong with it.
fn naming(ui: &mut Ui, view: &View, name: &mut Option<String>) {
    let language = view.language;
    let label = tr!(language, "new-entry-symbol");
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    let place = fields::labelled(ui, &label, LABEL_SHARE);
    fields::text(ui, place, &label, name);
    match name.as_deref().map(|name| view.editor.draft().new_symbol(Some(name))) {
        Some(Err(refusal)) => widgets::paragraph(ui, refusal.describe(language), text::CAPTION, theme::RED),
        Some(Ok(_)) | None => widgets::paragraph(ui, tr!(language, "new-entry-symbol-note"), text::CAPTION, theme::DIM),
    }
}

/// Gives the one that was clicked.
fn tiles<'a>(ui: &mut Ui, templates: &'a [Template]) -> Option<&'a Template> {
    let mut clicked = None;
    for row in templates.chunks(TILES_ACROSS) {
        let places = widgets::columns(widgets::strip(ui, TILE_HEIGHT), TILES_ACROSS, space::GAP);
        for (template, place) in row.iter().zip(places) {
            if tile(ui, place, template) {
                clicked = Some(template);
            }
        }
    }
    clicked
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
