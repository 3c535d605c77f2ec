//! The files in `assets/sprites/garden`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::app::shell::art::{self, Art};
use crate::garden::Stat;
use crate::garden::catalogue::{Item, PlantId, ZombieId};

/// By folder and name.
static SPRITES: LazyLock<FxHashMap<(&str, &str), Art>> = LazyLock::new(|| {
    let mut sprites = FxHashMap::default();
    for art in art::all_under("garden") {
        if let Some(folder_and_name) = art.0.strip_prefix("garden/").and_then(|path| path.split_once('/')) {
            sprites.insert(folder_and_name, art);
        }
    }
    sprites
});

/// What has no sprite is a player's own item.
pub fn named(folder: &str, name: &str) -> Art {
    let sprites: &FxHashMap<(&str, &str), Art> = &SPRITES;
    sprites.get(&(folder, name)).copied().unwrap_or(Art("garden/items/custom"))
}

pub fn prop(name: &str) -> Art {
    named("props", name)
}

pub fn plant(kind: PlantId) -> Art {
    named("plants", &kind.id)
}

pub fn item(item: &Item) -> Art {
    named("items", &item.id)
}

pub fn stat(stat: Stat) -> Art {
    named("stats", stat.into())
}

pub fn zombie(kind: ZombieId, has_gear: bool) -> Art {
    if kind.gear.is_some() && !has_gear {
        named("zombies", &format!("{}-bare", kind.id))
    } else {
        named("zombies", &kind.id)
    }
}

#[test]
fn everything_in_the_catalogue_has_a_sprite_of_its_own() {
    use crate::garden::catalogue::Act;
    use strum::VariantArray;

    let mut all: Vec<_> = crate::garden::ItemCatalogue::standard().items.iter().map(item).collect();
    all.extend(PlantId::all().map(plant));
    all.extend(Stat::VARIANTS.iter().copied().map(stat));
    for kind in ZombieId::all() {
        all.push(zombie(kind, true));
        if kind.gear.is_some() {
            all.push(zombie(kind, false));
        }
    }
    let missing = named("items", "custom");
    for (index, art) in all.iter().enumerate() {
        assert!(*art != missing, "sprite {index} is missing");
        assert!(!all[..index].contains(art), "{} is used twice", art.0);
    }
    for act in PlantId::all().flat_map(|kind| &kind.kind().acts) {
        if let Act::Shoot(gun) = act
            && !gun.shot.is_empty()
        {
            assert!(prop(&gun.shot) != missing, "{} is missing", gun.shot);
        }
    }
    for &art in SPRITES.values() {
        assert!(art::rasterise(art, 16).pixels().iter().any(|pixel| pixel.alpha() > 0), "{} is blank", art.0);
    }
}
