use magic_tower::text::{Describe, Language};
use magic_tower::tower::import::mota::events::{plain_text, read_data, symbol};
use magic_tower::tower::rules;
use serde_json::json;

use super::{end_of, end_of_partial, mark, places, set, talk};

#[test]
fn expressions_have_javascripts_meaning() {
    let cases = [
        ("status:atk - (status:def - 3) * 2", 6),
        ("-status:def % 3 + 5", 4),
        ("2 * (status:def - 8) ** 3", 16),
        ("Math.round(status:def / 4) + Math.floor(-status:def / 4) + Math.max(1, status:def, 3)", 10),
        ("parseInt(-status:def / 4) + 9", 7),
        ("!status:def == 0", 1),
        ("flag:unset || status:def && 7", 7),
        ("flag:始 + flags.始 + hero.def + core.getFlag('other', 5)", 23),
        ("status:hp > 5 ? status:x == 0 ? 3 : 4 : 5", 3),
        ("status:direction === 'right' && core.nextX(2)", 2),
        ("item:yellowKey + core.hasItem('pickaxe') + item:nothing", 2),
        ("enemy:imp.atk + enemy:imp:money + core.values.hatred", 30),
        ("blockId:2,1 == 'imp' && blockCls:3,1 != 'enemys' && blockNumber:1,1 === 3", 1),
        ("core.getBlock(2, 0) === null && core.getBlock(3, 1).event.canBreak", 1),
        ("['bread', 'imp'].indexOf(core.getBlockId(2, 1, 'F1'))", 1),
        ("core.status.floorId == 'F1' && core.canBattle('imp') && buff:atk && equip:0 == null", 1),
        ("(function (n) { if (n > 15) return 1; var twice = n * 2; return twice; })(status:def)", 20),
        ("'3' * '4' + ('1' + 2) * 1", 24),
        ("status:def > 1 & status:def < 5 | status:x == 0", 1),
        ("[4, 5, 6][status:def - 9]", 5),
        ("blockCls:2,1.indexOf('enemy') + core.material.enemys[blockId:2,1].hp", 40),
    ];
    let commands: Vec<_> =
        cases.iter().zip(0..).map(|((text, _), index)| set(&format!("flag:r{index}"), "=", text)).collect();
    let mut project = talk(commands.into());
    project.hero()["flags"] = json!({ "始": 4 });
    project.hero()["items"]["tools"] = json!({ "yellowKey": 2 });
    let state = end_of(&project, "R");
    for ((text, value), index) in cases.into_iter().zip(0..) {
        assert_eq!(state.held(symbol(&format!("flag_r{index}"))), value, "{text}");
    }
}

#[test]
fn set_value_has_every_operator() {
    let steps = [("=", "7"), ("**=", "2"), ("+=", "11"), ("-=", "2"), ("*=", "3"), ("//=", "4"), ("%=", "30")];
    let limits = [("max=", "20"), ("min=", "19"), ("/=", "2")];
    for (steps, gold) in [(steps.to_vec(), 13), ([&steps[..], &limits].concat(), 9)] {
        let commands: Vec<_> = steps.iter().map(|(operator, value)| set("status:money", operator, value)).collect();
        assert_eq!(super::gold(&talk(commands.into()), "R"), gold);
    }
}

#[test]
fn a_switch_belongs_to_its_cell_and_a_temporary_to_one_run() {
    let commands = json!([
        set("switch:A", "+=", "1"),
        set("temp:A", "+=", "1"),
        set("status:money", "=", "switch:A * 10 + temp:A")
    ]);
    let mut project = talk(commands.clone());
    project.floors[0]["events"]["0,1"] = commands;
    assert_eq!(super::gold(&project, "R3"), 31);
    assert_eq!(super::gold(&project, "R3D"), 11);
}

#[test]
fn what_is_not_understood_is_listed_with_its_place_and_the_rest_runs() {
    let branch =
        json!({ "type": "if", "condition": "true", "true": [set("status:money", "=", "core.rand(9)"), mark(2)] });
    let project = talk(json!([mark(1), branch, { "type": "dance" }, { "type": "playSound" }, mark(3)]));
    let imported = project.import();
    assert_eq!(places(&imported), ["floors/F1.js: events[1,0][1].true[0]", "floors/F1.js: events[1,0][2]"]);
    for language in [Language::English, Language::Chinese] {
        assert!(imported.skipped()[0].what.describe(language).contains("core.rand(9)"));
    }
    assert_eq!(end_of_partial(&project, "R").hero.gold, 123);
}

#[test]
fn a_default_is_listed_where_the_flag_can_also_be_zero() {
    let project = talk(json!([set("flag:n", "=", "0"), set("status:money", "=", "core.getFlag('n', 5)")]));
    assert_eq!(places(&project.import()), ["floors/F1.js: events[1,0][1]"]);
}

#[test]
fn a_text_has_its_speaker_and_values_and_no_escapes() {
    let text = "\t[Old Tom,imp]\u{8}[up]  Pay \r[gold]${status:def * 2}\r {or} \\i[bread]${'lea' + 've'}, ${core.odd()}.\\n Now! ";
    let played = talk(json!([{ "type": "confirm", "text": text }])).play("R");
    let tower = played.game.tower();
    let saying = rules::question(tower, played.game.state()).unwrap().saying;
    assert_eq!(saying.text.describe(Language::English), "Pay 20 {or} leave, ?. Now!");
    assert_eq!(saying.name.describe(Language::Chinese), "Old Tom");
    assert_eq!(saying.speaker, tower.kind_id_of(symbol("imp")));
}

#[test]
fn lines_that_were_broken_to_fit_are_joined() {
    assert_eq!(
        plain_text("这一行很长很长很长很长很长很长很长很\n长。\n\n\n甲\n乙\n"),
        "这一行很长很长很长很长很长很长很长很长。\n\n甲\n乙"
    );
}

#[test]
fn any_id_becomes_a_name_of_its_own() {
    let ids = ["bat", "hp", "wall", "not", "7up", "a", "a-b", "a.b", "ab", ""];
    let names: std::collections::BTreeSet<_> = ids.map(symbol).into();
    assert_eq!(names.len(), ids.len());
    assert_eq!(symbol("bat").to_string(), "bat");
    for name in names {
        let expr: magic_tower::tower::definition::Expr = name.to_string().parse().unwrap();
        assert_eq!(*expr.root(), magic_tower::tower::definition::Node::Variable(name, None));
    }
}

#[test]
fn deep_nesting_is_refused_and_never_overflows_the_stack() {
    for opening in ["(", "[", "{a:", "!", "a?b:", "a=", "x=>", "`${", "if(a);else ", "new ", "a**", "/'/,(", "l:"] {
        let deep = opening.repeat(50_000);
        assert!(read_data(&format!("var a = {deep}1")).is_err(), "{opening}");
        assert!(read_data(&format!("{deep}1")).is_err(), "{opening}");
    }
    // These are long, but oxc reads them in a loop.
    for link in [".a", "()", "&&a", "<a"] {
        let project = talk(json!([set("status:money", "=", &format!("hero{}", link.repeat(50_000)))]));
        assert_eq!(project.import().skipped().len(), 1, "{link}");
    }
    assert_eq!(read_data("var a = { b: [!0, -1, '((((',], /* ( */ };").unwrap(), json!({ "b": [true, -1, "(((("] }));
}

#[test]
fn nesting_that_looks_like_a_string_or_a_regular_expression_does_not_overflow_the_stack() {
    // After `)`, a slash looks like a division, and so the quote like the start of a string. After `++` it is the reverse.
    for disguise in ["if (a) /'/; a = ", "a++ / "] {
        for opening in ["(", "[", "{a:", "!", "a?b:", "x=>", "`${", "new ", "a(", "class extends ", "function(){"] {
            let source = format!("{disguise}{}", opening.repeat(20_000));
            assert!(read_data(&source).is_err(), "{disguise}{opening}");
        }
    }
    let whole = format!("var a = 1; a++ / {}1{}", "[".repeat(20_000), "]".repeat(20_000));
    assert_eq!(read_data(&whole), Ok(json!(1)));
    assert!(read_data(&format!("a++ / {}", "(".repeat(2_000_000))).is_err());
}

#[test]
fn a_floors_ratio_is_read_as_an_event_has_set_it() {
    let read = set("status:money", "=", "status:money * 10 + core.status.maps.F1.ratio");
    let project = talk(json!([read, { "type": "setFloor", "name": "ratio", "value": "3" }, read]));
    assert_eq!(end_of(&project, "R").hero.gold, 13);
}
