use magic_tower::tower::definition::stock_kinds;
use magic_tower::tower::rules::Refusal;

use super::{Play, try_tower};

fn holding(item: &str, floors: &[&str]) -> Play {
    Play::new(&format!(r#"variables: {{ "{item}": 1 }}"#), floors)
}

#[test]
fn each_stock_kind_is_valid_by_itself() {
    for kind in stock_kinds() {
        assert!(try_tower("", &[&format!("a[{kind}]")]).unwrap().kind_id_of(kind).is_some());
    }
}

#[test]
fn a_towers_own_entry_replaces_a_stock_one_with_its_triggers() {
    Play::new(r#"legend: { "money_bag": Item(hp: 1) }"#, &["a[money_bag]"]).go("d").expect("hp == 1001; gold == 0");
}

#[test]
fn an_item_is_used_up_only_where_it_works() {
    let mut play = holding("ice_pick", &["a[ice_wall] bb"]);
    assert!(matches!(play.refusal("[use ice_pick s]"), Refusal::NoUse(_)));
    play.go("[use ice_pick d]").expect("ice_pick == 0; count('ice_wall') == 0");
    assert!(matches!(play.refusal("[use ice_pick d]"), Refusal::NotHeld(_)));
    holding("frost_charm", &["a[lava]"]).go("[turn d][use frost_charm]d").expect("frost_charm == 1");
}

#[test]
fn scrolls_and_keys_clear_a_floor() {
    holding("big_key", &["asus"]).go("[use big_key]").expect("count('door') == 1");
    holding("earthquake_scroll", &["abbb bb[false_wall]b bbbb"])
        .go("[use earthquake_scroll]")
        .expect("count('wall') == 9");
    Play::new("", &["a[steel_key][green_key][green_door][steel_door]"]).go("dddd").expect("green_key + steel_key == 0");
}

#[test]
fn boots_and_wings_land_only_on_bare_floor() {
    holding("jump_boots", &["aba"]).go("[use jump_boots d]").expect("col == 2");
    holding("mirror_wings", &["abb bba"]).go("[use mirror_wings]").expect("hero == at(1, 2)");
    holding("up_wings", &["a", "a[down_wings]"]).go("[use up_wings]d").expect("floor == 2");
    holding("up_wings", &["aa", "a[down_wings]"]).go("[use up_wings]d[use down_wings]").expect("hero == at(1, 0, 1)");
    assert!(matches!(holding("up_wings", &["a", "m"]).refusal("[use up_wings]"), Refusal::NoUse(_)));
    assert!(matches!(holding("down_wings", &["a"]).refusal("[use down_wings]"), Refusal::NoUse(_)));
}

#[test]
fn each_cure_lifts_its_status() {
    for (cure, left) in [("antidote", "0, 1, 1"), ("tonic", "1, 0, 1"), ("incense", "1, 1, 0"), ("panacea", "0, 0, 0")]
    {
        let effects = format!(
            r#"Afflict(Poisoned), Afflict(Weakened), Afflict(Cursed), Obtain("{cure}"), Use("{cure}"),
            Say(text: "{{poisoned}}, {{weakened}}, {{cursed}}")"#
        );
        assert_eq!(Play::after(&effects, "", &["a"]).said(), [left]);
    }
}

#[test]
fn the_lucky_coin_doubles_gold() {
    Play::new("", &["ac[lucky_coin]c"]).go("ddd").expect("gold == 3");
}

#[test]
fn flight_goes_to_visited_floors_by_their_stairs() {
    let mut play = Play::new("", &["aia", "j[flight_wand]i", "ja"]);
    assert_eq!(play.refusal("[fly 1]"), Refusal::NoFlight);
    assert_eq!(play.go("dd").refusal("[fly 3]"), Refusal::NoLanding);
    play.go("d[fly 2]").expect("hero == at(2, 0, 2)").go("[fly 1][fly 2]").expect("hero == at(2, 0, 0)");
}

#[test]
fn a_tower_can_limit_flight() {
    let fields = r#"variables: { "flight_wand": 1 }, options: (flight_if: "near('stairs')"),
        floors: { 1: (landing: (0, 3)), 2: (landing: "none", takeoff: "atk > 20") }"#;
    let mut play = Play::new(fields, &["aiaa", "jm"]);
    assert_eq!(play.go("d").refusal("[fly 1]"), Refusal::NoTakeoff);
    assert_eq!(play.go("d[fly 1]").expect("hero == at(1, 0, 3)").refusal("[fly 1]"), Refusal::NoTakeoff);
    assert_eq!(play.go("a").refusal("[fly 2]"), Refusal::NoLanding);
}

#[test]
fn equipment_swaps_in_a_single_slot_and_has_its_powers_only_while_worn() {
    let fields = r#"slots: ["hand", "finger", "finger"], variables: { "axe": 1, "staff": 1, "ring": 3 }, legend: {
        "axe": Carried(slot: "hand", bonus: (atk: 5, def: -15)), "staff": Carried(slot: "hand", percent: (atk: 150)),
        "ring": Carried(slot: "finger", powers: [DoubleGold]),
    }"#;
    let mut play = Play::new(fields, &["acc"]);
    play.go("[equip axe]").expect("atk == 25; def == -5; wears('axe')");
    play.go("[equip staff]d").expect("atk == 20; def == 10; axe == 1; hp == 990; gold == 1");
    play.go("[equip ring][equip ring]d").expect("gold == 3");
    assert!(matches!(play.refusal("[equip ring]"), Refusal::NoFreeSlot(_)));
}

#[test]
fn a_floors_ratio_multiplies_only_scaled_items() {
    let fields = "legend: { 'M': Item(atk: 1, mdef: 2, scaled: true) }, floors: { 1: (ratio: 3) }";
    Play::new(fields, &["aMm"]).go("dd").expect("atk == 25; mdef == 6");
}

#[test]
fn hp_stays_within_its_limit() {
    Play::new(r#"options: (max_hp: "1000 + atk")"#, &["aq"]).go("d").expect("hp == 1020");
}

#[test]
fn sellers_can_share_a_price() {
    let fields = r#"variables: { "gold": 100 }, shared_prices: [['k', 'M']], legend: {
        'k': Shop(price: 10, rise: By(10), atk: 1), 'M': Merchant(wares: [(price: 10, rise: Double, gives: (mdef: 1))]),
    }"#;
    Play::new(fields, &["ak Ma"]).go("d[buy s 1]d").expect("gold == 100 - 10 - 20 - 30; mdef == 1");
}
