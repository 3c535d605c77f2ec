//! The ways through the questions that a move raises.

use std::collections::VecDeque;

use super::reading::Reading;
use crate::tower::definition::Tower;
use crate::tower::rules::{self, Action, Question, State, question};

const MOST_ANSWERS: usize = 6;
const MOST_TRIES: usize = 120;

/// The answers worth giving. Of numbers, they are only those that the tower compares something with.
pub fn answers(reading: &Reading, question: &Question) -> Vec<Action> {
    if question.choices.is_empty() {
        return reading.numbers.iter().map(|&number| Action::Answer(number)).collect();
    }
    let offers = question.choices.iter().zip(0..=u8::MAX);
    offers.filter(|(offer, _)| offer.is_allowed).map(|(_, index)| Action::Choose(index)).collect()
}

/// Lists of answers after which nothing more is asked, the shortest first. A list buys one thing at most from a
/// question that comes back, since the hero can come again.
pub fn endings(tower: &Tower, reading: &Reading, asked: &State) -> Vec<Vec<Action>> {
    let mut endings = Vec::new();
    let mut waiting = VecDeque::from([(Vec::new(), asked.clone())]);
    let mut tries = 0;
    while let Some((given, state)) = waiting.pop_front() {
        let Some(question) = question(tower, &state) else {
            if !state.is_defeated() {
                endings.push(given);
            }
            continue;
        };
        if given.len() == MOST_ANSWERS || tries > MOST_TRIES {
            continue;
        }
        let mut options = Vec::new();
        for answer in answers(reading, &question) {
            let mut next = state.clone();
            tries += 1;
            if rules::step(tower, &mut next, answer).is_ok() && next != state {
                options.push(([&given[..], &[answer]].concat(), next));
            }
        }
        let has_bought = state.hero != asked.hero;
        if has_bought && options.iter().any(|(_, next)| !next.is_asked()) {
            options.retain(|(_, next)| !next.is_asked());
        }
        waiting.extend(options);
    }
    endings
}
