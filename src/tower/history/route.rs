//! Routes as text: `wasd` for moves, and any other command in square brackets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Game, Reach, UndoGroup};
use crate::platform::storage::{self, StoreError};
use crate::tower::definition::{Direction, Fault, Place, Problem, Tool, Tower};
use crate::tower::rules::Action;

/// About twice the route through a tower at every limit.
pub const MAX_ROUTE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Act(Action),
    Undo,
    Redo,
    Restart,
}

/// A route that has been played.
pub struct Played {
    pub game: Game,
    pub refused: usize,
}

pub fn to_text(route: &[Action]) -> String {
    let mut text = String::new();
    route.iter().for_each(|&action| spell(action, &mut text));
    text
}

/// Like [`to_text`], in lines that suit a file.
pub fn to_lines(route: &[Action]) -> String {
    route.chunks(120).map(|line| to_text(line) + "\n").collect()
}

pub(super) fn spell(action: Action, text: &mut String) {
    match action {
        Action::Move(direction) => text.push(direction.letter()),
        _ => *text += &format!("[{}]", command_for(action)),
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
    }
}

/// The action of a command in lower case, unless it is a plain move.
pub fn action_of(command: &str) -> Option<Action> {
    let direction = |word: &str| Direction::from_letter(word.parse().ok()?);
    match command.split_whitespace().collect::<Vec<_>>()[..] {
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
    let day = jiff::ZonedDateTime::now().date();
    let mut paths = (1..).map(|number| folder(home).join(format!("{day}-{number}.txt")));
    let path = paths.find(|path| !path.exists()).expect("endless");
    storage::write_bytes(&path, format!("{text}\n").as_bytes()).map(|()| path)
}

/// Like [`play`], for a plain file.
pub fn play_file(tower: Arc<Tower>, path: &Path, seed: Option<u64>) -> Result<Played, Fault> {
    play_bytes(tower, path, &storage::read_bytes(path, MAX_ROUTE_BYTES)?, seed)
}

/// Like [`play`], for what was read from `path`.
pub fn play_bytes(tower: Arc<Tower>, path: &Path, bytes: &[u8], seed: Option<u64>) -> Result<Played, Fault> {
    let name = path.display().to_string();
    let text = crate::text::decode(bytes).map_err(|error| Fault::not_unicode(&name, &error.garbled))?;
    play(tower, &name, &text, seed).map_err(|fault| fault.quoting(&text))
}

/// The actions of a text that has nothing else in it.
pub fn moves(text: &str) -> Option<Vec<Action>> {
    let orders = parse("", text).ok()?.into_iter();
    orders.map(|order| if let Order::Act(action) = order { Some(action) } else { None }).collect()
}

/// Plays a route from the start, skipping refused moves. `file` names the text in errors.
/// Under chance, `seed` replaces the route's own; with neither, the seed is 0.
pub fn play(tower: Arc<Tower>, file: &str, text: &str, seed: Option<u64>) -> Result<Played, Fault> {
    let mut played = Played { game: Game::seeded(tower, seed.unwrap_or(0)), refused: 0 };
    for order in parse(file, text)? {
        let game = &mut played.game;
        let done = match order {
            Order::Act(Action::Seed(own)) if game.tower().has_chance() => {
                game.restart_with(seed.unwrap_or(own));
                true
            }
            Order::Act(action) => game.play(action, UndoGroup::Single).is_ok_and(|met| met.is_move()),
            Order::Undo => game.undo(Reach::OneMove),
            Order::Redo => game.redo(Reach::OneMove),
            Order::Restart => {
                game.restart_with(game.state().seed.unwrap_or(0));
                true
            }
        };
        played.refused += usize::from(!done);
    }
    Ok(played)
}

fn parse(file: &str, text: &str) -> Result<Vec<Order>, Fault> {
    let mut orders = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let mut rest = line.trim_start();
        while let Some(letter) = rest.chars().next() {
            let length =
                if letter == '[' { rest.find(']').map_or(rest.len(), |end| end + 1) } else { letter.len_utf8() };
            let (word, after) = rest.split_at(length);
            let order = Direction::from_letter(letter)
                .map(|direction| Order::Act(Action::Move(direction)))
                .or_else(|| command(word));
            orders.push(order.ok_or_else(|| {
                let column = line[..line.len() - rest.len()].chars().count() + 1;
                Problem::UnknownMove(word.chars().take(40).collect()).at(Place::at(file, number, column))
            })?);
            rest = after.trim_start();
        }
    }
    Ok(orders)
}

fn command(word: &str) -> Option<Order> {
    match word.strip_prefix('[')?.strip_suffix(']')?.trim().to_lowercase().as_str() {
        "undo" => Some(Order::Undo),
        "redo" => Some(Order::Redo),
        "restart" => Some(Order::Restart),
        other => action_of(other).map(Order::Act),
    }
}
