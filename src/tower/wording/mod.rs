//! The game in words, the same in the window and the terminal.

mod coach;
mod consequences;
mod events;
mod figures;
mod hint;
mod kinds;
mod things;

pub use coach::{
    blame, failure, fall, fall_cost, forecast, left_loot, medal, move_at, no_hint, price, recent_fall, review_remark,
    shortfall,
};
pub use consequences::{consequence, consequences, ending, other_changes};
pub use events::{encounter, intent, move_name, nothing_more, refusal};
pub use figures::{amounts, changes, floor_label, floor_title, gain, list, loss, saving, signed, unit};
pub use kinds::{bonus, effect_of, is_invisible, name_of, speaker, status};
pub use things::{ability, death_chance, effect, offer, order, rise, sample, traits};

use super::definition::{Pos, Tower};
use super::history::QuickSaved;
use super::records::Par;
use crate::text::{Describe, Language};
use crate::tr;

pub fn rules(language: Language, has_chance: bool) -> String {
    if has_chance { tr!(language, "rules-fate") } else { tr!(language, "rules") }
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
