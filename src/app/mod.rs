//! The window, on Bevy: a [`shell`] of things that any game needs, and the rooms inside it.

pub mod blocks;
//pub mod editor;
//pub mod garden;
pub mod play;
pub mod screen;
pub mod shell;
//pub mod title;
