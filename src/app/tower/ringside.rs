//! Watching a fight under chance, blow by blow. The state already has its result, so any command cuts it short.

use std::time::Duration;

use bevy::prelude::*;

use super::sounds::Cue;
use super::{CurrentGame, InterfaceCommand, Page, Requests};
use crate::app::shell::Phase;
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::tower::history::{Game, Reach};
use crate::tower::rules::{Blow, BlowKind, Bout};

const BLOW: Duration = Duration::from_millis(330);
/// A long fight is hurried to fit in this time.
const LONGEST: Duration = Duration::from_secs(6);
const LINGER: Duration = Duration::from_millis(700);

#[derive(Resource, Default)]
pub struct Ringside {
    pub bout: Option<Bout>,
    /// How many blows have fallen, with the part of the next that is due.
    pub progress: f32,
    elapsed: Duration,
    /// The game just before the fight, which the window shows meanwhile.
    before: Option<Game>,
    /// What is to be shown when it is over.
    pub(super) afterwards: Option<Page>,
}

impl Ringside {
    /// Watches the fight that was a game's last move.
    pub(super) fn watching(game: &Game) -> Self {
        let mut before = game.clone();
        before.undo(Reach::OneMove);
        Self { bout: game.last_bout(), before: Some(before), ..default() }
    }

    pub fn shown<'a>(&'a self, game: &'a Game) -> &'a Game {
        self.before.as_ref().unwrap_or(game)
    }

    pub fn fallen(&self) -> &[Blow] {
        self.bout.as_ref().map_or(&[], |bout| &bout.blows[..(self.progress as usize).min(bout.blows.len())])
    }

    /// The hero's HP at this point of the fight, once a blow has fallen.
    pub fn hero_hp(&self) -> Option<u64> {
        self.fallen().last().map(|blow| blow.hero_hp)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ringside>().add_systems(Update, advance.after(Phase::ReadInput).before(Phase::Act));
}

fn advance(
    mut ringside: ResMut<Ringside>,
    mut requests: ResMut<Requests>,
    mut sounds: MessageWriter<Sound>,
    mut frames: ResMut<Frames>,
    (game, time): (Option<Res<CurrentGame>>, Res<Time>),
) {
    let Some(count) = ringside.bout.as_ref().map(|bout| bout.blows.len() as u32) else { return };
    let (length, heard) = (LONGEST.min(BLOW * count), ringside.fallen().len());
    ringside.elapsed += time.delta();
    ringside.progress = ringside.elapsed.div_duration_f32(length) * count as f32 + 0.5;
    sounds.write_batch(ringside.fallen()[heard..].last().map(|blow| match blow.kind {
        BlowKind::Strike => Cue::Strike.into(),
        BlowKind::Dodged => Cue::Miss.into(),
        BlowKind::Critical | BlowKind::Special => Cue::Blow.into(),
        _ => Cue::Hurt.into(),
    }));
    if ringside.elapsed > length + LINGER {
        sounds.write_batch(
            game.iter().filter_map(|game| game.tree().event(game.cursor())).map(|(met, _)| Cue::of(met).into()),
        );
        requests.push(InterfaceCommand::SkipFight);
    }
    frames.request_next();
}
