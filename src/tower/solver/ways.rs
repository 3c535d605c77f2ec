//! The way between two errands that costs the least HP, for someone who knows every secret.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use super::errand::alter;
use super::footing::{Footing, footing, sides, steps_onto};
use crate::tower::definition::{Direction, FloorSet, Good, Pos, Power, Tower};
use crate::tower::rules::{self, Action, Effect, Refusal, State, flight_to, is_punished, threats};

/// What these weigh, in steps.
const HP_WEIGHT: u64 = 1 << 20;
const PUNISHED_LOOT_WEIGHT: u64 = 200;
const SCRIPT_WEIGHT: u64 = 1000;
const FLIGHT_WEIGHT: u64 = 3;

#[derive(Clone, Copy)]
struct Leg {
    action: Action,
    to: Pos,
    weight: u64,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The search that wrote it.
    search: u32,
    weight: u64,
    origin: Option<(Pos, Action)>,
}

pub struct Way {
    /// Each move, with where it should leave the hero.
    pub legs: Vec<(Action, Pos)>,
    pub end: Pos,
    weight: u64,
}

impl Way {
    pub fn is_free(&self) -> bool {
        self.weight < HP_WEIGHT
    }
}

pub struct WayFinder<'a> {
    tower: &'a Tower,
    arrivals: Vec<Arrival>,
    search: u32,
}

impl<'a> WayFinder<'a> {
    pub fn new(tower: &'a Tower) -> Self {
        Self { tower, arrivals: vec![Arrival::default(); tower.cell_count()], search: 0 }
    }

    /// The way to a wanted cell on a floor. Where a free way is near, the rest of the tower is not searched.
    pub fn way(&mut self, state: &State, floor: u16, is_wanted: impl Fn(Pos) -> bool) -> Option<Way> {
        let own_floor = FloorSet::only(floor);
        if floor == state.pos.floor
            && let Some(way) = self.cheapest(state, state.pos, own_floor, FloorSet::default(), &is_wanted)
            && way.is_free()
        {
            return Some(way);
        }
        let mut near = FloorSet::between(state.pos.floor, floor);
        let mut flights = FloorSet::default();
        if state.has_power(self.tower, Power::Flight) {
            // Where a flight lands can depend on the way that it goes, so the stairs of the next floor may be nearer.
            flights = FloorSet::between(floor.saturating_sub(1), (floor + 1).min(*self.tower.all_floors().end()));
            near = flights;
            near.insert(state.pos.floor);
        }
        match self.cheapest(state, state.pos, near, flights, &is_wanted) {
            Some(way) if way.is_free() => Some(way),
            Some(_) | None => self.cheapest(state, state.pos, self.tower.all_floors().into(), flights, &is_wanted),
        }
    }

    /// Every cell that the hero could walk or fly to from one, at any cost in HP, the nearest first.
    pub fn region(&mut self, state: &State, from: Pos) -> Vec<Pos> {
        let mut region = Vec::new();
        let flights = if state.has_power(self.tower, Power::Flight) { state.visited } else { FloorSet::default() };
        self.cheapest(state, from, self.tower.all_floors().into(), flights, |at| {
            region.push(at);
            false
        });
        region
    }

    /// Dijkstra's search.
    fn cheapest(
        &mut self,
        state: &State,
        from: Pos,
        floors: FloorSet,
        mut flights: FloorSet,
        mut is_wanted: impl FnMut(Pos) -> bool,
    ) -> Option<Way> {
        let tower = self.tower;
        self.search += 1;
        self.arrivals[tower.cell_index(from)] = Arrival { search: self.search, weight: 0, origin: None };
        let mut frontier = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((weight, stand))) = frontier.pop() {
            if weight > self.arrivals[tower.cell_index(stand)].weight {
                continue;
            }
            if is_wanted(stand) {
                return Some(self.way_to(stand));
            }
            let mut legs = self.legs(state, stand, weight);
            // Where flight has a condition, it is nearly always to be by the stairs.
            let is_by_stairs = || tower.neighbours(stand).any(|at| rules::landing(tower, state, at) != at);
            if !flights.is_empty() && (stand == from || is_by_stairs()) {
                let walks = legs.len();
                legs.extend(self.flights(state, stand, flights));
                if legs.len() > walks {
                    flights = FloorSet::default();
                }
            }
            for leg in legs {
                let weight = weight.saturating_add(leg.weight);
                let arrival = &mut self.arrivals[tower.cell_index(leg.to)];
                if floors.contains(leg.to.floor) && (arrival.search != self.search || weight < arrival.weight) {
                    *arrival = Arrival { search: self.search, weight, origin: Some((stand, leg.action)) };
                    frontier.push(Reverse((weight, leg.to)));
                }
            }
        }
        None
    }

    fn way_to(&self, end: Pos) -> Way {
        let mut legs = Vec::new();
        let mut at = end;
        while let Some((from, action)) = self.arrivals[self.tower.cell_index(at)].origin {
            legs.push((action, at));
            at = from;
        }
        legs.reverse();
        Way { legs, end, weight: self.arrivals[self.tower.cell_index(end)].weight }
    }

    fn legs(&self, state: &State, stand: Pos, paid: u64) -> SmallVec<[Leg; 6]> {
        let tower = self.tower;
        let mut legs = SmallVec::new();
        for (direction, at) in sides(tower, state, stand) {
            let known = self.arrivals[tower.cell_index(at)];
            if known.search == self.search && known.weight <= paid && rules::landing(tower, state, at) == at {
                continue;
            }
            let weight = match footing(tower, state, at) {
                Footing::Free => 1,
                Footing::Loot => self.weight_of_loot(state, at),
                Footing::Threatened => {
                    let harms = threats(tower, state, at).into_iter().map(|threat| threat.harm);
                    rules::hazard(state.hero.hp, harms).saturating_mul(HP_WEIGHT).max(1)
                }
                Footing::Scripted => {
                    legs.extend(self.scripted_leg(state, stand, direction));
                    continue;
                }
                Footing::Obstacle | Footing::Shut => continue,
            };
            for (action, to) in steps_onto(tower, state, direction, at) {
                legs.push(Leg { action, to, weight });
            }
        }
        legs
    }

    fn weight_of_loot(&self, state: &State, at: Pos) -> u64 {
        let loot = state.thing_at(self.tower, at).loot();
        let is_best_left = loot.is_some_and(|loot| is_punished(&loot.gives(), self.tower.ability_examples()));
        if is_best_left { PUNISHED_LOOT_WEIGHT } else { 1 }
    }

    /// A script may be walked through if it asks nothing, and takes nothing but HP.
    fn scripted_leg(&self, state: &State, stand: Pos, direction: Direction) -> Option<Leg> {
        let action = Action::Move(direction);
        let mut after = state.clone();
        alter(self.tower, &mut after, Effect::MoveHero(stand));
        rules::step(self.tower, &mut after, action).ok()?;
        let loses_goods = Good::all().any(|good| good != Good::Hp && after.hero[good] < state.hero[good]);
        if after.is_asked() || after.is_over() || after.pos == stand || loses_goods {
            return None;
        }
        let lost_hp = state.hero.hp.saturating_sub(after.hero.hp);
        let to = after.pos;
        alter(self.tower, &mut after, Effect::MoveHero(state.pos));
        let fuss = if after.has_same_map(state) { 1 } else { SCRIPT_WEIGHT };
        Some(Leg { action, to, weight: lost_hp.saturating_mul(HP_WEIGHT).saturating_add(fuss) })
    }

    fn flights(&self, state: &State, stand: Pos, floors: FloorSet) -> Vec<Leg> {
        let mut there = state.clone();
        alter(self.tower, &mut there, Effect::MoveHero(stand));
        let mut legs = Vec::new();
        for floor in floors.iter() {
            match flight_to(self.tower, &there, floor) {
                Ok(to) => legs.push(Leg { action: Action::Fly(floor), to, weight: FLIGHT_WEIGHT }),
                Err(Refusal::NoLanding) => {}
                Err(_) => break,
            }
        }
        legs
    }
}
