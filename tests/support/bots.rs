//! Simple players. They know only the rules and the ways that a click would take.

use std::sync::Arc;

use magic_tower::tower::definition::{Direction, KeyColor, Pos, Resources, Thing, Tool, Tower};
use magic_tower::tower::history::{Game, UndoGroup};
use magic_tower::tower::rules::{self, Action, Encounter, Intent, State};
use magic_tower::tower::walk;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

/// Far more than any tower of the tests allows.
const MAX_DECISIONS: usize = 100_000;
/// What the goal or a new floor seems to be worth, in HP.
const PROGRESS_WORTH: f64 = 300.0;
const ZONE_FLOORS: usize = 5;

/// A decision that can be made now.
pub struct Choice {
    pub way: Vec<Action>,
    pub met: Encounter,
    pub after: State,
}

pub fn play(game: &mut Game, moves: &[Action]) {
    for &action in moves {
        assert!(game.play(action, UndoGroup::Single).unwrap().is_move());
    }
}

pub fn random_action(random: &mut Pcg64Mcg) -> Action {
    Action::Move(Direction::ALL[random.random_range(0..4)])
}

/// Every action that a seller of two wares or fewer could accept.
pub fn every_action() -> Vec<Action> {
    let (aimed, unaimed): (Vec<_>, Vec<_>) = Tool::all().partition(|tool| tool.is_aimed());
    let mut actions = Vec::new();
    for direction in Direction::ALL {
        actions.push(Action::Move(direction));
        actions.extend(aimed.iter().map(|&tool| Action::Use(tool, Some(direction))));
        actions.extend([Action::Buy(direction, 0), Action::Buy(direction, 1)]);
    }
    actions.extend(unaimed.iter().map(|&tool| Action::Use(tool, None)));
    actions
}

/// Mostly a move, and otherwise anything.
pub fn any_action(random: &mut Pcg64Mcg) -> Action {
    let actions = every_action();
    if random.random_bool(0.5) { random_action(random) } else { actions[random.random_range(0..actions.len())] }
}

/// Collects what is free, and then lists the fights, doors and purchases that the rules allow.
pub fn choices(game: &mut Game) -> Vec<Choice> {
    let tower = game.tower().clone();
    play(game, &walk::gather(&tower, &mut game.state().clone(), tower.all_floors().into()));
    choices_without_collecting(game)
}

pub fn choices_without_collecting(game: &Game) -> Vec<Choice> {
    let tower = game.tower();
    let intents = tower.cells().flat_map(|cell| intents_at(tower, game.state(), cell));
    intents.filter_map(|intent| choice(tower, game.state(), intent)).collect()
}

/// A game of these moves, as far as so many decisions and the walk to the next.
pub fn along(tower: &Arc<Tower>, moves: &[Action], decisions: usize) -> Game {
    let mut game = Game::new(tower.clone());
    let mut made = 0;
    for &action in moves {
        made += usize::from(rules::plan(tower, game.state(), action).unwrap().is_decision());
        if made > decisions {
            break;
        }
        play(&mut game, &[action]);
    }
    game
}

fn intents_at(tower: &Tower, state: &State, cell: Pos) -> Vec<Intent> {
    let thing = state.thing_at(tower, cell);
    if matches!(thing, Thing::Monster(_) | Thing::Door(_)) || thing.wins() {
        return vec![Intent::Enter(cell)];
    }
    rules::Purchase::offers(tower, state, cell).iter().map(|offer| Intent::Buy(cell, offer.ware)).collect()
}

fn choice(tower: &Tower, state: &State, intent: Intent) -> Option<Choice> {
    let way = walk::free_way(tower, state, tower.all_floors().into(), |at| Some(at) == intent.at())?;
    let way = walk::ending_in(tower, state, intent, way);
    let (&last, approach) = way.split_last()?;
    let mut after = state.clone();
    walk::follow(tower, &mut after, approach).ok()?;
    let met = rules::step(tower, &mut after, last).ok()?;
    Some(Choice { way, met, after })
}

/// Takes the choice that `price` finds cheapest until the game is won or there is none.
pub fn play_out(game: &mut Game, mut price: impl FnMut(&Game, &Choice) -> f64) {
    for _ in 0..MAX_DECISIONS {
        let priced = choices(game).into_iter().map(|choice| (price(game, &choice), choice));
        let Some((_, cheapest)) = priced.min_by(|one, other| one.0.total_cmp(&other.0)) else { return };
        play(game, &cheapest.way);
    }
    panic!("the game does not end");
}

pub fn loss(choice: &Choice) -> f64 {
    choice.met.price().hp as f64
}

/// Leans towards cheap fights, and opens doors on a whim.
pub fn careless(game: &mut Game, random: &mut Pcg64Mcg) {
    play_out(game, |_, choice| (loss(choice) + 60.0) * random.random_range(0.3..3.0_f64).powi(2));
}

/// Plays as a newcomer who points at each prize might: shops when he can, and otherwise goes for whatever gives most
/// for its price, with some misjudgement. He sees only visited floors and plans nothing.
pub fn careful(game: &mut Game, random: &mut Pcg64Mcg) {
    let tower = game.tower().clone();
    for _ in 0..MAX_DECISIONS {
        play(game, &walk::collect(&tower, game.state()));
        let state = game.state();
        let seen = tower.cells().filter(|cell| state.visited.contains(cell.floor));
        let ways = seen.filter_map(|cell| appeal(&tower, state, cell, random));
        let Some((_, way)) = ways.max_by(|one, other| one.0.total_cmp(&other.0)) else { return };
        play(game, &way);
    }
    panic!("the game does not end");
}

/// In HP.
fn worth(hero: &Resources) -> f64 {
    let keys: u64 = hero.keys.values().sum();
    (hero.hp + 100 * (hero.atk + hero.def) + 8 * hero.gold + 120 * keys) as f64
}

/// How much the way to a prize seems to give for its price, and that way.
fn appeal(tower: &Tower, state: &State, cell: Pos, random: &mut Pcg64Mcg) -> Option<(f64, Vec<Action>)> {
    let thing = state.thing_at(tower, cell);
    let leads_to_new_floor = !state.visited.contains(rules::landing(tower, state, cell).floor);
    let promise = if thing.wins() || leads_to_new_floor {
        PROGRESS_WORTH
    } else if matches!(thing, Thing::Shop(_) | Thing::Loot(_)) {
        0.0
    } else {
        return None;
    };
    let trip = walk::trip(tower, state, cell)?;
    let mut after = trip.outcome.ok()?;
    let spent = worth(&Resources { gold: 0, ..trip.spent });
    walk::gather(tower, &mut after, state.visited);
    if after.won {
        // Winning can wait for every bargain.
        return Some((1.0, trip.moves));
    }
    let appeal = (worth(&after.hero) - worth(&state.hero) + spent + promise) / (spent + 1.0);
    Some((appeal * random.random_range(0.7..1.4), trip.moves))
}

/// Follows good routes, but makes so many ordinary mistakes in each run of five floors: any fight that costs less than
/// half his HP, any yellow door, or any purchase, when the route wants something else. Gives up if no route is found.
pub fn fallible(
    game: &mut Game,
    mistakes: usize,
    random: &mut Pcg64Mcg,
    mut advise: impl FnMut(&Game) -> Option<Vec<Action>>,
) {
    for zone in 0..game.tower().floors().len().div_ceil(ZONE_FLOORS) {
        for mistakes_left in (1..=mistakes).rev() {
            let Some(route) = advise(game) else { return };
            let decisions = decisions_in_zone(game, &route, zone);
            if decisions.is_empty() {
                continue;
            }
            // The earliest of as many draws as there are mistakes left spreads them evenly.
            let earliest = (0..mistakes_left).map(|_| random.random_range(0..decisions.len())).min().unwrap();
            let (index, wanted) = decisions[earliest];
            play(game, &route[..index]);
            make_mistake(game, wanted, random);
        }
    }
    if let Some(route) = advise(game) {
        play(game, &route);
    }
}

/// Each with its index in the route.
fn decisions_in_zone(game: &Game, route: &[Action], zone: usize) -> Vec<(usize, Intent)> {
    let mut state = game.state().clone();
    let mut decisions = Vec::new();
    for (index, &action) in route.iter().enumerate() {
        let met = rules::step(game.tower(), &mut state, action).unwrap();
        let highest_floor = usize::from(state.visited.highest().unwrap());
        if met.is_decision() && highest_floor / ZONE_FLOORS == zone {
            decisions.push((index, met.intent()));
        }
    }
    decisions
}

fn make_mistake(game: &mut Game, wanted: Intent, random: &mut Pcg64Mcg) {
    let hp = game.state().hero.hp;
    let mut options = choices(game);
    options.retain(|choice| {
        let is_ordinary = match choice.met {
            Encounter::Door(unlock) => unlock.color == Some(KeyColor::Yellow),
            met => 2 * met.price().hp < hp,
        };
        is_ordinary && choice.met.intent() != wanted && !choice.after.won
    });
    if !options.is_empty() {
        play(game, &options[random.random_range(0..options.len())].way);
    }
}
