//! Someone speaking, a page at a time.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, Vec2, vec2};

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::Backdrop;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, Entering, GameBegan, InitPerGame, PositionChanged, Reaction};
use crate::app::play::turn::{Happened, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::speaker_card::{self, Speaker};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseDialog, IgnoresSteering, OnTop};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::{Phase, React};
use crate::app::shell::theme::{height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::{Describe, Language};
use crate::tower::definition::{self, Tower};
use crate::tower::rules::{self, Fact, Saying, Speech};
use crate::tr;

const PORTRAIT: f32 = 104.0;
/// What the card's margins and the buttons add to the height of the name and the text.
const AROUND_TEXT: f32 = 72.0;
const SHORTEST_TEXT: f32 = 72.0;
/// A longer text scrolls, and Next goes through it a screenful at a time.
const TALLEST_TEXT: f32 = 340.0;
/// So much of one screenful is seen again in the next.
const SCROLL_OVERLAP: f32 = 40.0;
const BUTTON: Vec2 = vec2(112.0, height::CARD_BUTTON);

/// A key that was meant for walking on must not move the focus to Skip.
#[derive(Component, Clone)]
#[require(IgnoresSteering)]
pub struct Talk {
    pages: Vec<Arc<Saying>>,
    page: usize,
    scroll: f32,
}

/// The pages that are to be shown as soon as no fight is being watched.
#[derive(Resource, Default)]
struct Unspoken(Vec<Arc<Saying>>);

impl Unspoken {
    fn hear(&mut self, tower: &Tower, fact: &Fact) {
        if let Fact::Spoke(speech) = fact {
            self.add_speech(tower, *speech);
        } else if let Fact::Said(saying) = fact {
            self.0.push(saying.clone());
        }
    }

    /// A kind's own lines are wrapped anew, wherever their author broke them.
    fn add_speech(&mut self, tower: &Tower, speech: Speech) {
        for line in speech.lines(tower) {
            let en = Some(line.describe(Language::English));
            let zh = Some(line.describe(Language::Chinese));
            let text = definition::Line { en, zh };
            self.0.push(Arc::new(Saying { speaker: Some(speech.speaker), name: default(), text, setting: None }));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Unspoken>()
        .add_systems(OnEnter(InTower), greet_newcomer.in_set(Entering::Prepare))
        .add_systems(Turn, listen.in_set(TurnStep::Report))
        .add_systems(React, speak.in_set(Reaction::Speeches))
        .add_observer(|_: On<PositionChanged>, mut unspoken: ResMut<Unspoken>| unspoken.0.clear())
        .add_systems(Update, set_backdrop.run_if(in_state(InTower)).in_set(Phase::Present).before(BoardStep::SetScene))
        .add_observer(hear_prologue)
        .add_game_dialog(Talk::show);
}

/// A run condition: the last blows have been watched, and the last words read.
pub(super) fn all_is_told(playback: Res<FightPlayback>, talks: Query<(), With<Talk>>) -> bool {
    !playback.is_running() && talks.is_empty()
}

fn greet_newcomer(mut unspoken: ResMut<Unspoken>, game: Res<CurrentGame>) {
    // If an opening trigger takes the hero to another floor, its greetings are among the opening's facts.
    let floor = game.state().pos.floor;
    if !game.tree().is_played() && floor == game.tower().start().floor {
        for speech in rules::greetings(game.tower(), game.state(), floor) {
            unspoken.add_speech(game.tower(), speech);
        }
    }
}

fn hear_prologue(began: On<GameBegan>, mut unspoken: ResMut<Unspoken>, game: Res<CurrentGame>) {
    let greetings = std::mem::take(&mut unspoken.0);
    for fact in &began.0 {
        unspoken.hear(game.tower(), fact);
    }
    unspoken.0.extend(greetings);
}

/// A replay is not interrupted.
fn listen(
    mut facts: MessageReader<Happened>,
    mut unspoken: ResMut<Unspoken>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
) {
    for Happened(fact) in facts.read() {
        if *activity.get() == Activity::Playing {
            unspoken.hear(game.tower(), fact);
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
    let pages = std::mem::take(&mut unspoken.0);
    match open_talk.single_mut() {
        Ok(mut talk) => talk.pages.extend(pages),
        Err(_) => commands.queue(stack::open(Talk { pages, page: 0, scroll: 0.0 })),
    }
}

/// A move is over before its first word is shown, so the board goes back to what each page speaks of.
fn set_backdrop(mut backdrop: ResMut<Backdrop>, talks: Query<&Talk>, game: Res<CurrentGame>) {
    let setting = talks.iter().find_map(|talk| talk.pages.get(talk.page)?.setting.as_ref());
    backdrop.0 = setting.filter(|state| !state.has_same_map(game.state())).cloned();
}

impl Talk {
    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        let saying = self.pages.get(self.page)?;
        let speaker = Speaker::of(view, saying, PORTRAIT);
        let galley = speaker.lay_out(ui.painter(), view, saying, text::SUBHEADING, TALLEST_TEXT);
        let text_height = galley.size().y;
        let height = text_height.clamp(SHORTEST_TEXT, TALLEST_TEXT) + speaker.name_height() + AROUND_TEXT;
        let hero = saying.setting.as_ref().unwrap_or(view.game.state()).pos;
        let card = view.layout.grid.away_from(hero, vec2(speaker_card::width(view), height));

        modal::sheet(ui, card, |ui| {
            let words = speaker.paint(ui.painter(), ui.max_rect());
            let (body, foot) = words.split_top_bottom_at_y(words.bottom() - BUTTON.y);
            let area = egui::ScrollArea::vertical().auto_shrink(false).animated(false);
            let area = area.vertical_scroll_offset(self.scroll);
            self.scroll = area.show(&mut widgets::region(ui, body), |ui| ui.label(galley)).state.offset.y;
            let unread_height = text_height - self.scroll - body.height();
            self.show_foot(ui, foot, view.language, unread_height)
        })
    }

    /// The page's number, and the buttons.
    fn show_foot(&mut self, ui: &mut Ui, rect: Rect, language: Language, unread_height: f32) -> Option<Request> {
        let page_count = self.pages.len();
        Line::dim(format!("{} / {page_count}", self.page + 1), text::SMALL).left(ui.painter(), rect.left_center());
        let is_page_read = unread_height < space::HAIR;
        let is_last = self.page + 1 == page_count && is_page_read;
        let label = if is_last { tr!(language, "close") } else { tr!(language, "speech-next") };
        let next_place = Align2::RIGHT_TOP.anchor_size(rect.right_top(), BUTTON);
        let goes_on = Button::new(label).key("Enter").text_size(text::BODY).primary(true).at(ui, next_place).clicked();
        if is_last {
            return goes_on.then(|| CloseDialog.into());
        }
        if goes_on && is_page_read {
            self.page += 1;
            self.scroll = 0.0;
        } else if goes_on {
            self.scroll += unread_height.min(TALLEST_TEXT - SCROLL_OVERLAP);
        }
        let skip_place = next_place.translate(vec2(-BUTTON.x - space::GAP, 0.0));
        let skip = Button::new(tr!(language, "speech-skip")).key("Esc").text_size(text::BODY);
        skip.at(ui, skip_place).clicked().then(|| CloseDialog.into())
    }
}
