//! The tree of decisions: jump to a point, name it, or compare two.

use bevy_egui::egui::{self, Id, Painter, Rect, Sense, Ui, pos2, vec2};

use super::keys::ClosedBy;
use super::naming::{self, PointNamed};
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::CurrentGame;
use crate::app::play::replay::Watch;
use crate::app::play::rewind::Rewind;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::{encounter_icon, hero_figures};
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::{focus, theme};
use crate::text::printable;
use crate::tower::history::{Game, NodeId, Outline, Point};
use crate::tower::rules::{Action, State};
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, Component, FromWorld, On, Query, Res, World};

const ROW_HEIGHT: f32 = 30.0;
const LANE_WIDTH: f32 = 14.0;

#[derive(Component)]
#[require(ClosedBy(Control::History))]
pub struct HistoryView {
    outline: Outline,
    selected: Inspected,
    pinned: Option<Inspected>,
    row: usize,
    needs_scroll: bool,
}

#[derive(Clone)]
struct Inspected {
    node: NodeId,
    state: State,
    hp_curve: Vec<u64>,
}

impl Inspected {
    fn of(game: &Game, node: NodeId) -> Self {
        Self { node, state: game.tree().state_at(node), hp_curve: game.tree().hp_curve(node) }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::History, stack::open_new::<HistoryView>())
        .add_game_dialog(HistoryView::show)
        .add_observer(refresh);
}

/// A name can make a row of a node that had none.
fn refresh(_: On<PointNamed>, mut histories: Query<&mut HistoryView>, game: Res<CurrentGame>) {
    for mut history in &mut histories {
        let pinned = history.pinned.take();
        *history = HistoryView { pinned, ..HistoryView::at(&game, history.selected.node) };
    }
}

fn jump(node: NodeId) -> Request {
    Request::from(CloseAllDialogs).then(Rewind::Jump(node))
}

impl FromWorld for HistoryView {
    fn from_world(world: &mut World) -> Self {
        let game = world.resource::<CurrentGame>();
        Self::at(game, game.cursor())
    }
}

impl HistoryView {
    fn at(game: &Game, node: NodeId) -> Self {
        let outline = Outline::of(game);
        let row = outline.row_of(node).unwrap_or(0);
        Self { selected: Inspected::of(game, outline.points[row].node), outline, pinned: None, row, needs_scroll: true }
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        view.dialog(ui, tr!(view.language, "history"), vec2(980.0, 640.0), |ui| {
            let (list, side) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 440.0);
            let (details, foot) = side.split_top_bottom_at_y(side.bottom() - 38.0);
            let jumped = self.list(ui, list.with_max_x(list.right() - 16.0), view);
            let asked = self.buttons(ui, foot, view);
            self.details(ui, details.with_max_y(details.bottom() - 10.0), view);
            asked.or(jumped)
        })
    }

    fn list(&mut self, ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
        let step = focus::take_vertical_step(ui.ctx());
        let (points, mut chosen, mut jumped) = (&self.outline.points, self.row.saturating_add_signed(step), false);
        chosen = chosen.min(points.len() - 1);
        ui.painter().rect_filled(rect, 8, theme::WINDOW);
        let mut area = egui::ScrollArea::vertical().id_salt("history").auto_shrink(false).animated(false);
        if std::mem::take(&mut self.needs_scroll) || step != 0 || ui.is_sizing_pass() {
            let furthest = (points.len() as f32 * ROW_HEIGHT - rect.height() + 12.0).max(0.0);
            area = area.vertical_scroll_offset((chosen as f32 * ROW_HEIGHT - rect.height() / 2.0).clamp(0.0, furthest));
        }
        let ui = &mut widgets::region(ui, rect.shrink(6.0));
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, ROW_HEIGHT, points.len(), |ui, rows| {
            let top = ui.cursor().min - vec2(0.0, rows.start as f32 * ROW_HEIGHT);
            let dot =
                |row: usize| top + vec2(12.0 + LANE_WIDTH * points[row].lane as f32, (row as f32 + 0.5) * ROW_HEIGHT);
            let places: Vec<_> = rows.clone().map(|row| (row, widgets::strip(ui, ROW_HEIGHT))).collect();
            for &(row, place) in &places {
                let response = ui.interact(place, Id::new(("history", row)), Sense::CLICK);
                (chosen, jumped) = if response.clicked() {
                    (row, response.double_clicked() && row == self.row)
                } else {
                    (chosen, jumped)
                };
                if row == chosen || response.hovered() {
                    ui.painter().rect_filled(place, 6, if row == chosen { theme::HOVERED } else { theme::CARD });
                }
            }
            paint_edges(ui.painter(), points, rows, dot);
            for (row, place) in places {
                self.paint_row(ui.painter(), place.with_min_x(dot(row).x), view, points[row]);
            }
        });
        if chosen != self.row {
            (self.row, self.selected) = (chosen, Inspected::of(view.game, points[chosen].node));
        }
        jumped.then(|| jump(self.selected.node))
    }

    fn paint_row(&self, painter: &Painter, rect: Rect, view: &View, point: Point) {
        let (tree, middle) = (view.game.tree(), rect.left_center());
        let is_here = point.node == view.game.cursor();
        painter.circle(
            middle,
            if is_here { 6.0 } else { 4.0 },
            if is_here { theme::TEXT } else { line_color(point) },
            (1.5, line_color(point)),
        );
        let met = tree.event(point.node).map(|event| event.0);
        widgets::icon(
            painter,
            met.map_or(Art::HERO, |met| encounter_icon(tree.tower(), &met)),
            middle + vec2(24.0, 0.0),
            24.0,
        );
        let floor =
            met.map(|met| tr!(view.language, "floor-short", floor = met.at().floor_number())).unwrap_or_default();
        Line::dim(floor, 12.0).right(painter, rect.right_center() - vec2(132.0, 0.0));
        let ink = match () {
            () if self.pinned.as_ref().is_some_and(|pinned| pinned.node == point.node) => theme::BLUE,
            () if tree.name(point.node).is_some() => theme::ACCENT,
            () if point.on_path => theme::TEXT,
            () => theme::DIM,
        };
        Line::bold(label(view, point.node), 13.0)
            .color(ink)
            .within(rect.width() - 215.0)
            .left(painter, middle + vec2(42.0, 0.0));
        let bar = Rect::from_min_size(pos2(rect.right() - 122.0, middle.y - 3.0), vec2(60.0, 6.0));
        widgets::bar(painter, bar, point.hp as f32 / point.peak_hp as f32, (theme::RAISED, theme::RED));
        Line::bold(point.hp, 13.0).within(52.0).right(painter, rect.right_center() - vec2(6.0, 0.0));
    }

    fn details(&self, ui: &mut Ui, rect: Rect, view: &View) {
        let (top, rest) = rect.split_top_bottom_at_y(rect.top() + 240.0);
        let halves: Vec<_> = widgets::columns(top, 2, 12.0).collect();
        let picture = |place: Rect, point: &Inspected, ink| {
            Line::bold(label(view, point.node), 15.0)
                .color(ink)
                .within(place.width())
                .centre(ui.painter(), place.center_top() + vec2(0.0, 11.0));
            thumbnail::paint(
                ui.painter(),
                place.with_min_y(place.top() + 28.0),
                view.game.tower(),
                &point.state,
                point.state.pos.floor,
            );
        };
        if let Some(pinned) = &self.pinned {
            picture(halves[0], pinned, theme::BLUE);
            picture(halves[1], &self.selected, theme::TEXT);
            let places: Vec<_> = widgets::columns(rest.with_min_y(rest.top() + 8.0), 2, 12.0).collect();
            figures(ui.painter(), places[0], &pinned.state, None);
            figures(ui.painter(), places[1], &self.selected.state, Some(&pinned.state));
        } else {
            picture(halves[0], &self.selected, theme::TEXT);
            figures(ui.painter(), halves[1].with_min_y(top.top() + 28.0), &self.selected.state, None);
            Chart::of_hp(tr!(view.language, "hp-along-the-way"), &self.selected.hp_curve)
                .show(ui, rest.with_min_y(rest.top() + 10.0));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
        let (language, node) = (view.language, self.selected.node);
        let compare = if self.pinned.is_some() { tr!(language, "stop-comparing") } else { tr!(language, "compare") };
        let buttons: [(Button, Option<Request>); 4] = [
            (Button::new(tr!(language, "jump-here")).primary(true), Some(jump(node))),
            (Button::new(tr!(language, "name-it")), Some(naming::name_point(node))),
            (Button::new(compare), None),
            (Button::new(tr!(language, "watch")).enabled(view.game.tree().length(node) > 0), Some(Watch(node).into())),
        ];
        let command = widgets::button_row(ui, rect, buttons)?;
        if command.is_none() {
            self.pinned = self.pinned.is_none().then(|| self.selected.clone());
        }
        command
    }
}

fn label(view: &View, node: NodeId) -> String {
    let (language, tree) = (view.language, view.game.tree());
    match (tree.name(node), tree.event(node)) {
        (Some(name), _) => printable(name),
        (None, Some((met, _))) => wording::move_name(language, tree.tower(), met),
        (None, None) if let Some(Action::Seed(seed)) = tree.move_to(node).map(|made| made.action) => {
            tr!(language, "seed", seed = seed)
        }
        (None, None) if node == NodeId::ROOT => tr!(language, "the-start"),
        (None, None) => tr!(language, "you-are-here"),
    }
}

fn line_color(point: Point) -> egui::Color32 {
    if point.on_path { theme::ACCENT } else { theme::FAINT }
}

/// Each line runs down its parent's lane and then across. Those to the present are drawn last, on top.
fn paint_edges(painter: &Painter, points: &[Point], rows: std::ops::Range<usize>, dot: impl Fn(usize) -> egui::Pos2) {
    let crossing = (rows.start..points.len())
        .filter_map(|row| Some((points[row].parent_row.filter(|&parent| parent < rows.end)?, row)));
    let mut edges: Vec<_> = crossing.collect();
    // Of the many lines that may leave one point for rows below the view, one shows them all.
    edges.sort_by_key(|&(parent, row)| (points[row].on_path, parent, row));
    edges.dedup_by_key(|&mut (parent, row)| (points[row].on_path, parent, row.min(rows.end)));
    for (parent, row) in edges {
        let (from, to) = (dot(parent), dot(row));
        let visible = |y: f32| y.clamp(painter.clip_rect().top() - 4.0, painter.clip_rect().bottom() + 4.0);
        let path = [pos2(from.x, visible(from.y)), pos2(from.x, visible(to.y)), pos2(to.x, visible(to.y))];
        path.windows(2).for_each(|ends| _ = painter.line_segment([ends[0], ends[1]], (2.0, line_color(points[row]))));
    }
}

fn figures(painter: &Painter, rect: Rect, state: &State, against: Option<&State>) {
    let (figures, before) = (hero_figures(&state.hero), against.map(|state| hero_figures(&state.hero)));
    let height = (rect.height() / figures.len() as f32).min(32.0);
    for (index, (icon, figure)) in figures.into_iter().enumerate() {
        let left = rect.min + vec2(14.0, (index as f32 + 0.5) * height);
        widgets::icon(painter, icon, left + vec2(10.0, 0.0), 22.0);
        Line::bold(figure, 16.0).within(80.0).left(painter, left + vec2(30.0, 0.0));
        if let Some(before) = before
            .as_ref()
            .map(|before| before.iter().find(|old| old.0 == icon).map_or(0, |old| old.1))
            .filter(|&before| before != figure)
        {
            let change = Line::bold(wording::signed(before, figure), 14.0).color(if figure > before {
                theme::GREEN
            } else {
                theme::RED
            });
            change.within(76.0).right(painter, pos2(rect.right() - 10.0, left.y));
        }
    }
}
