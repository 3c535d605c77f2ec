//! First-time tips. Each appears when it becomes useful, never takes the keyboard, and goes by itself.

use bevy::prelude::*;
use strum::VariantArray;

use super::controls::Control;
use super::game::{Activity, CurrentGame};
use super::items;
use super::profile::Profile;
use super::turn::{Resolved, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::bindings::Bindings;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::text::Language;
use crate::tower::definition::Power;
use crate::tower::history::Game;
use crate::tr;

/// A tip has been read by the time the player has picked up, opened or fought this many things.
const EVENTS_PER_TIP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
pub enum Tip {
    Move,
    Losses,
    Undo,
    Collect,
    Floors,
    Inventory,
    Fly,
    Reach,
}

impl Tip {
    pub fn words(self, language: Language, keys: &Bindings<Control>) -> String {
        match self {
            Self::Move => {
                let keys = Control::MOVES.map(|control| keys.label(control));
                tr!(language, "tip-move", keys = keys.join(" "))
            }
            Self::Losses => tr!(language, "tip-losses"),
            Self::Undo => {
                tr!(language, "tip-undo", undo = keys.label(Control::Undo), history = keys.label(Control::History))
            }
            Self::Collect => tr!(language, "tip-collect", key = keys.label(Control::Collect)),
            Self::Floors => tr!(
                language,
                "tip-floors",
                below = keys.label(Control::FloorBelow),
                above = keys.label(Control::FloorAbove)
            ),
            Self::Inventory => tr!(language, "tip-inventory", key = keys.label(Control::Inventory)),
            Self::Fly => tr!(language, "tip-fly", key = keys.label(Control::Fly)),
            Self::Reach => tr!(language, "tip-reach", key = keys.label(Control::Reach)),
        }
    }

    pub fn mark_seen(self, profile: &mut Profile) {
        profile.seen_tips.insert(self.to_string());
    }

    fn is_useful(self, game: &Game) -> bool {
        let has_left_first_floor = game.state().visited.len() > 1;
        match self {
            Self::Move | Self::Losses | Self::Undo | Self::Collect => true,
            Self::Floors => has_left_first_floor,
            Self::Inventory => !items::listed(game).is_empty(),
            Self::Fly => has_left_first_floor && game.state().has_power(game.tower(), Power::Flight),
            Self::Reach => Control::Reach.applies_to(game.tower()),
        }
    }
}

#[derive(Resource, Default)]
pub struct CurrentTip {
    pub tip: Option<Tip>,
    events: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentTip>()
        .add_systems(Turn, count_events.in_set(TurnStep::Report))
        .add_systems(Update, choose.run_if(in_state(InTower)).in_set(Phase::Present));
}

fn count_events(mut resolved: MessageReader<Resolved>, mut current: ResMut<CurrentTip>) {
    current.events += resolved.read().filter(|met| met.is_event()).count();
}

fn choose(
    mut current: ResMut<CurrentTip>,
    mut profile: ResMut<Persisted<Profile>>,
    game: Res<CurrentGame>,
    activity: Res<State<Activity>>,
) {
    if let Some(read) = current.tip
        && current.events >= EVENTS_PER_TIP
    {
        profile.change(move |profile| read.mark_seen(profile));
    }
    let is_due = |tip: &Tip| {
        *activity.get() == Activity::Playing && !profile.seen_tips.contains(&tip.to_string()) && tip.is_useful(&game)
    };
    let tip = Tip::VARIANTS.iter().copied().find(is_due);
    if tip != current.tip {
        *current = CurrentTip { tip, events: 0 };
    }
}
