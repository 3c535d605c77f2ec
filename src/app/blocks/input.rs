//! What an input means: in a dialog, on the difficulty screen, or at play.

use bevy::prelude::*;
use gilrs::Button;

use super::controls::Control;
use super::dialogs::Dialog;
use super::{Command, Round, Session};
use crate::app::shell::bindings::Switch;
use crate::app::shell::focus::Focus;
use crate::app::shell::input::{Input, Mode};

pub(super) fn read(mut session: Session, mut focus: ResMut<Focus>) {
    while let Some(input) = next_input(&mut session, &mut focus) {
        let command = match (input, &session.state.dialog) {
            (Input::Drop(path), _) => {
                session.offer_theme(&path);
                None
            }
            (Input::Rebound(binding, key), _) => {
                session.change(move |profile| profile.bindings.bind(binding, key));
                None
            }
            (Input::Down(Switch::Key(_)) | Input::Typed(_), _)
                if session.inputs.is_chord(&session.state.profile.bindings) =>
            {
                None
            }
            (input, _) if session.state.round.is_some() => at_play(&mut session, &input),
            (Input::Down(switch), Some(Dialog::Import(file))) if !is_back(switch) => {
                Some(Command::Import(file.theme.clone()))
            }
            (Input::Back | Input::Down(_), Some(_)) => Some(Command::Back),
            (input, Some(_)) => {
                focus.steer(&input);
                None
            }
            (input, None) => in_lobby(&mut session, &input),
        };
        command.into_iter().for_each(|command| session.carry_out(command));
    }
}

fn next_input(session: &mut Session, focus: &mut Focus) -> Option<Input> {
    let mode = if session.state.is_in_menu() { Mode::Menu } else { Mode::Direct };
    session.inputs.next(mode, focus, &mut session.preferences, &mut session.frames)
}

fn is_back(switch: Switch) -> bool {
    matches!(switch, Switch::Key(KeyCode::Escape) | Switch::Pad(Button::East))
}

fn is_confirm(switch: Switch) -> bool {
    matches!(
        switch,
        Switch::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space)
            | Switch::Pad(Button::South | Button::Start)
    )
}

fn in_lobby(session: &mut Session, input: &Input) -> Option<Command> {
    use {Input::*, Switch::*};
    let key = match *input {
        Down(switch) if is_back(switch) => return Some(Command::Back),
        Down(switch) if is_confirm(switch) => {
            session.state.lobby.confirm().into_iter().for_each(|mode| session.begin(mode));
            return None;
        }
        Typed('t' | 'T') | Down(Pad(Button::West)) => return Some(Command::NextTheme),
        Typed('o' | 'O') | Down(Pad(Button::North)) => return Some(Command::Show(Dialog::Options)),
        Down(Key(KeyCode::F1) | Pad(Button::Select)) => return Some(Command::Show(Dialog::Help)),
        Down(Key(KeyCode::ArrowUp) | Pad(Button::DPadUp)) => '↑',
        Down(Key(KeyCode::ArrowDown) | Pad(Button::DPadDown)) => '↓',
        Down(Key(KeyCode::ArrowLeft) | Pad(Button::DPadLeft)) => '←',
        Down(Key(KeyCode::ArrowRight) | Pad(Button::DPadRight)) => '→',
        Typed(letter) => letter,
        _ => return None,
    };
    session.state.lobby.press(key);
    None
}

fn at_play(session: &mut Session, input: &Input) -> Option<Command> {
    let control = match *input {
        Input::Down(switch) | Input::Up(switch) => session.state.profile.bindings.meaning(switch),
        _ => None,
    };
    let round = session.state.round.as_mut()?;
    match (input, control) {
        (&Input::Down(switch), _) if round.game.ending.is_some() => {
            return (round.can_be_left() && (is_confirm(switch) || is_back(switch))).then_some(Command::Back);
        }
        (Input::Up(_), _) => round.hands.release(control?.step()?),
        (Input::Blur, _) => round.pause(),
        (&Input::Down(switch), _) if round.is_asking => return answer(round, switch, control),
        (Input::Down(Switch::Key(KeyCode::Escape)), None | Some(Control::Abandon)) => round.pause_or_ask(),
        (Input::Down(Switch::Pad(Button::East)), _) if round.is_paused => round.is_asking = true,
        (_, Some(Control::Abandon)) if round.game.score == 0 => return Some(Command::Restart),
        (_, Some(Control::Abandon)) => {
            round.pause();
            round.is_asking = true;
        }
        (Input::Down(Switch::Key(_)), Some(Control::Pause)) => round.pause(),
        (Input::Down(_) | Input::Click(_), _) if round.is_paused => round.resume(),
        (_, Some(Control::Pause)) => round.pause_or_ask(),
        (_, Some(Control::Status)) => session.change(|profile| profile.shows_status ^= true),
        (_, control) => round.hands.press(&mut round.game, control?.step()?),
    }
    None
}

/// Where there is no pause the game goes on meanwhile, so no key of play may be a yes.
fn answer(round: &mut Round, switch: Switch, control: Option<Control>) -> Option<Command> {
    let step = control.and_then(Control::step);
    let was_paused = round.is_paused;
    round.resume();
    match switch {
        Switch::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Switch::Pad(Button::Start) if step.is_none() => {
            round.game.abandon();
        }
        Switch::Key(KeyCode::Escape) => {}
        _ if control == Some(Control::Abandon) => return Some(Command::Restart),
        _ if !was_paused => round.hands.press(&mut round.game, step?),
        _ => {}
    }
    None
}
