//! The automatic events that can fire at other times here than in the original.

use super::events::{self, flag_symbol, reads_hero_place};
use super::json;
use super::project::Project;
use crate::tower::definition::{Bonus, Entry, Event, Field, Function, Good, Manifest, Node, Trigger};
use crate::tr;

/// A floor's switch, and a flag.
const NO_DASH: &str = "cannotMoveDirectly";

/// The manifest must have its legend, variables and options.
pub fn report(project: &Project, manifest: &mut Manifest) {
    report_runs_of_equipment(project, manifest);
    if manifest.options.dash {
        report_forbidden_dashes(project, manifest);
    }
}

/// The original tests no condition until the player has closed the list of equipment.
fn report_runs_of_equipment(project: &Project, manifest: &mut Manifest) {
    let mut places = Vec::new();
    for (floor, entry) in project.floors.iter().zip(manifest.floors.values()) {
        for trigger in &entry.triggers {
            if waits_for(trigger, |node| depends_on_equipment(node, manifest)) {
                places.extend(trigger.at.iter().map(|(y, x)| format!("floors/{}.js: autoEvent[{x},{y}]", floor.id)));
            }
        }
    }
    for place in places {
        manifest.skipped.push(events::skipped(&place, |language| tr!(language, "import-equipment-run")));
    }
}

/// A dash differs from a walk only in that no condition is tested on the way.
fn report_forbidden_dashes(project: &Project, manifest: &mut Manifest) {
    let watches_hero = |trigger: &Trigger| waits_for(trigger, reads_hero_place);
    let is_watched_everywhere = manifest.all_triggers().any(|trigger| trigger.anywhere && watches_hero(trigger));
    let mut places = Vec::new();
    for (floor, entry) in project.floors.iter().zip(manifest.floors.values()) {
        if json::is_true(&floor.json[NO_DASH]) && (is_watched_everywhere || entry.triggers.iter().any(watches_hero)) {
            places.push(format!("floors/{}.js: {NO_DASH}", floor.id));
        }
    }
    let has_flag =
        manifest.variables.contains_key(&flag_symbol(NO_DASH)) || json::is_true(&project.hero()["flags"][NO_DASH]);
    if has_flag && manifest.all_triggers().any(watches_hero) {
        places.push(format!("data.js: hero.flags.{NO_DASH}"));
    }
    for place in places {
        manifest.skipped.push(events::skipped(&place, |language| tr!(language, "import-dash-allowed")));
    }
}

/// Whether it is an automatic event with such a node in its condition.
fn waits_for(trigger: &Trigger, test: impl Fn(&Node) -> bool) -> bool {
    let mut is_found = false;
    if trigger.on == Event::Condition
        && let Some(condition) = &trigger.condition
    {
        condition.root().visit(&mut |node| is_found |= test(node));
    }
    is_found
}

fn depends_on_equipment(node: &Node, manifest: &Manifest) -> bool {
    manifest.legend.iter().any(|(kind, entry)| {
        let Entry::Carried { slot: Some(_), bonus, percent, .. } = entry else { return false };
        match node {
            Node::Variable(name, _) => name == kind,
            Node::Field(Field::Good(good)) => changes(bonus, *good),
            Node::Field(Field::Factor(good)) => changes(percent, *good),
            other => {
                matches!(other, Node::Call(Function::Wears | Function::Worn | Function::Damage | Function::CanBeat, _))
            }
        }
    })
}

fn changes(bonus: &Bonus, good: Good) -> bool {
    let parts = [(Good::Atk, bonus.atk), (Good::Def, bonus.def), (Good::Mdef, bonus.mdef)];
    parts.into_iter().any(|(figure, amount)| figure == good && amount != 0)
}
