//! Effects, the facts that they give, and a world in which things appear, close and move.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use magic_tower::text::Language;
use magic_tower::tower::definition::{FloorSet, Good, KeyColor, KindId, Pos, Thing, Tower};
use magic_tower::tower::history::{Game, UndoGroup};
use magic_tower::tower::rules::{self, Effect, Encounter, Fact, Refusal, State, Variable};
use magic_tower::tower::{insight, walk, wording};
use proptest::prelude::*;
use rand::RngExt;

use crate::support::{self, bots, moves, towers};

/// The hero starts in the first cell. The last floor holds a sample of each kind that effects put elsewhere.
fn tower(floors: &[&str]) -> Arc<Tower> {
    let manifest = r#"(hero: (row: 0, col: 0, gold: 9), legend: {
        'G': Gate(guards: "c"), '$': Shop(price: 2, rise: By(3), atk: 3),
        'Z': Monster(hp: 1, atk: 0, def: 0, abilities: [Zone(30)], says: [(en: "Halt")])})"#;
    towers::tower(manifest, &[floors, &["abcdsoGZy"]].concat())
}

fn cell(row: u8, col: u8) -> Pos {
    Pos { floor: 0, row, col }
}

fn kind(tower: &Tower, letter: char) -> KindId {
    tower.kind_id_of(letter).unwrap()
}

fn apply(tower: &Tower, state: &mut State, effect: Effect) -> Vec<Fact> {
    let mut facts = Vec::new();
    rules::apply(tower, state, effect, &mut |fact| facts.push(fact));
    facts
}

fn step(tower: &Tower, state: &mut State, key: &str) -> Result<Encounter, Refusal> {
    rules::step(tower, state, moves(key)[0])
}

fn facts_of(game: &mut Game, key: &str) -> Vec<Fact> {
    let action = moves(key)[0];
    let encounter = rules::plan(game.tower(), game.state(), action).unwrap();
    let mut facts = Vec::new();
    game.resolve(action, UndoGroup::Single, &encounter, |fact| facts.push(fact));
    facts
}

#[test]
fn beating_the_last_guard_reports_each_consequence_in_order() {
    let tower = &tower(&["acG"]);
    let mut game = Game::new(tower.clone());
    let gate = kind(tower, 'G');
    let expected = [
        Fact::Lost(Good::Hp, 50),
        Fact::CellChanged { at: cell(0, 1), from: Some(kind(tower, 'c')), to: None },
        Fact::CellChanged { at: cell(0, 2), from: Some(gate), to: None },
        Fact::GateOpened { at: cell(0, 2), kind: gate },
        Fact::HeroMoved { from: cell(0, 0), to: cell(0, 1) },
        Fact::Gained(Good::Gold, 1),
    ];
    assert_eq!(facts_of(&mut game, "d"), expected);
    assert_eq!(game.route(), moves("d"));
}

#[test]
fn purchases_stairs_and_the_treasure_report_their_facts() {
    let mut game = Game::new(tower(&["ai $b", "jy"]));
    let variable = Variable::Purchases { seller: cell(1, 0), ware: 0 };
    let bought = [
        Fact::Lost(Good::Gold, 2),
        Fact::Gained(Good::Atk, 3),
        Fact::VariableChanged { variable, from: 0.0.into(), to: 1.0.into() },
    ];
    assert_eq!(facts_of(&mut game, "s"), bought);
    let upstairs = Pos { floor: 1, row: 0, col: 0 };
    let climbed = [Fact::HeroMoved { from: cell(0, 0), to: upstairs }, Fact::FloorFirstVisited(1)];
    assert_eq!(facts_of(&mut game, "d"), climbed);
    assert_eq!(facts_of(&mut game, "d").last(), Some(&Fact::Won));
}

#[test]
fn a_hero_who_loses_all_his_hp_falls() {
    let tower = &tower(&["aa"]);
    let mut state = State::new(tower);
    assert_eq!(apply(tower, &mut state, Effect::Take(Good::Hp, 5000)), [Fact::Lost(Good::Hp, 1000), Fact::Fell]);
    assert_eq!(step(tower, &mut state, "d"), Err(Refusal::Defeated));
}

#[test]
fn a_monster_that_appears_is_listed_fought_and_named() {
    let tower = &tower(&["ao"]);
    let mut state = State::new(tower);
    let slime = kind(tower, 'd');
    let appeared = Fact::CellChanged { at: cell(0, 1), from: Some(kind(tower, 'o')), to: Some(slime) };
    assert_eq!(apply(tower, &mut state, Effect::Put(cell(0, 1), slime)), [appeared]);
    assert_eq!(insight::remains(tower, &state, 0), [(slime, 1)]);
    assert_eq!(insight::packs(tower, &state, tower.floor(0).cells())[0].alive, 1);

    let met = step(tower, &mut state, "d").unwrap();
    assert_eq!(wording::move_name(Language::English, tower, &met), "Red slime");
    assert_eq!((state.hero.hp, state.thing_at(tower, cell(0, 1))), (840, &Thing::Floor));
}

#[test]
fn a_way_can_close_behind_the_hero() {
    let tower = &tower(&["aaa"]);
    let mut state = State::new(tower);
    walk::follow(tower, &mut state, &moves("dd")).unwrap();
    apply(tower, &mut state, Effect::Put(cell(0, 1), kind(tower, 's')));
    assert_eq!(step(tower, &mut state, "a"), Err(Refusal::NoKey(KeyColor::Yellow)));
    apply(tower, &mut state, Effect::Put(cell(0, 1), kind(tower, 'b')));
    assert_eq!(walk::trip(tower, &state, cell(0, 0)), None);
}

#[test]
fn a_gate_that_appears_stays_shut_while_its_guard_only_moves() {
    let tower = &tower(&["aa ac"]);
    let mut state = State::new(tower);
    apply(tower, &mut state, Effect::Put(cell(0, 1), kind(tower, 'G')));
    apply(tower, &mut state, Effect::MoveThing { from: cell(1, 1), to: cell(1, 0) });
    assert_eq!(state.thing_at(tower, cell(1, 1)), &Thing::Floor);
    assert_eq!(step(tower, &mut state, "d"), Err(Refusal::Guarded { guards: 1 }));
    assert_eq!(walk::follow(tower, &mut state, &moves("swd")), Ok(()));
}

#[test]
fn a_zone_comes_with_its_monster_to_a_floor_that_had_none() {
    let tower = &tower(&["aaa"]);
    let mut state = State::new(tower);
    apply(tower, &mut state, Effect::Put(cell(0, 2), kind(tower, 'Z')));
    assert_eq!(step(tower, &mut state, "d").unwrap().hazard(), 30);
}

#[test]
fn a_monster_greets_from_the_floor_where_it_now_stands() {
    let tower = &tower(&["aZ", "aa"]);
    let mut state = State::new(tower);
    apply(tower, &mut state, Effect::MoveThing { from: cell(0, 1), to: Pos { floor: 1, row: 0, col: 1 } });
    assert_eq!([0, 1].map(|floor| rules::greetings(tower, &state, floor).len()), [0, 1]);
}

#[test]
fn stairs_that_are_removed_lead_nowhere_and_those_that_are_moved_still_do() {
    let tower = &tower(&["ai aa", "ja"]);
    let mut state = State::new(tower);
    apply(tower, &mut state, Effect::MoveThing { from: cell(0, 1), to: cell(1, 0) });
    assert_eq!(rules::landing(tower, &state, cell(0, 1)), cell(0, 1));
    step(tower, &mut state, "s").unwrap();
    assert_eq!(state.pos, Pos { floor: 1, row: 0, col: 0 });
}

#[test]
fn visited_floors_need_not_be_neighbours() {
    let tower = &tower(&["aa", "aa", "aa"]);
    let mut state = State::new(tower);
    apply(tower, &mut state, Effect::MoveHero(Pos { floor: 2, row: 0, col: 0 }));
    assert_eq!(state.visited, FloorSet::from_iter([0, 2]));
    assert_eq!((state.visited.above(0), state.visited.below(2)), (Some(2), Some(0)));

    let far_apart = FloorSet::from_iter([70, 199]);
    assert_eq!((far_apart.lowest(), far_apart.highest(), far_apart.len()), (Some(70), Some(199), 2));
}

#[test]
fn states_are_equal_however_they_came_about() {
    let tower = &tower(&["aao"]);
    let start = State::new(tower);
    let variable = Variable::Purchases { seller: cell(0, 0), ware: 0 };
    let mut state = start.clone();
    for effect in [
        Effect::MoveThing { from: cell(0, 2), to: cell(0, 1) },
        Effect::SetVariable(variable, 3.0.into()),
        Effect::MoveThing { from: cell(0, 1), to: cell(0, 2) },
        Effect::SetVariable(variable, 0.0.into()),
    ] {
        assert_ne!(apply(tower, &mut state, effect), []);
    }
    let hasher = RandomState::new();
    assert_eq!((&state, hasher.hash_one(&state)), (&start, hasher.hash_one(&start)));

    apply(tower, &mut state, Effect::Put(cell(0, 2), kind(tower, 'a')));
    let mut cleared = start;
    apply(tower, &mut cleared, Effect::Remove(cell(0, 2)));
    assert_eq!(state, cleared);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    /// The window keeps its picture of the game by facts alone.
    #[test]
    fn facts_account_for_every_change(seed: u64) {
        check_facts_against_state(seed);
    }
}

fn check_facts_against_state(seed: u64) {
    let tower = &towers::curious(seed);
    let random = &mut support::random(seed);
    let cells: Vec<_> = tower.cells().collect();
    let mut state = State::new(tower);
    let mut hero = state.hero;
    let mut pos = state.pos;
    let mut kinds: Vec<_> = cells.iter().map(|&at| state.kind_id_at(tower, at)).collect();
    for _ in 0..80 {
        let mut facts = Vec::new();
        if random.random_bool(0.2) {
            let [from, to] = [(); 2].map(|()| cells[random.random_range(0..cells.len())]);
            facts = apply(tower, &mut state, Effect::MoveThing { from, to });
        } else if let Ok(encounter) = rules::plan(tower, &state, bots::any_action(random)) {
            rules::resolve(tower, &mut state, &encounter, |fact| facts.push(fact));
        }
        for fact in facts {
            match fact {
                Fact::Gained(good, amount) => hero[good] += amount,
                Fact::Lost(good, amount) => hero[good] -= amount,
                Fact::HeroMoved { to, .. } => pos = to,
                Fact::CellChanged { at, from, to } => {
                    assert_eq!(kinds[tower.cell_index(at)], from);
                    kinds[tower.cell_index(at)] = to;
                }
                Fact::GainedXp(_) | Fact::VariableChanged { .. } | Fact::GateOpened { .. } | Fact::Spoke(_) => {}
                Fact::FloorFirstVisited(_) | Fact::Seeded(_) | Fact::Won | Fact::Fell | Fact::ThingMoved { .. } => {}
                other => unreachable!("{other:?} is not of a basic tower"),
            }
        }
        assert_eq!((hero, pos), (state.hero, state.pos));
        assert!(cells.iter().all(|&at| kinds[tower.cell_index(at)] == state.kind_id_at(tower, at)));
    }
}
