//! Clicks, Collect and forecasts: what they pass through, and what they must not know.

use magic_tower::tower::definition::Pos;
use magic_tower::tower::history::route;
use magic_tower::tower::rules::Fact;
use magic_tower::tower::walk::{self, Trip};

use super::{Play, cell};

fn trip(play: &Play, target: Pos) -> Trip {
    walk::trip(&play.tower, &play.state, target).unwrap()
}

fn collect(play: &Play) -> String {
    route::to_text(&walk::collect(&play.tower, &play.state))
}

/// All that a preview shows of a trip.
fn shown(play: &Play, target: Pos) -> Option<String> {
    let Trip { moves, stands, ends_in_bump, obstacles, spent, outcome, .. } =
        walk::trip(&play.tower, &play.state, target)?;
    Some(format!(
        "{moves:?} {stands:?} {ends_in_bump} {obstacles} {spent:?} {:?}",
        outcome.map(|state| state.hero).ok()
    ))
}

#[test]
fn a_tower_with_secrets_looks_the_same_as_one_without() {
    let secrets = r#"floors: { 1: (hidden: [(1, 1)], triggers: [
        (on: Step, at: [(0, 1)], do: [Take("hp", 500)]), (on: Pickup, do: [Lose("Trap")]),
        (on: BeforeFight, do: [SetMonster(of: "here", atk: 900)]), (on: Bump, at: [(1, 0)], do: [Win("Way out")]),
        (on: Condition, if: "col == 2", do: [MoveHero((0, 0))]),
    ]) }"#;
    let secret = Play::new(secrets, &["aamco az[false_wall]bb bbobb"]);
    let plain = Play::new("options: (dash: true)", &["aamco aabbb bbobb"]);
    assert_eq!(collect(&secret), "dd");
    assert_eq!(collect(&plain), "dd");
    for target in plain.tower.floor(0).cells() {
        assert_eq!(shown(&secret, target), shown(&plain, target), "{target:?}");
    }
    assert!(trip(&secret, cell(1, 2)).ends_in_bump);
}

#[test]
fn an_unknown_trap_kills_but_a_known_one_is_refused() {
    let trap = |known| format!(r#"triggers: [(on: Step, known: {known}, do: [Take("hp", 5000)])]"#);
    let mut unknown = Play::new(&trap(false), &["aa"]);
    assert!(unknown.go("d").facts.contains(&Fact::Triggered) && unknown.state.is_defeated());
    assert!(Play::new(&trap(true), &["aa"]).refusal("d").is_deadly());
}

#[test]
fn no_refusal_gives_the_rolls_of_a_fight_away() {
    let fields = "rules: Fate(), hero: (hp: 5, row: 0, col: 0), triggers: [(on: BeforeFight, known: true)]";
    let mut play = Play::new(fields, &["ac"]);
    let attack = crate::support::moves("d")[0];
    assert_eq!(magic_tower::tower::rules::risk(&play.tower, &play.state, attack), Some(cell(0, 1)));
    assert!(play.go("[seed 1]d").state.is_defeated());
}

#[test]
fn collect_takes_what_only_gives_but_not_what_is_better_taken_later() {
    let doubling = r#"triggers: [(on: Pickup, of: 'o', known: true, do: [Give("hp", "hp")])]"#;
    assert_eq!(collect(&Play::new(doubling, &["a[money_bag]o"])), "d");
}

#[test]
fn a_way_goes_round_harm_and_the_wrong_way_of_an_arrow() {
    for obstacle in ["[embers]", "[poison_pool]", "[arrow_left]", "[box]", "[crumbling_floor]", "[lava]"] {
        let play = Play::new("", &[&format!("a{obstacle}a aaa")]);
        assert_eq!(route::to_text(&trip(&play, cell(0, 2)).moves), "sddw", "{obstacle}");
    }
}

#[test]
fn a_way_allows_for_slides_and_portals() {
    let ice = trip(&Play::new("", &["a[ice][ice]a bbba"]), cell(1, 3));
    assert_eq!((route::to_text(&ice.moves), ice.stands), ("ds".into(), vec![cell(0, 3), cell(1, 3)]));

    let portal = "floors: { 1: (portals: [(at: (0, 1), to: (0, 4), crossable: true)]) }";
    let play = Play::new(portal, &["a[portal]abaa"]);
    assert_eq!(route::to_text(&trip(&play, cell(0, 5)).moves), "dd");
    assert_eq!(route::to_text(&trip(&play, cell(0, 2)).moves), "[cross d]d");
}

#[test]
fn a_trip_through_a_fight_steps_again_where_the_hero_stays_put() {
    let through = trip(&Play::new("options: (stay_put: true)", &["acm"]), cell(0, 2));
    assert_eq!((through.obstacles, through.spent.hp), (1, 20));
    assert_eq!(through.outcome.unwrap().pos, cell(0, 2));
}

#[test]
fn collect_never_strands_the_hero_or_costs_him_anything() {
    assert_eq!(collect(&Play::new("", &["am[arrow_right]o"])), "d");
    assert_eq!(collect(&Play::new("", &["am[embers]o"])), "d");
    assert_eq!(collect(&Play::new(r#"variables: { "poisoned": true }"#, &["am"])), "");
}
