//! One monster in depth: its critical values, and its loss against attack.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::danger_color;
use crate::app::play::widgets::monster_card;
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::definition::{Gain, KindId};
use crate::tower::insight::{self, Critical, Pack};
use crate::tower::rules::FightContext;
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(860.0, 540.0);
const LEFT_WIDTH: f32 = 350.0;
const CARD_HEIGHT: f32 = 122.0;
const PARAGRAPH_GAP: f32 = 5.0;
const ROW_HEIGHT: f32 = 29.0;
const COLUMNS: usize = 4;
const STRIPE_OPACITY: f32 = 0.6;
/// Under chance, so many values of attack are tried.
const SIMULATED: usize = 30;
/// Without chance, the chart shows so many critical values.
const PLOTTED: usize = 40;

/// `None` opens at the first monster of the manual.
#[derive(Component, Clone)]
#[require(ClosedBy(Control::Details))]
pub struct MonsterPage(pub Option<KindId>);

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Details, stack::open(MonsterPage(None))).add_game_dialog(show);
}

fn show(page: &mut MonsterPage, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let tower = view.game.tower();
    let packs = insight::packs(tower, view.game.state(), tower.cells());
    let kind = page.0.or_else(|| monster_card::listed(view).first().map(|pack| pack.kind));
    let index = packs.iter().position(|pack| Some(pack.kind) == kind).unwrap_or(0);
    view.dialog(ui, tr!(language, "monsters"), SIZE, |ui| {
        let pack = *packs.get(index)?;
        let criticals = stronger_fights(view, pack);
        let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + LEFT_WIDTH);
        describe(ui, left, view, pack, &criticals);

        let right = right.with_min_x(right.left() + space::SECTION);
        let (chart, foot) = right.split_top_bottom_at_y(right.bottom() - height::BUTTON);
        loss_chart(view, pack, &criticals).show(ui, chart.with_max_y(chart.bottom() - space::PADDING));

        // Next is made first, so that it gets the focus.
        let places: Vec<_> = widgets::columns(foot, 2, space::GAP).collect();
        let mut shown = index;
        if Button::new(tr!(language, "next-monster")).at(ui, places[1]).clicked() {
            shown = (index + 1) % packs.len();
        }
        if Button::new(tr!(language, "previous-monster")).at(ui, places[0]).clicked() {
            shown = (index + packs.len() - 1) % packs.len();
        }
        page.0 = Some(packs[shown].kind);
        None
    })
}

/// The card, the explanations and the table, one below another.
fn describe(ui: &mut Ui, rect: Rect, view: &View, pack: Pack, criticals: &[Critical]) {
    let card = rect.with_max_y(rect.top() + CARD_HEIGHT);
    ui.painter().rect_filled(card, corner::BUTTON, theme::RAISED);
    monster_card::paint(ui.painter(), card.shrink2(vec2(space::MARGIN, 0.0)), view, pack);
    let mut explanations = widgets::region(ui, rect.with_min_y(card.bottom() + space::PADDING));
    explain(&mut explanations, view, pack);
    if !criticals.is_empty() {
        paint_table(ui.painter(), rect.with_min_y(explanations.cursor().top()), view, pack, criticals);
    }
}

/// Its abilities in words and, under chance, its odds.
fn explain(ui: &mut Ui, view: &View, pack: Pack) {
    let language = view.language;
    ui.spacing_mut().item_spacing.y = PARAGRAPH_GAP;
    for (name, rule) in wording::traits(language, pack.monster) {
        widgets::paragraph(ui, tr!(language, "met-item", name = name, gain = rule), text::SMALL, theme::BLUE);
    }
    if let Some(odds) = monster_card::odds(view, FightContext::new(view.hero(), pack.monster)) {
        let chance = wording::death_chance(&odds);
        let xp = pack.monster.xp;
        let summary =
            tr!(language, "odds-summary", trials = odds.trials, mean = odds.mean.loss, chance = chance, xp = xp);
        widgets::paragraph(ui, summary, text::SMALL, theme::TEXT);
        widgets::paragraph(ui, wording::sample(language, pack.monster, &odds.sample), text::SMALL, theme::DIM);
    }
}

/// The critical values. Under chance they are found by trial, as the attacks at which the mean moves.
fn stronger_fights(view: &View, pack: Pack) -> Vec<Critical> {
    let tower = view.game.tower();
    let hero = *view.hero();
    if !tower.has_chance() {
        return insight::criticals(hero, pack.monster).take(PLOTTED).collect();
    }
    let least_that_hurts = pack.monster.def.saturating_sub(hero.atk) + 1;
    let mut fights = Vec::new();
    // The present attack is tried too, so that those that lose the same are left out.
    for extra_atk in std::iter::once(0).chain(least_that_hurts..).take(SIMULATED) {
        let stronger = hero.with(Gain { atk: extra_atk, ..Gain::NONE });
        if let Some(fight) = pack.expected_fight(tower, &stronger) {
            fights.push(Critical { extra_atk, fight });
        }
    }
    fights.dedup_by_key(|critical| critical.fight.loss);
    fights.retain(|critical| critical.extra_atk > 0);
    fights
}

fn paint_table(painter: &Painter, rect: Rect, view: &View, pack: Pack, criticals: &[Critical]) {
    let language = view.language;
    let hero = view.hero();
    let now = pack.expected_fight(view.game.tower(), hero);
    let headings = [tr!(language, "unit-atk"), tr!(language, "rounds"), tr!(language, "loss"), tr!(language, "saves")];
    let mut row = rect.with_max_y(rect.top() + ROW_HEIGHT);
    paint_cells(painter, row, headings.map(|heading| Line::dim(heading, text::SMALL)));

    let rows_that_fit = ((rect.height() / ROW_HEIGHT) as usize).saturating_sub(1);
    for (index, &Critical { extra_atk, fight }) in criticals.iter().take(rows_that_fit).enumerate() {
        row = row.translate(vec2(0.0, ROW_HEIGHT));
        if index % 2 == 0 {
            painter.rect_filled(row, corner::ROW, theme::RAISED.gamma_multiply(STRIPE_OPACITY));
        }
        let saved = match now {
            Some(now) => now.saved_by(fight).to_string().replace('-', "−"),
            None => "–".to_owned(),
        };
        let cells = [
            Line::bold(format!("{} (+{extra_atk})", hero.atk.saturating_add(extra_atk)), text::BODY),
            Line::bold(fight.rounds, text::BODY),
            Line::bold(fight.loss, text::BODY).color(danger_color(Some(fight.loss), hero.hp)),
            Line::bold(saved, text::BODY),
        ];
        paint_cells(painter, row, cells);
    }
}

fn paint_cells(painter: &Painter, row: Rect, cells: [Line; COLUMNS]) {
    let places = widgets::columns(row.shrink2(vec2(space::PADDING, 0.0)), COLUMNS, space::TIGHT);
    for (cell, place) in cells.into_iter().zip(places) {
        cell.within(place.width()).right(painter, place.right_center());
    }
}

/// A staircase: the loss stays level until the next critical value.
fn loss_chart(view: &View, pack: Pack, criticals: &[Critical]) -> Chart {
    let hero = view.hero();
    let marker = pack.expected_fight(view.game.tower(), hero).map(|fight| [hero.atk as f64, fight.loss as f64]);
    let mut points = Vec::from_iter(marker);
    for Critical { extra_atk, fight } in criticals {
        let atk = hero.atk as f64 + *extra_atk as f64;
        if let Some(&[_, previous_loss]) = points.last() {
            points.push([atk, previous_loss]);
        }
        points.push([atk, fight.loss as f64]);
    }
    let caption = tr!(view.language, "loss-against-attack");
    Chart { caption, points, color: theme::ORANGE, marker, shows_x_axis: true }
}
