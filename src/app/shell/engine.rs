//! Bevy's plugins, set up to start quickly and to show a move in the very next frame.

use bevy::asset::AssetEventSystems;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::{RenderApp, RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::time::TimeReceiver;
use bevy::winit::WinitPlugin;
use bevy_ecs_tilemap::TilemapPlugin;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};

use super::settings::Preferences;
use super::{schedule, startup_failure, task, window};

pub(super) fn plugin(app: &mut App) {
    let primary_window = Some(window::describe(app.world().resource::<Preferences>()));
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window, close_when_requested: false, ..default() })
        .set(task::pools())
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Sprites are shown pixel for pixel, and a software renderer compiles simpler shaders for this.
        .set(ImagePlugin::default_nearest())
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .add_before::<WinitPlugin>(startup_failure::needs_display)
        .add_before::<RenderPlugin>(startup_failure::needs_graphics)
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins((plugins, TilemapPlugin, EguiPlugin { bindless_mode_array_size: None }, startup_failure::plugin));
    // Otherwise a new glyph or picture would be missing from the first frame that uses it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins(OneThread);
    // Bevy would date each frame from the end of the last, which after a rest is long ago.
    app.world_mut().remove_resource::<TimeReceiver>().expect("the renderer's clock");
}

/// Waits until every plugin has made its schedules.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    fn cleanup(&self, app: &mut App) {
        schedule::run_on_one_thread(app.world_mut());
        schedule::run_on_one_thread(app.sub_app_mut(RenderApp).world_mut());
    }
}
