//! The real program in a real window, on a private X display. Needs Xvfb and xdotool.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use bevy_egui::egui::Pos2;
use tempfile::TempDir;

use super::process;

const TIME_LIMIT: Duration = Duration::from_secs(120);
const WIDTH: u64 = 1280;
/// The window leaves room for a title bar and a taskbar, and so has its usual size at the top left of this.
const HEIGHT: u64 = 896;

/// Killed when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn about(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).unwrap()
    }

    /// In user and system mode together.
    pub fn cpu_ticks(&self) -> u64 {
        let stat = self.about("stat");
        let (_, after_name) = stat.rsplit_once(')').unwrap();
        after_name.split_whitespace().skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
    }

    /// `VmRSS` is the memory in use, and `VmHWM` its peak.
    pub fn megabytes(&self, figure: &str) -> u64 {
        let kilobytes = |line: &str| line.strip_prefix(figure)?.split_whitespace().nth(1)?.parse::<u64>().ok();
        self.about("status").lines().find_map(kilobytes).unwrap() / 1024
    }
}

pub struct Desktop {
    _server: Running,
    display: String,
    screen: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        let screen = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
            .arg(screen.path());
        let mut server =
            Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb: see scripts/setup"));
        let output = BufReader::new(server.0.stdout.take().unwrap());
        let (sender, first_line) = mpsc::channel();
        std::thread::spawn(move || sender.send(output.lines().next()));
        let number = first_line.recv_timeout(TIME_LIMIT).unwrap().expect("Xvfb has ended").unwrap();
        Self { _server: server, display: format!(":{number}"), screen }
    }

    pub fn command(&self, home: &Path, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_magic-tower"));
        command.args(["--lang", "en"]).args(words).current_dir(home).env("MAGIC_TOWER_HOME", home);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Returns once the window has drawn something at `point`. It has the keyboard after [`Self::focus`].
    pub fn launch(&self, home: &Path, words: &[&str], point: Pos2) -> Running {
        wait_until("the screen is empty", || self.pixel(point) == [0; 3]);
        let game = Running(self.command(home, words).stderr(Stdio::null()).spawn().unwrap());
        wait_until("something is drawn", || self.pixel(point).iter().any(|&channel| channel > 0x30));
        game
    }

    pub fn focus(&self) {
        self.xdotool(&["search", "--sync", "--name", "Magic Tower", "windowfocus", "--sync"]);
    }

    pub fn xdotool(&self, words: &[&str]) {
        let (code, output) = process::finish(Command::new("xdotool").args(words).env("DISPLAY", &self.display), "");
        assert_eq!(code, 0, "{output}");
    }

    pub fn click(&self, point: Pos2) {
        self.xdotool(&["mousemove", &format!("{:.0}", point.x), &format!("{:.0}", point.y), "click", "1"]);
    }

    /// Blue, green and red, from the end of the screen's XWD file.
    pub fn pixel(&self, point: Pos2) -> [u8; 3] {
        let file = File::open(self.screen.path().join("Xvfb_screen0")).unwrap();
        let mut pixel = [0; 3];
        file.read_exact_at(&mut pixel, offset(&file, point)).unwrap();
        pixel
    }

    /// From a key until anything changes near a point.
    pub fn time_key(&self, key: &str, point: Pos2, reach: f32) -> Duration {
        let watched = || [-reach, 0.0, reach].map(|aside| self.pixel(point + [aside * 2.5, aside].into()));
        let before = watched();
        self.xdotool(&["key", "--delay", "0", key]);
        let pressed = Instant::now();
        wait_until("the screen changes", || watched() != before);
        pressed.elapsed()
    }

    /// Marks a pixel of the screen over and over, and counts how often the window paints over it.
    pub fn frames_a_second(&self, during: Duration) -> f64 {
        const MARK: [u8; 3] = [1, 2, 3];
        let file = File::options().write(true).open(self.screen.path().join("Xvfb_screen0")).unwrap();
        let point = Pos2::new(3.0, 3.0);
        let began = Instant::now();
        let mut frames = 0;
        while began.elapsed() < during {
            file.write_all_at(&MARK, offset(&file, point)).unwrap();
            wait_until("a frame is drawn", || self.pixel(point) != MARK);
            frames += 1;
        }
        f64::from(frames) / began.elapsed().as_secs_f64()
    }
}

fn offset(screen: &File, point: Pos2) -> u64 {
    screen.metadata().unwrap().len() - 4 * WIDTH * HEIGHT + 4 * (point.y as u64 * WIDTH + point.x as u64)
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < TIME_LIMIT, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
