//! Stocking the shop, and buying from it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::catalogue::{Ability, Item, PlantId, Rarity};
use super::{ItemCatalogue, MOST_SLOTS, Plant, Plot, Pot, Progress, Refusal, Run, Stat};

const SHELF: usize = 4;

/// What has been bought leaves a gap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub items: [Option<Item>; SHELF],
    pub plants: [Option<PlantId>; SHELF],
    pub has_pot: bool,
    /// Both since the last wave.
    pub paid_rerolls: u32,
    pub free_rerolls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Item(usize),
    Plant(usize),
    Pot,
    Reroll,
}

/// White, blue, purple and red.
pub fn rarity_percents(luck: u32) -> [f64; 4] {
    let luck = f64::from(luck);
    let (red, purple) = ((luck / 10.0).min(20.0), (luck / 2.0).min(40.0));
    let blue = (20.0 + luck).min(60.0).min(90.0 - purple - red);
    [100.0 - blue - purple - red, blue, purple, red]
}

impl Run {
    pub fn reroll_price(&self) -> u64 {
        match self.stock.free_rerolls < self.copies(Ability::FreeReroll) {
            true => 0,
            false => 2 * (u64::from(self.stock.paid_rerolls) + u64::from(self.cleared)) + 1,
        }
    }

    pub(super) fn restock(&mut self, market: &ItemCatalogue, progress: &Progress) {
        let (random, percents) = (&mut self.next_random(), rarity_percents(self.stats().positive(Stat::Luck)));
        let mut items: Vec<_> =
            market.items.iter().filter(|item| progress.allows(&item.unlock) && self.wants(item)).collect();
        self.stock.items = std::array::from_fn(|_| {
            let drawn =
                *Rarity::VARIANTS.choose_weighted(random, |&rarity| percents[rarity as usize]).expect("a weight");
            let rarity = items.iter().map(|item| item.rarity).filter(|&rarity| rarity <= drawn).max()?;
            let places: Vec<_> = (0..items.len()).filter(|&index| items[index].rarity == rarity).collect();
            Some(items.remove(*places.choose(random)?).clone())
        });
        let mut plants: Vec<_> =
            PlantId::all().filter(|&kind| progress.allows(&kind.unlock) && self.could_use(kind)).collect();
        self.stock.plants = std::array::from_fn(|_| Some(plants.remove(random.random_range(0..plants.len()))));
        self.stock.has_pot = true;
    }

    fn wants(&self, item: &Item) -> bool {
        let awaits_set = item.set.as_ref().is_some_and(|id| self.sets.iter().all(|set| set.id != *id));
        let is_useless = item.ability == Some(Ability::CardSlot) && self.slots() == MOST_SLOTS;
        !(is_useless || (self.owns(&item.id) && (item.once || awaits_set)))
    }

    fn could_use(&self, kind: PlantId) -> bool {
        match &kind.evolves {
            Some(evolution) => {
                let parents = self.plants().filter(|plant| kind.is_evolution_of(&plant.kind)).count();
                parents / evolution.parents > self.evolutions.iter().filter(|&&bought| bought == kind).count()
            }
            None => !kind.needs_water || self.copies(Ability::WaterPot) > 0,
        }
    }

    /// The run as it would be afterwards.
    pub fn after_purchase(
        &self,
        purchase: Purchase,
        market: &ItemCatalogue,
        progress: &Progress,
    ) -> Result<Self, Refusal> {
        let mut run = self.clone();
        match purchase {
            Purchase::Pot => run.claim_pot()?,
            Purchase::Item(place) => {
                let item = run.stock.items[place].take().ok_or(Refusal::Impossible)?;
                run.spend_gold(item.price_after(run.cleared))?;
                run.take_item(item, market)?;
            }
            Purchase::Plant(place) => {
                let kind = run.stock.plants[place].take().ok_or(Refusal::Impossible)?;
                run.spend_gold(kind.price)?;
                run.take_plant(kind)?;
            }
            Purchase::Reroll => {
                run.spend_gold(self.reroll_price())?;
                let Stock { paid_rerolls, free_rerolls, .. } = &mut run.stock;
                let count = if self.reroll_price() == 0 { free_rerolls } else { paid_rerolls };
                *count = count.saturating_add(1);
                run.restock(market, progress);
            }
        }
        Ok(run)
    }

    fn claim_pot(&mut self) -> Result<(), Refusal> {
        std::mem::take(&mut self.stock.has_pot).then_some(()).ok_or(Refusal::Impossible)?;
        self.place_pot(Pot::Earth)
    }

    fn place_pot(&mut self, pot: Pot) -> Result<(), Refusal> {
        *self.plots.iter_mut().find(|plot| **plot == Plot::Empty).ok_or(Refusal::NeedsEmptyPlot)? =
            Plot::Potted(pot, None);
        Ok(())
    }

    /// With no vacant pot, the free one is claimed for it.
    fn take_plant(&mut self, kind: PlantId) -> Result<(), Refusal> {
        if kind.evolves.is_some() {
            self.evolutions.push(kind);
            return Ok(());
        }
        let (pot, refusal) =
            if kind.needs_water { (Pot::Water, Refusal::NeedsWaterPot) } else { (Pot::Earth, Refusal::NeedsPot) };
        let vacant = Plot::Potted(pot, None);
        if pot == Pot::Earth && !self.plots.contains(&vacant) && self.stock.has_pot {
            self.claim_pot()?;
        }
        *self.plots.iter_mut().find(|plot| **plot == vacant).ok_or(refusal)? =
            Plot::Potted(pot, Some(Plant::sprout(kind)));
        Ok(())
    }

    pub fn take_item(&mut self, item: Item, market: &ItemCatalogue) -> Result<(), Refusal> {
        self.gain(item.stats);
        self.take_ability(item.ability)?;
        let set = market.set_of(&item).filter(|set| self.sets.iter().all(|complete| complete.id != set.id));
        match self.items.iter_mut().find(|(owned, _)| *owned == item) {
            Some((_, copies)) => *copies = copies.saturating_add(1),
            None => self.items.push((item, 1)),
        }
        if let Some(set) = set.filter(|set| market.pieces(set).all(|piece| self.owns(&piece.id))) {
            self.gain(set.stats);
            self.take_ability(set.ability)?;
            self.sets.push(set.clone());
        }
        Ok(())
    }

    /// Most abilities are only counted.
    fn take_ability(&mut self, ability: Option<Ability>) -> Result<(), Refusal> {
        self.shovels = self.shovels.saturating_add((ability == Some(Ability::Shovel)).into());
        if ability == Some(Ability::WaterPot) { self.place_pot(Pot::Water) } else { Ok(()) }
    }
}
