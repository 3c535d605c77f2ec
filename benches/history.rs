//! 100,000 moves of history: `cargo bench --bench history`. Frames are our systems and egui's layout, with no renderer.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use magic_tower::app::play::controls::Control;
use magic_tower::app::play::game::CurrentGame;
use magic_tower::app::play::profile::{Coaching, Profile};
use magic_tower::app::play::rewind::Rewind;
use magic_tower::app::play::session::OpenTower;
use magic_tower::app::shell::dialogs::stack::CloseDialog;
use magic_tower::app::shell::persisted::Persisted;
use magic_tower::app::shell::requests::Request;
use magic_tower::tower::definition::Builtin;
use magic_tower::tower::history::{Game, Reach, Slots, UndoGroup};
use rand::RngExt;
use support::headless::Headless;
use support::{bots, towers};

const MOVES: usize = 100_000;

/// Random steps from points of a winning route, with a new branch after every `branch_length`.
fn wandering(branch_length: usize) -> Game {
    let mut game = Game::new(towers::classic());
    let random = &mut support::random(1);
    bots::play(&mut game, &support::moves(Builtin::Classic.par_route())[..1200]);
    let trunk: Vec<_> = game.tree().ancestry(game.cursor()).collect();
    while game.tree().move_count() < MOVES {
        if game.state().won {
            game.undo(Reach::OneMove);
        }
        if game.play(bots::random_action(random), UndoGroup::Single).is_ok()
            && game.tree().move_count().is_multiple_of(branch_length)
            && game.tree().move_count() < MOVES
        {
            game.jump(trunk[random.random_range(0..trunk.len())]);
        }
    }
    game
}

fn time(what: &str, mut work: impl FnMut(usize)) {
    let mut times = Vec::new();
    for round in 0..21 {
        let began = Instant::now();
        work(round);
        times.push(began.elapsed());
    }
    times.sort();
    println!("  {what}: median {:.1?}, worst {:.1?}", times[10], times[20]);
}

fn main() {
    for (shape, branch_length) in [("one line", MOVES), ("2,000 branches", 50)] {
        println!("{shape}");
        let home = tempfile::tempdir().unwrap();
        let game = wandering(branch_length);
        let slots = Slots::new(home.path());
        time("save", |_| {
            slots.quick_save(&game).unwrap();
        });
        time("load", |_| game.clone().load(slots.quick_load(game.tower()).unwrap().unwrap()));

        let mut app = Headless::new(home.path());
        app.request(OpenTower(game.tower().clone()));
        app.settle();
        app.world().resource_mut::<CurrentGame>().0 = game.clone();
        assert_eq!(app.resource::<Persisted<Profile>>().coach, Coaching::Full);
        let nodes: Vec<_> = game.tree().moves().map(|(node, _)| node).collect();
        let mut frame = |request: Option<Request>| {
            if let Some(request) = request {
                app.request(request);
            }
            app.step();
        };
        time("a frame with an undo", |_| frame(Some(Rewind::Undo(Reach::OneMove).into())));
        time("a frame with a jump", |round| frame(Some(Rewind::Jump(nodes[MOVES - 1 - round * 997]).into())));
        time("a frame that opens or closes History", |round| {
            frame(Some(if round % 2 == 0 { Control::History.request() } else { CloseDialog.into() }))
        });
        time("a frame with History open", |_| frame(None));
    }
}
