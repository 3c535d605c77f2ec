//! Gains and losses, as figures that rise from their cell.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::timeline::{StartsAt, Timeline};
use crate::app::play::turn::{Happened, Resolved, Turn, TurnStep};
use crate::app::play::view::Panel;
use crate::app::play::widgets::icons::good_icon;
use crate::app::screen::InTower;
use crate::app::shell::frames::Frames;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::definition::{Good, Pos, Resources};
use crate::tower::rules::{Encounter, Fact};

const SECONDS: f64 = 0.8;
/// As shares of a cell: where a figure begins, and how far it goes.
const FIRST_HEIGHT: f32 = 0.45;
const RISE: f32 = 0.5;
const ICON_OFFSET: egui::Vec2 = vec2(11.0, 1.0);

#[derive(Component)]
struct Float {
    at: Pos,
    /// Figures that rise together are stacked.
    line: u8,
    figure: Figure,
}

struct Figure {
    text: String,
    good: Good,
    color: Color32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, spawn.in_set(TurnStep::Report))
        .add_systems(Update, expire.run_if(in_state(InTower)).in_set(BoardStep::Animate))
        .add_systems(Draw, paint.in_set(Panel::Floats));
}

fn spawn(
    mut commands: Commands,
    mut resolved: MessageReader<Resolved>,
    mut facts: MessageReader<Happened>,
    timeline: Res<Timeline>,
) {
    let mut gains = Resources::default();
    let mut losses = Resources::default();
    for Happened(fact) in facts.read() {
        if let Fact::Gained(good, amount) = *fact {
            gains = gains.plus(&Resources::only(good, amount));
        } else if let Fact::Lost(good, amount) = *fact {
            losses = losses.plus(&Resources::only(good, amount));
        }
    }
    let Some(Resolved(met)) = resolved.read().last() else { return };
    // A key or a tool that is picked up or used is seen on the board.
    let is_shown =
        |&(good, _): &(Good, u64)| matches!(met, Encounter::Shop(_)) || !matches!(good, Good::Key(_) | Good::Tool(_));
    let figures = gains.goods().filter(is_shown).map(gain).chain(losses.goods().filter(is_shown).map(loss));
    for (figure, line) in figures.zip(0..) {
        commands.spawn((Float { at: met.at(), line, figure }, timeline.beat()));
    }
}

fn gain((good, amount): (Good, u64)) -> Figure {
    let color = match good {
        Good::Hp => theme::GREEN,
        Good::Atk => theme::ORANGE,
        Good::Def | Good::Mdef => theme::BLUE,
        Good::Gold | Good::Key(_) | Good::Tool(_) => theme::ACCENT,
    };
    Figure { text: format!("+{amount}"), good, color }
}

fn loss((good, amount): (Good, u64)) -> Figure {
    Figure { text: format!("−{amount}"), good, color: theme::RED }
}

fn expire(
    mut commands: Commands,
    mut frames: ResMut<Frames>,
    floats: Query<(Entity, &Float, &StartsAt)>,
    grid: Res<ShownGrid>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    for (entity, float, starts_at) in &floats {
        let is_over = time.elapsed_secs_f64() >= starts_at.0 + SECONDS;
        if is_over || float.at.floor != grid.floor || preferences.settings.reduced_motion {
            commands.entity(entity).despawn();
        } else {
            frames.request_next();
        }
    }
}

fn paint(ui: Res<RootUi>, floats: Query<(&Float, &StartsAt)>, grid: Res<ShownGrid>, time: Res<Time<Real>>) {
    for (Float { at, line, figure }, starts_at) in &floats {
        let progress = ((time.elapsed_secs_f64() - starts_at.0) / SECONDS) as f32;
        if progress < 0.0 {
            continue;
        }
        let rise = grid.cell * (FIRST_HEIGHT + RISE * progress.sqrt()) + space::WIDE * f32::from(*line);
        let point = grid.centre(*at) + vec2(space::GAP, -rise);
        let mut painter = ui.painter().clone();
        painter.set_opacity(1.0 - progress.powi(4));
        Line::bold(&figure.text, text::LARGE).color(figure.color).outlined(&painter, Align2::RIGHT_CENTER, point);
        widgets::icon(&painter, good_icon(figure.good), point + ICON_OFFSET, icon::SMALL);
    }
}
