use magic_tower::tower::rules::Refusal;

use super::Play;

#[test]
fn portals_and_further_stairs_lead_where_they_say() {
    let floors = r#"floors: {
        1: (portals: [(at: (0, 1), to: "find('j', 2)"), (at: (1, 0), to: (1, 2), facing: Up)]),
        2: (portals: [(at: (0, 0), to: (1, 1, 1))]),
    }"#;
    let maps = ["aii [portal]aa", "jaj"];
    Play::new(floors, &maps).go("d").expect("hero == at(2, 0, 0)").go("da").expect("hero == at(1, 1, 1)");
    Play::new(floors, &maps)
        .go("s")
        .expect("hero == at(1, 1, 2); facing == 'up'")
        .go("w")
        .expect("hero == at(2, 0, 2)");
}

#[test]
fn a_portal_works_only_while_something_stands_there_and_is_crossed_only_if_allowed() {
    let portal = |more: &str| format!("floors: {{ 1: (portals: [(at: (0, 1), to: (0, 3), {more}) }}");
    Play::new(&portal(")], hidden: [(0, 1)]"), &["a[portal]aa"]).go("d").expect("col == 1");
    Play::new(&portal("crossable: true)]"), &["a[portal]aa"]).go("[cross d]").expect("col == 1");
    assert_eq!(Play::new(&portal(")]"), &["a[portal]aa"]).refusal("[cross d]"), Refusal::Blocked);
}

#[test]
fn a_false_wall_opens_and_a_lock_takes_what_it_asks() {
    Play::new("", &["a[false_wall]"]).go("d").expect("col == 1");
    let legend = r#"legend: { 'L': Lock(takes: { "gold": 500, "green_key": 1 }, needs: "atk > 20") }"#;
    let mut play = Play::new(legend, &["aL [money_bag]b [green_key]b mb"]);
    assert!(matches!(play.go("ssww").refusal("d"), Refusal::Locked(_)));
    play.go("ssswwwd").expect("col == 1; gold == 0; green_key == 0");
}

#[test]
fn an_arrow_is_passed_only_its_own_way() {
    let mut play = Play::new("", &["a[arrow_right]a aaa"]);
    assert_eq!(play.go("d").refusal("a"), Refusal::Blocked);
    assert_eq!(play.refusal("s"), Refusal::Blocked);
    assert_eq!(play.go("d").refusal("a"), Refusal::Blocked);
}

#[test]
fn harmful_floor_harms_and_afflicts_all_but_the_warded() {
    let floor = "[embers][poison_pool][curse_rune][weakening_rune]";
    Play::new("", &[&format!("a{floor}")]).go("dddd").expect("hp == 880; poisoned; cursed; weakened");
    Play::new("", &[&format!("a[amulet]{floor}")])
        .go("ddddd")
        .expect("hp == 1000; not (poisoned or cursed or weakened)");
}

#[test]
fn hazards_come_after_a_pickup_unless_the_tower_says_otherwise() {
    let hp_after = |option: &str| {
        let fields = format!(
            "hero: (row: 1, col: 0), options: (harm_first: {option}), legend: {{ 'c': Monster(abilities: [Pincer]) }},
            floors: {{ 1: (triggers: [(on: Pickup, at: [(1, 3)])]) }}"
        );
        Play::new(&fields, &["acac apap acac"]).go("ddd").value("hp").whole()
    };
    assert_eq!(["Never", "OnTriggers", "Always"].map(hp_after), [325, 375, 400]);
}

#[test]
fn the_hero_slides_until_something_stops_him() {
    Play::new("", &["a[ice][ice]ma"]).go("d").expect("col == 3; atk == 22");
    Play::new("", &["a[ice][ice]b"]).go("d").expect("col == 2");
    Play::new("", &["a[ice]ca"]).go("d").expect("col == 2; gold == 1");
    assert!(matches!(Play::new("", &["a[ice]z"]).refusal("d"), Refusal::FatalFight(_)));
}

#[test]
fn a_box_is_pushed_over_its_goal_and_stops_at_anything_else() {
    let mut play = Play::new("", &["a[box][box_goal]am"]);
    play.go("d").expect("col == 1; thing(at(0, 2)) == 'placed_box'");
    play.go("d").expect("col == 2; thing(hero) == 'box_goal'; thing(at(0, 3)) == 'box'");
    assert_eq!(play.refusal("d"), Refusal::BoxStuck);
    Play::new("legend: { 'B': Box() }", &["aBa"]).go("d").expect("find('B') == at(0, 2)");
}

#[test]
fn crumbling_floor_is_walked_once() {
    assert_eq!(Play::new("", &["a[crumbling_floor]a"]).go("dd").refusal("a"), Refusal::Wall);
}

#[test]
fn a_dash_needs_a_clear_way_and_pays_for_poison() {
    let mut play = Play::new(r#"options: (dash: true), variables: { "poisoned": true }"#, &["aaama"]);
    assert_eq!(play.refusal("[dash 0 4]"), Refusal::Blocked);
    play.go("[dash 0 2]").expect("col == 2; hp == 980");
    assert_eq!(Play::new("", &["aa"]).refusal("[dash 0 1]"), Refusal::NotInThisTower);
}

#[test]
fn reaching_takes_an_item_without_a_step() {
    let mut play = Play::new("options: (reach: true)", &["am"]);
    play.go("[take d]").expect("col == 0; atk == 22");
    assert_eq!(play.refusal("[take d]"), Refusal::NothingToTake);
}
