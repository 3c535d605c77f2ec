//! The ECS: turns agree with the rules, and the board's entities with the state.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use magic_tower::app::play::board::things::{Door, Gate, GridPos, Monster, OfKind, Pickup, Seller, Stairs};
use magic_tower::app::play::board::tiles::{Cover, Layer, TileArt};
use magic_tower::app::play::fight_playback::{FightPlayback, SkipFight};
use magic_tower::app::play::game::Viewing;
use magic_tower::app::play::rewind::Rewind;
use magic_tower::app::play::saving::{QuickLoad, QuickSave};
use magic_tower::app::play::session::{LeaveTower, OpenTower};
use magic_tower::app::play::turn::AcceptRisk;
use magic_tower::app::play::walking::{Act, Browse};
use magic_tower::app::shell::dialogs::stack::CloseAllDialogs;
use magic_tower::app::shell::requests::Request;
use magic_tower::app::shell::tiles::Cell;
use magic_tower::tower::definition::{Builtin, Kind, KindId, Look, Pos, Thing, Tower};
use magic_tower::tower::history::Reach;
use magic_tower::tower::rules::{self, State};
use rand::RngExt;

use crate::app::{corridor, playing};
use crate::support::headless::Headless;
use crate::support::{self, bots, moves, towers};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sort {
    Monster,
    Pickup,
    Door,
    Gate,
    Stairs,
    Seller,
    /// Terrain and boxes have no component of their own.
    Scenery,
}

fn sort_of(kind: &Kind) -> Option<Sort> {
    match &kind.thing {
        Thing::Floor | Thing::Wall => None,
        Thing::Terrain(_) | Thing::Lock(_) if matches!(kind.look, Look::Floor | Look::Wall) => None,
        Thing::Terrain(_) | Thing::Box(_) => Some(Sort::Scenery),
        Thing::Monster(_) => Some(Sort::Monster),
        Thing::Loot(_) => Some(Sort::Pickup),
        Thing::Door(_) | Thing::Lock(_) => Some(Sort::Door),
        Thing::Gate(_) => Some(Sort::Gate),
        Thing::StairsUp | Thing::StairsDown => Some(Sort::Stairs),
        Thing::Shop(_) | Thing::Sage(_) | Thing::Trader(_) | Thing::Merchant(_) => Some(Sort::Seller),
    }
}

fn things_in_state(tower: &Tower, state: &State, floor: u16) -> BTreeMap<Pos, (KindId, Sort)> {
    let mut things = BTreeMap::new();
    for cell in tower.floor(floor).cells() {
        if let Some(sort) = state.kind_at(tower, cell).and_then(sort_of) {
            things.insert(cell, (state.kind_id_at(tower, cell).unwrap(), sort));
        }
    }
    things
}

/// Each must also be a tile in the right map, at its own place, with its own sprite.
fn things_on_board(world: &mut World, tower: &Tower) -> BTreeMap<Pos, (KindId, Sort)> {
    let mut things = BTreeMap::new();
    for thing in world.query_filtered::<EntityRef, With<GridPos>>().iter(world) {
        let marks = [
            (Sort::Monster, thing.contains::<Monster>()),
            (Sort::Pickup, thing.contains::<Pickup>()),
            (Sort::Door, thing.contains::<Door>()),
            (Sort::Gate, thing.contains::<Gate>()),
            (Sort::Stairs, thing.contains::<Stairs>()),
            (Sort::Seller, thing.contains::<Seller>()),
        ];
        let sorts: Vec<_> = marks.into_iter().filter(|&(_, has)| has).map(|(sort, _)| sort).collect();
        assert!(sorts.len() <= 1, "{sorts:?}");
        let sort = sorts.first().copied().unwrap_or(Sort::Scenery);
        let cell = thing.get::<GridPos>().unwrap().0;
        let kind = thing.get::<OfKind>().unwrap().0;

        let map = world.entity(thing.get::<TilemapId>().unwrap().0);
        let place = TilePos { x: cell.col.into(), y: (tower.floor(cell.floor).rows - 1 - cell.row).into() };
        assert_eq!(thing.get::<TilePos>(), Some(&place));
        assert_eq!(map.get::<TileStorage>().unwrap().get(&place), Some(thing.id()));
        assert_eq!(map.get::<Layer>() == Some(&Layer::Monsters), sort == Sort::Monster);
        let sprite = world.resource::<TileArt>().index(tower.kind(kind).into());
        assert_eq!(thing.get::<TileTextureIndex>(), Some(&sprite));
        assert_eq!(things.insert(cell, (kind, sort)), None, "two things on {cell:?}");
    }
    things
}

/// The sprites that lie over the floor, by their cell and depth.
type Covers = BTreeMap<(Pos, usize), TileTextureIndex>;

fn covers_in_state(world: &World, tower: &Tower, state: &State, floor: u16) -> Covers {
    let mut covers = Covers::new();
    for cell in tower.floor(floor).cells() {
        for (depth, &kind) in state.ground_at(tower, cell).iter().enumerate() {
            covers.insert((cell, depth), world.resource::<TileArt>().index(tower.kind(kind).into()));
        }
    }
    covers
}

fn covers_on_board(world: &mut World, floor: u16) -> Covers {
    let mut covers = Covers::new();
    for (cell, cover, &sprite, visible) in world.query::<(&Cell, &Cover, &TileTextureIndex, &TileVisible)>().iter(world)
    {
        if visible.0 {
            covers.insert((Pos { floor, row: cell.row, col: cell.col }, cover.0), sprite);
        }
    }
    covers
}

/// While a fight is watched, the board is as it was before the fight.
#[track_caller]
pub fn assert_board_follows_game(app: &mut Headless, context: &str) {
    let game = app.resource::<FightPlayback>().shown(app.game()).clone();
    let floor = app.resource::<Viewing>().floor(&game);
    let tower = game.tower();
    let expected = things_in_state(tower, game.state(), floor);
    let world = app.world();
    assert_eq!(things_on_board(world, tower), expected, "{context}");

    assert_eq!(covers_on_board(world, floor), covers_in_state(world, tower, game.state(), floor), "{context}");

    let floor_tiles = world.query_filtered::<&Cell, Without<Cover>>().iter(world).count();
    assert_eq!(floor_tiles, tower.floor(floor).cells().count(), "{context}");
    let ground_tiles = world.query::<&Cell>().iter(world).count();
    let indexed: usize = world.query::<&TileStorage>().iter(world).map(|map| map.iter().flatten().count()).sum();
    assert_eq!(indexed, ground_tiles + expected.len(), "{context}");
}

fn under_fate(tower: &Tower) -> Arc<Tower> {
    let mut blueprint = tower.blueprint().clone();
    blueprint.manifest.rules = Builtin::Fate.tower().blueprint().manifest.rules.clone();
    Tower::from_blueprint(blueprint).unwrap().into()
}

#[test]
fn the_entities_follow_the_state_through_moves_undo_loads_and_browsing() {
    let (mut app, _home) = playing(towers::classic());
    let mut watched_fights = 0;
    let mut changes_of_floor = 0;
    for seed in 0..54 {
        let tower = if seed % 9 == 0 { towers::rooms(seed, 2, true) } else { towers::curious(seed) };
        let tower = if seed % 2 == 0 { tower } else { under_fate(&tower) };
        let random = &mut support::random(seed);
        app.request(OpenTower(tower));
        app.step();
        for round in 0..25 {
            let floor = app.game().state().pos.floor;
            let interruptions: [Request; 8] = [
                Rewind::Undo(Reach::OneEvent).into(),
                Rewind::Undo(Reach::OneMove).into(),
                Rewind::Redo(Reach::OneEvent).into(),
                Rewind::Restart.into(),
                QuickSave.into(),
                QuickLoad.into(),
                SkipFight.into(),
                Browse(random.random_range(0..3)).into(),
            ];
            app.request(CloseAllDialogs);
            for _ in 0..random.random_range(1..12) {
                if random.random_bool(0.15) {
                    app.request(interruptions[random.random_range(0..interruptions.len())].clone());
                } else {
                    app.request(AcceptRisk(bots::any_action(random)));
                }
            }
            app.wait(1, Duration::from_millis(16));
            assert_board_follows_game(&mut app, &format!("seed {seed}, round {round}"));
            if app.resource::<FightPlayback>().is_running() {
                watched_fights += 1;
            }
            if app.game().state().pos.floor != floor {
                changes_of_floor += 1;
            }
        }
    }
    assert!(watched_fights >= 3 && changes_of_floor >= 20, "{watched_fights} and {changes_of_floor}");
}

#[test]
fn the_entities_follow_the_best_route_through_the_spire() {
    let (mut app, _home) = playing(Builtin::Spire.tower());
    for (index, part) in moves(Builtin::Spire.par_route()).chunks(97).enumerate() {
        for &action in part {
            app.request(Act(action));
        }
        app.step();
        assert_board_follows_game(&mut app, &format!("part {index}"));
    }
    assert!(app.game().state().won);
}

#[test]
fn nothing_of_a_tower_is_left_on_the_title() {
    let (mut app, _home) = corridor(&["aaaaocay"]);
    app.press(&[KeyCode::KeyD, KeyCode::KeyD]);
    app.request(LeaveTower);
    app.settle();
    let world = app.world();
    let mut leftovers = world.query_filtered::<(), Or<(With<TilePos>, With<TileStorage>, With<Sprite>)>>();
    assert_eq!(leftovers.iter(world).count(), 0);
}

#[test]
fn the_systems_agree_with_step_on_random_actions() {
    let (mut app, _home) = playing(towers::classic());
    for seed in 0..90 {
        let tower = if seed % 4 == 0 { towers::rooms(seed, 2, true) } else { towers::curious(seed) };
        let random = &mut support::random(seed);
        let mut state = State::new(&tower);
        let mut accepted = Vec::new();
        app.request(OpenTower(tower.clone()));
        for burst in [1, 1, 3, 20, 300] {
            for _ in 0..burst {
                let action = bots::any_action(random);
                if rules::step(&tower, &mut state, action).is_ok_and(|met| met.is_move()) {
                    accepted.push(action);
                }
                app.request(Act(action));
            }
            app.step();
            assert_eq!(app.game().state(), &state, "seed {seed}");
            assert_eq!(app.game().route(), accepted, "seed {seed}");
        }
    }
}

#[test]
fn only_the_pictures_that_the_floor_needs_and_that_fit_are_loaded() {
    // With no graphics card there is room for 240 sprites.
    for (rows, all_fit) in [(5, true), (15, false)] {
        let tower = Arc::new(Tower::from_blueprint(crate::large_towers::gallery(4, rows)).unwrap());
        let (mut app, _home) = playing(tower.clone());
        for floor in 0..3 {
            let art = app.resource::<TileArt>();
            let kinds = tower.floor(floor).cells().map(|cell| tower.initial_kind_at(cell));
            let loaded = kinds.filter(|&kind| kind.picture.is_some() && art.has(kind.into())).count();
            assert!(if all_fit { loaded == 20 * rows } else { (200..240).contains(&loaded) }, "{loaded}");
            assert!(!art.has(tower.initial_kind_at(Pos { floor: 3, row: 1, col: 0 }).into()));
            for action in moves("sdw") {
                app.request(Act(action));
                app.settle();
            }
            assert_eq!(app.game().state().pos.floor, floor + 1);
        }
    }
}
