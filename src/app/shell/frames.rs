//! How often frames are drawn: at full speed while something moves, slowly while someone plays, and then not at all.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

const ACTIVE_FOR: Duration = Duration::from_secs(10);
const ACTIVE_FRAME: Duration = Duration::from_millis(80);
const RESTING_FRAME: Duration = Duration::from_secs(3600);

#[derive(Resource, Default)]
pub struct Frames {
    is_next_requested: bool,
    last_activity: Duration,
    now: Duration,
}

impl Frames {
    /// Asks for another frame straight after this one.
    pub fn request_next(&mut self) {
        self.is_next_requested = true;
    }

    /// Notes that someone is there.
    pub fn note_activity(&mut self) {
        self.last_activity = self.now;
    }

    pub fn is_active(&self) -> bool {
        self.now < self.last_activity + ACTIVE_FOR
    }
}

/// Lets another thread ask for a frame.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(proxy) = &proxy {
                // It fails only once the window has closed.
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(PreUpdate, note_time)
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, schedule_next_frame);
}

fn note_time(mut frames: ResMut<Frames>, time: Res<Time<Real>>) {
    frames.now = time.elapsed();
}

fn schedule_next_frame(
    mut frames: ResMut<Frames>,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if std::mem::take(&mut frames.is_next_requested) {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(if frames.is_active() { ACTIVE_FRAME } else { RESTING_FRAME });
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event by asking for another frame.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| {
        let egui::Event::ModifiersChanged(modifiers) = *event else { return true };
        let has_changed = modifiers != *last;
        *last = modifiers;
        has_changed
    });
}
