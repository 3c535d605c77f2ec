//! What the tower's keys do while a dialog is open.

use bevy::prelude::*;

use crate::app::play::controls::Control;
use crate::app::play::profile::Profile;
use crate::app::shell::dialogs::stack::{CloseDialog, OnTop};
use crate::app::shell::input::{DialogInput, Input, Inputs};
use crate::app::shell::persisted::Persisted;

/// The control that opens the dialog, and so closes it too.
#[derive(Component, PartialEq)]
pub struct ClosedBy(pub Control);

/// The dialog's buttons show the keys of play, so those keys must work. The ones that move the hero steer the dialog.
#[derive(Component, Default)]
pub struct PassesKeys;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_press);
}

fn read_press(
    input: On<DialogInput>,
    mut commands: Commands,
    mut inputs: ResMut<Inputs>,
    profile: Res<Persisted<Profile>>,
    dialog: Single<(Option<&ClosedBy>, Has<PassesKeys>), With<OnTop>>,
) {
    let Input::Press(press) = input.0 else { return };
    let Some(control) = Control::read(press, &profile.bindings, &mut inputs) else { return };
    let (closed_by, passes_keys) = *dialog;
    if closed_by == Some(&ClosedBy(control)) {
        commands.trigger(CloseDialog);
    } else if passes_keys && control.direction().is_none() {
        commands.queue(control.request());
    }
}
