//! Plays an [`Order`] in a [`Puzzle`].

use super::order::{Order, Turn};
use super::puzzle::{Barrier, Footing, Puzzle, START, Step, Toll, VICTORY};
use super::terrain::{FIRST_PLACE, Place, Terrain};
use super::tools::MONSTER_REMOVER;
use crate::tower::definition::Resources;
use crate::tower::rules::{Harm, Intent, Purchase, hazard};

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub reached_goal: bool,
    pub hp: u64,
    /// The HP that he had to borrow. It lets a search pass through routes that nearly work.
    pub debt: u64,
    pub barriers_cleared: usize,
    pub purchases_made: usize,
}

/// A time is a number of barriers cleared. These two stand for a time that has not come.
const UNSEEN: u32 = u32::MAX;
/// A barrier whose turn came before it was in reach.
const OVERDUE: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct Tally {
    hero: Resources,
    debt: u64,
    here: Place,
    newest_place: Place,
}

impl Tally {
    fn first(puzzle: &Puzzle) -> Self {
        Self { hero: puzzle.hero, debt: 0, here: FIRST_PLACE, newest_place: FIRST_PLACE }
    }

    #[inline]
    fn lose(&mut self, loss: u64) {
        let paid = loss.min(self.hero.hp - 1);
        (self.hero.hp, self.debt) = (self.hero.hp - paid, self.debt.saturating_add(loss - paid));
    }

    /// `rooms` says when each was opened.
    fn step_onto(&mut self, barrier: &Barrier, rooms: &[u32]) {
        self.lose(hazard(self.hero.hp, live_threats(barrier, rooms)));
    }
}

fn live_threats(barrier: &Barrier, rooms: &[u32]) -> impl Iterator<Item = Harm> {
    barrier
        .threats
        .iter()
        .filter(|(_, graves)| graves.iter().all(|&grave| rooms[grave] == UNSEEN))
        .map(|&(harm, _)| harm)
}

/// How a play went, in enough detail to take it up again from any barrier.
#[derive(Clone)]
struct Trace {
    /// The order as it was played, and then the rest.
    played: Vec<Turn>,
    /// The tally at each time.
    tallies: Vec<Tally>,
    bought_at: Vec<u32>,
    /// When each barrier, room and shop came into reach.
    barriers: Vec<u32>,
    rooms: Vec<u32>,
    shops: Vec<u32>,
    terrain: Terrain,
}

impl Trace {
    fn rewind_to(&mut self, other: &Self, time: usize) {
        other.played[..time].clone_into(&mut self.played);
        other.tallies[..=time].clone_into(&mut self.tallies);
        other.bought_at[..other.bought_at.partition_point(|&at| at as usize <= time)].clone_into(&mut self.bought_at);
        for (own, times) in
            [(&mut self.barriers, &other.barriers), (&mut self.rooms, &other.rooms), (&mut self.shops, &other.shops)]
        {
            own.iter_mut().zip(times).for_each(|(own, &at)| *own = if at <= time as u32 { at } else { UNSEEN });
        }
        self.terrain.rewind_to(&other.terrain, other.tallies[time].newest_place);
    }
}

pub struct Player<'a> {
    puzzle: &'a Puzzle,
    tally: Tally,
    trace: Trace,
    /// The play that was last adopted.
    adopted: Trace,
    /// The barriers that have been passed over.
    pending: Vec<Turn>,
    /// How many of them are in reach, but could not be cleared.
    stalled: usize,
    /// Whether one of them may have become possible.
    is_stirred: bool,
    /// For each barrier, the one that let it come into reach in the adopted play, or else in an earlier one.
    pub opener: Vec<Option<u32>>,
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let [barriers, rooms, shops] =
            [puzzle.barriers.len(), puzzle.rooms.len(), puzzle.shops.len()].map(|count| vec![UNSEEN; count]);
        let terrain = Terrain::new(puzzle);
        let trace =
            Trace { played: Vec::new(), tallies: Vec::new(), bought_at: Vec::new(), barriers, rooms, shops, terrain };
        Self {
            puzzle,
            tally: Tally::first(puzzle),
            adopted: trace.clone(),
            trace,
            pending: Vec::new(),
            stalled: 0,
            is_stirred: false,
            opener: vec![None; puzzle.barriers.len()],
        }
    }

    pub fn play(&mut self, order: &Order) -> Outcome {
        let Trace { played, tallies, bought_at, barriers, rooms, shops, terrain } = &mut self.trace;
        [barriers, rooms, shops].into_iter().for_each(|times| times.fill(UNSEEN));
        played.clear();
        bought_at.clear();
        tallies.clear();
        terrain.clear();
        self.tally = Tally::first(self.puzzle);
        self.open(START, FIRST_PLACE);
        self.settle(order);
        self.play_on(order)
    }

    /// Plays an order that has the adopted one's purchases, skipping the barriers with which both begin.
    pub fn replay(&mut self, order: &Order) -> Outcome {
        let cleared = &self.adopted.played[..self.adopted.tallies.len() - 1];
        let shared = cleared.iter().zip(&order.barriers).take_while(|(one, other)| one == other).count();
        self.trace.rewind_to(&self.adopted, shared);
        self.tally = self.trace.tallies[shared];
        self.play_on(order)
    }

    /// Keeps the last play to compare with, and puts its order into the sequence in which it was played.
    pub fn adopt(&mut self, order: &mut Order) {
        std::mem::swap(&mut self.trace, &mut self.adopted);
        order.barriers.clone_from(&self.adopted.played);
        for (opener, &at) in self.opener.iter_mut().zip(&self.adopted.barriers).filter(|(_, at)| **at < OVERDUE) {
            *opener = at.checked_sub(1).map(|before| order.barriers[before as usize].barrier() as u32);
        }
    }

    /// When a barrier came into reach in the adopted play.
    pub fn reached_at(&self, barrier: usize) -> Option<usize> {
        Some(self.adopted.barriers[barrier]).filter(|&at| at < OVERDUE).map(|at| at as usize)
    }

    /// The barriers that the last play cleared.
    pub fn cleared(&self) -> &[Turn] {
        &self.trace.played[..self.trace.tallies.len() - 1]
    }

    /// The steps of the last play.
    pub fn plan(&self, order: &Order) -> Vec<Step> {
        let mut purchases = self.trace.bought_at.iter().zip(&order.purchases).peekable();
        let mut plan = Vec::new();
        for (turn, time) in self.cleared().iter().zip(0..) {
            while let Some((_, &shop)) = purchases.next_if(|(at, _)| **at == time) {
                plan.push(Step::Buy(shop as usize));
            }
            plan.push(turn.step());
        }
        plan
    }

    fn is_won(&self) -> bool {
        self.trace.rooms[VICTORY] != UNSEEN
    }

    fn play_on(&mut self, order: &Order) -> Outcome {
        (self.stalled, self.is_stirred) = (0, false);
        self.pending.clear();
        let mut rest = order.barriers[self.trace.played.len()..].iter();
        while !self.is_won()
            && let Some(&turn) = rest.next()
        {
            if !self.attempt(turn, order) {
                self.pending.push(turn);
                match &mut self.trace.barriers[turn.barrier()] {
                    time @ &mut UNSEEN => *time = OVERDUE,
                    _ => self.stalled += 1,
                }
            }
            while std::mem::take(&mut self.is_stirred) && !self.is_won() {
                if let Some(index) = (0..self.pending.len()).find(|&index| self.attempt(self.pending[index], order)) {
                    self.pending.remove(index);
                    self.stalled -= 1;
                    self.is_stirred = self.stalled > 0;
                }
            }
        }
        self.trace.played.extend_from_slice(&self.pending);
        self.trace.played.extend_from_slice(rest.as_slice());
        let (barriers_cleared, purchases_made) = (self.cleared().len(), self.trace.bought_at.len());
        let Tally { hero, debt, .. } = self.tally;
        Outcome { reached_goal: self.is_won(), hp: hero.hp, debt, barriers_cleared, purchases_made }
    }

    #[inline]
    fn attempt(&mut self, turn: Turn, order: &Order) -> bool {
        self.trace.barriers[turn.barrier()] < OVERDUE && self.clear(turn, order)
    }

    fn clear(&mut self, turn: Turn, order: &Order) -> bool {
        let barrier = &self.puzzle.barriers[turn.barrier()];
        if barrier.guards.iter().rev().any(|&grave| self.trace.rooms[grave] == UNSEEN) {
            return false;
        }
        if self.trace.terrain.is_safe() {
            let Some(is_bombed) = self.pay(&self.puzzle.tolls[barrier.toll], turn) else { return false };
            self.trace.played.push(Turn::new(turn.barrier(), is_bombed));
            barrier.rooms.iter().for_each(|&room| self.open(room, FIRST_PLACE));
        } else if !self.clear_among_threats(turn) {
            return false;
        }
        // Where only keys and attack can be lacking, `open` knows when to look again.
        self.is_stirred |= self.stalled > 0 && !self.puzzle.is_exact;
        self.settle(order);
        true
    }

    #[inline(never)]
    fn clear_among_threats(&mut self, turn: Turn) -> bool {
        let (index, barrier) = (turn.barrier(), &self.puzzle.barriers[turn.barrier()]);
        let is_threatened = live_threats(barrier, &self.trace.rooms).next().is_some();
        let is_braved = is_threatened && barrier.footing == Footing::Open;
        if is_braved && !turn.is_forced() {
            return false;
        }
        let Tally { hero: Resources { hp, .. }, debt, here, .. } = self.tally;
        let approach = if matches!(barrier.intent, Intent::Use(_)) { here } else { self.trace.terrain.approach(index) };
        if approach != here {
            self.travel(approach);
        }
        let Some(is_bombed) = self.pay(&self.puzzle.tolls[barrier.toll], turn) else {
            (self.tally.hero.hp, self.tally.debt, self.tally.here) = (hp, debt, here);
            return false;
        };
        self.trace.played.push(Turn::new(index, is_bombed || is_braved));
        if is_threatened {
            self.cross(index);
        } else {
            barrier.rooms.iter().for_each(|&room| self.open(room, approach));
        }
        true
    }

    /// Gives whether he used a bomb.
    #[inline(always)]
    fn pay(&mut self, toll: &Toll, turn: Turn) -> Option<bool> {
        let bombs = &mut self.tally.hero.tools[MONSTER_REMOVER];
        if turn.is_forced() && *bombs > 0 && matches!(toll, Toll::Monster(monster) if monster.is_ordinary()) {
            *bombs -= 1;
            return Some(true);
        }
        let loss = toll.pay(&mut self.tally.hero)?;
        self.tally.lose(loss);
        if matches!(toll, Toll::HolyWater) {
            self.tally.debt = self.tally.debt.saturating_mul(2);
        }
        Some(false)
    }

    fn travel(&mut self, to: Place) {
        let Self { puzzle, tally, trace, .. } = self;
        trace
            .terrain
            .travel(tally.here, to, |barrier| tally.step_onto(&puzzle.barriers[barrier as usize], &trace.rooms));
        tally.here = to;
    }

    /// Steps onto a threatened barrier, and fetches the loot of each room that it opens.
    fn cross(&mut self, index: usize) {
        let barrier = &self.puzzle.barriers[index];
        if barrier.footing != Footing::Underfoot {
            self.tally.step_onto(barrier, &self.trace.rooms);
        }
        let cell = self.trace.terrain.add(self.tally.here, Some(index as u32));
        self.tally.here = cell;
        for &room in &barrier.rooms {
            if self.trace.rooms[room] == UNSEEN {
                let place = self.trace.terrain.add(cell, None);
                if self.puzzle.rooms[room].pickups.iter().any(|&at| Some(at) != barrier.intent.at()) {
                    self.travel(place);
                }
                self.open(room, place);
            }
        }
        self.tally.newest_place = self.trace.terrain.newest();
    }

    /// Makes the purchases that have become possible, and notes the tally.
    #[inline(always)]
    fn settle(&mut self, order: &Order) {
        while let Some(&index) = order.purchases.get(self.trace.bought_at.len())
            && let shop = &self.puzzle.shops[index as usize]
            && self.tally.hero.gold >= shop.price
            && self.trace.shops[index as usize] != UNSEEN
            && !self.is_won()
        {
            self.tally.hero = Purchase::paid(self.tally.hero, *shop);
            self.trace.bought_at.push(self.trace.played.len() as u32);
            self.is_stirred |= self.stalled > 0;
        }
        self.trace.tallies.push(self.tally);
    }

    #[inline(always)]
    fn open(&mut self, index: usize, place: Place) {
        if self.trace.rooms[index] != UNSEEN {
            return;
        }
        let (room, now) = (&self.puzzle.rooms[index], self.trace.played.len() as u32);
        self.trace.rooms[index] = now;
        if room.has_loot {
            self.tally.hero = self.tally.hero.plus(&room.loot);
            self.is_stirred |= self.stalled > 0 && (room.loot.atk > 0 || room.loot.keys.values().any(|&keys| keys > 0));
        }
        self.is_stirred |= room.is_grave && self.stalled > 0;
        room.shops.iter().for_each(|&shop| self.trace.shops[shop] = self.trace.shops[shop].min(now));
        for &barrier in &room.barriers {
            let time = &mut self.trace.barriers[barrier];
            if *time == OVERDUE {
                (self.stalled, self.is_stirred) = (self.stalled + 1, true);
            }
            if *time >= OVERDUE {
                *time = now;
                self.trace.terrain.set_approach(barrier, place);
            }
        }
    }
}
