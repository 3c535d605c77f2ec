//! Turns the text of a tower into a [`Tower`], and says where it is at fault.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::grid::{GAP, Grid};
use super::{
    Blueprint, Fault, Floor, Kind, KindId, Manifest, Picture, PictureName, Place, Pos, Problem, Rules, Thing, Tower,
};
use super::{MAX_FATE_MONSTERS, MAX_FLOORS, MAX_PICTURES};

/// A floor full of one mistake must not make a list as long.
const MOST_FAULTS: usize = 500;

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
    pub pictures: BTreeMap<PictureName, Picture>,
    /// What is wrong with each picture that could not be read.
    pub bad_pictures: BTreeMap<PictureName, Fault>,
    pub par: Option<String>,
}

impl From<Blueprint> for Sources {
    fn from(Blueprint { manifest, floors, pictures, par }: Blueprint) -> Self {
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
            pictures,
            bad_pictures: BTreeMap::new(),
            par,
        }
    }
}

/// A tower with whatever is wrong with it. While anything is, it may be drawn but not played.
#[derive(Debug)]
pub struct Sketch {
    pub tower: Tower,
    pub faults: Vec<Fault>,
}

impl Sketch {
    pub fn of(blueprint: Blueprint) -> Result<Self, Fault> {
        sketch(blueprint.into())
    }

    pub fn finished(self) -> Result<Tower, Fault> {
        self.faults.into_iter().next().map_or(Ok(self.tower), Err)
    }
}

pub(super) fn sketch(sources: Sources) -> Result<Sketch, Fault> {
    match sources.floors.len() {
        0 => return Err(Problem::NoFloors.at(Place::file(&sources.map_folder))),
        count if count > MAX_FLOORS => return Err(Problem::TooManyFloors.at(Place::file(&sources.map_folder))),
        _ => {}
    }
    let grids = sources.floors.iter().zip(0..).map(|(file, index)| Grid::read(file, index));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    let faults = grids.iter().flat_map(Grid::uneven_rows).take(MOST_FAULTS).collect();
    let mut check = Check { sources: &sources, grids: &grids, kinds: Vec::new(), floors: Vec::new(), faults };
    check.read_legend();
    (0..grids.len() as u8).for_each(|index| check.read_floor(index));
    check.stairs();
    check.gates();
    let start = check.start();
    check.manifest();

    let Check { kinds, floors, faults, .. } = check;
    let rows = grids.iter().map(Grid::rows).collect();
    let blueprint =
        Blueprint { manifest: sources.manifest, floors: rows, pictures: sources.pictures, par: sources.par };
    Ok(Sketch { tower: Tower::new(blueprint, kinds, floors, start), faults })
}

struct Check<'a> {
    sources: &'a Sources,
    grids: &'a [Grid<'a>],
    /// In the order of their letters.
    kinds: Vec<Kind>,
    floors: Vec<Floor>,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn note(&mut self, fault: impl FnOnce(&Self) -> Fault) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault(self));
        }
    }

    fn note_at(&mut self, problem: Problem, pos: Pos) {
        self.note(|check| check.grids[usize::from(pos.floor)].fault(problem, pos));
    }

    fn note_in_manifest(&mut self, problem: Problem, needle: &str, letter: Option<char>) {
        let TextFile { name, text } = &self.sources.legend_file;
        self.note(|_| Fault { letter, ..problem.at(Place::of(needle, name, text)) });
    }

    fn thing(&self, pos: Pos) -> &Thing {
        &self.kinds[self.floors[usize::from(pos.floor)].kind_at(pos).index()].thing
    }

    fn read_legend(&mut self) {
        let Manifest { legend, rules, pictures, .. } = &self.sources.manifest;
        let mut used = BTreeSet::new();
        used.extend(self.grids.iter().flat_map(Grid::letters).map(|letter| letter.unwrap_or(GAP)));
        for letter in used.iter().chain(legend.keys()).copied().collect::<BTreeSet<_>>() {
            let kind = Kind::resolve(letter, legend.get(&letter)).and_then(|kind| suiting(rules, kind));
            let mut kind = kind.unwrap_or_else(|problem| {
                if legend.contains_key(&letter) {
                    self.note_in_manifest(problem, &format!("'{letter}'"), Some(letter));
                }
                Kind::unknown(letter)
            });
            kind.picture = pictures.get(&letter).and_then(|name| self.sources.pictures.get(name)).cloned();
            self.kinds.extend(used.contains(&letter).then_some(kind));
        }
        let mut wearers = FxHashMap::<_, usize>::default();
        self.kinds.iter().for_each(|kind| *wearers.entry(kind.look).or_default() += 1);
        for kind in self.kinds.iter_mut().filter(|kind| kind.thing.monster().is_some()) {
            kind.has_double = wearers[&kind.look] > 1 && kind.look.letter() != Some(kind.letter);
        }
    }

    fn read_floor(&mut self, index: u8) {
        let grid = &self.grids[usize::from(index)];
        let mut floor = Floor::new(index, grid.row_count(), grid.cols, self.floors.last().map_or(0, Floor::end));
        for (pos, letter) in floor.cells().zip(grid.letters()) {
            let id =
                self.kinds.binary_search_by_key(&letter.unwrap_or(GAP), |kind| kind.letter).expect("each used letter");
            let kind = &self.kinds[id];
            floor.kinds.push(KindId(id as u32));
            floor.gates.extend(matches!(kind.thing, Thing::Gate(_)).then_some(pos));
            floor.has_abilities |= kind.thing.monster().is_some_and(|monster| !monster.abilities.is_empty());
            let earlier = match kind.thing {
                Thing::StairsUp => floor.stairs_up.replace(pos),
                Thing::StairsDown => floor.stairs_down.replace(pos),
                _ => None,
            };
            if let Some(letter) =
                letter.filter(|letter| kind.is_unknown() && !self.sources.manifest.legend.contains_key(letter))
            {
                self.note_at(Problem::UnknownLetter(letter), pos);
            }
            if let Some(earlier) = earlier {
                self.note_at(Problem::DoubledStairs(grid.place_of(earlier)), pos);
            }
        }
        self.floors.push(floor);
    }

    fn stairs(&mut self) {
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

    fn gates(&mut self) {
        let mut unguarded = Vec::new();
        for floor in self.floors.iter().filter(|floor| !floor.gates.is_empty()) {
            let here = floor.kinds.iter().map(|id| &self.kinds[id.index()]);
            let monsters: BTreeSet<_> =
                here.filter(|kind| kind.thing.monster().is_some()).map(|kind| kind.letter).collect();
            let is_guarded = |gate| matches!(self.thing(gate), Thing::Gate(guards) if guards.iter().any(|guard| monsters.contains(guard)));
            unguarded.extend(floor.gates.iter().copied().filter(|&gate| !is_guarded(gate)));
        }
        unguarded.into_iter().for_each(|gate| self.note_at(Problem::Unguarded, gate));
    }

    fn start(&mut self) -> Pos {
        let Sources { manifest: Manifest { hero, .. }, start_place, .. } = self.sources;
        let on_map = |pos: &Pos| self.floors.get(usize::from(pos.floor)).is_some_and(|floor| floor.contains(*pos));
        let Some(start) = hero.position().filter(on_map) else {
            self.note(|_| {
                Problem::StartOffMap { floor: hero.floor.0, row: hero.row.0, col: hero.col.0 }.at(start_place.clone())
            });
            return Pos { floor: 0, row: 0, col: 0 };
        };
        if *self.thing(start) == Thing::Wall {
            let problem = Problem::StartInWall(self.grids[usize::from(start.floor)].place_of(start));
            self.note(|_| Fault { cell: Some(start), ..problem.at(start_place.clone()) });
        }
        start
    }

    fn manifest(&mut self) {
        let Sources { manifest, pictures, bad_pictures, map_folder, .. } = self.sources;
        for &number in manifest.floors.keys().filter(|number| !(1..=self.grids.len()).contains(number)) {
            self.note_in_manifest(Problem::NoSuchFloor(number), "floors", None);
        }
        let monsters = self.kinds.iter().filter(|kind| kind.thing.monster().is_some()).count();
        if manifest.rules != Rules::Classic && monsters > MAX_FATE_MONSTERS {
            self.note_in_manifest(Problem::TooManyFateMonsters, "legend", None);
        }
        if pictures.len() > MAX_PICTURES {
            self.note_in_manifest(Problem::TooManyPictures, "pictures", None);
        }
        for (&letter, name) in manifest.pictures.iter().filter(|(_, name)| !pictures.contains_key(name)) {
            match bad_pictures.get(name) {
                Some(fault) => self.note(|_| Fault { letter: Some(letter), ..fault.clone() }),
                None => self.note_in_manifest(
                    Problem::MissingPicture(name.as_str().to_owned()),
                    name.as_str(),
                    Some(letter),
                ),
            }
        }
        if !self.kinds.iter().any(|kind| kind.thing.wins()) {
            self.note(|_| Problem::NoGoal.at(Place::file(map_folder)));
        }
    }
}

/// The classic rules would silently ignore chance and experience.
fn suiting(rules: &Rules, kind: Kind) -> Result<Kind, Problem> {
    let Some(monster) = kind.thing.monster().filter(|_| *rules == Rules::Classic) else { return Ok(kind) };
    let ability = monster.abilities.iter().find(|ability| ability.needs_fate()).map(<&str>::from);
    ability.or((monster.xp > 0).then_some("xp")).map_or(Ok(kind), |what| Err(Problem::NeedsFate(what)))
}
