//! What the editor draws over the board: the best route, what is wrong or out of reach, the hero and the brush.

use std::collections::BTreeSet;

use bevy_egui::egui::{Align2, Painter, StrokeKind, vec2};

use super::{Brush, Editor};
use crate::app::shell::art::{self, Art};
use crate::app::shell::theme;
use crate::app::shell::widgets::Line;
use crate::app::tower::board::scenery;
use crate::app::tower::layout::Grid;
use crate::tower::definition::Pos;
use crate::tower::draft::Finding;

/// Below this many points to a cell, a number could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 26.0;

pub(super) fn paint(painter: &Painter, editor: &Editor, grid: &Grid) {
    let is_shown = |cell: &Pos| cell.floor == grid.floor && editor.tower.contains(*cell);
    let outline = |cell, width: f32, color| {
        painter.rect_stroke(grid.cell_rect(cell), grid.cell * 0.12, (width, color), StrokeKind::Inside)
    };
    if let Some(report) = &editor.report {
        report.best.iter().filter(|_| editor.shows_route).for_each(|best| paint_route(painter, best, grid));
        for cell in report.unreachable.iter().copied().filter(is_shown) {
            let rect = grid.cell_rect(cell);
            painter.rect_filled(rect, 0, theme::WINDOW.gamma_multiply(0.45));
            painter.line_segment([rect.shrink(4.0).left_bottom(), rect.shrink(4.0).right_top()], (2.5, theme::ORANGE));
            outline(cell, 2.0, theme::ORANGE);
        }
    }
    if is_shown(&editor.tower.start()) {
        art::paint(painter, Art::HERO, grid.cell_rect(editor.tower.start()));
    }
    for cell in editor.faults.iter().filter_map(|fault| fault.cell).filter(is_shown) {
        painter.rect_filled(grid.cell_rect(cell), grid.cell * 0.12, theme::RED.gamma_multiply(0.25));
        outline(cell, 3.0, theme::RED);
    }

    let (mut faint, mut last) = (painter.clone(), None);
    faint.set_opacity(if editor.stroke.is_some() { 1.0 } else { 0.65 });
    for (cell, letter) in editor.footprint().into_iter().filter(|(cell, _)| is_shown(cell)) {
        let rect = grid.cell_rect(cell);
        match letter {
            Some(letter) => {
                let layers = || scenery::layers(&editor.kind(letter), editor.tower.theme(grid.floor));
                let (_, layers) =
                    *last.insert(last.filter(|(known, _)| *known == letter).unwrap_or_else(|| (letter, layers())));
                layers.into_iter().flatten().for_each(|layer| art::paint(&faint, layer, rect));
            }
            None if matches!(editor.brush, Brush::Hero | Brush::Playtest) => art::paint(&faint, Art::HERO, rect),
            None => _ = painter.rect_filled(rect, 0, theme::BLUE.gamma_multiply(0.3)),
        }
    }
    editor.cursor.filter(is_shown).into_iter().for_each(|cell| _ = outline(cell, 2.5, theme::ACCENT));
}

/// Every step as a line, and each decision with its place in the order.
fn paint_route(painter: &Painter, best: &Finding, grid: &Grid) {
    let steps = best.trail.windows(2).filter(|pair| pair.iter().all(|cell| cell.floor == grid.floor));
    let steps: BTreeSet<_> = steps.map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
    for (from, to) in steps {
        painter.line_segment(
            [grid.centre(from), grid.centre(to)],
            ((grid.cell * 0.06).max(1.5), theme::GREEN.gamma_multiply(0.55)),
        );
    }
    let mut numbered = BTreeSet::new();
    for (at, number) in best.route.decisions.iter().zip(1..).filter_map(|(aim, number)| Some((aim.at()?, number))) {
        if at.floor == grid.floor && grid.cell >= SMALLEST_NUMBERED_CELL && numbered.insert(at) {
            let size = (grid.cell * 0.27).round().max(9.0);
            let line = Line::bold(number, size).color(theme::GREEN);
            line.outlined(painter, Align2::LEFT_TOP, grid.cell_rect(at).min + vec2(2.0, -size * 0.2));
        }
    }
}
