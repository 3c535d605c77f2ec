//! What a step reports, for sounds and visual effects.

use bevy::prelude::*;

use super::{Loot, Zone};
use crate::garden::catalogue::ZombieId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LawnEvent {
    Fired,
    Clanged,
    Planted,
    Struck {
        at: Vec2,
        damage: u32,
        is_critical: bool,
    },
    Fell {
        at: Vec2,
        kind: ZombieId,
        facing: f32,
    },
    Burst(Zone, Burst),
    /// From the first place to the second.
    Pulled(Vec2, Vec2),
    Collected(Vec2, Loot, u32),
    Hurt(u32),
    Healed(u32),
    Revived,
    /// The batches are now of this size.
    Surge(u32),
    Leader(ZombieId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    Blast,
    Spores,
    Frost,
    Stink,
    Dust,
    Music,
}
