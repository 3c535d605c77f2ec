//! Rings that spread from a cell, where the hero is teleported, set down, or set upon.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::marks::Mark;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::timeline::{Motion, StartsAt, Timeline};
use crate::app::play::turn::{Resolved, Turn, TurnStep};
use crate::app::play::view::Panel;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, stroke};
use crate::tower::rules::{Encounter, Fact};

const SECONDS: f64 = 0.45;
/// As shares of a cell.
const FIRST_RADIUS: f32 = 0.3;
const LAST_RADIUS: f32 = 0.95;
const FILL_OPACITY: f32 = 0.3;

#[derive(Component)]
struct Ripple(Color32);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, spawn.in_set(TurnStep::Report)).add_systems(Draw, paint.in_set(Panel::Highlights));
}

fn spawn(mut commands: Commands, mut resolved: MessageReader<Resolved>, timeline: Res<Timeline>) {
    let Some(Resolved(met)) = resolved.read().last() else { return };
    for (beat, motion) in timeline.motions() {
        let cells = match motion {
            Motion::Teleport { from, to } => vec![from, to],
            Motion::Jump { to, .. } if !matches!(met, Encounter::Stairs(_)) => vec![to],
            Motion::Jump { .. } | Motion::Walk(_) | Motion::Slide(_) => continue,
            Motion::Nudge(_) | Motion::Lunge(_) | Motion::Stand => continue,
        };
        for at in cells {
            commands.spawn((Ripple(theme::BLUE), Mark { at, seconds: SECONDS }, beat));
        }
    }
    for timed in timeline.facts() {
        if matches!(timed.fact, Fact::Fought { .. }) {
            commands.spawn((Ripple(theme::RED), Mark { at: timed.place, seconds: SECONDS }, timed.beat));
        }
    }
}

fn paint(ui: Res<RootUi>, ripples: Query<(&Ripple, &Mark, &StartsAt)>, grid: Res<ShownGrid>, time: Res<Time<Real>>) {
    let painter = ui.painter().with_clip_rect(grid.rect);
    for (ripple, mark, starts_at) in &ripples {
        let Some(progress) = mark.progress(starts_at, &time) else { continue };
        let radius = grid.cell * FIRST_RADIUS.lerp(LAST_RADIUS, progress.sqrt());
        let color = ripple.0.gamma_multiply(1.0 - progress);
        painter.circle(grid.centre(mark.at), radius, color.gamma_multiply(FILL_OPACITY), (stroke::BOLD, color));
    }
}
