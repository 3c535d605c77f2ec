//! The choice between the last position that can be won, and the last that could reach the player's aim.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::keys::ClosedBy;
use crate::app::play::advice::rescue::{GoBack, OfferRescues};
use crate::app::play::controls::Control;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::icons::encounter_icon;
use crate::app::play::widgets::list_row::{self, ListRow};
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets;
use crate::tower::coach::{Outlook, Rescue};
use crate::tower::wording;
use crate::tr;

const WIDTH: f32 = 620.0;
const REMARK_HEIGHT: f32 = 22.0;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Rescue))]
pub struct WayBack(Outlook);

pub(super) fn plugin(app: &mut App) {
    app.add_game_dialog(show).add_observer(|offer: On<OfferRescues>, mut commands: Commands| {
        commands.queue(stack::open(WayBack(offer.0.clone())));
    });
}

fn show(WayBack(outlook): &mut WayBack, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let first_height = if outlook.last_winnable.is_some() { list_row::HEIGHT } else { REMARK_HEIGHT };
    let size = vec2(WIDTH, modal::HEAD_HEIGHT + first_height + space::GAP + list_row::HEIGHT);
    view.dialog(ui, tr!(language, "go-back"), size, |ui| {
        let to_winnable = match outlook.last_winnable {
            Some(rescue) => offer(ui, view, outlook, rescue, tr!(language, "back-to-winnable")),
            None => {
                widgets::paragraph(ui, tr!(language, "winnable-below-aim"), text::BODY, theme::DIM);
                None
            }
        };
        let heading = tr!(language, "back-to-aim", aim = view.profile.aim.name(language));
        let to_aim = outlook.last_on_aim.and_then(|rescue| offer(ui, view, outlook, rescue, heading));
        to_winnable.or(to_aim)
    })
}

fn offer(ui: &mut Ui, view: &View, outlook: &Outlook, rescue: Rescue, heading: String) -> Option<Request> {
    let language = view.language;
    let tower = view.game.tower();
    let tree = view.game.tree();
    let decisions = tree.decisions(view.game.cursor()).len() - tree.decisions(rescue.node).len();
    let name = wording::move_at(language, tower, &rescue.undone);
    let finish = outlook.curve.iter().find(|point| point.node == rescue.node);
    let row = ListRow {
        art: encounter_icon(tower, &rescue.undone),
        heading,
        detail: tr!(language, "back-before", name = name, count = decisions),
        figure: finish.map(|point| tr!(language, "hp-figure", hp = point.hp)).unwrap_or_default(),
        color: theme::GREEN,
    };
    row.show(ui, false).clicked().then(|| Request::from(CloseAllDialogs).then(GoBack(rescue)))
}
