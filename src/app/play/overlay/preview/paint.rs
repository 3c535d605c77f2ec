//! Paints the preview: the cell's outline, the dotted way there, and the card.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Color32, FontId, Painter, Rect, StrokeKind, Vec2, pos2, vec2};

use super::card_text::CardText;
use super::pointer::Pointed;
use crate::app::play::board::scenery;
use crate::app::play::overlay::OUTLINE_CORNER;
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::{window, wrap};
use crate::tower::definition::{Pos, Shape};
use crate::tower::rules::{self, FightContext, landing};
use crate::tower::walk::Trip;

const DOTS_PER_STEP: u64 = 3;
/// As a share of a cell.
const DOT_RADIUS: f32 = 0.06;
const TEXT_WIDTH: f32 = 340.0;
const CARD_MARGIN: Vec2 = vec2(11.0, 7.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, paint.in_set(Panel::Preview));
}

fn paint(ui: Res<RootUi>, view: ReadView, pointed: Res<Pointed>) {
    let Some(preview) = &pointed.0 else { return };
    let view = view.get();
    let painter = ui.painter();
    let ends_well = |trip: &Trip| view.viewing.wielded.is_some() || trip.outcome.is_ok();
    let can_go = preview.trip.as_ref().is_some_and(|trip| trip.obstacles == 0 && ends_well(trip));
    let color = if can_go { theme::ACCENT } else { theme::DIM };

    for monster in involved(&view, preview.cell) {
        paint_outline(painter, &view, monster, theme::ORANGE);
    }
    paint_outline(painter, &view, preview.cell, color);
    if !view.profile.show_routes {
        return;
    }
    if let Some(trip) = &preview.trip {
        paint_way(painter, &view, trip, preview.cell, color);
    }
    paint_card(painter, &view, preview.cell, CardText::of(preview, &view), color);
}

/// The monsters that guard a cell, would join its fight, or threaten it.
fn involved(view: &View, cell: Pos) -> Vec<Pos> {
    let tower = view.game.tower();
    let state = view.game.state();
    let mut monsters = state.guards_of(tower, cell);
    if let Some(fight) = FightContext::at(tower, state, cell) {
        monsters.extend(rules::supporters(fight).into_iter().map(|(at, _)| at));
    }
    if !scenery::is_barrier(state.thing_at(tower, cell)) {
        monsters.extend(rules::threats(tower, state, cell).into_iter().flat_map(|threat| threat.sources));
    }
    monsters
}

fn paint_outline(painter: &Painter, view: &View, cell: Pos, color: Color32) {
    let grid = view.layout.grid;
    painter.rect_stroke(grid.cell_rect(cell), grid.cell * OUTLINE_CORNER, (stroke::MARK, color), StrokeKind::Inside);
}

/// No dot is put on the hero or on the target.
fn paint_way(painter: &Painter, view: &View, trip: &Trip, target: Pos, color: Color32) {
    let grid = view.layout.grid;
    let state = view.game.state();
    let mut from = state.pos;
    for (index, &next) in trip.cells.iter().enumerate() {
        let stands = trip.stands.get(index).copied().unwrap_or_else(|| landing(view.game.tower(), state, next));
        let is_slide = rules::slides(view.game.tower(), state, next) && stands.floor == next.floor;
        let is_in_line = stands.row == next.row || stands.col == next.col;
        let to = if is_slide && is_in_line { stands } else { next };
        let dots = if to.floor == grid.floor { DOTS_PER_STEP * Shape::Cross.distance(from, to) } else { 0 };
        for dot in 1..=dots {
            let dot = grid.centre(from).lerp(grid.centre(to), dot as f32 / dots as f32);
            let is_on_an_end = grid.cell_at(dot).is_some_and(|cell| cell == state.pos || cell == target);
            if !is_on_an_end {
                painter.circle(dot, grid.cell * DOT_RADIUS, color, (stroke::THIN, theme::OUTLINE));
            }
        }
        from = stands;
    }
}

fn paint_card(painter: &Painter, view: &View, cell: Pos, card_text: CardText, edge: Color32) {
    let painter = painter.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "preview".into()));
    let galley = painter.layout_job(lay_out(&painter, card_text));
    let screen = window::screen(painter.ctx()).shrink(space::TIGHT);
    let card = place_card(view, cell, galley.size() + 2.0 * CARD_MARGIN, screen);
    painter.rect(card, corner::BUTTON, theme::WINDOW, (stroke::THIN, edge), StrokeKind::Inside);
    painter.galley(card.min + CARD_MARGIN, galley, theme::TEXT);
}

fn lay_out(painter: &Painter, card_text: CardText) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = TEXT_WIDTH;
    let mut append = |line: &str, font: FontId, color: Color32| {
        let line = wrap::with_breaks(painter, line, &font, TEXT_WIDTH);
        job.append(&line, 0.0, egui::TextFormat::simple(font, color));
    };
    append(&card_text.heading, theme::bold(text::BODY), theme::TEXT);
    for (line, color) in card_text.lines {
        append(&format!("\n{line}"), theme::regular(text::SMALL), color);
    }
    job
}

/// On the side of the cell away from the hero, where it is least likely to hide the way.
fn place_card(view: &View, cell: Pos, size: Vec2, screen: Rect) -> Rect {
    let beside = view.layout.grid.cell_rect(cell).expand(space::SNUG);
    let above = beside.top() - size.y;
    let below = beside.bottom();
    let prefers_above = cell.row < view.game.state().pos.row && above > screen.top();
    let fits_below = below + size.y <= screen.bottom();
    let top = if prefers_above || !fits_below { above } else { below };
    let left = (beside.center().x - size.x / 2.0).min(screen.right() - size.x).max(screen.left());
    Rect::from_min_size(pos2(left, top).round(), size)
}
