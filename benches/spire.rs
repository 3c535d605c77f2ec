//! How much the campaign forgives, and how soon the coach answers in it: `cargo bench --bench spire -- [GAMES | ROUTE | strays]`
//!
//! `strays` makes one fight too early at many points of par, and prints what the coach says that it cost.
//! Given a route's file, it prints what the coach says after each decision of that game.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use magic_tower::text::Language;
use magic_tower::tower::coach::{Brief, Coach, Depth, Outlook, Trail, Verdict, par};
use magic_tower::tower::definition::Builtin;
use magic_tower::tower::history::{Game, route};
use magic_tower::tower::records::Records;
use magic_tower::tower::wording;
use rand::seq::IndexedRandom;
use support::bots;

const PROMPT: Duration = Duration::from_secs(1);
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// As in the window, it knows the stored route.
fn coach() -> Coach {
    let coach = Coach::default();
    par::known(&Builtin::Spire.tower(), &Records::NONE, &coach);
    coach
}

fn main() {
    let argument = std::env::args().skip(1).find(|word| !word.starts_with("--"));
    match argument.as_deref().map(|word| (word, word.parse())) {
        None => play_with_mistakes(10),
        Some(("strays", _)) => stray(),
        Some((_, Ok(games))) => play_with_mistakes(games),
        Some((file, Err(_))) => comment_on(Path::new(file)),
    }
}

fn play_with_mistakes(games: u64) {
    for mistakes in [3, 10] {
        let mut results = Vec::new();
        let mut waits = Vec::new();
        for seed in 0..games {
            let mut game = Game::new(Builtin::Spire.tower());
            let adviser = coach();
            bots::fallible(&mut game, mistakes, &mut support::random(seed), |game| {
                adviser.advise(&Trail::of(game), &NEVER_CANCELLED).route.map(|route| route.moves)
            });
            if game.state().won {
                results.push(game.state().hero.hp);
                for (outlook, wait) in first_outlooks(&game) {
                    assert_ne!(outlook.verdict, Some(Verdict::Lost), "this game goes on to be won");
                    waits.push(if outlook.forecast.is_some() { wait } else { Duration::MAX });
                }
            }
        }
        results.sort_unstable();
        waits.sort_unstable();
        println!("{mistakes} mistakes in each zone: {} of {games} games won, with HP {results:?}", results.len());
        let prompt = 100.0 * waits.partition_point(|&wait| wait <= PROMPT) as f64 / waits.len() as f64;
        let median = waits.get(waits.len() / 2);
        println!("  forecast: {prompt:.1}% of {} positions within {PROMPT:?}; median {median:.1?}", waits.len());
    }
}

fn stray() {
    let tower = Builtin::Spire.tower();
    let par = par::stored_route(&tower).expect("a par");
    let random = &mut support::random(1);
    let mut costs = Vec::new();
    for decisions in (1..par.decisions.len() * 3 / 4).step_by(9) {
        let mut game = bots::along(&tower, &par.moves, decisions);
        let mut fights = bots::choices_without_collecting(&game);
        fights.retain(|fight| fight.met.price().hp > 0 && fight.met.intent() != par.decisions[decisions]);
        let Some(fight) = fights.choose(random) else { continue };
        bots::play(&mut game, &fight.way);
        let outlook =
            coach().think_until(&Trail::of(&game), Brief::of(Depth::Forecast), &NEVER_CANCELLED, Outlook::is_answered);
        let cost = par.hp.saturating_sub(outlook.forecast.map_or(0, |forecast| forecast.hp));
        println!("after {decisions:3} decisions, a fight for {:4} HP costs {cost:5}", fight.met.price().hp);
        costs.push(cost);
    }
    costs.sort_unstable();
    println!("median {}, mean {}", costs[costs.len() / 2], costs.iter().sum::<u64>() / costs.len() as u64);
}

fn comment_on(file: &Path) {
    let game = route::play_file(Builtin::Spire.tower(), file, None).expect("a route").game;
    for (index, (outlook, wait)) in first_outlooks(&game).enumerate() {
        let hp = outlook.forecast.map_or(0, |forecast| forecast.hp);
        let fall = outlook.recent_fall(1).map(|fall| wording::fall(Language::English, game.tower(), &fall));
        println!("{:4} {hp:6} {:5} ms  {}", index + 1, wait.as_millis(), fall.unwrap_or_default());
    }
}

/// The first answer after each decision, in order, from a coach that has not seen the player's routes.
fn first_outlooks(game: &Game) -> impl Iterator<Item = (Outlook, Duration)> {
    let coach = coach();
    game.tree().decisions(game.cursor()).into_iter().map(move |(node, _)| {
        let began = Instant::now();
        let trail = Trail::to(game.tree(), node);
        (coach.think_until(&trail, Brief::of(Depth::Forecast), &NEVER_CANCELLED, Outlook::is_answered), began.elapsed())
    })
}
