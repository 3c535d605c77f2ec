//! A chapter's monsters, gems and potions, scaled to the hero whom good play brings to it.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::text::{Describe, Language};
use crate::tower::definition::{Ability, Entry, Figure, Gain, Look, Monster, Resources, Rise, Shop, Symbol, Theme};
use crate::tower::draft::SPARE_LETTERS;
use crate::tr;

pub const THEMES: usize = 5;
/// How many kinds of monster a chapter has, besides its boss.
pub const TIERS: usize = 6;
const ROLES: usize = 9 + TIERS;
/// The standard letters of the roles, in the order of [`Role::index`].
const STANDARD_LETTERS: &str = "mnopqklyxcdfgeh";

/// What a gem gives in each chapter. It grows so that old leads and lags fade.
const GEM_SIZES: [u64; 10] = [2, 4, 8, 15, 30, 60, 120, 250, 500, 1000];
/// Each size of potion, with its HP in small potions.
const POTIONS: [(Look, u64); 3] = [(Look::SmallPotion, 1), (Look::MediumPotion, 2), (Look::LargePotion, 5)];

/// Each theme's monsters, from the weakest to the boss.
const MONSTER_SETS: [(Theme, [Look; TIERS + 1]); THEMES] = {
    use Look::*;
    [
        (Theme::Stone, [GreenSlime, RedSlime, Bat, Skeleton, GiantBat, SkeletonSoldier, DemonKing]),
        (Theme::Moss, [Rat, Toadstool, Wasp, BlackSlime, Wolf, Goblin, BriarKing]),
        (Theme::Frost, [IceSlime, SnowOwl, Grimoire, IceTortoise, IcicleImp, Yeti, RimeQueen]),
        (Theme::Ember, [Salamander, FireImp, RustBeetle, TongsCrab, Automaton, Golem, ForgeTitan]),
        (Theme::Star, [MoonMoth, Gargoyle, Astrologer, MirrorKnight, Comet, VoidEye, EclipseDragon]),
    ]
};

/// What a chapter has a letter of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    AttackGem,
    DefenceGem,
    /// Small, medium or large, from 0.
    Potion(usize),
    AttackShop,
    DefenceShop,
    Elixir,
    Boss,
    /// From 0, the weakest.
    Monster(usize),
}

impl Role {
    fn index(self) -> usize {
        match self {
            Self::AttackGem => 0,
            Self::DefenceGem => 1,
            Self::Potion(size) => 2 + size,
            Self::AttackShop => 5,
            Self::DefenceShop => 6,
            Self::Elixir => 7,
            Self::Boss => 8,
            Self::Monster(tier) => 9 + tier,
        }
    }
}

/// The HP that a chapter hands out.
#[derive(Clone, Copy, Debug)]
pub struct HpBudget {
    /// The hero's first HP, or that of the elixir at the start of a later chapter.
    pub opening: u64,
    /// A small potion's. The others are multiples of it.
    pub potion: u64,
}

pub struct Chapter {
    pub theme: Theme,
    pub floors: usize,
    pub is_last: bool,
    index: usize,
    /// What a gem gives. Every other figure is a multiple of it.
    gem: u64,
    /// The boss last.
    monsters: Vec<(Look, Monster)>,
    /// Good play's figures at the chapter's end, roughly.
    last_hero: Resources,
}

/// How a fight should go for the hero whom a monster is made for.
struct TargetFight {
    damage_dealt: u64,
    rounds: u64,
    /// In each round, roughly.
    damage_taken: u64,
}

impl TargetFight {
    fn monster(&self, hero: &Resources, ability: Option<Ability>) -> Monster {
        let def = hero.atk.saturating_sub(self.damage_dealt);
        let hp = if ability == Some(Ability::Sturdy) { self.rounds } else { self.rounds * (hero.atk - def) };
        let atk = if ability == Some(Ability::Magic) {
            self.damage_taken * 4 / 5
        } else if matches!(ability, Some(Ability::MultiHit(_))) {
            hero.def + self.damage_taken * 2 / 3
        } else {
            hero.def + self.damage_taken
        };
        Monster { hp, atk, def, abilities: Vec::from_iter(ability), ..Monster::default() }
    }
}

/// Only abilities under which more is never worse, so that the lamp can prove things and potions change no loss.
fn ability(look: Look, gem: u64) -> Option<Ability> {
    use Look::*;
    let abilities: [(Ability, &[Look]); 5] = [
        (Ability::FirstStrike, &[Wasp, SnowOwl, Comet, RimeQueen]),
        (Ability::Magic, &[Grimoire, FireImp, Astrologer, VoidEye]),
        (Ability::Sturdy, &[IceTortoise, Golem, Gargoyle]),
        (Ability::MultiHit(Figure(2)), &[Wolf, Automaton, EclipseDragon]),
        (Ability::Fixed(Figure(15 * gem)), &[IcicleImp]),
    ];
    let (ability, _) = abilities.into_iter().find(|(_, looks)| looks.contains(&look))?;
    Some(ability)
}

/// With the gems of so many floors.
fn hero_after(hero: &Resources, floors: usize, gem: u64) -> Resources {
    let growth = floors as u64 * gem * 5 / 2;
    hero.with(Gain { atk: growth, def: growth, ..Gain::NONE })
}

impl Chapter {
    pub fn new(
        index: usize,
        first_theme: usize,
        floors: usize,
        hero: &Resources,
        is_last: bool,
        random: &mut Pcg64Mcg,
    ) -> Self {
        let (theme, looks) = MONSTER_SETS[(first_theme + index) % THEMES];
        let gem = GEM_SIZES[index];
        // Players come to a later chapter with a lead or a lag, which must not decide it.
        let scale = if index == 0 { gem } else { 2 * gem };
        let last_hero = hero_after(hero, floors, gem);
        let mut monsters = Vec::new();
        for (tier, look) in looks.into_iter().enumerate() {
            // The boss uses neither, but leaving out its draws would change every seed's tower.
            let damage_dealt = scale * random.random_range(7..=10);
            let damage_taken = scale * (random.random_range(8..=11) + tier as u64);
            let ability = ability(look, gem);
            let monster = if tier == TIERS {
                let fight =
                    TargetFight { damage_dealt: 9 * scale, rounds: 8 + floors as u64, damage_taken: 14 * scale };
                Monster { boss: true, wins: is_last, gold: 6 * gem, ..fight.monster(&last_hero, ability) }
            } else {
                let fight = TargetFight { damage_dealt, rounds: random.random_range(4..=6), damage_taken };
                Monster { gold: gem * (tier as u64 + 2) / 2, ..fight.monster(&hero_after(hero, tier, gem), ability) }
            };
            monsters.push((look, monster));
        }
        Self { theme, floors, is_last, index, gem, monsters, last_hero }
    }

    /// Makes every blow against this hero so many per cent harder.
    pub fn increase_damage(&mut self, hero: &Resources, percent: u64) {
        for (_, monster) in &mut self.monsters {
            let blocked = if monster.abilities.contains(&Ability::Magic) { 0 } else { hero.def };
            monster.atk += monster.atk.saturating_sub(blocked) * percent / 100;
        }
    }

    pub fn is_first(&self) -> bool {
        self.index == 0
    }

    /// The first chapter uses the standard letters that it can.
    pub fn letter(&self, role: Role) -> char {
        let mut letters = STANDARD_LETTERS.chars().chain(SPARE_LETTERS.chars()).chain('ぁ'..);
        letters.nth(self.index * ROLES + role.index()).expect("endless")
    }

    /// Generous, so that a first route is easy to find.
    pub fn initial_budget(&self) -> HpBudget {
        let potion_in_gems = if self.is_first() { 25 } else { 50 };
        HpBudget { opening: 3000 * self.gem, potion: potion_in_gems * self.gem }
    }

    /// A monster that costs about what the next chapter will.
    pub fn stand_in_for_next(&self) -> Entry {
        let fight = TargetFight { damage_dealt: 50 * self.gem, rounds: 200, damage_taken: 50 * self.gem };
        Entry::monster(&Monster { wins: true, ..fight.monster(&self.last_hero, None) })
    }

    pub fn legend(&self, budget: HpBudget) -> BTreeMap<Symbol, Entry> {
        let mut legend = BTreeMap::new();
        let mut add = |role: Role, look: Look, mut entry: Entry| {
            let letter = self.letter(role);
            if look.letter() != Some(letter)
                && let Some(labels) = entry.labels()
            {
                *labels.sprite = Some(look);
            }
            legend.insert(letter.into(), entry);
        };
        let attack = Gain { atk: self.gem, ..Gain::NONE };
        let defence = Gain { def: self.gem, ..Gain::NONE };
        let shop = |gain| Entry::shop(Shop { price: 15 * self.gem, gain, rise: Rise::Never });
        let potion = |hp| Entry::item(Gain { hp, ..Gain::NONE });
        add(Role::AttackGem, Look::AttackGem, Entry::item(attack));
        add(Role::DefenceGem, Look::DefenceGem, Entry::item(defence));
        add(Role::AttackShop, Look::AttackShop, shop(attack));
        add(Role::DefenceShop, Look::DefenceShop, shop(defence));
        add(Role::Elixir, Look::Elixir, potion(budget.opening));
        for (size, (look, multiple)) in POTIONS.into_iter().enumerate() {
            add(Role::Potion(size), look, potion(multiple * budget.potion));
        }
        for (tier, (look, monster)) in self.monsters.iter().enumerate() {
            let role = if tier == TIERS { Role::Boss } else { Role::Monster(tier) };
            add(role, *look, self.monster_entry(*look, monster));
        }
        legend
    }

    /// Once the themes repeat, their monsters need new names.
    fn monster_entry(&self, look: Look, monster: &Monster) -> Entry {
        let mut entry = Entry::monster(monster);
        if self.index >= THEMES
            && let Some(labels) = entry.labels()
        {
            let elder = |language: Language| tr!(language, "elder", name = look.describe(language).to_lowercase());
            *labels.name = Some(elder(Language::English));
            *labels.name_zh = Some(elder(Language::Chinese));
        }
        entry
    }
}
