//! The coach: its forecast, its falls, its hints and their reasons, and what Collect leaves.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use magic_tower::text::Language;
use magic_tower::tower::coach::{Brief, Coach, Depth, Forecast, Hint, LeftLoot, Outlook, Price, Reason, Trail, Value};
use magic_tower::tower::coach::{Verdict, WhyLeft, par};
use magic_tower::tower::definition::{Builtin, Gain, Good, Pos, Resources, Tower};
use magic_tower::tower::history::{Game, UndoGroup};
use magic_tower::tower::records::{Medal, Records};
use magic_tower::tower::rules::{self, Action, Effect, Encounter, Fact, FightContext, State};
use magic_tower::tower::solver::{self, Position, Route};
use magic_tower::tower::walk::{self, Collecting};
use magic_tower::tower::wording;
use strum::VariantArray;
use tempfile::tempdir;

use crate::solver::exhaustive;
use crate::support::process::{finish, program};
use crate::support::{self, bots, moves, towers};

pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);
const VAMPIRE: &str = "'V': Monster(hp: 1, atk: 0, def: 0, abilities: [Vampire(50)])";

pub fn outlook(coach: &Coach, game: &Game, depth: Depth) -> Outlook {
    coach.conclude(&Trail::of(game), Brief::of(depth), &NEVER_CANCELLED)
}

pub fn hint(coach: &Coach, game: &Game) -> Option<Hint> {
    let route = coach.advise(&Trail::of(game), &NEVER_CANCELLED).route?;
    Hint::first(game.tower(), game.state(), &route)
}

fn played(manifest: &str, floors: &[&str], keys: &str) -> Game {
    let mut game = Game::new(towers::tower(manifest, floors));
    bots::play(&mut game, &moves(keys));
    game
}

fn cell(col: u8) -> Pos {
    Pos { floor: 0, row: 0, col }
}

/// As in the window, it knows the stored route.
fn coach_of(tower: &Tower) -> (Coach, u64) {
    let coach = Coach::default();
    let par = par::known(tower, &Records::NONE, &coach).unwrap().hp.unwrap();
    (coach, par)
}

#[test]
fn every_figure_of_a_review_is_what_exhaustive_search_finds() {
    let mut falls = 0;
    for seed in 0..300 {
        let mut game = Game::new(towers::curious(seed));
        let random = &mut support::random(seed);
        for _ in 0..120 {
            let _ = game.play(bots::any_action(random), UndoGroup::Single);
        }
        if exhaustive(game.tower(), &State::new(game.tower())).is_none() {
            continue;
        }
        let best = |node| exhaustive(game.tower(), &game.tree().state_at(node)).unwrap().unwrap_or(0);
        let outlook = outlook(&Coach::default(), &game, Depth::Review);
        match outlook.forecast {
            Some(Forecast { hp, is_proved: true }) => assert_eq!(hp, best(game.cursor()), "seed {seed}"),
            Some(Forecast { hp, .. }) => assert!(hp <= best(game.cursor()), "seed {seed}"),
            None => assert!(outlook.has_doubts(), "seed {seed}"),
        }
        for fall in outlook.falls.iter().filter(|fall| fall.is_certain) {
            let next = game.tree().path_to(game.cursor())[game.tree().depth(fall.node) + 1];
            assert!(fall.before <= best(fall.node) && fall.after == best(next), "seed {seed}: {fall:?}");
            falls += 1;
        }
    }
    assert!(falls >= 40, "{falls}");
}

#[test]
fn a_review_blames_the_needless_fights_costliest_first() {
    let game = played("(hero: (row: 0, col: 2))", &["dcay"], "aaddd");
    let falls = outlook(&Coach::default(), &game, Depth::Review).costliest_falls();
    assert_eq!(falls.iter().map(|fall| (fall.met.at().col, fall.cost())).collect::<Vec<_>>(), [(0, 160), (1, 50)]);
}

#[test]
fn a_better_move_says_when_the_mistake_would_have_been_right() {
    let first_reason = |manifest, floor, keys| {
        let game = played(manifest, &[floor], keys);
        let coach = Coach::default();
        let fall = outlook(&coach, &game, Depth::Review).falls[0];
        let route = coach.advise(&Trail::to(game.tree(), fall.node), &NEVER_CANCELLED).route.unwrap();
        Hint::instead_of(game.tower(), &game.tree().state_at(fall.node), &route, &fall.met).unwrap().reasons[0]
    };
    let too_early = first_reason("(hero: (row: 0, col: 2), legend: {'D': Item(def: 9)})", "Dcady", "d");
    assert_eq!(too_early, Reason::Later { decisions: 1 });
    let wasted = first_reason("(hero: (row: 0, col: 1, bombs: 1))", "cady", "[bomb a]");
    assert!(matches!(wasted, Reason::KeepsTool { at, .. } if at == cell(2)), "{wasted:?}");
}

#[test]
fn the_potions_of_one_collect_are_one_recent_fall() {
    let game = played(&format!("(hero: (row: 0, col: 2, hp: 100), legend: {{{VAMPIRE}}})"), &["ooaVy"], "aa");
    let outlook = outlook(&Coach::default(), &game, Depth::Forecast);
    assert_eq!(outlook.recent_fall(1).map(|fall| fall.cost()), Some(50));
}

#[test]
fn one_early_fight_in_the_spire_costs_little_although_par_has_no_hp_to_spare() {
    let tower = Builtin::Spire.tower();
    let par = par::stored_route(&tower).unwrap();
    for decisions in [10, 40, 110] {
        let mut game = along_par(&tower, decisions);
        let mut fights = bots::choices_without_collecting(&game);
        fights.retain(|fight| (50..=150).contains(&fight.met.price().hp));
        bots::play(&mut game, &fights[0].way);
        let route = solver::follow(&tower, &Position::after(&tower, &game.route()), &par, &|| false);
        assert!(route.unwrap().hp * 100 >= par.hp * 98, "after {decisions} decisions");
    }
}

#[test]
fn a_lost_game_has_two_ways_back_and_says_by_how_much_it_is_lost() {
    let game = played("(hero: (row: 0, col: 3, hp: 140))", &["accacy"], "aa");
    let brief = Brief { depth: Depth::Forecast, aim: Some(90) };
    let outlook = Coach::default().conclude(&Trail::of(&game), brief, &NEVER_CANCELLED);
    let path = game.tree().path_to(game.cursor());
    assert_eq!(outlook.verdict, Some(Verdict::Lost));
    assert_eq!(outlook.last_winnable.map(|rescue| (rescue.node, rescue.is_certain)), Some((path[1], true)));
    assert_eq!(outlook.last_on_aim.map(|rescue| rescue.node), Some(path[0]));
    let shortfall = outlook.shortfall.unwrap();
    assert_eq!((shortfall.at, shortfall.hp), (Some(cell(4)), Some(11)));
}

#[test]
fn the_price_of_a_choice_is_the_final_hp_that_it_gives_up() {
    let game = played("(hero: (row: 0, col: 3, yellow_keys: 1))", &["sacacsy"], "");
    let coach = Coach::default();
    let price = |col| {
        let (_, way) = walk::ways_to_choose(&game, cell(col)).remove(0);
        let trail = Trail::supposing(&game, &way).unwrap();
        coach.conclude(&trail, Brief::of(Depth::Forecast), &NEVER_CANCELLED).price().unwrap()
    };
    let finish = |hp, cost| Price::Finish { forecast: Forecast { hp, is_proved: true }, cost };
    assert_eq!([2, 4, 0].map(price), [finish(900, 50), finish(950, 0), Price::Lost]);
}

#[test]
fn following_hints_wins_a_small_tower_with_the_best_hp() {
    let mut game = played("(hero: (row: 0, col: 3))", &["mcaafy"], "");
    let best = exhaustive(game.tower(), game.state()).unwrap();
    follow_hints(&Coach::default(), &mut game, |_, _| {});
    assert_eq!(Some(game.state().hero.hp), best);
}

fn follow_hints(coach: &Coach, game: &mut Game, mut before_each: impl FnMut(&Game, &Hint)) {
    while !game.state().won {
        let hint = hint(coach, game).expect("a hint");
        before_each(game, &hint);
        let moves = hint.moves(game.tower(), game.state());
        assert!(!moves.is_empty(), "{hint:?}");
        bots::play(game, &moves);
    }
}

#[test]
fn hints_alone_earn_gold_in_each_built_in_tower_and_the_forecast_never_falls_on_the_way() {
    for tower in Builtin::VARIANTS.iter().map(|builtin| builtin.tower()).filter(|tower| !tower.has_chance()) {
        let (coach, par) = coach_of(&tower);
        let mut game = Game::new(tower);
        let mut forecasts = Vec::new();
        follow_hints(&coach, &mut game, |game, _| {
            forecasts.push(coach.outlook(&Trail::of(game), Brief::of(Depth::Forecast)).forecast.unwrap().hp);
        });
        assert!(forecasts.is_sorted(), "{forecasts:?}");
        assert_eq!(forecasts.last(), Some(&game.state().hero.hp));
        assert_eq!(Medal::of(game.state().hero.hp, par), Medal::Gold);
    }
}

/// Par's moves, as far as so many decisions.
fn along_par(tower: &Arc<Tower>, decisions: usize) -> Game {
    bots::along(tower, &par::stored_route(tower).unwrap().moves, decisions)
}

#[test]
fn a_run_of_the_dearest_fights_in_the_spire_is_reported_within_three_decisions() {
    let tower = Builtin::Spire.tower();
    let (coach, par) = coach_of(&tower);
    let mut game = along_par(&tower, 200);
    let look = |game: &Game| {
        coach.think_until(&Trail::of(game), Brief::of(Depth::Forecast), &NEVER_CANCELLED, Outlook::is_answered)
    };
    assert!(look(&game).forecast.unwrap().hp >= par);
    let is_reported = (0..3).any(|_| {
        let choices = bots::choices_without_collecting(&game);
        let dearest = choices.into_iter().max_by_key(|choice| choice.met.price().hp).unwrap();
        bots::play(&mut game, &dearest.way);
        look(&game).recent_fall(1).is_some_and(|fall| fall.met.at() == dearest.met.at())
    });
    assert!(is_reported);
}

#[test]
fn a_known_game_is_followed_from_a_position_that_has_strayed_with_no_search() {
    let tower = Builtin::Spire.tower();
    let par = par::stored_route(&tower).unwrap();
    let follow = |game: &Game| solver::follow(&tower, &Position::after(&tower, &game.route()), &par, &|| false);
    let mut game = along_par(&tower, 40);
    let pos = game.state().pos;
    let stroll = walk::free_way(&tower, game.state(), game.state().visited, |at| {
        at.floor != pos.floor && magic_tower::tower::coach::is_open_floor(&tower, game.state(), at)
    });
    bots::play(&mut game, &stroll.unwrap());
    assert_eq!(follow(&game).unwrap().hp, par.hp);
}

/// One decision or pickup of a route, with the state before it and what it did.
struct Step {
    before: State,
    met: Encounter,
    facts: Vec<Fact>,
}

fn steps(tower: &Tower, from: &State, moves: &[Action]) -> Vec<Step> {
    let mut state = from.clone();
    let mut steps = Vec::new();
    for &action in moves {
        let before = state.clone();
        let met = rules::plan(tower, &state, action).unwrap();
        let mut facts = Vec::new();
        rules::resolve(tower, &mut state, &met, |fact| facts.push(fact));
        if met.is_event() || matches!(met, Encounter::Stairs(_)) {
            steps.push(Step { before, met, facts });
        }
    }
    steps
}

fn total(steps: &[Step], amount: fn(&Fact) -> Option<(Good, u64)>) -> Resources {
    let amounts = steps.iter().flat_map(|step| &step.facts).filter_map(amount);
    amounts.fold(Resources::default(), |total, (good, amount)| total.plus(&Resources::only(good, amount)))
}

fn loss_without(tower: &Tower, step: &Step, gain: Gain) -> Option<u64> {
    let weaker = step.before.hero.minus(&gain.into());
    let monster = step.before.monster_at(tower, step.met.at())?;
    Some(rules::forecast(FightContext::new(&weaker, monster))?.loss)
}

/// Holds each reason against the route as it is really played. Gives the names of those that it has checked.
fn check_reasons(tower: &Tower, from: &State, route: &Route) -> Vec<&'static str> {
    let Some(hint) = Hint::first(tower, from, route) else { return Vec::new() };
    let mut steps = steps(tower, from, &route.moves);
    steps.drain(..steps.iter().position(|step| step.met.is_decision()).unwrap());
    let split = |decisions| {
        let next = steps.iter().enumerate().filter(|(_, step)| step.met.is_decision()).nth(decisions);
        steps.split_at(next.map_or(steps.len(), |(index, _)| index))
    };
    let lost =
        |steps| total(steps, |fact| if let Fact::Lost(good, amount) = *fact { Some((good, amount)) } else { None });
    let step_at = |at| steps.iter().find(|step| step.met.at() == at && step.met.is_decision()).unwrap();
    let mut gained = Gain::NONE;
    let mut later = &steps[..];
    let check = |reason: &Reason| match *reason {
        Reason::Brings { gain, price, decisions } => {
            let (opening, rest) = split(decisions);
            let got =
                total(opening, |fact| if let Fact::Gained(good, amount) = *fact { Some((good, amount)) } else { None });
            assert_eq!((gain, price), (Resources { gold: 0, ..got }, lost(opening)));
            gained = gain.gain().without_hp();
            later = rest;
            "brings"
        }
        Reason::OpensFloor { floor, price, decisions } => {
            let (opening, _) = split(decisions);
            assert!(opening.iter().any(|step| step.facts.contains(&Fact::FloorFirstVisited(floor))));
            assert_eq!(price, lost(opening));
            "floor"
        }
        Reason::Wins { hp, decisions } => {
            assert_eq!((hp, decisions), (route.hp, route.decisions.len()));
            "wins"
        }
        Reason::Critical { atk, kind, at, fight, without } => {
            let step = step_at(at);
            let Encounter::Combat(combat) = step.met else { panic!("{:?}", step.met) };
            assert_eq!((step.before.hero.atk, combat.kind, combat.fight), (atk, kind, fight));
            assert_eq!(
                without.map(|fight| fight.loss),
                loss_without(tower, step, Gain { atk: gained.atk, ..Gain::NONE })
            );
            "critical"
        }
        Reason::Cheaper { fights, hp } => {
            let saved = |step: &Step| {
                let Encounter::Combat(combat) = step.met else { return None };
                let dearer = loss_without(tower, step, gained).filter(|&loss| loss < step.before.hero.hp)?;
                dearer.checked_sub(combat.fight.loss).filter(|&saved| saved > 0)
            };
            let savings: Vec<_> = later.iter().filter_map(saved).collect();
            assert_eq!((fights, hp), (savings.len(), savings.iter().sum()));
            "cheaper"
        }
        Reason::Earns { gold, purchase } => {
            assert!(steps[0].facts.contains(&Fact::Gained(Good::Gold, gold)));
            assert!(steps.iter().any(|step| step.met == Encounter::Shop(purchase)));
            "earns"
        }
        Reason::KeepsKey { color, door } => {
            let step = step_at(door);
            assert_eq!((step.before.hero.keys[color], step.met.price().keys[color]), (1, 1));
            "key"
        }
        Reason::Later { .. } | Reason::Never | Reason::KeepsTool { .. } => panic!("only a review says that"),
        Reason::Waits { kind, at, cost, .. } => {
            let mut greedy = from.clone();
            let gives = tower.loot_on(kind, at.floor).unwrap().gives();
            for effect in gives.goods().map(|(good, amount)| Effect::Give(good, amount)).chain([Effect::Remove(at)]) {
                rules::apply(tower, &mut greedy, effect, &mut |_| {});
            }
            assert_eq!(Route::replay(tower, &greedy, route.moves.clone()).unwrap().hp + cost, route.hp);
            "waits"
        }
    };
    hint.reasons.iter().map(check).collect()
}

#[test]
fn every_figure_in_a_reason_is_what_then_happens() {
    let mut checked = std::collections::BTreeSet::new();
    let mut check_along = |tower: &Tower, route: Route, every: usize| {
        let mut position = Position::after(tower, &[]);
        let mut decisions = 0;
        let mut is_due = true;
        for (index, &action) in route.moves.iter().enumerate() {
            if is_due {
                let rest = Route::replay(tower, &position.state, route.moves[index..].to_vec()).unwrap();
                checked.extend(check_reasons(tower, &position.state, &rest));
            }
            let is_decision = position.play(tower, action).is_decision();
            decisions += usize::from(is_decision);
            is_due = is_decision && decisions % every == 0;
        }
    };
    for (builtin, every) in [(Builtin::Classic, 1), (Builtin::Spire, 3)] {
        check_along(&builtin.tower(), par::stored_route(&builtin.tower()).unwrap(), every);
    }
    for tower in (0..300).map(towers::curious) {
        if let Some(route) = solver::solve_steadily(&tower, &State::new(&tower), &[], 2) {
            check_along(&tower, route, 1);
        }
    }
    assert_eq!(Vec::from_iter(checked), ["brings", "cheaper", "critical", "earns", "floor", "key", "waits", "wins"]);
}

#[test]
fn a_hint_says_which_potion_should_wait_and_is_spoilt_by_taking_it() {
    let mut game = played(&format!("(hero: (row: 0, col: 1, hp: 100), legend: {{{VAMPIRE}}})"), &["oaVay"], "");
    let hint = hint(&Coach::default(), &game).unwrap().in_full();
    let reasons = hint.reasons_in_words(Language::English, game.tower());
    assert!(reasons.last().unwrap().ends_with("taking it now costs 25 HP."), "{reasons:?}");
    assert!(!hint.is_spoilt(&game));
    bots::play(&mut game, &moves("a"));
    assert!(hint.is_spoilt(&game));
}

#[test]
fn a_gem_is_worth_what_it_saves_in_the_fights_of_the_best_route() {
    // The slime on the left need never be fought.
    let game = played("(hero: (row: 0, col: 2), legend: {'D': Item(def: 3)})", &["ccaDcy"], "");
    let coach = Coach::default();
    outlook(&coach, &game, Depth::Forecast);
    let prospects = coach.prospects(&Trail::of(&game), &NEVER_CANCELLED);
    let gem = Gain { def: 3, ..Gain::NONE };
    let saved = |prospects| Value::of(game.tower(), game.state(), prospects, gem, Some(cell(3))).unwrap().saving.hp;
    assert_eq!((saved(prospects.as_ref()), saved(None)), (15, 45));
}

fn collected(game: &Game, coach: Option<&Coach>) -> Vec<Action> {
    let prospects = coach.and_then(|coach| coach.prospects(&Trail::of(game), &NEVER_CANCELLED));
    let left = LeftLoot::new(game.tower(), game.state(), prospects.as_ref());
    let leaves = |state: &State, at| left.why(state, at).is_some();
    Collecting { leaves: &leaves, clears_monsters: false }.moves(game.tower(), game.state())
}

#[test]
fn collect_leaves_a_potion_only_while_a_vampire_may_be_fought() {
    let manifest = format!("(hero: (row: 0, col: 2, hp: 100), legend: {{{VAMPIRE}}})");
    for (floor, with_route, without) in [("aoaVay", "", ""), ("Voaaay", "a", ""), ("aoaaay", "a", "a")] {
        let game = played(&manifest, &[floor], "");
        let coach = Coach::default();
        outlook(&coach, &game, Depth::Forecast);
        assert_eq!((collected(&game, Some(&coach)), collected(&game, None)), (moves(with_route), moves(without)));
    }
    let game = played("(hero: (row: 0, col: 2, hp: 100), options: (max_hp: \"120\"))", &["aoaaay"], "");
    let why = LeftLoot::new(game.tower(), game.state(), None).why(game.state(), cell(1));
    assert_eq!(why, Some(WhyLeft::Overflows));
    assert!(wording::left_loot(Language::English, game.tower(), 1, why.unwrap()).contains("wasted"));
}

#[test]
fn collecting_before_each_hint_costs_nothing_in_the_spire() {
    let tower = Builtin::Spire.tower();
    let (coach, par) = coach_of(&tower);
    let mut game = Game::new(tower);
    while !game.state().won {
        let way = collected(&game, Some(&coach));
        bots::play(&mut game, &way);
        let moves = hint(&coach, &game).unwrap().moves(game.tower(), game.state());
        bots::play(&mut game, &moves);
    }
    assert!(game.state().hero.hp >= par, "{} of {par}", game.state().hero.hp);
}

#[test]
fn the_terminal_gives_the_forecast_prices_reasons_and_a_review() {
    let home = tempdir().unwrap();
    let folder = home.path().join("tower");
    support::write_files(&folder, [("tower.ron", "(hero: (row: 0, col: 2))"), ("map/1.txt", "acacy")]);
    let words = ["--lang", "en", "term", "--tower", folder.to_str().unwrap()];
    let (_, said) = finish(&mut program(home.path(), &words), "forecast\nask 0 1\nask 9\na\nforecast\nddd\nreview\n");
    let expected = [
        "Best possible finish: 950 HP",
        "It costs 50 final HP. Best possible finish: 900 HP",
        "Give a row and a column",
        "The last fall was −50 HP: Green slime (floor 1, row 0, column 1)",
        "Better: Green slime (floor 1, row 0, column 3).",
        "That route never does what you did.",
        "it wins with 950 HP left.",
    ];
    crate::terminal_events::assert_in_order(&said, &expected);
}
