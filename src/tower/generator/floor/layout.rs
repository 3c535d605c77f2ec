//! A floor plan while things are being placed on it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::cells::{AXIS, Cell, distances, mirror};
use super::letters::FLOOR;
use super::plan::FloorPlan;
use crate::tower::generator::chapter::{Chapter, Role};

#[derive(Clone, Copy)]
pub struct Entrance {
    pub doorway: Cell,
    pub from_room: usize,
}

/// How the hero first comes to a room.
#[derive(Clone, Copy, Default)]
pub struct Approach {
    /// `None` for the room in which he arrives.
    pub entrance: Option<Entrance>,
    pub depth: usize,
    pub is_on_main_path: bool,
    /// What he has paid since leaving the main path, roughly in fights.
    pub price: usize,
    pub is_locked: bool,
}

pub struct Layout<'a> {
    pub chapter: &'a Chapter,
    /// Within the chapter, from 0.
    pub floor: usize,
    pub plan: FloorPlan,
    /// Every cell that is not wall.
    pub letters: BTreeMap<Cell, char>,
    /// For each room.
    pub approaches: Vec<Approach>,
    pub rooms_nearest_first: Vec<usize>,
}

impl<'a> Layout<'a> {
    pub fn new(chapter: &'a Chapter, floor: usize, plan: FloorPlan) -> Self {
        let cells = plan.rooms.iter().flatten().copied().chain(plan.doorways.iter().map(|doorway| doorway.cell));
        let letters = cells.map(|cell| (cell, FLOOR)).collect();
        let approaches = vec![Approach::default(); plan.rooms.len()];
        Self { chapter, floor, plan, letters, approaches, rooms_nearest_first: Vec::new() }
    }

    pub fn has_boss(&self) -> bool {
        self.floor + 1 == self.chapter.floors
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.letters[&cell] == FLOOR
    }

    pub fn put(&mut self, cell: Cell, role: Role) {
        self.letters.insert(cell, self.chapter.letter(role));
    }

    /// Finds each room's approach, breadth first.
    pub fn explore_from(&mut self, start: usize) {
        let mut queue = VecDeque::from([start]);
        while let Some(room) = queue.pop_front() {
            self.rooms_nearest_first.push(room);
            for doorway in self.plan.doorways_of(room) {
                let next = doorway.other_side(room);
                if next != start && self.approaches[next].entrance.is_none() {
                    self.approaches[next].entrance = Some(Entrance { doorway: doorway.cell, from_room: room });
                    self.approaches[next].depth = self.approaches[room].depth + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    /// A room's free cells with their steps from a doorway, furthest first, in the same order as in its mirror image.
    pub fn free_cells(&self, room: usize) -> Vec<(Cell, usize)> {
        let doorways: Vec<_> = self.plan.doorways_of(room).map(|doorway| doorway.cell).collect();
        let mut cells = Vec::from_iter(distances(&self.plan.rooms[room], &doorways));
        cells.retain(|&(cell, steps)| steps > 0 && self.is_free(cell));
        cells.sort_by_key(|&((row, col), steps)| (Reverse(steps), col.abs_diff(AXIS), row, col));
        cells
    }

    /// A cell for something that cannot be walked through, on the axis if possible.
    pub fn cell_for_obstacle(&self, room: usize) -> Option<Cell> {
        let free = self.free_cells(room);
        let leaves_room_connected = |cell: Cell| {
            let rest: Vec<_> = free.iter().map(|&(other, _)| other).filter(|&other| other != cell).collect();
            rest.first().is_some_and(|&first| distances(&rest, &[first]).len() == rest.len())
        };
        let candidates = free.iter().filter(|&&(cell, steps)| steps > 1 && leaves_room_connected(cell));
        candidates.map(|&(cell, _)| cell).min_by_key(|&cell| cell != mirror(cell))
    }
}
