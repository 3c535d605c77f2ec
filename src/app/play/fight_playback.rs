//! Watching a fight under chance, blow by blow. The state already has its result, so anything else cuts it short.

use std::time::Duration;

use bevy::prelude::*;

use super::controls::Invoked;
use super::cues::Cue;
use super::game::{Activity, CurrentGame, InitPerGame, PositionChanged};
use super::profile::Profile;
use super::turn::{CombatEvent, MoveAttempted, Turn, TurnStep};
use crate::app::shell::audio::Sound;
use crate::app::shell::dialogs::stack::OnTop;
use crate::app::shell::frames::Frames;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::tower::history::{Game, Reach};
use crate::tower::rules::{Blow, BlowKind, FightLog};

const BLOW: Duration = Duration::from_millis(330);
/// A long fight is hurried to fit in this time.
const LONGEST: Duration = Duration::from_secs(6);
const LINGER: Duration = Duration::from_millis(700);

#[derive(Resource, Default)]
pub struct FightPlayback(pub Option<WatchedFight>);

pub struct WatchedFight {
    pub log: FightLog,
    /// How many blows have fallen, with the part of the next that is due.
    pub progress: f32,
    elapsed: Duration,
    /// The game just before the fight, which the window shows meanwhile.
    before: Game,
    /// What is heard when it is over.
    last_cue: Cue,
}

#[derive(Event, Clone, Copy)]
pub struct SkipFight;

impl FightPlayback {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The game as the player is to see it.
    pub fn shown<'a>(&'a self, game: &'a Game) -> &'a Game {
        self.0.as_ref().map_or(game, |fight| &fight.before)
    }

    /// The hero's HP at this point of the fight, once a blow has fallen.
    pub fn hero_hp(&self) -> Option<u64> {
        Some(self.0.as_ref()?.fallen().last()?.hero_hp)
    }
}

impl WatchedFight {
    pub fn fallen(&self) -> &[Blow] {
        &self.log.blows[..(self.progress as usize).min(self.log.blows.len())]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<FightPlayback>()
        .add_systems(Turn, stop_for_move.after(TurnStep::Move).before(TurnStep::LoadFloor))
        .add_systems(Turn, start.after(TurnStep::Resolve).before(TurnStep::Report))
        .add_systems(Update, advance.in_set(Phase::Tick))
        .add_observer(stop::<SkipFight>)
        .add_observer(stop::<Invoked>)
        .add_observer(stop::<PositionChanged>)
        .add_observer(|_: On<Add, OnTop>, mut playback: ResMut<FightPlayback>| playback.0 = None);
}

fn stop<E: Event>(_: On<E>, mut playback: ResMut<FightPlayback>) {
    playback.0 = None;
}

fn stop_for_move(mut attempts: MessageReader<MoveAttempted>, mut playback: ResMut<FightPlayback>) {
    if attempts.read().last().is_some() {
        playback.0 = None;
    }
}

fn start(
    mut fights: MessageReader<CombatEvent>,
    mut playback: ResMut<FightPlayback>,
    game: Res<CurrentGame>,
    profile: Res<Persisted<Profile>>,
    activity: Res<State<Activity>>,
) {
    let Some(event) = fights.read().last() else { return };
    if !game.tower().has_chance() || !profile.watch_fights || *activity.get() == Activity::Replay {
        return;
    }
    let Some(log) = game.last_fight() else { return };
    let mut before = game.0.clone();
    before.undo(Reach::OneMove);
    let last_cue = Cue::of_combat(&event.combat);
    playback.0 = Some(WatchedFight { log, progress: 0.0, elapsed: Duration::ZERO, before, last_cue });
}

fn advance(
    mut playback: ResMut<FightPlayback>,
    mut sounds: MessageWriter<Sound>,
    mut frames: ResMut<Frames>,
    time: Res<Time>,
) {
    let Some(fight) = &mut playback.0 else { return };
    let count = fight.log.blows.len() as u32;
    let length = LONGEST.min(BLOW * count);
    let heard = fight.fallen().len();
    fight.elapsed += time.delta();
    fight.progress = fight.elapsed.div_duration_f32(length) * count as f32 + 0.5;
    if let Some(blow) = fight.fallen()[heard..].last() {
        sounds.write(cue_of(blow.kind).into());
    }
    if fight.elapsed > length + LINGER {
        sounds.write(fight.last_cue.into());
        playback.0 = None;
    }
    frames.request_next();
}

fn cue_of(blow: BlowKind) -> Cue {
    match blow {
        BlowKind::Strike => Cue::Strike,
        BlowKind::Dodged => Cue::Miss,
        BlowKind::Critical | BlowKind::Special => Cue::Blow,
        BlowKind::Opening | BlowKind::Counter | BlowKind::Hit | BlowKind::Poison | BlowKind::Venom => Cue::Hurt,
    }
}
