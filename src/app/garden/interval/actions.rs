//! What the player can do between waves. Every change to the run is saved at once.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{Interval, Tab};
use crate::app::garden::catalogue::LoadedCatalogue;
use crate::app::garden::dialogs::Pause;
use crate::app::garden::profile::Profile;
use crate::app::garden::save_file::Saves;
use crate::app::garden::sounds::Cue;
use crate::app::garden::stage::{Stage, StartWave};
use crate::app::shell::audio::Sound;
use crate::app::shell::dialogs::stack;
use crate::app::shell::notes::Note;
use crate::app::shell::persisted::Persisted;
use crate::garden::{PlotAction, Purchase, Refusal, Run};
use crate::text::Describe;

#[derive(Event, Clone, Copy)]
pub struct Buy(pub Purchase);

#[derive(Event, Clone, Copy)]
pub struct Tend {
    pub plot: usize,
    pub action: PlotAction,
}

#[derive(Event, Clone, Copy)]
pub struct SelectPlot(pub usize);

#[derive(Event, Clone, Copy)]
pub struct ToggleMovingPot;

#[derive(Event, Clone, Copy)]
pub struct ShowTab(pub Tab);

#[derive(Event, Clone, Copy)]
pub struct NextWave;

/// Puts down a pot that is being moved, or else opens the pause menu.
#[derive(Event, Clone, Copy)]
pub struct Back;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(buy.run_if(in_state(Stage::Interval)))
        .add_observer(tend.run_if(in_state(Stage::Interval)))
        .add_observer(select_plot.run_if(in_state(Stage::Interval)))
        .add_observer(toggle_moving_pot.run_if(in_state(Stage::Interval)))
        .add_observer(show_tab.run_if(in_state(Stage::Interval)))
        .add_observer(next_wave.run_if(in_state(Stage::Interval)))
        .add_observer(back.run_if(in_state(Stage::Interval)));
}

#[derive(SystemParam)]
struct RunChanges<'w> {
    interval: ResMut<'w, Interval>,
    saves: Saves<'w>,
    sounds: MessageWriter<'w, Sound>,
}

impl RunChanges<'_> {
    fn apply(&mut self, outcome: Result<Run, Refusal>, success: Cue) {
        match outcome {
            Ok(run) => {
                self.sounds.write(success.into());
                self.saves.save(&run);
                self.interval.set_run(run);
            }
            Err(refusal) => {
                self.sounds.write(Cue::Refusal.into());
                self.saves.guard.toast.show(Note::refusal(move |language| refusal.describe(language)));
            }
        }
    }
}

fn buy(buy: On<Buy>, mut changes: RunChanges, catalogue: Res<LoadedCatalogue>, profile: Res<Persisted<Profile>>) {
    let outcome = changes.interval.run.after_purchase(buy.0, &catalogue, &profile.progress);
    changes.apply(outcome, Cue::Purchase);
}

fn tend(tend: On<Tend>, mut changes: RunChanges) {
    let outcome = changes.interval.run.after_action(tend.plot, tend.action);
    changes.apply(outcome, Cue::Planting);
}

fn select_plot(select: On<SelectPlot>, mut commands: Commands, mut interval: ResMut<Interval>) {
    let plot = select.0;
    if !interval.is_moving_pot {
        interval.selected_plot = plot;
        return;
    }
    interval.is_moving_pot = false;
    if plot != interval.selected_plot {
        commands.trigger(Tend { plot: interval.selected_plot, action: PlotAction::Move(plot) });
    }
}

fn toggle_moving_pot(_: On<ToggleMovingPot>, mut interval: ResMut<Interval>) {
    interval.is_moving_pot = !interval.is_moving_pot;
}

fn show_tab(show: On<ShowTab>, mut interval: ResMut<Interval>) {
    interval.tab = show.0;
    interval.is_moving_pot = false;
}

fn next_wave(_: On<NextWave>, mut commands: Commands, interval: Res<Interval>, time: Res<Time<Real>>) {
    commands.trigger(StartWave { run: interval.run.clone(), time_in_shop: time.elapsed() - interval.opened_at });
}

fn back(_: On<Back>, mut commands: Commands, mut interval: ResMut<Interval>) {
    if interval.is_moving_pot {
        interval.is_moving_pot = false;
    } else {
        commands.queue(stack::open(Pause { run: interval.run.clone(), stats: interval.run.stats() }));
    }
}
