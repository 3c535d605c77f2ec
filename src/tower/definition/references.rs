//! What a manifest's events refer to, and whether it has any.

use std::collections::BTreeSet;

use super::{Entry, Expr, FloorEntry, Kind, Look, Loot, Manifest, Node, Script, Statement, Symbol, Thing, Trigger};
use super::{Value, is_default};

impl Manifest {
    /// With floors from 0.
    pub fn floor_entries(&self) -> impl Iterator<Item = (u16, &FloorEntry)> {
        self.floors.iter().filter_map(|(number, entry)| Some((u16::try_from(number.checked_sub(1)?).ok()?, entry)))
    }

    pub fn all_triggers(&self) -> impl Iterator<Item = &Trigger> {
        self.floors.values().flat_map(|floor| &floor.triggers).chain(&self.triggers)
    }

    pub fn visit_statements<'a>(&'a self, mut visitor: impl FnMut(&'a Statement)) {
        let scripts: Vec<&Script> =
            self.all_triggers().map(|trigger| &trigger.body).chain(self.routines.values()).collect();
        for script in scripts {
            script.visit(&mut visitor);
        }
    }

    /// Whether it says anything that changes play, beyond the rules, the hero and the legend.
    pub fn has_events(&self) -> bool {
        let has_own = !(is_default(&self.options)
            && self.levels.is_empty()
            && self.slots.is_empty()
            && self.shared_prices.is_empty()
            && self.variables.is_empty()
            && self.groups.is_empty()
            && self.gauges.is_empty()
            && self.triggers.is_empty()
            && self.routines.is_empty()
            && self.skipped.is_empty());
        has_own || self.floors.values().any(FloorEntry::has_events)
    }

    /// Whatever it says that could be the name of a kind, apart from the legend's own keys.
    pub(super) fn named_symbols(&self) -> BTreeSet<Symbol> {
        let mut named: BTreeSet<_> = self.groups.values().chain(&self.shared_prices).flatten().copied().collect();
        named.extend(self.variables.keys());
        let mut exprs: Vec<&Expr> = self.options.exprs().chain(self.variables.values()).collect();
        for entry in self.legend.values() {
            if let Entry::Lock { takes, needs, .. } = entry {
                named.extend(takes.keys());
                exprs.extend(needs);
            }
            if let Entry::Box { puzzle: Some(puzzle), .. } = entry {
                named.extend([puzzle.goal, puzzle.loose, puzzle.placed]);
            }
        }
        for floor in self.floors.values() {
            named.extend(floor.ground.iter().map(|layer| layer.kind));
            exprs.extend(floor.portals.iter().map(|portal| &portal.to).chain(&floor.takeoff).chain(&floor.landing));
        }
        for gauge in &self.gauges {
            exprs.extend(gauge.shown.iter().chain([&gauge.value]));
        }
        for trigger in self.all_triggers() {
            named.extend(trigger.of);
            exprs.extend(&trigger.condition);
        }
        self.visit_statements(|statement| {
            let parts = statement.parts();
            named.extend(parts.kinds.iter().chain(&parts.group));
            exprs.extend(parts.exprs.into_iter().chain(parts.texts.iter().flat_map(|text| text.exprs())));
        });
        for expr in exprs {
            expr.root().visit(&mut |node| {
                if let Node::Constant(Value::Text(text)) = node {
                    named.extend(text.parse::<Symbol>());
                } else if let Node::Variable(name, _) = node {
                    named.insert(*name);
                }
            });
        }
        named
    }

    /// The kinds that it may bring into play, though they stand on no floor.
    pub(super) fn kinds_in_reserve(&self) -> BTreeSet<Symbol> {
        let standard = self.named_symbols().into_iter().filter(|&symbol| Look::of_symbol(symbol).is_some());
        standard.chain(self.legend.keys().copied()).collect()
    }
}

impl FloorEntry {
    fn has_events(&self) -> bool {
        self.ratio.is_some()
            || self.takeoff.is_some()
            || self.landing.is_some()
            || !(self.hidden.is_empty() && self.ground.is_empty())
            || !(self.portals.is_empty() && self.triggers.is_empty())
    }
}

impl Entry {
    /// Whether it can name other kinds.
    pub(super) fn has_references(&self) -> bool {
        matches!(self, Self::Lock { .. } | Self::Box { .. })
    }
}

impl Kind {
    /// See [`super::Tower::is_basic`].
    pub(super) fn is_basic(&self) -> bool {
        match &self.thing {
            Thing::Floor | Thing::Wall | Thing::StairsUp | Thing::StairsDown | Thing::Door(_) | Thing::Gate(_) => true,
            Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => {
                self.thing.wares().iter().all(|ware| ware.gives.mdef == 0 && ware.takes.mdef == 0)
            }
            Thing::Loot(Loot::Item(gain)) => gain.mdef == 0,
            Thing::Loot(Loot::Key(_) | Loot::Tool(_) | Loot::Treasure) => true,
            Thing::Monster(monster) => monster.abilities.iter().all(|ability| ability.is_basic()),
            Thing::Loot(Loot::Carried) | Thing::Terrain(_) | Thing::Lock(_) | Thing::Box(_) => false,
        }
    }
}
