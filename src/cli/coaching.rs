//! The coach in the terminal game: the forecast, the price of a choice, and the review.

use std::sync::atomic::AtomicBool;

use crate::text::Language;
use crate::tower::coach::{Brief, Coach, Depth, Fall, Hint, Outlook, Trail, Verdict};
use crate::tower::definition::Pos;
use crate::tower::history::Game;
use crate::tower::records::Medal;
use crate::tower::rules::Action;
use crate::tower::{walk, wording};
use crate::tr;

pub(super) static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// Each of its answers is a list of lines.
pub(super) struct Coaching<'a> {
    pub coach: &'a Coach,
    pub game: &'a Game,
    pub par: Option<u64>,
    pub language: Language,
}

impl Coaching<'_> {
    pub fn forecast(&self) -> Vec<String> {
        let language = self.language;
        let tower = self.game.tower();
        let outlook = self.conclude(&Trail::of(self.game), Depth::Forecast);
        let mut lines = vec![self.verdict(&outlook)];
        if let Some(rescue) = &outlook.last_winnable {
            lines.push(wording::blame(language, tower, rescue));
        } else if let Some(fall) = outlook.falls.last() {
            lines.push(tr!(language, "term-last-fall", fall = wording::fall(language, tower, fall)));
        }
        if let Some(shortfall) = outlook.shortfall {
            lines.extend(wording::shortfall(language, tower, shortfall));
        }
        lines
    }

    pub fn review(&self) -> Vec<String> {
        let language = self.language;
        let outlook = self.conclude(&Trail::of(self.game), Depth::Review);
        let mut lines = vec![self.verdict(&outlook)];
        for fall in outlook.costliest_falls() {
            lines.push(wording::fall(language, self.game.tower(), &fall));
            lines.extend(self.better_move(&fall).into_iter().map(|line| format!("    {line}")));
        }
        lines.push(wording::review_remark(language, &outlook));
        lines
    }

    /// `None` if there is no way to that cell.
    pub fn prices(&self, at: Pos) -> Option<Vec<String>> {
        let mut lines = Vec::new();
        for (order, moves) in walk::ways_to_choose(self.game, at) {
            let price = self.price(&moves);
            lines.push(match order {
                Some(order) => {
                    tr!(self.language, "met-item", name = wording::order(self.language, &order), gain = price)
                }
                None => price,
            });
        }
        (!lines.is_empty()).then_some(lines)
    }

    fn price(&self, moves: &[Action]) -> String {
        let trail = match Trail::supposing(self.game, moves) {
            Ok(trail) => trail,
            Err(refusal) => return wording::refusal(self.language, self.game.tower(), refusal),
        };
        let price = self.conclude(&trail, Depth::Forecast).price();
        price.map(|price| wording::price(self.language, price)).unwrap_or_default()
    }

    fn conclude(&self, trail: &Trail, depth: Depth) -> Outlook {
        self.coach.conclude(trail, Brief::of(depth), &NEVER_CANCELLED)
    }

    fn verdict(&self, outlook: &Outlook) -> String {
        let language = self.language;
        let Some(forecast) = outlook.forecast else {
            let is_lost = outlook.verdict == Some(Verdict::Lost);
            return if is_lost { tr!(language, "lamp-lost") } else { tr!(language, "lamp-gave-up") };
        };
        let words = wording::forecast(language, forecast);
        match self.par.map(|par| Medal::of(forecast.hp, par)) {
            Some(medal) => format!("{words}  •  {}", wording::medal(language, medal)),
            None => words,
        }
    }

    fn better_move(&self, fall: &Fall) -> Vec<String> {
        let tower = self.game.tower();
        let state = self.game.tree().state_at(fall.node);
        let route = self.coach.advise(&Trail::to(self.game.tree(), fall.node), &NEVER_CANCELLED).route;
        let Some(hint) = route.and_then(|route| Hint::instead_of(tower, &state, &route, &fall.met)) else {
            return Vec::new();
        };
        let better = tr!(self.language, "review-better", hint = hint.words(self.language, tower, &state));
        [vec![better], hint.reasons_in_words(self.language, tower)].concat()
    }
}
