//! Follows the pointer or the cursor, and works out the way to the cell under it.

use bevy::prelude::*;

use crate::app::play::advice::prospects::KnownProspects;
use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::board::scenery;
use crate::app::play::fight_playback::FightPlayback;
use crate::app::play::game::{Activity, CurrentGame, InitPerGame, Viewing};
use crate::app::screen::InTower;
use crate::app::shell::dialogs::stack::DialogStack;
use crate::app::shell::input::Inputs;
use crate::app::shell::window::Canvas;
use crate::tower::coach::{Prospects, Value};
use crate::tower::definition::{Gain, Loot, Pos, Thing, Tool};
use crate::tower::history::Game;
use crate::tower::walk::{self, Trip};

/// The cell under the pointer, if there is anything to say of it.
#[derive(Resource, Default)]
pub struct Pointed(pub(super) Option<Preview>);

pub(super) struct Preview {
    pub cell: Pos,
    pub trip: Option<Trip>,
    /// What the cell's ATK, DEF or MDEF would save.
    pub value: Option<Value>,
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
    known: Res<KnownProspects>,
) {
    let can_click = dialogs.is_empty() && *activity.get() == Activity::Playing && !playback.is_running();
    let hovered = inputs.hover.and_then(|pointer| grid.cell_at(canvas.point_at(pointer)));
    let cell = viewing.cursor_cell(&game).or(hovered).filter(|_| can_click && viewing.aim.is_none());
    if game.is_changed() || viewing.is_changed() || known.is_changed() || cell != pointed.cell() {
        pointed.0 = cell.and_then(|cell| Preview::of(&game, known.prospects.as_ref(), cell, viewing.wielded));
    }
}

impl Preview {
    fn of(game: &Game, prospects: Option<&Prospects>, cell: Pos, wielded: Option<Tool>) -> Option<Self> {
        let tower = game.tower();
        let state = game.state();
        let thing = state.thing_at(tower, cell);
        let is_target = match wielded {
            Some(tool) => tool.suits(tower, state, cell),
            None => !state.kind_at(tower, cell).is_some_and(|kind| scenery::is_mere_wall(tower, kind)),
        };
        let has_note = game.tree().notes().get(cell).is_some();
        if (!is_target || cell == state.pos) && !has_note {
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
        let value = Value::of(tower, state, prospects, gain, Some(cell));
        Some(Self { cell, trip: walk::trip(tower, state, cell), value })
    }
}
