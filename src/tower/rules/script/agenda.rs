//! What a move has still to do. It is a stack, and it outlives the move only while a question waits for its answer.

use crate::tower::definition::{Expr, KindId, Pos, Script, TriggerId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::tower::rules) enum Task {
    Run(Frame),
    /// The frame below is waiting for an answer to the effect that it last began.
    Wait,
    /// The parts of stepping onto a cell.
    PickUp(Pos),
    Suffer(Pos),
    Settle(Pos),
    TakePortal {
        at: Pos,
        is_interrupted: bool,
    },
    Advance,
    /// The fight after a `BeforeFight` trigger, or one that the hero slid into.
    Attack(Pos),
    /// Each monster moves from one cell to the other.
    Retreat(Vec<(Pos, Pos)>),
    Capture(Vec<(Pos, KindId)>),
    Fight {
        kind: KindId,
        at: Option<Pos>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::tower::rules) struct Frame {
    pub script: Script,
    pub next: usize,
    pub here: Pos,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tower::rules) enum Role {
    Block,
    Trigger(TriggerId),
    Routine,
    While(Expr),
    /// Each runs again for each of its cells, the last first. Only `ForEach` counts as a loop.
    At(Vec<Pos>),
    ForEach(Vec<Pos>),
    Together,
}

impl std::hash::Hash for Role {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        std::mem::discriminant(self).hash(hasher);
    }
}

impl Task {
    pub fn run(script: &Script, here: Pos, role: Role) -> Self {
        Self::Run(Frame { script: script.clone(), next: 0, here, role })
    }

    pub fn frame(&self) -> Option<&Frame> {
        if let Self::Run(frame) = self { Some(frame) } else { None }
    }
}
