//! mota-js (H5魔塔) projects, of any 2.x version.

mod autotile;
mod catalogue;
mod conditions;
pub mod events;
mod files;
mod fixes;
mod flight;
mod floors;
mod hero;
mod items;
mod json;
mod legend;
mod monsters;
mod old_items;
mod options;
mod pictures;
mod project;
mod stock;
mod terrain;
mod tower;

pub use files::is_project;
pub(super) use files::own_fixes;
pub(super) use tower::translate;
