//! The keys between waves.

use bevy::prelude::*;

use super::actions::{Back, Buy, NextWave, ShowTab};
use super::state::{Interval, Tab};
use crate::app::garden::controls::Control;
use crate::app::garden::dialogs::{Help, help};
use crate::app::garden::profile::Profile;
use crate::app::garden::stage::Stage;
use crate::app::shell::dialogs::stack;
use crate::app::shell::input::{Input, ScreenInput};
use crate::app::shell::persisted::Persisted;
use crate::garden::Purchase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_input.run_if(in_state(Stage::Interval)));
}

fn handle_input(
    input: On<ScreenInput>,
    mut commands: Commands,
    interval: Res<Interval>,
    profile: Res<Persisted<Profile>>,
) {
    if input.0 == Input::Back {
        commands.trigger(Back);
    } else if help::is_asked_for(&input.0) {
        commands.queue(stack::open(Help));
    } else if let Some(control) = profile.menu_control(&input.0) {
        match (control, interval.tab) {
            (Control::Switch, Tab::Shop) => commands.trigger(ShowTab(Tab::Garden)),
            (Control::Switch, Tab::Garden) => commands.trigger(ShowTab(Tab::Shop)),
            (Control::Reroll, Tab::Shop) => commands.trigger(Buy(Purchase::Reroll)),
            (Control::NextWave, _) => commands.trigger(NextWave),
            _ => {}
        }
    }
}
