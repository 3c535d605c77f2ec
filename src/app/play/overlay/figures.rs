//! What is written on cells: the loss on each monster, the cost of each hazard, and who has something to say.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, StrokeKind, vec2};

use super::SMALLEST_MARKED_CELL;
use crate::app::play::board::layout::Grid;
use crate::app::play::board::scenery;
use crate::app::play::board::things::{GridPos, Monster, Seller};
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::play::widgets::icons::{danger_color, status_icon};
use crate::app::play::widgets::monster_card::loss_against;
use crate::app::shell::art::Art;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, space, stroke};
use crate::app::shell::widgets::{self, Line};
use crate::tower::definition::{Pos, Thing};
use crate::tower::rules::{self, FightContext, Harm, Movement};

/// As shares of a cell.
const FIGURE_SIZE: f32 = 0.27;
const BUBBLE_SIZE: f32 = 0.42;
const WARNING_SIZE: f32 = 0.34;
const HAZARD_CORNER: f32 = 0.1;
const SMALLEST_FIGURE: f32 = 9.0;
/// The sign for infinity is small for its size.
const INFINITY_SCALE: f32 = 1.4;
/// The empty part of a line above and below its digits, as a share of their size.
pub(super) const LEADING: f32 = 0.22;
const HAZARD_FILL_OPACITY: f32 = 0.16;
const HAZARD_EDGE_OPACITY: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, (paint_bubbles, paint_losses, paint_hazards).chain().in_set(Panel::Figures));
}

pub(super) fn figure_size(grid: &Grid) -> f32 {
    (grid.cell * FIGURE_SIZE).round().max(SMALLEST_FIGURE)
}

fn paint_bubbles(ui: Res<RootUi>, view: ReadView, sellers: Query<&GridPos, With<Seller>>) {
    let view = view.get();
    let grid = view.layout.grid;
    if grid.cell < SMALLEST_MARKED_CELL {
        return;
    }
    let state = view.game.state();
    let side = (grid.cell * BUBBLE_SIZE).round();
    for &GridPos(at) in &sellers {
        let offers_once = matches!(state.thing_at(view.game.tower(), at), Thing::Sage(_) | Thing::Trader(_));
        if offers_once && state.bought(view.game.tower(), at, 0) == 0 {
            let centre = grid.cell_rect(at).right_top() + vec2(-0.4, 0.4) * side;
            widgets::icon(ui.painter(), Art("icon-speech"), centre, side);
        }
    }
}

fn shows_losses(view: &View) -> bool {
    view.profile.show_losses && view.layout.grid.cell >= SMALLEST_MARKED_CELL
}

fn paint_losses(ui: Res<RootUi>, view: ReadView, monsters: Query<&GridPos, With<Monster>>) {
    let view = view.get();
    if !shows_losses(&view) {
        return;
    }
    let grid = view.layout.grid;
    for &GridPos(at) in &monsters {
        let Some(context) = FightContext::at(view.game.tower(), view.game.state(), at) else { continue };
        let (text, color) = loss_against(&view, context, |loss| loss.to_string());
        paint_in_corner(ui.painter(), &grid, at, text, color);
    }
}

/// At the bottom right of a cell.
pub(super) fn paint_in_corner(painter: &Painter, grid: &Grid, at: Pos, text: String, color: Color32) {
    let size = if text == "∞" { (figure_size(grid) * INFINITY_SCALE).round() } else { figure_size(grid) };
    let corner = grid.cell_rect(at).max + vec2(-stroke::EDGE, size * LEADING);
    let line = Line::bold(text, size).color(color).within(grid.cell - stroke::THIN);
    line.outlined(painter, Align2::RIGHT_BOTTOM, corner);
}

fn paint_hazards(ui: Res<RootUi>, view: ReadView) {
    let view = view.get();
    if !shows_losses(&view) {
        return;
    }
    let tower = view.game.tower();
    let state = view.game.state();
    for at in tower.floor(view.floor()).cells() {
        if scenery::is_barrier(state.thing_at(tower, at)) {
            continue;
        }
        let hazard = Movement::plan(tower, state, at, state.hero.hp).hazard;
        let warnings = warnings(&view, at);
        if hazard > 0 || !warnings.is_empty() {
            paint_hazard(ui.painter(), &view, at, hazard);
            paint_warnings(ui.painter(), &view.layout.grid, at, &warnings);
        }
    }
}

/// What a step onto a cell brings besides a loss: a fight, or a status.
fn warnings(view: &View, at: Pos) -> Vec<Art> {
    let tower = view.game.tower();
    let state = view.game.state();
    if tower.is_basic() {
        return Vec::new();
    }
    let mut icons: Vec<_> = rules::afflictions(tower, state, at).into_iter().map(status_icon).collect();
    if rules::threats(tower, state, at).iter().any(|threat| threat.harm == Harm::Capture) {
        icons.push(Art::SWORD);
    }
    icons
}

/// Along the top of the cell, from the right.
fn paint_warnings(painter: &Painter, grid: &Grid, at: Pos, icons: &[Art]) {
    let side = (grid.cell * WARNING_SIZE).round();
    let mut centre = grid.cell_rect(at).shrink(space::HAIR + side / 2.0).right_top();
    for &icon in icons {
        widgets::icon(painter, icon, centre, side);
        centre.x -= side;
    }
}

fn paint_hazard(painter: &Painter, view: &View, at: Pos, hazard: u64) {
    let grid = view.layout.grid;
    let state = view.game.state();
    let cell = grid.cell_rect(at).shrink(space::HAIR);
    let thing = state.thing_at(view.game.tower(), at);
    let is_bare = matches!(thing, Thing::Floor | Thing::Terrain(_)) && at != state.pos;
    let color = if hazard > 0 { theme::RED } else { theme::ORANGE };
    let fill = color.gamma_multiply(if is_bare { HAZARD_FILL_OPACITY } else { 0.0 });
    let edge = (stroke::EDGE, color.gamma_multiply(HAZARD_EDGE_OPACITY));
    painter.rect(cell, grid.cell * HAZARD_CORNER, fill, edge, StrokeKind::Inside);
    if hazard == 0 {
        return;
    }

    let size = figure_size(&grid);
    let line = Line::bold(format!("−{hazard}"), size.min(grid.cell * FIGURE_SIZE))
        .within(cell.width() - space::HAIR)
        .color(danger_color(Some(hazard), state.hero.hp));
    if is_bare {
        line.outlined(painter, Align2::CENTER_CENTER, cell.center());
    } else {
        line.outlined(painter, Align2::LEFT_TOP, cell.min + vec2(stroke::THIN, -size * LEADING));
    }
}
