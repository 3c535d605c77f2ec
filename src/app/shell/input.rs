//! One queue for keys, clicks, gamepad buttons and dropped files, in the order in which they came.
//!
//! It is filled from the window's events, because `ButtonInput` misses presses that fall within one frame.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::bindings::{Binding, Key, Switch};
use super::controls::Control;
use super::focus::Focus;
use super::pace::Pace;
use super::settings::Preferences;
use super::{Phase, Screen};

const REPEAT_DELAY: Duration = Duration::from_millis(230);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Press(Control),
    /// Enter, Space, Esc and Tab always work, so that no rebinding can lock a player out of the menus.
    Confirm,
    Back,
    /// Tab gives 1, and Shift+Tab −1.
    Cycle(isize),
    /// In logical pixels.
    Click(Vec2),
    SideClick(Vec2),
    Point(Vec2),
    /// Of the button that made the last click.
    Release,
    /// Any other key, for screens with keys of their own. The control that it is bound to, if any, follows.
    Key {
        code: KeyCode,
        is_shortcut: bool,
    },
    Drop(PathBuf),
    /// The key that the player has chosen for a binding.
    Rebound(Binding, Key),
    /// These three take the place of meanings while [`Inputs::is_direct`].
    Down(Switch),
    Up(Switch),
    Typed(char),
    /// The window has lost the keyboard.
    Blur,
}

/// What is being held down, so that its release can be told from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Gamepad,
}

#[derive(Resource, Default)]
pub struct Inputs {
    pub queue: VecDeque<Input>,
    /// The binding that the next key press will set.
    pub rebinding: Option<Binding>,
    /// Where the pointer is, in logical pixels; `None` once the keyboard or gamepad has been used since it moved.
    pub hover: Option<Vec2>,
    /// For a game that reads keys and buttons itself.
    pub is_direct: bool,
    pointer: Vec2,
    down: Vec<Switch>,
    held: Vec<(Source, Control)>,
    next_repeat: Option<Duration>,
}

impl Inputs {
    /// What the next input means depends on what a menu makes of the last step, so it waits for that.
    pub fn next(&mut self, focus: &Focus, pace: &mut Pace) -> Option<Input> {
        if focus.step.is_some() {
            pace.keep_moving();
        }
        self.queue.pop_front_if(|_| focus.step.is_none())
    }

    pub fn down(&self) -> &[Switch] {
        &self.down
    }

    /// Gives whether there is no more to make of a press.
    pub(super) fn switch(&mut self, switch: Switch, is_down: bool) -> bool {
        self.down.retain(|&held| held != switch);
        self.down.extend(is_down.then_some(switch));
        self.queue.extend(self.is_direct.then_some(if is_down { Input::Down(switch) } else { Input::Up(switch) }));
        self.is_direct
    }

    pub(super) fn let_go_of(&mut self, is_released: impl Fn(Switch) -> bool) {
        self.down.clone().into_iter().filter(|&held| is_released(held)).for_each(|held| _ = self.switch(held, false));
    }

    pub fn press(&mut self, source: Source, control: Control) {
        self.queue.push_back(Input::Press(control));
        self.release(source, control);
        self.held.extend(control.repeats().then_some((source, control)));
        (self.next_repeat, self.hover) = (None, None);
    }

    pub fn release(&mut self, source: Source, control: Control) {
        self.let_go(|held| held == (source, control));
    }

    pub(super) fn let_go(&mut self, released: impl Fn((Source, Control)) -> bool) {
        if self.held.last().is_some_and(|&last| released(last)) {
            self.next_repeat = None;
        }
        self.held.retain(|&held| !released(held));
    }

    fn key(&mut self, event: &KeyboardInput, preferences: &mut ResMut<Preferences>, typing: &mut bool) {
        use KeyCode::*;
        let code = event.key_code;
        const SHIFTS: [KeyCode; 2] = [ShiftLeft, ShiftRight];
        const COMMANDS: [KeyCode; 6] = [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight];
        if !event.state.is_pressed() {
            self.switch(Switch::Key(code), false);
            return self.let_go(|(source, _)| source == Source::Key(code));
        } else if event.repeat {
            return;
        } else if let Some(binding) = self.rebinding.take_if(|binding| binding.takes_any_key && code != F11) {
            return self.queue.push_back(Input::Rebound(binding, Key { code, shift: false }));
        }
        let is_held = |codes: &[KeyCode]| codes.iter().any(|&code| self.down.contains(&Switch::Key(code)));
        let (key, is_shortcut) = (Key { code, shift: is_held(&SHIFTS) }, is_held(&COMMANDS));
        let is_plain = !is_shortcut && !*typing && self.rebinding.is_none();
        // A side game has its own uses for whatever other key the player has chosen.
        let is_for_full_screen = match self.is_direct {
            true => code == F11,
            false => preferences.settings.bindings.control(key) == Some(Control::FullScreen),
        };
        if is_plain && is_for_full_screen {
            return preferences.settings.full_screen ^= true;
        } else if self.switch(Switch::Key(code), true) {
            if let bevy::input::keyboard::Key::Character(text) = &event.logical_key {
                self.queue.extend(text.chars().map(Input::Typed));
            }
            return;
        } else if SHIFTS.contains(&code) || COMMANDS.contains(&code) {
            return;
        }
        match (code, self.rebinding.take()) {
            (_, Some(binding)) if key.is_reserved() || binding.takes_any_key => {}
            (_, Some(binding)) => self.queue.push_back(Input::Rebound(binding, key)),
            (Escape, None) => {
                self.queue.push_back(Input::Back);
                *typing = false;
            }
            (ArrowUp | ArrowDown, None) if *typing => {
                self.queue.push_back(Input::Press(if code == ArrowUp { Control::Up } else { Control::Down }))
            }
            _ if *typing => {}
            (Tab, None) if !is_shortcut => self.queue.push_back(Input::Cycle(if key.shift { -1 } else { 1 })),
            (Enter | NumpadEnter | Space, None) => self.queue.push_back(Input::Confirm),
            _ => {
                self.queue.push_back(Input::Key { code, is_shortcut });
                // Ctrl+Z undoes as it does everywhere, but Ctrl+S must not walk into a monster.
                let is_meant = |control: &Control| !is_shortcut || matches!(control, Control::Undo | Control::Redo);
                if let Some(control) = preferences.settings.bindings.control(key).filter(is_meant) {
                    self.press(Source::Key(code), control);
                }
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<super::gamepad::Gamepads>()
        .add_message::<WindowEvent>()
        .add_systems(OnEnter(Screen::Title), |mut inputs: ResMut<Inputs>| inputs.is_direct = false)
        .add_systems(Update, (read_window_events, super::gamepad::read, repeat_held).chain().in_set(Phase::ReadInput));
}

fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<Inputs>,
    mut preferences: ResMut<Preferences>,
    mut focus: ResMut<Focus>,
    mut pace: ResMut<Pace>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => inputs.key(key, &mut preferences, &mut focus.typing),
            WindowEvent::CursorMoved(moved) => {
                (inputs.pointer, inputs.hover) = (moved.position, Some(moved.position));
                inputs.queue.push_back(Input::Point(moved.position));
            }
            WindowEvent::CursorLeft(_) => inputs.hover = None,
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left && click.state.is_pressed() => {
                let pointer = inputs.pointer;
                inputs.queue.push_back(Input::Click(pointer));
                inputs.rebinding = None;
                focus.by_pointer = true;
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                inputs.queue.push_back(Input::Release)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Right && click.state.is_pressed() => {
                let pointer = inputs.pointer;
                inputs.queue.push_back(Input::SideClick(pointer));
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                inputs.queue.push_back(Input::Drop(path_buf.clone()))
            }
            WindowEvent::WindowFocused(window) if !window.focused => {
                inputs.let_go_of(|_| true);
                inputs.queue.push_back(Input::Blur);
                inputs.let_go(|_| true);
            }
            WindowEvent::WindowResized(_) => {}
            _ => continue,
        }
        pace.stir();
    }
}

/// At most one repeat a frame, so that a slow frame never sends the hero further than the player saw.
fn repeat_held(mut inputs: ResMut<Inputs>, time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    let Some(&(_, control)) = inputs.held.last() else { return };
    let now = time.elapsed();
    let due = *inputs.next_repeat.get_or_insert(now + REPEAT_DELAY);
    if now >= due {
        inputs.queue.push_back(Input::Press(control));
        inputs.next_repeat = Some((due + REPEAT_INTERVAL).max(now));
    }
    pace.stir();
    pace.keep_moving();
}
