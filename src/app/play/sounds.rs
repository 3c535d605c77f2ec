//! Gives each of a turn's events its sound, which is heard when the hero is seen to get there.

use std::time::Duration;

use bevy::prelude::*;
use smallvec::SmallVec;

use super::board::BoardStep;
use super::cues::Cue;
use super::game::CurrentGame;
use super::log::Declined;
use super::timeline::{Beat, Motion, StartsAt, Timeline};
use super::turn::{Refused, Resolved, TalkEvent, Turn, TurnStep};
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::app::shell::schedule::Phase;
use crate::tower::definition::Tower;
use crate::tower::rules::{Deed, Encounter, Fact, Variable};

/// A key that is held against a wall must not buzz.
const BUMP_INTERVAL: Duration = Duration::from_millis(280);

#[derive(Component)]
struct PendingSound(Cue);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (hear_move, hear_bumps).in_set(TurnStep::Report))
        .add_systems(Update, play_due.after(BoardStep::Animate).in_set(Phase::Present))
        .add_observer(hear_declined);
}

/// An event may open twenty doors, so each sound is heard once in a move.
fn hear_move(
    mut commands: Commands,
    mut resolved: MessageReader<Resolved>,
    timeline: Res<Timeline>,
    game: Res<CurrentGame>,
) {
    let Some(Resolved(met)) = resolved.read().last() else { return };
    let mut heard = SmallVec::<[Cue; 4]>::new();
    let mut play = |cue: Option<Cue>, beat: Beat| {
        if let Some(cue) = cue.filter(|cue| !heard.contains(cue)) {
            heard.push(cue);
            commands.spawn((PendingSound(cue), beat));
        }
    };
    play(of_encounter(met), timeline.beat());
    for (beat, motion) in timeline.motions() {
        play(of_motion(met, motion), beat);
    }
    for timed in timeline.facts() {
        play(of_fact(game.tower(), &timed.fact), timed.beat);
    }
}

fn of_encounter(met: &Encounter) -> Option<Cue> {
    Some(match met {
        Encounter::Movement(step) if step.hazard > 0 => Cue::Hurt,
        Encounter::Movement(_) => Cue::Step,
        Encounter::Combat(combat) => Cue::of_combat(combat),
        Encounter::Pickup(pickup) => Cue::of_loot(pickup.loot),
        Encounter::Door(_) => Cue::Door,
        Encounter::Shop(purchase) if purchase.takes.is_nothing() => Cue::Greeting,
        Encounter::Shop(_) => Cue::Purchase,
        Encounter::Tool(used) => Cue::of_tool(used.tool),
        Encounter::Act(act) => match act.deed {
            Deed::Use(_) => Cue::Chime,
            Deed::Equip | Deed::Unequip => Cue::Key,
            Deed::Choose(_) | Deed::Answer(_) => Cue::Step,
            Deed::Bump | Deed::Challenge | Deed::Push | Deed::Turn(_) | Deed::Fly => return None,
        },
        Encounter::Stairs(_) | Encounter::Talk(_) | Encounter::Seed(_) => return None,
    })
}

fn of_motion(met: &Encounter, motion: Motion) -> Option<Cue> {
    match motion {
        Motion::Jump { from, to } if matches!(met, Encounter::Stairs(_)) => {
            Some(if to.floor > from.floor { Cue::StairsUp } else { Cue::StairsDown })
        }
        Motion::Jump { .. } | Motion::Teleport { .. } => Some(Cue::Teleport),
        Motion::Slide(_) => Some(Cue::Slide),
        Motion::Walk(_) | Motion::Nudge(_) | Motion::Lunge(_) | Motion::Stand => None,
    }
}

fn of_fact(tower: &Tower, fact: &Fact) -> Option<Cue> {
    match *fact {
        Fact::Fought { .. } => Some(Cue::Blow),
        Fact::Obtained { kind, .. } => tower.kind(kind).thing.loot().map(Cue::of_loot),
        Fact::Opened { .. } | Fact::GateOpened { .. } => Some(Cue::Door),
        Fact::Harmed { .. } => Some(Cue::Hurt),
        Fact::ThingMoved { .. } => Some(Cue::Scrape),
        Fact::Said(_) => Some(Cue::Greeting),
        Fact::VariableChanged { variable: Variable::Status(_), to, .. } if to.is_true() => Some(Cue::Affliction),
        Fact::Won => Some(Cue::Victory),
        Fact::Fell => Some(Cue::Defeat),
        Fact::Gained(..) | Fact::Lost(..) | Fact::GainedXp(_) | Fact::LostXp(_) | Fact::VariableChanged { .. } => None,
        Fact::CellChanged { .. } | Fact::HeroMoved { .. } | Fact::FloorFirstVisited(_) | Fact::Spoke(_) => None,
        Fact::Seeded(_) | Fact::Triggered | Fact::Noted(_) | Fact::MonsterChanged(_) | Fact::GroundChanged(_) => None,
    }
}

fn hear_bumps(
    mut refused: MessageReader<Refused>,
    mut talks: MessageReader<TalkEvent>,
    mut sounds: MessageWriter<Sound>,
    mut last_refusal: Local<Option<Duration>>,
    time: Res<Time<Real>>,
) {
    for _ in talks.read() {
        sounds.write(Cue::Greeting.into());
    }
    for _ in refused.read() {
        if last_refusal.is_none_or(|last| time.elapsed() > last + BUMP_INTERVAL) {
            *last_refusal = Some(time.elapsed());
            sounds.write(Cue::Refusal.into());
        }
    }
}

fn hear_declined(_: On<Declined>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Cue::Refusal.into());
}

fn play_due(
    mut commands: Commands,
    mut sounds: MessageWriter<Sound>,
    mut frames: ResMut<Frames>,
    pending: Query<(Entity, &PendingSound, &StartsAt)>,
    time: Res<Time<Real>>,
) {
    let mut due = Vec::new();
    for (entity, sound, starts_at) in &pending {
        if starts_at.0 <= time.elapsed_secs_f64() {
            due.push((starts_at.0, sound.0));
            commands.entity(entity).despawn();
        } else {
            frames.request_next();
        }
    }
    // Only the last few of a frame are heard.
    due.sort_by(|one, other| one.0.total_cmp(&other.0));
    sounds.write_batch(due.into_iter().map(|(_, cue)| cue.into()));
}
