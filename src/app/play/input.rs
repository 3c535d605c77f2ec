//! What an input means while a tower is played.

use bevy::prelude::*;

use super::aiming::TakeAim;
use super::board::layout::Layout;
use super::controls::Control;
use super::cursor::{MoveCursor, ToggleCursor};
use super::dialogs::cell;
use super::dialogs::menu::Menu;
use super::fight_playback::{FightPlayback, SkipFight};
use super::game::{Activity, CurrentGame, Viewing};
use super::profile::Profile;
use super::replay::ImportRoute;
use super::session::OpenFolder;
use super::walking::{Act, Browse, Travel, WalkTo, Wield};
use crate::app::screen::{InTower, Screen};
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, Inputs, Mode, ScreenInput, ScreenMode};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::window::Canvas;
use crate::platform::storage;
use crate::tower::definition::{Direction, Pos};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InTower), |mut mode: ResMut<ScreenMode>| mode.0 = Mode::Play)
        .add_observer(read_press.run_if(in_state(Activity::Playing)))
        .add_observer(read_confirm_and_back.run_if(in_state(Activity::Playing)))
        .add_observer(read_click.run_if(in_state(Activity::Playing)))
        .add_observer(read_side_click.run_if(in_state(Activity::Playing)))
        .add_observer(read_drop.run_if(in_state(InTower)));
}

fn read_press(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut inputs: ResMut<Inputs>,
    profile: Res<Persisted<Profile>>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
) {
    let Input::Press(press) = input.0 else { return };
    let Some(control) = Control::read(press, &profile.bindings, &mut inputs) else { return };
    match (viewing.aim, control.direction()) {
        (_, Some(direction)) if viewing.cursor.is_some() => commands.trigger(MoveCursor(direction)),
        (Some(aim), Some(direction)) => commands.trigger(Act(aim.action(game.tower(), direction))),
        (None, _) | (_, None) => commands.queue(control.request()),
    }
}

fn read_confirm_and_back(
    input: On<ScreenInput>,
    mut commands: Commands,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
    playback: Res<FightPlayback>,
) {
    let is_browsing = viewing.is_browsing(&game);
    match input.0 {
        Input::Confirm | Input::Back if playback.is_running() => commands.trigger(SkipFight),
        Input::Confirm if let Some(at) = viewing.cursor_cell(&game) => commands.queue(cell::open(at)),
        Input::Back if viewing.cursor.is_some() => commands.trigger(ToggleCursor),
        Input::Confirm if is_browsing => commands.trigger(Travel),
        Input::Confirm => commands.queue(Control::Collect.request()),
        Input::Back if let Some(aim) = viewing.aim => commands.trigger(TakeAim(aim)),
        Input::Back if let Some(tool) = viewing.wielded => commands.trigger(Wield(tool)),
        Input::Back if is_browsing => commands.trigger(Browse(game.state().pos.floor)),
        Input::Back => commands.queue(stack::open(Menu)),
        _ => {}
    }
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn read_click(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut first_clicked: Local<Option<Pos>>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
    playback: Res<FightPlayback>,
    inputs: Res<Inputs>,
    canvas: Res<Canvas>,
) {
    let Input::Click(pointer) = input.0 else { return };
    if playback.is_running() {
        if !inputs.is_second_click() {
            commands.trigger(SkipFight);
        }
        return;
    }
    let grid = Layout::new(&canvas, game.tower(), viewing.floor(&game)).grid;
    let clicked = grid.cell_at(canvas.point_at(pointer));
    if !inputs.is_second_click() {
        *first_clicked = clicked;
    }
    let Some(cell) = clicked else { return };
    if let Some(aim) = viewing.aim {
        let hero = game.state().pos;
        match Direction::ALL.into_iter().find(|&direction| hero.toward(direction) == Some(cell)) {
            Some(direction) => commands.trigger(Act(aim.action(game.tower(), direction))),
            None => commands.trigger(TakeAim(aim)),
        }
        return;
    }
    // After stairs, a double click would end on another floor. Only a shop is worth clicking twice.
    let is_same_shop = *first_clicked == clicked && game.state().thing_at(game.tower(), cell).is_seller();
    if !inputs.is_second_click() || is_same_shop {
        commands.trigger(WalkTo(cell));
    }
}

fn read_side_click(
    input: On<ScreenInput>,
    mut commands: Commands,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
    canvas: Res<Canvas>,
) {
    let Input::SideClick(pointer) = input.0 else { return };
    let grid = Layout::new(&canvas, game.tower(), viewing.floor(&game)).grid;
    if let Some(at) = grid.cell_at(canvas.point_at(pointer)) {
        commands.queue(cell::open(at));
    }
}

fn read_drop(input: On<ScreenInput>, mut commands: Commands, screen: Res<State<Screen>>) {
    let Input::Drop(path) = &input.0 else { return };
    if !storage::is_folder(path) {
        commands.trigger(ImportRoute(path.clone()));
    } else if *screen.get() != Screen::Playtest {
        commands.trigger(OpenFolder(path.clone()));
    }
}
