//! When the player sees each move. Many can be made in one frame, and the hero then glides through them in turn.
//!
//! A move takes one [`Beat`], and another for each further step or fight that it brings on. Whatever is to be seen or
//! heard is an entity with its beat. It gets a [`StartsAt`] when the frame's beats are timed, or is despawned if its
//! beat will not be seen.

use bevy::prelude::*;

use super::game::{CurrentGame, InitPerGame};
use super::turn::{Happened, Resolved, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::tower::definition::Pos;
use crate::tower::history::Game;
use crate::tower::rules::{self, Act, Deed, Encounter, Fact, Movement, Way};

#[derive(Resource, Default)]
pub struct Timeline {
    /// What the hero does in each beat of this frame.
    motions: Vec<Motion>,
    /// The first beat of the latest move.
    move_start: usize,
    /// Those of the turn which is being reported.
    facts: Vec<TimedFact>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Walk(Pos),
    Slide(Pos),
    /// To a far cell of the same floor.
    Teleport {
        from: Pos,
        to: Pos,
    },
    /// To another floor.
    Jump {
        from: Pos,
        to: Pos,
    },
    /// The hero leans toward a cell, and stays where he is.
    Nudge(Pos),
    /// The same, but further, to strike.
    Lunge(Pos),
    Stand,
}

pub struct TimedFact {
    pub fact: Fact,
    pub beat: Beat,
    /// Where the action is: the cell of the fight, or else the hero's.
    pub place: Pos,
}

/// A place in the [`Timeline`].
#[derive(Component, Clone, Copy, Debug)]
#[require(DespawnOnExit::<InTower>(InTower))]
pub struct Beat(pub usize);

/// In seconds of real time.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub struct StartsAt(pub f64);

impl Timeline {
    /// The first of the turn which is being reported.
    pub fn beat(&self) -> Beat {
        Beat(self.move_start)
    }

    pub fn facts(&self) -> &[TimedFact] {
        &self.facts
    }

    /// Those of the latest move.
    pub fn motions(&self) -> impl Iterator<Item = (Beat, Motion)> {
        self.motions.iter().enumerate().skip(self.move_start).map(|(index, &motion)| (Beat(index), motion))
    }

    pub fn drop_latest_move(&mut self) {
        self.motions.truncate(self.move_start);
    }

    pub fn take_motions(&mut self) -> Vec<Motion> {
        self.move_start = 0;
        std::mem::take(&mut self.motions)
    }

    fn add_move<'a>(&mut self, game: &Game, met: &Encounter, facts: impl Iterator<Item = &'a Fact>) {
        self.move_start = self.motions.len();
        self.motions.push(motion_on_the_spot(met));
        let mut place = met.at();
        // The first step or fight is the move's own, and takes its first beat.
        let mut is_first = true;
        for fact in facts {
            let motion = if let Fact::HeroMoved { from, to } = *fact {
                place = to;
                Some(motion_between(game, met, from, to))
            } else if let Fact::Fought { at, .. } = *fact {
                place = at.filter(|at| at.floor == place.floor).unwrap_or(place);
                Some(Motion::Lunge(place))
            } else {
                None
            };
            if let Some(motion) = motion {
                if is_first {
                    self.motions.pop();
                }
                is_first = false;
                self.motions.push(motion);
            }
            self.facts.push(TimedFact { fact: fact.clone(), beat: Beat(self.motions.len() - 1), place });
        }
    }
}

/// What the hero does if he goes nowhere.
fn motion_on_the_spot(met: &Encounter) -> Motion {
    match met {
        Encounter::Combat(_) | Encounter::Door(_) => Motion::Lunge(met.at()),
        Encounter::Act(Act { deed: Deed::Bump | Deed::Challenge | Deed::Push, .. })
        | Encounter::Pickup(_)
        | Encounter::Shop(_)
        | Encounter::Tool(_) => Motion::Nudge(met.at()),
        Encounter::Act(_) | Encounter::Movement(_) | Encounter::Stairs(_) | Encounter::Talk(_) | Encounter::Seed(_) => {
            Motion::Stand
        }
    }
}

fn motion_between(game: &Game, met: &Encounter, from: Pos, to: Pos) -> Motion {
    let is_dash = matches!(met, Encounter::Movement(Movement { way: Way::Dash { .. }, .. }));
    if from.floor != to.floor {
        Motion::Jump { from, to }
    } else if from.direction_to(to).is_none() && !is_dash {
        Motion::Teleport { from, to }
    } else if rules::slides(game.tower(), game.state(), from) {
        Motion::Slide(to)
    } else {
        Motion::Walk(to)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Timeline>().add_systems(Turn, note_move.after(TurnStep::Resolve).before(TurnStep::Report));
}

fn note_move(
    mut resolved: MessageReader<Resolved>,
    mut facts: MessageReader<Happened>,
    mut timeline: ResMut<Timeline>,
    game: Res<CurrentGame>,
) {
    timeline.facts.clear();
    match resolved.read().last() {
        Some(Resolved(met)) => timeline.add_move(&game, met, facts.read().map(|Happened(fact)| fact)),
        None => facts.clear(),
    }
}
