//! What several screens show: the purse, the stats and the items owned.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use super::sprites;
use super::tooltip::{self, Tooltip};
use super::view::View;
use super::wording::{self, Lines};
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::garden::catalogue::Item;
use crate::garden::{Run, Stat, Stats};
use crate::tr;

/// Text looks centred when it is a little above the middle.
pub const TEXT_LIFT: Vec2 = vec2(0.0, -1.0);

/// Lines of a description are set this much closer than their font has them.
const LINE_OVERLAP: f32 = 1.0;
const PURSE_ICON: f32 = 26.0;
const ITEM_TILE: f32 = 37.0;
/// With the least gap that is allowed between two tiles.
const ITEM_PITCH: f32 = ITEM_TILE + 1.0;

/// As many of the lines as fit, from the top.
pub fn paint_lines(painter: &Painter, rect: Rect, size: f32, lines: Lines) {
    let mut top = rect.top();
    for (line, color) in lines {
        let galley = wrap::layout(painter, line, theme::regular(size), color, rect.width());
        let bottom = top + galley.size().y - LINE_OVERLAP;
        if bottom > rect.bottom() {
            Line::dim("···", size).right(painter, rect.right_bottom() - vec2(0.0, space::TIGHT));
            return;
        }
        painter.galley(pos2(rect.left(), top), galley, color);
        top = bottom;
    }
}

pub fn purse(painter: &Painter, rect: Rect, run: &Run) {
    let currencies = [("gold-coin", run.gold), ("sun-drop", run.sun)];
    for ((sprite, amount), place) in currencies.into_iter().zip(widgets::columns(rect, currencies.len(), space::GAP)) {
        painter.rect_filled(place, corner::BUTTON, theme::CARD);
        let icon_centre = place.left_center() + vec2(space::SNUG + PURSE_ICON / 2.0, 0.0);
        widgets::icon(painter, sprites::prop(sprite), icon_centre, PURSE_ICON);
        Line::bold(amount, text::LARGE)
            .within(place.width() - PURSE_ICON - 2.0 * space::PADDING)
            .right(painter, place.right_center() - vec2(space::PADDING, 0.0) + TEXT_LIFT);
    }
}

pub fn stats(ui: &mut Ui, view: &View, rect: Rect, stats: &Stats) {
    let row_size = vec2(rect.width(), rect.height() / Stat::VARIANTS.len() as f32);
    for (index, &stat) in Stat::VARIANTS.iter().enumerate() {
        let row = Rect::from_min_size(rect.min + vec2(0.0, row_size.y * index as f32), row_size);
        stat_row(ui, view, row, stats, stat);
    }
}

fn stat_row(ui: &mut Ui, view: &View, row: Rect, stats: &Stats, stat: Stat) {
    let name = wording::stat_name(view.language, stat);
    let response = widgets::surface(ui, row, &name, true, (Color32::TRANSPARENT, theme::RAISED));
    tooltip::show(view, &response, || Tooltip {
        heading: name.clone(),
        color: theme::ACCENT,
        lines: vec![(wording::stat(view, stats, stat), theme::TEXT)],
    });
    let painter = ui.painter();
    widgets::icon(painter, sprites::stat(stat), row.left_center() + vec2(space::INSET, 0.0), icon::SMALL);
    Line::dim(name, text::BODY).left(painter, row.left_center() + vec2(space::GUTTER, 0.0) + TEXT_LIFT);
    let color = match stats[stat].cmp(&0) {
        Ordering::Less => theme::RED,
        Ordering::Equal => theme::FAINT,
        Ordering::Greater => theme::TEXT,
    };
    Line::bold(stats[stat], text::BODY)
        .color(color)
        .right(painter, row.right_center() - vec2(space::GAP, 0.0) + TEXT_LIFT);
}

pub fn items(ui: &mut Ui, view: &View, rect: Rect, run: &Run) {
    let ui = &mut widgets::region(ui, rect);
    if run.items.is_empty() {
        Line::dim(tr!(view.language, "no-items"), text::SMALL).color(theme::FAINT).centre(ui.painter(), rect.center());
        return;
    }
    ui.spacing_mut().item_spacing.y = space::HAIR;
    widgets::scrolling(ui, |ui| {
        let columns = ((ui.available_width() / ITEM_PITCH) as usize).max(1);
        for row in run.items.chunks(columns) {
            let places = widgets::columns(widgets::strip(ui, ITEM_TILE), columns, space::HAIR);
            for ((item, copies), place) in row.iter().zip(places) {
                item_tile(ui, view, place, run, item, *copies);
            }
        }
    });
}

fn item_tile(ui: &mut Ui, view: &View, place: Rect, run: &Run, item: &Item, copies: u32) {
    let name = item.name(view.language);
    let response = widgets::tile(ui, place, &name, false);
    tooltip::show(view, &response, || Tooltip {
        heading: name,
        color: wording::rarity_color(item.rarity),
        lines: wording::item(view, item, run, run),
    });
    widgets::icon(ui.painter(), sprites::item(item), place.center(), icon::MEDIUM);
    if copies > 1 {
        let corner = place.max - vec2(space::HAIR, 0.0);
        Line::bold(copies, text::CAPTION).outlined(ui.painter(), Align2::RIGHT_BOTTOM, corner);
    }
}
