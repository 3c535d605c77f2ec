//! A game as far as one position, apart from its history, so that another thread can think about it.

use std::sync::Arc;

use super::spans::Span;
use crate::tower::definition::Tower;
use crate::tower::history::{Game, NodeId, Tree};
use crate::tower::rules::{self, Action, Refusal};

#[derive(Clone, Debug)]
pub struct Trail {
    tower: Arc<Tower>,
    moves: Vec<Action>,
    /// From the root on. Moves that are only supposed have none.
    nodes: Vec<NodeId>,
}

impl Trail {
    pub fn of(game: &Game) -> Self {
        Self::to(game.tree(), game.cursor())
    }

    pub fn to(tree: &Tree, node: NodeId) -> Self {
        Self { tower: tree.tower().clone(), moves: tree.route_to(node), nodes: tree.path_to(node) }
    }

    /// The game as it would be after these moves.
    pub fn supposing(game: &Game, moves: &[Action]) -> Result<Self, Refusal> {
        let mut trail = Self::of(game);
        let mut state = game.state().clone();
        for &action in moves {
            if rules::step(game.tower(), &mut state, action)?.is_move() {
                trail.moves.push(action);
            }
        }
        Ok(trail)
    }

    pub fn tower(&self) -> &Tower {
        &self.tower
    }

    pub(super) fn moves(&self) -> &[Action] {
        &self.moves
    }

    /// The span in which the real moves end.
    pub(super) fn last_played_span(&self, spans: &[Span]) -> usize {
        spans.partition_point(|span| span.end < self.played())
    }

    fn played(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The node after so many moves, or the last real one.
    pub(super) fn node(&self, moves: usize) -> NodeId {
        self.nodes[moves.min(self.played())]
    }
}
