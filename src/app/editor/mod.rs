//! The editor. It shows a draft on the game's own board, and the solver reports on it after each edit.

mod actions;
mod brush;
pub(super) mod chooser;
pub(super) mod forms;
pub(super) mod input;
mod overlay;
mod palette;
pub(super) mod screen;
mod sidebar;
mod upkeep;

use std::path::PathBuf;
use std::sync::Arc;

pub(super) use actions::carry_out;
use bevy::prelude::*;
pub use brush::Brush;
use brush::Stroke;
use upkeep::Upkeep;

use crate::app::shell::frames::Waker;
use crate::platform::storage::Lock;
use crate::tower::definition::{Entry, Fault, Kind, Pos, Resources, Sketch, Tower};
use crate::tower::draft::shapes::Patch;
use crate::tower::draft::{Document, Draft, Edit, Report, WALL};

#[derive(Clone, Debug)]
pub enum EditCommand {
    /// A tower's folder, a place for a new one, or a built-in name.
    Open(PathBuf),
    Begin(Box<Document>),
    Edit(Edit),
    /// An edit from a form. All that one form does is one step of undo.
    Amend(Edit),
    /// Defines a spare letter, and opens its form.
    Create(Box<Entry>),
    Import(char, PathBuf),
    Undo,
    Redo,
    Save,
    /// Answers whether to keep the draft, or take up files that were changed outside.
    Reload {
        keeps_draft: bool,
    },
    Leave(Leaving),
    Brush(Brush),
    Letter(char),
    Floor(u8),
    /// Shows a cell's floor, with the cursor on it.
    Point(Pos),
    ToggleRoute,
    /// From the start, or from a cell with some figures.
    Playtest(Option<(Pos, Resources)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    AskIfChanged,
    Saving,
    Discarding,
}

/// It exists from opening a tower until leaving it, playtests included.
#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    /// The draft as it is drawn. It can be played only if there are no faults.
    pub tower: Arc<Tower>,
    pub faults: Vec<Fault>,
    /// `None` until the solver has something to say about this very draft.
    pub report: Option<Report>,
    pub floor: u8,
    brush: Brush,
    letter: char,
    /// Where the keyboard or the pointer is.
    cursor: Option<Pos>,
    stroke: Option<Stroke>,
    clipboard: Patch,
    shows_route: bool,
    /// Whether the open form has made an edit yet.
    is_amending: bool,
    /// The draft as the open form found it, so that a change which is taken back there loses nothing.
    before_form: Draft,
    upkeep: Upkeep,
    _claim: Option<Lock>,
}

impl Editor {
    fn new(document: Document, claim: Option<Lock>, waker: &Waker) -> Self {
        let Sketch { tower, faults } = document.draft().sketch();
        Self {
            floor: tower.start().floor,
            before_form: document.draft().clone(),
            _claim: claim,
            document,
            tower: tower.into(),
            faults,
            report: None,
            brush: Brush::Pencil,
            letter: WALL,
            cursor: None,
            stroke: None,
            clipboard: Patch::default(),
            shows_route: true,
            is_amending: false,
            upkeep: Upkeep::new(waker),
        }
    }

    fn draft(&self) -> &Draft {
        self.document.draft()
    }

    /// What a letter means in the draft, whether it is drawn anywhere or not.
    fn kind(&self, letter: char) -> Kind {
        let manifest = self.draft().manifest();
        let mut kind = Kind::resolve(letter, manifest.legend.get(&letter)).unwrap_or_else(|_| Kind::unknown(letter));
        kind.picture = manifest.pictures.get(&letter).and_then(|name| self.draft().picture(name)).cloned();
        kind
    }

    /// After any change to the draft.
    fn refresh(&mut self) {
        let Sketch { tower, faults } = self.draft().sketch();
        (self.tower, self.faults, self.stroke) = (tower.into(), faults, None);
        self.floor = self.floor.min(*self.tower.all_floors().end());
        self.cursor = self.cursor.filter(|&cell| self.tower.contains(cell));
        self.upkeep.note_edit(self.report.take());
    }

    pub(super) fn begin_form(&mut self) {
        (self.is_amending, self.before_form) = (false, self.draft().clone());
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(upkeep::plugin);
}
