//! A position without the walking: rooms, which are free to cross, and the gates between them, which are not.
//!
//! The one thing that it forgets is that the hero can be stranded on stairs. That only ever flatters him, so its
//! upper bounds hold; and its plans are replayed through the rules before they count.

use rustc_hash::FxHashMap;

use crate::tower::definition::{Direction, Gain, Hero, KeyColor, Loot, Monster, Pos, Shop, Thing, Tower};
use crate::tower::rules::{Pickup, State, Unlock, forecast, landing};

/// Everything that the hero can already walk to.
pub const START: usize = 0;
/// What the treasure and each monster that wins lead to.
pub const VICTORY: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Toll {
    Monster(Monster),
    Door(KeyColor),
    Treasure,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gate {
    pub at: Pos,
    /// An index into [`Puzzle::tolls`].
    pub toll: usize,
    pub rooms: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Room {
    /// The sum of what lies in it.
    pub loot: Hero,
    pub pickups: usize,
    pub gates: Vec<usize>,
    pub shops: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Clear(usize),
    Buy(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// With the loot of [`START`] already taken.
    pub hero: Hero,
    pub rooms: Vec<Room>,
    pub gates: Vec<Gate>,
    pub tolls: Vec<Toll>,
    pub shops: Vec<Shop>,
}

impl Toll {
    fn of(thing: Thing) -> Option<Self> {
        match thing {
            Thing::Monster(monster) => Some(Self::Monster(monster)),
            Thing::Door(color) => Some(Self::Door(color)),
            Thing::Loot(Loot::Treasure) => Some(Self::Treasure),
            _ => None,
        }
    }

    fn wins(self) -> bool {
        matches!(self, Self::Treasure | Self::Monster(Monster { wins: true, .. }))
    }

    pub fn gold(self) -> u64 {
        if let Self::Monster(monster) = self { monster.gold } else { 0 }
    }

    /// Takes its key or gives its gold, and returns the loss for the caller to weigh. `None` leaves the hero as he was.
    #[inline]
    pub fn pay(&self, hero: &mut Hero) -> Option<u64> {
        let loss = self.loss(hero)?;
        match *self {
            Self::Door(color) => hero.keys[color] = Unlock::keys_left(hero, color)?,
            Self::Monster(monster) => hero.gold = hero.gold.saturating_add(monster.gold),
            Self::Treasure => {}
        }
        Some(loss)
    }

    /// The HP that it costs, or `None` for a monster that cannot be hurt.
    #[inline]
    pub fn loss(&self, hero: &Hero) -> Option<u64> {
        if let Self::Monster(monster) = self { forecast(hero, monster).map(|fight| fight.loss) } else { Some(0) }
    }
}

/// The most that the hero could ever have, if everything were free.
#[derive(Clone, Copy, Debug)]
pub struct Ceiling {
    /// Each figure on its own, as though all the gold went to it.
    pub hero: Hero,
    /// ATK and DEF together.
    pub points: u64,
}

impl Puzzle {
    pub fn new(tower: &Tower, state: &State) -> Self {
        let puzzle = Self {
            hero: state.hero,
            rooms: vec![Room::default(); 2],
            gates: Vec::new(),
            tolls: Vec::new(),
            shops: Vec::new(),
        };
        Survey {
            tower,
            state,
            puzzle,
            rooms_at: FxHashMap::default(),
            gate_at: FxHashMap::default(),
            links: vec![Vec::new(); 2],
            gaps: FxHashMap::default(),
        }
        .run()
    }

    pub fn toll(&self, gate: usize) -> Toll {
        self.tolls[self.gates[gate].toll]
    }

    pub fn ceiling(&self) -> Ceiling {
        let looted = self.rooms.iter().fold(self.hero, |hero, room| hero.plus(&room.loot));
        let gold = (0..self.gates.len()).fold(looted.gold, |gold, gate| gold.saturating_add(self.toll(gate).gold()));
        let most = |figure: fn(Gain) -> u64| {
            let affordable = self.shops.iter().filter(|shop| shop.price <= gold);
            let bought =
                affordable.map(|shop| u128::from(gold) * u128::from(figure(shop.gain)) / u128::from(shop.price)).max();
            u64::try_from(bought.unwrap_or(0)).unwrap_or(u64::MAX)
        };
        let bought = Gain { hp: most(|gain| gain.hp), atk: most(|gain| gain.atk), def: most(|gain| gain.def) };
        Ceiling {
            hero: Hero { gold, ..looted.with(bought) },
            points: points(&looted).saturating_add(most(|gain| gain.atk + gain.def)),
        }
    }

    /// The steps that stand for these decisions, leaving out those that are already made.
    pub fn steps_at(&self, tower: &Tower, decisions: &[Pos]) -> Vec<Step> {
        let gate_at: FxHashMap<Pos, usize> =
            self.gates.iter().enumerate().map(|(index, gate)| (gate.at, index)).collect();
        let step = |&at: &Pos| match tower.kind_at(at).thing {
            Thing::Shop(shop) => self.shops.iter().position(|&known| known == shop).map(Step::Buy),
            _ => gate_at.get(&at).copied().map(Step::Clear),
        };
        decisions.iter().filter_map(step).collect()
    }
}

/// A plan without its first `count` purchases.
pub fn after_purchases<T: Copy>(
    plan: &[T],
    mut count: usize,
    is_purchase: impl Fn(T) -> bool,
) -> impl Iterator<Item = T> {
    plan.iter()
        .copied()
        .filter(move |&step| !is_purchase(step) || count.checked_sub(1).map(|left| count = left).is_none())
}

/// ATK and DEF together: the solver's measure of how far a game has come.
pub fn points(hero: &Hero) -> u64 {
    hero.atk.saturating_add(hero.def)
}

/// Explores outward from the hero, so that what he can never come to is left out.
struct Survey<'a> {
    tower: &'a Tower,
    state: &'a State,
    puzzle: Puzzle,
    rooms_at: FxHashMap<Pos, usize>,
    gate_at: FxHashMap<Pos, usize>,
    /// For each room, the rooms that stairs lead to one way only.
    links: Vec<Vec<usize>>,
    /// The empty rooms that join gates standing side by side.
    gaps: FxHashMap<(usize, usize), usize>,
}

impl Survey<'_> {
    fn run(mut self) -> Puzzle {
        let here = self.state.pos;
        if self.is_open(here) {
            self.flood(START, here);
        } else {
            // He stands on something that acts only when it is stepped onto.
            self.neighbours(here).for_each(|at| self.touch(START, at));
        }
        for room in self.closure(vec![START]).into_iter().filter(|&room| room != START) {
            let Room { loot, pickups, gates, shops } = std::mem::take(&mut self.puzzle.rooms[room]);
            let start = &mut self.puzzle.rooms[START];
            start.loot = start.loot.plus(&loot);
            start.pickups += pickups;
            start.gates.extend(gates);
            start.shops.extend(shops);
        }
        self.puzzle.hero = self.puzzle.hero.plus(&std::mem::take(&mut self.puzzle.rooms[START].loot));
        let mut gate = 0;
        while gate < self.puzzle.gates.len() {
            self.puzzle.gates[gate].rooms =
                if self.puzzle.toll(gate).wins() { vec![VICTORY] } else { self.rooms_beyond(gate) };
            gate += 1;
        }
        for room in &mut self.puzzle.rooms {
            for list in [&mut room.gates, &mut room.shops] {
                list.sort_unstable();
                list.dedup();
            }
        }
        self.puzzle
    }

    fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        Direction::ALL.map(|direction| self.tower.beside(pos, direction)).into_iter().flatten()
    }

    fn thing(&self, at: Pos) -> Thing {
        self.state.thing_at(self.tower, at)
    }

    fn is_plain(&self, at: Pos) -> bool {
        matches!(self.thing(at), Thing::Floor | Thing::Loot(Loot::Item(_) | Loot::Key(_)))
    }

    fn is_open(&self, at: Pos) -> bool {
        self.is_plain(at) || landing(self.tower, at) != at
    }

    /// Stairs can be crossed and recrossed at will once each end has a free cell beside it.
    fn is_two_way(&self, at: Pos) -> bool {
        self.is_plain(at)
            || [at, landing(self.tower, at)].iter().all(|&end| self.neighbours(end).any(|cell| self.is_plain(cell)))
    }

    fn new_room(&mut self) -> usize {
        self.puzzle.rooms.push(Room::default());
        self.links.push(Vec::new());
        self.puzzle.rooms.len() - 1
    }

    /// The room in which the hero is when he stands on an open cell.
    fn room_at(&mut self, stand: Pos) -> usize {
        self.rooms_at.get(&stand).copied().unwrap_or_else(|| {
            let room = self.new_room();
            self.flood(room, stand);
            room
        })
    }

    fn flood(&mut self, room: usize, first: Pos) {
        self.rooms_at.insert(first, room);
        let (mut waiting, mut edge) = (vec![first], Vec::new());
        while let Some(stand) = waiting.pop() {
            if let Thing::Loot(loot) = self.thing(stand) {
                Pickup { at: stand, loot }.give(&mut self.puzzle.rooms[room].loot);
                self.puzzle.rooms[room].pickups += 1;
            }
            for at in self.neighbours(stand) {
                let joins = self.is_open(at) && self.is_two_way(stand) && self.is_two_way(at);
                let to = landing(self.tower, at);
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
        if let Thing::Shop(shop) = self.thing(at) {
            let shop = index_of(&mut self.puzzle.shops, shop);
            self.puzzle.rooms[room].shops.push(shop);
        } else if let Some(gate) = self.gate(at) {
            self.puzzle.rooms[room].gates.push(gate);
        } else if self.is_open(at) {
            let beyond = self.room_at(landing(self.tower, at));
            self.links[room].push(beyond);
        }
    }

    fn gate(&mut self, at: Pos) -> Option<usize> {
        let toll = Toll::of(self.thing(at))?;
        let Puzzle { gates, tolls, .. } = &mut self.puzzle;
        Some(*self.gate_at.entry(at).or_insert_with(|| {
            gates.push(Gate { at, toll: index_of(tolls, toll), rooms: Vec::new() });
            gates.len() - 1
        }))
    }

    fn rooms_beyond(&mut self, gate: usize) -> Vec<usize> {
        let mut rooms = Vec::new();
        for at in self.neighbours(self.puzzle.gates[gate].at) {
            if self.is_open(at) {
                rooms.push(self.room_at(landing(self.tower, at)));
            } else if self.thing(at) != Thing::Wall {
                let other = self.gate(at);
                let known = other.and_then(|other| self.gaps.get(&(other, gate)).copied());
                let gap = known.unwrap_or_else(|| self.new_room());
                self.gaps.extend(other.map(|other| ((gate, other), gap)));
                self.touch(gap, at);
                rooms.push(gap);
            }
        }
        let start = self.closure(vec![START]);
        self.closure(rooms).into_iter().filter(|room| !start.contains(room)).collect()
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
