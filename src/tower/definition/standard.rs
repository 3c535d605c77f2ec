//! The standard legend: the letters that every tower knows.

use super::{Gain, KeyColor, Look, Loot, Monster, Rise, Shop, Symbol, Thing};

impl Look {
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::all().iter().copied().find(|look| look.letter() == Some(letter))
    }

    /// No name is standard.
    pub fn of_symbol(symbol: Symbol) -> Option<Self> {
        match symbol {
            Symbol::Letter(letter) => Self::of_letter(letter),
            Symbol::Name(_) => None,
        }
    }

    pub fn letter(self) -> Option<char> {
        self.standard().map(|(letter, _)| letter)
    }

    pub fn standard_thing(self) -> Option<Thing> {
        self.standard().map(|(_, thing)| thing)
    }

    fn standard(self) -> Option<(char, Thing)> {
        let item = |hp, atk, def| Thing::Loot(Loot::Item(Gain { hp, atk, def, mdef: 0 }));
        let key = |color| Thing::Loot(Loot::Key(color));
        let shop = |atk, def| Thing::Shop(Shop { price: 20, gain: Gain { atk, def, ..Gain::NONE }, rise: Rise::Never });
        let monster = |hp, atk, def, gold| Thing::Monster(Monster { hp, atk, def, gold, ..Monster::default() });
        Some(match self {
            Self::Floor => ('a', Thing::Floor),
            Self::Wall => ('b', Thing::Wall),
            Self::StairsUp => ('i', Thing::StairsUp),
            Self::StairsDown => ('j', Thing::StairsDown),
            Self::AttackShop => ('k', shop(3, 0)),
            Self::DefenceShop => ('l', shop(0, 3)),
            Self::AttackGem => ('m', item(0, 2, 0)),
            Self::DefenceGem => ('n', item(0, 0, 2)),
            Self::SmallPotion => ('o', item(50, 0, 0)),
            Self::MediumPotion => ('p', item(100, 0, 0)),
            Self::LargePotion => ('q', item(250, 0, 0)),
            Self::YellowKey => ('r', key(KeyColor::Yellow)),
            Self::BlueKey => ('t', key(KeyColor::Blue)),
            Self::RedKey => ('v', key(KeyColor::Red)),
            Self::YellowDoor => ('s', Thing::Door(KeyColor::Yellow)),
            Self::BlueDoor => ('u', Thing::Door(KeyColor::Blue)),
            Self::RedDoor => ('w', Thing::Door(KeyColor::Red)),
            Self::Treasure => ('y', Thing::Loot(Loot::Treasure)),
            Self::GreenSlime => ('c', monster(50, 20, 1, 1)),
            Self::RedSlime => ('d', monster(80, 30, 1, 2)),
            Self::BlackSlime => ('e', monster(200, 45, 15, 5)),
            Self::Bat => ('f', monster(100, 35, 5, 3)),
            Self::GiantBat => ('F', monster(200, 60, 25, 8)),
            Self::Skeleton => ('g', monster(120, 70, 0, 5)),
            Self::SkeletonSoldier => ('h', monster(200, 100, 5, 8)),
            Self::Golem => ('z', monster(70, 60, 50, 8)),
            Self::DemonKing => ('x', monster(350, 150, 25, 20)),
            _ => return None,
        })
    }
}
