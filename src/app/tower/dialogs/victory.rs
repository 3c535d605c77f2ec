//! The victory screen.

use std::path::Path;

use bevy_egui::egui::{Ui, vec2};

use super::frame;
use crate::app::shell::controls::Control;
use crate::app::shell::notes::Note;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::log::News;
use crate::app::tower::panels::View;
use crate::app::tower::panels::plot::Chart;
use crate::app::tower::{Command, SaveCommand, SessionCommand};
use crate::tower::definition::Look;
use crate::tower::history::Game;
use crate::tower::records::{Records, Win};
use crate::tr;

pub struct Victory {
    best: Win,
    is_new_best: bool,
    hp_curve: Vec<u64>,
}

impl Victory {
    /// Enters the win in the records.
    pub(super) fn record(game: &Game, home: &Path, news: &mut News) -> Self {
        let win = Win { hp: game.state().hero.hp, hinted: game.hinted() };
        let mut earlier = None;
        let record = Records::new(home).update(game.tower(), |record| {
            earlier = record.best;
            record.note_win(win);
        });
        let best = record.map_err(|error| news.announce(Note::failure(error))).ok().and_then(|record| record.best);
        let is_new_best = earlier.is_some_and(|earlier| earlier.hp < win.hp);
        Self { best: best.unwrap_or(win), is_new_best, hp_curve: game.tree().hp_curve(game.cursor()) }
    }

    pub(super) fn show(&self, ui: &Ui, view: &View) -> Option<Command> {
        let (language, game) = (view.language, view.game);
        frame(ui, view, tr!(language, "victory"), vec2(780.0, 500.0), |ui| {
            let head = widgets::strip(ui, 130.0);
            widgets::icon(ui.painter(), Look::Treasure.into(), head.left_center() + vec2(64.0, 0.0), 120.0);
            let best = if self.is_new_best {
                tr!(language, "new-best")
            } else {
                tr!(language, "your-best", hp = self.best.hp)
            };
            let lines = [
                (22.0, Line::bold(tr!(language, "won-with", hp = view.hero().hp), 28.0)),
                (
                    62.0,
                    Line::dim(
                        tr!(
                            language,
                            "won-in",
                            name = game.tower().name(language),
                            moves = game.tree().depth(game.cursor())
                        ),
                        15.0,
                    ),
                ),
                (92.0, Line::bold(best, 15.0).color(theme::GREEN)),
            ];
            for (y, line) in lines {
                line.within(head.width() - 150.0).left(ui.painter(), head.min + vec2(146.0, y));
            }
            let chart = widgets::strip(ui, ui.available_height() - 50.0);
            Chart::of_hp(tr!(language, "hp-along-the-way"), &self.hp_curve).show(ui, chart);
            let foot = widgets::strip(ui, 40.0);
            let buttons = [
                view.control(tr!(language, "watch-replay"), Control::Replay),
                (Button::new(tr!(language, "export-route")), Some(SaveCommand::ExportRoute(game.cursor()).into())),
                view.control(tr!(language, "undo"), Control::Undo),
                view.control(tr!(language, "play-again"), Control::Restart),
                (Button::new(tr!(language, "to-title")), Some(SessionCommand::ToTitle.into())),
            ];
            widgets::button_row(ui, foot, buttons).flatten()
        })
    }
}
