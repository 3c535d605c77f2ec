//! The title screen.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::Common;
use crate::app::shell::art::{self, Art};
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::{Command, InterfaceCommand, Page, SessionCommand};
use crate::text::Language;
use crate::tower::history::Save;
use crate::tr;

const MENU_WIDTH: f32 = 340.0;

pub fn show(ui: &mut Ui, common: &Common, latest: Option<&Save>) -> Option<Command> {
    let (language, screen) = (common.language, ui.max_rect());
    // In steps, so that dragging the window's edge seldom redraws the picture.
    let height = (screen.height().min(840.0) / 40.0).floor() * 40.0 - 40.0;
    let whole = Rect::from_center_size(screen.center(), vec2(height * 0.75 + 60.0 + MENU_WIDTH, height));
    art::paint(ui.painter(), Art("title-tower"), Rect::from_min_size(whole.min, vec2(height * 0.75, height)));

    let column =
        Rect::from_min_size(pos2(whole.right() - MENU_WIDTH, screen.center().y - 245.0), vec2(MENU_WIDTH, 490.0));
    let ui = &mut widgets::region(ui, column);
    let head = widgets::strip(ui, 140.0);
    let size = if language == Language::Chinese { 76.0 } else { 54.0 };
    Line::bold(tr!(language, "game-name"), size)
        .color(theme::ACCENT)
        .within(MENU_WIDTH)
        .centre(ui.painter(), head.center_top() + vec2(0.0, 44.0));
    Line::dim(tr!(language, "tagline"), 16.0)
        .within(MENU_WIDTH)
        .centre(ui.painter(), head.center_top() + vec2(0.0, 106.0));

    let resume = latest.map(|save| SessionCommand::Resume(save.game.tower().clone()).into());
    let rows: [Vec<(Button, Option<Command>)>; 6] = [
        vec![(Button::new(tr!(language, "continue")).text_size(19.0).primary(true).enabled(resume.is_some()), resume)],
        vec![(
            Button::new(tr!(language, "new-game")).text_size(19.0).primary(latest.is_none()),
            Some(SessionCommand::NewGame.into()),
        )],
        vec![(Button::new(tr!(language, "open-tower")).text_size(19.0), Some(Page::OpenTower.into()))],
        vec![
            (common.button(tr!(language, "saved-games"), Control::Saves), Some(Page::Saves.into())),
            (common.button(tr!(language, "help"), Control::Help), Some(Page::Help.into())),
        ],
        vec![(Button::new(tr!(language, "settings")), Some(Page::Settings.into())), other_language(language)],
        vec![(Button::new(tr!(language, "quit")), Some(SessionCommand::Quit.into()))],
    ];
    let mut asked = None;
    for (index, row) in rows.into_iter().enumerate() {
        let rect = widgets::strip(ui, if index < 3 { 52.0 } else { 40.0 });
        asked = widgets::button_row(ui, rect, row).flatten().or(asked);
        if let (0, Some(Save { game, .. })) = (index, latest) {
            let (name, state) = (game.tower().name(language), game.state());
            let summary =
                tr!(language, "game-summary", name = name, floor = state.pos.floor_number(), hp = state.hero.hp);
            let line = widgets::strip(ui, 14.0);
            Line::dim(summary, 13.0).within(MENU_WIDTH).centre(ui.painter(), line.center() - vec2(0.0, 1.0));
        }
    }
    let version = Line::dim(env!("CARGO_PKG_VERSION"), 12.0).color(theme::FAINT);
    version.paint(ui.painter(), Align2::RIGHT_BOTTOM, screen.max - vec2(12.0, 8.0));
    asked
}

fn other_language(language: Language) -> (Button, Option<Command>) {
    let other = if language == Language::English { Language::Chinese } else { Language::English };
    (Button::new(tr!(other, "language-name")), Some(InterfaceCommand::ChooseLanguage(other).into()))
}
