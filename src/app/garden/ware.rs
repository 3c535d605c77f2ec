//! Items and plants alike, as the shop and the list of unlocks show them.

use bevy_egui::egui::Color32;

use super::sprites;
use super::wording::{plant_name, rarity_color};
use crate::app::shell::art::Art;
use crate::garden::catalogue::{Item, PlantId};
use crate::garden::{ItemCatalogue, Unlock};
use crate::text::Language;

#[derive(Clone)]
pub enum Ware {
    Item(Item),
    Plant(PlantId),
}

impl Ware {
    pub fn name(&self, language: Language) -> String {
        match self {
            Self::Item(item) => item.name(language),
            Self::Plant(kind) => plant_name(language, *kind),
        }
    }

    pub fn art(&self) -> Art {
        match self {
            Self::Item(item) => sprites::item(item),
            Self::Plant(kind) => sprites::plant(*kind),
        }
    }

    pub fn color(&self) -> Color32 {
        match self {
            Self::Item(item) => rarity_color(item.rarity),
            Self::Plant(kind) => rarity_color(kind.rarity),
        }
    }

    pub fn unlock(&self) -> &Option<Unlock> {
        match self {
            Self::Item(item) => &item.unlock,
            Self::Plant(kind) => &kind.unlock,
        }
    }
}

/// The items and plants that stay out of the shop until they are unlocked.
pub fn lockable(catalogue: &ItemCatalogue) -> impl Iterator<Item = Ware> {
    let items = catalogue.items.iter().filter(|item| item.unlock.is_some()).cloned();
    let plants = PlantId::all().filter(|kind| kind.unlock.is_some());
    items.map(Ware::Item).chain(plants.map(Ware::Plant))
}
