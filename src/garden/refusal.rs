//! Why something cannot be bought or done.

use crate::text::{Describe, Language};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NeedsGold(u64),
    NeedsSun(u64),
    NeedsHealth(u32),
    NeedsPot,
    NeedsWaterPot,
    NeedsEmptyPlot,
    NeedsShovel,
    NeedsSlot,
    NeedsParents,
    TopLevel,
    /// There is no such thing to do it to.
    Impossible,
}

impl Describe for Refusal {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::NeedsGold(gold) => tr!(language, "needs-more-gold", gold = gold),
            Self::NeedsSun(sun) => tr!(language, "needs-more-sun", sun = sun),
            Self::NeedsHealth(health) => tr!(language, "needs-health", health = health),
            Self::NeedsPot => tr!(language, "needs-pot"),
            Self::NeedsWaterPot => tr!(language, "needs-water-pot"),
            Self::NeedsEmptyPlot => tr!(language, "needs-empty-plot"),
            Self::NeedsShovel => tr!(language, "needs-shovel"),
            Self::NeedsSlot => tr!(language, "needs-slot"),
            Self::NeedsParents => tr!(language, "needs-parents"),
            Self::TopLevel => tr!(language, "top-level"),
            Self::Impossible => tr!(language, "not-possible"),
        }
    }
}
