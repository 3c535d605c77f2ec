//! What an input means where the player is now: in a menu, in a replay, or at play.

use bevy::prelude::{In, Local, Res, ResMut};

use super::dialogs::{Dialog, Dialogs};
use super::editor::{self, Editor};
use super::layout::Layout;
use super::ringside::Ringside;
use super::*;
use crate::app::shell::controls::Control;
use crate::app::shell::focus::Focus;
use crate::app::shell::input::{Input, Inputs};
use crate::app::shell::settings::Preferences;
use crate::app::shell::window::Canvas;
use crate::tower::definition::{Direction, Pos, Tool};
use crate::tower::history::{Game, Reach};
use crate::tower::rules::Action;

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn interpret(
    In(input): In<Input>,
    game: Option<Res<CurrentGame>>,
    replay: Option<Res<Replay>>,
    viewing: Res<Viewing>,
    dialogs: Res<Dialogs>,
    canvas: Res<Canvas>,
    mut preferences: ResMut<Preferences>,
    ringside: Res<Ringside>,
    mut editor: Option<ResMut<Editor>>,
    mut focus: ResMut<Focus>,
    mut requests: ResMut<Requests>,
    inputs: Res<Inputs>,
    mut first_clicked: Local<Option<Pos>>,
) {
    let game = game.as_deref().map(|game| &game.0);
    let in_menu = dialogs.top().is_some() || (game.is_none() && editor.is_none());
    let is_editing = game.is_none() && dialogs.top().is_none();
    let command = match (input, game) {
        (Input::Rebound(binding, key), _) => return preferences.settings.bindings.bind(binding, key),
        (input, _) if is_editing && let Some(editor) = &mut editor => editor::input::interpret(input, editor, &canvas),
        (Input::Drop(path), Some(_)) if !path.is_dir() => Some(ReplayCommand::Import(path).into()),
        (Input::Drop(path), _) => editor.is_none().then(|| SessionCommand::OpenFolder(path).into()),
        // A key that was meant for walking on must not move the focus to Skip.
        (Input::Press(_), _) if matches!(dialogs.top(), Some(Dialog::Speech(_))) => None,
        (input, _) if in_menu && focus.steer(&input) => None,
        (Input::Back, _) if in_menu => Some(InterfaceCommand::CloseDialog.into()),
        (Input::Press(control), _) if dialogs.top().is_some_and(|dialog| dialog.opened_by() == Some(control)) => {
            Some(InterfaceCommand::CloseDialog.into())
        }
        (Input::Press(control), Some(game)) if dialogs.top().is_some_and(Dialog::passes_keys) => {
            at_play(control, game, &viewing)
        }
        _ if dialogs.top().is_some() => None,
        (Input::Press(Control::Help), _) => Some(Page::Help.into()),
        (Input::Press(Control::Saves), None) => Some(Page::Saves.into()),
        (_, None) => None,
        (input, Some(_)) if replay.is_some() => in_replay(&input),
        (Input::Press(control), Some(game)) => at_play(control, game, &viewing),
        (Input::Click(_), _) if ringside.bout.is_some() && inputs.is_second_click() => None,
        (Input::Confirm | Input::Back | Input::Click(_), _) if ringside.bout.is_some() => {
            Some(InterfaceCommand::SkipFight.into())
        }
        (Input::Back, _) if let Some(tool) = viewing.wielded => Some(PlayCommand::Wield(tool).into()),
        (Input::Confirm, Some(game)) => {
            Some(if viewing.is_browsing(game) { PlayCommand::Travel } else { PlayCommand::Collect }.into())
        }
        (Input::Back, Some(game)) if viewing.is_browsing(game) => {
            Some(PlayCommand::Browse(game.state().pos.floor).into())
        }
        (Input::Back, Some(_)) => Some(Page::Menu.into()),
        (Input::Click(pointer), Some(game)) => {
            let grid = Layout::new(&canvas, game.tower(), viewing.floor(game)).grid;
            let cell = grid.cell_at(canvas.point_at(pointer));
            // After stairs, a double click would end on another floor. Only a shop is worth clicking twice.
            if !inputs.is_second_click() {
                *first_clicked = cell;
            }
            let is_again = *first_clicked == cell;
            let is_meant = |&cell: &Pos| {
                !inputs.is_second_click() || (is_again && game.state().thing_at(game.tower(), cell).is_seller())
            };
            cell.filter(is_meant).map(|cell| PlayCommand::WalkTo(cell).into())
        }
        _ => None,
    };
    requests.0.extend(command);
}

/// The command behind a control, for its key and its buttons alike.
pub(super) fn at_play(control: Control, game: &Game, viewing: &Viewing) -> Option<Command> {
    let step = |direction| {
        PlayCommand::Act(viewing.wielded.map_or(Action::Move(direction), |tool| Action::Use(tool, Some(direction))))
            .into()
    };
    Some(match control {
        Control::Up => step(Direction::Up),
        Control::Left => step(Direction::Left),
        Control::Down => step(Direction::Down),
        Control::Right => step(Direction::Right),
        Control::Undo => PlayCommand::Undo(Reach::OneEvent).into(),
        Control::UndoStep => PlayCommand::Undo(Reach::OneMove).into(),
        Control::Redo => PlayCommand::Redo(Reach::OneEvent).into(),
        Control::RedoStep => PlayCommand::Redo(Reach::OneMove).into(),
        Control::Collect => PlayCommand::Collect.into(),
        Control::Pickaxe => PlayCommand::Wield(Tool::Pickaxe).into(),
        Control::Bomb => PlayCommand::Wield(Tool::Bomb).into(),
        Control::HolyWater => PlayCommand::Wield(Tool::HolyWater).into(),
        Control::Restart => PlayCommand::Restart.into(),
        Control::FloorAbove => PlayCommand::Browse(viewing.floor(game) + 1).into(),
        Control::FloorBelow => PlayCommand::Browse(viewing.floor(game).checked_sub(1)?).into(),
        Control::Manual => InterfaceCommand::ToggleManual.into(),
        Control::Save => SaveCommand::QuickSave.into(),
        Control::Load => SaveCommand::QuickLoad.into(),
        Control::Replay => ReplayCommand::Watch(game.cursor()).into(),
        Control::Details => Page::Monster(None).into(),
        Control::History => Page::History.into(),
        Control::Floors => Page::Floors.into(),
        Control::Saves => Page::Saves.into(),
        Control::Help => Page::Help.into(),
        Control::Hint => AdviceCommand::Hint.into(),
        Control::Rescue => AdviceCommand::Rescue.into(),
        Control::FullScreen => return None,
    })
}

fn in_replay(input: &Input) -> Option<Command> {
    let command = match input {
        Input::Confirm => ReplayCommand::TogglePause,
        Input::Back | Input::Press(Control::Replay) => ReplayCommand::Leave,
        Input::Press(Control::Left) => ReplayCommand::Step(-1),
        Input::Press(Control::Right) => ReplayCommand::Step(1),
        Input::Press(Control::Undo) => ReplayCommand::Step(-25),
        Input::Press(Control::Redo) => ReplayCommand::Step(25),
        Input::Press(Control::Up) => ReplayCommand::ChangeSpeed(1),
        Input::Press(Control::Down) => ReplayCommand::ChangeSpeed(-1),
        Input::Press(Control::History) => ReplayCommand::PlayFromHere,
        Input::Press(Control::Manual) => return Some(InterfaceCommand::ToggleManual.into()),
        _ => return None,
    };
    Some(command.into())
}
