//! The engine's objects and functions that only read the game.

use serde_json::{Value, json};

use super::formula::Formula;
use super::gap::{Gap, Translated};
use super::names::own;
use super::term::{BlockPart, Term, are_equal, to_text};
use super::translator::Events;

/// `core.control.getFlag` is `core.getFlag`.
const MODULES: [&str; 8] = ["control.", "events.", "maps.", "items.", "enemys.", "utils.", "plugin.", "ui."];

/// The name of a function of `core`.
pub(super) fn core_function(path: &str) -> Option<&str> {
    let name = path.strip_prefix("core.")?;
    Some(MODULES.iter().find_map(|module| name.strip_prefix(module)).unwrap_or(name))
}

/// Our name for one of an enemy's figures.
pub(super) fn monster_figure(name: &str) -> Option<&str> {
    match name {
        "hp" | "atk" | "def" => Some(name),
        "money" => Some("gold"),
        "exp" | "experience" => Some("xp"),
        _ => None,
    }
}

/// An argument, or `null` if it is left out.
pub(super) fn argument(arguments: &[Term], index: usize) -> &Term {
    arguments.get(index).unwrap_or(&Term::NULL)
}

/// These give `None` for what they do not know.
impl Events<'_> {
    pub(super) fn member(&mut self, object: &Term, key: &Term) -> Translated<Option<Term>> {
        if let Term::Engine(path) = object
            && matches!(path.as_str(), "core.floors" | "core.status.maps")
        {
            return Ok(Some(Term::Floor(self.floor_number(key)?.into())));
        }
        if *object == Term::Engine("core.material.enemys".to_owned()) {
            return Ok(Some(Term::Enemy(key.clone().into())));
        }
        if let (Term::Constant(Value::Array(list)), Term::Formula(index)) = (object, key) {
            return element_at(list, index).map(Some);
        }
        let Term::Constant(key) = key else { return Ok(None) };
        let key = to_text(key);
        Ok(match object {
            Term::Engine(path) => Some(self.engine_member(path, &key)?),
            Term::Constant(value) => constant_member(value, &key),
            Term::Block(BlockPart::Whole, kind) => self.block_member(kind, &key),
            Term::Block(BlockPart::Event, kind) => self.tile_member(kind, &key),
            Term::Floor(number) => self.floor_member(number, &key)?,
            Term::Enemy(id) => self.enemy_member(id, &key)?,
            Term::Block(..) | Term::Formula(_) | Term::Joined(_) | Term::Function(_) => None,
        })
    }

    fn engine_member(&mut self, path: &str, key: &str) -> Translated<Term> {
        let data = self.source.data;
        Ok(match (path, key) {
            ("core.status.hero", "flags" | "loc" | "items") => Term::Engine(format!("{path}.{key}")),
            ("core.status.hero" | "core.status.hero.loc", _) => self.status(key)?,
            ("core.status.hero.flags", _) => self.flag(key)?.into(),
            _ if path.starts_with("core.status.hero.items.") => self.item_count(key),
            ("core.status", "floorId") => Term::named("floor_id"),
            ("core.status", "hard") => match &self.difficulty {
                Some(name) => Term::constant(name.as_str()),
                None => self.variable(own("difficulty"), &json!("")).into(),
            },
            ("core.status", "thisMap") => Term::Floor(Term::named("floor").into()),
            ("core.bigmap", "width") => Term::named("cols(floor)"),
            ("core.bigmap", "height") => Term::named("rows(floor)"),
            ("core.values", _) => self.global_value(key),
            ("core.flags", _) => Term::Constant(data["flags"][key].clone()),
            ("core.firstData", "title" | "name" | "version") => Term::Constant(data["firstData"][key].clone()),
            ("core.material.items", _) => Term::Constant(self.source.items[key].clone()),
            ("core.platform", "isPC") => Term::constant(true),
            ("core", "floorIds") => Term::Constant(self.source.floors.iter().map(|floor| floor.id).collect()),
            ("core.utils", "scan") => Term::Constant(json!({
                "up": { "x": 0, "y": -1 }, "left": { "x": -1, "y": 0 }, "down": { "x": 0, "y": 1 }, "right": { "x": 1, "y": 0 },
            })),
            ("Math", "PI") => Term::constant(std::f64::consts::PI),
            _ => Term::Engine(format!("{path}.{key}")),
        })
    }

    fn block_member(&mut self, kind: &Formula, key: &str) -> Option<Term> {
        Some(match key {
            // Before version 2.7 a block came wrapped.
            "block" => Term::Block(BlockPart::Whole, kind.clone()),
            "event" => Term::Block(BlockPart::Event, kind.clone()),
            "id" => Term::Block(BlockPart::Number, kind.clone()),
            "disable" => Term::constant(false),
            _ => return None,
        })
    }

    fn tile_member(&mut self, kind: &Formula, key: &str) -> Option<Term> {
        Some(match key {
            "id" => Term::Block(BlockPart::Id, kind.clone()),
            "cls" => Term::Block(BlockPart::Class, kind.clone()),
            "canBreak" => kind.is(self.group("breakable")).into(),
            "noPass" => kind.is(own("solid")).into(),
            _ => return None,
        })
    }

    fn floor_member(&mut self, number: &Term, key: &str) -> Translated<Option<Term>> {
        let floor = number.formula()?;
        let known = number.as_i64().and_then(|number| self.source.floors.get(number as usize - 1).copied());
        Ok(match (key, known) {
            ("width", _) => Some(Formula::call("cols", &[&floor]).into()),
            ("height", _) => Some(Formula::call("rows", &[&floor]).into()),
            ("ratio" | "item_ratio", None) if floor.as_str() == "floor" => Some(self.ratio()),
            ("ratio" | "item_ratio", Some(known)) if self.can_ratio_change() => {
                let first = Term::Constant(known.json[key].clone()).formula()?;
                Some(self.changed_ratio(&floor).join("or", &first).into())
            }
            ("ratio" | "item_ratio" | "title" | "name", Some(known)) => Some(Term::Constant(known.json[key].clone())),
            _ => None,
        })
    }

    fn enemy_member(&mut self, id: &Term, key: &str) -> Translated<Option<Term>> {
        let kind = match id.as_str() {
            Some(id) => self.kind_named(id)?,
            None => id.formula()?,
        };
        Ok(match (monster_figure(key), id.as_str()) {
            (Some(figure), _) => Some(Formula::call("monster", &[&kind, &Formula::text(figure)]).into()),
            (None, Some(id)) if key != "special" => Some(Term::Constant(self.source.enemies[id][key].clone())),
            (None, None) if key == "notBomb" => Some(kind.is(self.group("bombable")).not().into()),
            (None, _) => None,
        })
    }

    pub(super) fn kind_named(&mut self, id: &str) -> Translated<Formula> {
        let tile = self.tiles.by_id(id).ok_or_else(|| Gap::Missing(id.to_owned()))?;
        Ok(Formula::kind(tile.kind))
    }

    /// The floor with this id, or the hero's for `null`.
    pub(super) fn floor_number(&mut self, id: &Term) -> Translated<Term> {
        if let Some(id) = id.as_str() {
            return Ok(Term::constant(self.floor_index(id)? + 1));
        }
        let formula = id.formula()?;
        let is_own = matches!(formula.as_str(), "none" | "floor_id");
        Ok(if is_own { Term::named("floor") } else { Formula::call("floor_number", &[&formula]).into() })
    }

    /// A method of a list or a text.
    pub(super) fn method(&mut self, object: &Term, name: &str, arguments: &[Term]) -> Translated<Option<Term>> {
        let [wanted] = arguments else { return Ok(None) };
        if let Term::Block(BlockPart::Class, kind) = object
            && name == "indexOf"
            && wanted.as_str() == Some("enemy")
        {
            return Ok(Some(kind.is(own("monster")).choose(&Formula::atom(0), &Formula::number(-1.0)).into()));
        }
        let Term::Constant(Value::Array(list)) = object else { return Ok(None) };
        let is_floor_ids = list.len() == self.source.floors.len()
            && list.iter().zip(&self.source.floors).all(|(id, floor)| id == floor.id);
        let index = match wanted {
            Term::Constant(wanted) => Term::constant(
                list.iter().position(|one| are_equal(one, wanted, true)).map_or(-1, |index| index as i64),
            ),
            _ if is_floor_ids => self.floor_number(wanted)?.arithmetic("-", &Term::constant(1))?,
            _ => {
                let mut index = Formula::number(-1.0);
                for (place, one) in list.iter().enumerate().rev() {
                    let is_it = self.equality("===", wanted, &Term::Constant(one.clone()))?;
                    index = Term::from(is_it.condition()?.choose(&Formula::atom(place), &index)).formula()?;
                }
                index.into()
            }
        };
        match name {
            "indexOf" => Ok(Some(index)),
            "includes" => index.compare(">=", &Term::constant(0)).map(Some),
            _ => Ok(None),
        }
    }

    pub(super) fn read_call(&mut self, path: &str, arguments: &[Term]) -> Translated<Option<Term>> {
        let Some(name) = core_function(path) else { return math(path, arguments) };
        if let Some(term) = self.read_map(name, arguments)? {
            return Ok(Some(term));
        }
        let first = argument(arguments, 0);
        Ok(Some(match (name, first.as_str()) {
            ("getStatus" | "getHeroLoc", Some(status)) => self.status(status)?,
            ("getRealStatus", Some(status @ ("atk" | "def" | "mdef"))) => {
                Term::named(format_args!("round_down({status} * {status}_factor)"))
            }
            ("getRealStatus", Some(status)) => self.status(status)?,
            ("getBuff", Some(status)) => self.flag(&format!("__{status}_buff__"))?.into(),
            ("getFlag", Some(flag)) => self.flag_or(flag, argument(arguments, 1))?.into(),
            ("hasFlag", Some(flag)) => self.flag(flag)?.join("!=", &Formula::atom(0)).into(),
            ("itemCount", Some(id)) => self.item_count(id),
            ("hasItem", Some(id)) => self.item_count(id).compare(">", &Term::constant(0))?,
            ("hasEquip", Some(id)) if self.source.items[id]["cls"] != "equips" => Term::constant(false),
            ("hasEquip", Some(id)) => Formula::call("wears", &[&self.kind_named(id)?]).into(),
            ("getEquip", None) => {
                let slot = first.arithmetic("+", &Term::constant(1))?.formula()?;
                Term::Block(BlockPart::Id, Formula::call("worn", &[&slot]))
            }
            ("canBattle", Some(id)) if arguments.len() == 1 => {
                Formula::call("can_beat", &[&self.kind_named(id)?]).into()
            }
            ("getDamage", Some(id)) if arguments.len() == 1 => Formula::call("damage", &[&self.kind_named(id)?]).into(),
            ("getNumberById", Some(id)) => Term::constant(self.tiles.by_id(id).map_or(0, |tile| tile.number)),
            ("hasVisitedFloor", _) => Formula::call("visited", &[&self.floor_number(first)?.formula()?]).into(),
            ("isShopVisited", Some(id)) => self.shop_is_open(id).into(),
            ("nearStair", _) => Term::named("near('stairs')"),
            ("isReplaying", _) => Term::constant(false),
            ("isset", _) => self.equality("!=", first, &Term::NULL)?,
            ("clone", _) => first.clone(),
            ("calValue", Some(text)) => self.evaluate(&text.into())?,
            ("clamp", None) if arguments.len() == 3 => {
                let low = Term::apply("min", &arguments[1..])?;
                let high = Term::apply("max", &arguments[1..])?;
                Term::apply("min", &[Term::apply("max", &[first.clone(), low])?, high])?
            }
            _ => return Ok(None),
        }))
    }

    /// Functions that take or give a column and a row.
    fn read_map(&mut self, name: &str, arguments: &[Term]) -> Translated<Option<Term>> {
        let part = match name {
            "nextX" | "nextY" => {
                let ahead = Formula::call("ahead", &[&arguments.first().unwrap_or(&Term::constant(1)).formula()?]);
                return Ok(Some(Formula::call(if name == "nextX" { "col_of" } else { "row_of" }, &[&ahead]).into()));
            }
            "getBlock" | "noPass" => BlockPart::Whole,
            "getBlockId" => BlockPart::Id,
            "getBlockNumber" => BlockPart::Number,
            "getBlockCls" => BlockPart::Class,
            _ => return Ok(None),
        };
        let cell = self.spot_in_script(arguments)?.cell;
        if name == "noPass" {
            return Ok(Some(cell.is(own("solid")).into()));
        }
        let kind = match argument(arguments, 3).truth() {
            Some(false) => cell.thing(),
            Some(true) => cell.thing().join("or", &Formula::call("hidden_thing", &[&cell])),
            None => return Ok(None),
        };
        Ok(Some(Term::Block(part, kind)))
    }
}

fn element_at(list: &[Value], index: &Formula) -> Translated<Term> {
    let mut element = Term::NULL;
    for (place, value) in list.iter().enumerate().rev() {
        element = index
            .join("==", &Formula::atom(place))
            .choose(&Term::Constant(value.clone()).formula()?, &element.formula()?)
            .into();
    }
    Ok(element)
}

fn constant_member(value: &Value, key: &str) -> Option<Term> {
    let member = match value {
        Value::Array(list) if key == "length" => list.len().into(),
        Value::Array(list) => list.get(key.parse::<usize>().ok()?).cloned().unwrap_or_default(),
        Value::Object(_) => value[key].clone(),
        _ => return None,
    };
    Some(Term::Constant(member))
}

fn math(path: &str, arguments: &[Term]) -> Translated<Option<Term>> {
    let name = match (path, arguments) {
        ("Math.pow", [base, exponent]) => return base.arithmetic("**", exponent).map(Some),
        ("Math.floor", [_]) => "round_down",
        ("Math.ceil", [_]) => "round_up",
        ("Math.trunc" | "parseInt", [_]) => "truncate",
        ("Math.round" | "Math.abs" | "Math.sqrt", [_]) | ("Math.min" | "Math.max", [_, _, ..]) => {
            &path["Math.".len()..]
        }
        _ => return Ok(None),
    };
    Term::apply(name, arguments).map(Some)
}
