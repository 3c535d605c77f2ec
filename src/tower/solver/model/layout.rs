//! Divides the cells that the scout stood on into places.

use rustc_hash::{FxHashMap, FxHashSet};

use super::scout::Report;
use super::types::{Place, PlaceId, VICTORY};
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::State;
use crate::tower::solver::footing::{footing, sides, steps_onto};

pub struct Layout<'a> {
    tower: &'a Tower,
    state: &'a State,
    contested: &'a FxHashSet<Pos>,
    pub places: Vec<Place>,
    place_at: Vec<Option<PlaceId>>,
    /// For each room, itself and the rooms that it leads to for nothing.
    onward: FxHashMap<PlaceId, Vec<PlaceId>>,
}

impl<'a> Layout<'a> {
    /// A room is the free cells that all lead to each other. Any other cell is a place of its own.
    pub fn new(tower: &'a Tower, state: &'a State, report: &'a Report) -> Self {
        let Report { stands, contested, .. } = report;
        let mut layout = Self {
            tower,
            state,
            contested,
            places: vec![Place::default(); VICTORY as usize + 1],
            place_at: vec![None; tower.cell_count()],
            onward: FxHashMap::default(),
        };
        let free: Vec<_> = stands.iter().copied().filter(|&at| layout.is_free(at)).collect();
        let index_of: FxHashMap<_, _> = free.iter().copied().zip(0..).collect();
        let next_of = |&at| layout.free_steps(at).into_iter().filter_map(|to| index_of.get(&to).copied()).collect();
        let successors: Vec<Vec<usize>> = free.iter().map(next_of).collect();
        // Each comes after all that it leads to.
        for component in strong_components(&successors) {
            let room = layout.add_place();
            let mut onward = vec![room];
            for &index in &component {
                layout.place_at[tower.cell_index(free[index])] = Some(room);
            }
            for &next in component.iter().flat_map(|&index| &successors[index]) {
                if let Some(other) = layout.place_of(free[next]).filter(|other| !onward.contains(other)) {
                    onward.extend(&layout.onward[&other]);
                }
            }
            onward.sort_unstable();
            onward.dedup();
            layout.onward.insert(room, onward);
        }
        for &at in stands {
            layout.place_for(at);
        }
        layout
    }

    pub fn add_place(&mut self) -> PlaceId {
        self.places.push(Place::default());
        self.places.len() as PlaceId - 1
    }

    pub fn place_of(&self, at: Pos) -> Option<PlaceId> {
        self.place_at[self.tower.cell_index(at)]
    }

    /// Adds one if the cell has none.
    pub fn place_for(&mut self, at: Pos) -> PlaceId {
        let place = self.place_of(at).unwrap_or_else(|| self.add_place());
        self.place_at[self.tower.cell_index(at)] = Some(place);
        place
    }

    pub fn is_room(&self, place: PlaceId) -> bool {
        self.onward.contains_key(&place)
    }

    /// The place of a cell, and the rooms that it leads to for nothing.
    pub fn opened_by_entering(&mut self, at: Pos) -> Vec<PlaceId> {
        let mut opened = vec![self.place_for(at)];
        for to in self.free_steps(at).into_iter().chain([at]) {
            let rooms = self.place_of(to).and_then(|place| self.onward.get(&place));
            for &room in rooms.into_iter().flatten() {
                if !opened.contains(&room) {
                    opened.push(room);
                }
            }
        }
        opened
    }

    fn is_free(&self, at: Pos) -> bool {
        footing(self.tower, self.state, at).is_harmless() && !self.contested.contains(&at)
    }

    fn free_steps(&self, stand: Pos) -> Vec<Pos> {
        let Self { tower, state, .. } = *self;
        let mut ends = Vec::new();
        for (direction, at) in sides(tower, state, stand) {
            if self.is_free(at) {
                ends.extend(steps_onto(tower, state, direction, at).into_iter().map(|(_, end)| end));
            }
        }
        ends
    }
}

/// Tarjan's algorithm, without recursion. A component comes after those that it leads to.
fn strong_components(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    const FINISHED: usize = usize::MAX;
    let mut components = Vec::new();
    // A node's rank is its place on the stack, and its low link is the least rank that it is known to lead to.
    let mut rank = vec![None; successors.len()];
    let mut low_link = vec![0; successors.len()];
    let mut stack = Vec::new();
    for root in 0..successors.len() {
        let mut path = Vec::new();
        if rank[root].is_none() {
            path.push((root, 0));
        }
        while let Some((node, done)) = path.pop() {
            if done == 0 {
                rank[node] = Some(stack.len());
                low_link[node] = stack.len();
                stack.push(node);
            } else {
                low_link[node] = low_link[node].min(low_link[successors[node][done - 1]]);
            }
            if let Some(&next) = successors[node].get(done) {
                path.push((node, done + 1));
                if rank[next].is_none() {
                    path.push((next, 0));
                }
            } else if rank[node] == Some(low_link[node]) {
                let component = stack.split_off(low_link[node]);
                for &member in &component {
                    low_link[member] = FINISHED;
                }
                components.push(component);
            }
        }
    }
    components
}
