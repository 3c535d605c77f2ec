//! The question that a game is waiting on.

use super::agenda::Task;
use super::eval::{Fuel, Scope};
use super::words::Saying;
use crate::tower::definition::{Choice, Line, Pos, Statement, Text, Tower};
use crate::tower::rules::action::Action;
use crate::tower::rules::state::State;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub saying: Saying,
    /// With none, it asks for a number.
    pub choices: Vec<Offer>,
}

/// A choice as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub text: Line,
    pub is_allowed: bool,
    pub cancels: bool,
}

impl Question {
    /// The choice that cancels, or else the last. It is what mota-js takes for no answer.
    pub fn default_answer(&self) -> Action {
        let Some(last) = self.choices.len().checked_sub(1) else { return Action::Answer(0) };
        let index = self.choices.iter().rposition(|choice| choice.cancels).unwrap_or(last);
        Action::Choose(index as u8)
    }
}

pub fn question(tower: &Tower, state: &State) -> Option<Question> {
    let (statement, here) = awaited(&state.agenda)?;
    let fuel = Fuel::for_move();
    let scope = Scope::new(tower, state, here, &fuel);
    if let Statement::Ask { text, by, name, choices } = statement {
        let offers = scope.listed(choices).into_iter().map(|choice| Offer {
            text: scope.line(&choice.text),
            is_allowed: scope.holds(choice.condition.as_ref()),
            cancels: choice.cancels,
        });
        Some(Question { choices: offers.collect(), saying: scope.saying(*by, name, text) })
    } else if let Statement::AskNumber { text, .. } = statement {
        Some(Question { saying: scope.saying(None, &Text::default(), text), choices: Vec::new() })
    } else {
        None
    }
}

/// The effect that asked, and its `here`.
pub(super) fn awaited(agenda: &[Task]) -> Option<(&Statement, Pos)> {
    let [.., Task::Run(frame), Task::Wait] = agenda else { return None };
    Some((&frame.script[frame.next - 1], frame.here))
}

impl Scope<'_> {
    pub(super) fn listed<'c>(&self, choices: &'c [Choice]) -> Vec<&'c Choice> {
        choices.iter().filter(|choice| self.holds(choice.shown.as_ref())).collect()
    }
}
