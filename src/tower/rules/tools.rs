//! The pickaxe, the bomb and holy water. None of them moves the hero.

use super::{Refusal, State};
use crate::tower::definition::{Direction, Pos, Thing, Tool, Tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolUse {
    pub tool: Tool,
    /// The wall or the monster. For holy water, where the hero stands.
    pub at: Pos,
}

impl Tool {
    /// Whether it is used on a cell beside the hero.
    pub fn is_aimed(self) -> bool {
        self != Self::HolyWater
    }

    /// Whether it would work on a cell.
    pub fn suits(self, tower: &Tower, state: &State, at: Pos) -> bool {
        match (self, state.thing_at(tower, at)) {
            (Self::Pickaxe, Thing::Wall) => tower.neighbours(at).count() == Direction::ALL.len(),
            (Self::Bomb, Thing::Monster(monster)) => !monster.is_bombproof(),
            (tool, _) => !tool.is_aimed(),
        }
    }
}

impl ToolUse {
    pub(super) fn plan(tower: &Tower, state: &State, tool: Tool, at: Option<Pos>) -> Result<Self, Refusal> {
        if state.hero.tools[tool] == 0 {
            return Err(Refusal::NoTool(tool));
        }
        at.filter(|&at| tool.suits(tower, state, at)).map(|at| Self { tool, at }).ok_or(Refusal::NoTarget(tool))
    }

    pub fn resolve(&self, tower: &Tower, state: &mut State) {
        state.hero.tools[self.tool] -= 1;
        match self.tool {
            Tool::Pickaxe => state.remove(tower, self.at),
            Tool::Bomb => state.remove_monster(tower, self.at),
            Tool::HolyWater => state.hero.hp = Self::blessed(state.hero.hp),
        }
    }

    /// What holy water makes of some HP.
    #[inline]
    pub fn blessed(hp: u64) -> u64 {
        hp.saturating_mul(2)
    }
}
