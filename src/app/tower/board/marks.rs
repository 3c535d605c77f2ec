//! What is written over the board: losses, floating figures, the fade between floors, and the preview.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Color32, Painter, StrokeKind, vec2};

use super::figures;
use super::preview::Preview;
use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::tower::layout::Grid;
use crate::app::tower::panels::View;
use crate::tower::definition::{Pos, Tool};
use crate::tower::solver::{Grade, Hint};
use crate::tower::walk;

const FLOAT_SECONDS: f64 = 0.8;
const FADE_SECONDS: f64 = 0.22;
/// Floors that change more often than this do not fade, or a fast replay would be mostly dark.
const FADE_PAUSE_SECONDS: f64 = 1.5;
/// Below this many points to a cell, a figure could not be read, and the hero needs a ring to be found.
const SMALLEST_MARKED_CELL: f32 = 17.0;

pub(super) struct Float {
    pub at: Pos,
    /// Figures that rise together are stacked.
    pub line: u8,
    pub text: String,
    pub icon: Art,
    pub color: Color32,
    pub begins: f64,
}

#[derive(Resource, Default)]
pub struct Marks {
    pub(super) floats: Vec<Float>,
    pub(in crate::app::tower) preview: Option<Preview>,
    floor: Option<u8>,
    changed_floor_at: Option<f64>,
    faded_until: f64,
    now: f64,
}

impl Marks {
    pub(super) fn advance(&mut self, now: f64, floor: u8, fades: bool) {
        self.now = now;
        if self.floor.replace(floor).is_some_and(|before| before != floor) {
            let is_hurried = self.changed_floor_at.replace(now).is_some_and(|last| now < last + FADE_PAUSE_SECONDS);
            if fades && !is_hurried {
                self.faded_until = now + FADE_SECONDS;
            }
        }
        self.floats.retain(|float| float.at.floor == floor && now < float.begins + FLOAT_SECONDS);
    }

    pub(super) fn is_moving(&self) -> bool {
        !self.floats.is_empty() || self.now < self.faded_until
    }

    pub fn paint(&self, painter: &Painter, view: &View, grid: &Grid, hint: Option<&Hint>) {
        if grid.cell >= SMALLEST_MARKED_CELL {
            figures::paint(painter, view, grid);
        }
        if let Some(tool) = view.viewing.wielded {
            paint_targets(painter, view, grid, tool);
        }
        if grid.cell < SMALLEST_MARKED_CELL && !view.viewing.is_browsing(view.game) {
            painter.circle_stroke(grid.centre(view.game.state().pos), SMALLEST_MARKED_CELL, (3.0, theme::TEXT));
        }
        if self.now < self.faded_until {
            let dark = 0.8 * (self.faded_until - self.now) / FADE_SECONDS;
            painter.rect_filled(grid.rect, 0, theme::WINDOW.gamma_multiply(dark as f32));
        }
        if view.viewing.is_browsing(view.game) {
            painter.rect_stroke(grid.rect, 0, (3.0, theme::BLUE), StrokeKind::Inside);
        }
        let hinted = hint.filter(|hint| hint.grade == Grade::Cell).and_then(|hint| hint.aim.at());
        if let Some(at) = hinted.filter(|at| at.floor == grid.floor) {
            for (width, color) in [(9.0, theme::BLUE.gamma_multiply(0.35)), (3.5, theme::BLUE)] {
                painter.rect_stroke(grid.cell_rect(at), grid.cell * 0.12, (width, color), StrokeKind::Outside);
            }
        }
        if let Some(preview) = &self.preview {
            preview.paint(painter, view, grid);
        }
        for float in self.floats.iter().filter(|float| float.begins <= self.now) {
            let progress = ((self.now - float.begins) / FLOAT_SECONDS) as f32;
            let rise = grid.cell * (0.45 + 0.5 * progress.sqrt()) + 20.0 * f32::from(float.line);
            let point = grid.centre(float.at) + vec2(8.0, -rise);
            let mut faded = painter.clone();
            faded.set_opacity(1.0 - progress.powi(4));
            Line::bold(&float.text, 18.0).color(float.color).outlined(&faded, Align2::RIGHT_CENTER, point);
            widgets::icon(&faded, float.icon, point + vec2(11.0, 1.0), 18.0);
        }
    }
}

/// Every cell that a click would use a tool on, and more brightly those that a key would reach.
fn paint_targets(painter: &Painter, view: &View, grid: &Grid, tool: Tool) {
    let (tower, state) = (view.game.tower(), view.game.state());
    let stands = walk::free_cells(tower, state);
    let is_in_reach = |at| tower.neighbours(at).any(|cell| stands.contains(&cell));
    for at in tower.floor(grid.floor).cells().filter(|&at| tool.suits(tower, state, at) && is_in_reach(at)) {
        let is_beside = tower.neighbours(at).any(|cell| cell == state.pos);
        let stroke = if is_beside { (3.5, theme::ACCENT) } else { (2.0, theme::TEXT.gamma_multiply(0.8)) };
        painter.rect_stroke(grid.cell_rect(at).shrink(3.0), grid.cell * 0.12, stroke, StrokeKind::Inside);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_of_many_quick_changes_of_floor_fades() {
        let mut marks = Marks::default();
        let mut is_dark = |now, floor| {
            marks.advance(now, floor, true);
            marks.is_moving()
        };
        let dark: Vec<_> = (0..6).map(|floor| is_dark(0.25 * f64::from(floor), floor)).collect();
        assert_eq!(dark, [false, true, false, false, false, false]);
        assert!(is_dark(10.0, 0));
    }
}
