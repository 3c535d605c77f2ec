//! Everything that changes during a game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::tower::definition::{Kind, Pos, Resources, Thing, Tower};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub hero: Resources,
    pub xp: u64,
    pub pos: Pos,
    pub won: bool,
    /// Stairs join neighbouring floors only, so the visited ones are a range.
    pub visited: RangeInclusive<u8>,
    /// Under chance, a game's first action sets it.
    pub seed: Option<u64>,
    /// A bit for each cell whose thing is gone.
    cleared: Vec<u64>,
    /// By seller and ware, for those that rise in price or run out.
    purchases: BTreeMap<(Pos, u8), u64>,
}

impl State {
    pub fn new(tower: &Tower) -> Self {
        let pos = tower.start();
        Self {
            hero: tower.hero(),
            xp: 0,
            pos,
            won: false,
            visited: pos.floor..=pos.floor,
            seed: None,
            cleared: vec![0; tower.cell_count().div_ceil(64)],
            purchases: BTreeMap::new(),
        }
    }

    pub fn is_defeated(&self) -> bool {
        self.hero.hp == 0
    }

    /// From 1.
    pub fn level(&self, tower: &Tower) -> usize {
        1 + tower.levels().iter().filter(|level| level.xp.0 <= self.xp).count()
    }

    /// The experience at which the next level comes.
    pub fn next_level(&self, tower: &Tower) -> Option<u64> {
        tower.levels().iter().map(|level| level.xp.0).filter(|&xp| xp > self.xp).min()
    }

    /// What stands on a cell now; `None` where it has been cleared.
    #[inline]
    pub fn kind_at<'a>(&self, tower: &'a Tower, pos: Pos) -> Option<&'a Kind> {
        let index = tower.cell_index(pos);
        (self.cleared[index / 64] >> (index % 64) & 1 == 0).then(|| tower.kind_at(pos))
    }

    #[inline]
    pub fn thing_at<'a>(&self, tower: &'a Tower, pos: Pos) -> &'a Thing {
        self.kind_at(tower, pos).map_or(&Thing::Floor, |kind| &kind.thing)
    }

    /// The monsters that keep a gate shut.
    pub fn guards_of(&self, tower: &Tower, gate: Pos) -> Vec<Pos> {
        let Thing::Gate(letters) = self.thing_at(tower, gate) else { return Vec::new() };
        let guards = self.monsters_on(tower, gate.floor).filter(|(_, kind)| letters.contains(&kind.letter));
        guards.map(|(pos, _)| pos).collect()
    }

    pub fn monsters_on<'a>(&self, tower: &'a Tower, floor: u8) -> impl Iterator<Item = (Pos, &'a Kind)> {
        let kinds = tower.floor(floor).cells().filter_map(|pos| Some((pos, self.kind_at(tower, pos)?)));
        kinds.filter(|(_, kind)| kind.thing.monster().is_some())
    }

    pub fn bought(&self, seller: Pos, ware: u8) -> u64 {
        self.purchases.get(&(seller, ware)).copied().unwrap_or(0)
    }

    pub(super) fn count_purchase(&mut self, seller: Pos, ware: u8) {
        *self.purchases.entry((seller, ware)).or_default() += 1;
    }

    pub(super) fn remove(&mut self, tower: &Tower, pos: Pos) {
        let index = tower.cell_index(pos);
        self.cleared[index / 64] |= 1 << (index % 64);
    }

    /// Also opens the gates that it was the last to guard.
    pub(super) fn remove_monster(&mut self, tower: &Tower, pos: Pos) {
        self.remove(tower, pos);
        let gates = &tower.floor(pos.floor).gates;
        if gates.is_empty() {
            return;
        }
        let alive: BTreeSet<_> = self.monsters_on(tower, pos.floor).map(|(_, kind)| kind.letter).collect();
        for &gate in gates {
            if matches!(self.thing_at(tower, gate), Thing::Gate(guards) if !guards.iter().any(|guard| alive.contains(guard)))
            {
                self.remove(tower, gate);
            }
        }
    }
}
