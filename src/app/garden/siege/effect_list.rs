//! What has just happened, for as long as it is shown.

use crate::app::garden::lawn::{Burst, Happening};

pub const BANNER_SECONDS: f32 = 2.5;
const MOST_EFFECTS: usize = 160;

pub struct Effect {
    pub happening: Happening,
    /// In seconds.
    pub age: f32,
}

impl Effect {
    /// From 0 when it appears to 1 when it goes.
    pub fn progress(&self) -> f32 {
        self.age / lifetime(&self.happening)
    }
}

/// From the oldest to the newest.
#[derive(Default)]
pub struct EffectList(Vec<Effect>);

impl EffectList {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Effect> {
        self.0.iter()
    }

    pub fn add(&mut self, happening: Happening) {
        let has_room = self.0.len() < MOST_EFFECTS || is_essential(&happening);
        if has_room && lifetime(&happening) > 0.0 {
            self.0.push(Effect { happening, age: 0.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|effect| {
            effect.age += seconds;
            effect.age < lifetime(&effect.happening)
        });
    }
}

/// In seconds.
fn lifetime(happening: &Happening) -> f32 {
    match happening {
        Happening::Fired | Happening::Clanged | Happening::Planted | Happening::Healed(1) => 0.0,
        Happening::Burst(..) | Happening::Pulled(..) => 0.4,
        Happening::Struck { .. } | Happening::Collected(..) | Happening::Fell { .. } => 0.6,
        Happening::Hurt(_) | Happening::Healed(_) => 0.8,
        Happening::Revived | Happening::Surge(_) | Happening::Leader(_) => BANNER_SECONDS,
    }
}

/// Whether it must show however much else is happening.
fn is_essential(happening: &Happening) -> bool {
    let is_banner = lifetime(happening) >= BANNER_SECONDS;
    is_banner || matches!(happening, Happening::Hurt(_) | Happening::Burst(_, Burst::Blast | Burst::Frost))
}
