//! The solver's hints in words.

use rustc_hash::FxHashSet;

use super::figures::tool_message;
use super::{floor_label, intent, place_in};
use crate::text::Language;
use crate::tower::definition::Tower;
use crate::tower::rules::{Intent, State};
use crate::tower::solver::{Grade, Hint};
use crate::tower::walk;
use crate::tr;

impl Hint {
    pub fn words(&self, language: Language, tower: &Tower, state: &State) -> String {
        let hint = self.decision_words(language, tower, state);
        let has_errands = self.errands.iter().any(|&at| state.kind_at(tower, at).is_some());
        if !has_errands {
            return hint;
        }
        let errands: FxHashSet<_> = self.errands.iter().collect();
        let is_left_out = |at| walk::is_free_loot(tower, state, at) && !errands.contains(&at);
        if walk::free_way(tower, state, tower.all_floors().into(), is_left_out).is_some() {
            tr!(language, "hint-collect-some", hint = hint)
        } else {
            tr!(language, "hint-collect-first", hint = hint)
        }
    }

    fn decision_words(&self, language: Language, tower: &Tower, state: &State) -> String {
        let at = match self.intent {
            Intent::Use(tool) => return tool_message(language, "hint", tool, None),
            Intent::Enter(at) | Intent::Buy(at, _) | Intent::UseOn(_, at) => at,
        };
        match self.grade {
            Grade::Floor => tr!(language, "hint-floor", floor = floor_label(tower, at.floor)),
            Grade::Cell => {
                let name = intent(language, tower, state, self.intent);
                tr!(language, "hint-cell", name = name, place = place_in(language, tower, at))
            }
        }
    }
}
