//! What has been found out about each span, and the games that show it.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::agenda::Work;
use super::spans::Span;
use crate::tower::rules::Action;
use crate::tower::solver::{Goal, Route, Shortfall};

/// Older games are forgotten, though not what they were worth.
const MOST_GAMES: usize = 512;
const MOST_MOVES: usize = 2_000_000;
/// While the player keeps to the coach's route, a better one takes its place only if it gains this much.
const LEAST_GAIN_PER_CENT: u64 = 1;

/// What is known of a span.
#[derive(Clone, Copy, Debug)]
pub struct Worth {
    /// Of the best win known, or 0.
    pub hp: u64,
    /// No win has more.
    pub bound: u64,
    /// The HP of the best game that was known when the known games were last tried from it.
    followed: Option<u64>,
    pub is_followed: bool,
    /// The longest search of each kind.
    pub sought_win: Duration,
    pub sought_best: Duration,
    pub is_explained: bool,
    pub shortfall: Option<Shortfall>,
}

#[derive(Default)]
struct Entry {
    worth: Worth,
    game: Weak<Route>,
}

#[derive(Default)]
pub struct Memory {
    /// By the key of a span.
    entries: FxHashMap<u64, Entry>,
    best: Option<Arc<Route>>,
    /// The tower's stored routes. A player may be following one that has since been beaten.
    stored: Vec<Arc<Route>>,
    /// The latest last.
    games: VecDeque<Arc<Route>>,
}

impl Default for Worth {
    fn default() -> Self {
        Self {
            hp: 0,
            bound: u64::MAX,
            followed: None,
            is_followed: false,
            sought_win: Duration::ZERO,
            sought_best: Duration::ZERO,
            is_explained: false,
            shortfall: None,
        }
    }
}

impl Worth {
    /// Whether the best win is known to be the best, or there is known to be none.
    pub fn is_proved(&self) -> bool {
        self.hp >= self.bound
    }
}

impl Memory {
    pub fn best_hp(&self) -> u64 {
        self.best.as_ref().map_or(0, |best| best.hp)
    }

    /// A win from a span is a win from every earlier one, and a bound holds for every later one.
    pub fn worths(&self, spans: &[Span]) -> Vec<Worth> {
        let own_worth = |span: &Span| self.entries.get(&span.key).map_or_else(Worth::default, |entry| entry.worth);
        let mut worths: Vec<_> = spans.iter().map(own_worth).collect();
        let mut bound = u64::MAX;
        for worth in &mut worths {
            bound = bound.min(worth.bound);
            worth.bound = bound;
            worth.is_followed = worth.followed == Some(self.best_hp());
        }
        let mut hp = 0;
        for worth in worths.iter_mut().rev() {
            hp = hp.max(worth.hp);
            worth.hp = hp;
        }
        worths
    }

    /// The games most likely to suit a span: its own, the last better one, the next, the best of all, and
    /// any stored one that begins with the same moves.
    pub fn games_near(&self, spans: &[Span], index: usize, moves: &[Action]) -> Vec<Arc<Route>> {
        let game_of = |span: &Span| self.entries.get(&span.key)?.game.upgrade();
        let own = game_of(&spans[index]);
        let own_hp = own.as_ref().map_or(0, |own| own.hp);
        let earlier = spans[..index].iter().rev().filter_map(game_of).find(|game| game.hp > own_hp);
        let later = spans[index + 1..].iter().find_map(game_of);
        let mut games: Vec<Arc<Route>> = Vec::new();
        let stored = self.stored.iter().find(|game| game.moves.starts_with(moves)).cloned();
        for game in [own, earlier, later, self.best.clone(), stored].into_iter().flatten() {
            if games.iter().all(|listed| listed.events != game.events) {
                games.push(game);
            }
        }
        games
    }

    /// For the last of these spans.
    pub fn note_answer(&mut self, spans: &[Span], game: Option<Route>, bound: u64) {
        let [earlier @ .., span] = spans else { return };
        let earlier_hp = earlier.last().and_then(|span| self.entries.get(&span.key)).map(|entry| entry.worth.hp);
        let worth = &mut self.entries.entry(span.key).or_default().worth;
        worth.bound = worth.bound.min(bound);
        let Some(game) = game else { return };
        let is_on_route = earlier_hp == Some(worth.hp);
        let is_trifle = game.hp > worth.hp && game.hp - worth.hp < worth.hp / 100 * LEAST_GAIN_PER_CENT;
        if !(is_on_route && is_trifle) || game.hp >= worth.bound {
            self.note_game(spans, game);
        }
    }

    pub fn note_stored(&mut self, start: &[Span], game: Route) {
        if self.stored.iter().all(|known| **known != game) {
            self.stored.push(Arc::new(game.clone()));
            self.note_game(start, game);
        }
    }

    /// A game that goes through these spans.
    fn note_game(&mut self, spans: &[Span], game: Route) {
        let known = self.games.iter().rev().find(|known| known.hp == game.hp && known.moves == game.moves).cloned();
        let game = known.unwrap_or_else(|| Arc::new(game));
        for span in spans.iter().rev() {
            let entry = self.entries.entry(span.key).or_default();
            if game.hp <= entry.worth.hp && entry.game.strong_count() > 0 {
                break;
            }
            entry.worth.hp = entry.worth.hp.max(game.hp);
            entry.game = Arc::downgrade(&game);
        }
        let is_new = self.games.iter().all(|known| !Arc::ptr_eq(known, &game));
        if is_new && Arc::weak_count(&game) > 0 {
            let room = (MOST_MOVES / game.moves.len().max(1)).clamp(1, MOST_GAMES);
            self.games.drain(..self.games.len().saturating_sub(room));
            self.games.push_back(game.clone());
        }
        if game.hp > self.best_hp() {
            self.best = Some(game);
        }
    }

    /// Every job begins by following the known games, of which the best then had `best_hp`.
    pub fn note_work(&mut self, key: u64, work: Work, best_hp: u64, shortfall: Option<Shortfall>) {
        let worth = &mut self.entries.entry(key).or_default().worth;
        worth.followed = Some(best_hp.max(worth.hp));
        match work {
            Work::Follow => {}
            Work::Search(Goal::AnyWin, time) => worth.sought_win = worth.sought_win.max(time),
            Work::Search(Goal::BestWin, time) => worth.sought_best = worth.sought_best.max(time),
            Work::Explain(_) => {
                worth.is_explained = true;
                worth.shortfall = shortfall;
            }
        }
    }
}
