//! A kind of plant is some figures, the traits that raise them, and a few acts that read them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Rarity;
use crate::garden::{Figure, Stat, Stats, Trait, Unlock};

static PLANTS: LazyLock<Vec<PlantKind>> = LazyLock::new(|| {
    let entries: Vec<PlantKind> = super::parse(include_str!("../../../assets/garden/plants.ron"));
    let mut plants: Vec<PlantKind> = Vec::new();
    for mut plant in entries {
        if let Some(base) = plants.iter().find(|earlier| plant.like.as_ref() == Some(&earlier.id)) {
            plant.inherit_from(base);
        }
        plants.push(plant);
    }
    plants
});

super::reference!(PlantId, PlantKind, PLANTS);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlantKind {
    pub id: String,
    pub class: Class,
    pub rarity: Rarity,
    pub price: u64,
    /// To cultivate it, or to evolve into it.
    pub sun: u64,
    /// An earlier plant, whose figures and traits this one has unless it says otherwise.
    like: Option<String>,
    pub evolves: Option<Evolution>,
    pub figures: BTreeMap<Figure, f64>,
    /// The figures in its pool of traits, each with what a step adds.
    pub steps: BTreeMap<Figure, f64>,
    /// For a trait that takes several levels to a step.
    pub levels_a_step: BTreeMap<Figure, u32>,
    /// For a trait that jumps at its last level.
    pub at_top: BTreeMap<Figure, f64>,
    /// The stats in its pool of traits.
    pub boons: Vec<Stat>,
    pub acts: Vec<Act>,
    pub upgrades: Upgrades,
    /// While it is cultivated.
    pub gives: Stats,
    /// If it can be eaten, what that costs. Only then do its traits count.
    pub eaten: Option<Stats>,
    pub needs_water: bool,
    pub unlock: Option<Unlock>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Class {
    #[default]
    Fighter,
    Card,
    Booster,
    Utility,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub from: String,
    pub parents: usize,
    #[serde(default)]
    pub has_fresh_traits: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Upgrades {
    #[default]
    Rising,
    /// At a fifth of the price, and with no last level.
    Endless,
    Flat,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Act {
    Shoot(Gun),
    Pulse(Pulse),
    /// Holds its fire while a zombie is within this distance.
    Hide(f32),
    Swallow,
    /// Destroys vehicles on its cell.
    Wreck,
    Burst(Burst),
    Produce(Produce),
    /// Stands at the left edge, and halves the speed of what flies against it.
    Wind,
    Strip,
    Gather,
    Taunt,
    Smother,
    Charm,
    Glow,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gun {
    /// A sprite.
    pub shot: String,
    pub barrels: Vec<Barrel>,
    pub flight: Flight,
    /// It fires while any zombie lives, not only when one is in line.
    pub is_eager: bool,
    pub is_pea: bool,
    /// Its shots ground what flies.
    pub pops: bool,
}

/// Degrees from straight ahead, and rows from the plant's own. Equal barrels fire one after another.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Barrel(pub f32, pub i8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Flight {
    #[default]
    Straight,
    Homing,
    /// Over everything but its target.
    Lob,
    /// From the left edge, glancing off zombies and edges.
    Roll,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pulse {
    pub area: Area,
    pub times: u32,
    /// In place of the plant's cooldown.
    #[serde(default)]
    pub every: Option<f32>,
}

/// The plant's reach is the length, radius, side or thickness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Area {
    Ahead,
    #[default]
    Around,
    Square,
    Row,
    /// Its own, whatever its reach.
    Cell,
    Lawn,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Burst {
    pub fuse: Fuse,
    pub area: Area,
    pub quenches_fire: bool,
    pub melts_ice: bool,
    pub leaves_crater: bool,
}

/// What a card waits for, once it is armed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Fuse {
    #[default]
    Nothing,
    Tread,
    /// A zombie within this distance, on which it lands.
    Prey(f32),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Produce {
    pub crop: Crop,
    pub times: u32,
    #[serde(default)]
    pub works_while_shopping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Crop {
    Sun,
    Coin,
}

impl PlantKind {
    fn inherit_from(&mut self, base: &Self) {
        for (&figure, &value) in &base.figures {
            self.figures.entry(figure).or_insert(value);
        }
        for (&figure, &step) in &base.steps {
            self.steps.entry(figure).or_insert(step);
        }
        self.boons.extend(&base.boons);
    }

    /// The traits that it can draw.
    pub fn pool(&self) -> Vec<Trait> {
        let figures = self.steps.keys().copied().map(Trait::Figure);
        let stats = self.boons.iter().copied().map(Trait::Stat);
        figures.chain(stats).collect()
    }

    pub fn is_evolution_of(&self, parent: &Self) -> bool {
        self.evolves.as_ref().is_some_and(|evolution| evolution.from == parent.id)
    }
}
