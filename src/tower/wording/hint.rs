//! The coach's hints and their reasons in words.

use super::figures::{color_id, gains, tool_message};
use super::{amounts, floor_label, intent, move_name, name_of, place_in};
use crate::text::{Describe, Language};
use crate::tower::coach::{Grade, Hint, Reason};
use crate::tower::definition::{Look, Resources, Tower};
use crate::tower::rules::{self, Action, Intent, State};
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
        if self.left.is_empty() {
            tr!(language, "hint-collect-first", hint = hint)
        } else {
            tr!(language, "hint-collect-some", hint = hint)
        }
    }

    /// They would give the cell away, so they come only with it.
    pub fn reasons_in_words(&self, language: Language, tower: &Tower) -> Vec<String> {
        let told = self.reasons.iter().filter(|_| self.grade == Grade::Cell);
        told.map(|reason| reason.words(language, tower)).collect()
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

impl Reason {
    fn words(&self, language: Language, tower: &Tower) -> String {
        let name = |kind| name_of(language, tower, kind);
        let place = |at| place_in(language, tower, at);
        let paid = |price: Resources| {
            if price.is_nothing() { tr!(language, "price-nothing") } else { amounts(language, price) }
        };
        match *self {
            Self::Brings { gain, price, decisions } => {
                tr!(language, "reason-brings", gain = gains(language, &gain), price = paid(price), more = decisions - 1)
            }
            Self::OpensFloor { floor, price, decisions } => {
                let floor = floor_label(tower, floor);
                tr!(language, "reason-floor", floor = floor, price = paid(price), more = decisions - 1)
            }
            Self::Wins { hp, decisions } => tr!(language, "reason-wins", hp = hp, more = decisions - 1),
            Self::Critical { atk, kind, without: None, .. } => {
                tr!(language, "reason-can-hurt", atk = atk, name = name(kind))
            }
            Self::Critical { atk, kind, fight, without: Some(without), .. } => tr!(
                language,
                "reason-critical",
                atk = atk,
                name = name(kind),
                rounds = fight.rounds,
                loss = fight.loss,
                former = without.loss
            ),
            Self::Later { decisions } => tr!(language, "reason-later", count = decisions),
            Self::Never => tr!(language, "reason-never"),
            Self::KeepsTool { tool, at } => {
                tr!(language, "reason-tool", tool = Look::Tool(tool).describe(language), place = place(at))
            }
            Self::Cheaper { fights, hp } => tr!(language, "reason-cheaper", fights = fights, hp = hp),
            Self::Earns { gold, purchase } => {
                let floor = floor_label(tower, purchase.at.floor);
                tr!(language, "reason-earns", gold = gold, gain = gains(language, &purchase.gives), floor = floor)
            }
            Self::KeepsKey { color, door } => tr!(language, "reason-key", color = color_id(color), place = place(door)),
            Self::Waits { kind, at, foe, cost } => {
                let floor = floor_label(tower, at.floor);
                tr!(language, "reason-waits", name = name(kind), floor = floor, foe = name(foe), hp = cost)
            }
        }
    }
}
