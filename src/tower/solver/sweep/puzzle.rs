//! A position without the walking: rooms, which are free to cross, and the barriers between them, which are not.
//!
//! A puzzle only ever flatters the hero, so its upper bounds hold for the real game. Its plans count once they have
//! been walked.

use std::sync::Arc;

use crate::tower::definition::{Gain, KeyColor, Monster, Pos, Resources, Shop};
use crate::tower::rules::{FightContext, Unlock, forecast};
use crate::tower::solver::resource_ceiling::most_for;

/// Everything that the hero can already walk to.
pub const START: usize = 0;
/// What the treasure and each monster that wins lead to.
pub const VICTORY: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Toll {
    Monster(Monster),
    Door(KeyColor),
    /// The treasure, a gate, a lock or a gift.
    Free,
    /// A purchase that is offered once, or whose price will rise.
    Price(Resources),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Barrier {
    pub at: Pos,
    /// If it is a purchase.
    pub ware: Option<u8>,
    /// An index into [`Puzzle::tolls`].
    pub toll: usize,
    pub rooms: Vec<usize>,
    /// A monster that guards a gate has a *kill flag*: an empty room that opens when it dies. These must be open first.
    pub guards: Arc<[usize]>,
    /// Whether it leads to [`VICTORY`] only because the puzzle cannot tell what lies beyond.
    pub is_escape: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Room {
    /// The sum of what lies in it.
    pub loot: Resources,
    pub pickups: Vec<Pos>,
    pub is_kill_flag: bool,
    pub barriers: Vec<usize>,
    /// Each with its cell.
    pub shops: Vec<(usize, Pos)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Clear(usize),
    Buy(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// With the loot of [`START`] already taken.
    pub hero: Resources,
    pub rooms: Vec<Room>,
    pub barriers: Vec<Barrier>,
    pub tolls: Vec<Toll>,
    /// Those that can be bought from at any time, for one price.
    pub shops: Vec<Shop>,
}

impl Toll {
    /// What it gives.
    pub fn gold(&self) -> u64 {
        if let Self::Monster(monster) = self { monster.gold } else { 0 }
    }

    /// Does everything but take the loss, which it returns for the caller to weigh. `None` leaves the hero as he was.
    #[inline(always)]
    pub fn pay(&self, hero: &mut Resources) -> Option<u64> {
        let loss = self.loss(hero)?;
        match self {
            &Self::Door(color) => hero.keys[color] = Unlock::keys_left(hero, color)?,
            Self::Monster(monster) => hero.gold = hero.gold.saturating_add(monster.gold),
            Self::Free => {}
            Self::Price(price) => {
                let rest = Resources { hp: 0, ..*price };
                if !hero.can_pay(&rest) {
                    return None;
                }
                *hero = hero.minus(&rest);
            }
        }
        Some(loss)
    }

    /// The HP that it costs, or `None` for a monster that cannot be hurt. Magic defence is taken to stop any harm.
    #[inline(always)]
    pub fn loss(&self, hero: &Resources) -> Option<u64> {
        match self {
            Self::Monster(monster) => Some(forecast(FightContext::new(hero, monster))?.loss.saturating_sub(hero.mdef)),
            Self::Price(price) => Some(price.hp),
            Self::Door(_) | Self::Free => Some(0),
        }
    }
}

/// The most that the hero could ever have, if everything but the shops were free.
#[derive(Clone, Copy, Debug)]
pub struct Ceiling {
    /// Each figure on its own, as though all the gold went to it.
    pub hero: Resources,
    /// ATK and DEF together.
    pub points: u64,
}

impl Ceiling {
    /// Of a hero who has all the loot and all the monsters' gold.
    pub fn new(looted: Resources, shops: &[Shop]) -> Self {
        let most = |figure: fn(Gain) -> u64| {
            shops.iter().map(|shop| most_for(looted.gold, shop.price, figure(shop.gain))).max().unwrap_or(0)
        };
        let bought = Gain {
            hp: most(|gain| gain.hp),
            atk: most(|gain| gain.atk),
            def: most(|gain| gain.def),
            mdef: most(|gain| gain.mdef),
        };
        Self { hero: looted.with(bought), points: points(&looted).saturating_add(most(|gain| gain.atk + gain.def)) }
    }
}

impl Puzzle {
    pub fn toll(&self, barrier: usize) -> &Toll {
        &self.tolls[self.barriers[barrier].toll]
    }

    pub fn size(&self) -> usize {
        self.rooms.len().max(self.barriers.len())
    }

    pub fn has_goal(&self) -> bool {
        self.barriers.iter().any(|barrier| barrier.rooms == [VICTORY])
    }

    pub fn has_escape(&self) -> bool {
        self.barriers.iter().any(|barrier| barrier.is_escape)
    }

    /// No route ends with more HP.
    pub fn loot_bound(&self) -> u64 {
        if !self.has_goal() {
            0
        } else if self.has_escape() {
            u64::MAX
        } else {
            self.ceiling().hero.hp
        }
    }

    pub fn ceiling(&self) -> Ceiling {
        let mut looted = self.hero;
        for room in &self.rooms {
            looted = looted.plus(&room.loot);
        }
        for barrier in 0..self.barriers.len() {
            looted.gold = looted.gold.saturating_add(self.toll(barrier).gold());
        }
        Ceiling::new(looted, &self.shops)
    }
}

/// ATK and DEF together: the measure of how far a game has come.
pub fn points(hero: &Resources) -> u64 {
    hero.atk.saturating_add(hero.def)
}
