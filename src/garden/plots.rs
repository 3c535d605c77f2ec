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

    fn pot_mut(&mut self) -> Result<&mut Option<Plant>, Refusal> {
        if let Self::Potted(_, plant) = self { Ok(plant) } else { Err(Refusal::Impossible) }
    }
}

impl Run {
    /// What has been bought for this plant to become.
    pub fn evolution_for(&self, plant: &Plant) -> Option<PlantId> {
        self.evolutions.iter().copied().find(|kind| plant.is_cultivated && kind.is_evolution_of(&plant.kind))
    }

    /// The run as it would be afterwards.
    pub fn after_action(&self, plot: usize, tending: PlotAction) -> Result<Self, Refusal> {
        let mut run = self.clone();
        match (tending, &self.plots[plot]) {
            (PlotAction::Shovel, Plot::Buried) => {
                (run.shovels, run.plots[plot]) = (run.shovels.checked_sub(1).ok_or(Refusal::NeedsShovel)?, Plot::Empty);
            }
            (PlotAction::Move(to), Plot::Potted(..)) if self.plots[to] == Plot::Empty => run.plots.swap(plot, to),
            (PlotAction::Move(_), _) => return Err(Refusal::NeedsEmptyPlot),
            _ => {
                let plant = run.plots[plot].pot_mut()?.take().ok_or(Refusal::Impossible)?;
                let kept = run.tend(plant, tending)?;
                *run.plots[plot].pot_mut()? = kept;
                run.forgive_lost_health();
            }
        }
        Ok(run)
    }

    /// The plant is out of its pot meanwhile. Gives what goes back in.
    fn tend(&mut self, mut plant: Plant, tending: PlotAction) -> Result<Option<Plant>, Refusal> {
        match (tending, plant.is_cultivated) {
            (PlotAction::Sell, _) => {
                self.earn(plant.sale_price(), 0);
                return Ok(None);
            }
            (PlotAction::Cultivate, false) => {
                self.spend_sun(plant.kind.sun)?;
                plant.draw_traits(&mut self.next_random());
                (plant.is_cultivated, plant.is_equipped) = (true, self.could_equip(&plant).is_ok());
            }
            (PlotAction::Upgrade(index), true) => {
                let (price, top) = (plant.upgrade_price(), plant.top_level());
                let (_, level) = plant.traits.get_mut(index).ok_or(Refusal::Impossible)?;
                *level = level.checked_add(1).filter(|&next| next <= top).ok_or(Refusal::TopLevel)?;
                self.spend_sun(price)?;
            }
            (PlotAction::Evolve, true) => self.evolve(&mut plant)?,
            (PlotAction::Equip, true) => {
                plant.is_equipped = !plant.is_equipped && self.could_equip(&plant).map(|()| true)?
            }
            (PlotAction::Eat, true) => {
                let mut stats = plant.kind.eaten.ok_or(Refusal::Impossible)?;
                let needed = 1 - stats[Stat::Health];
                (self.stats()[Stat::Health] >= needed)
                    .then_some(())
                    .ok_or(Refusal::NeedsHealth(needed.unsigned_abs()))?;
                stats += plant.stat_bonuses();
                self.gain(stats);
                return Ok(None);
            }
            _ => return Err(Refusal::Impossible),
        }
        Ok(Some(plant))
    }

    fn could_equip(&self, plant: &Plant) -> Result<(), Refusal> {
        match plant.kind.class {
            Class::Card if self.cards().count() < self.slots() as usize => Ok(()),
            Class::Card => Err(Refusal::NeedsSlot),
            _ => Err(Refusal::Impossible),
        }
    }

    /// A second parent is the one with the fewest levels.
    fn evolve(&mut self, plant: &mut Plant) -> Result<(), Refusal> {
        let kind = self.evolution_for(plant).ok_or(Refusal::Impossible)?;
        let evolution = kind.evolves.as_ref().ok_or(Refusal::Impossible)?;
        for _ in 1..evolution.parents {
            let levels = |plot: &Plot| {
                plot.plant().filter(|other| other.is_cultivated && other.kind == plant.kind).map(Plant::total_levels)
            };
            let partner = self.plots.iter_mut().filter(|plot| levels(plot).is_some()).min_by_key(|plot| levels(plot));
            *partner.ok_or(Refusal::NeedsParents)?.pot_mut()? = None;
        }
        self.spend_sun(kind.sun)?;
        self.evolutions.remove(self.evolutions.iter().position(|&bought| bought == kind).expect("found above"));
        plant.kind = kind;
        if evolution.has_fresh_traits {
            plant.draw_traits(&mut self.next_random());
        }
        plant.is_equipped = self.could_equip(plant).is_ok();
        Ok(())
    }
}
