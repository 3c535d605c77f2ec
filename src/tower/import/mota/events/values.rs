//! The hero's figures, items and flags: reading and setting them.

use serde_json::Value;

use super::effects::{Effects, refresh, repeat, set, together, when};
use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::names::{flag_symbol, flipped_switch, item_counter, own, symbol};
use super::spots::OnFloor;
use super::term::Term;
use super::translator::{Events, Origin};
use crate::tower::definition::{Expr, Field, Statement};

/// Flags of the engine's own that only affect what is shown, heard or saved.
const COSMETIC_FLAGS: [&str; 10] = [
    "__color__",
    "__weather__",
    "__bgm__",
    "__volume__",
    "__heroOpacity__",
    "__lockViewport__",
    "__forbidSave__",
    "__hardColor__",
    "__nameMap__",
    "__winskin_opacity__",
];
/// Those of `core.values` that the rules use, and so cannot change in play.
const RULE_VALUES: [&str; 7] =
    ["lavaDamage", "poisonDamage", "weakValue", "breakArmor", "counterAttack", "purify", "hatred"];
const COSMETIC_VALUES: [&str; 3] = ["moveSpeed", "animateSpeed", "floorChangeTime"];
const COSMETIC_FLOOR_FIELDS: [&str; 8] =
    ["title", "name", "cannotViewMap", "defaultGround", "images", "color", "weather", "bgm"];
const FLIGHT_SWITCHES: [&str; 2] = ["canFlyTo", "canFlyFrom"];
/// The parts of the status bar that are also rules.
const RULE_SWITCHES: [&str; 3] = ["s:enableHPMax", "s:enableLevelUp", "s:enableSkill"];
const RATIO_FIELDS: [&str; 2] = ["ratio", "item_ratio"];
/// Figures that are only the project's own here, and that the engine keeps whole.
const WHOLE_STATUSES: [&str; 2] = ["mana", "hpmax"];

impl Events<'_> {
    pub(super) fn status(&mut self, name: &str) -> Translated<Term> {
        let first_value = &self.first_data()["hero"][name];
        Ok(Term::named(match name {
            "hp" | "atk" | "def" | "mdef" => name,
            "money" => "gold",
            "exp" | "experience" => "xp",
            "x" => "col",
            "y" => "row",
            "direction" => "facing",
            _ if name == "steps" || name == "statistics" || first_value.is_object() || first_value.is_array() => {
                return Err(Gap::Script(format!("hero.{name}")));
            }
            _ => return Ok(self.variable(symbol(&format!("hero_{name}")), first_value).into()),
        }))
    }

    pub(super) fn set_status(&mut self, name: &str, operator: &str, value: &Term) -> Translated<Effects> {
        let status = self.status(name)?;
        // A level could be due.
        self.frame.refreshes |= status == Term::named("xp");
        let updated = status.updated(operator, value)?;
        match name {
            "x" => {
                Ok(vec![Statement::MoveHero(self.landing(&self.hero_floor(), &updated, &Term::named("row"))?.expr()?)])
            }
            "y" => {
                Ok(vec![Statement::MoveHero(self.landing(&self.hero_floor(), &Term::named("col"), &updated)?.expr()?)])
            }
            _ if WHOLE_STATUSES.contains(&name) && (value.as_i64().is_none() || operator.contains('/')) => {
                assign(&status.formula()?, "=", &Term::apply("round_down", &[updated])?)
            }
            _ => assign(&status.formula()?, operator, value),
        }
    }

    pub(super) fn flag(&mut self, name: &str) -> Translated<Formula> {
        self.flag_variable(name, true)
    }

    /// With `@switch@` and `@temp@`, the name is that of a cell's switch or of a temporary variable.
    fn flag_variable(&mut self, name: &str, is_read: bool) -> Translated<Formula> {
        if let Some(letter) = name.strip_prefix("@switch@") {
            let index =
                if self.scope.origin == Origin::Nowhere { Formula::atom("floor") } else { self.own_spot()?.cell };
            return Ok(self.switch(letter, &index));
        }
        if let Some(letter) = name.strip_prefix("@temp@") {
            let variable = symbol(&format!("temp_{letter}"));
            self.scope.temporaries.entry(variable).or_insert(is_read);
            return Ok(self.variable(variable, &Value::Null));
        }
        if let [floor, x, y, letter] = name.split('@').collect::<Vec<_>>()[..]
            && let (Ok(floor), Ok(x), Ok(y)) = (self.floor_index(floor), x.parse::<u8>(), y.parse::<u8>())
        {
            return Ok(self.switch(letter, &Formula::atom(format_args!("at({}, {y}, {x})", floor + 1))));
        }

        let variable = flag_symbol(name);
        let first_value = &self.first_data()["hero"]["flags"][name];
        let is_engines_own = name.starts_with("__") && Field::named(&variable.text()).is_none();
        if is_engines_own || first_value.is_object() || first_value.is_array() {
            return Err(Gap::Script(format!("flags.{name}")));
        }
        if first_value == 0 || first_value == false {
            self.flags.may_be_zero.insert(variable.to_string());
        }
        Ok(self.variable(variable, first_value))
    }

    fn switch(&mut self, letter: &str, index: &Formula) -> Formula {
        let variable = self.variable(symbol(&format!("switch_{letter}")), &Value::Null);
        Formula::atom(format_args!("{variable}[{index}]"))
    }

    pub(super) fn flag_or(&mut self, name: &str, default: &Term) -> Translated<Formula> {
        let flag = self.flag(name)?;
        if default.truth() == Some(false) || flag.as_str().ends_with("_factor") {
            return Ok(flag);
        }
        self.note_test_of_flag(&flag);
        Ok(flag.join("or", &default.formula()?))
    }

    pub(super) fn note_test_of_flag(&mut self, flag: &Formula) {
        self.flags.tested.entry(flag.to_string()).or_insert_with(|| self.scope.place.clone());
    }

    pub(super) fn set_flag(&mut self, name: &str, operator: &str, value: &Term) -> Translated<Effects> {
        // Before the game begins, no floor has been visited anyway.
        if COSMETIC_FLAGS.contains(&name) || (name == "__visited__" && self.difficulty.is_some()) {
            return Ok(Vec::new());
        }
        let flag = self.flag_variable(name, operator != "=")?;
        let stays_set = value.truth() == Some(true) && matches!(operator, "=" | "+=");
        if !stays_set && *value != Term::NULL {
            self.flags.may_be_zero.insert(flag.to_string());
        }
        assign(&flag, operator, value)
    }

    pub(super) fn item_count(&mut self, id: &str) -> Term {
        let is_carried = self.source.items[id]["cls"].as_str().is_some_and(|class| class != "items");
        if is_carried && self.tiles.by_id(id).is_some() { Term::named(item_counter(id)) } else { Term::constant(0) }
    }

    /// As `core.setItem` and `core.addItem` do, which leave alone an item that is never carried.
    pub(super) fn set_item(&mut self, id: &str, operator: &str, value: &Term) -> Translated<Effects> {
        self.frame.refreshes = true;
        let count = self.item_count(id);
        let Term::Formula(counter) = &count else { return Ok(Vec::new()) };
        if self.source.items[id]["cls"] == "constants" && operator != "-=" {
            self.supplied.insert(symbol(id));
            return assign(counter, "=", &Term::apply("min", &[count.updated(operator, value)?, Term::constant(1)])?);
        }
        assign(counter, operator, value)
    }

    /// As `setValue` does, for which more of an item is the same as picking it up.
    pub(super) fn obtain(&mut self, id: &str, operator: &str, value: &Term) -> Translated<Effects> {
        let kind = self.tiles.by_id(id).filter(|_| self.source.items[id].is_object());
        let kind = kind.ok_or_else(|| Gap::Missing(id.to_owned()))?.kind;
        if self.source.items[id]["cls"] != "items" {
            return self.set_item(id, operator, value);
        }
        let count = Term::constant(0).updated(operator, value)?;
        let once = vec![Statement::Obtain(kind)];
        match count.as_f64() {
            Some(..=0.0) => return Ok(Vec::new()),
            Some(count) if count <= 1.0 || self.is_old => return Ok(once),
            None if self.is_old => return when(&count.compare(">", &Term::constant(0))?.formula()?, once),
            _ => {}
        }
        let left = self.fresh_variable("left");
        let body = vec![Statement::Take(left.target()?, Expr::whole(1)), Statement::Obtain(kind)];
        let pickups = vec![set(&left, &count.formula()?)?, repeat(&left.join(">", &Formula::atom(0)), body)?];
        Ok([together(pickups), vec![refresh()]].concat())
    }

    pub(super) fn global_value(&mut self, name: &str) -> Term {
        let value = &self.source.data["values"][name];
        if self.changing_values.contains(name) && !RULE_VALUES.contains(&name) {
            return self.variable(symbol(&format!("value_{name}")), value).into();
        }
        Term::Constant(value.clone())
    }

    pub(super) fn set_global_value(&mut self, name: &str, operator: &str, value: &Term) -> Translated<Effects> {
        if COSMETIC_VALUES.contains(&name) {
            return Ok(Vec::new());
        }
        let Term::Formula(variable) = self.global_value(name) else {
            return Err(Gap::Setting(format!("values.{name}")));
        };
        assign(&variable, operator, value)
    }

    /// That of the hero's floor.
    pub(super) fn ratio(&mut self) -> Term {
        let own_ratio = Formula::atom("ratio");
        if !self.can_ratio_change() {
            return own_ratio.into();
        }
        self.changed_ratio(&Formula::atom("floor")).join("or", &own_ratio).into()
    }

    pub(super) fn can_ratio_change(&self) -> bool {
        RATIO_FIELDS.iter().any(|name| self.changing_values.contains(name))
    }

    pub(super) fn changed_ratio(&mut self, floor: &Formula) -> Formula {
        Formula::atom(format_args!("{}[{floor}]", self.variable(own("changed_ratio"), &Value::Null)))
    }

    pub(super) fn set_floor(&mut self, command: &Value) -> Translated<Effects> {
        let name = command["name"].as_str().unwrap_or_default();
        if COSMETIC_FLOOR_FIELDS.contains(&name) {
            return Ok(Vec::new());
        }
        let value = self.evaluate(&command["value"])?;
        if FLIGHT_SWITCHES.contains(&name) {
            return self.set_floor_switch(command, name, &value);
        }
        if !RATIO_FIELDS.contains(&name) || value.truth() == Some(false) {
            return Err(Gap::Setting(name.to_owned()));
        }
        let floor = match self.floor_of(command)? {
            OnFloor::Own => Formula::atom("floor_of(here)"),
            OnFloor::Numbered(number) => number.formula()?,
        };
        assign(&self.changed_ratio(&floor), "=", &value)
    }

    fn set_floor_switch(&mut self, command: &Value, name: &str, value: &Term) -> Translated<Effects> {
        let index = match self.floor_of(command)? {
            OnFloor::Own => self.scope.floor,
            OnFloor::Numbered(number) => number.as_i64().map(|number| number as usize - 1),
        };
        let (Some(index), Some(is_on)) = (index, value.truth()) else { return Err(Gap::Setting(name.to_owned())) };
        let floor = self.source.floors[index];
        let flipped = self.variable(flipped_switch(floor.id, name), &Value::Null);
        assign(&flipped, "=", &Term::constant(is_on != (floor.json[name] == true)))
    }

    /// `name` is as in `setValue`, such as `status:hp`.
    pub(super) fn set_value(&mut self, name: &str, operator: &str, value: &Term) -> Translated<Effects> {
        match name.split_once([':', '：']) {
            Some(("status", status)) => self.set_status(status, operator, value),
            Some(("item", id)) => self.obtain(id, operator, value),
            Some(("flag", flag)) => self.set_flag(flag, operator, value),
            Some(("buff", status)) => self.set_flag(&format!("__{status}_buff__"), operator, value),
            Some((sort @ ("switch" | "temp"), letter)) => self.set_flag(&format!("@{sort}@{letter}"), operator, value),
            _ => Err(Gap::Setting(name.to_owned())),
        }
    }

    /// The cell of an event after another cell's has run within it.
    pub(super) fn moved_cell(&mut self) -> Formula {
        self.variable(own("event_cell"), &Value::Null)
    }
}

/// Whether this switch of `data.js` only says what is shown.
pub(super) fn is_cosmetic_switch(name: &str) -> bool {
    name == "blurFg" || (name.starts_with("s:") && !RULE_SWITCHES.contains(&name))
}

pub(super) fn assign(target: &Formula, operator: &str, value: &Term) -> Translated<Effects> {
    let updated = Term::from(target.clone()).updated(operator, value)?.formula()?;
    Ok(vec![match operator {
        "+=" => Statement::Give(target.target()?, value.numeric()?.expr()?),
        "-=" => Statement::Take(target.target()?, value.numeric()?.expr()?),
        _ => Statement::Set(target.target()?, updated.expr()?),
    }])
}
