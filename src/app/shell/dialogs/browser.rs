//! Choosing a file or a folder. The system's own dialog could not be worked with a gamepad.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::modal;
use super::stack::{self, AddDialog, Top};
use crate::app::shell::art::Art;
use crate::app::shell::focus;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, height, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::platform::storage;
use crate::text::{Language, printable};
use crate::tr;

const SIZE: egui::Vec2 = vec2(640.0, 540.0);
const FIELD_HEIGHT: f32 = 46.0;
const ADVICE_HEIGHT: f32 = 28.0;
const NAME_INDENT: f32 = 40.0;

/// What is being looked for.
pub trait Wanted: Send + Sync + 'static {
    fn title(&self, language: Language) -> String;

    fn advice(&self, language: Language) -> String;

    fn icon(&self) -> Art;

    /// Whether an entry is one to choose. Any other folder can be entered, and any other file is hidden.
    fn accepts(&self, path: &Path) -> bool;

    /// The same, for a folder whose path was typed.
    fn accepts_typed(&self, folder: &Path) -> bool {
        self.accepts(folder)
    }

    /// What choosing it asks for. The browser stays open until someone closes it, in case the choice is refused.
    fn choose(&self, path: PathBuf) -> Request;
}

#[derive(Component)]
pub struct Browser {
    wanted: Arc<dyn Wanted>,
    typed: String,
    parent: Option<PathBuf>,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    /// Otherwise it is a folder to enter.
    is_wanted: bool,
}

/// Opens a browser in a folder, or in the working folder if that one does not exist.
pub fn open(wanted: impl Wanted, folder: PathBuf) -> Request {
    let wanted: Arc<dyn Wanted> = Arc::new(wanted);
    Request::new(move |world| {
        let start = if storage::is_folder(&folder) { folder.as_path() } else { Path::new(".") };
        stack::push(world, Browser::at(wanted.clone(), start));
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(mut browser: Top<Browser>, ui: Res<RootUi>, preferences: Res<Preferences>) -> Option<Request> {
    let language = preferences.language();
    modal::dialog(&ui, language, &browser.wanted.title(language), SIZE, |ui| {
        let (field, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + FIELD_HEIGHT);
        let (list, foot) = rest.split_top_bottom_at_y(rest.bottom() - ADVICE_HEIGHT);
        Line::dim(browser.wanted.advice(language), text::SMALL)
            .within(foot.width())
            .left(ui.painter(), foot.left_center() + vec2(0.0, space::SNUG));
        let clicked = widgets::scrolling(&mut widgets::region(ui, list), |ui| browser.list(ui, language));
        let typed = browser.path_field(&mut widgets::region(ui, field));
        let chosen = clicked.or(typed)?;
        if chosen.is_wanted {
            return Some(browser.wanted.choose(chosen.path));
        }
        **browser = Browser::at(browser.wanted.clone(), &chosen.path);
        None
    })
}

impl Browser {
    fn at(wanted: Arc<dyn Wanted>, folder: &Path) -> Self {
        let folder = storage::absolute(folder);
        let mut entries = Vec::new();
        for path in storage::entries(&folder).filter(|path| !name_of(path).starts_with('.')) {
            let is_wanted = wanted.accepts(&path);
            if is_wanted || storage::is_folder(&path) {
                entries.push(Entry { path, is_wanted });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_wanted, name_of(&entry.path).to_lowercase()));
        Self { wanted, typed: folder.display().to_string(), parent: folder.parent().map(Path::to_owned), entries }
    }

    fn list(&self, ui: &mut Ui, language: Language) -> Option<Entry> {
        ui.spacing_mut().item_spacing.y = space::TIGHT;
        let mut clicked = None;
        if let Some(parent) = &self.parent
            && row(ui, Art("stairs-up"), tr!(language, "parent-folder"), false)
        {
            clicked = Some(Entry { path: parent.clone(), is_wanted: false });
        }
        for entry in &self.entries {
            let art = if entry.is_wanted { self.wanted.icon() } else { Art("icon-folder") };
            if row(ui, art, name_of(&entry.path), entry.is_wanted) {
                clicked = Some(entry.clone());
            }
        }
        clicked
    }

    /// A typed path that is no plain folder is chosen, so that the player hears what is wrong with it.
    fn path_field(&mut self, ui: &mut Ui) -> Option<Entry> {
        let field = ui.add(egui::TextEdit::singleline(&mut self.typed).margin(space::GAP).desired_width(f32::INFINITY));
        focus::offer(&field, "");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if !is_entered {
            return None;
        }
        let path = PathBuf::from(self.typed.trim().trim_matches('"'));
        Some(Entry { is_wanted: !storage::is_folder(&path) || self.wanted.accepts_typed(&path), path })
    }
}

/// Gives whether it was clicked.
fn row(ui: &mut Ui, art: Art, name: String, is_wanted: bool) -> bool {
    let row = widgets::strip(ui, height::BAR);
    let is_clicked = widgets::tile(ui, row, &name, false).clicked();
    if ui.is_rect_visible(row) {
        widgets::icon(ui.painter(), art, row.left_center() + vec2(NAME_INDENT / 2.0, 0.0), icon::ROW);
        Line::bold(name, text::BODY)
            .color(if is_wanted { theme::ACCENT } else { theme::TEXT })
            .within(row.width() - NAME_INDENT - space::PADDING)
            .left(ui.painter(), row.left_center() + vec2(NAME_INDENT, 0.0));
    }
    is_clicked
}

fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
