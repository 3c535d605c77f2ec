//! What an item, a shop or a level adds to the hero.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gain {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
}

impl Gain {
    pub const NONE: Self = Self { hp: 0, atk: 0, def: 0 };

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { hp: self.hp + other.hp, atk: self.atk + other.atk, def: self.def + other.def }
    }
}
