//! The log, and under it the button for collecting or travelling.

use bevy_egui::egui::{Ui, pos2};

use crate::app::play::controls::Control;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::log::Log;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::walking::{Browse, Travel};
use crate::app::shell::notes::Note;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tr;
use bevy::prelude::{App, Res, ResMut};

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Log, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, log: Res<Log>, playback: Res<FightPlayback>) -> Option<Request> {
    let view = &view.get();
    let ui = &mut **ui;
    let playing = !view.is_replay;
    // The last note would give away how the fight ends.
    let log = log.iter().rev().skip(if playback.is_running() { 1 } else { 0 });
    let language = view.language;
    let all = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    let (above, foot) = all.split_top_bottom_at_y(all.bottom() - 34.0);
    let card = if playing { above.with_max_y(above.bottom() - 8.0) } else { all };
    if card.height() > 36.0 {
        paint_notes(&mut widgets::card(ui, card), view, log);
    }
    let buttons = match (playing, view.viewing.is_browsing(view.game)) {
        (false, _) => return None,
        (true, false) => vec![view.control(tr!(language, "collect"), Control::Collect)],
        (true, true) => vec![
            (Button::new(tr!(language, "travel")).key("Enter").primary(true), Travel.into()),
            (Button::new(tr!(language, "back")).key("Esc"), Browse(view.game.state().pos.floor).into()),
        ],
    };
    widgets::button_row(ui, foot, buttons.into_iter().map(|(button, command)| (button.text_size(14.0), command)))
}

/// As many of the newest notes as fit whole, the latest last and brightest.
fn paint_notes<'a>(ui: &mut Ui, view: &View, log: impl Iterator<Item = &'a Note>) {
    const GAP: f32 = 4.0;
    let mut area = ui.max_rect().shrink2(bevy_egui::egui::vec2(4.0, 0.0));
    if area.height() > 90.0 {
        Line::bold(tr!(view.language, "log"), 12.0)
            .color(theme::DIM)
            .left(ui.painter(), pos2(area.left(), area.top() + 10.0));
        area.min.y += 26.0;
    }
    let mut room = area.height() + GAP;
    let texts = log.enumerate().map(|(age, note)| {
        let color = if age == 0 { note.color() } else { note.color().lerp_to_gamma(theme::FAINT, 0.55) };
        wrap::layout(ui.painter(), note.describe(view.language), theme::regular(13.0), color, area.width())
    });
    let fitting: Vec<_> = texts
        .take_while(|text| {
            room -= text.size().y + GAP;
            room >= 0.0
        })
        .collect();
    for text in fitting.into_iter().rev() {
        let height = text.size().y;
        ui.painter().galley(area.min, text, theme::TEXT);
        area.min.y += height + GAP;
    }
}
