//! Turns the scout's findings into tasks.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::experiment::{Gains, RICH, Stock, max_hp};
use super::finding::{Finding, Repeats};
use super::layout::Layout;
use super::potions::{self, Potions};
use super::probe::Probe;
use super::scout::Report;
use super::stocks::{FIXED, HP, Stocks};
use super::types::{ANYWHERE, Changes, Model, PlaceId, Places, Series, Task, TaskId, Threat, Toll, VICTORY};
use crate::tower::definition::{Ability, Good, KindId, Monster, Pos, Power, Tower};
use crate::tower::rules::{self, Action, Effect, Harm, Intent, State, Variable};
use crate::tower::solver::errand::alter;
use crate::tower::solver::footing::{Footing, footing};
use crate::tower::solver::reading::Reading;

struct Builder<'a> {
    tower: &'a Tower,
    real: &'a State,
    /// The same without charms.
    state: Arc<State>,
    layout: Layout<'a>,
    stocks: Stocks,
    probes: Vec<Probe>,
    /// The probe of each kind of monster whose fight is the same wherever it stands.
    foes: FxHashMap<(KindId, Monster), u32>,
    /// The variables that count each list of rising prices.
    price_lists: Vec<Vec<Variable>>,
    /// For each finding, the place that is open once it is done.
    done: Vec<PlaceId>,
    /// For each finding, itself or the one that is kept in its place.
    stand_ins: Vec<usize>,
    has_supporters: bool,
}

pub fn build(
    tower: &Tower,
    state: &State,
    bare: &State,
    reading: &Reading,
    report: &Report,
    should_stop: &dyn Fn() -> bool,
) -> Option<Model> {
    let mut monsters = tower.kinds().iter().filter_map(|kind| kind.thing.monster());
    let mut builder = Builder {
        tower,
        real: state,
        state: Arc::new(bare.clone()),
        layout: Layout::new(tower, bare, report),
        stocks: Stocks::new(tower, state, reading.charms.iter().copied()),
        probes: Vec::new(),
        foes: FxHashMap::default(),
        price_lists: Vec::new(),
        done: Vec::new(),
        stand_ins: (0..report.findings.len()).collect(),
        has_supporters: monsters.any(|monster| monster.abilities.contains(&Ability::Support)),
    };
    let findings = &report.findings;
    let is_kept = builder.worth_keeping(findings);
    builder.mark_done(findings, &is_kept);
    let mut potions = Potions::new(tower, bare, &builder.layout);
    if potions::are_worth_leaving(tower, state, reading) {
        for &at in report.stands.iter().rev() {
            potions.leave_if_avoidable(at);
        }
    }
    let left = potions.left;
    let cellars = builder.stock_rooms(&report.stands, &left);

    let mut ids = vec![None; findings.len()];
    let kept: Vec<_> = (0..findings.len()).filter(|&index| is_kept[index]).collect();
    for (&index, id) in kept.iter().zip(0..) {
        ids[index] = Some(id);
    }
    let mut tasks = Vec::new();
    let mut by_intent = FxHashMap::<Intent, Vec<TaskId>>::default();
    for &index in &kept {
        if tasks.len() % 256 == 0 && should_stop() {
            return None;
        }
        let then = findings[index].then.iter().filter_map(|&follower| ids[follower]).collect();
        tasks.push(Task { then, ..builder.task(index, &findings[index]) });
    }
    for (finding, &stand_in) in findings.iter().zip(&builder.stand_ins) {
        let Some(id) = ids[stand_in] else { continue };
        for intent in intents(tower, finding) {
            by_intent.entry(intent).or_default().push(id);
        }
    }
    let mut errands: Vec<_> = kept.iter().map(|&index| Some(findings[index].errand.clone())).collect();
    for ((room, _), cellar) in cellars {
        builder.layout.places[room as usize].potions.push(tasks.len() as TaskId);
        let only = |place| Places::from_slice(&[place]);
        tasks.push(Task { from: only(room), unless: only(cellar), opens: only(cellar), ..Task::default() });
        errands.push(None);
    }
    builder.mark_landings(findings, &report.stands);
    let mut first_places = builder.layout.opened_by_entering(state.pos);
    first_places.push(ANYWHERE);
    let mut model = Model {
        has_hazards: tasks.iter().any(|task| task.hazard.is_some()),
        errands,
        stocks: builder.stocks,
        places: builder.layout.places,
        probes: builder.probes,
        max_hp: max_hp(tower, state).map(|limit| limit as f64),
        tasks,
        first_places,
        by_intent,
    };
    index_tasks(&mut model);
    Some(model)
}

impl Builder<'_> {
    /// Leaves out dead ends, what does nothing for anyone, and all but one of the walls between the same places.
    fn worth_keeping(&mut self, findings: &[Finding]) -> Vec<bool> {
        let mut is_kept = vec![false; findings.len()];
        let mut breaches = FxHashMap::default();
        let targets: FxHashSet<_> = findings.iter().filter_map(|finding| finding.errand.target).collect();
        let mut is_needed = vec![false; findings.len()];
        for &other in findings.iter().flat_map(|finding| finding.needs.iter().chain(&finding.then)) {
            is_needed[other] = true;
        }
        for (index, finding) in findings.iter().enumerate() {
            let is_wall = |&at: &Pos| footing(self.tower, &self.state, at) == Footing::Shut;
            let only_breaks_walls = finding.is_tool_use && finding.entered.iter().all(is_wall);
            let is_redundant =
                finding.outcome.gains.is_empty() && finding.entered.iter().all(|at| targets.contains(at));
            let is_useful = if finding.is_tool_use && finding.outcome.end.is_none() && is_redundant {
                false
            } else if only_breaks_walls {
                let joined = self.joined_places(finding);
                let joins_places = joined.len() > 1;
                let first =
                    *breaches.entry((joined, self.from(finding), finding.outcome.gains.clone())).or_insert(index);
                self.stand_ins[index] = first;
                joins_places && first == index
            } else {
                !finding.entered.is_empty() || finding.outcome.gains.iter().any(|&(_, gain)| gain > 0)
            };
            let matters =
                is_useful || is_needed[index] || finding.outcome.wins || finding.foe.is_some() || finding.gives_flight;
            // An ending that replaces his HP would take away the point of saving any.
            let has_plain_ending =
                finding.rivals.iter().any(|&rival| findings[rival].outcome.wins && !findings[rival].varies);
            let sets_hp = finding.outcome.gain(Stock::Good(Good::Hp)) < -RICH;
            is_kept[index] = matters && !finding.is_dead_end && !(finding.outcome.wins && sets_hp && has_plain_ending);
        }
        is_kept
    }

    /// The places beside some walls. A monster or door that one of those rooms already touches is no new place.
    fn joined_places(&self, finding: &Finding) -> Vec<PlaceId> {
        let layout = &self.layout;
        let beside: Vec<_> = finding.entered.iter().flat_map(|&wall| self.tower.neighbours(wall)).collect();
        let rooms: Vec<_> =
            beside.iter().filter_map(|&at| layout.place_of(at)).filter(|&place| layout.is_room(place)).collect();
        let touches_room =
            |at| self.tower.neighbours(at).any(|other| layout.place_of(other).is_some_and(|id| rooms.contains(&id)));
        let is_apart = |&at: &Pos| footing(self.tower, &self.state, at) != Footing::Shut && !touches_room(at);
        let mut joined: Vec<_> = beside.iter().copied().filter(is_apart).filter_map(|at| layout.place_of(at)).collect();
        joined.extend(rooms);
        joined.sort_unstable();
        joined.dedup();
        joined
    }

    /// The first task to enter a cell is done when its place is open, by whatever means. Others get a place to say so.
    fn mark_done(&mut self, findings: &[Finding], is_kept: &[bool]) {
        let mut claimed = FxHashSet::default();
        for (finding, &is_kept) in findings.iter().zip(is_kept) {
            if is_kept {
                for &at in &finding.entered {
                    self.layout.place_for(at);
                }
            }
            let entered_target = finding.errand.target.filter(|target| finding.entered.contains(target));
            let own_cell = entered_target.and_then(|target| self.layout.place_of(target));
            let done = match own_cell {
                _ if let Some(twin) = finding.twin_of => self.done[twin],
                Some(place) if !self.layout.is_room(place) && finding.rivals.is_empty() && claimed.insert(place) => {
                    place
                }
                _ if finding.is_tool_use && !is_kept => ANYWHERE,
                _ => self.layout.add_place(),
            };
            self.done.push(done);
        }
    }

    /// Gives the rooms with potions that may be left, each with a place that holds those. Play joins many rooms into
    /// one, so on a visited floor each potion has a place of its own.
    fn stock_rooms(&mut self, stands: &[Pos], left: &FxHashSet<Pos>) -> BTreeMap<(PlaceId, Option<Pos>), PlaceId> {
        let tower = self.tower;
        let mut cellars = BTreeMap::new();
        for &at in stands {
            if footing(tower, &self.state, at) == Footing::Loot
                && let Some(loot) = self.state.occupant(tower, at).and_then(|kind| tower.loot_on(kind, at.floor))
                && let Some(room) = self.layout.place_of(at).filter(|&place| self.layout.is_room(place))
            {
                let changes = self.changes(&Stock::gains_of(loot.gives()));
                let place = if left.contains(&at) {
                    let own = Some(at).filter(|at| self.state.visited.contains(at.floor));
                    *cellars.entry((room, own)).or_insert_with(|| self.layout.add_place())
                } else {
                    room
                };
                let room = &mut self.layout.places[place as usize];
                room.pickups.push(at);
                for (stock, amount) in changes {
                    match room.loot.iter_mut().find(|(known, _)| *known == stock) {
                        Some((_, sum)) => *sum += amount,
                        None => room.loot.push((stock, amount)),
                    }
                }
            }
        }
        cellars
    }

    /// He is taken to have his means of flight from the start, if he has it now or finds it for nothing.
    fn mark_landings(&mut self, findings: &[Finding], stands: &[Pos]) {
        let tower = self.tower;
        let Some(&wand) = tower.kinds_with(Power::Flight).first() else { return };
        if !self.state.has_power(tower, Power::Flight)
            && !findings.iter().any(|finding| finding.gives_flight && finding.is_free())
        {
            return;
        }
        let mut flier = State::clone(&self.state);
        Stock::Item(tower.kind(wand).symbol).set(tower, &mut flier, 1);
        for &stand in stands {
            alter(tower, &mut flier, Effect::MoveHero(stand));
        }
        let is_by_stairs =
            |&&stand: &&Pos| tower.neighbours(stand).any(|at| rules::landing(tower, &self.state, at) != at);
        for &stand in stands.iter().filter(is_by_stairs) {
            alter(tower, &mut flier, Effect::MoveHero(stand));
            for floor in [stand.floor.saturating_sub(1), stand.floor + 1] {
                if let Ok(at) = rules::flight_to(tower, &flier, floor)
                    && let Some(room) = self.layout.place_of(at).filter(|&place| self.layout.is_room(place))
                    && !self.layout.places[room as usize].landings.contains(&at)
                {
                    self.layout.places[room as usize].landings.push(at);
                }
            }
        }
    }

    fn from(&self, finding: &Finding) -> Places {
        let mut from = Places::new();
        for start in &finding.errand.starts {
            from.extend(start.stand.map_or(Some(ANYWHERE), |stand| self.layout.place_of(stand)));
        }
        from.sort_unstable();
        from.dedup();
        from
    }

    fn task(&mut self, index: usize, finding: &Finding) -> Task {
        let mut task = Task {
            from: self.from(finding),
            needs: finding.needs.iter().map(|&need| self.done[need]).collect(),
            unless: finding.rivals.iter().map(|&rival| self.done[rival]).collect(),
            toll: self.toll(finding),
            is_repeatable: finding.repeats.is_some(),
            is_tool_use: finding.is_tool_use,
            is_convenient: finding.is_free() && (finding.gives_flight || self.unblocks_room(finding)),
            ..Task::default()
        };
        if !task.is_repeatable {
            task.unless.push(self.done[index]);
            task.opens.push(self.done[index]);
        }
        if finding.outcome.wins {
            task.opens.push(VICTORY);
        }
        for &at in finding.entered.iter().filter(|_| !finding.outcome.wins) {
            task.opens.extend(self.layout.opened_by_entering(at));
            let place = self.layout.place_for(at);
            if task.hazard.is_none() && self.add_threats(at, place) {
                task.hazard = Some(place);
            }
            // A tool gains nothing from a monster that is gone.
            if finding.is_tool_use && finding.outcome.end.is_none() && self.state.monster_at(self.tower, at).is_some() {
                task.unless.push(place);
            }
        }
        for list in [&mut task.needs, &mut task.unless, &mut task.opens] {
            list.sort_unstable();
            list.dedup();
        }
        task
    }

    /// Whether it takes away something that an event put in a room.
    fn unblocks_room(&self, finding: &Finding) -> bool {
        let place = finding.errand.target.and_then(|target| self.layout.place_of(target));
        finding.clears_target() && place.is_some_and(|place| self.layout.is_room(place))
    }

    /// Gives whether the cell has any.
    fn add_threats(&mut self, at: Pos, place: PlaceId) -> bool {
        let tower = self.tower;
        if self.layout.is_room(place) {
            return false;
        }
        if !self.layout.places[place as usize].threats.is_empty() {
            return true;
        }
        let mut threats = Vec::new();
        for threat in rules::threats(tower, &self.state, at) {
            let mut until = Places::new();
            for source in threat.sources.into_iter().filter(|&source| source != at) {
                let kill_flag = self.layout.place_for(source);
                self.layout.places[kill_flag as usize].ends_threat = true;
                until.push(kill_flag);
            }
            let is_own = until.is_empty() && !matches!(threat.harm, Harm::Terrain(_));
            // What a monster does as it moves is in the task's toll.
            if !is_own && !matches!(threat.harm, Harm::Repulse(_) | Harm::Capture) {
                threats.push(Threat { harm: threat.harm, until, ward: self.ward(at, threat) });
            }
        }
        self.layout.places[place as usize].threats = threats;
        !self.layout.places[place as usize].threats.is_empty()
    }

    fn ward(&self, at: Pos, threat: rules::Threat) -> Option<usize> {
        let wards_off = |&charm: &_| {
            let mut charmed = State::clone(&self.state);
            Stock::Charm(charm).set(self.tower, &mut charmed, 1);
            !rules::threats(self.tower, &charmed, at).contains(&threat)
        };
        self.stocks.charms.iter().position(wards_off).map(|index| FIXED.len() + index)
    }

    fn changes(&mut self, gains: &Gains) -> Changes {
        self.stocks.changes(self.real, gains).collect()
    }

    fn toll(&mut self, finding: &Finding) -> Toll {
        let mut gains = finding.outcome.gains.clone();
        gains.retain(|&(stock, amount)| amount.abs() < RICH / 2 && !(finding.varies && FIXED.contains(&stock)));
        let mut toll = Toll { requires: self.changes(&finding.requires).into_vec(), ..Toll::default() };
        if let Some(Repeats::Series(counters, steps)) = &finding.repeats {
            let list = self.price_lists.iter().position(|known| known == counters).unwrap_or_else(|| {
                self.price_lists.push(counters.clone());
                self.price_lists.len() - 1
            });
            if let Some(counter) = self.stocks.index_of(self.real, Stock::Purchases(list)) {
                let steps = steps.iter().map(|gains| self.changes(gains)).collect();
                toll.series = Some(Box::new(Series { counter, steps }));
                return toll;
            }
        }
        toll.changes = self.changes(&gains);
        if finding.harm > 0 {
            toll.changes.push((HP, -(finding.harm as f64)));
        }
        toll.probe = self.probe(finding);
        toll
    }

    fn probe(&mut self, finding: &Finding) -> Option<u32> {
        let state = finding.before.clone().unwrap_or_else(|| self.state.clone());
        let next = self.probes.len() as u32;
        if finding.varies {
            let answers = finding.errand.answers.clone();
            self.probes.push(Probe::Script {
                state,
                start: finding.start(),
                answers,
                expected: finding.outcome.clone(),
            });
            return Some(next);
        }
        let (kind, at) = finding.foe.zip(finding.errand.target)?;
        if !self.tower.ability_reach().has_auras && !self.has_supporters {
            let monster = state.monster_at(self.tower, at)?.clone();
            let known = *self.foes.entry((kind, monster)).or_insert(next);
            if known != next {
                return Some(known);
            }
        }
        self.probes.push(Probe::Fight { state, kind, at });
        Some(next)
    }
}

/// The decisions by which a real route would show it.
fn intents(tower: &Tower, finding: &Finding) -> Vec<Intent> {
    let mut intents = Vec::new();
    for start in &finding.errand.starts {
        let target = start.target();
        let item = |symbol| tower.kind_id_of(symbol);
        let intent = match (start.action, finding.errand.answers.first()) {
            (_, Some(&Action::Choose(index))) => start.stand.map(|stand| Intent::Choose(stand, index)),
            (Action::Buy(_, ware), _) => target.map(|at| Intent::Buy(at, ware)),
            (Action::Use(tool, _), _) => Some(target.map_or(Intent::Use(tool), |at| Intent::UseOn(tool, at))),
            (Action::UseItem(symbol, _), _) => item(symbol).map(|kind| Intent::UseItem(kind, start.stand)),
            (Action::Equip(symbol), _) => item(symbol).map(Intent::Equip),
            _ if target.is_some_and(|at| tower.initial_kind_at(at).thing.is_seller()) => {
                target.map(|at| Intent::Buy(at, 0))
            }
            _ => target.map(Intent::Enter),
        };
        if let Some(intent) = intent.filter(|intent| !intents.contains(intent)) {
            intents.push(intent);
        }
    }
    intents
}

/// Lists under each place the tasks that mention it. A leader stands for its followers too.
fn index_tasks(model: &mut Model) {
    for id in model.task_ids() {
        let task = &model.tasks[id as usize];
        for &place in task.from.iter().chain(&task.needs) {
            model.places[place as usize].dependants.push(id);
        }
        let mut opens = Places::new();
        for part in [id].iter().chain(&task.then).map(|&part| &model.tasks[part as usize]) {
            opens.extend_from_slice(&part.opens);
            for &place in &part.unless {
                model.places[place as usize].ruled_out.push(id);
            }
            for &place in part.from.iter().chain(&part.needs).chain(&part.unless).chain(&part.opens) {
                model.places[place as usize].users.push(id);
                model.places[place as usize].has_repeatable_user |= task.is_repeatable;
            }
        }
        opens.sort_unstable();
        opens.dedup();
        for &place in &opens {
            model.places[place as usize].openers.push(id);
        }
        model.tasks[id as usize].opens_in_all = opens;
    }
    for place in &mut model.places {
        place.users.dedup();
    }
}
