//! Effects as an author writes them. docs/events.md says what each does.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Assignable, Expr, Node, Text};
use crate::tower::definition::{Ability, Status, Symbol, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Statement {
    Give(Assignable, Expr),
    Take(Assignable, Expr),
    Set(Assignable, Expr),
    Obtain(Symbol),
    Use(Symbol),
    Equip(Symbol),
    Unequip(Symbol),
    Afflict(Status),
    Cure(Status),

    Put(Symbol, Vec<Expr>),
    Close(Symbol, Vec<Expr>),
    Remove(Vec<Expr>),
    Open(Vec<Expr>),
    Hide(Vec<Expr>),
    Show(Vec<Expr>),
    Move {
        from: Expr,
        to: Expr,
    },
    SetGround(Vec<Symbol>, Vec<Expr>),

    MoveHero(Expr),
    Travel(Expr),
    Advance,
    Enter(Expr),
    Touch(Expr),

    Fight(Expr),
    SetMonster {
        of: Expr,
        #[serde(default, skip_serializing_if = "is_default")]
        hp: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        atk: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        def: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        gold: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        xp: Option<Expr>,
        #[serde(default, skip_serializing_if = "is_default")]
        abilities: Option<Vec<Ability>>,
    },

    Say {
        text: Text,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<Symbol>,
        #[serde(default, skip_serializing_if = "is_default")]
        name: Text,
    },
    Note(Text),
    Ask {
        #[serde(default, skip_serializing_if = "is_default")]
        text: Text,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<Symbol>,
        #[serde(default, skip_serializing_if = "is_default")]
        name: Text,
        choices: Vec<Choice>,
    },
    AskNumber {
        text: Text,
        into: Assignable,
    },

    If {
        #[serde(rename = "if")]
        condition: Expr,
        #[serde(default, skip_serializing_if = "is_default")]
        then: Script,
        #[serde(rename = "else", default, skip_serializing_if = "is_default")]
        otherwise: Script,
    },
    Switch(Vec<Branch>),
    While {
        #[serde(rename = "if")]
        condition: Expr,
        #[serde(rename = "do", default, skip_serializing_if = "is_default")]
        body: Script,
    },
    Break(u8),
    Continue(u8),
    Call(Symbol),
    Return,
    Stop,
    At(Vec<Expr>, Script),
    ForEach(Symbol, Script),
    Together(Script),

    Win(Text),
    Lose(Text),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Text,
    /// While it is false, the choice is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Option<Expr>,
    /// While it is false, the choice is listed but cannot be made.
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    pub condition: Option<Expr>,
    /// Whether closing the question makes this choice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancels: bool,
    #[serde(rename = "do", default, skip_serializing_if = "is_default")]
    pub body: Script,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    pub condition: Option<Expr>,
    #[serde(rename = "do", default, skip_serializing_if = "is_default")]
    pub body: Script,
}

/// A list of effects. It is shared, since a game that waits for an answer holds on to the rest of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Arc<[Statement]>);

impl Script {
    /// Whether it does nothing but add fixed amounts, as an ordinary item does.
    pub fn only_gives(&self) -> bool {
        self.iter().all(|statement| {
            if let Statement::Together(body) = statement {
                return body.only_gives();
            }
            let Statement::Give(_, amount) = statement else { return false };
            matches!(amount.root(), Node::Constant(value) if value.number() >= 0.0)
        })
    }

    /// Visits each statement, however deep.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Statement)) {
        for statement in self.iter() {
            visitor(statement);
            for script in statement.scripts() {
                script.visit(visitor);
            }
        }
    }
}

impl Deref for Script {
    type Target = [Statement];

    fn deref(&self) -> &[Statement] {
        &self.0
    }
}

impl From<Vec<Statement>> for Script {
    fn from(statements: Vec<Statement>) -> Self {
        Self(statements.into())
    }
}

/// Enough to tell most apart, and quick.
impl std::hash::Hash for Script {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.len().hash(hasher);
    }
}

impl Serialize for Script {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0[..].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Script {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from)
    }
}

impl Statement {
    /// The lists of effects directly within it.
    pub fn scripts(&self) -> Vec<&Script> {
        self.parts().scripts
    }

    /// What it refers to, apart from what its inner lists do.
    pub fn parts(&self) -> Parts<'_> {
        let mut parts = Parts::default();
        match self {
            Self::Give(target, value) | Self::Take(target, value) | Self::Set(target, value) => {
                parts.exprs = vec![target.expr(), value];
            }
            Self::Obtain(kind) | Self::Use(kind) | Self::Equip(kind) | Self::Unequip(kind) => parts.kinds = vec![*kind],
            Self::Put(kind, cells) | Self::Close(kind, cells) => {
                parts.kinds = vec![*kind];
                parts.exprs.extend(cells);
            }
            Self::Remove(cells) | Self::Open(cells) | Self::Hide(cells) | Self::Show(cells) => {
                parts.exprs.extend(cells)
            }
            Self::Move { from, to } => parts.exprs = vec![from, to],
            Self::SetGround(kinds, cells) => {
                parts.kinds.extend(kinds);
                parts.exprs.extend(cells);
            }
            Self::MoveHero(what) | Self::Travel(what) | Self::Enter(what) | Self::Touch(what) | Self::Fight(what) => {
                parts.exprs = vec![what];
            }
            Self::SetMonster { of, hp, atk, def, gold, xp, abilities: _ } => {
                parts.exprs.push(of);
                parts.exprs.extend([hp, atk, def, gold, xp].into_iter().flatten());
            }
            Self::Say { text, by, name } => {
                parts.texts = vec![text, name];
                parts.kinds.extend(by);
            }
            Self::Note(text) | Self::Win(text) | Self::Lose(text) => parts.texts = vec![text],
            Self::Ask { text, by, name, choices } => {
                parts.texts = vec![text, name];
                parts.kinds.extend(by);
                for choice in choices {
                    parts.texts.push(&choice.text);
                    parts.exprs.extend(choice.shown.iter().chain(&choice.condition));
                    parts.scripts.push(&choice.body);
                }
            }
            Self::AskNumber { text, into } => {
                parts.texts = vec![text];
                parts.exprs = vec![into.expr()];
            }
            Self::If { condition, then, otherwise } => {
                parts.exprs = vec![condition];
                parts.scripts = vec![then, otherwise];
            }
            Self::Switch(branches) => {
                for branch in branches {
                    parts.exprs.extend(&branch.condition);
                    parts.scripts.push(&branch.body);
                }
            }
            Self::While { condition, body } => {
                parts.exprs = vec![condition];
                parts.scripts = vec![body];
            }
            Self::At(cells, body) => {
                parts.exprs.extend(cells);
                parts.scripts = vec![body];
            }
            Self::ForEach(group, body) => {
                parts.group = Some(*group);
                parts.scripts = vec![body];
            }
            Self::Together(body) => parts.scripts = vec![body],
            Self::Call(routine) => parts.routine = Some(*routine),
            Self::Afflict(_) | Self::Cure(_) | Self::Advance => {}
            Self::Break(_) | Self::Continue(_) | Self::Return | Self::Stop => {}
        }
        parts
    }
}

#[derive(Default)]
pub struct Parts<'a> {
    pub exprs: Vec<&'a Expr>,
    pub texts: Vec<&'a Text>,
    pub scripts: Vec<&'a Script>,
    pub kinds: Vec<Symbol>,
    pub group: Option<Symbol>,
    pub routine: Option<Symbol>,
}
