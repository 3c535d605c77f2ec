//! The files in `assets/sprites/garden`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::app::shell::art::{self, Art};
use crate::garden::Stat;
use crate::garden::catalogue::{Item, PlantId, ZombieId};

/// By folder and name.
static SPRITES: LazyLock<FxHashMap<(&str, &str), Art>> = LazyLock::new(|| {
    art::all_under("garden").filter_map(|art| Some((art.0.strip_prefix("garden/")?.split_once('/')?, art))).collect()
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
    all.extend(PlantId::all().map(plant).chain(Stat::VARIANTS.iter().copied().map(stat)));
    all.extend(
        ZombieId::all().flat_map(|kind| [Some(zombie(kind, true)), kind.gear.map(|_| zombie(kind, false))]).flatten(),
    );
    let shots = PlantId::all()
        .flat_map(|kind| &kind.kind().acts)
        .filter_map(|act| if let Act::Shoot(gun) = act { Some(&gun.shot) } else { None });
    let missing = named("items", "custom");
    assert!(shots.filter(|shot| !shot.is_empty()).all(|shot| prop(shot) != missing));
    assert!(all.iter().enumerate().all(|(index, art)| *art != missing && !all[..index].contains(art)));
    assert!(SPRITES.values().all(|&art| art::rasterise(art, 16).pixels().iter().any(|pixel| pixel.alpha() > 0)));
}
