//! Finds the triggers that an event may fire.

use enum_map::EnumMap;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Event, Trigger};
use crate::tower::definition::{Groups, KindId, Manifest, Pos};

/// Triggers that fire together run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TriggerId(u32);

impl TriggerId {
    /// Into [`Triggers::all`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct PlacedTrigger {
    /// `None` for one of the tower's own.
    pub floor: Option<u16>,
    pub trigger: Trigger,
}

impl PlacedTrigger {
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let floor = self.floor.unwrap_or(0);
        self.trigger.at.iter().map(move |&(row, col)| Pos { floor, row, col })
    }
}

/// The narrowest thing that a trigger asks for.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Filter {
    Cell(Pos),
    Kind(KindId),
    Floor(u16),
    Anything,
}

#[derive(Debug, Default)]
pub struct Triggers {
    all: Vec<PlacedTrigger>,
    filed: FxHashMap<(Event, Filter), Vec<TriggerId>>,
    has_any: EnumMap<Event, bool>,
}

impl Triggers {
    pub(in crate::tower::definition) fn new(manifest: &Manifest, groups: &Groups) -> Self {
        let mut all = Vec::new();
        for (floor, entry) in manifest.floor_entries() {
            all.extend(entry.triggers.iter().map(|own| PlacedTrigger { floor: Some(floor), trigger: own.clone() }));
        }
        all.extend(manifest.triggers.iter().map(|own| PlacedTrigger { floor: None, trigger: own.clone() }));
        all.sort_by_key(|placed| std::cmp::Reverse(placed.trigger.priority));

        let mut filed = FxHashMap::<_, Vec<_>>::default();
        for (placed, id) in all.iter().zip(0..) {
            for filter in filters(placed, groups) {
                filed.entry((placed.trigger.on, filter)).or_default().push(TriggerId(id));
            }
        }
        let has_any = EnumMap::from_fn(|event| all.iter().any(|placed| placed.trigger.on == event));
        Self { all, filed, has_any }
    }

    pub fn all(&self) -> &[PlacedTrigger] {
        &self.all
    }

    pub fn has_any(&self, event: Event) -> bool {
        self.has_any[event]
    }

    pub fn get(&self, id: TriggerId) -> &PlacedTrigger {
        &self.all[id.index()]
    }

    /// Those whose event, floor, cells and kind all suit, in order. Their conditions are not tested.
    pub fn matching(&self, groups: &Groups, event: Event, at: Pos, kinds: &[KindId]) -> SmallVec<[TriggerId; 4]> {
        let mut found = SmallVec::new();
        if !self.has_any(event) {
            return found;
        }
        let by_place = [Filter::Cell(at), Filter::Floor(at.floor), Filter::Anything];
        for filter in by_place.into_iter().chain(kinds.iter().map(|&kind| Filter::Kind(kind))) {
            found.extend(self.filed.get(&(event, filter)).into_iter().flatten().copied());
        }
        found.retain(|&mut id| match self.get(id).trigger.of {
            Some(group) => groups.has_any(group.text(), kinds),
            None => true,
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn names_cell(&self, event: Event, at: Pos) -> bool {
        self.filed.contains_key(&(event, Filter::Cell(at)))
    }
}

fn filters(placed: &PlacedTrigger, groups: &Groups) -> Vec<Filter> {
    let PlacedTrigger { floor, trigger } = placed;
    let is_condition = trigger.on == Event::Condition;
    match *floor {
        Some(_) if is_condition && trigger.anywhere => vec![Filter::Anything],
        Some(floor) if is_condition || trigger.at.is_empty() => vec![Filter::Floor(floor)],
        Some(_) => placed.cells().map(Filter::Cell).collect(),
        None => {
            let only_kind = trigger.of.and_then(|name| groups.only_kind(name.text()));
            vec![only_kind.map_or(Filter::Anything, Filter::Kind)]
        }
    }
}
