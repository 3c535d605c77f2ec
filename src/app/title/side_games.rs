//! The way to the side games.

use bevy::prelude::{App, Component, Res};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::app::play::view::ReadCommon;
use crate::app::screen::Screen;
use crate::app::shell::art::{self, Art};
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::Language;
use crate::tr;

const SIZE: Vec2 = vec2(692.0, 354.0);
const COVER_SIZE: Vec2 = vec2(320.0, 200.0);
// From the cover's bottom left corner.
const NAME_OFFSET: Vec2 = vec2(space::HAIR, 22.0);
const BLURB_OFFSET: Vec2 = vec2(space::HAIR, 42.0);

#[derive(Component, Clone)]
pub(super) struct SideGames;

struct SideGame {
    screen: Screen,
    cover: Art,
    name: String,
    blurb: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn games(language: Language) -> [SideGame; 2] {
    [
        SideGame {
            screen: Screen::Blocks,
            cover: Art("covers/blocks"),
            name: tr!(language, "blockfall"),
            blurb: tr!(language, "blurb-blockfall"),
        },
        SideGame {
            screen: Screen::Garden,
            cover: Art("covers/garden"),
            name: tr!(language, "garden-siege"),
            blurb: tr!(language, "blurb-garden"),
        },
    ]
}

fn show(_: Top<SideGames>, ui: Res<RootUi>, common: ReadCommon) -> Option<Request> {
    let common = common.get();
    let games = games(common.language);
    common.dialog(&ui, tr!(common.language, "side-games"), SIZE, |ui| {
        let mut request = None;
        for (game, place) in games.iter().zip(widgets::columns(ui.max_rect(), games.len(), space::MARGIN)) {
            if card(ui, place, game) {
                request = Some(Request::set_state(game.screen));
            }
        }
        request
    })
}

/// Gives whether it was clicked.
fn card(ui: &mut Ui, place: Rect, game: &SideGame) -> bool {
    let is_clicked = widgets::tile(ui, place, &game.name, false).clicked();
    let painter = ui.painter();
    let cover = Rect::from_center_size(place.center_top() + vec2(0.0, space::PADDING + COVER_SIZE.y / 2.0), COVER_SIZE);
    art::paint(painter, game.cover, cover);
    Line::bold(&game.name, text::FIGURE).left(painter, cover.left_bottom() + NAME_OFFSET);
    let blurb = wrap::layout(painter, game.blurb.clone(), theme::regular(text::BODY), theme::DIM, cover.width());
    painter.galley(cover.left_bottom() + BLURB_OFFSET, blurb, theme::DIM);
    is_clicked
}
