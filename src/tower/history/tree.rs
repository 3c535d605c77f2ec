//! Every move ever made in a game. Nodes are only added, so nothing that was played is lost.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::notes::Notes;
use super::sight::Sight;
use crate::tower::definition::{FloorSet, Tower};
use crate::tower::rules::{self, Action, Encounter, State};

/// The moves between two checkpoints: at least this many, and one for every so many cells of the tower.
const MIN_CHECKPOINT_INTERVAL: usize = 64;
const CELLS_FOR_EACH_MOVE: usize = 256;

/// A position in the history. Children have higher numbers than their parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// How a move was asked for, so that a whole walk can be undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoGroup {
    Single,
    StartsWalk,
    ContinuesWalk,
}

impl UndoGroup {
    pub fn in_walk(index: usize) -> Self {
        if index == 0 { Self::StartsWalk } else { Self::ContinuesWalk }
    }
}

/// The move that leads to a node.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub parent: NodeId,
    pub action: Action,
    pub group: UndoGroup,
    depth: u32,
    /// The next older move from the same parent.
    sibling: Option<NodeId>,
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) tower: Arc<Tower>,
    /// The move to node `n` is at `n - 1`.
    moves: Vec<Move>,
    newest_child: Vec<Option<NodeId>>,
    /// What was met and the HP left, at each decision and pickup.
    events: FxHashMap<NodeId, (Encounter, u64)>,
    /// States at regular depths, so that finding any state replays only a few moves.
    checkpoints: FxHashMap<NodeId, State>,
    pub(super) names: BTreeMap<NodeId, String>,
    /// The decisions that were last made in a game with hints.
    pub(super) hinted: BTreeSet<NodeId>,
    /// They belong to the tower and not to a position, so no undo or restart loses them.
    pub(super) notes: Notes,
    sight: Sight,
}

impl Tree {
    pub(super) fn new(tower: Arc<Tower>) -> Self {
        let start = State::new(&tower);
        let sight = Sight::at_start(&tower, &start);
        let checkpoints = [(NodeId::ROOT, start)].into_iter().collect();
        Self {
            tower,
            moves: Vec::new(),
            newest_child: vec![None],
            events: FxHashMap::default(),
            checkpoints,
            names: BTreeMap::new(),
            hinted: BTreeSet::new(),
            notes: Notes::default(),
            sight,
        }
    }

    pub fn tower(&self) -> &Arc<Tower> {
        &self.tower
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The floors that the player may study.
    pub fn known_floors(&self) -> FloorSet {
        self.sight.known
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether it holds any move but seeds.
    pub fn is_played(&self) -> bool {
        self.moves.iter().any(|made| !matches!(made.action, Action::Seed(_)))
    }

    pub fn is_worth_saving(&self) -> bool {
        self.is_played() || !self.notes.is_empty()
    }

    /// Where the game that leads to a node began: after its seed, or at the root if it has none.
    pub fn opening(&self, node: NodeId) -> NodeId {
        let is_seed = |&node: &NodeId| matches!(self.move_to(node), Some(Move { action: Action::Seed(_), .. }));
        if !self.tower.has_chance() {
            return NodeId::ROOT;
        }
        self.ancestry(node).find(is_seed).unwrap_or(NodeId::ROOT)
    }

    /// How many moves the player has made on the way to a node.
    pub fn length(&self, node: NodeId) -> usize {
        self.depth(node) - self.depth(self.opening(node))
    }

    pub fn contains(&self, node: NodeId) -> bool {
        node.index() <= self.moves.len()
    }

    /// Every move with the node that it leads to, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Move)> {
        self.moves.iter().enumerate().map(|(index, made)| (NodeId(index as u32 + 1), made))
    }

    pub fn move_to(&self, node: NodeId) -> Option<&Move> {
        self.moves.get(node.index().checked_sub(1)?)
    }

    pub fn depth(&self, node: NodeId) -> usize {
        self.move_to(node).map_or(0, |made| made.depth as usize)
    }

    /// The decision or pickup that leads to a node, and the HP after it.
    pub fn event(&self, node: NodeId) -> Option<&(Encounter, u64)> {
        self.events.get(&node)
    }

    /// Whether the move that leads to a node was a decision.
    pub fn is_decision(&self, node: NodeId) -> bool {
        self.event(node).is_some_and(|(met, _)| met.is_decision())
    }

    pub fn name(&self, node: NodeId) -> Option<&str> {
        self.names.get(&node).map(String::as_str)
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self.move_to(node).map(|made| made.parent))
    }

    /// The nodes from the root to this one.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestry(node).collect();
        path.reverse();
        path
    }

    /// Whether `from` is `to`, or on the way to it.
    pub fn leads_to(&self, from: NodeId, to: NodeId) -> bool {
        self.ancestry(to).find(|&node| node <= from) == Some(from)
    }

    /// The end of the most recent line of play through a node.
    pub fn tip(&self, node: NodeId) -> NodeId {
        std::iter::successors(Some(node), |node| self.newest_child[node.index()]).last().unwrap_or(node)
    }

    pub fn route_to(&self, node: NodeId) -> Vec<Action> {
        let mut route: Vec<_> = self.ancestry(node).filter_map(|node| Some(self.move_to(node)?.action)).collect();
        route.reverse();
        route
    }

    /// The decisions on the way to a node, in order.
    pub fn decisions(&self, node: NodeId) -> Vec<(NodeId, Encounter)> {
        let events = self.ancestry(node).filter_map(|node| Some((node, self.event(node)?.0)));
        let mut decisions: Vec<_> = events.filter(|(_, met)| met.is_decision()).collect();
        decisions.reverse();
        decisions
    }

    /// The HP at the start and after each event on the way to a node.
    pub fn hp_curve(&self, node: NodeId) -> Vec<u64> {
        let events = self.ancestry(node).filter_map(|node| Some(self.event(node)?.1));
        let mut curve: Vec<_> = events.chain([self.starting_hp()]).collect();
        curve.reverse();
        curve
    }

    /// After the opening triggers.
    pub(super) fn starting_hp(&self) -> u64 {
        self.checkpoints[&NodeId::ROOT].hero.hp
    }

    pub fn state_at(&self, mut node: NodeId) -> State {
        let mut since_checkpoint = Vec::new();
        while let Some(made) = self.move_to(node)
            && !self.keeps_checkpoint(made.depth)
        {
            since_checkpoint.push(made.action);
            node = made.parent;
        }
        let mut state = self.checkpoints[&node].clone();
        for action in since_checkpoint.into_iter().rev() {
            rules::step(&self.tower, &mut state, action).expect("only legal moves are recorded");
        }
        state
    }

    /// A large tower's states are large, so it keeps fewer.
    fn keeps_checkpoint(&self, depth: u32) -> bool {
        let interval = (self.tower.cell_count() / CELLS_FOR_EACH_MOVE).max(MIN_CHECKPOINT_INTERVAL).next_power_of_two();
        depth as usize & (interval - 1) == 0
    }

    pub(super) fn child(&self, parent: NodeId, action: Action) -> Option<NodeId> {
        let mut children =
            std::iter::successors(self.newest_child[parent.index()], |&child| self.move_to(child)?.sibling);
        children.find(|&child| self.moves[child.index() - 1].action == action)
    }

    /// Notes a move that has just been resolved into `after`. A move made before keeps its node.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        action: Action,
        group: UndoGroup,
        met: &Encounter,
        after: &State,
    ) -> NodeId {
        if let Some(known) = self.child(parent, action) {
            self.moves[known.index() - 1].group = group;
            return known;
        }
        let node = NodeId(self.moves.len() as u32 + 1);
        let depth = self.depth(parent) as u32 + 1;
        let sibling = self.newest_child[parent.index()].replace(node);
        self.moves.push(Move { parent, action, group, depth, sibling });
        self.newest_child.push(None);
        self.sight.look_around(&self.tower, after);
        if met.is_event() {
            self.events.insert(node, (*met, after.hero.hp));
        }
        if self.keeps_checkpoint(depth) {
            self.checkpoints.insert(node, after.clone());
        }
        node
    }

    /// Plays moves on from a node, and gives the last one's node. `None` if one of them is not a legal move.
    pub(super) fn grow(
        &mut self,
        mut node: NodeId,
        moves: impl IntoIterator<Item = (Action, UndoGroup)>,
    ) -> Option<NodeId> {
        let mut state = self.state_at(node);
        for (action, group) in moves {
            match &rules::step(&self.tower, &mut state, action) {
                Ok(met) if met.is_move() => node = self.add(node, action, group, met, &state),
                Ok(_) | Err(_) => return None,
            }
        }
        Some(node)
    }

    /// Takes in every move, name and note of another game of the same tower. Gives each of its nodes' numbers here.
    pub(super) fn merge(&mut self, other: &Self) -> Vec<NodeId> {
        let mut here = vec![NodeId::ROOT];
        let newest_own = NodeId(self.moves.len() as u32);
        // Most moves follow the one before, so its state is kept.
        let mut latest = NodeId::ROOT;
        let mut state = self.state_at(latest);
        for made in &other.moves {
            let parent = here[made.parent.index()];
            if let Some(known) = self.child(parent, made.action) {
                here.push(known);
                continue;
            }
            if latest != parent {
                state = self.state_at(parent);
            }
            let met = rules::step(&self.tower, &mut state, made.action).expect("legal in the same tower");
            latest = self.add(parent, made.action, made.group, &met, &state);
            here.push(latest);
        }
        // A decision that was made here without hints stays the player's own.
        self.hinted.extend(other.hinted.iter().map(|node| here[node.index()]).filter(|&node| node > newest_own));
        for (node, name) in &other.names {
            self.names.entry(here[node.index()]).or_insert_with(|| name.clone());
        }
        self.notes.take_in(&other.notes);
        here
    }

    /// Whether every move, named point and note of another game of the same tower is here too.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let mut here = vec![NodeId::ROOT];
        for made in &other.moves {
            let Some(node) = self.child(here[made.parent.index()], made.action) else { return false };
            here.push(node);
        }
        other.names.keys().all(|node| self.names.contains_key(&here[node.index()])) && self.notes.covers(&other.notes)
    }
}
