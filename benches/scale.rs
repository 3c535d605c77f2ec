//! Each feature through the built program, on a usual tower, on ten times that, and on a vast one:
//! `cargo bench --bench scale`. Linux only, with GNU time.

#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    for (floors, side) in [(5, 7), (50, 7), (100, 32)] {
        linux::measure(floors, side);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File};
    use std::path::Path;
    use std::process::Command;
    use std::time::{Duration, Instant};

    use magic_tower::app::play::board::layout::Layout;
    use magic_tower::app::shell::window::Canvas;
    use magic_tower::tower::definition::{Pos, Tower, TowerFiles};
    use magic_tower::tower::draft;
    use magic_tower::tower::history::{SlotKind, Slots};

    use super::support::desktop::Desktop;
    use super::support::{median, towers};

    pub fn measure(floors: usize, side: usize) {
        let folder = tempfile::tempdir().unwrap();
        let blueprint = towers::stack(floors, side);
        let home = folder.path();
        let manifest_text = Some(draft::manifest_text(&blueprint.manifest, None));
        draft::write(&home.join("tower"), &TowerFiles { blueprint, manifest_text }).unwrap();
        println!("{floors} floors of {0}×{0}", 2 * side - 1);

        call(home, "check", "check tower", "");
        let answer = call(home, "solve --first", "solve tower --first --json --seconds 60", "");
        let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
        let route = answer["route"].as_str().unwrap_or("d");
        println!("    {}, in {} moves", answer["status"], route.len());
        call(home, "solve for 2 s", "solve tower --seconds 2", "");
        call(home, "replay", "replay tower -", route);
        let play = |what: &str, commands: &str| call(home, &format!("term: {what}"), "term --tower tower", commands);
        play("100 moves", &"d\na\n".repeat(50));
        play("the monster manual", "f\n");
        play("a hint", "hint\n");
        play("the route, and a save", &format!("{}\nsave\n", &route[..route.len() - 1]));
        play("a load, and 100 undos", &format!("load\nundo\nredo\n{}", "undo\n".repeat(100)));
        // The window is to begin at the start, and not where the terminal left off.
        for slot in Slots::new(home).all().into_iter().filter(|slot| slot.kind == SlotKind::Auto) {
            slot.delete().unwrap();
        }
        window(home);
    }

    /// Gives what the program printed.
    fn call(home: &Path, what: &str, words: &str, input: &str) -> String {
        fs::write(home.join("input"), input).unwrap();
        let mut command = Command::new("time");
        command.args(["-f", "%M", env!("CARGO_BIN_EXE_magic-tower")]).args(words.split(' '));
        command.current_dir(home).env("MAGIC_TOWER_HOME", home).stdin(File::open(home.join("input")).unwrap());
        let began = Instant::now();
        let output = command.output().expect("GNU time");
        let kilobytes: u64 = String::from_utf8_lossy(&output.stderr).trim().parse().unwrap();
        println!("  {what}: {:.1?}, {} MB", began.elapsed(), kilobytes / 1024);
        String::from_utf8(output.stdout).unwrap()
    }

    fn window(home: &Path) {
        let desktop = Desktop::start();
        let tower = Tower::open(&home.join("tower")).unwrap();
        let grid = Layout::new(&Canvas::default(), &tower, 0).grid;
        let [hero, wall] = [0, 1].map(|at| grid.centre(Pos { floor: 0, row: at, col: at }));
        let press = |keys: [&str; 2], point, reach| {
            let timed = |key| {
                std::thread::sleep(Duration::from_millis(500));
                desktop.time_key(key, point, reach)
            };
            median(keys.into_iter().cycle().take(12).map(timed))
        };
        let launch = |what: &str, words: &[&str], point| {
            let began = Instant::now();
            let program = desktop.launch(home, words, point);
            println!("  window: launch to {what}: {:.1?}", began.elapsed());
            desktop.focus();
            program
        };

        let game = launch("play", &["--tower", "tower"], wall);
        println!("  window: a move: {:.1?}", press(["d", "a"], hero, (wall.x - hero.x) / 8.0));
        for (dialog, key) in [("History", "t"), ("Saved games", "l")] {
            println!("  window: {dialog}: {:.1?}", press([key; 2], wall, 0.0));
        }
        println!("  window: at play: {} MB at most", game.megabytes("VmHWM"));
        drop(game);

        let editor = launch("the editor", &["edit", "tower"], wall);
        let floor = grid.centre(Pos { floor: 0, row: 0, col: 1 });
        // A click that comes with the focus only brings the window forward.
        std::thread::sleep(Duration::from_millis(300));
        desktop.click(floor);
        println!("  window: an edit: {:.1?}", press(["z", "y"], floor, (wall.x - hero.x) / 8.0));
        println!("  window: editing: {} MB at most", editor.megabytes("VmHWM"));
    }
}
