use magic_tower::tower::definition::{Expr, ExprError, Function, Manifest};

use super::Play;

#[test]
fn operators_bind_as_documented() {
    Play::new("", &["a"]).expect(
        "1 + 2 * 3 == 7; (1 + 2) * 3 == 9; 10 - 4 - 3 == 3; 2 ** 3 ** 2 == 512; -2 ** 2 == -4; 2 ** -1 == 0.5; 7 % 4 == 3;
        7 / 2 == 3.5; not 1 == 2; (0 or 5) == 5; (3 and 4) == 4; 1 or 0 and 0; (0 ? 1 : 0 ? 2 : 3) == 3; 1 <= 1; 2 >= 1;
        1 < 2; not 1 > 2; 'a' != 'b'; 'a' != 0; -0 == 0; true == 1; none == false",
    );
}

#[test]
fn arithmetic_functions_round_as_documented() {
    Play::new("", &["a"]).expect(
        "min(3, 1, 2) == 1; max(3, 1, 2) == 3; abs(-2) == 2; sqrt(9) == 3; round(2.5) == 3; round(-2.5) == -2;
        round_down(-0.5) == -1; round_up(0.1) == 1; truncate(-1.9) == -1",
    );
}

#[test]
fn cells_and_floors_can_be_read() {
    let fields = r#"floors: { 2: (id: "attic", ratio: 3) }, groups: { "soft": ['c', 'o'] }"#;
    let mut play = Play::new(fields, &["aic abo", "jac"]);
    play.expect(
        "hero == at(1, 0, 0); offset(hero, 1, 2) == at(1, 2); ahead(1) == at(1, 0); not on_map(ahead(2));
        row_of(at(1, 2)) == 1; col_of(at(1, 2)) == 2; floor_of(at('attic', 0, 0)) == 2; rows(1) == 2; cols(2) == 3;
        floor_number('cellar') == none; thing(hero) == none; thing(at(0, 2)) == 'c'; is('o', 'soft'); not is(ahead(9), 'empty');
        count('soft') == 2; count('monster', 'attic') == 1; find('soft') == at(0, 2); find('door') == none;
        near('stairs'); not near('soft'); not reaches('o'); reaches('wall'); not visited(2); left_at(1) == none",
    );
    play.go("d")
        .expect("floor_id == 'attic'; ratio == 3; visited('attic'); left_at(1) == at(1, 0, 0); facing == 'right'");
}

#[test]
fn reaching_goes_only_over_bare_floor() {
    let fields = r#"legend: { 'R': Terrain(name: "Rug") }"#;
    Play::new(fields, &["aaac"]).expect("reaches('c')");
    Play::new(fields, &["amac"]).expect("not reaches('c')").go("d").expect("reaches('c')");
    let mut play = Play::new(fields, &["aRac"]);
    play.expect("not reaches('c')").go("d").expect("not reaches('c'); reaches('R')").go("d").expect("reaches('c')");
}

#[test]
fn fights_can_be_asked_about() {
    let mut play = Play::after("Put('z', [(0, 1)]), Put('x', [(0, 2)])", "", &["aaac"]);
    play.expect(
        "damage('c') == 20; can_beat(at(0, 3)); damage('z') == none; not can_beat('z'); monster('x', 'gold') == 20",
    );
}

#[test]
fn a_faulty_expression_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Expr>().unwrap_err();
    assert_eq!(error("1 +"), ExprError::EndsEarly);
    assert_eq!(error("'open"), ExprError::EndsEarly);
    assert_eq!(error("hp = 3"), ExprError::Unexpected("= 3".into()));
    assert_eq!(error("hp and or"), ExprError::Unexpected("or".into()));
    assert_eq!(error("rand(3)"), ExprError::UnknownFunction("rand".into()));
    assert_eq!(error("abs()"), ExprError::ArgumentCount(Function::Abs));
    for opening in ["(", "-", "not ", "abs(", "2 ** ", "1 ? 1 : ", "n["] {
        assert_eq!(error(&opening.repeat(400)), ExprError::TooLong, "{opening}");
    }
}

#[test]
fn the_longest_expression_can_be_worked_out() {
    Play::new("", &["a"]).expect(&format!("{}1==1990", "1+".repeat(1989)));
}

#[test]
fn each_form_is_stored_as_it_was_written() {
    let text = r#"(variables: { 'a': 1, 'b': -0.1, 'c': true, 'd': (1, 2), 'e': (1, 2, 3), 'f': "a  + 1" },
        gauges: [(name: "{{{a}}}", value: 1), (name: (zh: "甲"), value: 1), (name: "", value: 1)])"#;
    let manifest = Manifest::parse("", text).unwrap();
    let stored = ron::to_string(&manifest).unwrap();
    assert!(stored.contains(r#"{'a':1,'b':-0.1,'c':true,'d':(1,2),'e':(1,2,3),'f':"a  + 1"}"#), "{stored}");
    assert_eq!(Manifest::parse("", &stored).unwrap(), manifest);
}
