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

/// What a gate is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Hidden,
    /// Its turn came while it was hidden.
    Overdue,
    Offered,
}

pub struct Player<'a> {
    puzzle: &'a Puzzle,
    hero: Hero,
    lost: f64,
    shortfall: f64,
    standing: Vec<Standing>,
    is_open: Vec<bool>,
    is_shop_open: Vec<bool>,
    /// The gates that have been passed over.
    pending: Vec<u32>,
    /// How many of them are in reach, and lack only a key or attack.
    stalled: usize,
    /// Whether one of them may have become possible.
    is_stirred: bool,
    /// The order as it was played, and then the rest.
    pub played: Vec<u32>,
    /// How many gates had been cleared at each purchase.
    bought_after: Vec<usize>,
    /// For each gate that came into reach, the gate that let it.
    pub opener: Vec<Option<u32>>,
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            hero: puzzle.hero,
            lost: 0.0,
            shortfall: 0.0,
            standing: vec![Standing::Hidden; puzzle.gates.len()],
            is_open: vec![false; puzzle.rooms.len()],
            is_shop_open: vec![false; puzzle.shops.len()],
            pending: Vec::new(),
            stalled: 0,
            is_stirred: false,
            played: Vec::new(),
            bought_after: Vec::new(),
            opener: vec![None; puzzle.gates.len()],
        }
    }

    pub fn play(&mut self, order: &Order) -> Outcome {
        (self.hero, self.lost, self.shortfall, self.stalled) = (self.puzzle.hero, 0.0, 0.0, 0);
        self.standing.fill(Standing::Hidden);
        self.is_open.fill(false);
        self.is_shop_open.fill(false);
        self.pending.clear();
        self.played.clear();
        self.bought_after.clear();
        self.open(START, None);
        self.shop(order);
        let mut rest = order.gates.iter();
        while !self.is_open[VICTORY]
            && let Some(&gate) = rest.next()
        {
            if !self.attempt(gate, order) {
                self.pending.push(gate);
                match &mut self.standing[gate as usize] {
                    Standing::Offered => self.stalled += 1,
                    hidden => *hidden = Standing::Overdue,
                }
            }
            while std::mem::take(&mut self.is_stirred) && !self.is_open[VICTORY] {
                if let Some(index) = (0..self.pending.len()).find(|&index| self.attempt(self.pending[index], order)) {
                    self.pending.remove(index);
                    self.stalled -= 1;
                    self.is_stirred = self.stalled > 0;
                }
            }
        }
        let gates_cleared = self.played.len();
        self.played.extend(self.pending.iter().chain(rest));
        let hp = self.hero.hp as f64 - self.lost;
        Outcome {
            reached_goal: self.is_open[VICTORY],
            hp,
            shortfall: self.shortfall,
            gates_cleared,
            purchases_made: self.bought_after.len(),
        }
    }

    /// The steps of the last play.
    pub fn plan(&self, order: &Order, outcome: &Outcome) -> Vec<Step> {
        let mut purchases = self.bought_after.iter().zip(&order.purchases).peekable();
        let mut plan = Vec::new();
        for (index, &gate) in self.played[..outcome.gates_cleared].iter().enumerate() {
            while let Some((_, &shop)) = purchases.next_if(|(after, _)| **after == index) {
                plan.push(Step::Buy(shop as usize));
            }
            plan.push(Step::Clear(gate as usize));
        }
        plan
    }

    #[inline]
    fn attempt(&mut self, index: u32, order: &Order) -> bool {
        if self.standing[index as usize] != Standing::Offered {
            return false;
        }
        let gate = &self.puzzle.gates[index as usize];
        let Some(loss) = self.puzzle.tolls[gate.toll].pay(&mut self.hero) else { return false };
        self.lost += loss as f64;
        self.shortfall = self.shortfall.max(self.lost + 1.0 - self.hero.hp as f64);
        self.played.push(index);
        gate.rooms.iter().for_each(|&room| self.open(room, Some(index)));
        if !self.is_open[VICTORY] {
            self.shop(order);
        }
        true
    }

    #[inline]
    fn shop(&mut self, order: &Order) {
        while let Some(&index) = order.purchases.get(self.bought_after.len())
            && let shop = self.puzzle.shops[index as usize]
            && self.is_shop_open[index as usize]
            && self.hero.gold >= shop.price
        {
            self.hero = Purchase::paid(self.hero, shop);
            self.bought_after.push(self.played.len());
            self.is_stirred |= self.stalled > 0;
        }
    }

    #[inline]
    fn open(&mut self, index: usize, by: Option<u32>) {
        if std::mem::replace(&mut self.is_open[index], true) {
            return;
        }
        let room = &self.puzzle.rooms[index];
        if room.pickups > 0 {
            self.hero = self.hero.plus(&room.loot);
            self.is_stirred |= self.stalled > 0 && (room.loot.atk > 0 || room.loot.keys.values().any(|&keys| keys > 0));
        }
        room.shops.iter().for_each(|&shop| self.is_shop_open[shop] = true);
        for &gate in &room.gates {
            match std::mem::replace(&mut self.standing[gate], Standing::Offered) {
                Standing::Offered => continue,
                Standing::Overdue => (self.stalled, self.is_stirred) = (self.stalled + 1, true),
                Standing::Hidden => {}
            }
            self.opener[gate] = by;
        }
    }
}
