//! Someone speaking, a page at a time.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, Entering, InitPerGame, PositionChanged, Reaction};
use crate::app::play::turn::{Happened, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseDialog, IgnoresSteering, OnTop};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::{Describe, Language};
use crate::tower::rules::{self, Fact, Speech};
use crate::tr;

const PORTRAIT: f32 = 104.0;
const NARROWEST_CARD: f32 = 460.0;
const WIDEST_CARD: f32 = 620.0;
/// What the card's margins, the portrait, the name and the buttons add to the size of the text.
const AROUND_TEXT: Vec2 = vec2(PORTRAIT + 44.0, 100.0);
const SHORTEST_TEXT: f32 = 72.0;
/// A longer text scrolls.
const TALLEST_TEXT: f32 = 340.0;
const NAME_HEIGHT: f32 = 28.0;
const BUTTON: Vec2 = vec2(112.0, height::CARD_BUTTON);

/// A key that was meant for walking on must not move the focus to Skip.
#[derive(Component, Clone)]
#[require(IgnoresSteering)]
pub struct Talk {
    speeches: Vec<Speech>,
    page: usize,
}

/// What is to be said as soon as no fight is being watched.
#[derive(Resource, Default)]
struct Unspoken(Vec<Speech>);

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Unspoken>()
        .add_systems(OnEnter(InTower), greet_newcomer.in_set(Entering::Prepare))
        .add_systems(Turn, listen.in_set(TurnStep::Report))
        .add_systems(React, speak.in_set(Reaction::Speeches))
        .add_observer(|_: On<PositionChanged>, mut unspoken: ResMut<Unspoken>| unspoken.0.clear())
        .add_game_dialog(Talk::show);
}

/// A run condition: the last blows have been watched, and the last words read.
pub(super) fn all_is_told(playback: Res<FightPlayback>, talks: Query<(), With<Talk>>) -> bool {
    !playback.is_running() && talks.is_empty()
}

fn greet_newcomer(mut unspoken: ResMut<Unspoken>, game: Res<CurrentGame>) {
    if !game.tree().is_played() {
        unspoken.0 = rules::greetings(game.tower(), game.state(), game.state().pos.floor);
    }
}

/// A replay is not interrupted.
fn listen(mut facts: MessageReader<Happened>, mut unspoken: ResMut<Unspoken>, activity: Res<State<Activity>>) {
    for Happened(fact) in facts.read() {
        if let Fact::Spoke(speech) = *fact
            && *activity.get() == Activity::Playing
        {
            unspoken.0.push(speech);
        }
    }
}

fn speak(
    mut commands: Commands,
    mut unspoken: ResMut<Unspoken>,
    mut open_talk: Query<&mut Talk, With<OnTop>>,
    playback: Res<FightPlayback>,
) {
    if unspoken.0.is_empty() || playback.is_running() {
        return;
    }
    let speeches = std::mem::take(&mut unspoken.0);
    match open_talk.single_mut() {
        Ok(mut talk) => talk.speeches.extend(speeches),
        Err(_) => commands.queue(stack::open(Talk { speeches, page: 0 })),
    }
}

impl Talk {
    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        let language = view.language;
        let tower = view.game.tower();
        let mut pages = Vec::new();
        for speech in &self.speeches {
            for line in speech.lines(tower) {
                pages.push((tower.kind(speech.speaker), line));
            }
        }
        let page_count = pages.len();
        let &(speaker, line) = pages.get(self.page)?;

        let grid = view.layout.grid;
        let width = (grid.rect.width() - 2.0 * space::MARGIN).clamp(NARROWEST_CARD, WIDEST_CARD);
        let font = theme::regular(text::SUBHEADING);
        let galley = wrap::layout(ui.painter(), line.describe(language), font, theme::TEXT, width - AROUND_TEXT.x);
        let height = galley.size().y.clamp(SHORTEST_TEXT, TALLEST_TEXT) + AROUND_TEXT.y;
        let card = grid.away_from(view.game.state().pos, vec2(width, height));

        modal::sheet(ui, card, |ui| {
            let inside = ui.max_rect();
            widgets::icon(ui.painter(), speaker.into(), inside.left_center() + vec2(PORTRAIT / 2.0, 0.0), PORTRAIT);
            let words = inside.with_min_x(inside.left() + PORTRAIT + space::MARGIN);
            let name = Line::bold(speaker.describe(language), text::HEADING).color(theme::ACCENT);
            name.within(words.width()).left(ui.painter(), words.min + vec2(0.0, space::PADDING));
            let (body, foot) =
                words.with_min_y(words.top() + NAME_HEIGHT).split_top_bottom_at_y(words.bottom() - BUTTON.y);
            widgets::scrolling(&mut widgets::region(ui, body), |ui| ui.label(galley));
            self.show_foot(ui, foot, language, page_count)
        })
    }

    /// The page's number, and the buttons.
    fn show_foot(&mut self, ui: &mut Ui, rect: Rect, language: Language, page_count: usize) -> Option<Request> {
        Line::dim(format!("{} / {page_count}", self.page + 1), text::SMALL).left(ui.painter(), rect.left_center());
        let is_last = self.page + 1 == page_count;
        let label = if is_last { tr!(language, "close") } else { tr!(language, "speech-next") };
        let next_place = Align2::RIGHT_TOP.anchor_size(rect.right_top(), BUTTON);
        let goes_on = Button::new(label).key("Enter").text_size(text::BODY).primary(true).at(ui, next_place).clicked();
        if is_last {
            return goes_on.then(|| CloseDialog.into());
        }
        if goes_on {
            self.page += 1;
        }
        let skip_place = next_place.translate(vec2(-BUTTON.x - space::GAP, 0.0));
        let skip = Button::new(tr!(language, "speech-skip")).key("Esc").text_size(text::BODY);
        skip.at(ui, skip_place).clicked().then(|| CloseDialog.into())
    }
}
