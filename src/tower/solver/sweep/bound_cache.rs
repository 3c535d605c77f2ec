//! Keeps the bound's tables for the exact search, and adds more where many positions get past those that there are.

use rustc_hash::FxHashMap;

use super::bound::{Estimate, Relaxation, Sample, Table};
use super::moves::Position;
use super::set::Set;

/// Rounds of descent: from nothing, from a neighbour's prices, and for a shelf that lets too much through.
const FIRST_ROUNDS: usize = 600;
const NEW_FIGURES_ROUNDS: usize = 120;
const EXTRA_ROUNDS: usize = 300;
/// A table takes about as long to make as this many positions take to expand.
const EXAMINED_PER_TABLE: usize = 200;
const MOST_TABLES: usize = 8;

pub struct BoundCache<'a, const W: usize> {
    relaxation: &'a Relaxation<'a>,
    /// By node: the rooms and the barriers that hang under it in the tree.
    children: Vec<(Set<W>, Set<W>)>,
    /// By ATK and DEF.
    shelves: FxHashMap<(u64, u64), Shelf>,
    /// The figures of the position examined last, whose prices are a good start for the next.
    latest: (u64, u64),
    examined: Exposure<W>,
    roots: Vec<usize>,
    bytes: usize,
}

/// What has been reached, and the rooms and barriers that hang under it.
#[derive(Clone, Copy)]
struct Exposure<const W: usize> {
    rooms: Set<W>,
    cleared: Set<W>,
    children: (Set<W>, Set<W>),
}

impl<const W: usize> Exposure<W> {
    const NONE: Self = Self { rooms: Set::EMPTY, cleared: Set::EMPTY, children: (Set::EMPTY, Set::EMPTY) };
}

#[derive(Default)]
struct Shelf {
    /// The newest and the most useful first.
    tables: Vec<Table>,
    examined: usize,
}

impl<'a, const W: usize> BoundCache<'a, W> {
    pub fn new(relaxation: &'a Relaxation<'a>) -> Self {
        let tree = &relaxation.tree;
        let mut children = vec![(Set::EMPTY, Set::EMPTY); tree.node_count()];
        for &node in &tree.order[1..] {
            let (rooms, barriers) = &mut children[tree.parent[node]];
            match node.checked_sub(tree.room_count) {
                Some(barrier) => barriers.insert(barrier),
                None => rooms.insert(node),
            }
        }
        Self {
            relaxation,
            children,
            shelves: FxHashMap::default(),
            latest: (0, 0),
            examined: Exposure::NONE,
            roots: Vec::new(),
            bytes: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Stops early once the bound is below `wanted`.
    pub fn bound(&mut self, position: &Position<W>, wanted: f32) -> f32 {
        let figures = (position.hero.atk, position.hero.def);
        if !self.shelves.contains_key(&figures) {
            self.add_table(position, if self.shelves.is_empty() { FIRST_ROUNDS } else { NEW_FIGURES_ROUNDS });
        }
        self.list_roots(position);
        let tables = &mut self.shelves.get_mut(&figures).expect("just stocked").tables;
        let mut estimate = Estimate::UNKNOWN;
        for index in 0..tables.len() {
            estimate = estimate.tighter(tables[index].by_last_stage(&position.hero, &self.roots));
            if estimate.bound() < wanted {
                // A table that has just pruned a position is likely to prune its like.
                tables.swap(index, index.saturating_sub(1));
                break;
            }
        }
        estimate.bound()
    }

    fn list_roots(&mut self, position: &Position<W>) {
        let (room_count, (rooms, barriers)) = (self.relaxation.tree.room_count, self.expose(position).children);
        self.roots.clear();
        self.roots.extend(rooms - position.rooms);
        self.roots.extend((barriers - position.cleared).map(|barrier| room_count + barrier));
    }

    /// Most positions follow from the one examined last, so only what they add to it is looked up.
    fn expose(&self, position: &Position<W>) -> Exposure<W> {
        let mut known =
            if (self.examined.cleared - position.cleared).is_empty() { self.examined } else { Exposure::NONE };
        let barriers = (position.cleared - known.cleared).map(|barrier| self.relaxation.tree.room_count + barrier);
        for node in (position.rooms - known.rooms).chain(barriers) {
            known.children = (known.children.0 | self.children[node].0, known.children.1 | self.children[node].1);
        }
        Exposure { rooms: position.rooms, cleared: position.cleared, ..known }
    }

    /// For a position that is about to be expanded: a new bound, if it has been given a table of its own.
    pub fn examine(&mut self, position: &Position<W>, wanted: f32) -> f32 {
        (self.latest, self.examined) = ((position.hero.atk, position.hero.def), self.expose(position));
        if let Some(shelf) = self.shelves.get_mut(&self.latest) {
            shelf.examined += 1;
            if shelf.examined > EXAMINED_PER_TABLE * shelf.tables.len().pow(2) {
                shelf.examined = 0;
                self.add_table(position, EXTRA_ROUNDS);
                return self.bound(position, wanted);
            }
            return f32::INFINITY;
        }
        self.bound(position, wanted)
    }

    fn add_table(&mut self, position: &Position<W>, rounds: usize) {
        let room_count = self.relaxation.tree.room_count;
        let is_reached = |node: usize| {
            node.checked_sub(room_count)
                .map_or_else(|| position.rooms.contains(node), |barrier| position.cleared.contains(barrier))
        };
        let start = self.shelves.get(&self.latest).and_then(|shelf| shelf.tables.first());
        let table = self.relaxation.table(&Sample { hero: &position.hero, is_reached: &is_reached }, start, rounds);
        let tables = &mut self.shelves.entry((position.hero.atk, position.hero.def)).or_default().tables;
        self.bytes += table.bytes();
        tables.insert(0, table);
        if tables.len() > MOST_TABLES {
            self.bytes -= tables.pop().map_or(0, |table| table.bytes());
        }
    }
}
