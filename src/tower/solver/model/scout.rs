//! Plays everything in a tower once, with a hero who cannot lose.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::causes::{Test, Writers};
use super::excursions::{self, may_shut_in};
use super::experiment::{Experiment, Lab, Outcome, RICH, Stock};
use super::finding::Finding;
use super::tool_uses::{self, Tools};
use crate::tower::definition::{Event, Node, Operator, Pos, Power, Status, Thing, Tower, Value};
use crate::tower::rules::{self, Action, Effect, Encounter, Harm, Purchase, State, Variable, landing};
use crate::tower::solver::dialogue;
use crate::tower::solver::errand::{Start, alter};
use crate::tower::solver::footing::{Footing, footing, sides, steps_onto};
use crate::tower::solver::reading::Reading;

/// A script that does something new each time is played only so often.
const MOST_FINDINGS_A_CELL: usize = 16;

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Every cell that he stood on.
    pub stands: Vec<Pos>,
    /// The finding that first brought him to each, in a tower that has scripts.
    pub ways_in: FxHashMap<Pos, usize>,
    /// The cells along which he drove a monster back. They are empty at first, but not free to cross.
    pub contested: FxHashSet<Pos>,
}

struct Scout<'a> {
    tower: &'a Tower,
    reading: &'a Reading,
    lab: Lab<'a>,
    real: &'a State,
    /// The same without charms.
    bare: &'a State,
    /// The game with all that he has done.
    world: State,
    writers: Writers,
    report: Report,
    is_reached: Vec<bool>,
    /// The moves to try, and those that might shut him in, which wait until nothing else is left.
    queue: VecDeque<Start>,
    risky: VecDeque<Start>,
    /// The moves against cells that may have a trigger, or that he may be refused at.
    changeable: Vec<Start>,
    /// How often each move has shown nothing new, and how often he has looked again.
    failures: FxHashMap<Start, u32>,
    rounds: u32,
    seen: FxHashMap<Option<Pos>, Vec<Seen>>,
    tools: Tools,
}

#[derive(PartialEq)]
struct Seen {
    outcome: Outcome,
    variables: Vec<(Variable, Value)>,
}

/// One way through a move's questions.
struct Ending {
    answers: Vec<Action>,
    experiment: Experiment,
}

pub fn explore(
    tower: &Tower,
    state: &State,
    bare: &State,
    reading: &Reading,
    most_findings: usize,
    should_stop: &dyn Fn() -> bool,
) -> Option<Report> {
    let lab = Lab::new(tower, state, reading.charms.iter().copied());
    let mut world = state.clone();
    lab.enrich(&mut world, state);
    let rich = world.clone();
    let mut scout = Scout {
        tower,
        reading,
        real: state,
        bare,
        tools: Tools::new(&world, state, most_findings / 2),
        lab,
        world,
        writers: Writers::default(),
        report: Report::default(),
        is_reached: vec![false; tower.cell_count()],
        queue: VecDeque::new(),
        risky: VecDeque::new(),
        changeable: Vec::new(),
        failures: FxHashMap::default(),
        rounds: 0,
        seen: FxHashMap::default(),
    };
    scout.reach(state.pos);
    let mut looked_again_at = None;
    let mut was_thorough_at = None;
    while !should_stop() && scout.report.findings.len() <= most_findings / 2 {
        if let Some(start) = scout.queue.pop_front() {
            scout.try_unless_risky(start);
        } else if let Some(start) = scout.risky.pop_front() {
            let endings = scout.endings(start);
            scout.record(start, endings);
        } else if looked_again_at != Some(scout.report.findings.len()) {
            looked_again_at = Some(scout.report.findings.len());
            scout.look_again(false);
        } else if scout.force_a_way(should_stop) {
        } else if was_thorough_at != looked_again_at {
            was_thorough_at = looked_again_at;
            scout.look_again(true);
        } else {
            let uses = scout.tools.findings(tower, &scout.writers);
            scout.report.findings.extend(uses);
            if !tower.is_basic() {
                excursions::attach(&scout.lab, &rich, &mut scout.report, should_stop);
            }
            return Some(scout.report);
        }
    }
    None
}

impl Scout<'_> {
    fn has_reached(&self, at: Pos) -> bool {
        self.is_reached[self.tower.cell_index(at)]
    }

    /// Walks everywhere that is free from a cell, and queues every other move.
    fn reach(&mut self, first: Pos) {
        let tower = self.tower;
        let mut waiting = VecDeque::from([first]);
        while let Some(stand) = waiting.pop_front() {
            if std::mem::replace(&mut self.is_reached[tower.cell_index(stand)], true) {
                continue;
            }
            self.report.stands.push(stand);
            if self.is_plain(stand)
                && let Some(loot) = self.world.thing_at(tower, stand).loot()
            {
                self.tools.note_gains(&Stock::gains_of(loot.gives()));
                alter(tower, &mut self.world, Effect::Remove(stand));
            }
            for (direction, at) in sides(tower, &self.world, stand) {
                if self.is_changeable(at) {
                    self.changeable.push(Start::at(stand, Action::Move(direction)));
                }
                if self.is_plain(at) {
                    waiting.extend(steps_onto(tower, &self.world, direction, at).into_iter().map(|(_, end)| end));
                } else if footing(tower, &self.world, at) != Footing::Shut {
                    self.queue.push_back(Start::at(stand, Action::Move(direction)));
                }
            }
        }
    }

    fn is_changeable(&self, at: Pos) -> bool {
        let tower = self.tower;
        let kinds: Vec<_> = self.world.occupant(tower, at).into_iter().collect();
        let has_trigger = |event, at| !tower.triggers().matching(tower.groups(), event, at, &kinds).is_empty();
        let end = landing(tower, &self.world, at);
        !tower.is_basic()
            && (footing(tower, &self.world, at) == Footing::Obstacle
                || has_trigger(Event::Bump, at)
                || has_trigger(Event::Step, at)
                || (end != at && has_trigger(Event::Arrive, end)))
    }

    /// Whether a cell has been free to walk onto all along.
    fn is_plain(&self, at: Pos) -> bool {
        let tower = self.tower;
        if !footing(tower, self.bare, at).is_harmless() {
            return false;
        }
        if tower.is_basic() {
            return true;
        }
        let is_as_it_was = self.world.occupant(tower, at).is_none() || self.writers.of_cell(at).is_none();
        is_as_it_was && footing(tower, &self.world, at) != Footing::Scripted
    }

    /// Queues whatever might come out otherwise after all that has happened since it was tried. Unless he is thorough,
    /// a move is tried half as often each time that it shows nothing new.
    fn look_again(&mut self, is_thorough: bool) {
        let tower = self.tower;
        self.rounds += 1;
        let is_worth_trying = |start: &Start| {
            let is_live = |at| matches!(footing(tower, &self.world, at), Footing::Obstacle | Footing::Scripted);
            let failures = self.failures.get(start).copied().unwrap_or(0);
            (is_thorough || self.rounds.trailing_zeros() + 1 >= failures) && start.target().is_none_or(is_live)
        };
        let anywhere = self.tools.actions_anywhere(tower, &self.world).into_iter().map(Start::anywhere);
        let mut seen = FxHashSet::default();
        let starts = self.changeable.iter().copied().chain(anywhere).filter(|&start| seen.insert(start));
        self.queue.extend(starts.filter(is_worth_trying));
    }

    fn try_unless_risky(&mut self, start: Start) {
        for start in self.purchases_or(start) {
            let endings = self.endings(start);
            if endings.is_empty() && !self.tower.is_basic() {
                self.note_failure(start);
            }
            let is_risky = |ending: &Ending| {
                may_shut_in(self.tower, &self.world, start, &ending.experiment)
                    || self.progress(start, &ending.experiment) < 0
            };
            if !endings.iter().any(is_risky) {
                self.record(start, endings);
            } else if !self.risky.contains(&start) {
                self.risky.push_back(start);
            }
        }
    }

    fn note_failure(&mut self, start: Start) {
        *self.failures.entry(start).or_default() += 1;
    }

    /// A seller with a menu is not moved against, but bought from.
    fn purchases_or(&self, start: Start) -> Vec<Start> {
        if let (Some(at), Action::Move(direction)) = (start.target(), start.action)
            && self.world.thing_at(self.tower, at).has_menu()
            && footing(self.tower, &self.world, at) == Footing::Obstacle
        {
            let offers = Purchase::offers(self.tower, &self.world, at);
            return offers.iter().map(|offer| Start { action: Action::Buy(direction, offer.ware), ..start }).collect();
        }
        vec![start]
    }

    /// The results of a move that he has not seen before.
    fn endings(&self, start: Start) -> Vec<Ending> {
        let seen = self.seen.get(&start.target()).map_or(&[][..], Vec::as_slice);
        let is_spent = start.target().is_some() && seen.len() >= MOST_FINDINGS_A_CELL;
        let is_walled_up = start.stand.is_some_and(|at| self.world.thing_at(self.tower, at).is_solid());
        if is_spent || is_walled_up || start.target().is_some_and(|at| self.is_only_a_step(at)) {
            return Vec::new();
        }
        let Some(experiment) = self.lab.run(&self.world, start, &[]) else { return Vec::new() };
        let mut endings: Vec<Ending> = Vec::new();
        if experiment.after.is_asked() {
            for answers in dialogue::endings(self.tower, self.reading, &experiment.after) {
                if let Some(experiment) = self.lab.run(&self.world, start, &answers)
                    && !endings.iter().any(|other| Seen::of(&other.experiment) == Seen::of(&experiment))
                {
                    endings.push(Ending { answers, experiment });
                }
            }
        } else {
            endings.push(Ending { answers: Vec::new(), experiment });
        }
        endings.retain(|Ending { experiment, .. }| {
            let outcome = &experiment.outcome;
            let has_goods_or_map = outcome.changes_map() || !outcome.gains.is_empty();
            let is_new_word = |change| !seen.iter().any(|known| known.variables.contains(change));
            let is_new = if has_goods_or_map {
                !seen.iter().any(|known| known.outcome == *outcome)
            } else {
                experiment.variables.iter().any(is_new_word)
            };
            let is_misplaced = start.stand.is_none() && !outcome.wins && outcome.changes_map();
            is_new && !is_misplaced
        });
        endings
    }

    fn is_only_a_step(&self, at: Pos) -> bool {
        let is_bare = match footing(self.tower, &self.world, at) {
            Footing::Free | Footing::Threatened => self.world.thing_at(self.tower, at).loot().is_none(),
            Footing::Loot | Footing::Obstacle | Footing::Scripted | Footing::Shut => false,
        };
        is_bare && self.has_reached(at) && landing(self.tower, &self.world, at) == at
    }

    /// How many more parts of the floor's conditions hold after a move. One that fires has them all.
    fn progress(&self, start: Start, experiment: &Experiment) -> i32 {
        let tower = self.tower;
        let Some(stand) = start.stand.filter(|_| !tower.is_basic()) else { return 0 };
        let mut progress = 0;
        for id in tower.triggers().matching(tower.groups(), Event::Condition, stand, &[]) {
            let has_fired = |state: &State| state.variable(Variable::Fired(id)).is_true();
            let Some(condition) = &tower.triggers().get(id).trigger.condition else { continue };
            if has_fired(&experiment.after) {
                progress += i32::from(!has_fired(&self.world));
            } else {
                let holding = |state| true_parts(tower, state, stand, condition.root());
                progress += holding(&experiment.after) - holding(&self.world);
            }
        }
        progress
    }

    /// Notes each ending, and goes on from the one that does the most.
    fn record(&mut self, start: Start, endings: Vec<Ending>) {
        let mut once = Vec::new();
        for Ending { answers, experiment } in endings {
            self.seen.entry(start.target()).or_default().push(Seen::of(&experiment));
            let finding = self.examine(start, answers, &experiment);
            if finding.is_wholesale() && !finding.outcome.changes_map() {
                continue;
            }
            self.tools.note_gains(&finding.outcome.gains);
            if finding.repeats.is_none() {
                once.push((self.report.findings.len(), experiment));
            } else {
                self.take_items(&experiment.after);
            }
            self.report.findings.push(finding);
        }
        let indexes: Vec<_> = once.iter().map(|&(index, _)| index).collect();
        for &index in &indexes {
            self.report.findings[index].rivals = indexes.iter().copied().filter(|&other| other != index).collect();
        }
        once.retain(|(_, experiment)| !experiment.outcome.wins);
        let fullest = once.into_iter().min_by_key(|(_, Experiment { outcome, variables, .. })| {
            Reverse((outcome.cells.len(), outcome.gains.len(), variables.len()))
        });
        if let Some((index, experiment)) = fullest {
            self.go_on_from(index, experiment);
        }
    }

    /// He keeps what a shop sold him, but leaves its prices as they were.
    fn take_items(&mut self, after: &State) {
        for &stock in self.lab.stocks.iter().filter(|stock| matches!(stock, Stock::Item(_))) {
            let most = stock.amount(after).max(stock.amount(&self.world));
            stock.set(self.tower, &mut self.world, most);
        }
    }

    fn examine(&self, start: Start, answers: Vec<Action>, experiment: &Experiment) -> Finding {
        let Self { tower, lab, world, .. } = self;
        let mut finding = Finding::new(start, answers, experiment);
        let is_scripted = start.target().is_some_and(|at| {
            footing(tower, world, at) == Footing::Scripted || matches!(world.thing_at(tower, at), Thing::Box(_))
        });
        finding.is_scripted = is_scripted || !experiment.variables.is_empty() || finding.outcome.cells.len() > 1;
        finding.gives_flight =
            experiment.after.has_power(tower, Power::Flight) && !world.has_power(tower, Power::Flight);
        if is_scripted && experiment.harm < RICH.unsigned_abs() {
            finding.harm = experiment.harm;
        }
        finding.enter_target(lab, &experiment.after);
        finding.add_sides(lab, world, is_scripted);
        finding.test_repeats(lab, world, experiment);
        if !tower.is_basic() || start.stand.is_none() {
            finding.test_strength(lab, world, self.real, experiment);
        }
        if !tower.is_basic() {
            finding.test_requirements(lab, world);
        }
        let is_new_foe = |at| finding.foe.is_some() && world.monster_at(tower, at) != self.real.monster_at(tower, at);
        if finding.varies || start.target().is_some_and(is_new_foe) {
            finding.before = Some(Arc::new(world.clone()));
        }
        self.add_causes(&mut finding, experiment);
        finding
    }

    fn add_causes(&self, finding: &mut Finding, experiment: &Experiment) {
        let start = finding.start();
        let mut causes = Vec::new();
        if !self.tower.is_basic() || finding.outcome.cells.len() > 1 {
            let answers = &finding.errand.answers;
            let test = Test { lab: &self.lab, original: self.real, before: &self.world, start, answers };
            causes = self.writers.causes(&test, experiment);
        }
        // The guards of a gate can be beaten in any order.
        let is_fellow = |&cause: &usize| self.report.findings[cause].clears_target();
        let is_fight_or_door = matches!(experiment.first, Encounter::Combat(_) | Encounter::Door(_));
        if is_fight_or_door && !finding.varies && !finding.outcome.wins && finding.outcome.cells.len() > 1 {
            (finding.partners, causes) = causes.into_iter().partition(is_fellow);
        }
        causes.extend(start.target().and_then(|at| self.writers.of_cell(at)));
        if let Some(kind) = finding.foe {
            causes.extend(self.writers.of_monster(kind));
        }
        for cause in causes {
            finding.needs.push(cause);
            finding.needs.extend(&self.report.findings[cause].partners);
        }
    }

    fn go_on_from(&mut self, index: usize, experiment: Experiment) {
        let tower = self.tower;
        self.writers.note(index, &experiment);
        let chase = experiment.outcome.end.filter(|&end| self.is_repulsed_at(end));
        let before = std::mem::replace(&mut self.world, experiment.after);
        self.lab.enrich(&mut self.world, &before);
        // The model knows no statuses, and he must not die of one.
        for status in Status::ALL {
            alter(tower, &mut self.world, Effect::SetVariable(Variable::Status(status), Value::NONE));
        }
        let known = self.report.stands.len();
        for at in self.report.findings[index].entered.clone() {
            self.reach(at);
        }
        if !tower.is_basic() {
            self.report.ways_in.extend(self.report.stands[known..].iter().map(|&stand| (stand, index)));
        }
        for &(at, _) in &experiment.outcome.cells {
            for stand in tower.neighbours(at).filter(|&stand| self.has_reached(stand)).collect::<Vec<_>>() {
                let direction = stand.direction_to(at).expect("a neighbour");
                let start = Start::at(stand, Action::Move(direction));
                self.queue.push_back(start);
                if self.is_changeable(at) {
                    self.changeable.push(start);
                }
            }
        }
        if let Some(stand) = chase {
            self.report.contested.insert(stand);
            self.report.contested.extend(experiment.outcome.cells.iter().map(|&(at, _)| at));
            self.give_chase(Start::at(stand, self.report.findings[index].start().action));
        }
    }

    fn is_repulsed_at(&self, at: Pos) -> bool {
        rules::threats(self.tower, &self.world, at).iter().any(|threat| matches!(threat.harm, Harm::Repulse(_)))
    }

    /// A monster that backs away is followed to the end, so that the model has one whole way of beating it.
    fn give_chase(&mut self, start: Start) {
        if start.target().is_some_and(|at| self.tower.contains(at)) {
            let endings = self.endings(start);
            self.record(start, endings);
        }
    }

    /// With nothing else left, uses a tool where that leads somewhere new. Gives whether one did.
    fn force_a_way(&mut self, should_stop: &dyn Fn() -> bool) -> bool {
        self.tools.try_everywhere(&self.lab, &self.world, &self.report.stands, should_stop);
        let tower = self.tower;
        let is_new = |at| !self.is_reached[tower.cell_index(at)] && footing(tower, &self.world, at) != Footing::Shut;
        let Some(start) = self.tools.take_first(|outcome| tool_uses::leads_to(tower, outcome, is_new)) else {
            return false;
        };
        let Some(experiment) = self.lab.run(&self.world, start, &[]) else { return true };
        let before = self.world.clone();
        let known = self.report.stands.len();
        self.record_use(start, &experiment);
        if !experiment.outcome.wins {
            self.go_on_from(self.report.findings.len() - 1, experiment);
        }
        // Another item may carry him to the same place.
        let after = std::mem::replace(&mut self.world, before);
        for other in self.tools.other_ways_to(&self.report.stands[known..], start.action) {
            if let Some(experiment) = self.lab.run(&self.world, other, &[]) {
                self.record_use(other, &experiment);
            }
        }
        self.world = after;
        true
    }

    fn record_use(&mut self, start: Start, experiment: &Experiment) {
        let mut finding = tool_uses::finding(self.tower, &self.world, start, experiment);
        self.add_causes(&mut finding, experiment);
        finding.is_scripted = true;
        self.report.findings.push(finding);
    }
}

impl Seen {
    fn of(experiment: &Experiment) -> Self {
        Self { outcome: experiment.outcome.clone(), variables: experiment.variables.clone() }
    }
}

/// How many of the parts that `and` joins are true.
fn true_parts(tower: &Tower, state: &State, here: Pos, condition: &Node) -> i32 {
    if let Node::Binary(Operator::And, parts) = condition {
        parts.iter().map(|part| true_parts(tower, state, here, part)).sum()
    } else {
        rules::evaluate_node(tower, state, here, condition).is_true().into()
    }
}
