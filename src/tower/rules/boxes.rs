//! Boxes, which the hero pushes ahead of him.

use super::action::Refusal;
use super::effect::{Effect, Effects};
use super::state::State;
use super::terrain::can_pass;
use crate::tower::definition::{Direction, Pos, Thing, Tower};

/// What pushing the box on a cell does to the map.
pub(super) fn push(tower: &Tower, state: &State, at: Pos, direction: Direction) -> Result<Effects, Refusal> {
    let to = tower.beside(at, direction).filter(|_| can_pass(tower, state, at, direction)).ok_or(Refusal::BoxStuck)?;
    let pushed = state.kind_at(tower, at).ok_or(Refusal::BoxStuck)?;
    let puzzle = if let Thing::Box(puzzle) = pushed.thing { puzzle } else { None };
    let beyond = state.occupant(tower, to).map(|kind| tower.kind(kind).symbol);
    if beyond.is_some() && beyond != puzzle.map(|puzzle| puzzle.goal) {
        return Err(Refusal::BoxStuck);
    }

    let mut effects = Effects::new();
    effects.push(Effect::MoveThing { from: at, to });
    if let Some(puzzle) = puzzle {
        let put = |at, symbol| tower.kind_id_of(symbol).map(|kind| Effect::Put(at, kind));
        effects.extend(put(to, if beyond.is_some() { puzzle.placed } else { puzzle.loose }));
        if pushed.symbol == puzzle.placed {
            effects.extend(put(at, puzzle.goal));
        }
    }
    Ok(effects)
}
