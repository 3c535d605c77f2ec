//! The victory screen.

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::defeat::end_title;
use super::keys::PassesKeys;
use super::speech;
use crate::app::play::advice::coach::{Adviser, Inquiry, ReadAdviser};
use crate::app::play::controls::Control;
use crate::app::play::ending::Ending;
use crate::app::play::game::{CurrentGame, Reaction};
use crate::app::play::saving::ExportRoute;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::icons::{medal, paint_medal};
use crate::app::play::widgets::list_row::{self, ListRow};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tower::coach::{Brief, Depth, Trail};
use crate::tower::history::Game;
use crate::tower::records::{Medal, Record, Win};
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(900.0, 500.0);
const RESULT_HEIGHT: f32 = 136.0;
const MEDAL: f32 = 128.0;
/// From the result's top left corner.
const MEDAL_AT: Vec2 = vec2(64.0, 65.0);
const LINES_LEFT: f32 = 146.0;
const LINE_MIDDLES: [f32; 4] = [18.0, 56.0, 84.0, 110.0];
/// The chart's share of the width that it divides with the review.
const CHART_SHARE: f32 = 0.58;
const FALLS_SHOWN: usize = 3;

#[derive(Component)]
#[require(PassesKeys)]
pub struct Victory {
    record: Record,
    is_new_best: bool,
    hp_curve: Vec<u64>,
    review: Inquiry,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(React, open.run_if(speech::all_is_told).in_set(Reaction::EndScreen)).add_game_dialog(Victory::show);
}

fn open(mut commands: Commands, mut ending: ResMut<Ending>, game: Res<CurrentGame>, adviser: ReadAdviser) {
    if ending.is_screen_due && game.state().won {
        ending.is_screen_due = false;
        let victory = Victory::new(&game, &ending.earlier_record, adviser.get());
        commands.queue(move |world: &mut World| stack::push(world, victory));
    }
}

impl Victory {
    /// Starts the review of the game. `earlier` is the record before this win.
    fn new(game: &Game, earlier: &Record, adviser: Adviser) -> Self {
        let win = Win::of(game);
        let mut record = earlier.clone();
        record.note_win(win);
        Self {
            record,
            is_new_best: !win.hinted && earlier.unaided.is_some_and(|earlier| earlier < win.hp),
            hp_curve: game.tree().hp_curve(game.cursor()),
            review: adviser.inquire(Trail::of(game), Brief::of(Depth::Review)),
        }
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        self.review.pursue(view.adviser);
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
                view.control(tr!(language, "review"), Control::Review),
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
        let (art, medal) = medal(language, view.par_hp().map(|par| Medal::of(hp, par)));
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
        let describe = |win: Win| match win.hinted {
            false if self.is_new_best => tr!(language, "new-best"),
            false => tr!(language, "your-best", hp = win.hp),
            true => tr!(language, "your-best-with-hints", hp = win.hp),
        };
        self.record.wins().into_iter().map(describe).collect::<Vec<_>>().join("  •  ")
    }

    fn review(&self, ui: &mut Ui, view: &View) {
        let language = view.language;
        let outlook = &self.review.outlook;
        Line::bold(tr!(language, "costliest-decisions"), text::LABEL).show(ui);
        for fall in outlook.costliest_falls().iter().take(FALLS_SHOWN) {
            let row = widgets::strip(ui, list_row::HEIGHT);
            ui.painter().rect_filled(row, corner::BUTTON, theme::RAISED);
            ListRow::of_fall(language, view.game.tower(), fall).paint(ui.painter(), row);
        }
        let remark = if view.game.tower().has_chance() {
            tr!(language, "no-claims")
        } else {
            wording::review_remark(language, outlook)
        };
        widgets::paragraph(ui, remark, text::CAPTION, theme::DIM);
    }
}
