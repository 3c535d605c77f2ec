//! What has happened lately.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::notes::{Note, Toast, Tone};
use crate::text::{Describe, Language};

const KEPT_NOTES: usize = 40;

/// Newest last.
#[derive(Resource, Default, Deref)]
pub struct Log(VecDeque<Note>);

impl Log {
    pub fn push(&mut self, note: Note) {
        // Leaning on a wall or on undo must not wash the rest away.
        let words = |note: &Note| note.describe(Language::English);
        if note.tone != Tone::Plain && self.0.back().is_some_and(|last| words(last) == words(&note)) {
            return;
        }
        self.0.push_back(note);
        self.0.drain(..self.0.len().saturating_sub(KEPT_NOTES));
    }
}

#[derive(SystemParam)]
pub struct News<'w> {
    pub log: ResMut<'w, Log>,
    toast: ResMut<'w, Toast>,
}

impl News<'_> {
    /// Logs a note and also shows it over the board.
    pub fn announce(&mut self, note: Note) {
        self.log.push(note.clone());
        self.toast.show(note);
    }
}
