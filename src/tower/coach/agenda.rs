//! Chooses the coach's next job: the present first, and then the places where the game lost value.

use std::cmp::Reverse;
use std::time::Duration;

use super::memory::Worth;
use crate::tower::definition::Tower;
use crate::tower::solver::Goal;

/// For the best win. With the work around it, a forecast comes within a second.
pub const QUICK: Duration = Duration::from_millis(600);
/// Before a fall is left standing.
const THOROUGH: Duration = Duration::from_millis(2500);
/// For any win: from the present, and from a position on the way back.
const PATIENT: Duration = Duration::from_secs(6);
const PATIENT_WITH_EVENTS: Duration = Duration::from_secs(20);
const IN_PASSING: Duration = Duration::from_secs(1);
const EXPLAINING: Duration = Duration::from_secs(2);
/// A loss of less than one part in so many is not worth a word.
const LEAST_FALL: u64 = 1000;
/// How many falls a review tells of.
pub const REVIEWED: usize = 10;
/// How many of those get a second look.
const CONFIRMED: usize = 5;

/// How much the coach is to find out. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Whether the game can be won, and the way back if not.
    Verdict,
    /// The best finish, the latest fall, and the way back to the aim.
    Forecast,
    /// The costliest falls.
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brief {
    pub depth: Depth,
    /// The final HP that the player is after.
    pub aim: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub span: usize,
    pub work: Work,
}

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// Tries the games that are known.
    Follow,
    Search(Goal, Duration),
    /// Looks for the plan that comes nearest to a win.
    Explain(Duration),
}

impl Brief {
    pub fn of(depth: Depth) -> Self {
        Self { depth, aim: None }
    }
}

impl Worth {
    /// Whether it has been searched enough to be blamed for a fall.
    pub fn is_appraised(&self) -> bool {
        self.is_proved() || self.sought_best >= QUICK
    }

    /// Whether it has been searched enough to say that no win is known.
    pub fn is_tried(&self) -> bool {
        self.hp > 0 || self.is_proved() || self.sought_win >= IN_PASSING
    }

    pub fn is_given_up(&self, tower: &Tower) -> bool {
        self.sought_win >= patience(tower)
    }
}

fn patience(tower: &Tower) -> Duration {
    if tower.is_basic() { PATIENT } else { PATIENT_WITH_EVENTS }
}

/// The spans that are worth notably less than the one before.
pub fn falls(worths: &[Worth]) -> impl DoubleEndedIterator<Item = usize> {
    (1..worths.len()).filter(|&span| worths[span - 1].hp - worths[span].hp > worths[span - 1].hp / LEAST_FALL)
}

/// The first span from which no win with so much HP is known.
pub fn first_below(worths: &[Worth], hp: u64) -> Option<usize> {
    worths.iter().position(|worth| worth.hp < hp)
}

/// The spans after `played` are only supposed.
pub fn next_job(tower: &Tower, worths: &[Worth], played: usize, brief: Brief) -> Option<Job> {
    let agenda = Agenda { worths, now: worths.len() - 1 };
    let verdict = agenda.verdict(tower, brief.depth).or_else(|| agenda.way_back());
    if verdict.is_some() || brief.depth == Depth::Verdict {
        return verdict;
    }
    let forecast = agenda
        .search(played, Goal::BestWin, QUICK)
        .or_else(|| agenda.search(0, Goal::BestWin, QUICK))
        .or_else(|| agenda.place_latest_fall())
        .or_else(|| agenda.crossing(brief.aim?))
        .or_else(|| agenda.shortfall())
        .or_else(|| agenda.confirm_fall(falls(worths).next_back().filter(|&span| span == agenda.now)?));
    if forecast.is_some() || brief.depth == Depth::Forecast {
        return forecast;
    }
    agenda.steepest_fall()
}

struct Agenda<'a> {
    worths: &'a [Worth],
    now: usize,
}

impl Agenda<'_> {
    /// `None` if that search has been made, or could show nothing new.
    fn search(&self, span: usize, goal: Goal, time: Duration) -> Option<Job> {
        let worth = &self.worths[span];
        let is_done = match goal {
            Goal::AnyWin => worth.hp > 0 || worth.sought_win >= time,
            Goal::BestWin => worth.sought_best >= time,
        };
        if is_done || worth.is_proved() {
            return None;
        }
        Some(Job { span, work: if worth.is_followed { Work::Search(goal, time) } else { Work::Follow } })
    }

    fn verdict(&self, tower: &Tower, depth: Depth) -> Option<Job> {
        let present = &self.worths[self.now];
        if !present.is_followed && !present.is_proved() {
            return Some(Job { span: self.now, work: Work::Follow });
        }
        let best = self.search(self.now, Goal::BestWin, QUICK).filter(|_| depth >= Depth::Forecast);
        best.or_else(|| self.search(self.now, Goal::AnyWin, patience(tower)))
    }

    fn way_back(&self) -> Option<Job> {
        let span = self.middle_of_run(first_below(self.worths, 1)?, Worth::is_tried)?;
        self.search(span, Goal::AnyWin, IN_PASSING)
    }

    fn shortfall(&self) -> Option<Job> {
        let present = &self.worths[self.now];
        (present.hp == 0 && !present.is_explained).then_some(Job { span: self.now, work: Work::Explain(EXPLAINING) })
    }

    fn place_latest_fall(&self) -> Option<Job> {
        self.place_fall(falls(self.worths).next_back()?)
    }

    fn confirm_fall(&self, span: usize) -> Option<Job> {
        self.search(span, Goal::BestWin, THOROUGH).filter(|_| self.worths[span].hp > 0)
    }

    fn crossing(&self, aim: u64) -> Option<Job> {
        self.place_fall(first_below(self.worths, aim)?)
    }

    /// A fall that is not placed may be the sum of several, so it is split until it could not be among the costliest.
    fn steepest_fall(&self) -> Option<Job> {
        let mut falls: Vec<_> = falls(self.worths).collect();
        falls.sort_by_key(|&span| Reverse(self.worths[span - 1].hp - self.worths[span].hp));
        let unplaced = falls.iter().take(REVIEWED).find_map(|&span| self.place_fall(span));
        unplaced.or_else(|| falls.iter().take(CONFIRMED).find_map(|&span| self.confirm_fall(span)))
    }

    /// Until a span is appraised it has the worth of the next that is, so a fall before it may really come later.
    fn place_fall(&self, span: usize) -> Option<Job> {
        self.search(self.middle_of_run(span, Worth::is_appraised)?, Goal::BestWin, QUICK)
    }

    /// Halves the run of unsettled spans that begins with this one.
    fn middle_of_run(&self, first: usize, is_settled: fn(&Worth) -> bool) -> Option<usize> {
        let length = self.worths[first..].iter().take_while(|worth| !is_settled(worth)).count();
        (length > 0).then_some(first + length / 2)
    }
}
