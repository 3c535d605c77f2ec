//! A figure that swells and colours for a moment when it changes.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Color32, Id, Rect, Ui};

use super::icons::FIGURE_LIFT;
use crate::app::play::view::View;
use crate::app::shell::theme;
use crate::app::shell::widgets::Line;

const SECONDS: f64 = 0.45;
/// It grows in a few whole steps, since each size of type is rasterised anew.
const GROWTH_STEPS: f32 = 2.0;
const GROWTH_PER_STEP: f32 = 2.0;

#[derive(Clone, Copy)]
struct LastChange {
    figure: i128,
    time: f64,
    color: Color32,
}

/// At the right of `rect`. The figure is remembered by its `key`.
pub fn paint_figure(ui: &Ui, rect: Rect, view: &View, key: impl Hash + Debug, figure: i128, size: f32) {
    let now = ui.input(|input| input.time);
    let change = last_change(ui, Id::new(key), figure, now);
    let time_left = (1.0 - (now - change.time) / SECONDS).max(0.0) as f32;
    let strength = if view.settings.reduced_motion { 0.0 } else { time_left };
    if strength > 0.0 {
        ui.ctx().request_repaint();
    }
    Line::bold(with_sign(figure), size + GROWTH_PER_STEP * (GROWTH_STEPS * strength).round())
        .color(theme::TEXT.lerp_to_gamma(change.color, strength))
        .within(rect.width())
        .right(ui.painter(), rect.right_center() - FIGURE_LIFT);
}

pub fn with_sign(figure: i128) -> String {
    if figure < 0 { format!("−{}", figure.unsigned_abs()) } else { figure.to_string() }
}

fn last_change(ui: &Ui, id: Id, figure: i128, now: f64) -> LastChange {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or(id, LastChange { figure, time: f64::NEG_INFINITY, color: theme::TEXT });
        if last.figure != figure {
            let color = if figure > last.figure { theme::GREEN } else { theme::RED };
            *last = LastChange { figure, time: now, color };
        }
        *last
    })
}
