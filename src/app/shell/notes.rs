//! Short messages to the player. They are worded when shown, so they follow a change of language.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::{App, IntoScheduleConfigs, Real, Res, ResMut, Resource, Time, Update};
use bevy_egui::egui;

use super::frames::Frames;
use super::schedule::Phase;
use super::theme::{self, corner, space, stroke, text};
use super::wrap;
use crate::text::{Describe, Language};

const MARGIN: egui::Vec2 = egui::vec2(space::SECTION, space::PADDING);
const TOAST_WIDTH: f32 = 560.0;
/// From the window's edge to the text.
const EDGE_DISTANCE: f32 = 22.0;
const TOAST_TIME: Duration = Duration::from_secs(3);
const FAILURE_TOAST_TIME: Duration = Duration::from_secs(9);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Aside,
    Good,
    Refusal,
    Failure,
}

#[derive(Clone)]
pub struct Note {
    pub tone: Tone,
    words: Arc<dyn Fn(Language) -> String + Send + Sync>,
}

impl Note {
    pub fn new(tone: Tone, words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self { tone, words: Arc::new(words) }
    }

    pub fn good(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::new(Tone::Good, words)
    }

    pub fn refusal(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self::new(Tone::Refusal, words)
    }

    pub fn failure(error: impl Describe + Send + Sync + 'static) -> Self {
        Self::new(Tone::Failure, move |language| error.describe(language))
    }

    pub fn color(&self) -> egui::Color32 {
        match self.tone {
            Tone::Plain => theme::TEXT,
            Tone::Aside => theme::DIM,
            Tone::Good => theme::GREEN,
            Tone::Refusal => theme::ORANGE,
            Tone::Failure => theme::RED,
        }
    }
}

impl Describe for Note {
    fn describe(&self, language: Language) -> String {
        (self.words)(language)
    }
}

/// A note that floats over everything for a while, and takes neither keys nor clicks.
#[derive(Resource, Default)]
pub struct Toast {
    pub note: Option<Note>,
    until: Option<Duration>,
}

impl Toast {
    pub fn show(&mut self, note: Note) {
        *self = Self { note: Some(note), until: None };
    }

    pub fn paint(&self, context: &egui::Context, language: Language) {
        let Some(note) = &self.note else { return };
        let painter = context.layer_painter(egui::LayerId::new(egui::Order::Debug, "toast".into()));
        let text = wrap::layout(&painter, note.describe(language), theme::bold(text::LABEL), note.color(), TOAST_WIDTH);
        let rect = place(context, text.size());
        let edge = (stroke::EDGE, note.color());
        painter.rect(rect.expand2(MARGIN), corner::CARD, theme::WINDOW, edge, egui::StrokeKind::Inside);
        painter.galley(rect.min, text, note.color());
    }
}

/// At the foot of the window, or else above the speech or the dialog that is there.
pub fn place(context: &egui::Context, size: egui::Vec2) -> egui::Rect {
    let room = context.viewport_rect().shrink(EDGE_DISTANCE);
    let at_foot = egui::Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
    let card = context.memory(|memory| memory.top_modal_layer().and_then(|layer| memory.area_rect(layer.id)));
    let Some(card) = card.filter(|card| card.intersects(at_foot.expand2(MARGIN))) else { return at_foot };
    let above_card = at_foot.translate(egui::vec2(0.0, card.top() - EDGE_DISTANCE - at_foot.bottom()));
    if room.contains_rect(above_card) {
        above_card
    } else {
        egui::Align2::CENTER_TOP.align_size_within_rect(size, room)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(Update, expire.in_set(Phase::Present));
}

fn expire(mut toast: ResMut<Toast>, time: Res<Time<Real>>, mut frames: ResMut<Frames>) {
    let Some(note) = &toast.note else { return };
    let lasts = if note.tone == Tone::Failure { FAILURE_TOAST_TIME } else { TOAST_TIME };
    match toast.until {
        None => {
            toast.until = Some(time.elapsed() + lasts);
            frames.note_activity();
        }
        Some(until) if time.elapsed() > until => toast.note = None,
        Some(_) => {}
    }
}
