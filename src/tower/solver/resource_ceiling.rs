//! The most of each good that the rest of a game could bring, if nothing cost anything but gold.

use super::tools::{HP_DOUBLER, doubled, has_unmodelled};
use crate::tower::definition::{Good, Pos, Resources, Thing, Tower};
use crate::tower::rules::{Purchase, State};

pub fn among(tower: &Tower, state: &State, cells: impl Iterator<Item = Pos>) -> Resources {
    let mut most = state.hero;
    let mut endless = Vec::new();
    for at in cells {
        match state.thing_at(tower, at) {
            Thing::Loot(loot) => most = most.plus(&loot.gives()),
            Thing::Monster(monster) => most.gold = most.gold.saturating_add(monster.gold),
            Thing::Shop(_) | Thing::Merchant(_) => endless.extend(Purchase::offers(tower, state, at)),
            Thing::Sage(_) | Thing::Trader(_) => {
                Purchase::offers(tower, state, at).iter().for_each(|offer| most = most.plus(&offer.gives));
            }
            _ => {}
        }
    }
    for good in Good::all() {
        let bought = endless.iter().map(|offer| most_for(most.gold, offer.takes.gold, offer.gives[good])).max();
        most[good] = most[good].saturating_add(bought.unwrap_or(0));
    }
    let draughts = most.tools[HP_DOUBLER].min(u64::BITS.into());
    Resources { hp: (0..draughts).fold(most.hp, |hp, _| doubled(hp)), ..most }
}

/// No game of a basic tower ends with more HP.
pub fn bound(tower: &Tower, state: &State) -> u64 {
    let most = among(tower, state, tower.cells());
    if tower.is_basic() && !has_unmodelled(&most) { most.hp } else { u64::MAX }
}

/// The most of a good that some gold could buy, in any mixture with wares that give less for their price.
pub fn most_for(gold: u64, price: u64, amount: u64) -> u64 {
    let bought = if price <= gold { u128::from(gold) * u128::from(amount) / u128::from(price) } else { 0 };
    u64::try_from(bought).unwrap_or(u64::MAX)
}
