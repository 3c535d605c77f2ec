//! Stocking the shop, and buying from it.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::catalogue::{Ability, Item, PlantId, Rarity};
use super::{ItemCatalogue, MAX_SLOTS, Plant, Plot, Pot, Progress, Refusal, Run, Stat};

/// How many items are for sale at once, and how many plants.
const OFFERS: usize = 4;

/// What has been bought leaves a gap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stock {
    pub items: [Option<Item>; OFFERS],
    pub plants: [Option<PlantId>; OFFERS],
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
    let red = (luck / 10.0).min(20.0);
    let purple = (luck / 2.0).min(40.0);
    let blue = (20.0 + luck).min(60.0).min(90.0 - purple - red);
    [100.0 - blue - purple - red, blue, purple, red]
}

/// Takes out one of the rarity that is drawn or, if there is none, of the next rarity below it.
fn draw_item(candidates: &mut Vec<&Item>, percents: [f64; 4], random: &mut impl Rng) -> Option<Item> {
    let drawn = *Rarity::VARIANTS.choose_weighted(random, |&rarity| percents[rarity as usize]).expect("a weight");
    let rarity = candidates.iter().map(|item| item.rarity).filter(|&rarity| rarity <= drawn).max()?;
    let indices: Vec<_> = (0..candidates.len()).filter(|&index| candidates[index].rarity == rarity).collect();
    let &index = indices.choose(random)?;
    Some(candidates.remove(index).clone())
}

impl Run {
    pub fn reroll_price(&self) -> u64 {
        if self.has_free_reroll() {
            return 0;
        }
        2 * (u64::from(self.stock.paid_rerolls) + u64::from(self.cleared)) + 1
    }

    fn has_free_reroll(&self) -> bool {
        self.stock.free_rerolls < self.copies(Ability::FreeReroll)
    }

    pub(super) fn restock(&mut self, catalogue: &ItemCatalogue, progress: &Progress) {
        let mut random = self.next_random();
        let percents = rarity_percents(self.stats().positive(Stat::Luck));
        let mut items: Vec<_> =
            catalogue.items.iter().filter(|item| progress.allows(&item.unlock) && self.can_use_item(item)).collect();
        for offer in &mut self.stock.items {
            *offer = draw_item(&mut items, percents, &mut random);
        }
        let mut plants: Vec<_> =
            PlantId::all().filter(|&kind| progress.allows(&kind.unlock) && self.can_use_plant(kind)).collect();
        for offer in &mut self.stock.plants {
            let index = random.random_range(0..plants.len());
            *offer = Some(plants.remove(index));
        }
        self.stock.has_pot = true;
    }

    fn can_use_item(&self, item: &Item) -> bool {
        if item.ability == Some(Ability::CardSlot) && self.slots() == MAX_SLOTS {
            return false;
        }
        let is_in_unfinished_set = item.set.as_ref().is_some_and(|id| !self.has_completed_set(id));
        let is_one_enough = item.once || is_in_unfinished_set;
        !(is_one_enough && self.owns(&item.id))
    }

    fn has_completed_set(&self, id: &str) -> bool {
        self.sets.iter().any(|set| set.id == id)
    }

    fn can_use_plant(&self, kind: PlantId) -> bool {
        let Some(evolution) = &kind.evolves else {
            return !kind.needs_water || self.copies(Ability::WaterPot) > 0;
        };
        let parents = self.plants().filter(|plant| kind.is_evolution_of(&plant.kind)).count();
        let already_bought = self.evolutions.iter().filter(|&&bought| bought == kind).count();
        parents / evolution.parents > already_bought
    }

    /// The run as it would be afterwards.
    pub fn after_purchase(
        &self,
        purchase: Purchase,
        catalogue: &ItemCatalogue,
        progress: &Progress,
    ) -> Result<Self, Refusal> {
        let mut run = self.clone();
        match purchase {
            Purchase::Pot => run.claim_pot()?,
            Purchase::Item(place) => {
                let item = run.stock.items[place].take().ok_or(Refusal::Impossible)?;
                run.spend_gold(item.price_after(run.cleared))?;
                run.take_item(item, catalogue)?;
            }
            Purchase::Plant(place) => {
                let kind = run.stock.plants[place].take().ok_or(Refusal::Impossible)?;
                run.spend_gold(kind.price)?;
                run.take_plant(kind)?;
            }
            Purchase::Reroll => {
                run.spend_gold(self.reroll_price())?;
                if self.has_free_reroll() {
                    run.stock.free_rerolls = run.stock.free_rerolls.saturating_add(1);
                } else {
                    run.stock.paid_rerolls = run.stock.paid_rerolls.saturating_add(1);
                }
                run.restock(catalogue, progress);
            }
        }
        Ok(run)
    }

    fn claim_pot(&mut self) -> Result<(), Refusal> {
        if !self.stock.has_pot {
            return Err(Refusal::Impossible);
        }
        self.stock.has_pot = false;
        self.place_pot(Pot::Earth)
    }

    fn place_pot(&mut self, pot: Pot) -> Result<(), Refusal> {
        let plot = self.plots.iter_mut().find(|plot| **plot == Plot::Empty).ok_or(Refusal::NeedsEmptyPlot)?;
        *plot = Plot::Potted(pot, None);
        Ok(())
    }

    /// With no vacant pot, the free one is claimed for it.
    fn take_plant(&mut self, kind: PlantId) -> Result<(), Refusal> {
        if kind.evolves.is_some() {
            self.evolutions.push(kind);
            return Ok(());
        }
        let pot = if kind.needs_water { Pot::Water } else { Pot::Earth };
        let vacant = Plot::Potted(pot, None);
        if pot == Pot::Earth && !self.plots.contains(&vacant) && self.stock.has_pot {
            self.claim_pot()?;
        }
        let Some(plot) = self.plots.iter_mut().find(|plot| **plot == vacant) else {
            return Err(if kind.needs_water { Refusal::NeedsWaterPot } else { Refusal::NeedsPot });
        };
        *plot = Plot::Potted(pot, Some(Plant::sprout(kind)));
        Ok(())
    }

    pub fn take_item(&mut self, item: Item, catalogue: &ItemCatalogue) -> Result<(), Refusal> {
        self.gain(item.stats);
        self.take_ability(item.ability)?;
        let set = catalogue.set_of(&item);
        match self.items.iter_mut().find(|(owned, _)| *owned == item) {
            Some((_, copies)) => *copies = copies.saturating_add(1),
            None => self.items.push((item, 1)),
        }
        if let Some(set) = set
            && !self.has_completed_set(&set.id)
            && catalogue.pieces(set).all(|piece| self.owns(&piece.id))
        {
            self.gain(set.stats);
            self.take_ability(set.ability)?;
            self.sets.push(set.clone());
        }
        Ok(())
    }

    /// Most abilities are only counted.
    fn take_ability(&mut self, ability: Option<Ability>) -> Result<(), Refusal> {
        if ability == Some(Ability::Shovel) {
            self.shovels = self.shovels.saturating_add(1);
        }
        if ability == Some(Ability::WaterPot) {
            self.place_pot(Pot::Water)?;
        }
        Ok(())
    }
}
