//! Towers of other programs.

pub mod mota;
