//! Choosing a tower's folder, a route or a picture. The system's own dialog could not be worked with a gamepad.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Ui, vec2};

use super::frame;
use crate::app::shell::art::Art;
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::{focus, theme};
use crate::app::tower::editor::EditCommand;
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, ReplayCommand, SessionCommand};
use crate::platform::storage::{self, has_extension};
use crate::text::printable;
use crate::tower::definition::{Look, is_tower_folder};
use crate::tr;

const ROW_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Tower,
    TowerToEdit,
    Route,
    /// For this letter.
    Picture(char),
}

pub struct Browser {
    wanted: Wanted,
    typed: String,
    parent: Option<PathBuf>,
    /// Each with whether it is what is wanted, rather than a folder to enter.
    entries: Vec<(bool, PathBuf)>,
}

impl Browser {
    pub(super) fn preferring(wanted: Wanted, folder: &Path) -> Self {
        Self::at(wanted, if folder.is_dir() { folder } else { Path::new(".") })
    }

    pub(super) fn at(wanted: Wanted, folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let is_wanted = |path: &Path| match wanted {
            Wanted::Tower | Wanted::TowerToEdit => is_tower_folder(path),
            Wanted::Route => has_extension(path, "txt"),
            Wanted::Picture(_) => has_extension(path, "svg") || has_extension(path, "png"),
        };
        let visible = storage::entries(&folder).filter(|path| !name_of(path).starts_with('.'));
        let mut entries: Vec<_> =
            visible.map(|path| (is_wanted(&path), path)).filter(|(wanted, path)| *wanted || path.is_dir()).collect();
        entries.sort_by_cached_key(|(wanted, path)| (!wanted, name_of(path).to_lowercase()));
        Self { wanted, typed: folder.display().to_string(), parent: folder.parent().map(Path::to_owned), entries }
    }

    pub(super) fn show(&mut self, ui: &Ui, common: &Common) -> Option<Command> {
        let language = common.language;
        let (title, advice, icon) = match self.wanted {
            Wanted::Tower => (tr!(language, "open-tower"), tr!(language, "open-tower-advice"), Art("app-icon")),
            Wanted::TowerToEdit => {
                (tr!(language, "open-folder"), tr!(language, "open-to-edit-advice"), Art("app-icon"))
            }
            Wanted::Picture(_) => (tr!(language, "choose-picture"), tr!(language, "choose-picture-advice"), Art::STAR),
            Wanted::Route => (tr!(language, "import-route"), tr!(language, "import-route-advice"), Art::HERO),
        };
        frame(ui, common, title, vec2(640.0, 540.0), |ui| {
            let (field, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 46.0);
            let (list, foot) = rest.split_top_bottom_at_y(rest.bottom() - 28.0);
            Line::dim(advice, 13.0).within(foot.width()).left(ui.painter(), foot.left_center() + vec2(0.0, 6.0));
            let up =
                self.parent.iter().map(|parent| (false, parent, Look::StairsUp.into(), tr!(language, "parent-folder")));
            let inside = self
                .entries
                .iter()
                .map(|(wanted, path)| (*wanted, path, if *wanted { icon } else { Art("icon-folder") }, name_of(path)));
            let mut chosen = None;
            widgets::scrolling(&mut widgets::region(ui, list), |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                for (wanted, path, icon, name) in up.chain(inside) {
                    let row = widgets::strip(ui, ROW_HEIGHT);
                    chosen = widgets::tile(ui, row, &name, false)
                        .clicked()
                        .then(|| (wanted, path.clone()))
                        .or(chosen.take());
                    if ui.is_rect_visible(row) {
                        widgets::icon(ui.painter(), icon, row.left_center() + vec2(20.0, 0.0), 24.0);
                        let name = Line::bold(name, 14.0).color(if wanted { theme::ACCENT } else { theme::TEXT });
                        name.within(row.width() - 50.0).left(ui.painter(), row.left_center() + vec2(40.0, 0.0));
                    }
                }
            });
            let (wanted, path) = chosen.or_else(|| self.path_field(&mut widgets::region(ui, field)))?;
            match (wanted, self.wanted) {
                (true, Wanted::Tower) => return Some(SessionCommand::OpenFolder(path).into()),
                (true, Wanted::TowerToEdit) => return Some(EditCommand::Open(path).into()),
                (true, Wanted::Picture(letter)) => return Some(EditCommand::Import(letter, path).into()),
                (true, Wanted::Route) => return Some(ReplayCommand::Import(path).into()),
                (false, _) => *self = Self::at(self.wanted, &path),
            }
            None
        })
    }

    /// A typed path that is no plain folder is opened, so that the player hears what is wrong with it.
    fn path_field(&mut self, ui: &mut Ui) -> Option<(bool, PathBuf)> {
        let field = ui.add(egui::TextEdit::singleline(&mut self.typed).margin(8).desired_width(f32::INFINITY));
        focus::offer(&field, "");
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let path = entered.then(|| PathBuf::from(self.typed.trim().trim_matches('"')))?;
        let is_tower = matches!(self.wanted, Wanted::Tower | Wanted::TowerToEdit)
            && (is_tower_folder(&path) || path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("map")));
        Some((is_tower || !path.is_dir(), path))
    }
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
