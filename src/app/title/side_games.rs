//! The way to the side games.

use bevy_egui::egui::{Rect, vec2};

use crate::app::play::view::ReadCommon;
use crate::app::screen::Screen;
use crate::app::shell::art::{self, Art};
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::tr;
use bevy::prelude::{App, Component, Res};

#[derive(Component, Clone)]
pub(super) struct SideGames;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(_: Top<SideGames>, ui: Res<RootUi>, common: ReadCommon) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    let games = [
        (Screen::Blocks, Art("covers/blocks"), tr!(language, "blockfall"), tr!(language, "blurb-blockfall")),
        (Screen::Garden, Art("covers/garden"), tr!(language, "garden-siege"), tr!(language, "blurb-garden")),
    ];
    common.dialog(&ui, tr!(language, "side-games"), vec2(692.0, 354.0), |ui| {
        let (mut asked, cards) = (None, widgets::columns(ui.max_rect(), games.len(), 12.0));
        for ((screen, cover, name, blurb), card) in games.into_iter().zip(cards) {
            asked = widgets::tile(ui, card, &name, false).clicked().then(|| Request::set_state(screen)).or(asked);
            let picture = Rect::from_center_size(card.center_top() + vec2(0.0, 110.0), vec2(320.0, 200.0));
            art::paint(ui.painter(), cover, picture);
            Line::bold(name, 20.0).left(ui.painter(), picture.left_bottom() + vec2(2.0, 22.0));
            let blurb = wrap::layout(ui.painter(), blurb, theme::regular(14.0), theme::DIM, picture.width());
            ui.painter().galley(picture.left_bottom() + vec2(2.0, 42.0), blurb, theme::DIM);
        }
        asked
    })
}
