//! The save format: a copy of the tower and the tree of moves, which loading replays through the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::game::Segment;
use super::{Game, NodeId, Tree, UndoGroup, route};
use crate::platform::clock;
use crate::platform::storage::{self, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Blueprint, Tower};

const GROUP_MARKS: [(UndoGroup, char); 3] =
    [(UndoGroup::Single, '.'), (UndoGroup::StartsWalk, '>'), (UndoGroup::ContinuesWalk, '-')];

/// A game read from disk.
#[derive(Clone, Debug)]
pub struct Save {
    pub name: String,
    pub saved_at: Timestamp,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveFile {
    name: String,
    saved_at: Timestamp,
    tower: Blueprint,
    /// Nodes are numbered from 1 in the order of these moves.
    branches: Vec<Branch>,
    names: BTreeMap<NodeId, String>,
    hinted: BTreeSet<NodeId>,
    #[serde(rename = "trail")]
    timeline: Vec<Segment>,
    #[serde(rename = "stretch")]
    segment: usize,
    cursor: NodeId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Branch {
    from: NodeId,
    moves: String,
    /// One of [`GROUP_MARKS`] for each move.
    #[serde(rename = "gaits")]
    groups: String,
}

impl Stored for SaveFile {
    const VERSION: u32 = 2;
}

impl Save {
    pub fn read(path: &Path) -> Result<Option<Self>, StoreError> {
        let Some(file) = storage::read::<SaveFile>(path)? else { return Ok(None) };
        let save = file.restore().map_err(|cause| StoreProblem::Damaged(cause).at(path))?;
        Ok(Some(save))
    }
}

impl SaveFile {
    pub fn of(game: &Game, name: &str) -> Self {
        let mut branches: Vec<Branch> = Vec::new();
        for (node, made) in game.tree.moves() {
            if branches.is_empty() || made.parent.0 + 1 != node.0 {
                branches.push(Branch { from: made.parent, moves: String::new(), groups: String::new() });
            }
            let branch = branches.last_mut().expect("just pushed");
            route::append(made.action, &mut branch.moves);
            let (_, mark) = GROUP_MARKS[made.group as usize];
            branch.groups.push(mark);
        }
        Self {
            name: name.to_owned(),
            saved_at: clock::timestamp(),
            tower: game.tower().blueprint().clone(),
            branches,
            names: game.tree.names.clone(),
            hinted: game.tree.hinted.clone(),
            timeline: game.timeline.clone(),
            segment: game.segment,
            cursor: game.cursor(),
        }
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        *self == Self { saved_at: self.saved_at, ..other.clone() }
    }

    /// The error names the part of the file that is damaged.
    fn restore(self) -> Result<Save, String> {
        let Self { name, saved_at, tower, branches, names, hinted, timeline, segment, cursor } = self;
        let tower = Tower::from_blueprint(tower).map_err(|fault| fault.describe(Language::English))?;
        let mut tree = Tree::new(Arc::new(tower));
        for (index, branch) in branches.iter().enumerate() {
            if !branch.replay(&mut tree) {
                return Err(format!("branches[{index}]"));
            }
        }
        if !names.keys().chain(&hinted).all(|&node| tree.contains(node)) {
            return Err("names".into());
        }
        if !is_valid_timeline(&tree, &timeline, segment, cursor) {
            return Err("trail".into());
        }
        tree.names = names;
        tree.hinted = hinted;
        Ok(Save { name, saved_at, game: Game::resume(tree, timeline, segment, cursor) })
    }
}

fn is_valid_timeline(tree: &Tree, timeline: &[Segment], segment: usize, cursor: NodeId) -> bool {
    let leads = |from, to| tree.contains(to) && tree.leads_to(from, to);
    let Some(current) = timeline.get(segment) else { return false };
    if !timeline.iter().all(|segment| leads(segment.from, segment.to)) {
        return false;
    }
    let begins_at_opening = timeline[0].from == tree.opening(timeline[0].from);
    begins_at_opening && leads(current.from, cursor) && leads(cursor, current.to)
}

impl Branch {
    /// Adds its moves to the tree. Gives whether each was legal and made a new node.
    fn replay(&self, tree: &mut Tree) -> bool {
        let Some(moves) = route::moves(&self.moves) else { return false };
        let Some(groups) = self.groups.chars().map(group_of).collect::<Option<Vec<_>>>() else { return false };
        if !tree.contains(self.from) {
            return false;
        }
        let expected = tree.move_count() + moves.len();
        let is_legal = tree.grow(self.from, moves.into_iter().zip(groups)).is_some();
        is_legal && tree.move_count() == expected
    }
}

fn group_of(mark: char) -> Option<UndoGroup> {
    let (group, _) = GROUP_MARKS.into_iter().find(|&(_, known)| known == mark)?;
    Some(group)
}
