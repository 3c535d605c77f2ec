//! A chapter's monsters, gems and potions, scaled to the hero whom good play brings to it.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::supply::Rations;
use crate::text::{Describe, Language};
use crate::tower::definition::{Ability, Entry, Figure, Gain, Look, Monster, Resources, Rise, Shop, Theme};
use crate::tower::draft::SPARE_LETTERS;
use crate::tr;

pub const THEMES: usize = 5;
/// How many kinds of monster a chapter has, besides its boss.
pub const TIERS: usize = 6;

/// What a chapter has a letter of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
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

const PARTS: usize = 9 + TIERS;

pub struct Cast {
    pub theme: Theme,
    pub floors: usize,
    pub is_last: bool,
    chapter: usize,
    /// What a gem gives. Every other figure is a multiple of it, and it grows so that old leads and lags fade.
    gem: u64,
    /// The boss last.
    monsters: Vec<(Look, Monster)>,
    /// Good play's figures at the chapter's end, roughly.
    last_hero: Resources,
}

fn troupe(index: usize) -> (Theme, [Look; TIERS + 1]) {
    use Look::*;
    [
        (Theme::Stone, [GreenSlime, RedSlime, Bat, Skeleton, GiantBat, SkeletonSoldier, DemonKing]),
        (Theme::Moss, [Rat, Toadstool, Wasp, BlackSlime, Wolf, Goblin, BriarKing]),
        (Theme::Frost, [IceSlime, SnowOwl, Grimoire, IceTortoise, IcicleImp, Yeti, RimeQueen]),
        (Theme::Ember, [Salamander, FireImp, RustBeetle, TongsCrab, Automaton, Golem, ForgeTitan]),
        (Theme::Star, [MoonMoth, Gargoyle, Astrologer, MirrorKnight, Comet, VoidEye, EclipseDragon]),
    ][index % THEMES]
}

/// Only abilities under which more is never worse, so that the lamp can prove things and potions change no loss.
fn ability(look: Look, gem: u64) -> Option<Ability> {
    match look {
        Look::Wasp | Look::SnowOwl | Look::Comet | Look::RimeQueen => Some(Ability::FirstStrike),
        Look::Grimoire | Look::FireImp | Look::Astrologer | Look::VoidEye => Some(Ability::Magic),
        Look::IceTortoise | Look::Golem | Look::Gargoyle => Some(Ability::Sturdy),
        Look::Wolf | Look::Automaton | Look::EclipseDragon => Some(Ability::MultiHit(Figure(2))),
        Look::IcicleImp => Some(Ability::Fixed(Figure(15 * gem))),
        _ => None,
    }
}

/// A monster that takes this hero so many rounds, and deals him about `hit` in each.
fn matched(hero: &Resources, strike: u64, rounds: u64, hit: u64, ability: Option<Ability>) -> Monster {
    let def = hero.atk.saturating_sub(strike);
    let (hp, atk) = match ability {
        Some(Ability::Magic) => (rounds * (hero.atk - def), hit * 4 / 5),
        Some(Ability::Sturdy) => (rounds, hero.def + hit),
        Some(Ability::MultiHit(_)) => (rounds * (hero.atk - def), hero.def + hit * 2 / 3),
        _ => (rounds * (hero.atk - def), hero.def + hit),
    };
    Monster { hp, atk, def, abilities: Vec::from_iter(ability), ..Monster::default() }
}

impl Cast {
    pub fn new(
        chapter: usize,
        first_theme: usize,
        floors: usize,
        hero: &Resources,
        is_last: bool,
        random: &mut Pcg64Mcg,
    ) -> Self {
        let ((theme, looks), gem) =
            (troupe(first_theme + chapter), [2, 4, 8, 15, 30, 60, 120, 250, 500, 1000][chapter]);
        // Players come to a later chapter with a lead or a lag, which must not decide it.
        let scale = if chapter == 0 { gem } else { 2 * gem };
        let after = |floors: usize| {
            hero.with(Gain { hp: 0, atk: floors as u64 * gem * 5 / 2, def: floors as u64 * gem * 5 / 2 })
        };
        let monster = |(tier, &look): (usize, &Look)| {
            let (strike, hit) =
                (scale * random.random_range(7..=10), scale * (random.random_range(8..=11) + tier as u64));
            let monster = match tier {
                TIERS => Monster {
                    boss: true,
                    wins: is_last,
                    gold: 6 * gem,
                    ..matched(&after(floors), 9 * scale, 8 + floors as u64, 14 * scale, ability(look, gem))
                },
                _ => Monster {
                    gold: gem * (tier as u64 + 2) / 2,
                    ..matched(&after(tier), strike, random.random_range(4..=6), hit, ability(look, gem))
                },
            };
            (look, monster)
        };
        let monsters = looks.iter().enumerate().map(monster).collect();
        Self { theme, floors, is_last, chapter, gem, monsters, last_hero: after(floors) }
    }

    /// Makes every blow against this hero so many per cent harder.
    pub fn harden(&mut self, hero: &Resources, percent: u64) {
        for (_, monster) in &mut self.monsters {
            let guard = if monster.abilities.contains(&Ability::Magic) { 0 } else { hero.def };
            monster.atk += monster.atk.saturating_sub(guard) * percent / 100;
        }
    }

    pub fn is_first(&self) -> bool {
        self.chapter == 0
    }

    /// The first chapter uses the standard letters that it can.
    pub fn letter(&self, part: Part) -> char {
        let index = match part {
            Part::AttackGem => 0,
            Part::DefenceGem => 1,
            Part::Potion(size) => 2 + size,
            Part::AttackShop => 5,
            Part::DefenceShop => 6,
            Part::Elixir => 7,
            Part::Boss => 8,
            Part::Monster(tier) => 9 + tier,
        };
        let mut letters = "mnopqklyxcdfgeh".chars().chain(SPARE_LETTERS.chars()).chain('ぁ'..);
        letters.nth(self.chapter * PARTS + index).expect("endless")
    }

    /// Generous, so that a first route is easy to find.
    pub fn first_rations(&self) -> Rations {
        Rations { opening: 3000 * self.gem, potion: if self.is_first() { 25 } else { 50 } * self.gem }
    }

    /// A monster that costs about what the next chapter will.
    pub fn future(&self) -> Option<Entry> {
        let monster = Monster { wins: true, ..matched(&self.last_hero, 50 * self.gem, 200, 50 * self.gem, None) };
        (!self.is_last).then(|| Entry::monster(&monster))
    }

    pub fn legend(&self, rations: Rations) -> BTreeMap<char, Entry> {
        let (gem, none) = (self.gem, Gain::NONE);
        let potions = [(1, Look::SmallPotion), (2, Look::MediumPotion), (5, Look::LargePotion)].into_iter().enumerate();
        let potions = potions.map(|(size, (units, look))| {
            (Part::Potion(size), Entry::item(Gain { hp: units * rations.potion, ..none }), look)
        });
        let shop = |gain| Entry::shop(Shop { price: 15 * gem, gain, rise: Rise::Never });
        let things = [
            (Part::AttackGem, Entry::item(Gain { atk: gem, ..none }), Look::AttackGem),
            (Part::DefenceGem, Entry::item(Gain { def: gem, ..none }), Look::DefenceGem),
            (Part::AttackShop, shop(Gain { atk: gem, ..none }), Look::AttackShop),
            (Part::DefenceShop, shop(Gain { def: gem, ..none }), Look::DefenceShop),
            (Part::Elixir, Entry::item(Gain { hp: rations.opening, ..none }), Look::Elixir),
        ];
        let monsters = self.monsters.iter().enumerate().map(|(tier, (look, monster))| {
            let mut entry = Entry::monster(monster);
            if let Some(labels) = entry.labels().filter(|_| self.chapter >= THEMES) {
                let elder =
                    |language: Language| Some(tr!(language, "elder", name = look.describe(language).to_lowercase()));
                (*labels.name, *labels.name_zh) = (elder(Language::English), elder(Language::Chinese));
            }
            (if tier == TIERS { Part::Boss } else { Part::Monster(tier) }, entry, *look)
        });
        let dressed = |(part, mut entry, look): (Part, Entry, Look)| {
            let letter = self.letter(part);
            entry
                .labels()
                .into_iter()
                .for_each(|labels| *labels.sprite = Some(look).filter(|look| look.letter() != Some(letter)));
            (letter, entry)
        };
        things.into_iter().chain(potions).chain(monsters).map(dressed).collect()
    }
}
