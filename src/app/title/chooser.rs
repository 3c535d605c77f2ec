//! Choosing what to edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::folders;
use crate::app::editor::{EditDocument, OpenInEditor};
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Home;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::platform::storage;
use crate::text::printable;
use crate::tower::definition::{Builtin, is_tower_folder};
use crate::tower::draft::{Document, unsaved};
use crate::tr;
use bevy::prelude::{App, Component, FromWorld, Res, World};

#[derive(Component)]
pub(super) struct Chooser {
    home: PathBuf,
    /// The player's towers, each with whether it has unsaved work.
    towers: BTreeMap<PathBuf, bool>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(|chooser: Top<Chooser>, ui: Res<RootUi>, common: ReadCommon| chooser.show(&ui, &common.get()));
}

impl FromWorld for Chooser {
    fn from_world(world: &mut World) -> Self {
        let home: &Path = world.resource::<Home>();
        let shelved = storage::entries(&Document::towers_folder(home))
            .filter(|folder| is_tower_folder(folder))
            .map(|folder| (folder, false));
        Self {
            home: home.to_owned(),
            towers: shelved.chain(unsaved::folders(home).into_iter().map(|folder| (folder, true))).collect(),
        }
    }
}

impl Chooser {
    fn show(&self, ui: &Ui, common: &Common) -> Option<Request> {
        let language = common.language;
        let height = 190.0 + 44.0 * self.towers.len().clamp(1, 7) as f32;
        common.dialog(ui, tr!(language, "editor"), vec2(640.0, height), |ui| {
            let row = widgets::strip(ui, 42.0);
            let starts = [
                (Button::new(tr!(language, "new-tower")).primary(true), true),
                (Button::new(tr!(language, "open-folder")), false),
            ];
            let mut asked = widgets::button_row(ui, row, starts).map(|is_new| match is_new {
                true => OpenInEditor(Document::unused_folder(&self.home, "my-tower")).into(),
                false => folders::browse_to_edit(),
            });
            let copy = |&builtin: &Builtin| {
                (Button::new(tr!(language, "copy-of", name = builtin.tower().name(language))).text_size(14.0), builtin)
            };
            let row = widgets::strip(ui, 36.0);
            let copied = widgets::button_row(ui, row, Builtin::VARIANTS.iter().map(copy));
            asked = copied.map(|builtin| EditDocument(Document::copy_of(builtin, &self.home).into()).into()).or(asked);

            Line::bold(tr!(language, "your-towers"), 13.0)
                .color(theme::DIM)
                .left(ui.painter(), ui.cursor().min + vec2(2.0, 16.0));
            ui.add_space(34.0);
            if self.towers.is_empty() {
                widgets::paragraph(
                    ui,
                    tr!(language, "no-towers", path = Document::towers_folder(&self.home)),
                    13.0,
                    theme::FAINT,
                );
            }
            widgets::scrolling(ui, |ui| {
                for (folder, &is_unsaved) in &self.towers {
                    let (row, name) = (
                        widgets::strip(ui, 36.0),
                        printable(&folder.file_name().unwrap_or_default().to_string_lossy()),
                    );
                    if widgets::tile(ui, row, &name, false).clicked() {
                        asked = Some(OpenInEditor(folder.clone()).into());
                    }
                    Line::bold(name, 15.0)
                        .within(row.width() - 170.0)
                        .left(ui.painter(), row.left_center() + vec2(12.0, 0.0));
                    if is_unsaved {
                        Line::bold(tr!(language, "has-unsaved-work"), 13.0)
                            .color(theme::ACCENT)
                            .right(ui.painter(), row.right_center() - vec2(12.0, 0.0));
                    }
                }
            });
            asked
        })
    }
}
