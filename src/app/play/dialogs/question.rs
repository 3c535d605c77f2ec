//! The question that a tower waits on: a list of choices, or a number.
//!
//! It follows from the state, so it opens whenever the game is asked and nothing is still being said.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Ui, UiBuilder, vec2};

use super::menu::Menu;
use super::speech;
use crate::app::play::controls::{Control, DIGIT_KEYS};
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Reaction};
use crate::app::play::profile::Profile;
use crate::app::play::view::{ReadView, View};
use crate::app::play::walking::Act;
use crate::app::play::widgets::question_card::{QuestionCard, SHORTCUTS};
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, AddDialog, ReadsBack, Top};
use crate::app::shell::input::{DialogInput, Input, Inputs, Press};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::{React, RootUi};
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::{Describe, Language};
use crate::tower::rules::{self, Action, Question};
use crate::tr;

const FOOT_HEIGHT: f32 = height::FIELD;
const FOOT_WIDTH: f32 = 230.0;
const KEYPAD_HEIGHT: f32 = 2.0 * (height::LARGE_BUTTON + space::TIGHT);
const KEYPAD_BUTTONS_WIDTH: f32 = 230.0;

const NUMPAD_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

#[derive(Component)]
#[require(ReadsBack)]
pub struct Asking {
    question: Question,
    /// The choice that is yet to be given the focus.
    preselected: Option<usize>,
}

/// What outlasts the dialog, which closes for each answer and for any click outside it. It is reset when the questions end.
#[derive(Resource, Default)]
struct Answering {
    last_choice: Option<(Topic, usize)>,
    number: u32,
}

/// A question apart from its digits, so that a shop whose prices have risen is still the same one.
#[derive(Clone, Debug, PartialEq, Hash)]
struct Topic(Vec<String>);

impl Topic {
    fn of(question: &Question) -> Self {
        let words = question.choices.iter().map(|offer| offer.text.describe(Language::English));
        Self(words.map(|words| words.replace(|letter: char| letter.is_ascii_digit(), "")).collect())
    }
}

#[derive(Clone, Copy)]
enum KeypadKey {
    Digit(u32),
    Delete,
}

impl Answering {
    /// A digit that would make too large a number is ignored.
    fn press(&mut self, key: KeypadKey) {
        self.number = match key {
            KeypadKey::Digit(digit) => {
                self.number.checked_mul(10).and_then(|tens| tens.checked_add(digit)).unwrap_or(self.number)
            }
            KeypadKey::Delete => self.number / 10,
        };
    }

    fn choose(&mut self, question: &Question, index: usize) -> Request {
        self.last_choice = Some((Topic::of(question), index));
        answer(Action::Choose(index as u8))
    }
}

fn answer(action: Action) -> Request {
    stack::close::<Asking>().then(Act(action))
}

pub(super) fn plugin(app: &mut App) {
    let may_open = in_state(Activity::Playing).and_then(speech::all_is_told);
    app.init_per_game::<Answering>()
        .add_systems(React, open.run_if(may_open).in_set(Reaction::Question))
        .add_observer(read_input)
        .add_dialog(show);
}

fn open(mut commands: Commands, mut answering: ResMut<Answering>, game: Res<CurrentGame>, dialogs: Query<&Asking>) {
    if !game.state().is_asked() || game.state().is_over() {
        *answering = Answering::default();
        return;
    }
    if !dialogs.is_empty() {
        return;
    }
    let Some(question) = rules::question(game.tower(), game.state()) else { return };
    let same_topic = answering.last_choice.as_ref().filter(|(topic, _)| *topic == Topic::of(&question));
    let asking = Asking { preselected: same_topic.map(|&(_, index)| index), question };
    commands.queue(move |world: &mut World| stack::push(world, asking));
}

fn read_input(
    input: On<DialogInput>,
    mut commands: Commands,
    mut answering: ResMut<Answering>,
    mut inputs: ResMut<Inputs>,
    asking: Top<Asking>,
    profile: Res<Persisted<Profile>>,
) {
    let question = &asking.question;
    match input.0 {
        Input::Back => match cancelling_choice(question) {
            Some(index) => commands.queue(answering.choose(question, index)),
            None => commands.queue(stack::open(Menu)),
        },
        Input::Press(Press::Key(key)) if let Some(key) = keypad_key(key.code) => {
            if question.choices.is_empty() {
                answering.press(key);
            } else if let KeypadKey::Digit(digit) = key
                && (1..=question.choices.len().min(SHORTCUTS)).contains(&(digit as usize))
            {
                commands.queue(answering.choose(question, digit as usize - 1));
            }
        }
        Input::Press(press) => {
            if let Some(control) = Control::read(press, &profile.bindings, &mut inputs)
                && control.direction().is_none()
            {
                commands.queue(control.request());
            }
        }
        _ => {}
    }
}

fn cancelling_choice(question: &Question) -> Option<usize> {
    question.choices.iter().position(|offer| offer.cancels && offer.is_allowed)
}

fn keypad_key(code: KeyCode) -> Option<KeypadKey> {
    if code == KeyCode::Backspace {
        return Some(KeypadKey::Delete);
    }
    let digit = (0..10).find(|&digit| DIGIT_KEYS[digit] == code || NUMPAD_KEYS[digit] == code)?;
    Some(KeypadKey::Digit(digit as u32))
}

fn show(
    mut asking: Top<Asking>,
    mut answering: ResMut<Answering>,
    ui: Res<RootUi>,
    view: If<ReadView>,
) -> Option<Request> {
    let view = view.get();
    let wants_number = asking.question.choices.is_empty();
    let keypad_height = if wants_number { KEYPAD_HEIGHT } else { 0.0 };
    let card = QuestionCard::lay_out(ui.painter(), &view, &asking.question, keypad_height + space::SNUG + FOOT_HEIGHT);
    modal::sheet(&ui, card.rect, |ui| {
        let rest = card.show_head(ui, ui.max_rect());
        let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - FOOT_HEIGHT);
        // Another question's widgets are other widgets, so the focus starts afresh.
        let id = Id::new(Topic::of(&asking.question));
        let body = &mut ui.new_child(UiBuilder::new().max_rect(body.with_max_y(body.bottom() - space::SNUG)).id(id));
        body.spacing_mut().item_spacing.y = space::TIGHT;
        let answered = if wants_number {
            keypad(body, view.language, &mut answering)
        } else {
            let chosen = widgets::scrolling(body, |ui| choice_list(ui, view.language, &card, &mut asking));
            chosen.map(|index| answering.choose(&asking.question, index))
        };
        answered.or(show_foot(ui, foot, &view, &asking.question))
    })
}

/// A barred choice keeps the focus, so that one press too many in a shop buys nothing else.
fn choice_list(ui: &mut Ui, language: Language, card: &QuestionCard, asking: &mut Asking) -> Option<usize> {
    let mut chosen = None;
    let cancelling = cancelling_choice(&asking.question);
    for (index, offer) in asking.question.choices.iter().enumerate() {
        let row = widgets::strip(ui, card.choice_height(index));
        let colors = if offer.is_allowed { (theme::RAISED, theme::HOVERED) } else { (theme::WINDOW, theme::WINDOW) };
        let response = widgets::surface(ui, row, &offer.text.describe(language), true, colors);
        if asking.preselected == Some(index) && response.enabled() {
            asking.preselected = None;
            response.request_focus();
            response.scroll_to_me(None);
        }
        if response.clicked() {
            chosen = Some(index);
        }
        card.paint_choice(ui.painter(), row, index);
        if cancelling == Some(index) {
            Line::dim("Esc", text::CAPTION).right(ui.painter(), row.right_center() - vec2(space::PADDING, 0.0));
        }
    }
    chosen
}

/// OK comes first, so that a typed number needs only Enter.
fn keypad(ui: &mut Ui, language: Language, answering: &mut Answering) -> Option<Request> {
    let top = widgets::strip(ui, height::LARGE_BUTTON);
    let (display, buttons) = top.split_left_right_at_x(top.right() - KEYPAD_BUTTONS_WIDTH);
    let places: Vec<_> = widgets::columns(buttons, 2, space::SNUG).collect();
    let is_done = Button::new(tr!(language, "ok")).key("Enter").primary(true).at(ui, places[0]).clicked();
    if Button::new(tr!(language, "delete")).at(ui, places[1]).clicked() {
        answering.press(KeypadKey::Delete);
    }
    let digit_row = widgets::strip(ui, height::LARGE_BUTTON);
    let digits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(|digit| (Button::new(digit.to_string()), digit));
    if let Some(digit) = widgets::button_row(ui, digit_row, digits) {
        answering.press(KeypadKey::Digit(digit));
    }

    let display = display.with_max_x(display.right() - space::SNUG);
    ui.painter().rect_filled(display, corner::BUTTON, theme::WINDOW);
    Line::bold(answering.number, text::FIGURE).right(ui.painter(), display.right_center() - vec2(space::MARGIN, 0.0));
    if is_done { Some(answer(Action::Answer(std::mem::take(&mut answering.number)))) } else { None }
}

/// The toolbar cannot be clicked while the card is open.
fn show_foot(ui: &mut Ui, foot: Rect, view: &View, question: &Question) -> Option<Request> {
    let menu_key = if cancelling_choice(question).is_some() { "" } else { "Esc" };
    let buttons = [
        view.control(tr!(view.language, "undo"), Control::Undo),
        (Button::new(tr!(view.language, "menu")).key(menu_key), stack::open(Menu)),
    ];
    let buttons = buttons.map(|(button, request)| (button.text_size(text::SMALL), request));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot).id(Id::new(("foot", Topic::of(question)))));
    widgets::button_row(ui, foot.with_min_x(foot.right() - FOOT_WIDTH), buttons)
}
