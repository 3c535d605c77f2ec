//! Garden Siege's effects and tunes.

use bevy::prelude::*;

use super::lawn::{Burst, LawnEvent, Loot};
use super::profile::{Music, Profile};
use super::stage::Stage;
use crate::app::shell::audio::{Jukebox, Sound};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::app::shell::synth::{Score, Timbre::*, run, sweep};
use crate::app::shell::tune::Tune;

/// A jig in C major.
#[rustfmt::skip]
static MORNING: Tune = Tune {
    beat: 0.24,
    figure: &[0, 2, 1, 3, 2, 1],
    accompaniment: Triangle,
    chords: [[48, 55, 64], [53, 60, 69], [48, 55, 64], [43, 50, 59], [45, 52, 60], [53, 60, 69], [43, 50, 59], [48, 55, 64]],
    voice: Bell,
    rhythm: [0.0, 2.0, 3.0],
    melody: [[76, 79, 84], [81, 0, 77], [79, 76, 72], [74, 0, 71], [72, 76, 81], [84, 81, 77], [79, 74, 71], [72, 0, 0]],
    drums: &[3.0],
};

/// A chase in G minor.
#[rustfmt::skip]
static STAMPEDE: Tune = Tune {
    beat: 0.17,
    figure: &[0, 0, 3, 0, 1, 0, 2, 1],
    accompaniment: Square,
    chords: [[43, 50, 58], [43, 50, 58], [39, 46, 55], [41, 48, 57], [43, 50, 58], [48, 55, 63], [39, 46, 55], [38, 45, 54]],
    voice: Triangle,
    rhythm: [0.0, 3.0, 4.0],
    melody: [[67, 70, 74], [79, 0, 74], [75, 70, 67], [69, 72, 77], [74, 0, 70], [72, 75, 79], [79, 75, 70], [78, 0, 74]],
    drums: &[0.0, 2.0, 4.0, 6.0, 7.0],
};

/// A creeping waltz in C sharp minor.
#[rustfmt::skip]
static MOONLIGHT: Tune = Tune {
    beat: 0.4,
    figure: &[0, 2, 1],
    accompaniment: Bell,
    chords: [[49, 56, 64], [49, 56, 64], [45, 52, 61], [44, 51, 60], [54, 61, 69], [49, 56, 64], [50, 57, 66], [44, 51, 60]],
    voice: Triangle,
    rhythm: [0.0, 1.5, 2.0],
    melody: [[73, 0, 76], [80, 79, 80], [81, 0, 76], [75, 72, 68], [78, 0, 81], [80, 76, 73], [74, 0, 78], [72, 75, 0]],
    drums: &[],
};

pub(super) fn plugin(app: &mut App) {
    // It plays between waves too, so that the choice can be heard.
    let is_in_run = in_state(Stage::Siege).or_else(in_state(Stage::Interval));
    app.add_systems(Update, play_music.run_if(is_in_run).in_set(Phase::Present));
}

fn play_music(profile: Res<Persisted<Profile>>, mut jukebox: ResMut<Jukebox>) {
    jukebox.play(match profile.music {
        Music::Morning => &MORNING,
        Music::Stampede => &STAMPEDE,
        Music::Moonlight => &MOONLIGHT,
    });
}

/// A later one is heard in place of an earlier one that comes in the same frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Cue {
    Shot,
    Fall,
    Clang,
    Sun,
    Coin,
    Planting,
    Purchase,
    Refusal,
    Frost,
    Blast,
    Hurt,
    Alarm,
    Cheer,
    Defeat,
}

impl Cue {
    pub fn of(event: &LawnEvent) -> Option<Self> {
        let cue = match event {
            LawnEvent::Fired => Self::Shot,
            LawnEvent::Fell { .. } => Self::Fall,
            LawnEvent::Clanged => Self::Clang,
            LawnEvent::Collected(_, Loot::Coin(_), _) => Self::Coin,
            LawnEvent::Collected(..) => Self::Sun,
            LawnEvent::Planted => Self::Planting,
            LawnEvent::Burst(_, Burst::Frost) => Self::Frost,
            LawnEvent::Burst(_, Burst::Blast | Burst::Dust) => Self::Blast,
            LawnEvent::Hurt(_) => Self::Hurt,
            LawnEvent::Surge(_) | LawnEvent::Leader(_) => Self::Alarm,
            LawnEvent::Revived => Self::Cheer,
            LawnEvent::Struck { .. } | LawnEvent::Burst(..) | LawnEvent::Pulled(..) | LawnEvent::Healed(_) => {
                return None;
            }
        };
        Some(cue)
    }
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        let tones = match cue {
            Cue::Shot => vec![sweep(Bell, 0.0, 0.05, 70.0, 9.0, 0.09)],
            Cue::Fall => vec![sweep(Triangle, 0.0, 0.2, 50.0, -12.0, 0.2)],
            Cue::Clang => vec![sweep(Square, 0.0, 0.12, 83.0, 0.0, 0.14), sweep(Bell, 0.0, 0.2, 89.5, 0.0, 0.12)],
            Cue::Sun => vec![sweep(Bell, 0.0, 0.16, 79.0, 7.0, 0.2)],
            Cue::Coin => run(Square, 0.05, 0.14, 0.16, &[88, 95]),
            Cue::Planting => vec![sweep(Noise, 0.0, 0.08, 100.0, -10.0, 0.2), sweep(Bell, 0.05, 0.16, 64.0, 12.0, 0.3)],
            Cue::Purchase => run(Bell, 0.05, 0.2, 0.22, &[84, 79, 91]),
            Cue::Refusal => run(Square, 0.07, 0.07, 0.22, &[46, 43]),
            Cue::Frost => run(Bell, 0.04, 0.5, 0.13, &[100, 96, 93, 88, 86]),
            Cue::Blast => {
                vec![sweep(Noise, 0.0, 0.45, 100.0, -40.0, 0.4), sweep(Triangle, 0.0, 0.3, 43.0, -16.0, 0.35)]
            }
            Cue::Hurt => vec![sweep(Square, 0.0, 0.16, 60.0, -14.0, 0.35)],
            Cue::Alarm => run(Square, 0.16, 0.3, 0.25, &[55, 55, 62]),
            Cue::Cheer => run(Triangle, 0.1, 0.5, 0.2, &[67, 72, 76, 79, 84]),
            Cue::Defeat => run(Triangle, 0.26, 0.7, 0.3, &[60, 59, 56, 48]),
        };
        Self(Score::new(tones, None))
    }
}

#[test]
fn the_sounds_are_fit_to_hear() {
    use crate::app::shell::sound_checks;
    sound_checks::assert_effects::<Cue>();
    sound_checks::assert_tunes(&[&MORNING, &STAMPEDE, &MOONLIGHT]);
}
