//! Every visited floor, with what is left on it.

use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::Browse;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::tower::insight;
use crate::tr;
use bevy::prelude::{App, Component};

const CARD: Vec2 = vec2(292.0, 240.0);
const PICTURE: f32 = 182.0;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Floors))]
struct Floors;

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Floors, stack::open(Floors)).add_game_dialog(show);
}

fn show(_: &mut Floors, ui: &Ui, view: &View) -> Option<Request> {
    let floors: Vec<u8> = view.game.state().visited.iter().collect();
    let (across, down) = (floors.len().clamp(2, 3), floors.len().div_ceil(3).min(2));
    let size = vec2((CARD.x + 8.0) * across as f32 - 4.0, (CARD.y + 8.0) * down as f32 + 40.0);
    view.dialog(ui, tr!(view.language, "floors"), size, |ui| {
        let mut asked = None;
        widgets::scrolling(ui, |ui| {
            for floors in floors.chunks(across) {
                let row = widgets::strip(ui, CARD.y);
                for (&floor, card) in floors.iter().zip(widgets::columns(row, across, 8.0)) {
                    let name = tr!(view.language, "floor-number", floor = usize::from(floor) + 1);
                    if widgets::tile(ui, card, &name, false).clicked() {
                        asked = Some(Request::from(CloseAllDialogs).then(Browse(floor)));
                    }
                    if ui.is_rect_visible(card) {
                        paint_card(ui.painter(), card.shrink(10.0), view, floor, name);
                    }
                }
            }
        });
        asked
    })
}

fn paint_card(painter: &Painter, card: Rect, view: &View, floor: u8, name: String) {
    let (tower, state) = (view.game.tower(), view.game.state());
    Line::bold(name, 17.0).left(painter, card.min + vec2(2.0, 13.0));
    if floor == state.pos.floor {
        Line::bold(tr!(view.language, "you-are-here"), 13.0)
            .color(theme::ACCENT)
            .right(painter, card.right_top() + vec2(-2.0, 13.0));
    }
    let (picture, list) = card.with_min_y(card.bottom() - PICTURE).split_left_right_at_x(card.left() + PICTURE);
    thumbnail::paint(painter, picture, tower, state, floor);
    let remains = insight::remains(tower, state, floor);
    let rows = remains.len().div_ceil(2).max(8);
    let (height, width) = (list.height() / rows as f32, list.width() / 2.0 - 2.0);
    for (index, (kind, count)) in remains.into_iter().enumerate() {
        let left = list.min + vec2(6.0 + (index / rows) as f32 * width, ((index % rows) as f32 + 0.5) * height);
        widgets::icon(painter, tower.kind(kind).into(), left + vec2(10.0, 0.0), height.min(22.0).floor());
        Line::bold(count, 13.0).within(width - 24.0).left(painter, left + vec2(23.0, 0.0));
    }
}
