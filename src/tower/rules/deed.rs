//! Actions whose effects are the tower's own, or that only some towers have.

use super::action::Refusal;
use super::apply::apply;
use super::effect::Effect;
use super::inventory;
use super::script::question;
use super::state::State;
use crate::tower::definition::{Direction, KindId, Pos, Symbol, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// The cell that is acted on, where a flight ends, or else the hero's.
    pub at: Pos,
    /// What stands there, or the item.
    pub kind: Option<KindId>,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Against a cell with a `Bump` trigger.
    Bump,
    /// Against a monster with a `BeforeFight` trigger.
    Challenge,
    Push,
    Turn(Direction),
    Use(Option<Direction>),
    Equip,
    Unequip,
    Fly,
    Choose(u8),
    Answer(u32),
}

impl Act {
    /// Where the hero stands.
    pub(super) fn on_the_spot(state: &State, kind: Option<KindId>, deed: Deed) -> Self {
        Self { at: state.pos, kind, deed }
    }

    pub(super) fn plan_use(
        tower: &Tower,
        state: &State,
        item: Symbol,
        direction: Option<Direction>,
    ) -> Result<Self, Refusal> {
        let kind = carried(tower, item)?;
        let mut turned = state.clone();
        apply(tower, &mut turned, Effect::Face(direction.unwrap_or(state.facing)), &mut |_| {});
        inventory::check_use(tower, &turned, kind)?;
        Ok(Self::on_the_spot(state, Some(kind), Deed::Use(direction)))
    }

    pub(super) fn plan_equip(tower: &Tower, state: &State, item: Symbol) -> Result<Self, Refusal> {
        let kind = carried(tower, item)?;
        inventory::slot_for(tower, state, kind)?;
        Ok(Self::on_the_spot(state, Some(kind), Deed::Equip))
    }

    pub(super) fn plan_unequip(tower: &Tower, state: &State, item: Symbol) -> Result<Self, Refusal> {
        let kind = carried(tower, item)?;
        inventory::slot_of(tower, state, kind)?;
        Ok(Self::on_the_spot(state, Some(kind), Deed::Unequip))
    }

    pub(super) fn plan_choice(tower: &Tower, state: &State, index: u8) -> Result<Self, Refusal> {
        let question = question(tower, state).ok_or(Refusal::NoQuestion)?;
        match question.choices.get(usize::from(index)) {
            Some(offer) if offer.is_allowed => {
                Ok(Self::on_the_spot(state, question.saying.speaker, Deed::Choose(index)))
            }
            Some(_) => Err(Refusal::ChoiceBarred),
            None => Err(Refusal::NoSuchChoice),
        }
    }

    pub(super) fn plan_answer(tower: &Tower, state: &State, number: u32) -> Result<Self, Refusal> {
        let question = question(tower, state).ok_or(Refusal::NoQuestion)?;
        if !question.choices.is_empty() {
            return Err(Refusal::MustAnswer);
        }
        Ok(Self::on_the_spot(state, None, Deed::Answer(number)))
    }
}

fn carried(tower: &Tower, item: Symbol) -> Result<KindId, Refusal> {
    inventory::carried_kind(tower, item).ok_or(Refusal::NotInThisTower)
}
