//! Shops, merchants, traders and sages' gifts. None of them moves the hero.

use super::action::Refusal;
use super::effect::{Effect, Effects, give_all, take_all};
use super::speech::Speech;
use super::state::{State, Variable};
use crate::tower::definition::{KindId, Pos, Resources, Rise, Shop, Thing, Tower, Ware};

impl Ware {
    /// Its price after so many purchases, or `None` if it is gone.
    pub fn price_after(&self, bought: u64) -> Option<Resources> {
        let first = self.takes.gold;
        let gold = match self.restock {
            None if bought > 0 => return None,
            None | Some(Rise::Never) => first,
            Some(Rise::By(step)) => first.saturating_add(step.0.saturating_mul(bought)),
            Some(Rise::Double) => {
                let doublings = u32::try_from(bought).unwrap_or(u32::MAX);
                first.saturating_mul(2_u64.saturating_pow(doublings))
            }
        };
        Some(Resources { gold, ..self.takes })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purchase {
    /// The seller's.
    pub kind: KindId,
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
        let mut offers = Vec::new();
        let Some(kind) = state.kind_id_at(tower, at) else { return offers };
        for (ware, index) in tower.kind(kind).thing.wares().into_iter().zip(0..) {
            if let Some(takes) = ware.price_after(state.bought(tower, at, index)) {
                let is_counted = ware.restock != Some(Rise::Never) || tower.price_list_of(kind).is_some();
                offers.push(Self { kind, at, ware: index, takes, gives: ware.gives, is_counted });
            }
        }
        offers
    }

    pub(super) fn plan(tower: &Tower, state: &State, at: Pos, ware: u8) -> Result<Self, Refusal> {
        let offer = Self::offers(tower, state, at).into_iter().find(|offer| offer.ware == ware);
        let offer = offer.ok_or(Refusal::NotOnOffer)?;
        for (good, price) in offer.takes.goods() {
            if !state.hero.can_pay(&Resources::only(good, price)) {
                return Err(Refusal::TooPoor { good, held: state.hero[good], price });
            }
        }
        Ok(offer)
    }

    pub(super) fn add_effects(&self, tower: &Tower, state: &State, effects: &mut Effects) {
        take_all(effects, self.takes);
        give_all(effects, self.gives);
        if self.is_counted {
            let purchases = Variable::purchases(tower, state, self.at, self.ware);
            effects.push(Effect::SetVariable(purchases, ((state.count(purchases) + 1) as f64).into()));
        }
        if matches!(tower.kind(self.kind).thing, Thing::Sage(_))
            && let Some(speech) = Speech::of(tower, self.kind)
        {
            effects.push(Effect::Speak(speech));
        }
    }

    /// The hero after a purchase at a shop's first price.
    #[inline]
    pub fn paid(hero: Resources, shop: Shop) -> Resources {
        let Ware { takes, gives, .. } = shop.ware();
        hero.minus(&takes).plus(&gives)
    }
}
