//! Someone speaking, a page at a time.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, Entering, InitPerGame, PositionChanged, Reaction};
use crate::app::play::turn::{Happened, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, CloseDialog, IgnoresSteering, OnTop};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::React;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tower::rules::{self, Fact, Speech};
use crate::tr;
use bevy::prelude::{
    App, Commands, Component, IntoScheduleConfigs, MessageReader, On, OnEnter, Query, Res, ResMut, Resource, State,
    With,
};

const PORTRAIT: f32 = 104.0;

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
        let grid = &view.layout.grid;
        let (language, tower) = (view.language, view.game.tower());
        let pages =
            self.speeches.iter().flat_map(|speech| speech.lines(tower).iter().map(|line| (speech.speaker, line)));
        let (count, (speaker, line)) = (pages.clone().count(), pages.clone().nth(self.page)?);
        let (speaker, close) = (tower.kind(speaker), Request::from(CloseDialog));
        let width = (grid.rect.width() - 24.0).clamp(460.0, 620.0);
        let text = wrap::layout(
            ui.painter(),
            line.describe(language),
            theme::regular(16.0),
            theme::TEXT,
            width - PORTRAIT - 44.0,
        );
        let card = grid.away_from(view.game.state().pos, vec2(width, text.size().y.clamp(72.0, 340.0) + 100.0));
        modal::sheet(ui, card, |ui| {
            let (portrait, words) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + PORTRAIT + 12.0);
            widgets::icon(ui.painter(), speaker.into(), portrait.center() - vec2(6.0, 0.0), PORTRAIT);
            let name = Line::bold(speaker.describe(language), 17.0).color(theme::ACCENT).within(words.width());
            name.left(ui.painter(), words.min + vec2(0.0, 10.0));
            let (body, foot) = words.with_min_y(words.top() + 28.0).split_top_bottom_at_y(words.bottom() - 32.0);
            widgets::scrolling(&mut widgets::region(ui, body), |ui| ui.label(text));
            Line::dim(format!("{} / {count}", self.page + 1), 13.0).left(ui.painter(), foot.left_center());

            let place =
                |right: f32| Rect::from_min_size(foot.right_top() - vec2(right, 0.0), vec2(112.0, foot.height()));
            let is_last = self.page + 1 == count;
            let next = Button::new(if is_last { tr!(language, "close") } else { tr!(language, "speech-next") });
            let goes_on = next.key("Enter").text_size(14.0).primary(true).at(ui, place(112.0)).clicked();
            let skip = Button::new(tr!(language, "speech-skip")).key("Esc").text_size(14.0);
            let is_skipped = !is_last && skip.at(ui, place(231.0)).clicked();
            self.page += usize::from(goes_on && !is_last);
            (is_skipped || (goes_on && is_last)).then_some(close)
        })
    }
}
