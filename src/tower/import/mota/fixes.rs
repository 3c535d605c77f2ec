//! A fixes file: what a project's scripts did, in our own format, laid over the import.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;

use super::events::ScriptFixes;
use crate::syntax::ron_tree;
use crate::tower::definition::{
    Entry, Expr, Fault, Figure, FloorEntry, Formula, Gauge, HarmFirst, Hazard, Manifest, Options, Place, Problem,
    Script, Symbol, Trigger, Weakness, each_key_once, folder, parse_ron,
};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Contents {
    name: Option<String>,
    name_zh: Option<String>,
    /// The places that leave the list of what was skipped, each with the reason. A final `*` stands for any ending.
    #[serde(deserialize_with = "each_key_once")]
    covers: BTreeMap<String, String>,
    scripts: ScriptFixes,
    options: OptionFixes,
    #[serde(deserialize_with = "each_key_once")]
    legend: BTreeMap<Symbol, Entry>,
    #[serde(deserialize_with = "each_key_once")]
    variables: BTreeMap<Symbol, Expr>,
    #[serde(deserialize_with = "each_key_once")]
    groups: BTreeMap<Symbol, Vec<Symbol>>,
    #[serde(deserialize_with = "each_key_once")]
    routines: BTreeMap<Symbol, Script>,
    gauges: Vec<Gauge>,
    triggers: Vec<Trigger>,
    /// By their ids.
    #[serde(deserialize_with = "each_key_once")]
    floors: BTreeMap<String, FloorEntry>,
}

/// [`Options`], of which only those that are given count.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OptionFixes {
    stay_put: Option<bool>,
    negative_damage: Option<bool>,
    float_shares: Option<bool>,
    pincer_cap: Option<bool>,
    harm_first: Option<HarmFirst>,
    interrupting_conditions: Option<bool>,
    reach: Option<bool>,
    dash: Option<bool>,
    poison: Option<Figure>,
    weakness: Option<Weakness>,
    hatred: Option<Figure>,
    max_hp: Option<Expr>,
    flight_if: Option<Expr>,
    immune: BTreeMap<Hazard, Expr>,
    formulas: BTreeMap<Formula, Expr>,
}

#[derive(Default)]
pub struct Fixes {
    file: String,
    text: String,
    contents: Contents,
}

impl Fixes {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let file = path.display().to_string();
        let text = folder::read_text(path)?;
        let contents = parse_ron(&file, &text)?;
        Ok(Self { file, text, contents })
    }

    pub fn scripts(&self) -> &ScriptFixes {
        &self.contents.scripts
    }

    /// Every word outside comments and reasons. Any of them may be the id of a tile that no map has.
    pub fn words(&self) -> BTreeSet<&str> {
        let mut words = BTreeSet::new();
        let Some(tree) = ron_tree::parse(&self.text) else { return words };
        let mut nodes: Vec<_> = tree.root.children.iter().filter(|node| node.key_text != "covers").collect();
        while let Some(node) = nodes.pop() {
            for quoted in [node.key_text, node.head].into_iter().filter(|text| text.ends_with(['"', '#'])) {
                words.extend(quoted.split(|letter| !Symbol::allows(letter)));
            }
            nodes.extend(&node.children);
        }
        words
    }

    /// Points at where a text is first written in the file.
    fn fault(&self, problem: Problem, written: &str) -> Fault {
        match self.text.find(&format!("\"{written}\"")) {
            Some(offset) => problem.at(Place::at_offset(&self.file, &self.text, offset)).quoting(&self.text),
            None => problem.at(Place::file(&self.file)),
        }
    }

    /// `unused_scripts` are the places in `scripts` that the project turned out not to have.
    pub fn apply(mut self, manifest: &mut Manifest, unused_scripts: &[String]) -> Result<(), Fault> {
        if let Some(place) = unused_scripts.first() {
            return Err(self.fault(Problem::NoSuchPlace(place.clone()), place));
        }
        let contents = std::mem::take(&mut self.contents);
        for pattern in contents.covers.keys() {
            if !manifest.skipped.iter().any(|skipped| covers(pattern, &skipped.place)) {
                return Err(self.fault(Problem::NoSuchPlace(pattern.clone()), pattern));
            }
        }
        manifest.skipped.retain(|skipped| !contents.covers.keys().any(|pattern| covers(pattern, &skipped.place)));

        for (id, fix) in contents.floors {
            let Some(floor) = manifest.floors.values_mut().find(|floor| floor.id.as_ref() == Some(&id)) else {
                return Err(self.fault(Problem::NoFloorWithId(id.clone()), &id));
            };
            fix_floor(floor, fix);
        }
        for (kind, entry) in contents.legend {
            let imported = manifest.legend.remove(&kind);
            manifest.legend.insert(kind, with_labels_of(entry, imported));
        }
        replace_if_given(&mut manifest.name, contents.name);
        replace_if_given(&mut manifest.name_zh, contents.name_zh);
        contents.options.apply(&mut manifest.options);
        manifest.variables.extend(contents.variables);
        manifest.groups.extend(contents.groups);
        manifest.routines.extend(contents.routines);
        manifest.gauges.extend(contents.gauges);
        manifest.triggers.extend(contents.triggers);
        Ok(())
    }
}

fn covers(pattern: &str, place: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(beginning) => place.starts_with(beginning),
        None => place == pattern,
    }
}

fn replace_if_given<T>(field: &mut Option<T>, given: Option<T>) {
    if given.is_some() {
        *field = given;
    }
}

fn with_labels_of(mut entry: Entry, mut imported: Option<Entry>) -> Entry {
    if let (Some(own), Some(imported)) = (entry.labels(), imported.as_mut().and_then(Entry::labels)) {
        *own.name = own.name.take().or(imported.name.take());
        *own.name_zh = own.name_zh.take().or(imported.name_zh.take());
        *own.sprite = own.sprite.or(*imported.sprite);
    }
    entry
}

fn fix_floor(floor: &mut FloorEntry, fix: FloorEntry) {
    let FloorEntry {
        name,
        name_zh,
        theme,
        label,
        secret,
        tile,
        id: _,
        ratio,
        hidden,
        ground,
        portals,
        takeoff,
        landing,
        triggers,
    } = fix;
    replace_if_given(&mut floor.name, name);
    replace_if_given(&mut floor.name_zh, name_zh);
    replace_if_given(&mut floor.theme, theme);
    replace_if_given(&mut floor.label, label);
    replace_if_given(&mut floor.tile, tile);
    replace_if_given(&mut floor.ratio, ratio);
    replace_if_given(&mut floor.takeoff, takeoff);
    replace_if_given(&mut floor.landing, landing);
    floor.secret |= secret;
    floor.hidden.extend(hidden);
    floor.ground.extend(ground);
    floor.triggers.extend(triggers);
    floor.portals.retain(|imported| portals.iter().all(|portal| portal.at != imported.at));
    floor.portals.extend(portals);
}

impl OptionFixes {
    fn apply(self, options: &mut Options) {
        options.stay_put = self.stay_put.unwrap_or(options.stay_put);
        options.negative_damage = self.negative_damage.unwrap_or(options.negative_damage);
        options.float_shares = self.float_shares.unwrap_or(options.float_shares);
        options.pincer_cap = self.pincer_cap.unwrap_or(options.pincer_cap);
        options.harm_first = self.harm_first.unwrap_or(options.harm_first);
        options.interrupting_conditions = self.interrupting_conditions.unwrap_or(options.interrupting_conditions);
        options.reach = self.reach.unwrap_or(options.reach);
        options.dash = self.dash.unwrap_or(options.dash);
        options.weakness = self.weakness.unwrap_or(options.weakness);
        options.hatred = self.hatred.unwrap_or(options.hatred);
        replace_if_given(&mut options.poison, self.poison);
        replace_if_given(&mut options.max_hp, self.max_hp);
        replace_if_given(&mut options.flight_if, self.flight_if);
        options.immune.extend(self.immune);
        options.formulas.extend(self.formulas);
    }
}
