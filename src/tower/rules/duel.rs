//! A fight played blow by blow, as the Fate rules need.

use enum_map::{Enum, EnumMap};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::ability::{Fight, Modifiers, Poison};
use super::combat::outcome;
use super::context::FightContext;
use super::squad;
use super::state::State;
use crate::tower::definition::{KindId, Pos, Share, Tower};

/// A fight that comes to this round is lost.
pub const LAST_ROUND: u64 = 10_000;
/// In per cent: a special blow's share of the monster's ATK, and the share of the hero's DEF that it ignores.
const SPECIAL_ATK: u64 = 120;
const SPECIAL_DEF_IGNORED: u64 = 20;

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

/// Every blow of a fight, to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightLog {
    pub kind: KindId,
    /// What the hero and the monster had at first.
    pub hero_hp: u64,
    pub monster_hp: u64,
    pub blows: Vec<Blow>,
}

impl FightLog {
    /// `None` also where more than the two fighters' blows decides the fight, as with supporters or healing.
    pub fn at(tower: &Tower, state: &State, at: Pos) -> Option<Self> {
        let context = FightContext::at(tower, state, at)?;
        let site = context.site?;
        let (hero, monster) = squad::pairing(context, site);
        let paired = if tower.is_basic() || tower.has_chance() {
            context
        } else {
            FightContext { hero: &hero, monster: &monster, ..context }
        };
        let mut blows = Vec::new();
        let duel = Duel::seeded(paired, state.seed, at, |blow| blows.push(blow))?;
        if !tower.is_basic() && Some(duel.fight) != outcome(context) {
            return None;
        }
        Some(Self { kind: site.kind, hero_hp: state.hero.hp, monster_hp: paired.monster.hp, blows })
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
    /// The fight on a cell, on the only rolls that it can have in a game with this seed.
    pub fn seeded(context: FightContext, seed: Option<u64>, at: Pos, on_blow: impl FnMut(Blow)) -> Option<Self> {
        let [floor_high, floor_low] = at.floor.to_be_bytes();
        let cell = u32::from_be_bytes([floor_high, floor_low, at.row, at.col]);
        Self::play(context, seeded_dice(seed.unwrap_or(0), cell.into()), on_blow)
    }

    /// `None` if the hero cannot hurt the monster to begin with.
    pub fn play(context: FightContext, dice: impl Dice, on_blow: impl FnMut(Blow)) -> Option<Self> {
        let FightContext { hero, monster, .. } = context;
        let modifiers = Modifiers::new(context);
        if modifiers.hero_damage(hero.atk, monster.def) == 0 {
            return None;
        }
        let mut simulation = Simulation {
            modifiers,
            duel: Self { atk: monster.atk, def: monster.def, ..Self::default() },
            hero_hp: hero.hp,
            shield: hero.mdef,
            monster_hp: monster.hp,
            poison: None,
            dice,
            on_blow,
        };
        simulation.duel.fight.loss = match simulation.run(hero.atk) {
            Ok(()) => hero.hp - simulation.hero_hp,
            Err(HeroFell) => hero.hp,
        };
        Some(simulation.duel)
    }
}

struct HeroFell;

struct Simulation<D, B> {
    modifiers: Modifiers,
    duel: Duel,
    hero_hp: u64,
    /// What is left of his magic defence.
    shield: u64,
    monster_hp: u64,
    /// Set once it has taken hold.
    poison: Option<Poison>,
    dice: D,
    on_blow: B,
}

impl<D: Dice, B: FnMut(Blow)> Simulation<D, B> {
    fn run(&mut self, hero_atk: u64) -> Result<(), HeroFell> {
        let Modifiers { opening, fixed, .. } = self.modifiers;
        if opening > 0 {
            let damage = self.through_shield(opening - fixed) + fixed;
            self.lose(BlowKind::Opening, damage)?;
        }
        if self.modifiers.strikes_first {
            self.monster_attacks()?;
        }
        loop {
            self.duel.fight.rounds += 1;
            if self.duel.fight.rounds == LAST_ROUND {
                return Err(HeroFell);
            }
            if let Some(poison) = self.poison {
                self.hurt_if_any(BlowKind::Poison, share_rounded_up(poison.share.0, self.hero_hp))?;
            }
            self.hero_attacks(hero_atk)?;
            if self.monster_hp == 0 {
                return Ok(());
            }
            self.monster_attacks()?;
        }
    }

    fn hero_attacks(&mut self, atk: u64) -> Result<(), HeroFell> {
        if self.roll(BlowKind::Dodged, self.modifiers.dodge) {
            self.record(BlowKind::Dodged, 0);
        } else {
            let damage = self.modifiers.hero_damage(atk, self.duel.def);
            self.monster_hp = self.monster_hp.saturating_sub(damage);
            self.record(BlowKind::Strike, damage);
            self.hurt_if_any(BlowKind::Counter, self.modifiers.counter)?;
        }
        self.duel.atk += self.modifiers.growth;
        self.duel.def += self.modifiers.growth;
        Ok(())
    }

    fn monster_attacks(&mut self) -> Result<(), HeroFell> {
        let mut kind = BlowKind::Hit;
        let mut atk = self.duel.atk;
        let mut def = self.modifiers.hero_def;
        if self.roll(BlowKind::Special, self.modifiers.special) {
            kind = BlowKind::Special;
            atk = share_rounded_up(SPECIAL_ATK, atk);
            def -= share_rounded_up(SPECIAL_DEF_IGNORED, def);
        }
        let mut damage = self.modifiers.monster_damage(atk, def);
        if self.roll(BlowKind::Critical, self.modifiers.critical) {
            kind = BlowKind::Critical;
            damage = damage.saturating_mul(2);
        }
        self.hurt(kind, damage)?;
        if let Some(poison) = self.poison {
            self.hurt_if_any(BlowKind::Venom, poison.extra)?;
        }
        self.poison = self.modifiers.poison;
        Ok(())
    }

    fn roll(&mut self, kind: BlowKind, chance: Share) -> bool {
        chance.0 > 0 && (self.dice)(kind, chance)
    }

    /// For what is not worth a mention when it does no damage.
    fn hurt_if_any(&mut self, kind: BlowKind, damage: u64) -> Result<(), HeroFell> {
        if damage == 0 { Ok(()) } else { self.hurt(kind, damage) }
    }

    fn hurt(&mut self, kind: BlowKind, damage: u64) -> Result<(), HeroFell> {
        let damage = self.through_shield(damage);
        self.lose(kind, damage)
    }

    fn through_shield(&mut self, damage: u64) -> u64 {
        let stopped = damage.min(self.shield);
        self.shield -= stopped;
        damage - stopped
    }

    fn lose(&mut self, kind: BlowKind, damage: u64) -> Result<(), HeroFell> {
        self.hero_hp = self.hero_hp.saturating_sub(damage);
        self.record(kind, damage);
        if self.hero_hp == 0 { Err(HeroFell) } else { Ok(()) }
    }

    fn record(&mut self, kind: BlowKind, damage: u64) {
        self.duel.counts[kind] += 1;
        self.duel.damage[kind] = self.duel.damage[kind].saturating_add(damage);
        (self.on_blow)(Blow { kind, damage, hero_hp: self.hero_hp, monster_hp: self.monster_hp });
    }
}

fn share_rounded_up(per_cent: u64, whole: u64) -> u64 {
    (whole / 100).saturating_mul(per_cent).saturating_add((whole % 100 * per_cent).div_ceil(100))
}
