//! A quiet line chart.

use bevy_egui::egui::{Color32, Rect, Sense, Ui, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, Plot, Points};

use crate::app::shell::{theme, widgets};

pub struct Chart {
    pub caption: String,
    pub points: Vec<[f64; 2]>,
    pub color: Color32,
    pub marker: Option<[f64; 2]>,
    pub shows_x_axis: bool,
}

impl Chart {
    /// HP from the start through each event.
    pub fn of_hp(caption: String, curve: &[u64]) -> Self {
        let points: Vec<_> = curve.iter().zip(0..).map(|(&hp, index)| [f64::from(index), hp as f64]).collect();
        Self { caption, marker: points.last().copied(), points, color: theme::GREEN, shows_x_axis: false }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect) {
        ui.painter().rect_filled(rect, 8, theme::WINDOW);
        widgets::Line::dim(&self.caption, 12.0)
            .within(rect.width() - 20.0)
            .left(ui.painter(), rect.min + vec2(10.0, 14.0));
        let area = Rect::from_min_max(rect.min + vec2(6.0, 28.0), rect.max - vec2(12.0, 8.0));
        let plot = Plot::new(&self.caption)
            .width(area.width())
            .height(area.height())
            .min_size(vec2(1.0, 1.0))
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
            .grid_spacing(1.0..=2.0)
            .x_grid_spacer(round_marks)
            .y_grid_spacer(round_marks)
            .custom_y_axes(vec![AxisHints::new_y().min_thickness(38.0).label_spacing(1.0..=2.0)])
            .include_y(0.0)
            .include_y(1.0);
        plot.show(&mut widgets::region(ui, area), |plot| {
            plot.line(Line::new("", self.points).color(self.color).width(2.0_f32).fill(0.0_f32).fill_alpha(0.08_f32));
            plot.points(Points::new("", Vec::from_iter(self.marker)).color(theme::ACCENT).radius(4.0_f32));
        });
    }
}

/// A few whole, round figures along an axis.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let step_size = steps.take(60).find(|step| (high - low) / step <= 6.0).unwrap_or(f64::MAX);
    let first = (low.max(0.0) / step_size).ceil();
    (0..7)
        .map(|index| GridMark { value: (first + f64::from(index)) * step_size, step_size })
        .filter(|mark| mark.value <= high)
        .collect()
}
