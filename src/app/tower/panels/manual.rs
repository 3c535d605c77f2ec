//! The monster manual, with live losses.

use bevy_egui::egui::{self, Align2, Painter, Rect, Ui, vec2};

use super::{FIGURE_ICONS, View, figure_row};
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::tower::{Command, Page};
use crate::text::Describe;
use crate::tower::definition::{Monster, Pos};
use crate::tower::insight::{self, Pack};
use crate::tower::rules;
use crate::tower::wording;
use crate::tr;

const TALLEST_CARD: f32 = 110.0;
const SHORTEST_CARD: f32 = 68.0;
const GAP: f32 = 5.0;

/// The monsters left on the shown floor, or every kind in the tower.
pub fn listed<'a>(view: &View<'a>) -> Vec<Pack<'a>> {
    let (tower, state) = (view.game.tower(), view.game.state());
    if view.viewing.whole_manual {
        return insight::packs(tower, state, tower.cells());
    }
    insight::packs(tower, state, tower.floor(view.floor()).cells()).into_iter().filter(|pack| pack.alive > 0).collect()
}

pub fn show(ui: &mut Ui, view: &View, pointed: Option<Pos>) -> Option<Command> {
    let (language, tower) = (view.language, view.game.tower());
    ui.spacing_mut().item_spacing.y = GAP;
    let head = widgets::strip(ui, 26.0);
    let scope =
        if view.viewing.whole_manual { tr!(language, "manual-show-floor") } else { tr!(language, "manual-show-all") };
    let (button, toggle) = view.control(scope, Control::Manual);
    let switch = Align2::RIGHT_TOP.anchor_size(head.right_top(), vec2(84.0, head.height()));
    Line::bold(tr!(language, "manual"), 12.0)
        .color(theme::DIM)
        .within(head.width() - 94.0)
        .left(ui.painter(), head.left_center() + vec2(4.0, 0.0));
    let mut asked = toggle.filter(|_| button.text_size(13.0).at(ui, switch).clicked());

    let packs = listed(view);
    if packs.is_empty() {
        Line::dim(tr!(language, "manual-empty"), 14.0)
            .within(head.width())
            .centre(ui.painter(), head.center() + vec2(0.0, 70.0));
    }
    let pointed =
        pointed.filter(|&cell| view.game.state().kind_at(tower, cell).is_some()).map(|cell| tower.kind_id_at(cell));
    let extra = packs.iter().map(|pack| 18.0 * (rows_below(pack) - 1) as f32).fold(0.0, f32::max);
    let height = ((ui.available_height() + GAP) / packs.len().max(1) as f32 - GAP - 0.1)
        .floor()
        .clamp(SHORTEST_CARD + extra, TALLEST_CARD + extra);
    egui::ScrollArea::vertical().id_salt("manual").auto_shrink(false).show_rows(ui, height, packs.len(), |ui, rows| {
        for pack in &packs[rows] {
            let rect = widgets::strip(ui, height);
            if widgets::tile(ui, rect, &tower.kind(pack.kind).describe(language), pointed == Some(pack.kind)).clicked()
            {
                asked = Some(Page::Monster(Some(pack.kind)).into());
            }
            paint_card(ui.painter(), rect.shrink2(vec2(9.0, 0.0)), view, *pack);
        }
    });
    asked
}

pub fn paint_card(painter: &Painter, rect: Rect, view: &View, pack: Pack) {
    let (language, kind, hero) = (view.language, view.game.tower().kind(pack.kind), view.hero());
    let fight = rules::prospect(view.game.tower(), hero, pack.monster);
    let Monster { hp, atk, def, gold, .. } = *pack.monster;
    let figures: Vec<_> = FIGURE_ICONS.into_iter().zip([hp, atk, def, gold]).collect();
    let rows = figures.chunks(figures.len() / figure_rows(&pack));
    let below = rows_below(&pack) as f32;
    let foot = ((rect.height() - 30.0) / (1.5 + below)).min(if below > 1.0 { 23.0 } else { 27.0 });
    let (head, mut rest) = rect.split_top_bottom_at_y(rect.bottom() - foot * (1.1 + below));
    let side = head.height().min(42.0).floor();
    widgets::icon(painter, kind.into(), head.left_center() + vec2(side / 2.0 - 2.0, 1.0), side);

    let (loss, color) = view.loss_against(pack.monster, wording::loss);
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
fn rows_below(pack: &Pack) -> usize {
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
    match (rules::forecast(hero, pack.monster), insight::criticals(*hero, pack.monster).next()) {
        _ if view.game.state().is_defeated() => String::new(),
        (None, next) => tr!(language, "manual-needs", atk = next.map_or(0, |next| next.extra_atk)),
        _ if let Some(odds) = tower.has_chance().then(|| rules::odds(hero, pack.monster)).flatten() => {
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
