//! The most of each good that the rest of a game could bring, if nothing cost anything but gold.

use super::puzzle::most_for;
use super::tools::{HP_DOUBLER, doubled};
use crate::tower::definition::{Good, Pos, Resources, Thing, Tower};
use crate::tower::rules::{Purchase, State};

pub fn among(tower: &Tower, state: &State, cells: impl Iterator<Item = Pos>) -> Resources {
    let (mut riches, mut endless) = (state.hero, Vec::new());
    for at in cells {
        match state.thing_at(tower, at) {
            Thing::Loot(loot) => riches = riches.plus(&loot.gives()),
            Thing::Monster(monster) => riches.gold = riches.gold.saturating_add(monster.gold),
            Thing::Shop(_) | Thing::Merchant(_) => endless.extend(Purchase::offers(tower, state, at)),
            Thing::Sage(_) | Thing::Trader(_) => {
                Purchase::offers(tower, state, at).iter().for_each(|offer| riches = riches.plus(&offer.gives));
            }
            _ => {}
        }
    }
    for good in Good::all() {
        let bought = endless.iter().map(|offer| most_for(riches.gold, offer.takes.gold, offer.gives[good])).max();
        riches[good] = riches[good].saturating_add(bought.unwrap_or(0));
    }
    let draughts = riches.tools[HP_DOUBLER].min(u64::BITS.into());
    Resources { hp: (0..draughts).fold(riches.hp, |hp, _| doubled(hp)), ..riches }
}
