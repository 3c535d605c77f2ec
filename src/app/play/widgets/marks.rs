//! How the player's marks on cells look.

use bevy_egui::egui::{Color32, Painter, Pos2};

use crate::app::shell::theme::{self, stroke};
use crate::app::shell::widgets::Line;
use crate::text::Language;
use crate::tower::history::Mark;
use crate::tr;

/// The size of a badge's sign, as a multiple of its radius.
const SIGN_SIZE: f32 = 1.5;

/// `None` is a note with only words.
fn sign(mark: Option<Mark>) -> (&'static str, Color32) {
    match mark {
        Some(Mark::Wanted) => ("!", theme::GREEN),
        Some(Mark::Later) => ("?", theme::YELLOW),
        Some(Mark::Avoid) => ("×", theme::RED),
        None => ("i", theme::TEXT),
    }
}

pub fn label(language: Language, mark: Mark) -> String {
    let name = match mark {
        Mark::Wanted => tr!(language, "mark-wanted"),
        Mark::Later => tr!(language, "mark-later"),
        Mark::Avoid => tr!(language, "mark-avoid"),
    };
    format!("{} {name}", sign(Some(mark)).0)
}

pub fn paint_badge(painter: &Painter, centre: Pos2, radius: f32, mark: Option<Mark>) {
    let (sign, color) = sign(mark);
    painter.circle(centre, radius, color, (stroke::THIN, theme::OUTLINE));
    Line::bold(sign, (radius * SIGN_SIZE).round()).color(theme::OUTLINE).centre(painter, centre);
}
