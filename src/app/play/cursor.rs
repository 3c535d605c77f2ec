//! A cursor on the board, which lets the keys or a gamepad point at a cell as the mouse does.

use bevy::prelude::*;
use bevy_egui::egui::StrokeKind;

use super::controls::{Control, OnControl};
use super::game::{CurrentGame, Viewing};
use super::view::{Panel, ReadView};
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, corner, stroke};
use crate::tower::definition::Direction;

/// Brings the cursor out, or puts it away.
#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleCursor;

#[derive(Event, Clone, Copy, Debug)]
pub struct MoveCursor(pub Direction);

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Cursor, ToggleCursor)
        .add_systems(Draw, paint.in_set(Panel::Highlights))
        .add_observer(toggle)
        .add_observer(move_cursor);
}

fn toggle(_: On<ToggleCursor>, mut viewing: ResMut<Viewing>, game: Res<CurrentGame>) {
    viewing.wielded = None;
    viewing.cursor = if viewing.cursor.is_some() { None } else { Some(game.state().pos) };
}

fn move_cursor(moved: On<MoveCursor>, mut viewing: ResMut<Viewing>, game: Res<CurrentGame>) {
    if let Some(next) = viewing.cursor_cell(&game).and_then(|at| game.tower().beside(at, moved.0)) {
        viewing.cursor = Some(next);
    }
}

fn paint(ui: Res<RootUi>, view: ReadView) {
    let view = view.get();
    if let Some(at) = view.viewing.cursor_cell(view.game) {
        let rect = view.layout.grid.cell_rect(at);
        ui.painter().rect_stroke(rect, corner::ROW, (stroke::BOLD, theme::TEXT), StrokeKind::Outside);
    }
}
