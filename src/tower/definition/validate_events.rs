//! Checks that a tower's events name only what exists.

use rustc_hash::FxHashSet;

use super::references::{Code, Site};
use super::{Ability, Bonus, Event, EventProblem, Expr, Field, FloorEntry, Formula, Function, Good, Kind, Loot};
use super::{Assignable, MAX_CHOICES, Node, Parts, Problem, Statement, Symbol, Thing, Tower, Trigger, Value, Weakness};
use crate::syntax::ron_tree::Key;

/// A problem, and the part of `tower.ron` that has it.
pub(super) struct Finding {
    pub problem: Problem,
    pub path: Vec<Key<'static>>,
    /// Within the list at that path.
    pub index: Option<usize>,
}

pub(super) fn check(tower: &Tower) -> Vec<Finding> {
    let mut checker = Checker { tower, path: Vec::new(), index: None, findings: Vec::new() };
    checker.check_legend();
    checker.check_floors();
    checker.check_declarations();
    checker.check_options();
    for (index, trigger) in tower.manifest().triggers.iter().enumerate() {
        checker.go_to_site(Site::Trigger(index));
        checker.check_trigger(trigger, None);
    }
    tower.manifest().visit_code(&mut |site, code| checker.check_code(site, code));
    checker.findings
}

struct Checker<'a> {
    tower: &'a Tower,
    path: Vec<Key<'static>>,
    index: Option<usize>,
    findings: Vec<Finding>,
}

impl Checker<'_> {
    fn go_to(&mut self, path: &[Key<'static>]) {
        self.path.clear();
        self.path.extend(path);
        self.index = None;
    }

    fn go_to_site(&mut self, site: Site) {
        let number = |floor: u16| Key::Number(u64::from(floor) + 1);
        match site {
            Site::Legend(kind) => self.go_to(&[Key::Name("legend"), kind.into()]),
            Site::Floor(floor) => self.go_to(&[Key::Name("floors"), number(floor)]),
            Site::FloorTrigger { floor, index } => {
                self.go_to(&[Key::Name("floors"), number(floor), Key::Name("triggers")]);
                self.index = Some(index);
            }
            Site::Variable(name) => self.go_to(&[Key::Name("variables"), name.into()]),
            Site::Gauges => self.go_to(&[Key::Name("gauges")]),
            Site::Options => self.go_to(&[Key::Name("options")]),
            Site::Trigger(index) => {
                self.go_to(&[Key::Name("triggers")]);
                self.index = Some(index);
            }
            Site::Routine(name) => self.go_to(&[Key::Name("routines"), name.into()]),
        }
    }

    fn note(&mut self, problem: impl Into<Problem>) {
        self.findings.push(Finding { problem: problem.into(), path: self.path.clone(), index: self.index });
    }

    /// Fights under chance are played blow by blow, which knows nothing of these.
    fn refuse_under_fate(&mut self, is_used: bool, what: &'static str) {
        if is_used && self.tower.has_chance() {
            self.note(EventProblem::NotUnderFate(what));
        }
    }

    fn check_legend(&mut self) {
        for kind in self.tower.kinds() {
            self.go_to_site(Site::Legend(kind.symbol));
            if let Some(carried) = &kind.carried {
                self.check_new_name(kind.symbol);
                self.refuse_under_fate(carried.percent != Bonus::default(), "percent");
                self.refuse_under_fate(carried.bonus.mdef != 0, "mdef");
                if let Some(slot) = carried.slot.filter(|slot| !self.tower.manifest().slots.contains(slot)) {
                    self.note(EventProblem::UnknownSlot(slot));
                }
            }
            self.check_thing(kind);
        }
    }

    fn check_thing(&mut self, kind: &Kind) {
        let sells_mdef = kind.thing.wares().iter().any(|ware| ware.gives.mdef > 0);
        self.refuse_under_fate(sells_mdef || kind.thing.loot().is_some_and(|loot| loot.gives().mdef > 0), "mdef");
        if let Some(monster) = kind.thing.monster() {
            self.check_abilities(&monster.abilities);
        }
        if let Thing::Lock(lock) = &kind.thing {
            for &name in lock.takes.keys() {
                self.check_settable(name);
            }
        }
        if let Thing::Box(Some(puzzle)) = kind.thing {
            self.check_kind_is(puzzle.goal, "Terrain", |thing| matches!(thing, Thing::Terrain(_)));
            for symbol in [puzzle.loose, puzzle.placed] {
                self.check_kind_is(symbol, "Box", |thing| matches!(thing, Thing::Box(_)));
            }
        }
    }

    fn check_abilities(&mut self, abilities: &[Ability]) {
        for ability in abilities {
            self.refuse_under_fate(!ability.is_basic(), ability.into());
            if ability.needs_fate() && !self.tower.has_chance() {
                self.note(Problem::NeedsFate(ability.into()));
            }
        }
    }

    fn check_floors(&mut self) {
        let mut ids = FxHashSet::default();
        for (floor, entry) in self.tower.manifest().floor_entries() {
            if !self.tower.all_floors().contains(&floor) {
                continue;
            }
            self.go_to_site(Site::Floor(floor));
            if let Some(id) = entry.id.as_ref().filter(|&id| !ids.insert(id)) {
                self.note(Problem::GivenTwice(id.clone()));
            }
            self.check_floor(floor, entry);
            for (index, trigger) in entry.triggers.iter().enumerate() {
                self.go_to_site(Site::FloorTrigger { floor, index });
                self.check_trigger(trigger, Some(floor));
            }
        }
    }

    fn check_floor(&mut self, floor: u16, entry: &FloorEntry) {
        if let Some(tile) = entry.tile.filter(|tile| !self.tower.manifest().legend.contains_key(tile)) {
            self.note(EventProblem::UnknownKind(tile));
        }
        self.check_cells(floor, &entry.hidden);
        for layer in &entry.ground {
            self.check_ground(layer.kind);
            self.check_cells(floor, &layer.at);
        }
        for portal in &entry.portals {
            self.check_cells(floor, &[portal.at]);
        }
    }

    fn check_cells(&mut self, floor: u16, cells: &[(u8, u8)]) {
        let grid = self.tower.floor(floor);
        if let Some(&(row, col)) = cells.iter().find(|&&(row, col)| row >= grid.rows || col >= grid.cols) {
            self.note(EventProblem::OffFloor(row, col));
        }
    }

    fn check_declarations(&mut self) {
        let manifest = self.tower.manifest();
        for &name in manifest.variables.keys() {
            self.go_to_site(Site::Variable(name));
            self.check_settable(name);
        }
        for (&name, members) in &manifest.groups {
            self.go_to(&[Key::Name("groups"), name.into()]);
            for &member in members {
                self.check_kind(member);
            }
        }
        self.go_to(&[Key::Name("shared_prices")]);
        for &seller in manifest.shared_prices.iter().flatten() {
            self.check_kind_is(seller, "Shop / Merchant", |thing| matches!(thing, Thing::Shop(_) | Thing::Merchant(_)));
        }
        self.go_to(&[Key::Name("hero")]);
        self.refuse_under_fate(self.tower.hero().mdef > 0, "mdef");
        self.go_to(&[Key::Name("levels")]);
        self.refuse_under_fate(!manifest.levels.is_empty(), "levels");
        self.refuse_under_fate(self.tower.levels().iter().any(|level| level.mdef.0 > 0), "mdef");
    }

    fn check_options(&mut self) {
        let options = self.tower.options();
        self.go_to_site(Site::Options);
        let changes_fights = options.formulas.keys().any(|formula| !matches!(formula, Formula::Gold | Formula::Xp));
        self.refuse_under_fate(changes_fights, "formulas");
        self.refuse_under_fate(matches!(options.weakness, Weakness::Percent(_)), "Percent");
        self.refuse_under_fate(options.float_shares, "float_shares");
        self.refuse_under_fate(options.pincer_cap, "pincer_cap");
    }

    fn check_code(&mut self, site: Site, code: Code) {
        // A tower without events leaves out the kinds that stand on no floor.
        if matches!(site, Site::Legend(kind) if self.tower.kind_id_of(kind).is_none()) {
            return;
        }
        self.go_to_site(site);
        match code {
            Code::Expr(expr) => self.check_expr(expr),
            Code::Rule(expr) => self.check_rule(expr),
            Code::Effect(statement, parts) => {
                self.check_parts(parts);
                self.check_statement(statement);
            }
        }
    }

    fn check_rule(&mut self, expr: &Expr) {
        self.check_expr(expr);
        expr.root().visit(&mut |node| {
            if let Node::Call(function, _) = node
                && function.depends_on_options()
            {
                self.note(EventProblem::Circular(function.into()));
            }
        });
    }

    fn check_trigger(&mut self, trigger: &Trigger, floor: Option<u16>) {
        match floor {
            Some(floor) => self.check_cells(floor, &trigger.at),
            None if trigger.at.is_empty() => {}
            None => self.note(EventProblem::CellsWithoutFloor),
        }
        if trigger.on == Event::Condition && trigger.condition.is_none() {
            self.note(EventProblem::NoCondition);
        }
        if let Some(group) = trigger.of {
            self.check_group(&group.text());
            if matches!(trigger.on, Event::Start | Event::Arrive | Event::Condition) {
                self.note(EventProblem::NothingToMatch);
            }
        }
    }

    fn check_parts(&mut self, parts: &Parts) {
        for &kind in &parts.kinds {
            self.check_kind(kind);
        }
        if let Some(group) = parts.group {
            self.check_group(&group.text());
        }
        if let Some(routine) = parts.routine.filter(|&name| self.tower.routine(name).is_none()) {
            self.note(EventProblem::UnknownRoutine(routine));
        }
    }

    /// What only some effects ask of their parts.
    fn check_statement(&mut self, statement: &Statement) {
        if let Statement::Obtain(kind) = *statement {
            self.check_kind_is(kind, "Item / Key / Tool / Carried", |thing| thing.loot().is_some());
        }
        if let Statement::Use(kind) | Statement::Equip(kind) | Statement::Unequip(kind) = *statement {
            self.check_kind_is(kind, "Carried", |thing| thing.loot() == Some(Loot::Carried));
        }
        if let Statement::Fight(what) | Statement::SetMonster { of: what, .. } = statement
            && let Node::Constant(Value::Text(name)) = what.root()
            && let Ok(kind) = name.parse()
        {
            self.check_kind_is(kind, "Monster", |thing| thing.monster().is_some());
        }
        if let Statement::SetGround(kinds, _) = statement {
            for &kind in kinds {
                self.check_ground(kind);
            }
        }
        if let Statement::SetMonster { abilities: Some(abilities), .. } = statement {
            self.check_abilities(abilities);
        }
        if matches!(statement, Statement::Ask { choices, .. } if choices.len() > MAX_CHOICES) {
            self.note(EventProblem::TooManyChoices);
        }
    }

    fn check_expr(&mut self, expr: &Expr) {
        expr.root().visit(&mut |node| {
            if let Node::Variable(name, _) = *node
                && !self.is_declared(name)
            {
                self.note(EventProblem::UnknownVariable(name));
            }
            if let Node::Call(function, arguments) = node
                && let Some(Node::Constant(Value::Text(group))) = group_argument(*function, arguments)
            {
                self.check_group(group);
            }
            self.refuse_under_fate(matches!(node, Node::Field(Field::Good(Good::Mdef))), "mdef");
            self.refuse_under_fate(matches!(node, Node::Field(Field::Factor(_))), "atk_factor / def_factor");
        });
    }

    fn is_declared(&self, name: Symbol) -> bool {
        let is_carried = self.tower.kind_id_of(name).is_some_and(|kind| self.tower.kind(kind).carried.is_some());
        is_carried || self.tower.manifest().variables.contains_key(&name)
    }

    /// A name that is written outside an expression, but means what it would within one.
    fn check_settable(&mut self, name: Symbol) {
        match name.text().parse::<Assignable>() {
            Ok(target) => self.check_expr(target.expr()),
            Err(_) => self.note(EventProblem::UnusableName(name)),
        }
    }

    fn check_new_name(&mut self, name: Symbol) {
        let expr = name.text().parse::<Expr>();
        if !expr.is_ok_and(|expr| *expr.root() == Node::Variable(name, None)) {
            self.note(EventProblem::UnusableName(name));
        }
    }

    fn check_group(&mut self, group: &ustr::Ustr) {
        if !self.tower.groups().exists(*group) {
            self.note(EventProblem::UnknownGroup(group.to_string()));
        }
    }

    fn check_kind(&mut self, symbol: Symbol) {
        if self.tower.kind_id_of(symbol).is_none() {
            self.note(EventProblem::UnknownKind(symbol));
        }
    }

    fn check_ground(&mut self, symbol: Symbol) {
        self.check_kind_is(symbol, "Terrain", |thing| matches!(thing, Thing::Terrain(_)));
    }

    fn check_kind_is(&mut self, symbol: Symbol, expected: &'static str, suits: impl Fn(&Thing) -> bool) {
        match self.tower.kind_id_of(symbol) {
            Some(kind) if suits(&self.tower.kind(kind).thing) => {}
            Some(_) => self.note(EventProblem::WrongKind(symbol, expected)),
            None => self.note(EventProblem::UnknownKind(symbol)),
        }
    }
}

fn group_argument(function: Function, arguments: &[Node]) -> Option<&Node> {
    if function == Function::Is {
        arguments.get(1)
    } else if matches!(function, Function::Count | Function::Find | Function::Near | Function::Reaches) {
        arguments.first()
    } else {
        None
    }
}
