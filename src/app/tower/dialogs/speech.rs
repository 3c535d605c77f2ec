//! Someone speaking, a page at a time.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::shell::modal;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::app::tower::layout::Grid;
use crate::app::tower::panels::View;
use crate::app::tower::{Command, InterfaceCommand};
use crate::text::Describe;
use crate::tower::story::Speech;
use crate::tr;

const PORTRAIT: f32 = 104.0;

pub struct Talk {
    pub(super) speeches: Vec<Speech>,
    pub(super) page: usize,
}

impl Talk {
    pub(super) fn show(&mut self, ui: &Ui, view: &View, grid: &Grid) -> Option<Command> {
        let (language, tower) = (view.language, view.game.tower());
        let pages =
            self.speeches.iter().flat_map(|speech| speech.lines(tower).iter().map(|line| (speech.speaker, line)));
        let (count, (speaker, line)) = (pages.clone().count(), pages.clone().nth(self.page)?);
        let (speaker, close) = (tower.kind(speaker), Command::from(InterfaceCommand::CloseDialog));
        let width = (grid.rect.width() - 24.0).clamp(460.0, 620.0);
        let text = wrap::layout(
            ui.painter(),
            line.describe(language),
            theme::regular(16.0),
            theme::TEXT,
            width - PORTRAIT - 44.0,
        );
        let card = grid.away_from(view.game.state().pos, vec2(width, text.size().y.clamp(72.0, 340.0) + 100.0));
        modal::sheet(ui, card, close.clone(), |ui| {
            let (portrait, words) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + PORTRAIT + 12.0);
            widgets::icon(ui.painter(), speaker.into(), portrait.center() - vec2(6.0, 0.0), PORTRAIT);
            let name = Line::bold(speaker.describe(language), 17.0).color(theme::ACCENT).within(words.width());
            name.left(ui.painter(), words.min + vec2(0.0, 10.0));
            let (body, foot) = words.with_min_y(words.top() + 28.0).split_top_bottom_at_y(words.bottom() - 32.0);
            widgets::scrolling(&mut widgets::region(ui, body), |ui| ui.label(text));
            Line::dim(format!("{} / {count}", self.page + 1), 13.0).left(ui.painter(), foot.left_center());

            let place =
                |right: f32| Rect::from_min_size(foot.right_top() - vec2(right, 0.0), vec2(112.0, foot.height()));
            let is_last = self.page + 1 == count;
            let next = Button::new(if is_last { tr!(language, "close") } else { tr!(language, "speech-next") });
            let goes_on = next.key("Enter").text_size(14.0).primary(true).at(ui, place(112.0)).clicked();
            let skip = Button::new(tr!(language, "speech-skip")).key("Esc").text_size(14.0);
            let is_skipped = !is_last && skip.at(ui, place(231.0)).clicked();
            self.page += usize::from(goes_on && !is_last);
            (is_skipped || (goes_on && is_last)).then_some(close)
        })
    }
}
