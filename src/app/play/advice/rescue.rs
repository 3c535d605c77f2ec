//! The way back: to the last position that can be won, or to the last that could reach the player's aim.

use bevy::prelude::*;

use super::coach::{ReadAdviser, no_claims};
use super::lamp::{self, Lamp};
use super::par::TowerPar;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::{Activity, CurrentGame};
use crate::app::play::log::Announce;
use crate::app::play::profile::Profile;
use crate::app::play::rewind::Rewind;
use crate::app::screen::InTower;
use crate::app::shell::dialogs::stack::DialogStack;
use crate::app::shell::frames::Frames;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::tower::coach::{Outlook, Rescue, Verdict};
use crate::tower::wording;
use crate::tr;

/// Goes back at once if the way is known, and otherwise when it has been found.
#[derive(Event, Clone, Copy)]
struct AskForRescue;

/// There is a position that could still reach the aim, so the player has a choice.
#[derive(Event, Clone)]
pub struct OfferRescues(pub Outlook);

#[derive(Event, Clone, Copy)]
pub struct GoBack(pub Rescue);

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Rescue, AskForRescue)
        .add_systems(Update, finish_rescue.run_if(in_state(InTower)).in_set(Phase::Tick))
        .add_systems(Update, hurry.run_if(in_state(InTower)).after(lamp::follow_game).in_set(Phase::Present))
        .add_observer(ask_for_rescue)
        .add_observer(go_back);
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn ask_for_rescue(
    _: On<AskForRescue>,
    mut commands: Commands,
    mut lamp: ResMut<Lamp>,
    game: Res<CurrentGame>,
    profile: Res<Persisted<Profile>>,
    par: Res<TowerPar>,
    time: Res<Time<Real>>,
    adviser: ReadAdviser,
) {
    if game.tower().has_chance() {
        commands.trigger(no_claims());
        return;
    }
    // Several inputs can come in one frame, and the lamp catches up only at its end.
    lamp.catch_up(&game, lamp::brief(&profile, par.hp()), adviser.get(), time.elapsed());
    lamp.is_rescue_wanted = true;
    deliver(&mut lamp, &mut commands);
    if lamp.is_rescue_wanted {
        commands.trigger(Announce(Note::new(Tone::Aside, |language| tr!(language, "seeking-rescue"))));
    }
}

fn found(lamp: &Lamp) -> Option<&Outlook> {
    lamp.outlook().filter(|outlook| lamp.is_rescue_wanted && outlook.verdict.is_some() && !outlook.seeks_way_back)
}

fn deliver(lamp: &mut Lamp, commands: &mut Commands) {
    let Some(outlook) = found(lamp) else { return };
    let node_of = |rescue: Option<Rescue>| rescue.map(|rescue| rescue.node);
    if outlook.last_on_aim.is_some() && node_of(outlook.last_on_aim) != node_of(outlook.last_winnable) {
        commands.trigger(OfferRescues(outlook.clone()));
    } else if let Some(rescue) = outlook.last_winnable {
        commands.trigger(GoBack(rescue));
    } else if outlook.verdict == Some(Verdict::Winnable) {
        commands.trigger(Announce(Note::refusal(|language| tr!(language, "nothing-to-rescue"))));
    } else {
        commands.trigger(Announce(Note::refusal(|language| tr!(language, "lamp-no-rescue"))));
    }
    lamp.is_rescue_wanted = false;
}

/// A rescue that took a while must not pull the player out of what he has turned to since.
fn finish_rescue(
    mut commands: Commands,
    mut lamp: ResMut<Lamp>,
    activity: Res<State<Activity>>,
    dialogs: Res<DialogStack>,
) {
    if *activity.get() == Activity::Replay || !dialogs.is_empty() {
        lamp.is_rescue_wanted = false;
    }
    deliver(&mut lamp, &mut commands);
}

/// The answer comes at the end of a frame, and is acted on at the start of the next.
fn hurry(lamp: Res<Lamp>, mut frames: ResMut<Frames>) {
    if found(&lamp).is_some() {
        frames.request_next();
    }
}

fn go_back(back: On<GoBack>, mut commands: Commands, game: Res<CurrentGame>) {
    let rescue = back.0;
    let tower = game.tower().clone();
    commands.trigger(Rewind::Jump(rescue.node));
    commands.trigger(Announce(Note::good(move |language| {
        tr!(language, "rescued", name = wording::move_at(language, &tower, &rescue.undone))
    })));
}
