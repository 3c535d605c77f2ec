//! Turns errands into moves, playing each through the real rules.

mod improvising;

use std::collections::BTreeSet;

use super::errand::Errand;
use super::footing::{Footing, footing};
use super::model::HpAndGold;
use super::ways::WayFinder;
use crate::tower::definition::{Pos, Tower};
use crate::tower::rules::{self, Action, Refusal, State, question};

/// A way is looked for again when a script on it has moved the hero, or closed it.
const MOST_DETOURS: usize = 6;
const MOST_FAILURES: usize = 12;
const MOST_STRAY_QUESTIONS: usize = 20;

/// It fails with no refusal where there is no way.
type Attempt = Result<(), Option<Refusal>>;

/// An errand, and the loot to pick up after it.
#[derive(Clone, Default)]
pub struct Stop {
    pub errand: Option<Errand>,
    pub pickups: Vec<Pos>,
    /// He visits their floors, so that he can fly there later.
    pub landings: Vec<Pos>,
}

pub struct Walk {
    pub moves: Vec<Action>,
    pub state: State,
    /// What the hero had before each stop that he came to.
    pub before: Vec<HpAndGold>,
    /// The first stop that he could not make.
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    pub stop: usize,
    /// `None` if there was no way there.
    pub refusal: Option<Refusal>,
}

pub struct Walker<'a> {
    tower: &'a Tower,
    ways: WayFinder<'a>,
    state: State,
    moves: Vec<Action>,
}

impl<'a> Walker<'a> {
    pub fn new(tower: &'a Tower, from: &State) -> Self {
        Self { tower, ways: WayFinder::new(tower), state: from.clone(), moves: Vec::new() }
    }

    /// A stop that he cannot make is left out, up to a few. `None` if `gives_up` says so.
    pub fn walk(mut self, stops: &[Stop], gives_up: &dyn Fn() -> bool) -> Option<Walk> {
        let mut before = Vec::new();
        let mut failure = None;
        let mut failures = 0;
        for (index, stop) in stops.iter().enumerate() {
            before.push(HpAndGold { hp: self.state.hero.hp as f64, gold: self.state.hero.gold as f64 });
            if let Some(errand) = &stop.errand
                && let Err(refusal) = self.run_by_force(errand)
            {
                failure.get_or_insert(Failure { stop: index, refusal });
                failures += 1;
            }
            self.fetch(&stop.pickups, gives_up);
            for landing in &stop.landings {
                if !self.state.is_over() && !self.state.visited.contains(landing.floor) {
                    // If he cannot, the errand that needs it will fail.
                    let _ = self.or_turn_back(|walker| walker.go(landing.floor, |at| at == *landing));
                }
            }
            if self.state.is_over() || failures > MOST_FAILURES {
                break;
            }
            if gives_up() {
                return None;
            }
        }
        Some(Walk { moves: self.moves, state: self.state, before, failure })
    }

    pub fn way_to(mut self, stand: Pos) -> Option<Vec<Action>> {
        self.go(stand.floor, |at| at == stand).ok()?;
        Some(self.moves)
    }

    /// A model knows of no way that an event or a moving monster shuts. The cheapest fight that opens one is added.
    fn run_by_force(&mut self, errand: &Errand) -> Attempt {
        let attempt = self.run(errand);
        let (Err(None), Some(target)) = (attempt, errand.target) else { return attempt };
        let tower = self.tower;
        let (state, length) = (self.state.clone(), self.moves.len());
        let mut ends = Vec::new();
        for at in tower.floor(target.floor).cells().filter(|&at| state.monster_at(tower, at).is_some()) {
            let is_done =
                self.run(&Errand::against(tower, &state, at, Action::Move)).is_ok() && self.run(errand).is_ok();
            let end = (std::mem::replace(&mut self.state, state.clone()), self.moves.split_off(length));
            if is_done {
                ends.push(end);
            }
        }
        let (state, moves) = ends.into_iter().max_by_key(|(state, _)| state.hero.hp).ok_or(None)?;
        self.state = state;
        self.moves.extend(moves);
        Ok(())
    }

    /// Changes nothing if it fails.
    fn run(&mut self, errand: &Errand) -> Attempt {
        // An open cell is crossed on the way to whatever lies beyond, if no better way is found.
        if let Some(target) = errand.target
            && let Footing::Free | Footing::Threatened = footing(self.tower, &self.state, target)
            && self.state.thing_at(self.tower, target).loot().is_none()
        {
            return Ok(());
        }
        self.or_turn_back(|walker| {
            let is_start = |at| errand.starts.iter().any(|start| start.stand == Some(at));
            if let Some(stand) = errand.starts.first().ok_or(None)?.stand {
                walker.go(stand.floor, is_start)?;
            }
            let here = walker.state.pos;
            let start = errand.starts.iter().find(|start| start.stand.is_none_or(|stand| stand == here));
            walker.play(start.ok_or(None)?.action)?;
            for &answer in &errand.answers {
                if walker.state.is_asked() {
                    walker.play(answer)?;
                }
            }
            walker.decline_questions()
        })
    }

    fn or_turn_back(&mut self, attempt: impl FnOnce(&mut Self) -> Attempt) -> Attempt {
        let (state, length) = (self.state.clone(), self.moves.len());
        let result = attempt(self);
        if result.is_err() {
            self.state = state;
            self.moves.truncate(length);
        }
        result
    }

    fn fetch(&mut self, loot: &[Pos], gives_up: &dyn Fn() -> bool) {
        let mut wanted = BTreeSet::from_iter(loot.iter().copied());
        while !self.state.is_over() && !gives_up() && self.fetch_one(&mut wanted) {}
    }

    /// Picks up the nearest of some loot. Gives whether it did.
    fn fetch_one(&mut self, wanted: &mut BTreeSet<Pos>) -> bool {
        let here = self.state.pos.floor;
        let corner = Pos { floor: here, row: 0, col: 0 };
        loop {
            let nearest = wanted.range(..corner).next_back().into_iter().chain(wanted.range(corner..).next());
            let Some(nearest) = nearest.copied().min_by_key(|at| at.floor.abs_diff(here)) else { return false };
            if self.state.thing_at(self.tower, nearest).loot().is_none() {
                wanted.remove(&nearest);
                continue;
            }
            let start = self.state.pos;
            let is_wanted = |at: Pos| at != start && at.floor == nearest.floor && wanted.contains(&at);
            if self.or_turn_back(|walker| walker.go(nearest.floor, is_wanted)).is_err() {
                return false;
            }
            wanted.remove(&self.state.pos);
            return true;
        }
    }

    fn go(&mut self, floor: u16, is_wanted: impl Fn(Pos) -> bool) -> Attempt {
        for _ in 0..MOST_DETOURS {
            let way = self.ways.way(&self.state, floor, &is_wanted).ok_or(None)?;
            for (action, expected) in way.legs {
                self.play(action)?;
                self.decline_questions()?;
                if self.state.pos != expected {
                    break;
                }
            }
            if self.state.pos == way.end {
                return Ok(());
            }
        }
        Err(None)
    }

    fn play(&mut self, action: Action) -> Attempt {
        let hp = self.state.hero.hp;
        let encounter = rules::step(self.tower, &mut self.state, action)?;
        if self.state.is_defeated() {
            return Err(Some(Refusal::FatalStep { hp, loss: hp }));
        }
        if encounter.is_move() {
            self.moves.push(action);
        }
        Ok(())
    }

    fn decline_questions(&mut self) -> Attempt {
        for _ in 0..MOST_STRAY_QUESTIONS {
            let Some(question) = question(self.tower, &self.state) else { return Ok(()) };
            self.play(question.default_answer())?;
        }
        Err(Some(Refusal::MustAnswer))
    }
}
