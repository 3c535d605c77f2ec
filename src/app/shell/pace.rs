//! How often frames are drawn: at full speed while something moves, slowly while someone plays, and then not at all.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

const LIVELY_FOR: Duration = Duration::from_secs(10);
const LIVELY_FRAME: Duration = Duration::from_millis(80);
const RESTING_FRAME: Duration = Duration::from_secs(3600);

#[derive(Resource, Default)]
pub struct Pace {
    moving: bool,
    last_stirred: Duration,
    now: Duration,
}

impl Pace {
    /// Asks for another frame straight after this one.
    pub fn keep_moving(&mut self) {
        self.moving = true;
    }

    /// Notes that someone is there.
    pub fn stir(&mut self) {
        self.last_stirred = self.now;
    }

    pub fn is_lively(&self) -> bool {
        self.now < self.last_stirred + LIVELY_FOR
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
        Self(Arc::new(move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(PreUpdate, |mut pace: ResMut<Pace>, time: Res<Time<Real>>| pace.now = time.elapsed())
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, schedule_next_frame);
}

fn schedule_next_frame(
    mut pace: ResMut<Pace>,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if std::mem::take(&mut pace.moving) {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(if pace.is_lively() { LIVELY_FRAME } else { RESTING_FRAME });
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event by asking for another frame.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last, *modifiers) != *modifiers,
        _ => true,
    });
}
