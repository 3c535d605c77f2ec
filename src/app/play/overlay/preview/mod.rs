//! The way to the cell under the pointer, with its whole price and yield.

mod card_text;
mod paint;
mod pointer;

use bevy::prelude::App;

pub use pointer::Pointed;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, paint::plugin));
}
