//! The standard legend: each look with its letter, glyph and usual meaning.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Gain, KeyColor, Loot, Monster, Shop, Thing};
use crate::text::{Describe, Language};

/// How a thing is drawn and named. Its kebab-case name is its sprite's file and its message's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    Floor,
    Wall,
    StairsUp,
    StairsDown,
    AttackShop,
    DefenceShop,
    AttackGem,
    DefenceGem,
    SmallPotion,
    MediumPotion,
    LargePotion,
    YellowKey,
    BlueKey,
    RedKey,
    YellowDoor,
    BlueDoor,
    RedDoor,
    Treasure,
    GreenSlime,
    RedSlime,
    BlackSlime,
    Bat,
    GiantBat,
    Skeleton,
    SkeletonSoldier,
    Golem,
    DemonKing,
}

/// A glyph's colour on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
}

impl Look {
    pub fn of_letter(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|look| look.letter() == letter)
    }

    pub fn key(color: KeyColor) -> Self {
        [Self::YellowKey, Self::BlueKey, Self::RedKey][color as usize]
    }

    pub fn door(color: KeyColor) -> Self {
        [Self::YellowDoor, Self::BlueDoor, Self::RedDoor][color as usize]
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn letter(self) -> char {
        self.row().0
    }

    pub fn glyph(self) -> (char, Ink) {
        let (_, glyph, ink, _) = self.row();
        (glyph, ink)
    }

    pub fn standard_thing(self) -> Thing {
        self.row().3
    }

    fn row(self) -> (char, char, Ink, Thing) {
        let item = |hp, atk, def| Thing::Loot(Loot::Item(Gain { hp, atk, def }));
        let key = |color| Thing::Loot(Loot::Key(color));
        let shop = |atk, def| Thing::Shop(Shop { price: 20, gain: Gain { hp: 0, atk, def } });
        let monster = |hp, atk, def, gold| Thing::Monster(Monster { hp, atk, def, gold, wins: false });
        match self {
            Self::Floor => ('a', '\u{3000}', Ink::Plain, Thing::Floor),
            Self::Wall => ('b', '墙', Ink::Magenta, Thing::Wall),
            Self::StairsUp => ('i', '上', Ink::Plain, Thing::StairsUp),
            Self::StairsDown => ('j', '下', Ink::Plain, Thing::StairsDown),
            Self::AttackShop => ('k', '商', Ink::Red, shop(3, 0)),
            Self::DefenceShop => ('l', '商', Ink::Blue, shop(0, 3)),
            Self::AttackGem => ('m', '攻', Ink::Red, item(0, 2, 0)),
            Self::DefenceGem => ('n', '防', Ink::Blue, item(0, 0, 2)),
            Self::SmallPotion => ('o', '瓶', Ink::Red, item(50, 0, 0)),
            Self::MediumPotion => ('p', '瓶', Ink::Blue, item(100, 0, 0)),
            Self::LargePotion => ('q', '瓶', Ink::Yellow, item(250, 0, 0)),
            Self::YellowKey => ('r', '钥', Ink::Yellow, key(KeyColor::Yellow)),
            Self::BlueKey => ('t', '钥', Ink::Blue, key(KeyColor::Blue)),
            Self::RedKey => ('v', '钥', Ink::Red, key(KeyColor::Red)),
            Self::YellowDoor => ('s', '门', Ink::Yellow, Thing::Door(KeyColor::Yellow)),
            Self::BlueDoor => ('u', '门', Ink::Blue, Thing::Door(KeyColor::Blue)),
            Self::RedDoor => ('w', '门', Ink::Red, Thing::Door(KeyColor::Red)),
            Self::Treasure => ('y', '宝', Ink::Plain, Thing::Loot(Loot::Treasure)),
            Self::GreenSlime => ('c', '绿', Ink::Green, monster(50, 20, 1, 1)),
            Self::RedSlime => ('d', '红', Ink::Red, monster(80, 30, 1, 2)),
            Self::BlackSlime => ('e', '黑', Ink::Plain, monster(200, 45, 15, 5)),
            Self::Bat => ('f', '蝙', Ink::Plain, monster(100, 35, 5, 3)),
            Self::GiantBat => ('F', '大', Ink::Plain, monster(200, 60, 25, 8)),
            Self::Skeleton => ('g', '骷', Ink::Plain, monster(120, 70, 0, 5)),
            Self::SkeletonSoldier => ('h', '兵', Ink::Plain, monster(200, 100, 5, 8)),
            Self::Golem => ('z', '石', Ink::Plain, monster(70, 60, 50, 8)),
            Self::DemonKing => ('x', '魔', Ink::Plain, monster(350, 150, 25, 20)),
        }
    }
}

impl Describe for Look {
    fn describe(&self, language: Language) -> String {
        language.format(self.id(), None)
    }
}
