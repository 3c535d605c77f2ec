//! What each ability does. Fights, hazards, the manual and the solver know abilities only through this file.

use crate::tower::definition::{Ability, Figure, Good, Monster, Resources, Share};

/// How a monster deals with one hero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    /// The monster's DEF counts as at least this.
    pub least_def: u64,
    /// How much of the hero's DEF counts.
    pub guard: u64,
    /// What each of its blows is multiplied by.
    pub hits: u64,
    pub strikes_first: bool,
    /// Lost before the first blow, and for each blow that the hero lands.
    pub opening: u64,
    pub counter: u64,
    /// Lost on each cell beside it.
    pub zone: u64,
    pub pinches: bool,
    pub dodge: Share,
    pub critical: Share,
    pub special: Share,
    pub poison: Option<(Share, u64)>,
    pub growth: u64,
}

impl Terms {
    #[inline]
    pub fn plain(hero: &Resources) -> Self {
        Self { guard: hero.def, hits: 1, ..Self::default() }
    }

    #[inline]
    pub fn new(hero: &Resources, monster: &Monster) -> Self {
        let mut terms = Self::plain(hero);
        for &ability in &monster.abilities {
            let mut open_with = |loss: u64| terms.opening = terms.opening.saturating_add(loss);
            match ability {
                Ability::FirstStrike => terms.strikes_first = true,
                Ability::Magic => terms.guard = 0,
                Ability::Sturdy => terms.least_def = hero.atk.saturating_sub(1),
                Ability::MultiHit(Figure(hits)) => terms.hits = hits,
                Ability::ArmourBreak(share) => open_with(share.per_cent_of(hero.def)),
                Ability::Counter(share) => terms.counter = share.per_cent_of(hero.atk),
                Ability::Vampire(share) => open_with(share.per_cent_of(hero.hp)),
                Ability::Fixed(Figure(loss)) => open_with(loss),
                Ability::Zone(Figure(loss)) => terms.zone = loss,
                Ability::Pincer => terms.pinches = true,
                Ability::Dodge(chance) => terms.dodge = chance,
                Ability::Critical(chance) => terms.critical = chance,
                Ability::Poison(share, Figure(extra)) => terms.poison = Some((share, extra)),
                Ability::SpecialBlow(chance) => terms.special = chance,
                Ability::Growth(Figure(points)) => terms.growth = points,
            }
        }
        terms
    }

    /// What the hero's blow deals.
    #[inline]
    pub fn strike(&self, atk: u64, monster_def: u64) -> u64 {
        atk.saturating_sub(monster_def.max(self.least_def))
    }

    /// What the monster's blow deals.
    #[inline]
    pub fn hit(&self, monster_atk: u64, guard: u64) -> u64 {
        monster_atk.saturating_sub(guard).saturating_mul(self.hits)
    }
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
}

/// Whether one of these monsters would cost more to a hero who had taken this loot.
pub fn is_punished<'a>(loot: &Resources, monsters: impl IntoIterator<Item = &'a Monster>) -> bool {
    let abilities = monsters.into_iter().flat_map(|monster| &monster.abilities);
    abilities.filter_map(|ability| ability.punishes()).any(|good| loot[good] > 0)
}
