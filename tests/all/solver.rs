//! The solver against a search that knows nothing but `step`.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use magic_tower::tower::definition::{Entry, Good, Pos, Tower};
use magic_tower::tower::history::{Game, UndoGroup};
use magic_tower::tower::records::Records;
use magic_tower::tower::rules::{self, Effect, Encounter, State};
use magic_tower::tower::solver::{Answer, Goal, Hint, Moment, Oracle, Request, Status, Verdict, WayBack, par, solve};

use crate::support::{self, bots, moves, towers};

static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Tries every move from every state. `None` if there are too many.
pub fn exhaustive(tower: &Tower, from: &State) -> Option<Option<u64>> {
    let (mut best_hp, mut best_win) = (HashMap::new(), from.won.then_some(from.hero.hp));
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
                    best_win = best_win.max(next.won.then_some(next.hero.hp));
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

fn patiently(goal: Goal) -> Request<'static> {
    Request { goal, time: Duration::from_secs(600), threads: 1, ..Request::default() }
}

/// The HP with which the answer's route really wins.
fn replayed_hp(tower: &Tower, from: &State, answer: &Answer) -> Option<u64> {
    let (route, mut state) = (answer.route.as_ref()?, from.clone());
    route.moves.iter().for_each(|&action| _ = rules::step(tower, &mut state, action).unwrap());
    assert!(state.won);
    assert_eq!(state.hero.hp, route.hp);
    Some(route.hp)
}

/// Compares the solver with exhaustive search, some way into a game. Gives the best HP, unless the search is too large.
fn compare(tower: &Tower, seed: u64) -> Option<Option<u64>> {
    let (mut state, random) = (State::new(tower), &mut support::random(seed));
    (0..seed / 18 % 3 * 8).for_each(|_| _ = rules::step(tower, &mut state, bots::any_action(random)));
    let best = exhaustive(tower, &state)?;
    let context = format!("seed {seed}: {:?} from {state:?}", tower.blueprint());

    let answer = solve(tower, &state, &patiently(Goal::BestWin));
    let status = if best.is_some() { Status::Optimal } else { Status::Unwinnable };
    assert_eq!((answer.status(), replayed_hp(tower, &state, &answer)), (status, best), "{context}");
    let first = solve(tower, &state, &patiently(Goal::AnyWin));
    assert_eq!(replayed_hp(tower, &state, &first).is_some(), best.is_some(), "{context}");
    assert!(first.upper_bound >= best.unwrap_or(0) && first.status() != Status::Unknown, "{context}");
    Some(best)
}

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SOLVER_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

#[test]
fn agrees_with_exhaustive_search_from_the_start_and_mid_game() {
    let results: Vec<_> = seeds(700).filter_map(|seed| compare(&towers::tiny(seed), seed)).collect();
    let won = results.iter().flatten().count();
    assert!(won >= 200 && results.len() - won >= 100, "{won} of the {} towers compared were winnable", results.len());
}

#[test]
fn agrees_with_exhaustive_search_on_every_ability_and_tool() {
    let mut mattered = [0; towers::FEATURES.len()];
    for seed in seeds(1800) {
        let (tower, feature) = (towers::curious(seed), seed as usize % mattered.len());
        let Some(Some(_)) = compare(&tower, seed) else { continue };
        // The same floors with a harmless thing in the feature's place.
        let mut blueprint = tower.blueprint().clone();
        let (_, letters, _) = towers::FEATURES[feature];
        for entry in blueprint.manifest.legend.iter_mut().filter(|(letter, _)| letters.contains(**letter)) {
            match entry.1 {
                Entry::Monster { abilities, .. } => abilities.clear(),
                Entry::Tool(_) | Entry::Gate { .. } => *entry.1 = Entry::Floor,
                other => *other = Entry::Wall,
            }
        }
        if let Ok(without) = Tower::from_blueprint(blueprint)
            && mattered[feature] < 2
        {
            let best = |tower| exhaustive(tower, &State::new(tower));
            mattered[feature] += usize::from(best(&tower) != best(&without));
        }
    }
    let untested = towers::FEATURES.iter().zip(mattered).filter(|(_, count)| *count < 2);
    assert_eq!(untested.map(|(feature, _)| feature.0).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn under_chance_it_makes_no_claims() {
    let tower = towers::tower("(rules: Fate(), hero: (row: 0, col: 0))", &["acy"]);
    let answer = solve(&tower, &State::new(&tower), &patiently(Goal::BestWin));
    assert_eq!((answer.status(), answer.upper_bound), (Status::Unknown, u64::MAX));
    assert_eq!(Oracle::default().verdict(&tower, &Moment::first(&tower), &NEVER_CANCELLED), Verdict::UpToChance);
}

#[test]
fn a_shop_at_the_top_of_dead_end_stairs_strands_the_hero() {
    // Buying upstairs would let him hurt the golem, but he could never come down again.
    let tower = towers::tower("(hero: (atk: 50, gold: 20, row: 0, col: 1))", &["iazy", "jkbb"]);
    assert_eq!(solve(&tower, &State::new(&tower), &patiently(Goal::BestWin)).status(), Status::Unwinnable);
}

#[test]
fn a_cancelled_or_starved_search_claims_no_proof() {
    let tower = towers::classic();
    let cancelled = Request { watch: &|_| ControlFlow::Break(()), ..patiently(Goal::BestWin) };
    let starved = Request { memory_bytes: 1, time: Duration::from_millis(50), ..patiently(Goal::BestWin) };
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
    let answer = solve(&tower, &State::new(&tower), &patiently(Goal::BestWin));
    assert_eq!((answer.status(), answer.route.unwrap().hp), (Status::Optimal, 1_000_000_000));
}

/// One key, and two doors: the left one leads to a potion, and the right one to the treasure.
fn two_doors() -> Game {
    Game::new(towers::tower("(hero: (row: 0, col: 3, yellow_keys: 1))", &["aosacsy"]))
}

#[test]
fn a_rescue_goes_back_to_just_before_the_fatal_move_and_names_it() {
    let (mut game, oracle) = (two_doors(), Oracle::default());
    bots::play(&mut game, &moves("da"));
    let last_winnable = game.cursor();
    bots::play(&mut game, &moves("aaadd"));
    assert_eq!(oracle.verdict(game.tower(), &Moment::of(game.tree(), game.cursor()), &NEVER_CANCELLED), Verdict::Lost);
    let WayBack::Found(rescue) = oracle.way_back(game.tree(), game.cursor(), &NEVER_CANCELLED) else {
        panic!("no way back")
    };
    assert_eq!((rescue.node, rescue.is_certain), (last_winnable, true));
    assert!(matches!(rescue.undone, Encounter::Door(unlock) if unlock.movement.at == Pos { floor: 0, row: 0, col: 2 }));
}

#[test]
fn following_hints_wins_with_the_best_hp() {
    let (mut game, oracle) = (Game::new(towers::tower("(hero: (row: 0, col: 3))", &["mcaafy"])), Oracle::default());
    let best = exhaustive(game.tower(), game.state()).unwrap();
    while let Some(hint) = oracle
        .advise(game.tower(), &Moment::of(game.tree(), game.cursor()), &NEVER_CANCELLED)
        .route
        .as_ref()
        .and_then(Hint::first)
    {
        hint.moves(game.tower(), game.state())
            .into_iter()
            .for_each(|action| _ = game.play(action, UndoGroup::Single).unwrap());
    }
    assert_eq!(game.state().won.then_some(game.state().hero.hp), best);
}

#[test]
fn a_review_blames_the_needless_fights_costliest_first() {
    let mut game = Game::new(towers::tower("(hero: (row: 0, col: 2))", &["dcay"]));
    bots::play(&mut game, &moves("aaddd"));
    let blunders = Oracle::default().review(game.tree(), game.cursor(), &NEVER_CANCELLED);
    assert_eq!(
        blunders.iter().map(|blunder| (blunder.met.at().col, blunder.cost)).collect::<Vec<_>>(),
        [(0, 160), (1, 50)]
    );
}

#[test]
fn a_searched_par_is_remembered_and_a_built_in_one_needs_no_search() {
    let home = tempfile::tempdir().unwrap();
    let (records, game, oracle) = (Records::new(home.path()), two_doors(), Oracle::default());
    assert_eq!(par::known(game.tower(), &records, &oracle), None);
    let (found, stored) = par::search(game.tower(), &records, &oracle, &NEVER_CANCELLED);
    assert_eq!((found.hp, found.proved, stored), (Some(950), true, Ok(())));
    assert_eq!(par::known(game.tower(), &records, &oracle), Some(found));
    assert!(par::known(&towers::classic(), &records, &Oracle::default()).unwrap().hp > Some(1500));
}

#[test]
fn a_solid_block_of_monsters_cannot_keep_the_search_from_stopping() {
    let floor = format!("akccccccccc {}ccccccccccy", "ccccccccccc ".repeat(9));
    let tower = towers::tower("(hero: (hp: 5000, row: 0, col: 0))", &[&floor]);
    let asked = std::sync::atomic::AtomicU32::new(0);
    let watch = |_| {
        if asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 400 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let answer = solve(
        &tower,
        &State::new(&tower),
        &Request { watch: &watch, memory_bytes: 64 << 20, ..patiently(Goal::BestWin) },
    );
    assert!(answer.upper_bound >= replayed_hp(&tower, &State::new(&tower), &answer).unwrap());
}
