//! Writes `tower.ron` as a person would: without defaults, and changing an existing file only where it must.

mod defaults;
mod patch;
mod render;

use std::cell::RefCell;

use defaults::Defaults;

use crate::platform::storage::ron_options;
use crate::syntax::ron_tree::{self, Key, Node};
use crate::tower::definition::{MAX_FLOORS, Manifest};

thread_local! {
    /// Finding them takes longer than all the rest, and the editor asks for the text after each edit.
    static DEFAULTS: RefCell<Defaults<Manifest>> = RefCell::default();
}

fn without_defaults(serialised: &str) -> Node<'_> {
    DEFAULTS.with_borrow_mut(|defaults| defaults.strip(serialised))
}

/// `ron` escapes those in strings too, and formulas are full of them.
fn with_plain_apostrophes(serialised: &str) -> String {
    let mut text = String::with_capacity(serialised.len());
    let mut open_quote = None;
    let mut letters = serialised.chars();
    while let Some(letter) = letters.next() {
        if letter == '\\'
            && let Some(escaped) = letters.next()
        {
            if escaped != '\'' || open_quote != Some('"') {
                text.push(letter);
            }
            text.push(escaped);
            continue;
        }
        if open_quote == Some(letter) {
            open_quote = None;
        } else if open_quote.is_none() && matches!(letter, '"' | '\'') {
            open_quote = Some(letter);
        }
        text.push(letter);
    }
    text
}

/// `earlier` is the valid text that the manifest was read from, whose comments and layout are kept.
pub fn manifest_text(manifest: &Manifest, earlier: Option<&str>) -> String {
    let serialised =
        |manifest: &Manifest| with_plain_apostrophes(&ron_options().to_string(manifest).expect("plain data"));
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

/// Gives each floor's entry in a text its floor's new number, so that its comments and layout go with it.
/// `new_numbers` is by old floor, from the bottom. The entry of a floor that has gone gets a number that no floor has.
pub(super) fn with_floors_renumbered(text: &str, new_numbers: &[Option<usize>]) -> String {
    let mut renumbered = text.to_owned();
    let Some(tree) = ron_tree::parse(text) else { return renumbered };
    let Some(floors) = tree.root.child(Key::Name("floors")) else { return renumbered };
    for entry in floors.children.iter().rev() {
        let Some(Key::Number(old)) = entry.key else { continue };
        let old = old as usize;
        // An entry for no floor is a fault, and might get in the way of another.
        let Some(new) = old.checked_sub(1).and_then(|index| new_numbers.get(index)) else { return text.to_owned() };
        let new = new.unwrap_or(MAX_FLOORS + old);
        if new != old {
            renumbered.replace_range(entry.start..entry.start + entry.key_text.len(), &new.to_string());
        }
    }
    renumbered
}
