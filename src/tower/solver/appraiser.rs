//! Keeps the bound's tables for the exact search, and adds more where many positions get past those that there are.

use rustc_hash::FxHashMap;

use super::bound::{Estimate, Relaxation, Sample, Table};
use super::moves::Position;
use super::set::Set;

/// Rounds of haggling: from nothing, from a neighbour's prices, and for a shelf that lets too much through.
const FIRST_ROUNDS: usize = 600;
const NEW_FIGURES_ROUNDS: usize = 120;
const EXTRA_ROUNDS: usize = 300;
/// A table takes about as long to make as this many positions take to expand.
const EXAMINED_PER_TABLE: usize = 200;
const MOST_TABLES: usize = 8;

pub struct Appraiser<'a, const W: usize> {
    relaxation: &'a Relaxation<'a>,
    /// By node: the rooms and the gates that hang under it in the tree.
    children: Vec<(Set<W>, Set<W>)>,
    /// By ATK and DEF.
    shelves: FxHashMap<(u64, u64), Shelf>,
    /// The figures of the position examined last, whose prices are a good start for the next.
    latest: (u64, u64),
    bytes: usize,
}

#[derive(Default)]
struct Shelf {
    /// Newest first.
    tables: Vec<Table>,
    examined: usize,
}

impl<'a, const W: usize> Appraiser<'a, W> {
    pub fn new(relaxation: &'a Relaxation<'a>) -> Self {
        let tree = &relaxation.tree;
        let mut children = vec![(Set::EMPTY, Set::EMPTY); tree.node_count()];
        for &node in &tree.order[1..] {
            let (rooms, gates) = &mut children[tree.parent[node]];
            match node.checked_sub(tree.room_count) {
                Some(gate) => gates.insert(gate),
                None => rooms.insert(node),
            }
        }
        Self { relaxation, children, shelves: FxHashMap::default(), latest: (0, 0), bytes: 0 }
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
        let room_count = self.relaxation.tree.room_count;
        let (mut rooms, mut gates) = (Set::EMPTY, Set::EMPTY);
        for node in position.rooms.chain(position.cleared.map(|gate| room_count + gate)) {
            rooms |= self.children[node].0;
            gates |= self.children[node].1;
        }
        let roots = (rooms - position.rooms).chain((gates - position.cleared).map(|gate| room_count + gate));
        let mut estimate: Option<Estimate> = None;
        for table in &self.shelves[&figures].tables {
            let own = table.by_last_stage(&position.hero, roots.clone());
            estimate = Some(estimate.map_or(own, |estimate| estimate.tighter(own)));
            if estimate.is_some_and(|estimate| estimate.bound() < wanted) {
                break;
            }
        }
        estimate.expect("a table").bound()
    }

    /// For a position that is about to be expanded: a new bound, if it has been given a table of its own.
    pub fn examine(&mut self, position: &Position<W>, wanted: f32) -> f32 {
        self.latest = (position.hero.atk, position.hero.def);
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
                .map_or_else(|| position.rooms.contains(node), |gate| position.cleared.contains(gate))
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
