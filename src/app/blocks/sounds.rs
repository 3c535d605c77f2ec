//! Blockfall's effects and its tune.

use crate::app::shell::audio::Sound;
use crate::app::shell::synth::{Score, Timbre::*, run, sweep};
use crate::app::shell::tune::Tune;
use crate::blocks::{Event, Game};

/// A brisk round in A Dorian.
#[rustfmt::skip]
pub static TUNE: Tune = Tune {
    beat: 0.22,
    figure: &[0, 1, 3, 1, 2, 1, 3, 2],
    accompaniment: Triangle,
    chords: [[45, 52, 60], [50, 57, 66], [45, 52, 60], [43, 50, 59], [48, 55, 64], [50, 57, 66], [52, 59, 67], [52, 59, 67]],
    voice: Square,
    rhythm: [0.0, 3.0, 6.0],
    melody: [[69, 72, 76], [78, 0, 74], [76, 72, 69], [71, 0, 67], [72, 76, 79], [78, 74, 69], [71, 74, 76], [79, 76, 0]],
    drums: &[2.0, 6.0],
};

#[derive(Clone, Copy, Debug, strum::VariantArray)]
pub enum Cue {
    Shift,
    Rotate,
    Hold,
    Lock,
    Clear,
    GreatClear,
    Penalty,
    Win,
    Loss,
}

impl Cue {
    pub fn of(event: &Event, game: &Game) -> Self {
        match event {
            Event::Shifted => Self::Shift,
            Event::Rotated => Self::Rotate,
            Event::Held => Self::Hold,
            Event::Locked(_) => Self::Lock,
            Event::Cleared(clear, _) if clear.rows >= 4 || clear.empties_field => Self::GreatClear,
            Event::Cleared(..) => Self::Clear,
            Event::Penalised(..) => Self::Penalty,
            Event::Ended(_) if !game.has_won => Self::Loss,
            Event::ChallengeWon | Event::Ended(_) => Self::Win,
        }
    }
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        let tones = match cue {
            Cue::Shift => vec![sweep(Triangle, 0.0, 0.03, 72.0, 0.0, 0.1)],
            Cue::Rotate => vec![sweep(Triangle, 0.0, 0.06, 74.0, 6.0, 0.14)],
            Cue::Hold => run(Bell, 0.04, 0.1, 0.2, &[79, 72]),
            Cue::Lock => vec![sweep(Triangle, 0.0, 0.1, 48.0, -10.0, 0.35), sweep(Noise, 0.0, 0.03, 112.0, 0.0, 0.12)],
            Cue::Clear => run(Bell, 0.05, 0.25, 0.25, &[76, 81, 88]),
            Cue::GreatClear => run(Bell, 0.05, 0.45, 0.2, &[69, 76, 81, 85, 88, 93]),
            Cue::Penalty => {
                vec![sweep(Square, 0.0, 0.22, 58.0, -6.0, 0.35), sweep(Square, 0.18, 0.4, 52.0, -9.0, 0.35)]
            }
            Cue::Win => run(Triangle, 0.11, 0.6, 0.2, &[69, 73, 76, 81, 78, 85]),
            Cue::Loss => run(Triangle, 0.18, 0.5, 0.3, &[64, 60, 57, 52]),
        };
        Self(Score::new(tones, None))
    }
}

#[test]
fn sounds_are_audible_unclipped_and_distinct() {
    use crate::app::shell::sound_checks;
    sound_checks::assert_effects::<Cue>();
    sound_checks::assert_tunes(&[&TUNE]);
}
