//! What each game's tests ask of its sounds.

use super::audio::Sound;
use super::synth::SAMPLE_RATE;
use super::tune::Tune;

const SECOND: usize = SAMPLE_RATE as usize;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap_or(0.0)
}

/// Short, audible, unclipped and all different.
pub fn assert_effects<Cue: strum::VariantArray + Copy + std::fmt::Debug + Into<Sound>>() {
    let effects: Vec<Vec<f32>> = Cue::VARIANTS.iter().map(|&cue| cue.into().0.samples().collect()).collect();
    for (index, samples) in effects.iter().enumerate() {
        let cue = Cue::VARIANTS[index];
        assert!(samples.len() < 2 * SECOND, "{cue:?} is too long");
        assert!((0.05..1.0).contains(&peak(samples)), "{cue:?} is too quiet or too loud");
        assert!(!effects[..index].contains(samples), "{cue:?} sounds like another");
    }
}

/// All different, and repeating without a silence.
pub fn assert_tunes(tunes: &[&Tune]) {
    for (index, tune) in tunes.iter().enumerate() {
        let samples: Vec<_> = tune.score().samples().take(45 * SECOND).collect();
        assert_eq!(samples.len(), 45 * SECOND);
        assert!(samples.chunks(SECOND / 2).all(|half| (0.02..1.0).contains(&peak(half))), "tune {index}");
        assert!(tunes[..index].iter().all(|other| other.score() != tune.score()));
    }
}
