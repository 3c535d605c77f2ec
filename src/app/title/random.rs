//! Asking for a random tower, and waiting for it.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use bevy::prelude::{App, Component, IntoScheduleConfigs, Res, ResMut, Update};
use bevy_egui::egui::{Ui, Vec2, vec2};
use jiff::civil::Date;
use strum::VariantArray;

use crate::app::editor::EditDocument;
use crate::app::play::session::OpenTower;
use crate::app::play::view::ReadCommon;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::fields;
use crate::app::shell::frames::Waker;
use crate::app::shell::requests::{Request, Requests};
use crate::app::shell::schedule::{Phase, RootUi};
use crate::app::shell::settings::Home;
use crate::app::shell::task::Task;
use crate::app::shell::theme::{self, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::platform::{clock, entropy};
use crate::text::{Describe, Language};
use crate::tower::definition::{Blueprint, Tower, TowerFiles};
use crate::tower::draft::Document;
use crate::tower::generator::{Difficulty, FLOORS, Parameters, generate};
use crate::tr;

const SIZE: Vec2 = vec2(500.0, 256.0);
const LABEL_SHARE: f32 = 0.3;
const DEFAULT_FLOORS: u16 = 5;
/// A suggested seed is short enough to tell to a friend.
const SUGGESTED_SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy)]
enum Purpose {
    Play,
    Edit,
}

#[derive(Component)]
struct RandomTower {
    parameters: Parameters,
    /// Set for the daily tower, which is made at once.
    day: Option<Date>,
    purpose: Purpose,
    generating: Option<Task<Option<Blueprint>>>,
}

pub(super) fn open() -> Request {
    Request::new(|world| {
        let seed = entropy::fresh_seed() % SUGGESTED_SEEDS;
        let parameters = Parameters { seed, floors: DEFAULT_FLOORS, difficulty: Difficulty::Normal };
        stack::push(world, RandomTower::new(parameters, None));
    })
}

pub(super) fn open_daily() -> Request {
    Request::new(|world| {
        let day = clock::today();
        let mut dialog = RandomTower::new(Parameters::daily(day), Some(day));
        dialog.start(Purpose::Play, world.resource::<Waker>());
        stack::push(world, dialog);
    })
}

pub(super) fn plugin(app: &mut App) {
    // Before requests are delivered, so that the form does not come back for a frame.
    app.add_dialog(show).add_systems(Update, open_finished_tower.in_set(Phase::Tick));
}

impl RandomTower {
    fn new(parameters: Parameters, day: Option<Date>) -> Self {
        Self { parameters, day, purpose: Purpose::Play, generating: None }
    }

    fn start(&mut self, purpose: Purpose, waker: &Waker) {
        let parameters = self.parameters;
        self.purpose = purpose;
        self.generating = Some(Task::spawn(waker, move |cancel| {
            generate(parameters, || cancel.load(Relaxed)).map(|generated| generated.blueprint)
        }));
    }
}

fn open_finished_tower(mut dialog: Top<RandomTower>, mut requests: ResMut<Requests>, home: Res<Home>) {
    let Some(mut blueprint) = Task::finish(&mut dialog.generating).flatten() else { return };
    if let Some(day) = dialog.day {
        let name = |language: Language| Some(tr!(language, "daily-name", day = day.to_string()));
        blueprint.manifest.name = name(Language::English);
        blueprint.manifest.name_zh = name(Language::Chinese);
    }
    match dialog.purpose {
        Purpose::Play => requests.push(OpenTower(Tower::from_blueprint(blueprint).expect("a valid tower").into())),
        Purpose::Edit => requests.push(EditDocument(new_document(blueprint, dialog.parameters.seed, &home).into())),
    }
}

fn new_document(blueprint: Blueprint, seed: u64, home: &Path) -> Document {
    let folder = Document::unused_folder(home, &format!("tower-{seed}"));
    Document::unwritten(folder, TowerFiles { blueprint, manifest_text: None })
}

fn show(mut dialog: Top<RandomTower>, ui: Res<RootUi>, common: ReadCommon, waker: Res<Waker>) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    let title = if dialog.day.is_some() { tr!(language, "daily-tower") } else { tr!(language, "random-tower") };
    common.dialog(&ui, title, SIZE, |ui| {
        if dialog.generating.is_some() {
            let middle = ui.max_rect().center() - vec2(0.0, space::WIDE);
            Line::bold(tr!(language, "making-tower"), text::HEADING).centre(ui.painter(), middle);
            return None;
        }
        // They come first, so that Enter plays at once.
        let buttons = [
            (Button::new(tr!(language, "start-playing")).primary(true), Purpose::Play),
            (Button::new(tr!(language, "open-in-editor")), Purpose::Edit),
        ];
        let clicked = modal::foot(ui, buttons);
        parameter_fields(ui, language, &mut dialog.parameters);
        if let Some(purpose) = clicked {
            dialog.start(purpose, &waker);
        }
        None
    })
}

fn parameter_fields(ui: &mut Ui, language: Language, parameters: &mut Parameters) {
    let options = Difficulty::VARIANTS.iter().map(|&level| (level.describe(language), level)).collect();
    let place = fields::labelled(ui, &tr!(language, "difficulty"), LABEL_SHARE);
    fields::choice(ui, place, &mut parameters.difficulty, options);

    let label = tr!(language, "floors");
    let place = fields::labelled(ui, &label, LABEL_SHARE);
    let mut floors = u64::from(parameters.floors);
    fields::stepped_number(ui, place, &label, &mut floors, u64::from(*FLOORS.start())..=u64::from(*FLOORS.end()));
    parameters.floors = floors as u16;

    let label = tr!(language, "seed-label");
    let place = fields::labelled(ui, &label, LABEL_SHARE);
    fields::number(ui, place, &label, &mut parameters.seed, 0..=u64::MAX);

    let note = tr!(language, "random-note", slack = parameters.difficulty.slack());
    widgets::paragraph(ui, note, text::SMALL, theme::DIM);
}
