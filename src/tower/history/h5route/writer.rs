//! Writes a route as the original game would have recorded it.

use serde_json::json;

use super::player::clockwise;
use crate::tower::definition::{Direction, Origin, Symbol, Tower};
use crate::tower::rules::{self, Action, State};

/// `None` if a move is refused, or the original game has nothing like it.
pub fn write(tower: &Tower, origin: &Origin, moves: &[Action]) -> Option<String> {
    let mut state = State::new(tower);
    let mut difficulty = "";
    let mut route = String::new();
    for (index, &action) in moves.iter().enumerate() {
        match action {
            Action::Choose(choice) if index == 0 && !origin.difficulties.is_empty() => {
                difficulty = origin.difficulties.get(usize::from(choice))?;
            }
            _ => route += &tokens(tower, origin, &state, action)?,
        }
        rules::step(tower, &mut state, action).ok()?;
    }
    let route = lz_str::compress_to_base64(&route);
    let fields = json!({"name": origin.name, "version": origin.version, "hard": difficulty, "seed": 1, "route": route});
    Some(lz_str::compress_to_base64(&fields.to_string()))
}

fn tokens(tower: &Tower, origin: &Origin, state: &State, action: Action) -> Option<String> {
    let turns = |direction: Option<Direction>| turns(state.facing, direction.unwrap_or(state.facing));
    Some(match action {
        Action::Move(direction) => letter(direction).to_owned(),
        Action::Cross(direction) => format!("{}N", letter(direction)),
        Action::Turn(direction) => turns(Some(direction)),
        Action::Reach(direction) => format!("{}G{}", turns(Some(direction)), self::turns(direction, state.facing)),
        Action::Dash { row, col } => format!("M{col}:{row}"),
        Action::UseItem(item, direction) => match origin.shops.iter().find(|&(_, &kind)| kind == item) {
            Some((id, _)) => format!("S{id}:"),
            None => format!("{}I{}:", turns(direction), item_name(origin, item)),
        },
        Action::Equip(item) => format!("e{}:", item_name(origin, item)),
        Action::Unequip(item) => {
            let kind = tower.kind_id_of(item)?;
            format!("u{}", state.worn(tower).iter().position(|&worn| worn == Some(kind))?)
        }
        Action::Fly(floor) => format!("F{}:", tower.floor_entry(floor)?.id.as_ref()?),
        Action::Choose(index) => format!("C{index}"),
        Action::Answer(number) => format!("P{number}"),
        Action::Use(..) | Action::Buy(..) | Action::Seed(_) => return None,
    })
}

fn letter(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "U",
        Direction::Left => "L",
        Direction::Down => "D",
        Direction::Right => "R",
    }
}

/// Every version of the engine can turn clockwise.
fn turns(mut facing: Direction, wanted: Direction) -> String {
    let mut turns = String::new();
    while facing != wanted {
        facing = clockwise(facing);
        turns.push('T');
    }
    turns
}

/// Its tile number, or else its id.
fn item_name(origin: &Origin, item: Symbol) -> String {
    let known = origin.items.iter().find(|&(_, &kind)| kind == item);
    known.map_or_else(|| item.to_string(), |(name, _)| name.clone())
}
