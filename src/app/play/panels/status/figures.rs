//! The rows of the status panel: the hero's figures, the tower's gauges, and statuses.

use bevy_egui::egui::{Id, Painter, Rect, Sense, Ui, vec2};

use crate::app::play::view::View;
use crate::app::play::widgets::icons::{good_icon, status_icon};
use crate::app::play::widgets::pulse;
use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, corner, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::{self as words, Describe};
use crate::tower::definition::{Gauge, Good, Status, Value};
use crate::tower::{rules, wording};
use crate::tr;

/// The most that a row's name takes of its width.
const NAME_SHARE: f32 = 0.45;
/// In a row that is shorter than this, the figure is in smaller type.
const SMALL_TYPE_BELOW: f32 = 27.0;

pub(super) struct Row {
    art: Art,
    name: String,
    figure: Figure,
    tooltip: Option<String>,
}

enum Figure {
    Amount { amount: i128, most: Option<i64> },
    Words(String),
}

impl Row {
    fn amount(art: Art, name: String, amount: impl Into<i128>) -> Self {
        Self { art, name, figure: Figure::Amount { amount: amount.into(), most: None }, tooltip: None }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect, view: &View, index: usize) {
        let painter = ui.painter();
        let mut room = paint_label(painter, rect, self.art, self.name);
        match self.figure {
            Figure::Amount { amount, most } => {
                if let Some(most) = most {
                    let most = Line::dim(format!("/ {most}"), text::SMALL).within(room.width() / 2.0);
                    room.max.x = most.right(painter, room.right_center()).left() - space::TIGHT;
                }
                let size = if rect.height() < SMALL_TYPE_BELOW { text::LARGE } else { text::TITLE };
                pulse::paint_figure(ui, room, view, self.art, amount, size);
            }
            Figure::Words(words) => {
                Line::bold(words, text::SUBHEADING).within(room.width()).right(painter, room.right_center());
            }
        }
        if let Some(tooltip) = self.tooltip {
            widgets::tooltip(ui.interact(rect, Id::new(("figure", index)), Sense::hover()), tooltip);
        }
    }
}

/// A row's icon and name. Gives the room that is left for its figure.
fn paint_label(painter: &Painter, row: Rect, art: Art, name: String) -> Rect {
    let row = row.shrink2(vec2(space::SNUG, 0.0));
    widgets::icon(painter, art, row.left_center() + vec2(icon::ROW / 2.0, 0.0), icon::ROW.min(row.height().floor()));
    let name = Line::dim(name, text::LABEL).within(row.width() * NAME_SHARE);
    let name = name.left(painter, row.left_center() + vec2(icon::ROW + space::MARGIN, 0.0));
    row.with_min_x(name.right() + space::SNUG)
}

/// `hp` differs from the hero's own while a fight is watched.
pub(super) fn rows(view: &View, hp: u64) -> Vec<Row> {
    let language = view.language;
    let tower = view.game.tower();
    let state = view.game.state();
    let mut rows = vec![
        health(view, hp),
        fighting_figure(view, Good::Atk, tr!(language, "attack")),
        fighting_figure(view, Good::Def, tr!(language, "defence")),
    ];
    if state.figure(Good::Mdef) != 0 {
        rows.push(fighting_figure(view, Good::Mdef, tr!(language, "magic-defence")));
    }
    rows.push(Row::amount(Art::COIN, tr!(language, "gold"), signed_amount(view, Good::Gold)));
    if !tower.levels().is_empty() {
        rows.push(level(view));
    } else if state.xp > 0 && !tower.is_basic() {
        rows.push(Row::amount(Art::XP, tr!(language, "experience"), state.xp));
    }
    if state.hatred() > 0 && tower.ability_reach().has_hatred {
        let row = Row::amount(Art::SKULL, tr!(language, "hatred-figure"), state.hatred());
        rows.push(Row { tooltip: Some(tr!(language, "hatred-figure-rule")), ..row });
    }
    rows.extend(tower.manifest().gauges.iter().filter_map(|own| gauge(view, own)));
    rows
}

/// Below 0 where the hero is in debt.
pub(super) fn signed_amount(view: &View, good: Good) -> i128 {
    match view.hero()[good] {
        0 => view.game.state().figure(good).into(),
        amount => amount.into(),
    }
}

fn health(view: &View, hp: u64) -> Row {
    let tower = view.game.tower();
    let state = view.game.state();
    let most = tower.options().max_hp.as_ref().map(|most| rules::evaluate(tower, state, state.pos, most).whole());
    let figure = Figure::Amount { amount: hp.into(), most };
    Row { art: Art::HEART, name: tr!(view.language, "health"), figure, tooltip: None }
}

/// As a fight takes it.
fn fighting_figure(view: &View, good: Good, name: String) -> Row {
    let state = view.game.state();
    let base = signed_amount(view, good);
    let factor = state.factor(good);
    if factor == 1.0 {
        return Row::amount(good_icon(good), name, base);
    }
    let tooltip = format!("{} × {}", pulse::with_sign(base), words::number(factor));
    Row { tooltip: Some(tooltip), ..Row::amount(good_icon(good), name, state.in_force(good)) }
}

fn level(view: &View) -> Row {
    let tower = view.game.tower();
    let state = view.game.state();
    let progress = match state.next_level(tower) {
        Some(next) => format!("{} / {next}", state.xp),
        None => state.xp.to_string(),
    };
    let name = tr!(view.language, "level", level = state.level(tower));
    Row { art: Art::STAR, name, figure: Figure::Words(progress), tooltip: None }
}

fn gauge(view: &View, gauge: &Gauge) -> Option<Row> {
    let tower = view.game.tower();
    let state = view.game.state();
    if gauge.shown.as_ref().is_some_and(|shown| !rules::evaluate(tower, state, state.pos, shown).is_true()) {
        return None;
    }
    let figure = Figure::Words(match rules::evaluate(tower, state, state.pos, &gauge.value) {
        Value::Number(number) => words::number(number + 0.0).replace('-', "−"),
        Value::Text(text) => words::printable(&text),
        Value::Cell(cell) => format!("({}, {})", cell.row, cell.col),
    });
    let name = rules::fill_in(tower, state, state.pos, &gauge.name).describe(view.language);
    Some(Row { art: Art::STAR, name, figure, tooltip: None })
}

pub(super) fn statuses(view: &View) -> Vec<Status> {
    Status::ALL.into_iter().filter(|&status| view.game.state().has_status(status)).collect()
}

pub(super) fn show_statuses(ui: &mut Ui, row: Rect, view: &View, statuses: &[Status]) {
    let size = if statuses.len() == Status::ALL.len() { text::TINY } else { text::SMALL };
    for (&status, place) in statuses.iter().zip(widgets::columns(row, statuses.len(), space::TIGHT)) {
        let color = match status {
            Status::Poisoned => theme::GREEN,
            Status::Weakened => theme::ORANGE,
            Status::Cursed => theme::RED,
        };
        let (name, rule) = wording::status(view.language, view.game.tower(), status);
        let painter = ui.painter();
        painter.rect_filled(place, corner::ROW, theme::WINDOW);
        let icon_room = icon::SMALL + space::GAP;
        widgets::icon(painter, status_icon(status), place.left_center() + vec2(icon_room / 2.0, 0.0), icon::SMALL);
        let label = Line::bold(name, size).color(color).within(place.width() - icon_room - space::HAIR);
        label.left(painter, place.left_center() + vec2(icon_room, 0.0));
        widgets::tooltip(ui.interact(place, Id::new(("status", status as usize)), Sense::hover()), rule);
    }
}
