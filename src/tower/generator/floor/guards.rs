//! Puts a monster or a door in every doorway.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::cells::{Cell, beside};
use super::layout::Layout;
use super::letters::{BLUE_DOOR, YELLOW_DOOR};
use super::weighted;
use crate::tower::generator::chapter::{Role, TIERS};

#[derive(Clone, Copy)]
enum Barrier {
    /// Its price is roughly in fights.
    Door {
        letter: char,
        price: usize,
    },
    Monster,
}

const BLUE: Barrier = Barrier::Door { letter: BLUE_DOOR, price: 5 };
const YELLOW: Barrier = Barrier::Door { letter: YELLOW_DOOR, price: 2 };
const DEAD_END_BARRIERS: [(Barrier, u32); 3] = [(BLUE, 1), (YELLOW, 5), (Barrier::Monster, 6)];
const PASSAGE_BARRIERS: [(Barrier, u32); 2] = [(YELLOW, 6), (Barrier::Monster, 6)];

/// How many tiers below or above the floor's own a monster may be, by where it stands.
const MAIN_PATH_TIERS: RangeInclusive<i32> = -2..=0;
const PASSAGE_TIERS: RangeInclusive<i32> = -1..=1;
const DEAD_END_TIERS: RangeInclusive<i32> = 0..=2;
const VAULT_TIERS: RangeInclusive<i32> = 0..=1;
const LOOP_TIERS: RangeInclusive<i32> = 1..=2;

/// Of a monster of the floor's own tier or below. Each tier above adds one.
const PASSAGE_MONSTER_PRICE: usize = 1;
const DEAD_END_MONSTER_PRICE: usize = 2;
const MIN_VAULT_CELLS: usize = 4;

pub fn place(layout: &mut Layout, exit: usize, random: &mut Pcg64Mcg) {
    for room in layout.rooms_nearest_first.clone() {
        let Some(entrance) = layout.approaches[room].entrance else { continue };
        if !layout.approaches[room].is_on_main_path {
            let before = layout.approaches[entrance.from_room];
            layout.approaches[room].price = before.price;
            layout.approaches[room].is_locked = before.is_locked;
            block_side_room(layout, room, entrance.doorway, random);
        } else if room == exit && layout.has_boss() && !layout.chapter.is_last {
            layout.put(entrance.doorway, Role::Boss);
        } else {
            place_monster(layout, entrance.doorway, MAIN_PATH_TIERS, random);
        }
    }
    block_loops(layout, random);
}

/// Adds the barrier's price to the room's approach.
fn block_side_room(layout: &mut Layout, room: usize, doorway: Cell, random: &mut Pcg64Mcg) {
    let is_dead_end = layout.plan.is_dead_end(room);
    let barriers: &[_] = if is_dead_end { &DEAD_END_BARRIERS } else { &PASSAGE_BARRIERS };
    let price = match weighted::choose(barriers, random) {
        Barrier::Door { letter, price } => {
            layout.letters.insert(doorway, letter);
            layout.approaches[room].is_locked = true;
            price + guard_vault(layout, room, doorway, random)
        }
        Barrier::Monster if is_dead_end => {
            DEAD_END_MONSTER_PRICE + place_monster(layout, doorway, DEAD_END_TIERS, random)
        }
        Barrier::Monster => PASSAGE_MONSTER_PRICE + place_monster(layout, doorway, PASSAGE_TIERS, random),
    };
    layout.approaches[room].price += price;
}

/// Half the large dead ends have a monster just inside the door. Gives its price, or 0.
fn guard_vault(layout: &mut Layout, room: usize, doorway: Cell, random: &mut Pcg64Mcg) -> usize {
    let cells = &layout.plan.rooms[room];
    let is_vault = layout.plan.is_dead_end(room) && cells.len() >= MIN_VAULT_CELLS;
    let inside = beside(doorway).into_iter().find(|&cell| cells.contains(&cell) && layout.is_free(cell));
    if let Some(inside) = inside
        && is_vault
        && random.random()
    {
        return DEAD_END_MONSTER_PRICE + place_monster(layout, inside, VAULT_TIERS, random);
    }
    0
}

/// A loop offers a key in place of a fight, or a fight in place of a key.
fn block_loops(layout: &mut Layout, random: &mut Pcg64Mcg) {
    for doorway in layout.plan.doorways.clone() {
        if !layout.is_free(doorway.cell) {
            continue;
        }
        if doorway.rooms.iter().any(|&room| layout.approaches[room].is_locked) {
            place_monster(layout, doorway.cell, LOOP_TIERS, random);
        } else {
            layout.letters.insert(doorway.cell, YELLOW_DOOR);
        }
    }
}

/// Gives how many tiers above the floor's own it is.
fn place_monster(layout: &mut Layout, cell: Cell, tiers: RangeInclusive<i32>, random: &mut Pcg64Mcg) -> usize {
    let tier = layout.floor as i32 + random.random_range(tiers);
    let tier = tier.clamp(0, TIERS as i32 - 1) as usize;
    layout.put(cell, Role::Monster(tier));
    tier.saturating_sub(layout.floor)
}
