//! Using an item, or taking one from beside the hero, in a direction that the player may have to give.

use bevy::prelude::*;
use bevy_egui::egui::StrokeKind;

use super::controls::{Control, Invoked, OnControl};
use super::game::{Aim, CurrentGame, Viewing};
use super::turn::{Moves, Refused};
use super::view::{Panel, ReadView};
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, corner, space, stroke};
use crate::tower::definition::{Direction, Tower};
use crate::tower::history::Game;
use crate::tower::rules::{self, Action, Refusal, State};

/// Acts at once if just one direction works, and otherwise waits for one. Doing it again stops the waiting.
#[derive(Event, Clone, Copy, Debug)]
pub struct TakeAim(pub Aim);

/// The directions that work for the [`Viewing::aim`].
#[derive(Resource, Default)]
struct Targets(Vec<Direction>);

impl Aim {
    pub(super) fn action(self, tower: &Tower, direction: Direction) -> Action {
        match self {
            Self::Item(kind) => Action::UseItem(tower.kind(kind).symbol, Some(direction)),
            Self::Reach => Action::Reach(direction),
        }
    }

    fn check(self, tower: &Tower, state: &State, direction: Direction) -> Result<(), Refusal> {
        let action = self.action(tower, direction);
        match self {
            Self::Item(_) => rules::plan(tower, state, action).map(drop),
            Self::Reach => rules::step_as_seen(tower, &mut state.clone(), action, |_| {}).map(drop),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Targets>()
        .on_control(Control::Reach, TakeAim(Aim::Reach))
        .add_systems(Draw, paint_targets.in_set(Panel::Targets))
        .add_observer(take_aim)
        .add_observer(stop_for_other_controls);
}

fn take_aim(
    taken: On<TakeAim>,
    mut viewing: ResMut<Viewing>,
    mut targets: ResMut<Targets>,
    mut moves: ResMut<Moves>,
    mut refused: MessageWriter<Refused>,
    game: Res<CurrentGame>,
) {
    let aim = taken.0;
    let was_aiming = viewing.aim == Some(aim);
    viewing.follow_hero();
    if was_aiming {
        return;
    }
    match directions(&game, aim) {
        Ok(directions) if directions.len() == 1 => moves.push(aim.action(game.tower(), directions[0])),
        Ok(directions) => {
            targets.0 = directions;
            viewing.aim = Some(aim);
        }
        Err(refusal) => {
            refused.write(Refused::unmoved(refusal));
        }
    }
}

/// At least one, or else the most telling reason why there is none.
fn directions(game: &Game, aim: Aim) -> Result<Vec<Direction>, Refusal> {
    let mut directions = Vec::new();
    let mut reason = match aim {
        Aim::Item(kind) => Refusal::NoUse(kind),
        Aim::Reach => Refusal::NothingToTake,
    };
    for direction in Direction::ALL {
        match aim.check(game.tower(), game.state(), direction) {
            Ok(()) => directions.push(direction),
            Err(Refusal::Wall | Refusal::Blocked | Refusal::NoUse(_) | Refusal::NothingToTake) => {}
            Err(refusal) => reason = refusal,
        }
    }
    if directions.is_empty() { Err(reason) } else { Ok(directions) }
}

fn stop_for_other_controls(invoked: On<Invoked>, mut viewing: ResMut<Viewing>) {
    if viewing.aim.is_some() && invoked.0 != Control::Reach {
        viewing.aim = None;
    }
}

fn paint_targets(ui: Res<RootUi>, view: ReadView, targets: Res<Targets>) {
    let view = view.get();
    if view.viewing.aim.is_none() {
        return;
    }
    for &direction in &targets.0 {
        if let Some(cell) = view.game.tower().beside(view.game.state().pos, direction) {
            let rect = view.layout.grid.cell_rect(cell).shrink(space::HAIR);
            ui.painter().rect_stroke(rect, corner::ROW, (stroke::BOLD, theme::ACCENT), StrokeKind::Inside);
        }
    }
}
