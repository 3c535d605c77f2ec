//! The tree of moves reduced to its decisions and laid out in rows.

use super::{Game, NodeId};
use crate::tower::rules::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub node: NodeId,
    /// The row of the point before this one.
    pub parent_row: Option<usize>,
    /// How many forks away from the trunk it is.
    pub lane: usize,
    pub hp: u64,
    /// The most HP anywhere along its own line of play.
    pub peak_hp: u64,
    /// Whether it is on the way to where the hero stands.
    pub on_path: bool,
}

/// The start, each decision, each named node and the present, parents before children.
#[derive(Clone, Debug)]
pub struct Outline {
    pub points: Vec<Point>,
}

/// A point before it is laid out.
struct Fork {
    node: NodeId,
    hp: u64,
    parent: usize,
    children: Vec<usize>,
    size: usize,
    on_path: bool,
}

/// Where a fork that has no row yet will go.
struct Placement {
    fork: usize,
    parent_row: Option<usize>,
    lane: usize,
}

impl Outline {
    pub fn of(game: &Game) -> Self {
        let mut forks = forks(game);
        let peaks = peaks(&forks);
        let mut points = Vec::with_capacity(forks.len());
        let mut waiting = vec![Placement { fork: 0, parent_row: None, lane: 0 }];
        while let Some(Placement { fork, parent_row, lane }) = waiting.pop() {
            // The largest branch keeps the lane and is listed last, so lanes stay few and lines never cross.
            let mut children = std::mem::take(&mut forks[fork].children);
            children.sort_by_key(|&child| std::cmp::Reverse(forks[child].size));
            for (rank, child) in children.into_iter().enumerate() {
                let lane = if rank == 0 { lane } else { lane + 1 };
                waiting.push(Placement { fork: child, parent_row: Some(points.len()), lane });
            }
            let Fork { node, hp, on_path, .. } = forks[fork];
            points.push(Point { node, parent_row, lane, hp, peak_hp: peaks[fork], on_path });
        }
        Self { points }
    }

    pub fn row_of(&self, node: NodeId) -> Option<usize> {
        self.points.iter().position(|point| point.node == node)
    }
}

/// A fork's line goes on towards the present, or else into its largest branch.
fn peaks(forks: &[Fork]) -> Vec<u64> {
    let mut peaks: Vec<_> = forks.iter().map(|fork| fork.hp).collect();
    for (index, fork) in forks.iter().enumerate().skip(1) {
        peaks[index] = peaks[index].max(peaks[fork.parent]);
    }
    for (index, fork) in forks.iter().enumerate().rev() {
        if let Some(&next) = fork.children.iter().max_by_key(|&&child| (forks[child].on_path, forks[child].size)) {
            peaks[index] = peaks[next];
        }
    }
    peaks
}

fn forks(game: &Game) -> Vec<Fork> {
    let tree = game.tree();
    let fork =
        |node, hp, parent| Fork { node, hp, parent, children: Vec::new(), size: 1, on_path: node == game.cursor() };
    let mut forks = vec![fork(NodeId::ROOT, tree.starting_hp(), 0)];
    // For each node, its nearest point and its HP.
    let mut nearest = vec![(0, forks[0].hp)];
    for (node, made) in tree.moves() {
        let (mut point, hp) = nearest[made.parent.index()];
        // Poison makes even a plain step cost HP.
        let hp = if node == game.cursor() { game.state().hero.hp } else { tree.event(node).map_or(hp, |&(_, hp)| hp) };
        let is_seed = matches!(made.action, Action::Seed(_));
        if tree.is_decision(node) || is_seed || node == game.cursor() || tree.name(node).is_some() {
            forks.push(fork(node, hp, point));
            point = forks.len() - 1;
        }
        nearest.push((point, hp));
    }
    for index in (1..forks.len()).rev() {
        let Fork { parent, size, on_path, .. } = forks[index];
        forks[parent].children.push(index);
        forks[parent].size += size;
        forks[parent].on_path |= on_path;
    }
    forks
}
