//! The exact search: layers of cleared sets, each kept with its best HP and pruned by the bound.
//!
//! A sweep looks only for routes that end with at least some HP. If it finds none, that figure is an upper bound;
//! and once the figure is down to the best route known, the sweep is a proof.

use std::collections::BTreeMap;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxHashMap;

use super::bound::Relaxation;
use super::bound_cache::BoundCache;
use super::moves::{Moves, Position};
use super::puzzle::{Puzzle, Step, points};
use super::set::Set;
use crate::tower::definition::Resources;

/// A bound below this leaves not even 1 HP.
const LEAST_WIN: f32 = 1.0_f32.next_down();

/// A position waiting in a layer.
#[derive(Clone, Copy)]
struct Waiting<const W: usize> {
    cleared: Set<W>,
    hp: u64,
    /// The hero's other figures, as an index into [`Layers::figures`].
    figures_id: u32,
    /// An index into [`Layers::trail`].
    parent: u32,
    bound: f32,
    owes_purchase: bool,
}

impl<const W: usize> Waiting<W> {
    fn hash(&self) -> u64 {
        self.cleared.hash_with(self.figures_id.into())
    }
}

/// Enough to find a position again among those that its parent leads to.
#[derive(Clone, Copy)]
struct Footprint {
    parent: u32,
    mark: u32,
}

fn mark<const W: usize>(position: &Position<W>) -> u32 {
    let Resources { hp, atk, def, gold, .. } = position.hero;
    position.cleared.hash_with(hp ^ atk.rotate_left(20) ^ def.rotate_left(36) ^ gold.rotate_left(52)) as u32
}

pub struct Search<'a, const W: usize> {
    moves: Moves<'a, W>,
    bound_cache: BoundCache<'a, W>,
    memory_bytes: usize,
    /// The HP of the best plan that any sweep has found.
    best_hp: u64,
}

#[derive(Default)]
struct Layers<const W: usize> {
    /// By points and then steps, which every move increases.
    layers: BTreeMap<(u64, u32), HashTable<Waiting<W>>>,
    waiting: usize,
    figures: Vec<Resources>,
    figure_ids: FxHashMap<Resources, u32>,
    trail: Vec<Footprint>,
    /// The highest bound among the positions that were left out.
    dropped: f32,
}

#[derive(Clone, Copy)]
pub struct Sweeping {
    /// The HP that a route must be able to end with. `None` does without the bound.
    pub at_least: Option<u64>,
    pub most_positions: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Swept {
    /// No game ends with more HP than the bound.
    Finished {
        positions: usize,
        bound: u64,
    },
    /// Some plan reaches an escape, so nothing can be proved.
    Escaped,
    TooLarge,
    Stopped,
}

pub trait Observer {
    /// It is asked often, and may take as long as it likes.
    fn should_stop(&mut self) -> bool;
    /// The HP of the best real route, or 0.
    fn best_hp(&self) -> u64;
    fn found(&mut self, plan: &[Step]);
}

pub trait Sweep {
    fn sweep(&mut self, sweeping: Sweeping, observer: &mut dyn Observer) -> Swept;
}

impl<const W: usize> Sweep for Search<'_, W> {
    fn sweep(&mut self, sweeping: Sweeping, observer: &mut dyn Observer) -> Swept {
        let mut sweep = Layers::default();
        sweep.add(&self.moves.first(&mut Vec::new()), 0, f32::INFINITY);
        while let Some(((_, steps), layer)) = sweep.layers.pop_first() {
            for (index, waiting) in layer.iter().enumerate() {
                if index % 8 == 0 {
                    if observer.should_stop() {
                        return Swept::Stopped;
                    }
                    let is_full = sweep.bytes() + self.bound_cache.bytes() > self.memory_bytes;
                    if is_full || sweep.trail.len() > sweeping.most_positions {
                        return Swept::TooLarge;
                    }
                }
                let hero = Resources { hp: waiting.hp, ..sweep.figures[waiting.figures_id as usize] };
                let position = self.moves.position(hero, waiting.cleared, steps, waiting.owes_purchase);
                if let Err(end) = self.expand(&mut sweep, &position, waiting, sweeping.at_least, observer) {
                    return end;
                }
            }
            sweep.waiting -= layer.capacity();
        }
        // What was dropped might have escaped, and then done anything.
        let is_open_ended = self.moves.puzzle.has_escape() && sweep.dropped >= LEAST_WIN;
        let bound = if is_open_ended { u64::MAX } else { self.best_hp.max(sweep.dropped as u64) };
        Swept::Finished { positions: sweep.trail.len(), bound }
    }
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(puzzle: &'a Puzzle, relaxation: &'a Relaxation<'a>, memory_bytes: usize) -> Self {
        Self {
            moves: Moves::new(puzzle, &relaxation.tree),
            bound_cache: BoundCache::new(relaxation),
            memory_bytes,
            best_hp: 0,
        }
    }

    /// Fails with how the sweep ends.
    fn expand(
        &mut self,
        sweep: &mut Layers<W>,
        from: &Position<W>,
        waiting: &Waiting<W>,
        at_least: Option<u64>,
        observer: &mut dyn Observer,
    ) -> Result<(), Swept> {
        let to_beat = self.best_hp.max(observer.best_hp());
        let wanted = at_least.map(|hp| (hp.max(to_beat.saturating_add(1)) as f32).next_down());
        let bound = wanted.map_or(f32::INFINITY, |wanted| self.bound_cache.examine(from, wanted).min(waiting.bound));
        if !sweep.keeps(bound, wanted) {
            return Ok(());
        }
        let here = sweep.trail.len() as u32;
        sweep.trail.push(Footprint { parent: waiting.parent, mark: mark(from) });
        let mut best_win = None;
        let is_complete = self.moves.each(from, &mut |next: &Position<W>, _: &[Step]| {
            if next.is_won() {
                best_win = best_win.max(Some((next.hero.hp, mark(next))));
            } else {
                let next_bound = wanted.map_or(bound, |wanted| self.bound_cache.bound(next, wanted).min(bound));
                if sweep.keeps(next_bound, wanted) {
                    sweep.add(next, here, next_bound);
                }
            }
        });
        if let Some((hp, mark)) = best_win.filter(|&(hp, _)| hp > self.best_hp) {
            if self.moves.puzzle.has_escape() {
                return Err(Swept::Escaped);
            }
            self.best_hp = hp;
            if hp > to_beat {
                observer.found(&self.retrace(&sweep.trail, Footprint { parent: here, mark }));
            }
        }
        if is_complete { Ok(()) } else { Err(Swept::TooLarge) }
    }

    fn retrace(&self, trail: &[Footprint], last: Footprint) -> Vec<Step> {
        let back = std::iter::successors(Some(last), |footprint| {
            (footprint.parent != 0).then(|| trail[footprint.parent as usize])
        });
        let mut plan = Vec::new();
        let mut position = self.moves.first(&mut plan);
        for footprint in back.collect::<Vec<_>>().into_iter().rev() {
            let mut found = None;
            // A stored position may owe nothing although the best way to it did, so both are tried.
            for owes_purchase in [true, false] {
                let _ = self.moves.each(
                    &Position { owes_purchase, ..position },
                    &mut |next: &Position<W>, steps: &[Step]| {
                        if mark(next) == footprint.mark {
                            found = Some((*next, steps.to_vec()));
                        }
                    },
                );
            }
            let (next, steps) = found.expect("the move that was made before");
            plan.extend(steps);
            position = next;
        }
        plan
    }
}

impl<const W: usize> Layers<W> {
    fn keeps(&mut self, bound: f32, wanted: Option<f32>) -> bool {
        let is_dropped = wanted.is_some_and(|wanted| bound < wanted);
        if is_dropped {
            self.dropped = self.dropped.max(bound);
        }
        !is_dropped
    }

    fn add(&mut self, position: &Position<W>, parent: u32, bound: f32) {
        let figures_id =
            *self.figure_ids.entry(Resources { hp: 0, ..position.hero }).or_insert_with_key(|&figures_id| {
                self.figures.push(figures_id);
                self.figures.len() as u32 - 1
            });
        let Position { cleared, hero, owes_purchase, steps, .. } = *position;
        let new = Waiting { cleared, hp: hero.hp, figures_id, parent, bound, owes_purchase };
        let layer = self.layers.entry((points(&hero), steps)).or_default();
        self.waiting -= layer.capacity();
        match layer.entry(new.hash(), |old| (old.cleared, old.figures_id) == (cleared, figures_id), Waiting::hash) {
            Entry::Vacant(entry) => _ = entry.insert(new),
            Entry::Occupied(entry) => {
                let old = entry.into_mut();
                *old = Waiting {
                    owes_purchase: old.owes_purchase && owes_purchase,
                    ..if new.hp > old.hp { new } else { *old }
                };
            }
        }
        self.waiting += layer.capacity();
    }

    /// With room for the tables and lists to double.
    fn bytes(&self) -> usize {
        self.waiting * (size_of::<Waiting<W>>() + 1) * 3 / 2
            + 2 * size_of_val(&*self.trail)
            + 6 * size_of_val(&*self.figures)
    }
}
