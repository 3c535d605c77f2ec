//! A walk through the costliest decisions of a game, each with a better move to try.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, PointerButton, Rect, StrokeKind, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::advice::coach::{Inquiry, ReadAdviser, no_claims};
use crate::app::play::advice::hints::{NoteAid, ShowHint};
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, Invoked};
use crate::app::play::game::CurrentGame;
use crate::app::play::rewind::Rewind;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::list_row::ListRow;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::focus;
use crate::app::shell::requests::Request;
use crate::app::shell::task::Task;
use crate::app::shell::theme::{self, height, space, stroke, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::coach::{Brief, Depth, Fall, Hint, Trail};
use crate::tower::definition::Pos;
use crate::tower::rules::State;
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(980.0, 640.0);
const LIST_WIDTH: f32 = 360.0;
const CHART_HEIGHT: f32 = 170.0;
const PICTURE: f32 = 300.0;

#[derive(Component)]
#[require(ClosedBy(Control::Review))]
pub struct Review {
    inquiry: Inquiry,
    selected: Option<Lesson>,
    /// Until he has, the costliest fall so far is the one shown.
    has_chosen: bool,
}

/// A fall, and what would have been better.
struct Lesson {
    fall: Fall,
    before: State,
    better: Option<Hint>,
    thinking: Option<Task<Option<Hint>>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_game_dialog(Review::show);
}

fn open(invoked: On<Invoked>, mut commands: Commands, game: Res<CurrentGame>, adviser: ReadAdviser) {
    if invoked.0 != Control::Review {
        return;
    }
    if game.tower().has_chance() {
        commands.trigger(no_claims());
        return;
    }
    let inquiry = adviser.get().inquire(Trail::of(&game), Brief::of(Depth::Review));
    commands.queue(move |world: &mut World| stack::push(world, Review { inquiry, selected: None, has_chosen: false }));
}

impl Review {
    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        self.inquiry.pursue(view.adviser);
        let falls = self.inquiry.outlook.costliest_falls();
        if let Some(lesson) = &mut self.selected
            && let Some(better) = Task::finish(&mut lesson.thinking)
        {
            lesson.better = better;
        }
        view.dialog(ui, tr!(view.language, "review"), SIZE, |ui| {
            let (list, side) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + LIST_WIDTH);
            let side = side.with_min_x(side.left() + space::SECTION);
            let (chart, details) = side.split_top_bottom_at_y(side.top() + CHART_HEIGHT);
            let is_confirmed = self.list(&mut widgets::region(ui, list), view, &falls);
            let selected = self.selected.as_ref().map(|lesson| lesson.fall.point - 1);
            Chart::of_forecast(view.language, &self.inquiry.outlook, selected).show(ui, chart);
            let lesson = self.selected.as_ref()?;
            let asked = lesson.show(ui, details.with_min_y(details.top() + space::MARGIN), view);
            asked.or_else(|| lesson.trial(view).filter(|_| is_confirmed))
        })
    }

    /// Gives whether Enter was pressed on the row that is shown.
    fn list(&mut self, ui: &mut Ui, view: &View, falls: &[Fall]) -> bool {
        let language = view.language;
        let remark = wording::review_remark(language, &self.inquiry.outlook);
        let shown = self.selected.as_ref().map(|lesson| lesson.fall.node);
        let mut wanted = falls.iter().find(|fall| self.has_chosen && Some(fall.node) == shown).or(falls.first());
        let mut is_chosen_again = false;
        widgets::scrolling(ui, |ui| {
            for (rank, fall) in falls.iter().enumerate() {
                let is_shown = Some(fall.node) == shown;
                let response = ListRow::of_fall(language, view.game.tower(), fall).show(ui, is_shown);
                if response.clicked() || (focus::has_arrived(&response) && (rank > 0 || self.has_chosen)) {
                    is_chosen_again = is_shown && response.clicked() && !response.clicked_by(PointerButton::Primary);
                    self.has_chosen = true;
                    wanted = Some(fall);
                }
            }
            widgets::paragraph(ui, remark, text::CAPTION, theme::DIM);
        });
        // A longer search may change a fall's cost, but not the route from before it.
        if let Some((lesson, &fall)) = self.selected.as_mut().zip(wanted)
            && (lesson.fall.node, lesson.fall.before) == (fall.node, fall.before)
        {
            lesson.fall = fall;
        } else {
            self.selected = wanted.map(|&fall| Lesson::of(fall, view));
        }
        is_chosen_again
    }
}

impl Lesson {
    fn of(fall: Fall, view: &View) -> Self {
        let trail = Trail::to(view.game.tree(), fall.node);
        let before = view.game.tree().state_at(fall.node);
        let state = before.clone();
        let thinking = view.adviser.ask(move |coach, cancel| {
            Hint::instead_of(trail.tower(), &state, &coach.advise(&trail, cancel).route?, &fall.met)
        });
        Self { fall, before, better: None, thinking: Some(thinking) }
    }

    fn shown_better(&self, view: &View) -> Option<&Hint> {
        self.better.as_ref().filter(|_| tells_better_moves(view))
    }

    fn trial(&self, view: &View) -> Option<Request> {
        let hint = self.shown_better(view)?.clone();
        Some(Request::from(CloseAllDialogs).then(Rewind::Jump(self.fall.node)).then(ShowHint(hint)))
    }

    fn show(&self, ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
        let (body, foot) = rect.split_top_bottom_at_y(rect.bottom() - height::LARGE_BUTTON);
        let side = PICTURE.min(body.height() - space::GAP);
        let picture = Rect::from_min_size(body.min, Vec2::splat(side));
        let played = self.fall.met.at();
        thumbnail::paint(ui.painter(), picture, view.game.tower(), &self.before, played.floor);
        let outline = |at: Pos, color: Color32| {
            let cell = thumbnail::cell_rect(ui.painter(), picture, view.game.tower(), at);
            ui.painter().rect_stroke(cell, 0, (stroke::MARK, color), StrokeKind::Outside);
        };
        outline(played, theme::RED);
        if let Some(at) =
            self.shown_better(view).and_then(|hint| hint.intent.at()).filter(|at| at.floor == played.floor)
        {
            outline(at, theme::BLUE);
        }
        let words = body.with_min_x(picture.right() + space::SECTION).with_max_y(body.bottom() - space::GAP);
        widgets::scrolling(&mut widgets::region(ui, words), |ui| self.explain(ui, view));
        let (label, request) = if tells_better_moves(view) {
            (tr!(view.language, "review-try"), self.trial(view))
        } else {
            (tr!(view.language, "review-reveal"), Some(NoteAid.into()))
        };
        let is_clicked = Button::new(label).primary(true).enabled(request.is_some()).at(ui, foot).clicked();
        request.filter(|_| is_clicked)
    }

    fn explain(&self, ui: &mut Ui, view: &View) {
        let language = view.language;
        let tower = view.game.tower();
        let Fall { met, before, after, .. } = self.fall;
        ui.spacing_mut().item_spacing.y = space::SNUG;
        Line::bold(wording::move_name(language, tower, &met), text::SUBHEADING).color(theme::RED).show(ui);
        let outcome = if after > 0 {
            tr!(language, "review-fell", before = before, after = after)
        } else {
            tr!(language, "review-ended", before = before)
        };
        widgets::paragraph(ui, outcome, text::BODY, theme::TEXT);
        if !tells_better_moves(view) {
            return;
        }
        let Some(hint) = &self.better else {
            widgets::paragraph(ui, tr!(language, "thinking"), text::BODY, theme::DIM);
            return;
        };
        let better = tr!(language, "review-better", hint = hint.words(language, tower, &self.before));
        widgets::paragraph(ui, better, text::BODY, theme::BLUE);
        for reason in hint.reasons_in_words(language, tower) {
            widgets::paragraph(ui, reason, text::SMALL, theme::DIM);
        }
    }
}

/// They are hints, so a game that has had none must ask for them. What a won game teaches is no aid to it.
fn tells_better_moves(view: &View) -> bool {
    view.game.state().won || view.game.hinted()
}
