//! Why a route begins as it does. Every figure comes from playing that route through the rules.

use crate::tower::definition::{Ability, Gain, Good, Hazard, KeyColor, KindId, Pos, Resources, Thing, Tool, Tower};
use crate::tower::insight::{self, Saving};
use crate::tower::rules::{self, Action, Effect, Encounter, Fact, Fight, FightContext, Purchase, State, Unlock};
use crate::tower::solver::Route;
use crate::tower::walk;

/// How many decisions may go by before the first of them pays.
const MOST_DECISIONS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// What the hero gets, apart from gold, by the end of so many decisions, and what those cost.
    Brings {
        gain: Resources,
        price: Resources,
        decisions: usize,
    },
    OpensFloor {
        floor: u16,
        price: Resources,
        decisions: usize,
    },
    Wins {
        hp: u64,
        decisions: usize,
    },
    /// The gain brings ATK to a figure at which a coming fight is shorter. `without` is `None` if it would be hopeless.
    Critical {
        atk: u64,
        kind: KindId,
        at: Pos,
        fight: Fight,
        without: Option<Fight>,
    },
    /// So many later fights would cost so much more in all without the gain.
    Cheaper {
        fights: usize,
        hp: u64,
    },
    /// The fight's gold goes towards the route's next purchase.
    Earns {
        gold: u64,
        purchase: Purchase,
    },
    /// The route spends its last key of this colour on that door, though another could be opened now.
    KeepsKey {
        color: KeyColor,
        door: Pos,
    },
    /// In a review: the route does what the player did only after so many decisions, or not at all, or has a better
    /// use for his tool.
    Later {
        decisions: usize,
    },
    Never,
    KeepsTool {
        tool: Tool,
        at: Pos,
    },
    /// Taking this loot now would leave the route with so much less at its end.
    Waits {
        kind: KindId,
        at: Pos,
        foe: KindId,
        cost: u64,
    },
}

impl Reason {
    /// What a better route does about a decision or pickup that was a mistake where it begins.
    pub(super) fn instead_of(route: Stretch, mistake: &Encounter) -> Option<Self> {
        if matches!(mistake, Encounter::Movement(_) | Encounter::Stairs(_)) {
            return None;
        }
        let mut decisions = 0;
        let found = route.find(|_, met| match (met, mistake) {
            _ if met.intent() == mistake.intent() => Some(Self::Later { decisions }),
            (Encounter::Tool(used), Encounter::Tool(wasted)) if used.tool == wasted.tool => {
                Some(Self::KeepsTool { tool: used.tool, at: used.at })
            }
            _ => {
                decisions += usize::from(met.is_decision());
                None
            }
        });
        Some(found.unwrap_or(Self::Never)).filter(|&reason| reason != Self::Later { decisions: 0 })
    }

    /// The cell that it speaks of.
    pub fn at(&self) -> Option<Pos> {
        match *self {
            Self::Critical { at, .. } | Self::KeepsKey { door: at, .. } | Self::Waits { at, .. } => Some(at),
            Self::KeepsTool { at, .. } => Some(at),
            Self::Later { .. } | Self::Never => None,
            Self::Earns { purchase, .. } => Some(purchase.at),
            Self::Brings { .. } | Self::OpensFloor { .. } | Self::Wins { .. } | Self::Cheaper { .. } => None,
        }
    }
}

/// The rest of a route, and the state in which it begins.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub tower: &'a Tower,
    pub from: &'a State,
    pub moves: &'a [Action],
}

impl Stretch<'_> {
    /// Shows each decision and pickup with the state before it, until `visit` gives an answer.
    pub fn find<T>(self, mut visit: impl FnMut(&State, &Encounter) -> Option<T>) -> Option<T> {
        let mut state = self.from.clone();
        for &action in self.moves {
            let met = rules::plan(self.tower, &state, action).expect("a route has been replayed");
            if met.is_event()
                && let Some(answer) = visit(&state, &met)
            {
                return Some(answer);
            }
            rules::resolve(self.tower, &mut state, &met, |_| {});
        }
        None
    }

    /// Shows the same, for as long as `visit` gives true.
    pub fn visit_while(self, mut visit: impl FnMut(&State, &Encounter) -> bool) {
        self.find(|state, met| if visit(state, met) { None } else { Some(()) });
    }

    fn for_each_fight(self, mut visit: impl FnMut(FightContext, &rules::Combat)) {
        self.visit_while(|state, met| {
            if let Encounter::Combat(combat) = met
                && let Some(context) = FightContext::at(self.tower, state, met.at())
            {
                visit(context, combat);
            }
            true
        });
    }
}

/// The first decisions of a route, as far as they first pay.
struct Opening {
    decisions: usize,
    price: Resources,
    gain: Resources,
    new_floor: Option<u16>,
    after: State,
    length: usize,
}

/// For a winning route whose first move is a decision.
pub fn of(tower: &Tower, from: &State, moves: &[Action]) -> Vec<Reason> {
    let route = Stretch { tower, from, moves };
    let Opening { decisions, price, gain, new_floor, after, length } = Opening::of(route);
    let rest = Stretch { tower, from: &after, moves: &moves[length..] };
    let mut reasons = Vec::new();
    if after.won {
        reasons.push(Reason::Wins { hp: after.hero.hp, decisions });
    } else if !gain.is_nothing() {
        reasons.push(Reason::Brings { gain, price, decisions });
        reasons.extend(critical(rest, gain.atk));
        reasons.extend(cheaper(rest, gain.gain().without_hp()));
    } else if let Some(floor) = new_floor {
        reasons.push(Reason::OpensFloor { floor, price, decisions });
    } else {
        reasons.extend(earnings(route));
    }
    let in_reach = walk::free_to_face(tower, from, from.visited);
    reasons.extend(KeyColor::ALL.into_iter().rev().find_map(|color| kept_key(route, color, &in_reach)));
    reasons.extend(waiting_loot(route, &in_reach));
    reasons
}

impl Opening {
    fn of(Stretch { tower, from, moves }: Stretch) -> Self {
        let nothing = Resources::default();
        let mut opening =
            Self { decisions: 0, price: nothing, gain: nothing, new_floor: None, after: from.clone(), length: 0 };
        let mut floor = None;
        for &action in moves {
            let met = rules::plan(tower, &opening.after, action).expect("a route has been replayed");
            if met.is_decision() && !action.is_answer() {
                let has_paid = !opening.gain.is_nothing() || opening.new_floor.is_some();
                let turns_elsewhere = floor.is_some_and(|floor| met.at().floor != floor);
                if has_paid || turns_elsewhere || opening.decisions == MOST_DECISIONS {
                    break;
                }
                // A harmful step is only the way to something.
                if !matches!(met, Encounter::Movement(_)) {
                    floor = Some(met.at().floor);
                }
                opening.decisions += 1;
            } else if action.is_answer() && !opening.gain.is_nothing() {
                break;
            }
            opening.play(tower, &met);
        }
        opening.decisions = opening.decisions.max(1);
        opening
    }

    fn play(&mut self, tower: &Tower, met: &Encounter) {
        self.length += 1;
        rules::resolve(tower, &mut self.after, met, |fact| match fact {
            Fact::Gained(good, amount) if good != Good::Gold => self.gain[good] += amount,
            Fact::Lost(good, amount) => self.price[good] += amount,
            Fact::FloorFirstVisited(floor) => self.new_floor = Some(floor),
            _ => {}
        });
    }
}

/// Of the fights before ATK next changes, the one that the gain shortens to most effect.
fn critical(rest: Stretch, gained_atk: u64) -> Option<Reason> {
    let atk = rest.from.hero.atk;
    let mut best = None;
    let mut most_saved = 0;
    rest.find(|state, met| {
        if gained_atk == 0 || state.hero.atk != atk {
            return Some(());
        }
        let Encounter::Combat(combat) = met else { return None };
        let context = FightContext::at(rest.tower, state, met.at())?;
        let without = insight::without_gain(context, Gain { atk: gained_atk, ..Gain::NONE }, rules::forecast);
        let saved = without.map_or(i128::MAX, |without| without.saved_by(combat.fight));
        if saved > most_saved && without.is_none_or(|without| without.rounds > combat.fight.rounds) {
            most_saved = saved;
            best = Some(Reason::Critical { atk, kind: combat.kind, at: met.at(), fight: combat.fight, without });
        }
        None
    });
    best
}

fn cheaper(rest: Stretch, gain: Gain) -> Option<Reason> {
    if gain == Gain::NONE {
        return None;
    }
    let mut fights = 0;
    let mut hp = 0_u64;
    rest.for_each_fight(|context, combat| {
        let without = insight::without_gain(context, gain, rules::forecast);
        if let Ok(saved @ 1..) = u64::try_from(Saving::in_fight(without, Some(combat.fight), context.hero.hp).hp) {
            fights += 1;
            hp = hp.saturating_add(saved);
        }
    });
    (fights > 0).then_some(Reason::Cheaper { fights, hp })
}

fn earnings(route: Stretch) -> Option<Reason> {
    let Ok(Encounter::Combat(combat)) = rules::plan(route.tower, route.from, route.moves[0]) else { return None };
    let gold = combat.reward.filter(|reward| reward.gold > 0)?.gold;
    route.find(|_, met| match *met {
        Encounter::Shop(purchase) if purchase.takes.gold > 0 => Some(Reason::Earns { gold, purchase }),
        _ => None,
    })
}

fn kept_key(route: Stretch, color: KeyColor, in_reach: &[Pos]) -> Option<Reason> {
    let mut tempting = in_reach.to_vec();
    tempting.retain(|&at| *route.from.thing_at(route.tower, at) == Thing::Door(color));
    if tempting.is_empty() || route.from.hero.keys[color] == 0 {
        return None;
    }
    let door = route.find(|state, met| {
        let is_such_a_door = matches!(met, Encounter::Door(Unlock { color: Some(own), .. }) if *own == color);
        tempting.retain(|&at| at != met.at());
        (is_such_a_door && state.hero.keys[color] == 1).then(|| met.at())
    })?;
    let is_next = route.find(|_, met| Some(met.at())) == Some(door);
    (!tempting.is_empty() && !is_next).then_some(Reason::KeepsKey { color, door })
}

/// The nearest free loot that some monster punishes, if that monster is on the route.
fn waiting_loot(route: Stretch, in_reach: &[Pos]) -> Option<Reason> {
    let Stretch { tower, from, moves } = route;
    let punished_loot = |at: Pos| {
        let kind = from.kind_id_at(tower, at).filter(|_| walk::is_free_loot(tower, from, at))?;
        let gives = tower.loot_on(kind, at.floor)?.gives();
        rules::is_punished(&gives, tower.ability_examples()).then_some((kind, at, gives))
    };
    let (kind, at, gives) = in_reach.iter().find_map(|&at| punished_loot(at))?;
    let foe = route.find(|state, met| punisher(tower, state, met, &gives))?;

    let mut greedy = from.clone();
    let effects = gives.goods().map(|(good, amount)| Effect::Give(good, amount));
    for effect in effects.chain([Effect::Remove(at)]) {
        rules::apply(tower, &mut greedy, effect, &mut |_| {});
    }
    let finish = |state| Some(Route::replay(tower, state, moves.to_vec())?.hp);
    let cost = finish(from)?.checked_sub(finish(&greedy)?).filter(|&cost| cost > 0)?;
    Some(Reason::Waits { kind, at, foe, cost })
}

/// The monster, fought or passed, for which a move would cost more after taking some loot.
pub(super) fn punisher(tower: &Tower, state: &State, met: &Encounter, loot: &Resources) -> Option<KindId> {
    if let Encounter::Combat(combat) = met
        && let Some(monster) = state.monster_at(tower, met.at())
    {
        let mut abilities = monster.abilities.iter().filter(|&&ability| ability != Ability::Pincer);
        if abilities.any(|ability| ability.punishes().is_some_and(|good| loot[good] > 0)) {
            return Some(combat.kind);
        }
    }
    if loot.hp == 0 || met.hazard() == 0 {
        return None;
    }
    let threats = rules::threats(tower, state, met.at());
    let pincer = threats.iter().find(|threat| threat.harm.hazard() == Hazard::Pincer)?;
    state.kind_id_at(tower, pincer.sources[0])
}
