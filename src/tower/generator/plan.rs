//! A floor's walls: rooms and corridors, the same on both sides of one axis, joined by doorways.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

pub const SIDE: usize = 13;
const AXIS: usize = SIDE / 2;

/// A row and a column.
pub type Cell = (usize, usize);

/// Ways of cutting the inside into bands, and a band into rooms, with a wall between each two.
const HEIGHTS: [&[usize]; 9] = [
    &[3, 3, 3],
    &[2, 2, 2, 2],
    &[2, 5, 2],
    &[3, 1, 2, 2],
    &[4, 1, 4],
    &[2, 3, 4],
    &[3, 1, 5],
    &[1, 3, 2, 2],
    &[1, 3, 1, 3],
];
const WIDTHS: [&[usize]; 9] =
    [&[3, 3, 3], &[3, 3, 3], &[2, 5, 2], &[2, 5, 2], &[4, 1, 4], &[1, 7, 1], &[2, 2, 2, 2], &[1, 1, 3, 1, 1], &[5, 5]];
const CORRIDOR_WIDTHS: [&[usize]; 4] = [&[11], &[3, 3, 3], &[2, 5, 2], &[1, 7, 1]];

#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    pub cell: Cell,
    pub rooms: [usize; 2],
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub rooms: Vec<Vec<Cell>>,
    pub doorways: Vec<Doorway>,
}

type Open = [[bool; SIDE]; SIDE];

pub fn mirror((row, col): Cell) -> Cell {
    (row, SIDE - 1 - col)
}

/// For a cell inside the outer wall.
pub fn beside((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
}

/// How many steps each of some cells is from the nearest source, going only through those cells.
pub fn distances(cells: &[Cell], sources: &[Cell]) -> BTreeMap<Cell, usize> {
    let mut found: BTreeMap<_, _> = sources.iter().map(|&cell| (cell, 0)).collect();
    let mut waiting = VecDeque::from(sources.to_vec());
    while let Some(cell) = waiting.pop_front() {
        for next in beside(cell).into_iter().filter(|next| cells.contains(next)) {
            if !found.contains_key(&next) {
                found.insert(next, found[&cell] + 1);
                waiting.push_back(next);
            }
        }
    }
    found
}

impl Plan {
    /// `None` if its rooms cannot all be joined.
    pub fn new(random: &mut Pcg64Mcg) -> Option<Self> {
        let open = carve(random);
        let mut cells: Vec<_> = inside().filter(|&(row, col)| open[row][col]).collect();
        let mut rooms = Vec::new();
        while let Some(&first) = cells.first() {
            let room: Vec<_> = distances(&cells, &[first]).into_keys().collect();
            cells.retain(|cell| !room.contains(cell));
            rooms.push(room);
        }
        let mut plan = Self { rooms, doorways: Vec::new() };
        plan.join(random).then_some(plan)
    }

    pub fn room_of(&self, cell: Cell) -> Option<usize> {
        self.rooms.iter().position(|room| room.contains(&cell))
    }

    pub fn doorways_of(&self, room: usize) -> impl Iterator<Item = (usize, &Doorway)> {
        self.doorways.iter().enumerate().filter(move |(_, doorway)| doorway.rooms.contains(&room))
    }

    pub fn is_on_axis(&self, room: usize) -> bool {
        self.rooms[room].iter().any(|cell| cell.1 == AXIS)
    }

    /// A wall with a room on each side, and wall on the other two.
    fn doorway_at(&self, cell: Cell) -> Option<Doorway> {
        match beside(cell).map(|next| self.room_of(next)) {
            _ if self.room_of(cell).is_some() => None,
            [Some(one), Some(other), None, None] | [None, None, Some(one), Some(other)] if one != other => {
                Some(Doorway { cell, rooms: [one.min(other), one.max(other)] })
            }
            _ => None,
        }
    }

    /// A random spanning tree of mirrored pairs of doorways, and a few more for loops.
    fn join(&mut self, random: &mut Pcg64Mcg) -> bool {
        let mut walls = BTreeMap::<_, Vec<_>>::new();
        for doorway in inside().filter_map(|cell| self.doorway_at(cell)) {
            walls.entry(doorway.rooms).or_default().push(doorway);
        }
        let middles = walls.into_values().map(|doorways| doorways[(doorways.len() - random.random_range(0..2)) / 2]);
        let mut middles: Vec<_> = middles.filter(|doorway| doorway.cell.1 <= AXIS).collect();
        middles.shuffle(random);
        let mut groups: Vec<_> = (0..self.rooms.len()).collect();
        for doorway in middles {
            let is_crowded = self.doorways.iter().any(|other| beside(other.cell).contains(&doorway.cell));
            if is_crowded || (groups[doorway.rooms[0]] == groups[doorway.rooms[1]] && !random.random_ratio(1, 8)) {
                continue;
            }
            let twin = self.doorway_at(mirror(doorway.cell)).filter(|twin| twin.cell != doorway.cell);
            for doorway in [doorway].into_iter().chain(twin) {
                let [kept, merged] = doorway.rooms.map(|room| groups[room]);
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
                self.doorways.push(doorway);
            }
        }
        groups.iter().all(|&group| group == groups[0])
    }
}

fn inside() -> impl Iterator<Item = Cell> {
    (1..SIDE - 1).flat_map(|row| (1..SIDE - 1).map(move |col| (row, col)))
}

/// Where each part begins and ends.
fn spans(lengths: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    lengths.iter().scan(1, |next, &length| Some((std::mem::replace(next, *next + length + 1), *next - 2)))
}

/// Only the left half is drawn, and then mirrored.
fn carve(random: &mut Pcg64Mcg) -> Open {
    let mut open = [[false; SIDE]; SIDE];
    let mut heights = HEIGHTS.choose(random).expect("some").to_vec();
    if random.random() {
        heights.reverse();
    }
    for (top, bottom) in spans(&heights) {
        let widths = if top == bottom { CORRIDOR_WIDTHS.choose(random) } else { WIDTHS.choose(random) };
        for (left, right) in spans(widths.expect("some")).filter(|&(left, _)| left <= AXIS) {
            (top..=bottom).for_each(|row| open[row][left..=right].fill(true));
            ornaments((top, left), (bottom, right), random).into_iter().for_each(|(row, col)| open[row][col] = false);
        }
    }
    // A nave joins two bands into one hall.
    if let Some((_, bottom)) =
        spans(&heights).nth(random.random_range(0..2 * heights.len())).filter(|&(_, bottom)| bottom < SIDE - 3)
    {
        let reach = random.random_range(0..2);
        (AXIS - reach..=AXIS).for_each(|col| open[bottom + 1][col] = open[bottom][col] && open[bottom + 2][col]);
    }
    let [upper_cut, lower_cut] = [(); 2].map(|()| *[0, 0, 2, 3, 4].choose(random).expect("some"));
    for (row, col) in inside().filter(|&(_, col)| col <= AXIS) {
        open[row][col] &= row + col > upper_cut && SIDE - 1 - row + col > lower_cut;
        open[row][SIDE - 1 - col] = open[row][col];
    }
    open
}

/// Pillars and cut corners, for a room that is large enough.
fn ornaments((top, left): Cell, (bottom, right): Cell, random: &mut Pcg64Mcg) -> Vec<Cell> {
    let (height, width) = (bottom - top + 1, right - left + 1);
    let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
    match random.random_range(0..5) {
        _ if height < 3 || width < 3 => Vec::new(),
        0 | 1 if height >= 4 && width >= 4 => corners.to_vec(),
        0 if width >= 5 => corners[..2].to_vec(),
        1..4 if height >= 5 && width >= 5 => {
            vec![(top + 1, left + 1), (top + 1, right - 1), (bottom - 1, left + 1), (bottom - 1, right - 1)]
        }
        1..4 if height == 3 && width >= 5 => vec![(top + 1, left + 1), (top + 1, right - 1)],
        2 | 3 if height >= 4 && width == 3 => (top + 1..bottom).map(|row| (row, left + 1)).collect(),
        2 if height == 3 && width == 4 => vec![(top + 1, left + 1), (top + 1, left + 2)],
        _ => Vec::new(),
    }
}
