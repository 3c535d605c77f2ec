//! Monsters' abilities, as `tower.ron` writes them. `rules::ability` says what each does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Figure, Share};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter)]
pub enum Ability {
    FirstStrike,
    Magic,
    Sturdy,
    MultiHit(Figure<1>),
    ArmourBreak(Figure),
    Counter(Figure),
    Vampire(Share),
    Fixed(Figure),
    Zone(Figure),
    Pincer,
    Dodge(Share),
    Critical(Share),
    /// The share of HP lost each round, and the extra damage of each blow.
    Poison(Share, Figure),
    SpecialBlow(Share),
    Growth(Figure),
}

impl Ability {
    /// Its numbers, each with its range.
    pub fn numbers(&mut self) -> Vec<(&mut u64, RangeInclusive<u64>)> {
        match self {
            Self::FirstStrike | Self::Magic | Self::Sturdy | Self::Pincer => Vec::new(),
            Self::MultiHit(hits) => vec![hits.open()],
            Self::ArmourBreak(figure)
            | Self::Counter(figure)
            | Self::Fixed(figure)
            | Self::Zone(figure)
            | Self::Growth(figure) => vec![figure.open()],
            Self::Vampire(share) | Self::Dodge(share) | Self::Critical(share) | Self::SpecialBlow(share) => {
                vec![share.open()]
            }
            Self::Poison(share, extra) => vec![share.open(), extra.open()],
        }
    }

    /// With numbers for an author to start from.
    pub fn typical(mut self) -> Self {
        let usual = if matches!(self, Self::MultiHit(_) | Self::Poison(..) | Self::Growth(_)) { 2 } else { 20 };
        for (number, _) in self.numbers() {
            *number = usual;
        }
        self
    }

    /// Whether only a fight that is played blow by blow can forecast it.
    pub fn needs_fate(self) -> bool {
        matches!(self, Self::Dodge(_) | Self::Critical(_) | Self::Poison(..) | Self::SpecialBlow(_) | Self::Growth(_))
    }
}
