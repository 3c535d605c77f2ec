//! The points of the history, one to a row, joined into a tree.

use std::ops::Range;

use bevy_egui::egui::{self, Color32, Id, Painter, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::label::label;
use crate::app::play::view::View;
use crate::app::play::widgets::icons::encounter_icon;
use crate::app::shell::art::Art;
use crate::app::shell::focus;
use crate::app::shell::theme::{self, corner, icon, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::history::{Game, NodeId, Outline, Point};
use crate::tower::wording;
use crate::tr;

const ROW_HEIGHT: f32 = 30.0;
const LANE_WIDTH: f32 = 14.0;
const DOT_RADIUS: f32 = 4.0;
const PRESENT_DOT_RADIUS: f32 = 6.0;
/// From a row's dot.
const ICON_MIDDLE: f32 = 24.0;
const LABEL_LEFT: f32 = 42.0;
/// From a row's right edge.
const LABEL_RIGHT: f32 = 173.0;
const FLOOR_RIGHT: f32 = 132.0;
const BAR_LEFT: f32 = 122.0;
const BAR_SIZE: Vec2 = vec2(60.0, 6.0);
const HP_WIDTH: f32 = 52.0;

pub(super) struct PointList {
    outline: Outline,
    selected_row: usize,
    needs_scroll: bool,
}

impl PointList {
    pub fn at(game: &Game, node: NodeId) -> Self {
        let outline = Outline::of(game);
        let selected_row = outline.row_of(node).unwrap_or(0);
        Self { outline, selected_row, needs_scroll: true }
    }

    pub fn selected(&self) -> NodeId {
        self.outline.points[self.selected_row].node
    }

    /// Gives whether the selected row was double-clicked.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: &View, pinned: Option<NodeId>) -> bool {
        let count = self.outline.points.len();
        let step = focus::take_vertical_step(ui.ctx());
        self.selected_row = self.selected_row.saturating_add_signed(step).min(count - 1);

        let mut area = egui::ScrollArea::vertical().id_salt("history").auto_shrink(false).animated(false);
        if self.needs_scroll || step != 0 || ui.is_sizing_pass() {
            self.needs_scroll = false;
            let furthest = (count as f32 * ROW_HEIGHT - rect.height() + 2.0 * space::SNUG).max(0.0);
            let centred = self.selected_row as f32 * ROW_HEIGHT - rect.height() / 2.0;
            area = area.vertical_scroll_offset(centred.clamp(0.0, furthest));
        }
        ui.painter().rect_filled(rect, corner::BUTTON, theme::WINDOW);
        let mut ui = widgets::region(ui, rect.shrink(space::SNUG));
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(&mut ui, ROW_HEIGHT, count, |ui, rows| self.show_rows(ui, rows, view, pinned)).inner
    }

    fn show_rows(&mut self, ui: &mut Ui, rows: Range<usize>, view: &View, pinned: Option<NodeId>) -> bool {
        let origin = ui.cursor().min - vec2(0.0, rows.start as f32 * ROW_HEIGHT);
        let mut is_double_clicked = false;
        let mut places = Vec::new();
        for row in rows.clone() {
            let place = widgets::strip(ui, ROW_HEIGHT);
            let response = ui.interact(place, Id::new(("history", row)), Sense::CLICK);
            if response.clicked() {
                is_double_clicked = response.double_clicked() && row == self.selected_row;
                self.selected_row = row;
            }
            if row == self.selected_row {
                ui.painter().rect_filled(place, corner::ROW, theme::HOVERED);
            } else if response.hovered() {
                ui.painter().rect_filled(place, corner::ROW, theme::CARD);
            }
            places.push(place);
        }
        self.paint_edges(ui.painter(), origin, rows.clone());
        for (row, place) in rows.zip(places) {
            let rect = place.with_min_x(self.dot(origin, row).x);
            paint_row(ui.painter(), rect, view, self.outline.points[row], pinned);
        }
        is_double_clicked
    }

    /// `origin` is the top left corner of the first row, which may be out of sight.
    fn dot(&self, origin: Pos2, row: usize) -> Pos2 {
        let lane = self.outline.points[row].lane;
        origin + vec2(space::MARGIN + LANE_WIDTH * lane as f32, (row as f32 + 0.5) * ROW_HEIGHT)
    }

    /// Each line runs down its parent's lane and then across. Those to the present are drawn last, on top.
    fn paint_edges(&self, painter: &Painter, origin: Pos2, visible_rows: Range<usize>) {
        let points = &self.outline.points;
        let mut edges = Vec::new();
        for (row, point) in points.iter().enumerate().skip(visible_rows.start) {
            if let Some(parent) = point.parent_row
                && parent < visible_rows.end
            {
                edges.push((parent, row));
            }
        }
        // Of the many lines that may leave one point for rows below the view, one shows them all.
        edges.sort_by_key(|&(parent, row)| (points[row].on_path, parent, row));
        edges.dedup_by_key(|&mut (parent, row)| (points[row].on_path, parent, row.min(visible_rows.end)));

        let bounds = painter.clip_rect().expand(space::TIGHT).y_range();
        for (parent, row) in edges {
            let from = self.dot(origin, parent);
            let to = self.dot(origin, row);
            let bend = pos2(from.x, bounds.clamp(to.y));
            let pen = (stroke::FOCUS, line_color(points[row]));
            painter.line_segment([pos2(from.x, bounds.clamp(from.y)), bend], pen);
            painter.line_segment([bend, pos2(to.x, bend.y)], pen);
        }
    }
}

/// `rect` begins at the row's dot.
fn paint_row(painter: &Painter, rect: Rect, view: &View, point: Point, pinned: Option<NodeId>) {
    let tree = view.game.tree();
    let dot = rect.left_center();
    let edge = (stroke::EDGE, line_color(point));
    if point.node == view.game.cursor() {
        painter.circle(dot, PRESENT_DOT_RADIUS, theme::TEXT, edge);
    } else {
        painter.circle(dot, DOT_RADIUS, line_color(point), edge);
    }

    let encounter = tree.event(point.node).map(|(encounter, _)| encounter);
    let art = encounter.map_or(Art::HERO, |encounter| encounter_icon(tree.tower(), encounter));
    widgets::icon(painter, art, dot + vec2(ICON_MIDDLE, 0.0), icon::ROW);
    if let Some(encounter) = encounter {
        let floor = tr!(view.language, "floor-short", floor = wording::floor_label(tree.tower(), encounter.at().floor));
        Line::dim(floor, text::CAPTION)
            .within(LABEL_RIGHT - FLOOR_RIGHT)
            .right(painter, rect.right_center() - vec2(FLOOR_RIGHT, 0.0));
    }

    let color = if pinned == Some(point.node) {
        theme::BLUE
    } else if tree.name(point.node).is_some() {
        theme::ACCENT
    } else if point.on_path {
        theme::TEXT
    } else {
        theme::DIM
    };
    Line::bold(label(view, point.node), text::SMALL)
        .color(color)
        .within(rect.width() - LABEL_LEFT - LABEL_RIGHT)
        .left(painter, dot + vec2(LABEL_LEFT, 0.0));

    let bar = Rect::from_min_size(pos2(rect.right() - BAR_LEFT, dot.y - BAR_SIZE.y / 2.0), BAR_SIZE);
    widgets::bar(painter, bar, point.hp as f32 / point.peak_hp as f32, (theme::RAISED, theme::RED));
    Line::bold(point.hp, text::SMALL).within(HP_WIDTH).right(painter, rect.right_center() - vec2(space::SNUG, 0.0));
}

fn line_color(point: Point) -> Color32 {
    if point.on_path { theme::ACCENT } else { theme::FAINT }
}
