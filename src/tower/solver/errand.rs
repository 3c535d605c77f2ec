//! Something that the hero goes somewhere to do.

use smallvec::SmallVec;

use crate::tower::definition::{Direction, Pos, Tower};
use crate::tower::rules::{self, Action, Effect, State, can_pass};

/// Where the hero stands, and what he does there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    /// `None` if it can be done anywhere.
    pub stand: Option<Pos>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Errand {
    /// Any of them will do.
    pub starts: SmallVec<[Start; 4]>,
    /// To the questions that it raises.
    pub answers: Vec<Action>,
    /// The cell that it is done to.
    pub target: Option<Pos>,
}

impl Start {
    pub fn at(stand: Pos, action: Action) -> Self {
        Self { stand: Some(stand), action }
    }

    pub fn anywhere(action: Action) -> Self {
        Self { stand: None, action }
    }

    /// The cell that its action is made against.
    pub fn target(self) -> Option<Pos> {
        self.stand?.toward(self.action.direction()?)
    }
}

impl Errand {
    /// An action against a cell, from whichever side.
    pub fn against(tower: &Tower, state: &State, target: Pos, action: impl Fn(Direction) -> Action) -> Self {
        let mut starts = SmallVec::new();
        for direction in Direction::ALL {
            if let Some(stand) = tower.beside(target, direction.opposite())
                && can_pass(tower, state, stand, direction)
            {
                starts.push(Start::at(stand, action(direction)));
            }
        }
        Self { starts, answers: Vec::new(), target: Some(target) }
    }
}

/// Changes a state that is only being experimented on.
pub fn alter(tower: &Tower, state: &mut State, effect: Effect) {
    rules::apply(tower, state, effect, &mut |_| {});
}
