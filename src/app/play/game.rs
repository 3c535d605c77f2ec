//! The game on the board, and what the player is doing with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::screen::{InTower, Screen};
use crate::app::shell::notes::{Toast, Tone};
use crate::app::shell::schedule::React;
use crate::app::shell::settings::Home;
use crate::tower::definition::{KindId, Pos, Tool};
use crate::tower::history::Game;
use crate::tower::records::Records;
use crate::tower::rules::Fact;

/// It exists in the state [`InTower`].
#[derive(Resource, Deref, DerefMut)]
pub struct CurrentGame(pub Game);

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(InTower = InTower)]
pub enum Activity {
    #[default]
    Playing,
    Replay,
}

/// The order of work on entering a tower.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entering {
    /// Makes the [`CurrentGame`].
    Open,
    Prepare,
    /// Tells a newcomer what the tower has to say.
    Greet,
}

/// The order of work after each input.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reaction {
    Turns,
    Records,
    Speeches,
    Question,
    EndScreen,
}

/// The game has gone to another point of its history, or to another history, without a move.
#[derive(Event, Clone, Copy)]
pub struct PositionChanged;

/// A game begins, for the first time or after a restart. These are the facts of its opening triggers.
#[derive(Event, Clone)]
pub struct GameBegan(pub Vec<Fact>);

/// What the player is looking at.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewing {
    /// `None` follows the hero.
    pub(super) browsed: Option<u16>,
    pub whole_manual: bool,
    /// The tool that the next move or click will use.
    pub wielded: Option<Tool>,
    /// What the next direction, or a click beside the hero, is for.
    pub aim: Option<Aim>,
    /// While it is out, directions move it and not the hero. It lies on whichever floor is shown.
    pub(super) cursor: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Item(KindId),
    /// Taking an item without a step.
    Reach,
}

impl Viewing {
    pub fn floor(&self, game: &Game) -> u16 {
        self.browsed.filter(|&floor| game.tree().known_floors().contains(floor)).unwrap_or(game.state().pos.floor)
    }

    pub fn cursor_cell(&self, game: &Game) -> Option<Pos> {
        let Pos { row, col, .. } = self.cursor?;
        let floor = self.floor(game);
        let size = game.tower().floor(floor);
        Some(Pos { floor, row: row.min(size.rows - 1), col: col.min(size.cols - 1) })
    }

    pub fn is_browsing(&self, game: &Game) -> bool {
        self.floor(game) != game.state().pos.floor
    }

    /// Looks at the hero again, with no tool in hand.
    pub(super) fn follow_hero(&mut self) {
        self.browsed = None;
        self.wielded = None;
        self.aim = None;
        self.cursor = None;
    }
}

/// Where the open tower's results are stored. A playtest's are not.
#[derive(SystemParam)]
pub struct ResultStore<'w> {
    pub home: Res<'w, Home>,
    screen: Res<'w, State<Screen>>,
}

impl ResultStore<'_> {
    pub fn is_playtest(&self) -> bool {
        *self.screen.get() == Screen::Playtest
    }

    pub fn records(&self) -> Records {
        if self.is_playtest() { Records::NONE } else { Records::new(&self.home) }
    }
}

pub trait InitPerGame {
    /// Adds a resource that is as new for each tower that is opened.
    fn init_per_game<R: Resource + Default>(&mut self) -> &mut Self;
}

impl InitPerGame for App {
    fn init_per_game<R: Resource + Default>(&mut self) -> &mut Self {
        self.init_resource::<R>().add_systems(OnExit(InTower), |world: &mut World| world.insert_resource(R::default()))
    }
}

pub(super) fn plugin(app: &mut App) {
    let reactions = (Reaction::Turns, Reaction::Records, Reaction::Speeches, Reaction::Question, Reaction::EndScreen);
    app.add_sub_state::<Activity>()
        .init_per_game::<Viewing>()
        .configure_sets(OnEnter(InTower), (Entering::Open, Entering::Prepare, Entering::Greet).chain())
        .configure_sets(React, reactions.chain().run_if(in_state(InTower)))
        .add_systems(OnExit(InTower), withdraw_refusal)
        .add_observer(leave_position);
}

fn leave_position(_: On<PositionChanged>, mut viewing: ResMut<Viewing>, toast: ResMut<Toast>) {
    viewing.follow_hero();
    withdraw_refusal(toast);
}

/// It spoke of a position that is no longer on the board.
fn withdraw_refusal(mut toast: ResMut<Toast>) {
    toast.note.take_if(|note| note.tone == Tone::Refusal);
}
