//! One test program, so that Bevy is linked once.

#[path = "../support/mod.rs"]
mod support;

mod abilities;
#[cfg(feature = "gui")]
mod app;
mod architecture;
mod blocks;
#[cfg(feature = "gui")]
mod board;
#[cfg(feature = "gui")]
mod board_events;
mod classic;
mod coach;
mod command_line;
mod drafts;
mod drafts_with_events;
#[cfg(feature = "gui")]
mod editor;
mod effects;
#[cfg(feature = "gui")]
mod endings;
mod events;
mod fate;
#[cfg(feature = "gui")]
mod faults;
mod files;
mod fingerprints;
mod forecasts;
mod fuzz;
mod garden;
mod generator;
mod h5route;
mod history;
mod imported_events;
mod importing;
mod imports;
#[cfg(feature = "gui")]
mod input;
mod insight;
mod large_towers;
mod named_kinds;
mod ordinary_files;
#[cfg(feature = "gui")]
mod panels;
mod pictures;
mod rules;
mod saves;
#[cfg(feature = "gui")]
mod settings;
mod solve_command;
mod solver;
mod source_code;
mod spire;
mod terminal_events;
mod text;
mod tools;
mod truth;
#[cfg(feature = "gui")]
mod veteran;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

/// The same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
