//! The victory screen.

use bevy_egui::egui::{Painter, Rect, Ui, vec2};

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
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::history::Game;
use crate::tower::records::{Medal, Record, Win};
use crate::tower::solver::Blunder;
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, Commands, Component, IntoScheduleConfigs, Res, ResMut, World};

const BLUNDERS_SHOWN: usize = 3;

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
    /// It has the game reviewed. `earlier` is the record before this win.
    fn new(game: &Game, earlier: &Record, solver: &Solver) -> Self {
        let win = Win::of(game);
        let mut record = earlier.clone();
        record.note_win(win);
        let (tree, node) = (game.tree().clone(), game.cursor());
        Self {
            best: record.shown_best().unwrap_or(win),
            is_new_best: !win.hinted && earlier.best_unaided().is_some_and(|earlier| earlier.hp < win.hp),
            hp_curve: tree.hp_curve(node),
            reviewing: Some(solver.ask(move |oracle, cancel| oracle.review(&tree, node, cancel))),
            blunders: None,
        }
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        self.blunders = Task::finish(&mut self.reviewing).or(self.blunders.take());
        let language = view.language;
        view.dialog(ui, tr!(language, "victory"), vec2(820.0, 500.0), |ui| {
            let head = widgets::strip(ui, 136.0);
            self.paint_result(ui.painter(), head, view);
            let (chart, review) = widgets::strip(ui, ui.available_height() - 50.0).split_left_right_at_fraction(0.58);
            Chart::of_hp(tr!(language, "hp-along-the-way"), &self.hp_curve).show(ui, chart);
            self.review(&mut widgets::region(ui, review.with_min_x(review.left() + 16.0)), view);
            let foot = widgets::strip(ui, 40.0);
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
        let (language, game, hp) = (view.language, view.game, view.hero().hp);
        let (art, medal) = medal(language, view.par.and_then(|par| par.hp).map(|par| Medal::of(hp, par)));
        paint_medal(painter, art, rect.left_center() + vec2(64.0, -3.0), 128.0, game.hinted());
        let medal = if game.hinted() { tr!(language, "medal-with-hints", medal = medal) } else { medal };
        let hints = if game.hinted() { tr!(language, "with-hints") } else { tr!(language, "without-hints") };
        let best = if self.is_new_best {
            tr!(language, "new-best")
        } else if self.best.hinted {
            tr!(language, "your-best-with-hints", hp = self.best.hp)
        } else {
            tr!(language, "your-best", hp = self.best.hp)
        };
        let way =
            tr!(language, "won-in", name = game.tower().name(language), moves = game.tree().length(game.cursor()));
        let lines = [
            (18.0, Line::bold(tr!(language, "won-with", hp = hp), 28.0)),
            (
                56.0,
                Line::bold(format!("{medal}  •  {}", wording::par(language, game.tower(), view.par)), 16.0)
                    .color(theme::ACCENT),
            ),
            (84.0, Line::dim(format!("{way}  •  {hints}"), 15.0)),
            (110.0, Line::bold(best, 15.0).color(theme::GREEN)),
        ];
        for (y, line) in lines {
            line.within(rect.width() - 150.0).left(painter, rect.min + vec2(146.0, y));
        }
    }

    fn review(&self, ui: &mut Ui, view: &View) {
        let language = view.language;
        Line::bold(tr!(language, "costliest-decisions"), 15.0).show(ui);
        for Blunder { met, cost } in self.blunders.iter().flatten().take(BLUNDERS_SHOWN) {
            let (row, tower) = (widgets::strip(ui, 54.0), view.game.tower());
            let painter = ui.painter();
            painter.rect_filled(row, 8, theme::RAISED);
            widgets::icon(painter, encounter_icon(tower, met), row.left_center() + vec2(28.0, 0.0), 40.0);
            let cost = Line::bold(wording::loss(*cost), 19.0)
                .color(theme::ORANGE)
                .within(90.0)
                .right(painter, row.right_center() - vec2(12.0, 0.0));
            let (text, width) = (row.left_center() + vec2(56.0, 0.0), cost.left() - row.left() - 62.0);
            Line::bold(wording::move_name(language, tower, met), 15.0)
                .within(width)
                .left(painter, text - vec2(0.0, 10.0));
            Line::dim(wording::place(language, met.at()), 12.0).within(width).left(painter, text + vec2(0.0, 10.0));
        }
        let remark = match &self.blunders {
            _ if view.game.tower().has_chance() => tr!(language, "no-claims"),
            None => tr!(language, "thinking"),
            Some(blunders) if blunders.is_empty() => tr!(language, "no-blunders"),
            Some(_) => tr!(language, "blunders-note"),
        };
        widgets::paragraph(ui, remark, 12.0, theme::DIM);
    }
}
