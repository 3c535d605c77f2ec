//! The design of the classic tower.

use magic_tower::tower::definition::{Builtin, KeyColor, Loot, Thing, Tower};
use magic_tower::tower::history::{Game, route};
use magic_tower::tower::rules::Encounter;
use magic_tower::tower::solver::{Request, Status, solve};

use crate::support::{self, bots, towers};

#[test]
fn it_has_five_full_floors_and_every_letter() {
    let tower = towers::classic();
    assert_eq!(tower.floors().iter().map(|floor| (floor.rows, floor.cols)).collect::<Vec<_>>(), [(13, 13); 5]);
    assert_eq!(tower.kinds().len(), 27);
    let second = "bbbbbbbbbbbbb bmbasajadaanb bobcbrarbaoab badadarasaamb bbbmbbbbbbcbb bndasasaacabb bbbobbbgbbobb \
                  bmbauaiasdabb bafabbbgbbdbb bnbdbbaaafaab bsbaabmabbnpb bpbatbnpauabb bbbbbbbbbbbbb";
    assert_eq!(tower.blueprint().floors[1].join(" "), second);
}

#[test]
fn the_stored_route_wins_without_a_refusal() {
    let played = route::play(towers::classic(), "par.txt", Builtin::Classic.par_route(), None).unwrap();
    assert_eq!((played.refused, played.game.state().won, played.game.state().hero.hp), (0, true, 2121));
}

#[test]
fn there_are_fewer_keys_than_doors() {
    let tower = towers::classic();
    let count = |thing: Thing| tower.cells().filter(|&pos| tower.initial_kind_at(pos).thing == thing).count();
    assert!(KeyColor::ALL.into_iter().all(|color| count(Thing::Loot(Loot::Key(color))) < count(Thing::Door(color))));
}

#[test]
fn the_treasure_cannot_be_reached_past_an_unbeaten_demon_king() {
    let mut blueprint = towers::classic().blueprint().clone();
    let open = |letter| {
        if "cdefFghzsuw".contains(letter) {
            'a'
        } else if letter == 'x' {
            'b'
        } else {
            letter
        }
    };
    for row in blueprint.floors.iter_mut().flatten() {
        *row = row.chars().map(open).collect();
    }
    let game = Game::new(Tower::from_blueprint(blueprint).unwrap().into());
    assert_eq!(solve(game.tower(), game.state(), &Request::default()).status(), Status::Unwinnable);
}

#[test]
fn always_taking_the_cheapest_fight_loses() {
    for (door_price, likes_attack) in [(-1.0, true), (-1.0, false), (1e9, true), (1e9, false)] {
        let mut game = Game::new(towers::classic());
        bots::play_out(&mut game, |_, choice| {
            if let Encounter::Shop(purchase) = choice.met {
                let is_preferred = (purchase.gives.atk > 0) == likes_attack;
                if is_preferred { -3.0 } else { -2.0 }
            } else if matches!(choice.met, Encounter::Door(_)) {
                door_price
            } else {
                bots::loss(choice)
            }
        });
        assert!(!game.state().won, "doors at {door_price}, attack first: {likes_attack}");
    }
}

#[test]
fn going_for_the_best_bargain_in_sight_usually_wins_far_below_par() {
    let games = (0..20).map(|seed| {
        let mut game = Game::new(towers::classic());
        bots::careful(&mut game, &mut support::random(seed));
        game.state().won.then_some(game.state().hero.hp)
    });
    let wins: Vec<_> = games.flatten().collect();
    assert_eq!((wins.len(), wins.iter().min(), wins.iter().max()), (18, Some(&72), Some(&934)));
}
