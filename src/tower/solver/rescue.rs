//! The way back to a position that can be won.
//!
//! A game is cut at its *turning points*: the moves that could lose it. Between two of them every position is as
//! winnable as the next, so a verdict on one holds for all, and only a turning point is ever blamed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{Moment, Oracle, Verdict};
use crate::tower::definition::{Direction, Pos, Thing, Tower};
use crate::tower::history::{NodeId, Tree};
use crate::tower::rules::{self, Action, Encounter, State, is_punished, landing};
use crate::tower::walk;

const TIME_FOR_EACH_POSITION: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// The last position known to be winnable.
    pub node: NodeId,
    /// The move that was made from there.
    pub undone: Encounter,
    /// Whether it is proved that this very move lost the game.
    pub is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// The game can be won from where it stands.
    NotNeeded,
    Found(Rescue),
    /// No position on the way here is known to be winnable.
    Unknown,
}

/// The positions from one turning point up to the next.
struct Span {
    /// The turning point. The first span has none.
    opened_by: Option<Encounter>,
    last: NodeId,
    /// What has been proved of any of its positions.
    verdict: Option<Verdict>,
}

impl Oracle {
    pub fn way_back(&self, tree: &Tree, from: NodeId, cancel: &AtomicBool) -> WayBack {
        if tree.tower().has_chance() {
            return WayBack::Unknown;
        }
        let spans = self.spans(tree, from, cancel);
        let judge = |span: &Span| match span.verdict {
            Some(verdict) => verdict,
            None if cancel.load(Relaxed) => Verdict::Unsure,
            None => self.verdict_within(tree.tower(), &Moment::of(tree, span.last), TIME_FOR_EACH_POSITION, cancel),
        };
        if spans.last().is_some_and(|present| judge(present) == Verdict::Winnable) {
            return WayBack::NotNeeded;
        }
        // Whatever comes before a winnable position is winnable too, so the rest can be halved.
        let known = spans.iter().rposition(|span| span.verdict == Some(Verdict::Winnable)).map_or(0, |index| index + 1);
        let undecided = &spans[known..spans.len() - 1];
        let winnable = known + undecided.partition_point(|span| judge(span) == Verdict::Winnable);
        let (Some(safe), Some(undone)) = (spans[..winnable].last(), spans[winnable].opened_by) else {
            return WayBack::Unknown;
        };
        WayBack::Found(Rescue { node: safe.last, undone, is_certain: judge(&spans[winnable]) == Verdict::Lost })
    }

    fn spans(&self, tree: &Tree, to: NodeId, cancel: &AtomicBool) -> Vec<Span> {
        let tower = tree.tower();
        let mut state = State::new(tower);
        let mut spans = Vec::new();
        let mut span = Span { opened_by: None, last: NodeId::ROOT, verdict: self.proved(&state) };
        for (node, action) in tree.path_to(to).into_iter().skip(1).zip(tree.route_to(to)) {
            if cancel.load(Relaxed) {
                break;
            }
            let stood = state.pos;
            let before = (!tower.is_basic()).then(|| state.clone());
            let met = rules::step(tower, &mut state, action).expect("only legal moves are recorded");
            let turns = match before {
                Some(before) => !can_step_back(tower, &before, &state),
                None => is_turning_point(tower, stood, &met, &state),
            };
            if turns {
                spans.push(span);
                span = Span { opened_by: Some(met), last: node, verdict: None };
            }
            span.last = node;
            span.verdict = span.verdict.or_else(|| self.proved(&state));
        }
        spans.push(span);
        spans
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
    let leads_back = |at| landing(tower, after, at) == stood && walk::is_free(tower, after, at);
    let floors = stood.floor.saturating_sub(1)..=(stood.floor + 1).min(*tower.all_floors().end());
    walk::free_way(tower, after, floors.into(), leads_back).is_none()
}

/// Whether the hero can step off a cell and on again with no consequence.
pub fn is_open_floor(tower: &Tower, state: &State, at: Pos) -> bool {
    *state.thing_at(tower, at) == Thing::Floor && walk::is_free(tower, state, at)
}
