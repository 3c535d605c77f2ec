//! The victory screen.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::defeat::end_title;
use super::keys::PassesKeys;
use super::speech;
use crate::app::play::advice::oracle::Solver;
use crate::app::play::controls::Control;
use crate::app::play::ending::Ending;
use crate::app::play::game::{CurrentGame, Reaction};
use crate::app::play::saving::ExportRoute;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::{encounter_icon, medal, paint_medal};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::app::shell::task::Task;
use crate::app::shell::theme::{self, corner, height, icon, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tower::history::Game;
use crate::tower::records::{Medal, Record, Win};
use crate::tower::solver::Blunder;
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(820.0, 500.0);
const RESULT_HEIGHT: f32 = 136.0;
const MEDAL: f32 = 128.0;
/// From the result's top left corner.
const MEDAL_AT: Vec2 = vec2(64.0, 65.0);
const LINES_LEFT: f32 = 146.0;
const LINE_MIDDLES: [f32; 4] = [18.0, 56.0, 84.0, 110.0];
/// The chart's share of the width that it divides with the review.
const CHART_SHARE: f32 = 0.58;
const BLUNDERS_SHOWN: usize = 3;
const BLUNDER_HEIGHT: f32 = 54.0;
const COST_WIDTH: f32 = 90.0;

#[derive(Component)]
#[require(PassesKeys)]
pub struct Victory {
    best: Win,
    is_new_best: bool,
    hp_curve: Vec<u64>,
    reviewing: Option<Task<Vec<Blunder>>>,
    blunders: Option<Vec<Blunder>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(React, open.run_if(speech::all_is_told).in_set(Reaction::EndScreen)).add_game_dialog(Victory::show);
}

fn open(mut commands: Commands, mut ending: ResMut<Ending>, game: Res<CurrentGame>, solver: Solver) {
    if ending.is_screen_due && game.state().won {
        ending.is_screen_due = false;
        let victory = Victory::new(&game, &ending.earlier_record, &solver);
        commands.queue(move |world: &mut World| stack::push(world, victory));
    }
}

impl Victory {
    /// Starts the review of the game. `earlier` is the record before this win.
    fn new(game: &Game, earlier: &Record, solver: &Solver) -> Self {
        let win = Win::of(game);
        let mut record = earlier.clone();
        record.note_win(win);
        let tree = game.tree().clone();
        let node = game.cursor();
        Self {
            best: record.shown_best().unwrap_or(win),
            is_new_best: !win.hinted && earlier.best_unaided().is_some_and(|earlier| earlier.hp < win.hp),
            hp_curve: tree.hp_curve(node),
            reviewing: Some(solver.ask(move |oracle, cancel| oracle.review(&tree, node, cancel))),
            blunders: None,
        }
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        if let Some(blunders) = Task::finish(&mut self.reviewing) {
            self.blunders = Some(blunders);
        }
        let language = view.language;
        view.dialog(ui, end_title(view, tr!(language, "victory")), SIZE, |ui| {
            let head = widgets::strip(ui, RESULT_HEIGHT);
            self.paint_result(ui.painter(), head, view);

            let middle = widgets::strip(ui, ui.available_height() - height::LARGE_BUTTON - space::PADDING);
            let (chart, review) = middle.split_left_right_at_fraction(CHART_SHARE);
            Chart::of_hp(tr!(language, "hp-along-the-way"), &self.hp_curve).show(ui, chart);
            self.review(&mut widgets::region(ui, review.with_min_x(review.left() + space::SECTION)), view);

            let foot = widgets::strip(ui, height::LARGE_BUTTON);
            let buttons = [
                view.control(tr!(language, "watch-replay"), Control::Replay),
                (Button::new(tr!(language, "export-route")), ExportRoute(view.game.cursor()).into()),
                view.control(tr!(language, "undo"), Control::Undo),
                view.control(tr!(language, "play-again"), Control::Restart),
                view.way_out(),
            ];
            widgets::button_row(ui, foot, buttons)
        })
    }

    fn paint_result(&self, painter: &Painter, rect: Rect, view: &View) {
        let language = view.language;
        let game = view.game;
        let hp = view.hero().hp;
        let par_hp = view.par.and_then(|par| par.hp);
        let (art, medal) = medal(language, par_hp.map(|par| Medal::of(hp, par)));
        paint_medal(painter, art, rect.min + MEDAL_AT, MEDAL, game.hinted());

        // The search has failed, and the player's own win is no measure of a tower with secrets.
        let has_no_par = view.par.is_some_and(|par| par.hp.is_none());
        let medal = if has_no_par && !game.tower().is_basic() { tr!(language, "no-medal-without-par") } else { medal };
        let medal = if game.hinted() { tr!(language, "medal-with-hints", medal = medal) } else { medal };
        let mut par = wording::par(language, game.tower(), view.par);
        if game.tower().is_approximate() {
            par = format!("{par}  •  {}", tr!(language, "approximate"));
        }
        let moves = game.tree().length(game.cursor());
        let way = tr!(language, "won-in", name = game.tower().name(language), moves = moves);
        let hints = if game.hinted() { tr!(language, "with-hints") } else { tr!(language, "without-hints") };
        let lines = [
            Line::bold(tr!(language, "won-with", hp = hp), text::HEADLINE),
            Line::bold(format!("{medal}  •  {par}"), text::SUBHEADING).color(theme::ACCENT),
            Line::dim(format!("{way}  •  {hints}"), text::LABEL),
            Line::bold(self.describe_best(language), text::LABEL).color(theme::GREEN),
        ];
        for (line, middle) in lines.into_iter().zip(LINE_MIDDLES) {
            line.within(rect.width() - LINES_LEFT - space::TIGHT).left(painter, rect.min + vec2(LINES_LEFT, middle));
        }
    }

    fn describe_best(&self, language: Language) -> String {
        if self.is_new_best {
            tr!(language, "new-best")
        } else if self.best.hinted {
            tr!(language, "your-best-with-hints", hp = self.best.hp)
        } else {
            tr!(language, "your-best", hp = self.best.hp)
        }
    }

    fn review(&self, ui: &mut Ui, view: &View) {
        let language = view.language;
        Line::bold(tr!(language, "costliest-decisions"), text::LABEL).show(ui);
        for blunder in self.blunders.iter().flatten().take(BLUNDERS_SHOWN) {
            let row = widgets::strip(ui, BLUNDER_HEIGHT);
            paint_blunder(ui.painter(), row, view, blunder);
        }
        let remark = if view.game.tower().has_chance() {
            tr!(language, "no-claims")
        } else {
            match self.blunders.as_deref() {
                None => tr!(language, "thinking"),
                Some([]) => tr!(language, "no-blunders"),
                Some(_) => tr!(language, "blunders-note"),
            }
        };
        widgets::paragraph(ui, remark, text::CAPTION, theme::DIM);
    }
}

fn paint_blunder(painter: &Painter, row: Rect, view: &View, blunder: &Blunder) {
    let tower = view.game.tower();
    painter.rect_filled(row, corner::BUTTON, theme::RAISED);
    let icon_room = icon::LARGE + 2.0 * space::GAP;
    let art = encounter_icon(tower, &blunder.met);
    widgets::icon(painter, art, row.left_center() + vec2(icon_room / 2.0, 0.0), icon::LARGE);
    let cost = Line::bold(wording::loss(blunder.cost), text::LARGE)
        .color(theme::ORANGE)
        .within(COST_WIDTH)
        .right(painter, row.right_center() - vec2(space::MARGIN, 0.0));

    let left = row.left_center() + vec2(icon_room, 0.0);
    let width = cost.left() - left.x - space::SNUG;
    let half_gap = vec2(0.0, space::PADDING);
    let name = wording::move_name(view.language, tower, &blunder.met);
    Line::bold(name, text::LABEL).within(width).left(painter, left - half_gap);
    let place = wording::place_in(view.language, tower, blunder.met.at());
    Line::dim(place, text::CAPTION).within(width).left(painter, left + half_gap);
}
