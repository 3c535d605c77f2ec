//! The game in words, the same in the window and the terminal.

mod consequences;
mod events;
mod figures;
mod hint;
mod kinds;
mod things;

pub use consequences::{consequence, consequences, ending, other_changes};
pub use events::{encounter, intent, move_name, nothing_more, refusal};
pub use figures::{amounts, changes, floor_label, floor_title, gain, list, loss, saving, signed, unit};
pub use kinds::{bonus, effect_of, is_invisible, name_of, speaker, status};
pub use things::{ability, death_chance, effect, offer, rise, sample, traits};

use super::definition::{Pos, Tower};
use super::history::QuickSaved;
use super::records::Par;
use super::solver::{Rescue, Status};
use crate::text::{Describe, Language};
use crate::tr;

pub fn rules(language: Language, has_chance: bool) -> String {
    if has_chance { tr!(language, "rules-fate") } else { tr!(language, "rules") }
}

/// Why the solver has no next decision to give.
pub fn no_hint(language: Language, tower: &Tower, status: Status) -> String {
    match status {
        Status::Unknown if tower.has_chance() => tr!(language, "no-claims"),
        Status::Optimal | Status::Winnable => tr!(language, "refused-won"),
        Status::Unwinnable => tr!(language, "hint-lost"),
        Status::Unknown => tr!(language, "hint-unknown"),
    }
}

/// The move that a rescue takes back.
pub fn blame(language: Language, tower: &Tower, rescue: &Rescue) -> String {
    let name = move_name(language, tower, &rescue.undone);
    let place = place_in(language, tower, rescue.undone.at());
    if rescue.is_certain {
        tr!(language, "blame-certain", name = name, place = place)
    } else {
        tr!(language, "blame-uncertain", name = name, place = place)
    }
}

/// For players, who know a floor by its label.
pub fn place_in(language: Language, tower: &Tower, at: Pos) -> String {
    let floor = floor_label(tower, at.floor);
    tr!(language, "place", floor = floor, row = usize::from(at.row), col = usize::from(at.col))
}

/// For authors, who know a floor by its number.
pub fn place(language: Language, at: Pos) -> String {
    tr!(language, "place", floor = at.floor_number(), row = usize::from(at.row), col = usize::from(at.col))
}

/// `None` is a par that is still being searched for.
pub fn par(language: Language, tower: &Tower, par: Option<&Par>) -> String {
    match par {
        Some(Par { hp: Some(hp), .. }) if tower.has_chance() => tr!(language, "par-middling-luck", hp = hp),
        Some(Par { hp: Some(hp), proved: true, .. }) => tr!(language, "par-proved", hp = hp),
        Some(Par { hp: Some(hp), .. }) => tr!(language, "par-best-known", hp = hp),
        Some(_) => tr!(language, "par-unknown"),
        None => tr!(language, "par-searching"),
    }
}

impl Describe for QuickSaved {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::InPlace => tr!(language, "saved"),
            Self::BesideAnother => tr!(language, "saved-beside"),
        }
    }
}
