//! A tune for each theme. The one of the hero's floor plays.

use bevy::prelude::*;

use super::CurrentGame;
use crate::app::shell::audio::Music;
use crate::app::shell::synth::{Score, Timbre, Tone};
use crate::app::shell::{Phase, Screen};
use crate::tower::definition::Theme;

/// Eight bars of broken chords, played twice. The melody rests the first time through.
struct Tune {
    beat: f32,
    /// For each beat of a bar, which note of the chord sounds; 3 is the root an octave up.
    figure: &'static [usize],
    accompaniment: Timbre,
    /// Root, fifth and third, as MIDI numbers.
    chords: [[u8; 3]; 8],
    voice: Timbre,
    /// The beats on which a bar's three notes fall. A pitch of 0 is a rest.
    rhythm: [f32; 3],
    melody: [[u8; 3]; 8],
    drums: &'static [f32],
}

/// A slow air in D minor.
const STONE: Tune = Tune {
    beat: 0.42,
    figure: &[0, 1, 2, 3, 2, 1],
    accompaniment: Timbre::Triangle,
    chords: [
        [50, 57, 65],
        [46, 53, 62],
        [53, 60, 69],
        [48, 55, 64],
        [43, 50, 58],
        [50, 57, 65],
        [46, 53, 62],
        [45, 52, 61],
    ],
    voice: Timbre::Bell,
    rhythm: [0.0, 3.0, 4.0],
    melody: [
        [74, 77, 76],
        [74, 0, 70],
        [72, 77, 81],
        [79, 0, 76],
        [79, 77, 74],
        [77, 0, 69],
        [70, 74, 77],
        [76, 73, 0],
    ],
    drums: &[],
};

/// A walk in G major.
const MOSS: Tune = Tune {
    beat: 0.3,
    figure: &[0, 2, 1, 2, 3, 2, 1, 2],
    accompaniment: Timbre::Triangle,
    chords: [
        [43, 50, 59],
        [48, 55, 64],
        [52, 59, 67],
        [50, 57, 66],
        [43, 50, 59],
        [45, 52, 60],
        [48, 55, 64],
        [50, 57, 66],
    ],
    voice: Timbre::Triangle,
    rhythm: [0.0, 3.0, 6.0],
    melody: [
        [71, 74, 79],
        [76, 0, 72],
        [71, 76, 74],
        [69, 0, 66],
        [67, 71, 74],
        [76, 72, 69],
        [67, 72, 76],
        [74, 69, 0],
    ],
    drums: &[],
};

/// A music box in B minor.
const FROST: Tune = Tune {
    beat: 0.55,
    figure: &[0, 2, 3, 1],
    accompaniment: Timbre::Bell,
    chords: [
        [59, 66, 74],
        [55, 62, 71],
        [52, 59, 67],
        [54, 61, 70],
        [59, 66, 74],
        [57, 64, 73],
        [55, 62, 71],
        [54, 61, 70],
    ],
    voice: Timbre::Bell,
    rhythm: [0.0, 1.5, 3.0],
    melody: [
        [90, 86, 83],
        [86, 0, 91],
        [88, 83, 79],
        [82, 0, 85],
        [83, 86, 90],
        [88, 0, 85],
        [86, 83, 79],
        [78, 0, 82],
    ],
    drums: &[],
};

/// Hammers in E Phrygian.
const EMBER: Tune = Tune {
    beat: 0.26,
    figure: &[0, 0, 1, 0, 2, 0, 3, 1],
    accompaniment: Timbre::Square,
    chords: [
        [40, 47, 55],
        [41, 48, 57],
        [40, 47, 55],
        [38, 45, 53],
        [45, 52, 60],
        [43, 50, 59],
        [41, 48, 57],
        [40, 47, 56],
    ],
    voice: Timbre::Triangle,
    rhythm: [0.0, 3.0, 5.0],
    melody: [
        [64, 67, 71],
        [72, 69, 65],
        [64, 0, 67],
        [65, 62, 0],
        [69, 72, 76],
        [74, 71, 67],
        [69, 65, 0],
        [68, 0, 64],
    ],
    drums: &[2.0, 6.0, 7.0],
};

/// Five in a bar, in F Lydian.
const STAR: Tune = Tune {
    beat: 0.5,
    figure: &[0, 1, 3, 2, 1],
    accompaniment: Timbre::Bell,
    chords: [
        [53, 60, 69],
        [55, 62, 71],
        [52, 59, 67],
        [57, 64, 72],
        [53, 60, 69],
        [50, 57, 65],
        [48, 55, 64],
        [55, 62, 71],
    ],
    voice: Timbre::Triangle,
    rhythm: [0.0, 2.0, 3.0],
    melody: [[81, 83, 84], [86, 0, 83], [79, 0, 83], [81, 76, 0], [77, 81, 88], [86, 0, 81], [84, 79, 76], [83, 0, 0]],
    drums: &[],
};

fn score(theme: Theme) -> Score {
    let tune = match theme {
        Theme::Stone => STONE,
        Theme::Moss => MOSS,
        Theme::Frost => FROST,
        Theme::Ember => EMBER,
        Theme::Star => STAR,
    };
    let (beat, bars) = (tune.beat, tune.chords.len());
    let bar_length = tune.figure.len() as f32 * beat;
    let mut tones = Vec::new();
    for bar in 0..2 * bars {
        let mut note = |timbre, on_beat: f32, length, pitch: u8, gain| {
            let start = bar as f32 * bar_length + on_beat * beat;
            tones.push(Tone { start, length, pitch: pitch.into(), slide: 0.0, gain, timbre });
        };
        let [root, fifth, third] = tune.chords[bar % bars];
        note(Timbre::Triangle, 0.0, bar_length * 1.1, root - 12, 0.2);
        for (&part, on_beat) in tune.figure.iter().zip(0_u8..) {
            note(tune.accompaniment, on_beat.into(), 2.5 * beat, [root, fifth, third, root + 12][part], 0.12);
        }
        tune.drums.iter().for_each(|&on_beat| note(Timbre::Noise, on_beat, 0.09, 118, 0.06));
        let melody = bar.checked_sub(bars).map_or([0; 3], |bar| tune.melody[bar]);
        for (pitch, on_beat) in melody.into_iter().zip(tune.rhythm).filter(|(pitch, _)| *pitch > 0) {
            note(tune.voice, on_beat, 4.5 * beat, pitch, 0.16);
        }
    }
    Score::new(tones, Some(2.0 * bars as f32 * bar_length))
}

#[derive(Component)]
struct Playing(Theme);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_hero.run_if(resource_exists::<CurrentGame>).in_set(Phase::Present));
}

fn follow_hero(mut commands: Commands, game: Res<CurrentGame>, playing: Query<(Entity, &Playing)>) {
    let theme = game.tower().theme(game.state().pos.floor);
    if !playing.iter().any(|(_, playing)| playing.0 == theme) {
        playing.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        commands.spawn((Music(score(theme)), Playing(theme), DespawnOnExit(Screen::Tower)));
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;
    use strum::VariantArray;

    use super::*;
    use crate::app::shell::synth::SAMPLE_RATE;

    #[test]
    fn each_theme_has_a_tune_of_its_own_that_repeats_without_a_silence() {
        for (index, &theme) in Theme::VARIANTS.iter().enumerate() {
            let samples: Vec<_> = score(theme).decoder().take(45 * SAMPLE_RATE as usize).collect();
            let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| sample.abs().max(peak));
            assert_eq!(samples.len(), 45 * SAMPLE_RATE as usize);
            assert!(
                samples.chunks(SAMPLE_RATE as usize / 2).all(|half| (0.02..1.0).contains(&peak(half))),
                "{theme:?}"
            );
            assert!(Theme::VARIANTS[..index].iter().all(|&other| score(other) != score(theme)));
        }
    }
}
