//! Simple players. They know only the rules and the ways that a click would take.

use magic_tower::tower::definition::{Direction, KeyColor, Pos, Resources, Thing, Tool};
use magic_tower::tower::history::{Game, UndoGroup};
use magic_tower::tower::rules::{self, Action, Aim, Encounter, State};
use magic_tower::tower::walk;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

/// A decision that can be made now.
pub struct Choice {
    pub way: Vec<Action>,
    pub met: Encounter,
    pub after: State,
}

pub fn play(game: &mut Game, moves: &[Action]) {
    moves.iter().for_each(|&action| _ = game.play(action, UndoGroup::Single).unwrap());
}

pub fn random_action(random: &mut Pcg64Mcg) -> Action {
    Action::Move(Direction::ALL[random.random_range(0..4)])
}

/// Every action that a seller of two wares or fewer could accept.
pub fn every_action() -> Vec<Action> {
    let toward = |direction| {
        let [pickaxe, bomb] = [Tool::Pickaxe, Tool::Bomb].map(|tool| Action::Use(tool, Some(direction)));
        [Action::Move(direction), pickaxe, bomb, Action::Buy(direction, 0), Action::Buy(direction, 1)]
    };
    Direction::ALL.into_iter().flat_map(toward).chain([Action::Use(Tool::HolyWater, None)]).collect()
}

/// Mostly a move, and otherwise anything.
pub fn any_action(random: &mut Pcg64Mcg) -> Action {
    let actions = every_action();
    if random.random_bool(0.5) { random_action(random) } else { actions[random.random_range(0..actions.len())] }
}

/// Collects what is free, and then lists the fights, doors and purchases that the rules allow.
pub fn choices(game: &mut Game) -> Vec<Choice> {
    let tower = game.tower().clone();
    play(game, &walk::gather(&tower, &mut game.state().clone(), &tower.all_floors()));
    let state = game.state();
    let aims = |cell| match state.thing_at(&tower, cell) {
        Thing::Monster(_) | Thing::Door(_) => vec![Aim::Enter(cell)],
        thing if thing.wins() => vec![Aim::Enter(cell)],
        _ => purchases(game, cell),
    };
    let choice = |aim: Aim| {
        let way = walk::free_way(&tower, state, &tower.all_floors(), |at| Some(at) == aim.at())?;
        let (way, mut after) = (walk::ending_in(&tower, aim, way), state.clone());
        let met = way.iter().map(|&action| rules::step(&tower, &mut after, action)).last()?.ok()?;
        Some(Choice { way, met, after })
    };
    tower.cells().flat_map(aims).filter_map(choice).collect()
}

fn purchases(game: &Game, seller: Pos) -> Vec<Aim> {
    let offers = rules::Purchase::offers(game.tower(), game.state(), seller);
    offers.iter().map(|offer| Aim::Buy(seller, offer.ware)).collect()
}

/// Takes the choice that `price` finds cheapest until the game is won or there is none.
pub fn play_out(game: &mut Game, mut price: impl FnMut(&Game, &Choice) -> f64) {
    while let Some((_, choice)) = choices(game)
        .into_iter()
        .map(|choice| (price(game, &choice), choice))
        .collect::<Vec<_>>()
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
    {
        play(game, &choice.way);
    }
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
    let worth = |hero: &Resources| {
        (hero.hp + 100 * (hero.atk + hero.def) + 8 * hero.gold + 120 * hero.keys.values().sum::<u64>()) as f64
    };
    loop {
        play(game, &walk::collect(&tower, game.state()));
        let state = game.state();
        let appeal = |cell: Pos| {
            let unseen = !state.visited.contains(&rules::landing(&tower, cell).floor);
            let promise = match state.thing_at(&tower, cell) {
                thing if thing.wins() => 300.0,
                Thing::Shop(_) | Thing::Loot(_) => 0.0,
                Thing::StairsUp | Thing::StairsDown if unseen => 300.0,
                _ => return None,
            };
            let trip = walk::trip(&tower, state, cell)?;
            let mut after = trip.outcome.ok()?;
            let spent = worth(&Resources { gold: 0, ..trip.spent });
            walk::gather(&tower, &mut after, &state.visited);
            let appeal = (worth(&after.hero) - worth(&state.hero) + spent + promise) / (spent + 1.0);
            // Winning can wait for every bargain.
            Some((if after.won { 1.0 } else { appeal * random.random_range(0.7..1.4) }, trip.moves))
        };
        let ways = tower.cells().filter(|cell| state.visited.contains(&cell.floor)).filter_map(appeal);
        let Some((_, way)) = ways.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        play(game, &way);
    }
}

/// Follows good routes, but makes so many ordinary mistakes in each run of five floors: any fight that costs less than
/// half his HP, any yellow door, or any purchase, when the route wants something else. Gives up if no route is found.
pub fn fallible(
    game: &mut Game,
    mistakes: usize,
    random: &mut Pcg64Mcg,
    mut advise: impl FnMut(&Game) -> Option<Vec<Action>>,
) {
    let tower = game.tower().clone();
    let zone_of = |state: &State| usize::from(*state.visited.end()) / 5;
    for (zone, left) in
        (0..tower.floors().len().div_ceil(5)).flat_map(|zone| (1..=mistakes).rev().map(move |left| (zone, left)))
    {
        let Some(route) = advise(game) else { return };
        let mut ahead = game.state().clone();
        let zones = route.iter().map(|&action| (rules::step(&tower, &mut ahead, action).unwrap(), zone_of(&ahead)));
        let within: Vec<_> = zones.enumerate().filter(|(_, (met, at))| *at == zone && met.is_decision()).collect();
        // The earliest of as many draws as there are mistakes left spreads them evenly.
        let Some(first) = (0..left).filter(|_| !within.is_empty()).map(|_| random.random_range(0..within.len())).min()
        else {
            continue;
        };
        let (index, (wanted, _)) = within[first];
        play(game, &route[..index]);
        let (hp, mut options) = (game.state().hero.hp, choices(game));
        options.retain(|choice| {
            let is_ordinary = match choice.met {
                Encounter::Door(unlock) => unlock.color == KeyColor::Yellow,
                met => 2 * met.price().hp < hp,
            };
            is_ordinary && choice.met.aim() != wanted.aim() && !choice.after.won
        });
        if !options.is_empty() {
            play(game, &options[random.random_range(0..options.len())].way);
        }
    }
    advise(game).into_iter().for_each(|route| play(game, &route));
}
