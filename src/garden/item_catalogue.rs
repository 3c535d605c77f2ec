//! The items and sets that the shop can offer.

use serde::Deserialize;

use super::catalogue::{self, Item, ItemSet};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemCatalogue {
    pub items: Vec<Item>,
    pub sets: Vec<ItemSet>,
}

impl ItemCatalogue {
    pub fn standard() -> Self {
        catalogue::parse(include_str!("../../assets/garden/items.ron"))
    }

    pub fn set_of(&self, item: &Item) -> Option<&ItemSet> {
        self.sets.iter().find(|set| Some(&set.id) == item.set.as_ref())
    }

    pub fn pieces(&self, set: &ItemSet) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.set.as_ref() == Some(&set.id))
    }
}
