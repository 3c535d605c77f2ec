//! The title screen.

use bevy::prelude::{App, If, Res, ResMut};
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::catalogue::{Catalogue, Listing};
use super::chooser::Chooser;
use super::side_games::SideGames;
use super::{folders, random, tower_card};
use crate::app::play::controls::Control;
use crate::app::play::dialogs::help::Help;
use crate::app::play::dialogs::saves::SaveList;
use crate::app::play::dialogs::settings::SettingsDialog;
use crate::app::play::session::OpenTower;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::art::{self, Art};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::save_guard::Quit;
use crate::app::shell::schedule::{DrawLayer, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tower::history::Game;
use crate::tower::wording;
use crate::tr;

/// There are just two, so that dragging the window's edge seldom redraws the pictures.
struct Sizes {
    menu_width: f32,
    picture_width: f32,
    heading_height: f32,
}

const LARGE: Sizes = Sizes { menu_width: 690.0, picture_width: 480.0, heading_height: 124.0 };
const SMALL: Sizes = Sizes { menu_width: 570.0, picture_width: 330.0, heading_height: 92.0 };
const LARGE_FROM_WIDTH: f32 = 1240.0;
const LARGE_FROM_HEIGHT: f32 = 740.0;
const PICTURE_ASPECT: f32 = 0.75;
const CONTINUE_HEIGHT: f32 = 46.0;
const CONTINUE_TEXT: f32 = 19.0;
/// All that lies under the cards.
const BUTTONS_HEIGHT: f32 = 110.0;

// As shares of the heading's height.
const NAME_SIZE: f32 = 0.47;
const NAME_MIDDLE: f32 = 0.28;
const TAGLINE_MIDDLE: f32 = 0.76;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(DrawLayer::Screen, show);
}

fn show(mut ui: ResMut<RootUi>, common: ReadCommon, catalogue: If<Res<Catalogue>>) -> Option<Request> {
    let common = common.get();
    let language = common.language;
    let screen = ui.max_rect();
    let is_large = screen.width() >= LARGE_FROM_WIDTH && screen.height() >= LARGE_FROM_HEIGHT;
    let sizes = if is_large { LARGE } else { SMALL };
    let card_height = tower_card::height(sizes.menu_width, catalogue.towers.len());
    let mut height = sizes.heading_height + card_height + BUTTONS_HEIGHT;
    if catalogue.latest.is_some() {
        height += CONTINUE_HEIGHT + space::GAP;
    }
    let whole =
        Rect::from_center_size(screen.center(), vec2(sizes.picture_width + space::GUTTER + sizes.menu_width, height));
    let picture = Rect::from_center_size(
        pos2(whole.left() + sizes.picture_width / 2.0, whole.center().y),
        vec2(sizes.picture_width, sizes.picture_width / PICTURE_ASPECT),
    );
    art::paint(ui.painter(), Art("title-tower"), picture);

    let ui = &mut widgets::region(&mut ui, whole.with_min_x(whole.right() - sizes.menu_width));
    ui.spacing_mut().item_spacing.y = space::GAP;
    heading(ui, language, sizes.heading_height);
    let continued = catalogue.latest.as_ref().and_then(|save| continue_button(ui, language, &save.game));
    let tower = tower_cards(ui, language, &catalogue.towers, card_height);
    ui.add_space(space::TIGHT);
    let activity = activity_buttons(ui, language);
    let utility = utility_buttons(ui, &common);
    let version = Line::dim(env!("CARGO_PKG_VERSION"), text::CAPTION).color(theme::FAINT);
    version.paint(ui.painter(), Align2::RIGHT_BOTTOM, screen.max - vec2(space::MARGIN, space::GAP));
    utility.or(activity).or(tower).or(continued)
}

fn heading(ui: &mut Ui, language: Language, height: f32) {
    let top = widgets::strip(ui, height).center_top();
    Line::bold(tr!(language, "game-name"), (height * NAME_SIZE).round())
        .color(theme::ACCENT)
        .centre(ui.painter(), top + vec2(0.0, height * NAME_MIDDLE));
    Line::dim(tr!(language, "tagline"), text::SUBHEADING)
        .centre(ui.painter(), top + vec2(0.0, height * TAGLINE_MIDDLE));
}

fn continue_button(ui: &mut Ui, language: Language, game: &Game) -> Option<Request> {
    let name = game.tower().name(language);
    let state = game.state();
    let floor = wording::floor_label(game.tower(), state.pos.floor);
    let summary = tr!(language, "game-summary", name = name, floor = floor, hp = state.hero.hp);
    let button = Button::new(tr!(language, "continue")).key(summary).text_size(CONTINUE_TEXT).primary(true);
    let place = widgets::strip(ui, CONTINUE_HEIGHT);
    widgets::button_row(ui, place, [(button, OpenTower(game.tower().clone()).into())])
}

fn tower_cards(ui: &mut Ui, language: Language, towers: &[Listing], height: f32) -> Option<Request> {
    let places = widgets::columns(widgets::strip(ui, height), towers.len(), tower_card::GAP);
    let mut request = None;
    for (listing, place) in towers.iter().zip(places) {
        if tower_card::show(ui, place, language, listing) {
            request = Some(OpenTower(listing.tower.clone()).into());
        }
    }
    request
}

fn activity_buttons(ui: &mut Ui, language: Language) -> Option<Request> {
    let buttons = [
        (Button::new(tr!(language, "daily-tower")), random::open_daily()),
        (Button::new(tr!(language, "random-tower")), random::open()),
        (Button::new(tr!(language, "open-tower")), folders::browse_to_play()),
        (Button::new(tr!(language, "editor")), stack::open_new::<Chooser>()),
        (Button::new(tr!(language, "side-games")), stack::open(SideGames)),
    ];
    let row = widgets::strip(ui, height::LARGE_BUTTON);
    widgets::button_row(ui, row, buttons)
}

fn utility_buttons(ui: &mut Ui, common: &Common) -> Option<Request> {
    let language = common.language;
    let buttons = [
        (common.button(tr!(language, "saved-games"), Control::Saves), stack::open_new::<SaveList>()),
        (common.button(tr!(language, "help"), Control::Help), stack::open(Help)),
        (Button::new(tr!(language, "settings")), stack::open(SettingsDialog)),
        language_button(language.next()),
        (Button::new(tr!(language, "quit")), Quit.into()),
    ];
    let row = widgets::strip(ui, height::LARGE_BUTTON);
    widgets::button_row(ui, row, buttons)
}

fn language_button(language: Language) -> (Button, Request) {
    let choose = Request::new(move |world| world.resource_mut::<Preferences>().choose_language(language));
    (Button::new(tr!(language, "language-name")), choose)
}
