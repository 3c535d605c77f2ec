//! What an item, a shop or a level adds to the hero.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gain {
    pub hp: u64,
    pub atk: u64,
    pub def: u64,
    pub mdef: u64,
}

impl Gain {
    pub const NONE: Self = Self { hp: 0, atk: 0, def: 0, mdef: 0 };

    /// The part that helps in a fight.
    #[must_use]
    pub fn without_hp(self) -> Self {
        Self { hp: 0, ..self }
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self {
            hp: self.hp + other.hp,
            atk: self.atk + other.atk,
            def: self.def + other.def,
            mdef: self.mdef + other.mdef,
        }
    }

    #[must_use]
    pub fn times(self, factor: u64) -> Self {
        Self { hp: self.hp * factor, atk: self.atk * factor, def: self.def * factor, mdef: self.mdef * factor }
    }
}
