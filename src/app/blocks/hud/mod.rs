//! Everything round the field: its walls, the two side columns and the announcements.

mod columns;
mod overlays;
mod view;
mod walls;

use bevy::prelude::*;
use view::Hud;

use super::colors::Colors;
use super::layout::Layout;
use super::profile::Profile;
use super::round::Round;
use super::stage::Stage;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::{Draw, DrawLayer, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::window::Canvas;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HudPanel;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Draw, HudPanel.in_set(DrawLayer::Screen).run_if(in_state(Stage::Round)))
        .add_panel(HudPanel, show);
}

fn show(
    mut ui: ResMut<RootUi>,
    round: Res<Round>,
    profile: Res<Persisted<Profile>>,
    preferences: Res<Preferences>,
    canvas: Res<Canvas>,
) -> Option<Request> {
    let hud = Hud {
        painter: ui.painter().clone(),
        language: preferences.language(),
        colors: Colors::from(profile.palette()),
        layout: Layout::new(&canvas),
        profile: &profile,
        round: &round,
        game: &round.game,
    };
    walls::paint(&hud);
    columns::paint(&hud);
    overlays::show(&mut ui, &hud)
}
