//! `replay`: plays a route and reports where it ends.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use enum_map::EnumMap;
use serde::{Serialize, Serializer};

use super::failure::Failure;
use super::screen;
use crate::platform::storage;
use crate::text::{Describe, Language};
use crate::tower::definition::{Fault, Good, Resources, Tool, Tower};
use crate::tower::history::route::{self, Played};
use crate::tr;

#[derive(Serialize)]
struct Report {
    floor: usize,
    row: u8,
    col: u8,
    hp: u64,
    atk: i64,
    def: i64,
    mdef: i64,
    gold: i64,
    yellow_keys: u64,
    blue_keys: u64,
    red_keys: u64,
    #[serde(flatten, serialize_with = "by_field")]
    tools: EnumMap<Tool, u64>,
    xp: u64,
    level: usize,
    won: bool,
    defeated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped_at: Option<usize>,
}

fn by_field<S: Serializer>(tools: &EnumMap<Tool, u64>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tools.iter().map(|(tool, count)| (tool.data().field, count)))
}

pub(super) fn run(
    tower: Arc<Tower>,
    file: &Path,
    seed: Option<u64>,
    json: bool,
    language: Language,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let bytes = storage::read_argument(file, route::MAX_ROUTE_BYTES).map_err(Fault::from)?;
    let Played { game, refused, derailment } = route::play_bytes(tower, file, &bytes, seed)?;
    let state = game.state();
    if json {
        let Resources { hp, keys, tools, .. } = state.hero;
        let [yellow_keys, blue_keys, red_keys] = keys.into_array();
        let report = Report {
            floor: state.pos.floor_number(),
            row: state.pos.row,
            col: state.pos.col,
            hp,
            atk: state.in_force(Good::Atk),
            def: state.in_force(Good::Def),
            mdef: state.in_force(Good::Mdef),
            gold: state.figure(Good::Gold),
            yellow_keys,
            blue_keys,
            red_keys,
            tools,
            xp: state.xp,
            level: state.level(game.tower()),
            won: state.won,
            defeated: state.is_defeated(),
            stopped_at: derailment.map(|derailment| derailment.number),
        };
        writeln!(out, "{}", serde_json::to_string(&report).expect("plain data"))?;
    } else {
        screen::floor(game.tower(), state, out)?;
        screen::status(game.tower(), state, language, out)?;
        let moves = game.tree().length(game.cursor());
        writeln!(out, "{}", tr!(language, "replay-summary", moves = moves, refused = refused))?;
        if let Some(derailment) = derailment {
            writeln!(out, "{}", derailment.describe(language))?;
        }
    }
    Ok(())
}
