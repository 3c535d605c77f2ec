//! The tower's effects and its music.

use bevy::prelude::*;

use crate::app::shell::Screen;
use crate::app::shell::audio::{Music, Sound};
use crate::app::shell::synth::{Score, Timbre, Tone};
use crate::tower::definition::Loot;
use crate::tower::rules::Encounter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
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
}

impl Cue {
    pub fn of(met: &Encounter) -> Self {
        match met {
            Encounter::Stride(_) => Self::Step,
            Encounter::Combat(combat) if combat.monster.wins => Self::Victory,
            Encounter::Combat(_) => Self::Blow,
            Encounter::Pickup(pickup) => match pickup.loot {
                Loot::Item(gain) if gain.atk + gain.def == 0 => Self::Potion,
                Loot::Item(_) => Self::Gem,
                Loot::Key(_) => Self::Key,
                Loot::Treasure => Self::Victory,
            },
            Encounter::Door(_) => Self::Door,
            Encounter::Stairs(climb) if climb.to.floor > climb.at.floor => Self::StairsUp,
            Encounter::Stairs(_) => Self::StairsDown,
            Encounter::Shop(_) => Self::Purchase,
        }
    }

    fn score(self) -> Score {
        use Timbre::*;
        let sweep = |timbre, start, length, pitch, slide, gain| Tone { start, length, pitch, slide, gain, timbre };
        let run = |timbre, gap: f32, length, gain, pitches: &[u8]| -> Vec<Tone> {
            pitches
                .iter()
                .zip(0_u8..)
                .map(|(&pitch, index)| sweep(timbre, gap * f32::from(index), length, pitch.into(), 0.0, gain))
                .collect()
        };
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tower), |mut commands: Commands| {
        commands.spawn((Music(music()), DespawnOnExit(Screen::Tower)));
    });
}

/// A slow air in D minor over broken chords. The melody rests for the first time through.
fn music() -> Score {
    const BEAT: f32 = 0.42;
    const BAR: f32 = 6.0 * BEAT;
    const CHORDS: [[u8; 3]; 8] = [
        [50, 57, 65],
        [46, 53, 62],
        [53, 60, 69],
        [48, 55, 64],
        [43, 50, 58],
        [50, 57, 65],
        [46, 53, 62],
        [45, 52, 61],
    ];
    const MELODY: [[u8; 3]; 8] =
        [[74, 77, 76], [74, 0, 70], [72, 77, 81], [79, 0, 76], [79, 77, 74], [77, 0, 69], [70, 74, 77], [76, 73, 0]];
    let note =
        |timbre, start, length, pitch: u8, gain| Tone { start, length, pitch: pitch.into(), slide: 0.0, gain, timbre };
    let mut tones = Vec::new();
    for bar in 0..2 * CHORDS.len() {
        let (start, [root, fifth, third]) = (bar as f32 * BAR, CHORDS[bar % CHORDS.len()]);
        tones.push(note(Timbre::Triangle, start, BAR * 1.1, root - 12, 0.2));
        for (pitch, beat) in [root, fifth, third, root + 12, third, fifth].into_iter().zip(0_u8..) {
            tones.push(note(Timbre::Triangle, start + f32::from(beat) * BEAT, 2.5 * BEAT, pitch, 0.12));
        }
        let melody = bar.checked_sub(CHORDS.len()).map_or([0; 3], |bar| MELODY[bar]);
        for (pitch, beat) in melody.into_iter().zip([0.0, 3.0, 4.0]).filter(|(pitch, _)| *pitch > 0) {
            tones.push(note(Timbre::Bell, start + beat * BEAT, 4.5 * BEAT, pitch, 0.16));
        }
    }
    Score::new(tones, Some(2.0 * CHORDS.len() as f32 * BAR))
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;
    use strum::VariantArray;

    use super::*;
    use crate::app::shell::synth::SAMPLE_RATE;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn effects_are_short_audible_unclipped_and_all_different() {
        let effects: Vec<Vec<f32>> = Cue::VARIANTS.iter().map(|cue| cue.score().decoder().collect()).collect();
        for (index, samples) in effects.iter().enumerate() {
            assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{:?}", Cue::VARIANTS[index]);
            assert!((0.05..1.0).contains(&peak(samples)), "{:?}", Cue::VARIANTS[index]);
            assert!(!effects[..index].contains(samples));
        }
    }

    #[test]
    fn the_music_repeats_without_a_silence() {
        let samples: Vec<_> = music().decoder().take(45 * SAMPLE_RATE as usize).collect();
        assert_eq!(samples.len(), 45 * SAMPLE_RATE as usize);
        assert!(samples.chunks(SAMPLE_RATE as usize / 2).all(|half_second| (0.02..1.0).contains(&peak(half_second))));
    }
}
