//! What each ability does. Fights, hazards, the manual and the solver know abilities only through this file.

use super::context::FightContext;
use crate::tower::definition::{Ability, Figure, Good, Monster, Resources, Share};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub rounds: u64,
    pub loss: u64,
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
    /// Lost for each blow that the hero lands.
    pub counter: u64,
    /// Lost on each cell beside it.
    pub zone: u64,
    pub has_pincer: bool,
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
        for &ability in &context.monster.abilities {
            match ability {
                Ability::FirstStrike => modifiers.strikes_first = true,
                Ability::Magic => modifiers.hero_def = 0,
                Ability::Sturdy => modifiers.least_monster_def = hero.atk.saturating_sub(1),
                Ability::MultiHit(Figure(hits)) => modifiers.hits = hits,
                Ability::ArmourBreak(share) => modifiers.add_opening(share.per_cent_of(hero.def)),
                Ability::Counter(share) => modifiers.counter = share.per_cent_of(hero.atk),
                Ability::Vampire(share) => modifiers.add_opening(share.per_cent_of(hero.hp)),
                Ability::Fixed(Figure(loss)) => modifiers.add_opening(loss),
                Ability::Zone(Figure(loss)) => modifiers.zone = loss,
                Ability::Pincer => modifiers.has_pincer = true,
                Ability::Dodge(chance) => modifiers.dodge = chance,
                Ability::Critical(chance) => modifiers.critical = chance,
                Ability::Poison(share, Figure(extra)) => modifiers.poison = Some(Poison { share, extra }),
                Ability::SpecialBlow(chance) => modifiers.special = chance,
                Ability::Growth(Figure(points)) => modifiers.growth = points,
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
        let blows_taken = if self.strikes_first { rounds } else { rounds - 1 };
        let from_blows = blows_taken.saturating_mul(self.monster_damage(monster.atk, self.hero_def));
        let from_counters = rounds.saturating_mul(self.counter);
        Some(Fight { rounds, loss: self.opening.saturating_add(from_blows).saturating_add(from_counters) })
    }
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
        }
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
        }
    }
}

/// Whether one of these monsters would cost more to a hero who had taken this loot.
pub fn is_punished<'a>(loot: &Resources, monsters: impl IntoIterator<Item = &'a Monster>) -> bool {
    let abilities = monsters.into_iter().flat_map(|monster| &monster.abilities);
    abilities.filter_map(|ability| ability.punishes()).any(|good| loot[good] > 0)
}
