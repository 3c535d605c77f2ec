//! The rules, by the exact events that they give.

use magic_tower::tower::definition::{Gain, Hero, KeyColor, Loot, Monster, Pos, Shop, Tower};
use magic_tower::tower::rules::*;
use proptest::prelude::*;

use crate::support::{self, bots, moves, towers};

const SLIME: Monster = Monster { hp: 50, atk: 20, def: 1, gold: 1, wins: false };

fn col(col: u8) -> Pos {
    Pos { floor: 0, row: 0, col }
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
    let fight = Combat { at: col(2), monster: SLIME, fight: Fight { rounds: 6, loss: 50 } };
    let stride = |to| Ok(Encounter::Stride(Stride { at: col(to) }));
    assert_eq!(events, [Ok(Encounter::Combat(fight)), stride(1), stride(2)]);
    assert_eq!((state.hero.hp, state.hero.gold, state.pos), (950, 1, col(2)));
}

#[test]
fn a_fight_is_refused_at_an_equal_loss_or_an_equal_defence() {
    assert_eq!(play("hp: 50", &["yac"], "d").0, [Err(Refusal::Fatal { at: col(2), hp: 50, loss: 50 })]);
    assert_eq!(play("hp: 51", &["yac"], "d").1.hero.hp, 1);
    assert_eq!(play("atk: 15", &["yae"], "d").0, [Err(Refusal::TooWeak { at: col(2), atk: 15, needed: 16 })]);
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
        Ok(Encounter::Pickup(Pickup { at: col(2), loot: Loot::Item(Gain { atk: 2, ..Gain::NONE }) }))
    );
    assert_eq!(state.hero, Hero { hp: 1400, atk: 12, def: 12, gold: 0, keys: enum_map::EnumMap::from_array([1; 3]) });
}

#[test]
fn a_door_takes_one_key_of_its_colour() {
    let (events, state) = play("blue_keys: 1, red_keys: 1", &["yauu"], "dd");
    assert_eq!(
        events,
        [Ok(Encounter::Door(Unlock { at: col(2), color: KeyColor::Blue })), Err(Refusal::NoKey(KeyColor::Blue))]
    );
    assert_eq!((state.pos, state.hero.keys.into_array()), (col(2), [0, 0, 1]));
}

#[test]
fn a_shop_sells_at_a_fixed_price_and_does_not_move_the_hero() {
    let (events, state) = play("gold: 45", &["laky"], "dad");
    let bought = |at, atk, def| {
        Ok(Encounter::Shop(Purchase { at: col(at), shop: Shop { price: 20, gain: Gain { hp: 0, atk, def } } }))
    };
    assert_eq!(events, [bought(2, 3, 0), bought(0, 0, 3), Err(Refusal::TooPoor { gold: 5, price: 20 })]);
    assert_eq!((state.pos, state.hero.atk, state.hero.def), (col(1), 13, 13));
}

#[test]
fn stairs_act_when_stepped_onto_and_not_while_stood_on() {
    let upstairs = |col| Pos { floor: 1, row: 0, col };
    let (events, state) = play("", &["yai", "ja"], "dwda");
    let climb = |at, to| Ok(Encounter::Stairs(Climb { at, to }));
    let stride = Ok(Encounter::Stride(Stride { at: upstairs(1) }));
    assert_eq!(events, [climb(col(2), upstairs(0)), Err(Refusal::Wall), stride, climb(upstairs(0), col(2))]);
    assert_eq!(state.visited, 0..=1);
}

#[test]
fn walls_and_edges_refuse_and_so_does_a_won_game() {
    let (events, state) = play("", &["yab"], "dsad");
    let treasure = Ok(Encounter::Pickup(Pickup { at: col(0), loot: Loot::Treasure }));
    assert_eq!(events, [Err(Refusal::Wall), Err(Refusal::Wall), treasure, Err(Refusal::AlreadyWon)]);
    assert!(state.won);
}

#[test]
fn danger_goes_by_thirds() {
    let dangers = [99, 100, 199, 200, 299, 300].map(|loss| Danger::of(Some(Fight { rounds: 2, loss }), 300));
    assert_eq!(
        dangers,
        [Danger::Slight, Danger::Serious, Danger::Serious, Danger::Grave, Danger::Grave, Danger::Fatal]
    );
}

#[test]
fn arithmetic_saturates() {
    let hero = Hero { hp: u64::MAX, atk: 1, ..Hero::default() };
    assert_eq!(hero.with(Gain { hp: 5, ..Gain::NONE }).hp, u64::MAX);
    assert_eq!(forecast(&hero, &Monster { hp: u64::MAX, atk: 9, def: 0, ..SLIME }).unwrap().loss, u64::MAX);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_formula_equals_a_fight_blow_by_blow(hp in 1..400_u64, [atk, def, own_atk, own_def] in [0..60_u64, 0..30, 0..60, 0..60]) {
        let fought = (own_atk > def).then(|| {
            let (mut left, mut fight) = (hp, Fight { rounds: 0, loss: 0 });
            while left > 0 {
                (left, fight.rounds) = (left.saturating_sub(own_atk - def), fight.rounds + 1);
                fight.loss += if left > 0 { atk.saturating_sub(own_def) } else { 0 };
            }
            fight
        });
        prop_assert_eq!(forecast(&Hero { atk: own_atk, def: own_def, ..Hero::default() }, &Monster { hp, atk, def, ..SLIME }), fought);
    }

    #[test]
    fn a_refusal_changes_nothing(seed: u64) {
        let (tower, random) = (towers::tiny(seed), &mut support::random(seed));
        let mut state = State::new(&tower);
        for _ in 0..60 {
            let before = state.clone();
            let refused = step(&tower, &mut state, bots::random_action(random)).is_err();
            prop_assert_eq!(refused, state == before);
        }
    }
}
