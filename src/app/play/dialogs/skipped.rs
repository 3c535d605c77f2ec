//! What an import could not translate.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, Vec2, vec2};

use crate::app::play::session::OpenTower;
use crate::app::play::view::ReadCommon;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, AddDialog, CloseDialog, Top};
use crate::app::shell::focus;
use crate::app::shell::notes::Note;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button};
use crate::text::{Describe, Language, printable};
use crate::tower::definition::{Skipped, Tower};
use crate::tr;

const SIZE: Vec2 = vec2(820.0, 560.0);
/// A list can have thousands of entries, too many to lay out in each frame.
const PAGE_LENGTH: usize = 100;
/// How far one step of the keys or the pad scrolls.
const SCROLL_STEP: f32 = 120.0;

#[derive(Component, Clone)]
pub struct SkippedList {
    tower: Arc<Tower>,
    /// For a tower that has just been imported, and is yet to be played.
    report: Option<Note>,
    page: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Done,
    Page(usize),
}

pub fn open(tower: &Arc<Tower>) -> Request {
    stack::open(SkippedList { tower: tower.clone(), report: None, page: 0 })
}

pub fn open_after_import(tower: Arc<Tower>, report: Note) -> Request {
    stack::open(SkippedList { tower, report: Some(report), page: 0 })
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(mut list: Top<SkippedList>, ui: Res<RootUi>, common: ReadCommon) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    let tower = list.tower.clone();
    let skipped = &tower.manifest().skipped;
    common.dialog(&ui, tr!(language, "skipped-title", name = tower.name(language)), SIZE, |ui| {
        let choice = list.show_foot(ui, language);
        if let Some(report) = &list.report {
            widgets::paragraph(ui, report.describe(language), text::SMALL, theme::DIM);
        }
        widgets::paragraph(ui, tr!(language, "skipped-advice", count = skipped.len()), text::LABEL, theme::TEXT);
        let place = widgets::strip(ui, ui.available_height() - height::LARGE_BUTTON - space::PADDING);
        ui.painter().rect_filled(place, corner::BUTTON, theme::WINDOW);
        let entries = skipped.chunks(PAGE_LENGTH).nth(list.page).unwrap_or_default();
        show_entries(&mut widgets::region(ui, place.shrink(space::PADDING)), language, list.page, entries);

        match choice? {
            Choice::Done if list.report.is_some() => Some(Request::from(CloseDialog).then(OpenTower(tower.clone()))),
            Choice::Done => Some(CloseDialog.into()),
            Choice::Page(page) => {
                list.page = page;
                None
            }
        }
    })
}

impl SkippedList {
    fn show_foot(&self, ui: &mut Ui, language: Language) -> Option<Choice> {
        let label = if self.report.is_some() { tr!(language, "start-playing") } else { tr!(language, "ok") };
        let done = (Button::new(label).key("Enter").primary(true), Choice::Done);
        let pages = self.tower.manifest().skipped.len().div_ceil(PAGE_LENGTH);
        if pages <= 1 {
            return modal::foot(ui, [done]);
        }
        let previous = Button::new(tr!(language, "previous-page"));
        let next = Button::new(tr!(language, "next-page")).key(format!("{} / {pages}", self.page + 1));
        let previous = (previous, Choice::Page((self.page + pages - 1) % pages));
        modal::foot(ui, [done, previous, (next, Choice::Page((self.page + 1) % pages))])
    }
}

fn show_entries(ui: &mut Ui, language: Language, page: usize, entries: &[Skipped]) {
    let step = focus::take_vertical_step(ui.ctx());
    egui::ScrollArea::vertical().id_salt(page).auto_shrink(false).animated(false).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, -SCROLL_STEP * step as f32));
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in entries {
            widgets::paragraph(ui, printable(&entry.place), text::CAPTION, theme::ACCENT);
            widgets::paragraph(ui, entry.what.describe(language), text::BODY, theme::TEXT);
            ui.add_space(space::GAP);
        }
    });
}
