//! The lamp's card: whether the game can still be won, how well, and what has just been thrown away.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Galley, Painter, Rect, Ui, vec2};

use crate::app::play::advice::hints::Hints;
use crate::app::play::advice::lamp::Lamp;
use crate::app::play::controls::Control;
use crate::app::play::dialogs::skipped;
use crate::app::play::profile::Coaching;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::widgets::icons::medal;
use crate::app::play::widgets::signal_card;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Button, Line, Tint};
use crate::app::shell::wrap;
use crate::tower::coach::{Forecast, Grade, Outlook, Verdict};
use crate::tower::records::Medal;
use crate::tower::wording;
use crate::tr;

/// How bright the light and the figure are while they are out of date.
const THINKING_GLOW: f32 = 0.5;
const FORECAST_HEIGHT: f32 = 32.0;
/// A fall is shown until so many further decisions have been made.
const FALL_SHOWN_FOR: usize = 3;
/// With less room than this, the card gives way to a hint's reasons.
const ROOM_BESIDE_HINT: f32 = 440.0;

/// What the card shows.
struct Reading {
    color: Color32,
    heading: String,
    detail: String,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Lamp, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, lamp: Res<Lamp>, hints: Res<Hints>) -> Option<Request> {
    let view = view.get();
    let has_reasons = hints.shown.as_ref().is_some_and(|hint| hint.grade == Grade::Cell && hint.reasons.len() > 2);
    if view.profile.coach == Coaching::Off || (has_reasons && ui.available_height() < ROOM_BESIDE_HINT) {
        return None;
    }
    let unknown = Outlook::default();
    let outlook = lamp.shown().unwrap_or(&unknown);
    let is_full = view.profile.coach == Coaching::Full && !view.game.state().won;
    let forecast = outlook.forecast.or(lamp.last_forecast).filter(|_| is_full && !outlook.has_doubts());
    let remark = remark(&ui, &view, outlook);
    let buttons = buttons(&view, outlook);

    let forecast_room = if forecast.is_some() { FORECAST_HEIGHT } else { 0.0 };
    let remark_room = remark.as_ref().map_or(0.0, |remark| remark.size().y + space::TIGHT);
    let button_room = if buttons.is_empty() { 0.0 } else { signal_card::BUTTON_ROOM };
    let room = forecast_room + remark_room + button_room;
    let Reading { color, heading, detail } = reading(&view, outlook, forecast);
    let card = signal_card::show(&mut ui, (color, glow(outlook.verdict.is_some())), heading, detail, room);

    let place = signal_card::room_place(card, room);
    let (row, below) = place.split_top_bottom_at_y(place.top() + forecast_room);
    if let Some(forecast) = forecast {
        paint_forecast(ui.painter(), row, &view, forecast, glow(outlook.forecast.is_some()));
    }
    if let Some(remark) = remark {
        ui.painter().galley(below.min + vec2(0.0, space::TIGHT), remark, theme::ORANGE);
    }
    widgets::button_row(&mut ui, signal_card::button_place(card), buttons)
}

fn glow(is_current: bool) -> f32 {
    if is_current { 1.0 } else { THINKING_GLOW }
}

fn reading(view: &View, outlook: &Outlook, forecast: Option<Forecast>) -> Reading {
    let language = view.language;
    let par = wording::par(language, view.game.tower(), view.par);
    if view.game.state().won {
        return Reading { color: theme::ACCENT, heading: tr!(language, "victory"), detail: par };
    }
    let caption = match forecast {
        Some(Forecast { is_proved: true, .. }) => tr!(language, "forecast-caption-proved"),
        Some(_) => tr!(language, "forecast-caption-known"),
        None => par,
    };
    let (color, heading, detail) = match outlook.verdict {
        Some(Verdict::Winnable) => (theme::GREEN, tr!(language, "lamp-winnable"), caption),
        Some(Verdict::UpToChance) => (theme::BLUE, tr!(language, "lamp-chance"), tr!(language, "no-claims")),
        Some(Verdict::Unsure) => (theme::YELLOW, tr!(language, "lamp-unsure"), tr!(language, "lamp-gave-up")),
        Some(Verdict::Lost) => (theme::RED, tr!(language, "lamp-lost"), why_lost(view, outlook)),
        None => (theme::FAINT, tr!(language, "thinking"), caption),
    };
    Reading { color, heading, detail }
}

fn why_lost(view: &View, outlook: &Outlook) -> String {
    match &outlook.last_winnable {
        Some(rescue) => wording::blame(view.language, view.game.tower(), rescue),
        None if outlook.seeks_way_back => tr!(view.language, "thinking"),
        None => tr!(view.language, "lamp-no-rescue"),
    }
}

/// By how much the game is lost, or else its latest fall.
fn remark(ui: &Ui, view: &View, outlook: &Outlook) -> Option<Arc<Galley>> {
    let language = view.language;
    let tower = view.game.tower();
    let words = if outlook.has_doubts() {
        wording::shortfall(language, tower, outlook.shortfall?).join(&tr!(language, "sentence-separator"))
    } else {
        wording::recent_fall(language, tower, &outlook.recent_fall(FALL_SHOWN_FOR)?)
    };
    let width = ui.available_width() - 2.0 * space::INSET;
    Some(wrap::layout(ui.painter(), words, theme::regular(text::SMALL), theme::ORANGE, width))
}

fn buttons(view: &View, outlook: &Outlook) -> Vec<(Button, Request)> {
    let language = view.language;
    let tower = view.game.tower();
    let mut buttons = Vec::new();
    if outlook.has_doubts() && outlook.last_winnable.is_some() && !view.is_replay {
        let (button, request) = view.control(tr!(language, "rescue"), Control::Rescue);
        buttons.push((button.text_size(text::BODY).primary(true), request));
    } else if outlook.recent_fall(FALL_SHOWN_FOR).is_some() && !view.is_replay {
        let mut offers = vec![view.control(tr!(language, "review"), Control::Review)];
        if outlook.last_on_aim.is_some() {
            offers.push(view.control(tr!(language, "go-back"), Control::Rescue));
        }
        buttons.extend(offers.into_iter().map(|(button, request)| (button.text_size(text::SMALL), request)));
    }
    if tower.is_approximate() {
        let label = tr!(language, "lamp-approximate", count = tower.manifest().skipped.len());
        let tint = Tint { fill: theme::RAISED, lit: theme::HOVERED, ink: theme::ORANGE, key_ink: theme::DIM };
        buttons.push((Button::new(label).text_size(text::SMALL).tinted(tint), skipped::open(tower)));
    }
    buttons
}

/// The medal that it would earn, the figure, and par.
fn paint_forecast(painter: &Painter, row: Rect, view: &View, forecast: Forecast, glow: f32) {
    let mut painter = painter.clone();
    painter.multiply_opacity(glow);
    let par = view.par_hp();
    let (art, _) = medal(view.language, par.map(|par| Medal::of(forecast.hp, par)));
    widgets::icon(&painter, art, row.left_center() + vec2(icon::ROW / 2.0, 0.0), icon::MEDIUM);
    let mut figure = row.with_min_x(row.left() + icon::MEDIUM);
    if let Some(par) = par {
        let par = Line::dim(tr!(view.language, "par-short", hp = par), text::CAPTION).within(figure.width() / 2.0);
        figure.max.x = par.right(&painter, row.right_center()).left() - space::SNUG;
    }
    let hp = Line::bold(tr!(view.language, "hp-figure", hp = forecast.hp), text::LARGE);
    hp.within(figure.width()).left(&painter, figure.left_center());
}
