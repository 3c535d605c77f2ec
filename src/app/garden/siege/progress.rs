//! Moves a wave's counters toward unlocks into the profile.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::state::Siege;
use crate::app::garden::catalogue::LoadedCatalogue;
use crate::app::garden::lawn::WaveProgress;
use crate::app::garden::profile::Profile;
use crate::app::garden::stage::Stage;
use crate::app::garden::ware::{self, Ware};
use crate::app::shell::dialogs::stack;
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::React;
use crate::garden::{ItemCatalogue, Progress, Unlock};
use crate::tr;

/// An unlock is stored at once. The counters that lead to one are stored this often, and not at each kill.
const STORE_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_paused = in_state(Stage::Siege).and_then(not(stack::no_dialog));
    let is_exiting = in_state(Stage::Siege).and_then(on_message::<AppExit>);
    app.add_systems(React, store.run_if(is_paused)).add_systems(Last, store.run_if(is_exiting).after(ExitSystems));
}

pub(super) fn store_when_due(
    mut commands: Commands,
    mut siege: ResMut<Siege>,
    profile: Res<Persisted<Profile>>,
    catalogue: Res<LoadedCatalogue>,
    time: Res<Time<Real>>,
) {
    let is_due = time.elapsed() >= siege.progress_stored_at + STORE_INTERVAL;
    if is_due {
        siege.progress_stored_at = time.elapsed();
    }
    if is_due || reaches_an_unlock(&catalogue, &profile.progress, siege.lawn.get::<WaveProgress>()) {
        commands.run_system_cached(store);
    }
}

/// Whether the wave's counters have reached something that is still locked in the profile.
fn reaches_an_unlock(catalogue: &ItemCatalogue, stored: &Progress, unstored: &Progress) -> bool {
    let is_reached = |unlock: &Unlock| {
        let count = stored.count(&unlock.deed);
        count < unlock.count && count.saturating_add(unstored.count(&unlock.deed)) >= unlock.count
    };
    ware::lockable(catalogue).any(|ware| ware.unlock().as_ref().is_some_and(is_reached))
}

/// It also names what the counters have unlocked.
pub(super) fn store(
    mut siege: ResMut<Siege>,
    mut profile: ResMut<Persisted<Profile>>,
    catalogue: Res<LoadedCatalogue>,
    mut toast: ResMut<Toast>,
) {
    let unstored = std::mem::take(&mut siege.lawn.world.resource_mut::<WaveProgress>().0);
    if unstored == Progress::default() {
        return;
    }
    let before = profile.progress.clone();
    profile.change(move |profile| profile.progress.add(&unstored));
    let is_new = |ware: &Ware| !before.allows(ware.unlock()) && profile.progress.allows(ware.unlock());
    let unlocked: Vec<_> = ware::lockable(&catalogue).filter(is_new).collect();
    if !unlocked.is_empty() {
        toast.show(Note::good(move |language| {
            let names: Vec<_> = unlocked.iter().map(|ware| ware.name(language)).collect();
            tr!(language, "unlocked", names = names.join(" · "))
        }));
    }
}
