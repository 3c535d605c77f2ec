//! The garden, and all that can be done in it.

use serde::{Deserialize, Serialize};

use super::catalogue::{Class, PlantId};
use super::{Plant, Refusal, Run, Stat};

pub const PLOTS: usize = 32;
pub const COLUMNS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plot {
    Buried,
    Empty,
    Potted(Pot, Option<Plant>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pot {
    Earth,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlotAction {
    Cultivate,
    /// One of its traits.
    Upgrade(usize),
    Evolve,
    Sell,
    /// To this plot.
    Move(usize),
    Shovel,
    /// Or unequip.
    Equip,
    Eat,
}

impl Plot {
    pub fn plant(&self) -> Option<&Plant> {
        if let Self::Potted(_, plant) = self { plant.as_ref() } else { None }
    }

    fn plant_mut(&mut self) -> Option<&mut Plant> {
        if let Self::Potted(_, plant) = self { plant.as_mut() } else { None }
    }

    /// The pot stays.
    fn take_plant(&mut self) -> Option<Plant> {
        if let Self::Potted(_, plant) = self { plant.take() } else { None }
    }
}

impl Run {
    /// What has been bought for this plant to become.
    pub fn evolution_for(&self, plant: &Plant) -> Option<PlantId> {
        if !plant.is_cultivated {
            return None;
        }
        self.evolutions.iter().copied().find(|kind| kind.is_evolution_of(&plant.kind))
    }

    /// The run as it would be afterwards.
    pub fn after_action(&self, plot: usize, action: PlotAction) -> Result<Self, Refusal> {
        let mut run = self.clone();
        match action {
            PlotAction::Shovel => run.shovel(plot)?,
            PlotAction::Move(to) => run.move_pot(plot, to)?,
            PlotAction::Sell => run.sell(plot)?,
            PlotAction::Cultivate => run.cultivate(plot)?,
            PlotAction::Upgrade(index) => run.upgrade(plot, index)?,
            PlotAction::Evolve => run.evolve(plot)?,
            PlotAction::Equip => run.toggle_equipped(plot)?,
            PlotAction::Eat => run.eat(plot)?,
        }
        let has_changed_plant = !matches!(action, PlotAction::Shovel | PlotAction::Move(_));
        if has_changed_plant {
            // It may have been giving health.
            run.keep_health_positive();
        }
        Ok(run)
    }

    fn plant_in(&mut self, plot: usize) -> Result<&mut Plant, Refusal> {
        self.plots[plot].plant_mut().ok_or(Refusal::Impossible)
    }

    fn cultivated_plant_in(&mut self, plot: usize) -> Result<&mut Plant, Refusal> {
        let plant = self.plant_in(plot)?;
        if plant.is_cultivated { Ok(plant) } else { Err(Refusal::Impossible) }
    }

    fn shovel(&mut self, plot: usize) -> Result<(), Refusal> {
        if self.plots[plot] != Plot::Buried {
            return Err(Refusal::Impossible);
        }
        self.shovels = self.shovels.checked_sub(1).ok_or(Refusal::NeedsShovel)?;
        self.plots[plot] = Plot::Empty;
        Ok(())
    }

    fn move_pot(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        if !matches!(self.plots[from], Plot::Potted(..)) || self.plots[to] != Plot::Empty {
            return Err(Refusal::NeedsEmptyPlot);
        }
        self.plots.swap(from, to);
        Ok(())
    }

    fn sell(&mut self, plot: usize) -> Result<(), Refusal> {
        let plant = self.plots[plot].take_plant().ok_or(Refusal::Impossible)?;
        self.earn(plant.sale_price(), 0);
        Ok(())
    }

    fn cultivate(&mut self, plot: usize) -> Result<(), Refusal> {
        let plant = self.plant_in(plot)?;
        if plant.is_cultivated {
            return Err(Refusal::Impossible);
        }
        let kind = plant.kind;
        self.spend_sun(kind.sun)?;
        let mut random = self.next_random();
        let can_equip = self.check_can_equip(kind).is_ok();
        let plant = self.plant_in(plot)?;
        plant.draw_traits(&mut random);
        plant.is_cultivated = true;
        plant.is_equipped = can_equip;
        Ok(())
    }

    fn upgrade(&mut self, plot: usize, index: usize) -> Result<(), Refusal> {
        let plant = self.cultivated_plant_in(plot)?;
        let price = plant.upgrade_price();
        let top_level = plant.top_level();
        let (_, level) = plant.traits.get_mut(index).ok_or(Refusal::Impossible)?;
        if *level >= top_level {
            return Err(Refusal::TopLevel);
        }
        *level += 1;
        self.spend_sun(price)
    }

    fn toggle_equipped(&mut self, plot: usize) -> Result<(), Refusal> {
        let Plant { kind, is_equipped, .. } = *self.cultivated_plant_in(plot)?;
        if !is_equipped {
            self.check_can_equip(kind)?;
        }
        self.plant_in(plot)?.is_equipped = !is_equipped;
        Ok(())
    }

    fn eat(&mut self, plot: usize) -> Result<(), Refusal> {
        let plant = self.plots[plot].take_plant().filter(|plant| plant.is_cultivated).ok_or(Refusal::Impossible)?;
        let mut stats = plant.kind.eaten.ok_or(Refusal::Impossible)?;
        let needed_health = 1 - stats[Stat::Health];
        if self.stats()[Stat::Health] < needed_health {
            return Err(Refusal::NeedsHealth(needed_health.unsigned_abs()));
        }
        stats += plant.stat_bonuses();
        self.gain(stats);
        Ok(())
    }

    fn check_can_equip(&self, kind: PlantId) -> Result<(), Refusal> {
        if kind.class != Class::Card {
            return Err(Refusal::Impossible);
        }
        if self.cards().count() >= self.slots() as usize {
            return Err(Refusal::NeedsSlot);
        }
        Ok(())
    }

    fn evolve(&mut self, plot: usize) -> Result<(), Refusal> {
        // It is out of its pot meanwhile, so that it is not its own second parent and fills no card slot.
        let mut plant = self.plots[plot].take_plant().ok_or(Refusal::Impossible)?;
        let kind = self.evolution_for(&plant).ok_or(Refusal::Impossible)?;
        let evolution = kind.evolves.as_ref().ok_or(Refusal::Impossible)?;
        for _ in 1..evolution.parents {
            self.use_up_parent(plant.kind)?;
        }
        self.spend_sun(kind.sun)?;
        let bought = self.evolutions.iter().position(|&bought| bought == kind).expect("found above");
        self.evolutions.remove(bought);
        plant.kind = kind;
        if evolution.has_fresh_traits {
            plant.draw_traits(&mut self.next_random());
        }
        plant.is_equipped = self.check_can_equip(kind).is_ok();
        if let Plot::Potted(_, contents) = &mut self.plots[plot] {
            *contents = Some(plant);
        }
        Ok(())
    }

    /// Removes the cultivated plant of this kind that has the fewest levels.
    fn use_up_parent(&mut self, kind: PlantId) -> Result<(), Refusal> {
        let is_parent = |plant: &Plant| plant.is_cultivated && plant.kind == kind;
        let parents = self.plots.iter_mut().filter(|plot| plot.plant().is_some_and(is_parent));
        let weakest = parents.min_by_key(|plot| plot.plant().map(Plant::total_levels)).ok_or(Refusal::NeedsParents)?;
        weakest.take_plant();
        Ok(())
    }
}
