//! Routes as text: `wasd` for moves, and any other command in square brackets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Game, Reach, UndoGroup, h5route};
use crate::platform::clock;
use crate::platform::storage::{self, StoreError};
use crate::tower::definition::{Direction, Fault, Place, Problem, Tool, Tower};
use crate::tower::rules::Action;

pub use super::h5route::Played;

/// About twice the route through a tower at every limit.
pub const MAX_ROUTE_BYTES: u64 = 8 << 20;
const MOVES_PER_LINE: usize = 120;
/// Of an unknown word, in an error.
const MAX_QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Act(Action),
    Undo,
    Redo,
    Restart,
}

pub fn to_text(route: &[Action]) -> String {
    let mut text = String::new();
    for &action in route {
        append(action, &mut text);
    }
    text
}

/// Like [`to_text`], in lines that suit a file.
pub fn to_lines(route: &[Action]) -> String {
    route.chunks(MOVES_PER_LINE).map(|line| to_text(line) + "\n").collect()
}

pub(super) fn append(action: Action, text: &mut String) {
    if let Action::Move(direction) = action {
        text.push(direction.letter());
    } else {
        *text += &format!("[{}]", command_for(action));
    }
}

/// The terminal's command for an action.
pub fn command_for(action: Action) -> String {
    match action {
        Action::Move(direction) => direction.letter().into(),
        Action::Use(tool, None) => tool.data().command.into(),
        Action::Use(tool, Some(direction)) => format!("{} {}", tool.data().command, direction.letter()),
        Action::Buy(direction, ware) => format!("buy {} {}", direction.letter(), u16::from(ware) + 1),
        Action::Seed(seed) => format!("seed {seed}"),
        Action::Turn(direction) => format!("turn {}", direction.letter()),
        Action::Cross(direction) => format!("cross {}", direction.letter()),
        Action::Reach(direction) => format!("take {}", direction.letter()),
        Action::Dash { row, col } => format!("dash {row} {col}"),
        Action::UseItem(item, None) => format!("use {item}"),
        Action::UseItem(item, Some(direction)) => format!("use {item} {}", direction.letter()),
        Action::Equip(item) => format!("equip {item}"),
        Action::Unequip(item) => format!("unequip {item}"),
        Action::Fly(floor) => format!("fly {}", u32::from(floor) + 1),
        Action::Choose(index) => format!("choose {}", u16::from(index) + 1),
        Action::Answer(number) => format!("answer {number}"),
    }
}

/// The action of a command, unless it is a plain move. Only an item's name keeps its letter case.
pub fn action_of(command: &str) -> Option<Action> {
    let direction = |word: &str| Direction::from_letter(word.parse().ok()?);
    let item = || command.split_whitespace().nth(1)?.parse().ok();
    match command.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["turn", toward] => direction(toward).map(Action::Turn),
        ["cross", toward] => direction(toward).map(Action::Cross),
        ["take", toward] => direction(toward).map(Action::Reach),
        ["dash", row, col] => Some(Action::Dash { row: row.parse().ok()?, col: col.parse().ok()? }),
        ["use", _] => Some(Action::UseItem(item()?, None)),
        ["use", _, toward] => Some(Action::UseItem(item()?, Some(direction(toward)?))),
        ["equip", _] => item().map(Action::Equip),
        ["unequip", _] => item().map(Action::Unequip),
        ["fly", floor] => floor.parse::<u16>().ok()?.checked_sub(1).map(Action::Fly),
        ["choose", number] => number.parse::<u8>().ok()?.checked_sub(1).map(Action::Choose),
        ["answer", number] => number.parse().ok().map(Action::Answer),
        ["seed", seed] => seed.parse().ok().map(Action::Seed),
        ["buy", toward] => Some(Action::Buy(direction(toward)?, 0)),
        ["buy", toward, ware] => Some(Action::Buy(direction(toward)?, ware.parse::<u8>().ok()?.checked_sub(1)?)),
        [word] => Some(Action::Use(Tool::with_command(word).filter(|tool| !tool.is_aimed())?, None)),
        [word, toward] => {
            Some(Action::Use(Tool::with_command(word).filter(|tool| tool.is_aimed())?, Some(direction(toward)?)))
        }
        _ => None,
    }
}

/// Where exported routes go.
pub fn folder(home: &Path) -> PathBuf {
    home.join("routes")
}

/// Writes a route to a new file, and gives its path.
pub fn export(home: &Path, text: &str) -> Result<PathBuf, StoreError> {
    let day = clock::today();
    let path = storage::first_unused(|number| folder(home).join(format!("{day}-{number}.txt")));
    storage::write_bytes(&path, format!("{text}\n").as_bytes())?;
    Ok(path)
}

/// Like [`play`], for a plain file.
pub fn play_file(tower: Arc<Tower>, path: &Path, seed: Option<u64>) -> Result<Played, Fault> {
    play_bytes(tower, path, &storage::read_bytes(path, MAX_ROUTE_BYTES)?, seed)
}

/// Like [`play`], for what was read from `path`. Its extension says whether it is a mota-js replay.
pub fn play_bytes(tower: Arc<Tower>, path: &Path, bytes: &[u8], seed: Option<u64>) -> Result<Played, Fault> {
    let name = path.display().to_string();
    let text = crate::text::decode(bytes).map_err(|error| Fault::not_unicode(&name, &error.garbled))?;
    if storage::has_extension(path, h5route::EXTENSION) {
        return h5route::play(tower, &text).map_err(|problem| problem.at(Place::file(name)));
    }
    play(tower, &name, &text, seed).map_err(|fault| fault.quoting(&text))
}

/// The actions of a text that has nothing else in it.
pub fn moves(text: &str) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    for command in parse("", text).ok()? {
        let Command::Act(action) = command else { return None };
        actions.push(action);
    }
    Some(actions)
}

/// Plays a route from the start, skipping refused moves. `file` names the text in errors.
/// Under chance, `seed` replaces the route's own; with neither, the seed is 0.
pub fn play(tower: Arc<Tower>, file: &str, text: &str, seed: Option<u64>) -> Result<Played, Fault> {
    let mut played = Played { game: Game::seeded(tower, seed.unwrap_or(0)), refused: 0, derailment: None };
    for command in parse(file, text)? {
        let game = &mut played.game;
        let done = match command {
            Command::Act(Action::Seed(own)) if game.tower().has_chance() => {
                game.restart_with(seed.unwrap_or(own));
                true
            }
            Command::Act(action) => game.play(action, UndoGroup::Single).is_ok_and(|met| met.is_move()),
            Command::Undo => game.undo(Reach::OneMove),
            Command::Redo => game.redo(Reach::OneMove),
            Command::Restart => {
                game.restart_with(game.state().seed.unwrap_or(0));
                true
            }
        };
        if !done {
            played.refused += 1;
        }
    }
    Ok(played)
}

fn parse(file: &str, text: &str) -> Result<Vec<Command>, Fault> {
    let mut commands = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let mut rest = line.trim_start();
        while let Some(letter) = rest.chars().next() {
            let (word, after) = rest.split_at(word_length(letter, rest));
            let command = match Direction::from_letter(letter) {
                Some(direction) => Some(Command::Act(Action::Move(direction))),
                None => bracketed_command(word),
            };
            let Some(command) = command else {
                let column = line[..line.len() - rest.len()].chars().count() + 1;
                let quoted = word.chars().take(MAX_QUOTED_CHARACTERS).collect();
                return Err(Problem::UnknownMove(quoted).at(Place::at(file, number, column)));
            };
            commands.push(command);
            rest = after.trim_start();
        }
    }
    Ok(commands)
}

/// One letter, or all up to the closing bracket.
fn word_length(first: char, text: &str) -> usize {
    if first != '[' {
        return first.len_utf8();
    }
    text.find(']').map_or(text.len(), |end| end + 1)
}

fn bracketed_command(word: &str) -> Option<Command> {
    let command = word.strip_prefix('[')?.strip_suffix(']')?.trim();
    match command.to_lowercase().as_str() {
        "undo" => Some(Command::Undo),
        "redo" => Some(Command::Redo),
        "restart" => Some(Command::Restart),
        _ => action_of(command).map(Command::Act),
    }
}
