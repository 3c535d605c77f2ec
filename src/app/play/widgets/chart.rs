//! A quiet line chart.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, Rect, Sense, Ui, Vec2, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, Plot, Points};

use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::widgets;
use crate::text::Language;
use crate::tower::coach::Outlook;
use crate::tr;

const CAPTION_HEIGHT: f32 = 28.0;
const Y_AXIS_WIDTH: f32 = 38.0;
const FILL_OPACITY: f32 = 0.08;
const MARKER_RADIUS: f32 = 4.0;
const DROP_RADIUS: f32 = 2.5;
/// So little that egui_plot hides none of the marks, which are few already.
const MARK_SPACING: RangeInclusive<f32> = 1.0..=2.0;
const MOST_INTERVALS: u8 = 6;
const LEAST_INTERVAL_HEIGHT: f32 = 22.0;
/// Enough powers of ten for any `u64`.
const POWERS_OF_TEN: i32 = 20;

pub struct Chart {
    pub caption: String,
    pub points: Vec<[f64; 2]>,
    pub color: Color32,
    pub marker: Option<[f64; 2]>,
    /// Stretches of the line that are marked as losses.
    pub drops: Vec<[[f64; 2]; 2]>,
    pub shows_x_axis: bool,
    /// If not, the line fills the height, so that small changes show.
    pub begins_at_zero: bool,
}

impl Chart {
    /// HP from the start through each event.
    pub fn of_hp(caption: String, curve: &[u64]) -> Self {
        let points: Vec<_> = curve.iter().enumerate().map(|(index, &hp)| [index as f64, hp as f64]).collect();
        Self {
            caption,
            marker: points.last().copied(),
            points,
            color: theme::GREEN,
            drops: Vec::new(),
            begins_at_zero: true,
            shows_x_axis: false,
        }
    }

    /// The best finish known, from the start through each turning point.
    pub fn of_forecast(language: Language, outlook: &Outlook, marked: Option<usize>) -> Self {
        let points: Vec<_> = outlook.curve.iter().enumerate().map(|(index, it)| [index as f64, it.hp as f64]).collect();
        let caption =
            if outlook.is_final { tr!(language, "forecast-chart") } else { tr!(language, "forecast-charting") };
        Self {
            caption,
            marker: marked.and_then(|index| points.get(index).copied()),
            drops: outlook.falls.iter().map(|fall| [points[fall.point - 1], points[fall.point]]).collect(),
            points,
            color: theme::BLUE,
            begins_at_zero: false,
            shows_x_axis: false,
        }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect) {
        ui.painter().rect_filled(rect, corner::BUTTON, theme::WINDOW);
        widgets::Line::dim(&self.caption, text::CAPTION)
            .within(rect.width() - 2.0 * space::PADDING)
            .left(ui.painter(), rect.min + vec2(space::PADDING, CAPTION_HEIGHT / 2.0));
        let top_left = rect.min + vec2(space::SNUG, CAPTION_HEIGHT);
        let area = Rect::from_min_max(top_left, rect.max - vec2(space::MARGIN, space::GAP));
        let lowest = self.points.iter().map(|&[_, y]| y).reduce(f64::min);
        let floor = lowest.filter(|_| !self.begins_at_zero).unwrap_or(0.0);
        let intervals = ((area.height() / LEAST_INTERVAL_HEIGHT) as u8).clamp(1, MOST_INTERVALS);
        let plot = Plot::new(("chart", rect.min.y as i32))
            .width(area.width())
            .height(area.height())
            .min_size(Vec2::splat(1.0))
            .sense(Sense::hover())
            .allow_scroll(false)
            .allow_zoom(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_background(false)
            .show_axes([self.shows_x_axis, true])
            .show_grid([self.shows_x_axis, true])
            .grid_color(theme::RAISED)
            .grid_spacing(MARK_SPACING)
            .x_grid_spacer(|input| round_marks(input, MOST_INTERVALS))
            .y_grid_spacer(move |input| round_marks(input, intervals))
            .custom_y_axes(vec![AxisHints::new_y().min_thickness(Y_AXIS_WIDTH).label_spacing(MARK_SPACING)])
            .include_y(floor)
            .include_y(floor + 1.0);
        plot.show(&mut widgets::region(ui, area), |plot| {
            plot.line(
                Line::new("", self.points)
                    .color(self.color)
                    .width(stroke::FOCUS)
                    .fill(floor as f32)
                    .fill_alpha(FILL_OPACITY),
            );
            for drop in self.drops {
                plot.line(Line::new("", drop.to_vec()).color(theme::RED).width(stroke::MARK));
                plot.points(Points::new("", drop[1]).color(theme::RED).radius(DROP_RADIUS));
            }
            plot.points(Points::new("", Vec::from_iter(self.marker)).color(theme::ACCENT).radius(MARKER_RADIUS));
        });
    }
}

/// A few whole, round figures along an axis.
fn round_marks(input: GridInput, intervals: u8) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let step_size = round_step(high - low, intervals);
    let first = (low / step_size).ceil();
    (0..=intervals)
        .map(|index| GridMark { value: (first + f64::from(index)) * step_size, step_size })
        .filter(|mark| mark.value <= high)
        .collect()
}

/// The least of 1, 2, 5, 10, 20 and so on that cuts a span into few enough intervals.
fn round_step(span: f64, intervals: u8) -> f64 {
    for power in 0..POWERS_OF_TEN {
        for digit in [1.0, 2.0, 5.0] {
            let step = digit * 10_f64.powi(power);
            if span / step <= f64::from(intervals) {
                return step;
            }
        }
    }
    f64::MAX
}
