//! Gives each frame's egui pass to the game that is on the screen.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::shell::Screen;
use super::shell::focus::Focus;
use super::shell::notes::Toast;
use super::shell::settings::Preferences;
use super::shell::window;
use super::{blocks, garden, tower};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        |world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>| {
            let Ok(context) = contexts.single_mut(world).map(|mut context| context.get_mut().clone()) else { return };
            let root = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(window::screen(&context));
            show(world, &mut egui::Ui::new(context, "root".into(), root));
        },
    );
}

pub fn show(world: &mut World, ui: &mut egui::Ui) {
    world.resource_mut::<Focus>().begin(ui.ctx());
    // Each gives whether it is showing a menu.
    let in_menu = match world.resource::<State<Screen>>().get() {
        Screen::Title | Screen::Tower | Screen::Editor => world.run_system_cached_with(tower::interface::show, ui).ok(),
        Screen::Blocks => world.run_system_cached_with(blocks::show, ui).ok(),
        Screen::Garden => world.run_system_cached_with(garden::show, ui).ok(),
    };
    world.resource::<Toast>().paint(ui.ctx(), world.resource::<Preferences>().language());
    world.resource_mut::<Focus>().end(ui.ctx(), in_menu.unwrap_or(false));
}
