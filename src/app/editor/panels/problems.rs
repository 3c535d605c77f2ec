//! The list of what is wrong or out of reach. Each row leads to its cell or to its symbol's form.

use bevy::prelude::App;
use bevy_egui::egui::{Color32, Ui, Vec2, vec2};

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::forms;
use crate::app::editor::selection::ShowCell;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::{widgets, wrap};
use crate::text::{Describe, Language};
use crate::tower::definition::{Fault, Pos, Problem};
use crate::tower::wording;
use crate::tr;

const MAX_ROWS: usize = 60;
const ROW_MARGIN: Vec2 = vec2(7.0, 5.0);

struct Row {
    words: String,
    color: Color32,
    on_click: Option<Request>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sidebar_panel(Panel::Problems, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let editor = view.editor;
    let rest = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    let ui = &mut widgets::card(ui, rest);

    let faults = editor.faults.iter().map(|fault| fault_row(language, editor, fault));
    let unreachable = editor.report.iter().flat_map(|report| &report.unreachable);
    let unreachable = unreachable.map(|&cell| unreachable_row(language, editor, cell));
    let rows: Vec<Row> = faults.chain(unreachable).take(MAX_ROWS).collect();
    if rows.is_empty() && editor.report.is_some() {
        // Only in a basic tower does the solver look for what is cut off.
        let words = if editor.tower.is_basic() { tr!(language, "no-problems") } else { tr!(language, "no-faults") };
        widgets::paragraph(ui, words, text::SMALL, theme::DIM);
    }
    ui.spacing_mut().item_spacing.y = space::TIGHT;
    widgets::scrolling(ui, |ui| {
        let mut request = None;
        for row in rows {
            if show_row(ui, &row) {
                request = row.on_click;
            }
        }
        request
    })
}

/// Gives whether it was clicked.
fn show_row(ui: &mut Ui, row: &Row) -> bool {
    let width = ui.available_width() - 2.0 * ROW_MARGIN.x;
    let galley = wrap::layout(ui.painter(), row.words.clone(), theme::regular(text::CAPTION), row.color, width);
    let place = widgets::strip(ui, galley.size().y + 2.0 * ROW_MARGIN.y);
    let is_clicked = widgets::tile(ui, place, &row.words, false).clicked();
    ui.painter().galley(place.min + ROW_MARGIN, galley, row.color);
    is_clicked
}

fn fault_row(language: Language, editor: &Editor, fault: &Fault) -> Row {
    let problem = fault.problem.describe(language);
    let row = |words, on_click| Row { words, color: theme::RED, on_click };
    if let Some(cell) = fault.cell {
        let place = wording::place(language, cell);
        row(tr!(language, "fault", place = place, problem = problem), Some(ShowCell(cell).into()))
    } else if let Some(symbol) = fault.symbol {
        let name = editor.kind(symbol).describe(language);
        row(tr!(language, "fault", place = name, problem = problem), Some(forms::entry::open(symbol)))
    } else if matches!(fault.problem, Problem::StartOffMap { .. }) {
        row(tr!(language, "hero-off-map"), None)
    } else {
        row(problem, None)
    }
}

fn unreachable_row(language: Language, editor: &Editor, cell: Pos) -> Row {
    let name = editor.tower.initial_kind_at(cell).describe(language);
    let words = tr!(language, "never-reached", name = name, place = wording::place(language, cell));
    Row { words, color: theme::ORANGE, on_click: Some(ShowCell(cell).into()) }
}
