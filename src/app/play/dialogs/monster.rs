//! One monster in depth: its critical values, and its loss against attack.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::danger_color;
use crate::app::play::widgets::monster_card;
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::definition::{Gain, KindId};
use crate::tower::insight::{self, Critical, Pack};
use crate::tower::rules::FightContext;
use crate::tower::{rules, wording};
use crate::tr;
use bevy::prelude::{App, Component};

const ROW_HEIGHT: f32 = 29.0;
const SIMULATED: usize = 30;
const PLOTTED: usize = 40;

/// `None` opens at the first monster of the manual.
#[derive(Component, Clone)]
#[require(ClosedBy(Control::Details))]
pub struct MonsterPage(pub Option<KindId>);

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Details, stack::open(MonsterPage(None))).add_game_dialog(show);
}

fn show(MonsterPage(chosen): &mut MonsterPage, ui: &Ui, view: &View) -> Option<Request> {
    let (language, tower) = (view.language, view.game.tower());
    let packs = insight::packs(tower, view.game.state(), tower.cells());
    let kind = chosen.or_else(|| monster_card::listed(view).first().map(|pack| pack.kind));
    let index = packs.iter().position(|pack| Some(pack.kind) == kind).unwrap_or(0);
    view.dialog(ui, tr!(language, "monsters"), vec2(860.0, 540.0), |ui| {
        let pack = *packs.get(index)?;
        let (left, right) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 350.0);
        let (chart, foot) = right.with_min_x(right.left() + 16.0).split_top_bottom_at_y(right.bottom() - 36.0);
        let card = left.with_max_y(left.top() + 122.0);
        ui.painter().rect_filled(card, 8, theme::RAISED);
        monster_card::paint(ui.painter(), card.shrink2(vec2(12.0, 0.0)), view, pack);
        let text = &mut widgets::region(ui, left.with_min_y(card.bottom() + 10.0));
        explain(text, view, pack);
        let criticals = stronger_fights(view, pack);
        table(ui, left.with_min_y(text.cursor().top()), view, pack, &criticals);
        loss_chart(view, pack, &criticals).show(ui, chart.with_max_y(chart.bottom() - 10.0));

        let places: Vec<_> = widgets::columns(foot, 2, 7.0).collect();
        let next = Button::new(tr!(language, "next-monster")).at(ui, places[1]).clicked().then_some(1);
        let previous =
            Button::new(tr!(language, "previous-monster")).at(ui, places[0]).clicked().then_some(packs.len() - 1);
        *chosen = Some(packs[(index + next.or(previous).unwrap_or(0)) % packs.len()].kind);
        None
    })
}

/// Its abilities in words and, under chance, its odds.
fn explain(ui: &mut Ui, view: &View, pack: Pack) {
    let language = view.language;
    let pair = |(name, detail): (String, String)| tr!(language, "met-item", name = name, gain = detail);
    ui.spacing_mut().item_spacing.y = 5.0;
    for rule in wording::traits(language, pack.monster).into_iter().map(pair) {
        widgets::paragraph(ui, rule, 13.0, theme::BLUE);
    }
    if let Some(odds) =
        view.game.tower().has_chance().then(|| rules::odds(FightContext::new(view.hero(), pack.monster))).flatten()
    {
        let (chance, xp) = (wording::death_chance(&odds), pack.monster.xp);
        let summary =
            tr!(language, "odds-summary", trials = odds.trials, mean = odds.mean.loss, chance = chance, xp = xp);
        widgets::paragraph(ui, summary, 13.0, theme::TEXT);
        widgets::paragraph(ui, wording::sample(language, pack.monster, &odds.sample), 13.0, theme::DIM);
    }
}

/// The critical values. Under chance they are found by trial, as the attacks at which the mean moves.
fn stronger_fights(view: &View, pack: Pack) -> Vec<Critical> {
    let (tower, hero) = (view.game.tower(), *view.hero());
    if !tower.has_chance() {
        return insight::criticals(hero, pack.monster).take(PLOTTED).collect();
    }
    let least = pack.monster.def.saturating_sub(hero.atk) + 1;
    let with = |extra_atk| {
        let fight = rules::expected_fight(
            tower,
            FightContext::new(&hero.with(Gain { atk: extra_atk, ..Gain::NONE }), pack.monster),
        )?;
        Some(Critical { extra_atk, fight })
    };
    let mut fights: Vec<_> = [0].into_iter().chain(least..).take(SIMULATED).filter_map(with).collect();
    fights.dedup_by_key(|critical| critical.fight.loss);
    fights.retain(|critical| critical.extra_atk > 0);
    fights
}

fn table(ui: &Ui, rect: Rect, view: &View, pack: Pack, criticals: &[Critical]) {
    let (language, hero) = (view.language, view.hero());
    let now = rules::expected_fight(view.game.tower(), FightContext::new(hero, pack.monster));
    if criticals.is_empty() {
        return;
    }
    let headings = [tr!(language, "unit-atk"), tr!(language, "rounds"), tr!(language, "loss"), tr!(language, "saves")];
    let rows = criticals.iter().take(((rect.height() / ROW_HEIGHT) as usize).saturating_sub(1)).map(
        |Critical { extra_atk, fight }| {
            [
                Line::bold(format!("{} (+{extra_atk})", hero.atk.saturating_add(*extra_atk)), 14.0),
                Line::bold(fight.rounds, 14.0),
                Line::bold(fight.loss, 14.0).color(danger_color(Some(fight.loss), hero.hp)),
                Line::bold(now.map_or("–".into(), |now| now.saved_by(*fight).to_string().replace('-', "−")), 14.0),
            ]
        },
    );
    for (cells, index) in [headings.map(|heading| Line::dim(heading, 13.0))].into_iter().chain(rows).zip(0_u8..) {
        let row =
            Rect::from_min_size(rect.min + vec2(0.0, ROW_HEIGHT * f32::from(index)), vec2(rect.width(), ROW_HEIGHT));
        if index % 2 == 1 {
            ui.painter().rect_filled(row, 6, theme::RAISED.gamma_multiply(0.6));
        }
        for (cell, place) in cells.into_iter().zip(widgets::columns(row.shrink2(vec2(10.0, 0.0)), 4, 4.0)) {
            cell.within(place.width()).right(ui.painter(), place.right_center());
        }
    }
}

/// A staircase: the loss stays level until the next critical value.
fn loss_chart(view: &View, pack: Pack, criticals: &[Critical]) -> Chart {
    let hero = view.hero();
    let marker = rules::expected_fight(view.game.tower(), FightContext::new(hero, pack.monster))
        .map(|fight| [hero.atk as f64, fight.loss as f64]);
    let mut points = Vec::from_iter(marker);
    for Critical { extra_atk, fight } in criticals {
        let atk = hero.atk as f64 + *extra_atk as f64;
        points.extend(points.last().map(|&[_, loss]| [atk, loss]));
        points.push([atk, fight.loss as f64]);
    }
    Chart {
        caption: tr!(view.language, "loss-against-attack"),
        points,
        color: theme::ORANGE,
        marker,
        shows_x_axis: true,
    }
}
