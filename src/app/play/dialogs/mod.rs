//! The tower's dialogs. Each registers itself, and subscribes to whatever opens it.

pub mod cell;
pub mod defeat;
pub mod floors;
pub mod help;
pub mod history;
pub mod importing;
pub mod inventory;
pub mod keys;
pub mod menu;
pub mod monster;
pub mod monster_table;
mod naming;
pub mod question;
pub mod review;
pub mod risk;
mod route_browser;
pub mod saves;
pub mod settings;
pub mod shop;
pub mod shops;
pub mod skipped;
pub mod speech;
pub mod victory;
pub mod way_back;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((keys::plugin, menu::plugin, help::plugin, settings::plugin, saves::plugin, naming::plugin))
        .add_plugins((floors::plugin, history::plugin, monster::plugin, inventory::plugin))
        .add_plugins((cell::plugin, monster_table::plugin, shops::plugin, review::plugin, way_back::plugin))
        .add_plugins((question::plugin, importing::plugin, skipped::plugin))
        .add_plugins((speech::plugin, shop::plugin, risk::plugin, victory::plugin, defeat::plugin));
}
