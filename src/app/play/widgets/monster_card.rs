//! A monster's figures and what a fight with it would cost, for the manual and the monster's own page.

use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::icons::{FIGURE_ICONS, danger_color, figure_row};
use crate::app::play::view::View;
use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::{Ability, Gain, Monster};
use crate::tower::insight::{self, Pack};
use crate::tower::rules::{self, Fight, FightContext, Odds, Reward};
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
/// What a fifth figure's icon takes of them.
const ICON_IN_DIGITS: usize = 3;
const MOST_TRAIT_ROWS: usize = 3;
const TRAIT_SEPARATOR: &str = " • ";

/// The monsters left on the shown floor, or every kind in the tower.
pub fn listed<'a>(view: &View<'a>) -> Vec<Pack<'a>> {
    let tower = view.game.tower();
    let state = view.game.state();
    if view.viewing.whole_manual {
        return all_known(view);
    }
    let mut packs = insight::packs(tower, state, tower.floor(view.floor()).cells());
    packs.retain(|pack| pack.alive > 0);
    packs
}

pub fn all_known<'a>(view: &View<'a>) -> Vec<Pack<'a>> {
    let tower = view.game.tower();
    let floors = view.game.tree().known_floors();
    insight::packs(tower, view.game.state(), floors.iter().flat_map(|floor| tower.floor(floor).cells()))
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
    let Some(odds) = odds(view, context) else {
        let figure = cost(fight, spell);
        if context.monster.has_aftermath() && !rules::is_fatal(fight.loss, view.hero().hp) {
            return (format!("{figure}!"), theme::ORANGE);
        }
        return (figure, danger);
    };
    let color = if 2 * odds.deaths >= rules::TRIALS {
        theme::RED
    } else if odds.deaths > 0 {
        theme::ORANGE
    } else {
        danger
    };
    (format!("≈{}", fight.loss), color)
}

/// A loss as it is spelt, or healing with its sign.
pub fn cost(fight: Fight, spell: impl Fn(u64) -> String) -> String {
    if fight.healing > 0 { format!("+{}", fight.healing) } else { spell(fight.loss) }
}

pub fn paint(painter: &Painter, rect: Rect, view: &View, pack: Pack) {
    let figure_rows = figure_rows(view, pack);
    let trait_rows = trait_rows(painter, rect.width(), view, pack);
    let row_count = figure_rows.len() + trait_rows.len();
    let rows = row_count as f32 + ADVICE_ROWS;
    let tallest = if row_count > 1 { TALLEST_CROWDED_ROW } else { TALLEST_ROW };
    let row_height = ((rect.height() - LEAST_HEAD) / (rows + HEAD_SHARE)).min(tallest);
    let (head, mut rest) = rect.split_top_bottom_at_y(rect.bottom() - row_height * rows);
    paint_head(painter, head, view, pack);

    for row in &figure_rows {
        figure_row(painter, rest.with_max_y(rest.top() + row_height - FIGURE_ROW_GAP), row, text::SMALL);
        rest.min.y += row_height;
    }
    let text_offset = vec2(0.0, row_height * TEXT_MIDDLE);
    for row in trait_rows {
        let line = Line::bold(row, text::CAPTION).color(theme::BLUE);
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

    let (loss, color) = loss_against(view, pack.context, wording::loss);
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
    if let Some(at) = pack.at().filter(|_| pack.is_variant) {
        let row = usize::from(at.row);
        let col = usize::from(at.col);
        return Line::dim(tr!(language, "manual-variant", more = pack.alive - 1, row = row, col = col), text::CAPTION);
    }
    let words = match pack.expected_fight(view.game.tower(), Gain::NONE) {
        Some(fight) => tr!(language, "manual-rounds", rounds = fight.rounds, alive = pack.alive),
        None => tr!(language, "cannot-hurt"),
    };
    Line::dim(words, text::CAPTION)
}

/// How many rows stand between a card's head and its advice.
pub fn rows_below(painter: &Painter, width: f32, view: &View, pack: Pack) -> usize {
    figure_rows(view, pack).len() + trait_rows(painter, width, view, pack).len()
}

/// The names of its abilities, with as many to a row as fit.
fn trait_rows(painter: &Painter, width: f32, view: &View, pack: Pack) -> Vec<String> {
    let fits = |row: String| painter.layout_no_wrap(row, theme::bold(text::CAPTION), theme::BLUE).size().x <= width;
    let mut rows: Vec<String> = Vec::new();
    for (name, _) in wording::traits(view.language, pack.monster) {
        let is_last_row = rows.len() == MOST_TRAIT_ROWS;
        match rows.last_mut() {
            Some(row) if is_last_row || fits(format!("{row}{TRAIT_SEPARATOR}{name}")) => {
                row.push_str(TRAIT_SEPARATOR);
                row.push_str(&name);
            }
            Some(_) | None => rows.push(name),
        }
    }
    rows
}

/// What it would have in a fight now, and what it would give.
fn figures(view: &View, pack: Pack) -> Vec<(Art, u64)> {
    if view.game.tower().is_basic() {
        let Monster { hp, atk, def, gold, .. } = *pack.monster;
        return FIGURE_ICONS.into_iter().zip([hp, atk, def, gold]).collect();
    }
    let own = rules::figures(pack.context);
    let reward = Reward::of(pack.context);
    let amounts = [own.hp, own.atk, own.def.max(0).unsigned_abs(), reward.gold];
    let mut figures: Vec<_> = FIGURE_ICONS.into_iter().zip(amounts).collect();
    if reward.xp > 0 || pack.monster.xp > 0 {
        figures.push((Art::XP, reward.xp));
    }
    figures
}

/// Long figures take two rows, so that none is cut.
fn figure_rows(view: &View, pack: Pack) -> Vec<Vec<(Art, u64)>> {
    let figures = figures(view, pack);
    let digits: usize = figures.iter().map(|(_, figure)| figure.to_string().len()).sum();
    let extra_icons = figures.len() - FIGURE_ICONS.len();
    let rows = if digits + ICON_IN_DIGITS * extra_icons > MOST_DIGITS_IN_A_ROW { 2 } else { 1 };
    figures.chunks(figures.len().div_ceil(rows)).map(Vec::from).collect()
}

fn advice(view: &View, pack: Pack) -> String {
    if view.game.state().is_defeated() {
        return String::new();
    }
    let language = view.language;
    let context = pack.context;
    let next_critical = insight::criticals(context).next();
    let Some(now) = rules::forecast(context) else {
        return match next_critical {
            Some(next) => tr!(language, "manual-needs", atk = next.extra_atk),
            None => tr!(language, "manual-hopeless"),
        };
    };
    if pack.monster.abilities.contains(&Ability::Explode) {
        return tr!(language, "manual-explodes");
    }
    if let Some(odds) = odds(view, context) {
        return tr!(language, "manual-odds", chance = wording::death_chance(&odds), loss = odds.sample.fight.loss);
    }
    let saved_by_defence = || wording::saving(language, insight::defence_saving(view.game.tower(), pack));
    if let Some(next) = next_critical {
        let saved = wording::saving(language, now.saved_by(next.fight));
        tr!(language, "manual-advice", atk = next.extra_atk, saved = saved, def = saved_by_defence())
    } else if now.healing > 0 {
        tr!(language, "manual-heals")
    } else if now.loss == 0 && !pack.monster.has_aftermath() {
        tr!(language, "manual-harmless")
    } else {
        tr!(language, "manual-defence", def = saved_by_defence())
    }
}

/// Who would join its fight.
pub fn supporters_line(view: &View, context: FightContext) -> Option<String> {
    let language = view.language;
    let supporters = rules::supporters(context);
    if supporters.is_empty() {
        return None;
    }
    let names = supporters.iter().map(|&(_, kind)| view.game.tower().kind(kind).describe(language));
    Some(tr!(language, "preview-supporters", names = wording::list(language, names)))
}
