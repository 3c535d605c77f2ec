//! Places what stays where it is: the stairs and the shops. Each step gives `None` if the plan has no room for it.

use super::cells::{Cell, mirror};
use super::layout::Layout;
use super::letters::{STAIRS_DOWN, STAIRS_UP};
use crate::tower::generator::chapter::Role;

const MIN_START_ROOM_CELLS: usize = 4;
/// In doorways from the start.
const MIN_EXIT_DEPTH: usize = 3;
/// An exit on the axis is as good as one so many doorways deeper.
const AXIS_BONUS: usize = 2;
const MIN_SIDE_ROOMS: usize = 3;
/// Within the chapter, from 0.
const SHOP_FLOOR: usize = 1;

/// Gives the room with the way up.
pub fn place_stairs(layout: &mut Layout) -> Option<usize> {
    let start = start_room(layout)?;
    layout.explore_from(start);
    let exit = exit_room(layout)?;
    let is_side_room = |&&room: &&usize| room != start && room != exit && layout.plan.is_dead_end(room);
    if layout.rooms_nearest_first.iter().filter(is_side_room).count() < MIN_SIDE_ROOMS {
        return None;
    }

    layout.letters.insert(layout.cell_for_obstacle(start)?, STAIRS_DOWN);
    let goal = layout.cell_for_obstacle(exit)?;
    if layout.has_boss() && layout.chapter.is_last {
        layout.put(goal, Role::Boss);
    } else {
        layout.letters.insert(goal, STAIRS_UP);
    }
    mark_main_path(layout, exit);
    if layout.floor == 0 && !layout.chapter.is_first() {
        layout.put(layout.cell_for_obstacle(start)?, Role::Elixir);
    }
    Some(exit)
}

/// The lowest room that is large enough.
fn start_room(layout: &Layout) -> Option<usize> {
    let plan = &layout.plan;
    let large_rooms = (0..plan.rooms.len()).filter(|&room| plan.rooms[room].len() >= MIN_START_ROOM_CELLS);
    let lowest_row = |room: usize| plan.rooms[room].iter().map(|&(row, _)| row).max();
    let start = large_rooms.max_by_key(|&room| (lowest_row(room), plan.is_on_axis(room)))?;
    // The first floor is the first thing that a player sees.
    if layout.floor == 0 && !plan.is_on_axis(start) {
        return None;
    }
    Some(start)
}

/// The deepest room. A boss needs a dead end on the axis.
fn exit_room(layout: &Layout) -> Option<usize> {
    let plan = &layout.plan;
    let is_suitable = |&room: &usize| {
        let suits_boss = plan.is_dead_end(room) && plan.is_on_axis(room);
        layout.approaches[room].depth >= MIN_EXIT_DEPTH && (suits_boss || !layout.has_boss())
    };
    let score = |&room: &usize| {
        let bonus = if plan.is_on_axis(room) { AXIS_BONUS } else { 0 };
        layout.approaches[room].depth + bonus
    };
    layout.rooms_nearest_first.iter().copied().filter(is_suitable).max_by_key(score)
}

fn mark_main_path(layout: &mut Layout, exit: usize) {
    let mut room = exit;
    loop {
        layout.approaches[room].is_on_main_path = true;
        let Some(entrance) = layout.approaches[room].entrance else { return };
        room = entrance.from_room;
    }
}

/// A facing pair.
pub fn place_shops(layout: &mut Layout) -> Option<()> {
    if layout.floor == SHOP_FLOOR {
        let cell = layout.rooms_nearest_first.iter().find_map(|&room| shop_cell(layout, room))?;
        layout.put(cell, Role::AttackShop);
        layout.put(mirror(cell), Role::DefenceShop);
    }
    Some(())
}

/// A cell off the axis whose mirror image can take a shop too.
fn shop_cell(layout: &Layout, room: usize) -> Option<Cell> {
    if layout.plan.is_on_axis(room) {
        return None;
    }
    let cell = layout.cell_for_obstacle(room)?;
    let twin_room = layout.plan.room_of(mirror(cell))?;
    let twin = layout.cell_for_obstacle(twin_room)?;
    (twin == mirror(cell)).then_some(cell)
}
