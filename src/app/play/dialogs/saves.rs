//! The list of saved games, of every tower.

use std::path::Path;

use bevy_egui::egui::{Rect, Ui, vec2};

use super::keys::ClosedBy;
use super::naming;
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, Invoked};
use crate::app::play::game::{CurrentGame, ResultStore};
use crate::app::play::log::Announce;
use crate::app::play::saving::{self, DeleteSave, Overwrite, SavesChanged};
use crate::app::play::session::LoadSave;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::play::widgets::icons::{figure_row, hero_figures};
use crate::app::shell::dialogs::messages;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::settings::Home;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::platform::clock;
use crate::platform::storage::StoreError;
use crate::text::{Describe, Language, printable};
use crate::tower::history::{Game, Save, Slot, SlotKind, Slots};
use crate::tr;
use bevy::prelude::{App, Commands, Component, FromWorld, On, Query, Res, World};

const ROW_HEIGHT: f32 = 107.0;

/// A save is read when its row first comes into view.
#[derive(Component)]
#[require(ClosedBy(Control::Saves))]
pub struct SaveList(Vec<(Slot, Option<Result<Save, StoreError>>)>);

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(show).add_observer(open).add_observer(refresh);
}

fn open(invoked: On<Invoked>, mut commands: Commands, store: ResultStore) {
    if invoked.0 != Control::Saves {
        return;
    }
    if store.is_playtest() {
        commands.trigger(Announce(saving::no_saves_in_playtest()));
    } else {
        commands.queue(stack::open_new::<SaveList>());
    }
}

fn refresh(_: On<SavesChanged>, mut lists: Query<&mut SaveList>, home: Res<Home>) {
    for mut list in &mut lists {
        *list = SaveList::read(&home);
    }
}

fn show(
    mut list: Top<SaveList>,
    ui: Res<RootUi>,
    common: ReadCommon,
    game: Option<Res<CurrentGame>>,
) -> Option<Request> {
    list.show(&ui, &common.get(), game.as_ref().map(|game| &game.0))
}

impl FromWorld for SaveList {
    fn from_world(world: &mut World) -> Self {
        Self::read(world.resource::<Home>())
    }
}

impl SaveList {
    fn read(home: &Path) -> Self {
        Self(Slots::new(home).all().into_iter().map(|slot| (slot, None)).collect())
    }

    fn show(&mut self, ui: &Ui, common: &Common, playing: Option<&Game>) -> Option<Request> {
        let language = common.language;
        common.dialog(ui, tr!(language, "saved-games"), vec2(800.0, 600.0), |ui| {
            let save_as = playing.is_some() && Button::new(tr!(language, "new-save")).primary(true).show(ui).clicked();
            if self.0.is_empty() {
                Line::dim(tr!(language, "no-saves"), 15.0).centre(ui.painter(), ui.max_rect().center());
            }
            let mut asked = save_as.then(naming::name_save);
            widgets::scrolling(ui, |ui| {
                for (slot, save) in &mut self.0 {
                    let rect = widgets::strip(ui, ROW_HEIGHT);
                    // The rows just out of sight are laid out too, for the focus to move to.
                    if ui.is_rect_visible(rect.expand(2.0 * ROW_HEIGHT)) {
                        let ui = &mut ui.new_child(
                            bevy_egui::egui::UiBuilder::new().max_rect(rect).id(bevy_egui::egui::Id::new(&slot.path)),
                        );
                        asked =
                            row(ui, language, playing, slot, save.get_or_insert_with(|| slot.read())).or(asked.take());
                    }
                }
            });
            asked
        })
    }
}

fn row(
    ui: &mut Ui,
    language: Language,
    playing: Option<&Game>,
    slot: &Slot,
    save: &Result<Save, StoreError>,
) -> Option<Request> {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 8, theme::WINDOW);
    let (picture, text) = rect.shrink(8.0).split_left_right_at_x(rect.left() + ROW_HEIGHT - 8.0);
    let text = text.with_min_x(text.left() + 14.0);
    let buttons = Rect::from_min_size(text.right_top() + vec2(-300.0, 2.0), vec2(298.0, 34.0));
    let name = match (slot.kind, save) {
        (SlotKind::Auto, _) => tr!(language, "autosave"),
        (SlotKind::Quick, _) => tr!(language, "quick-slot"),
        (SlotKind::Named, save) => save.as_ref().map_or_else(|_| tr!(language, "save"), |save| printable(&save.name)),
    };
    Line::bold(&name, 17.0).within(buttons.left() - text.left() - 10.0).left(ui.painter(), text.min + vec2(0.0, 16.0));
    match save {
        Ok(Save { game, saved_at, .. }) => {
            let state = game.state();
            thumbnail::paint(ui.painter(), picture, game.tower(), state, state.pos.floor);
            let time = clock::local(*saved_at).strftime("%Y-%m-%d %H:%M").to_string();
            let place = if state.won {
                tr!(language, "victory")
            } else {
                tr!(language, "floor-number", floor = state.pos.floor_number())
            };
            let summary = format!("{time}  •  {place}  •  {}", game.tower().name(language));
            Line::dim(summary, 13.0).within(text.width()).left(ui.painter(), text.min + vec2(0.0, 48.0));
            let figures = Rect::from_min_size(text.min + vec2(0.0, 62.0), vec2(text.width(), 26.0));
            figure_row(ui.painter(), figures, &hero_figures(&state.hero), 15.0);
        }
        Err(error) => widgets::paragraph(
            &mut widgets::region(ui, text.with_min_y(text.top() + 38.0)),
            error.describe(language),
            12.0,
            theme::RED,
        ),
    }
    let same_tower = save
        .as_ref()
        .ok()
        .zip(playing)
        .is_some_and(|(save, playing)| save.game.tower().fingerprint() == playing.tower().fingerprint());
    let choices = [
        (Button::new(tr!(language, "load")).enabled(save.is_ok()), LoadSave(slot.clone()).into()),
        (
            Button::new(tr!(language, "overwrite")).enabled(same_tower && slot.kind == SlotKind::Named),
            ask_to_overwrite(slot, name.clone()),
        ),
        (Button::new(tr!(language, "delete")), ask_to_delete(slot, name)),
    ];
    widgets::button_row(ui, buttons, choices.map(|(button, command)| (button.text_size(14.0), command)))
}

fn ask_to_overwrite(slot: &Slot, name: String) -> Request {
    let overwrite = Overwrite(slot.clone(), name.clone());
    let question = move |language: Language| tr!(language, "confirm-overwrite", name = name);
    messages::confirm(|language| tr!(language, "overwrite"), question, overwrite)
}

fn ask_to_delete(slot: &Slot, name: String) -> Request {
    let question = move |language: Language| tr!(language, "confirm-delete", name = name);
    messages::confirm(|language| tr!(language, "delete"), question, DeleteSave(slot.clone()))
}
