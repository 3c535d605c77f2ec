//! What the shop can stock.

use bevy::prelude::*;

use crate::garden::ItemCatalogue;

/// The built-in items and the player's own, as they were when Garden Siege opened.
#[derive(Resource, Deref)]
pub struct LoadedCatalogue(pub ItemCatalogue);
