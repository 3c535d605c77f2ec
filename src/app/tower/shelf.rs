//! What the title screen offers: the latest game, and the built-in towers with the player's results.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;

use super::log::News;
use super::{Command, Requests};
use crate::app::shell::Screen;
use crate::app::shell::notes::Note;
use crate::app::shell::settings::Home;
use crate::tower::definition::{Builtin, Tower};
use crate::tower::history::{Save, SlotKind, Slots};
use crate::tower::records::{Par, Records, Win};
use crate::tower::solver::{Oracle, par};

#[derive(Resource, Default)]
pub struct Shelf {
    /// The autosave that Continue would open.
    pub latest: Option<Save>,
    pub towers: Vec<Offer>,
}

pub struct Offer {
    pub builtin: Builtin,
    pub tower: Arc<Tower>,
    pub par: Option<Par>,
    pub best: Option<Win>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(OnEnter(Screen::Title), stock);
}

fn stock(mut shelf: ResMut<Shelf>, home: Res<Home>, requests: Res<Requests>, mut news: News) {
    // With `--tower` or `edit`, the title is never seen.
    if shelf.towers.is_empty() && matches!(requests.0.front(), Some(Command::Session(_) | Command::Edit(_))) {
        return;
    }
    let slot = Slots::new(&home).all().into_iter().find(|slot| slot.kind == SlotKind::Auto);
    let records = Records::new(&home);
    let offer = |&builtin: &Builtin| {
        let tower = builtin.tower();
        let (par, record) = (par::known(&tower, &records, &Oracle::default()), records.of(&tower));
        Offer { builtin, par, best: record.ok().and_then(|record| record.shown_best()), tower }
    };
    let latest = slot.and_then(|slot| slot.read().map_err(|error| news.announce(Note::failure(error))).ok());
    *shelf = Shelf {
        latest: latest.filter(|save| !save.game.state().won && !save.game.state().is_defeated()),
        towers: Builtin::VARIANTS.iter().map(offer).collect(),
    };
}
