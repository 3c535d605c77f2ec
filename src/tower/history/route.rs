//! Routes as text: `wasd` for moves, and any other command in square brackets.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Gait, Game, Reach};
use crate::store::{self, StoreError};
use crate::tower::definition::{Direction, Fault, Place, Problem, Tower};
use crate::tower::rules::Action;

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
    route.iter().map(|Action::Move(direction)| direction.letter()).collect()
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
    store::write_text(&path, &format!("{text}\n")).map(|()| path)
}

/// Like [`play`], for a file.
pub fn play_file(tower: Arc<Tower>, path: &Path) -> Result<Played, Fault> {
    let name = path.display().to_string();
    let bytes = std::fs::read(path).map_err(|error| Problem::Unreadable(error.to_string()).at(Place::file(&name)))?;
    play(tower, &name, &crate::text::decode(&bytes))
}

/// The actions of a text that has nothing but moves in it.
pub fn moves(text: &str) -> Option<Vec<Action>> {
    text.chars()
        .filter(|letter| !letter.is_whitespace())
        .map(|letter| Direction::from_letter(letter).map(Action::Move))
        .collect()
}

/// Plays a route from the start, skipping refused moves. `file` names the text in errors.
pub fn play(tower: Arc<Tower>, file: &str, text: &str) -> Result<Played, Fault> {
    let mut played = Played { game: Game::new(tower), refused: 0 };
    for order in parse(file, text)? {
        let done = match order {
            Order::Act(action) => played.game.play(action, Gait::Single).is_ok(),
            Order::Undo => played.game.undo(Reach::OneMove),
            Order::Redo => played.game.redo(Reach::OneMove),
            Order::Restart => {
                played.game.restart();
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
        _ => None,
    }
}
