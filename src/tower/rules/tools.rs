//! Using a tool, as its row of the table says. It does not move the hero.

use super::action::Refusal;
use super::effect::{Effect, Effects, give_all};
use super::state::State;
use crate::tower::definition::{Direction, Good, KindId, Pos, Target, Tool, ToolEffect, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolUse {
    pub tool: Tool,
    /// The target's cell or, if the tool is not aimed, the hero's.
    pub at: Pos,
    /// The target's, if the tool is aimed.
    pub kind: Option<KindId>,
}

impl Tool {
    /// Whether it would work on a cell.
    pub fn suits(self, tower: &Tower, state: &State, at: Pos) -> bool {
        let thing = state.thing_at(tower, at);
        match self.data().target {
            Target::Hero => true,
            Target::InnerWall => thing.looks_like_wall() && tower.neighbours(at).count() == Direction::ALL.len(),
            Target::OrdinaryMonster => thing.monster().is_some_and(|monster| monster.is_ordinary()),
        }
    }
}

impl ToolUse {
    pub(super) fn plan(
        tower: &Tower,
        state: &State,
        tool: Tool,
        direction: Option<Direction>,
    ) -> Result<Self, Refusal> {
        if state.hero.tools[tool] == 0 {
            return Err(Refusal::NoTool(tool));
        }
        let no_target = Refusal::NoTarget(tool);
        if tool.is_aimed() != direction.is_some() {
            return Err(no_target);
        }
        let Some(direction) = direction else { return Ok(Self { tool, at: state.pos, kind: None }) };
        let at = tower.beside(state.pos, direction).ok_or(no_target)?;
        if !tool.suits(tower, state, at) {
            return Err(no_target);
        }
        Ok(Self { tool, at, kind: state.kind_id_at(tower, at) })
    }

    pub(super) fn add_effects(&self, effects: &mut Effects) {
        effects.push(Effect::Take(Good::Tool(self.tool), 1));
        for &effect in self.tool.data().effects {
            match effect {
                ToolEffect::RemoveTarget => effects.push(Effect::Remove(self.at)),
                ToolEffect::MultiplyHp(factor) => effects.push(Effect::Multiply(Good::Hp, factor)),
                ToolEffect::Give(gain) => give_all(effects, gain.into()),
            }
        }
    }
}
