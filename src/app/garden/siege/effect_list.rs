//! What has just happened, for as long as it is shown.

use crate::app::garden::lawn::{Burst, LawnEvent};

pub const BANNER_SECONDS: f32 = 2.5;
const MAX_EFFECTS: usize = 160;

pub struct Effect {
    pub event: LawnEvent,
    /// In seconds.
    pub age: f32,
}

impl Effect {
    /// From 0 when it appears to 1 when it goes.
    pub fn progress(&self) -> f32 {
        self.age / lifetime(&self.event)
    }
}

/// From the oldest to the newest.
#[derive(Default)]
pub struct EffectList(Vec<Effect>);

impl EffectList {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Effect> {
        self.0.iter()
    }

    pub fn add(&mut self, event: LawnEvent) {
        let has_room = self.0.len() < MAX_EFFECTS || is_essential(&event);
        if has_room && lifetime(&event) > 0.0 {
            self.0.push(Effect { event, age: 0.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|effect| {
            effect.age += seconds;
            effect.age < lifetime(&effect.event)
        });
    }
}

/// In seconds.
fn lifetime(event: &LawnEvent) -> f32 {
    match event {
        LawnEvent::Fired | LawnEvent::Clanged | LawnEvent::Planted | LawnEvent::Healed(1) => 0.0,
        LawnEvent::Burst(..) | LawnEvent::Pulled(..) => 0.4,
        LawnEvent::Struck { .. } | LawnEvent::Collected(..) | LawnEvent::Fell { .. } => 0.6,
        LawnEvent::Hurt(_) | LawnEvent::Healed(_) => 0.8,
        LawnEvent::Revived | LawnEvent::Surge(_) | LawnEvent::Leader(_) => BANNER_SECONDS,
    }
}

/// Whether it must show however much else is happening.
fn is_essential(event: &LawnEvent) -> bool {
    let is_banner = lifetime(event) >= BANNER_SECONDS;
    is_banner || matches!(event, LawnEvent::Hurt(_) | LawnEvent::Burst(_, Burst::Blast | Burst::Frost))
}
