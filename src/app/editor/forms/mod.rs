//! The editor's dialogs. A form changes the draft as it is typed in, so closing one loses nothing.

mod entry;
mod parts;
mod questions;
mod tower;

use bevy_egui::egui::Ui;

use super::Editor;
use crate::app::tower::Command;
use crate::app::tower::panels::Common;
use crate::tower::definition::{Pos, Resources};

#[derive(Clone, Debug)]
pub enum Form {
    Tower,
    Hero,
    Floor,
    Entry(char),
    NewEntry,
    Playtest(Pos, Resources),
    Leave,
    Conflict,
    Help,
}

impl Form {
    pub fn show(&mut self, ui: &Ui, common: &Common, editor: &Editor) -> Option<Command> {
        match self {
            Self::Tower => tower::tower(ui, common, editor),
            Self::Hero => tower::hero(ui, common, editor),
            Self::Floor => tower::floor(ui, common, editor),
            Self::Playtest(cell, hero) => tower::playtest(ui, common, *cell, hero),
            Self::Entry(letter) => entry::show(ui, common, editor, *letter),
            Self::NewEntry => questions::new_entry(ui, common, editor),
            Self::Leave => questions::leave(ui, common),
            Self::Conflict => questions::conflict(ui, common),
            Self::Help => questions::help(ui, common),
        }
    }
}
