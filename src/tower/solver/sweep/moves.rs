//! The moves that the exact search has to try. docs/solver.md says why the rest can be left out.

use enum_map::EnumMap;

use super::bound::tree::DominatorTree;
use super::puzzle::{Puzzle, START, Step, Toll, VICTORY};
use super::set::Set;
use crate::tower::definition::{KeyColor, Resources};
use crate::tower::rules::{Purchase, is_fatal};

/// The ways through a solid block of monsters are past counting, so one position may try only this many barriers.
const MOST_LINKS: u32 = 50_000;

#[derive(Clone, Copy, Debug)]
pub struct Position<const W: usize> {
    pub hero: Resources,
    pub cleared: Set<W>,
    pub rooms: Set<W>,
    /// The barriers beside the rooms that have been reached, cleared or not.
    pub touched: Set<W>,
    /// Steps taken since the search's first position.
    pub steps: u32,
    /// The last barriers were cleared only for a purchase, so that must come next.
    pub owes_purchase: bool,
}

impl<const W: usize> Position<W> {
    pub fn is_won(&self) -> bool {
        self.rooms.contains(VICTORY)
    }

    fn frontier(&self) -> Set<W> {
        self.touched - self.cleared
    }
}

struct BarrierSets<const W: usize> {
    toll: Toll,
    /// The kill flags that must be open first.
    guards: Set<W>,
    rooms: Set<W>,
    touches: Set<W>,
    /// The loot that can be had in no other way.
    own_loot: Resources,
    /// No hero can beat it for less.
    least_loss: u64,
}

pub struct Moves<'a, const W: usize> {
    pub puzzle: &'a Puzzle,
    barriers: Vec<BarrierSets<W>>,
    /// The rooms that hold loot, the kill flags of guards, and [`VICTORY`].
    rewarding: Set<W>,
    winning: Set<W>,
    doors: EnumMap<KeyColor, Set<W>>,
    /// The barriers that are bought, and whether any costs each key.
    purchases: Set<W>,
    takes_keys: EnumMap<KeyColor, bool>,
    /// The rooms with each shop in them.
    shop_rooms: Vec<Set<W>>,
}

/// Hears of each position that a move leads to, with the steps to it.
pub trait Sink<const W: usize>: FnMut(&Position<W>, &[Step]) {}
impl<const W: usize, F: FnMut(&Position<W>, &[Step])> Sink<W> for F {}

impl<'a, const W: usize> Moves<'a, W> {
    pub fn new(puzzle: &'a Puzzle, tree: &DominatorTree) -> Self {
        let ceiling = puzzle.ceiling();
        let barriers = puzzle.barriers.iter().enumerate().map(|(index, barrier)| {
            let own_rooms = barrier.rooms.iter().filter(|&&room| tree.parent[room] == tree.room_count + index);
            BarrierSets {
                toll: puzzle.toll(index).clone(),
                guards: barrier.guards.iter().copied().collect(),
                rooms: barrier.rooms.iter().copied().collect(),
                touches: barrier.rooms.iter().flat_map(|&room| puzzle.rooms[room].barriers.iter().copied()).collect(),
                own_loot: own_rooms.fold(Resources::default(), |sum, &room| sum.plus(&puzzle.rooms[room].loot)),
                least_loss: puzzle.toll(index).loss(&ceiling.hero).unwrap_or(0),
            }
        });
        let rooms_where = |holds: &dyn Fn(usize) -> bool| (0..puzzle.rooms.len()).filter(|&room| holds(room)).collect();
        let barriers_where =
            |holds: &dyn Fn(usize) -> bool| (0..puzzle.barriers.len()).filter(|&barrier| holds(barrier)).collect();
        Self {
            puzzle,
            barriers: barriers.collect(),
            rewarding: rooms_where(&|room| {
                room == VICTORY || !puzzle.rooms[room].loot.is_nothing() || puzzle.rooms[room].is_kill_flag
            }),
            winning: barriers_where(&|barrier| puzzle.barriers[barrier].rooms == [VICTORY]),
            doors: EnumMap::from_fn(|color| barriers_where(&|barrier| *puzzle.toll(barrier) == Toll::Door(color))),
            purchases: barriers_where(&|barrier| matches!(puzzle.toll(barrier), Toll::Price(_))),
            takes_keys: EnumMap::from_fn(|color| {
                puzzle.tolls.iter().any(|toll| matches!(toll, Toll::Price(price) if price.keys[color] > 0))
            }),
            shop_rooms: (0..puzzle.shops.len())
                .map(|shop| rooms_where(&|room| puzzle.rooms[room].shops.iter().any(|&(index, _)| index == shop)))
                .collect(),
        }
    }

    /// The rooms and the frontier follow from the cleared barriers, so the search does not store them.
    pub fn position(&self, hero: Resources, cleared: Set<W>, steps: u32, owes_purchase: bool) -> Position<W> {
        let touched = self.puzzle.rooms[START].barriers.iter().copied().collect();
        let mut position =
            Position { hero, cleared, rooms: [START].into_iter().collect(), touched, steps, owes_purchase };
        for barrier in cleared {
            position.rooms |= self.barriers[barrier].rooms;
            position.touched |= self.barriers[barrier].touches;
        }
        position
    }

    pub fn first(&self, path: &mut Vec<Step>) -> Position<W> {
        let mut position = self.position(self.puzzle.hero, Set::EMPTY, 0, false);
        self.take_forced(&mut position, path);
        position
    }

    /// Returns whether it has listed them all.
    #[must_use]
    pub fn each(&self, from: &Position<W>, sink: &mut impl Sink<W>) -> bool {
        let (path, mut allowance) = (&mut Vec::with_capacity(32), MOST_LINKS);
        let mut purchases = 0;
        for (index, &shop) in self.puzzle.shops.iter().enumerate() {
            if from.hero.gold >= shop.price && !(from.rooms & self.shop_rooms[index]).is_empty() {
                let hero = Purchase::paid(from.hero, shop);
                path.push(Step::Buy(index));
                self.emit(Position { hero, steps: from.steps + 1, ..*from }, path, sink);
                path.pop();
                purchases += 1;
            }
        }
        // With every ware on offer and affordable, the next purchase loses nothing by coming now.
        if purchases == 0 || purchases < self.puzzle.shops.len() || !(self.purchases - from.cleared).is_empty() {
            self.follow(from, from.frontier(), path, &mut allowance, sink);
        }
        allowance > 0
    }

    /// A barrier that yields nothing is only ever cleared on the way to one that it opens, or for a purchase.
    fn follow(
        &self,
        from: &Position<W>,
        barriers: Set<W>,
        path: &mut Vec<Step>,
        allowance: &mut u32,
        sink: &mut impl Sink<W>,
    ) {
        let needs_gold = !self.shop_rooms.is_empty() || self.lacks_gold(from);
        for barrier in barriers {
            let Some(left) = allowance.checked_sub(1) else { return };
            *allowance = left;
            let new_rooms = self.barriers[barrier].rooms - from.rooms;
            let yields = !(new_rooms & self.rewarding).is_empty();
            let opened = self.barriers[barrier].touches - from.touched;
            let brings_gold = self.barriers[barrier].toll.gold() > 0 && needs_gold;
            let reaches_shop = self.shop_rooms.iter().any(|&rooms| !(new_rooms & rooms).is_empty());
            let serves_purchase = brings_gold || reaches_shop || !(opened & self.purchases).is_empty();
            let is_worth_trying = if yields {
                !from.owes_purchase || self.purchases.contains(barrier)
            } else {
                serves_purchase || !opened.is_empty()
            };
            if !is_worth_trying {
                continue;
            }
            let mut next = *from;
            if !self.clear(&mut next, barrier) {
                continue;
            }
            path.push(Step::Clear(barrier));
            if yields {
                self.emit(next, path, sink);
            } else {
                if serves_purchase {
                    sink(&Position { owes_purchase: true, ..next }, path);
                }
                self.follow(&next, opened, path, allowance, sink);
            }
            path.pop();
        }
    }

    /// Whether some purchase within reach costs more than he has.
    fn lacks_gold(&self, position: &Position<W>) -> bool {
        let is_too_dear = |barrier: usize| matches!(self.barriers[barrier].toll, Toll::Price(price) if price.gold > position.hero.gold);
        (position.frontier() & self.purchases).any(is_too_dear)
    }

    fn emit(&self, mut position: Position<W>, path: &mut Vec<Step>, sink: &mut impl Sink<W>) {
        let length = path.len();
        position.owes_purchase = false;
        if !position.is_won() {
            self.take_forced(&mut position, path);
        }
        sink(&position, path);
        path.truncate(length);
    }

    /// Clears every barrier that some best route would be no worse for clearing now.
    fn take_forced(&self, position: &mut Position<W>, path: &mut Vec<Step>) {
        let mut unchecked = position.frontier() - self.winning;
        while let Some(barrier) = unchecked.next() {
            let BarrierSets { toll, own_loot, least_loss, .. } = &self.barriers[barrier];
            let is_free = match *toll {
                Toll::Door(color) => {
                    let doors_left = (self.doors[color] - position.cleared).len() as u64;
                    own_loot.keys[color] > 0 || (position.hero.keys[color] >= doors_left && !self.takes_keys[color])
                }
                Toll::Price(_) => false,
                Toll::Monster(_) | Toll::Free => {
                    *least_loss <= own_loot.hp && toll.loss(&position.hero) == Some(*least_loss)
                }
            };
            if is_free && self.clear(position, barrier) {
                path.push(Step::Clear(barrier));
                unchecked = position.frontier() - self.winning;
            }
        }
    }

    #[inline]
    fn clear(&self, position: &mut Position<W>, barrier: usize) -> bool {
        let (sets, mut paid) = (&self.barriers[barrier], position.hero);
        let Some(loss) = sets.toll.pay(&mut paid).filter(|&loss| !is_fatal(loss, position.hero.hp)) else {
            return false;
        };
        if !(sets.guards - position.rooms).is_empty() {
            return false;
        }
        position.hero = Resources { hp: paid.hp - loss, ..paid };
        for room in (sets.rooms - position.rooms) & self.rewarding {
            position.hero = position.hero.plus(&self.puzzle.rooms[room].loot);
        }
        position.cleared.insert(barrier);
        position.rooms |= sets.rooms;
        position.touched |= sets.touches;
        position.steps += 1;
        true
    }
}
