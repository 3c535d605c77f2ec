//! A position without the walking: rooms, which are free to cross, and the barriers between them, which are not.
//!
//! An *exact* puzzle forgets only that the hero can be stranded on stairs. That only ever flatters him, so its upper
//! bounds hold. Any other is just a model in which to look for routes. Plans count once the rules have replayed them.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::tools::{HP_DOUBLER, MONSTER_REMOVER, WALL_BREAKER, doubled, has_unmodelled};
use crate::tower::definition::{Gain, Good, KeyColor, Monster, Pos, Resources, Shop, Thing, Tower};
use crate::tower::rules::{FightContext, Harm, Intent, Unlock, forecast};

/// Everything that the hero can already walk to.
pub const START: usize = 0;
/// What the treasure and each monster that wins lead to.
pub const VICTORY: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Toll {
    Monster(Monster),
    Door(KeyColor),
    /// The treasure, a guarded gate, a sage's gift, or a cell that only its threats make a barrier.
    Free,
    /// A purchase, or a wall for the pickaxe.
    Price(Resources),
    HolyWater,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Barrier {
    pub intent: Intent,
    /// An index into [`Puzzle::tolls`].
    pub toll: usize,
    pub rooms: Vec<usize>,
    pub footing: Footing,
    /// A monster that guards or threatens has a *grave*: an empty room that opens when it dies.
    /// These graves must be open first.
    pub guards: Arc<[usize]>,
    /// What each step onto it costs, until either of two graves is open.
    pub threats: Vec<(Harm, [usize; 2])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Footing {
    /// Something stands there.
    Blocked,
    /// Only threats, or guards, keep the hero from walking there.
    Open,
    /// He stands there, and has paid for it.
    Underfoot,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Room {
    /// The sum of what lies in it.
    pub loot: Resources,
    pub has_loot: bool,
    pub pickups: Vec<Pos>,
    pub is_grave: bool,
    pub barriers: Vec<usize>,
    pub shops: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Clear(usize),
    /// Clears a monster with a bomb, or walks through threats rather than wait for them to end.
    Force(usize),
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
    /// Each wall worth a pickaxe, with the one that stands for all that join the same places.
    pub breaches: Vec<(Pos, Pos)>,
    /// No game brings the hero more of any good than this.
    pub riches: Resources,
    /// Whether walking is free, no tool or trade is to be had, and more of a figure is never worse.
    pub is_exact: bool,
}

impl Toll {
    pub const PICKAXE: Good = Good::Tool(WALL_BREAKER);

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
                *hero = hero.can_pay(&rest).then(|| hero.minus(&rest))?;
            }
            Self::HolyWater => {
                hero.tools[HP_DOUBLER] = hero.tools[HP_DOUBLER].checked_sub(1)?;
                hero.hp = doubled(hero.hp);
            }
        }
        Some(loss)
    }

    /// The HP that it costs, or `None` for a monster that cannot be hurt.
    #[inline(always)]
    pub fn loss(&self, hero: &Resources) -> Option<u64> {
        match self {
            Self::Monster(monster) => forecast(FightContext::new(hero, monster)).map(|fight| fight.loss),
            Self::Price(price) => Some(price.hp),
            Self::Door(_) | Self::Free | Self::HolyWater => Some(0),
        }
    }
}

/// The most that the hero of an exact puzzle could ever have, if everything were free.
#[derive(Clone, Copy, Debug)]
pub struct Ceiling {
    /// Each figure on its own, as though all the gold went to it.
    pub hero: Resources,
    /// ATK and DEF together.
    pub points: u64,
}

impl Puzzle {
    pub fn toll(&self, barrier: usize) -> &Toll {
        &self.tolls[self.barriers[barrier].toll]
    }

    pub fn has_goal(&self) -> bool {
        self.barriers.iter().any(|barrier| barrier.rooms == [VICTORY])
    }

    /// No route ends with more HP.
    pub fn loot_bound(&self) -> u64 {
        if has_unmodelled(&self.riches) {
            return u64::MAX;
        }
        match self.is_exact {
            true if self.has_goal() => self.ceiling().hero.hp,
            true => 0,
            false => self.riches.hp,
        }
    }

    pub fn ceiling(&self) -> Ceiling {
        let looted = self.rooms.iter().fold(self.hero, |hero, room| hero.plus(&room.loot));
        let gold =
            (0..self.barriers.len()).fold(looted.gold, |gold, barrier| gold.saturating_add(self.toll(barrier).gold()));
        let most = |figure: fn(Gain) -> u64| {
            self.shops.iter().map(|shop| most_for(gold, shop.price, figure(shop.gain))).max().unwrap_or(0)
        };
        let bought = Gain { hp: most(|gain| gain.hp), atk: most(|gain| gain.atk), def: most(|gain| gain.def), mdef: 0 };
        Ceiling {
            hero: Resources { gold, ..looted.with(bought) },
            points: points(&looted).saturating_add(most(|gain| gain.atk + gain.def)),
        }
    }

    /// The steps that stand for these decisions, leaving out those that are already made.
    pub fn steps_for(&self, tower: &Tower, decisions: &[Intent]) -> Vec<Step> {
        let mut barriers = FxHashMap::<Intent, VecDeque<usize>>::default();
        self.barriers
            .iter()
            .enumerate()
            .for_each(|(index, barrier)| barriers.entry(barrier.intent).or_default().push_back(index));
        let mut take = |intent| barriers.get_mut(&intent)?.pop_front();
        let breaches: FxHashMap<_, _> = self.breaches.iter().copied().collect();
        let step = |&intent: &Intent| match intent {
            Intent::UseOn(MONSTER_REMOVER, at) => take(Intent::Enter(at)).map(Step::Force),
            Intent::UseOn(tool, at) => take(Intent::UseOn(tool, *breaches.get(&at)?)).map(Step::Clear),
            Intent::Buy(at, _) => take(intent).map(Step::Clear).or_else(|| {
                let sells = |&shop: &Shop| tower.contains(at) && tower.initial_kind_at(at).thing == Thing::Shop(shop);
                self.shops.iter().position(sells).map(Step::Buy)
            }),
            _ => take(intent).map(|barrier| match self.barriers[barrier].footing {
                Footing::Open => Step::Force(barrier),
                _ => Step::Clear(barrier),
            }),
        };
        decisions.iter().filter_map(step).collect()
    }
}

/// The most of a good that some gold could buy, in any mixture with wares that give less for their price.
pub fn most_for(gold: u64, price: u64, amount: u64) -> u64 {
    let bought = if price <= gold { u128::from(gold) * u128::from(amount) / u128::from(price) } else { 0 };
    u64::try_from(bought).unwrap_or(u64::MAX)
}

/// ATK and DEF together: the solver's measure of how far a game has come.
pub fn points(hero: &Resources) -> u64 {
    hero.atk.saturating_add(hero.def)
}
