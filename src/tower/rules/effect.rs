//! Effects say what is to change. Facts say what did.

use smallvec::SmallVec;

use super::speech::Speech;
use super::state::Variable;
use crate::tower::definition::{Good, KindId, Pos, Resources};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Give(Good, u64),
    /// As much of it as there is. A hero who loses all his HP falls.
    Take(Good, u64),
    Multiply(Good, u64),
    GiveXp(u64),
    SetVariable(Variable, u64),
    /// Replaces whatever stands on a cell.
    Put(Pos, KindId),
    /// Leaves bare floor.
    Remove(Pos),
    MoveThing {
        from: Pos,
        to: Pos,
    },
    /// Does nothing where there is no gate.
    OpenGate(Pos),
    MoveHero(Pos),
    Speak(Speech),
    SetSeed(u64),
    Win,
}

/// One thing that happened. Nothing is reported of an effect that made no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Gained(Good, u64),
    Lost(Good, u64),
    GainedXp(u64),
    VariableChanged {
        variable: Variable,
        from: u64,
        to: u64,
    },
    /// As `State::kind_id_at` gives it, before and after.
    CellChanged {
        at: Pos,
        from: Option<KindId>,
        to: Option<KindId>,
    },
    /// It follows the change of the gate's cell.
    GateOpened {
        at: Pos,
        kind: KindId,
    },
    HeroMoved {
        from: Pos,
        to: Pos,
    },
    FloorFirstVisited(u16),
    Spoke(Speech),
    Seeded(u64),
    Won,
    Fell,
}

/// An encounter's effects, in order. The usual few need no allocation.
pub type Effects = SmallVec<[Effect; 8]>;

pub(super) fn give_all(effects: &mut Effects, resources: Resources) {
    effects.extend(resources.goods().map(|(good, amount)| Effect::Give(good, amount)));
}

pub(super) fn take_all(effects: &mut Effects, resources: Resources) {
    effects.extend(resources.goods().map(|(good, amount)| Effect::Take(good, amount)));
}
