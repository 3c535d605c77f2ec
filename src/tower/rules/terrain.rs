//! What terrain does, whether it stands on a cell or lies under it.

use super::script::evaluate;
use super::state::State;
use crate::tower::definition::{Direction, Hazard, Pos, Power, Status, Terrain, Tower};

fn terrain_at<'a>(tower: &'a Tower, state: &'a State, at: Pos) -> impl Iterator<Item = &'a Terrain> {
    let ground = state.ground_at(tower, at).iter().map(|&kind| &tower.kind(kind).thing);
    ground.chain([state.thing_at(tower, at)]).filter_map(|thing| thing.terrain())
}

/// Whether no terrain bars the way from a cell to the next, which must exist. It says nothing of what stands there.
#[inline]
pub fn can_pass(tower: &Tower, state: &State, from: Pos, direction: Direction) -> bool {
    let Some(to) = tower.beside(from, direction) else { return false };
    if tower.is_basic() {
        return true;
    }
    let cannot_leave = terrain_at(tower, state, from).any(|terrain| terrain.no_exit.contains(&direction));
    let cannot_enter = terrain_at(tower, state, to).any(|terrain| terrain.no_entry.contains(&direction.opposite()));
    !cannot_leave && !cannot_enter
}

pub fn slides(tower: &Tower, state: &State, at: Pos) -> bool {
    !tower.is_basic() && terrain_at(tower, state, at).any(|terrain| terrain.slides)
}

pub(super) fn harm(tower: &Tower, state: &State, at: Pos) -> u64 {
    let harm = terrain_at(tower, state, at).map(|terrain| terrain.harm).sum();
    if harm > 0 && is_immune(tower, state, Hazard::Terrain) { 0 } else { harm }
}

/// The statuses that a step onto a cell brings, whether the hero has them or not.
pub fn afflictions(tower: &Tower, state: &State, at: Pos) -> Vec<Status> {
    let statuses: Vec<_> = terrain_at(tower, state, at).filter_map(|terrain| terrain.afflicts).collect();
    if statuses.is_empty() || is_immune(tower, state, Hazard::Terrain) { Vec::new() } else { statuses }
}

pub(super) fn is_immune(tower: &Tower, state: &State, hazard: Hazard) -> bool {
    let condition = tower.options().immune.get(&hazard);
    (hazard == Hazard::Terrain && state.has_power(tower, Power::Ward))
        || condition.is_some_and(|condition| evaluate(tower, state, state.pos, condition).is_true())
}
