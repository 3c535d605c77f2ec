//! Which of the scout's earlier moves a later one depends on. He finds out by undoing them.

use std::collections::BTreeMap;

use super::experiment::{Experiment, Lab, Stock};
use crate::tower::definition::{KindId, Pos};
use crate::tower::rules::{Action, Effect, State, Variable};
use crate::tower::solver::errand::{Start, alter};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Cell(Pos),
    Variable(Variable),
}

/// The findings that changed each thing, by their indexes.
#[derive(Default)]
pub struct Writers {
    cells: BTreeMap<Pos, usize>,
    /// All of them, since a variable may count.
    variables: BTreeMap<Variable, Vec<usize>>,
    monsters: Vec<(KindId, usize)>,
}

impl Writers {
    pub fn note(&mut self, finding: usize, experiment: &Experiment) {
        for &(at, _) in &experiment.outcome.cells {
            self.cells.insert(at, finding);
        }
        for &(variable, _) in &experiment.variables {
            self.variables.entry(variable).or_default().push(finding);
        }
        self.monsters.extend(experiment.changed_monsters.iter().map(|&kind| (kind, finding)));
    }

    pub fn of_cell(&self, at: Pos) -> Option<usize> {
        self.cells.get(&at).copied()
    }

    pub fn of_monster(&self, kind: KindId) -> impl Iterator<Item = usize> {
        self.monsters.iter().filter(move |(known, _)| *known == kind).map(|&(_, finding)| finding)
    }

    pub fn of_variable(&self, variable: Variable) -> &[usize] {
        self.variables.get(&variable).map_or(&[], Vec::as_slice)
    }

    /// The findings without which an experiment would have come out otherwise. Of cells, it tries only those of the
    /// hero's floor.
    pub fn causes(&self, test: &Test, experiment: &Experiment) -> Vec<usize> {
        let floor = test.start.stand.unwrap_or(test.before.pos).floor;
        let corners = Pos { floor, row: 0, col: 0 }..=Pos { floor, row: u8::MAX, col: u8::MAX };
        let cells = self.cells.range(corners).map(|(&at, _)| at);
        let is_elsewhere = |&at: &Pos| Some(at) != test.start.stand && Some(at) != test.start.target();
        // The probe of a forced fight allows for charms.
        let is_probed = |variable: &Variable| {
            let is_charm =
                matches!(*variable, Variable::Named(name, None) if test.lab.stocks.contains(&Stock::Charm(name)));
            is_charm && experiment.has_forced_fight
        };
        let variables = self.variables.keys().copied().filter(|variable| !is_probed(variable));
        let changes: Vec<_> =
            cells.filter(is_elsewhere).map(Change::Cell).chain(variables.map(Change::Variable)).collect();

        let mut causes = Vec::new();
        for change in test.culprits(&changes, experiment) {
            match change {
                Change::Cell(at) => causes.extend(self.of_cell(at)),
                Change::Variable(variable) => causes.extend(self.of_variable(variable)),
            }
        }
        causes.sort_unstable();
        causes.dedup();
        causes
    }
}

/// A move that can be played again with some changes undone.
pub struct Test<'a> {
    pub lab: &'a Lab<'a>,
    /// The game before any of the changes.
    pub original: &'a State,
    pub before: &'a State,
    pub start: Start,
    pub answers: &'a [Action],
}

impl Test<'_> {
    /// Halves the changes until it has the single ones that matter.
    fn culprits(&self, changes: &[Change], experiment: &Experiment) -> Vec<Change> {
        if changes.is_empty() || self.is_same_without(changes, experiment) {
            return Vec::new();
        }
        if changes.len() == 1 {
            return changes.to_vec();
        }
        let (first, second) = changes.split_at(changes.len() / 2);
        let mut culprits = self.culprits(first, experiment);
        culprits.extend(self.culprits(second, experiment));
        culprits
    }

    fn is_same_without(&self, changes: &[Change], experiment: &Experiment) -> bool {
        let tower = self.lab.tower;
        let mut state = self.before.clone();
        // Things are put back first, so that no gate is left without guards in between.
        for &change in changes {
            match change {
                Change::Cell(at) => {
                    if let Some(kind) = self.original.occupant(tower, at) {
                        if state.hidden_at(at).is_some() {
                            alter(tower, &mut state, Effect::Remove(at));
                        }
                        alter(tower, &mut state, Effect::Put(at, kind));
                    }
                }
                Change::Variable(variable) => {
                    alter(tower, &mut state, Effect::SetVariable(variable, self.original.variable(variable)));
                }
            }
        }
        for &change in changes {
            if let Change::Cell(at) = change
                && self.original.occupant(tower, at).is_none()
            {
                alter(tower, &mut state, Effect::Remove(at));
            }
        }
        let Some(again) = self.lab.run(&state, self.start, self.answers) else { return false };
        let expected = &experiment.outcome;
        // It may now do more to the map, as when it removes what was put back.
        let does_as_much = expected.cells.iter().all(|&(at, kind)| again.after.occupant(tower, at) == kind);
        let tells_as_much = experiment.variables.iter().all(|&(variable, _)| {
            let was_undone = changes.contains(&Change::Variable(variable));
            was_undone || again.variables.iter().any(|&(changed, _)| changed == variable)
        });
        let only_tells = expected.cells.len() <= 1 && experiment.changed_monsters.is_empty();
        does_as_much
            && (tells_as_much || !only_tells)
            && again.changed_monsters.len() >= experiment.changed_monsters.len()
            && again.outcome.gains == expected.gains
            && again.outcome.end == expected.end
            && again.outcome.wins == expected.wins
            && again.after.is_asked() == experiment.after.is_asked()
    }
}
