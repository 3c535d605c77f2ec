//! Moves that shut the hero in, or take him where he cannot come again.
//!
//! A model's places never close, so such a move must carry with it all that he does before he is back. The scout may
//! have opened another way out by then, so each is tried again in a game that has done only what leads up to it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::experiment::{Experiment, Lab};
use super::finding::Finding;
use super::scout::Report;
use crate::tower::definition::{Event, Pos, Tower};
use crate::tower::rules::{Action, Conditions, State, has_trigger};
use crate::tower::solver::errand::Start;
use crate::tower::solver::ways::WayFinder;

/// A hero who is not back after so many moves has left for good.
const LONGEST_EXCURSION: usize = 40;

enum Excursion {
    /// With the findings that bring him back, or win.
    Followers(Vec<usize>),
    DeadEnd,
    ForGood,
}

/// Where he could walk before the move.
struct Home(Vec<Pos>);

enum Whereabouts {
    Back,
    /// With the cells that he can walk to, and could not come to again.
    Away {
        region: Vec<Pos>,
        can_leave: bool,
    },
}

struct Tester<'a> {
    lab: &'a Lab<'a>,
    findings: &'a [Finding],
    ways: WayFinder<'a>,
}

/// Whether a move blocks a cell that was open, or carries the hero off.
pub fn may_shut_in(tower: &Tower, before: &State, start: Start, experiment: &Experiment) -> bool {
    let outcome = &experiment.outcome;
    let is_blocked = |at| experiment.after.thing_at(tower, at).is_solid() && !before.thing_at(tower, at).is_solid();
    let blocks = outcome.cells.iter().any(|&(at, _)| is_blocked(at));
    let is_astray = |end| Some(end) != start.target() || experiment.after.thing_at(tower, end).is_solid();
    !outcome.wins && !tower.is_basic() && (blocks || outcome.end.is_some_and(is_astray))
}

pub fn attach(lab: &Lab, rich: &State, report: &mut Report, should_stop: &dyn Fn() -> bool) {
    drop_other_sides(lab, rich, report);
    let mut tester = Tester { lab, findings: &report.findings, ways: WayFinder::new(lab.tower) };
    let mut excursions = Vec::new();
    let mut variants = Vec::new();
    for leader in (0..report.findings.len()).filter(|&index| report.findings[index].is_scripted) {
        if should_stop() {
            return;
        }
        let mut before = tester.after(rich.clone(), ancestors(report, leader, report.findings[leader].start()));
        let mut excursion = tester.excursion(&before, leader, None);
        let wand = report.findings[..leader].iter().position(|finding| finding.gives_flight);
        let needs_wand = wand.filter(|_| matches!(excursion, Some(Excursion::ForGood | Excursion::DeadEnd)));
        if needs_wand.is_some() {
            before = tester.after(before, needs_wand);
            excursion = tester.excursion(&before, leader, None);
        }
        if let Some(Excursion::Followers(followers)) = &excursion
            && let Some(tool_use) = best_tool_use(&report.findings, followers)
            && let Some(variant @ Excursion::Followers(_)) = tester.excursion(&before, leader, Some(tool_use))
        {
            variants.push((leader, variant, needs_wand));
        }
        excursions.extend(excursion.map(|excursion| (leader, excursion, needs_wand)));
    }
    for (leader, excursion, wand) in variants {
        let twin = report.findings.len();
        report.findings.push(Finding { twin_of: Some(leader), ..report.findings[leader].clone() });
        excursions.push((twin, excursion, wand));
    }
    for (leader, excursion, wand) in excursions {
        let earlier = ancestors(report, leader, report.findings[leader].start());
        let findings = &mut report.findings;
        findings[leader].needs.extend(wand);
        match excursion {
            Excursion::Followers(followers) if followers.is_empty() => {}
            Excursion::Followers(followers) => {
                let mut needs = std::mem::take(&mut findings[leader].partners);
                for &follower in &followers {
                    needs.extend(findings[follower].needs.iter().filter(|need| earlier.contains(need)));
                }
                findings[leader].needs.extend(needs);
                findings[leader].then = followers;
            }
            Excursion::DeadEnd => findings[leader].is_dead_end = true,
            Excursion::ForGood => {
                for earlier in findings[..leader].iter_mut().filter(|earlier| earlier.start().stand.is_some()) {
                    earlier.rivals.push(leader);
                }
            }
        }
    }
}

/// The use of a tool that does away with the most of some findings' monsters.
fn best_tool_use(findings: &[Finding], followers: &[usize]) -> Option<usize> {
    let fights = followers.iter().map(|&follower| &findings[follower]).filter(|finding| finding.foe.is_some());
    let foes: Vec<_> = fights.filter_map(|finding| finding.errand.target).collect();
    let removed = |&index: &usize| findings[index].entered.iter().filter(|at| foes.contains(at)).count();
    let uses = (0..findings.len()).filter(|&index| findings[index].is_tool_use);
    uses.max_by_key(removed).filter(|index| removed(index) > 0)
}

/// A script may do otherwise to a hero who comes from another side, and so has done other things on his way.
fn drop_other_sides(lab: &Lab, rich: &State, report: &mut Report) {
    let tester = Tester { lab, findings: &report.findings, ways: WayFinder::new(lab.tower) };
    let mut dropped = Vec::new();
    for (index, finding) in report.findings.iter().enumerate().filter(|(_, finding)| finding.is_scripted) {
        let shuts_in = |start| {
            let before = tester.after(rich.clone(), ancestors(report, index, start));
            tester.play(&before, index, start).is_some_and(|run| may_shut_in(lab.tower, &before, start, &run))
        };
        let others = &finding.errand.starts[1..];
        if finding.foe.is_none() && !others.is_empty() && !shuts_in(finding.start()) {
            let is_reached = |start: &&Start| start.stand.is_some_and(|stand| report.ways_in.contains_key(&stand));
            dropped.extend(
                others.iter().filter(is_reached).filter(|&&start| shuts_in(start)).map(|&start| (index, start)),
            );
        }
    }
    for (index, start) in dropped {
        report.findings[index].errand.starts.retain(|other| *other != start);
    }
}

/// All that the scout did to come to a start of a finding, in his order.
fn ancestors(report: &Report, last: usize, start: Start) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![(last, start)];
    while let Some((index, start)) = waiting.pop() {
        let finding = &report.findings[index];
        let way_in = start.stand.and_then(|stand| report.ways_in.get(&stand));
        for &cause in finding.needs.iter().chain(&finding.partners).chain(way_in) {
            if cause != last && found.insert(cause) {
                waiting.push((cause, report.findings[cause].start()));
            }
        }
    }
    found
}

impl Tester<'_> {
    fn play(&self, before: &State, index: usize, start: Start) -> Option<Experiment> {
        let mut ready = before.clone();
        // An item that he bought or found in passing is in no finding's needs.
        self.lab.lend(&mut ready, &self.findings[index].outcome.gains);
        let mut experiment = self.lab.run(&ready, start, &self.findings[index].errand.answers)?;
        self.lab.enrich(&mut experiment.after, before);
        (!experiment.after.is_asked()).then_some(experiment)
    }

    fn after(&self, mut state: State, indexes: impl IntoIterator<Item = usize>) -> State {
        for index in indexes {
            if let Some(experiment) = self.play(&state, index, self.findings[index].start()) {
                state = experiment.after;
            }
        }
        state
    }

    /// `None` if nothing need follow. A use of a tool is made as soon as it can be.
    fn excursion(&mut self, before: &State, leader: usize, tool_use: Option<usize>) -> Option<Excursion> {
        let start = self.findings[leader].start();
        let mut experiment = self.play(before, leader, start)?;
        if !may_shut_in(self.lab.tower, before, start, &experiment) {
            return None;
        }
        // The way back may close only as he steps on.
        if has_trigger(self.lab.tower, &experiment.after, Event::Leave, experiment.after.pos, Conditions::AsTheyAre) {
            let onward = Start::anywhere(Action::Move(experiment.after.facing));
            experiment = self.lab.run(&experiment.after, onward, &[]).unwrap_or(experiment);
        }
        let home = Home(self.ways.region(before, start.stand?));
        // What the scout found after the move is the likeliest to be what it leads to. Earlier findings lead home.
        let is_plain = |&index: &usize| {
            let finding = &self.findings[index];
            index != leader && !finding.is_tool_use && finding.repeats.is_none()
        };
        let mut others: Vec<_> = (0..self.findings.len()).filter(is_plain).collect();
        let earlier_first: Vec<_> = tool_use.into_iter().chain(others.iter().copied()).collect();
        others.sort_by_key(|&index| index < leader);
        let later_first: Vec<_> = tool_use.into_iter().chain(others).collect();
        match self.come_back(&experiment.after, &home, &later_first) {
            Excursion::ForGood => Some(self.come_back(&experiment.after, &home, &earlier_first)),
            excursion => Some(excursion),
        }
    }

    /// Makes the first possible finding of some, again and again.
    fn come_back(&mut self, trapped: &State, home: &Home, order: &[usize]) -> Excursion {
        let mut state = trapped.clone();
        let mut followers = Vec::new();
        while !state.won
            && let Whereabouts::Away { region, can_leave } = self.whereabouts(&state, home)
        {
            let next = self.next_move(&state, &region, &followers, order);
            match next.filter(|_| followers.len() < LONGEST_EXCURSION) {
                Some((follower, after)) => {
                    followers.push(follower);
                    state = after;
                }
                None if can_leave => return Excursion::Followers(followers),
                None if followers.len() < LONGEST_EXCURSION => return Excursion::DeadEnd,
                None => return Excursion::ForGood,
            }
        }
        let revisited = if state.won { Vec::new() } else { self.ways.region(&state, state.pos) };
        for index in (0..followers.len().saturating_sub(1)).rev() {
            let starts = &self.findings[followers[index]].errand.starts;
            let can_wait =
                state.won || starts.iter().any(|start| start.stand.is_some_and(|at| revisited.contains(&at)));
            let mut fewer = followers.clone();
            fewer.remove(index);
            if can_wait && self.brings_back(trapped, home, &fewer) {
                followers = fewer;
            }
        }
        Excursion::Followers(followers)
    }

    fn whereabouts(&mut self, state: &State, home: &Home) -> Whereabouts {
        let mut region = self.ways.region(state, state.pos);
        let within: FxHashSet<_> = region.iter().collect();
        let kept: Vec<_> = home.0.iter().copied().filter(|at| within.contains(at)).collect();
        // Some of the cells that it had may be gone, or lie beyond the very move.
        let can_leave = 2 * kept.len() >= home.0.len();
        if can_leave {
            let from_home: FxHashSet<_> = self.ways.region(state, kept[kept.len() / 2]).into_iter().collect();
            if from_home.contains(&state.pos) {
                return Whereabouts::Back;
            }
            region.retain(|at| !from_home.contains(at));
        }
        Whereabouts::Away { region, can_leave }
    }

    /// The first finding that can be made from some cells, and still does something.
    fn next_move(&self, state: &State, region: &[Pos], done: &[usize], order: &[usize]) -> Option<(usize, State)> {
        let region: FxHashSet<_> = region.iter().copied().collect();
        let mut candidates = order.iter().copied().filter(|index| !done.contains(index));
        candidates.find_map(|index| Some((index, self.follow(state, &region, index)?)))
    }

    fn follow(&self, state: &State, region: &FxHashSet<Pos>, index: usize) -> Option<State> {
        let finding = &self.findings[index];
        let start = *finding.errand.starts.iter().find(|start| start.stand.is_some_and(|at| region.contains(&at)))?;
        let experiment = self.play(state, index, start)?;
        let outcome = &experiment.outcome;
        let is_same_deed = outcome.gains == finding.outcome.gains && experiment.foe() == finding.foe;
        let does_something = outcome.wins || !outcome.cells.is_empty() || !experiment.variables.is_empty();
        (is_same_deed && does_something).then_some(experiment.after)
    }

    fn brings_back(&mut self, trapped: &State, home: &Home, followers: &[usize]) -> bool {
        let mut state = trapped.clone();
        for &follower in followers {
            let region = self.ways.region(&state, state.pos).into_iter().collect();
            // What it needs may be something that no script reads, such as the weakening of a monster.
            let needs = &self.findings[follower].needs;
            let is_prepared = |need: &usize| followers.contains(need) || !self.is_undone(trapped, *need);
            match self.follow(&state, &region, follower) {
                Some(after) if needs.iter().all(is_prepared) => state = after,
                Some(_) | None => return false,
            }
        }
        state.won || matches!(self.whereabouts(&state, home), Whereabouts::Back)
    }

    fn is_undone(&self, state: &State, index: usize) -> bool {
        let finding = &self.findings[index];
        finding.foe.is_some() && finding.errand.target.and_then(|at| state.occupant(self.lab.tower, at)) == finding.foe
    }
}
