//! What the title screen lists: the latest game, and the built-in towers with the player's results.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;

use crate::app::screen::Screen;
use crate::app::shell::notes::{Note, Toast};
use crate::app::shell::schedule::Phase;
use crate::app::shell::settings::Home;
use crate::tower::coach::{Coach, par};
use crate::tower::definition::{Builtin, Tower};
use crate::tower::history::{Save, SlotKind, Slots};
use crate::tower::records::{Par, Records, Win};

/// It exists while the title is shown.
#[derive(Resource)]
pub struct Catalogue {
    /// The autosave that Continue would open.
    pub latest: Option<Save>,
    pub towers: Vec<Listing>,
}

pub struct Listing {
    pub builtin: Builtin,
    pub tower: Arc<Tower>,
    pub par: Option<Par>,
    pub wins: Vec<Win>,
}

pub(super) fn plugin(app: &mut App) {
    // Not on entering: with `--tower` or `edit`, the title is left before it is ever seen.
    let is_needed = in_state(Screen::Title).and_then(not(resource_exists::<Catalogue>));
    app.add_systems(Update, load.run_if(is_needed).in_set(Phase::Present))
        .add_systems(OnExit(Screen::Title), |mut commands: Commands| commands.remove_resource::<Catalogue>());
}

fn load(mut commands: Commands, mut toast: ResMut<Toast>, home: Res<Home>) {
    let records = Records::new(&home);
    let towers = Builtin::VARIANTS.iter().map(|&builtin| listing(builtin, &records)).collect();
    commands.insert_resource(Catalogue { latest: unfinished_autosave(&home, &mut toast), towers });
}

fn listing(builtin: Builtin, records: &Records) -> Listing {
    let tower = builtin.tower();
    let par = par::known(&tower, records, &Coach::default());
    let wins = records.of(&tower).map(|record| record.wins()).unwrap_or_default();
    Listing { builtin, tower, par, wins }
}

fn unfinished_autosave(home: &Home, toast: &mut Toast) -> Option<Save> {
    let slot = Slots::new(home).all().into_iter().find(|slot| slot.kind == SlotKind::Auto)?;
    match slot.read() {
        Ok(save) if save.game.state().won || save.game.state().is_defeated() => None,
        Ok(save) => Some(save),
        Err(error) => {
            toast.show(Note::failure(error));
            None
        }
    }
}
