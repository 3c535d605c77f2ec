//! Choosing what to edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::{App, Component, FromWorld, Res, World};
use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::folders;
use crate::app::editor::{EditDocument, OpenInEditor};
use crate::app::play::view::ReadCommon;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Home;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::platform::storage;
use crate::text::{Language, printable};
use crate::tower::definition::{Builtin, is_tower_folder};
use crate::tower::draft::{Document, unsaved};
use crate::tr;

const WIDTH: f32 = 640.0;
const HEIGHT_WITHOUT_LIST: f32 = 190.0;
const MAX_SHOWN_ROWS: usize = 7;
const FIRST_ROW_HEIGHT: f32 = 42.0;
/// What a row keeps free of its tower's name.
const UNSAVED_MARK_WIDTH: f32 = 170.0;

#[derive(Component)]
pub(super) struct Chooser {
    /// The player's towers, each with whether it has unsaved work.
    towers: BTreeMap<PathBuf, bool>,
}

impl FromWorld for Chooser {
    fn from_world(world: &mut World) -> Self {
        let home = world.resource::<Home>();
        let mut towers = BTreeMap::new();
        for folder in storage::entries(&Document::towers_folder(home)).filter(|folder| is_tower_folder(folder)) {
            towers.insert(folder, false);
        }
        for folder in unsaved::folders(home) {
            towers.insert(folder, true);
        }
        Self { towers }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(chooser: Top<Chooser>, ui: Res<RootUi>, common: ReadCommon, home: Res<Home>) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    let rows = chooser.towers.len().clamp(1, MAX_SHOWN_ROWS);
    let size = vec2(WIDTH, HEIGHT_WITHOUT_LIST + rows as f32 * (height::BUTTON + space::GAP));
    common.dialog(&ui, tr!(language, "editor"), size, |ui| {
        let started = new_or_open(ui, language);
        let copied = copy_buttons(ui, language, &home);
        let listed = tower_list(ui, language, &home, &chooser.towers);
        listed.or(copied).or(started)
    })
}

fn new_or_open(ui: &mut Ui, language: Language) -> Option<Request> {
    let new_tower = Request::new(|world| {
        let folder = Document::unused_folder(world.resource::<Home>(), "my-tower");
        world.trigger(OpenInEditor(folder));
    });
    let buttons = [
        (Button::new(tr!(language, "new-tower")).primary(true), new_tower),
        (Button::new(tr!(language, "open-folder")), folders::browse_to_edit()),
    ];
    let row = widgets::strip(ui, FIRST_ROW_HEIGHT);
    widgets::button_row(ui, row, buttons)
}

fn copy_buttons(ui: &mut Ui, language: Language, home: &Path) -> Option<Request> {
    let button = |&builtin: &Builtin| {
        let label = tr!(language, "copy-of", name = builtin.tower().name(language));
        (Button::new(label).text_size(text::BODY), builtin)
    };
    let row = widgets::strip(ui, height::BUTTON);
    let builtin = widgets::button_row(ui, row, Builtin::VARIANTS.iter().map(button))?;
    Some(EditDocument(Document::copy_of(builtin, home).into()).into())
}

fn tower_list(ui: &mut Ui, language: Language, home: &Path, towers: &BTreeMap<PathBuf, bool>) -> Option<Request> {
    Line::bold(tr!(language, "your-towers"), text::SMALL)
        .color(theme::DIM)
        .left(ui.painter(), ui.cursor().min + vec2(space::HAIR, space::SECTION));
    ui.add_space(height::BAR);
    if towers.is_empty() {
        widgets::paragraph(
            ui,
            tr!(language, "no-towers", path = Document::towers_folder(home)),
            text::SMALL,
            theme::FAINT,
        );
    }
    widgets::scrolling(ui, |ui| {
        let mut request = None;
        for (folder, &has_unsaved_work) in towers {
            if tower_row(ui, language, folder, has_unsaved_work) {
                request = Some(OpenInEditor(folder.clone()).into());
            }
        }
        request
    })
}

/// Gives whether it was clicked.
fn tower_row(ui: &mut Ui, language: Language, folder: &Path, has_unsaved_work: bool) -> bool {
    let row = widgets::strip(ui, height::BUTTON);
    let name = printable(&folder.file_name().unwrap_or_default().to_string_lossy());
    let is_clicked = widgets::tile(ui, row, &name, false).clicked();
    let margin = vec2(space::MARGIN, 0.0);
    Line::bold(name, text::LABEL)
        .within(row.width() - UNSAVED_MARK_WIDTH)
        .left(ui.painter(), row.left_center() + margin);
    if has_unsaved_work {
        Line::bold(tr!(language, "has-unsaved-work"), text::SMALL)
            .color(theme::ACCENT)
            .right(ui.painter(), row.right_center() - margin);
    }
    is_clicked
}
