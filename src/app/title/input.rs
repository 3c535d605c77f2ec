//! What an input means on the title screen, beyond moving the focus.

use bevy::prelude::*;

use crate::app::blocks::{OfferTheme, is_theme_file};
use crate::app::play::controls::Control;
use crate::app::play::dialogs::help::Help;
use crate::app::play::dialogs::saves::SaveList;
use crate::app::play::profile::Profile;
use crate::app::play::session::OpenFolder;
use crate::app::screen::Screen;
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, Inputs, Mode, ScreenInput, ScreenMode};
use crate::app::shell::persisted::Persisted;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |mut mode: ResMut<ScreenMode>| mode.0 = Mode::Menu)
        .add_observer(read.run_if(in_state(Screen::Title)));
}

fn read(input: On<ScreenInput>, mut commands: Commands, mut inputs: ResMut<Inputs>, profile: Res<Persisted<Profile>>) {
    match &input.0 {
        Input::Press(press) => match Control::read(*press, &profile.bindings, &mut inputs) {
            Some(Control::Help) => commands.queue(stack::open(Help)),
            Some(Control::Saves) => commands.queue(stack::open_new::<SaveList>()),
            _ => {}
        },
        Input::Drop(path) if is_theme_file(path) => commands.trigger(OfferTheme(path.clone())),
        Input::Drop(path) => commands.trigger(OpenFolder(path.clone())),
        _ => {}
    }
}
