//! Plays the rest of a known game from a position that has strayed from it. It needs no model and no search.

use super::errand::{Errand, Start};
use super::walker::{Stop, Walker};
use super::{Position, Route};
use crate::tower::definition::{Pos, Resources, Tower};
use crate::tower::rules::{self, Act, Action, Deed, Encounter, State};
use crate::tower::walk;

/// A decision that cannot be made may be one that he has made needless, or one that he has only delayed.
const PATIENCES: [usize; 2] = [0, 40];

/// A whole game, as someone at another position sees it.
struct Remainder {
    /// What he has yet to do.
    stops: Vec<Stop>,
    /// The last move before which the tower was as it is for him, and where the hero then stood.
    meeting: Option<(usize, Pos)>,
}

/// `game` is a route from the start of the tower.
pub fn follow(tower: &Tower, from: &Position, game: &Route, gives_up: &dyn Fn() -> bool) -> Option<Route> {
    let route_of = |moves| Route::replay(tower, &from.state, moves);
    if let Some(rest) = game.moves.strip_prefix(&from.moves[..]) {
        return route_of(rest.to_vec());
    }
    let Remainder { stops, meeting } = Remainder::of(tower, from, game);
    let rejoined = meeting.and_then(|(index, stand)| {
        let way = Walker::new(tower, &from.state).way_to(stand)?;
        route_of([&way[..], &game.moves[index..]].concat())
    });
    let mut best = rejoined;
    for patience in PATIENCES {
        if best.as_ref().is_none_or(|best| best.hp < game.hp) {
            let walked = Walker::new(tower, &from.state).improvise(&stops, patience, gives_up).and_then(route_of);
            best = walked.into_iter().chain(best).max_by_key(|route| route.hp);
        }
    }
    best
}

impl Remainder {
    fn of(tower: &Tower, from: &Position, game: &Route) -> Self {
        let mut made = from.made();
        let mut pickups = walk::free_loot(tower, &from.state);
        pickups.retain(|&at| tower.is_basic() && !walk::is_best_avoided(tower, &from.state, at));
        let mut remainder = Self { stops: vec![Stop { pickups, ..Stop::default() }], meeting: None };
        let mut state = State::new(tower);
        // What raised the question that is open. It must be done again if an answer is still to be given.
        let mut asking = None;
        for (index, &action) in game.moves.iter().enumerate() {
            if is_alike(&state, &from.state) {
                remainder.meeting = Some((index, state.pos));
            }
            let stand = state.pos;
            let met = rules::step(tower, &mut state, action).expect("a route has been replayed");
            let is_to_come = met.is_decision() && !made.cross_off(met.intent());
            if action.is_answer() {
                if is_to_come {
                    remainder.add_errand(asking.take());
                    remainder.add_answer(action);
                }
            } else if is_to_come {
                asking = None;
                remainder.add_errand(errand(tower, &state, stand, action, &met));
            } else if state.is_asked() {
                asking = errand(tower, &state, stand, action, &met);
            } else if matches!(met, Encounter::Pickup(_)) {
                remainder.last_stop().pickups.push(met.at());
            }
        }
        remainder
    }

    fn last_stop(&mut self) -> &mut Stop {
        self.stops.last_mut().expect("it begins with one")
    }

    fn add_errand(&mut self, errand: Option<Errand>) {
        if errand.is_some() {
            self.stops.push(Stop { errand, ..Stop::default() });
        }
    }

    fn add_answer(&mut self, answer: Action) {
        if let Some(errand) = &mut self.last_stop().errand {
            errand.answers.push(answer);
        }
    }
}

/// Whether they differ only in HP, and in where the hero is and has been.
fn is_alike(one: &State, other: &State) -> bool {
    let has_same_goods = Resources { hp: other.hero.hp, ..one.hero } == other.hero;
    has_same_goods && one.search_key() == other.search_key()
}

/// `None` for a mere way of getting about, which the walker finds for itself.
fn errand(tower: &Tower, state: &State, stand: Pos, action: Action, met: &Encounter) -> Option<Errand> {
    let alone = |start| Errand { starts: [start].into_iter().collect(), answers: Vec::new(), target: None };
    let at = met.at();
    Some(match (action, met) {
        (_, Encounter::Act(Act { deed: Deed::Fly, .. })) => return None,
        (_, Encounter::Movement(movement)) if !movement.has_event => return None,
        (_, Encounter::Act(Act { deed: Deed::Push, .. })) => alone(Start::at(stand, action)),
        (Action::Move(_), _) => Errand::against(tower, state, at, Action::Move),
        (Action::Buy(_, ware), _) => Errand::against(tower, state, at, |side| Action::Buy(side, ware)),
        (Action::Use(tool, Some(_)), _) => Errand::against(tower, state, at, |side| Action::Use(tool, Some(side))),
        (Action::Use(_, None) | Action::Equip(_) | Action::Unequip(_), _) => alone(Start::anywhere(action)),
        _ => alone(Start::at(stand, action)),
    })
}
