//! One game: steps, time, the budget and the score.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

use super::penalty::{Context, Penalty, Speed};
use super::{Block, Change, Difficulty, Falling, Field, Mode, Piece, SIDE};

const GOAL_ROWS: u32 = 25;
const GOAL_POINTS: u32 = 150;
const GOAL_ROWS_WITH_POINTS: u32 = 10;
/// For a penalty that erases the last cell.
const ERASE_BONUS: u32 = 100;
const BEYOND_ERASE_BONUS: u32 = 25;
pub const TOLERATED_PENALTIES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Step {
    Left,
    Right,
    Rotate,
    SoftDrop,
    HardDrop,
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Rotated,
    Held,
    Locked(Falling),
    Cleared(Clear, Change),
    /// With the points that it gave, by erasing the last cell.
    Penalised(Penalty, Change, u32),
    ChallengeWon,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: u32,
    pub points: u32,
    pub empties_field: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    NoRoom,
    TooManyPenalties,
    FieldEmptied,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub mode: Mode,
    pub field: Field,
    pub falling: Falling,
    pub next: Piece,
    pub held: Option<Piece>,
    /// For each shape, one of the theme's seven.
    pub colors: [usize; 7],
    pub score: u32,
    pub rows_cleared: u32,
    pub moves_left: u32,
    pub penalties: u32,
    /// How many pieces have come in at the top.
    pub spawned: u32,
    pub is_flipped: bool,
    pub spawn_row: i8,
    /// With the time that it has left.
    pub speed: Option<Speed>,
    pub has_won: bool,
    pub ending: Option<Ending>,
    /// What has happened since someone last took them.
    pub events: Vec<Event>,
    since_fall: Duration,
    random: Pcg64Mcg,
}

impl Game {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let mut colors = std::array::from_fn(|index| index);
        colors.shuffle(&mut random);
        let next = Piece::draw(&mut random);
        let mut game = Self {
            mode: Mode { is_challenge: mode.is_challenge || mode.difficulty == Difficulty::Beyond, ..mode },
            field: Field::default(),
            falling: next.at(0, 0),
            next,
            held: None,
            colors,
            score: 0,
            rows_cleared: 0,
            moves_left: mode.difficulty.full_budget(0),
            penalties: 0,
            spawned: 0,
            is_flipped: false,
            spawn_row: 0,
            speed: None,
            has_won: false,
            ending: None,
            events: Vec::new(),
            since_fall: Duration::ZERO,
            random,
        };
        game.spawn();
        game
    }

    pub fn lit_segments(&self) -> u32 {
        self.mode.difficulty.lit_segments(self.score, self.moves_left)
    }

    pub fn gravity_interval(&self) -> Duration {
        let percent = self.speed.map_or(100, |speed| speed.percent);
        self.mode.difficulty.gravity_interval() * 100 / percent
    }

    /// Returns whether the piece is still falling, and has moved or been exchanged.
    pub fn step(&mut self, step: Step) -> bool {
        if self.ending.is_some() {
            return false;
        }
        let Falling { piece, row, col } = self.falling;
        match step {
            Step::Left => self.try_move(self.falling.moved(0, -1), Some(Event::Shifted)),
            Step::Right => self.try_move(self.falling.moved(0, 1), Some(Event::Shifted)),
            Step::Rotate => self.try_move(piece.turned().at(row, col), Some(Event::Rotated)),
            Step::SoftDrop => self.soft_drop(),
            Step::HardDrop => self.hard_drop(),
            Step::Hold => self.hold(),
        }
    }

    fn soft_drop(&mut self) -> bool {
        let has_fallen = self.try_move(self.falling.moved(1, 0), None);
        if !has_fallen {
            self.lock();
        }
        has_fallen
    }

    /// A penalty stops it in the air.
    fn hard_drop(&mut self) -> bool {
        let penalties_before = self.penalties;
        while self.soft_drop() {
            if self.penalties > penalties_before {
                return true;
            }
        }
        false
    }

    fn hold(&mut self) -> bool {
        let Falling { piece, row, col } = self.falling;
        if self.held.is_some_and(|held| !self.field.fits(held.at(row, col))) {
            return false;
        }
        self.events.push(Event::Held);
        match self.held.replace(piece) {
            Some(held) => self.falling.piece = held,
            None => self.spawn(),
        }
        true
    }

    /// The time until something happens by itself.
    pub fn next_deadline(&self) -> Duration {
        let fall = self.gravity_interval().saturating_sub(self.since_fall);
        self.speed.map_or(fall, |speed| speed.lasts.min(fall))
    }

    /// The result is the same however the time is cut up.
    pub fn advance(&mut self, mut time: Duration) {
        while self.ending.is_none() && (!time.is_zero() || self.next_deadline().is_zero()) {
            let passed = time.min(self.next_deadline());
            time -= passed;
            self.since_fall += passed;
            if let Some(speed) = &mut self.speed {
                speed.lasts -= passed;
                if speed.lasts.is_zero() {
                    self.speed = None;
                }
            }
            if self.since_fall >= self.gravity_interval() {
                self.since_fall = Duration::ZERO;
                self.step(Step::SoftDrop);
            }
        }
    }

    pub fn abandon(&mut self) {
        if self.ending.is_none() {
            self.has_won = false;
            self.end(Ending::Abandoned);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.events.push(Event::Ended(ending));
    }

    /// Spends one move of the budget, if the piece fits there.
    fn try_move(&mut self, moved: Falling, event: Option<Event>) -> bool {
        if !self.field.fits(moved) {
            return false;
        }
        self.falling = moved;
        self.moves_left -= 1;
        if let Some(event) = event {
            self.events.push(event);
        }
        if self.moves_left == 0 {
            self.penalise();
        }
        true
    }

    /// In a random column of the spawn row, or of the nearest row above it that has room.
    fn spawn(&mut self) {
        let piece = self.next;
        self.next = Piece::draw(&mut self.random);
        for row in (0..=self.spawn_row).rev() {
            let places: Vec<_> =
                (0..=SIDE - 4).map(|col| piece.at(row, col)).filter(|&place| self.field.fits(place)).collect();
            if let Some(&place) = places.choose(&mut self.random) {
                self.falling = place;
                self.since_fall = Duration::ZERO;
                self.spawned += 1;
                return;
            }
        }
        self.end(Ending::NoRoom);
    }

    fn lock(&mut self) {
        for cell in self.falling.cells() {
            self.field.set(cell, Some(Block::Of(self.falling.piece.shape)));
        }
        self.events.push(Event::Locked(self.falling));
        self.clear_full_rows();
        if self.ending.is_none() {
            self.spawn();
        }
    }

    fn clear_full_rows(&mut self) {
        let change = self.field.plan_clear();
        if change.removed.is_empty() {
            return;
        }
        self.field.apply(&change);
        let rows = change.removed.len() as u32 / SIDE as u32;
        let empties_field = self.field.is_empty();
        let points = self.mode.difficulty.points(rows, empties_field);
        let lit_before = self.lit_segments();
        self.score += points;
        self.rows_cleared += rows;
        self.is_flipped = false;
        self.spawn_row = 0;
        self.events.push(Event::Cleared(Clear { rows, points, empties_field }, change));
        self.moves_left = self.mode.difficulty.refilled(lit_before, self.score);
        self.check_challenge(empties_field);
        if empties_field && self.mode.is_challenge {
            self.end(Ending::FieldEmptied);
        }
    }

    fn penalise(&mut self) {
        self.penalties += 1;
        self.speed = None;
        if self.mode.is_challenge && self.penalties > TOLERATED_PENALTIES {
            self.end(Ending::TooManyPenalties);
            return;
        }
        let difficulty = self.mode.difficulty;
        let context = Context {
            field: &self.field,
            falling: self.falling,
            difficulty,
            score: self.score,
            is_flipped: self.is_flipped,
        };
        let (mut penalty, change) = context.draw(&mut self.random);
        self.field.apply(&change);
        let mut bonus = 0;
        match &mut penalty {
            Penalty::Erase => {
                if !change.removed.is_empty() && self.field.is_empty() {
                    bonus = if difficulty == Difficulty::Beyond { BEYOND_ERASE_BONUS } else { ERASE_BONUS };
                }
            }
            Penalty::Speed(speed) => self.speed = Some(*speed),
            Penalty::Flip => self.is_flipped = true,
            Penalty::Sink(row) => self.spawn_row = *row,
            Penalty::Fine(points) => {
                // The event reports what was really taken.
                *points = self.score.min(*points);
                self.score -= *points;
            }
            Penalty::Swap | Penalty::Mirror | Penalty::Barrier | Penalty::Shuffle => {}
        }
        self.score += bonus;
        self.events.push(Event::Penalised(penalty, change, bonus));
        self.moves_left = difficulty.refilled(0, self.score);
        self.check_challenge(false);
    }

    /// To win a challenge.
    pub fn rows_needed(&self) -> u32 {
        if self.score >= GOAL_POINTS { GOAL_ROWS_WITH_POINTS } else { GOAL_ROWS }
    }

    fn check_challenge(&mut self, clear_emptied_field: bool) {
        let has_met_goal = clear_emptied_field || self.rows_cleared >= self.rows_needed();
        if self.mode.is_challenge && has_met_goal && !self.has_won {
            self.has_won = true;
            self.events.push(Event::ChallengeWon);
        }
    }
}
