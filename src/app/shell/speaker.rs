//! The sound device, on a thread of its own. Bevy opens its device once, and is silent for good if that is unplugged.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::Resource;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use super::synth::Score;
use crate::platform::clock::{self, Instant};
use crate::platform::threads;

/// While there is something to play, the system is asked this often which device to use.
const CHECK_INTERVAL: Duration = Duration::from_secs(3);
/// A failed attempt makes ALSA print errors, so each doubles the wait: up to this after a device was lost,
const LONGEST_WAIT_AFTER_LOSS: Duration = Duration::from_secs(12);
/// and up to this on a machine that has had none.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub(super) enum Order {
    /// With its volume.
    Effect(Score, f32),
    Music(Option<Score>),
    MusicVolume(f32),
    DeviceLost,
}

#[derive(Resource)]
pub(super) struct Speaker(Sender<Order>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, orders) = mpsc::channel();
        let on_loss = sender.clone();
        threads::spawn(move || {
            let mut playback = Playback::new(|| SystemDevice::open(on_loss.clone()));
            loop {
                let wait = if playback.lacks_device_for_music() { playback.check_interval } else { Duration::MAX };
                match orders.recv_timeout(wait) {
                    Ok(order) => playback.handle(order, clock::now()),
                    Err(RecvTimeoutError::Timeout) => playback.check_device(clock::now()),
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
        });
        Self(sender)
    }

    pub fn send(&self, order: Order) {
        // If a sound driver has ended the thread, the game goes on in silence.
        let _ = self.0.send(order);
    }
}

trait Device {
    fn mixer(&self) -> &Mixer;
    fn is_default(&self) -> bool;
}

struct SystemDevice {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
}

impl SystemDevice {
    fn open(orders: Sender<Order>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        // A dead stream reports its error over and over.
        let mut has_reported = false;
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !has_reported {
                has_reported = true;
                let _ = orders.send(Order::DeviceLost);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, id })
    }
}

impl Device for SystemDevice {
    fn mixer(&self) -> &Mixer {
        self.sink.mixer()
    }

    fn is_default(&self) -> bool {
        cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id
    }
}

struct Playback<D, Open> {
    open: Open,
    device: Option<D>,
    has_had_device: bool,
    checked_at: Option<Instant>,
    check_interval: Duration,
    music: Option<Score>,
    music_volume: f32,
    music_player: Option<Player>,
}

impl<D: Device, Open: FnMut() -> Option<D>> Playback<D, Open> {
    fn new(open: Open) -> Self {
        Self {
            open,
            device: None,
            has_had_device: false,
            checked_at: None,
            check_interval: CHECK_INTERVAL,
            music: None,
            music_volume: 0.0,
            music_player: None,
        }
    }

    fn handle(&mut self, order: Order, now: Instant) {
        if matches!(order, Order::DeviceLost) {
            self.device = None;
        }
        self.check_device(now);
        match order {
            Order::Effect(score, volume) => {
                if let Some(device) = &self.device {
                    device.mixer().add(score.samples().amplify(volume));
                }
            }
            Order::Music(score) => {
                self.music = score;
                self.start_music();
            }
            Order::MusicVolume(volume) => {
                self.music_volume = volume;
                if let Some(player) = &self.music_player {
                    set_volume(player, volume);
                }
            }
            Order::DeviceLost => {}
        }
    }

    fn check_device(&mut self, now: Instant) {
        if self.checked_at.is_some_and(|checked| now < checked + self.check_interval) {
            return;
        }
        self.checked_at = Some(now);
        if !self.device.as_ref().is_some_and(D::is_default) {
            // Some devices cannot be open twice.
            self.device = None;
            self.device = (self.open)();
            self.start_music();
        }
        if self.device.is_some() {
            self.has_had_device = true;
            self.check_interval = CHECK_INTERVAL;
        } else {
            let longest = if self.has_had_device { LONGEST_WAIT_AFTER_LOSS } else { LONGEST_WAIT };
            self.check_interval = longest.min(2 * self.check_interval);
        }
    }

    fn lacks_device_for_music(&self) -> bool {
        self.device.is_none() && self.music.is_some() && self.music_volume > 0.0
    }

    fn start_music(&mut self) {
        self.music_player = None;
        if let (Some(device), Some(score)) = (&self.device, self.music.clone()) {
            let player = Player::connect_new(device.mixer());
            set_volume(&player, self.music_volume);
            player.append(score.samples());
            self.music_player = Some(player);
        }
    }
}

/// Silent music is paused, so that it costs nothing.
fn set_volume(player: &Player, volume: f32) {
    player.set_volume(volume);
    if volume == 0.0 {
        player.pause();
    } else {
        player.play();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::num::NonZero;

    use rodio::mixer::MixerSource;

    use super::*;
    use crate::app::shell::synth::{SAMPLE_RATE, Timbre, run};

    /// Devices are numbered, and the system has one or none as its default.
    struct Headphones<'a> {
        mixer: Mixer,
        number: u8,
        default: &'a Cell<Option<u8>>,
    }

    impl Device for Headphones<'_> {
        fn mixer(&self) -> &Mixer {
            &self.mixer
        }

        fn is_default(&self) -> bool {
            self.default.get() == Some(self.number)
        }
    }

    #[test]
    fn music_follows_the_default_device_and_comes_back_after_there_was_none() {
        let default = Cell::new(Some(1));
        let outputs = RefCell::new(Vec::<(u8, MixerSource)>::new());
        let mut playback = Playback::new(|| {
            let number = default.get()?;
            let (mixer, output) = rodio::mixer::mixer(NonZero::<u16>::MIN, NonZero::new(SAMPLE_RATE).unwrap());
            outputs.borrow_mut().push((number, output));
            Some(Headphones { mixer, number, default: &default })
        });
        let heard_on = || {
            let mut outputs = outputs.borrow_mut();
            let (number, output) = outputs.last_mut().unwrap();
            output.take(SAMPLE_RATE as usize).any(|sample| sample.abs() > 0.1).then_some(*number)
        };
        let start = clock::now();
        let after = |checks| start + CHECK_INTERVAL * checks;
        let silent_effect = || Order::Effect(Score::new([], None), 1.0);
        playback.handle(Order::MusicVolume(1.0), start);
        playback.handle(Order::Music(Some(Score::new(run(Timbre::Bell, 0.1, 0.1, 0.5, &[60]), Some(0.2)))), start);
        assert_eq!(heard_on(), Some(1));

        default.set(Some(2));
        playback.handle(Order::DeviceLost, after(1));
        assert_eq!(heard_on(), Some(2));

        default.set(None);
        playback.handle(Order::DeviceLost, after(2));
        default.set(Some(3));
        assert!(playback.lacks_device_for_music());
        playback.check_device(after(4));
        assert_eq!(heard_on(), Some(3));

        default.set(Some(1));
        playback.handle(silent_effect(), after(5));
        assert_eq!(heard_on(), Some(1));
    }

    #[test]
    fn a_machine_with_no_device_is_seldom_asked_again() {
        let attempts = Cell::new(0);
        let mut playback = Playback::new(|| {
            attempts.set(attempts.get() + 1);
            None::<Headphones>
        });
        let start = clock::now();
        for second in 0..600 {
            playback.handle(Order::Effect(Score::new([], None), 1.0), start + Duration::from_secs(second));
        }
        assert_eq!(attempts.get(), 7);
    }
}
