//! What can stand on a cell.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Figure, Gain, Good, KeyColor, Resources, Share, Tool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thing {
    Floor,
    Wall,
    StairsUp,
    StairsDown,
    Shop(Shop),
    Loot(Loot),
    Door(KeyColor),
    Monster(Monster),
    /// Opens when no monster with one of these letters is left on its floor.
    Gate(Vec<char>),
    /// With his gift, which may be nothing.
    Sage(Resources),
    Trader(Ware),
    Merchant(Vec<Ware>),
}

impl Thing {
    pub fn monster(&self) -> Option<&Monster> {
        if let Self::Monster(monster) = self { Some(monster) } else { None }
    }

    /// What it has to sell or give.
    pub fn wares(&self) -> Vec<Ware> {
        match *self {
            Self::Shop(shop) => vec![shop.ware()],
            Self::Sage(gift) => vec![Ware { takes: Resources::default(), gives: gift, restock: None }],
            Self::Trader(ware) => vec![ware],
            Self::Merchant(ref wares) => wares.clone(),
            _ => Vec::new(),
        }
    }

    /// Whether it sells or gives. Such a thing never leaves its cell.
    pub fn is_seller(&self) -> bool {
        matches!(self, Self::Shop(_) | Self::Sage(_) | Self::Trader(_) | Self::Merchant(_))
    }

    /// Whether the hero must name a ware. Shops and sages need only be moved against.
    pub fn has_menu(&self) -> bool {
        matches!(self, Self::Trader(_) | Self::Merchant(_))
    }

    pub fn wins(&self) -> bool {
        matches!(self, Self::Loot(Loot::Treasure) | Self::Monster(Monster { wins: true, .. }))
    }
}

/// Something that is picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    Item(Gain),
    Key(KeyColor),
    Tool(Tool),
    Treasure,
}

impl Loot {
    pub fn gives(self) -> Resources {
        match self {
            Self::Item(gain) => gain.into(),
            Self::Key(color) => Resources::only(Good::Key(color), 1),
            Self::Tool(tool) => Resources::only(Good::Tool(tool), 1),
            Self::Treasure => Resources::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shop {
    pub price: u64,
    pub gain: Gain,
    pub rise: Rise,
}

impl Shop {
    pub fn ware(self) -> Ware {
        Ware { takes: Resources::only(Good::Gold, self.price), gives: self.gain.into(), restock: Some(self.rise) }
    }
}

/// One exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    pub takes: Resources,
    pub gives: Resources,
    /// `None` for an exchange that is offered once.
    pub restock: Option<Rise>,
}

/// What each purchase does to a ware's price in gold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rise {
    #[default]
    Never,
    By(Figure),
    Double,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Monster {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    pub gold: u64,
    /// Beating it wins the game.
    pub wins: bool,
    pub boss: bool,
    pub xp: u64,
    pub abilities: Vec<Ability>,
}

impl Monster {
    pub fn is_bombproof(&self) -> bool {
        self.boss || self.wins
    }
}

/// `rules::ability` says what each does.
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
        self.numbers().into_iter().for_each(|(number, _)| *number = usual);
        self
    }

    /// Whether only a fight that is played blow by blow can price it.
    pub fn needs_fate(self) -> bool {
        matches!(self, Self::Dodge(_) | Self::Critical(_) | Self::Poison(..) | Self::SpecialBlow(_) | Self::Growth(_))
    }
}
