//! Outlines on the board: a tool's targets, a hint's cells, a floor that is only browsed, and a tiny hero.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, StrokeKind};

use super::{OUTLINE_CORNER, SMALLEST_MARKED_CELL};
use crate::app::play::advice::hints::Hints;
use crate::app::play::view::{Panel, ReadView};
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, stroke};
use crate::tower::coach::{Grade, Reason};
use crate::tower::definition::Pos;
use crate::tower::walk;

const FRAME_WIDTH: f32 = 3.0;
const GLOW_WIDTH: f32 = 9.0;
const GLOW_OPACITY: f32 = 0.35;
const FAR_TARGET_OPACITY: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, paint_targets.in_set(Panel::Targets))
        .add_systems(Draw, (paint_whereabouts, paint_hint).chain().in_set(Panel::Highlights));
}

/// Every cell that a click would use the tool in hand on, and more brightly those that a key would reach.
fn paint_targets(ui: Res<RootUi>, view: ReadView) {
    let view = view.get();
    let Some(tool) = view.viewing.wielded else { return };
    let grid = view.layout.grid;
    let tower = view.game.tower();
    let state = view.game.state();
    let free_cells = walk::free_cells(tower, state);
    for at in tower.floor(grid.floor).cells() {
        let is_in_reach = tower.neighbours(at).any(|cell| free_cells.contains(&cell));
        if !is_in_reach || !tool.suits(tower, state, at) {
            continue;
        }
        let line = if tower.neighbours(at).any(|cell| cell == state.pos) {
            (stroke::BOLD, theme::ACCENT)
        } else {
            (stroke::FOCUS, theme::TEXT.gamma_multiply(FAR_TARGET_OPACITY))
        };
        let rect = grid.cell_rect(at).shrink(FRAME_WIDTH);
        ui.painter().rect_stroke(rect, grid.cell * OUTLINE_CORNER, line, StrokeKind::Inside);
    }
}

fn paint_whereabouts(ui: Res<RootUi>, view: ReadView) {
    let view = view.get();
    let grid = view.layout.grid;
    if view.viewing.is_browsing(view.game) {
        ui.painter().rect_stroke(grid.rect, 0, (FRAME_WIDTH, theme::BLUE), StrokeKind::Inside);
    } else if grid.cell < SMALLEST_MARKED_CELL {
        let hero = grid.centre(view.game.state().pos);
        ui.painter().circle_stroke(hero, SMALLEST_MARKED_CELL, (FRAME_WIDTH, theme::TEXT));
    }
}

fn paint_hint(ui: Res<RootUi>, view: ReadView, hints: Res<Hints>) {
    let grid = view.get().layout.grid;
    let Some(hint) = hints.shown.as_ref().filter(|hint| hint.grade == Grade::Cell) else { return };
    let outline = |at: Pos, line: (f32, Color32)| {
        if at.floor == grid.floor {
            ui.painter().rect_stroke(grid.cell_rect(at), grid.cell * OUTLINE_CORNER, line, StrokeKind::Outside);
        }
    };
    for at in hint.reasons.iter().filter_map(Reason::at) {
        outline(at, (stroke::FOCUS, theme::ORANGE));
    }
    if let Some(at) = hint.intent.at() {
        outline(at, (GLOW_WIDTH, theme::BLUE.gamma_multiply(GLOW_OPACITY)));
        outline(at, (stroke::BOLD, theme::BLUE));
    }
}
