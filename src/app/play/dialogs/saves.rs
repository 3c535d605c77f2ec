//! The list of saved games, of every tower.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Painter, Rect, Ui, UiBuilder, Vec2, vec2};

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
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::platform::clock;
use crate::platform::storage::StoreError;
use crate::text::{Describe, Language, printable};
use crate::tower::history::{Game, Save, Slot, SlotKind, Slots};
use crate::tower::wording;
use crate::tr;

const SIZE: Vec2 = vec2(800.0, 600.0);
const ROW_HEIGHT: f32 = 107.0;
/// So many rows out of sight are laid out too, for the focus to move to.
const SPARE_ROWS: f32 = 2.0;
const BUTTONS: Vec2 = vec2(298.0, height::BAR);
/// From the top of a row's text.
const NAME_MIDDLE: f32 = 16.0;
const ERROR_TOP: f32 = 38.0;
const SUMMARY_MIDDLE: f32 = 48.0;
const FIGURES_TOP: f32 = 62.0;
const FIGURES_HEIGHT: f32 = 26.0;

#[derive(Component)]
#[require(ClosedBy(Control::Saves))]
pub struct SaveList(Vec<Entry>);

struct Entry {
    slot: Slot,
    /// It is read when its row first comes into view.
    save: Option<Result<Save, StoreError>>,
}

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
        Self(Slots::new(home).all().into_iter().map(|slot| Entry { slot, save: None }).collect())
    }

    fn show(&mut self, ui: &Ui, common: &Common, playing: Option<&Game>) -> Option<Request> {
        let language = common.language;
        common.dialog(ui, tr!(language, "saved-games"), SIZE, |ui| {
            let mut asked = None;
            if playing.is_some() && Button::new(tr!(language, "new-save")).primary(true).show(ui).clicked() {
                asked = Some(naming::name_save());
            }
            if self.0.is_empty() {
                Line::dim(tr!(language, "no-saves"), text::LABEL).centre(ui.painter(), ui.max_rect().center());
            }
            widgets::scrolling(ui, |ui| {
                for entry in &mut self.0 {
                    let rect = widgets::strip(ui, ROW_HEIGHT);
                    if ui.is_rect_visible(rect.expand(SPARE_ROWS * ROW_HEIGHT))
                        && let Some(request) = entry.show(ui, rect, language, playing)
                    {
                        asked = Some(request);
                    }
                }
            });
            asked
        })
    }
}

impl Entry {
    fn show(&mut self, ui: &mut Ui, rect: Rect, language: Language, playing: Option<&Game>) -> Option<Request> {
        let slot = &self.slot;
        let save = &*self.save.get_or_insert_with(|| slot.read());
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).id(Id::new(&slot.path)));
        ui.painter().rect_filled(rect, corner::BUTTON, theme::WINDOW);
        let inside = rect.shrink(space::GAP);
        let (picture, body) = inside.split_left_right_at_x(inside.left() + inside.height());
        let body = body.with_min_x(body.left() + space::INSET);
        let buttons = Rect::from_min_size(body.right_top() + vec2(-BUTTONS.x - space::HAIR, space::HAIR), BUTTONS);

        let name = match (slot.kind, save) {
            (SlotKind::Auto, _) => tr!(language, "autosave"),
            (SlotKind::Quick, _) => tr!(language, "quick-slot"),
            (SlotKind::Named, Ok(save)) => printable(&save.name),
            (SlotKind::Named, Err(_)) => tr!(language, "save"),
        };
        let title = Line::bold(&name, text::HEADING).within(buttons.left() - body.left() - space::PADDING);
        title.left(ui.painter(), body.min + vec2(0.0, NAME_MIDDLE));
        match save {
            Ok(save) => paint_save(ui.painter(), picture, body, language, save),
            Err(error) => {
                let mut below_name = widgets::region(ui, body.with_min_y(body.top() + ERROR_TOP));
                widgets::paragraph(&mut below_name, error.describe(language), text::CAPTION, theme::RED);
            }
        }

        let is_same_tower = match (save, playing) {
            (Ok(save), Some(playing)) => save.game.tower().fingerprint() == playing.tower().fingerprint(),
            (Err(_), _) | (_, None) => false,
        };
        let can_overwrite = is_same_tower && slot.kind == SlotKind::Named;
        let choices = [
            (Button::new(tr!(language, "load")).enabled(save.is_ok()), LoadSave(slot.clone()).into()),
            (Button::new(tr!(language, "overwrite")).enabled(can_overwrite), ask_to_overwrite(slot, name.clone())),
            (Button::new(tr!(language, "delete")), ask_to_delete(slot, name)),
        ];
        widgets::button_row(ui, buttons, choices.map(|(button, request)| (button.text_size(text::BODY), request)))
    }
}

fn paint_save(painter: &Painter, picture: Rect, body: Rect, language: Language, save: &Save) {
    let tower = save.game.tower();
    let state = save.game.state();
    thumbnail::paint(painter, picture, tower, state, state.pos.floor);
    let time = clock::local(save.saved_at).strftime("%Y-%m-%d %H:%M").to_string();
    let place =
        if state.won { tr!(language, "victory") } else { wording::floor_title(language, tower, state.pos.floor) };
    let summary = format!("{time}  •  {place}  •  {}", tower.name(language));
    Line::dim(summary, text::SMALL).within(body.width()).left(painter, body.min + vec2(0.0, SUMMARY_MIDDLE));
    let figures = Rect::from_min_size(body.min + vec2(0.0, FIGURES_TOP), vec2(body.width(), FIGURES_HEIGHT));
    figure_row(painter, figures, &hero_figures(&state.hero), text::LABEL);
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
