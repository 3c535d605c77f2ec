//! How near the best plan comes, when none wins.

use super::anneal::Plan;
use super::errand::alter;
use super::itinerary::{AMPLE_HP, Itinerary, Setting};
use super::model::least_that_works;
use super::{Route, Shortfall};
use crate::tower::definition::Good;
use crate::tower::rules::Effect;

pub fn of(setting: &Setting, plan: &Plan, gives_up: &dyn Fn() -> bool) -> Option<Shortfall> {
    let itinerary = Itinerary::new(setting, plan);
    let failure = itinerary.walk(0, gives_up)?.failure?;
    let errand = itinerary.stops[failure.stop].errand.as_ref()?;
    Some(Shortfall {
        at: errand.target.or(errand.starts[0].stand),
        refusal: failure.refusal,
        hp: if plan.owes_only_hp { extra_hp(setting, &itinerary, gives_up) } else { None },
    })
}

/// The figure is one with which the moves have been played to a win.
fn extra_hp(setting: &Setting, itinerary: &Itinerary, gives_up: &dyn Fn() -> bool) -> Option<u64> {
    let walk = itinerary.walk(AMPLE_HP, gives_up).filter(|walk| walk.state.won)?;
    let wins_with = |extra| {
        let mut state = setting.state.clone();
        alter(setting.tower, &mut state, Effect::Give(Good::Hp, extra));
        if gives_up() { None } else { Route::replay(setting.tower, &state, walk.moves.clone()) }
    };
    least_that_works(wins_with).map(|(extra, _)| extra).filter(|&extra| extra > 0)
}
