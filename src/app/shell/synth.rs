//! A small synthesiser. Scores are turned into samples as they play, so they cost no start-up time or memory.

use std::f32::consts::TAU;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

pub const SAMPLE_RATE: u32 = 32_000;
const ATTACK_SECONDS: f32 = 0.004;
/// The note A4.
const REFERENCE_PITCH: f32 = 69.0;
const REFERENCE_HERTZ: f32 = 440.0;
const SEMITONES_PER_OCTAVE: f32 = 12.0;
/// The linear congruential generator of Numerical Recipes.
const NOISE_MULTIPLIER: u32 = 1_664_525;
const NOISE_INCREMENT: u32 = 1_013_904_223;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timbre {
    /// A sine with a touch of its octave.
    Bell,
    Triangle,
    Square,
    Noise,
}

/// A note that fades out over its length. Times are in seconds, and pitches are MIDI numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub start: f32,
    pub length: f32,
    pub pitch: f32,
    /// Semitones by which the pitch has moved at the end.
    pub slide: f32,
    pub gain: f32,
    pub timbre: Timbre,
}

pub fn sweep(timbre: Timbre, start: f32, length: f32, pitch: f32, slide: f32, gain: f32) -> Tone {
    Tone { start, length, pitch, slide, gain, timbre }
}

/// Notes one after another, `gap` seconds apart.
pub fn run(timbre: Timbre, gap: f32, length: f32, gain: f32, pitches: &[u8]) -> Vec<Tone> {
    pitches
        .iter()
        .zip(0_u8..)
        .map(|(&pitch, index)| sweep(timbre, gap * f32::from(index), length, pitch.into(), 0.0, gain))
        .collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    tones: Arc<[Tone]>,
    /// The music starts again after this many seconds, while its last notes ring on.
    period: Option<f32>,
}

impl Score {
    pub fn new(tones: impl IntoIterator<Item = Tone>, period: Option<f32>) -> Self {
        let mut tones: Vec<_> = tones.into_iter().collect();
        tones.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self { tones: tones.into(), period }
    }

    pub fn samples(&self) -> Performance {
        Performance { score: self.clone(), sample: 0, next_tone: 0, voices: Vec::new() }
    }
}

pub struct Performance {
    score: Score,
    sample: u32,
    next_tone: usize,
    voices: Vec<Voice>,
}

struct Voice {
    tone: Tone,
    age: f32,
    phase: f32,
    cycles_per_sample: f32,
    /// What the frequency is multiplied by at each sample.
    glide: f32,
    noise: u32,
}

impl Voice {
    fn new(tone: Tone) -> Self {
        let rate = SAMPLE_RATE as f32;
        let hertz = REFERENCE_HERTZ * ((tone.pitch - REFERENCE_PITCH) / SEMITONES_PER_OCTAVE).exp2();
        let glide = (tone.slide / SEMITONES_PER_OCTAVE / (tone.length * rate)).exp2();
        Self { tone, age: 0.0, phase: 0.0, cycles_per_sample: hertz / rate, glide, noise: 1 }
    }

    fn sample(&mut self) -> f32 {
        self.age += (SAMPLE_RATE as f32).recip();
        self.cycles_per_sample *= self.glide;
        self.phase += self.cycles_per_sample;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            self.noise = self.noise.wrapping_mul(NOISE_MULTIPLIER).wrapping_add(NOISE_INCREMENT);
        }
        let wave = match self.tone.timbre {
            Timbre::Bell => {
                let (sine, cosine) = (self.phase * TAU).sin_cos();
                sine * (0.8 + 0.35 * cosine)
            }
            Timbre::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Timbre::Square => (0.5 - self.phase).signum() * 0.5,
            Timbre::Noise => self.noise as i32 as f32 / i32::MAX as f32,
        };
        let attack = (self.age / ATTACK_SECONDS).min(1.0);
        let decay = (1.0 - self.age / self.tone.length).max(0.0);
        wave * self.tone.gain * attack * decay * decay
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let now = self.sample as f32 / SAMPLE_RATE as f32;
        self.sample += 1;
        while let Some(&tone) = self.score.tones.get(self.next_tone).filter(|tone| tone.start <= now) {
            self.voices.push(Voice::new(tone));
            self.next_tone += 1;
        }
        self.voices.retain(|voice| voice.age < voice.tone.length);
        if let Some(period) = self.score.period {
            if now >= period {
                self.sample = 0;
                self.next_tone = 0;
            }
        } else if self.voices.is_empty() && self.next_tone == self.score.tones.len() {
            return None;
        }
        Some(self.voices.iter_mut().map(Voice::sample).sum())
    }
}

impl Source for Performance {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
