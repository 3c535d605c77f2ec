//! Magic Tower. The game itself is in [`tower`] and knows no engine; [`cli`] and `app` are its two faces.
//! [`blocks`] and [`garden`] are the side games.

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
