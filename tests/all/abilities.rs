//! Each ability, against a fight that is played here blow by blow.

use magic_tower::text::Language;
use magic_tower::tower::definition::{Ability, Figure, Good, Monster, Percent, Pos, Resources};
use magic_tower::tower::history::Game;
use magic_tower::tower::insight;
use magic_tower::tower::rules::{self, Duel, Fight, FightContext, Refusal, State, is_fatal};
use magic_tower::tower::{walk, wording};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::support::{bots, moves, towers};

fn forecast(hero: &Resources, monster: &Monster) -> Option<Fight> {
    rules::forecast(FightContext::new(hero, monster))
}

/// The documented rules, played out. The hero's HP may run out without ending it.
fn blow_by_blow(hero: &Resources, monster: &Monster) -> Option<Fight> {
    let has = |wanted: Ability| monster.abilities.contains(&wanted);
    let def = if has(Ability::Sturdy) { monster.def.max(hero.atk.saturating_sub(1)) } else { monster.def };
    let strike = hero.atk.saturating_sub(def);
    if strike == 0 {
        return None;
    }
    let mut fight = Fight::default();
    let mut left = monster.hp;
    let mut hits = 1;
    let mut counter = 0;
    for ability in &monster.abilities {
        match *ability {
            Ability::ArmourBreak(Percent(share)) => fight.loss += hero.def * share as u64 / 100,
            Ability::Vampire(Percent(share)) => fight.loss += hero.hp * share as u64 / 100,
            Ability::Fixed(Figure(loss)) => fight.loss += loss,
            Ability::Counter(Percent(share)) => counter = hero.atk * share as u64 / 100,
            Ability::MultiHit(Figure(count)) => hits = count,
            Ability::FirstStrike | Ability::Magic | Ability::Sturdy | Ability::Zone(_) | Ability::Pincer => {}
            other => unreachable!("{other:?} is not in a basic fight without chance"),
        }
    }
    let blow = if has(Ability::Magic) { monster.atk } else { monster.atk.saturating_sub(hero.def) };
    let mut is_heros_turn = !has(Ability::FirstStrike);
    while left > 0 {
        if is_heros_turn {
            left = left.saturating_sub(strike);
            fight.rounds += 1;
            fight.loss += counter;
        } else {
            fight.loss += hits * blow;
        }
        is_heros_turn = !is_heros_turn;
    }
    Some(fight)
}

fn monsters() -> impl Strategy<Value = Monster> {
    let abilities =
        ([1..5_u64, 0..200, 0..60, 0..101, 0..300]).prop_flat_map(|[hits, broken, counter, drained, fixed]| {
            let all = vec![
                Ability::FirstStrike,
                Ability::Magic,
                Ability::Sturdy,
                Ability::MultiHit(Figure(hits)),
                Ability::ArmourBreak(Percent(broken as f64)),
                Ability::Counter(Percent(counter as f64)),
                Ability::Vampire(Percent(drained as f64)),
                Ability::Fixed(Figure(fixed)),
            ];
            proptest::sample::subsequence(all, 0..=4)
        });
    ([1..300_u64, 0..90, 0..30], abilities).prop_map(|([hp, atk, def], abilities)| Monster {
        hp,
        atk,
        def,
        abilities,
        ..Monster::default()
    })
}

fn heroes() -> impl Strategy<Value = Resources> {
    [1..9000_u64, 0..90, 0..90].prop_map(|[hp, atk, def]| Resources { hp, atk, def, ..Resources::default() })
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn the_formula_equals_a_fight_blow_by_blow(hero in heroes(), monster in monsters()) {
        prop_assert_eq!(forecast(&hero, &monster), blow_by_blow(&hero, &monster));
    }

    #[test]
    fn a_duel_without_chance_goes_as_forecast(hero in heroes(), monster in monsters()) {
        let duel = Duel::play(FightContext::new(&hero, &monster), |_, _| unreachable!("nothing is left to chance"), |_| {});
        match forecast(&hero, &monster) {
            Some(fight) if is_fatal(fight.loss, hero.hp) => prop_assert_eq!(duel.unwrap().fight.loss, hero.hp),
            fight => prop_assert_eq!(duel.map(|duel| duel.fight), fight),
        }
    }

    /// The solver's reductions rest on both.
    #[test]
    fn more_hp_never_leaves_less_and_only_what_is_punished_costs_more(hero in heroes(), monster in monsters()) {
        let Some(now) = forecast(&hero, &monster) else { return Ok(()) };
        for more in [Resources::only(Good::Hp, 37), Resources::only(Good::Atk, 7), Resources::only(Good::Def, 7)] {
            let then = forecast(&hero.plus(&more), &monster).unwrap();
            prop_assert!(then.loss <= now.loss || rules::is_punished(&more, [&monster]));
            prop_assert!(more.hp == 0 || then.loss <= now.loss + more.hp);
        }
    }

    #[test]
    fn each_critical_value_is_the_least_attack_for_its_rounds(hero in heroes(), monster in monsters()) {
        for critical in insight::criticals(rules::FightContext::new(&hero, &monster)) {
            let with = |extra| forecast(&Resources { atk: hero.atk + extra, ..hero }, &monster);
            prop_assert_eq!(with(critical.extra_atk), Some(critical.fight));
            prop_assert!(with(critical.extra_atk - 1).is_none_or(|before| before.rounds > critical.fight.rounds));
        }
    }
}

#[test]
fn the_rule_books_example_of_armour_break() {
    let manifest = "(hero: (atk: 100, def: 100, row: 0, col: 0),
        legend: {'c': Monster(hp: 500, atk: 200, def: 50, abilities: [ArmourBreak(90)])})";
    let tower = towers::tower(manifest, &["acy"]);
    let hero = tower.hero();
    let state = State::new(&tower);
    let pack = insight::packs(&tower, &state, tower.cells())[0];
    let fight = forecast(&hero, pack.monster).unwrap();
    assert_eq!(fight, Fight { rounds: 10, loss: 990, healing: 0 });
    let criticals = insight::criticals(pack.context).map(|next| (next.extra_atk, fight.saved_by(next.fight)));
    assert_eq!(criticals.take(2).collect::<Vec<_>>(), [(6, 100), (13, 200)]);
    assert_eq!(insight::defence_saving(&tower, pack), 9);
}

#[test]
fn every_ability_has_a_name_and_a_rule_in_both_languages() {
    for (ability, language) in Ability::iter().flat_map(|one| [(one, Language::English), (one, Language::Chinese)]) {
        let (name, rule) = wording::ability(language, ability);
        assert!(![name, rule].iter().any(|text| text.contains("ability-") || text.contains('$')), "{ability:?}");
    }
    let (name, rule) = wording::ability(Language::English, Ability::Poison(Figure(2), Figure(10)));
    assert!(name == "Poison 2%, +10" && rule.contains("2%") && rule.contains("10 more"), "{name}: {rule}");
}

/// `Z` has a zone of 30, and `P` and `Q` are two kinds with pincers. The hero starts in the second row.
fn among_hazards(hp: u64, floors: &[&str]) -> Game {
    let manifest = format!(
        "(hero: (hp: {hp}, row: 1, col: 0, yellow_keys: 1), legend: {{
            'Z': Monster(hp: 1, atk: 0, def: 0, abilities: [Zone(30)]),
            'P': Monster(hp: 1, atk: 0, def: 0, abilities: [Pincer]),
            'Q': Monster(hp: 1, atk: 0, def: 0, abilities: [Pincer])}})"
    );
    Game::new(towers::tower(&manifest, floors))
}

fn hp_after(hp: u64, floors: &[&str], keys: &str) -> u64 {
    let mut game = among_hazards(hp, floors);
    bots::play(&mut game, &moves(keys));
    game.state().hero.hp
}

#[test]
fn zones_add_up_and_cost_each_time_until_their_monster_is_dead() {
    assert_eq!(hp_after(1000, &["bZb aay bZb"], "d"), 940);
    assert_eq!(hp_after(1000, &["bZb aay bbb"], "dad"), 940);
    assert_eq!(hp_after(1000, &["bZb aay bbb"], "dwsad"), 970);
}

#[test]
fn a_pincer_needs_two_of_a_kind_in_line_and_comes_once_after_zones() {
    assert_eq!(hp_after(1001, &["bPb aay bPb"], "d"), 501);
    assert_eq!(hp_after(1000, &["bPb aay bQb"], "d"), 1000);
    assert_eq!(hp_after(1000, &["bPb aaP bby"], "d"), 1000);
    assert_eq!(hp_after(1000, &["bPb aaZ bPy"], "d"), 485);
    assert_eq!(rules::hazard(1000, [rules::Harm::Pincer; 2]), 500);
}

#[test]
fn hazards_come_after_the_cells_fight_or_pickup_and_never_on_stairs() {
    assert_eq!(hp_after(10, &["bZb aoy bbb"], "d"), 30);
    assert_eq!(hp_after(1000, &["bPb acy bPb"], "d"), 475);
    assert_eq!(hp_after(1000, &["bZb asy bbb"], "d"), 970);
    assert_eq!(hp_after(1000, &["bZb aiy bbb", "bZb ajb bZb"], "d"), 1000);
}

#[test]
fn a_step_that_would_kill_is_refused_whole() {
    let refusal = |hp, floor| {
        let game = among_hazards(hp, &[floor]);
        rules::plan(game.tower(), game.state(), moves("d")[0]).unwrap_err()
    };
    assert_eq!(refusal(30, "bZb aay bbb"), Refusal::FatalStep { hp: 30, loss: 30 });
    assert_eq!(refusal(30, "bZb asy bbb"), Refusal::FatalStep { hp: 30, loss: 30 });
    let kind = among_hazards(80, &["bZb acy bbb"]).tower().kind_id_of('c').unwrap();
    let at = Pos { floor: 0, row: 1, col: 1 };
    assert_eq!(refusal(80, "bZb acy bbb"), Refusal::Fatal { at, kind, hp: 80, loss: 80 });
}

#[test]
fn a_click_goes_round_hazards_and_collecting_leaves_what_they_cover() {
    let game = among_hazards(1000, &["bbZbbb aaoamy aaaaab"]);
    let trip = walk::trip(game.tower(), game.state(), Pos { floor: 0, row: 1, col: 4 }).unwrap();
    assert_eq!((trip.obstacles, trip.spent.hp, trip.moves.len()), (0, 0, 6));
    assert_eq!(walk::collect(game.tower(), game.state()), trip.moves);

    let game = among_hazards(1000, &["bbZbbb aaaamy"]);
    let trip = walk::trip(game.tower(), game.state(), Pos { floor: 0, row: 1, col: 4 }).unwrap();
    assert_eq!((trip.obstacles, trip.spent.hp), (1, 30));
    assert_eq!(walk::collect(game.tower(), game.state()), []);
}
