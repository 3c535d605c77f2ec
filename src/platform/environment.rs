//! How the program was started, and for whom.

use std::ffi::OsString;

use crate::text::Language;

/// The command line, beginning with the program's name.
pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// `None` if it is unset or empty.
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// The system's language if the program speaks it, or else English.
pub fn language() -> Language {
    let locale = sys_locale::get_locale().unwrap_or_default();
    Language::of_locale(&locale).unwrap_or(Language::English)
}
