//! Follows the pointer, and works out the way to the cell under it.

use bevy::prelude::*;

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::board::scenery;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Viewing};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::stack::DialogStack;
use crate::app::shell::input::Inputs;
use crate::app::shell::window::Canvas;
use crate::tower::definition::{Gain, Loot, Pos, Thing, Tool};
use crate::tower::history::Game;
use crate::tower::insight::{self, Saving};
use crate::tower::walk::{self, Trip};

/// The cell under the pointer, if there is anything to say of it.
#[derive(Resource, Default)]
pub struct Pointed(pub(super) Option<Preview>);

pub(super) struct Preview {
    pub cell: Pos,
    pub trip: Option<Trip>,
    /// What the cell's ATK, DEF or MDEF would save.
    pub saving: Option<Saving>,
}

impl Pointed {
    pub fn cell(&self) -> Option<Pos> {
        self.0.as_ref().map(|preview| preview.cell)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Pointed>()
        .add_systems(Update, follow_pointer.run_if(in_state(InTower)).in_set(BoardStep::Animate));
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn follow_pointer(
    mut pointed: ResMut<Pointed>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
    grid: Res<ShownGrid>,
    inputs: Res<Inputs>,
    canvas: Res<Canvas>,
    dialogs: Res<DialogStack>,
    activity: Res<State<Activity>>,
    playback: Res<FightPlayback>,
) {
    let can_click = dialogs.is_empty() && *activity.get() == Activity::Playing && !playback.is_running();
    let pointer = if can_click && viewing.aim.is_none() { inputs.hover } else { None };
    let cell = pointer.and_then(|pointer| grid.cell_at(canvas.point_at(pointer)));
    if game.is_changed() || viewing.is_changed() || cell != pointed.cell() {
        pointed.0 = cell.and_then(|cell| Preview::of(&game, cell, viewing.wielded));
    }
}

impl Preview {
    fn of(game: &Game, cell: Pos, wielded: Option<Tool>) -> Option<Self> {
        let tower = game.tower();
        let state = game.state();
        let thing = state.thing_at(tower, cell);
        let is_target = match wielded {
            Some(tool) => tool.suits(tower, state, cell),
            None => !state.kind_at(tower, cell).is_some_and(|kind| scenery::is_mere_wall(tower, kind)),
        };
        if !is_target || cell == state.pos {
            return None;
        }
        let gain = if let Thing::Shop(shop) = thing {
            shop.gain
        } else if let Some(Loot::Item(gain)) =
            state.occupant(tower, cell).and_then(|kind| tower.loot_on(kind, cell.floor))
        {
            gain
        } else {
            Gain::NONE
        };
        let helps_in_fights = Gain { hp: 0, ..gain } != Gain::NONE;
        let saving = helps_in_fights.then(|| insight::saving_so_far(tower, state, gain));
        Some(Self { cell, trip: walk::trip(tower, state, cell), saving })
    }
}
