//! Makes a [`Puzzle`] of a position. It explores outward from the hero, and only past what he could overcome with all
//! that it has found so far.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::optimism::{Benefit, Optimism};
use super::puzzle::{Barrier, Ceiling, Puzzle, Room, START, Toll, VICTORY};
use crate::tower::definition::{KindId, Loot, Node, Pos, Resources, Rise, Thing, Tower};
use crate::tower::rules::{State, is_fatal, landing};

/// A ware that could be bought more often than this is unknown.
const MOST_PURCHASES: u64 = 64;

struct Builder<'a> {
    tower: &'a Tower,
    state: &'a State,
    optimism: &'a Optimism<'a>,
    /// Coming past this barrier counts as a win.
    cut: Option<Pos>,
    puzzle: Puzzle,
    /// The hero with all the loot and gold found so far.
    looted: Resources,
    /// The barriers that he has not yet been able to pass.
    blocked: Vec<usize>,
    /// For each purchase, how many of its ware come before it, and what they cost together with it.
    purchases: FxHashMap<usize, (u64, Resources)>,
    rooms_at: FxHashMap<Pos, usize>,
    barrier_at: FxHashMap<Pos, usize>,
    /// The first purchase of each of a seller's wares.
    counters: FxHashMap<Pos, Vec<usize>>,
    tolls: FxHashMap<Toll, usize>,
    kill_flags: FxHashMap<Pos, usize>,
    /// The kill flags of the guards of each kind of gate on each floor.
    garrisons: FxHashMap<(u16, Option<KindId>), Arc<[usize]>>,
    /// For each room, the rooms that it leads to one way only.
    links: Vec<Vec<usize>>,
    start_rooms: FxHashSet<usize>,
    /// The empty rooms that join barriers standing side by side.
    gaps: FxHashMap<(usize, usize), usize>,
    /// The free barriers to an escape and to a win, which any room may share.
    exits: [Option<usize>; 2],
}

/// `None` if it would have more than `most` rooms or barriers.
pub fn build_puzzle(
    tower: &Tower,
    state: &State,
    optimism: &Optimism,
    cut: Option<Pos>,
    most: usize,
) -> Option<Puzzle> {
    let mut builder = Builder {
        tower,
        state,
        optimism,
        cut,
        puzzle: Puzzle { hero: state.hero, rooms: vec![Room::default(); 2], ..Puzzle::default() },
        looted: state.hero,
        blocked: Vec::new(),
        purchases: FxHashMap::default(),
        rooms_at: FxHashMap::default(),
        barrier_at: FxHashMap::default(),
        counters: FxHashMap::default(),
        tolls: FxHashMap::default(),
        kill_flags: FxHashMap::default(),
        garrisons: FxHashMap::default(),
        links: vec![Vec::new(); 2],
        start_rooms: FxHashSet::default(),
        gaps: FxHashMap::default(),
        exits: [None; 2],
    };
    builder.begin();
    while builder.explore(most) {}
    (builder.puzzle.size() <= most).then(|| builder.finish())
}

impl Builder<'_> {
    fn begin(&mut self) {
        let here = self.state.pos;
        self.grant(START, here, &self.optimism.at_once);
        self.flood(START, here);
        self.start_rooms = self.closure(vec![START]).into_iter().collect();
        let mut others: Vec<_> = self.start_rooms.iter().copied().filter(|&room| room != START).collect();
        others.sort_unstable();
        for room in others {
            let Room { loot, pickups, barriers, shops, .. } = std::mem::take(&mut self.puzzle.rooms[room]);
            let start = &mut self.puzzle.rooms[START];
            start.loot = start.loot.plus(&loot);
            start.pickups.extend(pickups);
            start.barriers.extend(barriers);
            start.shops.extend(shops);
        }
        self.puzzle.hero = self.puzzle.hero.plus(&std::mem::take(&mut self.puzzle.rooms[START].loot));
    }

    /// Passes every barrier that can now be passed. Gives whether there was one.
    fn explore(&mut self, most: usize) -> bool {
        let ceiling = Ceiling::new(self.looted, &self.puzzle.shops).hero;
        let blocked = std::mem::take(&mut self.blocked);
        let kill_flags = self.kill_flags.iter().filter(|(at, _)| self.is_passed(**at, &blocked));
        let open_kill_flags: FxHashSet<_> = kill_flags.map(|(_, &kill_flag)| kill_flag).collect();
        let (passable, rest): (Vec<_>, _) = blocked.iter().partition(|&&barrier| {
            let is_unguarded =
                self.puzzle.barriers[barrier].guards.iter().all(|kill_flag| open_kill_flags.contains(kill_flag));
            is_unguarded && self.can_pay(barrier, &ceiling)
        });
        self.blocked = rest;
        for &barrier in &passable {
            if self.puzzle.size() > most {
                return false;
            }
            self.looted.gold = self.looted.gold.saturating_add(self.puzzle.toll(barrier).gold());
            self.pass(barrier);
        }
        !passable.is_empty()
    }

    fn is_passed(&self, at: Pos, blocked: &[usize]) -> bool {
        self.barrier_at.get(&at).is_some_and(|barrier| !blocked.contains(barrier))
    }

    fn can_pay(&self, barrier: usize, ceiling: &Resources) -> bool {
        let toll = self.purchases.get(&barrier).map(|&(_, total)| Toll::Price(total));
        let toll = toll.as_ref().unwrap_or(self.puzzle.toll(barrier));
        toll.pay(&mut { *ceiling }).is_some_and(|loss| !is_fatal(loss, ceiling.hp))
    }

    fn pass(&mut self, barrier: usize) {
        let Barrier { at, ware, .. } = self.puzzle.barriers[barrier];
        let rooms = match ware {
            Some(ware) => vec![self.buy(barrier, at, ware)],
            None if self.cut == Some(at) => {
                self.puzzle.barriers[barrier].is_escape = true;
                vec![VICTORY]
            }
            None if self.thing(at).wins() && self.tower.is_basic() => vec![VICTORY],
            None => self.rooms_beyond(barrier, at),
        };
        self.puzzle.barriers[barrier].rooms = rooms;
    }

    fn finish(mut self) -> Puzzle {
        for barrier in &mut self.puzzle.barriers {
            if barrier.rooms != [VICTORY] && barrier.ware.is_none() {
                barrier.rooms.extend(self.kill_flags.get(&barrier.at));
            }
        }
        for room in &mut self.puzzle.rooms {
            room.barriers.retain(|barrier| !self.blocked.contains(barrier));
            room.barriers.sort_unstable();
            room.barriers.dedup();
        }
        self.puzzle
    }

    fn thing(&self, at: Pos) -> &Thing {
        self.state.thing_at(self.tower, at)
    }

    /// Hazards are taken to do no harm, and terrain to be passable every way.
    fn is_open(&self, at: Pos) -> bool {
        match self.thing(at) {
            Thing::Monster(_) | Thing::Loot(Loot::Treasure) => false,
            Thing::Floor | Thing::StairsUp | Thing::StairsDown | Thing::Loot(_) | Thing::Box(_) => true,
            Thing::Terrain(terrain) if !terrain.solid => true,
            Thing::Lock(lock) if !lock.needs.as_ref().is_some_and(|needs| is_false(needs.root())) => true,
            Thing::Wall | Thing::Terrain(_) | Thing::Lock(_) | Thing::Door(_) | Thing::Gate(_) => {
                self.optimism.may_be_cleared(at)
            }
            Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => self.optimism.may_be_cleared(at),
        }
    }

    fn landing(&self, at: Pos) -> Pos {
        landing(self.tower, self.state, at)
    }

    /// Whether a cell can be crossed and recrossed at will. Stairs can, once each end has a free cell beside it.
    fn is_two_way(&self, at: Pos) -> bool {
        let is_plain = |cell| self.is_open(cell) && self.landing(cell) == cell;
        let has_exit = |end| self.tower.neighbours(end).any(is_plain);
        let are_stairs_two_way = || self.landing(self.landing(at)) == at && has_exit(at) && has_exit(self.landing(at));
        is_plain(at) || (self.is_open(at) && !self.optimism.may_stand_on_stairs() && are_stairs_two_way())
    }

    fn new_room(&mut self) -> usize {
        self.puzzle.rooms.push(Room::default());
        self.links.push(Vec::new());
        self.puzzle.rooms.len() - 1
    }

    fn new_barrier(&mut self, at: Pos, ware: Option<u8>, toll: Toll) -> usize {
        let Puzzle { barriers, tolls, .. } = &mut self.puzzle;
        let toll = *self.tolls.entry(toll).or_insert_with_key(|toll| {
            tolls.push(toll.clone());
            tolls.len() - 1
        });
        barriers.push(Barrier { at, ware, toll, rooms: Vec::new(), guards: Arc::default(), is_escape: false });
        barriers.len() - 1
    }

    /// The room in which the hero is when he stands on a cell.
    fn room_at(&mut self, stand: Pos) -> usize {
        if let Some(&room) = self.rooms_at.get(&stand) {
            return room;
        }
        let room = self.new_room();
        self.flood(room, stand);
        room
    }

    fn garrison(&mut self, gate: Pos) -> Arc<[usize]> {
        let key = (gate.floor, self.state.kind_id_at(self.tower, gate));
        if !self.garrisons.contains_key(&key) {
            let mut kill_flags = Vec::new();
            for guard in self.state.guards_of(self.tower, gate) {
                if !self.optimism.may_be_cleared(guard) {
                    let kill_flag = self.kill_flags.get(&guard).copied().unwrap_or_else(|| self.new_room());
                    self.kill_flags.insert(guard, kill_flag);
                    self.puzzle.rooms[kill_flag].is_kill_flag = true;
                    kill_flags.push(kill_flag);
                }
            }
            self.garrisons.insert(key, kill_flags.into());
        }
        self.garrisons[&key].clone()
    }

    fn grant(&mut self, room: usize, at: Pos, benefit: &Benefit) {
        if !benefit.gifts.is_nothing() {
            self.puzzle.rooms[room].loot = self.puzzle.rooms[room].loot.plus(&benefit.gifts);
            self.looted = self.looted.plus(&benefit.gifts);
        }
        if !benefit.wins && !benefit.is_unknown {
            return;
        }
        let exit =
            self.exits[usize::from(benefit.is_unknown)].unwrap_or_else(|| self.new_barrier(at, None, Toll::Free));
        self.exits[usize::from(benefit.is_unknown)] = Some(exit);
        self.puzzle.barriers[exit].rooms = vec![VICTORY];
        self.puzzle.barriers[exit].is_escape = benefit.is_unknown;
        self.puzzle.rooms[room].barriers.push(exit);
    }

    /// Gives a room whatever comes of standing on a cell.
    fn stock(&mut self, room: usize, at: Pos) {
        let mut benefit = self.optimism.of_entering(at);
        benefit.wins |= self.thing(at).wins() && self.rooms_at.get(&at) != Some(&room);
        benefit.is_unknown |= self.optimism.is_unknown_floor(at.floor) || matches!(self.thing(at), Thing::Box(_));
        if let Some(kind) = self.state.occupant(self.tower, at)
            && let Some(loot) = self.tower.loot_on(kind, at.floor)
        {
            benefit.add(&Benefit::of_gifts(loot.gives()));
            benefit.is_unknown |= self.optimism.is_unknown_item(kind);
            self.puzzle.rooms[room].pickups.extend(Some(at).filter(|_| loot != Loot::Treasure));
        }
        self.grant(room, at, &benefit);
    }

    fn flood(&mut self, room: usize, first: Pos) {
        self.rooms_at.insert(first, room);
        let mut waiting = vec![first];
        let mut edge = Vec::new();
        while let Some(stand) = waiting.pop() {
            self.stock(room, stand);
            for at in self.tower.neighbours(stand) {
                if !self.is_two_way(stand) || !self.is_two_way(at) {
                    edge.push(at);
                    continue;
                }
                self.meet(room, at);
                if self.rooms_at.insert(self.landing(at), room).is_none() {
                    waiting.push(self.landing(at));
                }
            }
        }
        for at in edge {
            self.touch(room, at);
        }
    }

    /// Gives a room whatever comes of being beside a cell.
    fn meet(&mut self, room: usize, at: Pos) {
        if !self.tower.is_basic() {
            self.grant(room, at, &self.optimism.of_touching(at));
        }
        match *self.thing(at) {
            Thing::Shop(shop) if shop.rise == Rise::Never => {
                let shops = &mut self.puzzle.shops;
                let index = shops.iter().position(|&known| known == shop).unwrap_or(shops.len());
                if index == shops.len() {
                    shops.push(shop);
                }
                self.puzzle.rooms[room].shops.push((index, at));
            }
            ref thing if thing.is_seller() => {
                let barriers = self.counter(at);
                self.puzzle.rooms[room].barriers.extend(barriers);
            }
            _ => {}
        }
    }

    /// Notes what a move from a room against a cell that is not part of it leads to.
    fn touch(&mut self, room: usize, at: Pos) {
        self.meet(room, at);
        if !self.is_open(at) {
            let barrier = self.barrier(at);
            self.puzzle.rooms[room].barriers.extend(barrier);
            return;
        }
        for beyond in self.rooms_from(at) {
            self.links[room].push(beyond);
        }
    }

    /// The rooms that a step onto an open cell may lead to.
    fn rooms_from(&mut self, at: Pos) -> Vec<usize> {
        let mut rooms = vec![self.room_at(self.landing(at))];
        if self.optimism.may_stand_on_stairs() {
            rooms.push(self.room_at(at));
        }
        rooms
    }

    /// The barrier on a cell that is not open, if the hero could ever stand there.
    fn barrier(&mut self, at: Pos) -> Option<usize> {
        if let Some(&known) = self.barrier_at.get(&at) {
            return Some(known);
        }
        let toll = match self.thing(at) {
            Thing::Monster(_) => Toll::Monster(self.optimism.mildest(self.state.monster_at(self.tower, at)?, at)),
            &Thing::Door(color) => Toll::Door(color),
            Thing::Loot(_) | Thing::Gate(_) => Toll::Free,
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown | Thing::Terrain(_) => return None,
            Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => return None,
            Thing::Lock(_) | Thing::Box(_) => return None,
        };
        let barrier = self.new_barrier(at, None, toll);
        if matches!(self.thing(at), Thing::Gate(_)) {
            self.puzzle.barriers[barrier].guards = self.garrison(at);
        }
        self.barrier_at.insert(at, barrier);
        self.blocked.push(barrier);
        Some(barrier)
    }

    fn counter(&mut self, at: Pos) -> Vec<usize> {
        if !self.counters.contains_key(&at) {
            let wares = 0..self.thing(at).wares().len() as u8;
            let firsts = wares.filter_map(|ware| self.purchase(at, ware, 0, Resources::default())).collect();
            self.counters.insert(at, firsts);
        }
        self.counters[&at].clone()
    }

    /// The barrier of a purchase that comes after some others. It is taken to cost no ATK, DEF or tools.
    fn purchase(&mut self, at: Pos, index: u8, earlier: u64, paid: Resources) -> Option<usize> {
        let ware = self.thing(at).wares()[usize::from(index)];
        let price = ware.price_after(self.state.bought(self.tower, at, index).saturating_add(earlier))?;
        let price = Resources { hp: price.hp, gold: price.gold, keys: price.keys, ..Resources::default() };
        if ware.gives.is_nothing() {
            return None;
        }
        let toll = if price.is_nothing() { Toll::Free } else { Toll::Price(price) };
        let barrier = self.new_barrier(at, Some(index), toll);
        self.purchases.insert(barrier, (earlier, paid.plus(&price)));
        self.blocked.push(barrier);
        Some(barrier)
    }

    /// A room that holds what was bought, and the next purchase.
    fn buy(&mut self, barrier: usize, at: Pos, ware: u8) -> usize {
        let room = self.new_room();
        let (earlier, paid) = self.purchases[&barrier];
        self.grant(room, at, &Benefit::of_gifts(self.thing(at).wares()[usize::from(ware)].gives));
        if earlier == MOST_PURCHASES {
            self.grant(room, at, &Benefit::unknown());
        } else {
            let next = self.purchase(at, ware, earlier + 1, paid);
            self.puzzle.rooms[room].barriers.extend(next);
        }
        room
    }

    fn rooms_beyond(&mut self, barrier: usize, cell: Pos) -> Vec<usize> {
        let mut rooms = Vec::new();
        if !self.tower.is_basic() {
            rooms.push(self.new_room());
            self.stock(rooms[0], cell);
        }
        for at in self.tower.neighbours(cell) {
            if !self.tower.is_basic() {
                self.meet(rooms[0], at);
            }
            if self.is_open(at) {
                rooms.extend(self.rooms_from(at));
            } else if *self.thing(at) != Thing::Wall {
                let other = self.barrier(at);
                let known = other.and_then(|other| self.gaps.get(&(other, barrier)).copied());
                let gap = known.unwrap_or_else(|| self.new_room());
                self.gaps.extend(other.map(|other| ((barrier, other), gap)));
                self.touch(gap, at);
                rooms.push(gap);
            }
        }
        self.closure(rooms).into_iter().rev().filter(|room| !self.start_rooms.contains(room)).collect()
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

fn is_false(condition: &Node) -> bool {
    matches!(condition, Node::Constant(value) if !value.is_true())
}
