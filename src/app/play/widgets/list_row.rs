//! A row of a list that can be chosen: an icon, two lines, and a figure on the right.

use bevy_egui::egui::{Color32, Painter, Rect, Response, Ui, vec2};

use super::icons::encounter_icon;
use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Language;
use crate::tower::coach::Fall;
use crate::tower::definition::Tower;
use crate::tower::wording;

pub const HEIGHT: f32 = 54.0;
/// The most that the figure takes of the row's width.
const FIGURE_SHARE: f32 = 0.4;

pub struct ListRow {
    pub art: Art,
    pub heading: String,
    pub detail: String,
    pub figure: String,
    pub color: Color32,
}

impl ListRow {
    pub fn of_fall(language: Language, tower: &Tower, fall: &Fall) -> Self {
        Self {
            art: encounter_icon(tower, &fall.met),
            heading: wording::move_name(language, tower, &fall.met),
            detail: wording::place_in(language, tower, fall.met.at()),
            figure: wording::fall_cost(language, fall),
            color: if fall.after == 0 { theme::RED } else { theme::ORANGE },
        }
    }

    pub fn show(self, ui: &mut Ui, is_marked: bool) -> Response {
        let row = widgets::strip(ui, HEIGHT);
        let response = widgets::tile(ui, row, &self.heading, is_marked);
        self.paint(ui.painter(), row);
        response
    }

    pub fn paint(self, painter: &Painter, row: Rect) {
        let icon_room = icon::LARGE + 2.0 * space::GAP;
        widgets::icon(painter, self.art, row.left_center() + vec2(icon_room / 2.0, 0.0), icon::LARGE);
        let figure = Line::bold(self.figure, text::SUBHEADING)
            .color(self.color)
            .within(row.width() * FIGURE_SHARE)
            .right(painter, row.right_center() - vec2(space::MARGIN, 0.0));

        let left = row.left_center() + vec2(icon_room, 0.0);
        let width = figure.left() - left.x - space::SNUG;
        let half_gap = vec2(0.0, space::PADDING);
        Line::bold(self.heading, text::LABEL).within(width).left(painter, left - half_gap);
        Line::dim(self.detail, text::CAPTION).within(width).left(painter, left + half_gap);
    }
}
