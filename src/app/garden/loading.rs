//! Reads Garden Siege's files when its screen is entered, and lets go of them when it is left.

use bevy::prelude::*;

use super::catalogue::LoadedCatalogue;
use super::profile::Profile;
use super::save_file::SaveFile;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::messages::Notice;
use crate::app::shell::dialogs::stack;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Toast, Tone};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::settings::Home;
use crate::garden::ItemCatalogue;
use crate::platform::storage::StoreProblem;
use crate::text::Describe;

/// A dialog can hold this many faults in players' own items.
const MAX_FAULTS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Garden), load).add_systems(OnExit(Screen::Garden), unload);
}

/// There is one saved run, so only one running copy may play. Any other loads nothing, and goes back to the title.
fn load(
    mut commands: Commands,
    home: Res<Home>,
    mut toast: ResMut<Toast>,
    mut screen: ResMut<NextState<Screen>>,
    mut frames: ResMut<Frames>,
) {
    let folder = home.join("garden");
    let Some(save_file) = SaveFile::claim(folder.join("run.ron")) else {
        toast.show(Note::failure(StoreProblem::InUse.at(&folder)));
        screen.set(Screen::Title);
        frames.request_next();
        return;
    };
    let mut catalogue = ItemCatalogue::standard();
    let faults = catalogue.add_custom(&folder.join("items"));
    if !faults.is_empty() {
        commands.queue(stack::open(list_faults(faults)));
    }
    commands.insert_resource(save_file);
    commands.insert_resource(LoadedCatalogue(catalogue));
    commands.insert_resource(Persisted::<Profile>::load(folder.join("profile.ron")));
}

fn list_faults(faults: Vec<impl Describe + Send + Sync + 'static>) -> Notice {
    Notice(Note::new(Tone::Failure, move |language| {
        let paragraphs: Vec<_> = faults.iter().take(MAX_FAULTS).map(|fault| fault.describe(language)).collect();
        paragraphs.join("\n\n")
    }))
}

fn unload(mut commands: Commands) {
    commands.remove_resource::<Persisted<Profile>>();
    commands.remove_resource::<LoadedCatalogue>();
    commands.remove_resource::<SaveFile>();
}
