//! A theme file that was dropped on the window or named on the command line.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::dialogs::any_key;
use super::dialogs::import::Import;
use super::stage::Stage;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::input::{Input, ScreenInput};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::blocks::theme::Theme;

/// Enters Blockfall from any screen, and offers to import this file. During a round, the offer waits until it is over.
#[derive(Event, Clone, Debug)]
pub struct OfferTheme(pub PathBuf);

/// Goes by the name alone.
pub fn is_theme_file(path: &Path) -> bool {
    Theme::has_theme_extension(path)
}

/// Opens the offer, or the notice of what is wrong with the file.
#[derive(Resource)]
struct PendingOffer(Request);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_dropped_file.run_if(in_state(Screen::Blocks)))
        .add_observer(read_theme)
        .add_systems(React, open_offer.run_if(resource_exists::<PendingOffer>).run_if(in_state(Stage::Lobby)));
}

fn offer_dropped_file(input: On<ScreenInput>, mut commands: Commands) {
    if let Input::Drop(path) = &input.0 {
        commands.trigger(OfferTheme(path.clone()));
    }
}

fn read_theme(
    offer: On<OfferTheme>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    let open = match Theme::read(&offer.0) {
        Ok(file) => stack::open(Import(file)),
        Err(fault) => any_key::explain(fault),
    };
    commands.insert_resource(PendingOffer(open));
    if *screen.get() != Screen::Blocks {
        next_screen.set(Screen::Blocks);
    }
}

fn open_offer(mut commands: Commands, offer: Res<PendingOffer>) {
    commands.queue(Request::from(CloseAllDialogs).then(offer.0.clone()));
    commands.remove_resource::<PendingOffer>();
}
