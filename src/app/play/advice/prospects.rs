//! Keeps up to date what lies along the coach's route, for the worth of gems and for Collect.

use bevy::prelude::*;

use super::coach::ReadAdviser;
use super::lamp::{self, Lamp};
use crate::app::play::game::{CurrentGame, InitPerGame, PositionChanged};
use crate::app::screen::InTower;
use crate::app::shell::schedule::Phase;
use crate::app::shell::task::Task;
use crate::tower::coach::{CurvePoint, Prospects, Trail};

#[derive(Resource, Default)]
pub struct KnownProspects {
    /// After a decision, the last ones serve until the next are ready.
    pub prospects: Option<Prospects>,
    /// The lamp's edition that was last looked at, and where its curve ended.
    edition: u64,
    point: Option<CurvePoint>,
    working: Option<Task<Option<Prospects>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<KnownProspects>()
        .add_systems(Update, follow_lamp.run_if(in_state(InTower)).after(lamp::follow_game).in_set(Phase::Present))
        .add_observer(|_: On<PositionChanged>, mut known: ResMut<KnownProspects>| {
            *known = KnownProspects { edition: known.edition, ..default() };
        });
}

fn follow_lamp(mut known: ResMut<KnownProspects>, lamp: Res<Lamp>, game: Res<CurrentGame>, adviser: ReadAdviser) {
    // Whoever shows them works anew when they change, so merely looking must not count as a change.
    if let Some(prospects) = Task::finish(&mut known.bypass_change_detection().working) {
        known.prospects = prospects;
    }
    if known.edition == lamp.edition {
        return;
    }
    known.edition = lamp.edition;
    let outlook = lamp.outlook().filter(|outlook| !outlook.has_doubts());
    let Some(&point) = outlook.and_then(|outlook| outlook.curve.last()) else {
        *known = KnownProspects { edition: lamp.edition, ..default() };
        return;
    };
    if point.hp > 0 && known.point.replace(point) != Some(point) {
        let trail = Trail::of(&game);
        known.working = Some(adviser.get().ask(move |coach, cancel| coach.prospects(&trail, cancel)));
    }
}
