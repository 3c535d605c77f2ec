//! A floor's rooms and corridors, joined by doorways.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::cells::{AXIS, Cell, beside, distances, inside, mirror};
use super::walls;

/// One in so many doorways between rooms that are already joined is kept, and makes a loop.
const LOOP_RARITY: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    pub cell: Cell,
    pub rooms: [usize; 2],
}

impl Doorway {
    pub fn other_side(&self, room: usize) -> usize {
        let [one, other] = self.rooms;
        if room == one { other } else { one }
    }
}

#[derive(Clone, Debug)]
pub struct FloorPlan {
    pub rooms: Vec<Vec<Cell>>,
    pub doorways: Vec<Doorway>,
}

impl FloorPlan {
    /// `None` if its rooms cannot all be joined.
    pub fn new(random: &mut Pcg64Mcg) -> Option<Self> {
        let mut cells = walls::carve(random);
        let mut rooms = Vec::new();
        while let Some(&first) = cells.first() {
            let room: Vec<_> = distances(&cells, &[first]).into_keys().collect();
            cells.retain(|cell| !room.contains(cell));
            rooms.push(room);
        }
        let mut plan = Self { rooms, doorways: Vec::new() };
        let is_connected = plan.connect(random);
        is_connected.then_some(plan)
    }

    pub fn room_of(&self, cell: Cell) -> Option<usize> {
        self.rooms.iter().position(|room| room.contains(&cell))
    }

    pub fn doorways_of(&self, room: usize) -> impl Iterator<Item = &Doorway> {
        self.doorways.iter().filter(move |doorway| doorway.rooms.contains(&room))
    }

    pub fn is_dead_end(&self, room: usize) -> bool {
        self.doorways_of(room).count() == 1
    }

    pub fn is_on_axis(&self, room: usize) -> bool {
        self.rooms[room].iter().any(|&(_, col)| col == AXIS)
    }

    /// A wall with a room on each side, and wall on the other two.
    fn doorway_at(&self, cell: Cell) -> Option<Doorway> {
        if self.room_of(cell).is_some() {
            return None;
        }
        match beside(cell).map(|next| self.room_of(next)) {
            [Some(one), Some(other), None, None] | [None, None, Some(one), Some(other)] if one != other => {
                Some(Doorway { cell, rooms: [one.min(other), one.max(other)] })
            }
            _ => None,
        }
    }

    /// The middle of each wall between two rooms in the left half, in a random order.
    fn candidate_doorways(&self, random: &mut Pcg64Mcg) -> Vec<Doorway> {
        let mut walls = BTreeMap::<_, Vec<_>>::new();
        for doorway in inside().filter_map(|cell| self.doorway_at(cell)) {
            walls.entry(doorway.rooms).or_default().push(doorway);
        }
        let mut candidates = Vec::new();
        for wall in walls.into_values() {
            let middle = wall[(wall.len() - random.random_range(0..2)) / 2];
            let (_, col) = middle.cell;
            if col <= AXIS {
                candidates.push(middle);
            }
        }
        candidates.shuffle(random);
        candidates
    }

    /// Adds a random spanning tree of mirrored pairs of doorways, and a few loops. Gives whether it joins every room.
    fn connect(&mut self, random: &mut Pcg64Mcg) -> bool {
        let mut components: Vec<_> = (0..self.rooms.len()).collect();
        for doorway in self.candidate_doorways(random) {
            let is_crowded = self.doorways.iter().any(|other| beside(other.cell).contains(&doorway.cell));
            let is_loop = components[doorway.rooms[0]] == components[doorway.rooms[1]];
            if is_crowded || (is_loop && !random.random_ratio(1, LOOP_RARITY)) {
                continue;
            }
            self.add_doorway(doorway, &mut components);
            if let Some(twin) = self.doorway_at(mirror(doorway.cell))
                && twin.cell != doorway.cell
            {
                self.add_doorway(twin, &mut components);
            }
        }
        components.iter().all(|&component| component == components[0])
    }

    fn add_doorway(&mut self, doorway: Doorway, components: &mut [usize]) {
        let [kept, merged] = doorway.rooms.map(|room| components[room]);
        for component in components {
            if *component == merged {
                *component = kept;
            }
        }
        self.doorways.push(doorway);
    }
}
