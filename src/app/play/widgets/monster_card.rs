//! A monster's figures and what a fight with it would cost, for the manual and the monster's own page.

use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::icons::{FIGURE_ICONS, danger_color, figure_row};
use crate::app::play::view::View;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::Monster;
use crate::tower::insight::{self, Pack};
use crate::tower::rules::{self, FightContext, Odds};
use crate::tower::wording;
use crate::tr;

/// What the head keeps of the card's height before the rows share the rest with it.
const LEAST_HEAD: f32 = 30.0;
/// In rows: the head's share of that rest, and the height of the advice.
const HEAD_SHARE: f32 = 0.4;
const ADVICE_ROWS: f32 = 1.1;
const TALLEST_ROW: f32 = 27.0;
/// For a card with more than one row between its head and its advice.
const TALLEST_CROWDED_ROW: f32 = 23.0;
/// Where a row's text is centred, as a share of its height.
const TEXT_MIDDLE: f32 = 0.42;
const FIGURE_ROW_GAP: f32 = 3.0;
const LARGEST_PORTRAIT: f32 = 42.0;
const PORTRAIT_OFFSET: Vec2 = vec2(-space::HAIR, 1.0);
const NAME_GAP: f32 = 3.0;
/// From the middle of the head, as shares of the portrait's side.
const NAME_RISE: f32 = 0.19;
const SUBTITLE_DROP: f32 = 0.23;
/// As a share of the card's width.
const LOSS_WIDTH: f32 = 0.36;
const MOST_DIGITS_IN_A_ROW: usize = 15;

/// The monsters left on the shown floor, or every kind in the tower.
pub fn listed<'a>(view: &View<'a>) -> Vec<Pack<'a>> {
    let tower = view.game.tower();
    let state = view.game.state();
    if view.viewing.whole_manual {
        return insight::packs(tower, state, tower.cells());
    }
    let mut packs = insight::packs(tower, state, tower.floor(view.floor()).cells());
    packs.retain(|pack| pack.alive > 0);
    packs
}

/// A fight's odds, if the tower leaves anything to chance.
pub fn odds(view: &View, context: FightContext) -> Option<Odds> {
    if view.game.tower().has_chance() { rules::odds(context) } else { None }
}

/// The loss to expect from a monster, in its colour. Under chance it is the mean, and any risk of death shows.
pub fn loss_against(view: &View, context: FightContext, spell: impl Fn(u64) -> String) -> (String, Color32) {
    if view.game.state().is_defeated() {
        return ("–".into(), theme::DIM);
    }
    let Some(fight) = rules::expected_fight(view.game.tower(), context) else { return ("∞".into(), theme::RED) };
    let danger = danger_color(Some(fight.loss), view.hero().hp);
    let Some(odds) = odds(view, context) else { return (spell(fight.loss), danger) };
    let color = if 2 * odds.deaths >= rules::TRIALS {
        theme::RED
    } else if odds.deaths > 0 {
        theme::ORANGE
    } else {
        danger
    };
    (format!("≈{}", fight.loss), color)
}

pub fn paint(painter: &Painter, rect: Rect, view: &View, pack: Pack) {
    let row_count = rows_below(&pack);
    let rows = row_count as f32 + ADVICE_ROWS;
    let tallest = if row_count > 1 { TALLEST_CROWDED_ROW } else { TALLEST_ROW };
    let row_height = ((rect.height() - LEAST_HEAD) / (rows + HEAD_SHARE)).min(tallest);
    let (head, mut rest) = rect.split_top_bottom_at_y(rect.bottom() - row_height * rows);
    paint_head(painter, head, view, pack);

    let Monster { hp, atk, def, gold, .. } = *pack.monster;
    let figures: Vec<_> = FIGURE_ICONS.into_iter().zip([hp, atk, def, gold]).collect();
    for row in figures.chunks(figures.len() / figure_rows(&pack)) {
        figure_row(painter, rest.with_max_y(rest.top() + row_height - FIGURE_ROW_GAP), row, text::SMALL);
        rest.min.y += row_height;
    }
    let text_offset = vec2(0.0, row_height * TEXT_MIDDLE);
    if has_traits(&pack) {
        let names: Vec<_> = wording::traits(view.language, pack.monster).into_iter().map(|(name, _)| name).collect();
        let line = Line::bold(names.join(" • "), text::CAPTION).color(theme::BLUE);
        line.within(rect.width()).left(painter, rest.min + text_offset);
        rest.min.y += row_height;
    }
    Line::dim(advice(view, pack), text::CAPTION).within(rect.width()).left(painter, rest.min + text_offset);
}

/// The portrait, the name and the loss.
fn paint_head(painter: &Painter, head: Rect, view: &View, pack: Pack) {
    let kind = view.game.tower().kind(pack.kind);
    let side = head.height().min(LARGEST_PORTRAIT).floor();
    widgets::icon(painter, kind.into(), head.left_center() + vec2(side / 2.0, 0.0) + PORTRAIT_OFFSET, side);

    let (loss, color) = loss_against(view, FightContext::new(view.hero(), pack.monster), wording::loss);
    let loss = Line::bold(loss, text::FIGURE).color(color).within(head.width() * LOSS_WIDTH);
    let loss_rect = loss.right(painter, head.right_center());

    let left = head.left_center() + vec2(side + NAME_GAP, 0.0);
    let width = loss_rect.left() - left.x - space::TIGHT;
    let name = Line::bold(kind.describe(view.language), text::LABEL);
    name.within(width).left(painter, left - vec2(0.0, side * NAME_RISE));
    subtitle(view, pack).within(width).left(painter, left + vec2(0.0, side * SUBTITLE_DROP));
}

fn subtitle(view: &View, pack: Pack) -> Line {
    let language = view.language;
    if pack.monster.wins {
        return Line::dim(tr!(language, "final-monster"), text::CAPTION).color(theme::ACCENT);
    }
    let words = match pack.expected_fight(view.game.tower(), view.hero()) {
        Some(fight) => tr!(language, "manual-rounds", rounds = fight.rounds, alive = pack.alive),
        None => tr!(language, "cannot-hurt"),
    };
    Line::dim(words, text::CAPTION)
}

/// How many rows stand between a card's head and its advice.
pub fn rows_below(pack: &Pack) -> usize {
    let trait_rows = if has_traits(pack) { 1 } else { 0 };
    figure_rows(pack) + trait_rows
}

fn has_traits(pack: &Pack) -> bool {
    pack.monster.boss || !pack.monster.abilities.is_empty()
}

/// Long figures take two rows, so that none is cut.
fn figure_rows(pack: &Pack) -> usize {
    let Monster { hp, atk, def, gold, .. } = pack.monster;
    if format!("{hp}{atk}{def}{gold}").len() > MOST_DIGITS_IN_A_ROW { 2 } else { 1 }
}

fn advice(view: &View, pack: Pack) -> String {
    if view.game.state().is_defeated() {
        return String::new();
    }
    let language = view.language;
    let hero = view.hero();
    let context = FightContext::new(hero, pack.monster);
    let next_critical = insight::criticals(*hero, pack.monster).next();
    let Some(now) = rules::forecast(context) else {
        return tr!(language, "manual-needs", atk = next_critical.map_or(0, |next| next.extra_atk));
    };
    if let Some(odds) = odds(view, context) {
        return tr!(language, "manual-odds", chance = wording::death_chance(&odds), loss = odds.sample.fight.loss);
    }
    let saved_by_defence = || wording::saving(language, insight::defence_saving(view.game.tower(), hero, pack));
    if let Some(next) = next_critical {
        let saved = wording::saving(language, now.saved_by(next.fight));
        tr!(language, "manual-advice", atk = next.extra_atk, saved = saved, def = saved_by_defence())
    } else if now.loss == 0 {
        tr!(language, "manual-harmless")
    } else {
        tr!(language, "manual-defence", def = saved_by_defence())
    }
}
