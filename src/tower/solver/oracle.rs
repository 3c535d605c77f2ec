//! The solver's answers about a game in progress. Each starts from the last, which a move seldom spoils.

use std::hash::BuildHasher;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::{Answer, Goal, Request, Route, Status, solve};
use crate::tower::definition::Tower;
use crate::tower::history::{NodeId, Tree};
use crate::tower::rules::{Encounter, Intent, State};

const VERDICT_TIME: Duration = Duration::from_secs(6);
const HINT_TIME: Duration = Duration::from_millis(500);
const REVIEW_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    Lost,
    Unsure,
    /// The tower has chance in it, so nothing is claimed.
    UpToChance,
}

/// A point of a game, apart from the game.
#[derive(Clone, Debug)]
pub struct Moment {
    pub state: State,
    decisions: Vec<Intent>,
}

impl Moment {
    pub fn first(tower: &Tower) -> Self {
        Self { state: State::new(tower), decisions: Vec::new() }
    }

    pub fn of(tree: &Tree, node: NodeId) -> Self {
        Self {
            state: tree.state_at(node),
            decisions: tree.decisions(node).iter().map(|(_, met)| met.intent()).collect(),
        }
    }

    /// A game's decisions without those already made, since a shop or a hazard looks the same afterwards.
    pub fn still_to_come(&self, game: &[Intent]) -> Vec<Intent> {
        let mut made = FxHashMap::<Intent, usize>::default();
        for &intent in &self.decisions {
            *made.entry(intent).or_default() += 1;
        }
        let mut to_come = Vec::new();
        for &intent in game {
            match made.get_mut(&intent) {
                Some(count @ 1..) => *count -= 1,
                Some(0) | None => to_come.push(intent),
            }
        }
        to_come
    }
}

/// A decision, and the final HP that it gave up against the best route found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    pub met: Encounter,
    pub cost: u64,
}

/// For one tower.
#[derive(Default)]
pub struct Oracle {
    memory: Mutex<Memory>,
    /// Held while it searches. A cancelled search of a vast tower takes a while to end, and must not have company.
    verdict_turn: Mutex<()>,
    hasher: crate::platform::entropy::RandomHasher,
}

#[derive(Default)]
struct Memory {
    /// The decisions of whole games: the best that was found, and the latest.
    best: (u64, Vec<Intent>),
    latest: Vec<Intent>,
    verdicts: FxHashMap<u64, Verdict>,
}

impl Oracle {
    /// Remembers a winning route from a moment.
    pub fn learn(&self, from: &Moment, route: &Route) {
        let mut memory = self.memory.lock().expect("never poisoned");
        memory.latest = [&from.decisions[..], &route.decisions].concat();
        if route.hp > memory.best.0 {
            memory.best = (route.hp, memory.latest.clone());
        }
    }

    pub fn verdict(&self, tower: &Tower, moment: &Moment, cancel: &AtomicBool) -> Verdict {
        let _turn = self.verdict_turn.lock().expect("never poisoned");
        if cancel.load(Relaxed) { Verdict::Unsure } else { self.verdict_within(tower, moment, VERDICT_TIME, cancel) }
    }

    /// A route that is good enough to give as a hint. If none comes quickly, any route will do.
    pub fn advise(&self, tower: &Tower, moment: &Moment, cancel: &AtomicBool) -> Answer {
        match self.ask(tower, moment, Goal::BestWin, HINT_TIME, cancel) {
            answer if answer.status() == Status::Unknown => self.ask(tower, moment, Goal::AnyWin, VERDICT_TIME, cancel),
            answer => answer,
        }
    }

    /// The decisions of a won game, costliest first.
    pub fn review(&self, tree: &Tree, won: NodeId, cancel: &AtomicBool) -> Vec<Blunder> {
        let decisions = if tree.tower().has_chance() { Vec::new() } else { tree.decisions(won) };
        let before = |node| tree.move_to(node).map_or(NodeId::ROOT, |made| made.parent);
        let time = REVIEW_TIME / (2 * decisions.len().max(1) as u32);
        let mut worth = vec![tree.state_at(won).hero.hp; decisions.len() + 1];
        // Forwards, each search starts from the plan that the player left; backwards, from the one he went on to.
        for index in (0..decisions.len()).chain((0..decisions.len()).rev()).take_while(|_| !cancel.load(Relaxed)) {
            let answer =
                self.ask(tree.tower(), &Moment::of(tree, before(decisions[index].0)), Goal::BestWin, time, cancel);
            worth[index] = worth[index].max(worth[index + 1]).max(answer.route.map_or(0, |route| route.hp));
        }
        let costs = decisions
            .iter()
            .zip(worth.windows(2))
            .map(|(&(_, met), pair)| Blunder { met, cost: pair[0].saturating_sub(pair[1]) });
        let mut blunders: Vec<_> = costs.filter(|blunder| blunder.cost > 0).collect();
        blunders.sort_by_key(|blunder| std::cmp::Reverse(blunder.cost));
        blunders
    }

    /// The verdict on a state, if an earlier search settled it.
    pub(super) fn proved(&self, state: &State) -> Option<Verdict> {
        let known = self.memory.lock().expect("never poisoned").verdicts.get(&self.hasher.hash_one(state)).copied();
        known.filter(|&verdict| verdict != Verdict::Unsure)
    }

    pub(super) fn verdict_within(
        &self,
        tower: &Tower,
        moment: &Moment,
        time: Duration,
        cancel: &AtomicBool,
    ) -> Verdict {
        if tower.has_chance() {
            return Verdict::UpToChance;
        }
        let key = self.hasher.hash_one(&moment.state);
        match self.memory.lock().expect("never poisoned").verdicts.get(&key) {
            Some(Verdict::Unsure) if time == VERDICT_TIME => {}
            Some(&known) => return known,
            None => {}
        }
        let verdict = match self.ask(tower, moment, Goal::AnyWin, time, cancel).status() {
            Status::Optimal | Status::Winnable => Verdict::Winnable,
            Status::Unwinnable => Verdict::Lost,
            Status::Unknown if cancel.load(Relaxed) => return Verdict::Unsure,
            Status::Unknown => Verdict::Unsure,
        };
        self.memory.lock().expect("never poisoned").verdicts.insert(key, verdict);
        verdict
    }

    pub fn ask(&self, tower: &Tower, moment: &Moment, goal: Goal, time: Duration, cancel: &AtomicBool) -> Answer {
        let advice = {
            let memory = self.memory.lock().expect("never poisoned");
            let known = [&memory.latest, &memory.best.1].into_iter().filter(|game| !game.is_empty());
            known.map(|game| moment.still_to_come(game)).collect::<Vec<_>>()
        };
        let watch = |_| if cancel.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let answer = solve(
            tower,
            &moment.state,
            &Request { goal, time, advice: &advice, watch: &watch, ..Request::in_background() },
        );
        answer.route.iter().for_each(|route| self.learn(moment, route));
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;
    use crate::tower::definition::{Blueprint, Manifest};
    use crate::tower::history::route;
    use crate::tower::solver::WayBack;
    use crate::tower::wording;

    /// In a large tower the solver gives up on some positions, and may yet prove a later one lost.
    #[test]
    fn a_rescue_across_undecided_positions_names_the_move_that_it_takes_back() {
        let manifest = Manifest::parse("", "(hero: (row: 0, col: 5, yellow_keys: 1))").unwrap();
        let tower = Tower::from_blueprint(Blueprint::new(manifest, vec![vec!["aacasasy".into()]])).unwrap();
        let game = route::play(tower.into(), "", "aaaa", None).unwrap().game;
        let path = game.tree().path_to(game.cursor());
        for undecided in [&path[1..3], &path[1..]] {
            let oracle = Oracle::default();
            for &node in undecided {
                let key = oracle.hasher.hash_one(game.tree().state_at(node));
                oracle.memory.lock().unwrap().verdicts.insert(key, Verdict::Unsure);
            }
            let WayBack::Found(rescue) = oracle.way_back(game.tree(), game.cursor(), &AtomicBool::new(false)) else {
                panic!("no way back")
            };
            assert_eq!(rescue.node, NodeId::ROOT);
            assert_eq!(
                wording::blame(Language::English, game.tower(), &rescue),
                "The last sure win was before: Yellow door (floor 1, row 0, column 4)"
            );
        }
    }
}
