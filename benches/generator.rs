//! The generator's speed, and how far its difficulties lie apart: `cargo bench --bench generator -- [SEEDS [FLOORS]]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use magic_tower::tower::definition::Tower;
use magic_tower::tower::generator::{Difficulty, Parameters, generate, slack};
use magic_tower::tower::history::Game;
use magic_tower::tower::rules::State;
use magic_tower::tower::solver::{Request, solve};
use strum::VariantArray;
use support::bots;

const SEARCH_FOR_EACH_FLOOR: Duration = Duration::from_millis(40);

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let seeds = numbers.next().unwrap_or(100);
    let floors = numbers.next().unwrap_or(5) as u16;
    for &difficulty in Difficulty::VARIANTS {
        let mut times = Vec::new();
        let mut slacks = Vec::new();
        let mut bot_wins = 0;
        for seed in 0..seeds {
            let began = Instant::now();
            let generated = generate(Parameters { seed, floors, difficulty }, || false).unwrap();
            times.push(began.elapsed());

            // Good play is whichever is better: the generator's own route, or a search that has not seen it.
            let tower = Arc::new(Tower::from_blueprint(generated.blueprint).unwrap());
            let request = Request { time: SEARCH_FOR_EACH_FLOOR * floors.into(), ..Request::default() };
            let found =
                solve(&tower, &State::new(&tower), &request).route.filter(|route| route.hp > generated.route.hp);
            slacks.push(slack(&tower, &found.unwrap_or(generated.route)));

            let mut game = Game::new(tower);
            bots::careful(&mut game, &mut support::random(seed));
            if game.state().won {
                bot_wins += 1;
            }
        }
        times.sort_unstable();
        slacks.sort_unstable();
        let middle = slacks.len() / 2;
        println!(
            "{difficulty:?}: {}–{}% to spare, median {}%; the bargain hunter wins {bot_wins} of {seeds}; median {:.2?}, slowest {:.2?}",
            slacks[0],
            slacks[slacks.len() - 1],
            slacks[middle],
            times[middle],
            times[times.len() - 1],
        );
    }
}
