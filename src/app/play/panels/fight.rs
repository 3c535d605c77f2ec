//! The card on which a fight is watched. It lies over the board, and takes no clicks.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Color32, Painter, Rect, StrokeKind, vec2};

use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::view::{Panel, ReadView};
use crate::app::shell::art::Art;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::rules::BlowKind;
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, IntoScheduleConfigs, Res};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, paint.in_set(Panel::Fight));
}

fn paint(ui: Res<RootUi>, view: ReadView, playback: Res<FightPlayback>) {
    let Some(fight) = &playback.0 else { return };
    let view = view.get();
    let painter = ui.painter();
    let grid = &view.layout.grid;
    let log = &fight.log;
    let (language, kind, last) = (view.language, view.game.tower().kind(log.kind), fight.fallen().last());
    let card = grid.away_from(view.game.state().pos, vec2(440.0, 156.0));
    painter.rect(card, 14, theme::CARD, (1.5, theme::ACCENT), StrokeKind::Inside);

    let is_heros = last.map(|blow| matches!(blow.kind, BlowKind::Strike | BlowKind::Dodged));
    let swing = if view.settings.reduced_motion { 0.0 } else { (fight.progress.fract() * 2.0 * PI).min(PI).sin() };
    let lunge = |is_striker: bool| {
        if is_striker && fight.progress < log.blows.len() as f32 + 1.0 { 14.0 * swing } else { 0.0 }
    };
    let sides: Vec<_> = widgets::columns(card.shrink2(vec2(16.0, 10.0)), 3, 8.0).collect();
    let (hero_hp, monster_hp) = last.map_or((log.hero_hp, log.monster_hp), |blow| (blow.hero_hp, blow.monster_hp));
    let hero = (Art("hero-side"), tr!(language, "term-you"), lunge(is_heros == Some(true)));
    paint_side(painter, sides[0], hero, (hero_hp, log.hero_hp), theme::GREEN);
    let monster = (kind.into(), kind.describe(language), -lunge(is_heros == Some(false)));
    paint_side(painter, sides[2], monster, (monster_hp, log.monster_hp), theme::RED);

    let middle = sides[1];
    Line::dim(tr!(language, "bout-skip"), 12.0)
        .within(middle.width() + 10.0)
        .centre(painter, middle.center_bottom() - vec2(0.0, 9.0));
    let Some(blow) = last else { return };
    let color = match blow.kind {
        BlowKind::Strike => theme::TEXT,
        BlowKind::Dodged => theme::BLUE,
        BlowKind::Critical | BlowKind::Special => theme::ACCENT,
        BlowKind::Poison | BlowKind::Venom => theme::GREEN,
        BlowKind::Opening | BlowKind::Counter | BlowKind::Hit => theme::RED,
    };
    Line::bold(blow.kind.describe(language), 16.0)
        .color(color)
        .within(middle.width())
        .centre(painter, middle.center() - vec2(0.0, 34.0));
    if blow.kind != BlowKind::Dodged {
        Line::bold(wording::loss(blow.damage), 32.0)
            .color(color)
            .within(middle.width())
            .centre(painter, middle.center());
    }
}

fn paint_side(
    painter: &Painter,
    rect: Rect,
    (art, name, lunge): (Art, String, f32),
    (hp, most): (u64, u64),
    color: Color32,
) {
    widgets::icon(painter, art, rect.center_top() + vec2(lunge, 40.0), 76.0);
    Line::bold(name, 14.0).within(rect.width()).centre(painter, rect.center_top() + vec2(0.0, 92.0));
    let bar = rect.with_min_y(rect.bottom() - 26.0).with_max_y(rect.bottom() - 4.0);
    widgets::bar(painter, bar, hp as f32 / most as f32, (theme::WINDOW, color.gamma_multiply(0.6)));
    Line::bold(hp, 14.0).within(bar.width() - 8.0).outlined(
        painter,
        Align2::CENTER_CENTER,
        bar.center() - vec2(0.0, 1.0),
    );
}
