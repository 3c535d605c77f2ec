//! Garden Siege's three screens, and the requests that lead from one to another.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::screen::Screen;
use crate::app::shell::schedule::{Draw, DrawLayer};
use crate::garden::Run;

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Garden)]
pub enum Stage {
    #[default]
    Menu,
    /// A wave, which goes on after the gardener's death until the player leaves.
    Siege,
    /// The shop and the garden, between two waves.
    Interval,
}

/// The panels that are drawn during one stage.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StagePanels(pub Stage);

/// Deletes any saved run, and starts the first wave.
#[derive(Event, Clone, Copy)]
pub struct NewRun;

#[derive(Event, Clone)]
pub struct StartWave {
    pub run: Run,
    pub time_in_shop: Duration,
}

#[derive(Event, Clone)]
pub struct OpenInterval(pub Run);

/// If the run could not be saved, the first attempt only warns.
#[derive(Event, Clone, Copy)]
pub struct LeaveToMenu;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Stage>();
    for stage in [Stage::Menu, Stage::Siege, Stage::Interval] {
        app.configure_sets(Draw, StagePanels(stage).in_set(DrawLayer::Screen).run_if(in_state(stage)));
    }
}
