//! `enemys.js`: figures, and the 27 stock specials.

use serde_json::Value;

use super::events;
use super::json::{self, Limits};
use super::project::{Project, Version};
use crate::tower::definition::{Ability, Entry, Figure, MAX_FIGURE, MAX_SIDE, Monster, Percent, Shape, Skipped};
use crate::tr;

/// The numbers of the specials that strike more than once.
const MULTI_HITS: [i64; 3] = [4, 5, 6];
/// It covers any floor.
const LONGEST_RANGE: f64 = 2.0 * MAX_SIDE as f64;

/// A monster that faces another way is the same monster.
pub fn data_of<'a>(project: &'a Project, id: &str) -> &'a Value {
    let own = &project.enemies[id];
    let facing_down = &project.enemies[json::text(&own["faceIds"]["down"])];
    if facing_down.is_object() { facing_down } else { own }
}

pub fn entry(project: &Project, id: &str, skipped: &mut Vec<Skipped>) -> Entry {
    let data = data_of(project, id);
    let place = format!("enemys.js: {id}");
    let mut reader = Specials::new(project, data);
    let mut abilities = reader.read(&data["special"]);
    let Specials { mut limits, unknown, .. } = reader;

    let mut figure = |field: &str| limits.figure::<0, MAX_FIGURE>(json::number_or(&data[field], 0.0).floor()).0;
    let hp = figure("hp");
    let atk = figure("atk");
    let def = figure("def");
    let gold = figure("money");
    let xp = figure(project.experience_field());
    if hp == 0 {
        // Such a fight has no rounds, and ours has one.
        abilities.retain(|ability| !matches!(ability, Ability::FirstStrike | Ability::Counter(_)));
        limits.were_passed |= atk > 0 && (!abilities.is_empty() || project.has_flag("enableNegativeDamage"));
    }

    limits.report(&place, skipped);
    for special in unknown {
        let place = format!("enemys.js: special {special}");
        skipped.push(events::skipped(&place, |language| tr!(language, "import-own-special")));
    }
    let monster = Monster { hp: hp.max(1), atk, def, gold, xp, abilities, ..Monster::default() };
    Entry::monster(&monster)
}

/// `None` if they cannot be translated exactly.
pub fn abilities_with(project: &Project, id: &str, special: &Value) -> Option<Vec<Ability>> {
    let mut reader = Specials::new(project, data_of(project, id));
    let abilities = reader.read(special);
    if reader.unknown.is_empty() && !reader.limits.were_passed { Some(abilities) } else { None }
}

struct Specials<'a> {
    project: &'a Project,
    data: &'a Value,
    limits: Limits,
    unknown: Vec<i64>,
}

impl<'a> Specials<'a> {
    fn new(project: &'a Project, data: &'a Value) -> Self {
        Self { project, data, limits: Limits::default(), unknown: Vec::new() }
    }

    /// `special` is a number or a list of them.
    fn read(&mut self, special: &Value) -> Vec<Ability> {
        let listed = special.as_array().map_or(std::slice::from_ref(special), Vec::as_slice);
        let mut numbers: Vec<_> = listed.iter().filter_map(Value::as_i64).filter(|&number| number != 0).collect();
        numbers.sort_unstable();
        numbers.dedup();

        let mut abilities = Vec::new();
        let mut hits = 1.0;
        for number in numbers {
            if let Some(index) = MULTI_HITS.iter().position(|&multi_hit| multi_hit == number) {
                hits *= [2.0, 3.0, json::number_or(&self.data["n"], 4.0)][index];
            } else if let Some(ability) = self.ability(number) {
                abilities.push(ability);
            } else {
                self.unknown.push(number);
            }
        }
        if hits != 1.0 {
            abilities.push(Ability::MultiHit(self.limits.figure(hits)));
        }
        abilities
    }

    /// Before 2.9, specials share a few fields.
    fn field(&self, own_name: &str, shared_name: &str) -> &'a Value {
        &self.data[if self.project.version >= Version::From29 { own_name } else { shared_name }]
    }

    /// A share that the project gives for all monsters. From 2.7, one may have its own.
    fn share(&mut self, name: &str, shared_name: &str) -> Percent {
        let mut share = self.project.value(name);
        if self.project.version >= Version::From27 {
            share = json::number_or(self.field(name, shared_name), share);
        }
        self.limits.percent(share)
    }

    fn damage(&mut self, name: &str) -> Figure {
        self.limits.figure_of(self.field(name, "value"))
    }

    fn ability(&mut self, number: i64) -> Option<Ability> {
        let data = self.data;
        // Until 2.7, only a zone can be square.
        let reach = if self.project.version >= Version::From27 { shape(&data["zoneSquare"]) } else { Shape::Cross };
        Some(match number {
            1 => Ability::FirstStrike,
            2 => Ability::Magic,
            3 => Ability::Sturdy,
            7 => Ability::ArmourBreak(self.share("breakArmor", "defValue")),
            8 => Ability::Counter(self.share("counterAttack", "atkValue")),
            9 => Ability::Purify(self.share("purify", "n")),
            10 => Ability::Imitate,
            11 => self.vampire(),
            12 => Ability::Infect,
            13 => Ability::Weaken,
            14 => Ability::Curse,
            15 => self.zone(),
            16 => Ability::Pincer,
            17 => Ability::Hatred,
            18 => Ability::Repulse(self.damage("repulse"), reach),
            19 => Ability::Explode,
            20 => Ability::Invincible,
            21 => Ability::Degrade(self.limits.figure_of(&data["atkValue"]), self.limits.figure_of(&data["defValue"])),
            22 => Ability::Fixed(self.limits.figure_of(&data["damage"])),
            23 => Ability::Respawn,
            24 => Ability::Laser(self.damage("laser")),
            25 => self.aura(),
            26 => Ability::Support,
            27 => Ability::Capture(reach),
            _ => return None,
        })
    }

    fn vampire(&mut self) -> Ability {
        let share = self.limits.percent(json::number_or(self.field("vampire", "value"), 0.0));
        if json::is_true(&self.data["add"]) { Ability::Drain(share) } else { Ability::Vampire(share) }
    }

    fn zone(&mut self) -> Ability {
        let damage = self.damage("zone");
        let range = json::number_or(&self.data["range"], 1.0).min(LONGEST_RANGE);
        let shape = shape(&self.data["zoneSquare"]);
        if range == 1.0 && shape == Shape::Cross {
            return Ability::Zone(damage);
        }
        Ability::WideZone(damage, self.limits.figure(range), shape)
    }

    fn aura(&mut self) -> Ability {
        let range = json::number(self.field("haloRange", "range")).filter(|_| self.project.version >= Version::From27);
        Ability::Aura {
            hp: self.limits.signed(self.field("hpBuff", "value")),
            atk: self.limits.signed(self.field("atkBuff", "atkValue")),
            def: self.limits.signed(self.field("defBuff", "defValue")),
            range: range.map(|range| self.limits.figure(range.min(LONGEST_RANGE))),
            shape: shape(self.field("haloSquare", "zoneSquare")),
            stacks: json::is_true(self.field("haloAdd", "add")),
        }
    }
}

fn shape(is_square: &Value) -> Shape {
    if json::is_true(is_square) { Shape::Square } else { Shape::Cross }
}
