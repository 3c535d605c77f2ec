//! The garden's plots.

use bevy_egui::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{GAP, Interval, bench};
use crate::app::garden::{Command, View, sprites, wording};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::garden::{COLUMNS, PLOTS, Plot, PlotAction, Pot, Run};
use crate::tr;

const BENCH_HEIGHT: f32 = 216.0;

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Command> {
    let (language, run, mut asked) = (view.language, &interval.run, None);
    let (beds, bench) =
        (rect.with_max_y(rect.bottom() - BENCH_HEIGHT - GAP), rect.with_min_y(rect.bottom() - BENCH_HEIGHT));
    let pitch = (beds.size() + Vec2::splat(4.0)) / vec2(COLUMNS as f32, (PLOTS / COLUMNS) as f32);
    for (index, plot) in run.plots.iter().enumerate() {
        let place = Rect::from_min_size(
            beds.min + pitch * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32),
            pitch - Vec2::splat(4.0),
        );
        let response = widgets::surface(
            ui,
            place,
            &tr!(language, "plot-number", number = index + 1),
            true,
            (theme::CARD, theme::HOVERED),
        );
        asked = response.clicked().then_some(Command::ChoosePlot(index)).or(asked);
        paint_plot(ui.painter(), place, run, index);
        if let Some(plant) = plot.plant() {
            let heading = (wording::plant_name(language, plant.kind), wording::rarity_color(plant.kind.rarity));
            view.tooltip(&response, || (heading, wording::plant(view, plant, &run.stats())));
        }
        if index == interval.plot || (interval.is_lifting && *plot == Plot::Empty) {
            ui.painter().rect_stroke(
                place,
                8,
                (2.5, if index == interval.plot { theme::ACCENT } else { theme::GREEN }),
                StrokeKind::Inside,
            );
        }
    }
    bench::show(ui, view, bench, interval).or(asked)
}

fn paint_plot(painter: &Painter, place: Rect, run: &Run, index: usize) {
    let side = place.size().min_elem().floor();
    let picture = |art, scale: f32, down: f32| {
        widgets::icon(painter, art, place.center() + vec2(0.0, down * side), (side * scale).floor())
    };
    let (pot, plant) = match &run.plots[index] {
        Plot::Buried => return picture(sprites::prop("soil"), 0.7, 0.0),
        Plot::Empty => return picture(sprites::prop("plot"), 0.7, 0.0),
        Plot::Potted(pot, plant) => (pot, plant),
    };
    picture(if *pot == Pot::Water { sprites::named("items", "water-pot") } else { sprites::prop("pot") }, 0.72, 0.15);
    let Some(plant) = plant else { return };
    let badge = |text: String, color, align: Align2| {
        Line::bold(text, 13.0).color(color).outlined(painter, align, align.pos_in_rect(&place.shrink2(vec2(6.0, 3.0))))
    };
    if plant.is_cultivated {
        picture(sprites::plant(plant.kind), 0.74, -0.12);
        badge(plant.total_levels().to_string(), theme::TEXT, Align2::RIGHT_BOTTOM);
    } else {
        picture(sprites::prop("sprout"), 0.6, -0.05);
        widgets::icon(painter, sprites::plant(plant.kind), place.min + Vec2::splat(side * 0.22), (side * 0.38).floor());
    }
    if !plant.is_cultivated || run.evolution_for(plant).is_some() {
        let is_ready = [PlotAction::Cultivate, PlotAction::Evolve]
            .into_iter()
            .any(|tending| run.after_action(index, tending).is_ok());
        badge("▲".into(), if is_ready { theme::GREEN } else { theme::FAINT }, Align2::RIGHT_TOP);
    }
    if plant.is_equipped {
        widgets::icon(painter, sprites::named("items", "card-slot"), place.left_bottom() + vec2(15.0, -15.0), 24.0);
    }
}
