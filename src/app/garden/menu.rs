//! Garden Siege's first screen.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::dialogs::{Help, Settings, Unlocks, help};
use super::profile::Profile;
use super::save_file::{SaveFile, Saves};
use super::stage::{LeaveToMenu, NewRun, OpenInterval, Stage, StagePanels, StartWave};
use crate::app::screen::Screen;
use crate::app::shell::art::{self, Art};
use crate::app::shell::dialogs::messages;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::input::{Input, ScreenInput};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::Run;
use crate::platform::entropy;
use crate::platform::storage::StoreError;
use crate::text::{Describe, Language};
use crate::tr;

const HEIGHT: f32 = 440.0;
/// A window of this width has room for the wide cover.
const WIDE_WINDOW: f32 = 1240.0;
const WIDE_COVER: f32 = 720.0;
const NARROW_COVER: f32 = 520.0;
const COLUMN_GAP: f32 = 36.0;
const COLUMN_WIDTH: f32 = 364.0;
const HEAD_HEIGHT: f32 = 190.0;
const NAME_SIZE: f32 = 52.0;
/// These three are from the top of the head.
const NAME_Y: f32 = 76.0;
const TAGLINE_Y: f32 = 130.0;
const BEST_WAVE_Y: f32 = 162.0;
const MAIN_BUTTON_HEIGHT: f32 = 52.0;
const ROW_HEIGHT: f32 = 44.0;

/// What the save held when the menu read it. It is missing while a second running copy is being turned away.
#[derive(Resource)]
struct SavedRun(Result<Option<Run>, StoreError>);

#[derive(Event, Clone, Copy)]
struct ContinueRun;

#[derive(Event, Clone, Copy)]
struct DeleteRun;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Draw, StagePanels(Stage::Menu).run_if(resource_exists::<SavedRun>))
        .add_systems(OnEnter(Stage::Menu), read_save.run_if(resource_exists::<SaveFile>))
        .add_systems(OnExit(Stage::Menu), forget_save)
        .add_panel(StagePanels(Stage::Menu), show)
        .add_observer(handle_input.run_if(in_state(Stage::Menu)))
        .add_observer(continue_run.run_if(resource_exists::<SavedRun>))
        .add_observer(delete_run.run_if(resource_exists::<SavedRun>))
        .add_observer(new_run.run_if(resource_exists::<SaveFile>))
        .add_observer(leave_to_menu.run_if(resource_exists::<SaveFile>));
}

fn read_save(mut commands: Commands, file: Res<SaveFile>) {
    commands.insert_resource(SavedRun(file.read()));
}

fn forget_save(mut commands: Commands) {
    commands.remove_resource::<SavedRun>();
}

fn handle_input(input: On<ScreenInput>, mut commands: Commands) {
    if input.0 == Input::Back {
        commands.set_state(Screen::Title);
    } else if help::is_asked_for(&input.0) {
        commands.queue(stack::open(Help));
    }
}

fn continue_run(_: On<ContinueRun>, mut commands: Commands, saved: Res<SavedRun>) {
    if let Ok(Some(run)) = &saved.0 {
        commands.trigger(OpenInterval(run.clone()));
    }
}

fn delete_run(_: On<DeleteRun>, mut saves: Saves, mut saved: ResMut<SavedRun>) {
    discard_save(&mut saves, Some(&saved));
    saved.0 = saves.file.read();
}

fn new_run(_: On<NewRun>, mut commands: Commands, mut saves: Saves, saved: Option<Res<SavedRun>>) {
    discard_save(&mut saves, saved.as_deref());
    commands.trigger(StartWave { run: Run::new(entropy::fresh_seed()), time_in_shop: Duration::ZERO });
}

fn discard_save(saves: &mut Saves, saved: Option<&SavedRun>) {
    let is_unreadable = matches!(saved, Some(SavedRun(Err(_))));
    if is_unreadable {
        saves.set_aside();
    } else {
        saves.delete();
    }
}

fn leave_to_menu(_: On<LeaveToMenu>, mut commands: Commands, mut saves: Saves) {
    if saves.guard.may_leave() {
        saves.retry();
        commands.trigger(CloseAllDialogs);
        commands.set_state(Stage::Menu);
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    saved: Res<SavedRun>,
    profile: Res<Persisted<Profile>>,
    preferences: Res<Preferences>,
) -> Option<Request> {
    let language = preferences.language();
    let screen = ui.max_rect();
    let cover_width = if screen.width() >= WIDE_WINDOW { WIDE_COVER } else { NARROW_COVER };
    let whole = Rect::from_center_size(screen.center(), vec2(cover_width + COLUMN_GAP + COLUMN_WIDTH, HEIGHT));
    art::paint(ui.painter(), Art("covers/garden"), whole.with_max_x(whole.left() + cover_width));

    let ui = &mut widgets::region(&mut ui, whole.with_min_x(whole.right() - COLUMN_WIDTH));
    head(ui, language, profile.best_wave);
    if let Err(error) = &saved.0 {
        widgets::paragraph(ui, error.describe(language), text::SMALL, theme::RED);
    }
    let mut asked = None;
    for row in button_rows(language, &saved) {
        let rect = widgets::strip(ui, if row.len() == 1 { MAIN_BUTTON_HEIGHT } else { ROW_HEIGHT });
        if let Some(request) = widgets::button_row(ui, rect, row) {
            asked = Some(request);
        }
    }
    asked
}

fn head(ui: &mut Ui, language: Language, best_wave: u32) {
    let rect = widgets::strip(ui, HEAD_HEIGHT);
    let centre_at = |line: Line, y| line.within(rect.width()).centre(ui.painter(), rect.center_top() + vec2(0.0, y));
    centre_at(Line::bold(tr!(language, "garden-siege"), NAME_SIZE).color(theme::ACCENT), NAME_Y);
    centre_at(Line::dim(tr!(language, "garden-tagline"), text::SUBHEADING), TAGLINE_Y);
    if best_wave > 0 {
        centre_at(
            Line::bold(tr!(language, "best-wave", wave = best_wave), text::BODY).color(theme::GREEN),
            BEST_WAVE_Y,
        );
    }
}

fn button_rows(language: Language, saved: &SavedRun) -> Vec<Vec<(Button, Request)>> {
    let main_button = |label| Button::new(label).text_size(text::LARGE).primary(true);
    let mut rows = Vec::new();
    match &saved.0 {
        Ok(None) => rows.push(vec![(main_button(tr!(language, "new-run")).key("Enter"), NewRun.into())]),
        Ok(Some(run)) => {
            let wave = tr!(language, "wave-number", wave = run.wave());
            rows.push(vec![(main_button(tr!(language, "continue")).key(wave), ContinueRun.into())]);
            rows.push(discard_buttons(language));
        }
        Err(_) => rows.push(discard_buttons(language)),
    }
    rows.push(vec![
        (Button::new(tr!(language, "help")).key("F1"), stack::open(Help)),
        (Button::new(tr!(language, "unlocks")), stack::open(Unlocks)),
    ]);
    rows.push(vec![
        (Button::new(tr!(language, "settings")), stack::open(Settings)),
        (Button::new(tr!(language, "back")).key("Esc"), Request::set_state(Screen::Title)),
    ]);
    rows
}

fn discard_buttons(language: Language) -> Vec<(Button, Request)> {
    let restart = |language: Language| tr!(language, "control-restart");
    let delete = |language: Language| tr!(language, "delete");
    let question = |language: Language| tr!(language, "ask-delete-run");
    vec![
        (Button::new(restart(language)), messages::confirm(restart, question, NewRun)),
        (Button::new(delete(language)), messages::confirm(delete, question, DeleteRun)),
    ]
}
