//! Collect, which leaves what is better left, and says so.

use bevy::prelude::*;

use super::advice::prospects::KnownProspects;
use super::controls::{Control, OnControl};
use super::cues::Cue;
use super::game::{CurrentGame, Viewing};
use super::log::{Announce, Declined};
use super::profile::Profile;
use super::turn::Moves;
use crate::app::shell::audio::Sound;
use crate::app::shell::notes::{Note, Tone};
use crate::app::shell::persisted::Persisted;
use crate::tower::coach::{LeftLoot, WhyLeft};
use crate::tower::history::Game;
use crate::tower::rules::{self, Action, State};
use crate::tower::walk::{self, Collecting};
use crate::tower::wording;
use crate::tr;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Collect {
    Wisely,
    Everything,
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Collect, Collect::Wisely)
        .on_control(Control::CollectAll, Collect::Everything)
        .add_observer(collect);
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn collect(
    collect: On<Collect>,
    mut commands: Commands,
    mut viewing: ResMut<Viewing>,
    mut moves: ResMut<Moves>,
    mut sounds: MessageWriter<Sound>,
    game: Res<CurrentGame>,
    known: Res<KnownProspects>,
    profile: Res<Persisted<Profile>>,
) {
    viewing.wielded = None;
    let poison = rules::poison_per_step(game.tower(), game.state());
    if poison > 0 {
        commands.trigger(Announce(Note::refusal(move |language| tr!(language, "collect-poisoned", hp = poison))));
        sounds.write(Cue::Refusal.into());
        return;
    }
    let left_loot = LeftLoot::new(game.tower(), game.state(), known.prospects.as_ref());
    let leaves = |state: &State, at| *collect == Collect::Wisely && left_loot.why(state, at).is_some();
    let way = Collecting { leaves: &leaves, clears_monsters: profile.clear_monsters }.moves(game.tower(), game.state());
    let left = reasons_for_what_is_left(&game, &way, &left_loot);
    if let Some(&why) = left.first() {
        let tower = game.tower().clone();
        let count = left.len();
        let key = profile.bindings.label(Control::CollectAll);
        commands.trigger(Announce(Note::new(Tone::Plain, move |language| {
            tr!(language, "left-loot", why = wording::left_loot(language, &tower, count, why), key = key)
        })));
    } else if way.is_empty() {
        commands.trigger(Declined(|language| tr!(language, "nothing-to-collect")));
    }
    moves.walk(way);
}

fn reasons_for_what_is_left(game: &Game, way: &[Action], left_loot: &LeftLoot) -> Vec<WhyLeft> {
    let mut after = game.state().clone();
    if walk::follow(game.tower(), &mut after, way).is_err() {
        return Vec::new();
    }
    let mut loot = walk::free_loot(game.tower(), &after);
    loot.retain(|at| game.state().visited.contains(at.floor));
    loot.into_iter().filter_map(|at| left_loot.why(&after, at)).collect()
}
