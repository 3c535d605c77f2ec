//! How long each wave is, and what comes in it.

use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use super::ZombieId;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Waves {
    waves: Vec<Wave>,
    /// After the last wave, each is like the first of these, and every fifth like the second.
    endless: (u32, u32),
}

static WAVES: LazyLock<Waves> = LazyLock::new(|| super::parse(include_str!("../../../assets/garden/waves.ron")));

/// Times are in seconds.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// With none, it lasts until its leader is dead, and that wins the game.
    pub length: Option<u32>,
    pub every: u32,
    /// In each third of the wave.
    pub sizes: [u32; 3],
    /// It comes at the start, and its death shortens the wave.
    #[serde(default)]
    pub leader: Option<ZombieId>,
    #[serde(default)]
    pub escort: Option<Escort>,
}

/// A zombie that comes on a timetable of its own.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "(ZombieId, u32, u32)")]
pub struct Escort {
    pub kind: ZombieId,
    pub first: u32,
    pub every: u32,
}

impl From<(ZombieId, u32, u32)> for Escort {
    fn from((kind, first, every): (ZombieId, u32, u32)) -> Self {
        Self { kind, first, every }
    }
}

impl Escort {
    fn is_due(&self, second: u32) -> bool {
        second >= self.first && (second - self.first).is_multiple_of(self.every)
    }
}

/// What begins to rise in one second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Batch {
    pub size: u32,
    pub leader: Option<ZombieId>,
    pub escort: Option<ZombieId>,
}

impl Wave {
    /// The one with the boss.
    pub fn last() -> u32 {
        WAVES.waves.len() as u32
    }

    /// From 1.
    pub fn numbered(number: u32) -> &'static Self {
        let (usual, fifth) = WAVES.endless;
        let like = if number <= Self::last() {
            number
        } else if number.is_multiple_of(5) {
            fifth
        } else {
            usual
        };
        &WAVES.waves[like as usize - 1]
    }

    /// The size of a batch in the third of the wave that this second is in.
    pub fn size_at(&self, second: u32) -> u32 {
        let third = match self.length {
            Some(length) => (3 * second / length).min(2),
            None => 0,
        };
        self.sizes[third as usize]
    }

    pub fn batch(&self, second: u32) -> Batch {
        Batch {
            size: if second.is_multiple_of(self.every) { self.size_at(second) } else { 0 },
            leader: if second == 0 { self.leader } else { None },
            escort: self.escort.filter(|escort| escort.is_due(second)).map(|escort| escort.kind),
        }
    }

    pub fn draw_member(number: u32, random: &mut impl Rng) -> ZombieId {
        let known: Vec<_> = ZombieId::all().filter(|kind| kind.first_wave <= number).collect();
        *known.choose_weighted(random, |kind| kind.weight).expect("a kind for the first wave")
    }
}
