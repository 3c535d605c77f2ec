//! What a manifest's events refer to, and whether it has any.

use std::collections::BTreeSet;

use super::{Entry, Expr, FloorEntry, Kind, Loot, Manifest, Node, Script, Statement, Symbol, Thing, Trigger};
use super::{Parts, Value, is_default};

/// A part of a manifest that can hold expressions. Floors are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Legend(Symbol),
    Floor(u16),
    FloorTrigger { floor: u16, index: usize },
    Variable(Symbol),
    Gauges,
    Options,
    Trigger(usize),
    Routine(Symbol),
}

/// What [`Manifest::visit_code`] finds.
#[derive(Clone, Copy)]
pub(super) enum Code<'a> {
    Expr(&'a Expr),
    /// One that fights or steps depend on.
    Rule(&'a Expr),
    /// Its expressions and the effects within it are visited too.
    Effect(&'a Statement, &'a Parts<'a>),
}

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

    /// Every expression and every effect, once.
    pub(super) fn visit_code(&self, visitor: &mut impl FnMut(Site, Code)) {
        for (&kind, entry) in &self.legend {
            visit_exprs(Site::Legend(kind), entry.exprs(), visitor);
        }
        for (floor, entry) in self.floor_entries() {
            for portal in &entry.portals {
                visitor(Site::Floor(floor), Code::Rule(&portal.to));
            }
            visit_exprs(Site::Floor(floor), entry.takeoff.iter().chain(&entry.landing), visitor);
            for (index, trigger) in entry.triggers.iter().enumerate() {
                visit_trigger(Site::FloorTrigger { floor, index }, trigger, visitor);
            }
        }
        for (&name, value) in &self.variables {
            visitor(Site::Variable(name), Code::Expr(value));
        }
        for gauge in &self.gauges {
            visit_exprs(
                Site::Gauges,
                gauge.name.exprs().into_iter().chain([&gauge.value]).chain(&gauge.shown),
                visitor,
            );
        }
        let options = &self.options;
        for expr in options.max_hp.iter().chain(options.immune.values()).chain(options.formulas.values()) {
            visitor(Site::Options, Code::Rule(expr));
        }
        visit_exprs(Site::Options, &options.flight_if, visitor);
        for (index, trigger) in self.triggers.iter().enumerate() {
            visit_trigger(Site::Trigger(index), trigger, visitor);
        }
        for (&name, script) in &self.routines {
            visit_script(Site::Routine(name), script, visitor);
        }
    }

    /// Whatever it says that could be the name of a kind, apart from the legend's own keys.
    pub(super) fn named_symbols(&self) -> BTreeSet<Symbol> {
        let mut named: BTreeSet<_> = self.groups.values().chain(&self.shared_prices).flatten().copied().collect();
        named.extend(self.variables.keys());
        for entry in self.legend.values() {
            if let Entry::Lock { takes, .. } = entry {
                named.extend(takes.keys());
            }
            if let Entry::Box { puzzle: Some(puzzle), .. } = entry {
                named.extend([puzzle.goal, puzzle.loose, puzzle.placed]);
            }
        }
        named.extend(self.floors.values().flat_map(|floor| &floor.ground).map(|layer| layer.kind));
        named.extend(self.all_triggers().filter_map(|trigger| trigger.of));
        self.visit_code(&mut |_, code| match code {
            Code::Effect(_, parts) => named.extend(parts.kinds.iter().chain(&parts.group)),
            Code::Expr(expr) | Code::Rule(expr) => expr.root().visit(&mut |node| {
                if let Node::Constant(Value::Text(text)) = node {
                    named.extend(text.parse::<Symbol>());
                } else if let Node::Variable(name, _) = node {
                    named.insert(*name);
                }
            }),
        });
        named
    }
}

fn visit_exprs<'a>(site: Site, exprs: impl IntoIterator<Item = &'a Expr>, visitor: &mut impl FnMut(Site, Code)) {
    for expr in exprs {
        visitor(site, Code::Expr(expr));
    }
}

fn visit_trigger(site: Site, trigger: &Trigger, visitor: &mut impl FnMut(Site, Code)) {
    visit_exprs(site, &trigger.condition, visitor);
    visit_script(site, &trigger.body, visitor);
}

fn visit_script(site: Site, script: &Script, visitor: &mut impl FnMut(Site, Code)) {
    script.visit(&mut |statement| {
        let parts = statement.parts();
        let in_texts = parts.texts.iter().flat_map(|text| text.exprs());
        visit_exprs(site, parts.exprs.iter().copied().chain(in_texts), visitor);
        visitor(site, Code::Effect(statement, &parts));
    });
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
    fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::Item { about, .. } | Self::Terrain { about, .. } | Self::Carried { about, .. } => about.exprs(),
            Self::Lock { about, needs, .. } => about.exprs().into_iter().chain(needs).collect(),
            Self::Floor
            | Self::Wall
            | Self::Treasure
            | Self::Key(_)
            | Self::Door(_)
            | Self::Tool(_)
            | Self::Gate { .. }
            | Self::Shop { .. }
            | Self::Monster { .. }
            | Self::Sage { .. }
            | Self::Trader { .. }
            | Self::Merchant { .. }
            | Self::Box { .. } => Vec::new(),
        }
    }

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
