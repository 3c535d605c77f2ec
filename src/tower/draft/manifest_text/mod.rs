//! Writes `tower.ron` as a person would: without defaults, and changing an existing file only where it must.

mod defaults;
mod patch;
mod render;

use std::cell::RefCell;

use defaults::Defaults;

use crate::platform::storage::ron_options;
use crate::syntax::ron_tree::{self, Node};
use crate::tower::definition::Manifest;

thread_local! {
    /// Finding them takes longer than all the rest, and the editor asks for the text after each edit.
    static DEFAULTS: RefCell<Defaults<Manifest>> = RefCell::default();
}

fn without_defaults(serialised: &str) -> Node<'_> {
    DEFAULTS.with_borrow_mut(|defaults| defaults.strip(serialised))
}

/// `earlier` is the valid text that the manifest was read from, whose comments and layout are kept.
pub fn manifest_text(manifest: &Manifest, earlier: Option<&str>) -> String {
    let serialised = |manifest: &Manifest| ron_options().to_string(manifest).expect("plain data");
    let new_text = serialised(manifest);
    let new = without_defaults(&new_text);
    if let Some(earlier) = earlier
        && let Ok(old_manifest) = Manifest::parse("", earlier)
        && let Some(written) = ron_tree::parse(earlier)
    {
        let old_text = serialised(&old_manifest);
        return patch::apply(earlier, &written, &without_defaults(&old_text), &new);
    }
    render::file(&new)
}
