//! The frame around the shop and the garden: tabs, purse, stats, music and the way to the next wave.

use bevy::prelude::{App, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use super::actions::{Back, NextWave, ShowTab};
use super::state::{Interval, Tab};
use super::{plots, shop};
use crate::app::garden::controls::Control;
use crate::app::garden::panels::{self, TEXT_LIFT};
use crate::app::garden::profile::{Music, Profile};
use crate::app::garden::stage::{Stage, StagePanels};
use crate::app::garden::tooltip::{self, Tooltip};
use crate::app::garden::view::{View, ViewSource};
use crate::app::garden::{sprites, wording};
use crate::app::shell::persisted;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::{Wave, ZombieId};
use crate::garden::{Plot, Run};
use crate::text::Language;
use crate::tr;

const LARGEST: Vec2 = vec2(1256.0, 780.0);
const SIDEBAR_WIDTH: f32 = 226.0;
const HEADER_HEIGHT: f32 = 38.0;
const FOOTER_HEIGHT: f32 = 42.0;
/// Of the sidebar, between the purse and the button.
const STATS_SHARE: f32 = 0.68;
const TALLEST_STATS: f32 = 400.0;
const TABS_WIDTH: f32 = 330.0;
const BADGE_RADIUS: f32 = 11.0;
/// From the right edge of the tabs to the badge's centre.
const BADGE_INSET: f32 = 18.0;
const MENU_BUTTON_WIDTH: f32 = 110.0;
const MUSIC_BUTTON_WIDTH: f32 = 200.0;
const ZOMBIE_TILE: Vec2 = vec2(44.0, FOOTER_HEIGHT);

pub(super) fn plugin(app: &mut App) {
    app.add_panel(StagePanels(Stage::Interval), show);
}

/// The parts are drawn in the order in which the focus visits them.
fn show(mut ui: ResMut<RootUi>, interval: Res<Interval>, source: ViewSource) -> Option<Request> {
    let ui: &mut Ui = &mut ui;
    let run = &interval.run;
    let view = &source.view(run);
    let room = ui.max_rect().shrink2(vec2(space::MARGIN, space::PADDING));
    let whole = Rect::from_center_size(room.center(), room.size().min(LARGEST));
    let sidebar = whole.with_min_x(whole.right() - SIDEBAR_WIDTH);
    let main = whole.with_max_x(sidebar.left() - space::PADDING);
    let top = main.with_max_y(main.top() + HEADER_HEIGHT);
    let bottom = main.with_min_y(main.bottom() - FOOTER_HEIGHT);
    let body = main.with_min_y(top.bottom() + space::PADDING).with_max_y(bottom.top() - space::PADDING);

    let from_body = match interval.tab {
        Tab::Shop => shop::show(ui, view, body, run),
        Tab::Garden => plots::show(ui, view, body, &interval),
    };
    let (music, preview) = bottom.split_left_right_at_x(bottom.left() + MUSIC_BUTTON_WIDTH);
    let from_music = music_button(ui, view, music);
    new_zombies(ui, view, preview, run.wave());
    let from_start = start_button(ui, view, sidebar.with_min_y(bottom.top()), run.wave());
    let from_header = header(ui, view, top, &interval);
    panels::purse(ui.painter(), sidebar.with_max_y(top.bottom()), run);
    stats_and_items(ui, view, sidebar.with_min_y(body.top()).with_max_y(body.bottom()), run);
    [from_body, from_music, from_start, from_header].into_iter().flatten().next()
}

fn start_button(ui: &mut Ui, view: &View, rect: Rect, wave: u32) -> Option<Request> {
    let button = view.button(tr!(view.language, "start-wave", wave = wave), Control::NextWave);
    let is_clicked = button.text_size(text::HEADING).primary(true).at(ui, rect).clicked();
    is_clicked.then(|| NextWave.into())
}

fn stats_and_items(ui: &mut Ui, view: &View, rect: Rect, run: &Run) {
    let stats = rect.with_max_y(rect.top() + (rect.height() * STATS_SHARE).min(TALLEST_STATS));
    ui.painter().rect_filled(stats, corner::CARD, theme::CARD);
    panels::stats(ui, view, stats.shrink(space::SNUG), &run.stats());
    let items = rect.with_min_y(stats.bottom() + space::PADDING);
    ui.painter().rect_filled(items, corner::CARD, theme::CARD);
    panels::items(ui, view, items.shrink(space::GAP), run);
}

fn header(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Request> {
    let language = view.language;
    let (left, rest) = rect.split_left_right_at_x(rect.left() + TABS_WIDTH);
    let (title, menu) = rest.split_left_right_at_x(rest.right() - MENU_BUTTON_WIDTH);
    let chosen_tab = tabs(ui, view, left, interval);
    Line::bold(tr!(language, "wave-cleared", wave = interval.run.cleared), text::LARGE)
        .within(title.width() - space::SECTION)
        .centre(ui.painter(), title.center());
    if Button::new(tr!(language, "menu")).key("Esc").at(ui, menu).clicked() {
        return Some(Back.into());
    }
    chosen_tab.map(|tab| ShowTab(tab).into())
}

/// The garden's tab counts the plants that wait to be cultivated or evolved.
fn tabs(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Tab> {
    let tabs = [(tr!(view.language, "shop"), Tab::Shop), (tr!(view.language, "garden"), Tab::Garden)];
    let buttons = tabs.map(|(label, tab)| {
        let is_shown = tab == interval.tab;
        let button = if is_shown { Button::new(label).primary(true) } else { view.button(label, Control::Switch) };
        (button, tab)
    });
    let chosen = widgets::button_row(ui, rect, buttons);

    let run = &interval.run;
    let sprouts = run.plots.iter().filter_map(Plot::plant).filter(|plant| !plant.is_cultivated).count();
    let waiting = sprouts + run.evolutions.len();
    if waiting > 0 {
        let badge = rect.right_center() - vec2(BADGE_INSET, 0.0);
        ui.painter().circle_filled(badge, BADGE_RADIUS, theme::GREEN);
        Line::bold(waiting, text::SMALL).color(theme::OUTLINE).centre(ui.painter(), badge + TEXT_LIFT);
    }
    chosen
}

fn music_button(ui: &mut Ui, view: &View, rect: Rect) -> Option<Request> {
    let language = view.language;
    let music = view.profile.music;
    let name = match music {
        Music::Morning => tr!(language, "tune-morning"),
        Music::Stampede => tr!(language, "tune-stampede"),
        Music::Moonlight => tr!(language, "tune-moonlight"),
    };
    if !Button::new(tr!(language, "music-named", name = name)).text_size(text::BODY).at(ui, rect).clicked() {
        return None;
    }
    let next = Music::VARIANTS[(music as usize + 1) % Music::VARIANTS.len()];
    Some(persisted::change(move |profile: &mut Profile| profile.music = next))
}

/// Those that first come in this wave, from the right.
fn new_zombies(ui: &mut Ui, view: &View, rect: Rect, wave: u32) {
    let leader = Wave::numbered(wave).leader;
    let kinds: Vec<_> = ZombieId::all().filter(|&kind| kind.first_wave == wave || leader == Some(kind)).collect();
    if kinds.is_empty() {
        return;
    }
    let mut right = rect.right() - space::HAIR;
    for kind in kinds {
        let place = Rect::from_min_size(pos2(right - ZOMBIE_TILE.x, rect.top()), ZOMBIE_TILE);
        let response = widgets::tile(ui, place, &wording::zombie_name(view.language, kind), false);
        tooltip::show(view, &response, || zombie_tooltip(view.language, kind, wave));
        widgets::icon(ui.painter(), sprites::zombie(kind, true), place.center(), icon::LARGE);
        right = place.left() - space::TIGHT;
    }
    let label_end = pos2(right - space::SNUG, rect.center().y);
    Line::dim(tr!(view.language, "coming-next"), text::BODY).right(ui.painter(), label_end);
}

fn zombie_tooltip(language: Language, kind: ZombieId, wave: u32) -> Tooltip {
    let scaled = kind.in_wave(wave);
    let facts = if kind.attacks.is_empty() {
        tr!(language, "zombie-touch-facts", hp = scaled.hp, touch = scaled.touch)
    } else {
        tr!(language, "zombie-facts", hp = scaled.hp, touch = scaled.touch, attack = scaled.attack)
    };
    Tooltip {
        heading: wording::zombie_name(language, kind),
        color: theme::RED,
        lines: vec![(wording::zombie_blurb(language, kind), theme::TEXT), (facts, theme::DIM)],
    }
}
