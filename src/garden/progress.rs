//! The counters that last from run to run, and unlock things.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Something that is counted toward unlocks. Item files call it by this name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A kind of zombie.
    Kill(String),
    /// A card.
    Use(String),
    DebrisKill,
    /// A mower's pass that hit nothing.
    EmptyPass,
    /// A zombie killed by another.
    Infight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    pub deed: Deed,
    pub count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progress(BTreeMap<Deed, u32>);

impl Progress {
    pub fn count(&self, deed: &Deed) -> u32 {
        self.0.get(deed).copied().unwrap_or(0)
    }

    pub fn note(&mut self, deed: Deed, times: u32) {
        let count = self.0.entry(deed).or_default();
        *count = count.saturating_add(times);
    }

    pub fn add(&mut self, more: &Self) {
        for (deed, &times) in &more.0 {
            self.note(deed.clone(), times);
        }
    }

    pub fn allows(&self, unlock: &Option<Unlock>) -> bool {
        unlock.as_ref().is_none_or(|unlock| self.count(&unlock.deed) >= unlock.count)
    }
}
