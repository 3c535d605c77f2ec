//! The tools that the solver's model understands. It knows them by what they do.
//!
//! While the hero can come by any other tool, the solver still looks for routes, but proves nothing.

use crate::tower::definition::{Resources, Target, Tool, ToolEffect};

pub const WALL_BREAKER: Tool = first_with(Role::BreaksWall);
pub const MONSTER_REMOVER: Tool = first_with(Role::RemovesMonster);
pub const HP_DOUBLER: Tool = first_with(Role::DoublesHp);

#[derive(Clone, Copy)]
enum Role {
    BreaksWall,
    RemovesMonster,
    DoublesHp,
}

/// Found as the program is compiled, so that the model's inner loops index the hero's tools with constants.
const fn first_with(role: Role) -> Tool {
    let mut index = 0;
    while !has_role(Tool::from_index(index), role) {
        index += 1;
    }
    Tool::from_index(index)
}

const fn has_role(tool: Tool, role: Role) -> bool {
    let does = (tool.data().target, tool.data().effects);
    match role {
        Role::BreaksWall => matches!(does, (Target::InnerWall, [ToolEffect::RemoveTarget])),
        Role::RemovesMonster => matches!(does, (Target::OrdinaryMonster, [ToolEffect::RemoveTarget])),
        Role::DoublesHp => matches!(does, (Target::Hero, [ToolEffect::MultiplyHp(2)])),
    }
}

/// What [`HP_DOUBLER`] makes of some HP.
#[inline]
pub fn doubled(hp: u64) -> u64 {
    hp.saturating_mul(2)
}

pub fn is_modelled(tool: Tool) -> bool {
    [WALL_BREAKER, MONSTER_REMOVER, HP_DOUBLER].contains(&tool)
}

pub fn has_unmodelled(resources: &Resources) -> bool {
    Tool::all().any(|tool| resources.tools[tool] > 0 && !is_modelled(tool))
}
