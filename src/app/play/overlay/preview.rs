//! The way to the cell under the pointer, with its whole price and yield.

use bevy::prelude::{App, DetectChanges, IntoScheduleConfigs, Res, ResMut, Resource, State, Update, in_state};
use bevy_egui::egui::{self, Color32, Painter, Rect, StrokeKind, vec2};

use crate::app::play::board::BoardStep;
use crate::app::play::board::layout::Grid;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Viewing};
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::stack::DialogStack;
use crate::app::shell::input::Inputs;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme;
use crate::app::shell::window::Canvas;
use crate::app::shell::{window, wrap};
use crate::text::Describe;
use crate::tower::definition::{Gain, Look, Loot, Pos, Resources, Shop, Thing, Tool};
use crate::tower::history::Game;
use crate::tower::insight::{self, Saving};
use crate::tower::rules::{self, Purchase, landing};
use crate::tower::walk::{self, Trip};
use crate::tower::wording;
use crate::tr;

/// The cell under the pointer, if there is anything to say of it.
#[derive(Resource, Default)]
pub struct Pointed(Option<Preview>);

struct Preview {
    cell: Pos,
    trip: Option<Trip>,
    saving: Option<Saving>,
}

impl Pointed {
    pub fn cell(&self) -> Option<Pos> {
        self.0.as_ref().map(|preview| preview.cell)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Pointed>()
        .add_systems(Update, follow_pointer.run_if(in_state(InTower)).in_set(BoardStep::Animate))
        .add_systems(Draw, paint.in_set(Panel::Preview));
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn follow_pointer(
    mut pointed: ResMut<Pointed>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
    grid: Res<ShownGrid>,
    inputs: Res<Inputs>,
    canvas: Res<Canvas>,
    dialogs: Res<DialogStack>,
    activity: Res<State<Activity>>,
    playback: Res<FightPlayback>,
) {
    let can_click = dialogs.is_empty() && *activity.get() == Activity::Playing && !playback.is_running();
    let cell = inputs.hover.filter(|_| can_click).and_then(|pointer| grid.cell_at(canvas.point_at(pointer)));
    if game.is_changed() || viewing.is_changed() || cell != pointed.cell() {
        pointed.0 = cell.and_then(|cell| Preview::of(&game, cell, viewing.wielded));
    }
}

fn paint(ui: Res<RootUi>, view: ReadView, pointed: Res<Pointed>) {
    if let Some(preview) = &pointed.0 {
        let view = view.get();
        preview.paint(ui.painter(), &view, &view.layout.grid);
    }
}

impl Preview {
    fn of(game: &Game, cell: Pos, wielded: Option<Tool>) -> Option<Self> {
        let (tower, state) = (game.tower(), game.state());
        let gain = match *state.thing_at(tower, cell) {
            _ if wielded.is_some_and(|tool| !tool.suits(tower, state, cell)) => return None,
            Thing::Wall if wielded.is_none() => return None,
            _ if cell == state.pos => return None,
            Thing::Loot(Loot::Item(gain)) | Thing::Shop(Shop { gain, .. }) => gain,
            _ => Gain::NONE,
        };
        let saving = (gain.atk + gain.def > 0).then(|| insight::saving_so_far(tower, state, gain));
        Some(Self { cell, trip: walk::trip(tower, state, cell), saving })
    }

    fn paint(&self, painter: &Painter, view: &View, grid: &Grid) {
        let ends_well = |trip: &Trip| view.viewing.wielded.is_some() || trip.outcome.is_ok();
        let goes = self.trip.as_ref().is_some_and(|trip| trip.obstacles == 0 && ends_well(trip));
        for guard in view.game.state().guards_of(view.game.tower(), self.cell) {
            painter.rect_stroke(grid.cell_rect(guard), grid.cell * 0.12, (2.5, theme::ORANGE), StrokeKind::Inside);
        }
        let color = if goes { theme::ACCENT } else { theme::DIM };
        painter.rect_stroke(grid.cell_rect(self.cell), grid.cell * 0.12, (2.5, color), StrokeKind::Inside);
        if !view.profile.show_routes {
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
            from = landing(view.game.tower(), view.game.state(), at);
        }
        self.paint_card(painter, view, grid, color);
    }

    /// What stands on the cell.
    fn description(&self, view: &View) -> Vec<(String, Color32)> {
        let (tower, state, language) = (view.game.tower(), view.game.state(), view.language);
        let pair = |name: String, detail: String| tr!(language, "met-item", name = name, gain = detail);
        let kind = state.kind_at(tower, self.cell);
        let heading = match (kind, view.viewing.wielded) {
            (Some(kind), Some(tool)) => pair(Look::Tool(tool).describe(language), kind.describe(language)),
            (Some(kind), _) if kind.thing.monster().is_some() => kind.describe(language),
            (Some(kind), _) if let Some(effect) = wording::effect(language, &kind.thing) => {
                pair(kind.describe(language), effect)
            }
            _ => tr!(language, "preview-walk"),
        };
        let thing = state.thing_at(tower, self.cell);
        let traits = thing.monster().into_iter().flat_map(|monster| wording::traits(language, monster));
        let offers = Purchase::offers(tower, state, self.cell).into_iter().filter(|_| thing.has_menu());
        let details =
            traits.map(|(name, rule)| pair(name, rule)).chain(offers.map(|offer| wording::offer(language, &offer)));
        [(heading, theme::TEXT)].into_iter().chain(details.map(|detail| (detail, theme::BLUE))).collect()
    }

    /// What going there would do.
    fn consequences(
        &self,
        view: &View,
        Trip { cells, obstacles, outcome, spent, .. }: &Trip,
    ) -> Vec<(String, Color32)> {
        let (tower, state, language) = (view.game.tower(), view.game.state(), view.language);
        let monster = |at| state.thing_at(tower, at).monster();
        let is_a_gamble = tower.has_chance() && cells.iter().any(|&at| monster(at).is_some());
        let odds = is_a_gamble.then(|| rules::odds_at(tower, state, self.cell)).flatten();
        let mut lines = Vec::new();
        match outcome {
            _ if view.viewing.wielded.is_some() => {}
            _ if let Some(odds) = odds => {
                let words = tr!(language, "preview-odds", mean = odds.mean.loss, chance = wording::death_chance(&odds));
                lines.push((words, if odds.deaths == 0 { theme::YELLOW } else { theme::RED }));
            }
            _ if is_a_gamble && *obstacles > 0 => {}
            Ok(after) => {
                let price = wording::changes(language, spent, &Resources::default());
                let gain = wording::changes(language, &state.hero, &after.hero.plus(spent));
                lines.extend(
                    (!price.is_empty())
                        .then(|| (tr!(language, "preview-price", price = price, hp = after.hero.hp), theme::YELLOW)),
                );
                lines.extend((!gain.is_empty()).then(|| (tr!(language, "preview-yield", gain = gain), theme::DIM)));
            }
            Err(refusal) => lines.push((wording::refusal(language, tower, *refusal), theme::RED)),
        }
        lines.extend((*obstacles > 0).then(|| (tr!(language, "preview-obstacles", count = obstacles), theme::ORANGE)));
        lines
    }

    fn lines(&self, view: &View) -> Vec<(String, Color32)> {
        let (language, mut lines) = (view.language, self.description(view));
        match &self.trip {
            None => lines.push((tr!(language, "preview-no-way"), theme::ORANGE)),
            Some(trip) => lines.extend(self.consequences(view, trip)),
        }
        if let Some(Saving { hp, newly_beatable }) = self.saving {
            let color = if hp < 0 { theme::ORANGE } else { theme::GREEN };
            lines.push((tr!(language, "preview-saves", saving = wording::saving(language, hp)), color));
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
            let text = wrap::with_breaks(painter, &text, &font, job.wrap.max_width);
            job.append(&text, 0.0, egui::TextFormat::simple(font, color));
        }
        let painter = painter.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "preview".into()));
        let (text, margin) = (painter.layout_job(job), vec2(11.0, 7.0));
        let (size, cell) = (text.size() + 2.0 * margin, grid.cell_rect(self.cell));
        // On the side away from the hero, where it is least likely to hide the way.
        let (above, below) = (cell.top() - 5.0 - size.y, cell.bottom() + 5.0);
        let screen = window::screen(painter.ctx()).shrink(4.0);
        let goes_above =
            (self.cell.row < view.game.state().pos.row && above > screen.top()) || below + size.y > screen.bottom();
        let left = (cell.center().x - size.x / 2.0).min(screen.right() - size.x).max(screen.left());
        let card = Rect::from_min_size(egui::pos2(left, if goes_above { above } else { below }).round(), size);
        painter.rect(card, 8, theme::WINDOW, (1.0, edge), StrokeKind::Inside);
        painter.galley(card.min + margin, text, theme::TEXT);
    }
}
