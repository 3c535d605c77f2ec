//! What can be unlocked, and how near each is.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui, vec2};

use crate::app::garden::catalogue::LoadedCatalogue;
use crate::app::garden::profile::Profile;
use crate::app::garden::ware::{self, Ware};
use crate::app::garden::wording;
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::garden::Progress;
use crate::text::Language;
use crate::tr;

const SIZE: egui::Vec2 = vec2(880.0, 440.0);
const COLUMNS: usize = 3;
const TILE_HEIGHT: f32 = 66.0;
/// These are from a tile's top left corner.
const TEXT_X: f32 = icon::CARD + 2.0 * space::GAP;
const NAME_Y: f32 = 20.0;
const COUNT_Y: f32 = 21.0;
const DEED_Y: f32 = 44.0;

#[derive(Component, Clone)]
pub struct Unlocks;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(
    _: Top<Unlocks>,
    ui: Res<RootUi>,
    catalogue: Res<LoadedCatalogue>,
    profile: Res<Persisted<Profile>>,
    preferences: Res<Preferences>,
) -> Option<Request> {
    let language = preferences.language();
    let wares: Vec<Ware> = ware::lockable(&catalogue).collect();
    modal::dialog(&ui, language, &tr!(language, "unlocks"), SIZE, |ui| {
        Line::dim(tr!(language, "unlocks-note"), text::BODY).show(ui);
        widgets::scrolling(ui, |ui| {
            for row in wares.chunks(COLUMNS) {
                let places = widgets::columns(widgets::strip(ui, TILE_HEIGHT), COLUMNS, space::GAP);
                for (ware, place) in row.iter().zip(places) {
                    tile(ui, language, place, ware, &profile.progress);
                }
            }
        });
        None
    })
}

fn tile(ui: &mut Ui, language: Language, place: Rect, ware: &Ware, progress: &Progress) {
    let Some(unlock) = ware.unlock() else { return };
    let done = progress.count(&unlock.deed).min(unlock.count);
    let is_unlocked = done == unlock.count;
    let name = ware.name(language);
    widgets::tile(ui, place, &name, is_unlocked);

    let painter = ui.painter();
    widgets::icon(painter, ware.art(), place.left_center() + vec2(TEXT_X / 2.0, 0.0), icon::CARD);
    let count = Line::bold(format!("{done} / {}", unlock.count), text::SMALL)
        .color(if is_unlocked { theme::GREEN } else { theme::DIM })
        .right(painter, place.right_top() + vec2(-space::PADDING, COUNT_Y));
    Line::bold(name, text::LABEL)
        .color(ware.color())
        .within(count.left() - place.left() - TEXT_X - space::SNUG)
        .left(painter, place.min + vec2(TEXT_X, NAME_Y));
    Line::dim(wording::deed(language, &unlock.deed), text::SMALL)
        .within(place.width() - TEXT_X - space::GAP)
        .left(painter, place.min + vec2(TEXT_X, DEED_Y));
}
