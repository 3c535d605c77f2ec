//! Why something was not translated.

use crate::text::{Describe, Language};
use crate::tower::definition::{Line, Skipped};
use crate::tr;

/// In characters.
const MAX_QUOTE: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Command(String),
    Expression(String),
    /// With the first thing in it that is not understood.
    Script(String),
    /// A setting of the project, a floor or a monster that is changed in play.
    Setting(String),
    /// An item, floor, monster or shop that the project lacks.
    Missing(String),
    Unparsed,
    TooLarge,
    TileTrigger(String),
    /// A flag that is 0 in one place and not yet set in another.
    UnsetFlag(String),
    EachFrame,
    TimeLimit,
    TitleScreen,
    EquipCondition,
    SupportersPoints,
    ChangedFunction,
    ChangedEngine,
    Plugin,
    AddedCode,
    OffMap,
    Overlap,
}

pub(super) type Translated<T> = Result<T, Gap>;

impl Gap {
    pub(super) fn script(what: &str) -> Self {
        Self::Script(what.to_owned())
    }

    pub(super) fn at(&self, place: &str) -> Skipped {
        skipped(place, |language| self.describe(language))
    }
}

impl Describe for Gap {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Command(name) => tr!(language, "skipped-command", name = quote(name)),
            Self::Expression(text) => tr!(language, "skipped-expression", text = quote(text)),
            Self::Script(name) => tr!(language, "skipped-script", name = quote(name)),
            Self::Setting(name) => tr!(language, "skipped-change", name = quote(name)),
            Self::Missing(name) => tr!(language, "skipped-missing-id", name = quote(name)),
            Self::Unparsed => tr!(language, "skipped-unparsed"),
            Self::TooLarge => tr!(language, "skipped-too-intricate"),
            Self::TileTrigger(name) => tr!(language, "skipped-own-trigger", name = quote(name)),
            Self::UnsetFlag(name) => tr!(language, "skipped-unset-flag", name = quote(name)),
            Self::EachFrame => tr!(language, "skipped-each-frame"),
            Self::TimeLimit => tr!(language, "skipped-time-limit"),
            Self::TitleScreen => tr!(language, "skipped-title-screen"),
            Self::EquipCondition => tr!(language, "skipped-equip-condition"),
            Self::SupportersPoints => tr!(language, "skipped-supporters-points"),
            Self::ChangedFunction => tr!(language, "skipped-changed-function"),
            Self::ChangedEngine => tr!(language, "skipped-changed-engine"),
            Self::Plugin => tr!(language, "skipped-plugin"),
            Self::AddedCode => tr!(language, "skipped-added-code"),
            Self::OffMap => tr!(language, "skipped-off-map"),
            Self::Overlap => tr!(language, "skipped-overlap"),
        }
    }
}

/// On one line, and short.
fn quote(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MAX_QUOTE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

pub fn skipped(place: &str, what: impl Fn(Language) -> String) -> Skipped {
    let what = Line { en: Some(what(Language::English)), zh: Some(what(Language::Chinese)) };
    Skipped { place: crate::text::printable(place), what }
}
