//! What happens and what is said, as lines of text.

use crate::text::{Describe, Language};
use crate::tower::definition::Tower;
use crate::tower::history::route;
use crate::tower::rules::{self, Action, Encounter, Fact, Purchase, Saying, Speech, State, Talk};
use crate::tower::wording;
use crate::tr;

/// What is said before the first move.
pub(super) fn prologue(tower: &Tower, language: Language) -> Vec<String> {
    let mut facts = Vec::new();
    let Ok(state) = rules::begin(tower, |fact| facts.push(fact)) else {
        return vec![tr!(language, "check-endless-opening")];
    };
    let mut lines = Vec::new();
    for greeting in rules::greetings(tower, &state, tower.start().floor) {
        lines.extend(speech(tower, greeting, language));
    }
    for fact in &facts {
        lines.extend(spoken(tower, fact, language));
        lines.extend(wording::consequences(language, tower, None, std::slice::from_ref(fact)));
    }
    lines
}

/// All that came of a move, in order.
pub(super) fn of_move(tower: &Tower, met: &Encounter, facts: &[Fact], language: Language) -> Vec<String> {
    let mut lines = Vec::from_iter(wording::encounter(language, tower, met));
    for fact in facts {
        lines.extend(spoken(tower, fact, language));
        lines.extend(wording::consequence(language, tower, met, fact));
    }
    lines.extend(wording::other_changes(language, tower, met, facts));
    lines
}

fn spoken(tower: &Tower, fact: &Fact, language: Language) -> Vec<String> {
    if let Fact::Spoke(words) = fact {
        speech(tower, *words, language)
    } else if let Fact::Said(saying) = fact {
        Vec::from_iter(page(tower, saying, language))
    } else {
        Vec::new()
    }
}

fn page(tower: &Tower, saying: &Saying, language: Language) -> Option<String> {
    let text = saying.text.describe(language);
    match wording::speaker(language, tower, saying) {
        Some(name) if text.is_empty() => Some(name),
        Some(name) => Some(tr!(language, "met-item", name = name, gain = text)),
        None if text.is_empty() => None,
        None => Some(text),
    }
}

/// The question that is waiting, if there is one, and the command for each answer.
pub(super) fn question(tower: &Tower, state: &State, language: Language) -> Vec<String> {
    let Some(question) = rules::question(tower, state) else { return Vec::new() };
    let mut lines = Vec::from_iter(page(tower, &question.saying, language));
    for (offer, index) in question.choices.iter().zip(0..) {
        let mut text = offer.text.describe(language);
        if !offer.is_allowed {
            text = tr!(language, "term-barred-choice", text = text);
        }
        lines.push(format!("  {}  {text}", route::command_for(Action::Choose(index))));
    }
    if question.choices.is_empty() {
        lines.push(tr!(language, "term-ask-number"));
    }
    lines
}

fn speech(tower: &Tower, speech: Speech, language: Language) -> Vec<String> {
    let name = tower.kind(speech.speaker).describe(language);
    speech
        .lines(tower)
        .iter()
        .map(|line| tr!(language, "met-item", name = name, gain = line.describe(language)))
        .collect()
}

/// What someone says when he is moved against, and the command for each of his wares.
pub(super) fn greeting(tower: &Tower, state: &State, talk: &Talk, language: Language) -> Vec<String> {
    let Talk { at, kind, direction, .. } = *talk;
    let mut lines = match Speech::of(tower, kind) {
        Some(words) => speech(tower, words, language),
        None => Vec::new(),
    };
    for offer in Purchase::offers(tower, state, at) {
        let command = route::command_for(Action::Buy(direction, offer.ware));
        lines.push(format!("  {command}  {}", wording::offer(language, &offer)));
    }
    if lines.is_empty() {
        lines.push(wording::nothing_more(language, tower, talk));
    }
    lines
}
