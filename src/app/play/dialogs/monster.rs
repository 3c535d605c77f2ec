//! One monster in depth: its critical values, and its loss against attack.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Rect, Ui, Vec2, vec2};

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
use crate::text::Describe;
use crate::tower::definition::{Gain, Good, KindId, Pos};
use crate::tower::insight::{self, Critical, Pack};
use crate::tower::rules::{self, FightContext, Reward};
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(860.0, 540.0);
const LEFT_WIDTH: f32 = 350.0;
const CARD_HEIGHT: f32 = 122.0;
/// The card holds so many rows at that height, and grows by this much for each further one.
const CARD_ROWS: usize = 2;
const EXTRA_CARD_ROW: f32 = 19.0;
/// With its heading. The explanations scroll sooner than take this room.
const FEWEST_TABLE_ROWS: f32 = 3.0;
const PARAGRAPH_GAP: f32 = 5.0;
const ROW_HEIGHT: f32 = 29.0;
const COLUMNS: usize = 4;
const STRIPE_OPACITY: f32 = 0.6;
/// Under chance, so many values of attack are tried.
const SIMULATED: usize = 30;
/// Without chance, the chart shows so many critical values.
const PLOTTED: usize = 40;

/// With no kind, it opens at the first monster of the manual.
#[derive(Component, Clone, Default)]
#[require(ClosedBy(Control::Details))]
pub struct MonsterPage {
    kind: Option<KindId>,
    /// Which of its kind, where they differ.
    at: Option<Pos>,
}

impl MonsterPage {
    pub fn of(pack: Pack) -> Self {
        Self { kind: Some(pack.kind), at: pack.at() }
    }

    fn shows(&self, view: &View, pack: &Pack) -> bool {
        let fight = self.at.and_then(|at| FightContext::at(view.game.tower(), view.game.state(), at));
        self.kind == Some(pack.kind) && fight.is_none_or(|fight| pack.includes(fight))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Details, stack::open(MonsterPage::default())).add_game_dialog(show);
}

fn show(page: &mut MonsterPage, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let packs = monster_card::all_known(view);
    if page.kind.is_none()
        && let Some(&first) = monster_card::listed(view).first()
    {
        *page = MonsterPage::of(first);
    }
    let index = packs.iter().position(|pack| page.shows(view, pack)).unwrap_or(0);
    view.dialog(ui, tr!(language, "monsters"), SIZE, |ui| {
        let Some(&pack) = packs.get(index) else {
            Line::dim(tr!(language, "manual-empty"), text::BODY).centre(ui.painter(), ui.max_rect().center());
            return None;
        };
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
        *page = MonsterPage::of(packs[shown]);
        None
    })
}

/// The card, the explanations and the table, one below another.
fn describe(ui: &mut Ui, rect: Rect, view: &View, pack: Pack, criticals: &[Critical]) {
    let rows = monster_card::rows_below(ui.painter(), rect.width() - 2.0 * space::MARGIN, view, pack);
    let card = rect.with_max_y(rect.top() + CARD_HEIGHT + EXTRA_CARD_ROW * rows.saturating_sub(CARD_ROWS) as f32);
    ui.painter().rect_filled(card, corner::BUTTON, theme::RAISED);
    monster_card::paint(ui.painter(), card.shrink2(vec2(space::MARGIN, 0.0)), view, pack);

    let table_height = if criticals.is_empty() { 0.0 } else { FEWEST_TABLE_ROWS * ROW_HEIGHT + space::PADDING };
    let room = rect.with_min_y(card.bottom() + space::PADDING).with_max_y(rect.bottom() - table_height);
    let mut explanations = widgets::region(ui, room);
    let scroll = egui::ScrollArea::vertical().id_salt(pack.kind).auto_shrink([false, true]).animated(false);
    scroll.show(&mut explanations, |ui| explain(ui, view, pack));
    if !criticals.is_empty() {
        paint_table(ui.painter(), rect.with_min_y(explanations.cursor().top()), view, pack, criticals);
    }
}

/// Its abilities in words and, under chance, its odds.
fn explain(ui: &mut Ui, view: &View, pack: Pack) {
    let language = view.language;
    ui.spacing_mut().item_spacing.y = PARAGRAPH_GAP;
    let tower = view.game.tower();
    let state = view.game.state();
    let about = rules::fill_in(tower, state, pack.at().unwrap_or(state.pos), &tower.kind(pack.kind).about);
    let about = about.describe(language);
    if !about.is_empty() {
        widgets::paragraph(ui, about, text::SMALL, theme::TEXT);
    }
    if let Some(at) = pack.at().filter(|_| pack.is_variant) {
        let words = tr!(language, "monster-differs", place = wording::place_in(language, tower, at));
        widgets::paragraph(ui, words, text::SMALL, theme::DIM);
    }
    if let Some(supporters) = monster_card::supporters_line(view, pack.context) {
        widgets::paragraph(ui, supporters, text::SMALL, theme::ORANGE);
    }
    for (name, rule) in wording::traits(language, pack.monster) {
        widgets::paragraph(ui, tr!(language, "met-item", name = name, gain = rule), text::SMALL, theme::BLUE);
    }
    if let Some(odds) = monster_card::odds(view, pack.context) {
        let chance = wording::death_chance(&odds);
        let xp = Reward::of(pack.context).xp;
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
        return insight::criticals(pack.context).take(PLOTTED).collect();
    }
    let least_that_hurts = pack.monster.def.saturating_sub(hero.atk) + 1;
    let mut fights = Vec::new();
    // The present attack is tried too, so that those that lose the same are left out.
    for extra_atk in std::iter::once(0).chain(least_that_hurts..).take(SIMULATED) {
        if let Some(fight) = pack.expected_fight(tower, Gain { atk: extra_atk, ..Gain::NONE }) {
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
    let now = pack.expected_fight(view.game.tower(), Gain::NONE);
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
            Some(now) => with_minus(now.saved_by(fight)),
            None => "–".to_owned(),
        };
        let cells = [
            Line::bold(format!("{} (+{extra_atk})", with_minus(atk_after(view, extra_atk))), text::BODY),
            Line::bold(fight.rounds, text::BODY),
            Line::bold(monster_card::cost(fight, |loss| loss.to_string()), text::BODY)
                .color(danger_color(Some(fight.loss), hero.hp)),
            Line::bold(saved, text::BODY),
        ];
        paint_cells(painter, row, cells);
    }
}

/// The hero's own ATK, before any factor.
fn atk_after(view: &View, extra_atk: u64) -> i128 {
    i128::from(view.game.state().figure(Good::Atk)) + i128::from(extra_atk)
}

fn with_minus(figure: i128) -> String {
    figure.to_string().replace('-', "−")
}

fn paint_cells(painter: &Painter, row: Rect, cells: [Line; COLUMNS]) {
    let places = widgets::columns(row.shrink2(vec2(space::PADDING, 0.0)), COLUMNS, space::TIGHT);
    for (cell, place) in cells.into_iter().zip(places) {
        cell.within(place.width()).right(painter, place.right_center());
    }
}

/// A staircase: the loss stays level until the next critical value.
fn loss_chart(view: &View, pack: Pack, criticals: &[Critical]) -> Chart {
    let now = pack.expected_fight(view.game.tower(), Gain::NONE);
    let marker = now.map(|fight| [atk_after(view, 0) as f64, fight.cost() as f64]);
    let mut points = Vec::from_iter(marker);
    for Critical { extra_atk, fight } in criticals {
        let atk = atk_after(view, *extra_atk) as f64;
        if let Some(&[_, previous_loss]) = points.last() {
            points.push([atk, previous_loss]);
        }
        points.push([atk, fight.cost() as f64]);
    }
    let caption = tr!(view.language, "loss-against-attack");
    Chart { caption, points, color: theme::ORANGE, marker, drops: Vec::new(), begins_at_zero: true, shows_x_axis: true }
}
