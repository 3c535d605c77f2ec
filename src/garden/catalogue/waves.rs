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
    pub sizes: (u32, u32, u32),
    /// It comes at the start, and its death shortens the wave.
    #[serde(default)]
    pub leader: Option<ZombieId>,
    /// What else comes, when first, and then how often.
    #[serde(default)]
    pub escort: Option<(ZombieId, u32, u32)>,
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

    /// From 0.
    pub fn third(&self, second: u32) -> usize {
        self.length.map_or(0, |length| (3 * second / length).min(2) as usize)
    }

    pub fn size(&self, third: usize) -> u32 {
        <[u32; 3]>::from(self.sizes)[third]
    }

    pub fn batch(&self, second: u32) -> Batch {
        let is_due = |&(_, first, every): &(_, u32, u32)| {
            second.checked_sub(first).is_some_and(|since| since.is_multiple_of(every))
        };
        Batch {
            size: if second.is_multiple_of(self.every) { self.size(self.third(second)) } else { 0 },
            leader: self.leader.filter(|_| second == 0),
            escort: self.escort.filter(is_due).map(|(kind, ..)| kind),
        }
    }

    pub fn draw_member(number: u32, random: &mut impl Rng) -> ZombieId {
        let known: Vec<_> = ZombieId::all().filter(|kind| kind.first_wave <= number).collect();
        *known.choose_weighted(random, |kind| kind.weight).expect("a kind for the first wave")
    }
}
