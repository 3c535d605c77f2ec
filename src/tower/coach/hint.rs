//! The next decision of a good route, told a little at a time.

use rustc_hash::FxHashSet;

use super::reasons::{self, Reason, Stretch};
use crate::tower::definition::{Pos, Tower};
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{self, Action, Encounter, Intent, State, landing};
use crate::tower::solver::Route;
use crate::tower::walk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub intent: Intent,
    pub grade: Grade,
    /// The weightiest first.
    pub reasons: Vec<Reason>,
    /// What the route picks up first, and the free loot that it leaves lying, as for fear of a vampire.
    pub(crate) errands: Vec<Pos>,
    pub(crate) left: FxHashSet<Pos>,
    /// Where the route makes the decision from, and how.
    deed: (Pos, Action),
    /// The route's own moves, up to the decision and any answer that follows. Among secrets no other way is sure.
    pub(crate) lead: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Floor,
    Cell,
}

impl Hint {
    /// `None` if the game is over.
    pub fn first(tower: &Tower, from: &State, route: &Route) -> Option<Self> {
        let mut state = from.clone();
        let mut errands = Vec::new();
        for (index, &action) in route.moves.iter().enumerate() {
            let met = rules::plan(tower, &state, action).ok()?;
            if met.is_decision() {
                let is_answered =
                    !action.is_answer() && route.moves.get(index + 1).is_some_and(|next| next.is_answer());
                let intent = met.intent();
                return Some(Self {
                    intent,
                    grade: if intent.at().is_some() && !action.is_answer() { Grade::Floor } else { Grade::Cell },
                    reasons: reasons::of(tower, &state, &route.moves[index..]),
                    errands,
                    left: walk::free_loot(tower, &state).into_iter().collect(),
                    deed: (state.pos, action),
                    lead: route.moves[..=index + usize::from(is_answered)].to_vec(),
                });
            }
            if matches!(met, Encounter::Pickup(_)) {
                errands.push(met.at());
            }
            rules::resolve(tower, &mut state, &met, |_| {});
        }
        None
    }

    /// A route's first decision, told in full as the better choice where a mistake was made.
    pub fn instead_of(tower: &Tower, from: &State, route: &Route, mistake: &Encounter) -> Option<Self> {
        let mut hint = Self::first(tower, from, route)?.in_full();
        hint.reasons.splice(..0, Reason::instead_of(Stretch { tower, from, moves: &route.moves }, mistake));
        Some(hint)
    }

    /// A hint holds for as long as this is the same, and it is not [spoilt](Self::is_spoilt).
    pub fn occasion(game: &Game) -> NodeId {
        if game.tower().is_basic() { game.last_decision() } else { game.cursor() }
    }

    /// Whether the hero has taken loot that the route leaves for later, so that its figures no longer hold.
    pub fn is_spoilt(&self, game: &Game) -> bool {
        let tree = game.tree();
        let since_decision = tree.ancestry(game.cursor()).take_while(|&node| !tree.is_decision(node));
        let mut pickups = since_decision.filter_map(|node| Some(tree.event(node)?.0.at()));
        pickups.any(|at| self.left.contains(&at))
    }

    /// The next grade. After the last, the hint is to be played.
    pub fn deeper(&self) -> Option<Self> {
        (self.grade == Grade::Floor).then(|| self.clone().in_full())
    }

    #[must_use]
    pub fn in_full(self) -> Self {
        Self { grade: Grade::Cell, ..self }
    }

    /// The moves that run the errands and then make the decision.
    pub fn moves(&self, tower: &Tower, state: &State) -> Vec<Action> {
        if !tower.is_basic() {
            return self.lead.clone();
        }
        let (mut state, mut moves) = (state.clone(), Vec::new());
        for &at in &self.errands {
            let way = state.kind_at(tower, at).and_then(|_| walk::way_for(tower, &state, Intent::Enter(at)));
            moves.extend(way.filter(|way| walk::follow(tower, &mut state, way).is_ok()).unwrap_or_default());
        }
        // The hero stays where he is to buy or to strike, and among hazards it matters which side that is.
        let (stand, action) = self.deed;
        let way = match self.intent {
            Intent::Enter(_) | Intent::Use(_) => walk::way_for(tower, &state, self.intent),
            Intent::UseItem(..) | Intent::Equip(_) | Intent::Choose(..) => None,
            Intent::Buy(..) | Intent::UseOn(..) if stand == state.pos => Some(vec![action]),
            Intent::Buy(..) | Intent::UseOn(..) => {
                walk::direct_way(tower, &state, stand.floor, |at| landing(tower, &state, at) == stand)
                    .map(|way| [way, vec![action]].concat())
            }
        };
        moves.extend(way.unwrap_or_default());
        moves
    }
}
