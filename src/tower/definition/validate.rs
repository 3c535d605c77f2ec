//! Turns the text of a tower into a [`Tower`], or says where it is at fault.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Blueprint, Fault, Floor, Kind, KindId, Manifest, Place, Pos, Problem, Rules, Thing, Tower};
use super::{MAX_FLOORS, MAX_SIDE};

pub(super) struct TextFile {
    pub name: String,
    pub text: String,
}

/// A tower as it was read, with enough about its files to point at a fault.
pub(super) struct Sources {
    pub manifest: Manifest,
    pub legend_file: TextFile,
    pub start_place: Place,
    pub map_folder: String,
    pub floors: Vec<TextFile>,
}

impl Sources {
    fn place_of(&self, needle: &str) -> Place {
        Place::of(needle, &self.legend_file.name, &self.legend_file.text)
    }
}

impl From<Blueprint> for Sources {
    fn from(Blueprint { manifest, floors }: Blueprint) -> Self {
        let file = |(rows, number): (Vec<String>, usize)| TextFile {
            name: format!("map/{number}.txt"),
            text: rows.join("\n"),
        };
        Self {
            manifest,
            legend_file: TextFile { name: "tower.ron".into(), text: String::new() },
            start_place: Place::file("tower.ron"),
            map_folder: "map".into(),
            floors: floors.into_iter().zip(1..).map(file).collect(),
        }
    }
}

/// A floor's rows of letters, each with where it stands in the file.
struct Grid<'a> {
    file: &'a str,
    rows: Vec<Row<'a>>,
    cols: usize,
}

struct Row<'a> {
    line: usize,
    indent: usize,
    letters: &'a str,
}

impl<'a> Grid<'a> {
    fn read(file: &'a TextFile) -> Result<Self, Fault> {
        let rows = file.text.lines().zip(1..).map(|(text, line)| Row {
            line,
            indent: text.chars().take_while(|letter| letter.is_whitespace()).count(),
            letters: text.trim(),
        });
        let rows: Vec<_> = rows.filter(|row| !row.letters.is_empty()).take(MAX_SIDE + 1).collect();
        let widths: Vec<_> = rows.iter().map(|row| row.letters.chars().count()).collect();
        // The commonest width is the intended one, so that a short first row gets the blame.
        let cols =
            widths.iter().copied().max_by_key(|width| (widths.iter().filter(|other| *other == width).count(), *width));
        let cols = cols.ok_or_else(|| Problem::EmptyFloor.at(Place::file(&file.name)))?;
        let grid = Self { file: &file.name, rows, cols };
        for (row, &found) in widths.iter().enumerate() {
            if row >= MAX_SIDE || found > MAX_SIDE {
                return Err(Problem::FloorTooLarge.at(grid.place(row, if found > MAX_SIDE { MAX_SIDE } else { 0 })));
            }
            if found != cols {
                return Err(Problem::UnevenRow { found, expected: cols }.at(grid.place(row, found.min(cols))));
            }
        }
        Ok(grid)
    }

    fn place(&self, row: usize, col: usize) -> Place {
        Place::at(self.file, self.rows[row].line, self.rows[row].indent + col + 1)
    }

    fn place_of(&self, pos: Pos) -> Place {
        self.place(pos.row.into(), pos.col.into())
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.letters.chars())
    }

    fn floor(&self, index: u8, offset: usize, kinds: &[Kind]) -> Result<Floor, Fault> {
        let (rows, cols) = (self.rows.len() as u8, self.cols as u8);
        let mut floor = Floor {
            index,
            rows,
            cols,
            stairs_up: None,
            stairs_down: None,
            gates: Vec::new(),
            has_abilities: false,
            kinds: Vec::new(),
            offset,
        };
        for (pos, letter) in floor.cells().zip(self.letters()) {
            let kind = kinds.binary_search_by_key(&letter, |kind| kind.letter);
            let kind = kind.map_err(|_| Problem::UnknownLetter(letter).at(self.place_of(pos)))?;
            floor.kinds.push(KindId(kind as u32));
            floor.gates.extend(matches!(kinds[kind].thing, Thing::Gate(_)).then_some(pos));
            floor.has_abilities |= kinds[kind].thing.monster().is_some_and(|monster| !monster.abilities.is_empty());
            let earlier = match kinds[kind].thing {
                Thing::StairsUp => floor.stairs_up.replace(pos),
                Thing::StairsDown => floor.stairs_down.replace(pos),
                _ => None,
            };
            if let Some(earlier) = earlier {
                return Err(Problem::DoubledStairs(self.place_of(earlier)).at(self.place_of(pos)));
            }
        }
        Ok(floor)
    }
}

pub(super) fn tower(sources: Sources) -> Result<Tower, Fault> {
    let in_map_folder = |problem: Problem| problem.at(Place::file(&sources.map_folder));
    match sources.floors.len() {
        0 => return Err(in_map_folder(Problem::NoFloors)),
        count if count > MAX_FLOORS => return Err(in_map_folder(Problem::TooManyFloors)),
        _ => {}
    }
    let grids = sources.floors.iter().map(Grid::read).collect::<Result<Vec<_>, _>>()?;
    let kinds = kinds(&sources, &grids)?;
    let mut floors: Vec<Floor> = Vec::new();
    for (grid, index) in grids.iter().zip(0..) {
        floors.push(grid.floor(index, floors.last().map_or(0, Floor::end), &kinds)?);
    }
    check_stairs(&floors, &grids)?;
    check_gates(&floors, &grids, &kinds)?;
    if let Some(&number) = sources.manifest.floors.keys().find(|number| !(1..=floors.len()).contains(number)) {
        return Err(Problem::NoSuchFloor(number).at(sources.place_of("floors")));
    }

    let on_map = |pos: &Pos| floors.get(usize::from(pos.floor)).is_some_and(|floor| floor.contains(*pos));
    let hero = &sources.manifest.hero;
    let off_map = Problem::StartOffMap { floor: hero.floor.0, row: hero.row.0, col: hero.col.0 };
    let start = hero.position().filter(on_map).ok_or_else(|| off_map.at(sources.start_place.clone()))?;
    let floor = usize::from(start.floor);
    if kinds[floors[floor].kind_at(start).index()].thing == Thing::Wall {
        return Err(Problem::StartInWall(grids[floor].place_of(start)).at(sources.start_place));
    }
    if !kinds.iter().any(|kind| kind.thing.wins()) {
        return Err(in_map_folder(Problem::NoGoal));
    }

    let rows = grids.iter().map(|grid| grid.rows.iter().map(|row| row.letters.to_owned()).collect()).collect();
    Ok(Tower::new(Blueprint { manifest: sources.manifest, floors: rows }, kinds, floors))
}

/// The meaning of each known letter on the floors, in the order of the letters.
fn kinds(sources: &Sources, grids: &[Grid]) -> Result<Vec<Kind>, Fault> {
    let mut used = BTreeSet::new();
    used.extend(grids.iter().flat_map(Grid::letters));
    let legend = &sources.manifest.legend;
    let mut kinds = Vec::new();
    for letter in used.iter().chain(legend.keys()).copied().collect::<BTreeSet<_>>() {
        match Kind::resolve(letter, legend.get(&letter)).and_then(|kind| suiting(&sources.manifest.rules, kind)) {
            Ok(kind) if used.contains(&letter) => kinds.push(kind),
            Ok(_) | Err(Problem::UnknownLetter(_)) => {}
            Err(problem) => return Err(problem.at(sources.place_of(&format!("'{letter}'")))),
        }
    }
    let mut wearers = FxHashMap::<_, usize>::default();
    kinds.iter().for_each(|kind| *wearers.entry(kind.look).or_default() += 1);
    for kind in kinds.iter_mut().filter(|kind| kind.thing.monster().is_some()) {
        kind.has_double = wearers[&kind.look] > 1 && kind.look.letter() != Some(kind.letter);
    }
    Ok(kinds)
}

/// The classic rules would silently ignore chance and experience.
fn suiting(rules: &Rules, kind: Kind) -> Result<Kind, Problem> {
    let Some(monster) = kind.thing.monster().filter(|_| *rules == Rules::Classic) else { return Ok(kind) };
    let ability = monster.abilities.iter().find(|ability| ability.needs_fate()).map(<&str>::from);
    ability.or((monster.xp > 0).then_some("xp")).map_or(Ok(kind), |what| Err(Problem::NeedsFate(what)))
}

fn check_gates(floors: &[Floor], grids: &[Grid], kinds: &[Kind]) -> Result<(), Fault> {
    for (floor, grid) in floors.iter().zip(grids).filter(|(floor, _)| !floor.gates.is_empty()) {
        let here = floor.kinds.iter().map(|id| &kinds[id.index()]);
        let monsters: BTreeSet<_> =
            here.filter(|kind| kind.thing.monster().is_some()).map(|kind| kind.letter).collect();
        for &gate in &floor.gates {
            if let Thing::Gate(guards) = &kinds[floor.kind_at(gate).index()].thing
                && !guards.iter().any(|guard| monsters.contains(guard))
            {
                return Err(Problem::Unguarded.at(grid.place_of(gate)));
            }
        }
    }
    Ok(())
}

fn check_stairs(floors: &[Floor], grids: &[Grid]) -> Result<(), Fault> {
    for (index, (floor, grid)) in floors.iter().zip(grids).enumerate() {
        let above = floors.get(index + 1).and_then(|floor| floor.stairs_down);
        let below = index.checked_sub(1).and_then(|index| floors[index].stairs_up);
        if let (Some(stairs), None) = (floor.stairs_up, above) {
            return Err(Problem::NoStairsDownAbove.at(grid.place_of(stairs)));
        }
        if let (Some(stairs), None) = (floor.stairs_down, below) {
            return Err(Problem::NoStairsUpBelow.at(grid.place_of(stairs)));
        }
    }
    Ok(())
}
