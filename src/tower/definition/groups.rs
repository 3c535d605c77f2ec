//! Named sets of kinds. Each kind's own name is a group too.

use rustc_hash::{FxHashMap, FxHashSet};
use strum::IntoEnumIterator;
use ustr::Ustr;

use super::{Kind, KindId, Manifest, StandardGroup, Thing};

#[derive(Debug, Default)]
pub struct Groups {
    /// By kind.
    names: Vec<Ustr>,
    kinds: FxHashMap<Ustr, KindId>,
    /// `None` is a cell that has been cleared.
    members: FxHashMap<Ustr, FxHashSet<Option<KindId>>>,
}

impl Groups {
    pub(super) fn new(manifest: &Manifest, kinds: &[Kind]) -> Self {
        let names: Vec<_> = kinds.iter().map(|kind| kind.symbol.text()).collect();
        let ids: FxHashMap<_, _> = names.iter().copied().zip((0..).map(KindId)).collect();
        let mut members = FxHashMap::<Ustr, FxHashSet<_>>::default();
        for group in StandardGroup::iter() {
            let set = members.entry(group.name()).or_default();
            for (kind, id) in kinds.iter().zip(0..) {
                if group.has(&kind.thing) {
                    set.insert(Some(KindId(id)));
                }
            }
            if group.has(&Thing::Floor) {
                set.insert(None);
            }
        }
        for (name, symbols) in &manifest.groups {
            let known = symbols.iter().filter_map(|symbol| ids.get(&symbol.text()));
            members.entry(name.text()).or_default().extend(known.map(|&id| Some(id)));
        }
        Self { names, kinds: ids, members }
    }

    /// What expressions call it.
    pub fn name_of(&self, kind: KindId) -> Ustr {
        self.names[kind.index()]
    }

    pub fn kind_named(&self, name: Ustr) -> Option<KindId> {
        self.kinds.get(&name).copied()
    }

    pub fn exists(&self, group: Ustr) -> bool {
        self.members.contains_key(&group) || self.kinds.contains_key(&group)
    }

    /// The kind of this name, unless a group has it too.
    pub fn only_kind(&self, name: Ustr) -> Option<KindId> {
        self.kind_named(name).filter(|_| !self.members.contains_key(&name))
    }

    pub fn has(&self, group: Ustr, kind: Option<KindId>) -> bool {
        kind.is_some_and(|kind| self.name_of(kind) == group)
            || self.members.get(&group).is_some_and(|members| members.contains(&kind))
    }

    /// No kinds at all is bare floor.
    pub fn has_any(&self, group: Ustr, kinds: &[KindId]) -> bool {
        if kinds.is_empty() { self.has(group, None) } else { kinds.iter().any(|&kind| self.has(group, Some(kind))) }
    }
}

impl StandardGroup {
    pub fn name(self) -> Ustr {
        <&str>::from(self).into()
    }

    fn has(self, thing: &Thing) -> bool {
        match self {
            Self::Empty => *thing == Thing::Floor,
            Self::Monster => thing.monster().is_some(),
            Self::Boss => thing.monster().is_some_and(|monster| !monster.is_ordinary()),
            Self::Item => thing.loot().is_some(),
            Self::Door => matches!(thing, Thing::Door(_) | Thing::Lock(_) | Thing::Gate(_)),
            Self::Wall => thing.looks_like_wall(),
            Self::Stairs => thing.is_stairs(),
            Self::Scenery => matches!(thing, Thing::Wall | Thing::Terrain(_)) || thing.is_stairs(),
            Self::Solid => thing.is_solid(),
        }
    }
}
