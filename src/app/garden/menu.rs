//! Garden Siege's first screen.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::dialogs::{Dialog, Question};
use super::{Command, View};
use crate::app::shell::art::{self, Art};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::Run;
use crate::platform::storage::StoreError;
use crate::text::Describe;
use crate::tr;

pub(super) fn show(ui: &mut Ui, view: &View, saved: &Result<Option<Box<Run>>, StoreError>) -> Option<Command> {
    let (language, screen) = (view.language, ui.max_rect());
    let width = if screen.width() >= 1240.0 { 720.0 } else { 520.0 };
    let whole = Rect::from_center_size(screen.center(), vec2(width + 400.0, 440.0));
    art::paint(ui.painter(), Art("covers/garden"), whole.with_max_x(whole.left() + width));

    let ui = &mut widgets::region(ui, whole.with_min_x(whole.right() - 364.0));
    let head = widgets::strip(ui, 190.0);
    let name = Line::bold(tr!(language, "garden-siege"), 52.0).color(theme::ACCENT);
    name.within(head.width()).centre(ui.painter(), head.center_top() + vec2(0.0, 76.0));
    Line::dim(tr!(language, "garden-tagline"), 16.0)
        .within(head.width())
        .centre(ui.painter(), head.center_top() + vec2(0.0, 130.0));
    if view.profile.best_wave > 0 {
        let best = Line::bold(tr!(language, "best-wave", wave = view.profile.best_wave), 14.0).color(theme::GREEN);
        best.centre(ui.painter(), head.center_top() + vec2(0.0, 162.0));
    }
    let first = |label| Button::new(label).text_size(19.0).primary(true);
    let ask = |label, question| (Button::new(label), Command::Show(Dialog::Question(question)));
    let mut rows = match saved {
        Ok(None) => vec![vec![(first(tr!(language, "new-run")).key("Enter"), Command::NewRun)]],
        Ok(Some(run)) => vec![vec![(
            first(tr!(language, "continue")).key(tr!(language, "wave-number", wave = run.wave())),
            Command::Continue,
        )]],
        Err(error) => {
            widgets::paragraph(ui, error.describe(language), 13.0, theme::RED);
            Vec::new()
        }
    };
    if !matches!(saved, Ok(None)) {
        rows.push(vec![
            ask(tr!(language, "control-restart"), Question::Restart),
            ask(tr!(language, "delete"), Question::Delete),
        ]);
    }
    let page = |label, dialog| (Button::new(label), Command::Show(dialog));
    rows.push(vec![
        (Button::new(tr!(language, "help")).key("F1"), Command::Show(Dialog::Help)),
        page(tr!(language, "unlocks"), Dialog::Unlocks),
    ]);
    rows.push(vec![
        page(tr!(language, "settings"), Dialog::Settings),
        (Button::new(tr!(language, "back")).key("Esc"), Command::Back),
    ]);
    rows.into_iter().fold(None, |asked, row| {
        let rect = widgets::strip(ui, if row.len() == 1 { 52.0 } else { 44.0 });
        widgets::button_row(ui, rect, row).or(asked)
    })
}
