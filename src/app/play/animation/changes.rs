//! What a move did to the map, all told: an event may change one cell many times.

use std::collections::BTreeMap;

use crate::app::play::timeline::{Beat, TimedFact};
use crate::tower::definition::{KindId, Pos};
use crate::tower::rules::Fact;

#[derive(Default)]
pub(super) struct MapChanges {
    pub cells: BTreeMap<Pos, CellChange>,
    /// The things that went from one cell of a floor to another, by where they ended.
    pub journeys: BTreeMap<Pos, Journey>,
}

pub(super) struct CellChange {
    pub before: Option<KindId>,
    pub after: Option<KindId>,
    pub beat: Beat,
}

pub(super) struct Journey {
    pub kind: KindId,
    pub from: Pos,
    pub beat: Beat,
}

impl MapChanges {
    pub fn of(facts: &[TimedFact]) -> Self {
        let mut changes = Self::default();
        for &TimedFact { ref fact, beat, .. } in facts {
            if let Fact::CellChanged { at, from, to } = *fact {
                changes.cells.entry(at).or_insert(CellChange { before: from, after: to, beat }).after = to;
            } else if let Fact::ThingMoved { kind, from, to } = *fact
                && from.floor == to.floor
            {
                let journey = changes.journeys.remove(&from).unwrap_or(Journey { kind, from, beat });
                changes.journeys.insert(to, journey);
            }
        }
        // A journey shows its thing leave and arrive.
        for (to, journey) in &changes.journeys {
            changes.cells.entry(journey.from).and_modify(|change| change.before = None);
            changes.cells.entry(*to).and_modify(|change| change.after = None);
        }
        changes.cells.retain(|_, change| change.before != change.after);
        changes
    }
}
