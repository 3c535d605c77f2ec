//! Tools, guarded gates and people.

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Direction, Good, KeyColor, Pos, Thing, Tool};
use magic_tower::tower::history::{Game, Reach, UndoGroup, route};
use magic_tower::tower::rules::Refusal;
use magic_tower::tower::story;

use crate::support::{bots, moves, towers};

const LEGEND: &str = r#"{
    'P': Tool(Pickaxe), 'G': Gate(guards: "c d"),
    'K': Monster(hp: 1, atk: 0, def: 0, boss: true, says: [(en: "Halt", zh: "站住")], last_words: [(en: "Oh")]),
    '1': Sage(gift: (blue_keys: 1), says: [(en: "Take this")]),
    'T': Trader(takes: (hp: 999, gold: 5), gives: (bombs: 2)),
    'M': Merchant(wares: [(price: 1, rise: Double, gives: (atk: 1)), (price: 2, rise: By(3), gives: (red_keys: 1))]),
}"#;

/// The hero starts in the second row and column.
fn game(hero: &str, floors: &[&str]) -> Game {
    Game::new(towers::tower(&format!("(hero: (row: 1, col: 1, {hero}), legend: {LEGEND})"), floors))
}

fn refusal(game: &mut Game, action: &str) -> Refusal {
    game.play(moves(action)[0], UndoGroup::Single).unwrap_err()
}

fn thing(game: &Game, row: u8, col: u8) -> &Thing {
    game.state().thing_at(game.tower(), Pos { floor: 0, row, col })
}

#[test]
fn a_pickaxe_is_carried_and_breaks_one_inner_wall() {
    let game = &mut game("", &["bbbbbb baPbby bbbbbb"]);
    assert_eq!(refusal(game, "[pickaxe d]"), Refusal::NoTool(Tool::Pickaxe));
    bots::play(game, &moves("d"));
    assert_eq!([refusal(game, "[pickaxe w]"), refusal(game, "[pickaxe a]")], [Refusal::NoTarget(Tool::Pickaxe); 2]);
    bots::play(game, &moves("[pickaxe d]"));
    assert_eq!((thing(game, 1, 3), game.state().pos.col), (&Thing::Floor, 2));
    bots::play(game, &moves("d"));
    assert_eq!(refusal(game, "[pickaxe d]"), Refusal::NoTool(Tool::Pickaxe));
    game.undo(Reach::OneEvent);
    assert_eq!((thing(game, 1, 3), game.state().hero.tools[Tool::Pickaxe]), (&Thing::Wall, 1));
}

#[test]
fn a_bomb_removes_a_monster_for_no_gold_but_never_a_boss() {
    let game = &mut game("bombs: 2", &["bKb yaz"]);
    assert_eq!(refusal(game, "[bomb w]"), Refusal::NoTarget(Tool::Bomb));
    bots::play(game, &moves("[bomb d]"));
    let hero = game.state().hero;
    assert_eq!((thing(game, 1, 2), hero.gold, hero.hp, hero.tools[Tool::Bomb]), (&Thing::Floor, 0, 1000, 1));
}

#[test]
fn holy_water_doubles_hp_once() {
    let game = &mut game("holy_water: 1", &["bbb yao"]);
    bots::play(game, &moves("d[drink]"));
    assert_eq!((game.state().hero.hp, refusal(game, "[drink]")), (2100, Refusal::NoTool(Tool::HolyWater)));
}

#[test]
fn a_gate_opens_when_the_last_guard_on_its_floor_is_gone() {
    let game = &mut game("bombs: 1", &["fcbb daGy ibbb", "jc"]);
    assert_eq!(refusal(game, "d"), Refusal::Guarded { guards: 2 });
    bots::play(game, &moves("ws"));
    assert_eq!(refusal(game, "d"), Refusal::Guarded { guards: 1 });
    bots::play(game, &moves("[bomb a]dd"));
    assert!(game.state().won);
}

#[test]
fn a_sage_gives_once_and_a_trader_trades_once() {
    let game = &mut game("gold: 9", &["b1b yaT"]);
    bots::play(game, &moves("w"));
    let at = Pos { floor: 0, row: 0, col: 1 };
    assert_eq!(refusal(game, "w"), Refusal::Greeted { at, direction: Direction::Up });
    assert!(matches!(refusal(game, "d"), Refusal::Greeted { .. }));
    bots::play(game, &moves("[buy d]"));
    let hero = game.state().hero;
    assert_eq!((hero.keys[KeyColor::Blue], hero.hp, hero.gold, hero.tools[Tool::Bomb]), (1, 1, 4, 2));
    assert_eq!(refusal(game, "[buy d]"), Refusal::NotOnOffer);
}

#[test]
fn nobody_pays_with_his_last_hp() {
    let game = &mut game("hp: 999, gold: 9", &["bbb yaT"]);
    assert_eq!(refusal(game, "[buy d]"), Refusal::TooPoor { good: Good::Hp, held: 999, price: 999 });
}

#[test]
fn each_ware_of_each_merchant_rises_by_itself() {
    let game = &mut game("gold: 30", &["bMb yaM"]);
    let prices = moves("[buy d 1][buy d 1][buy d 2][buy d 1][buy d 2][buy w 1][buy d 1]")
        .into_iter()
        .map(|action| game.play(action, UndoGroup::Single).unwrap().price().gold);
    assert_eq!(prices.collect::<Vec<_>>(), [1, 2, 2, 4, 5, 1, 8]);
    assert_eq!(refusal(game, "[buy d 1]"), Refusal::TooPoor { good: Good::Gold, held: 7, price: 16 });
    assert_eq!(refusal(game, "[buy d 3]"), Refusal::NotOnOffer);
}

#[test]
fn a_boss_speaks_on_the_first_visit_and_when_beaten_and_a_sage_when_met() {
    let game = &mut game("", &["b1b yai", "jK"]);
    let said = moves("wddaad").into_iter().map(|action| {
        let met = game.play(action, UndoGroup::Single).unwrap();
        let speeches = story::after(game.tower(), game.state(), &met);
        speeches
            .iter()
            .flat_map(|speech| speech.lines(game.tower()))
            .map(|line| line.describe(Language::Chinese))
            .collect::<String>()
    });
    assert_eq!(said.collect::<Vec<_>>(), ["Take this", "站住", "Oh", "", "", ""]);
}

#[test]
fn every_action_survives_being_written_in_a_route() {
    let actions = [bots::every_action(), moves("[seed 18446744073709551615]")].concat();
    assert_eq!(route::moves(&route::to_text(&actions)), Some(actions));
    assert_eq!(moves("[ BOMB  W ] [buy a]"), moves("[bomb w][buy a 1]"));
    assert!(["[bomb]", "[drink w]", "[buy d 0]", "[pickaxe x]"].iter().all(|text| route::moves(text).is_none()));
}
