//! The named kinds that every tower knows, from `assets/stock.ron`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::{Manifest, Symbol};

static STOCK: LazyLock<Manifest> = LazyLock::new(|| {
    Manifest::parse("stock.ron", include_str!("../../../assets/stock.ron")).expect("a valid manifest")
});

pub fn stock_kinds() -> impl Iterator<Item = Symbol> {
    STOCK.legend.keys().copied()
}

/// Adds each stock kind that a tower names and does not define, with its triggers and whatever those name.
/// Returns the [`Manifest::named_symbols`] of the result.
pub(super) fn add_named(manifest: &mut Manifest, on_floors: impl IntoIterator<Item = Symbol>) -> BTreeSet<Symbol> {
    let on_floors: FxHashSet<_> = on_floors.into_iter().collect();
    let mut named = manifest.named_symbols();
    if on_floors.iter().chain(&named).all(|symbol| !matches!(symbol, Symbol::Name(_))) {
        return named;
    }
    loop {
        let is_named = |symbol: &Symbol| named.contains(symbol) || on_floors.contains(symbol);
        let mut added = Manifest::default();
        for symbol in stock_kinds().filter(|symbol| is_named(symbol) && !manifest.legend.contains_key(symbol)) {
            added.legend.insert(symbol, STOCK.legend[&symbol].clone());
            added.triggers.extend(STOCK.triggers.iter().filter(|trigger| trigger.of == Some(symbol)).cloned());
        }
        if added.legend.is_empty() {
            return named;
        }
        named.extend(added.named_symbols());
        manifest.legend.append(&mut added.legend);
        manifest.triggers.append(&mut added.triggers);
    }
}
