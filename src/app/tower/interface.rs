//! Puts the panels and dialogs on the screen, and queues whatever they ask for.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{In, InMut, Res, ResMut};
use bevy_egui::egui;

use super::advice::{hints::Hints, lamp::Lamp, par::TowerPar};
use super::board::Marks;
use super::dialogs::Dialogs;
use super::editor::{self, Editor};
use super::layout::Layout;
use super::panels::{self, Common, View};
use super::ringside::Ringside;
use super::shelf::Shelf;
use super::tips::CurrentTip;
use super::{Command, CurrentGame, InterfaceCommand, Log, Replay, Requests, Viewing};
use crate::app::shell::frames::Frames;
use crate::app::shell::input::Inputs;
use crate::app::shell::settings::Preferences;
use crate::app::shell::widgets;
use crate::app::shell::window::Canvas;

/// Gives whether a menu is on the screen.
pub fn show(InMut(ui): InMut<egui::Ui>, mut interface: Interface) -> bool {
    interface.show(ui)
}

#[derive(SystemParam)]
pub struct Interface<'w> {
    game: Option<Res<'w, CurrentGame>>,
    replay: Option<Res<'w, Replay>>,
    editor: Option<Res<'w, Editor>>,
    shelf: Res<'w, Shelf>,
    ringside: Res<'w, Ringside>,
    preferences: Res<'w, Preferences>,
    canvas: Res<'w, Canvas>,
    viewing: Res<'w, Viewing>,
    inputs: Res<'w, Inputs>,
    marks: Res<'w, Marks>,
    tip: Res<'w, CurrentTip>,
    lamp: Res<'w, Lamp>,
    hints: Res<'w, Hints>,
    par: Res<'w, TowerPar>,
    log: Res<'w, Log>,
    dialogs: ResMut<'w, Dialogs>,
    requests: ResMut<'w, Requests>,
    frames: ResMut<'w, Frames>,
}

impl Interface<'_> {
    fn show(&mut self, ui: &mut egui::Ui) -> bool {
        let common = Common {
            language: self.preferences.language(),
            settings: &self.preferences.settings,
            rebinding: self.inputs.rebinding,
        };
        let view = self.game.as_deref().map(|game| View {
            common,
            game: self.ringside.shown(game),
            viewing: *self.viewing,
            par: self.par.par.as_ref(),
            is_playtest: self.editor.is_some(),
        });
        let screen = match &view {
            Some(view) => self.play_screen(ui, view),
            None if let Some(editor) = &self.editor => editor::screen::show(ui, &common, editor, &self.canvas),
            None => panels::title::show(ui, &common, &self.shelf),
        };
        let dialog = self.dialogs.show(ui, &common, view.as_ref(), self.editor.as_deref(), &self.canvas);
        if let Some(command) = dialog.or(screen) {
            self.requests.push(command);
            self.frames.request_next();
        }
        (view.is_none() && self.editor.is_none()) || self.dialogs.top().is_some()
    }

    fn play_screen(&self, ui: &mut egui::Ui, view: &View) -> Option<Command> {
        let layout = Layout::new(&self.canvas, view.game.tower(), view.floor());
        self.marks.paint(ui.painter(), view, &layout.grid, self.hints.shown.as_ref());
        panels::bout::paint(ui.painter(), view, &layout.grid, &self.ringside);
        let bar = match &self.replay {
            Some(replay) => panels::replay_bar::show(ui, layout.top, view, replay),
            None => panels::toolbar::show(ui, &layout, view),
        };
        let pointed = self.marks.preview.as_ref().map(|preview| preview.cell);
        let manual = panels::manual::show(&mut widgets::card(ui, layout.right), view, pointed);

        let mut column = widgets::region(ui, layout.left);
        column.spacing_mut().item_spacing.y = layout.gap - 2.0;
        let status = panels::status::show(&mut column, view, self.ringside.hero_hp());
        let lamp = if view.settings.show_lamp {
            panels::lamp::show(&mut column, view, &self.lamp, self.replay.is_none())
        } else {
            None
        };
        let tip = match (self.hints.shown.as_ref(), self.tip.tip) {
            _ if let Some(tool) = view.viewing.wielded => panels::tip::aiming(&mut column, view, tool),
            (hint, _) if hint.is_some() || self.hints.is_thinking() => panels::hint::show(&mut column, view, hint),
            (_, tip) => tip.and_then(|tip| panels::tip::show(&mut column, view, tip)),
        };
        let log = panels::log::show(
            &mut column,
            view,
            self.log.iter().rev().skip(self.ringside.bout.iter().len()),
            self.replay.is_none(),
        );
        bar.or(manual
            .or(status)
            .or(lamp)
            .or(tip)
            .or(log)
            .filter(|command| self.replay.is_none() || matches!(command, Command::Interface(_))))
    }
}

pub(super) fn carry_out(
    In(command): In<InterfaceCommand>,
    mut dialogs: ResMut<Dialogs>,
    mut viewing: ResMut<Viewing>,
    mut preferences: ResMut<Preferences>,
    mut inputs: ResMut<Inputs>,
) {
    match command {
        InterfaceCommand::CloseDialog => dialogs.close_top(),
        // Any command ends the watching of a fight, and this one does no more.
        InterfaceCommand::SkipFight => {}
        InterfaceCommand::ToggleManual => viewing.whole_manual ^= true,
        InterfaceCommand::ChooseLanguage(language) => preferences.choose_language(language),
        InterfaceCommand::ChangeSettings(settings) => preferences.settings = *settings,
        InterfaceCommand::Rebind(binding) => inputs.rebinding = Some(binding),
    }
}
