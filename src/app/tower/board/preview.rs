//! The way to the cell under the pointer, with its whole price and yield.

use bevy::prelude::{DetectChanges, Res, ResMut};
use bevy_egui::egui::{self, Color32, Painter, Rect, StrokeKind, vec2};

use super::{Marks, ShownGrid};
use crate::app::shell::input::Inputs;
use crate::app::shell::theme;
use crate::app::shell::window::Canvas;
use crate::app::tower::dialogs::Dialogs;
use crate::app::tower::layout::Grid;
use crate::app::tower::panels::View;
use crate::app::tower::{CurrentGame, Replay};
use crate::text::Describe;
use crate::tower::definition::{Gain, Hero, Loot, Pos, Shop, Thing};
use crate::tower::history::Game;
use crate::tower::insight::{self, Saving};
use crate::tower::rules::landing;
use crate::tower::walk::{self, Trip};
use crate::tower::wording;
use crate::tr;

pub struct Preview {
    pub cell: Pos,
    trip: Option<Trip>,
    saving: Option<Saving>,
}

pub(super) fn follow_pointer(
    mut marks: ResMut<Marks>,
    (game, grid): (Res<CurrentGame>, Res<ShownGrid>),
    (inputs, canvas): (Res<Inputs>, Res<Canvas>),
    dialogs: Res<Dialogs>,
    replay: Option<Res<Replay>>,
) {
    let pointer = inputs.hover.filter(|_| dialogs.top().is_none() && replay.is_none());
    let cell = pointer.and_then(|pointer| grid.cell_at(canvas.point_at(pointer)));
    if game.is_changed() || cell != marks.preview.as_ref().map(|preview| preview.cell) {
        marks.preview = cell.and_then(|cell| Preview::of(&game, cell));
    }
}

impl Preview {
    fn of(game: &Game, cell: Pos) -> Option<Self> {
        let (tower, state) = (game.tower(), game.state());
        let gain = match state.thing_at(tower, cell) {
            Thing::Wall => return None,
            _ if cell == state.pos => return None,
            Thing::Loot(Loot::Item(gain)) | Thing::Shop(Shop { gain, .. }) => gain,
            _ => Gain::NONE,
        };
        let saving = (gain.atk + gain.def > 0)
            .then(|| insight::saving(&state.hero, gain, &insight::packs(tower, state, tower.cells())));
        Some(Self { cell, trip: walk::trip(tower, state, cell), saving })
    }

    pub(super) fn paint(&self, painter: &Painter, view: &View, grid: &Grid) {
        let goes = self.trip.as_ref().is_some_and(|trip| trip.obstacles == 0 && trip.outcome.is_ok());
        let color = if goes { theme::ACCENT } else { theme::DIM };
        painter.rect_stroke(grid.cell_rect(self.cell), grid.cell * 0.12, (2.5, color), StrokeKind::Inside);
        if !view.settings.show_routes {
            return;
        }
        let mut from = view.game.state().pos;
        for &at in self.trip.iter().flat_map(|trip| &trip.cells) {
            if at.floor == grid.floor {
                let dots = [1.0 / 3.0, 2.0 / 3.0, 1.0].map(|share| grid.centre(from).lerp(grid.centre(at), share));
                let ends = [view.game.state().pos, self.cell];
                for dot in dots.into_iter().filter(|&dot| !grid.cell_at(dot).is_some_and(|cell| ends.contains(&cell))) {
                    painter.circle(dot, grid.cell * 0.06, color, (1.0, theme::OUTLINE));
                }
            }
            from = landing(view.game.tower(), at);
        }
        self.paint_card(painter, view, grid, color);
    }

    fn lines(&self, view: &View) -> Vec<(String, Color32)> {
        let (tower, state, language) = (view.game.tower(), view.game.state(), view.language);
        let heading =
            match state.kind_at(tower, self.cell).and_then(|kind| Some((kind, wording::effect(language, kind.thing)?)))
            {
                Some((kind, _)) if matches!(kind.thing, Thing::Monster(_)) => kind.describe(language),
                Some((kind, effect)) => tr!(language, "met-item", name = kind.describe(language), gain = effect),
                None => tr!(language, "preview-walk"),
            };
        let mut lines = vec![(heading, theme::TEXT)];
        match &self.trip {
            None => lines.push((tr!(language, "preview-no-way"), theme::ORANGE)),
            Some(Trip { obstacles, outcome, spent, .. }) => {
                match outcome {
                    Ok(after) => {
                        let price = wording::changes(language, spent, &Hero::default());
                        let gain = wording::changes(language, &state.hero, &after.hero.plus(spent));
                        lines.extend((!price.is_empty()).then(|| {
                            (tr!(language, "preview-price", price = price, hp = after.hero.hp), theme::YELLOW)
                        }));
                        lines.extend(
                            (!gain.is_empty()).then(|| (tr!(language, "preview-yield", gain = gain), theme::DIM)),
                        );
                    }
                    Err(refusal) => lines.push((wording::refusal(language, tower, *refusal), theme::RED)),
                }
                lines.extend(
                    (*obstacles > 0).then(|| (tr!(language, "preview-obstacles", count = obstacles), theme::ORANGE)),
                );
            }
        }
        if let Some(Saving { hp, newly_beatable }) = self.saving {
            lines.push((tr!(language, "preview-saves", hp = hp), theme::GREEN));
            lines.extend(
                (newly_beatable > 0).then(|| (tr!(language, "preview-unlocks", count = newly_beatable), theme::GREEN)),
            );
        }
        lines
    }

    fn paint_card(&self, painter: &Painter, view: &View, grid: &Grid, edge: Color32) {
        let mut job = egui::text::LayoutJob::default();
        job.wrap.max_width = 340.0;
        for (index, (text, color)) in self.lines(view).into_iter().enumerate() {
            let (text, font) =
                if index == 0 { (text, theme::bold(14.0)) } else { (format!("\n{text}"), theme::regular(13.0)) };
            job.append(&text, 0.0, egui::TextFormat::simple(font, color));
        }
        let painter = painter.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "preview".into()));
        let (text, margin) = (painter.layout_job(job), vec2(11.0, 7.0));
        let (size, cell) = (text.size() + 2.0 * margin, grid.cell_rect(self.cell));
        // On the side away from the hero, where it is least likely to hide the way.
        let (above, below) = (cell.top() - 5.0 - size.y, cell.bottom() + 5.0);
        let screen = painter.ctx().viewport_rect().shrink(4.0);
        let goes_above =
            (self.cell.row < view.game.state().pos.row && above > screen.top()) || below + size.y > screen.bottom();
        let left = (cell.center().x - size.x / 2.0).min(screen.right() - size.x).max(screen.left());
        let card = Rect::from_min_size(egui::pos2(left, if goes_above { above } else { below }).round(), size);
        painter.rect(card, 8, theme::WINDOW, (1.0, edge), StrokeKind::Inside);
        painter.galley(card.min + margin, text, theme::TEXT);
    }
}
