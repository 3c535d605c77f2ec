//! A game in progress: a place in the tree of moves, and the timeline that undo and redo follow.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tree::Move;
use super::{CellNote, NodeId, Tree, UndoGroup};
use crate::platform::entropy::fresh_seed;
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::{self, Act, Action, Deed, Encounter, Fact, FightLog, Refusal, State};

/// A run of moves down the tree. Restart and Load begin a new one, which is how they can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Segment {
    pub from: NodeId,
    pub to: NodeId,
    pub hinted: bool,
}

impl Segment {
    fn new_game(tree: &mut Tree, seed: u64) -> Self {
        let node = tree.grow(NodeId::ROOT, [(Action::Seed(seed), UndoGroup::Single)]).unwrap_or(NodeId::ROOT);
        Self { from: node, to: node, hinted: false }
    }
}

/// How far one undo or redo goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OneMove,
    /// One decision, pickup or clicked walk.
    OneEvent,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tree: Tree,
    pub(super) timeline: Vec<Segment>,
    pub(super) segment: usize,
    cursor: NodeId,
    /// The rest of the current segment, nearest last.
    ahead: Vec<NodeId>,
    state: State,
}

impl Game {
    pub fn new(tower: Arc<Tower>) -> Self {
        Self::seeded(tower, fresh_seed())
    }

    /// A tower without chance has no use for the seed.
    pub fn seeded(tower: Arc<Tower>, seed: u64) -> Self {
        let mut tree = Tree::new(tower);
        let start = Segment::new_game(&mut tree, seed);
        Self::resume(tree, vec![start], 0, start.from)
    }

    pub(super) fn resume(tree: Tree, timeline: Vec<Segment>, segment: usize, cursor: NodeId) -> Self {
        let mut game = Self { state: tree.state_at(cursor), tree, timeline, segment, cursor, ahead: Vec::new() };
        game.enter(segment, cursor);
        game
    }

    pub fn tower(&self) -> &Arc<Tower> {
        self.tree.tower()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The moves from the start to here.
    pub fn route(&self) -> Vec<Action> {
        self.tree.route_to(self.cursor)
    }

    /// The node of the latest decision, or the root.
    pub fn last_decision(&self) -> NodeId {
        self.tree.ancestry(self.cursor).find(|&node| self.tree.is_decision(node)).unwrap_or(NodeId::ROOT)
    }

    /// The latest fight on the way here.
    pub fn last_fight(&self) -> Option<FightLog> {
        let is_fight = |&node: &NodeId| {
            matches!(
                self.tree.event(node),
                Some((Encounter::Combat(_) | Encounter::Act(Act { deed: Deed::Challenge, .. }), _))
            )
        };
        let node = self.tree.ancestry(self.cursor).find(is_fight)?;
        let before = self.tree.state_at(self.tree.move_to(node)?.parent);
        // After a challenge, triggers may have changed either fighter before the first blow.
        let (Encounter::Combat(combat), _) = self.tree.event(node)? else { return None };
        FightLog::at(self.tower(), &before, combat.movement.at)
    }

    /// Plans an action and resolves it.
    pub fn play(&mut self, action: Action, group: UndoGroup) -> Result<Encounter, Refusal> {
        let encounter = rules::step(self.tree.tower(), &mut self.state, action)?;
        self.record(action, group, &encounter);
        Ok(encounter)
    }

    /// Carries out what [`rules::plan`] has just given for an action, records the move, and reports each fact.
    pub fn resolve(&mut self, action: Action, group: UndoGroup, encounter: &Encounter, on_fact: impl FnMut(Fact)) {
        debug_assert_eq!(rules::plan(self.tower(), &self.state, action), Ok(*encounter), "planned for another state");
        rules::resolve(self.tree.tower(), &mut self.state, encounter, on_fact);
        self.record(action, group, encounter);
    }

    fn record(&mut self, action: Action, group: UndoGroup, encounter: &Encounter) {
        if !encounter.is_move() {
            return;
        }
        let is_hinted = encounter.is_decision() && self.hinted();
        self.cursor = self.tree.add(self.cursor, action, group, encounter, &self.state);
        if is_hinted {
            self.tree.hinted.insert(self.cursor);
        } else {
            self.tree.hinted.remove(&self.cursor);
        }
        self.end_timeline_here();
    }

    pub fn can_undo(&self) -> bool {
        self.segment > 0 || self.cursor != self.timeline[0].from
    }

    pub fn can_redo(&self) -> bool {
        !self.ahead.is_empty() || self.segment + 1 < self.timeline.len()
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self, reach: Reach) -> bool {
        let from = self.timeline[self.segment].from;
        if !self.can_undo() {
            return false;
        }
        if self.cursor == from {
            self.enter(self.segment - 1, self.timeline[self.segment - 1].to);
            return true;
        }
        while self.cursor != from
            && let Some(made) = self.tree.move_to(self.cursor)
        {
            let undone = std::mem::replace(&mut self.cursor, made.parent);
            self.ahead.push(undone);
            let is_mid_walk = made.group == UndoGroup::ContinuesWalk;
            if reach == Reach::OneMove || (self.is_undo_stop(undone) && !is_mid_walk) {
                break;
            }
        }
        self.state = self.tree.state_at(self.cursor);
        true
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self, reach: Reach) -> bool {
        if !self.can_redo() {
            return false;
        }
        if self.ahead.is_empty() {
            self.enter(self.segment + 1, self.timeline[self.segment + 1].from);
            return true;
        }
        while let Some(node) = self.ahead.pop() {
            self.cursor = node;
            let walks_on = self.ahead.last().is_some_and(|&next| self.group(next) == Some(UndoGroup::ContinuesWalk));
            if reach == Reach::OneMove || (self.is_undo_stop(node) && !walks_on) {
                break;
            }
        }
        self.state = self.tree.state_at(self.cursor);
        true
    }

    /// A new game, with new luck.
    pub fn restart(&mut self) {
        self.restart_with(fresh_seed());
    }

    pub fn restart_with(&mut self, seed: u64) {
        let start = Segment::new_game(&mut self.tree, seed);
        self.begin_segment(start);
    }

    /// Goes to where another game of the same tower stands, keeping the moves of both.
    pub fn load(&mut self, saved: Self) {
        assert_eq!(self.tower().fingerprint(), saved.tower().fingerprint(), "a save of another tower");
        if self.tree.move_count() == 0 {
            let notes = std::mem::take(&mut self.tree.notes);
            *self = saved;
            self.tree.notes.take_in(&notes);
        } else {
            let merged = self.tree.merge(&saved.tree);
            let to = saved.timeline[saved.segment].to;
            let from = merged[saved.cursor.index()];
            // Going back within this game does not take back its hints.
            let hinted = saved.hinted() || (self.hinted() && self.tree.leads_to(from, self.cursor));
            self.begin_segment(Segment { from, to: merged[to.index()], hinted });
        }
    }

    /// Goes to any node. Undo then walks towards the root, and redo along the most recent line of play.
    pub fn jump(&mut self, node: NodeId) {
        // Going back to before the seed would be a way to roll again.
        let node = if node == NodeId::ROOT { self.tree.opening(self.cursor) } else { node };
        let end = self.timeline[self.segment].to;
        let to = if self.tree.leads_to(node, end) { end } else { self.tree.tip(node) };
        self.timeline = vec![Segment { from: self.tree.opening(node), to, hinted: self.hinted() }];
        self.enter(0, node);
    }

    /// Names a node; a blank name removes the old one.
    pub fn rename(&mut self, node: NodeId, name: &str) {
        match name.trim() {
            "" => self.tree.names.remove(&node),
            name => self.tree.names.insert(node, name.to_owned()),
        };
    }

    /// An empty note removes the old one.
    pub fn annotate(&mut self, at: Pos, note: CellNote) {
        self.tree.notes.set(at, note);
    }

    /// Whether a hint or an imported route has had a part in this game.
    pub fn hinted(&self) -> bool {
        self.timeline[self.segment].hinted || self.tree.hinted.contains(&self.last_decision())
    }

    pub fn note_hint(&mut self) {
        self.timeline[self.segment].hinted = true;
    }

    /// For a game that someone else played: wherever it is taken up, it is with hints.
    pub fn note_imported(&mut self) {
        self.note_hint();
        let nodes: Vec<_> = self.tree.moves().map(|(node, _)| node).collect();
        for node in nodes {
            if self.tree.is_decision(node) {
                self.tree.hinted.insert(node);
            }
        }
    }

    fn group(&self, node: NodeId) -> Option<UndoGroup> {
        self.tree.move_to(node).map(|made| made.group)
    }

    /// Whether a move is more than a single plain step. Closing a question is not, so that undo after leaving a shop
    /// takes back the last purchase.
    fn is_undo_stop(&self, node: NodeId) -> bool {
        let is_event = self.tree.event(node).is_some() && !self.closes_question(node);
        is_event || self.group(node) != Some(UndoGroup::Single)
    }

    /// Whether a move is a choice that `cancels`, and leaves the hero as he was and free to go.
    fn closes_question(&self, node: NodeId) -> bool {
        let Some(&Move { parent, action: Action::Choose(index), .. }) = self.tree.move_to(node) else { return false };
        let before = self.tree.state_at(parent);
        let after = self.tree.state_at(node);
        let question = rules::question(self.tower(), &before);
        let cancels = question.is_some_and(|question| question.choices[usize::from(index)].cancels);
        cancels && !after.is_asked() && !after.is_over() && after.hero == before.hero && after.pos == before.pos
    }

    fn begin_segment(&mut self, next: Segment) {
        if next.from != self.cursor {
            self.end_timeline_here();
            self.timeline.push(next);
            self.enter(self.segment + 1, next.from);
        }
        self.timeline[self.segment].hinted = next.hinted;
    }

    fn end_timeline_here(&mut self) {
        self.timeline.truncate(self.segment + 1);
        self.timeline[self.segment].to = self.cursor;
        self.ahead.clear();
    }

    fn enter(&mut self, segment: usize, cursor: NodeId) {
        self.segment = segment;
        self.cursor = cursor;
        self.ahead = self.tree.ancestry(self.timeline[segment].to).take_while(|&node| node != cursor).collect();
        self.state = self.tree.state_at(cursor);
    }
}
