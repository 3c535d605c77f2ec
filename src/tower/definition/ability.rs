//! Monsters' abilities, as `tower.ron` writes them. `rules::ability` says what each does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Figure, MAX_SIDE, Percent, Pos, Share, is_default};

/// In cells. Each step looks this far round for zones, so it is less than the largest floor.
pub type Range = Figure<1, 32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter)]
#[serde(deny_unknown_fields)]
pub enum Ability {
    FirstStrike,
    Magic,
    Sturdy,
    MultiHit(Figure<1>),
    ArmourBreak(Percent),
    Counter(Percent),
    Vampire(Percent<100>),
    Fixed(Figure),
    Zone(Figure),
    Pincer,
    Dodge(Share),
    Critical(Share),
    /// The share of HP lost each round, and the extra damage of each blow.
    Poison(Share, Figure),
    SpecialBlow(Share),
    Growth(Figure),
    /// Of the hero's magic defence.
    Purify(Percent),
    Imitate,
    /// A vampire that adds what it takes to its own HP.
    Drain(Percent<100>),
    /// These three leave the hero poisoned, weakened or cursed.
    Infect,
    Weaken,
    Curse,
    WideZone(Figure, Range, Shape),
    Hatred,
    Repulse(Figure, Shape),
    Explode,
    Invincible,
    /// The ATK and DEF that the hero loses for good.
    Degrade(Figure, Figure),
    Respawn,
    Laser(Figure),
    /// It adds these shares, in per cent, to each monster within its range, or on its floor.
    Aura {
        #[serde(default, skip_serializing_if = "is_default")]
        hp: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        atk: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        def: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        range: Option<Figure<0, { 2 * MAX_SIDE as u64 }>>,
        #[serde(default, skip_serializing_if = "is_default")]
        shape: Shape,
        /// Each monster of its kind counts, and not only one.
        #[serde(default, skip_serializing_if = "is_default")]
        stacks: bool,
    },
    Support,
    Capture(Shape),
}

/// Which cells are within a range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// Those so many steps away.
    #[default]
    Cross,
    /// A diagonal counts as one step.
    Square,
}

impl Shape {
    pub fn distance(self, from: Pos, to: Pos) -> u64 {
        let rows = u64::from(from.row.abs_diff(to.row));
        let cols = u64::from(from.col.abs_diff(to.col));
        match self {
            Self::Cross => rows + cols,
            Self::Square => rows.max(cols),
        }
    }
}

/// One of an ability's numbers, with what it must be kept within.
pub enum Number<'a> {
    Whole(&'a mut u64, RangeInclusive<u64>),
    Percent(&'a mut f64, RangeInclusive<f64>),
    Signed(&'a mut i32),
}

impl Number<'_> {
    pub fn get(&self) -> f64 {
        match self {
            Self::Whole(number, _) => **number as f64,
            Self::Percent(number, _) => **number,
            Self::Signed(number) => f64::from(**number),
        }
    }

    /// To the nearest value that it can have.
    pub fn set(&mut self, value: f64) {
        match self {
            Self::Whole(number, range) => **number = (value.round() as u64).clamp(*range.start(), *range.end()),
            Self::Percent(number, range) => **number = value.clamp(*range.start(), *range.end()),
            Self::Signed(number) => **number = value.round() as i32,
        }
    }
}

fn whole<const MIN: u64, const MAX: u64>(figure: &mut Figure<MIN, MAX>) -> Number<'_> {
    let (number, range) = figure.open();
    Number::Whole(number, range)
}

fn percent<const MAX: u64>(percent: &mut Percent<MAX>) -> Number<'_> {
    Number::Percent(&mut percent.0, 0.0..=MAX as f64)
}

impl Ability {
    pub fn numbers(&mut self) -> Vec<Number<'_>> {
        match self {
            Self::FirstStrike | Self::Magic | Self::Sturdy | Self::Pincer | Self::Imitate | Self::Hatred => Vec::new(),
            Self::Infect | Self::Weaken | Self::Curse | Self::Explode | Self::Invincible => Vec::new(),
            Self::Respawn | Self::Support | Self::Capture(_) => Vec::new(),
            Self::MultiHit(hits) => vec![whole(hits)],
            Self::Fixed(figure)
            | Self::Zone(figure)
            | Self::Growth(figure)
            | Self::Laser(figure)
            | Self::Repulse(figure, _) => vec![whole(figure)],
            Self::ArmourBreak(share) | Self::Counter(share) | Self::Purify(share) => vec![percent(share)],
            Self::Vampire(share) | Self::Drain(share) => vec![percent(share)],
            Self::Dodge(share) | Self::Critical(share) | Self::SpecialBlow(share) => vec![whole(share)],
            Self::Poison(share, extra) => vec![whole(share), whole(extra)],
            Self::WideZone(loss, range, _) => vec![whole(loss), whole(range)],
            Self::Degrade(atk, def) => vec![whole(atk), whole(def)],
            Self::Aura { hp, atk, def, .. } => vec![Number::Signed(hp), Number::Signed(atk), Number::Signed(def)],
        }
    }

    /// With numbers for an author to start from.
    pub fn typical(mut self) -> Self {
        if matches!(self, Self::WideZone(..)) {
            return Self::WideZone(Figure(20), Figure(2), Shape::Cross);
        }
        let is_small = matches!(self, Self::MultiHit(_) | Self::Poison(..) | Self::Growth(_) | Self::Degrade(..));
        for mut number in self.numbers() {
            number.set(if is_small { 2.0 } else { 20.0 });
        }
        self
    }

    /// Whether only a fight that is played blow by blow can forecast it.
    pub fn needs_fate(self) -> bool {
        matches!(self, Self::Dodge(_) | Self::Critical(_) | Self::Poison(..) | Self::SpecialBlow(_) | Self::Growth(_))
    }

    /// Whether it depends on the two fighters and the cells beside the monster alone, and ends with the fight.
    pub fn is_basic(self) -> bool {
        match self {
            Self::FirstStrike | Self::Magic | Self::Sturdy | Self::MultiHit(_) | Self::ArmourBreak(_) => true,
            Self::Counter(_) | Self::Vampire(_) | Self::Fixed(_) | Self::Zone(_) | Self::Pincer => true,
            Self::Dodge(_) | Self::Critical(_) | Self::Poison(..) | Self::SpecialBlow(_) | Self::Growth(_) => true,
            Self::Purify(_) | Self::Imitate | Self::Drain(_) | Self::Infect | Self::Weaken | Self::Curse => false,
            Self::WideZone(..) | Self::Hatred | Self::Repulse(..) | Self::Explode | Self::Invincible => false,
            Self::Degrade(..) | Self::Respawn | Self::Laser(_) | Self::Aura { .. } | Self::Support => false,
            Self::Capture(_) => false,
        }
    }
}
