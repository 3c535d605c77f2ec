//! Short ways to write effects.

use super::formula::{Formula, fixed};
use super::gap::Translated;
use crate::tower::definition::{Branch, Expr, Statement};

pub(super) type Effects = Vec<Statement>;

/// This and the next two are for the translator's own use, so no condition is tested after them.
pub(super) fn set(target: &Formula, value: &Formula) -> Translated<Statement> {
    Ok(Statement::Together(vec![Statement::Set(target.target()?, value.expr()?)].into()))
}

pub(super) fn set_number(target: &Formula, number: i64) -> Translated<Statement> {
    set(target, &Formula::atom(number))
}

pub(super) fn give_one(target: &Formula) -> Translated<Statement> {
    Ok(Statement::Together(vec![Statement::Give(target.target()?, Expr::whole(1))].into()))
}

/// It changes nothing, but has the conditions tested, as they are when the engine draws its status bar.
pub(super) fn refresh() -> Statement {
    Statement::Give("gold".parse().expect("a figure"), Expr::whole(0))
}

pub(super) fn when(condition: &Formula, then: Effects) -> Translated<Effects> {
    either(condition, then, Vec::new())
}

/// Nothing if both lists are empty. A chain of `else if` becomes one `Switch`, which does not nest.
pub(super) fn either(condition: &Formula, then: Effects, otherwise: Effects) -> Translated<Effects> {
    if then.is_empty() && otherwise.is_empty() {
        return Ok(Vec::new());
    }
    let condition = condition.expr()?;
    let later = match &otherwise[..] {
        [Statement::Switch(branches)] => branches.clone(),
        [Statement::If { condition, then, otherwise }] => {
            let mut branches = vec![Branch { condition: Some(condition.clone()), body: then.clone() }];
            if !otherwise.is_empty() {
                branches.push(Branch { condition: None, body: otherwise.clone() });
            }
            branches
        }
        _ => return Ok(vec![Statement::If { condition, then: then.into(), otherwise: otherwise.into() }]),
    };
    let first = Branch { condition: Some(condition), body: then.into() };
    Ok(vec![Statement::Switch([vec![first], later].concat())])
}

pub(super) fn repeat(condition: &Formula, body: Effects) -> Translated<Statement> {
    Ok(Statement::While { condition: condition.expr()?, body: body.into() })
}

pub(super) fn forever(body: Effects) -> Statement {
    Statement::While { condition: Expr::bool(true), body: body.into() }
}

/// No condition is tested between them or after them.
pub(super) fn together(effects: Effects) -> Effects {
    let mut flat = Vec::new();
    for effect in effects {
        match effect {
            Statement::Together(inner) => flat.extend_from_slice(&inner),
            other => flat.push(other),
        }
    }
    if flat.is_empty() { flat } else { vec![Statement::Together(flat.into())] }
}

/// The hero steps onto `here`, and leaves the item that lies there.
pub(super) fn step_over() -> Effects {
    let here = || vec![fixed("here")];
    together(vec![Statement::Hide(here()), Statement::Enter(fixed("here")), Statement::Show(here())])
}

/// How many lists deep they go.
pub(super) fn height(effects: &[Statement]) -> usize {
    let inner = effects.iter().flat_map(Statement::scripts).map(|script| height(script));
    1 + inner.max().unwrap_or(0)
}

/// Whether they can leave more than `loops` loops around them, or the routine that they are in.
pub(super) fn jump_out(effects: &[Statement], loops: u8) -> bool {
    effects.iter().any(|effect| {
        if let Statement::Break(count) | Statement::Continue(count) = effect {
            return *count > loops;
        }
        let loops = loops.saturating_add(u8::from(matches!(effect, Statement::While { .. })));
        *effect == Statement::Return || effect.scripts().into_iter().any(|script| jump_out(script, loops))
    })
}

pub(super) fn any(effects: &[Statement], test: &impl Fn(&Statement) -> bool) -> bool {
    effects.iter().any(|effect| test(effect) || effect.scripts().into_iter().any(|script| any(script, test)))
}
