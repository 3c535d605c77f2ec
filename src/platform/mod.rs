//! All that the program asks of its machine. A port to another platform replaces this module and nothing else.

pub mod clock;
pub mod entropy;
pub mod storage;
pub mod threads;
pub mod workers;
