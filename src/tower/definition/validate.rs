//! Turns the text of a tower into a [`Tower`], and says where it is at fault.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::mem::take;

use rustc_hash::{FxHashMap, FxHashSet};

use super::grid::{GAP, Grid};
use super::picture::PictureTotals;
use super::sources::{Sources, TextFile};
use super::stock;
use super::validate_events::{self, Finding};
use super::{
    Blueprint, Fault, Floor, Kind, KindId, Manifest, Notation, Place, Pos, Problem, Rules, Symbol, Thing, Tower,
};
use super::{Entry, Look, Statement};
use super::{MAX_CELLS, MAX_FATE_MONSTERS, MAX_FLOORS};
use crate::syntax::ron_tree::{self, Key, Node, Tree};

/// A floor full of one mistake must not make a list as long.
const MAX_FAULTS: usize = 500;

/// A tower with whatever is wrong with it. While anything is, it may be drawn but not played.
#[derive(Debug)]
pub struct Validation {
    pub tower: Tower,
    pub faults: Vec<Fault>,
}

impl Validation {
    pub fn of(blueprint: Blueprint) -> Result<Self, Fault> {
        validate(blueprint.into())
    }

    /// Fails with the first fault.
    pub fn into_tower(self) -> Result<Tower, Fault> {
        match self.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(self.tower),
        }
    }
}

pub(super) fn check_floor_count(sources: &Sources) -> Result<(), Fault> {
    if sources.floors.is_empty() {
        return Err(Problem::NoFloors.at(Place::file(&sources.map_folder)));
    }
    if sources.floors.len() > MAX_FLOORS {
        return Err(Problem::TooManyFloors.at(Place::file(&sources.map_folder)));
    }
    Ok(())
}

pub(super) fn validate(mut sources: Sources) -> Result<Validation, Fault> {
    check_floor_count(&sources)?;
    let notation = Notation::of(&sources.manifest);
    let names_on_floors = sources.floors.iter().flat_map(|file| notation.names(&file.text));
    let named = stock::add_named(&mut sources.manifest, names_on_floors);
    let grids = sources.floors.iter().zip(0..).map(|(file, index)| Grid::read(file, index, notation));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    let faults = grids.iter().flat_map(Grid::uneven_rows).take(MAX_FAULTS).collect();
    let mut validator = Validator {
        sources: &sources,
        grids: &grids,
        manifest_tree: OnceCell::new(),
        kinds: Vec::new(),
        floors: Vec::new(),
        faults,
    };
    validator.read_legend(&named);
    validator.mark_shared_looks();
    for index in 0..grids.len() as u16 {
        validator.read_floor(index);
    }
    validator.check_stairs();
    validator.check_gates();
    let start = validator.check_start();
    validator.check_manifest();

    let rows = grids.iter().map(Grid::rows).collect();
    let Sources { manifest, pictures, par, .. } = &sources;
    let blueprint =
        Blueprint { manifest: manifest.clone(), floors: rows, pictures: pictures.clone(), par: par.clone() };
    let tower = Tower::new(blueprint, take(&mut validator.kinds), take(&mut validator.floors), start);
    for finding in validate_events::check(&tower) {
        validator.note_finding(finding);
    }
    Ok(Validation { tower, faults: validator.faults })
}

struct Validator<'a> {
    sources: &'a Sources,
    grids: &'a [Grid<'a>],
    /// Parsed only if there is a fault to point at.
    manifest_tree: OnceCell<Option<Tree<'a>>>,
    /// In the order of their symbols.
    kinds: Vec<Kind>,
    floors: Vec<Floor>,
    faults: Vec<Fault>,
}

impl<'a> Validator<'a> {
    fn note(&mut self, fault: impl FnOnce(&Self) -> Fault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault(self));
        }
    }

    fn note_at(&mut self, problem: Problem, pos: Pos) {
        self.note(|validator| validator.grids[usize::from(pos.floor)].fault(problem, pos));
    }

    fn note_in_manifest(&mut self, problem: Problem, path: &[Key], symbol: Option<Symbol>) {
        self.note(|validator| Fault { symbol, ..problem.at(validator.place_of_key(path)) });
    }

    fn note_finding(&mut self, Finding { problem, path, index }: Finding) {
        self.note(|validator| {
            let list = validator.manifest_node(&path);
            let node = if let Some(index) = index { list.and_then(|list| list.children.get(index)) } else { list };
            problem.at(validator.place_in_manifest(node.map(|node| node.start)))
        });
    }

    fn manifest_node(&self, path: &[Key]) -> Option<&Node<'a>> {
        let tree = self.manifest_tree.get_or_init(|| ron_tree::parse(&self.sources.manifest_file.text));
        tree.as_ref()?.root.descendant(path)
    }

    fn place_in_manifest(&self, offset: Option<usize>) -> Place {
        let TextFile { name, text } = &self.sources.manifest_file;
        match offset {
            Some(offset) => Place::at_offset(name, text, offset),
            None => Place::file(name),
        }
    }

    /// Where a key of the manifest is written, or else just its file.
    fn place_of_key(&self, path: &[Key]) -> Place {
        self.place_in_manifest(self.manifest_node(path).map(|node| node.start))
    }

    /// Just inside the quotes.
    fn place_of_picture_name(&self, symbol: Symbol) -> Place {
        let node = self.manifest_node(&[Key::Name("pictures"), symbol.into()]);
        let offset = node.and_then(|node| Some(node.value.start + node.head.find('"')? + 1));
        self.place_in_manifest(offset)
    }

    fn place_of_start(&self) -> Place {
        self.sources.start_place.clone().unwrap_or_else(|| self.place_of_key(&[Key::Name("hero")]))
    }

    fn thing(&self, pos: Pos) -> &Thing {
        &self.kinds[self.floors[usize::from(pos.floor)].kind_at(pos).index()].thing
    }

    /// `named` is whatever the manifest says that could be a kind.
    fn read_legend(&mut self, named: &BTreeSet<Symbol>) {
        let Manifest { legend, rules, pictures, .. } = &self.sources.manifest;
        let mut used = FxHashSet::default();
        used.extend(self.grids.iter().flat_map(Grid::symbols).map(|symbol| symbol.unwrap_or(GAP)));
        let manifest = &self.sources.manifest;
        let has_references = used.iter().filter_map(|symbol| legend.get(symbol)).any(Entry::has_references);
        if manifest.has_events() || has_references {
            // Events may bring these into play, though they stand on no floor.
            used.extend(named.iter().filter(|&&symbol| Look::of_symbol(symbol).is_some()));
            used.extend(legend.keys());
        }
        used.extend(manifest.floors.values().filter_map(|floor| floor.tile).filter(|tile| legend.contains_key(tile)));
        for symbol in used.iter().chain(legend.keys()).copied().collect::<BTreeSet<_>>() {
            let kind = Kind::resolve(symbol, &self.sources.manifest).and_then(|kind| check_rules(rules, kind));
            let mut kind = kind.unwrap_or_else(|problem| {
                if legend.contains_key(&symbol) {
                    self.note_in_manifest(problem, &[Key::Name("legend"), symbol.into()], Some(symbol));
                }
                Kind::unknown(symbol)
            });
            kind.picture = pictures.get(&symbol).and_then(|name| self.sources.pictures.get(name)).cloned();
            if used.contains(&symbol) {
                self.kinds.push(kind);
            }
        }
    }

    fn mark_shared_looks(&mut self) {
        let mut users = FxHashMap::<_, usize>::default();
        for kind in &self.kinds {
            *users.entry(kind.look).or_default() += 1;
        }
        for kind in self.kinds.iter_mut().filter(|kind| kind.thing.monster().is_some()) {
            kind.has_double = users[&kind.look] > 1 && kind.look.letter().map(Symbol::Letter) != Some(kind.symbol);
        }
    }

    fn read_floor(&mut self, index: u16) {
        let grid = &self.grids[usize::from(index)];
        let mut floor = Floor::new(index, grid.row_count(), grid.cols, self.floors.last().map_or(0, Floor::end));
        let entry = self.sources.manifest.floors.get(&(usize::from(index) + 1));
        let portals: FxHashSet<_> = entry.iter().flat_map(|entry| &entry.portals).map(|portal| portal.at).collect();
        for (pos, symbol) in floor.cells().zip(grid.symbols()) {
            let id =
                self.kinds.binary_search_by_key(&symbol.unwrap_or(GAP), |kind| kind.symbol).expect("each used symbol");
            let kind = &self.kinds[id];
            floor.kinds.push(KindId(id as u32));
            if matches!(kind.thing, Thing::Gate(_)) {
                floor.gates.push(pos);
            }
            floor.has_abilities |= kind.thing.monster().is_some_and(|monster| !monster.abilities.is_empty());
            let mut earlier_stairs = None;
            let is_plain_stairs = kind.thing.is_stairs() && !portals.contains(&(pos.row, pos.col));
            if is_plain_stairs && kind.thing == Thing::StairsUp {
                earlier_stairs = floor.stairs_up.replace(pos);
            } else if is_plain_stairs {
                earlier_stairs = floor.stairs_down.replace(pos);
            }
            if let Some(symbol) = symbol
                && kind.is_unknown()
                && !self.sources.manifest.legend.contains_key(&symbol)
            {
                self.note_at(Problem::UnknownSymbol(symbol), pos);
            }
            if let Some(earlier) = earlier_stairs {
                self.note_at(Problem::DoubledStairs(grid.place_of(earlier)), pos);
            }
        }
        self.floors.push(floor);
    }

    fn check_stairs(&mut self) {
        for index in 0..self.floors.len() {
            let above = self.floors.get(index + 1).and_then(|floor| floor.stairs_down);
            let below = index.checked_sub(1).and_then(|index| self.floors[index].stairs_up);
            // Stairs that lead nowhere are forgotten, so that nothing follows them.
            if let Some(stairs) = self.floors[index].stairs_up.take_if(|_| above.is_none()) {
                self.note_at(Problem::NoStairsDownAbove, stairs);
            }
            if let Some(stairs) = self.floors[index].stairs_down.take_if(|_| below.is_none()) {
                self.note_at(Problem::NoStairsUpBelow, stairs);
            }
        }
    }

    fn check_gates(&mut self) {
        // Events may bring the guards later.
        if self.sources.manifest.has_events() {
            return;
        }
        let mut unguarded = Vec::new();
        for floor in self.floors.iter().filter(|floor| !floor.gates.is_empty()) {
            let here = floor.kinds.iter().map(|id| &self.kinds[id.index()]);
            let monsters: BTreeSet<_> =
                here.filter(|kind| kind.thing.monster().is_some()).map(|kind| kind.symbol).collect();
            for &gate in &floor.gates {
                if let Thing::Gate(guards) = self.thing(gate)
                    && !guards.iter().any(|guard| monsters.contains(guard))
                {
                    unguarded.push(gate);
                }
            }
        }
        for gate in unguarded {
            self.note_at(Problem::Unguarded, gate);
        }
    }

    fn check_start(&mut self) -> Pos {
        let hero = &self.sources.manifest.hero;
        let on_map = |pos: &Pos| self.floors.get(usize::from(pos.floor)).is_some_and(|floor| floor.contains(*pos));
        let Some(start) = hero.position().filter(on_map) else {
            let problem = Problem::StartOffMap { floor: hero.floor.0, row: hero.row.0, col: hero.col.0 };
            self.note(|validator| problem.at(validator.place_of_start()));
            return Pos { floor: 0, row: 0, col: 0 };
        };
        if *self.thing(start) == Thing::Wall {
            let problem = Problem::StartInWall(self.grids[usize::from(start.floor)].place_of(start));
            self.note(|validator| Fault { cell: Some(start), ..problem.at(validator.place_of_start()) });
        }
        start
    }

    fn check_manifest(&mut self) {
        let Sources { manifest, pictures, bad_pictures, map_folder, .. } = self.sources;
        for &number in manifest.floors.keys().filter(|&&number| number == 0 || number > self.grids.len()) {
            self.note_in_manifest(Problem::NoSuchFloor(number), &[Key::Name("floors")], None);
        }
        if self.floors.last().map_or(0, Floor::end) > MAX_CELLS {
            self.note(|_| Problem::TooManyCells.at(Place::file(map_folder)));
        }
        let monsters = self.kinds.iter().filter(|kind| kind.thing.monster().is_some()).count();
        if manifest.rules != Rules::Classic && monsters > MAX_FATE_MONSTERS {
            self.note_in_manifest(Problem::TooManyFateMonsters, &[Key::Name("legend")], None);
        }
        if PictureTotals::of(pictures.values()).are_over_limit() {
            self.note_in_manifest(Problem::TooManyPictures, &[Key::Name("pictures")], None);
        }
        for (&symbol, name) in manifest.pictures.iter().filter(|(_, name)| !pictures.contains_key(name)) {
            self.note(|validator| {
                let fault = match bad_pictures.get(name) {
                    Some(fault) => fault.clone(),
                    None => {
                        Problem::MissingPicture(name.as_str().to_owned()).at(validator.place_of_picture_name(symbol))
                    }
                };
                Fault { symbol: Some(symbol), ..fault }
            });
        }
        let mut has_goal = self.kinds.iter().any(|kind| kind.thing.wins());
        manifest.visit_statements(|statement| has_goal |= matches!(statement, Statement::Win(_)));
        // An import may have had to skip the ending, or its project may have none.
        if !has_goal && manifest.skipped.is_empty() && manifest.origin.is_none() {
            self.note(|_| Problem::NoGoal.at(Place::file(map_folder)));
        }
    }
}

/// The classic rules would silently ignore chance.
fn check_rules(rules: &Rules, kind: Kind) -> Result<Kind, Problem> {
    let Some(monster) = kind.thing.monster().filter(|_| *rules == Rules::Classic) else { return Ok(kind) };
    if let Some(ability) = monster.abilities.iter().find(|ability| ability.needs_fate()) {
        return Err(Problem::NeedsFate(ability.into()));
    }
    Ok(kind)
}
