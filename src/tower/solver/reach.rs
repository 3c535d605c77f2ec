//! What can never be reached. The hero is given every benefit of the doubt: endless HP, and keys and bombs that are
//! never used up. So whatever is listed is certain.

use std::collections::VecDeque;

use super::resource_ceiling;
use super::tools::{MONSTER_REMOVER, WALL_BREAKER, is_modelled};
use crate::tower::definition::{Pos, Resources, Thing, Tool, Tower};
use crate::tower::rules::{FightContext, State, forecast, landing};

/// Every cell with more than floor or wall on it that no game can act on. Events can do anything, so a tower with
/// more than the basics has none.
pub fn unreachable(tower: &Tower) -> Vec<Pos> {
    if !tower.is_basic() || Tool::all().any(|tool| !is_modelled(tool) && tower.offers(tool)) {
        return Vec::new();
    }
    let start = State::new(tower);
    let mut touched = vec![false; tower.cell_count()];
    loop {
        let within = tower.cells().filter(|&at| touched[tower.cell_index(at)]);
        let mut most = resource_ceiling::among(tower, &start, within);
        most.atk = tower.levels().iter().fold(most.atk, |atk, level| atk.saturating_add(level.atk.0));
        let now = flood(tower, &start, &most, &touched);
        if now == touched {
            let is_missed = |&at: &Pos| {
                !touched[tower.cell_index(at)] && !matches!(tower.initial_kind_at(at).thing, Thing::Floor | Thing::Wall)
            };
            return tower.cells().filter(is_missed).collect();
        }
        touched = now;
    }
}

/// The cells that a hero with these resources can come beside or onto. `before` is what a poorer one could.
fn flood(tower: &Tower, start: &State, most: &Resources, before: &[bool]) -> Vec<bool> {
    let can_remove = |at| {
        let is_bombed = most.tools[MONSTER_REMOVER] > 0 && MONSTER_REMOVER.suits(tower, start, at);
        is_bombed
            || tower
                .initial_kind_at(at)
                .thing
                .monster()
                .is_some_and(|monster| forecast(FightContext::new(most, monster)).is_some())
    };
    // The walls broken on the way to each cell, fewest first.
    let mut broken = vec![u64::MAX; tower.cell_count()];
    let mut touched = before.to_vec();
    let mut waiting = VecDeque::from([(start.pos, 0)]);
    touched[tower.cell_index(start.pos)] = true;
    while let Some((stand, walls)) = waiting.pop_front() {
        for at in tower.neighbours(stand) {
            let to = landing(tower, start, at);
            [at, to].into_iter().for_each(|cell| touched[tower.cell_index(cell)] = true);
            let more_walls = match &tower.initial_kind_at(at).thing {
                thing if thing.wins() || thing.is_seller() => continue,
                Thing::Wall if walls < most.tools[WALL_BREAKER] && WALL_BREAKER.suits(tower, start, at) => 1,
                Thing::Wall => continue,
                &Thing::Door(color) if most.keys[color] == 0 => continue,
                Thing::Monster(_) if !can_remove(at) => continue,
                Thing::Gate(_)
                    if !start
                        .guards_of(tower, at)
                        .into_iter()
                        .all(|guard| before[tower.cell_index(guard)] && can_remove(guard)) =>
                {
                    continue;
                }
                _ => 0,
            };
            let fewest = &mut broken[tower.cell_index(to)];
            if walls + more_walls < *fewest {
                *fewest = walls + more_walls;
                if more_walls == 0 { waiting.push_front((to, walls)) } else { waiting.push_back((to, walls + 1)) }
            }
        }
    }
    touched
}
