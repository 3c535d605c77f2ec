//! The open document, and where the author is in it.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::brush::Brush;
use crate::tower::definition::{Fault, Kind, Pos, Symbol, Tower, Validation};
use crate::tower::draft::shapes::Patch;
use crate::tower::draft::{Document, Draft, Edit, Report, RouteSummary, WALL};
use crate::tower::rules::{Intent, State};

/// It exists from opening a tower until leaving it, playtests included.
#[derive(Resource)]
pub struct Editor {
    pub document: Document,
    /// The draft as it is drawn. It can be played only if there are no faults.
    pub tower: Arc<Tower>,
    pub faults: Vec<Fault>,
    /// `None` until the solver has something to say about this very draft.
    pub report: Option<Report>,
    pub floor: u16,
    /// The draft as it is drawn, with nothing hidden and no trigger run.
    pub(super) initial_state: State,
    /// The best decisions for the last draft that could be won.
    pub(super) earlier_events: Vec<Intent>,
    pub(super) brush: Brush,
    pub(super) symbol: Symbol,
    /// Where the keyboard or the pointer is.
    pub(super) cursor: Option<Pos>,
    /// Each cell that the pointer has passed since it was pressed. Nothing changes until it is let go.
    pub(super) stroke: Vec<Pos>,
    pub(super) clipboard: Patch,
    pub(super) shows_route: bool,
    /// The draft as the open form found it, so that a change which is taken back there loses nothing.
    pub(super) before_form: Draft,
    /// Whether the last step of undo was made by the open form.
    form_has_edited: bool,
    pub(super) needs_autosave: bool,
    /// The author has saved since he opened the tower, so the folder is his to keep up to date.
    pub(super) has_saved: bool,
}

impl Editor {
    pub(super) fn new(document: Document) -> Self {
        let Validation { tower, faults } = document.draft().validate();
        Self {
            floor: tower.start().floor,
            initial_state: State::untouched(&tower),
            before_form: document.draft().clone(),
            document,
            tower: tower.into(),
            faults,
            report: None,
            earlier_events: Vec::new(),
            brush: Brush::Pencil,
            symbol: WALL.into(),
            cursor: None,
            stroke: Vec::new(),
            clipboard: Patch::default(),
            shows_route: true,
            form_has_edited: false,
            needs_autosave: false,
            has_saved: false,
        }
    }

    pub(super) fn draft(&self) -> &Draft {
        self.document.draft()
    }

    pub(super) fn best_route(&self) -> Option<&RouteSummary> {
        self.report.as_ref()?.best.as_ref()
    }

    pub(super) fn top_floor(&self) -> u16 {
        *self.tower.all_floors().end()
    }

    pub(super) fn is_drawing(&self) -> bool {
        !self.stroke.is_empty()
    }

    /// What a symbol means in the draft, whether it is drawn anywhere or not.
    pub(super) fn kind(&self, symbol: Symbol) -> Kind {
        let manifest = self.draft().manifest();
        let mut kind = Kind::resolve(symbol, manifest).unwrap_or_else(|_| Kind::unknown(symbol));
        kind.picture = manifest.pictures.get(&symbol).and_then(|name| self.draft().picture(name)).cloned();
        kind
    }

    pub(super) fn select_symbol(&mut self, symbol: Symbol) {
        self.symbol = symbol;
        if !self.brush.paints() {
            self.brush = Brush::Pencil;
        }
    }

    pub(super) fn show(&mut self, floor: u16, cursor: Option<Pos>) {
        self.floor = floor.min(self.top_floor());
        self.cursor = cursor.filter(|&cell| self.tower.contains(cell));
        self.stroke.clear();
    }

    /// Makes an edit as a step of undo of its own.
    pub(super) fn edit(&mut self, edit: Edit) {
        if self.apply(edit, false) {
            self.form_has_edited = false;
        }
    }

    pub(super) fn begin_form(&mut self) {
        self.form_has_edited = false;
        self.before_form = self.draft().clone();
    }

    /// All that one form does is one step of undo.
    pub(super) fn edit_in_form(&mut self, edit: Edit) {
        if self.apply(edit, self.form_has_edited) {
            self.form_has_edited = true;
        }
    }

    /// Gives whether the edit changed anything.
    fn apply(&mut self, edit: Edit, joins_last_step: bool) -> bool {
        let floor = match edit {
            Edit::AddFloor(below) => below + 1,
            Edit::SwapFloors(_, to) => to,
            _ => self.floor,
        };
        let has_changed = self.change_document(|document| document.edit(edit, joins_last_step));
        if has_changed {
            self.show(floor, self.cursor.filter(|cell| cell.floor == floor));
        }
        has_changed
    }

    /// Every change to the draft goes through this, so that all that is derived from it keeps up.
    pub(super) fn change_document<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let before = self.draft().clone();
        let result = change(&mut self.document);
        if *self.draft() != before {
            self.refresh();
        }
        result
    }

    fn refresh(&mut self) {
        let Validation { tower, faults } = self.draft().validate();
        self.initial_state = State::untouched(&tower);
        self.tower = tower.into();
        self.faults = faults;
        self.needs_autosave = true;
        self.show(self.floor, self.cursor);
        if let Some(best) = self.report.take().and_then(|report| report.best) {
            self.earlier_events = best.route.events;
        }
    }
}
