//! The end of a game in which the hero has fallen, as he can only under chance.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};

use super::keys::PassesKeys;
use super::risk::pictured;
use super::speech;
use crate::app::play::controls::Control;
use crate::app::play::ending::Ending;
use crate::app::play::game::{CurrentGame, Reaction};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::{modal, stack};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::tower::wording;
use crate::tr;

const SIZE: egui::Vec2 = vec2(520.0, 200.0);

#[derive(Component, Clone)]
#[require(PassesKeys)]
pub struct Defeat;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(React, open.run_if(speech::all_is_told).in_set(Reaction::EndScreen)).add_game_dialog(show);
}

fn open(mut commands: Commands, mut ending: ResMut<Ending>, game: Res<CurrentGame>) {
    if ending.is_screen_due && game.state().is_defeated() {
        ending.is_screen_due = false;
        commands.queue(stack::open(Defeat));
    }
}

fn show(_: &mut Defeat, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let game = view.game;
    let cause = game.tree().event(game.cursor()).and_then(|(met, _)| wording::encounter(language, game.tower(), met));
    view.dialog(ui, tr!(language, "defeat"), SIZE, |ui| {
        pictured(ui, Art::SKULL, tr!(language, "defeat-advice", cause = cause.unwrap_or_default()));
        let (undo, request) = view.control(tr!(language, "undo"), Control::Undo);
        let restart = view.control(tr!(language, "restart"), Control::Restart);
        modal::foot(ui, [(undo.primary(true), request), restart, view.way_out()])
    })
}
