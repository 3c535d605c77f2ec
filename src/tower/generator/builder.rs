//! Adds chapters to a tower. The solver plays each together with the one below, since good play leaves things for later.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::cast::{Cast, THEMES};
use super::supply::{Account, Rations};
use super::{Difficulty, Wish, furnish};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    Blueprint, Entry, Figure, FloorEntry, Gain, MAX_FIGURE, Manifest, Pos, Resources, Tower,
};
use crate::tower::history::route;
use crate::tower::rules::{self, Action, Intent, State};
use crate::tower::solver::{self, Route};
use crate::tower::walk;
use crate::tr;

/// How many plans the solver raises for a chapter: at first, and again once its potions have been measured out.
const FIRST_TRIES: [usize; 2] = [24, 20];
/// A later chapter's are twice as long and take four times the work, so it gets fewer.
const LATER_TRIES: [usize; 2] = [7, 6];

const CHOOSY_ATTEMPTS: u64 = 6;
/// In per cent of all HP.
const TOLERANCE: u64 = 3;

#[derive(Clone)]
pub struct Builder {
    difficulty: Difficulty,
    first_theme: usize,
    chapters: usize,
    blueprint: Blueprint,
    /// Good play so far. Its moves up to the top chapter are settled; its decisions from there on may yet change.
    moves: Vec<Action>,
    settled: usize,
    open_decisions: Vec<Intent>,
    hero: Resources,
    /// The size of the top chapter's small potion.
    potion: u64,
}

impl Builder {
    pub fn new(Wish { seed, difficulty, .. }: Wish, random: &mut Pcg64Mcg) -> Self {
        let name = |language: Language| {
            Some(tr!(language, "random-name", seed = seed.to_string(), difficulty = difficulty.describe(language)))
        };
        let manifest =
            Manifest { name: name(Language::English), name_zh: name(Language::Chinese), ..Manifest::default() };
        Self {
            difficulty,
            first_theme: random.random_range(0..THEMES),
            chapters: 0,
            hero: manifest.hero.figures(),
            blueprint: Blueprint::new(manifest, Vec::new()),
            moves: Vec::new(),
            settled: 0,
            open_decisions: Vec::new(),
            potion: 0,
        }
    }

    pub fn floor_count(&self) -> u8 {
        self.blueprint.floors.len() as u8
    }

    /// `None` if the solver found no way through the floors that were drawn, or too easy a one.
    /// After so many failures, the monsters hit harder, and at last any winnable chapter will do.
    pub fn with_chapter(&self, floors: u8, is_last: bool, failures: u64, random: &mut Pcg64Mcg) -> Option<Self> {
        let is_choosy = failures < CHOOSY_ATTEMPTS;
        let mut cast = Cast::new(self.chapters, self.first_theme, floors.into(), &self.hero, is_last, random);
        cast.harden(&self.hero, if is_choosy && self.chapters > 0 { 25 * failures } else { 0 });
        let mut next = Self { chapters: self.chapters + 1, ..self.clone() };
        next.draw(&cast, random);
        let mut rations = cast.first_rations();
        for tries in if cast.is_first() { FIRST_TRIES } else { LATER_TRIES } {
            next.serve(&cast, rations);
            let trial = next.trial_tower(&cast);
            let mut state = State::new(&trial);
            walk::follow(&trial, &mut state, &self.moves[..self.settled]).ok()?;
            let route = solver::solve_steadily(&trial, &state, &next.open_decisions, tries)?;
            (next.moves, next.open_decisions) = ([&self.moves[..self.settled], &route.moves].concat(), route.decisions);
            let account = Account::of(&trial, &next.moves, &cast, rations, next.floor_count());
            (rations, next.hero) = (account.rations(self.difficulty.slack(), self.potion)?, account.hero);
            (!is_choosy || account.slack(rations) <= self.difficulty.slack() + TOLERANCE).then_some(())?;
        }
        next.serve(&cast, rations);
        next.settle(&cast, self.floor_count());
        Some(next)
    }

    fn draw(&mut self, cast: &Cast, random: &mut Pcg64Mcg) {
        let Blueprint { manifest, floors, .. } = &mut self.blueprint;
        let below = floors.len();
        manifest.floors.insert(below + 1, FloorEntry { theme: Some(cast.theme), ..FloorEntry::default() });
        floors.extend((0..cast.floors).map(|floor| furnish::floor(cast, floor, below + floor, random)));
        for (letters, row) in floors[0].iter_mut().zip(0..) {
            if let Some(col) = letters.chars().position(|letter| letter == 'j') {
                manifest.hero.move_to(Pos { floor: 0, row, col: col as u8 });
                *letters = letters.replace('j', "a");
            }
        }
    }

    fn serve(&mut self, cast: &Cast, rations: Rations) {
        let manifest = &mut self.blueprint.manifest;
        manifest.legend.extend(cast.legend(rations));
        if cast.is_first() {
            manifest.hero.hp = Figure(rations.opening);
        }
        self.potion = rations.potion;
    }

    /// Below the top, one monster stands in for the chapters to come, so that good play values gems as it will need to.
    fn trial_tower(&self, cast: &Cast) -> Tower {
        let mut blueprint = self.blueprint.clone();
        if let Some(future) = cast.future() {
            blueprint.floors.push(vec!["ja({".into()]);
            blueprint
                .manifest
                .legend
                .extend([('(', Entry::item(Gain { hp: MAX_FIGURE, ..Gain::NONE })), ('{', future)]);
        }
        Tower::from_blueprint(blueprint).expect("a valid tower")
    }

    /// Settles the moves up to the hero's first coming to a floor.
    fn settle(&mut self, cast: &Cast, floor: u8) {
        let tower = self.trial_tower(cast);
        let (mut state, earlier) = (State::new(&tower), self.settled);
        self.settled = 0;
        while state.pos.floor < floor {
            let met =
                rules::step(&tower, &mut state, self.moves[self.settled]).expect("a route that its rations allow");
            self.settled += 1;
            if self.settled > earlier && met.is_decision() {
                self.open_decisions.remove(0);
            }
        }
    }

    pub fn finish(mut self) -> (Blueprint, Route) {
        let Blueprint { manifest, floors, par, .. } = &mut self.blueprint;
        manifest.legend.retain(|&letter, _| floors.iter().flatten().any(|row| row.contains(letter)));
        *par = Some(route::to_lines(&self.moves));
        let tower = Tower::from_blueprint(self.blueprint.clone()).expect("a valid tower");
        (
            self.blueprint,
            Route::replay(&tower, &State::new(&tower), self.moves).expect("a route that its rations allow"),
        )
    }
}
