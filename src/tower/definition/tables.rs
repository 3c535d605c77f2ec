//! What the rules look up in a tower that has more than the basics.

use std::sync::OnceLock;

use enum_map::EnumMap;
use rustc_hash::FxHashMap;
use ustr::Ustr;

use super::{Ability, FloorEntry, Groups, Kind, KindId, Loot, Manifest, Options, Portal, Pos, Script, Statement};
use super::{Function, MAX_SIDE, Node, Power, Symbol, Tower, Triggers};

#[derive(Debug, Default)]
pub(super) struct Tables {
    /// Made when first needed: interning the first name takes megabytes, which most towers can do without.
    groups: OnceLock<Groups>,
    triggers: Triggers,
    ground: FxHashMap<Pos, Vec<KindId>>,
    portals: FxHashMap<Pos, Portal>,
    floor_ids: FxHashMap<Ustr, u16>,
    reach: AbilityReach,
    options_cost: usize,
    carried: Vec<KindId>,
    with_power: EnumMap<Power, Vec<KindId>>,
}

/// How far any monster's abilities can act, so that the rules need look no further.
#[derive(Clone, Copy, Debug, Default)]
pub struct AbilityReach {
    /// In rows and columns, of zones, repulses, pincers and captures.
    pub range: u8,
    pub has_lasers: bool,
    pub has_auras: bool,
    pub has_hatred: bool,
}

impl AbilityReach {
    fn add(&mut self, abilities: &[Ability]) {
        for ability in abilities {
            let range = if let Ability::WideZone(_, range, _) = ability { range.0 } else { 1 };
            self.range = self.range.max(u8::try_from(range).unwrap_or(u8::MAX));
            self.has_lasers |= matches!(ability, Ability::Laser(_));
            self.has_hatred |= *ability == Ability::Hatred;
            self.has_auras |= matches!(ability, Ability::Aura { .. });
        }
    }
}

impl Tables {
    pub fn new(manifest: &Manifest, kinds: &[Kind]) -> Self {
        let mut tables = Self::default();
        if manifest.has_events() {
            let groups = Groups::new(manifest, kinds);
            tables.triggers = Triggers::new(manifest, &groups);
            tables.groups = groups.into();
        }
        for (floor, entry) in manifest.floor_entries() {
            tables.add_floor(floor, entry);
        }
        for monster in kinds.iter().filter_map(|kind| kind.thing.monster()) {
            tables.reach.add(&monster.abilities);
        }
        for (kind, id) in kinds.iter().zip((0..).map(KindId)) {
            let Some(carried) = &kind.carried else { continue };
            tables.carried.push(id);
            for &power in &carried.powers {
                tables.with_power[power].push(id);
            }
        }
        for expr in manifest.options.immune.values().chain(manifest.options.formulas.values()) {
            expr.root().visit(&mut |node| {
                let scans_floor = matches!(node, Node::Call(Function::Count | Function::Find, _));
                tables.options_cost += if scans_floor { MAX_SIDE * MAX_SIDE } else { 1 };
            });
        }
        manifest.visit_statements(|statement| {
            if let Statement::SetMonster { abilities: Some(abilities), .. } = statement {
                tables.reach.add(abilities);
            }
        });
        tables
    }

    fn add_floor(&mut self, floor: u16, entry: &FloorEntry) {
        if let Some(id) = &entry.id {
            self.floor_ids.insert(id.as_str().into(), floor);
        }
        for layer in &entry.ground {
            let Some(kind) = self.groups.get().and_then(|groups| groups.kind_named(layer.kind.text())) else {
                continue;
            };
            for &(row, col) in &layer.at {
                self.ground.entry(Pos { floor, row, col }).or_default().push(kind);
            }
        }
        for portal in &entry.portals {
            let (row, col) = portal.at;
            self.portals.insert(Pos { floor, row, col }, portal.clone());
        }
    }
}

impl Tower {
    pub fn manifest(&self) -> &Manifest {
        &self.blueprint.manifest
    }

    /// Whether it keeps to the classic rules, things and abilities: all that the solver has a model of.
    #[inline]
    pub fn is_basic(&self) -> bool {
        self.is_basic
    }

    /// Whether it was imported, and something that affects play was not translated.
    pub fn is_approximate(&self) -> bool {
        !self.manifest().skipped.is_empty()
    }

    pub fn options(&self) -> &Options {
        &self.manifest().options
    }

    /// The most steps of evaluation that its immunities and formulas can take.
    pub fn options_cost(&self) -> usize {
        self.tables.options_cost
    }

    pub fn groups(&self) -> &Groups {
        self.tables.groups.get_or_init(|| Groups::new(self.manifest(), &self.kinds))
    }

    pub fn triggers(&self) -> &Triggers {
        &self.tables.triggers
    }

    pub fn routine(&self, name: Symbol) -> Option<&Script> {
        self.manifest().routines.get(&name)
    }

    pub fn carried_kinds(&self) -> &[KindId] {
        &self.tables.carried
    }

    pub fn kinds_with(&self, power: Power) -> &[KindId] {
        &self.tables.with_power[power]
    }

    pub fn ability_reach(&self) -> AbilityReach {
        self.tables.reach
    }

    pub fn floor_entry(&self, floor: u16) -> Option<&FloorEntry> {
        self.manifest().floors.get(&(usize::from(floor) + 1))
    }

    pub fn floor_with_id(&self, id: Ustr) -> Option<u16> {
        self.tables.floor_ids.get(&id).copied().filter(|floor| self.all_floors().contains(floor))
    }

    pub fn ratio(&self, floor: u16) -> u64 {
        self.floor_entry(floor).and_then(|entry| entry.ratio).map_or(1, |ratio| ratio.0)
    }

    /// What picking up a kind gives on a floor.
    pub fn loot_on(&self, kind: KindId, floor: u16) -> Option<Loot> {
        let kind = self.kind(kind);
        match kind.thing.loot()? {
            Loot::Item(gain) if kind.is_scaled => Some(Loot::Item(gain.times(self.ratio(floor)))),
            loot => Some(loot),
        }
    }

    /// From the bottom up, before the first move. In a game, ask the state instead.
    pub fn initial_ground_at(&self, at: Pos) -> &[KindId] {
        self.tables.ground.get(&at).map_or(&[], Vec::as_slice)
    }

    /// Whether it works or not.
    pub fn portal_at(&self, at: Pos) -> Option<&Portal> {
        self.tables.portals.get(&at)
    }

    /// The list of `shared_prices` that has a seller.
    pub fn price_list_of(&self, seller: KindId) -> Option<usize> {
        let symbol = self.kind(seller).symbol;
        self.manifest().shared_prices.iter().position(|sellers| sellers.contains(&symbol))
    }

    pub fn kind_ids(&self) -> impl Iterator<Item = KindId> + use<> {
        (0..self.kinds.len() as u32).map(KindId)
    }
}
