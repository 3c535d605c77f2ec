//! Magic Tower. The game itself is in [`tower`] and knows no engine; [`cli`] and `app` are its two faces.
//! [`blocks`] and [`garden`] are the side games.

// clippy.toml lists what only `platform` may use.
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

#[cfg(feature = "gui")]
pub mod app;
pub mod blocks;
pub mod cli;
pub mod garden;
pub mod platform;
pub mod syntax;
pub mod text;
pub mod tower;

// Lets the unit tests share the integration tests' towers.
#[cfg(test)]
extern crate self as magic_tower;
