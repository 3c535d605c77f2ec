//! The design of the campaign. `benches/spire.rs` measures how much it forgives.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use magic_tower::tower::definition::{Builtin, Thing, Tool};
use magic_tower::tower::history::{Game, route};
use magic_tower::tower::rules::{Encounter, State};
use magic_tower::tower::solver::{Goal, Request, solve};

use crate::support::{self, bots};

#[test]
fn four_zones_each_have_their_own_theme_monsters_and_boss() {
    let tower = Builtin::Spire.tower();
    let start = State::new(&tower);
    let mut met = HashSet::new();
    assert_eq!(tower.floors().len(), 20);
    for first in [0, 5, 10, 15] {
        assert!((first..first + 5).all(|floor| tower.theme(floor) == tower.theme(first)));
        assert!((0..first).all(|floor| tower.theme(floor) != tower.theme(first)));
        let known = met.len();
        met.extend((first..first + 5).flat_map(|floor| start.monsters_on(&tower, floor)).map(|(_, kind)| kind.look));
        assert!(met.len() >= known + 5);
        let mut last_floor = start.monsters_on(&tower, first + 4).map(|(_, kind)| kind);
        assert!(last_floor.any(|kind| kind.thing.monster().unwrap().boss && !kind.says.is_empty()));
    }
    assert!(met.len() >= 28);
}

#[test]
fn it_has_ten_abilities_and_three_tools_and_speaks_both_languages() {
    let tower = Builtin::Spire.tower();
    let things = || tower.kinds().iter().map(|kind| &kind.thing);
    let abilities: HashSet<_> =
        things().filter_map(Thing::monster).flat_map(|monster| &monster.abilities).map(discriminant).collect();
    assert_eq!(abilities.len(), 10);
    assert_eq!(Tool::all().filter(|&tool| tower.offers(tool)).count(), 3);
    assert!(
        things().any(|thing| matches!(thing, Thing::Gate(_)))
            && things().any(|thing| matches!(thing, Thing::Trader(_)))
    );
    let mut lines = tower.kinds().iter().flat_map(|kind| kind.says.iter().chain(&kind.last_words));
    assert!(lines.all(|line| line.en.as_ref().is_some_and(|en| en.len() <= 140) && line.zh.is_some()));
}

#[test]
fn the_stored_route_wins_without_a_refusal() {
    let played = route::play(Builtin::Spire.tower(), "par.txt", Builtin::Spire.par_route(), None).unwrap();
    assert_eq!((played.refused, played.game.state().won), (0, true));
}

#[test]
fn always_taking_the_cheapest_fight_loses() {
    for (door_price, purchase_price) in [(-1.0, -2.0), (1e9, -2.0), (-1.0, 1e8), (1e9, 1e8)] {
        let mut game = Game::new(Builtin::Spire.tower());
        bots::play_out(&mut game, |_, choice| {
            if matches!(choice.met, Encounter::Door(_)) {
                door_price
            } else if matches!(choice.met, Encounter::Shop(_)) {
                purchase_price
            } else {
                bots::loss(choice)
            }
        });
        assert!(!game.state().won, "doors at {door_price}, purchases at {purchase_price}");
    }
}

#[test]
fn the_solver_wins_it_unaided_even_after_a_mistake_in_each_zone() {
    let mut game = Game::new(Builtin::Spire.tower());
    let mut advice = Vec::new();
    bots::fallible(&mut game, 1, &mut support::random(0), |game| {
        let request = Request {
            goal: Goal::AnyWin,
            time: Duration::from_secs(600),
            threads: 1,
            advice: &advice,
            ..Request::default()
        };
        let route = solve(game.tower(), game.state(), &request).route?;
        advice = vec![route.decisions];
        Some(route.moves)
    });
    assert!(game.state().won);
}
