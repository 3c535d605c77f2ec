//! Shops, merchants, traders and sages' gifts. None of them moves the hero, or ever leaves.

use super::{Refusal, State};
use crate::tower::definition::{Good, Pos, Resources, Rise, Shop, Tower, Ware};

impl Ware {
    /// Its price after so many purchases, or `None` if it is gone.
    pub fn price_after(&self, bought: u64) -> Option<Resources> {
        let first = self.takes.gold;
        let gold = match self.restock {
            None => (bought == 0).then_some(first)?,
            Some(Rise::Never) => first,
            Some(Rise::By(step)) => first.saturating_add(step.0.saturating_mul(bought)),
            Some(Rise::Double) => first.saturating_mul(2_u64.saturating_pow(bought.try_into().unwrap_or(u32::MAX))),
        };
        Some(Resources { gold, ..self.takes })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub at: Pos,
    /// Its place among the seller's wares, from 0.
    pub ware: u8,
    pub takes: Resources,
    pub gives: Resources,
    /// Whether it changes what is offered next.
    is_counted: bool,
}

impl Purchase {
    /// What a seller offers now, whether the hero can pay or not.
    pub fn offers(tower: &Tower, state: &State, at: Pos) -> Vec<Self> {
        let offer = |(ware, index): (Ware, u8)| {
            let takes = ware.price_after(state.bought(at, index))?;
            Some(Self { at, ware: index, takes, gives: ware.gives, is_counted: ware.restock != Some(Rise::Never) })
        };
        state.thing_at(tower, at).wares().into_iter().zip(0..).filter_map(offer).collect()
    }

    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, ware: u8) -> Result<Self, Refusal> {
        let offer = Self::offers(tower, state, at).into_iter().find(|offer| offer.ware == ware);
        let offer = offer.ok_or(Refusal::NotOnOffer)?;
        let is_short = |&(good, price): &(Good, u64)| !state.hero.can_pay(&Resources::only(good, price));
        match offer.takes.goods().find(is_short) {
            Some((good, price)) => Err(Refusal::TooPoor { good, held: state.hero[good], price }),
            None => Ok(offer),
        }
    }

    pub fn resolve(&self, state: &mut State) {
        state.hero = state.hero.minus(&self.takes).plus(&self.gives);
        if self.is_counted {
            state.count_purchase(self.at, self.ware);
        }
    }

    /// A purchase at a shop's first price.
    #[inline]
    pub fn paid(hero: Resources, shop: Shop) -> Resources {
        let Ware { takes, gives, .. } = shop.ware();
        hero.minus(&takes).plus(&gives)
    }
}
