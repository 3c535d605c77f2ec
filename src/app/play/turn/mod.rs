//! A turn is a schedule of its own, run once for each queued move, so that input never waits for frames.

mod collision;
mod events;
mod movement;
mod resolve;
mod schedule;

use bevy::prelude::App;

pub use events::*;
pub use movement::{AcceptRisk, Moves};
pub use schedule::{Turn, TurnStep};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, events::plugin, movement::plugin, collision::plugin, resolve::plugin));
}
