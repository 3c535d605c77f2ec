//! Plays effects and music at the player's volumes. With no sound device, they go unheard and nothing else changes.

use std::time::Duration;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;

use super::Phase;
use super::settings::Preferences;
use super::synth::Score;
use super::tune::Tune;

/// Longer than any effect.
const EFFECT_LIFE: Duration = Duration::from_secs(3);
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

#[derive(Component)]
struct Music(&'static Tune);

#[derive(Component)]
struct Effect {
    until: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Score>()
        .add_systems(Update, (play_effects, start_music, set_music_volume).after(Phase::Present));
}

fn volume(percent: u16) -> Volume {
    Volume::Linear((f32::from(percent.min(100)) / 100.0).powi(2))
}

fn play_effects(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut scores: ResMut<Assets<Score>>,
    playing: Query<(Entity, &Effect)>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let mut fresh: Vec<&Score> = Vec::new();
    for Sound(score) in sounds.read() {
        fresh.retain(|earlier| *earlier != score);
        fresh.push(score);
    }
    let playback = PlaybackSettings::ONCE.with_volume(volume(preferences.settings.effects_percent));
    for score in fresh.into_iter().rev().take(MOST_EFFECTS_A_FRAME) {
        commands.spawn((
            AudioPlayer(scores.add(score.clone())),
            playback,
            Effect { until: time.elapsed() + EFFECT_LIFE },
        ));
    }
    // Bevy's own clean-up waits for the end of playback, which never comes without a device.
    for (entity, _) in playing.iter().filter(|(_, effect)| effect.until < time.elapsed()) {
        commands.entity(entity).despawn();
    }
}

fn start_music(
    mut commands: Commands,
    mut jukebox: ResMut<Jukebox>,
    playing: Option<Single<(Entity, &Music)>>,
    mut scores: ResMut<Assets<Score>>,
) {
    let wanted = jukebox.0.take();
    if wanted.map(std::ptr::from_ref) != playing.as_ref().map(|playing| std::ptr::from_ref(playing.1.0)) {
        playing.into_iter().for_each(|playing| commands.entity(playing.0).despawn());
        if let Some(tune) = wanted {
            commands.spawn((Music(tune), AudioPlayer(scores.add(tune.score())), PlaybackSettings::ONCE.paused()));
        }
    }
}

fn set_music_volume(mut sinks: Query<&mut AudioSink, With<Music>>, preferences: Res<Preferences>) {
    let percent = preferences.settings.music_percent;
    for mut sink in &mut sinks {
        sink.set_volume(volume(percent));
        if percent == 0 { sink.pause() } else { sink.play() }
    }
}
