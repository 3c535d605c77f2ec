//! The editor's screen: the toolbar, with the palette and the sidebar on either side of the board.

mod floors;
mod overlay;
mod palette;
mod panel;
mod problems;
mod report;
mod toolbar;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, overlay::plugin, toolbar::plugin, palette::plugin)).add_plugins((
        floors::plugin,
        report::plugin,
        problems::plugin,
    ));
}
