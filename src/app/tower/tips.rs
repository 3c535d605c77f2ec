//! First-time tips. Each appears when it becomes useful, never takes the keyboard, and goes by itself.

use bevy::prelude::*;
use strum::VariantArray;

use super::turn::Resolved;
use super::{CurrentGame, Replay};
use crate::app::shell::Phase;
use crate::app::shell::bindings::Bindings;
use crate::app::shell::controls::Control;
use crate::app::shell::settings::Preferences;
use crate::text::Language;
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
        }
    }

    fn is_useful(self, game: &Game) -> bool {
        self != Self::Floors || game.state().visited.len() > 1
    }
}

#[derive(Resource, Default)]
pub struct CurrentTip {
    pub tip: Option<Tip>,
    events: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentTip>()
        .add_systems(Update, choose.run_if(resource_exists::<CurrentGame>).in_set(Phase::Present));
}

fn choose(
    mut current: ResMut<CurrentTip>,
    mut resolved: MessageReader<Resolved>,
    mut preferences: ResMut<Preferences>,
    game: Res<CurrentGame>,
    replay: Option<Res<Replay>>,
) {
    current.events += resolved.read().filter(|met| met.is_event()).count();
    if let Some(read) = current.tip.filter(|_| current.events >= EVENTS_PER_TIP) {
        preferences.settings.seen_tips.insert(read.to_string());
    }
    let unseen = |tip: &Tip| !preferences.settings.seen_tips.contains(&tip.to_string());
    let tip = Tip::VARIANTS.iter().copied().filter(unseen).find(|tip| replay.is_none() && tip.is_useful(&game));
    if tip != current.tip {
        *current = CurrentTip { tip, events: 0 };
    }
}
