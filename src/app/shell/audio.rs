//! Plays effects and music at the player's volumes. With no sound device, they go unheard and nothing else changes.

use bevy::prelude::*;

use super::schedule::Phase;
use super::settings::Preferences;
use super::speaker::{Order, Speaker};
use super::synth::Score;
use super::tune::Tune;

/// A burst of moves must not become a roar.
const MOST_EFFECTS_A_FRAME: usize = 2;

/// Plays an effect.
#[derive(Message)]
pub struct Sound(pub Score);

/// A tune plays for as long as it is asked for in every frame.
#[derive(Resource, Default)]
pub struct Jukebox(Option<&'static Tune>);

impl Jukebox {
    pub fn play(&mut self, tune: &'static Tune) {
        self.0 = Some(tune);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start()).add_systems(Update, (play_effects, play_music).after(Phase::Present));
}

fn volume(percent: u16) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn play_effects(mut sounds: MessageReader<Sound>, speaker: Res<Speaker>, preferences: Res<Preferences>) {
    let mut distinct: Vec<&Score> = Vec::new();
    for Sound(score) in sounds.read() {
        distinct.retain(|earlier| *earlier != score);
        distinct.push(score);
    }
    for score in distinct.into_iter().rev().take(MOST_EFFECTS_A_FRAME) {
        speaker.send(Order::Effect(score.clone(), volume(preferences.settings.effects_percent)));
    }
}

fn play_music(
    mut jukebox: ResMut<Jukebox>,
    mut playing: Local<Option<&'static Tune>>,
    mut played_percent: Local<u16>,
    speaker: Res<Speaker>,
    preferences: Res<Preferences>,
) {
    let percent = preferences.settings.music_percent;
    if percent != *played_percent {
        *played_percent = percent;
        speaker.send(Order::MusicVolume(volume(percent)));
    }
    let wanted = jukebox.0.take();
    if wanted.map(std::ptr::from_ref) != playing.map(std::ptr::from_ref) {
        *playing = wanted;
        speaker.send(Order::Music(wanted.map(Tune::score)));
    }
}
