//! `solve`: runs the solver, with its progress on a terminal.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::SolveArguments;
use super::failure::Failure;
use crate::platform::clock::{self, Instant};
use crate::platform::storage;
use crate::text::Language;
use crate::tower::coach::par;
use crate::tower::definition::{Fault, Place, Problem, Tower};
use crate::tower::history::{Game, h5route, route};
use crate::tower::solver::{self, Answer, Goal, Position, Progress, Request, Status};
use crate::tower::wording;
use crate::tr;

#[derive(Serialize)]
struct Report {
    status: Status,
    hp: Option<u64>,
    route: Option<String>,
    upper_bound: Option<u64>,
    shortfall: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    approximate: bool,
}

pub(super) fn run(arguments: &SolveArguments, language: Language, out: &mut impl Write) -> Result<(), Failure> {
    let began = clock::now();
    let tower = Tower::open(&arguments.tower)?;
    let place_of = |path: &std::path::Path| Place::file(path.display().to_string());
    if let Some(path) = &arguments.h5route
        && tower.manifest().origin.is_none()
    {
        return Err(Problem::NotImported.at(place_of(path)).into());
    }
    let game = game_so_far(tower.clone(), arguments)?;
    let answer = search(&game, arguments, began, language);
    // The search may have taken long, so a closed pipe must not cost the file, nor a full disk the printed route.
    let printed = print(&tower, &answer, arguments.json, language, out);
    if let (Some(path), Some(route)) = (&arguments.h5route, answer.route) {
        let moves = [game.route(), route.moves].concat();
        let text = h5route::write(tower, &moves).map_err(|problem| problem.at(place_of(path)))?;
        storage::write_bytes(path, text.as_bytes())?;
    }
    Ok(printed?)
}

fn print(tower: &Tower, answer: &Answer, as_json: bool, language: Language, out: &mut impl Write) -> io::Result<()> {
    if as_json {
        return writeln!(out, "{}", serde_json::to_string(&Report::of(tower, answer)).expect("plain data"));
    }
    writeln!(out, "{}", verdict(tower, answer, language))?;
    if let Some(route) = &answer.route {
        writeln!(out, "{}", route::to_text(&route.moves))?;
    }
    Ok(())
}

fn game_so_far(tower: Arc<Tower>, arguments: &SolveArguments) -> Result<Game, Failure> {
    let Some(file) = &arguments.from else { return Ok(Game::new(tower)) };
    let bytes = storage::read_argument(file, route::MAX_ROUTE_BYTES).map_err(Fault::from)?;
    let played = route::play_bytes(tower, file, &bytes, None)?;
    match played.derailment {
        Some(derailment) => Err(Failure::Derailed(derailment)),
        None => Ok(played.game),
    }
}

fn search(game: &Game, arguments: &SolveArguments, began: Instant, language: Language) -> Answer {
    let tower = game.tower();
    let usual = Request::default();
    let time = arguments.seconds.unwrap_or(usual.time);
    let par = if arguments.fresh { None } else { par::stored_route(tower) };
    let mut advice = Vec::new();
    let mut known = None;
    if let Some(par) = par {
        let position = Position::after(tower, &game.route());
        advice.push(position.still_to_come(&par));
        known = solver::follow(tower, &position, &par, &|| clock::since(began) > time / 2);
    }

    let style = ProgressStyle::with_template("{spinner} {msg}").expect("a valid template");
    let bar = ProgressBar::new_spinner().with_style(style);
    // The solver reports too often for each report to be put into words.
    let shown_tenths = AtomicU64::new(0);
    let watch = |progress: Progress| {
        let tenths = progress.elapsed.as_millis() as u64 / 100;
        if shown_tenths.fetch_max(tenths, Relaxed) < tenths {
            bar.set_message(progress_words(progress, language));
            bar.tick();
        }
        ControlFlow::Continue(())
    };
    let memory_bytes = arguments.megabytes.map(|megabytes| (megabytes as usize).saturating_mul(1_000_000));
    let request = Request {
        goal: if arguments.first { Goal::AnyWin } else { Goal::BestWin },
        time: time.saturating_sub(clock::since(began)),
        threads: arguments.threads.map_or(usual.threads, usize::from),
        memory_bytes: memory_bytes.unwrap_or(usual.memory_bytes),
        advice: &advice,
        known: known.as_ref(),
        seed: arguments.seed,
        wants_shortfall: true,
        watch: &watch,
    };
    let answer = solver::solve(tower, game.state(), &request);
    bar.finish_and_clear();
    answer
}

fn progress_words(Progress { best_hp, upper_bound, elapsed }: Progress, language: Language) -> String {
    let figure = |hp: Option<u64>| hp.map_or("–".into(), |hp| hp.to_string());
    let bound = figure(Some(upper_bound).filter(|&bound| bound < u64::MAX));
    let seconds = format!("{:.1}", elapsed.as_secs_f32());
    tr!(language, "solve-progress", best = figure(best_hp), bound = bound, seconds = seconds)
}

impl Report {
    fn of(tower: &Tower, answer: &Answer) -> Self {
        Self {
            status: answer.status(),
            hp: answer.route.as_ref().map(|route| route.hp),
            route: answer.route.as_ref().map(|route| route::to_text(&route.moves)),
            upper_bound: Some(answer.upper_bound).filter(|bound| (1..u64::MAX).contains(bound)),
            shortfall: answer.shortfall.and_then(|shortfall| shortfall.hp),
            approximate: tower.is_approximate(),
        }
    }
}

fn verdict(tower: &Tower, answer: &Answer, language: Language) -> String {
    let hp = answer.route.as_ref().map_or(0, |route| route.hp);
    let bound = answer.upper_bound;
    let mut sentences = vec![match answer.status() {
        Status::Optimal => tr!(language, "solve-optimal", hp = hp),
        Status::Winnable if bound == u64::MAX => tr!(language, "solve-winnable-unbounded", hp = hp),
        Status::Winnable => tr!(language, "solve-winnable", hp = hp, bound = bound),
        Status::Unwinnable => tr!(language, "solve-unwinnable"),
        Status::Unknown if tower.has_chance() => tr!(language, "solve-chance"),
        Status::Unknown if bound == u64::MAX => tr!(language, "solve-unknown-unbounded"),
        Status::Unknown => tr!(language, "solve-unknown", bound = bound),
    }];
    if let Some(shortfall) = answer.shortfall {
        sentences.push(wording::failure(language, tower, shortfall, |at| wording::place(language, at)));
        sentences.extend(shortfall.hp.map(|hp| tr!(language, "solve-shortfall", hp = hp)));
    }
    if tower.is_approximate() {
        sentences.push(tr!(language, "check-approximate", count = tower.manifest().skipped.len()));
    }
    sentences.join(&tr!(language, "sentence-separator"))
}
