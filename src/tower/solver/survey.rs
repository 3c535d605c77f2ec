//! Makes a [`Puzzle`] of a position, exploring outward from the hero so that what he can never come to is left out.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::puzzle::{Barrier, Footing, Puzzle, Room, START, Toll, VICTORY};
use super::tools::{HP_DOUBLER, WALL_BREAKER};
use super::{breaches, riches};
use crate::tower::definition::{KindId, Loot, Pos, Resources, Rise, Thing, Tower};
use crate::tower::rules::{Intent, State, Threat, landing, threats};
use crate::tower::walk;

/// Each purchase at a rising price is a barrier. A ware gets half of what is left of these, and always one.
const MOST_PURCHASES: u64 = 2000;
/// By then HP is as high as it can go.
const MOST_DRAUGHTS: u64 = 64;

struct Survey<'a> {
    tower: &'a Tower,
    state: &'a State,
    puzzle: Puzzle,
    rooms_at: FxHashMap<Pos, usize>,
    barrier_at: FxHashMap<Pos, usize>,
    /// The first purchase of each of a seller's wares.
    counters: FxHashMap<Pos, Vec<usize>>,
    tolls: FxHashMap<Toll, usize>,
    graves: FxHashMap<Pos, usize>,
    /// The graves of the guards of each kind of gate on each floor.
    garrisons: FxHashMap<(u16, Option<KindId>), Arc<[usize]>>,
    /// How many more purchases may become barriers.
    purchases_left: u64,
    breaches: FxHashSet<Pos>,
    has_threats: bool,
    /// For each room, the rooms that stairs lead to one way only.
    links: Vec<Vec<usize>>,
    /// The empty rooms that join barriers standing side by side.
    gaps: FxHashMap<(usize, usize), usize>,
}

impl Puzzle {
    pub fn new(tower: &Tower, state: &State) -> Self {
        let riches = riches::among(tower, state, tower.cells());
        let breaches = if riches.tools[WALL_BREAKER] > 0 { breaches::find(tower, state) } else { Vec::new() };
        let is_threatened = |at| *state.thing_at(tower, at) != Thing::Wall && !threats(tower, state, at).is_empty();
        let mut survey = Survey {
            tower,
            state,
            rooms_at: FxHashMap::default(),
            barrier_at: FxHashMap::default(),
            counters: FxHashMap::default(),
            tolls: FxHashMap::default(),
            graves: FxHashMap::default(),
            garrisons: FxHashMap::default(),
            purchases_left: MOST_PURCHASES,
            breaches: breaches.iter().map(|&(_, first)| first).collect(),
            has_threats: tower.cells().any(is_threatened),
            links: vec![Vec::new(); 2],
            gaps: FxHashMap::default(),
            puzzle: Self { hero: state.hero, rooms: vec![Room::default(); 2], breaches, riches, ..Self::default() },
        };
        survey.begin();
        survey.explore();
        Self { is_exact: survey.is_exact(), ..survey.puzzle }
    }
}

impl Survey<'_> {
    fn begin(&mut self) {
        let here = self.state.pos;
        if self.is_open(here) {
            self.flood(START, here);
        } else if *self.thing(here) == Thing::Floor {
            self.touch(START, here);
            self.puzzle.barriers[0].footing = Footing::Underfoot;
        } else {
            // He stands on something that acts only when it is stepped onto.
            self.tower.neighbours(here).for_each(|at| self.touch(START, at));
        }
        for room in self.closure(vec![START]).into_iter().filter(|&room| room != START) {
            let Room { loot, pickups, barriers, shops, .. } = std::mem::take(&mut self.puzzle.rooms[room]);
            let start = &mut self.puzzle.rooms[START];
            start.loot = start.loot.plus(&loot);
            start.pickups.extend(pickups);
            start.barriers.extend(barriers);
            start.shops.extend(shops);
        }
        self.puzzle.hero = self.puzzle.hero.plus(&std::mem::take(&mut self.puzzle.rooms[START].loot));
    }

    fn explore(&mut self) {
        let mut barrier = 0;
        while let Some(&Barrier { intent, .. }) = self.puzzle.barriers.get(barrier) {
            if let Intent::Enter(at) | Intent::UseOn(_, at) = intent {
                let rooms = if self.thing(at).wins() { vec![VICTORY] } else { self.rooms_beyond(barrier, at) };
                self.puzzle.barriers[barrier].rooms = rooms;
            }
            barrier += 1;
        }
        for _ in 0..self.puzzle.riches.tools[HP_DOUBLER].min(MOST_DRAUGHTS) {
            let draught = self.new_barrier(Intent::Use(HP_DOUBLER), Toll::HolyWater);
            self.puzzle.rooms[START].barriers.push(draught);
        }
        for Barrier { intent, rooms, .. } in
            self.puzzle.barriers.iter_mut().filter(|barrier| barrier.rooms != [VICTORY])
        {
            rooms.extend(intent.at().and_then(|at| self.graves.get(&at)));
        }
        for room in &mut self.puzzle.rooms {
            room.has_loot = !room.loot.is_nothing();
            for list in [&mut room.barriers, &mut room.shops] {
                list.sort_unstable();
                list.dedup();
            }
        }
    }

    fn is_exact(&self) -> bool {
        let is_plain = |toll: &Toll| match toll {
            Toll::Monster(monster) => monster.abilities.iter().all(|ability| ability.punishes().is_none()),
            Toll::Door(_) | Toll::Free => true,
            Toll::Price(_) | Toll::HolyWater => false,
        };
        !self.has_threats
            && self.puzzle.riches.tools.values().all(|&tools| tools == 0)
            && self.puzzle.tolls.iter().all(is_plain)
            && self.puzzle.rooms.iter().all(|room| room.loot.gold == 0)
    }

    fn thing(&self, at: Pos) -> &Thing {
        self.state.thing_at(self.tower, at)
    }

    fn is_open(&self, at: Pos) -> bool {
        walk::is_free(self.tower, self.state, at)
    }

    fn is_plain(&self, at: Pos) -> bool {
        self.is_open(at) && landing(self.tower, self.state, at) == at
    }

    /// Stairs can be crossed and recrossed at will once each end has a free cell beside it.
    fn is_two_way(&self, at: Pos) -> bool {
        let other_end = landing(self.tower, self.state, at);
        other_end == at || [at, other_end].iter().all(|&end| self.tower.neighbours(end).any(|cell| self.is_plain(cell)))
    }

    fn new_room(&mut self) -> usize {
        self.puzzle.rooms.push(Room::default());
        self.links.push(Vec::new());
        self.puzzle.rooms.len() - 1
    }

    fn new_barrier(&mut self, intent: Intent, toll: Toll) -> usize {
        let Puzzle { barriers, tolls, .. } = &mut self.puzzle;
        let add = |toll: &Toll| (tolls.len(), tolls.push(toll.clone())).0;
        let (toll, footing) = (*self.tolls.entry(toll).or_insert_with_key(add), Footing::Blocked);
        barriers.push(Barrier {
            intent,
            toll,
            rooms: Vec::new(),
            footing,
            guards: Arc::default(),
            threats: Vec::new(),
        });
        barriers.len() - 1
    }

    /// The room in which the hero is when he stands on an open cell.
    fn room_at(&mut self, stand: Pos) -> usize {
        self.rooms_at.get(&stand).copied().unwrap_or_else(|| {
            let room = self.new_room();
            self.flood(room, stand);
            room
        })
    }

    fn grave(&mut self, monster: Pos) -> usize {
        self.graves.get(&monster).copied().unwrap_or_else(|| {
            let room = self.new_room();
            self.graves.insert(monster, room);
            self.puzzle.rooms[room].is_grave = true;
            room
        })
    }

    fn garrison(&mut self, barrier: Pos) -> Arc<[usize]> {
        let key = (barrier.floor, self.state.kind_id_at(self.tower, barrier));
        if !matches!(self.thing(barrier), Thing::Gate(_)) {
            return Arc::default();
        } else if !self.garrisons.contains_key(&key) {
            let graves = self.state.guards_of(self.tower, barrier).into_iter().map(|guard| self.grave(guard)).collect();
            self.garrisons.insert(key, graves);
        }
        self.garrisons[&key].clone()
    }

    fn stock(&mut self, room: usize, at: Pos) {
        if let Some(loot) = walk::collectible(self.thing(at)) {
            let room = &mut self.puzzle.rooms[room];
            room.loot = room.loot.plus(&loot.gives());
            room.pickups.push(at);
        }
    }

    fn flood(&mut self, room: usize, first: Pos) {
        self.rooms_at.insert(first, room);
        let (mut waiting, mut edge) = (vec![first], Vec::new());
        while let Some(stand) = waiting.pop() {
            self.stock(room, stand);
            for at in self.tower.neighbours(stand) {
                let joins = self.is_open(at) && self.is_two_way(stand) && self.is_two_way(at);
                let to = landing(self.tower, self.state, at);
                if !joins {
                    edge.push(at);
                } else if self.rooms_at.insert(to, room).is_none() {
                    waiting.push(to);
                }
            }
        }
        edge.into_iter().for_each(|at| self.touch(room, at));
    }

    /// Notes what a move from a room against a cell leads to.
    fn touch(&mut self, room: usize, at: Pos) {
        match *self.thing(at) {
            // Among threats even a shop is a barrier, so that the way to it is paid for.
            Thing::Shop(shop) if shop.rise == Rise::Never && !self.has_threats => {
                let shop = index_of(&mut self.puzzle.shops, shop);
                self.puzzle.rooms[room].shops.push(shop);
            }
            ref thing if thing.is_seller() => {
                let barriers = self.counter(at);
                self.puzzle.rooms[room].barriers.extend(barriers);
            }
            _ if self.is_open(at) => {
                let beyond = self.room_at(landing(self.tower, self.state, at));
                self.links[room].push(beyond);
            }
            _ => {
                let barrier = self.barrier(at);
                self.puzzle.rooms[room].barriers.extend(barrier);
            }
        }
    }

    /// The barrier on a cell that the hero can come to stand on, unless it is open.
    fn barrier(&mut self, at: Pos) -> Option<usize> {
        if let Some(&known) = self.barrier_at.get(&at) {
            return Some(known);
        }
        let (intent, toll, footing) = match self.thing(at) {
            Thing::Monster(monster) => (Intent::Enter(at), Toll::Monster(monster.clone()), Footing::Blocked),
            &Thing::Door(color) => (Intent::Enter(at), Toll::Door(color), Footing::Blocked),
            Thing::Loot(Loot::Treasure) => (Intent::Enter(at), Toll::Free, Footing::Blocked),
            Thing::Floor | Thing::Loot(_) | Thing::Gate(_) => (Intent::Enter(at), Toll::Free, Footing::Open),
            Thing::Wall if self.breaches.contains(&at) => {
                (Intent::UseOn(WALL_BREAKER, at), Toll::Price(Resources::only(Toll::PICKAXE, 1)), Footing::Blocked)
            }
            _ => return None,
        };
        let guards = self.garrison(at);
        let threats = threats(self.tower, self.state, at).into_iter();
        let threats = threats.map(|Threat { harm, sources }| (harm, sources.map(|at| self.grave(at)))).collect();
        let barrier = self.new_barrier(intent, toll);
        self.puzzle.barriers[barrier] = Barrier { footing, guards, threats, ..self.puzzle.barriers[barrier].clone() };
        self.barrier_at.insert(at, barrier);
        Some(barrier)
    }

    /// Each purchase is a barrier to a room that holds what was bought, and the next purchase.
    fn counter(&mut self, at: Pos) -> Vec<usize> {
        if let Some(known) = self.counters.get(&at) {
            return known.clone();
        }
        let mut firsts = Vec::new();
        for (ware, index) in self.thing(at).wares().into_iter().zip(0..).filter(|(ware, _)| !ware.gives.is_nothing()) {
            let (mut gold, mut last_room) = (Some(self.puzzle.riches.gold), None::<usize>);
            let bought = self.state.bought(self.tower, at, index);
            for price in (bought..=bought + self.purchases_left / 2).map_while(|bought| ware.price_after(bought)) {
                gold = gold.and_then(|gold| gold.checked_sub(price.gold));
                if gold.is_none() {
                    break;
                }
                self.purchases_left = self.purchases_left.saturating_sub(1);
                let toll = if price.is_nothing() { Toll::Free } else { Toll::Price(price) };
                let (barrier, room) = (self.new_barrier(Intent::Buy(at, index), toll), self.new_room());
                (self.puzzle.barriers[barrier].rooms, self.puzzle.rooms[room].loot) = (vec![room], ware.gives);
                last_room.replace(room).map_or(&mut firsts, |last| &mut self.puzzle.rooms[last].barriers).push(barrier);
            }
        }
        self.counters.insert(at, firsts.clone());
        firsts
    }

    fn rooms_beyond(&mut self, barrier: usize, cell: Pos) -> Vec<usize> {
        let mut rooms = Vec::new();
        if walk::collectible(self.thing(cell)).is_some() {
            rooms.push(self.new_room());
            self.stock(rooms[0], cell);
        }
        for at in self.tower.neighbours(cell) {
            if self.is_open(at) {
                rooms.push(self.room_at(landing(self.tower, self.state, at)));
            } else if *self.thing(at) != Thing::Wall || self.breaches.contains(&at) {
                let other = self.barrier(at);
                let known = other.and_then(|other| self.gaps.get(&(other, barrier)).copied());
                let gap = known.unwrap_or_else(|| self.new_room());
                self.gaps.extend(other.map(|other| ((barrier, other), gap)));
                self.touch(gap, at);
                rooms.push(gap);
            }
        }
        let start = self.closure(vec![START]);
        self.closure(rooms).into_iter().rev().filter(|room| !start.contains(room)).collect()
    }

    fn closure(&self, mut waiting: Vec<usize>) -> Vec<usize> {
        let mut found = Vec::new();
        while let Some(room) = waiting.pop() {
            if !found.contains(&room) {
                found.push(room);
                waiting.extend(&self.links[room]);
            }
        }
        found
    }
}

fn index_of<T: PartialEq>(known: &mut Vec<T>, wanted: T) -> usize {
    known.iter().position(|item| *item == wanted).unwrap_or_else(|| {
        known.push(wanted);
        known.len() - 1
    })
}
