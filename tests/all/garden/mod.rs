//! Garden Siege.

mod custom;
mod formulas;
#[cfg(feature = "gui")]
mod interface;
#[cfg(feature = "gui")]
mod items;
#[cfg(feature = "gui")]
mod plants;
mod shop;
#[cfg(feature = "gui")]
mod stage;
#[cfg(feature = "gui")]
mod traits;
#[cfg(feature = "gui")]
mod waves;

use magic_tower::garden::catalogue::{Class, Item, PlantId, ZombieId};
use magic_tower::garden::{ItemCatalogue, Plant, Plot, Pot, Run, Stat, Stats, Trait};

fn stats(points: &[(Stat, i32)]) -> Stats {
    points.iter().copied().collect()
}

fn kind(id: &str) -> PlantId {
    PlantId::named(id).unwrap()
}

fn zombie(id: &str) -> ZombieId {
    ZombieId::named(id).unwrap()
}

fn item(id: &str) -> Item {
    ItemCatalogue::standard().items.into_iter().find(|item| item.id == id).unwrap()
}

fn grown(id: &str, traits: &[(Trait, u16)]) -> Plant {
    Plant { kind: kind(id), is_cultivated: true, traits: traits.to_vec(), is_equipped: kind(id).class == Class::Card }
}

/// A rich run, with these plants in its first plots.
fn run_with(plants: impl IntoIterator<Item = Plant>) -> Run {
    let mut run = Run::new(1);
    run.earn(100_000, 100_000);
    for (plot, plant) in run.plots.iter_mut().zip(plants) {
        *plot = Plot::Potted(Pot::Earth, Some(plant));
    }
    run
}
