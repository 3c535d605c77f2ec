//! The selected point's floor and figures, alone or beside another's.

use bevy_egui::egui::{Color32, Painter, Rect, Ui, pos2, vec2};

use super::label::label;
use crate::app::play::board::thumbnail;
use crate::app::play::view::View;
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::{good_icon, shown_goods};
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::coach::Outlook;
use crate::tower::definition::Resources;
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::State;
use crate::tower::wording;
use crate::tr;

/// A floor's picture with its caption.
const PICTURE_HEIGHT: f32 = 240.0;
const CAPTION_HEIGHT: f32 = 28.0;
const CAPTION_MIDDLE: f32 = 11.0;
const TALLEST_ROW: f32 = 32.0;
const ROW_ICON: f32 = 22.0;
/// From the left of a column of figures.
const ICON_MIDDLE: f32 = 24.0;
const FIGURE_LEFT: f32 = 44.0;
const FIGURE_WIDTH: f32 = 80.0;
const CHANGE_WIDTH: f32 = 76.0;
/// Of the room for the two charts.
const FORECAST_SHARE: f32 = 0.56;

/// A point with what is shown of it, which is too slow to work out in each frame.
#[derive(Clone)]
pub(super) struct Inspected {
    pub node: NodeId,
    state: State,
    hp_curve: Vec<u64>,
}

impl Inspected {
    pub fn of(game: &Game, node: NodeId) -> Self {
        Self { node, state: game.tree().state_at(node), hp_curve: game.tree().hp_curve(node) }
    }
}

pub(super) fn show(ui: &mut Ui, rect: Rect, view: &View, point: &Inspected, outlook: Option<&Outlook>) {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + PICTURE_HEIGHT);
    let (left, right) = halves(top);
    paint_picture(ui.painter(), left, view, point, theme::TEXT);
    paint_figures(ui.painter(), right.with_min_y(right.top() + CAPTION_HEIGHT), &point.state.hero, None);
    let chart = Chart::of_hp(tr!(view.language, "hp-along-the-way"), &point.hp_curve);
    let rest = rest.with_min_y(rest.top() + space::PADDING);
    let Some(outlook) = outlook else { return chart.show(ui, rest) };
    let (upper, lower) = rest.split_top_bottom_at_fraction(FORECAST_SHARE);
    forecast_chart(view, point.node, outlook).show(ui, upper);
    chart.show(ui, lower.with_min_y(lower.top() + space::SNUG));
}

/// Its caption gives the figure at a node, and what the move to that node gave up.
fn forecast_chart(view: &View, node: NodeId, outlook: &Outlook) -> Chart {
    let index = outlook.curve.partition_point(|point| point.node < node);
    let mut chart = Chart::of_forecast(view.language, outlook, Some(index));
    if let Some(point) = outlook.curve.get(index) {
        chart.caption += &format!("  •  {}", tr!(view.language, "hp-figure", hp = point.hp));
    }
    if let Some(fall) = outlook.falls.iter().find(|fall| fall.point == index) {
        chart.caption += &format!("  •  {}", wording::fall_cost(view.language, fall));
    }
    chart
}

pub(super) fn paint_comparison(painter: &Painter, rect: Rect, view: &View, pinned: &Inspected, selected: &Inspected) {
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + PICTURE_HEIGHT);
    let (left, right) = halves(top);
    paint_picture(painter, left, view, pinned, theme::BLUE);
    paint_picture(painter, right, view, selected, theme::TEXT);
    let (left, right) = halves(rest.with_min_y(rest.top() + space::GAP));
    paint_figures(painter, left, &pinned.state.hero, None);
    paint_figures(painter, right, &selected.state.hero, Some(&pinned.state.hero));
}

fn halves(rect: Rect) -> (Rect, Rect) {
    let columns: Vec<_> = widgets::columns(rect, 2, space::MARGIN).collect();
    (columns[0], columns[1])
}

fn paint_picture(painter: &Painter, rect: Rect, view: &View, point: &Inspected, color: Color32) {
    let caption = Line::bold(label(view, point.node), text::LABEL).color(color).within(rect.width());
    caption.centre(painter, rect.center_top() + vec2(0.0, CAPTION_MIDDLE));
    let picture = rect.with_min_y(rect.top() + CAPTION_HEIGHT);
    thumbnail::paint(painter, picture, view.game.tower(), &point.state, point.state.pos.floor);
}

/// Each figure, and how it differs from the baseline's.
fn paint_figures(painter: &Painter, rect: Rect, hero: &Resources, baseline: Option<&Resources>) {
    let goods = shown_goods(hero);
    let height = (rect.height() / goods.len() as f32).min(TALLEST_ROW);
    for (index, good) in goods.into_iter().enumerate() {
        let y = rect.top() + (index as f32 + 0.5) * height;
        let figure = hero[good];
        widgets::icon(painter, good_icon(good), pos2(rect.left() + ICON_MIDDLE, y), ROW_ICON);
        Line::bold(figure, text::SUBHEADING).within(FIGURE_WIDTH).left(painter, pos2(rect.left() + FIGURE_LEFT, y));
        if let Some(baseline) = baseline
            && baseline[good] != figure
        {
            let color = if figure > baseline[good] { theme::GREEN } else { theme::RED };
            let change = Line::bold(wording::signed(baseline[good], figure), text::BODY).color(color);
            change.within(CHANGE_WIDTH).right(painter, pos2(rect.right() - space::PADDING, y));
        }
    }
}
