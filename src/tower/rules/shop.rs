//! Shops, which sell at a bump and never move the hero.

use super::{Refusal, State};
use crate::tower::definition::{Hero, Pos, Shop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub at: Pos,
    pub shop: Shop,
}

impl Purchase {
    pub(super) fn plan(hero: &Hero, at: Pos, shop: Shop) -> Result<Self, Refusal> {
        if hero.gold < shop.price {
            Err(Refusal::TooPoor { gold: hero.gold, price: shop.price })
        } else {
            Ok(Self { at, shop })
        }
    }

    pub fn resolve(&self, state: &mut State) {
        state.hero = Self::paid(state.hero, self.shop);
    }

    #[inline]
    pub fn paid(hero: Hero, shop: Shop) -> Hero {
        Hero { gold: hero.gold - shop.price, ..hero.with(shop.gain) }
    }
}
