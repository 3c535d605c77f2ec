//! The puzzle as a tree, in which each room and barrier hangs under the nearest one that every way to it passes.

use super::super::puzzle::{Puzzle, START, VICTORY};

/// Nodes are numbered with the rooms first and then the barriers.
pub struct DominatorTree {
    pub room_count: usize,
    pub parent: Vec<usize>,
    /// The nodes that can be reached, parents first.
    pub order: Vec<usize>,
    /// Whether every winning route passes a node.
    pub required: Vec<bool>,
    /// For a room with several ways in, each entrance's toll and the share of it that the room bears.
    pub entrances: Vec<Vec<(usize, f32)>>,
    /// The share of each barrier's toll that is left to the barrier.
    pub own_share: Vec<f32>,
}

impl DominatorTree {
    pub fn new(puzzle: &Puzzle) -> Self {
        let room_count = puzzle.rooms.len();
        let from_rooms =
            puzzle.rooms.iter().map(|room| room.barriers.iter().map(|barrier| room_count + barrier).collect());
        let successors: Vec<Vec<usize>> =
            from_rooms.chain(puzzle.barriers.iter().map(|barrier| barrier.rooms.clone())).collect();
        let order = reverse_postorder(&successors);
        let mut predecessors = vec![Vec::new(); successors.len()];
        order.iter().for_each(|&node| successors[node].iter().for_each(|&next| predecessors[next].push(node)));
        let parent = dominators(&order, &predecessors);

        let mut required = vec![false; parent.len()];
        let mut waiting = if order.contains(&VICTORY) { vec![VICTORY] } else { Vec::new() };
        while let Some(node) = waiting.pop() {
            if node != START && !std::mem::replace(&mut required[node], true) {
                waiting.push(parent[node]);
                if let Some(barrier) = node.checked_sub(room_count) {
                    waiting.extend(puzzle.barriers[barrier].guards.iter());
                }
            }
        }

        let (mut entrances, mut own_share) = (vec![Vec::new(); room_count], Vec::new());
        let is_owned = |room: usize| predecessors[room].contains(&parent[room]);
        let (entered, left) = tour(&order, &parent);
        for (barrier, node) in puzzle.barriers.iter().zip(room_count..) {
            let is_above = |room: usize| entered[room] <= entered[node] && left[node] <= left[room];
            let owns = barrier.rooms.iter().any(|&room| parent[room] == node);
            let shared: Vec<_> =
                barrier.rooms.iter().copied().filter(|&room| !is_owned(room) && !is_above(room)).collect();
            // It cannot be the first way into the room that it is entered from.
            let enters_from_shared =
                predecessors[node].iter().all(|room| shared.contains(room) || parent[*room] == node);
            let shares = shared.len().saturating_sub(enters_from_shared.into()) + usize::from(owns);
            let share = (shares.max(1) as f32).recip();
            // One that must be passed anyway bears its whole toll.
            let (own, of_each_room) = if required[node] { (1.0, 0.0) } else { (if owns { share } else { 0.0 }, share) };
            for &room in &shared {
                entrances[room].push((barrier.toll, of_each_room));
            }
            own_share.push(own);
        }
        Self { room_count, parent, order, required, entrances, own_share }
    }

    pub fn node_count(&self) -> usize {
        self.parent.len()
    }

    /// Whether a node is a room that opens at the moment when its parent is cleared.
    pub fn opens_with_parent(&self, node: usize) -> bool {
        node < self.room_count && self.entrances[node].is_empty()
    }
}

fn reverse_postorder(successors: &[Vec<usize>]) -> Vec<usize> {
    let (mut seen, mut order) = (vec![false; successors.len()], Vec::new());
    let mut path = vec![(START, successors[START].iter())];
    seen[START] = true;
    while let Some((node, rest)) = path.last_mut() {
        match rest.find(|&&next| !std::mem::replace(&mut seen[next], true)) {
            Some(&next) => path.push((next, successors[next].iter())),
            None => {
                order.push(*node);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

/// The iterative method of Cooper, Harvey and Kennedy.
fn dominators(order: &[usize], predecessors: &[Vec<usize>]) -> Vec<usize> {
    let mut rank = vec![0; predecessors.len()];
    order.iter().enumerate().for_each(|(index, &node)| rank[node] = index);
    let mut parent = vec![None; predecessors.len()];
    parent[START] = Some(START);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &node in &order[1..] {
            let known = predecessors[node].iter().copied().filter(|&earlier| parent[earlier].is_some());
            let common = known.reduce(|mut one, mut other| {
                while one != other {
                    let deeper = if rank[one] > rank[other] { &mut one } else { &mut other };
                    *deeper = parent[*deeper].expect("visited");
                }
                one
            });
            changed |= std::mem::replace(&mut parent[node], common) != common;
        }
    }
    parent.into_iter().map(|parent| parent.unwrap_or(START)).collect()
}

/// Intervals that nest as the subtrees do.
fn tour(order: &[usize], parent: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let mut size = vec![1; parent.len()];
    order[1..].iter().rev().for_each(|&node| size[parent[node]] += size[node]);
    let (mut entered, mut free) = (vec![0; parent.len()], vec![1; parent.len()]);
    for &node in &order[1..] {
        entered[node] = free[parent[node]];
        free[parent[node]] += size[node];
        free[node] = entered[node] + 1;
    }
    let left = entered.iter().zip(size).map(|(entered, size)| entered + size).collect();
    (entered, left)
}
