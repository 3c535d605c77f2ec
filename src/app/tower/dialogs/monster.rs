//! One monster in depth: its critical values, and its loss against attack.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::frame;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::Command;
use crate::app::tower::panels::plot::Chart;
use crate::app::tower::panels::{View, danger_color, manual};
use crate::tower::definition::KindId;
use crate::tower::insight::{self, Critical, Pack};
use crate::tower::rules::forecast;
use crate::tr;

const TABLE_ROWS: usize = 10;
const PLOTTED: usize = 40;

pub(super) fn show(ui: &Ui, view: &View, chosen: &mut Option<KindId>) -> Option<Command> {
    let (language, tower) = (view.language, view.game.tower());
    let packs = insight::packs(tower, view.game.state(), tower.cells());
    let kind = chosen.or_else(|| manual::listed(view).first().map(|pack| pack.kind));
    let index = packs.iter().position(|pack| Some(pack.kind) == kind).unwrap_or(0);
    frame(ui, view, tr!(language, "monsters"), vec2(820.0, 490.0), |ui| {
        let pack = *packs.get(index)?;
        let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 330.0);
        let (chart, foot) = right.with_min_x(right.left() + 16.0).split_top_bottom_at_y(right.bottom() - 36.0);
        let card = left.with_max_y(left.top() + 110.0);
        ui.painter().rect_filled(card, 8, theme::RAISED);
        manual::paint_card(ui.painter(), card.shrink2(vec2(12.0, 0.0)), view, pack);
        let criticals: Vec<_> = insight::criticals(*view.hero(), pack.monster).take(PLOTTED).collect();
        table(ui, left.with_min_y(card.bottom() + 10.0), view, pack, &criticals);
        loss_chart(view, pack, &criticals).show(ui, chart.with_max_y(chart.bottom() - 10.0));

        let places: Vec<_> = widgets::columns(foot, 2, 7.0).collect();
        let next = Button::new(tr!(language, "next-monster")).at(ui, places[1]).clicked().then_some(1);
        let previous =
            Button::new(tr!(language, "previous-monster")).at(ui, places[0]).clicked().then_some(packs.len() - 1);
        *chosen = Some(packs[(index + next.or(previous).unwrap_or(0)) % packs.len()].kind);
        None
    })
}

fn table(ui: &Ui, rect: Rect, view: &View, pack: Pack, criticals: &[Critical]) {
    let (language, hero) = (view.language, view.hero());
    let now = forecast(hero, &pack.monster);
    let headings = [tr!(language, "unit-atk"), tr!(language, "rounds"), tr!(language, "loss"), tr!(language, "saves")];
    let rows = criticals.iter().take(TABLE_ROWS).map(|Critical { extra_atk, fight }| {
        [
            Line::bold(format!("{} (+{extra_atk})", hero.atk.saturating_add(*extra_atk)), 14.0),
            Line::bold(fight.rounds, 14.0),
            Line::bold(fight.loss, 14.0).color(danger_color(Some(*fight), hero.hp)),
            Line::bold(now.map_or("–".into(), |now| (now.loss - fight.loss).to_string()), 14.0),
        ]
    });
    let height = rect.height() / (TABLE_ROWS + 1) as f32;
    for (cells, index) in [headings.map(|heading| Line::dim(heading, 13.0))].into_iter().chain(rows).zip(0_u8..) {
        let row = Rect::from_min_size(rect.min + vec2(0.0, height * f32::from(index)), vec2(rect.width(), height));
        if index % 2 == 1 {
            ui.painter().rect_filled(row, 6, theme::RAISED.gamma_multiply(0.6));
        }
        for (cell, place) in cells.into_iter().zip(widgets::columns(row.shrink2(vec2(10.0, 0.0)), 4, 4.0)) {
            cell.within(place.width()).right(ui.painter(), place.right_center());
        }
    }
}

/// A staircase: the loss stays level until the next critical value.
fn loss_chart(view: &View, pack: Pack, criticals: &[Critical]) -> Chart {
    let hero = view.hero();
    let marker = forecast(hero, &pack.monster).map(|fight| [hero.atk as f64, fight.loss as f64]);
    let mut points = Vec::from_iter(marker);
    for Critical { extra_atk, fight } in criticals {
        let atk = hero.atk as f64 + *extra_atk as f64;
        points.extend(points.last().map(|&[_, loss]| [atk, loss]));
        points.push([atk, fight.loss as f64]);
    }
    Chart {
        caption: tr!(view.language, "loss-against-attack"),
        points,
        color: theme::ORANGE,
        marker,
        shows_x_axis: true,
    }
}
