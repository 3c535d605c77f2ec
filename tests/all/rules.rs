//! The rules, by the exact events that they give.

use magic_tower::tower::definition::{Gain, Good, KeyColor, KindId, Loot, Monster, Pos, Resources, Tower};
use magic_tower::tower::rules::*;
use proptest::prelude::*;

use crate::support::{self, bots, moves, towers};

fn col(col: u8) -> Pos {
    Pos { floor: 0, row: 0, col }
}

fn onto(column: u8) -> Movement {
    Movement::harmless(col(column))
}

/// A letter's kind in a tower of single rows, which `|` separates.
fn kind(floors: &str, letter: char) -> KindId {
    let floors: Vec<_> = floors.split('|').collect();
    towers::tower("(hero: (row: 0, col: 1))", &floors).kind_id_of(letter).unwrap()
}

/// Plays in a tower of single rows, from the second cell of the first.
fn play(hero: &str, floors: &[&str], keys: &str) -> (Vec<Result<Encounter, Refusal>>, State) {
    let tower: &Tower = &towers::tower(&format!("(hero: (row: 0, col: 1, {hero}))"), floors);
    let mut state = State::new(tower);
    (moves(keys).into_iter().map(|action| step(tower, &mut state, action)).collect(), state)
}

#[test]
fn a_fight_costs_its_loss_and_gives_the_gold_and_the_cell() {
    let (events, state) = play("", &["yac"], "dad");
    let fight = Combat {
        kind: kind("yac", 'c'),
        movement: onto(2),
        fight: Fight { rounds: 6, loss: 50, healing: 0 },
        reward: Some(Reward { gold: 1, xp: 0, levels: None, wins: false }),
    };
    let movement = |to| Ok(Encounter::Movement(onto(to)));
    assert_eq!(events, [Ok(Encounter::Combat(fight)), movement(1), movement(2)]);
    assert_eq!((state.hero.hp, state.hero.gold, state.pos), (950, 1, col(2)));
}

#[test]
fn a_fight_is_refused_at_an_equal_loss_or_an_equal_defence() {
    assert_eq!(
        play("hp: 50", &["yac"], "d").0,
        [Err(Refusal::Fatal { at: col(2), kind: kind("yac", 'c'), hp: 50, loss: 50 })]
    );
    assert_eq!(play("hp: 51", &["yac"], "d").1.hero.hp, 1);
    assert_eq!(
        play("atk: 15", &["yae"], "d").0,
        [Err(Refusal::TooWeak { at: col(2), kind: kind("yae", 'e'), atk: 15, needed: 16 })]
    );
}

#[test]
fn a_monster_weaker_than_the_heros_defence_does_not_heal_him() {
    assert_eq!(play("def: 99", &["yac"], "d").1.hero.hp, 1000);
}

#[test]
fn items_add_up() {
    let (events, state) = play("", &["yamnopqrtv"], "dddddddd");
    assert_eq!(
        events[0],
        Ok(Encounter::Pickup(Pickup {
            kind: kind("yamnopqrtv", 'm'),
            movement: onto(2),
            loot: Loot::Item(Gain { atk: 2, ..Gain::NONE })
        }))
    );
    assert_eq!(
        state.hero,
        Resources { hp: 1400, atk: 12, def: 12, keys: enum_map::EnumMap::from_array([1; 3]), ..Resources::default() }
    );
}

#[test]
fn a_door_takes_one_key_of_its_colour() {
    let (events, state) = play("blue_keys: 1, red_keys: 1", &["yauu"], "dd");
    assert_eq!(
        events,
        [
            Ok(Encounter::Door(Unlock { kind: kind("yauu", 'u'), movement: onto(2), color: Some(KeyColor::Blue) })),
            Err(Refusal::NoKey(KeyColor::Blue))
        ]
    );
    assert_eq!((state.pos, state.hero.keys.into_array()), (col(2), [0, 0, 1]));
}

#[test]
fn a_shop_sells_at_a_fixed_price_and_does_not_move_the_hero() {
    let (events, state) = play("gold: 45", &["laky"], "dad");
    let purchases: Vec<_> = events.into_iter().map(|event| event.map(|met| (met.intent(), met.price()))).collect();
    let bought = |at| Ok((Intent::Buy(col(at), 0), Resources::only(Good::Gold, 20)));
    assert_eq!(purchases, [bought(2), bought(0), Err(Refusal::TooPoor { good: Good::Gold, held: 5, price: 20 })]);
    assert_eq!((state.pos, state.hero.atk, state.hero.def), (col(1), 13, 13));
}

#[test]
fn stairs_act_when_stepped_onto_and_not_while_stood_on() {
    let upstairs = |col| Pos { floor: 1, row: 0, col };
    let (events, state) = play("", &["yai", "ja"], "dwda");
    let climb = |letter, at, to: Pos| {
        Ok(Encounter::Stairs(Climb {
            kind: kind("yai|ja", letter),
            at,
            to,
            is_first_visit: to.floor == 1,
            has_event: false,
        }))
    };
    let movement = Ok(Encounter::Movement(Movement::harmless(upstairs(1))));
    assert_eq!(
        events,
        [climb('i', col(2), upstairs(0)), Err(Refusal::Wall), movement, climb('j', upstairs(0), col(2))]
    );
    assert_eq!(state.visited, (0..=1).into());
}

#[test]
fn walls_and_edges_refuse_and_so_does_a_won_game() {
    let (events, state) = play("", &["yab"], "dsad");
    let treasure = Ok(Encounter::Pickup(Pickup { kind: kind("yab", 'y'), movement: onto(0), loot: Loot::Treasure }));
    assert_eq!(events, [Err(Refusal::Wall), Err(Refusal::Wall), treasure, Err(Refusal::AlreadyWon)]);
    assert!(state.won);
}

#[test]
fn danger_goes_by_thirds() {
    let dangers = [99, 100, 199, 200, 299, 300].map(|loss| Danger::of(Some(loss), 300));
    assert_eq!(
        dangers,
        [Danger::Slight, Danger::Serious, Danger::Serious, Danger::Grave, Danger::Grave, Danger::Fatal]
    );
}

#[test]
fn arithmetic_saturates() {
    let hero = Resources { hp: u64::MAX, atk: 1, ..Resources::default() };
    let monster = Monster { hp: u64::MAX, atk: 9, ..Monster::default() };
    assert_eq!(hero.with(Gain { hp: 5, ..Gain::NONE }).hp, u64::MAX);
    assert_eq!(forecast(FightContext::new(&hero, &monster)).unwrap().loss, u64::MAX);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn only_a_refusal_or_talk_changes_nothing(seed: u64) {
        let tower = towers::curious(seed);
        let random = &mut support::random(seed);
        let mut state = State::new(&tower);
        for _ in 0..60 {
            let before = state.clone();
            let is_move = step(&tower, &mut state, bots::any_action(random)).is_ok_and(|met| met.is_move());
            prop_assert_eq!(is_move, state != before);
        }
    }
}
