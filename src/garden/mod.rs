//! Garden Siege between its waves, with no engine in it: the catalogue, the formulas, the shop and the garden.

pub mod catalogue;
mod custom;
pub mod drops;
mod figures;
mod item_catalogue;
mod plant;
mod plots;
mod progress;
mod refusal;
mod run;
mod shop;
mod stats;

pub use custom::CustomFault;
pub use figures::{Figure, Figures};
pub use item_catalogue::ItemCatalogue;
pub use plant::{Plant, Trait};
pub use plots::{COLUMNS, PLOTS, Plot, PlotAction, Pot};
pub use progress::{Deed, Progress, Unlock};
use rand::{Rng, RngExt};
pub use refusal::Refusal;
pub use run::{MAX_SLOTS, Run};
pub use shop::{Purchase, Stock, rarity_percents};
pub use stats::{Stat, Stats};

/// Whether something with this chance in a hundred happens. With no chance, nothing is drawn.
pub fn roll(percent: f64, random: &mut impl Rng) -> bool {
    percent > 0.0 && random.random_range(0.0..100.0) < percent
}
