//! Refuses the edits that would leave an event pointing at the wrong floor, cell or kind.

use std::cmp::Ordering;

use super::edit_refusal::{EditRefusal, Section};
use super::references::{self, FloorUse};
use crate::tower::definition::{Manifest, Symbol};

/// A change to the order of the floors, which count from 1.
#[derive(Clone, Copy)]
pub(super) enum Reordering {
    AddAbove(usize),
    Remove(usize),
    Swap(usize, usize),
}

impl Reordering {
    /// `None` for the floor that has gone.
    pub fn new_number(self, number: usize) -> Option<usize> {
        match self {
            Self::AddAbove(below) if number > below => number.checked_add(1),
            Self::Remove(removed) => match number.cmp(&removed) {
                Ordering::Less => Some(number),
                Ordering::Equal => None,
                Ordering::Greater => Some(number - 1),
            },
            Self::Swap(one, other) if number == one => Some(other),
            Self::Swap(one, other) if number == other => Some(one),
            Self::AddAbove(_) | Self::Swap(..) => Some(number),
        }
    }
}

pub(super) fn check_reordering(manifest: &Manifest, floors: usize, change: Reordering) -> Result<(), EditRefusal> {
    let is_removed = |number| change.new_number(number).is_none();
    let is_moved = |number| number <= floors && change.new_number(number).is_some_and(|new| new != number);
    let moves_any = (1..=floors).any(is_moved);
    let removed_entry = manifest.floors.iter().find(|&(&number, _)| is_removed(number));
    let removed_id = removed_entry.and_then(|(_, entry)| entry.id.as_deref());
    for references in references::of(manifest) {
        let section = references.section;
        if matches!(section, Section::Floor(number) if is_removed(number)) {
            continue;
        }
        if removed_id.is_some_and(|id| references.has_text(id)) {
            return Err(EditRefusal::NamesFloor(section));
        }
        for floor_use in references.floor_uses() {
            match floor_use {
                FloorUse::InCell(number) | FloorUse::InFormula(number) if is_removed(number) => {
                    return Err(EditRefusal::NamesFloor(section));
                }
                FloorUse::InFormula(number) if is_moved(number) => {
                    return Err(EditRefusal::NumbersFloor(section, number));
                }
                FloorUse::Computed if moves_any => return Err(EditRefusal::ComputesFloors(section)),
                FloorUse::InCell(_) | FloorUse::InFormula(_) | FloorUse::Computed => {}
            }
        }
    }
    Ok(())
}

/// `is_cut_off` is given a row and a column.
pub(super) fn check_resizing(
    manifest: &Manifest,
    number: usize,
    is_cut_off: impl Fn(usize, usize) -> bool,
) -> Result<(), EditRefusal> {
    let id = manifest.floors.get(&number).and_then(|entry| entry.id.as_deref());
    for references in references::of(manifest) {
        if let Some(&(row, col)) = references.cells_on(number, id).iter().find(|&&(row, col)| is_cut_off(row, col)) {
            return Err(EditRefusal::NamesCell(references.section, row, col));
        }
    }
    Ok(())
}

pub(super) fn check_removal(manifest: &Manifest, symbol: Symbol) -> Result<(), EditRefusal> {
    for references in references::of(manifest) {
        if references.section != Section::Kind(symbol) && references.names_kind(symbol) {
            return Err(EditRefusal::NamesKind(references.section));
        }
    }
    Ok(())
}
