//! What belongs to the whole tower: its start, levels and gauges.

use serde_json::Value;

use super::blocks::OPEN_WITH_KEYS;
use super::effects::{Effects, any, give_one, set, set_number, together, when};
use super::formula::{Formula, fixed};
use super::functions::{DIFFICULTY_FUNCTION, functions_in};
use super::gap::{Gap, Translated};
use super::hero::UNEQUIP_SLOT;
use super::js::Program;
use super::markup::plain_text;
use super::names::{flag_symbol, own};
use super::source::TowerEvents;
use super::speech::{Speech, in_both_languages};
use super::term::{Term, to_text};
use super::translator::{Events, Local, Origin, Scope, elements};
use crate::tower::definition::{self, Choice, Event, Gauge, Statement, Symbol, Text, Trigger};
use crate::tr;

/// The engine has these flags read in its own code.
const RULE_FLAGS: [&str; 9] =
    ["poison", "weak", "curse", "hatred", "no_zone", "no_repulse", "no_laser", "no_betweenAttack", "no_ambush"];

const LEVEL_UP: &str = "level_up";

fn data_scope(part: &str) -> Scope {
    Scope::new(format!("data.js: {part}"), Origin::Nowhere)
}

impl Events<'_> {
    /// The start, the shops and the levels.
    pub fn tower(&mut self) {
        let first_data = self.first_data();
        if self.is_enabled("startUsingCanvas") {
            self.in_scope(data_scope("startCanvas"), |events| {
                events.list(&Gap::TitleScreen);
                Vec::new()
            });
        }
        for name in RULE_FLAGS {
            let value = &first_data["hero"]["flags"][name];
            if let Ok(value) = Term::Constant(value.clone()).formula().and_then(|formula| formula.expr())
                && first_data["hero"]["flags"].get(name).is_some()
            {
                self.output.variables.insert(flag_symbol(name), value);
            }
        }
        self.translate_difficulties();
        self.start_text();
        self.shops();
        if self.is_enabled("enableLevelUp") {
            self.levels();
        }
    }

    fn start_text(&mut self) {
        let scope = Scope { is_opening: true, ..data_scope("startText") };
        let body = self.event(scope, &self.first_data()["startText"]);
        let may_move_hero = any(&body, &|effect| {
            matches!(effect, Statement::Travel(_) | Statement::MoveHero(_) | Statement::Advance | Statement::Call(_))
        });
        if !body.is_empty() {
            self.output.triggers.push(Trigger { on: Event::Start, body: body.into(), ..Trigger::default() });
        }
        if may_move_hero && let Ok(body) = self.leave_opening() {
            let last = Trigger { on: Event::Start, priority: i32::MIN, ..Trigger::default() };
            self.output.triggers.push(Trigger { body: body.into(), ..last });
        }
    }

    fn translate_difficulties(&mut self) {
        for (index, level) in elements(&self.source.data["main"]["levelChoose"]).iter().enumerate() {
            // Before version 2.7, each was a title and a name.
            let [title, name] =
                if level.is_array() { [&level[0], &level[1]] } else { [&level["title"], &level["name"]] };
            let name = to_text(name);
            let body = if level.is_array() {
                self.old_difficulty(&name)
            } else {
                self.event(data_scope(&format!("levelChoose[{index}]")), &level["action"])
            };
            let text = Text::plain(&plain_text(&to_text(title)));
            self.difficulties.push(Choice { text, body: body.into(), ..Choice::default() });
            self.output.difficulties.push(name);
        }
    }

    fn old_difficulty(&mut self, name: &str) -> Effects {
        let Ok(program) = Program::parse(self.source.functions) else { return Vec::new() };
        let functions = program.assigned().map(functions_in).unwrap_or_default();
        let Some((path, function)) = functions.iter().find(|(path, _)| path.ends_with(DIFFICULTY_FUNCTION)) else {
            return Vec::new();
        };
        let locals = function.parameters.iter().map(|parameter| Local::new(parameter, Term::constant(name))).collect();
        self.in_scope(Scope::new(format!("functions.js: {path}"), Origin::Nowhere), |events| {
            events.difficulty = Some(name.to_owned());
            let code =
                events.in_frame(function.body.as_slice().into(), locals, |events, body| Ok(events.code_of(body)));
            events.difficulty = None;
            code.unwrap_or_default().effects()
        })
    }

    /// The engine gives all the levels that are due, and then runs their commands in order.
    fn levels(&mut self) {
        let mut rising = Vec::new();
        let mut rewarding = Vec::new();
        for (index, level) in elements(&self.first_data()["levelUp"]).iter().enumerate().skip(1) {
            let scope = Scope { hero_may_be_away: true, ..data_scope(&format!("levelUp[{index}]")) };
            let reward = self.event(scope, &level["action"]);
            let step = self.level(index, level, reward);
            if let Some((rise, reward)) = self.or_list(step) {
                rising.extend(rise);
                rewarding.extend(reward);
            }
        }
        self.output.routines.insert(own(LEVEL_UP), [together(rising), rewarding].concat().into());
    }

    /// The parts of the routine for leaving one level.
    fn level(&mut self, index: usize, level: &Value, reward: Effects) -> Translated<(Effects, Effects)> {
        let present = self.status("lv")?.formula()?;
        let need = self.evaluate(&level["need"])?;
        if need == Term::NULL {
            return Ok((Vec::new(), Vec::new()));
        }
        let has_enough = Term::named("xp").compare(">=", &need)?.condition()?;
        let is_due = present.join("==", &Formula::atom(index)).join("and", &has_enough);
        let is_owed = Formula::atom(format_args!("{}[{index}]", self.variable(own("level_owed"), &Value::Null)));
        let mut rise = if level["clear"] == true { self.set_status("exp", "-=", &need)? } else { Vec::new() };
        rise.extend([give_one(&present)?, set_number(&is_owed, 1)?]);
        // The engine puts its automatic events in front of a level's.
        let trigger = Trigger { on: Event::Condition, priority: i32::MIN, ..Trigger::default() };
        let body = vec![Statement::Call(own(LEVEL_UP))].into();
        self.output.triggers.push(Trigger { condition: Some(is_due.expr()?), body, ..trigger });
        Ok((when(&is_due, together(rise))?, when(&is_owed, [vec![set_number(&is_owed, 0)?], reward].concat())?))
    }

    /// It asks for no more kinds.
    pub fn finish(mut self) -> TowerEvents {
        self.scope = data_scope("firstData");
        for step in [Self::limit_constants, Self::stock_skill, Self::figures, Self::start] {
            let result = step(&mut self);
            self.or_list(result);
        }
        let switches = [(OPEN_WITH_KEYS, &self.keyed_doors), (UNEQUIP_SLOT, &self.equipment)];
        for (name, branches) in switches {
            if let Some(routine) = self.output.routines.get_mut(&own(name)) {
                *routine = vec![Statement::Switch(branches.clone())].into();
            }
        }
        // The fixes may well use the groups that the stock tools do.
        if !self.source.fixes.0.is_empty() {
            for name in ["breakable", "bombable", "openable"] {
                self.group(name);
            }
        }
        for (name, members) in &mut self.output.groups {
            *members = self.members.remove(name).unwrap_or_default();
        }
        for (flag, place) in std::mem::take(&mut self.flags.tested) {
            if self.flags.may_be_zero.contains(&flag) {
                self.scope.place = place;
                self.list(&Gap::UnsetFlag(flag.trim_start_matches("flag_").to_owned()));
            }
        }
        let unused = self.source.fixes.0.keys().filter(|place| !self.used_fixes.contains(*place));
        self.output.unused_fixes = unused.cloned().collect();
        self.output
    }

    fn is_declared(&self, name: Symbol) -> bool {
        self.output.variables.contains_key(&name)
    }

    /// With `flag:skill` at 1, the stock fight doubles the hero's ATK for 5 mana.
    fn stock_skill(&mut self) -> Translated<()> {
        if !self.is_declared(flag_symbol("skill")) {
            return Ok(());
        }
        self.output.formulas.insert(definition::Formula::Atk, fixed("flag_skill == 1 ? 2 * base : base"));
        if self.is_enabled("enableSkill") {
            let cost = Formula::whole(&fixed("flag_skill == 1 ? 5 : 0")).into();
            let mut body = self.set_status("mana", "-=", &cost)?;
            body.extend(self.set_flag("skill", "=", &Term::NULL)?);
            let trigger = Trigger { on: Event::Fight, known: true, priority: 2, ..Trigger::default() };
            let body = vec![Statement::Together(body.into())].into();
            self.output.triggers.push(Trigger { condition: Some(fixed("flag_skill")), body, ..trigger });
        }
        Ok(())
    }

    /// Those of the hero's figures that are variables here.
    fn figures(&mut self) -> Translated<()> {
        let mut gauges = Vec::new();
        if self.is_enabled("enableLv") && self.is_declared(own("hero_lv")) {
            gauges.push((in_both_languages(|language| tr!(language, "imported-level")), "lv"));
        }
        if self.is_enabled("enableHPMax") {
            self.output.max_hp = Some(self.status("hpmax")?.formula()?.expr()?);
            gauges.push((in_both_languages(|language| tr!(language, "imported-max-hp")), "hpmax"));
        }
        if self.is_enabled("enableMana") && self.is_declared(own("hero_mana")) {
            gauges.push((in_both_languages(|language| tr!(language, "imported-mana")), "mana"));
        }
        for (name, status) in gauges {
            let value = self.status(status)?.formula()?.expr()?;
            self.output.gauges.push(Gauge { name, value, shown: None });
        }
        let has_most = self.first_data()["hero"]["manamax"].as_f64().is_some_and(|most| most >= 0.0);
        if self.is_declared(own("hero_mana")) && (has_most || self.is_declared(own("hero_manamax"))) {
            let most = self.status("manamax")?;
            let body = self.set_status("mana", "=", &most)?.into();
            let condition = Some(fixed("hero_manamax >= 0 and hero_mana > hero_manamax"));
            let trigger = Trigger { on: Event::Condition, known: true, priority: i32::MAX, ..Trigger::default() };
            self.output.triggers.push(Trigger { condition, body, ..trigger });
        }
        Ok(())
    }

    /// What comes before the project's own opening.
    fn start(&mut self) -> Translated<()> {
        let mut body = together(std::mem::take(&mut self.preparation));
        let levels = elements(&self.source.data["main"]["levelChoose"]);
        let mut choices = std::mem::take(&mut self.difficulties);
        let is_read = self.is_declared(flag_symbol("hard"));
        for ((choice, level), name) in choices.iter_mut().zip(levels).zip(self.output.difficulties.clone()) {
            let mut settings = Vec::new();
            if self.is_declared(own("difficulty")) {
                settings.push(set(&Formula::atom("difficulty"), &Formula::text(&name))?);
            }
            if is_read && level.is_object() {
                settings.extend(self.set_flag("hard", "=", &Term::Constant(level["hard"].clone()))?);
            }
            choice.body = [together(settings), choice.body.to_vec()].concat().into();
        }
        if choices.windows(2).all(|pair| pair[0].body == pair[1].body) {
            self.output.difficulties.clear();
            body.extend(choices.first().into_iter().flat_map(|choice| choice.body.to_vec()));
        } else {
            let text = in_both_languages(|language| tr!(language, "imported-difficulty"));
            body.push(Speech { text, ..Speech::default() }.ask(choices)?);
        }
        if !body.is_empty() {
            self.output.triggers.push(Trigger {
                on: Event::Start,
                priority: 1,
                body: body.into(),
                ..Trigger::default()
            });
        }
        Ok(())
    }
}
