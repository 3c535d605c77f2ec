//! A monster's figures and what a fight with it would cost, for the manual and the monster's own page.

use bevy_egui::egui::{Color32, Painter, Rect, vec2};

use super::icons::{FIGURE_ICONS, danger_color, figure_row};
use crate::app::play::view::View;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::definition::Monster;
use crate::tower::insight::{self, Pack};
use crate::tower::rules::FightContext;
use crate::tower::{rules, wording};
use crate::tr;

/// The monsters left on the shown floor, or every kind in the tower.
pub fn listed<'a>(view: &View<'a>) -> Vec<Pack<'a>> {
    let (tower, state) = (view.game.tower(), view.game.state());
    if view.viewing.whole_manual {
        return insight::packs(tower, state, tower.cells());
    }
    insight::packs(tower, state, tower.floor(view.floor()).cells()).into_iter().filter(|pack| pack.alive > 0).collect()
}

/// The loss to expect from a monster, in its colour. Under chance it is the mean, and any risk of death shows.
pub fn loss_against(view: &View, context: FightContext, spell: impl Fn(u64) -> String) -> (String, Color32) {
    let (tower, hero) = (view.game.tower(), view.hero());
    if view.game.state().is_defeated() {
        return ("–".into(), theme::DIM);
    }
    let Some(fight) = rules::expected_fight(tower, context) else { return ("∞".into(), theme::RED) };
    let color = danger_color(Some(fight.loss), hero.hp);
    match tower.has_chance().then(|| rules::odds(context)).flatten() {
        None => (spell(fight.loss), color),
        Some(odds) if 2 * odds.deaths >= rules::TRIALS => (format!("≈{}", fight.loss), theme::RED),
        Some(odds) => (format!("≈{}", fight.loss), if odds.deaths > 0 { theme::ORANGE } else { color }),
    }
}

pub fn paint(painter: &Painter, rect: Rect, view: &View, pack: Pack) {
    let (language, kind, hero) = (view.language, view.game.tower().kind(pack.kind), view.hero());
    let fight = rules::expected_fight(view.game.tower(), FightContext::new(hero, pack.monster));
    let Monster { hp, atk, def, gold, .. } = *pack.monster;
    let figures: Vec<_> = FIGURE_ICONS.into_iter().zip([hp, atk, def, gold]).collect();
    let rows = figures.chunks(figures.len() / figure_rows(&pack));
    let below = rows_below(&pack) as f32;
    let foot = ((rect.height() - 30.0) / (1.5 + below)).min(if below > 1.0 { 23.0 } else { 27.0 });
    let (head, mut rest) = rect.split_top_bottom_at_y(rect.bottom() - foot * (1.1 + below));
    let side = head.height().min(42.0).floor();
    widgets::icon(painter, kind.into(), head.left_center() + vec2(side / 2.0 - 2.0, 1.0), side);

    let (loss, color) = loss_against(view, FightContext::new(hero, pack.monster), wording::loss);
    let loss = Line::bold(loss, 21.0).color(color).within(rect.width() * 0.36).right(painter, head.right_center());
    let (text, width) = (head.left_center() + vec2(side + 3.0, 0.0), loss.left() - head.left() - side - 7.0);
    Line::bold(kind.describe(language), 15.0).within(width).left(painter, text - vec2(0.0, side * 0.19));
    let rounds = match fight {
        Some(fight) => tr!(language, "manual-rounds", rounds = fight.rounds, alive = pack.alive),
        None => tr!(language, "cannot-hurt"),
    };
    let rounds = if pack.monster.wins {
        Line::dim(tr!(language, "final-monster"), 12.0).color(theme::ACCENT)
    } else {
        Line::dim(rounds, 12.0)
    };
    rounds.within(width).left(painter, text + vec2(0.0, side * 0.23));

    for row in rows {
        figure_row(painter, rest.with_max_y(rest.top() + foot - 3.0), row, 13.0);
        rest.min.y += foot;
    }
    if has_traits(&pack) {
        let names: Vec<_> = wording::traits(language, pack.monster).into_iter().map(|(name, _)| name).collect();
        let line = Line::bold(names.join(" • "), 12.0).color(theme::BLUE).within(rect.width());
        line.left(painter, rest.min + vec2(0.0, foot * 0.42));
        rest.min.y += foot;
    }
    Line::dim(advice(view, pack), 12.0).within(rect.width()).left(painter, rest.min + vec2(0.0, foot * 0.42));
}

/// How many rows stand between a card's head and its advice.
pub fn rows_below(pack: &Pack) -> usize {
    figure_rows(pack) + usize::from(has_traits(pack))
}

fn has_traits(pack: &Pack) -> bool {
    pack.monster.boss || !pack.monster.abilities.is_empty()
}

/// Long figures take two rows, so that none is cut.
fn figure_rows(pack: &Pack) -> usize {
    let Monster { hp, atk, def, gold, .. } = pack.monster;
    if format!("{hp}{atk}{def}{gold}").len() > 15 { 2 } else { 1 }
}

fn advice(view: &View, pack: Pack) -> String {
    let (language, tower, hero) = (view.language, view.game.tower(), view.hero());
    let defence = || wording::saving(language, insight::defence_saving(tower, hero, pack));
    match (rules::forecast(FightContext::new(hero, pack.monster)), insight::criticals(*hero, pack.monster).next()) {
        _ if view.game.state().is_defeated() => String::new(),
        (None, next) => tr!(language, "manual-needs", atk = next.map_or(0, |next| next.extra_atk)),
        _ if let Some(odds) =
            tower.has_chance().then(|| rules::odds(FightContext::new(hero, pack.monster))).flatten() =>
        {
            tr!(language, "manual-odds", chance = wording::death_chance(&odds), loss = odds.sample.fight.loss)
        }
        (Some(now), Some(next)) => {
            let saved = wording::saving(language, now.saved_by(next.fight));
            tr!(language, "manual-advice", atk = next.extra_atk, saved = saved, def = defence())
        }
        (Some(now), None) if now.loss == 0 => tr!(language, "manual-harmless"),
        (Some(_), None) => tr!(language, "manual-defence", def = defence()),
    }
}
