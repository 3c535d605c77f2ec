//! A project's events, expressions and simple scripts, as triggers, routines and variables.
//!
//! `translator` holds the state, and most other files add methods to it. What cannot be translated is a `Gap`, which
//! is listed with its place.

mod blocks;
mod code;
mod commands;
mod effects;
pub(super) mod engine;
mod expressions;
mod floors;
mod flow;
mod formula;
mod functions;
mod gap;
mod hero;
mod items;
mod js;
mod kinds;
mod markup;
mod names;
mod overlap;
mod readers;
mod shops;
mod shorthand;
mod source;
mod speech;
mod spots;
mod steps;
mod stock;
mod term;
mod tower;
mod translator;
mod values;
mod writers;

pub use functions::{added_code, changed_code};
pub use gap::skipped;
pub use hero::stair_cell;
pub use js::{JsError, assignments, has_added_code, read_data};
pub use markup::plain_text;
pub use names::{flag_symbol, flipped_switch, item_counter, shop_kind, symbol};
pub(super) use overlap::reads_hero_place;
pub use source::{
    FloorEvents, ItemScripts, PlainGain, Role, ScriptFixes, Source, SourceFloor, Tile, Tiles, TowerEvents,
};
pub use translator::Events;
