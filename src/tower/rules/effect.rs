//! Effects say what is to change. Facts say what did.

use std::sync::Arc;

use smallvec::SmallVec;

use super::ability::Fight;
use super::script::Saying;
use super::speech::Speech;
use super::state::{State, Variable};
use crate::tower::definition::{Direction, Good, KindId, Line, Pos, Resources, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Give(Good, u64),
    /// As much of it as there is. A hero who loses all his HP falls.
    Take(Good, u64),
    Multiply(Good, u64),
    /// What it lacks of 0 is a debt, which later gains pay first.
    Set(Good, i64),
    GiveXp(u64),
    TakeXp(u64),
    SetVariable(Variable, Value),
    /// Replaces whatever stands on a cell, or is hidden there.
    Put(Pos, KindId),
    /// Leaves bare floor, and nothing hidden.
    Remove(Pos),
    Hide(Pos),
    Show(Pos),
    MoveThing {
        from: Pos,
        to: Pos,
    },
    /// Does nothing where there is no gate.
    OpenGate(Pos),
    MoveHero(Pos),
    Face(Direction),
    Speak(Speech),
    SetSeed(u64),
    Win,
}

impl Effect {
    pub(super) fn add(state: &State, good: Good, amount: i64) -> Self {
        Self::Set(good, state.figure(good).saturating_add(amount))
    }

    /// To three decimal places, so that taking a share away again restores the factor exactly.
    pub(super) fn set_factor(good: Good, factor: f64) -> Self {
        Self::SetVariable(Variable::Factor(good), ((factor * 1000.0).round() / 1000.0).into())
    }

    pub(super) fn add_to_factor(state: &State, good: Good, per_cent: f64) -> Self {
        Self::set_factor(good, state.variable(Variable::Factor(good)).number() + per_cent / 100.0)
    }
}

/// One thing that happened. Nothing is reported of an effect that made no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Gained(Good, u64),
    Lost(Good, u64),
    GainedXp(u64),
    LostXp(u64),
    VariableChanged {
        variable: Variable,
        from: Value,
        to: Value,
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

    // Only a tower with more than the basics reports the rest.
    /// A trigger that is not `known` has fired.
    Triggered,
    Said(Arc<Saying>),
    Noted(Arc<Line>),
    /// It follows the changes of both cells.
    ThingMoved {
        kind: KindId,
        from: Pos,
        to: Pos,
    },
    /// By a key or by an effect. It follows the change of its cell.
    Opened {
        at: Pos,
        kind: KindId,
    },
    /// From a cell, or from an effect.
    Obtained {
        kind: KindId,
        at: Option<Pos>,
    },
    /// By the hazards of a cell.
    Harmed {
        at: Pos,
        loss: u64,
    },
    /// A fight other than the move's own encounter. `fight` is `None` if he could not hurt it.
    Fought {
        kind: KindId,
        at: Option<Pos>,
        fight: Option<Fight>,
    },
    MonsterChanged(KindId),
    GroundChanged(Pos),
}

impl Fact {
    /// Whether a plain step that brings it is worth a place in the history, and ends a walk.
    pub fn is_surprise(&self) -> bool {
        matches!(self, Self::Triggered | Self::Fought { .. } | Self::ThingMoved { .. } | Self::Said(_))
    }
}

/// An encounter's effects, in order. The usual few need no allocation.
pub type Effects = SmallVec<[Effect; 8]>;

pub(super) fn give_all(effects: &mut Effects, resources: Resources) {
    effects.extend(resources.goods().map(|(good, amount)| Effect::Give(good, amount)));
}

pub(super) fn take_all(effects: &mut Effects, resources: Resources) {
    effects.extend(resources.goods().map(|(good, amount)| Effect::Take(good, amount)));
}
