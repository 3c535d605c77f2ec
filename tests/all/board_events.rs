//! The board, its previews and its walks in towers with events and secrets.

use std::sync::Arc;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use magic_tower::app::play::board::layout::Layout;
use magic_tower::app::play::board::scenery;
use magic_tower::app::play::board::things::GridPos;
use magic_tower::app::play::log::Log;
use magic_tower::app::play::overlay::preview::Pointed;
use magic_tower::app::play::rewind::Rewind;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::play::walking::Act;
use magic_tower::app::shell::dialogs::stack::CloseAllDialogs;
use magic_tower::app::shell::input::Inputs;
use magic_tower::app::shell::window::Canvas;
use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Direction, Pos, Tower};
use magic_tower::tower::history::Reach;
use magic_tower::tower::rules::Action;
use rand::RngExt;

use crate::app::{click_cell, column, playing};
use crate::board::assert_board_follows_game;
use crate::support::headless::Headless;
use crate::support::{self, moves, towers};

const FRAME: Duration = Duration::from_millis(30);

fn cell(row: u8, col: u8) -> Pos {
    Pos { floor: 0, row, col }
}

/// The hero starts on the third cell of a corridor's first row.
fn corridor(floor_entry: &str, rows: &str) -> Arc<Tower> {
    let manifest = format!(
        r#"(hero: (hp: 5000, atk: 90, row: 0, col: 2), floors: {{ 1: ({floor_entry}) }}, legend: {{
            '?': Lock(secret: true), 'P': Terrain(solid: true, sprite: Pillar), '!': Lock(secret: true, sprite: Pillar),
            'H': Terrain(solid: true, sprite: Sage), '.': Terrain(), '~': Terrain(afflicts: Poisoned),
            'O': Terrain(sprite: Portal)}})"#
    );
    towers::tower(&manifest, &[rows])
}

fn eventful(stays_put: bool) -> Arc<Tower> {
    let manifest = r#"(hero: (hp: 90000, atk: 90, row: 2, col: 2, yellow_keys: 1), options: (stay_put: STAYS),
        legend: {
            '?': Lock(secret: true), 'L': Lock(), 'B': Box(), '_': Terrain(slides: true), '.': Terrain(),
            '^': Terrain(harm: 5), 'O': Terrain(sprite: Portal),
            'R': Monster(hp: 9, atk: 1, def: 0, abilities: [Repulse(3, Cross)]),
            'C': Monster(hp: 9, atk: 1, def: 0, abilities: [Capture(Cross), Respawn]),
        },
        floors: { 1: (
            tile: '.', hidden: [(0, 0)], ground: [(kind: '^', at: [(1, 1), (2, 3)]), (kind: '_', at: [(1, 1)])],
            portals: [(at: (4, 0), to: (0, 3))],
            triggers: [
                (on: Step, at: [(2, 1)], do: [Show([(0, 0)]), Put('c', [(3, 3)]), SetGround(['_'], [(2, 3)])]),
                (on: Step, at: [(1, 2)], do: [Move(from: (3, 3), to: (0, 4)), Put('b', [(4, 4)]), Fight("'c'")]),
                (on: Door, do: [Hide([(0, 0)]), Open([(0, 1)]), SetGround([], [(1, 1)])]),
            ],
        )})"#;
    towers::tower(
        &manifest.replace("STAYS", &stays_put.to_string()),
        &["msaaa?b aaaBaab Laaa_ab a?Raaab Oa.Cabb bbbbbby"],
    )
}

#[test]
fn the_entities_follow_the_state_through_events_and_their_animations() {
    let (mut app, _home) = playing(eventful(false));
    let mut waiting_things = 0;
    for seed in 0..12 {
        let random = &mut support::random(seed);
        app.request(OpenTower(eventful(seed % 2 == 0)));
        app.step();
        for round in 0..20 {
            app.request(CloseAllDialogs);
            for _ in 0..random.random_range(1..6) {
                if random.random_bool(0.1) {
                    app.request(Rewind::Undo(Reach::OneEvent));
                } else {
                    app.request(Act(Action::Move(Direction::ALL[random.random_range(0..4)])));
                }
            }
            app.wait(1, FRAME);
            assert_board_follows_game(&mut app, &format!("seed {seed}, round {round}"));
            waiting_things += unseen_things(&mut app);
        }
        app.wait(8, 7 * FRAME);
        assert_eq!(unseen_things(&mut app), 0, "seed {seed}");
    }
    assert!(waiting_things > 0);
}

/// Those that a ghost still stands in for.
fn unseen_things(app: &mut Headless) -> usize {
    let world = app.world();
    world.query_filtered::<&TileVisible, With<GridPos>>().iter(world).filter(|visible| !visible.0).count()
}

fn has_preview(app: &mut Headless, cell: Pos) -> bool {
    let centre = Layout::new(&Canvas::default(), app.game().tower(), cell.floor).grid.centre(cell);
    app.world().resource_mut::<Inputs>().hover = Some(Vec2::new(centre.x, centre.y));
    app.step();
    app.resource::<Pointed>().cell() == Some(cell)
}

#[test]
fn secrets_look_and_preview_as_what_they_pass_for() {
    let secret = corridor("hidden: [(0, 4)]", "a.aamay b?b!PHb bb?abb!");
    let plain = corridor("", "aaaaaay bbbPPHb bbbabb!");
    let [secret, plain] = [secret, plain].map(|tower| {
        let (mut app, _home) = playing(tower.clone());
        let state = app.game().state().clone();
        let mut seen = Vec::new();
        for at in tower.cells() {
            let look = scenery::occupant(&tower, &state, at).map(|kind| tower.kind(kind).look);
            seen.push(((scenery::ground(&tower, &state, at), look), has_preview(&mut app, at)));
        }
        assert!(has_preview(&mut app, cell(1, 5)) && !has_preview(&mut app, cell(1, 1)));
        seen
    });
    assert_eq!(secret, plain);
}

#[test]
fn a_clicked_walk_and_collect_stop_at_an_ambush() {
    let ambush = "triggers: [(on: Step, at: [(0, 4)], once: true, do: [Put('c', [(0, 0)])])]";
    let (mut app, _home) = playing(corridor(ambush, "aaaaaamay"));
    click_cell(&mut app, cell(0, 7));
    assert_eq!(column(&app), 4);
    app.request(Rewind::Restart);
    app.press(&[KeyCode::KeyC]);
    assert_eq!(column(&app), 4);
    app.press(&[KeyCode::KeyC]);
    assert_eq!(column(&app), 6);
}

#[test]
fn a_click_on_a_wall_tries_it() {
    let (mut app, _home) = playing(corridor("", "baaaa?ay"));
    click_cell(&mut app, cell(0, 0));
    assert_eq!(column(&app), 1);
    click_cell(&mut app, cell(0, 5));
    assert_eq!(column(&app), 5);
}

#[test]
fn a_held_key_is_let_go_when_an_event_moves_the_hero() {
    let trap = "triggers: [(on: Step, at: [(0, 4)], once: true, do: [MoveHero((0, 0))])]";
    let (mut app, _home) = playing(corridor(trap, "aaaaaaaay"));
    app.key(KeyCode::KeyD, ButtonState::Pressed);
    app.wait(30, FRAME);
    assert_eq!(app.game().route(), moves("dd"));
    assert_eq!(column(&app), 0);
}

#[test]
fn a_key_or_the_menu_steps_onto_a_portal_without_taking_it() {
    let (mut app, _home) = playing(corridor("portals: [(at: (0, 3), to: (0, 0), crossable: true)]", "aaaOaay"));
    app.press(&[KeyCode::KeyX, KeyCode::KeyD]);
    assert_eq!(column(&app), 4);
    app.pad(&[gilrs::Button::Start]);
    app.click("Step onto the stairs");
    assert_eq!(column(&app), 3);
}

#[test]
fn collect_says_that_poison_makes_nothing_free() {
    let (mut app, _home) = playing(corridor("", "aaa~amy"));
    app.press(&[KeyCode::KeyD, KeyCode::KeyC]);
    assert_eq!(column(&app), 3);
    let said = app.resource::<Log>().back().unwrap().describe(Language::English);
    assert!(said.starts_with("Nothing is free while you are poisoned"), "{said}");
}
