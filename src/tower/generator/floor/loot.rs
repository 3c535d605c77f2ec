//! Gems go to the dearest rooms, keys to those that need none, and potions by price to what is left.
//! A step gives `None` if the floor would be a poor one.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::cells::{Cell, beside, mirror};
use super::layout::{Approach, Layout};
use super::letters::{BLUE_DOOR, BLUE_KEY, STAIRS_DOWN, STAIRS_UP, YELLOW_DOOR, YELLOW_KEY};
use crate::tower::generator::chapter::Role;

const GEMS: usize = 5;
const MIN_GEM_ROOMS: usize = 3;
const MAX_GEM_ROOMS: usize = GEMS - 1;
const MAX_GEMS_PER_ROOM: usize = 2;
const MIN_GEM_ROOM_PRICE: usize = 2;
const YELLOW_DOORS: RangeInclusive<usize> = 3..=7;
/// A room on the way to another holds a second thing if it has this many cells.
const LARGE_ROOM_CELLS: usize = 10;

struct LootRoom {
    approach: Approach,
    /// The cells that still wait for loot, the best last.
    cells: Vec<Cell>,
}

pub fn place(layout: &mut Layout, exit: usize, random: &mut Pcg64Mcg) -> Option<()> {
    let mut rooms = Vec::new();
    for &room in &layout.rooms_nearest_first {
        rooms.push(LootRoom { approach: layout.approaches[room], cells: loot_cells(layout, room, exit) });
    }
    rooms.sort_by_key(|room| Reverse(room.approach.price));
    place_gems(layout, &mut rooms, random)?;
    let keys = choose_keys(layout, random)?;
    place_keys(layout, &mut rooms, keys)?;
    place_potions(layout, rooms);
    Some(())
}

fn place_gems(layout: &mut Layout, rooms: &mut [LootRoom], random: &mut Pcg64Mcg) -> Option<()> {
    let starts_with_attack: bool = random.random();
    let mut kinds = [Role::AttackGem, Role::DefenceGem];
    if !starts_with_attack {
        kinds.reverse();
    }
    let dear_rooms = rooms.iter().take_while(|room| room.approach.price >= MIN_GEM_ROOM_PRICE).count();
    if dear_rooms < MIN_GEM_ROOMS {
        return None;
    }
    let mut placed = 0;
    for _ in 0..MAX_GEMS_PER_ROOM {
        for room in &mut rooms[..dear_rooms.min(MAX_GEM_ROOMS)] {
            let Some(cell) = room.cells.pop() else { continue };
            layout.put(cell, kinds[placed % kinds.len()]);
            placed += 1;
            if placed == GEMS {
                return Some(());
            }
        }
    }
    None
}

/// Fewer than there are doors, so that the player must choose.
fn choose_keys(layout: &Layout, random: &mut Pcg64Mcg) -> Option<Vec<char>> {
    let count = |letter| layout.letters.values().filter(|&&found| found == letter).count();
    let yellow_doors = count(YELLOW_DOOR);
    let blue_doors = count(BLUE_DOOR);
    // Each chapter begins with a blue door and its key, so that no blue door is only scenery.
    let is_first_floor = layout.floor == 0;
    if !YELLOW_DOORS.contains(&yellow_doors) || (is_first_floor && blue_doors == 0) {
        return None;
    }
    let blue_keys = if is_first_floor { 1 } else { (blue_doors + random.random_range(0..2)) / 2 };
    let yellow_keys = yellow_doors * 2 / 3;
    Some([vec![BLUE_KEY; blue_keys], vec![YELLOW_KEY; yellow_keys]].concat())
}

/// One to a room, the cheapest rooms first.
fn place_keys(layout: &mut Layout, rooms: &mut [LootRoom], keys: Vec<char>) -> Option<()> {
    let unlocked = rooms.iter_mut().rev().filter(|room| !room.approach.is_locked);
    let mut cells = unlocked.filter_map(|room| room.cells.pop());
    for key in keys.into_iter().rev() {
        layout.letters.insert(cells.next()?, key);
    }
    Some(())
}

/// Only a room's best cell may hold a large one.
fn place_potions(layout: &mut Layout, rooms: Vec<LootRoom>) {
    for room in rooms {
        for (rank, cell) in room.cells.into_iter().rev().enumerate() {
            let largest = if rank == 0 { 2 } else { 1 };
            layout.put(cell, Role::Potion((room.approach.price / 2).min(largest)));
        }
    }
}

/// The cells on which a room's loot will lie, the best last.
fn loot_cells(layout: &Layout, room: usize, exit: usize) -> Vec<Cell> {
    let is_stairs = |cell: &Cell| matches!(layout.letters.get(cell), Some(&(STAIRS_UP | STAIRS_DOWN)));
    let mut free: Vec<_> = layout.free_cells(room).into_iter().map(|(cell, _)| cell).collect();
    free.retain(|&cell| !beside(cell).iter().any(is_stairs));
    let mut cells: Vec<_> = free.iter().copied().take(loot_count(layout, room, exit)).collect();
    // A room on the axis is laid out the same on both sides.
    for cell in cells.clone() {
        let twin = mirror(cell);
        if free.contains(&twin) && !cells.contains(&twin) {
            cells.push(twin);
        }
    }
    cells.reverse();
    cells
}

fn loot_count(layout: &Layout, room: usize, exit: usize) -> usize {
    let size = layout.plan.rooms[room].len();
    let is_side_room = layout.plan.is_dead_end(room) && !layout.approaches[room].is_on_main_path;
    if room == exit && !layout.has_boss() {
        0
    } else if is_side_room {
        size.div_ceil(2).clamp(size.min(2), 3)
    } else if size >= LARGE_ROOM_CELLS {
        2
    } else {
        1
    }
}
