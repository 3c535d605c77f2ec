//! Stats, items, plants and traits in words, with their numbers as they are now.

use bevy_egui::egui::Color32;
use strum::VariantArray;

use super::View;
use crate::app::shell::theme;
use crate::garden::catalogue::{Ability, Class, Item, PlantId, Rarity, ZombieId};
use crate::garden::{Deed, Figure, Plant, Run, Stat, Stats, Trait, drops, rarity_percents};
pub use crate::text::number;
use crate::text::{Argument, Language};
use crate::tr;

pub type Lines = Vec<(String, Color32)>;

pub fn rarity_color(rarity: Rarity) -> Color32 {
    [theme::TEXT, theme::BLUE, Color32::from_rgb(0xc7, 0x92, 0xff), theme::RED][rarity as usize]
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

pub fn stat_name(language: Language, stat: Stat) -> String {
    language.format(&format!("stat-{}", <&str>::from(stat)), None)
}

pub fn class(language: Language, kind: PlantId) -> String {
    match (kind.evolves.as_ref().and_then(|evolution| PlantId::named(&evolution.from)), kind.class) {
        (Some(parent), _) => tr!(language, "evolves-from", parent = plant_name(language, parent)),
        (_, Class::Fighter) => tr!(language, "class-fighter"),
        (_, Class::Card) => tr!(language, "class-card"),
        (_, Class::Booster) => tr!(language, "class-booster"),
        (_, Class::Utility) => tr!(language, "class-utility"),
    }
}

pub fn changes(language: Language, stats: Stats) -> Lines {
    let mut changes: Vec<_> = stats.changes().collect();
    changes.sort_by_key(|&(_, points)| points < 0);
    let line = |(stat, points): (Stat, i32)| {
        let (sign, color) = if points > 0 { ('+', theme::GREEN) } else { ('−', theme::RED) };
        (format!("{sign}{} {}", points.unsigned_abs(), stat_name(language, stat)), color)
    };
    changes.into_iter().map(line).collect()
}

fn pan_damage(view: &View, stats: &Stats, is_critical: bool) -> u32 {
    stats.pan_damage(is_critical, view.favours.count(Figure::PanBonus))
}

pub fn stat(view: &View, stats: &Stats, stat: Stat) -> String {
    let language = view.language;
    let (points, luck) = (stats.positive(stat), stats.positive(Stat::Luck));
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
        Stat::Luck => {
            let ([diamond, gold, silver], [_, blue, purple, red]) =
                (drops::coin_percents(luck).map(number), rarity_percents(luck).map(number));
            tr!(
                language,
                "does-luck",
                silver = silver,
                gold = gold,
                diamond = diamond,
                suns = drops::max_suns(luck),
                blue = blue,
                purple = purple,
                red = red
            )
        }
        Stat::Sun => tr!(language, "does-sun", points = points),
        Stat::Gold => tr!(language, "does-gold", points = points),
        Stat::Botany => tr!(language, "does-botany", percent = stats.botany_percent()),
    }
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
    let (language, stats) = (view.language, owning.stats());
    let power =
        |own: Option<Ability>| own.map(|own| (ability(view, own, &stats, owning.copies(own).max(1)), theme::ACCENT));
    let mut lines = changes(language, item.stats);
    lines.extend(power(item.ability));
    if let Some(set) = view.market.set_of(item) {
        let pieces: Vec<_> = view.market.pieces(set).collect();
        let names = pieces.iter().take(8).map(|piece| piece.name(language)).collect::<Vec<_>>().join(" · ");
        let bonus = changes(language, set.stats).into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" · ");
        let owned = pieces.iter().filter(|piece| run.owns(&piece.id)).count();
        lines.push((
            tr!(language, "set-heading", name = set.name(language), owned = owned, pieces = pieces.len()),
            theme::BLUE,
        ));
        lines.extend([(names, theme::DIM), (bonus, theme::DIM)].into_iter().chain(power(set.ability)));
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

/// Its figures, and what eating it would do.
pub fn plant(view: &View, plant: &Plant, stats: &Stats) -> Lines {
    let (language, (figures, bonus)) = (view.language, plant.with_bonuses(&view.favours));
    let totals = [
        (plant.kind.figures.contains_key(&Figure::Damage))
            .then(|| tr!(language, "each-hit", damage = figures.hit(stats, bonus))),
        (figures[Figure::Toughness] > 0.0).then(|| tr!(language, "plant-hp", points = figures.hit_points(stats))),
    ];
    let mut lines: Lines = totals.into_iter().flatten().map(|line| (line, theme::ACCENT)).collect();
    let own = Figure::VARIANTS.iter().filter(|&&own| figures[own] != 0.0 || plant.kind.figures.contains_key(&own));
    lines.extend(own.map(|&own| (figure(language, own, number(figures[own])), theme::TEXT)));
    let mut boons = plant.stat_bonuses();
    boons += plant.kind.eaten.unwrap_or_default();
    lines.extend(
        plant.kind.eaten.map(|_| (tr!(language, "when-eaten"), theme::DIM)).into_iter().chain(changes(language, boons)),
    );
    lines
}

pub fn deed(language: Language, deed: &Deed) -> String {
    match deed {
        Deed::Kill(id) => tr!(
            language,
            "deed-kill",
            name = ZombieId::named(id).map_or(id.clone(), |kind| zombie_name(language, kind))
        ),
        Deed::Use(id) => {
            tr!(language, "deed-use", name = PlantId::named(id).map_or(id.clone(), |kind| plant_name(language, kind)))
        }
        Deed::DebrisKill => tr!(language, "deed-debris"),
        Deed::EmptyPass => tr!(language, "deed-empty-pass"),
        Deed::Infight => tr!(language, "deed-infight"),
    }
}
