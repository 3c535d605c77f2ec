//! The manual's figures in towers with auras, supporters, magic defence and formulas.

use std::sync::Arc;

use magic_tower::tower::definition::{Gain, Good, Pos, Tower};
use magic_tower::tower::insight;
use magic_tower::tower::rules::{self, Effect, FightContext, State};

use crate::support::towers;

fn tower(settings: &str, abilities: &str) -> Arc<Tower> {
    let manifest = format!(
        "(hero: (hp: 90000, atk: 20, def: 5, row: 0, col: 0), {settings} legend: {{
            'c': Monster(hp: 100, atk: 30, def: 10), 'X': Monster(hp: 70, atk: 25, def: 13, abilities: [{abilities}])}})"
    );
    towers::tower(&manifest, &["acXaaccy"])
}

const BESIDE: Pos = Pos { floor: 0, row: 0, col: 1 };

fn with_more(tower: &Tower, good: Good, amount: u64) -> State {
    let mut state = State::new(tower);
    rules::apply(tower, &mut state, Effect::Give(good, amount), &mut |_| {});
    state
}

fn cost_at(tower: &Tower, state: &State, at: Pos) -> Option<i128> {
    rules::forecast(FightContext::at(tower, state, at)?).map(|fight| fight.cost())
}

#[test]
fn monsters_of_a_kind_are_listed_apart_where_they_differ() {
    for abilities in ["Aura(atk: 50, range: 1)", "Support"] {
        let tower = tower("", abilities);
        let state = State::new(&tower);
        let mut packs = insight::packs(&tower, &state, tower.cells());
        packs.retain(|pack| Some(pack.kind) == tower.kind_id_of('c'));
        let [far, near] = packs[..] else { panic!("{} packs", packs.len()) };
        assert_eq!((far.alive, near.alive, near.at()), (2, 1, Some(BESIDE)));
        assert_eq!(cost_at(&tower, &state, far.at().unwrap()), Some(225));
        assert!(near.expected_fight(&tower, Gain::NONE).unwrap().loss > 225);
        assert!(near.is_variant && !far.includes(near.context));
    }
}

#[test]
fn criticals_are_exactly_the_attacks_at_which_the_cost_falls() {
    let cases = [
        ("", "Support"),
        ("", "Aura(hp: 90, def: 150)"),
        (r#"variables: { "atk_factor": 0.25 },"#, "Respawn"),
        (r#"variables: { "atk": -30, "mdef": 60 },"#, "Respawn"),
        (r#"variables: { "mdef": 60 }, options: (negative_damage: true),"#, "Respawn"),
        (r#"options: (formulas: { Atk: "atk - 15" }),"#, "Respawn"),
    ];
    for (settings, abilities) in cases {
        let tower = tower(settings, abilities);
        let costs: Vec<_> = (0..500).map(|atk| cost_at(&tower, &with_more(&tower, Good::Atk, atk), BESIDE)).collect();
        let falls = (1..costs.len()).filter(|&atk| costs[atk] != costs[atk - 1]);
        let expected: Vec<_> = falls.map(|atk| (atk as u64, costs[atk].unwrap())).collect();
        let state = State::new(&tower);
        let criticals = insight::criticals(FightContext::at(&tower, &state, BESIDE).unwrap());
        let found: Vec<_> = criticals.map(|critical| (critical.extra_atk, critical.fight.cost())).collect();
        assert!(!expected.is_empty());
        assert_eq!(found, expected, "{settings} {abilities}");
    }
}

#[test]
fn no_attack_is_critical_against_an_invincible_monster() {
    let tower = tower("", "Invincible");
    let state = State::new(&tower);
    assert_eq!(insight::criticals(FightContext::at(&tower, &state, Pos { col: 2, ..BESIDE }).unwrap()).next(), None);
}

#[test]
fn a_gain_saves_what_it_says_on_every_cell() {
    let tower = tower(r#"variables: { "def_factor": 2 },"#, "Aura(atk: 50, range: 1)");
    let total = |state: &State| tower.cells().filter_map(|at| cost_at(&tower, state, at)).sum::<i128>();
    let state = State::new(&tower);
    for (good, gain) in [(Good::Def, Gain { def: 3, ..Gain::NONE }), (Good::Mdef, Gain { mdef: 3, ..Gain::NONE })] {
        let saved = total(&state) - total(&with_more(&tower, good, 3));
        assert!(saved > 0);
        assert_eq!(insight::saving_so_far(&tower, &state, gain).hp, saved);
    }
}
