//! Where a manifest's events name floors, cells and kinds, so that an edit leaves none pointing at the wrong thing.

use super::edit_refusal::Section;
use crate::platform::storage::ron_options;
use crate::syntax::ron_tree::{self, Bracket};
use crate::tower::definition::{
    Entry, Expr, Field, FloorEntry, Function, Manifest, Node, Script, Symbol, Trigger, Value,
};

/// All that one section of `tower.ron` refers to.
pub(super) struct References<'a> {
    pub section: Section,
    exprs: Vec<&'a Expr>,
    symbols: Vec<Symbol>,
    /// Rows and columns on its own floor, outside any expression.
    cells: Vec<(u8, u8)>,
}

/// How an expression comes by a floor's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FloorUse {
    /// In a cell written `(floor, row, col)`, which can be renumbered.
    InCell(usize),
    /// Written in a formula.
    InFormula(usize),
    /// Worked out, or compared with something. Any floor may be meant.
    Computed,
}

pub(super) fn of(manifest: &Manifest) -> Vec<References<'_>> {
    let mut all = Vec::new();
    for (&number, entry) in &manifest.floors {
        all.push(References::of_floor(number, entry));
    }
    for (&symbol, entry) in &manifest.legend {
        all.push(References::of_entry(symbol, entry));
    }
    for (&name, script) in &manifest.routines {
        let mut routine = References::new(Section::Routine(name));
        routine.add_script(script);
        all.push(routine);
    }
    let mut triggers = References::new(Section::Field("triggers"));
    triggers.add_triggers(&manifest.triggers);
    let mut gauges = References::new(Section::Field("gauges"));
    for gauge in &manifest.gauges {
        gauges.exprs.extend(gauge.name.exprs().into_iter().chain([&gauge.value]).chain(&gauge.shown));
    }
    let mut variables = References::new(Section::Field("variables"));
    variables.symbols.extend(manifest.variables.keys());
    variables.exprs.extend(manifest.variables.values());
    let mut options = References::new(Section::Field("options"));
    options.exprs.extend(manifest.options.exprs());
    let mut groups = References::new(Section::Field("groups"));
    groups.symbols.extend(manifest.groups.values().flatten());
    let mut prices = References::new(Section::Field("shared_prices"));
    prices.symbols.extend(manifest.shared_prices.iter().flatten());
    all.extend([triggers, gauges, variables, options, groups, prices]);
    all
}

impl<'a> References<'a> {
    fn new(section: Section) -> Self {
        Self { section, exprs: Vec::new(), symbols: Vec::new(), cells: Vec::new() }
    }

    fn of_floor(number: usize, entry: &'a FloorEntry) -> Self {
        let mut floor = Self::new(Section::Floor(number));
        floor.cells = cells_with_events(entry);
        floor.symbols.extend(entry.tile);
        floor.symbols.extend(entry.ground.iter().map(|layer| layer.kind));
        floor.cells.extend(entry.ground.iter().flat_map(|layer| &layer.at));
        floor.exprs.extend(entry.portals.iter().map(|portal| &portal.to));
        floor.exprs.extend(entry.takeoff.iter().chain(&entry.landing));
        floor.add_triggers(&entry.triggers);
        floor
    }

    fn of_entry(symbol: Symbol, entry: &'a Entry) -> Self {
        let mut kind = Self::new(Section::Kind(symbol));
        match entry {
            Entry::Item { about, .. } | Entry::Terrain { about, .. } | Entry::Carried { about, .. } => {
                kind.exprs = about.exprs();
            }
            Entry::Lock { takes, needs, about, .. } => {
                kind.symbols.extend(takes.keys());
                kind.exprs.extend(about.exprs().into_iter().chain(needs));
            }
            Entry::Box { puzzle: Some(puzzle), .. } => kind.symbols = vec![puzzle.goal, puzzle.loose, puzzle.placed],
            Entry::Box { puzzle: None, .. } | Entry::Gate { .. } | Entry::Monster { .. } | Entry::Shop { .. } => {}
            Entry::Floor | Entry::Wall | Entry::Treasure | Entry::Key(_) | Entry::Door(_) | Entry::Tool(_) => {}
            Entry::Sage { .. } | Entry::Trader { .. } | Entry::Merchant { .. } => {}
        }
        kind
    }

    fn add_triggers(&mut self, triggers: &'a [Trigger]) {
        for trigger in triggers {
            self.symbols.extend(trigger.of);
            self.exprs.extend(&trigger.condition);
            self.add_script(&trigger.body);
        }
    }

    fn add_script(&mut self, script: &'a Script) {
        script.visit(&mut |statement| {
            let parts = statement.parts();
            self.symbols.extend(parts.kinds.into_iter().chain(parts.group));
            self.exprs.extend(parts.exprs);
            self.exprs.extend(parts.texts.into_iter().flat_map(|text| text.exprs()));
        });
    }

    fn nodes(&self) -> Vec<&'a Node> {
        let mut nodes = Vec::new();
        for expr in &self.exprs {
            expr.root().visit(&mut |node| nodes.push(node));
        }
        nodes
    }

    pub fn names_kind(&self, symbol: Symbol) -> bool {
        let is_count = |node: &&Node| matches!(node, Node::Variable(name, _) if *name == symbol);
        self.symbols.contains(&symbol) || self.has_text(&symbol.text()) || self.nodes().iter().any(is_count)
    }

    /// Formulas name kinds, and floors' ids, in quotes.
    pub fn has_text(&self, wanted: &str) -> bool {
        self.nodes().iter().any(|node| matches!(node, Node::Constant(Value::Text(text)) if *text == wanted))
    }

    pub fn floor_uses(&self) -> Vec<FloorUse> {
        let mut uses = Vec::new();
        for expr in &self.exprs {
            add_floor_uses(expr, &mut uses);
        }
        uses
    }

    /// The rows and columns that it names on a floor. Cells that are worked out in play cannot be known.
    pub fn cells_on(&self, number: usize, id: Option<&str>) -> Vec<(usize, usize)> {
        let is_own_floor = self.section == Section::Floor(number);
        let mut cells = Vec::new();
        if is_own_floor {
            cells.extend(self.cells.iter().map(|&(row, col)| (usize::from(row), usize::from(col))));
        }
        for node in self.nodes() {
            let Node::Call(Function::At, arguments) = node else { continue };
            let [floor @ .., row, col] = arguments.as_slice() else { continue };
            let is_on_floor = match floor.first() {
                Some(Node::Constant(Value::Text(text))) => id == Some(text.as_str()),
                Some(floor) => constant(floor) == Some(number),
                None => is_own_floor,
            };
            if is_on_floor && let (Some(row), Some(col)) = (constant(row), constant(col)) {
                cells.push((row, col));
            }
        }
        cells
    }
}

/// The cells of a floor where something is hidden, or that have a portal or a trigger.
pub fn cells_with_events(entry: &FloorEntry) -> Vec<(u8, u8)> {
    let mut cells = entry.hidden.clone();
    cells.extend(entry.portals.iter().map(|portal| portal.at));
    cells.extend(entry.triggers.iter().flat_map(|trigger| &trigger.at));
    cells
}

fn constant(node: &Node) -> Option<usize> {
    let Node::Constant(number @ Value::Number(_)) = node else { return None };
    usize::try_from(number.whole()).ok()
}

fn add_floor_uses(expr: &Expr, uses: &mut Vec<FloorUse>) {
    // A floor's number that goes straight into a function, as in `count('monster', floor)`, follows its floor.
    let mut passed_on: Vec<&Node> = Vec::new();
    expr.root().visit(&mut |node| {
        if gives_floor_number(node) && !passed_on.iter().any(|&argument| std::ptr::eq(argument, node)) {
            uses.push(FloorUse::Computed);
        }
        let Some(floor) = floor_argument(node) else { return };
        let is_id = matches!(floor, Node::Constant(Value::Text(_)) | Node::Field(Field::FloorId));
        if let Some(number) = constant(floor) {
            uses.push(if expr.is_formula() { FloorUse::InFormula(number) } else { FloorUse::InCell(number) });
        } else if gives_floor_number(floor) {
            passed_on.push(floor);
        } else if !is_id {
            uses.push(FloorUse::Computed);
        }
    });
}

fn gives_floor_number(node: &Node) -> bool {
    matches!(node, Node::Field(Field::Floor) | Node::Call(Function::FloorOf | Function::FloorNumber, _))
}

fn floor_argument(node: &Node) -> Option<&Node> {
    let Node::Call(function, arguments) = node else { return None };
    let takes_only_a_floor = matches!(
        function,
        Function::Rows | Function::Cols | Function::FloorNumber | Function::Visited | Function::LeftAt
    );
    if takes_only_a_floor || (*function == Function::At && arguments.len() == 3) {
        arguments.first()
    } else if matches!(function, Function::Count | Function::Find) {
        arguments.get(1)
    } else {
        None
    }
}

/// Renumbers each cell that is written `(floor, row, col)`. Effects are shared and nested, so it goes by way of the
/// manifest's text, where nothing else is three bare numbers in round brackets.
pub(super) fn renumber_cells(manifest: &mut Manifest, new_number: impl Fn(usize) -> Option<usize>) {
    let text = ron_options().to_string(manifest).expect("plain data");
    let tree = ron_tree::parse(&text).expect("serialised RON");
    let mut floors = Vec::new();
    find_floors_of_cells(&tree.root, &mut floors);
    if floors.is_empty() {
        return;
    }
    let mut renumbered = String::new();
    let mut copied = 0;
    for floor in floors {
        if let Some(number) = floor.head.parse().ok().and_then(&new_number) {
            renumbered += &text[copied..floor.value.start];
            renumbered += &number.to_string();
            copied = floor.value.end;
        }
    }
    renumbered += &text[copied..];
    *manifest = ron_options().from_str(&renumbered).expect("only numbers have changed");
}

fn find_floors_of_cells<'t, 'n>(node: &'n ron_tree::Node<'t>, found: &mut Vec<&'n ron_tree::Node<'t>>) {
    let is_tuple = node.bracket == Some(Bracket::Round) && node.head.is_empty();
    if is_tuple && node.children.len() == 3 && node.children.iter().all(|child| child.key.is_none()) {
        found.push(&node.children[0]);
        return;
    }
    for child in &node.children {
        find_floors_of_cells(child, found);
    }
}
