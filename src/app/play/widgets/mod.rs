//! Pieces that several panels and dialogs draw.

pub mod chart;
pub mod icons;
pub mod list_row;
pub mod marks;
pub mod monster_card;
pub mod pulse;
pub mod question_card;
pub mod signal_card;
pub mod speaker_card;
