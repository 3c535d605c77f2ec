//! Gives each of a turn's events its sound, which is heard when the hero is seen to get there.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::board::BoardStep;
use super::cues::Cue;
use super::log::Declined;
use super::timeline::{StartsAt, Timeline};
use super::turn::*;
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::app::shell::schedule::Phase;

/// A key that is held against a wall must not buzz.
const BUMP_INTERVAL: Duration = Duration::from_millis(280);

#[derive(Component)]
struct PendingSound(Cue);

#[derive(SystemParam)]
struct OnBeat<'w, 's> {
    commands: Commands<'w, 's>,
    timeline: Res<'w, Timeline>,
}

impl OnBeat<'_, '_> {
    fn play(&mut self, cue: Cue) {
        self.commands.spawn((PendingSound(cue), self.timeline.beat()));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (hear_walking, hear_things, hear_bumps).in_set(TurnStep::Report))
        .add_systems(Update, play_due.after(BoardStep::Animate).in_set(Phase::Present))
        .add_observer(hear_declined);
}

fn hear_walking(mut steps: MessageReader<MovementEvent>, mut stairs: MessageReader<StairsEvent>, mut on_beat: OnBeat) {
    for MovementEvent(step) in steps.read() {
        on_beat.play(if step.hazard > 0 { Cue::Hurt } else { Cue::Step });
    }
    for StairsEvent(climb) in stairs.read() {
        on_beat.play(if climb.to.floor > climb.at.floor { Cue::StairsUp } else { Cue::StairsDown });
    }
}

fn hear_things(
    mut fights: MessageReader<CombatEvent>,
    mut pickups: MessageReader<PickupEvent>,
    mut doors: MessageReader<DoorEvent>,
    mut purchases: MessageReader<ShopEvent>,
    mut tools: MessageReader<ToolEvent>,
    mut on_beat: OnBeat,
) {
    for event in fights.read() {
        on_beat.play(Cue::of_combat(&event.combat));
    }
    for event in pickups.read() {
        on_beat.play(Cue::of_loot(event.pickup.loot));
    }
    for _ in doors.read() {
        on_beat.play(Cue::Door);
    }
    for ShopEvent(purchase) in purchases.read() {
        on_beat.play(if purchase.takes.is_nothing() { Cue::Greeting } else { Cue::Purchase });
    }
    for event in tools.read() {
        on_beat.play(Cue::of_tool(event.used.tool));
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
