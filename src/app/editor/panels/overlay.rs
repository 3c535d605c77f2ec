//! What the editor draws over the board: the best route, what is wrong or out of reach, the hero and the brush.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::App;
use bevy_egui::egui::{Align2, Color32, Painter, StrokeKind, Ui, vec2};

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::brush::Brush;
use crate::app::editor::state::Editor;
use crate::app::editor::stroke::footprint;
use crate::app::editor::swatches;
use crate::app::editor::view::View;
use crate::app::play::board::layout::Grid;
use crate::app::play::board::scenery;
use crate::app::shell::art::{self, Art};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, stroke};
use crate::app::shell::widgets::Line;
use crate::tower::definition::{Lock, Pos, Thing};
use crate::tower::draft::{RouteSummary, cells_with_events};
use crate::tower::wording;

// As shares of a cell's side.
const CORNER_SHARE: f32 = 0.12;
const EVENT_MARK_SHARE: f32 = 0.1;
const TRAIL_SHARE: f32 = 0.06;
const NUMBER_SHARE: f32 = 0.27;

/// Below this many points to a cell, a number could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 26.0;
const SMALLEST_NUMBER: f32 = 9.0;
/// The share of a number's size that is blank above its digits.
const NUMBER_LIFT: f32 = 0.2;
const FAULT_OUTLINE: f32 = 3.0;

const TRAIL_OPACITY: f32 = 0.55;
const UNREACHABLE_OPACITY: f32 = 0.45;
const FAULT_OPACITY: f32 = 0.25;
const SELECTION_OPACITY: f32 = 0.3;
/// Of the brush's preview, until it is pressed.
const HOVER_OPACITY: f32 = 0.65;

struct Overlay<'a> {
    painter: &'a Painter,
    editor: &'a Editor,
    grid: Grid,
}

pub(super) fn plugin(app: &mut App) {
    app.add_editor_panel(Panel::Overlay, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let editor = view.editor;
    let overlay = Overlay { painter: ui.painter(), editor, grid: view.layout.grid };
    if editor.shows_route
        && let Some(best) = editor.best_route()
    {
        overlay.paint_trail(best);
        overlay.number_decisions(best);
    }
    overlay.mark_events();
    overlay.paint_unreachable();
    overlay.paint_hero();
    overlay.paint_faults();
    overlay.paint_brush();
    overlay.paint_cursor();
    None
}

impl Overlay<'_> {
    fn shows(&self, cell: Pos) -> bool {
        cell.floor == self.grid.floor && self.editor.tower.contains(cell)
    }

    fn outline(&self, cell: Pos, width: f32, color: Color32) {
        let radius = self.grid.cell * CORNER_SHARE;
        self.painter.rect_stroke(self.grid.cell_rect(cell), radius, (width, color), StrokeKind::Inside);
    }

    /// Each step is drawn once, however often it is walked.
    fn paint_trail(&self, best: &RouteSummary) {
        let grid = &self.grid;
        let steps = best.trail.windows(2).filter(|pair| pair.iter().all(|cell| cell.floor == grid.floor));
        let steps: BTreeSet<_> = steps.map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
        let width = (grid.cell * TRAIL_SHARE).max(stroke::EDGE);
        let color = theme::GREEN.gamma_multiply(TRAIL_OPACITY);
        for (from, to) in steps {
            self.painter.line_segment([grid.centre(from), grid.centre(to)], (width, color));
        }
    }

    /// A cell shows the number of the first decision that is made there.
    fn number_decisions(&self, best: &RouteSummary) {
        if self.grid.cell < SMALLEST_NUMBERED_CELL {
            return;
        }
        let size = (self.grid.cell * NUMBER_SHARE).round().max(SMALLEST_NUMBER);
        let mut numbered = BTreeSet::new();
        for (index, decision) in best.route.decisions.iter().enumerate() {
            let Some(cell) = decision.at() else { continue };
            if cell.floor == self.grid.floor && numbered.insert(cell) {
                let corner = self.grid.cell_rect(cell).min + vec2(space::HAIR, -size * NUMBER_LIFT);
                Line::bold(index + 1, size).color(theme::GREEN).outlined(self.painter, Align2::LEFT_TOP, corner);
            }
        }
    }

    /// A dot on each cell that is more than it looks, so that none is painted over unawares.
    fn mark_events(&self) {
        let tower = &self.editor.tower;
        let floor = self.grid.floor;
        let named = tower.floor_entry(floor).map(cells_with_events).unwrap_or_default();
        let named = named.into_iter().map(|(row, col)| Pos { floor, row, col });
        let is_disguised = |&cell: &Pos| {
            let kind = tower.initial_kind_at(cell);
            let is_false_wall = matches!(kind.thing, Thing::Lock(Lock { secret: true, .. }));
            is_false_wall || (kind.thing != Thing::Floor && wording::is_invisible(kind))
        };
        let radius = self.grid.cell * EVENT_MARK_SHARE;
        for cell in named.filter(|&cell| self.shows(cell)).chain(tower.floor(floor).cells().filter(is_disguised)) {
            let centre = self.grid.cell_rect(cell).right_top() + 1.5 * vec2(-radius, radius);
            self.painter.circle(centre, radius, theme::BLUE, (stroke::EDGE, theme::WINDOW));
        }
    }

    fn paint_unreachable(&self) {
        let Some(report) = &self.editor.report else { return };
        for &cell in report.unreachable.iter().filter(|&&cell| self.shows(cell)) {
            let rect = self.grid.cell_rect(cell);
            let slash = rect.shrink(space::TIGHT);
            self.painter.rect_filled(rect, 0, theme::WINDOW.gamma_multiply(UNREACHABLE_OPACITY));
            self.painter.line_segment([slash.left_bottom(), slash.right_top()], (stroke::MARK, theme::ORANGE));
            self.outline(cell, stroke::FOCUS, theme::ORANGE);
        }
    }

    fn paint_hero(&self) {
        let start = self.editor.tower.start();
        if self.shows(start) {
            art::paint(self.painter, Art::HERO, self.grid.cell_rect(start));
        }
    }

    fn paint_faults(&self) {
        let tint = theme::RED.gamma_multiply(FAULT_OPACITY);
        for cell in self.editor.faults.iter().filter_map(|fault| fault.cell).filter(|&cell| self.shows(cell)) {
            self.painter.rect_filled(self.grid.cell_rect(cell), self.grid.cell * CORNER_SHARE, tint);
            self.outline(cell, FAULT_OUTLINE, theme::RED);
        }
    }

    fn paint_brush(&self) {
        let editor = self.editor;
        let mut preview = self.painter.clone();
        preview.set_opacity(if editor.is_drawing() { 1.0 } else { HOVER_OPACITY });
        let floor_theme = editor.tower.theme(self.grid.floor);
        let mut layers_by_symbol = BTreeMap::new();
        for (cell, symbol) in footprint(editor) {
            if !self.shows(cell) {
                continue;
            }
            let rect = self.grid.cell_rect(cell);
            if let Some(symbol) = symbol {
                let look_up = || scenery::layers(&editor.kind(symbol), floor_theme);
                swatches::paint_layers(&preview, *layers_by_symbol.entry(symbol).or_insert_with(look_up), rect);
            } else if matches!(editor.brush, Brush::Hero | Brush::Playtest) {
                art::paint(&preview, Art::HERO, rect);
            } else {
                self.painter.rect_filled(rect, 0, theme::BLUE.gamma_multiply(SELECTION_OPACITY));
            }
        }
    }

    fn paint_cursor(&self) {
        if let Some(cell) = self.editor.cursor
            && self.shows(cell)
        {
            self.outline(cell, stroke::MARK, theme::ACCENT);
        }
    }
}
