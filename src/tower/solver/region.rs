//! Everywhere that the hero can go without changing anything, and every move from there that does change something.

use super::dialogue;
use super::errand::alter;
use super::footing::{Footing, sides, sure_footing};
use super::reading::Reading;
use crate::tower::definition::{Direction, Pos, Power, Target, Thing, Tool, Tower, Value};
use crate::tower::rules::{self, Action, Effect, Purchase, State, Variable, is_punished, landing, portal, question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pos: Pos,
    pub facing: Direction,
}

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    pub spot: Spot,
    pub action: Action,
}

pub struct Exits {
    /// Each with the state that it leads to.
    pub found: Vec<(Exit, State)>,
    pub is_complete: bool,
}

pub struct Region<'a> {
    tower: &'a Tower,
    reading: &'a Reading,
    state: &'a State,
    /// Each with the index of the one before it, and the move from there.
    spots: Vec<(Spot, Option<(usize, Action)>)>,
    bits: Vec<u64>,
    /// The moves that are not free.
    edge: Vec<Exit>,
    /// Whether a mere step or turn is among them.
    has_costly_step: bool,
}

impl Spot {
    pub fn of(state: &State) -> Self {
        Self { pos: state.pos, facing: state.facing }
    }
}

impl<'a> Region<'a> {
    pub fn of(tower: &'a Tower, reading: &'a Reading, state: &'a State) -> Self {
        let facings = if reading.minds_facing { Direction::ALL.len() } else { 1 };
        let bits = vec![0; (facings * tower.cell_count()).div_ceil(64)];
        let mut region =
            Self { tower, reading, state, spots: Vec::new(), bits, edge: Vec::new(), has_costly_step: false };
        region.add(Spot::of(state), None);
        let mut index = 0;
        while !state.is_asked()
            && let Some(&(spot, _)) = region.spots.get(index)
        {
            region.explore(index, spot);
            index += 1;
        }
        region
    }

    pub fn bits(&self) -> &[u64] {
        &self.bits
    }

    fn bit(&self, spot: Spot) -> usize {
        let cell = self.tower.cell_index(spot.pos);
        if self.reading.minds_facing { cell * Direction::ALL.len() + spot.facing as usize } else { cell }
    }

    fn contains(&self, spot: Spot) -> bool {
        let bit = self.bit(spot);
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn add(&mut self, spot: Spot, origin: Option<(usize, Action)>) {
        if !self.contains(spot) {
            let bit = self.bit(spot);
            self.bits[bit / 64] |= 1 << (bit % 64);
            self.spots.push((spot, origin));
        }
    }

    fn explore(&mut self, index: usize, spot: Spot) {
        let Self { tower, state, reading, .. } = *self;
        let is_quiet = tower.is_basic()
            || !(reading.minds_steps
                || rules::poison_per_step(tower, state) > 0
                || sure_footing(tower, state, spot.pos) != Footing::Free);
        for (direction, at) in sides(tower, state, spot.pos) {
            let action = Action::Move(direction);
            let end = landing(tower, state, at);
            match sure_footing(tower, state, at) {
                Footing::Free if is_quiet && (tower.is_basic() || (end == at && tower.portal_at(at).is_none())) => {
                    self.add(Spot { pos: end, facing: direction }, Some((index, action)));
                }
                Footing::Shut if is_quiet => {}
                _ if tower.is_basic()
                    || state.thing_at(tower, at).is_solid()
                    || state.thing_at(tower, at).loot().is_some() =>
                {
                    self.edge.push(Exit { spot, action });
                }
                _ => {
                    self.try_step(index, Exit { spot, action });
                    if portal(tower, state, at).is_some() {
                        self.try_step(index, Exit { spot, action: Action::Cross(direction) });
                    }
                }
            }
        }
        if reading.minds_facing || reading.minds_steps {
            for direction in Direction::ALL {
                self.try_step(index, Exit { spot, action: Action::Turn(direction) });
            }
        }
    }

    /// Plays a move to see whether it is free.
    fn try_step(&mut self, index: usize, exit: Exit) {
        match self.play(exit) {
            Some(next) if self.is_unchanged(&next) => self.add(Spot::of(&next), Some((index, exit.action))),
            Some(_) => {
                self.edge.push(exit);
                self.has_costly_step = true;
            }
            None => self.has_costly_step = true,
        }
    }

    fn is_unchanged(&self, next: &State) -> bool {
        let has_same_visits = !self.reading.minds_visits || next.visited == self.state.visited;
        next.hero.hp == self.state.hero.hp && has_same_visits && next.search_key() == self.state.search_key()
    }

    /// `None` if it is refused, is only talk, or kills the hero.
    pub fn play(&self, exit: Exit) -> Option<State> {
        let tower = self.tower;
        let mut next = self.state.clone();
        alter(tower, &mut next, Effect::MoveHero(exit.spot.pos));
        if !tower.is_basic() {
            alter(tower, &mut next, Effect::Face(exit.spot.facing));
        }
        let encounter = rules::step(tower, &mut next, exit.action).ok()?;
        if !tower.is_basic() && !self.reading.minds_visits {
            for variable in [Variable::LeftAt, Variable::LeftFacing] {
                alter(tower, &mut next, Effect::SetVariable(variable(exit.spot.pos.floor), Value::NONE));
            }
        }
        (encounter.is_move() && !next.is_defeated()).then_some(next)
    }

    pub fn way_to(&self, spot: Spot) -> Vec<Action> {
        let last = self.spots.iter().find(|(known, _)| *known == spot).and_then(|&(_, origin)| origin);
        let mut way: Vec<_> =
            std::iter::successors(last, |&(index, _)| self.spots[index].1).map(|(_, step)| step).collect();
        way.reverse();
        way
    }

    /// Up to `most` of them.
    pub fn exits(&self, most: usize, should_stop: &dyn Fn() -> bool) -> Exits {
        if let Some(forced) = self.forced_pickup() {
            return Exits { found: vec![forced], is_complete: true };
        }
        let asked = question(self.tower, self.state);
        let mut exits = Exits { found: Vec::new(), is_complete: true };
        let candidates = match &asked {
            Some(question) => {
                // There are too many numbers, and an action can name only so many choices.
                exits.is_complete = !question.choices.is_empty();
                let spot = Spot::of(self.state);
                dialogue::answers(self.reading, question).into_iter().map(|action| Exit { spot, action }).collect()
            }
            None => self.candidates(),
        };
        for (index, exit) in candidates.into_iter().enumerate() {
            if exits.found.len() >= most || (index % 256 == 255 && should_stop()) {
                exits.is_complete = false;
                break;
            }
            if let Some(next) = self.play(exit)
                && !(self.contains(Spot::of(&next)) && self.is_unchanged(&next))
                && !exits.found.iter().rev().take(8).any(|(_, other)| *other == next)
            {
                exits.found.push((exit, next));
            }
        }
        exits
    }

    /// Loot that nothing punishes is taken at once, if he can come back from it for nothing.
    fn forced_pickup(&self) -> Option<(Exit, State)> {
        let Self { tower, state, reading, .. } = *self;
        if reading.minds_loot || rules::poison_per_step(tower, state) > 0 {
            return None;
        }
        let is_harmless = |exit: &&Exit| {
            let at = exit.action.direction().and_then(|direction| exit.spot.pos.toward(direction));
            let Some(at) = at.filter(|&at| sure_footing(tower, state, at) == Footing::Loot) else { return false };
            let Some(loot) = state.thing_at(tower, at).loot() else { return false };
            let living = reading.punishers.iter().filter_map(|&at| state.monster_at(tower, at));
            sure_footing(tower, state, exit.spot.pos) != Footing::Scripted && !is_punished(&loot.gives(), living)
        };
        let exit = *self.edge.iter().find(is_harmless)?;
        let next = self.play(exit)?;
        Region::of(tower, reading, &next).contains(Spot::of(state)).then_some((exit, next.clone()))
    }

    fn candidates(&self) -> Vec<Exit> {
        let Self { tower, state, .. } = *self;
        let mut candidates = self.edge.clone();
        let tools: Vec<_> = Tool::all().filter(|&tool| state.hero.tools[tool] > 0).collect();
        let anywhere = self.actions_anywhere(&tools);
        for (index, &(spot, _)) in self.spots.iter().enumerate() {
            let mut actions = Vec::new();
            if index == 0 || !tower.is_basic() {
                actions.extend(&anywhere);
            }
            for direction in Direction::ALL {
                let Some(at) = tower.beside(spot.pos, direction) else { continue };
                let thing = state.thing_at(tower, at);
                let aimed =
                    tools.iter().filter(|tool| tool.data().target != Target::Hero && tool.suits(tower, state, at));
                actions.extend(aimed.map(|&tool| Action::Use(tool, Some(direction))));
                // Against any other seller a move does the same, unless a trigger takes it.
                if thing.has_menu() || (thing.is_seller() && !tower.is_basic()) {
                    let offers = Purchase::offers(tower, state, at);
                    actions.extend(offers.iter().map(|offer| Action::Buy(direction, offer.ware)));
                }
                if tower.options().reach && matches!(thing, Thing::Loot(_)) {
                    actions.push(Action::Reach(direction));
                }
            }
            // A dash goes only where free steps do, unless it skips what they would set off.
            if tower.options().dash && self.has_costly_step {
                let cells = tower.floor(spot.pos.floor).cells();
                let open = cells.filter(|&at| !state.thing_at(tower, at).is_solid());
                actions.extend(open.map(|at| Action::Dash { row: at.row, col: at.col }));
            }
            candidates.extend(actions.into_iter().map(|action| Exit { spot, action }));
        }
        candidates
    }

    fn actions_anywhere(&self, tools: &[Tool]) -> Vec<Action> {
        let Self { tower, state, .. } = *self;
        let mut actions: Vec<_> =
            tools.iter().filter(|tool| !tool.is_aimed()).map(|&tool| Action::Use(tool, None)).collect();
        for (kind, _) in state.inventory(tower) {
            let symbol = tower.kind(kind).symbol;
            actions.extend([Action::UseItem(symbol, None), Action::Equip(symbol)]);
            if self.reading.minds_facing {
                actions.extend(Direction::ALL.map(|direction| Action::UseItem(symbol, Some(direction))));
            }
        }
        actions.extend(state.worn(tower).into_iter().flatten().map(|kind| Action::Unequip(tower.kind(kind).symbol)));
        if state.has_power(tower, Power::Flight) {
            actions.extend(state.visited.iter().map(Action::Fly));
        }
        actions
    }
}
