//! Buying from afar: the walk to a shop, the purchases and the walk back, as ordinary moves.

use std::collections::BTreeSet;

use super::{ending_in, free_way, is_free_step_to, trip};
use crate::tower::definition::{Line, Pos, Resources, Thing, Tower};
use crate::tower::history::Game;
use crate::tower::rules::{self, Act, Action, Deed, Encounter, Intent, Purchase, Refusal, State};

/// One thing that can be bought somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub at: Pos,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Ware(Purchase),
    /// A choice in the question that the shop asks, with its words.
    Choice(u8, Line),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spree {
    pub moves: Vec<Action>,
    /// The hero just before the first purchase, and after the last.
    pub before: Resources,
    pub after: Resources,
}

/// What is on sale on the visited floors. A shop that is made of events counts once the player has answered it.
pub fn counters(game: &Game) -> Vec<Counter> {
    let tower = game.tower();
    let state = game.state();
    let mut counters = Vec::new();
    for at in state.visited.iter().flat_map(|floor| tower.floor(floor).cells()) {
        let thing = state.thing_at(tower, at);
        if matches!(thing, Thing::Shop(_)) || thing.has_menu() {
            let offers = Purchase::offers(tower, state, at).into_iter();
            counters.extend(offers.map(|offer| Counter { at, order: Order::Ware(offer) }));
        }
    }
    for at in answered_cells(game) {
        counters.extend(choices_at(tower, state, at).into_iter().map(|order| Counter { at, order }));
    }
    counters
}

/// The moves that make each choice that a cell offers: a purchase, or else just going there, through any obstacles.
pub fn ways_to_choose(game: &Game, at: Pos) -> Vec<(Option<Order>, Vec<Action>)> {
    let tower = game.tower();
    let state = game.state();
    let Some(trip) = trip(tower, state, at) else { return Vec::new() };
    let mut ways = Vec::new();
    if state.thing_at(tower, at).has_menu() {
        for offer in Purchase::offers(tower, state, at) {
            let moves = ending_in(tower, state, Intent::Buy(at, offer.ware), trip.moves.clone());
            ways.push((Some(Order::Ware(offer)), moves));
        }
    } else if answered_cells(game).contains(&at) {
        for order in choices_at(tower, state, at) {
            let counter = Counter { at, order };
            ways.extend(spree(tower, state, &counter, 1).ok().map(|spree| (Some(counter.order), spree.moves)));
        }
    }
    if ways.is_empty() {
        ways.push((None, trip.moves));
    }
    ways
}

fn answered_cells(game: &Game) -> BTreeSet<Pos> {
    let mut cells = BTreeSet::new();
    for pair in game.tree().decisions(game.cursor()).windows(2) {
        if let [(_, Encounter::Act(Act { deed: Deed::Bump, at, .. })), (_, Encounter::Act(answer))] = pair
            && matches!(answer.deed, Deed::Choose(_))
        {
            cells.insert(*at);
        }
    }
    cells
}

/// Those of a question that comes back after some choice, as a shop's does.
fn choices_at(tower: &Tower, state: &State, at: Pos) -> Vec<Order> {
    let Some(way) = free_way(tower, state, state.visited, |cell| cell == at) else { return Vec::new() };
    let mut there = state.clone();
    if way.iter().any(|&action| rules::step(tower, &mut there, action).is_err()) {
        return Vec::new();
    }
    let Some(question) = rules::question(tower, &there) else { return Vec::new() };
    let mut orders = Vec::new();
    for (offer, index) in question.choices.into_iter().zip(0..=u8::MAX) {
        let mut after = there.clone();
        let closes = rules::step(tower, &mut after, Action::Choose(index)).is_ok() && !after.is_asked();
        if !offer.cancels && !closes {
            orders.push(Order::Choice(index, offer.text));
        }
    }
    orders
}

/// It fails with no refusal where there is no free way. The hero comes back if that is free too.
pub fn spree(tower: &Tower, state: &State, counter: &Counter, count: u64) -> Result<Spree, Option<Refusal>> {
    if rules::poison_per_step(tower, state) > 0 {
        return Err(None);
    }
    let mut way = free_way(tower, state, state.visited, |at| at == counter.at).ok_or(None)?;
    let Some(bump @ Action::Move(side)) = way.pop() else { return Err(None) };
    let mut shopper = Shopper { tower, state: state.clone(), moves: Vec::new() };
    for action in way {
        shopper.play(action)?;
    }
    let before = shopper.state.hero;
    for _ in 0..count {
        match counter.order {
            Order::Ware(offer) if state.thing_at(tower, counter.at).has_menu() => {
                shopper.play(Action::Buy(side, offer.ware))?;
            }
            Order::Ware(_) => shopper.play(bump)?,
            Order::Choice(index, _) => shopper.choose(bump, index)?,
        }
    }
    if let Some(question) = rules::question(tower, &shopper.state) {
        shopper.play(question.default_answer())?;
    }
    let after = shopper.state.hero;
    shopper.go_back(state.pos);
    Ok(Spree { moves: shopper.moves, before, after })
}

struct Shopper<'a> {
    tower: &'a Tower,
    state: State,
    moves: Vec<Action>,
}

impl Shopper<'_> {
    fn play(&mut self, action: Action) -> Result<(), Refusal> {
        rules::step(self.tower, &mut self.state, action)?;
        self.moves.push(action);
        Ok(())
    }

    fn choose(&mut self, bump: Action, index: u8) -> Result<(), Refusal> {
        if !self.state.is_asked() {
            self.play(bump)?;
        }
        let unchanged = self.state.clone();
        self.play(Action::Choose(index))?;
        // Some shops let a choice be made, and then only say that it cannot be paid for.
        if self.state == unchanged { Err(Refusal::ChoiceBarred) } else { Ok(()) }
    }

    fn go_back(&mut self, home: Pos) {
        let Self { tower, state, moves } = self;
        let is_home = |at| is_free_step_to(tower, state, at, home);
        if state.pos != home && !state.is_asked() {
            moves.extend(free_way(tower, state, state.visited, is_home).unwrap_or_default());
        }
    }
}
