//! What a fight without chance costs, and how dangerous that is.

use super::ability::{Fight, Modifiers};
use super::context::FightContext;
use super::squad;

/// How a fight without chance would go, or `None` if the hero cannot hurt the monster.
/// The fight itself, the manual, the board and the solver all ask this one function.
#[inline(always)]
pub fn forecast(context: FightContext) -> Option<Fight> {
    let FightContext { hero, monster, .. } = context;
    if let Some(site) = context.site
        && !site.tower.is_basic()
    {
        return squad::forecast(context, site);
    }
    // The solver asks millions of times a second, and most of the formula falls away for a plain monster.
    if monster.abilities.is_empty() {
        Modifiers::plain(hero).fight(hero, monster)
    } else {
        Modifiers::new(context).fight(hero, monster)
    }
}

/// 0 HP is death, so an equal loss is fatal too.
#[inline]
pub fn is_fatal(loss: u64, hp: u64) -> bool {
    loss >= hp
}

/// A loss as a share of the hero's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    Slight,
    Serious,
    Grave,
    Fatal,
}

impl Danger {
    /// `None` is a fight that cannot be won.
    pub fn of(loss: Option<u64>, hp: u64) -> Self {
        let Some(loss) = loss else { return Self::Fatal };
        if is_fatal(loss, hp) {
            return Self::Fatal;
        }
        let thirds = u128::from(loss) * 3 / u128::from(hp);
        match thirds {
            0 => Self::Slight,
            1 => Self::Serious,
            _ => Self::Grave,
        }
    }
}
