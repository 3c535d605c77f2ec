//! Dialogs, stacked over the title or the board. Only the top one is shown.

mod browser;
mod floors;
mod help;
mod history;
mod menu;
mod monster;
mod peril;
pub(super) mod question;
mod random;
mod saves;
mod settings;
mod shop;
mod side_games;
mod speech;
mod victory;

use std::path::Path;

use bevy::prelude::{In, Res, ResMut, Resource};
use bevy_egui::egui::{Ui, Vec2};
use browser::{Browser, Wanted};

use super::advice::Consult;
use super::editor::Editor;
use super::editor::chooser::Chooser;
use super::editor::forms::Form;
use super::ending::Ending;
use super::layout::Layout;
use super::log::News;
use super::panels::{Common, View};
use super::session::Keeping;
use super::{Command, CurrentGame, InterfaceCommand, Page};
use crate::app::shell::controls::Control;
use crate::app::shell::frames::Waker;
use crate::app::shell::modal;
use crate::app::shell::notes::Note;
use crate::app::shell::settings::Preferences;
use crate::app::shell::window::Canvas;
use crate::tower::definition::{Direction, KindId, Pos};
use crate::tower::draft::Document;
use crate::tower::history::{Game, route};
use crate::tower::rules::Action;

pub enum Dialog {
    Menu,
    Help,
    Settings,
    Keys,
    SideGames,
    Floors,
    Monster(Option<KindId>),
    Saves(saves::SaveList),
    History(Box<history::HistoryView>),
    Browser(Browser),
    Victory(victory::Victory),
    Chooser(Chooser),
    Form(Form),
    Random(random::Wishing),
    Defeat,
    Risk(Action, Pos),
    Speech(speech::Talk),
    Shop(Pos, Direction),
    Naming(question::Naming),
    Confirm(question::Confirm),
    Notice(Note),
}

impl Dialog {
    /// The control that opens it, and so closes it too.
    pub fn opened_by(&self) -> Option<Control> {
        match self {
            Self::Help => Some(Control::Help),
            Self::Floors => Some(Control::Floors),
            Self::Monster(_) => Some(Control::Details),
            Self::Saves(_) => Some(Control::Saves),
            Self::History(_) => Some(Control::History),
            _ => None,
        }
    }

    /// Its buttons show the keys of play, so those keys must work.
    pub fn passes_keys(&self) -> bool {
        matches!(self, Self::Menu | Self::Victory(_) | Self::Defeat)
    }
}

#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.0.last()
    }

    pub(super) fn push(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    pub(super) fn close_top(&mut self) {
        self.0.pop();
    }

    pub(super) fn close_browser(&mut self) {
        self.0.pop_if(|dialog| matches!(dialog, Dialog::Browser(_)));
    }

    pub(super) fn close_all(&mut self) {
        self.0.clear();
    }

    /// Closes a question that has been answered, and brings the list under it up to date.
    pub(super) fn refresh(&mut self, home: &Path, game: Option<&Game>) {
        self.0.pop_if(|dialog| matches!(dialog, Dialog::Naming(_) | Dialog::Confirm(_)));
        match (self.0.last_mut(), game) {
            (Some(Dialog::Saves(list)), _) => *list = saves::SaveList::read(home),
            (Some(Dialog::History(history)), Some(game)) => history.refresh(game),
            _ => {}
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        common: &Common,
        view: Option<&View>,
        editor: Option<&Editor>,
        canvas: &Canvas,
    ) -> Option<Command> {
        match self.0.last_mut()? {
            Dialog::Menu => menu::show(ui, view?),
            Dialog::Help => help::show(ui, common, view),
            Dialog::Settings => settings::show(ui, common),
            Dialog::Keys => settings::keys(ui, common),
            Dialog::SideGames => side_games::show(ui, common),
            Dialog::Floors => floors::show(ui, view?),
            Dialog::Monster(kind) => monster::show(ui, view?, kind),
            Dialog::Saves(list) => list.show(ui, common, view),
            Dialog::History(history) => history.show(ui, view?),
            Dialog::Browser(browser) => browser.show(ui, common),
            Dialog::Victory(victory) => victory.show(ui, view?),
            Dialog::Chooser(chooser) => chooser.show(ui, common),
            Dialog::Form(form) => form.show(ui, common, editor?),
            Dialog::Random(wishing) => wishing.show(ui, common),
            Dialog::Defeat => peril::defeat(ui, view?),
            Dialog::Risk(action, at) => peril::ask(ui, view?, *action, *at),
            Dialog::Speech(talk) => talk.show(ui, view?, &Layout::new(canvas, view?.game.tower(), view?.floor()).grid),
            Dialog::Shop(at, direction) => shop::show(ui, view?, *at, *direction),
            Dialog::Naming(naming) => naming.show(ui, common),
            Dialog::Confirm(confirm) => confirm.show(ui, common),
            Dialog::Notice(note) => {
                modal::notice(ui, common.language, note).then(|| InterfaceCommand::CloseDialog.into())
            }
        }
    }
}

pub(super) fn open(
    In(page): In<Page>,
    mut dialogs: ResMut<Dialogs>,
    game: Option<Res<CurrentGame>>,
    preferences: Res<Preferences>,
    (keeping, waker): (Keeping, Res<Waker>),
    (consult, ending): (Consult, Res<Ending>),
    mut news: News,
) {
    let home = &keeping.home;
    let dialog = match (page, game.as_deref()) {
        (Page::Saves, _) if keeping.is_playtest() => return news.announce(super::saving::no_saves()),
        (Page::Form(form), _) => Dialog::Form(form),
        (Page::ChooseToEdit, _) => Dialog::Chooser(Chooser::read(home)),
        (Page::RandomTower, _) => Dialog::Random(random::Wishing::random(home, &waker)),
        (Page::DailyTower, _) => Dialog::Random(random::Wishing::daily(home, &waker)),
        (Page::OpenToEdit, _) => Dialog::Browser(Browser::at(Wanted::TowerToEdit, Path::new("."))),
        (Page::ChoosePicture(letter), _) => Dialog::Browser(Browser::at(Wanted::Picture(letter), Path::new("."))),
        (Page::Help, _) => Dialog::Help,
        (Page::Settings, _) => Dialog::Settings,
        (Page::SideGames, _) => Dialog::SideGames,
        (Page::Keys, _) => Dialog::Keys,
        (Page::Saves, _) => Dialog::Saves(saves::SaveList::read(home)),
        (Page::OpenTower, _) => Dialog::Browser(Browser::preferring(Wanted::Tower, &Document::shelf(home))),
        (Page::Confirm(command, name), _) => Dialog::Confirm(question::Confirm { command, name }),
        (_, None) => return,
        (Page::Menu, _) => Dialog::Menu,
        (Page::Defeat, _) => Dialog::Defeat,
        (Page::Risk(action, at), _) => Dialog::Risk(action, at),
        (Page::Speech(speeches), _) if let Some(Dialog::Speech(talk)) = dialogs.0.last_mut() => {
            return talk.speeches.extend(speeches);
        }
        (Page::Speech(speeches), _) => Dialog::Speech(speech::Talk { speeches, page: 0 }),
        (Page::Shop(at, direction), _) => Dialog::Shop(at, direction),
        (Page::Floors, _) => Dialog::Floors,
        (Page::Monster(kind), _) => Dialog::Monster(kind),
        (Page::ImportRoute, _) => Dialog::Browser(Browser::preferring(Wanted::Route, &route::folder(home))),
        (Page::History, Some(game)) => Dialog::History(history::HistoryView::of(game).into()),
        (Page::NameSave, Some(game)) => Dialog::Naming(question::Naming::save(game, preferences.language())),
        (Page::NamePoint(node), Some(game)) => {
            Dialog::Naming(question::Naming::point(game, node, preferences.language()))
        }
        (Page::Victory, Some(game)) => Dialog::Victory(victory::Victory::new(game, &ending.earlier_record, &consult)),
    };
    dialogs.push(dialog);
}

pub(super) fn frame(
    ui: &Ui,
    common: &Common,
    title: String,
    size: Vec2,
    content: impl FnOnce(&mut Ui) -> Option<Command>,
) -> Option<Command> {
    modal::dialog(ui, common.language, &title, size, InterfaceCommand::CloseDialog.into(), content)
}
