//! The solver against a search that knows nothing but `step`.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use magic_tower::tower::coach::{Coach, Depth, Verdict, par};
use magic_tower::tower::definition::{Builtin, Entry, Figure, Good, Pos, Tool, Tower};
use magic_tower::tower::history::Game;
use magic_tower::tower::records::Records;
use magic_tower::tower::rules::{self, Effect, Encounter, State};
use magic_tower::tower::solver::{Answer, Goal, Request, Status, solve, solve_steadily};
use magic_tower::tower::walk;

use crate::coach::{NEVER_CANCELLED, outlook};
use crate::support::{self, bots, moves, towers};

/// Tries every move from every state. `None` if there are too many.
pub fn exhaustive(tower: &Tower, from: &State) -> Option<Option<u64>> {
    let mut best_hp = HashMap::new();
    let mut best_win = from.won.then_some(from.hero.hp);
    let mut waiting = std::collections::VecDeque::from([from.clone()]);
    let actions = bots::every_action();
    while let Some(state) = waiting.pop_front() {
        for &action in &actions {
            let mut next = state.clone();
            if rules::step(tower, &mut next, action).is_ok() {
                let mut key = next.clone();
                rules::apply(tower, &mut key, Effect::Take(Good::Hp, u64::MAX), &mut |_| {});
                let best = best_hp.entry(key).or_insert(0);
                if next.hero.hp > *best {
                    *best = next.hero.hp;
                    if next.won {
                        best_win = best_win.max(Some(next.hero.hp));
                    }
                    waiting.push_back(next);
                }
            }
        }
        if best_hp.len() > 60_000 {
            return None;
        }
    }
    Some(best_win)
}

fn unhurried(goal: Goal) -> Request<'static> {
    Request { goal, time: Duration::from_secs(600), threads: 1, ..Request::default() }
}

/// The HP with which the answer's route really wins.
fn replayed_hp(tower: &Tower, from: &State, answer: &Answer) -> Option<u64> {
    let route = answer.route.as_ref()?;
    let mut state = from.clone();
    walk::follow(tower, &mut state, &route.moves).unwrap();
    assert!(state.won);
    assert_eq!(state.hero.hp, route.hp);
    Some(route.hp)
}

/// Compares the solver with exhaustive search, some way into a game. Gives the best HP, unless the search is too large.
fn compare(tower: &Tower, seed: u64) -> Option<Option<u64>> {
    let mut state = State::new(tower);
    let random = &mut support::random(seed);
    let round = seed / towers::FEATURES.len() as u64;
    for _ in 0..round % 3 * 8 {
        let _ = rules::step(tower, &mut state, bots::any_action(random));
    }
    let best = exhaustive(tower, &state)?;
    let context = format!("seed {seed}: {:?} from {state:?}", tower.blueprint());

    let answer = solve(tower, &state, &unhurried(Goal::BestWin));
    let status = if best.is_some() { Status::Optimal } else { Status::Unwinnable };
    assert_eq!((answer.status(), replayed_hp(tower, &state, &answer)), (status, best), "{context}");
    let first = solve(tower, &state, &unhurried(Goal::AnyWin));
    assert_eq!(replayed_hp(tower, &state, &first).is_some(), best.is_some(), "{context}");
    assert!(first.upper_bound >= best.unwrap_or(0) && first.status() != Status::Unknown, "{context}");
    Some(best)
}

pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SOLVER_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

#[test]
fn agrees_with_exhaustive_search_from_the_start_and_mid_game() {
    let results: Vec<_> = seeds(700).filter_map(|seed| compare(&towers::tiny(seed), seed)).collect();
    let won = results.iter().flatten().count();
    assert!(won >= 200 && results.len() - won >= 100, "{won} of the {} towers compared were winnable", results.len());
}

/// The same floors with a harmless thing in place of each of these letters.
fn without_letters(tower: &Tower, letters: &str) -> Option<Tower> {
    let mut blueprint = tower.blueprint().clone();
    for (_, entry) in blueprint.manifest.legend.iter_mut().filter(|(symbol, _)| letters.contains(&symbol.to_string())) {
        if let Entry::Monster { abilities, .. } = entry {
            abilities.clear();
        } else if matches!(entry, Entry::Tool(_) | Entry::Gate { .. }) {
            *entry = Entry::Floor;
        } else {
            *entry = Entry::Wall;
        }
    }
    Tower::from_blueprint(blueprint).ok()
}

#[test]
fn agrees_with_exhaustive_search_on_every_ability_and_tool() {
    let mut mattered = [0; towers::FEATURES.len()];
    for seed in seeds(1800) {
        let tower = towers::curious(seed);
        let feature = seed as usize % mattered.len();
        let Some(Some(_)) = compare(&tower, seed) else { continue };
        if mattered[feature] < 2
            && let Some(without) = without_letters(&tower, towers::FEATURES[feature].letters)
            && exhaustive(&tower, &State::new(&tower)) != exhaustive(&without, &State::new(&without))
        {
            mattered[feature] += 1;
        }
    }
    let untested = towers::FEATURES.iter().zip(mattered).filter(|(_, count)| *count < 2);
    assert_eq!(untested.map(|(feature, _)| feature.name).collect::<Vec<_>>(), [""; 0]);
}

/// A new row of the tools' table is covered here, whether the solver understands it or not.
#[test]
fn nothing_false_is_claimed_of_any_tool() {
    for tool in Tool::all() {
        for seed in 0..40 {
            let mut blueprint = towers::tiny(seed).blueprint().clone();
            blueprint.manifest.hero.tools[tool] = Figure(1);
            let tower = Tower::from_blueprint(blueprint).unwrap();
            let start = State::new(&tower);
            let Some(best) = exhaustive(&tower, &start) else { continue };
            let request = Request { time: Duration::from_millis(100), ..unhurried(Goal::BestWin) };
            let answer = solve(&tower, &start, &request);
            assert!(replayed_hp(&tower, &start, &answer) <= best, "{tool:?}, seed {seed}");
            assert!(answer.upper_bound >= best.unwrap_or(0), "{tool:?}, seed {seed}");
        }
    }
}

#[test]
fn under_chance_it_makes_no_claims() {
    let tower = towers::tower("(rules: Fate(), hero: (row: 0, col: 0))", &["acy"]);
    let answer = solve(&tower, &State::new(&tower), &unhurried(Goal::BestWin));
    assert_eq!((answer.status(), answer.upper_bound), (Status::Unknown, u64::MAX));
    assert_eq!(outlook(&Coach::default(), &Game::new(tower), Depth::Verdict).verdict, Some(Verdict::UpToChance));
}

#[test]
fn a_shop_at_the_top_of_dead_end_stairs_strands_the_hero() {
    // Buying upstairs would let him hurt the golem, but he could never come down again.
    let tower = towers::tower("(hero: (atk: 50, gold: 20, row: 0, col: 1))", &["iazy", "jkbb"]);
    assert_eq!(solve(&tower, &State::new(&tower), &unhurried(Goal::BestWin)).status(), Status::Unwinnable);
}

#[test]
fn a_cancelled_or_starved_search_claims_no_proof() {
    let tower = towers::classic();
    let cancelled = Request { watch: &|_| ControlFlow::Break(()), ..unhurried(Goal::BestWin) };
    let starved = Request { memory_bytes: 1, time: Duration::from_millis(50), ..unhurried(Goal::BestWin) };
    for request in [cancelled, starved] {
        let answer = solve(&tower, &State::new(&tower), &request);
        assert!(matches!(answer.status(), Status::Unknown | Status::Winnable));
        assert!(answer.upper_bound > 2000);
    }
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let manifest = "(hero: (hp: 1000000000, atk: 1, def: 0, gold: 3, row: 0, col: 1), legend: {
        'k': Shop(price: 1, atk: 1000000000), 'c': Monster(hp: 1000000000, atk: 1000000000, def: 0, gold: 2)})";
    let tower = towers::tower(manifest, &["kaccy"]);
    let answer = solve(&tower, &State::new(&tower), &unhurried(Goal::BestWin));
    assert_eq!((answer.status(), answer.route.unwrap().hp), (Status::Optimal, 1_000_000_000));
}

/// One key, and two doors: the left one leads to a potion, and the right one to the treasure.
fn two_doors() -> Game {
    Game::new(towers::tower("(hero: (row: 0, col: 3, yellow_keys: 1))", &["aosacsy"]))
}

#[test]
fn a_rescue_goes_back_to_just_before_the_fatal_move_and_names_it() {
    let mut game = two_doors();
    bots::play(&mut game, &moves("da"));
    let last_winnable = game.cursor();
    bots::play(&mut game, &moves("aaadd"));
    let outlook = outlook(&Coach::default(), &game, Depth::Verdict);
    assert_eq!(outlook.verdict, Some(Verdict::Lost));
    let rescue = outlook.last_winnable.unwrap();
    assert_eq!((rescue.node, rescue.is_certain), (last_winnable, true));
    assert!(matches!(rescue.undone, Encounter::Door(unlock) if unlock.movement.at == Pos { floor: 0, row: 0, col: 2 }));
}

#[test]
fn a_searched_par_is_remembered_and_a_built_in_one_needs_no_search() {
    let home = tempfile::tempdir().unwrap();
    let records = Records::new(home.path());
    let game = two_doors();
    let coach = Coach::default();
    assert_eq!(par::known(game.tower(), &records, &coach), None);
    let (found, stored) = par::search(game.tower(), &records, &coach, &NEVER_CANCELLED);
    assert_eq!((found.hp, found.proved, stored), (Some(950), true, Ok(())));
    assert_eq!(par::known(game.tower(), &records, &coach), Some(found));
    assert!(par::known(&towers::classic(), &records, &Coach::default()).unwrap().hp > Some(1500));
}

#[test]
fn a_solid_block_of_monsters_cannot_keep_the_search_from_stopping() {
    let floor = format!("akccccccccc {}ccccccccccy", "ccccccccccc ".repeat(9));
    let tower = towers::tower("(hero: (hp: 5000, row: 0, col: 0))", &[&floor]);
    let asked = std::sync::atomic::AtomicU32::new(0);
    let watch = |_| {
        if asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 4000 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let answer = solve(
        &tower,
        &State::new(&tower),
        &Request { watch: &watch, memory_bytes: 64 << 20, ..unhurried(Goal::BestWin) },
    );
    assert!(answer.upper_bound >= replayed_hp(&tower, &State::new(&tower), &answer).unwrap());
}

/// Rounds are counted in steps played, so these figures are the same on every machine.
#[test]
fn a_fixed_amount_of_work_comes_near_par() {
    for (builtin, rounds, least_per_cent) in [(Builtin::Classic, 32, 92), (Builtin::Spire, 16, 78)] {
        let tower = builtin.tower();
        let par = par::stored_route(&tower).unwrap().hp;
        let found = solve_steadily(&tower, &State::new(&tower), &[], rounds).unwrap().hp;
        assert!(found * 100 >= par * least_per_cent, "{found} of {par}");
    }
}
