//! The solver against a search of every move, in tiny towers of each effect, event, ability and stock kind.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use magic_tower::tower::definition::{Ability, Direction, Event, Statement, Tool, Tower, stock_kinds};
use magic_tower::tower::rules::{self, Action, State};
use magic_tower::tower::solver::{Request, Status, solve, solve_steadily};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;
use serde::de::DeserializeOwned;

use super::try_tower;
use crate::solver::seeds;
use crate::support::{self, moves};

const MOST_STATES: usize = 3000;
/// The solver is stopped when it has asked so often whether to go on.
const MOST_CHECKS: u32 = 20_000;
const MOST_EXTRA_TOWERS: u64 = 3000;
const ROWS: usize = 3;
const COLS: usize = 4;

/// `@` stands for a random cell.
const EFFECTS: [&str; 47] = [
    r#"Give("hp", 20)"#,
    r#"Give("hp", "min(atk, 100 - hp)")"#,
    r#"Give("yellow_keys", 1), Take("hp", 10)"#,
    r#"Take("atk", 5), Give("def", 5)"#,
    r#"Take("def", -5)"#,
    r#"Set("hp", 60)"#,
    r#"Set("atk_factor", 2)"#,
    r#"Set("xp", 2)"#,
    r#"Set("mdef", 10)"#,
    r#"Set("n", 1)"#,
    "Obtain('m')",
    r#"Obtain("charm"), Use("charm")"#,
    r#"Obtain("axe"), Equip("axe")"#,
    r#"Unequip("axe")"#,
    "Afflict(Poisoned)",
    "Afflict(Weakened)",
    "Cure(Weakened), Cure(Poisoned)",
    "Put('P', [@])",
    "Put('A', [@])",
    "Close('b', [@, @])",
    "Remove([@, @])",
    r#"Remove(["here"])"#,
    "Open([@, @])",
    "Hide([@, @])",
    "Show([(1, 1)])",
    "Move(from: @, to: @)",
    r#"SetGround(["ice"], [@, @])"#,
    "MoveHero(@)",
    "Travel(@)",
    "Advance",
    "Enter(@)",
    "Touch(@)",
    "Fight(@)",
    r#"SetMonster(of: "'B'", atk: 0)"#,
    r#"SetMonster(of: "'A'", abilities: [Vampire(50)])"#,
    r#"Say(text: "a"), Note("b"), Give("atk", 5)"#,
    r#"Ask(choices: [(text: "a", do: [Give("atk", 5)]), (text: "b", if: "gold > 0", do: [Give("def", 5)])])"#,
    r#"AskNumber(text: "?", into: "n"), If(if: "n == 1", then: [Give("hp", 30)])"#,
    r#"If(if: "hp < 50", then: [Give("hp", 70)], else: [Take("hp", 10)])"#,
    r#"Switch([(if: "atk == 10", do: [Give("def", 10)]), (if: "count('A') == 0", do: [Give("hp", 40)])])"#,
    r#"While(if: "gold > 0", do: [Take("gold", 1), Give("hp", 30), If(if: "hp < 99", then: [Continue(1)]), Break(1)])"#,
    r#"Call("bless"), Return, Give("hp", 90)"#,
    r#"Together([Give("atk", 5), Stop]), Give("hp", 90)"#,
    r#"At([@], [Remove(["here"])])"#,
    r#"ForEach('A', [Give("hp", 10)])"#,
    r#"Win("w")"#,
    r#"Lose("l")"#,
];
const CONDITIONS: [&str; 12] = [
    "true",
    "true",
    "true",
    "true",
    "col > 1",
    "n",
    "hp < 60",
    "atk == 10",
    "gold > 0",
    "facing == 'down'",
    "count('item') > 1",
    "not n",
];
const EVENTS: [&str; 13] = [
    "Start",
    "Arrive",
    "Step, at: [@]",
    "Leave, at: [@]",
    "Bump, at: [@]",
    "BeforeFight, of: 'A'",
    "Fight",
    "Pickup",
    "Door",
    r#"Use, of: "charm""#,
    "Equip",
    "Unequip",
    "Condition",
];
const ABILITIES: [&str; 28] = [
    "FirstStrike",
    "Magic",
    "Sturdy",
    "MultiHit(2)",
    "ArmourBreak(200)",
    "Counter(50)",
    "Vampire(50)",
    "Fixed(10)",
    "Zone(10)",
    "Pincer",
    "Purify(200)",
    "Imitate",
    "Drain(20)",
    "Infect",
    "Weaken",
    "Curse",
    "WideZone(10, 2, Cross)",
    "Hatred",
    "Repulse(10, Cross)",
    "Explode",
    "Invincible",
    "Degrade(2, 2)",
    "Respawn",
    "Laser(10)",
    "Aura(atk: 50)",
    "Aura(hp: -50, range: 1)",
    "Support",
    "Capture(Cross)",
];
/// The solver makes no claims under chance.
const ABILITIES_OF_FATE: [&str; 5] = ["Dodge", "Critical", "Poison", "SpecialBlow", "Growth"];
const OPTIONS: [&str; 10] = [
    "stay_put: true",
    "negative_damage: true",
    "pincer_cap: true",
    "harm_first: Always",
    "interrupting_conditions: true",
    "reach: true",
    "dash: true",
    "max_hp: 90",
    r#"immune: { Zone: "charm" }"#,
    r#"formulas: { Atk: "charm ? 2 * base : base" }"#,
];

/// What is put into an otherwise plain tower.
#[derive(Clone, Default)]
struct Mechanics {
    /// Each an event and its effects.
    triggers: Vec<(&'static str, &'static str)>,
    ability: &'static str,
    option: &'static str,
    kinds: Vec<String>,
    /// Whether there is something to wear and something to use, which makes many more states.
    has_items: bool,
}

fn with_cells(text: &str, random: &mut Pcg64Mcg) -> String {
    let mut text = text.to_owned();
    while text.contains('@') {
        text = text.replacen('@', &format!("({}, {})", random.random_range(0..ROWS), random.random_range(0..COLS)), 1);
    }
    text
}

/// The seed alone decides the plain tower.
fn tower(mechanics: &Mechanics, seed: u64) -> Arc<Tower> {
    let random = &mut support::random(seed);
    let mut cells: Vec<String> = "AAABPmrsbbaaaSN".chars().map(String::from).collect();
    cells.extend(if mechanics.has_items { ["[axe]", "[charm]"] } else { ["a", "b"] }.map(String::from));
    cells.shuffle(random);
    for (cell, kind) in cells.iter_mut().zip(&mechanics.kinds) {
        *cell = format!("[{kind}]");
    }
    cells.truncate(ROWS * COLS - 3);
    // The stairs lead to the treasure, or only to potions, or there are none.
    let upstairs = *[Some("jaBy bPbb"), Some("ajAP ABbb bybb"), Some("ajPP"), None, None].choose(random).unwrap();
    let has_treasure_upstairs = upstairs.is_some_and(|floor| floor.contains('y'));
    if upstairs.is_some() && !has_treasure_upstairs {
        cells[ROWS * COLS - 4] = "i".into();
    }
    cells.shuffle(random);
    cells.insert(0, "a".into());
    cells.extend(["B".into(), if has_treasure_upstairs { "i" } else { "y" }.into()]);
    let floor: Vec<_> = cells.chunks(COLS).map(<[String]>::concat).collect();
    let hp = random.random_range(3..12) * 10;

    let mut triggers = String::new();
    for (event, effects) in &mechanics.triggers {
        let condition = CONDITIONS.choose(random).unwrap();
        let once = random.random_bool(0.8);
        triggers +=
            &with_cells(&format!(r#"(on: {event}, if: "{condition}", once: {once}, do: [{effects}]),"#), random);
    }
    let Mechanics { ability, option, .. } = mechanics;
    let fields = format!(
        r#"hero: (hp: {hp}, atk: 10, def: 5, mdef: 5, row: 0, col: 0), options: (hatred: 10, weakness: Points(5), {option}),
        legend: {{
            'A': Monster(hp: 20, atk: 20, def: 0, abilities: [{ability}]),
            'B': Monster(hp: 30, atk: 20, def: 0, gold: 1, xp: 2),
            'P': Item(hp: 30), 'm': Item(atk: 5), 'N': Lock(needs: "n"), 'S': Shop(price: 1, def: 5),
            "axe": Carried(slot: "hand", bonus: (atk: 5, def: -5)), "charm": Carried(),
        }},
        slots: ["hand"], variables: {{ "n": 0 }}, levels: [(xp: 2, atk: 5)], routines: {{ "bless": [Give("def", 5)] }},
        floors: {{ 1: (hidden: [(1, 1)], triggers: [{triggers}]) }}"#
    );
    let floor = floor.join(" ");
    let floors: Vec<_> = [&floor[..]].into_iter().chain(upstairs).collect();
    try_tower(&fields, &floors).unwrap_or_else(|fault| panic!("{fault:?} in {fields}"))
}

fn every_action(tower: &Tower, state: &State) -> Vec<Action> {
    if state.is_asked() {
        return (0..3).flat_map(|answer| [Action::Choose(answer), Action::Answer(answer.into())]).collect();
    }
    let mut actions = vec![Action::Fly(0), Action::Fly(1), Action::Unequip("axe".parse().unwrap())];
    for direction in Direction::ALL {
        actions.extend([Action::Move, Action::Turn, Action::Cross, Action::Reach].map(|action| action(direction)));
    }
    for aim in Direction::ALL.map(Some).into_iter().chain([None]) {
        actions.extend(Tool::all().filter(|&tool| state.hero.tools[tool] > 0).map(|tool| Action::Use(tool, aim)));
        for (kind, _) in state.inventory(tower) {
            let symbol = tower.kind(kind).symbol;
            actions.push(Action::UseItem(symbol, aim));
            actions.extend(aim.is_none().then_some(Action::Equip(symbol)));
        }
    }
    if tower.options().dash {
        actions.extend(tower.floor(0).cells().map(|at| Action::Dash { row: at.row, col: at.col }));
    }
    actions
}

/// The most HP of any win, or 0. It merges only states that are equal. `None` if there are too many.
fn best_hp(tower: &Tower, from: &State) -> Option<u64> {
    let mut seen = HashSet::from([from.clone()]);
    let mut waiting = vec![from.clone()];
    let mut best = 0;
    while let Some(state) = waiting.pop() {
        if state.won {
            best = best.max(state.hero.hp);
        }
        for action in every_action(tower, &state) {
            let mut next = state.clone();
            if rules::step(tower, &mut next, action).is_ok() && !seen.contains(&next) {
                seen.insert(next.clone());
                waiting.push(next);
            }
        }
        if seen.len() > MOST_STATES {
            return None;
        }
    }
    Some(best)
}

#[derive(Default, Debug)]
struct Tally {
    compared: u32,
    settled: u32,
    winnable: u32,
    /// By annealing alone, which is all that a large tower has.
    won: u32,
    /// The mechanics that changed no tower's best result.
    untested: Vec<String>,
}

impl Tally {
    /// Goes on until the mechanic has mattered, in case the usual number of towers is too few.
    fn compare(&mut self, name: &str, mechanics: impl Fn(&mut Pcg64Mcg) -> Mechanics) {
        let first: u64 = name.bytes().map(u64::from).sum::<u64>() << 32;
        let usual = seeds(8).end;
        let mut has_mattered = false;
        for round in 0..usual + MOST_EXTRA_TOWERS {
            if has_mattered && round >= usual {
                return;
            }
            let seed = first + round;
            let mechanics = mechanics(&mut support::random(!seed));
            let tower = tower(&mechanics, seed);
            let Some(best) = best_hp(&tower, &State::new(&tower)) else { continue };
            if !has_mattered {
                let monsters = mechanics.kinds.iter().filter(|kind| *kind == "A").cloned().collect();
                let plain = self::tower(
                    &Mechanics { kinds: monsters, has_items: mechanics.has_items, ..Mechanics::default() },
                    seed,
                );
                has_mattered = best_hp(&plain, &State::new(&plain)).is_some_and(|plain| plain != best);
            }
            if has_mattered || round < usual {
                self.check(&tower, best);
            }
        }
        self.untested.push(name.to_owned());
    }

    fn check(&mut self, tower: &Tower, best: u64) {
        let checks = AtomicU32::new(0);
        let watch = |_| {
            if checks.fetch_add(1, Relaxed) < MOST_CHECKS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let request = Request { time: Duration::MAX, threads: 1, watch: &watch, ..Request::default() };
        let start = State::new(tower);
        let answer = solve(tower, &start, &request);
        let found = answer.route.as_ref().map_or(0, |route| route.hp);
        let blueprint = tower.blueprint();
        let context = || format!("{:?}\n{}", blueprint.floors, ron::to_string(&blueprint.manifest).unwrap());
        assert!(found <= best && best <= answer.upper_bound, "{best} is not as {answer:?} says: {}", context());
        self.compared += 1;
        self.settled += u32::from(matches!(answer.status(), Status::Optimal | Status::Unwinnable));
        self.winnable += u32::from(best > 0);
        self.won += u32::from(best > 0 && solve_steadily(tower, &start, &[], 3).is_some());
    }

    fn judge(self) {
        println!("{self:?}");
        assert_eq!(self.untested, [""; 0]);
        assert!(self.settled * 10 >= self.compared * 9 && self.won * 10 >= self.winnable * 8, "{self:?}");
    }
}

#[test]
fn nothing_false_is_claimed_of_any_effect() {
    let mut tally = Tally::default();
    for effects in EFFECTS {
        tally.compare(effects, |random| {
            // Some effects only undo others.
            let other = if effects.starts_with("Cure") { "Afflict(Weakened)" } else { EFFECTS.choose(random).unwrap() };
            let mut triggers = vec![(*EVENTS.choose(random).unwrap(), effects)];
            if random.random_bool(0.3) {
                triggers.push((EVENTS.choose(random).unwrap(), other));
            }
            Mechanics { triggers, has_items: true, ..Mechanics::default() }
        });
    }
    tally.judge();
}

#[test]
fn nothing_false_is_claimed_of_any_event_or_option() {
    let mut tally = Tally::default();
    for event in EVENTS {
        tally.compare(event, |random| Mechanics {
            triggers: vec![(event, EFFECTS.choose(random).unwrap())],
            has_items: true,
            ..Mechanics::default()
        });
    }
    for option in OPTIONS {
        tally.compare(option, |random| Mechanics {
            triggers: vec![(EVENTS.choose(random).unwrap(), EFFECTS.choose(random).unwrap())],
            ability: ABILITIES.choose(random).unwrap(),
            option,
            kinds: Vec::new(),
            has_items: true,
        });
    }
    tally.judge();
}

#[test]
fn nothing_false_is_claimed_of_any_ability_or_stock_kind() {
    let mut tally = Tally::default();
    for ability in ABILITIES {
        // Some need company.
        tally.compare(ability, |random| Mechanics {
            ability,
            kinds: vec!["A".into(); random.random_range(0..3)],
            ..Mechanics::default()
        });
    }
    let stock: Vec<_> = stock_kinds().map(|kind| kind.to_string()).collect();
    for kind in &stock {
        tally.compare(kind, |random| Mechanics {
            kinds: vec![kind.clone(), stock.choose(random).unwrap().clone()],
            ability: ["", "Infect", "Weaken", "Curse", "Invincible"].choose(random).unwrap(),
            ..Mechanics::default()
        });
    }
    tally.judge();
}

/// Each is too rare for a random tower.
#[test]
fn no_shortcut_of_a_proof_misses_these_wins() {
    let removal =
        |condition| format!(r#"triggers: [(on: Step, at: [(0, 2)], if: "{condition}", do: [Remove([(0, 4)])])]"#);
    let cases = [
        (format!("floors: {{ 1: ({}) }}", removal("col == 2")), "aaaaby", "ddddd"),
        (format!("floors: {{ 1: ({}) }}", removal("facing == 'left'")), "aaaaby", "dddaddd"),
        (
            r#"variables: { "n": 0 }, legend: { 'L': Terrain(solid: true) }, triggers: [
                (on: Bump, of: 'L', do: [Set("n", 1)]), (on: Pickup, if: "n", do: [Give("hp", 500)])]"#
                .into(),
            "aaay oLbb",
            "dsaswddd",
        ),
        ("hero: (atk: 11, row: 0, col: 0), legend: { 'M': Monster(hp: 5, atk: 1, def: 1, abilities: [Imitate]) }".into(), "aMy nbb", "dd"),
        (
            "hero: (atk: 10, row: 0, col: 0), legend: { 'M': Monster(hp: 5, atk: 1, def: 1, abilities: [Sturdy, Aura(def: 10)]) }".into(),
            "aMy mbb",
            "dd",
        ),
        (
            r#"legend: { 'E': Terrain(no_exit: [Up, Left, Down, Right]) },
            floors: { 1: (triggers: [(on: Step, at: [(1, 1)], do: [Ask(choices: [(text: "a")])])]) }"#
                .into(),
            "aab a[ice]y bEb",
            "sd[choose 1]",
        ),
        (
            r#"legend: { 'B': Box() }, floors: { 1: (triggers: [(on: Bump, at: [(0, 3)], of: 'B', do: [Win("w")])]) }"#.into(),
            "aBaab",
            "ddd",
        ),
        (
            r#"hero: (hp: 5, atk: 1, row: 0, col: 0), legend: { 'G': Gate(guards: "c") }, floors: { 1: (
                portals: [(at: (0, 1), to: (0, 3)), (at: (1, 3), to: (0, 0))],
                triggers: [(on: Leave, at: [(0, 3)], do: [Remove(["here"])])]) }"#
                .into(),
            "a[portal]bcb Gbb[portal]b ybbbb",
            "dsss",
        ),
        (
            r#"hero: (hp: 101, row: 1, col: 1), options: (dash: true),
            legend: { 'E': Terrain(harm: 100), 'P': Monster(hp: 999, atk: 999, def: 999, abilities: [Pincer]) },
            floors: { 1: (portals: [(at: (1, 0), to: (1, 1))], triggers: [(on: Leave, at: [(1, 2)], do: [Lose("l")])]) }"#
                .into(),
            "bbbPbb Eaaaay bbbPbb",
            "ad[dash 1 4]d",
        ),
    ];
    for (fields, floor, route) in cases {
        let tower = try_tower(&fields, &[floor]).unwrap();
        let mut end = State::new(&tower);
        for action in moves(route) {
            rules::step(&tower, &mut end, action).expect(&fields);
        }
        assert!(end.won, "{fields}");
        let request = Request { time: Duration::MAX, threads: 1, ..Request::default() };
        let answer = solve(&tower, &State::new(&tower), &request);
        assert_eq!(
            (answer.route.map(|route| route.hp), answer.upper_bound),
            (Some(end.hero.hp), end.hero.hp),
            "{fields}"
        );
    }
}

/// Those of an enum's variants that no text mentions.
fn missing<T: DeserializeOwned>(texts: &[&str]) -> Vec<&'static str> {
    let error = ron::from_str::<T>("Nonesuch").err().unwrap();
    let ron::Error::NoSuchEnumVariant { expected, .. } = error.code else { panic!("{error}") };
    let words: BTreeSet<_> = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_alphabetic())).collect();
    expected.iter().copied().filter(|variant| !words.contains(variant)).collect()
}

#[test]
fn the_lists_above_are_whole() {
    assert_eq!(missing::<Statement>(&EFFECTS), [""; 0]);
    assert_eq!(missing::<Event>(&EVENTS), [""; 0]);
    assert_eq!(missing::<Ability>(&ABILITIES), ABILITIES_OF_FATE);
}
