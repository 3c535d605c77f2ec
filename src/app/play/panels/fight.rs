//! The card on which a fight is watched. It lies over the board, and takes no clicks.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::view::{Panel, ReadView};
use crate::app::play::widgets::icons::FIGURE_LIFT;
use crate::app::shell::art::Art;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, corner, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::{Describe, Language};
use crate::tower::rules::{Blow, BlowKind};
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(440.0, 178.0);
const SKIP_LINE_HEIGHT: f32 = 22.0;
const PORTRAIT: f32 = 76.0;
/// From the top of a fighter's column.
const PORTRAIT_MIDDLE: f32 = 40.0;
const NAME_MIDDLE: f32 = 92.0;
const BAR_HEIGHT: f32 = 22.0;
const BAR_OPACITY: f32 = 0.6;
/// How far a portrait moves when it strikes.
const LUNGE: f32 = 14.0;
/// How far a blow's name stands above its damage.
const BLOW_NAME_RISE: f32 = 34.0;

struct Fighter {
    art: Art,
    name: String,
    hp: u64,
    full_hp: u64,
    color: Color32,
    /// How far to the right of its place the portrait is.
    shift: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, paint.in_set(Panel::Fight));
}

fn paint(ui: Res<RootUi>, view: ReadView, playback: Res<FightPlayback>) {
    let Some(fight) = &playback.0 else { return };
    let view = view.get();
    let language = view.language;
    let painter = ui.painter();
    let log = &fight.log;
    let last_blow = fight.fallen().last();

    let card = view.layout.grid.away_from(view.game.state().pos, SIZE);
    painter.rect(card, corner::DIALOG, theme::CARD, (stroke::EDGE, theme::ACCENT), StrokeKind::Inside);
    let inside = card.shrink2(vec2(space::SECTION, space::PADDING));
    let (stage, skip_line) = inside.split_top_bottom_at_y(inside.bottom() - SKIP_LINE_HEIGHT);
    let columns: Vec<_> = widgets::columns(stage, 3, space::GAP).collect();

    let kind = view.game.tower().kind(log.kind);
    let mut hero = Fighter {
        art: Art("hero-side"),
        name: tr!(language, "term-you"),
        hp: last_blow.map_or(log.hero_hp, |blow| blow.hero_hp),
        full_hp: log.hero_hp,
        color: theme::GREEN,
        shift: 0.0,
    };
    let mut monster = Fighter {
        art: kind.into(),
        name: kind.describe(language),
        hp: last_blow.map_or(log.monster_hp, |blow| blow.monster_hp),
        full_hp: log.monster_hp,
        color: theme::RED,
        shift: 0.0,
    };
    let is_over = fight.progress >= log.blows.len() as f32 + 1.0;
    if let Some(blow) = last_blow
        && !is_over
        && !view.settings.reduced_motion
    {
        if matches!(blow.kind, BlowKind::Strike | BlowKind::Dodged) {
            hero.shift = lunge(fight.progress);
        } else {
            monster.shift = -lunge(fight.progress);
        }
    }
    hero.paint(painter, columns[0]);
    monster.paint(painter, columns[2]);

    Line::dim(tr!(language, "bout-skip"), text::SMALL).within(skip_line.width()).centre(painter, skip_line.center());
    if let Some(blow) = last_blow {
        paint_blow(painter, columns[1], language, blow);
    }
}

/// Out and back in the first half of each blow's time.
fn lunge(progress: f32) -> f32 {
    let angle = (progress.fract() * 2.0 * PI).min(PI);
    LUNGE * angle.sin()
}

fn paint_blow(painter: &Painter, rect: Rect, language: Language, blow: &Blow) {
    let color = match blow.kind {
        BlowKind::Strike => theme::TEXT,
        BlowKind::Dodged => theme::BLUE,
        BlowKind::Critical | BlowKind::Special => theme::ACCENT,
        BlowKind::Poison | BlowKind::Venom => theme::GREEN,
        BlowKind::Opening | BlowKind::Counter | BlowKind::Hit => theme::RED,
    };
    let name = Line::bold(blow.kind.describe(language), text::SUBHEADING).color(color);
    name.within(rect.width()).centre(painter, rect.center() - vec2(0.0, BLOW_NAME_RISE));
    if blow.kind != BlowKind::Dodged {
        let damage = Line::bold(wording::loss(blow.damage), text::DISPLAY).color(color);
        damage.within(rect.width()).centre(painter, rect.center());
    }
}

impl Fighter {
    fn paint(self, painter: &Painter, rect: Rect) {
        widgets::icon(painter, self.art, rect.center_top() + vec2(self.shift, PORTRAIT_MIDDLE), PORTRAIT);
        let name = Line::bold(self.name, text::BODY).within(rect.width());
        name.centre(painter, rect.center_top() + vec2(0.0, NAME_MIDDLE));

        let bottom = rect.bottom() - space::TIGHT;
        let bar = rect.with_min_y(bottom - BAR_HEIGHT).with_max_y(bottom);
        let share = self.hp as f32 / self.full_hp as f32;
        widgets::bar(painter, bar, share, (theme::WINDOW, self.color.gamma_multiply(BAR_OPACITY)));
        let figure = Line::bold(self.hp, text::BODY).within(bar.width() - space::GAP);
        figure.outlined(painter, Align2::CENTER_CENTER, bar.center() - FIGURE_LIFT);
    }
}
