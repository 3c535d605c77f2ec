//! An exact search on the real rules. It is sound for every ability and modelled tool, but far slower than the one on
//! rooms and barriers, so it finishes only where little is left to choose.
//!
//! It makes three reductions. More HP is never worse, all else being equal, since no share of it is above the whole.
//! Cells that the hero can walk between for nothing are one position. And loot that no living monster punishes is
//! taken at once, if he can come back from it for nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tools::has_unmodelled;
use super::{Answer, Goal, Request, Route, riches};
use crate::tower::definition::{Direction, Monster, Pos, Target, Thing, Tool, Tower};
use crate::tower::rules::{self, Action, Effect, State, is_punished, landing};
use crate::tower::walk;

/// An action, made from a cell that could be walked to for nothing.
#[derive(Clone, Copy)]
struct Deed {
    stand: Pos,
    action: Action,
}

struct Node {
    /// The node from which it was reached, and how.
    origin: Option<(usize, Deed)>,
    /// Dropped once it has been expanded.
    state: Option<Box<State>>,
}

/// Has the best route that it found, and an upper bound only if it finished. It goes on while `goes_on` says so.
pub fn search(tower: &Tower, from: &State, request: &Request, goes_on: &mut dyn FnMut() -> bool) -> Answer {
    let most_nodes = request.memory_bytes / (tower.cell_count() / 2 + 1000);
    let living = tower.cells().filter_map(|at| from.thing_at(tower, at).monster());
    let living: FxHashSet<_> = living.filter(|monster| !monster.abilities.is_empty()).collect();
    let (mut best_hp, mut best_win) = (FxHashMap::default(), None);
    let mut nodes = vec![Node { origin: None, state: Some(from.clone().into()) }];
    // By events, and then by HP, so that a position is seldom expanded twice.
    let mut waiting = BinaryHeap::from([(Reverse(0), from.hero.hp, 0)]);
    let mut is_finished = true;
    while let Some((Reverse(events), hp, index)) = waiting.pop() {
        if nodes.len() > most_nodes || !goes_on() || (request.goal == Goal::AnyWin && best_win.is_some()) {
            is_finished = false;
            break;
        }
        let state = nodes[index].state.take().expect("expanded once");
        let reach = Reach::of(tower, &state);
        let best = best_hp.entry((state.search_key(), reach.bits.clone())).or_insert(0);
        if *best >= hp {
            continue;
        }
        *best = hp;
        for (deed, next) in successors(tower, &state, &reach, &living, most_nodes + 1 - nodes.len()) {
            if next.won {
                best_win = best_win.max(Some((next.hero.hp, nodes.len())));
            } else {
                let is_step = *state.thing_at(tower, next.pos) == Thing::Floor && next.pos != deed.stand;
                waiting.push((Reverse(events + u32::from(!is_step)), next.hero.hp, nodes.len()));
            }
            nodes.push(Node { origin: Some((index, deed)), state: Some(next.into()) });
        }
    }
    // With too many nodes, the last position may have had moves that were not tried.
    is_finished &= nodes.len() <= most_nodes;
    // The reductions are known to be sound only for the tools of the model.
    is_finished &= !has_unmodelled(&riches::among(tower, from, tower.cells()));
    let route = best_win.map(|(_, node)| retrace(tower, from, &nodes, node).expect("moves that were made before"));
    Answer { upper_bound: if is_finished { best_win.map_or(0, |(hp, _)| hp) } else { u64::MAX }, route }
}

fn successors(
    tower: &Tower,
    state: &State,
    reach: &Reach,
    living: &FxHashSet<&Monster>,
    most: usize,
) -> Vec<(Deed, State)> {
    let outcome = |deed: Deed| {
        let mut next = state.clone();
        rules::apply(tower, &mut next, Effect::MoveHero(deed.stand), &mut |_| {});
        rules::step(tower, &mut next, deed.action).ok().map(|_| (deed, next))
    };
    let is_harmless = |at| {
        walk::collectible(state.thing_at(tower, at))
            .is_some_and(|loot| !is_punished(&loot.gives(), living.iter().copied()))
            && walk::is_free(tower, state, at)
    };
    let spoil = reach.edge.iter().find(|&&(_, _, at)| is_harmless(at));
    let spoil = spoil.and_then(|&(stand, direction, _)| outcome(Deed { stand, action: Action::Move(direction) }));
    if let Some(forced) = spoil.filter(|(_, next)| Reach::of(tower, next).contains(tower, state.pos)) {
        return vec![forced];
    }

    let held = || Tool::all().filter(|&tool| state.hero.tools[tool] > 0);
    let unaimed = held().filter(|tool| !tool.is_aimed());
    let mut deeds: Vec<_> = unaimed.map(|tool| Deed { stand: state.pos, action: Action::Use(tool, None) }).collect();
    let mut entered = FxHashSet::default();
    for &(stand, direction, at) in &reach.edge {
        let thing = state.thing_at(tower, at);
        // Whichever side a cell is entered from, the hero ends up on it.
        let enters =
            (!thing.is_seller() && *thing != Thing::Wall && entered.insert(at)).then_some(Action::Move(direction));
        let strikes = held().filter(|tool| tool.is_aimed()).map(|tool| Action::Use(tool, Some(direction)));
        let gifts =
            thing.wares().into_iter().zip(0..).filter(|(ware, _)| !ware.gives.is_nothing() || !ware.takes.is_nothing());
        let purchases = gifts.map(|(_, ware)| Action::Buy(direction, ware));
        deeds.extend(enters.into_iter().chain(strikes).chain(purchases).map(|action| Deed { stand, action }));
    }
    deeds.into_iter().filter_map(outcome).take(most).collect()
}

fn retrace(tower: &Tower, from: &State, nodes: &[Node], last: usize) -> Option<Route> {
    let origins: Vec<_> = std::iter::successors(nodes[last].origin, |&(parent, _)| nodes[parent].origin).collect();
    let (mut state, mut moves) = (from.clone(), Vec::new());
    for (_, Deed { stand, mut action }) in origins.into_iter().rev() {
        let mut way = Reach::of(tower, &state).way_to(stand);
        // A shop or a sage is simply moved against.
        if let Action::Buy(direction, _) = action
            && !state.thing_at(tower, stand.toward(direction)?).has_menu()
        {
            action = Action::Move(direction);
        }
        way.push(action);
        walk::follow(tower, &mut state, &way).ok()?;
        moves.extend(way);
    }
    Route::replay(tower, from, moves)
}

/// The cells that the hero can stand on without changing anything.
struct Reach {
    /// Each with the index of the one before it, and the move from there.
    stands: Vec<(Pos, Option<(usize, Direction)>)>,
    bits: Vec<u64>,
    /// Each other cell that he can act on, with where from and which way.
    edge: Vec<(Pos, Direction, Pos)>,
}

impl Reach {
    fn of(tower: &Tower, state: &State) -> Self {
        let mut reach = Self { stands: Vec::new(), bits: vec![0; tower.cell_count().div_ceil(64)], edge: Vec::new() };
        reach.add(tower, state.pos, None);
        let can_target_walls =
            Tool::all().any(|tool| tool.data().target == Target::InnerWall && state.hero.tools[tool] > 0);
        let mut index = 0;
        while let Some(&(stand, _)) = reach.stands.get(index) {
            for direction in Direction::ALL {
                let Some(at) = tower.beside(stand, direction) else { continue };
                match state.thing_at(tower, at) {
                    Thing::Wall if !can_target_walls => {}
                    Thing::Floor | Thing::StairsUp | Thing::StairsDown if walk::is_free(tower, state, at) => {
                        reach.add(tower, landing(tower, state, at), Some((index, direction)));
                    }
                    _ => reach.edge.push((stand, direction, at)),
                }
            }
            index += 1;
        }
        reach
    }

    fn add(&mut self, tower: &Tower, stand: Pos, origin: Option<(usize, Direction)>) {
        if !self.contains(tower, stand) {
            let index = tower.cell_index(stand);
            self.bits[index / 64] |= 1 << (index % 64);
            self.stands.push((stand, origin));
        }
    }

    fn contains(&self, tower: &Tower, stand: Pos) -> bool {
        let index = tower.cell_index(stand);
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    fn way_to(&self, stand: Pos) -> Vec<Action> {
        let last = self.stands.iter().find(|(known, _)| *known == stand).and_then(|&(_, origin)| origin);
        let back = std::iter::successors(last, |&(index, _)| self.stands[index].1);
        let mut way: Vec<_> = back.map(|(_, direction)| Action::Move(direction)).collect();
        way.reverse();
        way
    }
}
