//! The save format: a copy of the tower and the tree of moves, which loading replays through the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::game::Segment;
use super::{Game, NodeId, Tree, UndoGroup, route};
use crate::platform::storage::{self, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Blueprint, Tower};

const GAIT_MARKS: [(UndoGroup, char); 3] =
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
    trail: Vec<Segment>,
    stretch: usize,
    cursor: NodeId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Branch {
    from: NodeId,
    moves: String,
    /// One of [`GAIT_MARKS`] for each move.
    gaits: String,
}

impl Stored for SaveFile {
    const VERSION: u32 = 2;
}

impl Save {
    pub fn read(path: &Path) -> Result<Option<Self>, StoreError> {
        let restore = |file: SaveFile| file.restore().map_err(|cause| StoreProblem::Damaged(cause).at(path));
        storage::read(path)?.map(restore).transpose()
    }
}

impl SaveFile {
    pub fn of(game: &Game, name: &str) -> Self {
        let mut branches: Vec<Branch> = Vec::new();
        for (node, made) in game.tree.moves() {
            if branches.is_empty() || made.parent.0 + 1 != node.0 {
                branches.push(Branch { from: made.parent, moves: String::new(), gaits: String::new() });
            }
            let branch = branches.last_mut().expect("just pushed");
            route::spell(made.action, &mut branch.moves);
            branch.gaits.push(GAIT_MARKS[made.group as usize].1);
        }
        Self {
            name: name.to_owned(),
            saved_at: Timestamp::now(),
            tower: game.tower().blueprint().clone(),
            branches,
            names: game.tree.names.clone(),
            hinted: game.tree.hinted.clone(),
            trail: game.timeline.clone(),
            stretch: game.segment,
            cursor: game.cursor(),
        }
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        *self == Self { saved_at: self.saved_at, ..other.clone() }
    }

    fn restore(self) -> Result<Save, String> {
        let tower = Tower::from_blueprint(self.tower).map_err(|fault| fault.describe(Language::English))?;
        let mut tree = Tree::new(Arc::new(tower));
        for (index, branch) in self.branches.iter().enumerate() {
            branch.grow(&mut tree).ok_or_else(|| format!("branches[{index}]"))?;
        }
        if !self.names.keys().chain(&self.hinted).all(|&node| tree.contains(node)) {
            return Err("names".into());
        }
        let leads = |from, to| tree.contains(to) && tree.leads_to(from, to);
        let here = self.trail.get(self.stretch);
        let sound = self.trail.iter().all(|stretch| leads(stretch.from, stretch.to))
            && self.trail.first().is_some_and(|first| first.from == tree.opening(first.from))
            && here.is_some_and(|here| leads(here.from, self.cursor) && leads(self.cursor, here.to));
        if !sound {
            return Err("trail".into());
        }
        (tree.names, tree.hinted) = (self.names, self.hinted);
        Ok(Save {
            name: self.name,
            saved_at: self.saved_at,
            game: Game::resume(tree, self.trail, self.stretch, self.cursor),
        })
    }
}

impl Branch {
    fn grow(&self, tree: &mut Tree) -> Option<()> {
        let group = |mark| GAIT_MARKS.iter().find(|known| known.1 == mark).map(|known| known.0);
        let (moves, gaits) = (route::moves(&self.moves)?, self.gaits.chars().map(group).collect::<Option<Vec<_>>>()?);
        let expected = tree.move_count() + moves.len();
        tree.contains(self.from).then(|| tree.grow(self.from, moves.into_iter().zip(gaits)))??;
        (tree.move_count() == expected).then_some(())
    }
}
