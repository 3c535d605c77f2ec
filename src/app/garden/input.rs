//! What an input means: in a menu, or during a wave.

use bevy::prelude::*;

use super::controls::Control;
use super::siege::Layout;
use super::{Command, Session, Stage};
use crate::app::shell::bindings::{Key, Switch};
use crate::app::shell::focus::Focus;
use crate::app::shell::input::{Input, Mode};
use crate::app::shell::window::Canvas;
use crate::garden::Purchase;

pub(super) fn read(mut session: Session, mut focus: ResMut<Focus>, canvas: Res<Canvas>) {
    let layout = Layout::new(&canvas);
    let on_lawn = |pointer| layout.place(canvas.point_at(pointer));
    while let Some(input) = next_input(&mut session, &mut focus) {
        let command = match input {
            Input::Rebound(binding, key) => {
                session.change(move |profile| profile.bindings.bind(binding, Key { shift: false, ..key }));
                None
            }
            input if session.garden.is_in_menu() && focus.steer(&input) => None,
            input if session.garden.is_in_menu() => in_menu(&session, &input),
            Input::Down(Switch::Key(_)) if session.inputs.is_chord(&session.garden.profile.bindings) => None,
            input => in_wave(&mut session, &input, on_lawn),
        };
        command.into_iter().for_each(|command| session.carry_out(command));
    }

    let Session { garden, inputs, .. } = &mut session;
    let held: Vec<_> = inputs.down().iter().filter_map(|&switch| garden.profile.bindings.meaning(switch)).collect();
    let axis = |less, more| f32::from(held.contains(&more)) - f32::from(held.contains(&less));
    if let Stage::Siege(siege) = &mut garden.stage {
        let intent = siege.lawn.intent();
        intent.heading =
            Vec2::new(axis(Control::Left, Control::Right), axis(Control::Up, Control::Down)).normalize_or_zero();
        (intent.sprints, intent.pointer) = (held.contains(&Control::Sprint), inputs.hover.and_then(on_lawn));
    }
}

fn next_input(session: &mut Session, focus: &mut Focus) -> Option<Input> {
    let mode = if session.garden.is_in_menu() { Mode::Menu } else { Mode::Direct };
    session.inputs.next(mode, focus, &mut session.preferences, &mut session.frames)
}

fn in_menu(session: &Session, input: &Input) -> Option<Command> {
    let control = match *input {
        Input::Back => return Some(Command::Back),
        Input::PlainKey(KeyCode::F1) if session.garden.dialogs.is_empty() => {
            return Some(Command::Show(super::Dialog::Help));
        }
        Input::PlainKey(code) => session.garden.profile.bindings.meaning(Switch::Key(code))?,
        _ => return None,
    };
    match (control, &session.garden.stage, session.garden.dialogs.last()) {
        (Control::Pause, _, Some(super::Dialog::Pause)) => Some(Command::Back),
        (Control::Switch, Stage::Interval(interval), None) => Some(Command::ShowGarden(!interval.shows_garden)),
        (Control::Reroll, Stage::Interval(interval), None) if !interval.shows_garden => {
            Some(Command::Buy(Purchase::Reroll))
        }
        (Control::NextWave, Stage::Interval(_), None) => Some(Command::NextWave),
        _ => None,
    }
}

fn in_wave(session: &mut Session, input: &Input, on_lawn: impl Fn(Vec2) -> Option<Vec2>) -> Option<Command> {
    let control = if let Input::Down(switch) = *input { session.garden.profile.bindings.meaning(switch) } else { None };
    let Stage::Siege(siege) = &mut session.garden.stage else { return None };
    match (input, control) {
        (Input::Blur, _) | (_, Some(Control::Pause)) => return Some(Command::Back),
        (Input::Down(_) | Input::Click(_), _) if siege.skip_intro() => {}
        (&Input::Click(pointer), _) => siege.click(on_lawn(pointer)?),
        (Input::SideClick(_), _) => siege.card = None,
        (_, control) => {
            return Control::CARDS.into_iter().position(|card| Some(card) == control).map(Command::ChooseCard);
        }
    }
    None
}
