//! The floors, the solver's report, and the list of what is wrong.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::forms::Form;
use super::screen::control;
use super::{EditCommand, Editor};
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::app::tower::panels::plot::Chart;
use crate::app::tower::panels::{Common, lamp};
use crate::app::tower::{Command, Page};
use crate::text::Describe;
use crate::tower::definition::{Fault, MAX_FLOORS, Problem};
use crate::tower::draft::{Edit, Report};
use crate::tower::solver::Status;
use crate::tower::wording;
use crate::tr;

const MOST_LISTED: usize = 60;

pub(super) fn show(ui: &mut Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let language = common.language;
    let mut asked = floors(ui, common, editor);
    let (color, heading, detail) = verdict(common, editor);
    lamp::card(ui, (color, 1.0), heading, detail, 0.0);
    if let Some(best) = editor.report.as_ref().and_then(|report| report.best.as_ref()) {
        let chart = widgets::strip(ui, (ui.available_height() * 0.45).clamp(110.0, 200.0));
        ui.painter().rect_filled(chart, 10, theme::CARD);
        let (plot, foot) = chart.shrink(6.0).split_top_bottom_at_y(chart.bottom() - 34.0);
        Chart::of_hp(tr!(language, "hp-along-the-way"), &best.hp_curve).show(ui, plot.with_max_y(plot.bottom() - 4.0));
        let label = if editor.shows_route { tr!(language, "hide-route") } else { tr!(language, "show-route") };
        asked = widgets::button_row(ui, foot, [control(common, editor, label, Control::Hint)]).flatten().or(asked);
    }
    let rest = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    problems(&mut widgets::card(ui, rest), common, editor).or(asked)
}

fn floors(ui: &mut Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let (language, floor, count) = (common.language, editor.floor, editor.draft().floor_count());
    let card = widgets::strip(ui, 128.0);
    let ui = &mut widgets::card(ui, card);
    ui.spacing_mut().item_spacing.y = 6.0;
    let head = widgets::strip(ui, 38.0);
    let (text, arrows) = head.split_left_right_at_x(head.right() - 92.0);
    let place = tr!(language, "floor-of", floor = usize::from(floor) + 1, floors = count);
    Line::bold(place, 17.0).within(text.width() - 6.0).left(ui.painter(), text.min + vec2(2.0, 9.0));
    let name = editor.tower.floor_name(language, floor).unwrap_or_default();
    Line::dim(name, 12.0).within(text.width() - 6.0).left(ui.painter(), text.min + vec2(2.0, 29.0));
    let steps = [("▼", Control::FloorBelow), ("▲", Control::FloorAbove)]
        .map(|(arrow, key)| control(common, editor, arrow.into(), key));
    let mut asked =
        widgets::button_row(ui, Rect::from_min_size(arrows.min + vec2(0.0, 4.0), vec2(92.0, 30.0)), steps).flatten();

    let edit =
        |label: String, is_possible, edit| (Button::new(label).enabled(is_possible), EditCommand::Edit(edit).into());
    let rows: [Vec<(Button, Command)>; 2] = [
        vec![
            edit(tr!(language, "add-floor"), count < MAX_FLOORS, Edit::AddFloor(floor)),
            edit(tr!(language, "remove-floor"), count > 1, Edit::RemoveFloor(floor)),
            (Button::new(tr!(language, "form-floor")), Page::Form(Form::Floor).into()),
        ],
        vec![
            edit(tr!(language, "lower-floor"), floor > 0, Edit::SwapFloors(floor, floor.saturating_sub(1))),
            edit(tr!(language, "raise-floor"), usize::from(floor) + 1 < count, Edit::SwapFloors(floor, floor + 1)),
        ],
    ];
    for row in rows {
        let rect = widgets::strip(ui, 28.0);
        asked =
            widgets::button_row(ui, rect, row.into_iter().map(|(button, command)| (button.text_size(13.0), command)))
                .or(asked);
    }
    asked
}

fn verdict(common: &Common, editor: &Editor) -> (Color32, String, String) {
    let language = common.language;
    let Some(report @ Report { status, best, .. }) = &editor.report else {
        return match editor.faults.len() {
            0 => (theme::FAINT, tr!(language, "lamp-unsure"), tr!(language, "thinking")),
            count => (theme::RED, tr!(language, "fault-count", count = count), tr!(language, "mend-faults")),
        };
    };
    let hp = best.as_ref().map_or(0, |best| best.route.hp);
    match status {
        Status::Optimal => (theme::GREEN, tr!(language, "winnable"), tr!(language, "par-proved", hp = hp)),
        Status::Winnable if report.is_final() => {
            (theme::GREEN, tr!(language, "winnable"), tr!(language, "par-best-known", hp = hp))
        }
        Status::Winnable => (theme::GREEN, tr!(language, "winnable"), tr!(language, "par-so-far", hp = hp)),
        Status::Unwinnable => (theme::RED, tr!(language, "lamp-lost"), tr!(language, "no-route-wins")),
        Status::Unknown if editor.tower.has_chance() => {
            (theme::BLUE, tr!(language, "lamp-chance"), tr!(language, "no-claims"))
        }
        Status::Unknown => (theme::YELLOW, tr!(language, "lamp-unsure"), tr!(language, "lamp-gave-up")),
    }
}

/// Each leads to its cell or its letter's form.
fn problems(ui: &mut Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let language = common.language;
    let fault = |Fault { problem, cell, letter, .. }: &Fault| {
        let words = match cell {
            Some(cell) => {
                tr!(language, "fault", place = wording::place(language, *cell), problem = problem.describe(language))
            }
            None if let Some(letter) = letter => {
                tr!(
                    language,
                    "fault",
                    place = editor.kind(*letter).describe(language),
                    problem = problem.describe(language)
                )
            }
            None if matches!(problem, Problem::StartOffMap { .. }) => tr!(language, "hero-off-map"),
            None => problem.describe(language),
        };
        let form = letter.map(|letter| Page::Form(Form::Entry(letter)).into());
        (words, theme::RED, cell.map(|cell| EditCommand::Point(cell).into()).or(form))
    };
    let missed = editor.report.iter().flat_map(|report| &report.unreachable).map(|&cell| {
        let (name, place) = (editor.tower.kind_at(cell).describe(language), wording::place(language, cell));
        (
            tr!(language, "never-reached", name = name, place = place),
            theme::ORANGE,
            Some(EditCommand::Point(cell).into()),
        )
    });
    let entries: Vec<(_, _, Option<Command>)> =
        editor.faults.iter().map(fault).chain(missed).take(MOST_LISTED).collect();
    if entries.is_empty() && editor.report.is_some() {
        widgets::paragraph(ui, tr!(language, "no-problems"), 13.0, theme::DIM);
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::scrolling(ui, |ui| {
        entries.into_iter().fold(None, |asked, (words, color, command)| {
            let text =
                wrap::layout(ui.painter(), words.clone(), theme::regular(12.0), color, ui.available_width() - 14.0);
            let row = widgets::strip(ui, text.size().y + 10.0);
            let is_clicked = widgets::tile(ui, row, &words, false).clicked();
            ui.painter().galley(row.min + vec2(7.0, 5.0), text, color);
            command.filter(|_| is_clicked).or(asked)
        })
    })
}
