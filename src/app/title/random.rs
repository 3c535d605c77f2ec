//! Asking for a random tower, and waiting for it.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use crate::app::editor::EditDocument;
use crate::app::play::session::OpenTower;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::frames::Waker;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Home;
use crate::app::shell::task::Task;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::{fields, theme};
use crate::platform::clock;
use crate::text::{Describe, Language};
use crate::tower::definition::{Blueprint, Tower, TowerFiles};
use crate::tower::draft::Document;
use crate::tower::generator::{Difficulty, FLOORS, Parameters, generate};
use crate::tr;
use bevy::prelude::{App, Component, Res};

#[derive(Component)]
struct RandomTower {
    wish: Parameters,
    /// Set for the daily tower, which is made at once.
    day: Option<jiff::civil::Date>,
    making: Option<Task<Option<Blueprint>>>,
    is_to_edit: bool,
    home: PathBuf,
    waker: Waker,
}

pub(super) fn open() -> Request {
    Request::new(|world| {
        let dialog = RandomTower::random(world.resource::<Home>(), world.resource());
        stack::push(world, dialog);
    })
}

pub(super) fn open_daily() -> Request {
    Request::new(|world| {
        let dialog = RandomTower::daily(world.resource::<Home>(), world.resource());
        stack::push(world, dialog);
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(|mut dialog: Top<RandomTower>, ui: Res<RootUi>, common: ReadCommon| dialog.show(&ui, &common.get()));
}

impl RandomTower {
    fn random(home: &Path, waker: &Waker) -> Self {
        let wish = Parameters {
            seed: crate::platform::entropy::fresh_seed() % 1_000_000,
            floors: 5,
            difficulty: Difficulty::Normal,
        };
        Self { wish, day: None, making: None, is_to_edit: false, home: home.to_owned(), waker: waker.clone() }
    }

    fn daily(home: &Path, waker: &Waker) -> Self {
        let day = clock::today();
        let mut wishing = Self { wish: Parameters::daily(day), day: Some(day), ..Self::random(home, waker) };
        wishing.begin();
        wishing
    }

    fn begin(&mut self) {
        let wish = self.wish;
        self.making =
            Some(Task::spawn(&self.waker, move |cancel| Some(generate(wish, || cancel.load(Relaxed))?.blueprint)));
    }

    fn hand_over(&self, mut blueprint: Blueprint) -> Request {
        if let Some(day) = self.day {
            let name = |language: Language| Some(tr!(language, "daily-name", day = day.to_string()));
            (blueprint.manifest.name, blueprint.manifest.name_zh) = (name(Language::English), name(Language::Chinese));
        }
        if !self.is_to_edit {
            return OpenTower(Tower::from_blueprint(blueprint).expect("a valid tower").into()).into();
        }
        let folder = Document::unused_folder(&self.home, &format!("tower-{}", self.wish.seed));
        EditDocument(Document::unwritten(folder, TowerFiles { blueprint, manifest_text: None }).into()).into()
    }

    fn show(&mut self, ui: &Ui, common: &Common) -> Option<Request> {
        let language = common.language;
        if let Some(blueprint) = Task::finish(&mut self.making).flatten() {
            return Some(self.hand_over(blueprint));
        }
        let title = if self.day.is_some() { tr!(language, "daily-tower") } else { tr!(language, "random-tower") };
        common.dialog(ui, title, vec2(500.0, 256.0), |ui| {
            if self.making.is_some() {
                Line::bold(tr!(language, "making-tower"), 17.0)
                    .centre(ui.painter(), ui.max_rect().center() - vec2(0.0, 20.0));
                return None;
            }
            // They come first, so that Enter plays at once.
            let buttons = [
                (Button::new(tr!(language, "start-playing")).primary(true), false),
                (Button::new(tr!(language, "open-in-editor")), true),
            ];
            let chosen = modal::foot(ui, buttons);
            let Parameters { seed, floors, difficulty } = &mut self.wish;
            let place = fields::labelled(ui, &tr!(language, "difficulty"), 0.3);
            fields::choice(
                ui,
                place,
                difficulty,
                Difficulty::VARIANTS.iter().map(|&level| (level.describe(language), level)).collect(),
            );
            let (place, mut count) = (fields::labelled(ui, &tr!(language, "floors"), 0.3), u64::from(*floors));
            fields::stepped_number(
                ui,
                place,
                &tr!(language, "floors"),
                &mut count,
                u64::from(*FLOORS.start())..=u64::from(*FLOORS.end()),
            );
            *floors = count as u8;
            let place = fields::labelled(ui, &tr!(language, "seed-label"), 0.3);
            fields::number(ui, place, &tr!(language, "seed-label"), seed, 0..=u64::MAX);
            widgets::paragraph(ui, tr!(language, "random-note", slack = difficulty.slack()), 13.0, theme::DIM);
            self.is_to_edit = chosen?;
            self.begin();
            None
        })
    }
}
