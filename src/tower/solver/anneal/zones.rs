//! Walking among hazards.
//!
//! *Zones* form a tree. A threatened cell hangs under the zone from which it was first entered, and the rooms that it
//! opens hang under it. The hero goes about only along the tree, so a real one need never pay more.

use smallvec::SmallVec;

use super::marks::Marks;
use super::trace::{Figures, Trace};
use crate::tower::rules::Harm;
use crate::tower::solver::model::{ANYWHERE, PlaceId, Task};

/// The least deep of the zones that a task can be done from. `None` if he need not leave his own.
#[inline]
pub fn nearest_side<const N: usize>(marks: &Marks, trace: &Trace<N>, task: &Task, own: PlaceId) -> Option<PlaceId> {
    let mut nearest = None;
    for &place in task.from.iter().filter(|&&place| marks.is_open(trace, place)) {
        let zone = marks.opening(trace, place).zone;
        if zone == own || place == ANYWHERE {
            return None;
        }
        let side = (marks.opening(trace, zone).depth, zone);
        nearest = Some(nearest.map_or(side, |nearest| side.min(nearest)));
    }
    nearest.map(|(_, zone)| zone)
}

/// The zones that he enters between two, in no order.
pub fn path<const N: usize>(
    marks: &Marks,
    trace: &Trace<N>,
    mut from: PlaceId,
    mut to: PlaceId,
) -> impl Iterator<Item = PlaceId> {
    std::iter::from_fn(move || {
        let (start, end) = (marks.opening(trace, from), marks.opening(trace, to));
        if from == to {
            None
        } else if start.depth > end.depth {
            from = start.parent;
            Some(from)
        } else {
            Some(std::mem::replace(&mut to, end.parent))
        }
    })
}

/// Those that still threaten a cell.
#[inline]
pub fn harms<const N: usize>(marks: &Marks, trace: &Trace<N>, cell: PlaceId, hero: &Figures<N>) -> SmallVec<[Harm; 4]> {
    let mut harms = SmallVec::new();
    for threat in &marks.model.place(cell).threats {
        let is_warded = threat.ward.is_some_and(|charm| hero[charm] > 0.0);
        if !is_warded && !threat.until.iter().any(|&place| marks.is_open(trace, place)) {
            harms.push(threat.harm);
        }
    }
    harms
}
