//! The dialogs over the difficulty screen.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::colors::Colors;
use super::hud::paint_piece;
use super::{Command, Session, wording};
use crate::app::shell::notes::Note;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::{modal, options, rebinding, theme};
use crate::blocks::penalty::Kind;
use crate::blocks::theme::ThemeFile;
use crate::blocks::{Handling, Piece, Shape};
use crate::text::Language;
use crate::tr;

pub(super) enum Dialog {
    Options,
    Keys,
    Help,
    Import(ThemeFile),
    Notice(Note),
}

impl Dialog {
    /// The others are answered by any key.
    pub fn is_menu(&self) -> bool {
        matches!(self, Self::Options | Self::Keys)
    }
}

pub(super) fn show(ui: &Ui, session: &mut Session) -> Option<Command> {
    let language = session.preferences.language();
    match session.state.dialog.as_ref().filter(|_| session.state.round.is_none())? {
        Dialog::Options => settings(ui, language, session),
        Dialog::Keys => {
            rebinding::show(ui, language, &session.state.profile.bindings, session.inputs.rebinding).map(Command::Keys)
        }
        Dialog::Help => help(ui, language),
        Dialog::Import(theme) => import(ui, language, theme),
        Dialog::Notice(note) => modal::notice(ui, language, note).then_some(Command::Back),
    }
}

fn settings(ui: &Ui, language: Language, session: &mut Session) -> Option<Command> {
    modal::dialog(ui, language, &tr!(language, "settings"), vec2(480.0, 534.0), Command::Back, |ui| {
        let before = (session.state.profile.handling, !session.state.profile.hides_ghost);
        let (mut handling, mut ghost) = before;
        let Handling { repeat_delay_ms: delay, repeat_interval_ms: interval, soft_drop_factor: factor } = &mut handling;
        options::stepper(ui, tr!(language, "repeat-delay"), format!("{delay} ms"), delay, 10, Handling::DELAYS);
        options::stepper(
            ui,
            tr!(language, "repeat-interval"),
            format!("{interval} ms"),
            interval,
            3,
            Handling::INTERVALS,
        );
        options::stepper(ui, tr!(language, "soft-drop-speed"), format!("×{factor}"), factor, 2, Handling::FACTORS);
        options::switch(ui, language, tr!(language, "ghost-piece"), &mut ghost);
        if (handling, ghost) != before {
            session.change(move |profile| (profile.handling, profile.hides_ghost) = (handling, !ghost));
        }
        options::in_place(ui, &mut session.preferences);
        modal::foot(ui, [(Button::new(tr!(language, "change-keys")), Command::Show(Dialog::Keys))])
    })
}

fn help(ui: &Ui, language: Language) -> Option<Command> {
    modal::dialog(ui, language, &tr!(language, "help"), vec2(880.0, 500.0), Command::Back, |ui| {
        let places: Vec<_> = widgets::columns(ui.max_rect(), 2, 30.0).collect();
        let rules = &mut widgets::region(ui, places[0]);
        tr!(language, "blockfall-help").lines().for_each(|line| widgets::paragraph(rules, line, 14.0, theme::TEXT));
        let list = &mut widgets::region(ui, places[1]);
        for &kind in Kind::VARIANTS {
            let ([name, does], row) = (wording::penalty(language, kind), widgets::strip(list, 41.0));
            Line::bold(name, 15.0).color(theme::RED).left(list.painter(), row.min + vec2(0.0, 9.0));
            Line::dim(does, 14.0).within(row.width()).left(list.painter(), row.min + vec2(0.0, 29.0));
        }
        None
    })
}

fn import(ui: &Ui, language: Language, file: &ThemeFile) -> Option<Command> {
    let offered = &file.theme;
    modal::dialog(ui, language, &tr!(language, "import-theme"), vec2(560.0, 360.0), Command::Back, |ui| {
        let (colors, sample) = (Colors::from(&offered.palette), widgets::strip(ui, 124.0));
        ui.painter().rect(sample, 10, colors.background, (2.0, colors.mild), bevy_egui::egui::StrokeKind::Inside);
        let title = wording::theme_name(language, offered);
        Line::bold(title, 22.0)
            .color(colors.strong)
            .within(sample.width() - 24.0)
            .centre(ui.painter(), sample.center() - vec2(0.0, 32.0));
        for ((&shape, color), place) in
            Shape::VARIANTS.iter().zip(colors.blocks).zip(widgets::columns(sample.shrink(14.0), 7, 0.0))
        {
            paint_piece(ui.painter(), Piece { shape, orientation: 1 }, color, place.center() + vec2(0.0, 22.0), 14.0);
        }
        if let Some(path) = &file.refused_text {
            widgets::paragraph(ui, tr!(language, "theme-text-refused", path = path), 13.0, theme::ORANGE);
        }
        widgets::paragraph(ui, &offered.description, 14.0, theme::TEXT);
        if !offered.publisher.is_empty() {
            Line::dim(tr!(language, "theme-publisher", name = offered.publisher), 14.0).show(ui);
        }
        let accept = Button::new(tr!(language, "use-theme")).key(tr!(language, "any-key")).primary(true);
        modal::foot(
            ui,
            [
                (accept, Command::Import(offered.clone())),
                (Button::new(tr!(language, "cancel")).key("Esc"), Command::Back),
            ],
        )
    })
}
