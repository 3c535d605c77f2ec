//! The save format: a copy of the tower and the tree of moves, which loading replays through the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::game::Segment;
use super::{Game, NodeId, Notes, Tree, UndoGroup, route};
use crate::platform::clock;
use crate::platform::storage::{self, FieldText, StoreError, StoreProblem, Stored};
use crate::text::{Describe, Language};
use crate::tower::definition::{Blueprint, Tower};
use crate::tower::rules::Action;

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
pub struct SaveFile<T = SharedBlueprint> {
    name: String,
    saved_at: Timestamp,
    tower: T,
    /// Nodes are numbered from 1 in the order of these moves.
    branches: Vec<Branch>,
    names: BTreeMap<NodeId, String>,
    hinted: BTreeSet<NodeId>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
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

/// A save is made at every move, so it does not copy its tower.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedBlueprint(Arc<Blueprint>);

impl Serialize for SharedBlueprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Blueprint::serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for SharedBlueprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Arc::new(Blueprint::deserialize(deserializer)?)))
    }
}

impl<T: Serialize + DeserializeOwned> Stored for SaveFile<T> {
    const VERSION: u32 = 4;
}

/// Writes one save after another, and serialises their tower only when it is another.
#[derive(Debug, Default)]
pub(super) struct SaveWriter {
    last_tower: Option<(SharedBlueprint, FieldText)>,
}

impl SaveWriter {
    pub fn write(&mut self, path: &Path, file: SaveFile) -> Result<(), StoreError> {
        let SaveFile { name, saved_at, tower, branches, names, hinted, notes, timeline, segment, cursor } = file;
        let text = match self.last_tower.take() {
            Some((last, text)) if Arc::ptr_eq(&last.0, &tower.0) => text,
            Some(_) | None => FieldText::new("tower", &tower).map_err(|problem| problem.at(path))?,
        };
        let (_, text) = self.last_tower.insert((tower, text));
        let moves = SaveFile { name, saved_at, tower: (), branches, names, hinted, notes, timeline, segment, cursor };
        text.write_within(path, &moves)
    }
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
            add_move(&mut branches, made.parent, node, made.action, made.group);
        }
        Self {
            name: name.to_owned(),
            saved_at: clock::timestamp(),
            tower: SharedBlueprint(game.tower().shared_blueprint()),
            branches,
            names: game.tree.names.clone(),
            hinted: game.tree.hinted.clone(),
            notes: game.tree.notes.clone(),
            timeline: game.timeline.clone(),
            segment: game.segment,
            cursor: game.cursor(),
        }
    }

    /// This earlier file's moves and names beside those of a game, with undo going on from the game into them.
    /// No move is replayed, so the result is sound only if this file is. `None` if it adds nothing to the game.
    pub fn followed_by(&self, game: &Game) -> Result<Option<Self>, String> {
        let mut both = Self::of(game, "");
        let newest_own = NodeId(game.tree.move_count() as u32);
        let mut newest = newest_own;
        // The number that each of this file's nodes has in the result.
        let mut merged = vec![NodeId::ROOT];
        for (index, branch) in self.branches.iter().enumerate() {
            let damaged = || format!("branches[{index}]");
            let mut parent = *merged.get(branch.from.index()).ok_or_else(damaged)?;
            for (action, group) in branch.parse().ok_or_else(damaged)? {
                let known = if parent <= newest_own { game.tree.child(parent, action) } else { None };
                parent = known.unwrap_or_else(|| {
                    newest = NodeId(newest.0 + 1);
                    add_move(&mut both.branches, parent, newest, action, group);
                    newest
                });
                merged.push(parent);
            }
        }
        let renumber = |node: NodeId| merged.get(node.index()).copied().ok_or_else(|| "names".to_owned());
        for (&node, name) in &self.names {
            both.names.entry(renumber(node)?).or_insert_with(|| name.clone());
        }
        both.notes.take_in(&self.notes);
        let adds_words = both.names != game.tree.names || both.notes != game.tree.notes;
        if newest == newest_own && !adds_words && both.tower == self.tower {
            return Ok(None);
        }
        for &node in &self.hinted {
            // A decision that the game has made again is as it was made there.
            let node = renumber(node)?;
            if node > newest_own {
                both.hinted.insert(node);
            }
        }
        let mut timeline = Vec::new();
        for (index, &Segment { from, to, hinted }) in self.timeline.iter().enumerate().take(self.segment + 1) {
            let to = if index == self.segment { self.cursor } else { to };
            timeline.push(Segment { from: renumber(from)?, to: renumber(to)?, hinted });
        }
        both.segment += timeline.len();
        both.timeline.splice(..0, timeline);
        Ok(Some(both))
    }

    /// Replays it. It must be a game of this tower. The error names the part of the file that is damaged.
    pub fn into_game(self, tower: &Arc<Tower>) -> Result<Game, String> {
        let mut game = self.restore()?.game;
        if game.tower().fingerprint() != tower.fingerprint() {
            return Err("tower".into());
        }
        // Names and sprites may have been edited since, which changes no move.
        game.tree.tower = tower.clone();
        Ok(game)
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        // The cursor nearly always differs, which spares comparing the towers.
        self.cursor == other.cursor && *self == Self { saved_at: self.saved_at, ..other.clone() }
    }

    /// The error names the part of the file that is damaged.
    fn restore(self) -> Result<Save, String> {
        let Self { name, saved_at, tower, branches, names, hinted, notes, timeline, segment, cursor } = self;
        let tower =
            Tower::from_blueprint(Arc::unwrap_or_clone(tower.0)).map_err(|fault| fault.describe(Language::English))?;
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
        if !notes.iter().all(|(at, _)| tree.tower().contains(at)) {
            return Err("notes".into());
        }
        tree.names = names;
        tree.notes = notes;
        tree.hinted = hinted;
        Ok(Save { name, saved_at, game: Game::resume(tree, timeline, segment, cursor) })
    }
}

fn add_move(branches: &mut Vec<Branch>, parent: NodeId, node: NodeId, action: Action, group: UndoGroup) {
    if branches.is_empty() || parent.0 + 1 != node.0 {
        branches.push(Branch { from: parent, moves: String::new(), groups: String::new() });
    }
    let branch = branches.last_mut().expect("just pushed");
    route::append(action, &mut branch.moves);
    let (_, mark) = GROUP_MARKS[group as usize];
    branch.groups.push(mark);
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
    fn parse(&self) -> Option<impl ExactSizeIterator<Item = (Action, UndoGroup)>> {
        let moves = route::moves(&self.moves)?;
        let groups: Vec<_> = self.groups.chars().map(group_of).collect::<Option<_>>()?;
        (groups.len() >= moves.len()).then(|| moves.into_iter().zip(groups))
    }

    /// Adds its moves to the tree. Gives whether each was legal and made a new node.
    fn replay(&self, tree: &mut Tree) -> bool {
        let Some(moves) = self.parse() else { return false };
        if !tree.contains(self.from) {
            return false;
        }
        let expected = tree.move_count() + moves.len();
        let is_legal = tree.grow(self.from, moves).is_some();
        is_legal && tree.move_count() == expected
    }
}

fn group_of(mark: char) -> Option<UndoGroup> {
    let (group, _) = GROUP_MARKS.into_iter().find(|&(_, known)| known == mark)?;
    Some(group)
}
