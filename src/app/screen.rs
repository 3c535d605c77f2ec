//! Which room of the program is on the screen. A room leaves for another by setting this, and needs to know no more.

use bevy::prelude::*;

use super::shell::dialogs::stack;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Editor,
    /// The editor's draft is being played.
    Playtest,
    Blocks,
    Garden,
}

/// A tower is being played, for real or as a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InTower;

impl ComputedStates for InTower {
    type SourceStates = Screen;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Play | Screen::Playtest).then_some(Self)
    }
}

/// The editor has a tower open, even while it is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DraftOpen;

impl ComputedStates for DraftOpen {
    type SourceStates = Screen;

    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Editor | Screen::Playtest).then_some(Self)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<InTower>().add_computed_state::<DraftOpen>();
    for screen in [Screen::Title, Screen::Play, Screen::Editor, Screen::Playtest, Screen::Blocks, Screen::Garden] {
        app.add_systems(OnExit(screen), stack::close_all);
    }
}
