//! One cell: what choosing it now would cost in final HP, and the player's own note on it.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::keys::ClosedBy;
use crate::app::play::advice::coach::Inquiry;
use crate::app::play::advice::hints::NoteAid;
use crate::app::play::controls::Control;
use crate::app::play::game::CurrentGame;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::WalkTo;
use crate::app::play::widgets::marks;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs, CloseDialog};
use crate::app::shell::fields;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::coach::{Brief, Depth, Price, Trail};
use crate::tower::definition::Pos;
use crate::tower::history::{CellNote, Game, Mark};
use crate::tower::rules::Refusal;
use crate::tower::walk::{self, Order};
use crate::tower::wording;
use crate::tr;

const WIDTH: f32 = 620.0;
/// Without its choices.
const BASE_HEIGHT: f32 = 220.0;
const CHOICE_HEIGHT: f32 = 44.0;
/// Further choices are scrolled to.
const MOST_CHOICES: usize = 5;
const ASK_WIDTH: f32 = 150.0;
const LONGEST_NOTE: usize = 200;

#[derive(Component)]
#[require(ClosedBy(Control::Cursor))]
pub struct CellPage {
    at: Pos,
    choices: Vec<Choice>,
}

struct Choice {
    order: Option<Order>,
    /// The game after it.
    trail: Result<Trail, Refusal>,
    inquiry: Option<Inquiry>,
}

pub fn open(at: Pos) -> Request {
    Request::new(move |world| {
        let page = CellPage { at, choices: choices(world.resource::<CurrentGame>(), at) };
        stack::push(world, page);
    })
}

fn choices(game: &Game, at: Pos) -> Vec<Choice> {
    if game.tower().has_chance() || game.state().thing_at(game.tower(), at).looks_like_wall() || at == game.state().pos
    {
        return Vec::new();
    }
    let choice = |(order, moves): (_, Vec<_>)| Choice { order, trail: Trail::supposing(game, &moves), inquiry: None };
    walk::ways_to_choose(game, at).into_iter().map(choice).collect()
}

pub(super) fn plugin(app: &mut App) {
    app.add_game_dialog(CellPage::show);
}

impl CellPage {
    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        let language = view.language;
        let choices_height = (CHOICE_HEIGHT + space::GAP) * self.choices.len().min(MOST_CHOICES) as f32;
        view.dialog(ui, self.title(view), vec2(WIDTH, BASE_HEIGHT + choices_height), |ui| {
            let mut asked = None;
            if !self.choices.is_empty() {
                let list = widgets::strip(ui, choices_height - space::GAP + space::HAIR);
                widgets::scrolling(&mut widgets::region(ui, list), |ui| {
                    for choice in &mut self.choices {
                        asked = choice.show(ui, view).or(asked.take());
                    }
                });
            }
            let written = self.note(ui, view);
            let go = (Button::new(tr!(language, "go-there")), Request::from(CloseAllDialogs).then(WalkTo(self.at)));
            let done = (Button::new(tr!(language, "ok")).primary(true), CloseDialog.into());
            let left = modal::foot(ui, [go, done]);
            [written, asked, left].into_iter().flatten().reduce(Request::then)
        })
    }

    fn title(&self, view: &View) -> String {
        let tower = view.game.tower();
        let place = wording::place_in(view.language, tower, self.at);
        match view.game.state().kind_id_at(tower, self.at).filter(|&kind| !wording::is_invisible(tower.kind(kind))) {
            Some(kind) => {
                tr!(view.language, "move-at", name = wording::name_of(view.language, tower, kind), place = place)
            }
            None => place,
        }
    }

    /// Each change is kept at once.
    fn note(&self, ui: &mut Ui, view: &View) -> Option<Request> {
        let language = view.language;
        let at = self.at;
        let kept = view.game.tree().notes().get(at).cloned().unwrap_or_default();
        let mut note = kept.clone();
        fields::heading(ui, tr!(language, "your-note"));
        let mut options = vec![(tr!(language, "mark-none"), None)];
        options.extend(Mark::VARIANTS.iter().map(|&mark| (marks::label(language, mark), Some(mark))));
        let row = widgets::strip(ui, height::BUTTON);
        fields::choice(ui, row, &mut note.mark, options);
        let row = widgets::strip(ui, fields::HEIGHT);
        fields::text(ui, row, &tr!(language, "note-field"), &mut note.text);
        if note == kept {
            return None;
        }
        let note = CellNote { text: note.text.map(|text| text.chars().take(LONGEST_NOTE).collect()), ..note };
        Some(Request::new(move |world| world.resource_mut::<CurrentGame>().annotate(at, note.clone())))
    }
}

impl Choice {
    fn show(&mut self, ui: &mut Ui, view: &View) -> Option<Request> {
        let language = view.language;
        let row = widgets::strip(ui, CHOICE_HEIGHT);
        let (words, button) = row.split_left_right_at_x(row.right() - ASK_WIDTH);
        let is_asked = Button::new(tr!(language, "ask-coach")).enabled(self.trail.is_ok()).at(ui, button).clicked();
        let mut request = None;
        if let Ok(trail) = &self.trail
            && is_asked
            && self.inquiry.is_none()
        {
            self.inquiry = Some(view.adviser.inquire(trail.clone(), Brief::of(Depth::Forecast)));
            request = Some(NoteAid.into());
        }
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.pursue(view.adviser);
        }

        let name = self.order.as_ref().map_or_else(|| tr!(language, "choose-now"), |it| wording::order(language, it));
        let width = words.width() - space::GAP;
        let half_gap = vec2(0.0, space::PADDING);
        Line::bold(name, text::LABEL).within(width).left(ui.painter(), words.left_center() - half_gap);
        self.answer(view).within(width).left(ui.painter(), words.left_center() + half_gap);
        request
    }

    fn answer(&self, view: &View) -> Line {
        let language = view.language;
        let line = |words| Line::dim(words, text::BODY);
        if let Err(refusal) = self.trail {
            return line(wording::refusal(language, view.game.tower(), refusal)).color(theme::RED);
        }
        let Some(inquiry) = &self.inquiry else { return line(tr!(language, "ask-is-a-hint")) };
        let Some(price) = inquiry.outlook.price() else { return line(tr!(language, "thinking")) };
        line(wording::price(language, price)).color(match price {
            Price::Finish { cost: 0, .. } => theme::GREEN,
            Price::Finish { .. } | Price::NoWinKnown => theme::ORANGE,
            Price::Lost => theme::RED,
        })
    }
}
