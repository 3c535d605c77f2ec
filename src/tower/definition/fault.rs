//! What can be wrong with a tower's files, and where.

use std::fmt;

use super::EventProblem;
use super::picture::{MAX_TOTAL_BYTES, MAX_TOTAL_PIXELS};
use super::{
    MAX_CELLS, MAX_FATE_MONSTERS, MAX_FLOORS, MAX_NAME_LENGTH, MAX_PICTURE_SIDE, MAX_PICTURES, MAX_SIDE, MAX_WARES,
    Pos, Symbol,
};
use crate::platform::storage::{StoreError, StoreProblem};
use crate::syntax::{Excerpt, SyntaxError, character_name};
use crate::text::{Describe, Language};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub place: Place,
    pub problem: Problem,
    /// The cell or the legend's symbol that is at fault, for the editor to lead to.
    pub cell: Option<Pos>,
    pub symbol: Option<Symbol>,
    pub excerpt: Box<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: Box<str>,
    /// Both count from 1, as editors do.
    pub line_and_column: Option<(u32, u32)>,
}

impl Place {
    pub fn file(file: impl fmt::Display) -> Self {
        Self { file: file.to_string().into(), line_and_column: None }
    }

    pub fn at(file: &str, line: usize, column: usize) -> Self {
        Self { file: file.into(), line_and_column: Some((line as u32, column as u32)) }
    }

    /// At a byte of a file's text.
    pub fn at_offset(file: &str, text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Self::at(file, before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line_and_column {
            Some((line, column)) => write!(formatter, "{}:{line}:{column}", self.file),
            None => formatter.write_str(&self.file),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NotATower,
    SeveralTowers(String),
    Unreadable(String),
    NotAFile,
    /// The journal of a save that was cut short.
    BadJournal(Box<StoreError>),
    /// With the name that the file should have.
    ExtraExtension(String),
    LinkOut,
    NotUnicode,
    /// Than this many bytes.
    FileTooLarge(u64),
    NoFloors,
    MissingFloor,
    FloorTwice(String),
    TooManyFloors,
    TooManyCells,
    /// The floors' files together, than this many bytes.
    MapTooLarge(u64),
    EmptyFloor,
    FloorTooLarge,
    UnevenRow {
        found: usize,
        expected: usize,
    },
    UnknownSymbol(Symbol),
    BadSymbol,
    DoubledStairs(Place),
    NoStairsDownAbove,
    NoStairsUpBelow,
    StartOffMap {
        floor: u64,
        row: u64,
        col: u64,
    },
    StartInWall(Place),
    NoGoal,
    Syntax(Box<SyntaxError>),
    WrongSign {
        found: char,
        expected: char,
    },
    UnknownField {
        found: String,
        expected: String,
    },
    GivenTwice(String),
    BadFigure {
        found: String,
        expected: String,
    },
    MissingFigure {
        symbol: Symbol,
        field: &'static str,
    },
    MissingField(&'static str),
    NeedsFate(&'static str),
    NoSuchFloor(usize),
    Unguarded,
    WareCount,
    SellsGold,
    MissingPicture(String),
    BadPictureName(String),
    BadPicture(String),
    PictureTooLarge,
    PictureTooComplex,
    TooManyPictures,
    TooManyFateMonsters,
    NotKeyAndValue,
    NotAMonsterLine,
    UnknownMove(String),
    NotAProject,
    MissingProjectFile,
    /// In the parser's own words.
    BadProjectFile(String),
    NoProjectData,
    BadFileName(String),
    NoFloorWithId(String),
    /// One that a fixes file names.
    NoSuchPlace(String),
    NotAReplay,
    /// Than this many actions.
    ReplayTooLong(usize),
    NotImported,
    NotRecordable,
    ReplayOfAnother {
        found: String,
        expected: String,
    },
    Event(Box<EventProblem>),
}

impl From<EventProblem> for Problem {
    fn from(problem: EventProblem) -> Self {
        Self::Event(problem.into())
    }
}

impl Problem {
    pub fn at(self, place: Place) -> Fault {
        Fault { place, problem: self, cell: None, symbol: None, excerpt: Box::default() }
    }
}

impl Fault {
    /// Adds the line at fault, from the text of its file.
    pub fn quoting(mut self, text: &str) -> Self {
        if let Some((line, column)) = self.place.line_and_column {
            *self.excerpt = Excerpt::of(text, line as usize, column as usize);
        }
        self
    }

    /// At the first thing in a file that could not be read as Unicode.
    pub fn not_unicode(file: &str, garbled: &str) -> Self {
        let place = match garbled.find(char::REPLACEMENT_CHARACTER) {
            Some(offset) => Place::at_offset(file, garbled, offset),
            None => Place::file(file),
        };
        Problem::NotUnicode.at(place)
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        let place = Place::file(error.path.display());
        let problem = match error.problem {
            StoreProblem::Unreadable(cause) => Problem::Unreadable(cause),
            StoreProblem::NotAFile => Problem::NotAFile,
            StoreProblem::NotUnicode => Problem::NotUnicode,
            StoreProblem::TooLarge(bytes) => Problem::FileTooLarge(bytes),
            _ => Problem::BadJournal(error.into()),
        };
        problem.at(place)
    }
}

impl Describe for Fault {
    fn describe(&self, language: Language) -> String {
        let problem = self.problem.describe(language);
        if matches!(self.problem, Problem::BadJournal(_)) {
            return problem;
        }
        self.excerpt.below(tr!(language, "fault", place = self.place.to_string(), problem = problem))
    }
}

impl Describe for Problem {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NotATower => tr!(language, "fault-not-a-tower"),
            Self::Unreadable(cause) => tr!(language, "fault-unreadable", cause = cause),
            Self::SeveralTowers(names) => tr!(language, "fault-several-towers", names = names),
            Self::NotAFile => tr!(language, "not-a-file"),
            Self::BadJournal(error) => error.describe(language),
            Self::ExtraExtension(name) => tr!(language, "fault-extra-extension", name = name),
            Self::LinkOut => tr!(language, "fault-link-out"),
            Self::NotUnicode => tr!(language, "fault-not-unicode"),
            Self::FileTooLarge(bytes) => tr!(language, "fault-file-too-large", limit = bytes >> 20),
            Self::NoFloors => tr!(language, "fault-no-floors"),
            Self::MissingFloor => tr!(language, "fault-missing-floor"),
            Self::FloorTwice(other) => tr!(language, "fault-floor-twice", other = other),
            Self::TooManyFloors => tr!(language, "fault-too-many-floors", limit = MAX_FLOORS),
            Self::TooManyCells => tr!(language, "fault-too-many-cells", limit = MAX_CELLS),
            Self::MapTooLarge(bytes) => tr!(language, "fault-map-too-large", limit = bytes >> 20),
            Self::EmptyFloor => tr!(language, "fault-empty-floor"),
            Self::FloorTooLarge => tr!(language, "fault-floor-too-large", limit = MAX_SIDE),
            Self::UnevenRow { found, expected } => {
                tr!(language, "fault-uneven-row", found = found, expected = expected)
            }
            Self::UnknownSymbol(Symbol::Name(name)) => tr!(language, "fault-unknown-name", name = name.as_str()),
            Self::BadSymbol => tr!(language, "fault-bad-symbol", limit = MAX_NAME_LENGTH),
            Self::UnknownSymbol(Symbol::Letter(letter)) => {
                tr!(language, "fault-unknown-letter", letter = character_name(language, *letter))
            }
            Self::DoubledStairs(other) => tr!(language, "fault-doubled-stairs", other = other.to_string()),
            Self::NoStairsDownAbove => tr!(language, "fault-no-stairs-above"),
            Self::NoStairsUpBelow => tr!(language, "fault-no-stairs-below"),
            Self::StartOffMap { floor, row, col } => {
                tr!(language, "fault-start-off-map", floor = floor, row = row, col = col)
            }
            Self::StartInWall(cell) => tr!(language, "fault-start-in-wall", cell = cell.to_string()),
            Self::NoGoal => tr!(language, "fault-no-goal"),
            Self::Syntax(error) => error.describe(language),
            Self::WrongSign { found, expected } => {
                tr!(language, "fault-wrong-sign", found = character_name(language, *found), expected = expected)
            }
            Self::UnknownField { found, expected } => {
                tr!(language, "fault-unknown-field", found = found, expected = expected)
            }
            Self::GivenTwice(field) => tr!(language, "fault-given-twice", field = field),
            Self::BadFigure { found, expected } => {
                tr!(language, "fault-bad-figure", found = found, expected = expected)
            }
            Self::MissingFigure { symbol, field } => {
                tr!(language, "fault-missing-figure", letter = symbol, field = field)
            }
            Self::MissingField(field) => tr!(language, "fault-missing-field", field = field),
            Self::NeedsFate(what) => tr!(language, "fault-needs-fate", what = what),
            Self::NoSuchFloor(floor) => tr!(language, "fault-no-such-floor", floor = floor),
            Self::Unguarded => tr!(language, "fault-unguarded"),
            Self::WareCount => tr!(language, "fault-ware-count", limit = MAX_WARES),
            Self::SellsGold => tr!(language, "fault-sells-gold"),
            Self::MissingPicture(name) => tr!(language, "fault-missing-picture", name = name),
            Self::BadPictureName(name) => tr!(language, "fault-bad-picture-name", name = name),
            Self::BadPicture(cause) => tr!(language, "fault-bad-picture", cause = cause),
            Self::PictureTooLarge => tr!(language, "fault-picture-too-large", limit = MAX_PICTURE_SIDE),
            Self::PictureTooComplex => tr!(language, "fault-picture-too-involved"),
            Self::TooManyPictures => tr!(
                language,
                "fault-too-many-pictures",
                limit = MAX_PICTURES,
                size = MAX_TOTAL_BYTES >> 20,
                pixels = MAX_TOTAL_PIXELS
            ),
            Self::TooManyFateMonsters => tr!(language, "fault-too-many-fate-monsters", limit = MAX_FATE_MONSTERS),
            Self::NotKeyAndValue => tr!(language, "fault-not-key-and-value"),
            Self::NotAMonsterLine => tr!(language, "fault-not-a-monster-line"),
            Self::Event(problem) => problem.describe(language),
            Self::NotAProject => tr!(language, "fault-not-a-project"),
            Self::MissingProjectFile => tr!(language, "fault-missing-project-file"),
            Self::BadProjectFile(cause) => tr!(language, "fault-bad-project-file", cause = cause),
            Self::NoProjectData => tr!(language, "fault-no-project-data"),
            Self::BadFileName(name) => tr!(language, "fault-bad-file-name", name = name),
            Self::NoFloorWithId(id) => tr!(language, "fault-no-floor-with-id", id = id),
            Self::NoSuchPlace(place) => tr!(language, "fault-no-such-place", place = place),
            Self::NotAReplay => tr!(language, "fault-not-a-replay"),
            Self::ReplayTooLong(most) => tr!(language, "fault-replay-too-long", most = most),
            Self::NotRecordable => tr!(language, "fault-not-recordable"),
            Self::NotImported => tr!(language, "fault-not-imported"),
            Self::ReplayOfAnother { found, expected } => {
                tr!(language, "fault-replay-of-another", found = found, expected = expected)
            }
            Self::UnknownMove(found) => tr!(language, "fault-unknown-move", found = found),
        }
    }
}
