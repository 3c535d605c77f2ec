//! Bevy panics when there is no display or graphics adapter. Until the first frame, a panic becomes advice.

use std::panic;

use bevy::prelude::*;

use super::settings::Preferences;
use crate::text::Language;
use crate::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, restore_default_hook);
}

fn restore_default_hook() {
    drop(panic::take_hook());
}

pub(super) fn needs_display(app: &mut App) {
    advise_on_panic(app, |language| tr!(language, "no-display"));
}

pub(super) fn needs_graphics(app: &mut App) {
    advise_on_panic(app, |language| tr!(language, "no-graphics"));
}

fn advise_on_panic(app: &App, missing: fn(Language) -> String) {
    let language = app.world().resource::<Preferences>().language();
    panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().and_then(|cause| cause.lines().next()).unwrap_or_default();
        eprintln!("magic-tower: {}\n({cause})\n{}", missing(language), tr!(language, "try-the-terminal"));
        std::process::exit(1);
    }));
}
