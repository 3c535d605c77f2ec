//! The dialogs. A wave stands still while one is open.

use bevy_egui::egui::{Ui, vec2};

use super::controls::Control;
use super::ware::{self, Ware};
use super::wording;
use super::{Command, Session, Stage, View, panels};
use crate::app::shell::art::Art;
use crate::app::shell::notes::Note;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::{modal, options, rebinding, theme};
use crate::garden::catalogue::PlantId;
use crate::garden::{PlotAction, Run};
use crate::tr;

#[derive(Clone)]
pub(super) enum Dialog {
    Pause,
    Settings,
    Keys,
    Help,
    Unlocks,
    Victory,
    Question(Question),
    Notice(Note),
}

/// About something that cannot be taken back.
#[derive(Clone, Copy)]
pub(super) enum Question {
    Restart,
    Delete,
    LeaveWave,
    Sell(usize, PlantId),
    Eat(usize, PlantId),
}

pub(super) fn show(ui: &Ui, session: &mut Session) -> Option<Command> {
    let dialog = session.garden.dialogs.last()?;
    let (view, language) = (&session.view(), session.preferences.language());
    match dialog {
        Dialog::Pause => pause(ui, view, session.garden.stage.run()?, &session.garden.stage),
        Dialog::Keys => {
            rebinding::show(ui, language, &view.profile.bindings, session.inputs.rebinding).map(Command::Keys)
        }
        Dialog::Help => modal::help(ui, language, &tr!(language, "garden-help"), Command::Back),
        Dialog::Unlocks => unlocks(ui, view),
        Dialog::Victory => victory(ui, view),
        Dialog::Question(question) => ask(ui, view, *question),
        Dialog::Notice(note) => modal::notice(ui, language, note).then_some(Command::Back),
        Dialog::Settings => {
            modal::dialog(ui, language, &tr!(language, "settings"), vec2(480.0, 358.0), Command::Back, |ui| {
                options::in_place(ui, &mut session.preferences);
                modal::foot(ui, [(Button::new(tr!(language, "change-keys")), Command::Show(Dialog::Keys))])
            })
        }
    }
}

fn pause(ui: &Ui, view: &View, run: &Run, stage: &Stage) -> Option<Command> {
    let language = view.language;
    let (stats, leave) = match stage {
        Stage::Siege(siege) => {
            (siege.lawn.get::<super::lawn::Gardener>().stats, Command::Show(Dialog::Question(Question::LeaveWave)))
        }
        _ => (run.stats(), Command::ToMenu),
    };
    modal::dialog(ui, language, &tr!(language, "paused"), vec2(680.0, 450.0), Command::Back, |ui| {
        let buttons = [
            (view.button(tr!(language, "resume"), Control::Pause).primary(true), Command::Back),
            (Button::new(tr!(language, "help")), Command::Show(Dialog::Help)),
            (Button::new(tr!(language, "settings")), Command::Show(Dialog::Settings)),
            (Button::new(tr!(language, "replay-leave")), leave),
        ];
        let (asked, body) = (modal::foot(ui, buttons), ui.max_rect().with_max_y(ui.max_rect().bottom() - 54.0));
        panels::stats(ui, view, body.with_max_x(body.left() + 230.0), &stats);
        panels::items(ui, view, body.with_min_x(body.left() + 256.0), run);
        asked
    })
}

fn unlocks(ui: &Ui, view: &View) -> Option<Command> {
    let (language, wares): (_, Vec<Ware>) = (view.language, ware::lockable(view.market).collect());
    modal::dialog(ui, language, &tr!(language, "unlocks"), vec2(880.0, 440.0), Command::Back, |ui| {
        Line::dim(tr!(language, "unlocks-note"), 14.0).show(ui);
        widgets::scrolling(ui, |ui| {
            for row in wares.chunks(3) {
                for (ware, place) in row.iter().zip(widgets::columns(widgets::strip(ui, 66.0), 3, 8.0)) {
                    let Some(unlock) = ware.unlock() else { continue };
                    let (done, name) =
                        (view.profile.progress.count(&unlock.deed).min(unlock.count), ware.name(language));
                    widgets::tile(ui, place, &name, done == unlock.count);
                    widgets::icon(ui.painter(), ware.art(), place.left_center() + vec2(32.0, 0.0), 48.0);
                    let count = Line::bold(format!("{done} / {}", unlock.count), 13.0).color(if done == unlock.count {
                        theme::GREEN
                    } else {
                        theme::DIM
                    });
                    let count = count.right(ui.painter(), place.right_top() + vec2(-10.0, 21.0));
                    Line::bold(name, 15.0)
                        .color(ware.color())
                        .within(count.left() - place.left() - 70.0)
                        .left(ui.painter(), place.min + vec2(64.0, 20.0));
                    Line::dim(wording::deed(language, &unlock.deed), 13.0)
                        .within(place.width() - 72.0)
                        .left(ui.painter(), place.min + vec2(64.0, 44.0));
                }
            }
        });
        None
    })
}

fn victory(ui: &Ui, view: &View) -> Option<Command> {
    let language = view.language;
    modal::dialog(ui, language, &tr!(language, "lawn-held"), vec2(520.0, 290.0), Command::Back, |ui| {
        let stage = widgets::strip(ui, 124.0);
        widgets::icon(ui.painter(), Art("medal-gold"), stage.center(), stage.height());
        widgets::paragraph(ui, tr!(language, "lawn-held-detail"), 15.0, theme::TEXT);
        let play_on = Button::new(tr!(language, "play-endless")).primary(true);
        modal::foot(ui, [(play_on, Command::Back), (Button::new(tr!(language, "replay-leave")), Command::ToMenu)])
    })
}

fn ask(ui: &Ui, view: &View, question: Question) -> Option<Command> {
    let language = view.language;
    let (verb, words, command) = match question {
        Question::Restart => (tr!(language, "control-restart"), tr!(language, "ask-delete-run"), Command::NewRun),
        Question::Delete => (tr!(language, "delete"), tr!(language, "ask-delete-run"), Command::Delete),
        Question::LeaveWave => (tr!(language, "replay-leave"), tr!(language, "ask-leave-wave"), Command::ToMenu),
        Question::Sell(plot, kind) => (
            tr!(language, "sell"),
            tr!(language, "ask-sell", name = wording::plant_name(language, kind)),
            Command::Tend(plot, PlotAction::Sell),
        ),
        Question::Eat(plot, kind) => (
            tr!(language, "eat"),
            tr!(language, "ask-eat", name = wording::plant_name(language, kind)),
            Command::Tend(plot, PlotAction::Eat),
        ),
    };
    modal::confirm(ui, language, words, (verb, command), Command::Back)
}
