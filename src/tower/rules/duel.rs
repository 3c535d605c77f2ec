//! A fight played blow by blow, as the Fate rules need.

use enum_map::{Enum, EnumMap};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Fight, State, Terms};
use crate::tower::definition::{KindId, Monster, Pos, Resources, Share, Tower};

/// A fight that comes to this round is lost.
pub const LAST_ROUND: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum BlowKind {
    /// The hero's blow, landed or not.
    Strike,
    Dodged,
    /// All the rest cost the hero HP.
    Opening,
    Counter,
    Hit,
    Critical,
    Special,
    /// The share of his HP that poison takes each round, and what it adds to a blow.
    Poison,
    Venom,
}

/// One event of a fight, and what both sides have left after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub kind: BlowKind,
    pub damage: u64,
    pub hero_hp: u64,
    pub monster_hp: u64,
}

/// How a fight went. A hero who falls has lost all his HP.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    pub fight: Fight,
    pub counts: EnumMap<BlowKind, u64>,
    pub damage: EnumMap<BlowKind, u64>,
    /// The monster's, at the end.
    pub atk: u64,
    pub def: u64,
}

/// A fight to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bout {
    pub kind: KindId,
    /// What the hero and the monster had at first.
    pub hero_hp: u64,
    pub monster_hp: u64,
    pub blows: Vec<Blow>,
}

impl Bout {
    pub fn at(tower: &Tower, state: &State, at: Pos) -> Option<Self> {
        let (monster, mut blows) = (state.thing_at(tower, at).monster()?, Vec::new());
        Duel::fated(state, at, monster, |blow| blows.push(blow))?;
        Some(Self { kind: tower.kind_id_at(at), hero_hp: state.hero.hp, monster_hp: monster.hp, blows })
    }
}

/// Says whether a chance of one kind of blow comes up.
pub trait Dice: FnMut(BlowKind, Share) -> bool {}
impl<F: FnMut(BlowKind, Share) -> bool> Dice for F {}

/// Saves hold only moves, so these rolls must never change.
pub(super) fn seeded_dice(seed: u64, stream: u64) -> impl Dice {
    let mut random = Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).next_u64() ^ stream);
    move |_, chance: Share| random.next_u64() % 100 < chance.0
}

impl Duel {
    /// The fight on a cell, on the only rolls that it can have in this game.
    pub fn fated(state: &State, at: Pos, monster: &Monster, watch: impl FnMut(Blow)) -> Option<Self> {
        let cell = u32::from_be_bytes([0, at.floor, at.row, at.col]);
        Self::play(&state.hero, monster, seeded_dice(state.seed.unwrap_or(0), cell.into()), watch)
    }

    /// `None` if the hero cannot hurt the monster to begin with.
    pub fn play(hero: &Resources, monster: &Monster, dice: impl Dice, watch: impl FnMut(Blow)) -> Option<Self> {
        let (terms, duel) = (Terms::new(hero, monster), Self { atk: monster.atk, def: monster.def, ..Self::default() });
        (terms.strike(hero.atk, monster.def) > 0).then_some(())?;
        let mut ring = Ring { terms, duel, hero_hp: hero.hp, monster_hp: monster.hp, poison: None, dice, watch };
        let left = ring.fight_out(hero.atk).unwrap_or(0);
        ring.duel.fight.loss = hero.hp - left;
        Some(ring.duel)
    }
}

struct Ring<D, W> {
    terms: Terms,
    duel: Duel,
    hero_hp: u64,
    monster_hp: u64,
    /// Set once it has taken hold.
    poison: Option<(Share, u64)>,
    dice: D,
    watch: W,
}

/// Each method gives `None` once the hero has fallen.
impl<D: Dice, W: FnMut(Blow)> Ring<D, W> {
    /// Gives the HP with which he wins.
    fn fight_out(&mut self, atk: u64) -> Option<u64> {
        self.suffer(BlowKind::Opening, self.terms.opening)?;
        if self.terms.strikes_first {
            self.monster_attacks()?;
        }
        loop {
            self.duel.fight.rounds += 1;
            (self.duel.fight.rounds < LAST_ROUND).then_some(())?;
            if let Some((share, _)) = self.poison {
                self.suffer(BlowKind::Poison, share_rounded_up(share.0, self.hero_hp))?;
            }
            self.hero_attacks(atk)?;
            if self.monster_hp == 0 {
                return Some(self.hero_hp);
            }
            self.monster_attacks()?;
        }
    }

    fn hero_attacks(&mut self, atk: u64) -> Option<()> {
        if self.comes_up(BlowKind::Dodged, self.terms.dodge) {
            self.note(BlowKind::Dodged, 0);
        } else {
            let strike = self.terms.strike(atk, self.duel.def);
            self.monster_hp = self.monster_hp.saturating_sub(strike);
            self.note(BlowKind::Strike, strike);
            self.suffer(BlowKind::Counter, self.terms.counter)?;
        }
        self.duel.atk += self.terms.growth;
        self.duel.def += self.terms.growth;
        Some(())
    }

    fn monster_attacks(&mut self) -> Option<()> {
        let (terms, atk) = (self.terms, self.duel.atk);
        let (mut kind, mut damage) = match self.comes_up(BlowKind::Special, terms.special) {
            true => {
                let guard = terms.guard - share_rounded_up(20, terms.guard);
                (BlowKind::Special, terms.hit(share_rounded_up(120, atk), guard))
            }
            false => (BlowKind::Hit, terms.hit(atk, terms.guard)),
        };
        if self.comes_up(BlowKind::Critical, terms.critical) {
            (kind, damage) = (BlowKind::Critical, damage.saturating_mul(2));
        }
        self.hurt(kind, damage)?;
        let earlier = std::mem::replace(&mut self.poison, terms.poison);
        self.suffer(BlowKind::Venom, earlier.map_or(0, |(_, extra)| extra))
    }

    fn comes_up(&mut self, kind: BlowKind, chance: Share) -> bool {
        chance.0 > 0 && (self.dice)(kind, chance)
    }

    /// For what is not worth a mention when it does no damage.
    fn suffer(&mut self, kind: BlowKind, damage: u64) -> Option<()> {
        if damage == 0 { Some(()) } else { self.hurt(kind, damage) }
    }

    fn hurt(&mut self, kind: BlowKind, damage: u64) -> Option<()> {
        self.hero_hp = self.hero_hp.saturating_sub(damage);
        self.note(kind, damage);
        (self.hero_hp > 0).then_some(())
    }

    fn note(&mut self, kind: BlowKind, damage: u64) {
        self.duel.counts[kind] += 1;
        self.duel.damage[kind] = self.duel.damage[kind].saturating_add(damage);
        (self.watch)(Blow { kind, damage, hero_hp: self.hero_hp, monster_hp: self.monster_hp });
    }
}

fn share_rounded_up(per_cent: u64, whole: u64) -> u64 {
    (whole / 100).saturating_mul(per_cent).saturating_add((whole % 100 * per_cent).div_ceil(100))
}
