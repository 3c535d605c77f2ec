//! Our own looks, names and descriptions for the things that every project starts with.

use super::events::{Role, Tile};
use crate::text::{Describe, Language};
use crate::tower::definition::{Look, Part, Template, Text, Tool};
use crate::tr;

/// Authors' own tiles have higher numbers, and ids that are seldom English.
const LAST_STOCK_NUMBER: u64 = 299;

/// The first of these words that is in a monster's id, in lower case, gives its look.
const MONSTER_WORDS: [(&str, Look); 23] = [
    ("greenslime", Look::GreenSlime),
    ("redslime", Look::RedSlime),
    ("slime", Look::BlackSlime),
    ("bigbat", Look::GiantBat),
    ("bat", Look::Bat),
    ("vampire", Look::Vampire),
    ("skeletonso", Look::SkeletonSoldier),
    ("skeletonwarrior", Look::SkeletonSoldier),
    ("skeletoncaptain", Look::SkeletonSoldier),
    ("skeleton", Look::Skeleton),
    ("zombie", Look::Goblin),
    ("rock", Look::Golem),
    ("priest", Look::Astrologer),
    ("wizard", Look::Astrologer),
    ("magic", Look::Astrologer),
    ("king", Look::DemonKing),
    ("dragon", Look::EclipseDragon),
    ("knight", Look::MirrorKnight),
    ("sword", Look::MirrorKnight),
    ("soldier", Look::SkeletonSoldier),
    ("guard", Look::Automaton),
    ("keeper", Look::Automaton),
    ("octopus", Look::VoidEye),
];

/// The look that is this very thing, so that its name fits too.
fn exact_look(id: &str) -> Option<Look> {
    Some(match id {
        "yellowWall" | "whiteWall" | "blueWall" | "magentaWall" | "airwall" => Look::Wall,
        "upFloor" => Look::StairsUp,
        "downFloor" => Look::StairsDown,
        "greenKey" => Look::GreenKey,
        "steelKey" => Look::SteelKey,
        "bigKey" => Look::BigKey,
        "greenDoor" => Look::GreenDoor,
        "steelDoor" => Look::SteelDoor,
        "specialDoor" => Look::Gate,
        "redGem" | "redJewel" => Look::AttackGem,
        "blueGem" | "blueJewel" => Look::DefenceGem,
        "greenGem" | "greenJewel" => Look::ShieldGem,
        "yellowGem" | "yellowJewel" => Look::StarGem,
        "superPotion" => Look::Tool(Tool::with_field("holy_water")?),
        "pickaxe" => Look::Tool(Tool::with_field("pickaxes")?),
        "bomb" => Look::Tool(Tool::with_field("bombs")?),
        "book" => Look::Book,
        "fly" => Look::FlightWand,
        "coin" => Look::LuckyCoin,
        "cross" => Look::Cross,
        "amulet" | "shoes" => Look::Amulet,
        "dagger" | "knife" => Look::Dagger,
        "freezeBadge" | "snow" => Look::FrostCharm,
        "icePickaxe" => Look::IcePick,
        "earthquake" => Look::EarthquakeScroll,
        "centerFly" => Look::MirrorWings,
        "upFly" => Look::UpWings,
        "downFly" => Look::DownWings,
        "jumpShoes" => Look::JumpBoots,
        "poisonWine" => Look::Antidote,
        "weakWine" => Look::Tonic,
        "curseWine" => Look::Incense,
        "superWine" => Look::Panacea,
        "lifeWand" => Look::LifeWand,
        "skill1" => Look::SkillScroll,
        "hammer" => Look::Hammer,
        "pack" | "moneyPocket" => Look::MoneyBag,
        "lava" => Look::Lava,
        "ice" => Look::IceWall,
        "ski" => Look::Ice,
        "lavaNet" => Look::Embers,
        "poisonNet" => Look::PoisonPool,
        "weakNet" => Look::WeakeningRune,
        "curseNet" => Look::CurseRune,
        "arrowUp" => Look::ArrowUp,
        "arrowDown" => Look::ArrowDown,
        "arrowLeft" => Look::ArrowLeft,
        "arrowRight" => Look::ArrowRight,
        "portal" | "starPortal" | "upPortal" | "downPortal" | "leftPortal" | "rightPortal" => Look::Portal,
        "box" => Look::Box,
        "boxed" => Look::PlacedBox,
        "light" => Look::CrumblingFloor,
        "darkLight" => Look::Pit,
        "switch" => Look::Lever,
        "sign" | "wood" => Look::Sign,
        "man" | "oldman" | "oldMan" => Look::Sage,
        "trader" | "woman" => Look::Trader,
        "thief" => Look::Thief,
        "fairy" => Look::Fairy,
        "princess" => Look::Princess,
        shop if shop.contains("Shop") => Look::Altar,
        wall if wall.contains("Wall") && !wall.starts_with("sWall") => Look::Wall,
        _ => return None,
    })
}

/// Its glyph in the terminal, and its sprite if it has no picture.
pub fn look(tile: &Tile) -> Look {
    if tile.role == Role::Monster {
        let id = tile.id.to_lowercase();
        return MONSTER_WORDS.iter().find(|(word, _)| id.contains(word)).map_or(Look::Gargoyle, |&(_, look)| look);
    }
    if let Some(look) = exact_look(&tile.id) {
        return look;
    }
    match tile.role {
        Role::Item => item_look(&tile.id),
        Role::Door => Look::SteelDoor,
        Role::Scenery if is_person(tile) => Look::Sage,
        Role::Scenery if tile.id == "flower" && !tile.solid => Look::BoxGoal,
        Role::Scenery if tile.solid => Look::Wall,
        Role::Scenery | Role::Box | Role::Monster => Look::Floor,
    }
}

fn item_look(id: &str) -> Look {
    match id {
        "redPotion" => Look::SmallPotion,
        "bluePotion" => Look::MediumPotion,
        "yellowPotion" => Look::LargePotion,
        "greenPotion" => Look::Elixir,
        "sword4" | "sword5" => Look::GreatSword,
        "shield4" | "shield5" => Look::GreatShield,
        sword if sword.starts_with("sword") => Look::Sword,
        shield if shield.starts_with("shield") => Look::Shield,
        _ => Look::Bag,
    }
}

fn is_person(tile: &Tile) -> bool {
    tile.cls.to_lowercase().contains("npc")
}

/// `own` is what the project calls it, in Chinese as a rule.
pub fn name(tile: &Tile, own: Option<String>, language: Language) -> Option<String> {
    let exact = exact_look(&tile.id).filter(|_| tile.role != Role::Monster);
    if language == Language::Chinese && own.is_some() {
        return own;
    }
    if let Some(look) = exact {
        return Some(look.describe(language));
    }
    // The stock wand is a blank that projects make into anything.
    let is_stock = (1..=LAST_STOCK_NUMBER).contains(&tile.number) && tile.cls != "autotile" && tile.id != "wand";
    if language == Language::English && is_stock {
        return Some(words_of(&tile.id));
    }
    if own.is_some() || tile.role != Role::Scenery {
        return None;
    }
    Some(if is_person(tile) { tr!(language, "import-person") } else { tr!(language, "import-scenery") })
}

/// `redKnight` gives "Red knight", and `sword2` "Sword 2".
fn words_of(id: &str) -> String {
    let mut words = String::new();
    for letter in id.chars() {
        let begins_number = letter.is_ascii_digit() && !words.ends_with(|last: char| last.is_ascii_digit());
        if words.is_empty() {
            words.push(letter.to_ascii_uppercase());
        } else if letter.is_ascii_uppercase() || begins_number {
            words.push(' ');
            words.push(letter.to_ascii_lowercase());
        } else {
            words.push(letter);
        }
    }
    words
}

/// What a stock item does, unless the author has changed its script.
pub fn about(id: &str, has_stock_script: bool) -> Option<Text> {
    if !has_stock_script {
        return None;
    }
    let template = |language| Some(Template::new(vec![Part::Words(stock_use(id, language)?)]));
    Some(Text { en: Some(template(Language::English)?), zh: template(Language::Chinese) })
}

fn stock_use(id: &str, language: Language) -> Option<String> {
    Some(match id {
        "pickaxe" => tr!(language, "import-about-pickaxe"),
        "icePickaxe" => tr!(language, "import-about-ice-pick"),
        "bomb" => tr!(language, "import-about-bomb"),
        "freezeBadge" | "snow" => tr!(language, "import-about-frost-charm"),
        "bigKey" => tr!(language, "import-about-big-key"),
        "earthquake" => tr!(language, "import-about-earthquake"),
        "centerFly" => tr!(language, "import-about-mirror-wings"),
        "upFly" => tr!(language, "import-about-up-wings"),
        "downFly" => tr!(language, "import-about-down-wings"),
        "jumpShoes" => tr!(language, "import-about-jump-boots"),
        "poisonWine" => tr!(language, "import-about-antidote"),
        "weakWine" => tr!(language, "import-about-tonic"),
        "curseWine" => tr!(language, "import-about-incense"),
        "superWine" => tr!(language, "import-about-panacea"),
        "skill1" => tr!(language, "import-about-skill"),
        "fly" => tr!(language, "import-about-flight"),
        _ => return None,
    })
}
