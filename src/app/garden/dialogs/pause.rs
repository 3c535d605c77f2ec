//! The menu of a run, with its stats and items.

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};

use super::help::Help;
use super::settings::Settings;
use crate::app::garden::controls::Control;
use crate::app::garden::panels;
use crate::app::garden::profile::Profile;
use crate::app::garden::stage::{LeaveToMenu, Stage};
use crate::app::garden::view::ViewSource;
use crate::app::shell::dialogs::stack::{self, AddDialog, CloseDialog, Top};
use crate::app::shell::dialogs::{messages, modal};
use crate::app::shell::input::DialogInput;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::save_guard::SaveGuard;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{height, space};
use crate::app::shell::widgets::Button;
use crate::garden::{Run, Stats};
use crate::tr;

const SIZE: egui::Vec2 = vec2(680.0, 450.0);
const STATS_WIDTH: f32 = 230.0;
const COLUMN_GAP: f32 = 26.0;

/// It holds a copy of what it shows, since nothing changes while it is open.
#[derive(Component, Clone)]
pub struct Pause {
    pub run: Run,
    pub stats: Stats,
}

#[derive(Event, Clone, Copy)]
struct LeaveWave;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show)
        .add_observer(resume_on_pause_key.run_if(stack::is_on_top::<Pause>))
        .add_observer(leave_wave.run_if(in_state(Stage::Siege)));
}

fn resume_on_pause_key(input: On<DialogInput>, mut commands: Commands, profile: Res<Persisted<Profile>>) {
    if profile.menu_control(&input.0) == Some(Control::Pause) {
        commands.trigger(CloseDialog);
    }
}

fn ask_to_leave_wave() -> Request {
    messages::confirm(|language| tr!(language, "replay-leave"), |language| tr!(language, "ask-leave-wave"), LeaveWave)
}

/// After a warning that the run is not saved, the question stays on the screen.
fn leave_wave(_: On<LeaveWave>, mut commands: Commands, mut save_guard: SaveGuard) {
    if save_guard.may_leave() {
        commands.trigger(LeaveToMenu);
    } else {
        commands.queue(ask_to_leave_wave());
    }
}

fn show(pause: Top<Pause>, ui: Res<RootUi>, source: ViewSource, stage: Res<State<Stage>>) -> Option<Request> {
    let view = source.view(&pause.run);
    let language = view.language;
    let leave = if *stage.get() == Stage::Siege { ask_to_leave_wave() } else { LeaveToMenu.into() };
    modal::dialog(&ui, language, &tr!(language, "paused"), SIZE, |ui| {
        let buttons = [
            (view.button(tr!(language, "resume"), Control::Pause).primary(true), CloseDialog.into()),
            (Button::new(tr!(language, "help")), stack::open(Help)),
            (Button::new(tr!(language, "settings")), stack::open(Settings)),
            (Button::new(tr!(language, "replay-leave")), leave),
        ];
        // The buttons come first, so that Resume gets the focus.
        let asked = modal::foot(ui, buttons);
        let body = ui.max_rect().with_max_y(ui.max_rect().bottom() - height::LARGE_BUTTON - space::INSET);
        panels::stats(ui, &view, body.with_max_x(body.left() + STATS_WIDTH), &pause.stats);
        panels::items(ui, &view, body.with_min_x(body.left() + STATS_WIDTH + COLUMN_GAP), &pause.run);
        asked
    })
}
