//! Child processes that cannot hang a test: every wait has a deadline, and a child is killed when it is dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// Far more than any command needs, even on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// The built program, in English, with a data folder of its own.
pub fn program(home: &Path, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_magic-tower"));
    command.args(words).current_dir(home);
    command.env("MAGIC_TOWER_HOME", home).env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
    command
}

/// The exit code, and standard output followed by standard error.
pub fn finish(command: &mut Command, input: &str) -> (i32, String) {
    let process = Process::start(command);
    process.send(input);
    process.finish()
}

/// Each pipe has a thread of its own, so that a full one blocks nothing.
pub struct Process {
    child: Child,
    deadline: Instant,
    /// `None` once standard input is closed.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self::writing_to(command, Stdio::piped())
    }

    pub fn writing_to(command: &mut Command, stdout: impl Into<Stdio>) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
        Self {
            deadline: Instant::now() + TIME_LIMIT,
            input: child.stdin.take().map(write_in_background),
            output: read_in_background(child.stdout.take()),
            errors: read_in_background(child.stderr.take()),
            child,
        }
    }

    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = Instant::now() + limit;
        self
    }

    /// A child that has ended misses it.
    pub fn send(&self, text: &str) {
        if let Some(input) = &self.input {
            let _ = input.send(text.to_owned());
        }
    }

    /// Reads standard output up to a line. Gives `false` if it ends first.
    pub fn read_until(&self, wanted: &str) -> bool {
        while let Some(line) = self.next_line(&self.output) {
            if line.trim_ascii_end() == wanted.as_bytes() {
                return true;
            }
        }
        false
    }

    /// What it had written can still be read.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Closes standard input and waits. Gives what [`finish`] does.
    pub fn finish(mut self) -> (i32, String) {
        self.input = None;
        let mut bytes = Vec::new();
        for pipe in [&self.output, &self.errors] {
            while let Some(line) = self.next_line(pipe) {
                bytes.extend(line);
            }
        }
        let text = String::from_utf8(bytes).unwrap();
        while Instant::now() < self.deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                return (status.code().unwrap_or_else(|| panic!("{status}: {text}")), text);
            }
            thread::sleep(POLL_INTERVAL);
        }
        panic!("the child process ran past its deadline: {text}");
    }

    fn next_line(&self, pipe: &Receiver<Vec<u8>>) -> Option<Vec<u8>> {
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        assert!(!time_left.is_zero(), "the child process ran past its deadline");
        match pipe.recv_timeout(time_left) {
            Ok(line) => Some(line),
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => panic!("the child process ran past its deadline"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn write_in_background(mut pipe: impl Write + Send + 'static) -> Sender<String> {
    let (sender, receiver) = mpsc::channel::<String>();
    thread::spawn(move || {
        for text in receiver {
            if pipe.write_all(text.as_bytes()).is_err() {
                return;
            }
        }
    });
    sender
}

/// Line by line, with the line endings.
fn read_in_background(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    let Some(pipe) = pipe else { return receiver };
    thread::spawn(move || {
        let mut reader = BufReader::new(pipe);
        loop {
            let mut line = Vec::new();
            let length = reader.read_until(b'\n', &mut line).unwrap_or(0);
            if length == 0 || sender.send(line).is_err() {
                return;
            }
        }
    });
    receiver
}
