//! The way to the side games.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::frame;
use crate::app::shell::art::{self, Art};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::app::shell::{Screen, theme};
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, SessionCommand};
use crate::tr;

pub(super) fn show(ui: &Ui, common: &Common) -> Option<Command> {
    let language = common.language;
    let games = [
        (Screen::Blocks, Art("covers/blocks"), tr!(language, "blockfall"), tr!(language, "blurb-blockfall")),
        (Screen::Garden, Art("covers/garden"), tr!(language, "garden-siege"), tr!(language, "blurb-garden")),
    ];
    frame(ui, common, tr!(language, "side-games"), vec2(692.0, 354.0), |ui| {
        let (mut asked, cards) = (None, widgets::columns(ui.max_rect(), games.len(), 12.0));
        for ((screen, cover, name, blurb), card) in games.into_iter().zip(cards) {
            asked = widgets::tile(ui, card, &name, false)
                .clicked()
                .then(|| SessionCommand::SideGame(screen).into())
                .or(asked);
            let picture = Rect::from_center_size(card.center_top() + vec2(0.0, 110.0), vec2(320.0, 200.0));
            art::paint(ui.painter(), cover, picture);
            Line::bold(name, 20.0).left(ui.painter(), picture.left_bottom() + vec2(2.0, 22.0));
            let blurb = wrap::layout(ui.painter(), blurb, theme::regular(14.0), theme::DIM, picture.width());
            ui.painter().galley(picture.left_bottom() + vec2(2.0, 42.0), blurb, theme::DIM);
        }
        asked
    })
}
