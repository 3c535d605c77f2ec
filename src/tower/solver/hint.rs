//! The next decision of a good route, told a little at a time.

use crate::tower::definition::{Pos, Tower};
use crate::tower::history::{Game, NodeId};
use crate::tower::rules::{Action, Intent, State, landing};
use crate::tower::walk;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub intent: Intent,
    pub grade: Grade,
    /// What the route picks up first. It may leave other loot lying, for fear of a vampire.
    pub(crate) errands: Vec<Pos>,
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
    pub fn first(route: &super::Route) -> Option<Self> {
        let intent = *route.decisions.first()?;
        let is_placed = intent.at().is_some() && !matches!(route.first_deed?.1, Action::Choose(_) | Action::Answer(_));
        let grade = if is_placed { Grade::Floor } else { Grade::Cell };
        let is_answer = |action: &&Action| matches!(action, Action::Choose(_) | Action::Answer(_));
        let (walk, rest) = route.moves.split_at(route.first_walk + 1);
        let answer = rest.first().filter(is_answer).filter(|_| !walk.last().is_some_and(|deed| is_answer(&deed)));
        let lead = walk.iter().chain(answer).copied().collect();
        Some(Self { intent, grade, errands: route.first_pickups.clone(), deed: route.first_deed?, lead })
    }

    /// A hint holds for as long as this is the same.
    pub fn occasion(game: &Game) -> NodeId {
        if game.tower().is_basic() { game.last_decision() } else { game.cursor() }
    }

    /// The next grade. After the last, the hint is to be played.
    pub fn deeper(&self) -> Option<Self> {
        (self.grade == Grade::Floor).then(|| Self { grade: Grade::Cell, ..self.clone() })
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
