//! One game: steps, time, the budget and the score.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

use super::penalty::{Penalty, Setting, Speed};
use super::{Block, Change, Difficulty, Falling, Field, Mode, Piece, SIDE};

const GOAL_ROWS: u32 = 25;
const GOAL_POINTS: u32 = 150;
const GOAL_ROWS_WITH_POINTS: u32 = 10;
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
        let (mut random, mut colors) = (Pcg64Mcg::seed_from_u64(seed), std::array::from_fn(|index| index));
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
        self.mode.difficulty.gravity_interval() * 100 / self.speed.map_or(100, |speed| speed.percent)
    }

    /// Gives whether the piece is still falling, and has moved or been exchanged.
    pub fn step(&mut self, step: Step) -> bool {
        let Falling { piece, row, col } = self.falling;
        match step {
            _ if self.ending.is_some() => false,
            Step::Left => self.pay_for(self.falling.moved(0, -1), Some(Event::Shifted)),
            Step::Right => self.pay_for(self.falling.moved(0, 1), Some(Event::Shifted)),
            Step::Rotate => self.pay_for(piece.turned().at(row, col), Some(Event::Rotated)),
            Step::SoftDrop => {
                let has_fallen = self.pay_for(self.falling.moved(1, 0), None);
                if !has_fallen {
                    self.lock();
                }
                has_fallen
            }
            Step::HardDrop => {
                let penalties = self.penalties;
                while self.step(Step::SoftDrop) {
                    if self.penalties > penalties {
                        return true;
                    }
                }
                false
            }
            Step::Hold if self.held.is_some_and(|held| !self.field.fits(held.at(row, col))) => false,
            Step::Hold => {
                self.events.push(Event::Held);
                match self.held.replace(piece) {
                    Some(held) => self.falling.piece = held,
                    None => self.spawn(),
                }
                true
            }
        }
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
            (time, self.since_fall) = (time - passed, self.since_fall + passed);
            self.speed = self
                .speed
                .map(|speed| Speed { lasts: speed.lasts - passed, ..speed })
                .filter(|speed| !speed.lasts.is_zero());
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

    fn pay_for(&mut self, moved: Falling, event: Option<Event>) -> bool {
        let fits = self.field.fits(moved);
        if fits {
            (self.falling, self.moves_left) = (moved, self.moves_left - 1);
            self.events.extend(event);
            if self.moves_left == 0 {
                self.penalise();
            }
        }
        fits
    }

    fn spawn(&mut self) {
        let piece = std::mem::replace(&mut self.next, Piece::draw(&mut self.random));
        let place = (0..=self.spawn_row).rev().find_map(|row| {
            let places: Vec<_> =
                (0..=SIDE - 4).map(|col| piece.at(row, col)).filter(|&at| self.field.fits(at)).collect();
            places.choose(&mut self.random).copied()
        });
        match place {
            Some(place) => (self.falling, self.since_fall, self.spawned) = (place, Duration::ZERO, self.spawned + 1),
            None => self.end(Ending::NoRoom),
        }
    }

    fn lock(&mut self) {
        for cell in self.falling.cells() {
            self.field.set(cell, Some(Block::Of(self.falling.piece.shape)));
        }
        self.events.push(Event::Locked(self.falling));
        let change = self.field.clearing();
        if !change.removed.is_empty() {
            self.field.apply(&change);
            let (rows, empties_field) = (change.removed.len() as u32 / SIDE as u32, self.field.is_empty());
            let (lit, points) = (self.lit_segments(), self.mode.difficulty.points(rows, empties_field));
            (self.rows_cleared, self.is_flipped, self.spawn_row) = (self.rows_cleared + rows, false, 0);
            self.events.push(Event::Cleared(Clear { rows, points, empties_field }, change));
            self.settle(self.score + points, lit, empties_field);
            if empties_field && self.mode.is_challenge {
                return self.end(Ending::FieldEmptied);
            }
        }
        self.spawn();
    }

    fn penalise(&mut self) {
        (self.penalties, self.speed) = (self.penalties + 1, None);
        if self.mode.is_challenge && self.penalties > TOLERATED_PENALTIES {
            return self.end(Ending::TooManyPenalties);
        }
        let (difficulty, mut score, mut bonus) = (self.mode.difficulty, self.score, 0);
        let setting =
            Setting { field: &self.field, falling: self.falling, difficulty, score, is_flipped: self.is_flipped };
        let (mut penalty, change) = setting.draw(&mut self.random);
        self.field.apply(&change);
        match penalty {
            Penalty::Erase if !change.removed.is_empty() && self.field.is_empty() => {
                bonus = if difficulty == Difficulty::Beyond { 25 } else { 100 };
            }
            Penalty::Speed(speed) => self.speed = Some(speed),
            Penalty::Flip => self.is_flipped = true,
            Penalty::Sink(row) => self.spawn_row = row,
            Penalty::Fine(ref mut points) => {
                *points = score.min(*points);
                score -= *points;
            }
            Penalty::Swap | Penalty::Erase | Penalty::Mirror | Penalty::Barrier | Penalty::Shuffle => {}
        }
        self.events.push(Event::Penalised(penalty, change, bonus));
        self.settle(score + bonus, 0, false);
    }

    /// To win a challenge.
    pub fn rows_needed(&self) -> u32 {
        if self.score >= GOAL_POINTS { GOAL_ROWS_WITH_POINTS } else { GOAL_ROWS }
    }

    /// After a clear or a penalty.
    fn settle(&mut self, score: u32, lit_before: u32, wins: bool) {
        (self.score, self.moves_left) = (score, self.mode.difficulty.refilled(lit_before, score));
        if self.mode.is_challenge && !self.has_won && (wins || self.rows_cleared >= self.rows_needed()) {
            self.has_won = true;
            self.events.push(Event::ChallengeWon);
        }
    }
}
