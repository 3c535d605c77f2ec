//! The next decision of a good route, told a little at a time.

use crate::tower::definition::{Pos, Tower};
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Floor,
    Cell,
}

impl Hint {
    pub fn first(route: &super::Route) -> Option<Self> {
        let intent = *route.decisions.first()?;
        let grade = if intent.at().is_some() { Grade::Floor } else { Grade::Cell };
        Some(Self { intent, grade, errands: route.first_pickups.clone(), deed: route.first_deed? })
    }

    /// The next grade. After the last, the hint is to be played.
    pub fn deeper(&self) -> Option<Self> {
        (self.grade == Grade::Floor).then(|| Self { grade: Grade::Cell, ..self.clone() })
    }

    /// The moves that run the errands and then make the decision.
    pub fn moves(&self, tower: &Tower, state: &State) -> Vec<Action> {
        let (mut state, mut moves) = (state.clone(), Vec::new());
        for &at in &self.errands {
            let way = state.kind_at(tower, at).and_then(|_| walk::way_for(tower, &state, Intent::Enter(at)));
            moves.extend(way.filter(|way| walk::follow(tower, &mut state, way).is_ok()).unwrap_or_default());
        }
        // The hero stays where he is to buy or to strike, and among hazards it matters which side that is.
        let (stand, action) = self.deed;
        let way = match self.intent {
            Intent::Enter(_) | Intent::Use(_) => walk::way_for(tower, &state, self.intent),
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
