//! The solver and the lamp: `cargo bench --bench solver -- [solve] [lamp] [TOWER]...`
//!
//! With no tower named, it uses `classic` and some random ones.

#[path = "../tests/support/mod.rs"]
mod support;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use magic_tower::text::{Describe, Language};
use magic_tower::tower::coach::{Brief, Coach, Depth, Outlook, Trail, Verdict};
use magic_tower::tower::definition::Tower;
use magic_tower::tower::history::{Game, NodeId};
use magic_tower::tower::rules::State;
use magic_tower::tower::solver::{Goal, Progress, Request, solve};
use support::{bots, towers};

const GAMES_OF_EACH_KIND: u64 = 6;
const PROMPT: Duration = Duration::from_millis(250);

fn main() {
    let words = std::env::args().skip(1).filter(|word| !word.starts_with("--"));
    let (parts, named): (Vec<_>, Vec<_>) = words.partition(|word| word == "solve" || word == "lamp");
    let open = |name: &String| {
        Tower::open(Path::new(name)).unwrap_or_else(|fault| panic!("{}", fault.describe(Language::English)))
    };
    let mut towers: Vec<_> = named.iter().map(|name| (name.clone(), open(name))).collect();
    if towers.is_empty() {
        towers = usual_towers();
    }
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    for (name, tower) in &towers {
        println!("{name}");
        if wanted("solve") {
            time_solving(tower);
        }
        if wanted("lamp") && tower.floors().len() <= 5 {
            time_lamp(tower);
        }
    }
}

fn usual_towers() -> Vec<(String, Arc<Tower>)> {
    let mut usual = vec![("classic".into(), towers::classic())];
    for seed in 1..=6 {
        usual.push((format!("random maze, seed {seed}"), towers::maze(seed, 7)));
    }
    for floors in [5, 20] {
        for seed in 1..=4 {
            usual.push((format!("random, {floors} floors, seed {seed}"), towers::rooms(seed, floors, true)));
        }
    }
    usual
}

/// The best route so far, and when it was found.
#[derive(Clone, Copy, Default)]
struct Improvement {
    hp: Option<u64>,
    found_at: Duration,
}

fn time_solving(tower: &Tower) {
    let began = Instant::now();
    let first = solve(tower, &State::new(tower), &Request { goal: Goal::AnyWin, ..Request::default() });
    println!("  first verdict: {:?} in {:.1?}", first.status(), began.elapsed());

    let improved = Mutex::new(Improvement::default());
    let watch = |Progress { best_hp, elapsed, .. }| {
        let mut improved = improved.lock().unwrap();
        if best_hp > improved.hp {
            *improved = Improvement { hp: best_hp, found_at: elapsed };
        }
        ControlFlow::Continue(())
    };
    let began = Instant::now();
    let best = solve(
        tower,
        &State::new(tower),
        &Request { time: Duration::from_secs(5), watch: &watch, ..Request::default() },
    );
    let status = best.status();
    let hp = best.route.map(|route| route.hp);
    let found = improved.lock().unwrap().found_at;
    println!(
        "  best: {status:?}, {hp:?} HP found at {found:.1?}, upper bound {}, stopped at {:.1?}",
        best.upper_bound,
        began.elapsed()
    );
}

/// Asks about the position after every decision, in order, as the window does.
fn time_lamp(tower: &Arc<Tower>) {
    let mut asked = 0;
    let mut prompt = 0;
    let mut lost = 0;
    for seed in 0..2 * GAMES_OF_EACH_KIND {
        let mut game = Game::new(tower.clone());
        let coach = Coach::default();
        let bot = if seed % 2 == 0 { bots::careful } else { bots::careless };
        bot(&mut game, &mut support::random(seed));
        let nodes =
            [NodeId::ROOT].into_iter().chain(game.tree().decisions(game.cursor()).into_iter().map(|(node, _)| node));
        let verdicts: Vec<_> = nodes.map(|node| prompt_verdict(&coach, &Trail::to(game.tree(), node))).collect();
        let first_lost = verdicts.iter().position(|&verdict| verdict == Verdict::Lost).unwrap_or(verdicts.len());
        assert!(!verdicts[first_lost..].contains(&Verdict::Winnable), "a lost game became winnable");
        asked += verdicts.len();
        prompt += verdicts.iter().filter(|&&verdict| verdict != Verdict::Unsure).count();
        lost += verdicts.len() - first_lost;
    }
    println!(
        "  lamp: {:.1}% of {asked} positions ({lost} of them lost) decided within {PROMPT:?}",
        100.0 * prompt as f64 / asked as f64
    );
}

fn prompt_verdict(coach: &Coach, trail: &Trail) -> Verdict {
    let cancel = AtomicBool::new(false);
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        let is_judged = |outlook: &Outlook| outlook.verdict.is_some();
        let cancelled = &cancel;
        let judge = move || coach.think_until(trail, Brief::of(Depth::Verdict), cancelled, is_judged).verdict;
        scope.spawn(move || sender.send(judge()));
        let verdict = receiver.recv_timeout(PROMPT);
        cancel.store(true, Relaxed);
        verdict.ok().flatten().unwrap_or(Verdict::Unsure)
    })
}
