//! What else is written on cells: the player's marks and, if he wants them, items' values and critical values.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, vec2};
use rustc_hash::FxHashMap;

use super::SMALLEST_MARKED_CELL;
use super::figures::{LEADING, figure_size, paint_in_corner};
use crate::app::play::board::things::{GridPos, Monster, Pickup};
use crate::app::play::game::CurrentGame;
use crate::app::play::view::{Panel, ReadView};
use crate::app::play::widgets::marks;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, stroke};
use crate::app::shell::widgets::Line;
use crate::tower::definition::{Good, Pos, Resources};
use crate::tower::history::CellNote;
use crate::tower::insight;
use crate::tower::rules::FightContext;

/// As a share of a cell.
const BADGE_RADIUS: f32 = 0.17;
const SMALLEST_BADGE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Draw, (paint_values, paint_criticals, paint_marks).chain().in_set(Panel::Figures));
}

fn paint_values(ui: Res<RootUi>, view: ReadView, pickups: Query<&GridPos, With<Pickup>>) {
    let view = view.get();
    let tower = view.game.tower();
    if !view.profile.show_values || view.layout.grid.cell < SMALLEST_MARKED_CELL {
        return;
    }
    for &GridPos(at) in &pickups {
        let loot = view.game.state().kind_id_at(tower, at).and_then(|kind| tower.loot_on(kind, at.floor));
        let gain = loot.map(|loot| Resources::from(loot.gives().gain())).unwrap_or_default();
        let Some((first, _)) = gain.goods().next() else { continue };
        let amounts: Vec<_> = gain.goods().map(|(_, amount)| amount.to_string()).collect();
        let color = if amounts.len() == 1 { color_of(first) } else { theme::TEXT };
        paint_in_corner(ui.painter(), &view.layout.grid, at, format!("+{}", amounts.join("/")), color);
    }
}

fn color_of(good: Good) -> Color32 {
    match good {
        Good::Hp => theme::GREEN,
        Good::Atk => theme::ORANGE,
        Good::Def => theme::BLUE,
        Good::Mdef | Good::Gold | Good::Key(_) | Good::Tool(_) => theme::TEXT,
    }
}

/// The ATK that each monster's next critical value lacks. Each takes a search, so they are kept until the game changes.
fn paint_criticals(
    mut known: Local<FxHashMap<Pos, Option<u64>>>,
    ui: Res<RootUi>,
    view: ReadView,
    game: Res<CurrentGame>,
    monsters: Query<&GridPos, With<Monster>>,
) {
    if game.is_changed() {
        known.clear();
    }
    let view = view.get();
    let grid = view.layout.grid;
    if !view.profile.show_criticals || grid.cell < SMALLEST_MARKED_CELL {
        return;
    }
    for &GridPos(at) in &monsters {
        let find = || Some(insight::criticals(FightContext::at(game.tower(), game.state(), at)?).next()?.extra_atk);
        let Some(extra_atk) = *known.entry(at).or_insert_with(find) else { continue };
        let size = figure_size(&grid);
        let corner = grid.cell_rect(at).min + vec2(stroke::EDGE, -size * LEADING);
        let line = Line::bold(format!("+{extra_atk}"), size).within(grid.cell - stroke::THIN);
        line.outlined(ui.painter(), Align2::LEFT_TOP, corner);
    }
}

fn paint_marks(ui: Res<RootUi>, view: ReadView) {
    let view = view.get();
    let grid = view.layout.grid;
    let radius = (grid.cell * BADGE_RADIUS).max(SMALLEST_BADGE);
    for (at, note) in view.game.tree().notes().iter() {
        if at.floor == grid.floor && *note != CellNote::default() {
            marks::paint_badge(ui.painter(), grid.cell_rect(at).right_top() + vec2(-radius, radius), radius, note.mark);
        }
    }
}
