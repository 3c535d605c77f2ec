//! Watching a fight under chance, blow by blow. The state already has its result, so any command cuts it short.

use std::time::Duration;

use bevy::prelude::*;

use super::sounds::Cue;
use super::{InterfaceCommand, Requests};
use crate::app::shell::Phase;
use crate::app::shell::audio::Sound;
use crate::app::shell::pace::Pace;
use crate::tower::rules::{Blow, BlowKind, Bout, State};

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
}

impl Ringside {
    pub(super) fn watching(bout: Option<Bout>) -> Self {
        Self { bout, ..default() }
    }

    pub fn fallen(&self) -> &[Blow] {
        self.bout.as_ref().map_or(&[], |bout| &bout.blows[..(self.progress as usize).min(bout.blows.len())])
    }

    /// The state as it is at this point of the fight, as far as the hero's figures go.
    pub fn shown(&self, state: &State) -> State {
        let mut shown = state.clone();
        if let Some(bout) = &self.bout {
            (shown.hero, shown.xp) = (bout.hero, bout.xp);
            shown.hero.hp = self.fallen().last().map_or(bout.hero.hp, |blow| blow.hero_hp);
        }
        shown
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ringside>().add_systems(Update, advance.after(Phase::ReadInput).before(Phase::Act));
}

fn advance(
    mut ringside: ResMut<Ringside>,
    mut requests: ResMut<Requests>,
    mut sounds: MessageWriter<Sound>,
    mut pace: ResMut<Pace>,
    time: Res<Time>,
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
        requests.push(InterfaceCommand::SkipFight);
    }
    pace.keep_moving();
}
