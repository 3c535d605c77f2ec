//! Tools and items whose effect depends on where they are used. The scout tries each on every cell.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::causes::Writers;
use super::experiment::{Experiment, Gains, Lab, Outcome, Stock};
use super::finding::Finding;
use crate::tower::definition::{Direction, Good, Pos, Symbol, Tool, Tower};
use crate::tower::rules::{self, Action, Effect, State, Variable, has_use};
use crate::tower::solver::errand::{Start, alter};
use crate::tower::solver::footing::{Footing, footing, sides};

/// A vast tower has too many to keep.
const MOST_USES: usize = 40_000;

pub struct Tools {
    /// The game as it began, with a rich hero. A use is priced there, before anything has been cleared.
    untouched: State,
    obtainable: BTreeSet<Tool>,
    /// For each action, how many of the scout's cells it has been tried on.
    tried: FxHashMap<Action, usize>,
    uses: Vec<Finding>,
    most_uses: usize,
    /// The uses before this one lead nowhere new.
    unexplored: usize,
}

impl Tools {
    pub fn new(rich: &State, real: &State, most_uses: usize) -> Self {
        let obtainable = Tool::all().filter(|&tool| real.hero.tools[tool] > 0).collect();
        Self {
            untouched: rich.clone(),
            most_uses: most_uses.min(MOST_USES),
            obtainable,
            tried: FxHashMap::default(),
            uses: Vec::new(),
            unexplored: 0,
        }
    }

    pub fn note_gains(&mut self, gains: &Gains) {
        for &(stock, amount) in gains {
            if let Stock::Good(Good::Tool(tool)) = stock
                && amount > 0
            {
                self.obtainable.insert(tool);
            }
        }
    }

    pub fn actions_anywhere(&self, tower: &Tower, world: &State) -> Vec<Action> {
        let unaimed = self.obtainable.iter().filter(|tool| !tool.is_aimed());
        let mut actions: Vec<_> = unaimed.map(|&tool| Action::Use(tool, None)).collect();
        for (kind, _) in world.inventory(tower) {
            let symbol = tower.kind(kind).symbol;
            actions.push(Action::UseItem(symbol, None));
            if !world.worn(tower).iter().flatten().any(|&worn| worn > kind) {
                actions.push(Action::Equip(symbol));
            }
        }
        actions
    }

    fn placed_actions(&mut self, tower: &Tower, world: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for &tool in self.obtainable.iter().filter(|tool| tool.is_aimed()) {
            actions.extend(Direction::ALL.map(|direction| Action::Use(tool, Some(direction))));
        }
        for (id, count) in world.inventory(tower).into_iter().filter(|&(kind, _)| has_use(tower, world, kind)) {
            let kind = tower.kind(id);
            Stock::Item(kind.symbol).set(tower, &mut self.untouched, count as i64);
            if kind.carried.as_ref().is_some_and(|carried| carried.aimed) {
                actions.extend(Direction::ALL.map(|direction| Action::UseItem(kind.symbol, Some(direction))));
            } else {
                actions.push(Action::UseItem(kind.symbol, None));
            }
        }
        actions
    }

    pub fn try_everywhere(&mut self, lab: &Lab, world: &State, stands: &[Pos], should_stop: &dyn Fn() -> bool) {
        let tower = lab.tower;
        for action in self.placed_actions(tower, world) {
            let count = self.tried.entry(action).or_default();
            let tried = std::mem::replace(count, stands.len().max(*count)).min(stands.len());
            for (index, &stand) in stands[tried..].iter().enumerate() {
                if self.uses.len() >= self.most_uses || (index % 64 == 0 && should_stop()) {
                    return;
                }
                alter(tower, &mut self.untouched, Effect::MoveHero(stand));
                // Copying the state of a vast tower takes far longer than asking.
                if tower.is_basic() && rules::plan(tower, &self.untouched, action).is_err() {
                    continue;
                }
                let start = Start::at(stand, action);
                let Some(experiment) = lab.run(&self.untouched, start, &[]) else { continue };
                if experiment.after.is_asked() {
                    self.tried.insert(action, usize::MAX);
                    break;
                }
                if experiment.outcome.changes_map() {
                    self.uses.push(finding(tower, &self.untouched, start, &experiment));
                }
            }
        }
    }

    /// The first use that suits, of those that no earlier call has looked at.
    pub fn take_first(&mut self, suits: impl Fn(&Outcome) -> bool) -> Option<Start> {
        while let Some(finding) = self.uses.get(self.unexplored) {
            self.unexplored += 1;
            if suits(&finding.outcome) {
                return Some(finding.start());
            }
        }
        None
    }

    /// For each action but one, the first use that carries the hero to one of some cells.
    pub fn other_ways_to(&self, cells: &[Pos], action: Action) -> Vec<Start> {
        let mut actions = FxHashSet::from_iter([action]);
        let arrivals = self.uses.iter().filter(|finding| finding.outcome.end.is_some_and(|end| cells.contains(&end)));
        arrivals.map(Finding::start).filter(|start| actions.insert(start.action)).collect()
    }

    /// The uses that clear cells, with those that come to the same joined. The hero could not come again to where the
    /// others carry him.
    pub fn findings(self, tower: &Tower, writers: &Writers) -> Vec<Finding> {
        let mut findings: Vec<Finding> = Vec::new();
        let mut known = FxHashMap::<(Outcome, Vec<Pos>), usize>::default();
        for mut finding in self.uses.into_iter().filter(|finding| finding.outcome.end.is_none()) {
            let key = (finding.outcome.clone(), finding.entered.clone());
            if let Some(&index) = known.get(&key) {
                findings[index].errand.starts.push(finding.start());
                continue;
            }
            if let Action::UseItem(symbol, _) = finding.start().action
                && is_kept(tower, symbol)
            {
                finding.needs.extend(writers.of_variable(Variable::Named(symbol, None)).first());
            }
            known.insert(key, findings.len());
            findings.push(finding);
        }
        findings
    }
}

fn is_kept(tower: &Tower, symbol: Symbol) -> bool {
    let carried = tower.kind_id_of(symbol).and_then(|kind| tower.kind(kind).carried.as_ref());
    carried.is_some_and(|carried| carried.kept)
}

pub fn finding(tower: &Tower, before: &State, start: Start, experiment: &Experiment) -> Finding {
    let mut finding = Finding::new(start, Vec::new(), experiment);
    finding.is_tool_use = true;
    finding.errand.target = None;
    finding.entered.extend(cleared_within_reach(tower, before, experiment));
    finding.entered.sort_unstable();
    finding
}

/// The cells that a use clears and that the hero can then walk to. A gate that it opens has other guards to think of.
fn cleared_within_reach(tower: &Tower, before: &State, experiment: &Experiment) -> Vec<Pos> {
    let after = &experiment.after;
    let is_cleared = |&&(at, kind): &&(Pos, Option<_>)| kind.is_none() && before.guards_of(tower, at).is_empty();
    let cleared: FxHashSet<_> = experiment.outcome.cells.iter().filter(is_cleared).map(|&(at, _)| at).collect();
    let mut found = Vec::new();
    let mut seen = FxHashSet::from_iter([after.pos]);
    let mut waiting = VecDeque::from([after.pos]);
    while found.len() < cleared.len()
        && let Some(stand) = waiting.pop_front()
    {
        for (_, at) in sides(tower, after, stand) {
            if !seen.insert(at) {
                continue;
            }
            let footing = footing(tower, after, at);
            if cleared.contains(&at) && matches!(footing, Footing::Free | Footing::Threatened) {
                found.push(at);
            }
            if footing.is_harmless() && rules::landing(tower, after, at) == at {
                waiting.push_back(at);
            }
        }
    }
    found
}

/// Whether a use carries the hero to a new cell, or clears one beside such a cell.
pub fn leads_to(tower: &Tower, outcome: &Outcome, is_new: impl Fn(Pos) -> bool) -> bool {
    let mut cleared = outcome.cells.iter().filter(|(_, kind)| kind.is_none());
    outcome.wins
        || outcome.end.is_some_and(&is_new)
        || cleared.any(|&(at, _)| is_new(at) || tower.neighbours(at).any(&is_new))
}
