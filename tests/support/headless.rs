//! The real app and its real interface, with egui_kittest in place of a window.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused};
use bevy_egui::EguiInput;
use bevy_egui::egui::Pos2;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use magic_tower::app::play::game::CurrentGame;
use magic_tower::app::rooms;
use magic_tower::app::shell::dialogs::stack::{self, DialogStack};
use magic_tower::app::shell::frames::Waker;
use magic_tower::app::shell::gamepad::{Gamepads, PadEvent};
use magic_tower::app::shell::input::{Input, Inputs};
use magic_tower::app::shell::requests::{Request, Requests};
use magic_tower::app::shell::{self, fonts, interface, task, theme};
use magic_tower::text::Language;
use magic_tower::tower::history::Game;

const WINDOW: Entity = Entity::PLACEHOLDER;

pub struct Headless(pub Harness<'static, App>);

impl Headless {
    pub fn new(home: &Path) -> Self {
        let mut app = App::new();
        shell::settings::load(&mut app, home.to_owned(), Some(Language::English));
        app.init_resource::<Assets<Image>>();
        app.add_plugins((MinimalPlugins.set(task::pools()), StatesPlugin, shell::headless_plugin, rooms));
        shell::schedule::run_on_one_thread(app.world_mut());
        // Time stands still, so that a held key never repeats however slow the machine is.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        app.world_mut().spawn(EguiInput::default());
        let mut has_fonts = false;
        let pass = move |ui: &mut bevy_egui::egui::Ui, app: &mut App| {
            if !std::mem::replace(&mut has_fonts, true) {
                theme::install(ui.ctx());
                fonts::install(ui.ctx(), app.world().resource::<Waker>().clone());
            } else if app.world().resource::<Time<Real>>().first_update().is_some() {
                interface::show(app.world_mut(), ui.new_child(default()));
            }
        };
        let mut headless = Self(Harness::builder().with_size([1280.0, 800.0]).build_ui_state(pass, app));
        headless.set_focus(true);
        headless.settle();
        headless
    }

    /// One frame, in the window's order: the systems, and then egui with the events that they gave it.
    pub fn step(&mut self) {
        self.0.state_mut().update();
        let world = self.world();
        let events = std::mem::take(&mut world.query::<&mut EguiInput>().single_mut(world).unwrap().events);
        self.0.input_mut().events.extend(events);
        self.0.step();
    }

    pub fn run_steps(&mut self, count: usize) {
        for _ in 0..count {
            self.step();
        }
    }

    /// Until every input has been taken, and its result shown.
    pub fn settle(&mut self) {
        self.step();
        for _ in 0..10_000 {
            if self.resource::<Inputs>().is_idle() {
                self.run_steps(6);
                return;
            }
            self.step();
        }
        panic!("an input is never taken");
    }

    pub fn send(&mut self, event: WindowEvent) {
        self.world().write_message(event);
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.send(WindowEvent::WindowFocused(WindowFocused { window: WINDOW, focused }));
    }

    pub fn world(&mut self) -> &mut World {
        self.0.state_mut().world_mut()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.0.state().world().resource()
    }

    pub fn game(&self) -> &Game {
        self.resource::<CurrentGame>()
    }

    pub fn request(&mut self, request: impl Into<Request>) {
        self.world().resource_mut::<Requests>().push(request);
    }

    /// Whether a dialog of this type is on top.
    pub fn shows_dialog<D: Component>(&self) -> bool {
        stack::top(self.0.state().world()).is_some_and(|dialog| dialog.contains::<D>())
    }

    pub fn has_dialog(&self) -> bool {
        !self.resource::<DialogStack>().is_empty()
    }

    /// Of the last widget with this label, which is the topmost.
    pub fn centre(&self, label: &str) -> Pos2 {
        self.0.get_all_by_label(label).last().unwrap().rect().center()
    }

    pub fn click(&mut self, label: &str) {
        self.click_at(self.centre(label), 1);
        self.settle();
    }

    pub fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    /// Comes from afar and clicks so many times, with no frame in between.
    pub fn click_at(&mut self, point: Pos2, times: usize) {
        for position in [Vec2::ZERO, Vec2::new(point.x, point.y)] {
            self.send(WindowEvent::CursorMoved(CursorMoved { window: WINDOW, position, delta: None }));
        }
        for state in [ButtonState::Pressed, ButtonState::Released].repeat(times) {
            self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: WINDOW,
            }));
        }
    }

    /// Replaces what is in the last field with this label.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.0.get_all_by_label(label).last().unwrap().focus();
        self.settle();
        let command = if cfg!(target_os = "macos") { KeyCode::SuperLeft } else { KeyCode::ControlLeft };
        self.chord(&[command], KeyCode::KeyA, "a");
        self.type_text(text);
        self.settle();
    }

    /// With no frame in between. `\t` is Tab and `\n` is Enter.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '\t' => self.tap(KeyCode::Tab, Key::Tab),
                '\n' => self.tap(KeyCode::Enter, Key::Enter),
                _ => self.tap(KeyCode::KeyQ, Key::Character(letter.to_string().into())),
            }
        }
    }

    /// A key with modifiers, on a layout that gives it this letter.
    pub fn chord(&mut self, modifiers: &[KeyCode], code: KeyCode, letter: &str) {
        for &modifier in modifiers {
            self.key(modifier, ButtonState::Pressed);
        }
        self.tap(code, Key::Character(letter.into()));
        for &modifier in modifiers {
            self.key(modifier, ButtonState::Released);
        }
        self.settle();
    }

    pub fn input(&mut self, input: Input) {
        self.world().resource_mut::<Inputs>().queue.push_back(input);
        self.settle();
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    pub fn key(&mut self, code: KeyCode, state: ButtonState) {
        let meaning = match code {
            KeyCode::ShiftLeft => Key::Shift,
            KeyCode::ControlLeft => Key::Control,
            KeyCode::AltLeft => Key::Alt,
            KeyCode::SuperLeft => Key::Super,
            KeyCode::Enter => Key::Enter,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        self.key_as(code, meaning, state);
    }

    pub fn key_as(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        let event = KeyboardInput { key_code, logical_key, state, text, repeat: false, window: WINDOW };
        self.send(WindowEvent::KeyboardInput(event));
    }

    pub fn tap(&mut self, code: KeyCode, meaning: Key) {
        self.key_as(code, meaning.clone(), ButtonState::Pressed);
        self.key_as(code, meaning, ButtonState::Released);
    }

    /// Presses and releases keys, all within one frame.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
        }
        self.settle();
    }

    /// Lets time go by, in frames of equal length.
    pub fn wait(&mut self, frames: usize, each: std::time::Duration) {
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(each));
        self.run_steps(frames);
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(default()));
    }

    pub fn pad(&mut self, buttons: &[gilrs::Button]) {
        for &button in buttons {
            for event in [PadEvent::Pressed(button), PadEvent::Released(button)] {
                self.resource::<Gamepads>().sender.send(event).unwrap();
            }
            self.settle();
        }
    }

    /// For what another thread has to finish.
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            self.step();
            if holds(self) {
                self.settle();
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(3));
        }
        panic!("it never came to pass");
    }
}
