//! What the keys do during a round.

use bevy::prelude::*;
use gilrs::Button;

use super::controls::{Control, is_back, is_confirm, is_system_chord};
use super::profile::Profile;
use super::round::{LeaveRound, Round};
use super::stage::Stage;
use crate::app::shell::bindings::Switch;
use crate::app::shell::input::{Input, Inputs, ScreenInput};
use crate::app::shell::persisted::Persisted;

const ESCAPE: Switch = Switch::Key(KeyCode::Escape);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_input.run_if(in_state(Stage::Round)));
}

fn read_input(
    input: On<ScreenInput>,
    mut commands: Commands,
    mut round: ResMut<Round>,
    mut profile: ResMut<Persisted<Profile>>,
    inputs: Res<Inputs>,
) {
    if is_system_chord(&input.0, &inputs, &profile.bindings) {
        return;
    }
    match input.0 {
        Input::Down(switch) => {
            if round.game.ending.is_some() {
                if round.can_be_left() && (is_confirm(switch) || is_back(switch)) {
                    commands.trigger(LeaveRound);
                }
            } else if round.is_asking {
                answer(&mut round, &profile, switch);
            } else {
                press(&mut round, &mut profile, switch);
            }
        }
        Input::Up(switch) => {
            if let Some(step) = profile.bindings.meaning(switch).and_then(Control::step) {
                round.hands.release(step);
            }
        }
        Input::Blur => round.pause(),
        Input::Click(_) if round.is_paused => round.resume(),
        _ => {}
    }
}

fn press(round: &mut Round, profile: &mut Persisted<Profile>, switch: Switch) {
    let control = profile.bindings.meaning(switch);
    let is_key = matches!(switch, Switch::Key(_));
    if switch == ESCAPE && matches!(control, None | Some(Control::Abandon)) {
        round.pause_or_ask();
    } else if switch == Switch::Pad(Button::East) && round.is_paused {
        round.is_asking = true;
    } else if control == Some(Control::Abandon) {
        restart_or_ask(round, profile);
    } else if control == Some(Control::Pause) && is_key {
        round.pause();
    } else if round.is_paused {
        round.resume();
    } else if control == Some(Control::Pause) {
        round.pause_or_ask();
    } else if control == Some(Control::Status) {
        let shows_status = !profile.shows_status;
        profile.change(move |profile| profile.shows_status = shows_status);
    } else if let Some(step) = control.and_then(Control::step) {
        round.hands.press(&mut round.game, step);
    }
}

fn restart_or_ask(round: &mut Round, profile: &Profile) {
    if round.game.score == 0 {
        restart(round, profile);
    } else {
        round.pause();
        round.is_asking = true;
    }
}

/// Gives up the game for another like it.
fn restart(round: &mut Round, profile: &Profile) {
    *round = Round::new(round.game.mode, profile);
}

/// Where there is no pause the game goes on while it asks whether to give up, so no key of play may be a yes.
fn answer(round: &mut Round, profile: &Profile, switch: Switch) {
    let was_paused = round.is_paused;
    round.resume();
    if switch == ESCAPE {
        return;
    }
    let control = profile.bindings.meaning(switch);
    let step = control.and_then(Control::step);
    let is_yes = matches!(switch, Switch::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Switch::Pad(Button::Start));
    if is_yes && step.is_none() {
        round.game.abandon();
    } else if control == Some(Control::Abandon) {
        restart(round, profile);
    } else if !was_paused && let Some(step) = step {
        round.hands.press(&mut round.game, step);
    }
}
