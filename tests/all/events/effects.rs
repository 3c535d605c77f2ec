use magic_tower::text::{Describe, Language};
use magic_tower::tower::rules::{self, Fact, Refusal};

use super::{Play, cell};

const N: &str = "variables: { 'n': 0 }";

#[test]
fn give_take_and_set_change_figures_keys_and_variables() {
    let effects = r#"Give("hp", 5), Take("atk", "def / 4"), Set("blue_keys", 3), Set("n", 0.5), Give("n[hero]", 2)"#;
    Play::after(effects, N, &["aa"])
        .expect("hp == 1005; atk == 17; blue_keys == 3; n == 0.5; n[at(0, 0)] == 2; n[7] == 0");
}

#[test]
fn a_figure_below_zero_is_a_debt_that_gains_pay_first() {
    let mut play = Play::after(r#"Take("def", 11), Take("yellow_keys", 5)"#, "", &["annc"]);
    play.expect("def == -1; yellow_keys == 0; damage('c') == 40").go("d").expect("def == 1");
}

#[test]
fn losing_all_hp_is_defeat_and_nothing_follows() {
    let play = Play::after(r#"Take("hp", 5000), Give("hp", 1)"#, "", &["aa"]);
    assert!(play.facts.contains(&Fact::Fell));
    assert_eq!(play.refusal("d"), Refusal::Defeated);
}

#[test]
fn obtain_gives_what_a_pickup_would() {
    Play::after(r#"Obtain('m'), Obtain("money_bag"), Obtain("cross")"#, "", &["a"])
        .expect("atk == 22; gold == 500; cross == 1");
}

#[test]
fn effects_can_use_equip_and_unequip() {
    let fields = r#"slots: ["hand", "hand"], variables: { "life_wand": 1, "axe": 2 },
        legend: { "axe": Carried(slot: "hand", bonus: (atk: 3)) }"#;
    let effects = r#"Use("life_wand"), Use("life_wand"), Equip("axe"), Equip("axe"), Unequip("axe")"#;
    Play::after(effects, fields, &["a"]).expect("hp == 1100; atk == 23; axe == 1; worn(1) == none; worn(2) == 'axe'");
}

#[test]
fn afflicting_twice_and_curing_once_restores_the_hero() {
    Play::after("Afflict(Weakened), Afflict(Weakened)", "", &["a"]).expect("weakened; atk == 0; def == -10");
    Play::after("Afflict(Weakened), Cure(Weakened), Cure(Weakened)", "", &["a"])
        .expect("not weakened; atk == 20; def == 10");
}

#[test]
fn put_replaces_and_close_only_fills_bare_floor_on_any_floor() {
    let effects = "Put('c', [(0, 1), (2, 0, 0), (9, 9)]), Close('s', [(0, 2), (0, 3)]), Remove([(0, 4)])";
    let mut play = Play::after(effects, "", &["abmab", "a"]);
    play.expect(
        "count('c') == 1; count('c', 2) == 1; thing(at(0, 2)) == 'm'; thing(at(0, 3)) == 's'; count('wall') == 0",
    );
}

#[test]
fn a_hidden_thing_comes_back_unless_it_was_removed() {
    let hidden = "floors: { 1: (hidden: [(0, 1), (0, 2), (0, 3)]) }";
    let mut play = Play::after("Put('d', [(0, 2)]), Remove([(0, 3)]), Hide([(0, 4)])", hidden, &["acccm"]);
    play.expect("count('empty') == 5; hidden_thing(at(0, 2)) == 'd'; hidden_thing(at(0, 4)) == 'm'");
    let mut play = Play::after("Remove([(0, 3)]), Show([(0, 1), (0, 3)])", hidden, &["accc"]);
    play.expect("count('c') == 1; thing(at(0, 1)) == 'c'");
}

#[test]
fn a_moved_monster_keeps_its_own_figures_and_its_gate_shut() {
    let effects = r#"SetMonster(of: (0, 1), hp: 7), Move(from: (0, 1), to: (0, 3)), Move(from: (0, 4), to: (0, 50))"#;
    let mut play = Play::after(effects, r#"legend: { 'G': Gate(guards: "c") }"#, &["acGam"]);
    play.expect("monster(at(0, 3), 'hp') == 7; monster('c', 'hp') == 50; count('G') == 1; count('item') == 0");
}

#[test]
fn the_ground_can_be_changed() {
    let mut play = Play::after(r#"SetGround(["ice"], [(0, 1), (0, 2)]), SetGround([], [(0, 2)])"#, "", &["aaaa"]);
    play.go("d").expect("col == 2");
}

#[test]
fn moving_the_hero_arrives_only_on_another_floor_but_travel_always_does() {
    let arrivals = |effect: &str| {
        let triggers = format!(r#"triggers: [(on: Arrive, do: [Give("n", 1)]), (on: Bump, do: [{effect}])]"#);
        Play::new(&format!("{N}, {triggers}"), &["aam", "aa"])
            .go("d")
            .expect("atk == 20; col > 0")
            .value("n - 1")
            .whole()
    };
    assert_eq!(["MoveHero((0, 2))", "MoveHero((2, 0, 1))", "Travel((0, 2))"].map(arrivals), [0, 1, 1]);
}

#[test]
fn advancing_entering_and_touching_meet_what_is_there() {
    Play::after(r#"Set("facing", "'right'"), Advance, Advance"#, "", &["amc"]).expect("col == 2; atk == 22; gold == 1");
    Play::after("Enter((0, 1))", "", &["ab"]).expect("col == 1; is(hero, 'wall')");
    let mut play = Play::after("Touch((0, 2)), Touch((0, 3)), Touch((0, 4))", "", &["aarsc"]);
    play.expect("col == 0; count('empty') == 5; yellow_keys == 0; gold == 1");
}

#[test]
fn a_forced_fight_is_with_a_cell_or_a_kind_and_can_be_lost() {
    Play::after(r#"Fight((0, 2)), Fight("'c'")"#, "", &["acc"])
        .expect("hp == 960; gold == 2; count('c') == 1; col == 0");
    assert!(Play::after(r#"Fight("'z'")"#, "", &["a"]).state.is_defeated());
}

#[test]
fn a_kinds_figures_and_abilities_can_be_changed() {
    let effect =
        r#"SetMonster(of: "'c'", atk: "monster('c', 'atk') * 2", gold: 9, xp: 4, abilities: [FirstStrike, Laser(5)])"#;
    Play::after(effect, "", &["aac"]).go("dd").expect("hp == 1000 - 5 - 3 * 30; gold == 9; xp == 4");
}

#[test]
fn speech_and_notes_fill_in_their_expressions_in_each_language() {
    let effects = r#"Say(by: 'c', text: (en: "{{{atk / 8}}} {'c'}", zh: "{'c'}")), Note("at {hero}")"#;
    let play = Play::after(effects, "", &["a"]);
    let [_, Fact::Said(saying), Fact::Noted(note)] = &play.facts[..] else { panic!("{:?}", play.facts) };
    let slime = play.tower.kind(saying.speaker.unwrap());
    assert_eq!(saying.text.describe(Language::English), format!("{{2.5}} {}", slime.describe(Language::English)));
    assert_eq!(saying.text.describe(Language::Chinese), slime.describe(Language::Chinese));
    assert_eq!(note.describe(Language::Chinese), "at (0, 0)");
}

#[test]
fn a_question_waits_for_a_listed_and_allowed_choice() {
    let ask = r#"Ask(text: "Well?", choices: [
        (text: "hidden", shown: false), (text: "dear", if: "gold > 0"), (text: "free", cancels: true, do: [Give("n", 1)]),
    ]), Give("n", 10)"#;
    let mut play = Play::after(ask, N, &["aa"]);
    let question = rules::question(&play.tower, &play.state).unwrap();
    let flags: Vec<_> = question.choices.iter().map(|offer| (offer.is_allowed, offer.cancels)).collect();
    assert_eq!(flags, [(false, false), (true, true)]);
    assert_eq!(play.refusal("d"), Refusal::MustAnswer);
    assert_eq!(play.refusal("[choose 1]"), Refusal::ChoiceBarred);
    assert_eq!(play.refusal("[choose 3]"), Refusal::NoSuchChoice);
    play.go("[choose 2]").expect("n == 11");
    assert_eq!(play.refusal("[choose 1]"), Refusal::NoQuestion);
}

#[test]
fn a_question_with_no_choice_to_list_is_skipped() {
    Play::after(r#"Ask(choices: [(text: "x", shown: false)]), Give("n", 1)"#, N, &["a"]).expect("n == 1");
}

#[test]
fn a_number_can_be_asked_for() {
    Play::after(r#"AskNumber(text: "?", into: "n"), Give("gold", "n * 2")"#, N, &["a"])
        .go("[answer 21]")
        .expect("gold == 42");
}

#[test]
fn if_and_switch_run_one_branch() {
    let effects = r#"If(if: "hp > 5000", then: [Give("n", 1)], else: [Give("n", 2)]),
        Switch([(if: "n == 1", do: [Give("n", 10)]), (if: "n == 2", do: [Give("n", 20)]), (do: [Give("n", 40)])])"#;
    Play::after(effects, N, &["a"]).expect("n == 22");
}

#[test]
fn loops_can_be_left_and_gone_on_with_from_within_others() {
    let effects = r#"While(if: true, do: [
        Give("n", 1),
        While(if: true, do: [Switch([(if: "n == 2", do: [Continue(2)]), (if: "n == 4", do: [Break(2)])]), Break(1)]),
        Give("gold", "n"),
    ]), While(if: false, do: [Set("n", 0)])"#;
    Play::after(effects, N, &["a"]).expect("n == 4; gold == 1 + 3");
}

#[test]
fn return_leaves_only_its_routine_and_stop_leaves_everything() {
    let routines = format!(
        r#"{N}, routines: {{
        "early": [If(if: true, then: [Give("n", 1), Return]), Give("n", 100)], "halt": [Break(1), Stop],
    }}"#
    );
    Play::after(r#"Call("early"), Give("n", 2), Call("halt")"#, &routines, &["a"]).expect("n == 3");
    let stopping = routines.replace("Break(1), ", "");
    Play::after(r#"Call("halt"), Give("n", 2)"#, &stopping, &["a"]).expect("n == 0");
}

#[test]
fn at_and_for_each_move_here() {
    let effects = r#"ForEach("monster", [Say(text: "{here}")]), At([(2, 0, 0), (0, 1)], [Say(text: "{thing(at(0, 1)) == 'c'}")])"#;
    assert_eq!(Play::after(effects, "", &["acd", "aa"]).said(), ["(0, 1)", "(0, 2)", "0", "1"]);
}

#[test]
fn an_ending_has_its_name() {
    for (effect, is_won) in [("Win", true), ("Lose", false)] {
        let play = Play::after(&format!(r#"{effect}("With {{atk}} ATK"), Give("atk", 1)"#), "", &["a"]);
        assert_eq!((play.state.won, play.state.is_defeated(), play.state.hero.atk), (is_won, !is_won, 20));
        assert_eq!(play.state.ending.as_ref().unwrap().describe(Language::English), "With 20 ATK");
    }
}

#[test]
fn a_runaway_move_is_taken_back() {
    let endless = [
        r#"While(if: true, do: [Give("gold", 1)])"#,
        r#"Call("again")"#,
        r#"While(if: true, do: [Give("n", 1), Set("n[n]", 1)])"#,
        r#"While(if: true, do: [Say(text: "more")])"#,
        r#"Enter("here")"#,
    ];
    for effect in endless {
        let fields =
            format!(r#"{N}, routines: {{ "again": [Call("again")] }}, triggers: [(on: Step, do: [{effect}])]"#);
        let play = Play::new(&fields, &["aa"]);
        assert_eq!(play.refusal("d"), Refusal::Runaway, "{effect}");
        assert_eq!(play.state.pos, cell(0, 0));
    }
}

#[test]
fn what_was_particular_to_a_thing_does_not_pass_to_the_next_on_its_cell() {
    let mut play = Play::after("SetMonster(of: (0, 1), hp: 9999), Put('f', [(0, 1)])", "", &["ac"]);
    play.expect("monster(at(0, 1), 'hp') == 100");
    let fields = "legend: { 'S': Sage(gift: (gold: 1)) }, triggers: [(on: Bump, of: 'b', do: [Put('S', [(0, 1)])])]";
    Play::new(fields, &["aS bb"]).go("dsd").expect("gold == 2");
}

#[test]
fn a_guard_in_ambush_keeps_its_gate_shut() {
    let fields = r#"legend: { 'G': Gate(guards: "c") }, floors: { 1: (hidden: [(0, 2)]) }"#;
    Play::new(fields, &["aGc"]).expect("count('G') == 1");
    Play::after("Show([(0, 2)]), Fight((0, 2))", fields, &["aGc"]).expect("count('G') == 0");
}

#[test]
fn for_each_is_a_loop_that_can_be_left() {
    let effects = r#"If(if: true, then: [ForEach('c', [Fight('c'), Break(1)]), Give("gold", "n")])"#;
    Play::after(effects, r#"variables: { 'm': "n", 'n': 100 }"#, &["acc"]).expect("gold == 101; m == 100");
}
