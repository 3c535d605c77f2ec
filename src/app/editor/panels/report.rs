//! The solver's verdict, and the hero's HP along its best route.

use bevy::prelude::App;
use bevy_egui::egui::{Color32, Ui};

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::controls;
use crate::app::editor::state::Editor;
use crate::app::editor::view::View;
use crate::app::play::controls::Control;
use crate::app::play::widgets::chart::Chart;
use crate::app::play::widgets::signal_card;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, height, space};
use crate::app::shell::widgets;
use crate::text::Language;
use crate::tower::solver::Status;
use crate::tr;

/// Of the room that is left in the sidebar.
const CHART_SHARE: f32 = 0.45;
const MIN_CHART_HEIGHT: f32 = 110.0;
const MAX_CHART_HEIGHT: f32 = 200.0;

struct Verdict {
    color: Color32,
    heading: String,
    detail: String,
}

impl Verdict {
    fn new(color: Color32, heading: String, detail: String) -> Self {
        Self { color, heading, detail }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_sidebar_panel(Panel::Report, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let Verdict { color, heading, detail } = verdict(language, view.editor);
    signal_card::show(ui, (color, 1.0), heading, detail, 0.0);

    let best = view.editor.best_route()?;
    let card = widgets::strip(ui, (ui.available_height() * CHART_SHARE).clamp(MIN_CHART_HEIGHT, MAX_CHART_HEIGHT));
    ui.painter().rect_filled(card, corner::CARD, theme::CARD);
    let (plot, foot) = card.shrink(space::SNUG).split_top_bottom_at_y(card.bottom() - height::BAR);
    let chart = Chart::of_hp(tr!(language, "hp-along-the-way"), &best.hp_curve);
    chart.show(ui, plot.with_max_y(plot.bottom() - space::TIGHT));
    let label = if view.editor.shows_route { tr!(language, "hide-route") } else { tr!(language, "show-route") };
    widgets::button_row(ui, foot, [controls::button(view, label, Control::Hint)]).flatten()
}

fn verdict(language: Language, editor: &Editor) -> Verdict {
    let Some(report) = &editor.report else {
        return match editor.faults.len() {
            0 => Verdict::new(theme::FAINT, tr!(language, "lamp-unsure"), tr!(language, "thinking")),
            count => {
                Verdict::new(theme::RED, tr!(language, "fault-count", count = count), tr!(language, "mend-faults"))
            }
        };
    };
    let hp = report.best.as_ref().map_or(0, |best| best.route.hp);
    let winnable = |detail| Verdict::new(theme::GREEN, tr!(language, "winnable"), detail);
    match report.status {
        Status::Optimal => winnable(tr!(language, "par-proved", hp = hp)),
        Status::Winnable if report.is_final() => winnable(tr!(language, "par-best-known", hp = hp)),
        Status::Winnable => winnable(tr!(language, "par-so-far", hp = hp)),
        Status::Unwinnable => Verdict::new(theme::RED, tr!(language, "lamp-lost"), tr!(language, "no-route-wins")),
        Status::Unknown if editor.tower.has_chance() => {
            Verdict::new(theme::BLUE, tr!(language, "lamp-chance"), tr!(language, "no-claims"))
        }
        Status::Unknown => Verdict::new(theme::YELLOW, tr!(language, "lamp-unsure"), tr!(language, "lamp-gave-up")),
    }
}
