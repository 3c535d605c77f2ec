//! Random towers of every mechanic, played at random.

use std::sync::Arc;

use magic_tower::tower::definition::{Direction, Manifest, Symbol, Tower, stock_kinds};
use magic_tower::tower::history::{Game, Reach, UndoGroup, route};
use magic_tower::tower::rules::{self, Action, Fact};
use magic_tower::tower::walk;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::try_tower;

const SIDE: u8 = 6;
const ABILITIES: [&str; 9] = [
    "Purify(200), Imitate",
    "Drain(12.5), Infect",
    "Weaken, Curse, Hatred",
    "WideZone(3, 2, Square), Respawn",
    "Repulse(4, Square), Pincer",
    "Capture(Cross), Degrade(1, 1)",
    "Laser(2), Support",
    "Aura(hp: 10, def: -150, range: 2, stacks: true), Invincible",
    "Explode",
];
const EFFECTS: [&str; 24] = [
    r#"Give("n", "hp / (n - n)")"#,
    r#"Take("atk", 7), Set("def_factor", "n - 1")"#,
    r#"Set("xp", "n * 3"), Set("gold", "-(9 ** 99)")"#,
    r#"Obtain("panacea"), Use("panacea")"#,
    r#"Equip("axe")"#,
    r#"Afflict(Weakened)"#,
    r#"Put('1', ["ahead(1)", "hero"])"#,
    r#"Close('i', ["here"]), Put('j', ["ahead(2)"])"#,
    r#"Open(["ahead(1)"])"#,
    r#"Hide(["find('monster')"])"#,
    r#"At(["ahead(1)", "hero"], [Show(["here"])])"#,
    r#"Move(from: "find('solid')", to: "offset(hero, n, 1)")"#,
    r#"SetGround(["ice"], ["ahead(1)"])"#,
    r#"MoveHero("at(2, n, 1)")"#,
    r#"Travel("find('empty', 1)")"#,
    "Advance",
    r#"Enter("ahead(1)")"#,
    r#"Touch("ahead(-1)")"#,
    r#"Fight("find('monster')")"#,
    r#"SetMonster(of: "'c'", hp: "n", atk: "9 ** 99", def: -1, gold: "9 ** 99")"#,
    r#"Ask(choices: [(text: "{n}", do: [Return]), (text: "b", if: "n > 1")])"#,
    r#"AskNumber(text: "?", into: "n")"#,
    r#"ForEach("item", [Together([Remove(["here"])]), Break(1)])"#,
    r#"If(if: "reaches('stairs') and can_beat('c')", then: [Stop])"#,
];
const EVENTS: [&str; 9] = ["Arrive", "Step", "Leave", "Bump", "BeforeFight", "Fight", "Pickup", "Door", "Condition"];

fn manifest_fields(random: &mut Pcg64Mcg) -> String {
    let mut triggers = String::new();
    for _ in 0..8 {
        let event = EVENTS.choose(random).unwrap();
        let effects = [(); 2].map(|()| *EFFECTS.choose(random).unwrap()).join(", ");
        let condition = format!("(row + col + n) % 4 == {}", random.random_range(0..4));
        let flags = format!("once: {}, known: {}", random.random_bool(0.7), random.random_bool(0.3));
        triggers += &format!(r#"(on: {event}, if: "{condition}", {flags}, do: [{effects}]),"#);
    }
    let switches = ["stay_put", "negative_damage", "float_shares", "pincer_cap", "interrupting_conditions"];
    let options: String = switches.map(|name| format!("{name}: {},", random.random_bool(0.5))).concat();
    fields_with(&triggers, &options)
}

fn fields_with(triggers: &str, options: &str) -> String {
    let monsters = ABILITIES.iter().zip(1..).map(|(abilities, digit)| {
        format!("'{digit}': Monster(hp: 30, atk: 14, def: 2, gold: 1, xp: 1, abilities: [{abilities}]),")
    });
    let monsters: String = monsters.collect();
    format!(
        r#"legend: {{ {monsters} "axe": Carried(slot: "hand", bonus: (def: -3), percent: (atk: 50)) }}, slots: ["hand"],
        variables: {{ 'n': 0, "axe": 1, "flight_wand": 1, "mdef": 5 }}, levels: [(xp: 2, atk: 1)],
        options: ({options} reach: true, dash: true, hatred: 2), triggers: [{triggers}],
        floors: {{ 1: (hidden: [(2, 2)], portals: [(at: (1, 1), to: (2, 3, 3), crossable: true)]) }}"#
    )
}

/// With the effects, abilities and events that there were when its fingerprint was pinned.
pub fn fixed_tower() -> Arc<Tower> {
    let triggers =
        EVENTS.map(|event| format!("(on: {event}, if: false, do: [{}]),", EFFECTS[..24].join(", "))).concat();
    try_tower(&fields_with(&triggers, "stay_put: true,"), &["a[portal]a aaa aac"]).unwrap()
}

pub fn tower(seed: u64) -> Arc<Tower> {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let stock: Vec<_> = stock_kinds().collect();
    let letters: Vec<_> = "aaaaaaaaaaaaaaaabbcmnorsk123456789".chars().collect();
    let mut floors = [String::new(), String::new()];
    for floor in &mut floors {
        for index in 0..SIDE * SIDE {
            if index == 0 {
                floor.push('a');
            } else if index == SIDE + 1 {
                *floor += "[portal]";
            } else if random.random_bool(0.25) {
                *floor += &format!("[{}]", stock.choose(random).unwrap());
            } else {
                floor.push(*letters.choose(random).unwrap());
            }
            if index % SIDE == SIDE - 1 {
                floor.push(' ');
            }
        }
    }
    try_tower(&manifest_fields(random), &[&floors[0], &floors[1]]).unwrap()
}

pub fn any_action(game: &Game, random: &mut Pcg64Mcg) -> Action {
    let direction = *Direction::ALL.choose(random).unwrap();
    let held = game.state().inventory(game.tower());
    let item = held.choose(random).map_or(Symbol::Letter('?'), |&(kind, _)| game.tower().kind(kind).symbol);
    let rare = [
        Action::Turn(direction),
        Action::Cross(direction),
        Action::Reach(direction),
        Action::Dash { row: random.random_range(0..=SIDE), col: random.random_range(0..=SIDE) },
        Action::UseItem(item, Some(direction)),
        Action::Equip(item),
        Action::Unequip("axe".parse().unwrap()),
        Action::Fly(random.random_range(0..4)),
        Action::Choose(random.random_range(0..3)),
        Action::Answer(random.random_range(0..5)),
    ];
    if game.state().is_asked() || random.random_bool(0.3) {
        *rare.choose(random).unwrap()
    } else {
        Action::Move(direction)
    }
}

/// Plays one action as the window does, and checks that its facts account for all that changed.
fn play(game: &mut Game, action: Action) {
    let tower = game.tower().clone();
    let Ok(encounter) = rules::plan(&tower, game.state(), action) else { return };
    let mut hero = game.state().hero;
    let mut pos = game.state().pos;
    let mut kinds: Vec<_> = tower.cells().map(|at| game.state().kind_id_at(&tower, at)).collect();
    game.resolve(action, UndoGroup::Single, &encounter, |fact| {
        if let Fact::Gained(good, amount) = fact {
            hero[good] += amount;
        } else if let Fact::Lost(good, amount) = fact {
            hero[good] -= amount;
        } else if let Fact::HeroMoved { to, .. } = fact {
            pos = to;
        } else if let Fact::CellChanged { at, to, .. } = fact {
            kinds[tower.cell_index(at)] = to;
        }
    });
    assert_eq!((hero, pos), (game.state().hero, game.state().pos));
    assert!(tower.cells().all(|at| kinds[tower.cell_index(at)] == game.state().kind_id_at(&tower, at)));
}

#[test]
fn random_games_replay_from_their_text_in_a_stored_copy_of_the_tower() {
    let mut moves_made = 0;
    for seed in 0..150 {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let mut game = Game::new(tower(seed));
        for turn in 0..150 {
            if game.state().is_over() {
                game.undo(Reach::OneMove);
            }
            let action = any_action(&game, random);
            play(&mut game, action);
            if turn % 30 == 0 {
                for action in walk::collect(game.tower(), game.state()) {
                    play(&mut game, action);
                }
            }
        }
        let mut blueprint = game.tower().blueprint().clone();
        blueprint.manifest = Manifest::parse("", &ron::to_string(&blueprint.manifest).unwrap()).unwrap();
        let copy = Tower::from_blueprint(blueprint).unwrap();
        assert_eq!(copy.fingerprint(), game.tower().fingerprint());
        let replayed = route::play(copy.into(), "", &route::to_text(&game.route()), None).unwrap();
        assert_eq!((replayed.refused, replayed.game.state()), (0, game.state()), "seed {seed}");
        moves_made += game.route().len();
    }
    assert!(moves_made > 5000, "{moves_made}");
}
