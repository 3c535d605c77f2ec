//! Music, written as chords and a melody.

use super::synth::{Score, Timbre, Tone};

/// Eight bars of broken chords, played twice. The melody rests the first time through.
pub struct Tune {
    pub beat: f32,
    /// For each beat of a bar, which note of the chord sounds; 3 is the root an octave up.
    pub figure: &'static [usize],
    pub accompaniment: Timbre,
    /// Root, fifth and third, as MIDI numbers.
    pub chords: [[u8; 3]; 8],
    pub voice: Timbre,
    /// The beats on which a bar's three notes fall. A pitch of 0 is a rest.
    pub rhythm: [f32; 3],
    pub melody: [[u8; 3]; 8],
    pub drums: &'static [f32],
}

impl Tune {
    pub fn score(&self) -> Score {
        let (beat, bars) = (self.beat, self.chords.len());
        let bar_length = self.figure.len() as f32 * beat;
        let mut tones = Vec::new();
        for bar in 0..2 * bars {
            let mut note = |timbre, on_beat: f32, length, pitch: u8, gain| {
                let start = bar as f32 * bar_length + on_beat * beat;
                tones.push(Tone { start, length, pitch: pitch.into(), slide: 0.0, gain, timbre });
            };
            let [root, fifth, third] = self.chords[bar % bars];
            note(Timbre::Triangle, 0.0, bar_length * 1.1, root - 12, 0.2);
            for (&part, on_beat) in self.figure.iter().zip(0_u8..) {
                note(self.accompaniment, on_beat.into(), 2.5 * beat, [root, fifth, third, root + 12][part], 0.12);
            }
            self.drums.iter().for_each(|&on_beat| note(Timbre::Noise, on_beat, 0.09, 118, 0.06));
            let melody = bar.checked_sub(bars).map_or([0; 3], |bar| self.melody[bar]);
            for (pitch, on_beat) in melody.into_iter().zip(self.rhythm).filter(|(pitch, _)| *pitch > 0) {
                note(self.voice, on_beat, 4.5 * beat, pitch, 0.16);
            }
        }
        Score::new(tones, Some(2.0 * bars as f32 * bar_length))
    }
}
