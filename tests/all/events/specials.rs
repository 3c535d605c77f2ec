//! The abilities beyond the basics. The hero's 20 ATK kills the usual monster in 5 rounds, and each of its 4 blows costs 20.

use magic_tower::tower::rules::{FightLog, Refusal};

use super::{Play, cell};

fn monster(letter: char, abilities: &str) -> String {
    format!("'{letter}': Monster(hp: 50, atk: 30, def: 10, gold: 3, xp: 2, abilities: [{abilities}]),")
}

/// `M` has the abilities, and `P` has none.
fn against(abilities: &str, fields: &str, floors: &[&str]) -> Play {
    Play::new(&format!("legend: {{ {} {} }}, {fields}", monster('M', abilities), monster('P', "")), floors)
}

const SHIELDED: &str = r#"variables: { "mdef": 100 }"#;

#[test]
fn basic_abilities_cost_the_same_beyond_the_basics() {
    let costs = [
        ("", 80),
        ("FirstStrike", 100),
        ("Magic", 120),
        ("Sturdy", 49 * 20),
        ("MultiHit(2)", 160),
        ("MultiHit(3)", 240),
        ("MultiHit(7)", 560),
        ("ArmourBreak(90)", 89),
        ("Counter(10)", 90),
        ("Vampire(20)", 280),
        ("Fixed(7)", 87),
    ];
    for (ability, cost) in costs {
        for fields in ["", "options: (dash: true)"] {
            against(ability, fields, &["aM"]).go("d").expect(&format!("hp == 1000 - {cost}"));
        }
    }
}

#[test]
fn magic_defence_comes_off_the_total_but_not_off_fixed_damage() {
    against("", r#"variables: { "mdef": 30 }"#, &["aM"]).go("d").expect("hp == 950");
    against("Fixed(7)", SHIELDED, &["aM"]).go("d").expect("hp == 993");
    against("", &format!("{SHIELDED}, options: (negative_damage: true)"), &["aM"]).go("d").expect("hp == 1020");
}

#[test]
fn shares_can_have_fractions_or_be_in_floating_point() {
    against("Vampire(12.5)", "", &["aM"]).expect("damage('M') == 80 + 125");
    let hero = "hero: (hp: 100, atk: 60, row: 0, col: 0)";
    against("Vampire(29)", hero, &["aM"]).go("d").expect("hp == 71");
    against("Vampire(29)", &format!("{hero}, options: (float_shares: true)"), &["aM"]).go("d").expect("hp == 72");
}

#[test]
fn purify_turns_magic_defence_against_the_hero() {
    against("Purify(300)", SHIELDED, &["aM"]).expect("damage('M') == 300 + 80 - 100");
}

#[test]
fn an_imitator_has_the_heros_figures() {
    against("Imitate", "", &["aM"]).expect("damage('M') == 4 * 10");
    let play = against("Imitate", r#"variables: { "def": 20 }"#, &["aM"]);
    assert!(matches!(play.refusal("d"), Refusal::CannotHurt { .. }));
}

#[test]
fn drain_adds_what_it_takes_to_its_own_hp() {
    against("Drain(10)", "", &["aM"]).expect("damage('M') == 100 + 14 * 20");
}

#[test]
fn infect_makes_each_step_cost_until_it_is_cured() {
    let mut play =
        against("Infect", r#"options: (poison: 7, stay_put: true), variables: { "antidote": 1 }"#, &["aMaa"]);
    play.go("ddd").expect("poisoned; hp == 920 - 14").go("[use antidote]d").expect("hp == 906");
}

#[test]
fn the_last_step_that_poison_allows_is_refused() {
    let play = Play::new(r#"variables: { "poisoned": true, "hp": 10 }"#, &["aa"]);
    assert!(matches!(play.refusal("d"), Refusal::FatalStep { .. }));
}

#[test]
fn weaken_takes_points_or_a_share() {
    against("Weaken", "options: (weakness: Points(4))", &["aM"]).go("d").expect("weakened; atk == 16; def == 6");
    let mut play = against("Weaken", "options: (weakness: Percent(25))", &["aMP"]);
    play.go("d").expect("atk == 20; atk_factor == 0.75; damage('P') == 9 * (30 - 7)");
}

#[test]
fn a_curse_takes_the_rewards_of_later_fights() {
    against("Curse", "", &["aMP"]).go("dd").expect("cursed; gold == 3; xp == 2");
}

#[test]
fn a_wide_zone_reaches_as_far_as_its_range_and_shape() {
    against("WideZone(5, 2, Cross)", "", &["aaaaa aaaaM"]).go("dd").expect("hp == 1000").go("dd").expect("hp == 990");
    against("WideZone(5, 2, Square)", "", &["aaaaa aaaaM"]).go("d").expect("hp == 1000").go("d").expect("hp == 995");
}

#[test]
fn a_pincer_comes_after_the_other_hazards_and_may_be_capped() {
    let hero = "hero: (atk: 20, row: 1, col: 0)";
    against("Pincer, Laser(100)", hero, &["aM aa aM"]).go("d").expect("hp == 400");
    against("Pincer", &format!("{hero}, options: (pincer_cap: true)"), &["aM aa aM"]).go("d").expect("hp == 920");
}

#[test]
fn hatred_builds_up_with_each_fight_and_is_then_halved() {
    let mut play = against("Hatred", &format!("{SHIELDED}, options: (hatred: 6)"), &["aPPM"]);
    play.go("dd").expect("hatred == 12; hp == 1000").go("d").expect("hp == 988; hatred == 12");
}

#[test]
fn a_repulser_backs_away_until_it_is_cornered() {
    let mut play = against("Repulse(9, Cross)", "", &["aaMab"]);
    play.go("d").expect("hp == 991; find('M') == at(0, 3)").go("d").expect("hp == 982; find('M') == at(0, 3)");
    against("Repulse(9, Square)", "", &["aaaa aaMa aaaa"]).go("d").expect("find('M') == at(2, 3)");
}

#[test]
fn an_explosion_leaves_one_hp() {
    against("Explode", "", &["aM"]).go("d").expect("hp == 1");
}

#[test]
fn only_a_piercing_charm_hurts_the_invincible() {
    let mut play = against("Invincible", "", &["aM [cross]a"]);
    assert!(matches!(play.refusal("d"), Refusal::CannotHurt { .. }));
    play.go("swd").expect("hp == 920");
}

#[test]
fn degrading_stops_at_zero() {
    against("Degrade(3, 99)", "", &["aM"]).go("d").expect("atk == 17; def == 0");
}

#[test]
fn a_respawner_is_back_when_the_hero_returns() {
    against("Respawn", "", &["aMi", "ja"])
        .go("d")
        .expect("count('M') == 0")
        .go("dda")
        .expect("floor == 1; count('M') == 1");
}

#[test]
fn a_laser_covers_its_row_and_column_through_walls() {
    against("Laser(4)", "", &["aaa abb aMb"]).go("dd").expect("hp == 996");
    against("Laser(4)", "", &["aabbbM"]).go("d").expect("hp == 996");
}

#[test]
fn an_aura_strengthens_those_in_range_and_stacks_only_if_it_says_so() {
    against("Aura(hp: 100, atk: 10)", "", &["aPMM"]).expect("damage(at(0, 1)) == 9 * 23; damage('P') == 9 * 23");
    against("Aura(def: 25, stacks: true)", "", &["aPMM"]).expect("damage(at(0, 1)) == 9 * 20");
    against("Aura(atk: -50, range: 1)", "", &["aPMaP"]).expect("damage(at(0, 1)) == 4 * 5; damage(at(0, 4)) == 80");
}

#[test]
fn supporters_join_the_fight_and_strike_until_their_own_end() {
    let mut play = against("Support", "", &["aPa aaM"]);
    play.go("d").expect("hp == 1000 - 80 - 9 * 20; gold == 6; xp == 4; count('monster') == 0");
}

#[test]
fn a_captor_forces_its_fight_unless_that_would_kill() {
    against("Capture(Cross)", "", &["aaM"]).go("d").expect("col == 1; hp == 920; count('M') == 0");
    against("Capture(Square)", "", &["aaa aaM"]).go("d").expect("hp == 920");
    let play = against("Capture(Cross)", r#"variables: { "hp": 80 }"#, &["aaM"]);
    assert!(matches!(play.refusal("d"), Refusal::FatalFight(_)));
}

#[test]
fn immunity_spares_only_the_hazards_that_it_names() {
    let options = r#"options: (immune: { Zone: "atk > 20", Capture: true })"#;
    against("Zone(5), Laser(1), Capture(Cross)", options, &["aaMa amaa"])
        .go("d")
        .expect("hp == 994")
        .go("sw")
        .expect("hp == 993");
}

#[test]
fn formulas_replace_a_fights_figures() {
    let options = r#"options: (formulas: {
        Atk: "foe == 'M' ? 2 * base : base", Def: "base + 5", Damage: "base + 1", Gold: "base * 10", Xp: 0,
    })"#;
    against("", options, &["aMP"]).go("d").expect("hp == 1000 - 15 - 1; gold == 30; xp == 0; damage('P') == 61");
}

#[test]
fn a_fight_blow_by_blow_ends_as_it_was_forecast() {
    let fields = r#"variables: { "mdef": 50, "hatred": 9, "atk_factor": 1.5 }"#;
    for abilities in
        ["", "Purify(50), Fixed(7), Hatred", "Drain(5), Counter(10)", "Imitate, Aura(hp: 50)", "Sturdy, FirstStrike"]
    {
        let mut play = against(abilities, fields, &["aM"]);
        let log = FightLog::at(&play.tower, &play.state, cell(0, 1)).expect(abilities);
        assert_eq!(log.blows.last().unwrap().hero_hp, play.go("d").state.hero.hp, "{abilities}");
    }
}

#[test]
fn a_level_is_reached_once_without_chance() {
    let fields = r#"levels: [(xp: 2, hp: 50, mdef: 1), (xp: 10, atk: 5)],
        triggers: [(on: Bump, of: 'b', do: [Set("xp", 0), Give("xp", 10)])]"#;
    against("", fields, &["aMb"])
        .go("d")
        .expect("level == 2; hp == 970; mdef == 1")
        .go("dd")
        .expect("level == 3; hp == 970; atk == 25");
}

#[test]
fn staying_put_leaves_the_hero_before_a_fight_or_door() {
    against("", "options: (stay_put: true)", &["aMrs"])
        .go("d")
        .expect("col == 0; gold == 3")
        .go("ddd")
        .expect("col == 2; count('s') == 0");
}
