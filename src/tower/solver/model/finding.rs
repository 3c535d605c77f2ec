//! What the scout knows of one move, and the further experiments by which he learns it.

use std::sync::Arc;

use super::experiment::{Experiment, Gains, Lab, Outcome, RICH, Stock};
use super::probe::least_that_works;
use crate::tower::definition::{Good, KindId, Pos};
use crate::tower::rules::{Action, State, Variable};
use crate::tower::solver::errand::{Errand, Start};
use crate::tower::solver::footing::{Footing, footing};

/// A price that is still the same after so many purchases is taken never to change.
const STEADY_PURCHASES: usize = 24;
const MOST_PURCHASES: usize = 120;

#[derive(Clone)]
pub struct Finding {
    /// The first start is the one that he tried.
    pub errand: Errand,
    pub outcome: Outcome,
    /// The monster that the move itself attacks.
    pub foe: Option<KindId>,
    /// Whether a trigger or an item has a part in it.
    pub is_scripted: bool,
    /// From the hazards of a scripted cell, which may be monsters that have moved there.
    pub harm: u64,
    /// The game before it, where it cannot be priced without that.
    pub before: Option<Arc<State>>,
    /// Whether more than its own fight depends on the hero's strength or HP.
    pub varies: bool,
    /// The cells that he can stand on because of it.
    pub entered: Vec<Pos>,
    /// Other findings, by their indexes, that must come first,
    pub needs: Vec<usize>,
    /// that are needed only for what it does to the rest of the map,
    pub partners: Vec<usize>,
    /// that rule it out,
    pub rivals: Vec<usize>,
    /// and that must follow at once.
    pub then: Vec<usize>,
    /// The finding that is the same move, with others to follow it.
    pub twin_of: Option<usize>,
    pub requires: Gains,
    pub repeats: Option<Repeats>,
    pub is_tool_use: bool,
    pub gives_flight: bool,
    /// Whether it leaves the hero where he can neither win nor come back from.
    pub is_dead_end: bool,
}

#[derive(Clone)]
pub enum Repeats {
    Steadily,
    /// With the variables that count the purchases, and the gains of each.
    Series(Vec<Variable>, Vec<Gains>),
}

impl Finding {
    pub fn new(start: Start, answers: Vec<Action>, experiment: &Experiment) -> Self {
        Self {
            errand: Errand { starts: [start].into_iter().collect(), answers, target: start.target() },
            outcome: experiment.outcome.clone(),
            foe: experiment.foe(),
            is_scripted: false,
            harm: 0,
            before: None,
            varies: false,
            entered: experiment.outcome.end.into_iter().collect(),
            needs: Vec::new(),
            partners: Vec::new(),
            rivals: Vec::new(),
            then: Vec::new(),
            twin_of: None,
            requires: Gains::new(),
            repeats: None,
            is_tool_use: false,
            gives_flight: false,
            is_dead_end: false,
        }
    }

    pub fn start(&self) -> Start {
        self.errand.starts[0]
    }

    pub fn is_free(&self) -> bool {
        self.foe.is_none() && self.outcome.gains.is_empty() && !self.varies && self.then.is_empty()
    }

    /// Whether it takes away what stood on its target.
    pub fn clears_target(&self) -> bool {
        self.outcome.cells.iter().any(|&(at, kind)| Some(at) == self.errand.target && kind.is_none())
    }

    /// A hero who stays put after a fight or a door can still step onto its cell.
    pub fn enter_target(&mut self, lab: &Lab, after: &State) {
        if let Some(target) = self.errand.target
            && self.clears_target()
            && self.outcome.end.is_none()
            && matches!(footing(lab.tower, after, target), Footing::Free | Footing::Threatened)
        {
            self.entered.push(target);
        }
    }

    /// Adds the other sides of its target from which it comes to the same.
    pub fn add_sides(&mut self, lab: &Lab, before: &State, is_scripted: bool) {
        let first = self.start();
        let Some(target) = self.errand.target else { return };
        let turned = |direction| match first.action {
            Action::Buy(_, ware) => Action::Buy(direction, ware),
            _ => Action::Move(direction),
        };
        // Its room is open in the model, whatever an event has built there since.
        let is_walled_up =
            |at| footing(lab.tower, before, at) == Footing::Shut && !lab.tower.initial_kind_at(at).thing.is_solid();
        for start in Errand::against(lab.tower, before, target, turned).starts {
            let is_same =
                || lab.run(before, start, &self.errand.answers).is_some_and(|run| run.outcome == self.outcome);
            if start != first && !start.stand.is_some_and(is_walled_up) && (!is_scripted || is_same()) {
                self.errand.starts.push(start);
            }
        }
    }

    /// Tries it with a weaker hero: the real one, unless he might not hurt its monster.
    pub fn test_strength(&mut self, lab: &Lab, before: &State, real: &State, experiment: &Experiment) {
        let mut weaker = before.clone();
        Stock::Good(Good::Hp).set(lab.tower, &mut weaker, lab.rich_hp / 2);
        for good in [Good::Atk, Good::Def] {
            let figure = if self.foe.is_some() { before.figure(good) / 2 } else { real.figure(good) };
            Stock::Good(good).set(lab.tower, &mut weaker, figure);
        }
        let is_same =
            lab.run(&weaker, self.start(), &self.errand.answers).is_some_and(|run| run.outcome == self.outcome);
        self.varies = experiment.has_forced_fight || !is_same;
    }

    /// Finds what the hero must have for it, and does not spend.
    pub fn test_requirements(&mut self, lab: &Lab, before: &State) {
        let is_kept = |&stock: &Stock| {
            let is_figure = matches!(stock, Stock::Good(Good::Hp | Good::Atk | Good::Def | Good::Mdef));
            !is_figure && !matches!(stock, Stock::Charm(_)) && self.outcome.gain(stock) >= 0 && stock.amount(before) > 0
        };
        let kept: Vec<_> = lab.stocks.iter().copied().filter(is_kept).collect();
        let works_with = |stocks: &[Stock], amount: u64| {
            let mut poorer = before.clone();
            for stock in stocks {
                stock.set(lab.tower, &mut poorer, amount as i64);
            }
            let run = lab.run(&poorer, self.start(), &self.errand.answers)?;
            let is_as_good =
                run.outcome.has_same_map(&self.outcome) && run.outcome.gains.len() >= self.outcome.gains.len();
            if is_as_good { Some(()) } else { None }
        };
        if works_with(&kept, 0).is_some() {
            return;
        }
        let mut requires = Gains::new();
        for stock in kept {
            if let Some((amount @ 1.., ())) = least_that_works(|amount| works_with(&[stock], amount)) {
                requires.push((stock, amount as i64));
            }
        }
        self.requires = requires;
    }

    /// Plays it again and again, if it changes only what the hero has.
    pub fn test_repeats(&mut self, lab: &Lab, before: &State, experiment: &Experiment) {
        if self.outcome.changes_map() || self.outcome.gains.is_empty() {
            return;
        }
        let mut steps = vec![self.outcome.gains.clone()];
        let mut counters = Vec::new();
        let mut state = experiment.after.clone();
        while steps.len() < MOST_PURCHASES {
            lab.enrich(&mut state, before);
            let Some(again) = lab.run(&state, self.start(), &self.errand.answers) else { break };
            if again.outcome.changes_map() || again.outcome.gains.is_empty() || again.after.is_asked() {
                break;
            }
            if steps.len() == 1 {
                counters = again.variables.iter().map(|&(variable, _)| variable).collect();
            }
            steps.push(again.outcome.gains);
            state = again.after;
            if steps.len() == STEADY_PURCHASES && steps.iter().all(|gains| *gains == steps[0]) {
                self.repeats = Some(Repeats::Steadily);
                return;
            }
        }
        if steps.len() > 1 {
            self.repeats = Some(Repeats::Series(counters, steps));
        }
    }

    /// Whether it takes or gives all that a rich hero has, which says nothing of what it does to a real one.
    pub fn is_wholesale(&self) -> bool {
        let is_figure = |stock| matches!(stock, Stock::Good(Good::Hp | Good::Atk | Good::Def));
        self.outcome.gains.iter().any(|&(stock, amount)| !is_figure(stock) && amount.abs() >= RICH / 2)
    }
}
