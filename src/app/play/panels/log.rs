//! The log, and under it the button for collecting or travelling.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::play::controls::Control;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::log::Log;
use crate::app::play::view::{LeftColumn, Panel, ReadView, View};
use crate::app::play::walking::{Act, Browse, Travel};
use crate::app::shell::notes::Note;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tower::definition::Power;
use crate::tower::rules::Action;
use crate::tr;

/// With less room than this the log is left out.
const SHORTEST_CARD: f32 = 36.0;
/// With less room than this the heading is left out.
const SHORTEST_WITH_HEADING: f32 = 90.0;
const HEADING_HEIGHT: f32 = 26.0;
/// How far the older notes fade to grey.
const OLD_NOTE_FADE: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Log, show);
}

fn show(mut ui: ResMut<LeftColumn>, view: ReadView, log: Res<Log>, playback: Res<FightPlayback>) -> Option<Request> {
    let view = view.get();
    let whole = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    let (above, foot) = whole.split_top_bottom_at_y(whole.bottom() - height::BAR);
    let card = if view.is_replay { whole } else { above.with_max_y(above.bottom() - space::GAP) };
    if card.height() > SHORTEST_CARD {
        // The last note would give away how the fight ends.
        let hidden = if playback.is_running() { 1 } else { 0 };
        paint_notes(&widgets::card(&mut ui, card), &view, log.iter().rev().skip(hidden));
    }
    if view.is_replay { None } else { buttons(&mut ui, foot, &view) }
}

fn buttons(ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
    let language = view.language;
    let buttons = if view.viewing.is_browsing(view.game) {
        let mut buttons = vec![(Button::new(tr!(language, "travel")).key("Enter").primary(true), Travel.into())];
        if view.game.state().has_power(view.game.tower(), Power::Flight) {
            buttons.push((Button::new(tr!(language, "fly")), Act(Action::Fly(view.floor())).into()));
        }
        buttons.push((Button::new(tr!(language, "back")).key("Esc"), Browse(view.game.state().pos.floor).into()));
        buttons
    } else if Control::Reach.applies_to(view.game.tower()) {
        vec![
            view.control(tr!(language, "collect-short"), Control::Collect),
            view.control(tr!(language, "reach"), Control::Reach),
        ]
    } else {
        vec![view.control(tr!(language, "collect"), Control::Collect)]
    };
    widgets::button_row(ui, rect, buttons.into_iter().map(|(button, request)| (button.text_size(text::BODY), request)))
}

/// As many of the newest notes as fit whole, the latest last and brightest.
fn paint_notes<'a>(ui: &Ui, view: &View, newest_first: impl Iterator<Item = &'a Note>) {
    let painter = ui.painter();
    let mut area = ui.max_rect().shrink2(vec2(space::TIGHT, 0.0));
    if area.height() > SHORTEST_WITH_HEADING {
        let heading = Line::bold(tr!(view.language, "log"), text::CAPTION).color(theme::DIM);
        heading.left(painter, area.min + vec2(0.0, space::PADDING));
        area.min.y += HEADING_HEIGHT;
    }
    let mut room = area.height();
    let mut fitting = Vec::new();
    for (age, note) in newest_first.enumerate() {
        let color = if age == 0 { note.color() } else { note.color().lerp_to_gamma(theme::FAINT, OLD_NOTE_FADE) };
        let mut galley =
            wrap::layout(painter, note.describe(view.language), theme::regular(text::SMALL), color, area.width());
        // A tower's own note can be taller than the whole log.
        if age == 0 && galley.size().y > room {
            let mut job = (*galley.job).clone();
            job.wrap.max_rows = (room / galley.size().y * galley.rows.len() as f32) as usize;
            galley = painter.layout_job(job);
        }
        if galley.size().y > room {
            break;
        }
        room -= galley.size().y + space::TIGHT;
        fitting.push(galley);
    }
    for galley in fitting.into_iter().rev() {
        let height = galley.size().y;
        painter.galley(area.min, galley, theme::TEXT);
        area.min.y += height + space::TIGHT;
    }
}
