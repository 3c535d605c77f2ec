//! Turns a plan into moves, playing each through the real rules.

use std::collections::BTreeSet;

use super::Route;
use super::puzzle::{Footing, Puzzle, START, Step, Toll};
use super::tools::{HP_DOUBLER, MONSTER_REMOVER};
use crate::tower::definition::{FloorSet, Good, Pos, Resources, Thing, Tower};
use crate::tower::rules::{Action, Harm, Intent, State, is_punished};
use crate::tower::walk;

/// `None` if the rules refuse the plan, or it does not win, or `gives_up` says so.
pub fn realise(
    tower: &Tower,
    from: &State,
    puzzle: &Puzzle,
    plan: &[Step],
    gives_up: impl Fn() -> bool,
) -> Option<Route> {
    let walk = |thrifty_steps| {
        let walker = Walker {
            tower,
            puzzle,
            state: from.clone(),
            trial: from.clone(),
            moves: Vec::new(),
            left_lying: BTreeSet::new(),
        };
        Route::replay(tower, from, walker.follow(plan, thrifty_steps, &gives_up)?)
    };
    // The model drinks each potion on sight, but against vampires and pincers it can pay to leave some for later.
    let last_punished = plan.iter().rposition(|&step| punishes_hp(puzzle, step));
    [walk(0), last_punished.and_then(|last| walk(last + 1))].into_iter().flatten().max_by_key(|route| route.hp)
}

fn punishes_hp(puzzle: &Puzzle, step: Step) -> bool {
    match step {
        Step::Clear(barrier) => {
            matches!(puzzle.toll(barrier), Toll::Monster(monster) if is_punished(&Resources::only(Good::Hp, 1), [monster]))
        }
        Step::Force(barrier) => puzzle.barriers[barrier].threats.iter().any(|&(harm, _)| harm == Harm::Pincer),
        Step::Buy(_) => false,
    }
}

struct Walker<'a> {
    tower: &'a Tower,
    puzzle: &'a Puzzle,
    state: State,
    /// A twin on which each way is tried first. Copying a large tower's state for each would take longer.
    trial: State,
    moves: Vec<Action>,
    left_lying: BTreeSet<Pos>,
}

impl Walker<'_> {
    /// For the first `thrifty_steps`, potions are fetched only when they are needed.
    fn follow(mut self, plan: &[Step], thrifty_steps: usize, gives_up: impl Fn() -> bool) -> Option<Vec<Action>> {
        let mut unvisited = vec![true; self.puzzle.rooms.len()];
        let mut opened = &[START][..];
        for (index, &step) in plan.iter().enumerate() {
            for &room in opened.iter().filter(|&&room| std::mem::take(&mut unvisited[room])) {
                let pickups = self.puzzle.rooms[room].pickups.iter();
                let (mut wanted, potions): (BTreeSet<_>, BTreeSet<_>) =
                    pickups.partition(|&&at| index >= thrifty_steps || !self.is_safe_to_leave(at));
                self.left_lying.extend(potions);
                while self.fetch_one(&mut wanted)? {
                    (!gives_up()).then_some(())?;
                }
            }
            let is_draught =
                matches!(step, Step::Clear(barrier) if self.puzzle.barriers[barrier].intent == Intent::Use(HP_DOUBLER));
            if index == thrifty_steps || index + 1 == plan.len() || is_draught {
                while self.fetch_potion()? {}
            }
            while self.take(step).is_none() {
                self.fetch_potion()?.then_some(())?;
            }
            if let Step::Clear(barrier) | Step::Force(barrier) = step {
                opened = &self.puzzle.barriers[barrier].rooms;
            }
            (!gives_up()).then_some(())?;
        }
        Some(self.moves)
    }

    /// A potion that costs nothing to come back for.
    fn is_safe_to_leave(&self, at: Pos) -> bool {
        let is_potion = |gives: Resources| Resources { hp: 0, ..gives }.is_nothing();
        walk::collectible(self.state.thing_at(self.tower, at)).is_some_and(|loot| is_potion(loot.gives()))
            && walk::is_free(self.tower, &self.state, at)
            && walk::free_way(self.tower, &self.state, FloorSet::between(self.state.pos.floor, at.floor), |cell| {
                cell == at
            })
            .is_some()
    }

    fn fetch_potion(&mut self) -> Option<bool> {
        let mut potions = std::mem::take(&mut self.left_lying);
        let fetched = self.fetch_one(&mut potions);
        self.left_lying = potions;
        fetched
    }

    /// Picks up the nearest of some loot. Gives whether there was any left.
    fn fetch_one(&mut self, wanted: &mut BTreeSet<Pos>) -> Option<bool> {
        let (here, is_there) = (self.state.pos.floor, |at| self.state.kind_at(self.tower, at).is_some());
        let floor = loop {
            let corner = Pos { floor: here, row: 0, col: 0 };
            let sides = wanted.range(..corner).next_back().into_iter().chain(wanted.range(corner..).next());
            match sides.copied().min_by_key(|at| at.floor.abs_diff(here)) {
                None => return Some(false),
                Some(at) if is_there(at) => break at.floor,
                Some(gone) => wanted.remove(&gone),
            };
        };
        let way = walk::direct_way(self.tower, &self.state, floor, |at| is_there(at) && wanted.contains(&at))?;
        self.go(way).map(|()| true)
    }

    fn take(&mut self, step: Step) -> Option<()> {
        let Self { tower, puzzle, state, .. } = self;
        let way = match step {
            Step::Buy(shop) => walk::direct_way(tower, state, state.pos.floor, |at| {
                *state.thing_at(tower, at) == Thing::Shop(puzzle.shops[shop])
            })?,
            // It is crossed on the way to whatever lies beyond, if no better way is found.
            Step::Clear(barrier) | Step::Force(barrier) if puzzle.barriers[barrier].footing != Footing::Blocked => {
                Vec::new()
            }
            Step::Clear(barrier) => walk::way_for(tower, state, puzzle.barriers[barrier].intent)?,
            Step::Force(barrier) => {
                walk::way_for(tower, state, Intent::UseOn(MONSTER_REMOVER, puzzle.barriers[barrier].intent.at()?))?
            }
        };
        self.go(way)
    }

    /// Changes nothing if a move is refused.
    fn go(&mut self, way: Vec<Action>) -> Option<()> {
        if walk::follow(self.tower, &mut self.trial, &way).is_err() {
            self.trial.clone_from(&self.state);
            return None;
        }
        walk::follow(self.tower, &mut self.state, &way).ok()?;
        self.moves.extend(way);
        Some(())
    }
}
