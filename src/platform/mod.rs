//! All that the program asks of its machine. A port to another platform replaces this module and nothing else.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is where they belong")]

pub mod clock;
pub mod entropy;
pub mod environment;
pub mod storage;
pub mod threads;
pub mod workers;
