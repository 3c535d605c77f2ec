//! The rules in which mota-js differs from the classic ones, and the switches and values in `data.js`.

use super::events::{self, flag_symbol};
use super::json::{self, Limits};
use super::project::{Project, Version};
use crate::tower::definition::{Ability, Entry, HarmFirst, Hazard, Manifest, Options, Weakness};
use crate::tr;

/// The flags that spare the hero a hazard.
const IMMUNITIES: [(&str, Hazard); 6] = [
    ("no_zone", Hazard::Zone),
    ("no_snipe", Hazard::Repulse),
    ("no_repulse", Hazard::Repulse),
    ("no_laser", Hazard::Laser),
    ("no_betweenAttack", Hazard::Pincer),
    ("no_ambush", Hazard::Capture),
];

/// The manifest must have its legend and its variables.
pub fn add(project: &Project, manifest: &mut Manifest) {
    let mut limits = Limits::default();
    let weakness = project.value("weakValue");
    let is_share = 0.0 < weakness && weakness < 1.0;
    let mut options = Options {
        stay_put: true,
        negative_damage: project.has_flag("enableNegativeDamage"),
        float_shares: true,
        pincer_cap: project.has_flag("betweenAttackMax"),
        harm_first: HarmFirst::OnTriggers,
        interrupting_conditions: true,
        reach: project.has_flag("enableGentleClick"),
        dash: project.has_flag("enableMoveDirectly"),
        poison: Some(limits.figure(project.value("poisonDamage"))),
        weakness: if is_share {
            Weakness::Percent(limits.percent(weakness))
        } else {
            Weakness::Points(limits.figure(weakness))
        },
        hatred: limits.figure(project.value("hatred")),
        ..Options::default()
    };
    if project.has_flag("flyNearStair") {
        options.flight_if = "near('stairs')".parse().ok();
    }
    for (flag, hazard) in IMMUNITIES {
        let variable = flag_symbol(flag);
        if manifest.variables.contains_key(&variable)
            && let Ok(condition) = variable.to_string().parse()
        {
            options.immune.insert(hazard, condition);
        }
    }
    manifest.options = options;
    limits.report("data.js: values", &mut manifest.skipped);
    report_other_rules(project, manifest);
}

fn report_other_rules(project: &Project, manifest: &mut Manifest) {
    let has = |wanted: Ability| {
        manifest
            .legend
            .values()
            .any(|entry| matches!(entry, Entry::Monster { abilities, .. } if abilities.contains(&wanted)))
    };
    let is_old = project.version < Version::From27;
    let has_shops = !json::list(&project.data["firstData"]["shops"]).is_empty();
    let has_partitions = !json::list(&project.data["main"]["floorPartitions"]).is_empty();
    let switches = [
        ("flags.hatredDecrease", is_old && !project.has_flag("hatredDecrease") && has(Ability::Hatred)),
        ("flags.betweenAttackCeil", is_old && project.has_flag("betweenAttackCeil") && has(Ability::Pincer)),
        ("flags.disableShopOnDamage", project.has_flag("disableShopOnDamage") && has_shops),
        ("main.floorPartitions", has_partitions),
    ];
    for (name, matters) in switches {
        if matters {
            let place = format!("data.js: {name}");
            manifest.skipped.push(events::skipped(&place, |language| tr!(language, "import-other-rule")));
        }
    }
}
