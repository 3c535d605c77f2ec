//! Draws the difficulty screen.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, SystemSet, in_state};
use bevy_egui::egui::{Painter, Rect, StrokeKind, Ui, Vec2, vec2};
use strum::VariantArray;

use super::colors::Colors;
use super::dialogs::help::Help;
use super::dialogs::settings::Settings;
use super::lobby::{ChooseDifficulty, CurrentLobby, GoBack};
use super::pieces::paint_piece;
use super::profile::{NextTheme, Profile, ThemeChoice};
use super::stage::Stage;
use super::wording;
use crate::app::shell::dialogs::stack;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::{Draw, DrawLayer, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme::{corner, height, space, stroke, text};
use crate::app::shell::widgets::{self, Line};
use crate::blocks::{Difficulty, Lobby, Mode, Piece, Shape};
use crate::text::Language;
use crate::tr;

const SIZE: Vec2 = vec2(820.0, 556.0);
const START_HEIGHT: f32 = 48.0;

const HEAD_HEIGHT: f32 = 186.0;
const PIECES_INDENT: f32 = 110.0;
const PIECE_CELL: f32 = 18.0;
const TITLE_TEXT: f32 = 60.0;
/// The middles of the head's rows, from its top.
const PIECES_Y: f32 = 22.0;
const TITLE_Y: f32 = 88.0;
const TAGLINE_Y: f32 = 150.0;

const CARD_HEIGHT: f32 = 200.0;
const CARD_INDENT: f32 = 18.0;
/// How far a card under the pointer goes towards the theme's mild colour.
const CARD_HIGHLIGHT: f32 = 0.4;
/// The middles of a card's lines, from its top.
const NAME_Y: f32 = 34.0;
const KEY_Y: f32 = 36.0;
const FIRST_FACT_Y: f32 = 84.0;
const FACT_PITCH: f32 = 28.0;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct LobbyPanel;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Draw, LobbyPanel.in_set(DrawLayer::Screen).run_if(in_state(Stage::Lobby)))
        .add_panel(LobbyPanel, show);
}

fn show(
    mut root: ResMut<RootUi>,
    lobby: Res<CurrentLobby>,
    profile: Res<Persisted<Profile>>,
    preferences: Res<Preferences>,
) -> Option<Request> {
    let view = View {
        language: preferences.language(),
        colors: Colors::from(profile.palette()),
        lobby: &lobby,
        profile: &profile,
    };
    let place = Rect::from_center_size(root.max_rect().center(), SIZE);
    let ui = &mut widgets::region(&mut root, place);
    view.head(ui);
    let card = view.cards(ui);
    view.records(ui);
    let start = view.start_button(ui);
    let button = view.button_row(ui);
    button.or(card).or(start)
}

struct View<'a> {
    language: Language,
    colors: Colors,
    lobby: &'a Lobby,
    profile: &'a Profile,
}

impl View<'_> {
    fn head(&self, ui: &mut Ui) {
        let head = widgets::strip(ui, HEAD_HEIGHT);
        let painter = ui.painter();
        let places = widgets::columns(head.shrink2(vec2(PIECES_INDENT, 0.0)), Shape::VARIANTS.len(), 0.0);
        for ((&shape, color), place) in Shape::VARIANTS.iter().zip(self.colors.blocks).zip(places) {
            let is_tall = matches!(shape, Shape::L | Shape::J | Shape::I);
            let piece = Piece { shape, orientation: if is_tall { 1 } else { 0 } };
            paint_piece(painter, piece, color, place.center_top() + vec2(0.0, PIECES_Y), PIECE_CELL);
        }
        Line::bold(tr!(self.language, "blockfall"), TITLE_TEXT)
            .color(self.colors.warning)
            .centre(painter, head.center_top() + vec2(0.0, TITLE_Y));
        let tagline = if self.lobby.mode.is_challenge {
            Line::bold(tr!(self.language, "challenge-on"), text::SUBHEADING).color(self.colors.warning)
        } else {
            Line::dim(tr!(self.language, "blockfall-tagline"), text::SUBHEADING).color(self.colors.modest)
        };
        tagline.within(head.width()).centre(painter, head.center_top() + vec2(0.0, TAGLINE_Y));
    }

    fn cards(&self, ui: &mut Ui) -> Option<Request> {
        let offered = self.lobby.offered();
        let places = widgets::columns(widgets::strip(ui, CARD_HEIGHT), offered.len(), space::MARGIN);
        let lit = self.colors.card.lerp_to_gamma(self.colors.mild, CARD_HIGHLIGHT);
        let mut asked = None;
        for (&difficulty, card) in offered.iter().zip(places) {
            let name = wording::difficulty(self.language, difficulty);
            if widgets::surface(ui, card, &name, true, (self.colors.card, lit)).clicked() {
                asked = Some(ChooseDifficulty(difficulty).into());
            }
            self.paint_card(ui.painter(), card, difficulty);
        }
        asked
    }

    fn paint_card(&self, painter: &Painter, card: Rect, difficulty: Difficulty) {
        let colors = &self.colors;
        let (color, key) = match difficulty {
            Difficulty::Easy => (colors.pass, "E"),
            Difficulty::Hard => (colors.warning, "H"),
            Difficulty::Insane => (colors.fault, "I"),
            Difficulty::Beyond => (colors.blocks[1], "B"),
        };
        let is_chosen = difficulty == self.lobby.mode.difficulty;
        if is_chosen {
            painter.rect_stroke(card, corner::BUTTON, (stroke::BOLD, color), StrokeKind::Inside);
        }
        Line::bold(wording::difficulty(self.language, difficulty), text::HEADLINE)
            .color(color)
            .left(painter, card.min + vec2(CARD_INDENT, NAME_Y));
        Line::dim(key, text::BODY).color(colors.modest).right(painter, card.right_top() + vec2(-CARD_INDENT, KEY_Y));

        let mut place = card.min + vec2(CARD_INDENT, FIRST_FACT_Y);
        for fact in wording::mode_facts(self.language, Mode { difficulty, ..self.lobby.mode }) {
            Line::dim(fact, text::LABEL)
                .color(if is_chosen { colors.strong } else { colors.modest })
                .within(card.width() - CARD_INDENT - space::MARGIN)
                .left(painter, place);
            place.y += FACT_PITCH;
        }
    }

    fn records(&self, ui: &mut Ui) {
        let records = self.profile.records;
        let words = tr!(self.language, "records", normal = records.normal, challenge = records.challenge);
        let row = widgets::strip(ui, height::LARGE_BUTTON);
        Line::bold(words, text::LABEL).color(self.colors.modest).centre(ui.painter(), row.center());
    }

    fn start_button(&self, ui: &mut Ui) -> Option<Request> {
        let row = widgets::strip(ui, START_HEIGHT);
        let button = self.colors.primary_button(tr!(self.language, "start")).key("Enter").text_size(text::LARGE);
        button.at(ui, row).clicked().then(|| ChooseDifficulty(self.lobby.mode.difficulty).into())
    }

    fn button_row(&self, ui: &mut Ui) -> Option<Request> {
        let language = self.language;
        let colors = &self.colors;
        let back = if self.lobby.mode.is_challenge { tr!(language, "challenge-off") } else { tr!(language, "back") };
        let buttons = [
            (colors.button(tr!(language, "theme-named", name = self.theme_name())).key("T"), NextTheme.into()),
            (colors.button(tr!(language, "settings")).key("O"), stack::open(Settings)),
            (colors.button(tr!(language, "help")).key("F1"), stack::open(Help)),
            (colors.button(back).key("Esc"), GoBack.into()),
        ];
        let row = widgets::strip(ui, height::LARGE_BUTTON);
        widgets::button_row(ui, row, buttons)
    }

    fn theme_name(&self) -> String {
        match (self.profile.theme, &self.profile.imported) {
            (ThemeChoice::Imported, Some(theme)) => wording::theme_name(self.language, theme),
            (ThemeChoice::Light, _) => tr!(self.language, "theme-light"),
            (ThemeChoice::Dark, _) | (ThemeChoice::Imported, None) => tr!(self.language, "theme-dark"),
        }
    }
}
