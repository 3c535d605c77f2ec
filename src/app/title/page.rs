//! The title screen.

use bevy_egui::egui::{Align2, Painter, Rect, pos2, vec2};

use super::catalogue::{Catalogue, Offer};
use super::chooser::Chooser;
use super::side_games::SideGames;
use super::{folders, random};
use crate::app::play::board::thumbnail;
use crate::app::play::controls::Control;
use crate::app::play::dialogs::help::Help;
use crate::app::play::dialogs::saves::SaveList;
use crate::app::play::dialogs::settings::SettingsDialog;
use crate::app::play::session::OpenTower;
use crate::app::play::view::ReadCommon;
use crate::app::play::widgets::icons::{medal, paint_medal};
use crate::app::shell::art::{self, Art};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::save_guard::Quit;
use crate::app::shell::schedule::{DrawLayer, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::Language;
use crate::tower::definition::Builtin;
use crate::tower::history::Save;
use crate::tower::records::Medal;
use crate::tower::rules::State;
use crate::tr;
use bevy::prelude::{App, If, Res, ResMut};

/// What a card holds under its thumbnail.
const CARD_TEXT: f32 = 128.0;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(DrawLayer::Screen, show);
}

fn show(mut ui: ResMut<RootUi>, common: ReadCommon, catalogue: If<Res<Catalogue>>) -> Option<Request> {
    let common = common.get();
    let ui = &mut **ui;
    let (language, screen) = (common.language, ui.max_rect());
    // In steps, so that dragging the window's edge seldom redraws the pictures.
    let is_roomy = screen.width() >= 1240.0 && screen.height() >= 740.0;
    let (width, picture, heading) = if is_roomy { (690.0, 480.0, 124.0) } else { (570.0, 330.0, 92.0) };
    let card_height = (width - 24.0) / 3.0 + CARD_TEXT;
    let height = heading + card_height + 8.0 + if catalogue.latest.is_some() { 156.0 } else { 102.0 };
    let whole = Rect::from_center_size(screen.center(), vec2(picture + 30.0 + width, height));
    let scene =
        Rect::from_center_size(pos2(whole.left() + picture / 2.0, whole.center().y), vec2(picture, picture / 0.75));
    art::paint(ui.painter(), Art("title-tower"), scene);

    let ui = &mut widgets::region(ui, whole.with_min_x(whole.right() - width));
    ui.spacing_mut().item_spacing.y = 8.0;
    let head = widgets::strip(ui, heading);
    let name = Line::bold(tr!(language, "game-name"), (heading * 0.47).round()).color(theme::ACCENT);
    name.centre(ui.painter(), head.center_top() + vec2(0.0, heading * 0.28));
    Line::dim(tr!(language, "tagline"), 16.0).centre(ui.painter(), head.center_top() + vec2(0.0, heading * 0.76));

    let mut asked = catalogue.latest.as_ref().and_then(|Save { game, .. }| {
        let (name, state) = (game.tower().name(language), game.state());
        let summary = tr!(language, "game-summary", name = name, floor = state.pos.floor_number(), hp = state.hero.hp);
        let (button, rect) = (Button::new(tr!(language, "continue")).key(summary), widgets::strip(ui, 46.0));
        button.text_size(19.0).primary(true).at(ui, rect).clicked().then(|| OpenTower(game.tower().clone()).into())
    });
    let row = widgets::strip(ui, card_height);
    for (offer, card) in catalogue.towers.iter().zip(widgets::columns(row, catalogue.towers.len(), 12.0)) {
        if widgets::tile(ui, card, &offer.tower.name(language), false).clicked() {
            asked = Some(OpenTower(offer.tower.clone()).into());
        }
        paint_card(ui.painter(), card.shrink(10.0), language, offer);
    }
    ui.add_space(4.0);
    let rows: [Vec<(Button, Request)>; 2] = [
        vec![
            (Button::new(tr!(language, "daily-tower")), random::open_daily()),
            (Button::new(tr!(language, "random-tower")), random::open()),
            (Button::new(tr!(language, "open-tower")), folders::browse_to_play()),
            (Button::new(tr!(language, "editor")), stack::open_new::<Chooser>()),
            (Button::new(tr!(language, "side-games")), stack::open(SideGames)),
        ],
        vec![
            (common.button(tr!(language, "saved-games"), Control::Saves), stack::open_new::<SaveList>()),
            (common.button(tr!(language, "help"), Control::Help), stack::open(Help)),
            (Button::new(tr!(language, "settings")), stack::open(SettingsDialog)),
            other_language(language),
            (Button::new(tr!(language, "quit")), Quit.into()),
        ],
    ];
    for row in rows {
        let rect = widgets::strip(ui, 40.0);
        asked = widgets::button_row(ui, rect, row).or(asked);
    }
    let version = Line::dim(env!("CARGO_PKG_VERSION"), 12.0).color(theme::FAINT);
    version.paint(ui.painter(), Align2::RIGHT_BOTTOM, screen.max - vec2(12.0, 8.0));
    asked
}

fn paint_card(painter: &Painter, card: Rect, language: Language, Offer { builtin, tower, par, best }: &Offer) {
    let (floor, blurb) = match builtin {
        Builtin::Classic => (0, tr!(language, "blurb-classic")),
        Builtin::Spire => (6, tr!(language, "blurb-spire")),
        Builtin::Fate => (4, tr!(language, "blurb-fate")),
    };
    let (picture, text) = card.split_top_bottom_at_y(card.top() + card.width());
    thumbnail::paint(painter, picture, tower, &State::new(tower), floor);
    if tower.has_chance() {
        widgets::icon(painter, Art("icon-dice"), picture.max - vec2(30.0, 30.0), 56.0);
    }
    let par = par.as_ref().and_then(|par| par.hp);
    let facts =
        tr!(language, "card-facts", floors = tower.floors().len(), par = par.map_or("–".into(), |hp| hp.to_string()));
    Line::bold(tower.name(language), 18.0).within(text.width()).left(painter, text.min + vec2(2.0, 19.0));
    Line::bold(facts, 13.0).color(theme::ACCENT).within(text.width()).left(painter, text.min + vec2(2.0, 43.0));
    let blurb = wrap::layout(painter, blurb, theme::regular(13.0), theme::DIM, text.width() - 2.0);
    painter.galley(text.min + vec2(2.0, 56.0), blurb, theme::DIM);

    let foot = text.left_bottom() + vec2(2.0, -11.0);
    match best {
        None => _ = Line::dim(tr!(language, "no-medal"), 13.0).color(theme::FAINT).left(painter, foot),
        Some(best) => {
            let (art, _) = medal(language, par.map(|par| Medal::of(best.hp, par)));
            paint_medal(painter, art, foot + vec2(12.0, 0.0), 32.0, best.hinted);
            let line = if best.hinted {
                Line::bold(tr!(language, "card-best-with-hints", hp = best.hp), 13.0).color(theme::DIM)
            } else {
                Line::bold(tr!(language, "card-best", hp = best.hp), 13.0).color(theme::GREEN)
            };
            line.within(text.width() - 34.0).left(painter, foot + vec2(32.0, 0.0));
        }
    }
}

fn other_language(language: Language) -> (Button, Request) {
    let other = language.next();
    (
        Button::new(tr!(other, "language-name")),
        Request::new(move |world| world.resource_mut::<Preferences>().choose_language(other)),
    )
}
