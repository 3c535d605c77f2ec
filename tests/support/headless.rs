//! The real app and its real interface, with egui_kittest in place of a window.

use std::path::Path;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::Modifiers;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use magic_tower::app::shell::gamepad::{Gamepads, PadEvent};
use magic_tower::app::shell::input::{Input, Inputs};
use magic_tower::app::shell::{self, theme};
use magic_tower::app::tower::{Command, CurrentGame, Requests};
use magic_tower::app::{headless_games, interface};
use magic_tower::text::Language;
use magic_tower::tower::history::Game;

pub struct Headless(pub Harness<'static, App>);

impl Headless {
    pub fn new(home: &Path) -> Self {
        let mut app = App::new();
        shell::settings::load(&mut app, home.to_owned(), Some(Language::English));
        app.add_plugins((MinimalPlugins, StatesPlugin, shell::headless_plugin, headless_games));
        // Time stands still, so that a held key never repeats however slow the machine is.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        let mut has_fonts = false;
        let frame = move |ui: &mut bevy_egui::egui::Ui, app: &mut App| match std::mem::replace(&mut has_fonts, true) {
            true => {
                app.update();
                interface::show(app.world_mut(), ui);
            }
            false => theme::install(ui.ctx()),
        };
        let mut headless = Self(Harness::builder().with_size([1280.0, 800.0]).build_ui_state(frame, app));
        headless.settle();
        headless
    }

    pub fn settle(&mut self) {
        self.0.run_steps(6);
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

    pub fn request(&mut self, command: impl Into<Command>) {
        self.world().resource_mut::<Requests>().push(command);
    }

    /// Clicks the last button with this label, which is the topmost.
    pub fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    /// Replaces what is in the last field with this label.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.0.get_all_by_label(label).last().unwrap().focus();
        self.settle();
        self.0.key_press_modifiers(Modifiers::COMMAND, bevy_egui::egui::Key::A);
        self.0.get_all_by_label(label).last().unwrap().type_text(text);
        self.settle();
    }

    pub fn input(&mut self, input: Input) {
        self.world().resource_mut::<Inputs>().queue.push_back(input);
        self.settle();
    }

    pub fn shows(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let event = KeyboardInput {
            key_code,
            logical_key: Key::Process,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.world().write_message(WindowEvent::KeyboardInput(event));
    }

    /// Presses and releases keys, all within one frame.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.key(key, ButtonState::Pressed);
            self.key(key, ButtonState::Released);
        }
        self.0.run_steps(6 + 3 * keys.len().min(20));
    }

    /// Lets time go by, in frames of equal length.
    pub fn wait(&mut self, frames: usize, each: std::time::Duration) {
        self.world().insert_resource(TimeUpdateStrategy::ManualDuration(each));
        self.0.run_steps(frames);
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
            self.0.step();
            if holds(self) {
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(3));
        }
        panic!("it never came to pass");
    }
}
