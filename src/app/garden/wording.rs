//! Stats, items, plants and traits in words, with their numbers as they are now.

use bevy_egui::egui::Color32;
use strum::VariantArray;

use super::view::View;
use crate::app::shell::theme;
use crate::garden::catalogue::{Ability, Class, Item, PlantId, Rarity, ZombieId};
use crate::garden::{Deed, Figure, Plant, Run, Stat, Stats, Trait, drops, rarity_percents};
use crate::text::{Argument, Language, number};
use crate::tr;

const PURPLE: Color32 = Color32::from_rgb(0xc7, 0x92, 0xff);
/// A player's own set can be of any size.
const MAX_PIECES_NAMED: usize = 8;

pub type Lines = Vec<(String, Color32)>;

pub fn rarity_color(rarity: Rarity) -> Color32 {
    match rarity {
        Rarity::White => theme::TEXT,
        Rarity::Blue => theme::BLUE,
        Rarity::Purple => PURPLE,
        Rarity::Red => theme::RED,
    }
}

pub fn plant_name(language: Language, kind: PlantId) -> String {
    language.format(&format!("plant-{}", kind.id), None)
}

pub fn plant_blurb(language: Language, kind: PlantId) -> String {
    language.format(&format!("plant-{}-does", kind.id), None)
}

pub fn zombie_name(language: Language, kind: ZombieId) -> String {
    language.format(&format!("zombie-{}", kind.id), None)
}

pub fn zombie_blurb(language: Language, kind: ZombieId) -> String {
    language.format(&format!("zombie-{}-does", kind.id), None)
}

pub fn stat_name(language: Language, stat: Stat) -> String {
    language.format(&format!("stat-{}", <&str>::from(stat)), None)
}

pub fn class(language: Language, kind: PlantId) -> String {
    if let Some(evolution) = &kind.evolves
        && let Some(parent) = PlantId::named(&evolution.from)
    {
        return tr!(language, "evolves-from", parent = plant_name(language, parent));
    }
    match kind.class {
        Class::Fighter => tr!(language, "class-fighter"),
        Class::Card => tr!(language, "class-card"),
        Class::Booster => tr!(language, "class-booster"),
        Class::Utility => tr!(language, "class-utility"),
    }
}

/// Gains come before losses.
fn stat_changes(language: Language, stats: Stats) -> Lines {
    let mut changes: Vec<_> = stats.changes().collect();
    changes.sort_by_key(|&(_, points)| points < 0);
    let mut lines = Lines::new();
    for (stat, points) in changes {
        let name = stat_name(language, stat);
        if points > 0 {
            lines.push((format!("+{points} {name}"), theme::GREEN));
        } else {
            lines.push((format!("−{} {name}", points.unsigned_abs()), theme::RED));
        }
    }
    lines
}

fn pan_damage(view: &View, stats: &Stats, is_critical: bool) -> u32 {
    stats.pan_damage(is_critical, view.shared_bonuses.count(Figure::PanBonus))
}

pub fn stat(view: &View, stats: &Stats, stat: Stat) -> String {
    let language = view.language;
    let points = stats.positive(stat);
    match stat {
        Stat::Health => tr!(language, "does-health", points = points),
        Stat::Regen if points == 0 => tr!(language, "does-no-regen"),
        Stat::Regen => tr!(language, "does-regen", seconds = number(stats.health_per_second().recip())),
        Stat::Adrenaline => tr!(language, "does-adrenaline", percent = points.min(100)),
        Stat::Power => tr!(language, "does-power", damage = pan_damage(view, stats, false)),
        Stat::Damage => {
            tr!(language, "does-damage", factor = number(stats.factor(stat)), damage = pan_damage(view, stats, false))
        }
        Stat::Haste => {
            tr!(language, "does-haste", seconds = number(stats.pan_wind_up()), factor = number(stats.factor(stat)))
        }
        Stat::Range => tr!(language, "does-range", cells = number(stats.pan_reach())),
        Stat::Crit => tr!(language, "does-crit", percent = points.min(100), damage = pan_damage(view, stats, true)),
        Stat::Speed => tr!(language, "does-speed", cells = number(stats.walking_speed())),
        Stat::Armour => tr!(language, "does-armour", damage = stats.damage_after_armour(100)),
        Stat::Luck => luck(language, points),
        Stat::Sun => tr!(language, "does-sun", points = points),
        Stat::Gold => tr!(language, "does-gold", points = points),
        Stat::Botany => tr!(language, "does-botany", percent = stats.botany_percent()),
    }
}

fn luck(language: Language, points: u32) -> String {
    let [diamond, gold, silver] = drops::coin_percents(points).map(number);
    let [_, blue, purple, red] = rarity_percents(points).map(number);
    tr!(
        language,
        "does-luck",
        silver = silver,
        gold = gold,
        diamond = diamond,
        suns = drops::max_suns(points),
        blue = blue,
        purple = purple,
        red = red
    )
}

fn ability(view: &View, ability: Ability, stats: &Stats, copies: u32) -> String {
    let language = view.language;
    match ability {
        Ability::FreeReroll => tr!(language, "gives-free-reroll"),
        Ability::CoinMagnet => tr!(language, "gives-coin-magnet"),
        Ability::SunMagnet => tr!(language, "gives-sun-magnet"),
        Ability::Shovel => tr!(language, "gives-shovel"),
        Ability::CardSlot => tr!(language, "gives-card-slot"),
        Ability::WaterPot => tr!(language, "gives-water-pot"),
        Ability::MowerPart => tr!(language, "gives-mower-part"),
        Ability::Drain => tr!(language, "gives-drain", points = copies),
        Ability::Portal => tr!(language, "gives-portal"),
        Ability::Fog => tr!(language, "gives-fog"),
        Ability::Knockback => {
            let damage = Stats::debris_damage(pan_damage(view, stats, false), copies);
            tr!(language, "gives-knockback", cells = number(stats.knockback_distance()), damage = damage)
        }
        Ability::Stink => tr!(language, "gives-stink", damage = stats.stink_damage(copies)),
        Ability::Mower => {
            tr!(language, "gives-mower", damage = stats.mower_damage(), seconds = number(stats.mower_interval()))
        }
        Ability::Mallet => {
            tr!(language, "gives-mallet", damage = stats.mallet_damage(), seconds = number(stats.mallet_cooldown()))
        }
        Ability::Concert => {
            tr!(language, "gives-concert", damage = stats.concert_damage(), cells = number(stats.concert_reach()))
        }
    }
}

/// `owning` is the run as it would be with the item, from which the numbers come.
pub fn item(view: &View, item: &Item, run: &Run, owning: &Run) -> Lines {
    let language = view.language;
    let stats = owning.stats();
    let ability_line = |given: Ability| (ability(view, given, &stats, owning.copies(given).max(1)), theme::ACCENT);
    let mut lines = stat_changes(language, item.stats);
    if let Some(given) = item.ability {
        lines.push(ability_line(given));
    }
    let Some(set) = view.catalogue.set_of(item) else { return lines };

    let pieces: Vec<_> = view.catalogue.pieces(set).collect();
    let owned = pieces.iter().filter(|piece| run.owns(&piece.id)).count();
    let heading = tr!(language, "set-heading", name = set.name(language), owned = owned, pieces = pieces.len());
    let names: Vec<_> = pieces.iter().take(MAX_PIECES_NAMED).map(|piece| piece.name(language)).collect();
    let bonuses: Vec<_> = stat_changes(language, set.stats).into_iter().map(|(line, _)| line).collect();
    lines.push((heading, theme::BLUE));
    lines.push((names.join(" · "), theme::DIM));
    lines.push((bonuses.join(" · "), theme::DIM));
    if let Some(given) = set.ability {
        lines.push(ability_line(given));
    }
    lines
}

pub fn figure(language: Language, figure: Figure, value: String) -> String {
    language.format(figure.into(), Some(&[("value", value.to_fluent())].into_iter().collect()))
}

/// What it is at this level and, unless that is the last, at the next.
pub fn plant_trait(language: Language, plant: &Plant, raised: Trait, level: u16) -> String {
    let value = |level: u16| match raised {
        Trait::Figure(figure) => number(plant.figure_at(figure, level)),
        Trait::Stat(stat) => (stat.per_level() * i32::from(level)).to_string(),
    };
    let values =
        if level < plant.top_level() { format!("{} → {}", value(level), value(level + 1)) } else { value(level) };
    match raised {
        Trait::Figure(raised) => figure(language, raised, values),
        Trait::Stat(stat) => tr!(language, "your-stat", stat = stat_name(language, stat), value = values),
    }
}

/// Its damage and hit points, with all that adds to them.
pub fn plant_totals(view: &View, plant: &Plant, stats: &Stats) -> Lines {
    let (figures, bonus) = plant.with_bonuses(&view.shared_bonuses);
    let mut lines = Lines::new();
    if plant.kind.figures.contains_key(&Figure::Damage) {
        lines.push((tr!(view.language, "each-hit", damage = figures.hit(stats, bonus)), theme::ACCENT));
    }
    if figures[Figure::Toughness] > 0.0 {
        lines.push((tr!(view.language, "plant-hp", points = figures.hit_points(stats)), theme::ACCENT));
    }
    lines
}

/// Its totals, its figures, and what eating it would do.
pub fn plant(view: &View, plant: &Plant, stats: &Stats) -> Lines {
    let language = view.language;
    let (figures, _) = plant.with_bonuses(&view.shared_bonuses);
    let mut lines = plant_totals(view, plant, stats);
    for &own in Figure::VARIANTS {
        if figures[own] != 0.0 || plant.kind.figures.contains_key(&own) {
            lines.push((figure(language, own, number(figures[own])), theme::TEXT));
        }
    }
    let mut bonuses = plant.stat_bonuses();
    if let Some(when_eaten) = plant.kind.eaten {
        bonuses += when_eaten;
        lines.push((tr!(language, "when-eaten"), theme::DIM));
    }
    lines.extend(stat_changes(language, bonuses));
    lines
}

pub fn deed(language: Language, deed: &Deed) -> String {
    match deed {
        Deed::Kill(id) => {
            let name = ZombieId::named(id).map_or(id.clone(), |kind| zombie_name(language, kind));
            tr!(language, "deed-kill", name = name)
        }
        Deed::Use(id) => {
            let name = PlantId::named(id).map_or(id.clone(), |kind| plant_name(language, kind));
            tr!(language, "deed-use", name = name)
        }
        Deed::DebrisKill => tr!(language, "deed-debris"),
        Deed::EmptyPass => tr!(language, "deed-empty-pass"),
        Deed::Infight => tr!(language, "deed-infight"),
    }
}
