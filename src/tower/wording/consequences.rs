//! What came of a move, beyond what its encounter's own line says.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::figures::{floor_label, list, status_id, unit};
use super::kinds::name_of;
use crate::text::{Describe, Language};
use crate::tower::definition::{Good, KindId, Loot, Resources, Tower};
use crate::tower::rules::{Act, Combat, Deed, Encounter, Fact, Fight, State, Variable};
use crate::tr;

/// The log's lines for a move's facts: each [`consequence`], and then the gains and losses that no line has named,
/// such as a trigger's gift. The opening has no encounter. Speeches are left out.
pub fn consequences(language: Language, tower: &Tower, met: Option<&Encounter>, facts: &[Fact]) -> Vec<String> {
    let Some(met) = met else { return facts.iter().filter_map(|fact| fact_line(language, tower, fact)).collect() };
    let mut lines: Vec<_> = facts.iter().filter_map(|fact| consequence(language, tower, met, fact)).collect();
    lines.extend(other_changes(language, tower, met, facts));
    lines
}

/// The gains and losses of a move that neither its encounter's line nor a [`consequence`] names.
pub fn other_changes(language: Language, tower: &Tower, met: &Encounter, facts: &[Fact]) -> Option<String> {
    if tower.is_basic() {
        return None;
    }
    let mut rest = Balance::default();
    for fact in facts {
        rest.add_fact(tower, fact);
        if !covers(met, fact) {
            rest.subtract_fact(tower, fact);
        }
    }
    rest.subtract_encounter(tower, met, facts);
    // Poison would fill the log with a line for each step.
    let is_poison = !met.is_event() && rest.goods.get(&Good::Hp).is_some_and(|&change| change < 0);
    if is_poison || facts.contains(&Fact::Fell) {
        rest.goods.remove(&Good::Hp);
    }
    rest.words(language, tower)
}

/// A line for one fact, unless the encounter's own line covers it. Gains and losses are left to [`other_changes`].
pub fn consequence(language: Language, tower: &Tower, met: &Encounter, fact: &Fact) -> Option<String> {
    if covers(met, fact) { None } else { fact_line(language, tower, fact) }
}

/// The ending's name, if the game has ended with one.
pub fn ending(language: Language, state: &State) -> Option<String> {
    let name = state.ending.as_ref()?.describe(language);
    (!name.is_empty()).then(|| tr!(language, "met-ending", name = name))
}

fn covers(met: &Encounter, fact: &Fact) -> bool {
    if let Fact::Obtained { kind, at } = *fact {
        matches!(met, Encounter::Pickup(pickup) if pickup.kind == kind && at == Some(met.at()))
    } else if let Fact::Harmed { at, loss } = *fact {
        at == met.at() && loss == met.hazard()
    } else if let Fact::HeroMoved { to, .. } = *fact {
        let is_climb = matches!(met, Encounter::Stairs(climb) if climb.to == to);
        is_climb || matches!(met, Encounter::Act(Act { at, deed: Deed::Fly, .. }) if *at == to)
    } else {
        *fact == Fact::Fell && matches!(met, Encounter::Combat(Combat { reward: None, .. }))
    }
}

fn fact_line(language: Language, tower: &Tower, fact: &Fact) -> Option<String> {
    let name = |kind| name_of(language, tower, kind);
    Some(match *fact {
        Fact::Noted(ref line) => Some(line.describe(language)).filter(|words| !words.is_empty())?,
        Fact::Obtained { kind, .. } if is_unlisted(tower, kind) => return None,
        Fact::Obtained { kind, .. } => tr!(language, "met-obtained", name = name(kind)),
        Fact::Harmed { loss, .. } => tr!(language, "met-hazard", loss = loss),
        Fact::Fought { kind, fight: Some(fight), .. } => {
            tr!(language, "met-forced-fight", name = name(kind), loss = fight.loss)
        }
        Fact::Fought { kind, fight: None, .. } => tr!(language, "met-hopeless-fight", name = name(kind)),
        Fact::VariableChanged { variable: Variable::Status(status), to, .. } if to.is_true() => {
            tr!(language, "status-gained", status = status_id(status))
        }
        Fact::VariableChanged { variable: Variable::Status(status), .. } => {
            tr!(language, "status-cured", status = status_id(status))
        }
        Fact::HeroMoved { from, to } if from.floor != to.floor => {
            tr!(language, "met-taken-away", floor = floor_label(tower, to.floor))
        }
        Fact::Fell => tr!(language, "met-fell"),
        Fact::Gained(..) | Fact::Lost(..) | Fact::GainedXp(_) | Fact::LostXp(_) => return None,
        Fact::VariableChanged { .. } | Fact::HeroMoved { .. } | Fact::FloorFirstVisited(_) => return None,
        Fact::CellChanged { .. } | Fact::GateOpened { .. } | Fact::Opened { .. } => return None,
        Fact::ThingMoved { .. } | Fact::MonsterChanged(_) | Fact::GroundChanged(_) => return None,
        Fact::Spoke(_) | Fact::Said(_) | Fact::Seeded(_) | Fact::Won | Fact::Triggered => return None,
    })
}

fn is_unlisted(tower: &Tower, kind: KindId) -> bool {
    tower.kind(kind).carried.as_ref().is_some_and(|carried| carried.unlisted)
}

/// The net gains and losses of a move that have not been put into words yet.
#[derive(Default)]
struct Balance {
    goods: FxHashMap<Good, i128>,
    xp: i128,
    items: BTreeMap<KindId, i128>,
}

impl Balance {
    fn add(&mut self, good: Good, change: i128) {
        *self.goods.entry(good).or_default() += change;
    }

    fn add_all(&mut self, resources: Resources, sign: i128) {
        for (good, amount) in resources.goods() {
            self.add(good, sign * i128::from(amount));
        }
    }

    fn add_item(&mut self, kind: KindId, change: i128) {
        *self.items.entry(kind).or_default() += change;
    }

    fn add_fact(&mut self, tower: &Tower, fact: &Fact) {
        if let Fact::Gained(good, amount) = *fact {
            self.add(good, amount.into());
        } else if let Fact::Lost(good, amount) = *fact {
            self.add(good, -i128::from(amount));
        } else if let Fact::GainedXp(xp) = *fact {
            self.xp += i128::from(xp);
        } else if let Fact::LostXp(xp) = *fact {
            self.xp -= i128::from(xp);
        } else if let Fact::VariableChanged { variable, from, to } = *fact {
            let change = i128::from(to.whole()) - i128::from(from.whole());
            if let Variable::Debt(good) = variable {
                self.add(good, -change);
            } else if let Variable::Named(name, None) = variable
                && let Some(kind) = tower.kind_id_of(name).filter(|&kind| tower.kind(kind).carried.is_some())
            {
                self.add_item(kind, change);
            } else if let Variable::Worn(_) = variable {
                // What he wears is still his.
                for (value, change) in [(from, -1), (to, 1)] {
                    if let Some(kind) = value.text().and_then(|name| tower.groups().kind_named(name)) {
                        self.add_item(kind, change);
                    }
                }
            }
        }
    }

    fn subtract_fact(&mut self, tower: &Tower, fact: &Fact) {
        if let Fact::Harmed { loss, .. } | Fact::Fought { fight: Some(Fight { loss, .. }), .. } = *fact {
            self.add(Good::Hp, loss.into());
        } else if let Fact::Obtained { kind, .. } = *fact {
            match tower.kind(kind).thing.loot() {
                // Its name does not say what it gives.
                Some(Loot::Item(_)) | None => {}
                Some(loot @ (Loot::Key(_) | Loot::Tool(_) | Loot::Carried | Loot::Treasure)) => {
                    self.subtract_loot(kind, loot);
                }
            }
        }
    }

    fn subtract_loot(&mut self, kind: KindId, loot: Loot) {
        self.add_all(loot.gives(), -1);
        if loot == Loot::Carried {
            self.add_item(kind, -1);
        }
    }

    fn subtract_encounter(&mut self, tower: &Tower, met: &Encounter, facts: &[Fact]) {
        self.add_all(met.price(), 1);
        match *met {
            Encounter::Combat(Combat { fight, reward: Some(reward), .. }) => {
                self.add(Good::Hp, -i128::from(fight.healing));
                self.add(Good::Gold, -i128::from(reward.gold));
                self.xp -= i128::from(reward.xp);
                self.add_all(reward.levels.unwrap_or_default().into(), -1);
            }
            Encounter::Pickup(pickup) => self.subtract_loot(pickup.kind, pickup.loot),
            Encounter::Shop(purchase) => self.add_all(purchase.gives, -1),
            // Its line says that HP is doubled, which is the move's first gain.
            Encounter::Tool(used) if !used.tool.is_aimed() => {
                if let Some(&Fact::Gained(good, amount)) = facts.iter().find(|fact| matches!(fact, Fact::Gained(..))) {
                    self.add(good, -i128::from(amount));
                }
            }
            Encounter::Act(Act { kind: Some(kind), deed: Deed::Use(_), .. }) => {
                if tower.kind(kind).carried.as_ref().is_some_and(|carried| !carried.kept) {
                    self.add_item(kind, 1);
                }
            }
            Encounter::Combat(_) | Encounter::Tool(_) | Encounter::Act(_) | Encounter::Door(_) => {}
            Encounter::Movement(_) | Encounter::Stairs(_) | Encounter::Talk(_) | Encounter::Seed(_) => {}
        }
    }

    fn words(&self, language: Language, tower: &Tower) -> Option<String> {
        let mut parts = Vec::new();
        for good in Good::all() {
            if let Some(&change) = self.goods.get(&good).filter(|&&change| change != 0) {
                let count = u64::try_from(change.abs()).unwrap_or(u64::MAX);
                parts.push(format!("{} {}", with_sign(change), unit(language, good, count)));
            }
        }
        if self.xp != 0 {
            parts.push(tr!(language, "change-of-xp", change = with_sign(self.xp)));
        }
        for (&kind, &change) in &self.items {
            if change != 0 && !is_unlisted(tower, kind) {
                parts.push(format!("{} {}", with_sign(change), name_of(language, tower, kind)));
            }
        }
        (!parts.is_empty()).then(|| list(language, parts))
    }
}

fn with_sign(change: i128) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}
