//! The end of a game in which the hero has fallen: by chance, or by an event.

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
use crate::tower::rules::{Combat, Encounter};
use crate::tower::wording;
use crate::tr;

const SIZE: egui::Vec2 = vec2(620.0, 200.0);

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

/// With the ending's name, if it has one.
pub(super) fn end_title(view: &View, result: String) -> String {
    match wording::ending(view.language, view.game.state()) {
        Some(ending) => format!("{result}  •  {ending}"),
        None => result,
    }
}

fn advice(view: &View) -> String {
    let language = view.language;
    let game = view.game;
    let last_event = game.tree().event(game.cursor()).map(|(met, _)| met);
    if let Some(lost_fight @ Encounter::Combat(Combat { reward: None, .. })) = last_event
        && game.tower().has_chance()
    {
        let cause = wording::encounter(language, game.tower(), lost_fight).unwrap_or_default();
        return tr!(language, "defeat-advice", cause = cause);
    }
    tr!(language, "defeat-by-event")
}

fn show(_: &mut Defeat, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    view.dialog(ui, end_title(view, tr!(language, "defeat")), SIZE, |ui| {
        pictured(ui, Art::SKULL, advice(view));
        let (undo, request) = view.control(tr!(language, "undo"), Control::Undo);
        let restart = view.control(tr!(language, "restart"), Control::Restart);
        let review = view.control(tr!(language, "review"), Control::Review);
        modal::foot(ui, [(undo.primary(true), request), review, restart, view.way_out()])
    })
}
