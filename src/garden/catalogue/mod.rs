//! What there is in the game, from the RON files in `assets/garden`. Each is read when it is first needed.

mod items;
mod plants;
mod waves;
mod zombies;

pub use items::{Ability, Item, ItemSet, Name, Rarity};
pub use plants::{
    Act, Area, Barrel, Burst, Class, Crop, Flight, Fuse, Gun, PlantId, PlantKind, Produce, Pulse, Upgrades,
};
pub use waves::{Batch, Escort, Wave};
pub use zombies::{Attack, Build, Gear, Rage, Scaled, ZombieId, ZombieKind};

pub(super) fn parse<T: serde::de::DeserializeOwned>(text: &str) -> T {
    crate::platform::storage::ron_options().from_str(text).expect("a valid catalogue")
}

/// A reference to an entry of a list, which is stored as the entry's `id`.
macro_rules! reference {
    ($name:ident, $kind:ident, $list:ident) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(&'static $kind);

        impl $name {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                $list.iter().map(Self)
            }

            pub fn named(id: &str) -> Option<Self> {
                Self::all().find(|kind| kind.id == id)
            }

            pub fn kind(self) -> &'static $kind {
                self.0
            }
        }

        impl std::ops::Deref for $name {
            type Target = $kind;

            fn deref(&self) -> &$kind {
                self.0
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.id.fmt(formatter)
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(id: String) -> Result<Self, String> {
                Self::named(&id).ok_or_else(|| format!("{id:?} is not in the catalogue"))
            }
        }

        impl From<$name> for String {
            fn from(kind: $name) -> Self {
                kind.id.clone()
            }
        }
    };
}
use reference;
