//! Fills a floor's plan: stairs, a main way that no door locks, side rooms with their guards, and the loot they earn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::cast::{Cast, Part, TIERS};
use super::plan::{Cell, Plan, SIDE, beside, distances, mirror};

const GEMS: usize = 5;

/// `floor` counts within the chapter, and `height` within the tower.
pub fn floor(cast: &Cast, floor: usize, height: usize, random: &mut Pcg64Mcg) -> Vec<String> {
    let letters = std::iter::repeat_with(|| Furnisher::attempt(cast, floor, random)).flatten().next().expect("endless");
    // It is entered from the foot. Every other floor is turned over, so that the hero comes out near where he went up.
    let letter = |row: usize, col| {
        letters.get(&(if height % 2 == 1 { SIDE - 1 - row } else { row }, col)).copied().unwrap_or('b')
    };
    (0..SIDE).map(|row| (0..SIDE).map(|col| letter(row, col)).collect()).collect()
}

/// How the hero first comes to a room.
#[derive(Clone, Copy, Default)]
struct Approach {
    /// The doorway, and the room before it.
    through: Option<(usize, usize)>,
    depth: usize,
    is_on_main_way: bool,
    /// What he has paid since leaving the main way, roughly in fights.
    price: usize,
    is_locked: bool,
}

struct Furnisher<'a> {
    cast: &'a Cast,
    floor: usize,
    plan: Plan,
    random: &'a mut Pcg64Mcg,
    letters: BTreeMap<Cell, char>,
    approaches: Vec<Approach>,
    /// The rooms, nearest first.
    order: Vec<usize>,
}

impl<'a> Furnisher<'a> {
    /// `None` for a plan that would make a poor floor.
    fn attempt(cast: &'a Cast, floor: usize, random: &'a mut Pcg64Mcg) -> Option<BTreeMap<Cell, char>> {
        let plan = Plan::new(random).filter(|plan| (9..=15).contains(&plan.rooms.len()))?;
        let cells = plan.rooms.iter().flatten().copied().chain(plan.doorways.iter().map(|doorway| doorway.cell));
        let (letters, approaches) =
            (cells.map(|cell| (cell, 'a')).collect(), vec![Approach::default(); plan.rooms.len()]);
        let mut furnisher = Self { cast, floor, plan, random, letters, approaches, order: Vec::new() };
        let exit = furnisher.place_stairs()?;
        furnisher.place_shops()?;
        furnisher.place_guards(exit);
        furnisher.place_loot(exit)?;
        Some(furnisher.letters)
    }

    fn has_boss(&self) -> bool {
        self.floor + 1 == self.cast.floors
    }

    fn is_leaf(&self, room: usize) -> bool {
        self.plan.doorways_of(room).count() == 1
    }

    fn put(&mut self, cell: Cell, part: Part) {
        self.letters.insert(cell, self.cast.letter(part));
    }

    /// A room's bare cells, furthest from its doorways first, in an order that is the same in its mirror image.
    fn spots(&self, room: usize) -> Vec<(Cell, usize)> {
        let doorways: Vec<_> = self.plan.doorways_of(room).map(|(_, doorway)| doorway.cell).collect();
        let steps = distances(&self.plan.rooms[room], &doorways).into_iter();
        let mut spots: Vec<_> = steps.filter(|&(cell, steps)| steps > 0 && self.letters[&cell] == 'a').collect();
        spots.sort_by_key(|&((row, col), steps)| (Reverse(steps), col.abs_diff(SIDE / 2), row, col));
        spots
    }

    /// A cell for something that cannot be walked through, on the axis if possible.
    fn niche(&self, room: usize) -> Option<Cell> {
        let bare: Vec<_> = self.spots(room).into_iter().map(|(cell, _)| cell).collect();
        let leaves_room_whole = |cell: Cell| {
            let rest: Vec<_> = bare.iter().copied().filter(|&other| other != cell).collect();
            rest.first().is_some_and(|&first| distances(&rest, &[first]).len() == rest.len())
        };
        let niches = self.spots(room).into_iter().filter(|&(cell, steps)| steps > 1 && leaves_room_whole(cell));
        niches.min_by_key(|&(cell, _)| cell != mirror(cell)).map(|(cell, _)| cell)
    }

    /// Gives the room with the way up.
    fn place_stairs(&mut self) -> Option<usize> {
        let roomy = |room: &usize| self.plan.rooms[*room].len() >= 4;
        let lowest = |room: usize| self.plan.rooms[room].iter().map(|cell| cell.0).max();
        let start =
            (0..self.plan.rooms.len()).filter(roomy).max_by_key(|&room| (lowest(room), self.plan.is_on_axis(room)))?;
        // The first floor is the first thing that a player sees.
        (self.plan.is_on_axis(start) || self.floor > 0).then_some(())?;
        self.survey(start);
        let may_exit = |room: &usize| {
            self.approaches[*room].depth >= 3
                && (!self.has_boss() || (self.is_leaf(*room) && self.plan.is_on_axis(*room)))
        };
        let exits = self.order.iter().copied().filter(may_exit);
        let exit =
            exits.max_by_key(|&room| self.approaches[room].depth + 2 * usize::from(self.plan.is_on_axis(room)))?;
        let side_rooms = self.order.iter().filter(|&&room| room != start && room != exit && self.is_leaf(room));
        (side_rooms.count() >= 3).then_some(())?;

        self.letters.insert(self.niche(start)?, 'j');
        let top = self.niche(exit)?;
        if self.has_boss() && self.cast.is_last {
            self.put(top, Part::Boss)
        } else {
            _ = self.letters.insert(top, 'i')
        }
        let mut room = Some(exit);
        while let Some(approach) = room.map(|room| &mut self.approaches[room]) {
            (approach.is_on_main_way, room) = (true, approach.through.map(|(_, before)| before));
        }
        if self.floor == 0 && !self.cast.is_first() {
            self.put(self.niche(start)?, Part::Elixir);
        }
        Some(exit)
    }

    fn survey(&mut self, start: usize) {
        let mut waiting = VecDeque::from([start]);
        while let Some(room) = waiting.pop_front() {
            self.order.push(room);
            for (index, doorway) in self.plan.doorways_of(room) {
                let next = doorway.rooms[0] + doorway.rooms[1] - room;
                if next != start && self.approaches[next].through.is_none() {
                    let depth = self.approaches[room].depth + 1;
                    self.approaches[next] = Approach { through: Some((index, room)), depth, ..Approach::default() };
                    waiting.push_back(next);
                }
            }
        }
    }

    /// A facing pair, on a chapter's second floor.
    fn place_shops(&mut self) -> Option<()> {
        if self.floor == 1 {
            let mut sides =
                self.order.iter().filter(|&&room| !self.plan.is_on_axis(room)).filter_map(|&room| self.niche(room));
            let twin_niche = |cell| self.plan.room_of(mirror(cell)).and_then(|room| self.niche(room));
            let cell = sides.find(|&cell| twin_niche(cell) == Some(mirror(cell)))?;
            self.put(cell, Part::AttackShop);
            self.put(mirror(cell), Part::DefenceShop);
        }
        Some(())
    }

    /// Draws a monster from so many tiers below or above the floor's own. Gives how far above it is.
    fn guard(&mut self, cell: Cell, tiers: std::ops::RangeInclusive<i32>) -> usize {
        let tier = (self.floor as i32 + self.random.random_range(tiers)).clamp(0, TIERS as i32 - 1) as usize;
        self.put(cell, Part::Monster(tier));
        tier.saturating_sub(self.floor)
    }

    /// Bars the way into a side room. Gives its price, and whether that is a key.
    fn bar(&mut self, room: usize, doorway: Cell) -> (usize, bool) {
        let is_leaf = self.is_leaf(room);
        let (door, price) = match self.random.random_range(0..12) {
            0 if is_leaf => ('u', 5),
            0..6 => ('s', 2),
            _ if is_leaf => return (2 + self.guard(doorway, 0..=2), false),
            _ => return (1 + self.guard(doorway, -1..=1), false),
        };
        self.letters.insert(doorway, door);
        // Some vaults have a guard just inside the door.
        let inside =
            beside(doorway).into_iter().find(|cell| self.plan.rooms[room].contains(cell) && self.letters[cell] == 'a');
        match inside.filter(|_| is_leaf && self.plan.rooms[room].len() >= 4 && self.random.random()) {
            Some(inside) => (price + 2 + self.guard(inside, 0..=1), true),
            None => (price, true),
        }
    }

    fn place_guards(&mut self, exit: usize) {
        for room in self.order.clone() {
            let Some((doorway, before)) = self.approaches[room].through else { continue };
            let (cell, earlier) = (self.plan.doorways[doorway].cell, self.approaches[before]);
            if !self.approaches[room].is_on_main_way {
                let (price, is_door) = self.bar(room, cell);
                let approach = &mut self.approaches[room];
                (approach.price, approach.is_locked) = (earlier.price + price, earlier.is_locked || is_door);
            } else if room == exit && self.has_boss() && !self.cast.is_last {
                self.put(cell, Part::Boss);
            } else {
                self.guard(cell, -2..=0);
            }
        }
        // A loop offers a key in place of a fight, or a fight in place of a key.
        let loops: Vec<_> =
            self.plan.doorways.iter().copied().filter(|doorway| self.letters[&doorway.cell] == 'a').collect();
        for doorway in loops {
            if doorway.rooms.iter().any(|&room| self.approaches[room].is_locked) {
                self.guard(doorway.cell, 1..=2);
            } else {
                self.letters.insert(doorway.cell, 's');
            }
        }
    }

    /// Gems go to the dearest rooms, keys to those that need none, and potions by price to what is left.
    fn place_loot(&mut self, exit: usize) -> Option<()> {
        let mut shelves: Vec<_> =
            self.order.iter().map(|&room| (self.approaches[room], self.shelf(room, exit))).collect();
        shelves.sort_by_key(|(approach, _)| Reverse(approach.price));
        let mut is_attack = self.random.random();
        let dearest = shelves.iter().take_while(|(approach, _)| approach.price >= 2).count().min(GEMS - 1);
        (dearest >= 3).then_some(())?;
        let mut gems = 0;
        for turn in 0..2 * dearest {
            if let Some(cell) = (gems < GEMS).then(|| shelves[turn % dearest].1.pop()).flatten() {
                self.put(cell, if is_attack { Part::AttackGem } else { Part::DefenceGem });
                (gems, is_attack) = (gems + 1, !is_attack);
            }
        }
        let doors = |letter| self.letters.values().filter(|&&found| found == letter).count();
        let (yellow, blue) = (doors('s'), doors('u'));
        (gems == GEMS && (3..=7).contains(&yellow)).then_some(())?;
        // Each chapter has a blue key, so that no blue door is only scenery.
        let blue_keys = if self.floor == 0 { 1 } else { (blue + self.random.random_range(0..2)) / 2 };
        (self.floor > 0 || blue > 0).then_some(())?;
        let mut keys: Vec<_> =
            std::iter::repeat_n('t', blue_keys).chain(std::iter::repeat_n('r', yellow * 2 / 3)).collect();
        for (_, cells) in shelves.iter_mut().rev().filter(|(approach, _)| !approach.is_locked) {
            if !cells.is_empty() && !keys.is_empty() {
                self.letters.extend(cells.pop().zip(keys.pop()));
            }
        }
        keys.is_empty().then_some(())?;
        for (approach, cells) in shelves {
            for (rank, cell) in cells.into_iter().rev().enumerate() {
                self.put(cell, Part::Potion((approach.price / 2).min(if rank == 0 { 2 } else { 1 })));
            }
        }
        Some(())
    }

    /// The cells on which a room's loot will lie, the best last.
    fn shelf(&self, room: usize, exit: usize) -> Vec<Cell> {
        let is_beside_fixture =
            |cell| beside(cell).iter().any(|next| matches!(self.letters.get(next), Some('i' | 'j')));
        let spots: Vec<_> =
            self.spots(room).into_iter().map(|(cell, _)| cell).filter(|&cell| !is_beside_fixture(cell)).collect();
        let wanted = match self.plan.rooms[room].len() {
            _ if room == exit && !self.has_boss() => 0,
            size if self.is_leaf(room) && !self.approaches[room].is_on_main_way => {
                size.div_ceil(2).clamp(size.min(2), 3)
            }
            size => 1 + usize::from(size >= 10),
        };
        let mut cells: Vec<_> = spots.iter().copied().take(wanted).collect();
        // A room on the axis is laid out the same on both sides.
        let twins: Vec<_> = cells
            .iter()
            .map(|&cell| mirror(cell))
            .filter(|twin| spots.contains(twin) && !cells.contains(twin))
            .collect();
        cells.extend(twins);
        cells.reverse();
        cells
    }
}
