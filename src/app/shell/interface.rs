//! Runs the panels and dialogs in each egui pass.

use bevy::prelude::*;
use bevy_egui::egui::{LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext};

use super::dialogs::stack;
use super::focus::Focus;
use super::input::Mode;
use super::notes::Toast;
use super::schedule::{Draw, RootUi};
use super::settings::Preferences;
use super::window;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_in_window);
}

fn show_in_window(world: &mut World, contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>) -> Result {
    let context = contexts.single_mut(world)?.get_mut().clone();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(window::screen(&context));
    show(world, Ui::new(context, "root".into(), root));
    Ok(())
}

pub fn show(world: &mut World, root: Ui) {
    let context = root.ctx().clone();
    world.resource_mut::<Focus>().begin(&context);
    world.insert_resource(RootUi(root));
    world.run_schedule(Draw);
    world.remove_resource::<RootUi>();
    world.resource::<Toast>().paint(&context, world.resource::<Preferences>().language());
    let in_menu = stack::input_mode(world) == Mode::Menu;
    world.resource_mut::<Focus>().end(&context, in_menu);
}
