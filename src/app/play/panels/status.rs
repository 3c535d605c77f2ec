//! The floor and the hero's figures.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::play::controls::Control;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::widgets::icons::hero_figures;
use crate::app::shell::art::Art;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::{Look, Loot, Resources, Thing, Tool};
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, Res, ResMut};

const PULSE_SECONDS: f64 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Status, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, playback: Res<FightPlayback>) -> Option<Request> {
    let view = view.get();
    let asked = card(&mut ui, &view, playback.hero_hp());
    if view.is_replay { None } else { asked }
}

/// `hp` stands in for the hero's own while a fight is watched.
fn card(ui: &mut Ui, view: &View, hp: Option<u64>) -> Option<Request> {
    let (language, tower) = (view.language, view.game.tower());
    let row_height = if ui.available_height() < 660.0 { 29.0 } else { 38.0 };
    let tools: Vec<_> = view.tools().collect();
    let bag_height = if tools.is_empty() { 0.0 } else { row_height + 10.0 };
    let level_height = if tower.levels().is_empty() { 0.0 } else { row_height };
    let card = widgets::strip(ui, 100.0 + 5.0 * row_height + bag_height + level_height);
    let mut ui = widgets::card(ui, card);
    ui.spacing_mut().item_spacing.y = 0.0;

    let head = widgets::strip(&mut ui, 66.0);
    widgets::icon(ui.painter(), Art::HERO, head.left_center() + vec2(26.0, -3.0), 54.0);
    let floor = tr!(language, "floor-of", floor = usize::from(view.floor()) + 1, floors = tower.floors().len());
    let ink = if view.viewing.is_browsing(view.game) { theme::BLUE } else { theme::TEXT };
    let width = head.width() - 106.0;
    Line::bold(floor, 19.0).color(ink).within(width).left(ui.painter(), head.min + vec2(59.0, 18.0));
    let name = tower.floor_name(language, view.floor()).unwrap_or_else(|| tower.name(language));
    Line::dim(name, 13.0).within(width).left(ui.painter(), head.min + vec2(59.0, 42.0));
    let mut asked = None;
    for (arrow, control, top) in [("▲", Control::FloorAbove, 2.0), ("▼", Control::FloorBelow, 32.0)] {
        let (button, command) = view.control(arrow.into(), control);
        let place = Align2::RIGHT_TOP.anchor_size(head.right_top() + vec2(0.0, top), vec2(42.0, 26.0));
        asked = button.text_size(13.0).at(&mut ui, place).clicked().then_some(command).or(asked);
    }

    let figures = hero_figures(&Resources { hp: hp.unwrap_or(view.hero().hp), ..*view.hero() });
    let names = [tr!(language, "health"), tr!(language, "attack"), tr!(language, "defence"), tr!(language, "gold")];
    for (&(art, figure), name) in figures.iter().zip(names) {
        let row = widgets::strip(&mut ui, row_height).shrink2(vec2(6.0, 0.0));
        widgets::icon(ui.painter(), art, row.left_center() + vec2(12.0, 0.0), 24.0);
        let name = Line::dim(name, 15.0).left(ui.painter(), row.left_center() + vec2(36.0, 0.0));
        pulsing(&ui, view, art, figure, 22.0, row.with_min_x(name.right() + 6.0));
    }
    if level_height > 0.0 {
        let row = widgets::strip(&mut ui, level_height);
        paint_level(&ui, row.shrink2(vec2(6.0, 0.0)), view);
    }
    ui.add_space(6.0);
    let row = widgets::strip(&mut ui, row_height + 8.0);
    for (&(art, figure), place) in figures[4..].iter().zip(widgets::columns(row, 3, 6.0)) {
        ui.painter().rect_filled(place, 8, theme::RAISED);
        let (icon, side, room) = if figure < 1000 {
            (
                vec2(18.0, place.height() / 2.0),
                32.0,
                Rect::from_min_max(place.min + vec2(30.0, 0.0), place.max - vec2(9.0, 0.0)),
            )
        } else {
            (vec2(place.width() / 2.0, 11.0), 20.0, place.shrink2(vec2(4.0, 0.0)).with_min_y(place.top() + 19.0))
        };
        widgets::icon(ui.painter(), art, place.min + icon, side);
        pulsing(&ui, view, art, figure, if figure < 1000 { 20.0 } else { 14.0 }, room);
    }
    ui.add_space(6.0);
    let row = widgets::strip(&mut ui, row_height + 4.0);
    for (tool, place) in tools.into_iter().zip(widgets::columns(row, 3, 6.0)) {
        asked = tool_button(&mut ui, place, view, tool).or(asked);
    }
    asked
}

fn paint_level(ui: &Ui, row: Rect, view: &View) {
    let (tower, state) = (view.game.tower(), view.game.state());
    widgets::icon(ui.painter(), Art::STAR, row.left_center() + vec2(12.0, 0.0), 24.0);
    let level = tr!(view.language, "level", level = state.level(tower));
    let name = Line::dim(level, 15.0).left(ui.painter(), row.left_center() + vec2(36.0, 0.0));
    let progress = state.next_level(tower).map_or(state.xp.to_string(), |next| format!("{} / {next}", state.xp));
    Line::bold(progress, 16.0).within(row.right() - name.right() - 6.0).right(ui.painter(), row.right_center());
}

fn tool_button(ui: &mut Ui, place: Rect, view: &View, tool: Tool) -> Option<Request> {
    let control = Control::Tool(tool);
    let (look, count) = (Look::Tool(tool), view.hero().tools[tool]);
    let (name, effect) = (look.describe(view.language), wording::effect(view.language, &Thing::Loot(Loot::Tool(tool))));
    let response = widgets::tile(ui, place, &name, view.viewing.wielded == Some(tool));
    let mut painter = ui.painter().clone();
    painter.set_opacity(if count > 0 { 1.0 } else { 0.35 });
    widgets::icon(&painter, look.into(), place.left_center() + vec2(18.0, 0.0), 28.0);
    Line::dim(view.profile.bindings.label(control), 10.0).within(24.0).left(&painter, place.min + vec2(33.0, 9.0));
    Line::bold(count, 20.0).within(place.width() - 44.0).right(&painter, place.right_center() - vec2(9.0, 1.0));
    let response =
        widgets::tooltip(response, tr!(view.language, "met-item", name = name, gain = effect.unwrap_or_default()));
    response.clicked().then(|| control.request())
}

/// A figure that swells and colours for a moment when it changes.
fn pulsing(ui: &Ui, view: &View, key: Art, figure: u64, size: f32, rect: Rect) {
    let now = ui.input(|input| input.time);
    let (_, changed_at, color) = ui.data_mut(|data| {
        let last = data.get_temp_mut_or(bevy_egui::egui::Id::new(key), (figure, f64::NEG_INFINITY, theme::TEXT));
        if last.0 != figure {
            *last = (figure, now, if figure > last.0 { theme::GREEN } else { theme::RED });
        }
        *last
    });
    let strength =
        if view.settings.reduced_motion { 0.0 } else { (1.0 - (now - changed_at) / PULSE_SECONDS).max(0.0) as f32 };
    if strength > 0.0 {
        ui.ctx().request_repaint();
    }
    let line =
        Line::bold(figure, size + 2.0 * (2.0 * strength).round()).color(theme::TEXT.lerp_to_gamma(color, strength));
    line.within(rect.width()).right(ui.painter(), rect.right_center() - vec2(0.0, 1.0));
}
