//! The run between two waves, and what the player has chosen in it.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::garden::stage::{OpenInterval, Stage};
use crate::app::screen::Screen;
use crate::garden::{Plot, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Shop,
    Garden,
}

/// It exists throughout [`Stage::Interval`].
#[derive(Resource)]
pub struct Interval {
    pub run: Run,
    pub(super) opened_at: Duration,
    pub(super) tab: Tab,
    pub(super) selected_plot: usize,
    /// The next plot that is selected is where the present one's pot goes.
    pub(super) is_moving_pot: bool,
}

impl Interval {
    /// A plant that has just come to a plot is selected, so that it is ready to be tended.
    pub(super) fn set_run(&mut self, run: Run) {
        let has_arrived = |(old, new): (&Plot, &Plot)| old.plant().is_none() && new.plant().is_some();
        if let Some(plot) = self.run.plots.iter().zip(&run.plots).position(has_arrived) {
            self.selected_plot = plot;
        }
        self.run = run;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open.run_if(in_state(Screen::Garden))).add_systems(OnExit(Stage::Interval), close);
}

fn open(open: On<OpenInterval>, mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(Interval {
        run: open.0.clone(),
        opened_at: time.elapsed(),
        tab: Tab::Shop,
        selected_plot: 0,
        is_moving_pot: false,
    });
    commands.set_state_if_neq(Stage::Interval);
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Interval>();
}
