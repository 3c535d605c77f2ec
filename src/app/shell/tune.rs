//! Music, written as chords and a melody.

use super::synth::{Score, Timbre, Tone};

const OCTAVE: u8 = 12;
const REST: u8 = 0;

const BASS_BARS: f32 = 1.1;
const BASS_GAIN: f32 = 0.2;
const CHORD_NOTE_BEATS: f32 = 2.5;
const CHORD_GAIN: f32 = 0.12;
const DRUM_SECONDS: f32 = 0.09;
const DRUM_PITCH: u8 = 118;
const DRUM_GAIN: f32 = 0.06;
const MELODY_NOTE_BEATS: f32 = 4.5;
const MELODY_GAIN: f32 = 0.16;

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
        let bars = self.chords.len();
        let mut tones = Vec::new();
        for bar in 0..2 * bars {
            self.add_accompaniment(&mut tones, bar);
            if bar >= bars {
                self.add_melody(&mut tones, bar);
            }
        }
        Score::new(tones, Some(2.0 * bars as f32 * self.bar_length()))
    }

    fn bar_length(&self) -> f32 {
        self.figure.len() as f32 * self.beat
    }

    fn time_of(&self, bar: usize, beat: f32) -> f32 {
        bar as f32 * self.bar_length() + beat * self.beat
    }

    fn add_accompaniment(&self, tones: &mut Vec<Tone>, bar: usize) {
        let [root, fifth, third] = self.chords[bar % self.chords.len()];
        let bass_length = self.bar_length() * BASS_BARS;
        tones.push(note(Timbre::Triangle, self.time_of(bar, 0.0), bass_length, root - OCTAVE, BASS_GAIN));

        let chord = [root, fifth, third, root + OCTAVE];
        for (beat, &part) in self.figure.iter().enumerate() {
            let start = self.time_of(bar, beat as f32);
            tones.push(note(self.accompaniment, start, CHORD_NOTE_BEATS * self.beat, chord[part], CHORD_GAIN));
        }
        for &beat in self.drums {
            tones.push(note(Timbre::Noise, self.time_of(bar, beat), DRUM_SECONDS, DRUM_PITCH, DRUM_GAIN));
        }
    }

    fn add_melody(&self, tones: &mut Vec<Tone>, bar: usize) {
        let pitches = self.melody[bar % self.melody.len()];
        for (pitch, beat) in pitches.into_iter().zip(self.rhythm) {
            if pitch != REST {
                tones.push(note(
                    self.voice,
                    self.time_of(bar, beat),
                    MELODY_NOTE_BEATS * self.beat,
                    pitch,
                    MELODY_GAIN,
                ));
            }
        }
    }
}

fn note(timbre: Timbre, start: f32, length: f32, pitch: u8, gain: f32) -> Tone {
    Tone { start, length, pitch: pitch.into(), slide: 0.0, gain, timbre }
}
