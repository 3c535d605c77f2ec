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
        rarity_color(match self {
            Self::Item(item) => item.rarity,
            Self::Plant(kind) => kind.rarity,
        })
    }

    pub fn unlock(&self) -> &Option<Unlock> {
        match self {
            Self::Item(item) => &item.unlock,
            Self::Plant(kind) => &kind.unlock,
        }
    }
}

pub fn lockable(market: &ItemCatalogue) -> impl Iterator<Item = Ware> {
    market
        .items
        .iter()
        .cloned()
        .map(Ware::Item)
        .chain(PlantId::all().map(Ware::Plant))
        .filter(|ware| ware.unlock().is_some())
}
