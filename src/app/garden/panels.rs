//! What several screens show: tooltips, the purse, the stats and the items owned.

use bevy_egui::egui::{Color32, LayerId, Order, Painter, Pos2, Rect, Response, StrokeKind, Ui, Vec2, vec2};
use strum::VariantArray;

use super::controls::Control;
use super::wording::{self, Lines};
use super::{View, sprites};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::window;
use crate::app::shell::wrap;
use crate::garden::{Run, Stat, Stats};
use crate::tr;

const TIP_WIDTH: f32 = 250.0;

impl View<'_> {
    pub fn button(&self, label: String, control: Control) -> Button {
        Button::new(label).key(self.profile.bindings.label(control))
    }

    /// Shows at once, beside the widget. The content is a heading and its lines.
    pub fn tooltip(&self, response: &Response, content: impl FnOnce() -> ((String, Color32), Lines)) {
        if !(if self.by_keyboard { response.has_focus() } else { response.hovered() }) {
            return;
        }
        let (painter, ((heading, color), lines)) =
            (response.ctx.layer_painter(LayerId::new(Order::Tooltip, response.id)), content());
        let heading = wrap::layout(&painter, heading, theme::bold(16.0), color, TIP_WIDTH);
        let lines =
            lines.into_iter().map(|(line, color)| wrap::layout(&painter, line, theme::regular(13.0), color, TIP_WIDTH));
        let galleys: Vec<_> = [heading].into_iter().chain(lines).collect();
        let size =
            galleys.iter().fold(Vec2::ZERO, |size, galley| vec2(size.x.max(galley.size().x), size.y + galley.size().y))
                + Vec2::splat(20.0);
        let (screen, beside) = (window::screen(&response.ctx).shrink(6.0), response.rect.expand(6.0));
        let left = if beside.right() + size.x < screen.right() { beside.right() } else { beside.left() - size.x };
        let rect = Rect::from_min_size(
            Pos2::new(left, response.rect.top().min(screen.bottom() - size.y).max(screen.top())),
            size,
        );
        painter.rect(rect, 10, theme::WINDOW, (1.5, color), StrokeKind::Inside);
        galleys.into_iter().fold(rect.min + Vec2::splat(10.0), |corner, galley| {
            let next = corner + vec2(0.0, galley.size().y);
            painter.galley(corner, galley, theme::TEXT);
            next
        });
    }
}

/// As many of the lines as fit, from the top.
pub fn paint_lines(painter: &Painter, rect: Rect, size: f32, lines: Lines) {
    let mut top = rect.top();
    for (line, color) in lines {
        let galley = wrap::layout(painter, line, theme::regular(size), color, rect.width());
        let bottom = top + galley.size().y - 1.0;
        if bottom > rect.bottom() {
            Line::dim("···", size).right(painter, rect.right_bottom() - vec2(0.0, 4.0));
            return;
        }
        painter.galley(Pos2::new(rect.left(), top), galley, color);
        top = bottom;
    }
}

pub fn purse(painter: &Painter, rect: Rect, run: &Run) {
    for ((icon, amount), place) in
        [("gold-coin", run.gold), ("sun-drop", run.sun)].into_iter().zip(widgets::columns(rect, 2, 7.0))
    {
        painter.rect_filled(place, 8, theme::CARD);
        widgets::icon(painter, sprites::prop(icon), place.left_center() + vec2(19.0, 0.0), 26.0);
        Line::bold(amount, 19.0).within(place.width() - 46.0).right(painter, place.right_center() - vec2(10.0, 1.0));
    }
}

pub fn stats(ui: &mut Ui, view: &View, rect: Rect, stats: &Stats) {
    let height = rect.height() / Stat::VARIANTS.len() as f32;
    for (&stat, index) in Stat::VARIANTS.iter().zip(0_u8..) {
        let (row, name) = (
            Rect::from_min_size(rect.min + vec2(0.0, height * f32::from(index)), vec2(rect.width(), height)),
            wording::stat_name(view.language, stat),
        );
        let response = widgets::surface(ui, row, &name, true, (Color32::TRANSPARENT, theme::RAISED));
        view.tooltip(&response, || {
            ((name.clone(), theme::ACCENT), vec![(wording::stat(view, stats, stat), theme::TEXT)])
        });
        widgets::icon(ui.painter(), sprites::stat(stat), row.left_center() + vec2(14.0, 0.0), 18.0);
        Line::dim(name, 14.0).left(ui.painter(), row.left_center() + vec2(30.0, -1.0));
        let color = [theme::RED, theme::FAINT, theme::TEXT][(stats[stat].signum() + 1) as usize];
        Line::bold(stats[stat], 14.0).color(color).right(ui.painter(), row.right_center() - vec2(8.0, 1.0));
    }
}

pub fn items(ui: &mut Ui, view: &View, rect: Rect, run: &Run) {
    const SIDE: f32 = 37.0;
    let ui = &mut widgets::region(ui, rect);
    if run.items.is_empty() {
        Line::dim(tr!(view.language, "no-items"), 13.0).color(theme::FAINT).centre(ui.painter(), rect.center());
        return;
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::scrolling(ui, |ui| {
        let across = ((ui.available_width() / (SIDE + 1.0)) as usize).max(1);
        for row in run.items.chunks(across) {
            for ((item, copies), place) in row.iter().zip(widgets::columns(widgets::strip(ui, SIDE), across, 2.0)) {
                let name = item.name(view.language);
                let response = widgets::tile(ui, place, &name, false);
                view.tooltip(&response, || {
                    ((name, wording::rarity_color(item.rarity)), wording::item(view, item, run, run))
                });
                widgets::icon(ui.painter(), sprites::item(item), place.center(), SIDE - 5.0);
                if *copies > 1 {
                    Line::bold(copies, 12.0).outlined(
                        ui.painter(),
                        bevy_egui::egui::Align2::RIGHT_BOTTOM,
                        place.max - vec2(2.0, 0.0),
                    );
                }
            }
        }
    });
}
