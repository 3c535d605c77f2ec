//! Adds chapters to a tower. The solver plays each together with the one below, since good play leaves things for later.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::balance::HpUsage;
use super::chapter::{Chapter, HpBudget, THEMES};
use super::floor::{self, letters};
use super::parameters::{Difficulty, Parameters};
use crate::text::{Describe, Language};
use crate::tower::definition::{
    Blueprint, Entry, Figure, FloorEntry, Gain, MAX_FIGURE, Manifest, Pos, Resources, Tower,
};
use crate::tower::history::route;
use crate::tower::rules::{self, Action, Intent, State};
use crate::tower::solver::{self, Route};
use crate::tower::walk;
use crate::tr;

/// How many plans the solver tries for a chapter: at first, and again once its potions have been sized.
const FIRST_TRIES: [u32; 2] = [4, 4];
/// A later chapter's are twice as long and take four times the work, so it gets fewer.
const LATER_TRIES: [u32; 2] = [2, 2];

/// After this many failures, a chapter is no longer rejected for being too easy.
const STRICT_ATTEMPTS: u64 = 6;
/// In per cent of all HP.
const SLACK_TOLERANCE: u64 = 3;
/// In per cent of the monsters' damage.
const EXTRA_DAMAGE_PER_FAILURE: u64 = 25;

/// The floor that stands in for the chapters to come: stairs, an ample potion and one monster.
const STAND_IN_POTION: char = '(';
const STAND_IN_MONSTER: char = '{';
const STAND_IN_FLOOR: [char; 4] = [letters::STAIRS_DOWN, letters::FLOOR, STAND_IN_POTION, STAND_IN_MONSTER];

#[derive(Clone)]
pub struct Builder {
    difficulty: Difficulty,
    first_theme: usize,
    chapters: usize,
    blueprint: Blueprint,
    /// The best route so far.
    moves: Vec<Action>,
    /// How many of the moves are final: those up to the top chapter.
    fixed_moves: usize,
    /// The route's decisions from there on, which may yet change.
    open_decisions: Vec<Intent>,
    /// At the end of the route.
    hero: Resources,
    /// The size of the top chapter's small potion.
    potion: u64,
}

impl Builder {
    pub fn new(Parameters { seed, difficulty, .. }: Parameters, random: &mut Pcg64Mcg) -> Self {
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
            fixed_moves: 0,
            open_decisions: Vec::new(),
            potion: 0,
        }
    }

    pub fn floor_count(&self) -> u16 {
        self.blueprint.floors.len() as u16
    }

    /// `None` if the solver found no way through the floors that were drawn, or too easy a one.
    /// After so many failures, the monsters hit harder, and at last any winnable chapter will do.
    pub fn with_chapter(&self, floors: u16, is_last: bool, failures: u64, random: &mut Pcg64Mcg) -> Option<Self> {
        let is_strict = failures < STRICT_ATTEMPTS;
        let mut chapter = Chapter::new(self.chapters, self.first_theme, floors.into(), &self.hero, is_last, random);
        if is_strict && !chapter.is_first() {
            chapter.increase_damage(&self.hero, EXTRA_DAMAGE_PER_FAILURE * failures);
        }
        let mut next = Self { chapters: self.chapters + 1, ..self.clone() };
        next.add_floors(&chapter, random);

        let wanted_slack = self.difficulty.slack();
        let rounds = if chapter.is_first() { FIRST_TRIES } else { LATER_TRIES };
        let mut budget = chapter.initial_budget();
        for tries in rounds {
            next.set_legend(&chapter, budget);
            let trial = next.trial_tower(&chapter);
            next.solve(&trial, tries)?;
            let usage = HpUsage::of(&trial, &next.moves, &chapter, budget, next.floor_count());
            budget = usage.budget(wanted_slack, self.potion)?;
            next.hero = usage.hero;
            if is_strict && usage.slack(budget) > wanted_slack + SLACK_TOLERANCE {
                return None;
            }
        }
        next.set_legend(&chapter, budget);
        next.fix_moves(&chapter, self.floor_count());
        Some(next)
    }

    fn add_floors(&mut self, chapter: &Chapter, random: &mut Pcg64Mcg) {
        let Blueprint { manifest, floors, .. } = &mut self.blueprint;
        let below = floors.len();
        manifest.floors.insert(below + 1, FloorEntry { theme: Some(chapter.theme), ..FloorEntry::default() });
        for index in 0..chapter.floors {
            floors.push(floor::generate(chapter, index, below + index, random));
        }
        // The hero starts where the ground floor's stairs down would be.
        for (text, row) in floors[0].iter_mut().zip(0..) {
            if let Some(col) = text.chars().position(|letter| letter == letters::STAIRS_DOWN) {
                manifest.hero.move_to(Pos { floor: 0, row, col: col as u8 });
                *text = text.replace(letters::STAIRS_DOWN, &letters::FLOOR.to_string());
            }
        }
    }

    fn set_legend(&mut self, chapter: &Chapter, budget: HpBudget) {
        let manifest = &mut self.blueprint.manifest;
        manifest.legend.extend(chapter.legend(budget));
        if chapter.is_first() {
            manifest.hero.hp = Figure(budget.opening);
        }
        self.potion = budget.potion;
    }

    /// Below the top, one monster stands in for the chapters to come, so that good play values gems as it will need to.
    fn trial_tower(&self, chapter: &Chapter) -> Tower {
        let mut blueprint = self.blueprint.clone();
        if !chapter.is_last {
            blueprint.floors.push(vec![String::from_iter(STAND_IN_FLOOR)]);
            let legend = &mut blueprint.manifest.legend;
            legend.insert(STAND_IN_POTION.into(), Entry::item(Gain { hp: MAX_FIGURE, ..Gain::NONE }));
            legend.insert(STAND_IN_MONSTER.into(), chapter.stand_in_for_next());
        }
        Tower::from_blueprint(blueprint).expect("a valid tower")
    }

    /// Replaces the moves that are not yet final. `None` if no win was found.
    fn solve(&mut self, trial: &Tower, tries: u32) -> Option<()> {
        self.moves.truncate(self.fixed_moves);
        let mut state = State::new(trial);
        walk::follow(trial, &mut state, &self.moves).ok()?;
        let route = solver::solve_steadily(trial, &state, &self.open_decisions, tries)?;
        self.moves.extend(route.moves);
        self.open_decisions = route.decisions;
        Some(())
    }

    /// Makes the moves final up to the hero's first arrival on a floor.
    fn fix_moves(&mut self, chapter: &Chapter, floor: u16) {
        let tower = self.trial_tower(chapter);
        let mut state = State::new(&tower);
        let mut played = 0;
        while state.pos.floor < floor {
            let met = rules::step(&tower, &mut state, self.moves[played]).expect("a route within its budget");
            played += 1;
            if played > self.fixed_moves && met.is_decision() {
                self.open_decisions.remove(0);
            }
        }
        self.fixed_moves = played;
    }

    pub fn finish(mut self) -> (Blueprint, Route) {
        let Blueprint { manifest, floors, par, .. } = &mut self.blueprint;
        manifest
            .legend
            .retain(|&symbol, _| floors.iter().flatten().flat_map(|row| row.chars()).any(|letter| symbol == letter));
        *par = Some(route::to_lines(&self.moves));
        let tower = Tower::from_blueprint(self.blueprint.clone()).expect("a valid tower");
        let route = Route::replay(&tower, &State::new(&tower), self.moves).expect("a route within its budget");
        (self.blueprint, route)
    }
}
