//! The real window under Xvfb: `cargo bench --bench window`. Linux only.

#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    use std::time::{Duration, Instant};

    use magic_tower::app::play::board::layout::Layout;
    use magic_tower::app::shell::window::Canvas;
    use magic_tower::tower::definition::Pos;
    use support::desktop::Desktop;
    use support::median;

    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let tower = support::towers::classic();
    let grid = Layout::new(&Canvas::default(), &tower, 0).grid;
    let wall = grid.centre(Pos { floor: 0, row: 0, col: 0 });
    for (what, words, point) in
        [("title", &[][..], [950.0, 440.0].into()), ("first playable frame", &["--tower", "classic"], wall)]
    {
        let times = (0..9).map(|_| {
            let began = Instant::now();
            let _game = desktop.launch(home.path(), words, point);
            began.elapsed()
        });
        println!("launch to {what}: {:.0?}", median(times));
    }

    let blockfall = desktop.launch(home.path(), &["blocks"], [300.0, 590.0].into());
    desktop.focus();
    desktop.xdotool(&["key", "--delay", "60", "Return", "space", "space", "space", "space", "space", "space"]);
    println!("Blockfall: {:.0} frames a second", desktop.frames_a_second(Duration::from_secs(5)));
    drop(blockfall);

    let garden = desktop.launch(home.path(), &["garden"], [1000.0, 400.0].into());
    desktop.focus();
    desktop.xdotool(&["key", "--delay", "300", "Return", "space"]);
    println!("Garden Siege: {:.0} frames a second", desktop.frames_a_second(Duration::from_secs(10)));
    drop(garden);

    let game = desktop.launch(home.path(), &["--tower", "classic"], wall);
    desktop.focus();
    let times = ["a", "d"].into_iter().cycle().take(20).map(|key| {
        std::thread::sleep(Duration::from_millis(500));
        desktop.time_key(key, grid.centre(tower.start()), 8.0)
    });
    println!("key to the screen: {:.0?}", median(times));

    // A tick is a hundredth of a second.
    let per_cent_of_a_core = |seconds| {
        let before = game.cpu_ticks();
        std::thread::sleep(Duration::from_secs(seconds));
        (game.cpu_ticks() - before) as f64 / seconds as f64
    };
    std::thread::sleep(Duration::from_secs(2));
    println!("awake, with no input: {:.1}% of a core", per_cent_of_a_core(6));
    std::thread::sleep(Duration::from_secs(4));
    println!("at rest: {:.1}% of a core, {} MB", per_cent_of_a_core(10), game.megabytes("VmRSS"));
}
