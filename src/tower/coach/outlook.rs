//! What the coach can say of a game, from what it has found out so far.

use super::agenda::{self, Brief, Depth};
use super::memory::Worth;
use super::spans::Span;
use super::trail::Trail;
use crate::tower::history::NodeId;
use crate::tower::rules::Encounter;
use crate::tower::solver::Shortfall;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    Lost,
    Unsure,
    /// The tower has chance in it, so nothing is claimed.
    UpToChance,
}

/// The best finish known. A route with that HP has been played through the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub hp: u64,
    /// Whether none is better.
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurvePoint {
    /// The last position for which it holds.
    pub node: NodeId,
    pub hp: u64,
    /// Whether it begins with a decision, and not with a pickup or a step.
    follows_decision: bool,
}

/// A move after which the best finish known is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// The position just before it.
    pub node: NodeId,
    pub met: Encounter,
    /// Its place in [`Outlook::curve`].
    pub point: usize,
    pub before: u64,
    /// 0 if no win is known after it.
    pub after: u64,
    /// Whether no finish after it is better than that.
    pub is_certain: bool,
}

/// The last position known to be good enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub node: NodeId,
    /// The move that was made from there.
    pub undone: Encounter,
    /// Whether it is proved that this very move put that out of reach.
    pub is_certain: bool,
}

/// What moves that are only supposed would do to the forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// The best finish known after them, and how far that is below the best known without them.
    Finish {
        forecast: Forecast,
        cost: u64,
    },
    Lost,
    NoWinKnown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// `None` while the coach thinks.
    pub verdict: Option<Verdict>,
    pub forecast: Option<Forecast>,
    /// The best finish known at the start, and after each turning point.
    pub curve: Vec<CurvePoint>,
    /// In the order of the game. Only those that have been pinned to one move.
    pub falls: Vec<Fall>,
    /// Only once no win is known.
    pub last_winnable: Option<Rescue>,
    /// Only once no win is known that reaches the aim.
    pub last_on_aim: Option<Rescue>,
    pub shortfall: Option<Shortfall>,
    /// Whether it is too soon to tell if there are such positions.
    pub seeks_way_back: bool,
    /// Whether the coach has nothing more to do.
    pub is_final: bool,
    /// The best finish known before any supposed moves.
    before_supposing: Option<u64>,
}

impl Fall {
    pub fn cost(&self) -> u64 {
        self.before - self.after
    }
}

impl Outlook {
    pub(super) fn up_to_chance() -> Self {
        Self { verdict: Some(Verdict::UpToChance), is_final: true, ..Self::default() }
    }

    pub(super) fn of(trail: &Trail, spans: &[Span], worths: &[Worth], brief: Brief) -> Self {
        let present = &worths[worths.len() - 1];
        let played = trail.last_played_span(spans);
        let verdict = if present.hp > 0 {
            Some(Verdict::Winnable)
        } else if present.is_proved() {
            Some(Verdict::Lost)
        } else {
            present.is_given_up(trail.tower()).then_some(Verdict::Unsure)
        };
        let rescue = |least_hp, is_settled: fn(&Worth) -> bool| {
            let span = agenda::first_below(worths, least_hp).filter(|&span| is_settled(&worths[span]))?;
            let undone = spans[span].opened_by?;
            Some(Rescue { node: trail.node(spans[span - 1].end), undone, is_certain: worths[span].bound < least_hp })
        };
        let mut outlook = Self {
            verdict,
            last_winnable: rescue(1, Worth::is_tried),
            is_final: agenda::next_job(trail.tower(), worths, played, brief).is_none(),
            ..Self::default()
        };
        let lacks_rescue = present.hp == 0 && outlook.last_winnable.is_none();
        outlook.seeks_way_back = !outlook.is_final && (verdict.is_none() || lacks_rescue);
        if brief.depth >= Depth::Forecast {
            outlook.forecast = forecast(worths);
            let point = |(span, worth): (&Span, &Worth)| CurvePoint {
                node: trail.node(span.end),
                hp: worth.hp,
                follows_decision: span.opened_by.is_some_and(|met| met.is_decision()),
            };
            outlook.curve = spans.iter().zip(worths).map(point).collect();
            outlook.falls = agenda::falls(worths).filter_map(|span| fall(trail, spans, worths, span)).collect();
            outlook.last_on_aim = brief.aim.and_then(|aim| rescue(aim, Worth::is_appraised));
            let may_miss_aim = brief.aim.is_some_and(|aim| (present.hp + 1..=worths[0].hp).contains(&aim));
            outlook.seeks_way_back |= may_miss_aim && outlook.last_on_aim.is_none() && !outlook.is_final;
            outlook.shortfall = present.shortfall.filter(|_| present.hp == 0);
            outlook.before_supposing = Some(worths[played]).filter(Worth::is_appraised).map(|worth| worth.hp);
        }
        outlook
    }

    /// Whether there is a forecast, or there will be none.
    pub fn is_answered(&self) -> bool {
        self.forecast.is_some() || self.has_doubts()
    }

    /// Whether the search for a win has failed.
    pub fn has_doubts(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Lost | Verdict::Unsure))
    }

    /// The last fall, unless so many decisions have been made since. One Collect can make many small ones, so a fall
    /// between two decisions takes in all the others there.
    pub fn recent_fall(&self, decisions: usize) -> Option<Fall> {
        let mut fall = *self.falls.last()?;
        let (earlier, later) = self.curve.split_at(fall.point + 1);
        if later.iter().filter(|point| point.follows_decision).count() >= decisions {
            return None;
        }
        if !fall.met.is_decision() {
            fall.before = earlier.iter().rfind(|point| point.follows_decision).unwrap_or(&earlier[0]).hp;
            fall.after = later.iter().take_while(|point| !point.follows_decision).last().map_or(fall.after, |it| it.hp);
        }
        Some(fall)
    }

    pub fn costliest_falls(&self) -> Vec<Fall> {
        let mut falls = self.falls.clone();
        falls.sort_by_key(|fall| std::cmp::Reverse(fall.cost()));
        falls.truncate(agenda::REVIEWED);
        falls
    }

    /// Of the trail's supposed moves. `None` while the coach thinks.
    pub fn price(&self) -> Option<Price> {
        match self.verdict? {
            Verdict::Winnable => {
                let forecast = self.forecast?;
                Some(Price::Finish { forecast, cost: self.before_supposing? - forecast.hp })
            }
            Verdict::Lost => Some(Price::Lost),
            Verdict::Unsure | Verdict::UpToChance => Some(Price::NoWinKnown),
        }
    }
}

/// A figure that has fallen is held back until a search has had its say.
fn forecast(worths: &[Worth]) -> Option<Forecast> {
    let (present, earlier) = worths.split_last()?;
    let has_fallen = agenda::falls(worths).next_back().is_some_and(|span| !worths[span].is_appraised());
    let has_ground = earlier.iter().any(Worth::is_appraised) && !has_fallen;
    let is_ready = present.hp > 0 && (present.is_appraised() || has_ground);
    is_ready.then_some(Forecast { hp: present.hp, is_proved: present.is_proved() })
}

fn fall(trail: &Trail, spans: &[Span], worths: &[Worth], span: usize) -> Option<Fall> {
    let worth = &worths[span];
    let is_placed = if worth.hp == 0 { worth.is_tried() } else { worth.is_appraised() };
    is_placed.then_some(Fall {
        node: trail.node(spans[span - 1].end),
        met: spans[span].opened_by?,
        point: span,
        before: worths[span - 1].hp,
        after: worth.hp,
        is_certain: worth.is_proved(),
    })
}
