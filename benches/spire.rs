//! How much the campaign forgives, and how soon the lamp answers in it: `cargo bench --bench spire -- [GAMES]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use magic_tower::tower::definition::Builtin;
use magic_tower::tower::history::Game;
use magic_tower::tower::records::Records;
use magic_tower::tower::solver::{Moment, Oracle, Verdict, par};
use support::bots;

const PROMPT: Duration = Duration::from_secs(1);
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// As in the window, it knows the stored route.
fn oracle() -> Oracle {
    let oracle = Oracle::default();
    let home = tempfile::tempdir().unwrap();
    par::known(&Builtin::Spire.tower(), &Records::new(home.path()), &oracle);
    oracle
}

fn main() {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(10);
    for mistakes in [3, 10] {
        let mut results = Vec::new();
        let mut waits = Vec::new();
        for seed in 0..games {
            let mut game = Game::new(Builtin::Spire.tower());
            let adviser = oracle();
            bots::fallible(&mut game, mistakes, &mut support::random(seed), |game| {
                let moment = Moment::of(game.tree(), game.cursor());
                adviser.advise(game.tower(), &moment, &NEVER_CANCELLED).route.map(|route| route.moves)
            });
            if game.state().won {
                results.push(game.state().hero.hp);
                waits.extend(lamp_waits(&game));
            }
        }
        results.sort_unstable();
        waits.sort_unstable();
        println!("{mistakes} mistakes in each zone: {} of {games} games won, with HP {results:?}", results.len());
        let prompt = 100.0 * waits.partition_point(|&wait| wait <= PROMPT) as f64 / waits.len() as f64;
        let median = waits.get(waits.len() / 2);
        println!("  lamp: {prompt:.1}% of {} positions within {PROMPT:?}; median {median:.1?}", waits.len());
    }
}

/// Asks after every decision, in order, with an oracle that has not seen the player's routes.
fn lamp_waits(game: &Game) -> Vec<Duration> {
    let oracle = oracle();
    let wait = |(node, _)| {
        let began = Instant::now();
        let verdict = oracle.verdict(game.tower(), &Moment::of(game.tree(), node), &NEVER_CANCELLED);
        assert_ne!(verdict, Verdict::Lost, "this game goes on to be won");
        if verdict == Verdict::Winnable { began.elapsed() } else { Duration::MAX }
    };
    game.tree().decisions(game.cursor()).into_iter().map(wait).collect()
}
