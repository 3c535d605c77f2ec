//! A route as an order of preference, which stays playable however it is shuffled.

use super::puzzle::{Puzzle, START, Step, VICTORY};
use crate::tower::definition::Hero;
use crate::tower::rules::Purchase;

#[derive(Debug, Default)]
pub struct Order {
    /// Every gate once. The first that is possible is always cleared next.
    pub gates: Vec<u32>,
    /// The shop of each purchase. Each is made as soon as it can be, since waiting never helps.
    pub purchases: Vec<u32>,
}

impl Order {
    pub fn copy_from(&mut self, other: &Self) {
        self.gates.clone_from(&other.gates);
        self.purchases.clone_from(&other.purchases);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub reached_goal: bool,
    /// HP may go below zero, so that a search can pass through routes that nearly work.
    pub hp: f64,
    /// The most HP that was ever missing.
    pub shortfall: f64,
    pub gates_cleared: usize,
    pub purchases_made: usize,
}

/// A time is a number of gates cleared. These two stand for a time that has not come.
const UNSEEN: u32 = u32::MAX;
/// A gate whose turn came before it was in reach.
const OVERDUE: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
struct Tally {
    /// His HP is what he has gained. What he has lost is counted apart.
    hero: Hero,
    lost: f64,
    shortfall: f64,
}

/// How a play went, in enough detail to take it up again from any gate.
#[derive(Clone)]
struct Trace {
    /// The order as it was played, and then the rest.
    played: Vec<u32>,
    /// The tally at each time.
    tallies: Vec<Tally>,
    bought_at: Vec<u32>,
    /// When each gate, room and shop came into reach.
    gates: Vec<u32>,
    rooms: Vec<u32>,
    shops: Vec<u32>,
}

impl Trace {
    fn rewind_to(&mut self, other: &Self, time: usize) {
        other.played[..time].clone_into(&mut self.played);
        other.tallies[..=time].clone_into(&mut self.tallies);
        other.bought_at[..other.bought_at.partition_point(|&at| at as usize <= time)].clone_into(&mut self.bought_at);
        for (own, times) in
            [(&mut self.gates, &other.gates), (&mut self.rooms, &other.rooms), (&mut self.shops, &other.shops)]
        {
            own.iter_mut().zip(times).for_each(|(own, &at)| *own = if at <= time as u32 { at } else { UNSEEN });
        }
    }
}

pub struct Player<'a> {
    puzzle: &'a Puzzle,
    tally: Tally,
    trace: Trace,
    /// The play that was last adopted.
    adopted: Trace,
    /// The gates that have been passed over.
    pending: Vec<u32>,
    /// How many of them are in reach, and lack only a key or attack.
    stalled: usize,
    /// Whether one of them may have become possible.
    is_stirred: bool,
    /// For each gate, the one that let it come into reach in the adopted play, or else in an earlier one.
    pub opener: Vec<Option<u32>>,
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let [gates, rooms, shops] =
            [puzzle.gates.len(), puzzle.rooms.len(), puzzle.shops.len()].map(|count| vec![UNSEEN; count]);
        let trace = Trace { played: Vec::new(), tallies: Vec::new(), bought_at: Vec::new(), gates, rooms, shops };
        let (tally, opener) = (Tally { hero: puzzle.hero, lost: 0.0, shortfall: 0.0 }, vec![None; puzzle.gates.len()]);
        Self {
            puzzle,
            tally,
            adopted: trace.clone(),
            trace,
            pending: Vec::new(),
            stalled: 0,
            is_stirred: false,
            opener,
        }
    }

    pub fn play(&mut self, order: &Order) -> Outcome {
        let Trace { played, tallies, bought_at, gates, rooms, shops } = &mut self.trace;
        [gates, rooms, shops].into_iter().for_each(|times| times.fill(UNSEEN));
        [played, bought_at].into_iter().for_each(Vec::clear);
        tallies.clear();
        self.tally = Tally { hero: self.puzzle.hero, lost: 0.0, shortfall: 0.0 };
        self.open(START);
        self.settle(order);
        self.play_on(order)
    }

    /// Plays an order that has the adopted one's purchases, skipping the gates with which both begin.
    pub fn replay(&mut self, order: &Order) -> Outcome {
        let cleared = &self.adopted.played[..self.adopted.tallies.len() - 1];
        let shared = cleared.iter().zip(&order.gates).take_while(|(one, other)| one == other).count();
        self.trace.rewind_to(&self.adopted, shared);
        self.tally = self.trace.tallies[shared];
        self.play_on(order)
    }

    /// Keeps the last play to compare with, and puts its order into the sequence in which it was played.
    pub fn adopt(&mut self, order: &mut Order) {
        std::mem::swap(&mut self.trace, &mut self.adopted);
        order.gates.clone_from(&self.adopted.played);
        for (opener, &at) in self.opener.iter_mut().zip(&self.adopted.gates).filter(|(_, at)| **at < OVERDUE) {
            *opener = at.checked_sub(1).map(|before| order.gates[before as usize]);
        }
    }

    /// The gates that the last play cleared.
    pub fn cleared(&self) -> &[u32] {
        &self.trace.played[..self.trace.tallies.len() - 1]
    }

    /// The steps of the last play.
    pub fn plan(&self, order: &Order) -> Vec<Step> {
        let mut purchases = self.trace.bought_at.iter().zip(&order.purchases).peekable();
        let mut plan = Vec::new();
        for (&gate, time) in self.cleared().iter().zip(0..) {
            while let Some((_, &shop)) = purchases.next_if(|(at, _)| **at == time) {
                plan.push(Step::Buy(shop as usize));
            }
            plan.push(Step::Clear(gate as usize));
        }
        plan
    }

    fn is_won(&self) -> bool {
        self.trace.rooms[VICTORY] != UNSEEN
    }

    fn play_on(&mut self, order: &Order) -> Outcome {
        (self.stalled, self.is_stirred) = (0, false);
        self.pending.clear();
        let mut rest = order.gates[self.trace.played.len()..].iter();
        while !self.is_won()
            && let Some(&gate) = rest.next()
        {
            if !self.attempt(gate, order) {
                self.pending.push(gate);
                match &mut self.trace.gates[gate as usize] {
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
        let Tally { hero, lost, shortfall } = self.tally;
        let (gates_cleared, purchases_made) = (self.cleared().len(), self.trace.bought_at.len());
        Outcome { reached_goal: self.is_won(), hp: hero.hp as f64 - lost, shortfall, gates_cleared, purchases_made }
    }

    #[inline]
    fn attempt(&mut self, index: u32, order: &Order) -> bool {
        self.trace.gates[index as usize] < OVERDUE && self.clear(index, order)
    }

    fn clear(&mut self, index: u32, order: &Order) -> bool {
        let (gate, tally) = (&self.puzzle.gates[index as usize], &mut self.tally);
        let Some(loss) = self.puzzle.tolls[gate.toll].pay(&mut tally.hero) else { return false };
        tally.lost += loss as f64;
        tally.shortfall = tally.shortfall.max(tally.lost + 1.0 - tally.hero.hp as f64);
        self.trace.played.push(index);
        for &room in &gate.rooms {
            if self.trace.rooms[room] == UNSEEN {
                self.open(room);
            }
        }
        self.settle(order);
        true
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
    fn open(&mut self, index: usize) {
        let (room, now) = (&self.puzzle.rooms[index], self.trace.played.len() as u32);
        self.trace.rooms[index] = now;
        if room.pickups > 0 {
            self.tally.hero = self.tally.hero.plus(&room.loot);
            self.is_stirred |= self.stalled > 0 && (room.loot.atk > 0 || room.loot.keys.values().any(|&keys| keys > 0));
        }
        room.shops.iter().for_each(|&shop| self.trace.shops[shop] = self.trace.shops[shop].min(now));
        for &gate in &room.gates {
            let time = &mut self.trace.gates[gate];
            if *time == OVERDUE {
                (self.stalled, self.is_stirred) = (self.stalled + 1, true);
            }
            *time = now.min(*time);
        }
    }
}
