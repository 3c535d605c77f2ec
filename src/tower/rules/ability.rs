//! What each ability does within a fight. The manual and the solver know abilities only through this file and `hazard`.

use super::context::FightContext;
use crate::tower::definition::{Ability, Figure, Good, Monster, Percent, Resources, Share, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub rounds: u64,
    pub loss: u64,
    /// Only under `negative_damage`, and never beside a loss.
    pub healing: u64,
}

/// What a monster's abilities come to in one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Modifiers {
    /// The monster's DEF counts as at least this.
    pub least_monster_def: u64,
    /// How much of the hero's DEF counts.
    pub hero_def: u64,
    /// What each of its blows is multiplied by.
    pub hits: u64,
    pub strikes_first: bool,
    /// Lost before the first blow.
    pub opening: u64,
    /// The parts of that which magic defence cannot stop, and which the monster adds to its own HP.
    pub fixed: u64,
    pub drained: u64,
    /// Lost for each blow that the hero lands.
    pub counter: u64,
    pub dodge: Share,
    pub critical: Share,
    pub special: Share,
    pub poison: Option<Poison>,
    pub growth: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Poison {
    /// Of the hero's HP, lost in each round.
    pub share: Share,
    /// Added to each blow.
    pub extra: u64,
}

impl Modifiers {
    /// For a monster with no abilities.
    #[inline]
    pub fn plain(hero: &Resources) -> Self {
        Self { hero_def: hero.def, hits: 1, ..Self::default() }
    }

    #[inline]
    pub fn new(context: FightContext) -> Self {
        let hero = context.hero;
        let mut modifiers = Self::plain(hero);
        let is_float = context.site.is_some_and(|site| site.tower.options().float_shares);
        for &ability in &context.monster.abilities {
            match ability {
                Ability::FirstStrike => modifiers.strikes_first = true,
                Ability::Magic => modifiers.hero_def = 0,
                Ability::Sturdy => modifiers.least_monster_def = hero.atk.saturating_sub(1),
                Ability::MultiHit(Figure(hits)) => modifiers.hits = hits,
                Ability::ArmourBreak(share) => modifiers.add_opening(share_of(share, hero.def, is_float)),
                Ability::Counter(share) => modifiers.counter = share_of(share, hero.atk, is_float),
                Ability::Vampire(share) => modifiers.add_opening(share_of(share, hero.hp, is_float)),
                Ability::Purify(share) => modifiers.add_opening(share_of(share, hero.mdef, is_float)),
                Ability::Drain(share) => {
                    modifiers.drained = share_of(share, hero.hp, is_float);
                    modifiers.add_opening(modifiers.drained);
                }
                Ability::Fixed(Figure(loss)) => {
                    modifiers.fixed += loss;
                    modifiers.add_opening(loss);
                }
                Ability::Dodge(chance) => modifiers.dodge = chance,
                Ability::Critical(chance) => modifiers.critical = chance,
                Ability::Poison(share, Figure(extra)) => modifiers.poison = Some(Poison { share, extra }),
                Ability::SpecialBlow(chance) => modifiers.special = chance,
                Ability::Growth(Figure(points)) => modifiers.growth = points,
                // These depend on more than the two fighters: see `squad`.
                Ability::Imitate | Ability::Hatred | Ability::Invincible | Ability::Aura { .. } | Ability::Support => {}
                // These act before the fight, in `hazard`, or after it.
                Ability::Zone(_) | Ability::WideZone(..) | Ability::Pincer | Ability::Repulse(..) => {}
                Ability::Laser(_) | Ability::Capture(_) | Ability::Infect | Ability::Weaken | Ability::Curse => {}
                Ability::Explode | Ability::Degrade(..) | Ability::Respawn => {}
            }
        }
        modifiers
    }

    #[inline]
    fn add_opening(&mut self, loss: u64) {
        self.opening = self.opening.saturating_add(loss);
    }

    /// What the hero's blow deals.
    #[inline]
    pub fn hero_damage(&self, hero_atk: u64, monster_def: u64) -> u64 {
        hero_atk.saturating_sub(monster_def.max(self.least_monster_def))
    }

    /// What the monster's blow deals.
    #[inline]
    pub fn monster_damage(&self, monster_atk: u64, hero_def: u64) -> u64 {
        monster_atk.saturating_sub(hero_def).saturating_mul(self.hits)
    }

    /// The formula for a fight without chance. `None` if the hero cannot hurt the monster.
    #[inline(always)]
    pub fn fight(&self, hero: &Resources, monster: &Monster) -> Option<Fight> {
        let damage = self.hero_damage(hero.atk, monster.def);
        if damage == 0 {
            return None;
        }
        let rounds = monster.hp.div_ceil(damage);
        Some(Fight { rounds, loss: self.loss_in(rounds, monster.atk), healing: 0 })
    }

    /// What the hero loses in a fight of at least one round.
    #[inline(always)]
    pub fn loss_in(&self, rounds: u64, monster_atk: u64) -> u64 {
        let blows_taken = if self.strikes_first { rounds } else { rounds - 1 };
        let from_blows = blows_taken.saturating_mul(self.monster_damage(monster_atk, self.hero_def));
        let from_counters = rounds.saturating_mul(self.counter);
        self.opening.saturating_add(from_blows).saturating_add(from_counters)
    }
}

#[inline]
fn share_of<const MAX: u64>(share: Percent<MAX>, whole: u64, is_float: bool) -> u64 {
    if is_float { share.of_in_floating_point(whole) } else { share.of(whole) }
}

/// What the account of a sample fight points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Dodges,
    Criticals,
    SpecialBlows,
    Poison,
    Growth,
}

impl Ability {
    /// The figure of which more makes this ability cost more. While such a monster lives, loot may be best left lying.
    pub fn punishes(self) -> Option<Good> {
        match self {
            Self::Vampire(_) | Self::Pincer | Self::Poison(..) => Some(Good::Hp),
            Self::Counter(_) => Some(Good::Atk),
            Self::ArmourBreak(_) => Some(Good::Def),
            Self::FirstStrike | Self::Magic | Self::Sturdy | Self::MultiHit(_) | Self::Fixed(_) | Self::Zone(_) => None,
            Self::Dodge(_) | Self::Critical(_) | Self::SpecialBlow(_) | Self::Growth(_) => None,
            Self::Drain(_) | Self::Explode => Some(Good::Hp),
            Self::Imitate => Some(Good::Atk),
            Self::Purify(_) => Some(Good::Mdef),
            Self::Infect | Self::Weaken | Self::Curse | Self::WideZone(..) | Self::Hatred | Self::Repulse(..) => None,
            Self::Invincible | Self::Degrade(..) | Self::Respawn | Self::Laser(_) | Self::Aura { .. } => None,
            Self::Support | Self::Capture(_) => None,
        }
    }

    /// The status that beating such a monster brings.
    pub fn affliction(self) -> Option<Status> {
        let table = [(Self::Infect, Status::Poisoned), (Self::Weaken, Status::Weakened), (Self::Curse, Status::Cursed)];
        table.into_iter().find(|&(ability, _)| ability == self).map(|(_, status)| status)
    }

    pub fn highlight(self) -> Option<Highlight> {
        match self {
            Self::Dodge(_) => Some(Highlight::Dodges),
            Self::Critical(_) => Some(Highlight::Criticals),
            Self::SpecialBlow(_) => Some(Highlight::SpecialBlows),
            Self::Poison(..) => Some(Highlight::Poison),
            Self::Growth(_) => Some(Highlight::Growth),
            Self::FirstStrike | Self::Magic | Self::Sturdy | Self::MultiHit(_) | Self::Fixed(_) | Self::Zone(_) => None,
            Self::Vampire(_) | Self::Pincer | Self::Counter(_) | Self::ArmourBreak(_) => None,
            Self::Purify(_) | Self::Imitate | Self::Drain(_) | Self::Infect | Self::Weaken | Self::Curse => None,
            Self::WideZone(..) | Self::Hatred | Self::Repulse(..) | Self::Explode | Self::Invincible => None,
            Self::Degrade(..) | Self::Respawn | Self::Laser(_) | Self::Aura { .. } | Self::Support => None,
            Self::Capture(_) => None,
        }
    }
}

/// Whether one of these monsters would cost more to a hero who had taken this loot.
pub fn is_punished<'a>(loot: &Resources, monsters: impl IntoIterator<Item = &'a Monster>) -> bool {
    let abilities = monsters.into_iter().flat_map(|monster| &monster.abilities);
    abilities.filter_map(|ability| ability.punishes()).any(|good| loot[good] > 0)
}
