//! Simple players. They know only the rules and the ways that a click would take.

use magic_tower::tower::definition::{Direction, Loot, Thing};
use magic_tower::tower::history::{Gait, Game};
use magic_tower::tower::rules::{self, Action, Encounter, State};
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
    moves.iter().for_each(|&action| _ = game.play(action, Gait::Single).unwrap());
}

pub fn random_action(random: &mut Pcg64Mcg) -> Action {
    Action::Move(Direction::ALL[random.random_range(0..4)])
}

/// Collects what is free, and then lists the decisions that the rules allow.
pub fn choices(game: &mut Game) -> Vec<Choice> {
    let tower = game.tower().clone();
    play(game, &walk::gather(&tower, &mut game.state().clone(), &tower.all_floors()));
    let state = game.state();
    let is_decision =
        |thing| matches!(thing, Thing::Monster(_) | Thing::Door(_) | Thing::Shop(_) | Thing::Loot(Loot::Treasure));
    let choice = |cell| {
        let (way, mut after) = (walk::free_way(&tower, state, &tower.all_floors(), |at| at == cell)?, state.clone());
        let met = way.iter().map(|&action| rules::step(&tower, &mut after, action)).last()?.ok()?;
        Some(Choice { way, met, after })
    };
    tower.cells().filter(|&cell| is_decision(state.thing_at(&tower, cell))).filter_map(choice).collect()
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
    if let Encounter::Combat(combat) = choice.met { combat.fight.loss as f64 } else { 0.0 }
}

/// Leans towards cheap fights, and opens doors on a whim.
pub fn careless(game: &mut Game, random: &mut Pcg64Mcg) {
    play_out(game, |_, choice| (loss(choice) + 60.0) * random.random_range(0.3..3.0_f64).powi(2));
}

/// Looks one decision ahead: weighs its price against what it frees, with some misjudgement.
pub fn careful(game: &mut Game, random: &mut Pcg64Mcg) {
    play_out(game, |game, choice| {
        let (tower, before, mut after) = (game.tower(), game.state(), choice.after.clone());
        let ground = |state: &State| {
            tower
                .cells()
                .filter(|&cell| walk::free_way(tower, state, &tower.all_floors(), |at| at == cell).is_some())
                .count()
        };
        walk::gather(tower, &mut after, &tower.all_floors());
        let (now, then) = (choice.after.hero, after.hero);
        let keys: u64 = then.keys.values().zip(now.keys.values()).map(|(then, now)| then - now).sum();
        let loot = (then.hp - now.hp + 120 * (then.atk + then.def - now.atk - now.def) + 150 * keys) as f64;
        let price = match choice.met {
            Encounter::Shop(purchase) => {
                return if (purchase.shop.gain.atk > 0) == (before.hero.atk <= before.hero.def) { -2.0 } else { -1.0 };
            }
            Encounter::Door(_) => 120.0,
            _ => loss(choice),
        };
        let opens = if loot == 0.0 && ground(&after) > ground(before) { 120.0 } else { 0.0 };
        price / (loot + opens + 5.0) * random.random_range(0.7..1.4)
    });
}
