//! A turn: planning an action, and carrying it out.

use super::action::{Action, Refusal};
use super::apply::apply;
use super::deed::{Act, Deed};
use super::effect::{Effects, Fact};
use super::encounter::Encounter;
use super::odds::could_kill;
use super::plan::first_encounter;
use super::script::{Runner, Sight};
use super::state::State;
use crate::tower::definition::{Pos, Tower};

/// What an action would meet, or why it is refused.
pub fn plan(tower: &Tower, state: &State, action: Action) -> Result<Encounter, Refusal> {
    if tower.is_basic() {
        first_encounter(tower, state, action, Sight::Everything)
    } else {
        try_out(tower, state, action).map(|trial| trial.encounter)
    }
}

/// Applies the effects of an encounter that [`plan`] gave for this state.
#[inline]
pub fn resolve(tower: &Tower, state: &mut State, encounter: &Encounter, mut on_fact: impl FnMut(Fact)) {
    if !tower.is_basic() {
        Runner::new(tower, state, Sight::Everything, &mut on_fact).resolve(encounter).expect("`plan` tried it out");
        return;
    }
    let mut effects = Effects::new();
    encounter.add_effects(tower, state, &mut effects);
    for &effect in &effects {
        apply(tower, state, effect, &mut on_fact);
    }
}

/// Plans an action and resolves it, for callers that have no use for the facts.
pub fn step(tower: &Tower, state: &mut State, action: Action) -> Result<Encounter, Refusal> {
    if !tower.is_basic() {
        let trial = try_out(tower, state, action)?;
        *state = trial.state;
        return Ok(trial.encounter);
    }
    let planned = first_encounter(tower, state, action, Sight::Everything);
    if let Ok(encounter) = &planned {
        resolve(tower, state, encounter, |_| {});
    }
    planned
}

/// Like [`step`], in the tower as the player knows it: without secret locks and unknown triggers. Whatever is shown
/// or chosen on his behalf must use this.
pub fn step_as_seen(
    tower: &Tower,
    state: &mut State,
    action: Action,
    mut on_fact: impl FnMut(Fact),
) -> Result<Encounter, Refusal> {
    let encounter = first_encounter(tower, state, action, Sight::Known)?;
    if tower.is_basic() {
        resolve(tower, state, &encounter, on_fact);
        return Ok(encounter);
    }
    let mut after = state.clone();
    let mut facts = Vec::new();
    Runner::new(tower, &mut after, Sight::Known, &mut |fact| facts.push(fact)).resolve(&encounter)?;
    // Refusing a fight that would be lost would give its rolls away.
    let has_fight =
        matches!(encounter, Encounter::Combat(_)) || facts.iter().any(|fact| matches!(fact, Fact::Fought { .. }));
    let may_fall = state.is_asked() || after.ending.is_some() || (tower.has_chance() && has_fight);
    if after.is_defeated() && !may_fall {
        return Err(fatal_step(state, &facts));
    }
    *state = after;
    for fact in facts {
        on_fact(fact);
    }
    Ok(encounter)
}

fn fatal_step(before: &State, facts: &[Fact]) -> Refusal {
    let hp = before.hero.hp;
    match facts.iter().rfind(|fact| matches!(fact, Fact::Fought { .. } | Fact::Harmed { .. })) {
        Some(&Fact::Fought { kind, .. }) => Refusal::FatalFight(kind),
        Some(&Fact::Harmed { loss, .. }) => Refusal::FatalStep { hp, loss: loss.max(hp) },
        _ => Refusal::FatalStep { hp, loss: hp },
    }
}

struct Trial {
    encounter: Encounter,
    state: State,
}

/// Only playing a move shows whether its effects end, and whether they kill the hero.
fn try_out(tower: &Tower, before: &State, action: Action) -> Result<Trial, Refusal> {
    let mut encounter = first_encounter(tower, before, action, Sight::Everything)?;
    let mut state = before.clone();
    let mut has_event = false;
    let mut watch = |fact: Fact| has_event |= fact.is_surprise();
    Runner::new(tower, &mut state, Sight::Everything, &mut watch).resolve(&encounter)?;
    if state.is_defeated()
        && let Err(refusal) = step_as_seen(tower, &mut before.clone(), action, |_| {})
        && refusal.is_deadly()
    {
        return Err(refusal);
    }
    if has_event || state.is_asked() || state.is_over() {
        encounter.mark_event();
    }
    Ok(Trial { encounter, state })
}

/// A new game, after its opening triggers.
pub fn begin(tower: &Tower, mut on_fact: impl FnMut(Fact)) -> Result<State, Refusal> {
    let mut state = State::untouched(tower);
    if !tower.is_basic() {
        Runner::new(tower, &mut state, Sight::Everything, &mut on_fact).begin()?;
    }
    Ok(state)
}

/// The monster's cell, if an action would begin a fight under chance that could kill the hero.
pub fn risk(tower: &Tower, state: &State, action: Action) -> Option<Pos> {
    if !tower.has_chance() {
        return None;
    }
    let encounter = plan(tower, state, action).ok()?;
    let is_attack = matches!(encounter, Encounter::Combat(_) | Encounter::Act(Act { deed: Deed::Challenge, .. }));
    Some(encounter.at()).filter(|&at| is_attack && could_kill(tower, state, at))
}
