//! Effects without their words, which are no part of a fingerprint.

use super::{Branch, Choice, Script, Statement, Text, Trigger};

impl Trigger {
    pub(in crate::tower::definition) fn without_words(&self) -> Self {
        Self { body: self.body.without_words(), ..self.clone() }
    }
}

impl Script {
    pub(in crate::tower::definition) fn without_words(&self) -> Self {
        let spoken = |statement: &&Statement| matches!(statement, Statement::Say { .. } | Statement::Note(_));
        self.iter().filter(|statement| !spoken(statement)).map(without_words).collect::<Vec<_>>().into()
    }
}

fn without_words(statement: &Statement) -> Statement {
    let mut copy = statement.clone();
    match &mut copy {
        Statement::Ask { text, by, name, choices } => {
            *text = Text::default();
            *by = None;
            *name = Text::default();
            for Choice { text, body, .. } in choices {
                *text = Text::default();
                *body = body.without_words();
            }
        }
        Statement::AskNumber { text, .. } | Statement::Win(text) | Statement::Lose(text) => *text = Text::default(),
        Statement::If { then, otherwise, .. } => {
            *then = then.without_words();
            *otherwise = otherwise.without_words();
        }
        Statement::Switch(branches) => {
            for Branch { body, .. } in branches {
                *body = body.without_words();
            }
        }
        Statement::While { body, .. }
        | Statement::At(_, body)
        | Statement::ForEach(_, body)
        | Statement::Together(body) => *body = body.without_words(),
        Statement::Say { .. } | Statement::Note(_) => {}
        Statement::Give(..) | Statement::Take(..) | Statement::Set(..) | Statement::Obtain(_) | Statement::Use(_) => {}
        Statement::Equip(_) | Statement::Unequip(_) | Statement::Afflict(_) | Statement::Cure(_) => {}
        Statement::Put(..) | Statement::Close(..) | Statement::Remove(_) | Statement::Open(_) => {}
        Statement::Hide(_) | Statement::Show(_) | Statement::Move { .. } | Statement::SetGround(..) => {}
        Statement::MoveHero(_) | Statement::Travel(_) | Statement::Advance | Statement::Enter(_) => {}
        Statement::Touch(_) | Statement::Fight(_) | Statement::SetMonster { .. } => {}
        Statement::Break(_) | Statement::Continue(_) | Statement::Call(_) | Statement::Return | Statement::Stop => {}
    }
    copy
}
