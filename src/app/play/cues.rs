//! The tower's sound effects.

use crate::app::shell::audio::Sound;
use crate::app::shell::synth::{Score, Timbre, run, sweep};
use crate::tower::definition::{Loot, Tool};
use crate::tower::rules::Combat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Step,
    Blow,
    Gem,
    Potion,
    Key,
    Door,
    StairsUp,
    StairsDown,
    Purchase,
    Victory,
    Refusal,
    Rewind,
    Saved,
    Strike,
    Miss,
    Hurt,
    LevelUp,
    Defeat,
    Greeting,
    Crumble,
    Explosion,
    Chime,
    Teleport,
    Slide,
    Scrape,
    Affliction,
}

impl Cue {
    pub fn of_combat(combat: &Combat) -> Self {
        match combat.reward {
            None => Self::Defeat,
            Some(reward) if reward.wins => Self::Victory,
            Some(reward) if reward.levels.is_some() => Self::LevelUp,
            Some(_) => Self::Blow,
        }
    }

    pub fn of_loot(loot: Loot) -> Self {
        match loot {
            Loot::Item(gain) if gain.atk + gain.def + gain.mdef == 0 => Self::Potion,
            Loot::Item(_) => Self::Gem,
            Loot::Key(_) | Loot::Tool(_) | Loot::Carried => Self::Key,
            Loot::Treasure => Self::Victory,
        }
    }

    pub fn of_tool(tool: Tool) -> Self {
        tool.data().sound.parse().expect("a tool's sound is one of these")
    }

    fn score(self) -> Score {
        use Timbre::*;
        let tones = match self {
            Self::Step => vec![sweep(Triangle, 0.0, 0.05, 50.0, -8.0, 0.12)],
            Self::Blow => vec![
                sweep(Noise, 0.0, 0.1, 120.0, -20.0, 0.4),
                sweep(Square, 0.0, 0.16, 52.0, -14.0, 0.4),
                sweep(Noise, 0.09, 0.12, 110.0, -24.0, 0.3),
            ],
            Self::Gem => run(Bell, 0.05, 0.3, 0.25, &[84, 88, 91, 96]),
            Self::Potion => vec![sweep(Bell, 0.0, 0.1, 60.0, 10.0, 0.4), sweep(Bell, 0.09, 0.14, 65.0, 12.0, 0.4)],
            Self::Key => run(Triangle, 0.06, 0.16, 0.28, &[93, 98]),
            Self::Door => vec![sweep(Noise, 0.0, 0.04, 115.0, 0.0, 0.3), sweep(Square, 0.05, 0.24, 40.0, 6.0, 0.3)],
            Self::StairsUp => run(Triangle, 0.06, 0.1, 0.3, &[60, 64, 67, 72]),
            Self::StairsDown => run(Triangle, 0.06, 0.1, 0.3, &[72, 67, 64, 60]),
            Self::Purchase => run(Square, 0.05, 0.18, 0.2, &[86, 81, 93]),
            Self::Victory => run(Triangle, 0.13, 0.9, 0.2, &[60, 64, 67, 72, 69, 74, 76, 79, 84]),
            Self::Refusal => run(Square, 0.07, 0.07, 0.22, &[45, 42]),
            Self::Rewind => vec![sweep(Bell, 0.0, 0.12, 76.0, -12.0, 0.22)],
            Self::Strike => vec![sweep(Noise, 0.0, 0.08, 122.0, -18.0, 0.3)],
            Self::Miss => vec![sweep(Noise, 0.0, 0.16, 100.0, 26.0, 0.12)],
            Self::Hurt => vec![sweep(Square, 0.0, 0.14, 55.0, -12.0, 0.32)],
            Self::LevelUp => run(Square, 0.07, 0.3, 0.2, &[67, 72, 76, 79, 84]),
            Self::Defeat => run(Triangle, 0.24, 0.7, 0.3, &[62, 58, 55, 50]),
            Self::Greeting => run(Triangle, 0.08, 0.14, 0.25, &[69, 74, 71]),
            Self::Crumble => vec![sweep(Bell, 0.0, 0.1, 98.0, 0.0, 0.3), sweep(Noise, 0.06, 0.4, 96.0, -22.0, 0.35)],
            Self::Explosion => {
                vec![sweep(Noise, 0.0, 0.6, 100.0, -44.0, 0.5), sweep(Triangle, 0.0, 0.45, 45.0, -20.0, 0.45)]
            }
            Self::Chime => run(Bell, 0.07, 0.7, 0.16, &[72, 79, 84, 88, 91, 96]),
            Self::Teleport => vec![sweep(Bell, 0.0, 0.22, 64.0, 24.0, 0.25), sweep(Bell, 0.12, 0.25, 76.0, 17.0, 0.2)],
            Self::Slide => vec![sweep(Noise, 0.0, 0.3, 124.0, -10.0, 0.12)],
            Self::Scrape => {
                vec![sweep(Noise, 0.0, 0.14, 84.0, -6.0, 0.25), sweep(Triangle, 0.0, 0.12, 43.0, -3.0, 0.25)]
            }
            Self::Affliction => run(Triangle, 0.08, 0.18, 0.28, &[66, 63, 60, 57]),
            Self::Saved => run(Bell, 0.09, 0.25, 0.25, &[76, 83]),
        };
        Score::new(tones, None)
    }
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self(cue.score())
    }
}

#[test]
fn the_effects_are_fit_to_hear() {
    crate::app::shell::sound_checks::assert_effects::<Cue>();
}

#[test]
fn every_tool_has_a_sound() {
    for tool in Tool::all() {
        assert!(tool.data().sound.parse::<Cue>().is_ok(), "{tool:?}");
    }
}
