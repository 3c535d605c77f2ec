//! What the translator knows and has gathered. The other files give it its methods.

use std::collections::{BTreeMap, BTreeSet, btree_map};
use std::rc::Rc;

use serde_json::Value;

use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::js::Stmt;
use super::names::{common_routine, symbol};
use super::overlap::Unfinished;
use super::source::{Source, Tiles, TowerEvents};
use super::term::Term;
use crate::tower::definition::{Branch, Choice, Expr, Field, Script, Statement, Symbol};

/// Of commands and JavaScript within one another.
const MAX_DEPTH: usize = 160;
/// Unrolled loops and inlined functions stop when one script has taken this many steps.
const MAX_STEPS: usize = 20_000;

/// Turns a project's events and scripts into triggers, routines and variables.
pub struct Events<'a> {
    pub(super) source: Source<'a>,
    pub(super) tiles: &'a mut dyn Tiles,
    /// Before version 2.7.
    pub(super) is_old: bool,
    pub(super) floor_indexes: BTreeMap<&'a str, usize>,
    /// The names in `core.values`, and of floors' fields, that some command sets.
    pub(super) changing_values: BTreeSet<&'a str>,

    pub(super) scope: Scope,
    pub(super) frame: Frame,
    depth: usize,

    pub(super) output: TowerEvents,
    pub(super) flags: FlagUses,
    /// The constants in use, each with how many lie on the maps or are with the hero at the start.
    pub(super) constants: BTreeMap<Symbol, usize>,
    /// The kinds that events give or put on a map.
    pub(super) supplied: BTreeSet<Symbol>,
    /// Routines that are called and not yet translated.
    pub(super) waiting: Vec<Routine<'a>>,
    /// Of every group that could be asked for.
    pub(super) members: BTreeMap<Symbol, Vec<Symbol>>,
    /// How each kind of door opens for its keys.
    pub(super) keyed_doors: Vec<Branch>,
    /// How each kind of equipment is taken out of a slot.
    pub(super) equipment: Vec<Branch>,
    /// What must be done before the game begins.
    pub(super) preparation: Vec<Statement>,
    /// What each difficulty does, until it is known whether they differ.
    pub(super) difficulties: Vec<Choice>,
    /// The name of the one that is being set up.
    pub(super) difficulty: Option<String>,

    /// Each place is listed once, but every gap counts here.
    pub(super) gap_count: usize,
    listed: BTreeSet<String>,
    pub(super) used_fixes: BTreeSet<String>,
    fresh_names: usize,
}

/// Where the commands that are being translated run.
#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    pub place: String,
    /// The index of the floor that they belong to.
    pub floor: Option<usize>,
    pub origin: Origin,
    /// The hero may be on another floor than `here`.
    pub hero_may_be_away: bool,
    /// Commands that name no floor act on that of `here`, wherever the hero is.
    pub is_anchored: bool,
    /// It is `startText`, after which the hero is set down at his start.
    pub is_opening: bool,
    /// A `break` outside all loops leaves them.
    pub is_routine: bool,
    /// They are a cell's event, within a loop that `revisit` goes on with.
    pub can_revisit: bool,
    pub loops: u8,
    /// They are another list's, written out in place of a call.
    pub is_inlined: bool,
    /// Another cell's event may have run, after which the engine takes that cell for theirs.
    pub has_moved: bool,
    /// For each temporary variable, whether it is read before it is set.
    pub temporaries: BTreeMap<Symbol, bool>,
    /// The `async` commands that a list has left running, for the list around it.
    pub unfinished: Vec<Unfinished>,
}

/// The cell of an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Nowhere,
    /// Known only in play.
    Here,
    At {
        x: u8,
        y: u8,
    },
}

impl Scope {
    pub(super) fn new(place: String, origin: Origin) -> Self {
        Self { place, origin, ..Self::default() }
    }
}

/// The JavaScript that is being translated.
#[derive(Default)]
pub(super) struct Frame {
    pub script: Rc<[Stmt]>,
    /// In how many places each name is given a value.
    pub bindings: BTreeMap<String, usize>,
    /// The innermost last.
    pub locals: Vec<Local>,
    /// The lists that it has inserted.
    pub inserted: Vec<Vec<Statement>>,
    /// How many branches and loops the present statement is within.
    pub branches: usize,
    pub steps: usize,
    /// It does something after which the engine tests its automatic events.
    pub refreshes: bool,
}

#[derive(Clone)]
pub(super) struct Local {
    pub name: String,
    pub value: Translated<Term>,
    /// The variable that holds it, if it can be assigned.
    pub variable: Option<Formula>,
}

impl Local {
    pub(super) fn new(name: &str, value: Term) -> Self {
        Self { name: name.to_owned(), value: Ok(value), variable: None }
    }
}

/// A variable cannot tell 0 from not set, as a flag can. These show where that matters.
#[derive(Default)]
pub(super) struct FlagUses {
    /// Where each was first tested for being set.
    pub tested: BTreeMap<String, String>,
    pub may_be_zero: BTreeSet<String>,
}

pub(super) struct Routine<'a> {
    pub name: Symbol,
    pub scope: Scope,
    pub commands: &'a Value,
}

impl<'a> Events<'a> {
    pub fn new(source: Source<'a>, tiles: &'a mut dyn Tiles) -> Self {
        let hero = &source.data["firstData"]["hero"];
        let mut changing_values = BTreeSet::new();
        let files = [source.data, source.items, source.enemies, source.maps, source.common_events];
        for json in files.into_iter().chain(source.floors.iter().map(|floor| floor.json)) {
            visit_commands(json, &mut |kind, command| {
                if matches!(kind, "setGlobalValue" | "setFloor") {
                    changing_values.extend(command["name"].as_str());
                }
            });
        }
        Self {
            is_old: hero.get("experience").is_some() && hero.get("exp").is_none(),
            floor_indexes: source.floors.iter().enumerate().map(|(index, floor)| (floor.id, index)).collect(),
            changing_values,
            source,
            tiles,
            scope: Scope::default(),
            frame: Frame::default(),
            depth: 0,
            output: TowerEvents::default(),
            flags: FlagUses::default(),
            constants: BTreeMap::new(),
            supplied: BTreeSet::new(),
            waiting: Vec::new(),
            keyed_doors: Vec::new(),
            equipment: Vec::new(),
            preparation: Vec::new(),
            difficulties: Vec::new(),
            members: BTreeMap::new(),
            difficulty: None,

            gap_count: 0,
            listed: BTreeSet::new(),
            used_fixes: BTreeSet::new(),
            fresh_names: 0,
        }
    }

    pub fn tiles(&mut self) -> &mut dyn Tiles {
        self.tiles
    }

    pub(super) fn first_data(&self) -> &'a Value {
        &self.source.data["firstData"]
    }

    /// Whether one of the project's switches, such as `enableLevelUp`, is on.
    pub(super) fn is_enabled(&self, name: &str) -> bool {
        let flags = &self.source.data["flags"];
        match flags["statusBarItems"].as_array() {
            Some(items) if items.iter().any(|item| item == name) => true,
            _ => flags[name] == true,
        }
    }

    /// Lists the present place as skipped.
    pub(super) fn list(&mut self, gap: &Gap) {
        self.gap_count += 1;
        self.list_inexact(self.scope.place.clone(), gap);
    }

    /// For what is translated, though not exactly. Nothing is left out, so loops around it may still repeat.
    pub(super) fn list_inexact(&mut self, place: String, gap: &Gap) {
        if !self.listed.contains(&place) {
            self.output.skipped.push(gap.at(&place));
            self.listed.insert(place);
        }
    }

    pub(super) fn or_list<T>(&mut self, result: Translated<T>) -> Option<T> {
        result.inspect_err(|gap| self.list(gap)).ok()
    }

    /// Does `work` with this added to the place.
    pub(super) fn within<T>(&mut self, part: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let length = self.scope.place.len();
        self.scope.place.push_str(part);
        let result = work(self);
        self.scope.place.truncate(length);
        result
    }

    /// Does `work` unless too much is under way or has been done.
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Translated<T>) -> Translated<T> {
        if self.depth == MAX_DEPTH {
            return Err(Gap::TooLarge);
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    pub(super) fn take_step(&mut self) -> Translated<()> {
        self.frame.steps += 1;
        if self.frame.steps > MAX_STEPS { Err(Gap::TooLarge) } else { Ok(()) }
    }

    /// What the fixes put in the present place. It may call the project's common events.
    pub(super) fn fix(&mut self) -> Option<Vec<Statement>> {
        let script = self.source.fixes.0.get(&self.scope.place)?;
        self.used_fixes.insert(self.scope.place.clone());
        let mut called = Vec::new();
        script.visit(&mut |statement| called.extend(statement.parts().routine));
        for name in self.source.common_events.as_object().into_iter().flat_map(|events| events.keys()) {
            if let Some(routine) = self.common_event(name).filter(|routine| called.contains(&routine.name)) {
                self.require(routine);
            }
        }
        Some(script.to_vec())
    }

    pub(super) fn common_event(&self, name: &str) -> Option<Routine<'a>> {
        let commands = self.source.common_events.get(name).filter(|commands| !commands.is_null())?;
        let scope = Scope { is_routine: true, ..Scope::new(format!("events.js: {name}"), Origin::Here) };
        Some(Routine { name: common_routine(name), scope, commands })
    }

    pub(super) fn require(&mut self, mut routine: Routine<'a>) -> Symbol {
        let name = routine.name;
        if let btree_map::Entry::Vacant(place) = self.output.routines.entry(name) {
            place.insert(Script::default());
            routine.scope.hero_may_be_away = true;
            self.waiting.push(routine);
        }
        name
    }

    /// Declares it, unless it is declared already or is one of the hero's figures.
    pub(super) fn variable(&mut self, name: Symbol, first_value: &Value) -> Formula {
        if Field::named(&name.text()).is_none() && !self.output.variables.contains_key(&name) {
            let value = Term::Constant(first_value.clone()).formula().and_then(|formula| formula.expr());
            self.output.variables.insert(name, value.ok().filter(|_| !first_value.is_null()).unwrap_or(Expr::whole(0)));
        }
        Formula::atom(name)
    }

    pub(super) fn fresh_name(&mut self, purpose: &str) -> Symbol {
        self.fresh_names += 1;
        symbol(&format!("{purpose}_{}", self.fresh_names))
    }

    pub(super) fn fresh_variable(&mut self, purpose: &str) -> Formula {
        let name = self.fresh_name(purpose);
        self.variable(name, &Value::Null)
    }

    /// Asks for a group, whose members are added at the end.
    pub(super) fn group(&mut self, name: &str) -> Symbol {
        let name = symbol(name);
        self.output.groups.entry(name).or_default();
        name
    }

    pub(super) fn floor_index(&self, id: &str) -> Translated<usize> {
        self.floor_indexes.get(id).copied().ok_or_else(|| Gap::Missing(id.to_owned()))
    }
}

/// Visits each object that has a `type`, however deep.
pub(super) fn visit_commands<'a>(json: &'a Value, visitor: &mut impl FnMut(&'a str, &'a Value)) {
    if let Some(kind) = json["type"].as_str() {
        visitor(kind, json);
    }
    match json {
        Value::Array(values) => values.iter().for_each(|value| visit_commands(value, visitor)),
        Value::Object(fields) => fields.values().for_each(|value| visit_commands(value, visitor)),
        _ => {}
    }
}

/// The elements of a list. The engine takes a lone value for a list of one.
pub(super) fn elements(json: &Value) -> &[Value] {
    match json {
        Value::Array(values) => values,
        Value::Null => &[],
        other => std::slice::from_ref(other),
    }
}

/// A text that is not empty.
pub(super) fn text_of(json: &Value) -> Option<&str> {
    json.as_str().filter(|text| !text.trim().is_empty())
}
