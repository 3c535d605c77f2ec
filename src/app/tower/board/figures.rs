//! What is written on cells: the loss on each monster, the cost of each hazard, and who has something to say.

use bevy_egui::egui::{Align2, Painter, StrokeKind, vec2};

use crate::app::shell::art::Art;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::tower::layout::Grid;
use crate::app::tower::panels::{View, danger_color};
use crate::tower::definition::{Pos, Thing};
use crate::tower::rules::Stride;

pub(super) fn paint(painter: &Painter, view: &View, grid: &Grid) {
    let (tower, state) = (view.game.tower(), view.game.state());
    let size = (grid.cell * 0.27).round().max(9.0);
    for pos in tower.floor(grid.floor).cells() {
        let cell = grid.cell_rect(pos);
        match state.thing_at(tower, pos) {
            Thing::Sage(_) | Thing::Trader(_) if state.bought(pos, 0) == 0 => {
                let side = (grid.cell * 0.42).round();
                widgets::icon(painter, Art("icon-speech"), cell.right_top() + vec2(-0.4, 0.4) * side, side);
            }
            _ if !view.settings.show_losses => {}
            Thing::Monster(monster) => {
                let (text, color) = view.loss_against(monster, |loss| loss.to_string());
                let size = if text == "∞" { (size * 1.4).round() } else { size };
                let line = Line::bold(text, size).color(color).within(grid.cell - 1.0);
                line.outlined(painter, Align2::RIGHT_BOTTOM, cell.max + vec2(-1.5, size * 0.22));
                paint_hazard(painter, view, grid, pos, size);
            }
            Thing::Floor | Thing::Loot(_) | Thing::Door(_) | Thing::Gate(_) => {
                paint_hazard(painter, view, grid, pos, size)
            }
            _ => {}
        }
    }
}

fn paint_hazard(painter: &Painter, view: &View, grid: &Grid, pos: Pos, size: f32) {
    let (tower, state) = (view.game.tower(), view.game.state());
    let hazard = Stride::plan(tower, state, pos, state.hero.hp).hazard;
    if hazard == 0 {
        return;
    }
    let (cell, red) = (grid.cell_rect(pos).shrink(2.0), theme::RED);
    let is_bare = *state.thing_at(tower, pos) == Thing::Floor && pos != state.pos;
    let fill = red.gamma_multiply(if is_bare { 0.16 } else { 0.0 });
    painter.rect(cell, grid.cell * 0.1, fill, (1.5, red.gamma_multiply(0.6)), StrokeKind::Inside);
    let line = Line::bold(format!("−{hazard}"), size.min(grid.cell * 0.27)).within(cell.width() - 2.0);
    let line = line.color(danger_color(Some(hazard), state.hero.hp));
    match is_bare {
        true => line.outlined(painter, Align2::CENTER_CENTER, cell.center()),
        false => line.outlined(painter, Align2::LEFT_TOP, cell.min - vec2(-1.0, size * 0.22)),
    }
}
