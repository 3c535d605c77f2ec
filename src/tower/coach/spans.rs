//! Cuts a game at its *turning points*: the moves that could change what it is worth. Between two of them every
//! position is worth as much as the next, so one answer holds for all, and only a turning point is ever blamed.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::LazyLock;

use crate::platform::entropy::RandomHasher;
use crate::tower::definition::{Direction, Pos, Thing, Tower};
use crate::tower::rules::{self, Action, Encounter, State, is_punished};
use crate::tower::solver::Position;
use crate::tower::walk;

static HASHER: LazyLock<RandomHasher> = LazyLock::new(RandomHasher::default);

/// The positions from one turning point up to the next.
#[derive(Clone, Copy)]
pub struct Span {
    /// The hash of its first state.
    pub key: u64,
    /// The turning point. The first span has none.
    pub opened_by: Option<Encounter>,
    /// How many moves lead to its last position.
    pub end: usize,
}

#[derive(Clone)]
pub struct Cut {
    pub spans: Vec<Span>,
    pub end: Position,
}

impl Cut {
    pub fn of_new_game(tower: &Tower) -> Self {
        let end = Position::after(tower, &[]);
        Self { spans: vec![Span { key: HASHER.hash_one(&end.state), opened_by: None, end: 0 }], end }
    }

    pub fn extend(&mut self, tower: &Tower, moves: &[Action]) {
        for &action in moves {
            let stood = self.end.state.pos;
            let before = (!tower.is_basic()).then(|| self.end.state.clone());
            let met = self.end.play(tower, action);
            let after = &self.end.state;
            let turns = match before {
                Some(before) => !can_step_back(tower, &before, after),
                None => is_turning_point(tower, stood, &met, after),
            };
            let end = self.end.moves.len();
            if turns {
                self.spans.push(Span { key: HASHER.hash_one(after), opened_by: Some(met), end });
            } else {
                self.spans.last_mut().expect("it begins with one").end = end;
            }
        }
    }

    pub fn end_of(&self, tower: &Tower, span: usize) -> Cow<'_, Position> {
        if span + 1 == self.spans.len() {
            Cow::Borrowed(&self.end)
        } else {
            Cow::Owned(Position::after(tower, &self.end.moves[..self.spans[span].end]))
        }
    }
}

/// Where there are events any move could matter, so the only one that does not is one that he can walk back.
fn can_step_back(tower: &Tower, before: &State, after: &State) -> bool {
    let mut state = after.clone();
    let back = Direction::ALL.into_iter().find(|&direction| after.pos.toward(direction) == Some(before.pos));
    for action in back.map(Action::Move).into_iter().chain([Action::Turn(before.facing)]) {
        // A turn that is refused was not needed, or else the states differ.
        let _ = rules::step(tower, &mut state, action);
    }
    state == *before
}

/// A decision, loot that some monster punishes, or a step that cannot be walked back for nothing.
fn is_turning_point(tower: &Tower, stood: Pos, met: &Encounter, after: &State) -> bool {
    if met.is_decision() {
        return true;
    }
    if let Encounter::Pickup(pickup) = met
        && is_punished(&pickup.loot.gives(), tower.ability_examples())
    {
        return true;
    }
    if stood == after.pos || (met.movement().is_some() && is_open_floor(tower, after, stood)) {
        return false;
    }
    let leads_back = |at| walk::is_free_step_to(tower, after, at, stood);
    let floors = stood.floor.saturating_sub(1)..=(stood.floor + 1).min(*tower.all_floors().end());
    walk::free_way(tower, after, floors.into(), leads_back).is_none()
}

/// Whether the hero can step off a cell and on again with no consequence.
pub fn is_open_floor(tower: &Tower, state: &State, at: Pos) -> bool {
    *state.thing_at(tower, at) == Thing::Floor && walk::is_free(tower, state, at)
}
