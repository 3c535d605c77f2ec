//! The garden's plots.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use super::actions::SelectPlot;
use super::plot_details;
use super::state::Interval;
use crate::app::garden::tooltip::{self, Tooltip};
use crate::app::garden::view::View;
use crate::app::garden::{sprites, wording};
use crate::app::shell::art::Art;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, icon, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::garden::{COLUMNS, PLOTS, Plant, Plot, PlotAction, Pot, Run};
use crate::tr;

const DETAILS_HEIGHT: f32 = 216.0;
const BADGE_INSET: Vec2 = vec2(space::SNUG, 3.0);
/// From a plot's bottom left corner.
const CARD_MARK: Vec2 = vec2(15.0, -15.0);

/// How a sprite sits in a plot, in shares of the plot's side.
#[derive(Clone, Copy)]
struct Fit {
    size: f32,
    below_centre: f32,
}

const GROUND: Fit = Fit { size: 0.7, below_centre: 0.0 };
const POT: Fit = Fit { size: 0.72, below_centre: 0.15 };
const GROWN_PLANT: Fit = Fit { size: 0.74, below_centre: -0.12 };
const SPROUT: Fit = Fit { size: 0.6, below_centre: -0.05 };
/// The small picture of what a sprout will be, in the top left corner.
const PREVIEW_SIZE: f32 = 0.38;
const PREVIEW_INSET: f32 = 0.22;

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Request> {
    let details = rect.with_min_y(rect.bottom() - DETAILS_HEIGHT);
    let grid = rect.with_max_y(details.top() - space::PADDING);
    let gap = Vec2::splat(space::TIGHT);
    let pitch = (grid.size() + gap) / vec2(COLUMNS as f32, (PLOTS / COLUMNS) as f32);
    let mut asked = None;
    for index in 0..interval.run.plots.len() {
        let cell = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let place = Rect::from_min_size(grid.min + pitch * cell, pitch - gap);
        if plot_tile(ui, view, place, interval, index) {
            asked = Some(SelectPlot(index).into());
        }
    }
    if let Some(request) = plot_details::show(ui, view, details, interval) {
        asked = Some(request);
    }
    asked
}

/// Gives whether it was clicked.
fn plot_tile(ui: &mut Ui, view: &View, place: Rect, interval: &Interval, index: usize) -> bool {
    let run = &interval.run;
    let plot = &run.plots[index];
    let label = tr!(view.language, "plot-number", number = index + 1);
    let response = widgets::surface(ui, place, &label, true, (theme::CARD, theme::HOVERED));
    paint_plot(ui.painter(), place, run, index);
    if let Some(plant) = plot.plant() {
        tooltip::show(view, &response, || Tooltip {
            heading: wording::plant_name(view.language, plant.kind),
            color: wording::rarity_color(plant.kind.rarity),
            lines: wording::plant(view, plant, &run.stats()),
        });
    }
    let is_selected = index == interval.selected_plot;
    let is_destination = interval.is_moving_pot && *plot == Plot::Empty;
    if is_selected || is_destination {
        let color = if is_selected { theme::ACCENT } else { theme::GREEN };
        ui.painter().rect_stroke(place, corner::BUTTON, (stroke::MARK, color), StrokeKind::Inside);
    }
    response.clicked()
}

fn paint_plot(painter: &Painter, place: Rect, run: &Run, index: usize) {
    match &run.plots[index] {
        Plot::Buried => paint_sprite(painter, place, sprites::prop("soil"), GROUND),
        Plot::Empty => paint_sprite(painter, place, sprites::prop("plot"), GROUND),
        Plot::Potted(pot, plant) => {
            let art = if *pot == Pot::Water { sprites::named("items", "water-pot") } else { sprites::prop("pot") };
            paint_sprite(painter, place, art, POT);
            if let Some(plant) = plant {
                paint_plant(painter, place, run, index, plant);
            }
        }
    }
}

fn paint_plant(painter: &Painter, place: Rect, run: &Run, index: usize, plant: &Plant) {
    let art = sprites::plant(plant.kind);
    if plant.is_cultivated {
        paint_sprite(painter, place, art, GROWN_PLANT);
        paint_badge(painter, place, plant.total_levels(), theme::TEXT, Align2::RIGHT_BOTTOM);
    } else {
        paint_sprite(painter, place, sprites::prop("sprout"), SPROUT);
        let side = side_of(place);
        widgets::icon(painter, art, place.min + Vec2::splat(side * PREVIEW_INSET), (side * PREVIEW_SIZE).floor());
    }
    if !plant.is_cultivated || run.evolution_for(plant).is_some() {
        let is_ready = run.after_action(index, PlotAction::Cultivate).is_ok()
            || run.after_action(index, PlotAction::Evolve).is_ok();
        paint_badge(painter, place, "▲", if is_ready { theme::GREEN } else { theme::FAINT }, Align2::RIGHT_TOP);
    }
    if plant.is_equipped {
        widgets::icon(painter, sprites::named("items", "card-slot"), place.left_bottom() + CARD_MARK, icon::ROW);
    }
}

fn side_of(place: Rect) -> f32 {
    place.size().min_elem().floor()
}

fn paint_sprite(painter: &Painter, place: Rect, art: Art, fit: Fit) {
    let side = side_of(place);
    widgets::icon(painter, art, place.center() + vec2(0.0, fit.below_centre * side), (side * fit.size).floor());
}

fn paint_badge(painter: &Painter, place: Rect, label: impl ToString, color: Color32, align: Align2) {
    let anchor = align.pos_in_rect(&place.shrink2(BADGE_INSET));
    Line::bold(label, text::SMALL).color(color).outlined(painter, align, anchor);
}
