//! `solve`: runs the solver, with its progress on a terminal.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::arguments::SolveArguments;
use crate::text::Language;
use crate::tower::definition::Tower;
use crate::tower::history::route;
use crate::tower::rules::State;
use crate::tower::solver::{self, Answer, Goal, Progress, Request, Status};
use crate::tr;

#[derive(Serialize)]
struct Report {
    status: Status,
    hp: Option<u64>,
    route: Option<String>,
    upper_bound: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    approximate: bool,
}

pub(super) fn run(
    tower: &Tower,
    arguments: &SolveArguments,
    language: Language,
    out: &mut impl Write,
) -> io::Result<()> {
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {msg}").expect("a valid template"));
    // The solver reports too often for each report to be put into words.
    let shown_tenths = AtomicU64::new(0);
    let watch = |Progress { best_hp, upper_bound, elapsed }| {
        let tenths = elapsed.as_millis() as u64 / 100;
        if shown_tenths.fetch_max(tenths, Relaxed) < tenths {
            let best = best_hp.map_or("–".into(), |hp| hp.to_string());
            let seconds = format!("{:.1}", elapsed.as_secs_f32());
            bar.set_message(tr!(language, "solve-progress", best = best, bound = upper_bound, seconds = seconds));
            bar.tick();
        }
        ControlFlow::Continue(())
    };
    let usual = Request::default();
    let request = Request {
        goal: if arguments.first { Goal::AnyWin } else { Goal::BestWin },
        time: arguments.seconds.unwrap_or(usual.time),
        threads: arguments.threads.map_or(usual.threads, usize::from),
        memory_bytes: arguments
            .megabytes
            .map_or(usual.memory_bytes, |megabytes| (megabytes as usize).saturating_mul(1_000_000)),
        watch: &watch,
        ..usual
    };
    let can_solve = solver::can_solve(tower);
    let answer = if can_solve {
        solver::solve(tower, &State::new(tower), &request)
    } else {
        Answer { route: solver::par::stored_route(tower), upper_bound: u64::MAX }
    };
    bar.finish_and_clear();

    let status = answer.status();
    let bound = answer.upper_bound;
    let hp = answer.route.as_ref().map(|route| route.hp);
    let route = answer.route.map(|route| route::to_text(&route.moves));
    if arguments.json {
        let upper_bound = (bound > 0 && can_solve).then_some(bound);
        let report = Report { status, hp, route, upper_bound, approximate: tower.is_approximate() };
        return writeln!(out, "{}", serde_json::to_string(&report).expect("plain data"));
    }
    let hp = hp.unwrap_or(0);
    let mut verdict = match status {
        Status::Optimal => tr!(language, "solve-optimal", hp = hp),
        Status::Winnable if !can_solve => tr!(language, "solve-stored-route", hp = hp),
        Status::Winnable => tr!(language, "solve-winnable", hp = hp, bound = bound),
        Status::Unwinnable => tr!(language, "solve-unwinnable"),
        Status::Unknown if tower.has_chance() => tr!(language, "solve-chance"),
        Status::Unknown if !can_solve => tr!(language, "solve-no-model"),
        Status::Unknown => tr!(language, "solve-unknown", bound = bound),
    };
    if tower.is_approximate() {
        verdict += &tr!(language, "sentence-separator");
        verdict += &tr!(language, "check-approximate", count = tower.manifest().skipped.len());
    }
    writeln!(out, "{verdict}")?;
    if let Some(route) = route {
        writeln!(out, "{route}")?;
    }
    Ok(())
}
