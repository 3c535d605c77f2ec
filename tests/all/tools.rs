//! Tools, guarded gates and people.

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{
    Direction, Good, KeyColor, Look, Loot, Manifest, Pos, Problem, Thing, Tool, ToolData,
};
use magic_tower::tower::history::{Game, Reach, UndoGroup, route};
use magic_tower::tower::rules::{self, Encounter, Fact, Refusal, Reply, Talk};
use magic_tower::tower::wording;

use crate::support::{bots, in_project, moves, towers};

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

fn talk(game: &mut Game, action: &str) -> Talk {
    let moves_before = game.tree().move_count();
    let Ok(Encounter::Talk(talk)) = game.play(moves(action)[0], UndoGroup::Single) else { panic!("no talk") };
    assert_eq!(game.tree().move_count(), moves_before);
    talk
}

fn tool(command: &str) -> Tool {
    Tool::with_command(command).unwrap()
}

fn thing(game: &Game, row: u8, col: u8) -> &Thing {
    game.state().thing_at(game.tower(), Pos { floor: 0, row, col })
}

#[test]
fn a_pickaxe_is_carried_and_breaks_one_inner_wall() {
    let game = &mut game("", &["bbbbbb baPbby bbbbbb"]);
    assert_eq!(refusal(game, "[pickaxe d]"), Refusal::NoTool(tool("pickaxe")));
    bots::play(game, &moves("d"));
    assert_eq!([refusal(game, "[pickaxe w]"), refusal(game, "[pickaxe a]")], [Refusal::NoTarget(tool("pickaxe")); 2]);
    bots::play(game, &moves("[pickaxe d]"));
    assert_eq!((thing(game, 1, 3), game.state().pos.col), (&Thing::Floor, 2));
    bots::play(game, &moves("d"));
    assert_eq!(refusal(game, "[pickaxe d]"), Refusal::NoTool(tool("pickaxe")));
    game.undo(Reach::OneEvent);
    assert_eq!((thing(game, 1, 3), game.state().hero.tools[tool("pickaxe")]), (&Thing::Wall, 1));
}

#[test]
fn a_bomb_removes_a_monster_for_no_gold_but_never_a_boss() {
    let game = &mut game("bombs: 2", &["bKb yaz"]);
    assert_eq!(refusal(game, "[bomb w]"), Refusal::NoTarget(tool("bomb")));
    bots::play(game, &moves("[bomb d]"));
    let hero = game.state().hero;
    assert_eq!((thing(game, 1, 2), hero.gold, hero.hp, hero.tools[tool("bomb")]), (&Thing::Floor, 0, 1000, 1));
}

#[test]
fn holy_water_doubles_hp_once() {
    let game = &mut game("holy_water: 1", &["bbb yao"]);
    bots::play(game, &moves("d[drink]"));
    assert_eq!((game.state().hero.hp, refusal(game, "[drink]")), (2100, Refusal::NoTool(tool("drink"))));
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
    let with_sage = talk(game, "w");
    assert_eq!((with_sage.at, with_sage.direction), (at, Direction::Up));
    assert!(matches!(with_sage.reply, Reply::Speech(_)));
    assert_eq!(talk(game, "d").reply, Reply::Menu);
    bots::play(game, &moves("[buy d]"));
    let hero = game.state().hero;
    assert_eq!((hero.keys[KeyColor::Blue], hero.hp, hero.gold, hero.tools[tool("bomb")]), (1, 1, 4, 2));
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
        let tower = game.tower().clone();
        let met = rules::plan(&tower, game.state(), action).unwrap();
        let mut words = String::new();
        game.resolve(action, UndoGroup::Single, &met, |fact| {
            if let Fact::Spoke(speech) = fact {
                words.extend(speech.lines(&tower).iter().map(|line| line.describe(Language::Chinese)));
            }
        });
        words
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

#[test]
fn a_route_counts_talk_as_a_refused_move() {
    let tower = game("", &["b1b yaT"]).tower().clone();
    let played = route::play(tower, "", "wwda", None).unwrap();
    assert_eq!((played.refused, played.game.route()), (2, moves("wa")));
}

#[test]
fn every_row_of_the_table_has_its_sprite_and_messages() {
    for tool in Tool::all() {
        let id = tool.data().id;
        assert!(in_project(&format!("assets/sprites/{id}.svg")).is_file(), "{id}");
        let own = if tool.is_aimed() { "refused-" } else { "hint-" };
        for language in [Language::English, Language::Chinese] {
            for message in ["", "unit-", "effect-", "met-", "control-", own].map(|prefix| format!("{prefix}{id}")) {
                assert_ne!(language.format(&message, None), message, "{language:?}");
            }
            assert!(!wording::unit(language, Good::Tool(tool), 2).contains('$'));
        }
    }
}

#[test]
fn every_row_of_the_table_can_be_written_in_a_tower() {
    for tool in Tool::all() {
        let ToolData { name, field, .. } = tool.data();
        let manifest = format!(
            "(hero: (row: 0, col: 0, {field}: 2),
              legend: {{'P': Tool({name}), '1': Sage(gift: ({field}: 3), sprite: {name})}})"
        );
        let tower = towers::tower(&manifest, &["aP1y"]);
        let [lying, sage] = ['P', '1'].map(|letter| tower.kind(tower.kind_id_of(letter).unwrap()));
        assert_eq!(tower.hero().tools[tool], 2);
        assert_eq!((&lying.thing, lying.look), (&Thing::Loot(Loot::Tool(tool)), Look::Tool(tool)));
        assert_eq!((sage.thing.wares()[0].gives.tools[tool], sage.look), (3, Look::Tool(tool)));
    }
}

#[test]
fn a_misspelt_or_repeated_tool_is_a_fault_that_lists_the_choices() {
    let problem = |text| Manifest::parse("tower.ron", text).unwrap_err().problem;
    for (text, choices) in [
        ("(hero: (bomb: 1))", "red_keys, mdef, pickaxes, bombs, holy_water"),
        ("(legend: {'1': Sage(gift: (bomb: 1))})", "red_keys, mdef, pickaxes, bombs, holy_water"),
        ("(legend: {'P': Tool(Bom)})", "Pickaxe, Bomb, HolyWater"),
        ("(legend: {'1': Sage(sprite: Unknown)})", "Merchant, Pickaxe, Bomb, HolyWater"),
    ] {
        assert!(
            matches!(problem(text), Problem::UnknownField { expected, .. } if expected.contains(choices)),
            "{text}"
        );
    }
    assert_eq!(problem("(hero: (bombs: 1, bombs: 2))"), Problem::GivenTwice("bombs".into()));
}
