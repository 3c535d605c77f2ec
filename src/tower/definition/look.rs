//! The looks that a thing can have, each with its sprite, name and glyph.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use strum::IntoEnumIterator;

use super::{Ink, KeyColor, Tool, names};
use crate::text::{Describe, Language};

static ALL: LazyLock<Vec<Look>> = LazyLock::new(|| {
    let mut looks = Vec::new();
    for look in Look::iter() {
        if matches!(look, Look::Tool(_)) {
            looks.extend(Tool::all().map(Look::Tool));
        } else {
            looks.push(look);
        }
    }
    looks
});

/// The names in `tower.ron`, in the order of [`ALL`]. The last look, `Unknown`, has none.
static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| ALL[..ALL.len() - 1].iter().map(|look| look.name()).collect());
static NAME_LIST: LazyLock<Vec<&str>> = LazyLock::new(|| NAMES.iter().map(String::as_str).collect());

/// How a thing is drawn and named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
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
    Gate,
    Sage,
    Trader,
    Merchant,
    Tool(Tool),
    Sword,
    Shield,
    GreatSword,
    GreatShield,
    GreatAttackGem,
    GreatDefenceGem,
    Elixir,
    ShieldGem,
    StarGem,
    MoneyBag,
    GreenKey,
    SteelKey,
    BigKey,
    GreenDoor,
    SteelDoor,
    FlightWand,
    LuckyCoin,
    Cross,
    Amulet,
    Dagger,
    FrostCharm,
    IcePick,
    EarthquakeScroll,
    MirrorWings,
    UpWings,
    DownWings,
    JumpBoots,
    Antidote,
    Tonic,
    Incense,
    Panacea,
    LifeWand,
    SkillScroll,
    Book,
    Hammer,
    Ring,
    Bag,
    Lava,
    IceWall,
    Ice,
    Embers,
    PoisonPool,
    WeakeningRune,
    CurseRune,
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    Portal,
    Box,
    BoxGoal,
    PlacedBox,
    CrumblingFloor,
    Pit,
    Pillar,
    Lever,
    Sign,
    Altar,
    Thief,
    Princess,
    Fairy,
    Rat,
    Toadstool,
    Wasp,
    Wolf,
    Goblin,
    BriarKing,
    IceSlime,
    SnowOwl,
    Grimoire,
    IceTortoise,
    FrostWisp,
    Yeti,
    IcicleImp,
    RimeQueen,
    Salamander,
    FireImp,
    RustBeetle,
    IronHedgehog,
    TongsCrab,
    Automaton,
    Brazier,
    ForgeTitan,
    MoonMoth,
    Vampire,
    Gargoyle,
    Astrologer,
    MirrorKnight,
    Comet,
    VoidEye,
    EclipseDragon,
    /// A letter that means nothing, in the editor.
    Unknown,
}

impl Look {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn key(color: KeyColor) -> Self {
        [Self::YellowKey, Self::BlueKey, Self::RedKey][color as usize]
    }

    pub fn door(color: KeyColor) -> Self {
        [Self::YellowDoor, Self::BlueDoor, Self::RedDoor][color as usize]
    }

    /// Its sprite's file name and its message's id.
    pub fn id(self) -> &'static str {
        if let Self::Tool(tool) = self { tool.data().id } else { self.into() }
    }

    fn name(self) -> String {
        if let Self::Tool(tool) = self { tool.data().name.to_owned() } else { format!("{self:?}") }
    }

    pub fn glyph(self) -> (char, Ink) {
        match self {
            Self::Floor => ('\u{3000}', Ink::Plain),
            Self::Wall => ('墙', Ink::Magenta),
            Self::StairsUp => ('上', Ink::Plain),
            Self::StairsDown => ('下', Ink::Plain),
            Self::AttackShop => ('商', Ink::Red),
            Self::DefenceShop => ('商', Ink::Blue),
            Self::AttackGem => ('攻', Ink::Red),
            Self::DefenceGem => ('防', Ink::Blue),
            Self::SmallPotion => ('瓶', Ink::Red),
            Self::MediumPotion => ('瓶', Ink::Blue),
            Self::LargePotion => ('瓶', Ink::Yellow),
            Self::YellowKey => ('钥', Ink::Yellow),
            Self::BlueKey => ('钥', Ink::Blue),
            Self::RedKey => ('钥', Ink::Red),
            Self::YellowDoor => ('门', Ink::Yellow),
            Self::BlueDoor => ('门', Ink::Blue),
            Self::RedDoor => ('门', Ink::Red),
            Self::Treasure => ('宝', Ink::Plain),
            Self::GreenSlime => ('绿', Ink::Green),
            Self::RedSlime => ('红', Ink::Red),
            Self::BlackSlime => ('黑', Ink::Plain),
            Self::Bat => ('蝙', Ink::Plain),
            Self::GiantBat => ('大', Ink::Plain),
            Self::Skeleton => ('骷', Ink::Plain),
            Self::SkeletonSoldier => ('兵', Ink::Plain),
            Self::Golem => ('石', Ink::Plain),
            Self::DemonKing => ('魔', Ink::Plain),
            Self::Gate => ('栅', Ink::Plain),
            Self::Sage => ('贤', Ink::Green),
            Self::Trader => ('贩', Ink::Green),
            Self::Merchant => ('商', Ink::Yellow),
            Self::Tool(tool) => tool.data().glyph,
            Self::Sword => ('剑', Ink::Red),
            Self::Shield => ('盾', Ink::Blue),
            Self::GreatSword => ('剑', Ink::Yellow),
            Self::GreatShield => ('盾', Ink::Yellow),
            Self::GreatAttackGem => ('攻', Ink::Yellow),
            Self::GreatDefenceGem => ('防', Ink::Yellow),
            Self::Elixir => ('瓶', Ink::Green),
            Self::ShieldGem => ('护', Ink::Green),
            Self::StarGem => ('晶', Ink::Yellow),
            Self::MoneyBag => ('钱', Ink::Yellow),
            Self::GreenKey => ('钥', Ink::Green),
            Self::SteelKey => ('钥', Ink::Plain),
            Self::BigKey => ('匙', Ink::Yellow),
            Self::GreenDoor => ('门', Ink::Green),
            Self::SteelDoor => ('门', Ink::Plain),
            Self::FlightWand => ('飞', Ink::Blue),
            Self::LuckyCoin => ('币', Ink::Yellow),
            Self::Cross => ('十', Ink::Yellow),
            Self::Amulet => ('符', Ink::Green),
            Self::Dagger => ('匕', Ink::Red),
            Self::FrostCharm => ('冻', Ink::Blue),
            Self::IcePick => ('凿', Ink::Blue),
            Self::EarthquakeScroll => ('震', Ink::Yellow),
            Self::MirrorWings => ('翼', Ink::Magenta),
            Self::UpWings => ('升', Ink::Yellow),
            Self::DownWings => ('降', Ink::Blue),
            Self::JumpBoots => ('靴', Ink::Green),
            Self::Antidote => ('药', Ink::Green),
            Self::Tonic => ('药', Ink::Red),
            Self::Incense => ('香', Ink::Magenta),
            Self::Panacea => ('药', Ink::Yellow),
            Self::LifeWand => ('杖', Ink::Red),
            Self::SkillScroll => ('技', Ink::Red),
            Self::Book => ('册', Ink::Blue),
            Self::Hammer => ('锤', Ink::Plain),
            Self::Ring => ('戒', Ink::Yellow),
            Self::Bag => ('包', Ink::Plain),
            Self::Lava => ('熔', Ink::Red),
            Self::IceWall => ('墙', Ink::Blue),
            Self::Ice => ('滑', Ink::Blue),
            Self::Embers => ('烬', Ink::Red),
            Self::PoisonPool => ('毒', Ink::Green),
            Self::WeakeningRune => ('衰', Ink::Yellow),
            Self::CurseRune => ('咒', Ink::Magenta),
            Self::ArrowUp => ('北', Ink::Blue),
            Self::ArrowDown => ('南', Ink::Blue),
            Self::ArrowLeft => ('西', Ink::Blue),
            Self::ArrowRight => ('东', Ink::Blue),
            Self::Portal => ('传', Ink::Magenta),
            Self::Box => ('箱', Ink::Yellow),
            Self::BoxGoal => ('位', Ink::Green),
            Self::PlacedBox => ('箱', Ink::Green),
            Self::CrumblingFloor => ('裂', Ink::Plain),
            Self::Pit => ('坑', Ink::Plain),
            Self::Pillar => ('柱', Ink::Plain),
            Self::Lever => ('闸', Ink::Red),
            Self::Sign => ('牌', Ink::Yellow),
            Self::Altar => ('坛', Ink::Blue),
            Self::Thief => ('贼', Ink::Green),
            Self::Princess => ('姬', Ink::Magenta),
            Self::Fairy => ('仙', Ink::Green),
            Self::Rat => ('鼠', Ink::Plain),
            Self::Toadstool => ('菇', Ink::Plain),
            Self::Wasp => ('蜂', Ink::Plain),
            Self::Wolf => ('狼', Ink::Plain),
            Self::Goblin => ('卫', Ink::Plain),
            Self::BriarKing => ('棘', Ink::Green),
            Self::IceSlime => ('冰', Ink::Plain),
            Self::SnowOwl => ('鹰', Ink::Plain),
            Self::Grimoire => ('书', Ink::Plain),
            Self::IceTortoise => ('龟', Ink::Plain),
            Self::FrostWisp => ('霜', Ink::Plain),
            Self::Yeti => ('雪', Ink::Plain),
            Self::IcicleImp => ('锥', Ink::Plain),
            Self::RimeQueen => ('后', Ink::Blue),
            Self::Salamander => ('蜥', Ink::Plain),
            Self::FireImp => ('焰', Ink::Plain),
            Self::RustBeetle => ('锈', Ink::Plain),
            Self::IronHedgehog => ('猬', Ink::Plain),
            Self::TongsCrab => ('蟹', Ink::Plain),
            Self::Automaton => ('机', Ink::Plain),
            Self::Brazier => ('炉', Ink::Plain),
            Self::ForgeTitan => ('巨', Ink::Red),
            Self::MoonMoth => ('蛾', Ink::Plain),
            Self::Vampire => ('血', Ink::Plain),
            Self::Gargoyle => ('像', Ink::Plain),
            Self::Astrologer => ('星', Ink::Plain),
            Self::MirrorKnight => ('镜', Ink::Plain),
            Self::Comet => ('彗', Ink::Plain),
            Self::VoidEye => ('眼', Ink::Plain),
            Self::Unknown => ('？', Ink::Red),
            Self::EclipseDragon => ('龙', Ink::Yellow),
        }
    }
}

impl Describe for Look {
    fn describe(&self, language: Language) -> String {
        language.format(self.id(), None)
    }
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let index = ALL.iter().position(|look| look == self).expect("every look");
        let name = NAME_LIST.get(index).ok_or_else(|| ser::Error::custom("an unknown look cannot be stored"))?;
        serializer.serialize_unit_variant("Look", index as u32, name)
    }
}

impl<'de> Deserialize<'de> for Look {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        names::read_variant(deserializer, "Look", &NAME_LIST).map(|index| ALL[index])
    }
}
