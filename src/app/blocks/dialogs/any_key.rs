//! Dialogs that any key closes.

use bevy::prelude::*;

use crate::app::blocks::controls::is_system_chord;
use crate::app::blocks::profile::Profile;
use crate::app::shell::dialogs::messages;
use crate::app::shell::dialogs::stack::{self, CloseDialog, ReadsKeys};
use crate::app::shell::input::{DialogInput, Input, Inputs};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::text::Describe;

#[derive(Component, Default)]
#[require(ReadsKeys)]
pub struct AnyKeyCloses;

/// Opens the shell's notice of an error, and lets any key close it.
pub fn explain(error: impl Describe + Send + Sync + 'static) -> Request {
    messages::explain(error).then(Request::new(|world| {
        let notice = stack::top(world).expect("the notice has just opened").id();
        world.entity_mut(notice).insert(AnyKeyCloses);
    }))
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close.run_if(stack::is_on_top::<AnyKeyCloses>));
}

fn close(input: On<DialogInput>, mut commands: Commands, inputs: Res<Inputs>, profile: Res<Persisted<Profile>>) {
    if matches!(input.0, Input::Down(_)) && !is_system_chord(&input.0, &inputs, &profile.bindings) {
        commands.trigger(CloseDialog);
    }
}
