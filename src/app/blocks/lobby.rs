//! The screen on which the difficulty is chosen.

use bevy_egui::egui::{Painter, Rect, StrokeKind, Ui, vec2};
use strum::VariantArray;

use super::colors::Colors;
use super::dialogs::Dialog;
use super::hud::paint_piece;
use super::{Command, Profile, ThemeChoice, wording};
use crate::app::shell::widgets::{self, Line};
use crate::blocks::{Difficulty, Lobby, Mode, Piece, Shape};
use crate::text::Language;
use crate::tr;

pub(super) fn show(ui: &mut Ui, language: Language, profile: &Profile, lobby: &Lobby) -> Option<Command> {
    let colors = Colors::from(profile.palette());
    let ui = &mut widgets::region(ui, Rect::from_center_size(ui.max_rect().center(), vec2(820.0, 556.0)));
    let head = widgets::strip(ui, 186.0);
    for ((&shape, color), place) in
        Shape::VARIANTS.iter().zip(colors.blocks).zip(widgets::columns(head.shrink2(vec2(110.0, 0.0)), 7, 0.0))
    {
        let piece = Piece { shape, orientation: matches!(shape, Shape::L | Shape::J | Shape::I).into() };
        paint_piece(ui.painter(), piece, color, place.center_top() + vec2(0.0, 22.0), 18.0);
    }
    Line::bold(tr!(language, "blockfall"), 60.0)
        .color(colors.warning)
        .centre(ui.painter(), head.center_top() + vec2(0.0, 88.0));
    let tagline = match lobby.mode.is_challenge {
        true => Line::bold(tr!(language, "challenge-on"), 16.0).color(colors.warning),
        false => Line::dim(tr!(language, "blockfall-tagline"), 16.0).color(colors.modest),
    };
    tagline.within(head.width()).centre(ui.painter(), head.center_top() + vec2(0.0, 150.0));

    let (mut asked, cards) = (None, widgets::strip(ui, 200.0));
    for (&difficulty, card) in lobby.offered().iter().zip(widgets::columns(cards, lobby.offered().len(), 12.0)) {
        let (name, is_chosen) = (wording::difficulty(language, difficulty), difficulty == lobby.mode.difficulty);
        let response =
            widgets::surface(ui, card, &name, true, (colors.card, colors.card.lerp_to_gamma(colors.mild, 0.4)));
        asked = response.clicked().then_some(Command::Begin(difficulty)).or(asked);
        paint_card(ui.painter(), card, language, &colors, Mode { difficulty, ..lobby.mode }, is_chosen);
    }
    let records = tr!(language, "records", normal = profile.records.normal, challenge = profile.records.challenge);
    let row = widgets::strip(ui, 40.0);
    Line::bold(records, 15.0).color(colors.modest).centre(ui.painter(), row.center());

    let row = widgets::strip(ui, 48.0);
    let starts = colors.button(tr!(language, "start"), "Enter", true).text_size(19.0).at(ui, row).clicked();
    let theme = match (profile.theme, &profile.imported) {
        (ThemeChoice::Imported, Some(theme)) => wording::theme_name(language, theme),
        (ThemeChoice::Light, _) => tr!(language, "theme-light"),
        _ => tr!(language, "theme-dark"),
    };
    let back = if lobby.mode.is_challenge { tr!(language, "challenge-off") } else { tr!(language, "back") };
    let buttons = [
        (tr!(language, "theme-named", name = theme), "T", Command::NextTheme),
        (tr!(language, "settings"), "O", Command::Show(Dialog::Options)),
        (tr!(language, "help"), "F1", Command::Show(Dialog::Help)),
        (back, "Esc", Command::Back),
    ];
    let row = widgets::strip(ui, 40.0);
    let chosen =
        widgets::button_row(ui, row, buttons.map(|(label, key, command)| (colors.button(label, key, false), command)));
    chosen.or(asked).or(starts.then_some(Command::Begin(lobby.mode.difficulty)))
}

fn paint_card(painter: &Painter, card: Rect, language: Language, colors: &Colors, mode: Mode, is_chosen: bool) {
    let (color, key, penalties) = match mode.difficulty {
        Difficulty::Easy => (colors.pass, "E", tr!(language, "penalties-easy")),
        Difficulty::Hard => (colors.warning, "H", tr!(language, "penalties-hard")),
        Difficulty::Insane => (colors.fault, "I", tr!(language, "penalties-insane")),
        Difficulty::Beyond => (colors.blocks[1], "B", tr!(language, "penalties-beyond")),
    };
    if is_chosen {
        painter.rect_stroke(card, 8, (3.0, color), StrokeKind::Inside);
    }
    Line::bold(wording::difficulty(language, mode.difficulty), 28.0)
        .color(color)
        .left(painter, card.min + vec2(18.0, 34.0));
    Line::dim(key, 14.0).color(colors.modest).right(painter, card.right_top() + vec2(-18.0, 36.0));
    let facts = [
        tr!(language, "rows-a-second", speed = wording::rows_a_second(mode.difficulty.gravity_interval())),
        tr!(language, "points-times", times = mode.difficulty.multiplier()),
        penalties,
        if mode.allows_pause() { tr!(language, "can-pause") } else { tr!(language, "cannot-pause") },
    ];
    for (fact, index) in facts.into_iter().zip(0_u8..) {
        let line = Line::dim(fact, 15.0).color(if is_chosen { colors.strong } else { colors.modest });
        line.within(card.width() - 30.0).left(painter, card.min + vec2(18.0, 84.0 + 28.0 * f32::from(index)));
    }
}
