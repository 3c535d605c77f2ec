//! The columns of the table of monsters, and the figures in them.

use std::fmt;

use super::definition::{Gain, Resources, Tower};
use super::insight::{self, Pack};
use super::rules::{self, Fight, FightContext, Reward};
use crate::text::{Describe, Language};
use crate::tr;

/// Every sheet has as many, so that the order outlasts a change of sheet.
const COLUMNS: u64 = 9;
/// The steps of the ATK and DEF sheets are single points until the hero has this many, and then grow with him.
const POINTS_PER_STEP: u64 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    Figures,
    ByAtk,
    ByDef,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Alive,
    Hp,
    Atk,
    Def,
    Gold,
    /// With so much more still.
    Loss(Gain),
    NextCritical,
    SavedByCritical,
    SavedByDef,
}

/// In the order in which they sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Blank,
    Plain(i128),
    Loss(i128),
    /// The hero cannot hurt it.
    Hopeless,
}

impl Sheet {
    pub fn columns(self, hero: &Resources) -> Vec<Column> {
        use Column::*;
        let steps = |figure: u64| (0..COLUMNS).map(move |step| step * (figure / POINTS_PER_STEP).max(1));
        match self {
            Self::Figures => {
                vec![Alive, Hp, Atk, Def, Gold, Loss(Gain::NONE), NextCritical, SavedByCritical, SavedByDef]
            }
            Self::ByAtk => steps(hero.atk).map(|atk| Loss(Gain { atk, ..Gain::NONE })).collect(),
            Self::ByDef => steps(hero.def).map(|def| Loss(Gain { def, ..Gain::NONE })).collect(),
        }
    }
}

impl Column {
    /// For a hero who had made the `supposed` gain.
    pub fn figure(self, tower: &Tower, pack: Pack, supposed: Gain) -> Figure {
        insight::after_gain(pack.context, supposed, |context| {
            let fight_after =
                |gain| insight::after_gain(context, gain, |context| rules::expected_fight(tower, context));
            let saved_by = |gain| Some(fight_after(Gain::NONE)?.saved_by(fight_after(gain)?));
            let figure = match self {
                Self::Loss(gain) => return fight_after(gain).map(Fight::cost).map_or(Figure::Hopeless, Figure::Loss),
                Self::Alive => Some(pack.alive.into()),
                Self::Hp => Some(rules::figures(context).hp.into()),
                Self::Atk => Some(rules::figures(context).atk.into()),
                Self::Def => Some(rules::figures(context).def.into()),
                Self::Gold => Some(Reward::of(context).gold.into()),
                Self::NextCritical => next_critical(context).map(|gain| gain.atk.into()),
                Self::SavedByCritical => next_critical(context).and_then(saved_by),
                Self::SavedByDef => saved_by(Gain { def: 1, ..Gain::NONE }),
            };
            figure.map_or(Figure::Blank, Figure::Plain)
        })
    }
}

fn next_critical(context: FightContext) -> Option<Gain> {
    Some(Gain { atk: insight::criticals(context).next()?.extra_atk, ..Gain::NONE })
}

impl Describe for Column {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Alive => tr!(language, "column-alive"),
            Self::Hp => tr!(language, "unit-hp"),
            Self::Atk => tr!(language, "unit-atk"),
            Self::Def => tr!(language, "unit-def"),
            Self::Gold => tr!(language, "gold"),
            Self::Loss(Gain::NONE) => tr!(language, "loss"),
            Self::Loss(gain) => super::wording::gain(language, gain),
            Self::NextCritical => tr!(language, "column-critical"),
            Self::SavedByCritical => tr!(language, "column-critical-saves"),
            Self::SavedByDef => tr!(language, "column-def-saves"),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Blank => formatter.write_str("–"),
            Self::Plain(figure) | Self::Loss(figure) if figure < 0 => write!(formatter, "−{}", -figure),
            Self::Plain(figure) | Self::Loss(figure) => write!(formatter, "{figure}"),
            Self::Hopeless => formatter.write_str("∞"),
        }
    }
}
