//! Carries out commands, and keeps the save and the profile up to date.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialogs::Dialog;
use super::lawn::WaveProgress;
use super::profile::Music;
use super::sounds::Cue;
use super::{Garden, Interval, Profile, Siege, Stage, View, ware};
use crate::app::shell::Screen;
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::app::shell::input::Inputs;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::persisted::Change;
use crate::app::shell::rebinding::KeysCommand;
use crate::app::shell::save_guard::SaveGuard;
use crate::app::shell::settings::Preferences;
use crate::garden::{PlotAction, Progress, Purchase, Refusal, Run, Unlock};
use crate::platform::storage;
use crate::text::Describe;
use crate::tr;

#[derive(Clone)]
pub(super) enum Command {
    /// These two delete any saved run.
    NewRun,
    Delete,
    Continue,
    ToMenu,
    Buy(Purchase),
    Tend(usize, PlotAction),
    ChoosePlot(usize),
    /// The next plot that is chosen is where the present one's pot goes.
    Lift,
    ShowGarden(bool),
    ChooseMusic(Music),
    NextWave,
    ChooseCard(usize),
    Show(Dialog),
    Keys(KeysCommand),
    /// Leaves whatever is on top.
    Back,
}

#[derive(SystemParam)]
pub struct Session<'w> {
    pub(super) garden: ResMut<'w, Garden>,
    pub(super) preferences: ResMut<'w, Preferences>,
    pub(super) inputs: ResMut<'w, Inputs>,
    pub(super) frames: ResMut<'w, Frames>,
    pub(super) sounds: MessageWriter<'w, Sound>,
    pub(super) time: Res<'w, Time<Real>>,
    save_guard: SaveGuard<'w>,
    screen: ResMut<'w, NextState<Screen>>,
}

impl Session<'_> {
    pub(super) fn view(&self) -> View<'_> {
        let Garden { profile, market, stage, .. } = &*self.garden;
        let favours = stage.run().map(Run::shared_bonuses).unwrap_or_default();
        View {
            language: self.preferences.language(),
            profile,
            market,
            favours,
            by_keyboard: self.inputs.hover.is_none(),
        }
    }

    pub(super) fn change(&mut self, change: impl Change<Profile>) {
        self.garden.profile.change(&mut self.save_guard.toast, change);
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        let (now, Garden { stage, dialogs, market, profile, .. }) = (self.time.elapsed(), &mut *self.garden);
        match (command, stage) {
            (Command::NewRun, _) => {
                self.delete_save();
                self.enter(Stage::Siege(
                    Siege::new(Run::new(crate::platform::entropy::fresh_seed()), Duration::ZERO).into(),
                ));
            }
            (Command::Delete, _) => {
                self.delete_save();
                self.enter(Stage::menu(&self.garden.save_path));
            }
            (Command::Continue, Stage::Menu(Ok(Some(run)))) => {
                let interval = Interval::new((**run).clone(), now);
                self.enter(Stage::Interval(interval.into()));
            }
            (Command::ToMenu, _) if self.save_guard.may_leave() => {
                self.save_again();
                self.enter(Stage::menu(&self.garden.save_path));
            }
            (Command::NextWave, Stage::Interval(interval)) => {
                let siege = Siege::new(interval.run.clone(), now - interval.opened);
                self.enter(Stage::Siege(siege.into()));
            }
            (Command::Buy(purchase), Stage::Interval(interval)) => {
                let bought = interval.run.after_purchase(purchase, market, &profile.progress);
                self.adopt(bought, Cue::Purchase);
            }
            (Command::ChoosePlot(to), Stage::Interval(interval)) if interval.is_lifting => {
                interval.is_lifting = false;
                let moved =
                    (to != interval.plot).then(|| interval.run.after_action(interval.plot, PlotAction::Move(to)));
                moved.into_iter().for_each(|moved| self.adopt(moved, Cue::Planting));
            }
            (Command::Tend(plot, tending), Stage::Interval(interval)) => {
                dialogs.clear();
                let tended = interval.run.after_action(plot, tending);
                self.adopt(tended, Cue::Planting);
            }
            (Command::ChoosePlot(plot), Stage::Interval(interval)) => interval.plot = plot,
            (Command::Lift, Stage::Interval(interval)) => interval.is_lifting ^= true,
            (Command::ShowGarden(shown), Stage::Interval(interval)) => {
                (interval.shows_garden, interval.is_lifting) = (shown, false)
            }
            (Command::ChooseCard(slot), Stage::Siege(siege)) => siege.choose_card(slot),
            (Command::ChooseMusic(music), _) => self.change(move |profile| profile.music = music),
            (Command::Show(dialog), _) => dialogs.push(dialog),
            (Command::Keys(KeysCommand::Listen(binding)), _) => self.inputs.rebinding = Some(binding),
            (Command::Keys(KeysCommand::Reset), _) => self.change(move |profile| profile.bindings = default()),
            (Command::Back | Command::Keys(KeysCommand::Close), _) if !dialogs.is_empty() => _ = dialogs.pop(),
            (Command::Back, Stage::Menu(_)) => self.screen.set(Screen::Title),
            (Command::Back, Stage::Siege(siege)) if siege.is_lost() => self.carry_out(Command::ToMenu),
            (Command::Back, Stage::Interval(interval)) if interval.is_lifting => interval.is_lifting = false,
            (Command::Back, _) => dialogs.push(Dialog::Pause),
            _ => {}
        }
        if self.garden.is_in_menu() {
            self.keep_deeds();
        }
        self.frames.request_next();
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.keep_deeds();
        (self.garden.stage, self.garden.dialogs) = (stage, Vec::new());
    }

    /// Every change between waves is saved at once.
    fn adopt(&mut self, outcome: Result<Run, Refusal>, cue: Cue) {
        self.sounds.write(if outcome.is_ok() { cue } else { Cue::Refusal }.into());
        match outcome {
            Ok(run) => {
                self.save(&run);
                if let Stage::Interval(interval) = &mut self.garden.stage {
                    interval.adopt(run);
                }
            }
            Err(refusal) => {
                self.save_guard.toast.show(Note::new(Tone::Refusal, move |language| refusal.describe(language)))
            }
        }
    }

    pub(super) fn save(&mut self, run: &Run) {
        let outcome = storage::write(&self.garden.save_path, run);
        self.garden.unsaved = outcome.is_err().then(|| run.clone().into());
        self.save_guard.note(outcome);
    }

    pub(super) fn save_again(&mut self) {
        self.garden.unsaved.take().into_iter().for_each(|run| self.save(&run));
    }

    /// A run that cannot be read may yet be of use to a newer version, or be mended.
    pub(super) fn delete_save(&mut self) {
        self.garden.unsaved = None;
        self.save_guard.note(Ok(()));
        let (path, is_unreadable) = (&self.garden.save_path, matches!(self.garden.stage, Stage::Menu(Err(_))));
        if path.exists() {
            let outcome = if is_unreadable { storage::set_aside(path) } else { storage::delete(path) };
            outcome.unwrap_or_else(|error| self.save_guard.toast.show(Note::failure(error)));
        }
    }

    /// Whether the wave's counters have reached something that is still locked in the profile.
    pub(super) fn has_unlocked(&self) -> bool {
        let Stage::Siege(siege) = &self.garden.stage else { return false };
        let (stored, fresh) = (&self.garden.profile.progress, siege.lawn.get::<WaveProgress>());
        let is_reached = |unlock: &Unlock| {
            let count = stored.count(&unlock.deed);
            count < unlock.count && count.saturating_add(fresh.count(&unlock.deed)) >= unlock.count
        };
        ware::lockable(&self.garden.market).any(|ware| ware.unlock().as_ref().is_some_and(is_reached))
    }

    /// Moves the wave's counters to the profile, and names what they have unlocked.
    pub(super) fn keep_deeds(&mut self) {
        let Stage::Siege(siege) = &mut self.garden.stage else { return };
        let deeds = std::mem::take(&mut siege.lawn.world.resource_mut::<WaveProgress>().0);
        if deeds == Progress::default() {
            return;
        }
        let before = self.garden.profile.progress.clone();
        self.change(move |profile| profile.progress.add(&deeds));
        let is_new = |unlock: &_| !before.allows(unlock) && self.garden.profile.progress.allows(unlock);
        let unlocked: Vec<_> = ware::lockable(&self.garden.market).filter(|ware| is_new(ware.unlock())).collect();
        if !unlocked.is_empty() {
            self.save_guard.toast.show(Note::new(Tone::Good, move |language| {
                tr!(
                    language,
                    "unlocked",
                    names = unlocked.iter().map(|ware| ware.name(language)).collect::<Vec<_>>().join(" · ")
                )
            }));
        }
    }
}
