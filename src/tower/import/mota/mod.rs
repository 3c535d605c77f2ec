//! Projects of mota-js.

pub mod events;
