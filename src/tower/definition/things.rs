//! What can stand on a cell.

use serde::{Deserialize, Serialize};

use super::{Ability, BoxGoal, Figure, Gain, Good, KeyColor, Lock, Resources, Symbol, Terrain, Tool};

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
    /// Opens when no monster with one of these symbols is left on its floor.
    Gate(Vec<Symbol>),
    /// With his gift, which may be nothing.
    Sage(Resources),
    Trader(Ware),
    Merchant(Vec<Ware>),
    Terrain(Terrain),
    Lock(Lock),
    Box(Option<BoxGoal>),
}

impl Thing {
    pub fn monster(&self) -> Option<&Monster> {
        if let Self::Monster(monster) = self { Some(monster) } else { None }
    }

    pub fn loot(&self) -> Option<Loot> {
        if let Self::Loot(loot) = self { Some(*loot) } else { None }
    }

    /// What it has to sell or give.
    pub fn wares(&self) -> Vec<Ware> {
        match *self {
            Self::Shop(shop) => vec![shop.ware()],
            Self::Sage(gift) => vec![Ware { takes: Resources::default(), gives: gift, restock: None }],
            Self::Trader(ware) => vec![ware],
            Self::Merchant(ref wares) => wares.clone(),
            Self::Floor | Self::Wall | Self::StairsUp | Self::StairsDown => Vec::new(),
            Self::Loot(_) | Self::Door(_) | Self::Monster(_) | Self::Gate(_) => Vec::new(),
            Self::Terrain(_) | Self::Lock(_) | Self::Box(_) => Vec::new(),
        }
    }

    pub fn terrain(&self) -> Option<&Terrain> {
        if let Self::Terrain(terrain) = self { Some(terrain) } else { None }
    }

    pub fn is_stairs(&self) -> bool {
        matches!(self, Self::StairsUp | Self::StairsDown)
    }

    pub fn looks_like_wall(&self) -> bool {
        matches!(self, Self::Wall | Self::Lock(Lock { secret: true, .. }))
    }

    /// Whether the hero cannot simply step onto it.
    pub fn is_solid(&self) -> bool {
        match self {
            Self::Floor | Self::StairsUp | Self::StairsDown | Self::Loot(_) => false,
            Self::Terrain(terrain) => terrain.solid,
            Self::Wall | Self::Door(_) | Self::Lock(_) | Self::Gate(_) | Self::Monster(_) | Self::Box(_) => true,
            Self::Shop(_) | Self::Sage(_) | Self::Trader(_) | Self::Merchant(_) => true,
        }
    }

    /// Whether it sells or gives.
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
    /// Its kind says what it is.
    Carried,
    Treasure,
}

impl Loot {
    pub fn gives(self) -> Resources {
        match self {
            Self::Item(gain) => gain.into(),
            Self::Key(color) => Resources::only(Good::Key(color), 1),
            Self::Tool(tool) => Resources::only(Good::Tool(tool), 1),
            Self::Carried | Self::Treasure => Resources::default(),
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
    /// Whether it is neither a boss nor the final monster.
    pub fn is_ordinary(&self) -> bool {
        !self.boss && !self.wins
    }

    /// Whether beating it costs more than its loss shows.
    pub fn has_aftermath(&self) -> bool {
        let lingers = |ability: &Ability| matches!(ability, Ability::Explode | Ability::Degrade(..));
        self.abilities.iter().any(|ability| lingers(ability) || ability.affliction().is_some())
    }
}
