//! The solver's hints in words.

use rustc_hash::FxHashSet;

use super::figures::tool_message;
use super::{floor_label, intent, move_name, place_in};
use crate::text::{Describe, Language};
use crate::tower::definition::Tower;
use crate::tower::rules::{self, Action, Intent, State};
use crate::tower::solver::{Grade, Hint};
use crate::tower::walk;
use crate::tr;

impl Hint {
    pub fn words(&self, language: Language, tower: &Tower, state: &State) -> String {
        if !tower.is_basic() {
            return self.words_among_events(language, tower, state).unwrap_or_default();
        }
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

    /// `None` if it was made for another state.
    fn words_among_events(&self, language: Language, tower: &Tower, state: &State) -> Option<String> {
        let mut state = state.clone();
        let mut sentences = Vec::new();
        for &action in &self.lead {
            let asked = rules::question(tower, &state);
            let met = rules::step(tower, &mut state, action).ok()?;
            match action {
                Action::Choose(index) => {
                    let choice = asked?.choices.get(usize::from(index))?.text.describe(language);
                    sentences.push(tr!(language, "hint-choose", choice = choice));
                }
                Action::Answer(number) => sentences.push(tr!(language, "hint-answer", number = number)),
                _ if !met.is_decision() => {}
                _ if self.grade == Grade::Floor => {
                    return Some(tr!(language, "hint-floor", floor = floor_label(tower, met.at().floor)));
                }
                _ => {
                    let name = move_name(language, tower, &met);
                    sentences.push(tr!(
                        language,
                        "hint-cell",
                        name = name,
                        place = place_in(language, tower, met.at())
                    ));
                }
            }
        }
        Some(sentences.join(&tr!(language, "sentence-separator")))
    }

    fn decision_words(&self, language: Language, tower: &Tower, state: &State) -> String {
        let at = match self.intent {
            Intent::Use(tool) => return tool_message(language, "hint", tool, None),
            Intent::Enter(at) | Intent::Buy(at, _) | Intent::UseOn(_, at) => at,
            Intent::Choose(at, _) | Intent::UseItem(_, Some(at)) => at,
            Intent::UseItem(_, None) | Intent::Equip(_) => state.pos,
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
