//! Everything that a key, a click or a panel can ask for.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::Resource;

use super::editor::EditCommand;
use super::editor::forms::Form;
use crate::app::shell::Screen;
use crate::app::shell::bindings::Binding;
use crate::app::shell::settings::Settings;
use crate::text::Language;
use crate::tower::definition::{Direction, KindId, Pos, Tool, Tower};
use crate::tower::history::{NodeId, Reach, Slot};
use crate::tower::rules::Action;
use crate::tower::story::Speech;

macro_rules! commands {
    ($($variant:ident($group:ident),)+) => {
        /// Each group has one system that carries it out.
        #[derive(Clone, Debug)]
        pub enum Command {
            $($variant($group),)+
        }

        $(impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$variant(command)
            }
        })+
    };
}

commands! {
    Play(PlayCommand),
    Save(SaveCommand),
    Session(SessionCommand),
    Replay(ReplayCommand),
    Advice(AdviceCommand),
    Edit(EditCommand),
    Show(Page),
    Interface(InterfaceCommand),
}

impl Command {
    /// Whether it goes to another point of the history, or to another game.
    pub(super) fn leaves_position(&self) -> bool {
        use PlayCommand::*;
        matches!(
            self,
            Self::Session(_)
                | Self::Replay(_)
                | Self::Save(SaveCommand::QuickLoad)
                | Self::Play(Undo(_) | Redo(_) | Restart | Jump(_))
        )
    }
}

#[derive(Clone, Debug)]
pub enum PlayCommand {
    Act(Action),
    /// An action whose risk the player has accepted.
    Dare(Action),
    /// Drinks holy water, or takes up or puts away a tool that is aimed.
    Wield(Tool),
    /// Goes there, or goes beside it and uses the tool in hand.
    WalkTo(Pos),
    /// To the floor that is being browsed.
    Travel,
    Collect,
    Undo(Reach),
    Redo(Reach),
    Restart,
    Jump(NodeId),
    Browse(u8),
}

#[derive(Clone, Debug)]
pub enum SaveCommand {
    QuickSave,
    QuickLoad,
    SaveAs(String),
    Overwrite(Slot, String),
    Delete(Slot),
    NamePoint(NodeId, String),
    ExportRoute(NodeId),
}

#[derive(Clone, Debug)]
pub enum SessionCommand {
    Resume(Arc<Tower>),
    OpenFolder(PathBuf),
    Load(Slot),
    /// A new game that is never saved or recorded.
    Playtest(Arc<Tower>),
    /// Or, from a playtest, back to the editor.
    ToTitle,
    SideGame(Screen),
    Quit,
}

#[derive(Clone, Debug)]
pub enum ReplayCommand {
    Watch(NodeId),
    /// From a node, through moves that are not in the history.
    WatchOn(NodeId, Vec<Action>),
    Import(PathBuf),
    TogglePause,
    Step(isize),
    Seek(usize),
    ChangeSpeed(isize),
    PlayFromHere,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdviceCommand {
    Hint,
    Rescue,
    WatchSolver,
}

/// A dialog to open.
#[derive(Clone, Debug)]
pub enum Page {
    Menu,
    Help,
    Settings,
    Keys,
    SideGames,
    Saves,
    Floors,
    History,
    Monster(Option<KindId>),
    OpenTower,
    OpenToEdit,
    ChoosePicture(char),
    ChooseToEdit,
    Form(Form),
    RandomTower,
    DailyTower,
    ImportRoute,
    Victory,
    Defeat,
    Speech(Vec<Speech>),
    /// The wares of the seller on a cell, which lies that way from the hero.
    Shop(Pos, Direction),
    /// Asks before an action that begins a fight, on this cell, that could kill.
    Risk(Action, Pos),
    NameSave,
    NamePoint(NodeId),
    /// Asks before a save is overwritten or deleted.
    Confirm(SaveCommand, String),
}

#[derive(Clone, Debug)]
pub enum InterfaceCommand {
    CloseDialog,
    ToggleManual,
    SkipFight,
    ChooseLanguage(Language),
    ChangeSettings(Box<Settings>),
    Rebind(Binding),
}

/// Commands waiting to be carried out.
#[derive(Resource, Default)]
pub struct Requests(pub(super) VecDeque<Command>);

impl Requests {
    pub fn push(&mut self, command: impl Into<Command>) {
        self.0.push_back(command.into());
    }
}
