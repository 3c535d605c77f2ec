//! The kinds of zombie, and how they grow with the wave.

use std::sync::LazyLock;

use serde::Deserialize;

static ZOMBIES: LazyLock<Vec<ZombieKind>> =
    LazyLock::new(|| super::parse(include_str!("../../../assets/garden/zombies.ron")));

super::reference!(ZombieId, ZombieKind, ZOMBIES);

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ZombieKind {
    pub id: String,
    pub first_wave: u32,
    /// In the draw for a batch.
    pub weight: u32,
    pub hp: u32,
    pub speed: f32,
    pub touch: u32,
    pub attack: u32,
    pub reach: f32,
    pub radius: f32,
    pub build: Build,
    pub gear: Option<Gear>,
    pub tries_a_second: u32,
    /// In per cent, before the wave's number is added.
    pub keenness: u32,
    /// One of these is drawn when it is within reach.
    pub attacks: Vec<Attack>,
    /// And one of these when it is beyond `far`, or else beyond its reach.
    pub far_attacks: Vec<Attack>,
    pub far: Option<f32>,
    pub enraged: Option<Rage>,
    /// It drives along the rows and leaves ice, and chases nobody.
    pub sweeps: bool,
    pub drops: Option<crate::garden::drops::Coin>,
}

impl Default for ZombieKind {
    fn default() -> Self {
        Self {
            id: String::new(),
            first_wave: 1,
            weight: 0,
            hp: 1,
            speed: 1.5,
            touch: 1,
            attack: 2,
            reach: 5.0,
            radius: 0.3,
            build: Build::Small,
            gear: None,
            tries_a_second: 1,
            keenness: 22,
            attacks: vec![Attack::Rush, Attack::Pounce],
            far_attacks: Vec::new(),
            far: None,
            enraged: None,
            sweeps: false,
            drops: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Build {
    Small,
    Vehicle,
    Giant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Gear {
    Plain,
    Iron,
    /// It flies, out of harm's way, until this is popped.
    Balloon,
}

/// What changes once its gear has fallen.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rage {
    pub attacks: Vec<Attack>,
    pub speed_times: f32,
    pub chance_times: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Attack {
    Rush,
    Pounce,
    Pole,
    Ball,
    Leap,
    /// Twice, at its target.
    Punch,
    /// Twice, all round itself.
    Stamp,
    WrecksInTurn,
    WrecksAround,
    Boulders,
}

/// A kind's figures in one wave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scaled {
    pub hp: u32,
    pub touch: u32,
    pub attack: u32,
    pub speed: f32,
    pub reach: f32,
    /// Of attacking at each try, in per cent.
    pub chance: u32,
}

impl ZombieKind {
    /// It cannot be swallowed, charmed, knocked back or killed outright by chance.
    pub fn is_large(&self) -> bool {
        self.build != Build::Small
    }

    pub fn in_wave(&self, wave: u32) -> Scaled {
        let number = u64::from(wave);
        let (hp_twelfths, damage_twelfths) = match wave {
            ..=4 => (12, 12),
            5..=8 => (4 * number, 3 * number),
            9..=12 => (12 * number, 4 * number),
            13..=16 => (18 * number, 8 * number),
            17..=20 => (36 * number, 12 * number),
            21.. => (60 * number, 18 * number),
        };
        let scale = |figure: u32, twelfths: u64| u32::try_from(u64::from(figure) * twelfths / 12).unwrap_or(u32::MAX);
        let speed_percent = 100 + 8 * wave.saturating_sub(4).min(15);
        let reach_factor = if wave < 5 { 1.0 } else { 1.0 + wave.min(8) as f32 / 10.0 };
        Scaled {
            hp: scale(self.hp, hp_twelfths),
            touch: scale(self.touch, damage_twelfths),
            attack: scale(self.attack, damage_twelfths),
            speed: self.speed * speed_percent as f32 / 100.0,
            reach: self.reach * reach_factor,
            chance: self.keenness + wave,
        }
    }
}
