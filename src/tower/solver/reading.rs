//! What a tower's expressions and effects look at. The searches may ignore only what none of them does.

use std::collections::BTreeSet;

use crate::tower::definition::{Ability, Event, Expr, Field, Function, Good, Node, Operator, Power, Statement};
use crate::tower::definition::{Formula, Monster, Pos, Symbol, Terrain, Thing, Tower};
use crate::tower::rules::State;

const MOST_NUMBERS: usize = 24;

#[derive(Debug, Default)]
pub struct Reading {
    /// Whether more HP, with all else equal, might ever be worse.
    pub minds_hp: bool,
    pub minds_facing: bool,
    /// Whether it matters which floors the hero has been on, or where he left them.
    pub minds_visits: bool,
    /// Whether a plain step could set something off, on a cell with no trigger of its own.
    pub minds_steps: bool,
    /// Whether it might ever be better to leave loot lying, for any other reason than the monsters on these cells.
    pub minds_loot: bool,
    pub punishers: Vec<Pos>,
    /// The numbers that are worth giving as an answer.
    pub numbers: BTreeSet<u32>,
    /// The variables and carried kinds that fights and hazards depend on.
    pub charms: BTreeSet<Symbol>,
}

impl Reading {
    pub fn of(tower: &Tower, state: &State) -> Self {
        let mut reading = Self { numbers: BTreeSet::from([0, 1]), ..Self::default() };
        let punishes = |monster: &Monster| monster.abilities.iter().any(|ability| ability.punishes().is_some());
        reading.punishers = tower.cells().filter(|&at| state.monster_at(tower, at).is_some_and(punishes)).collect();
        reading.read_kinds(tower);
        if tower.is_basic() {
            return reading;
        }
        tower.manifest().visit_statements(|statement| reading.read_statement(statement));
        for placed in tower.triggers().all() {
            let trigger = &placed.trigger;
            let is_for_any_cell = trigger.at.is_empty() && trigger.of.is_none();
            let follows_steps = matches!(trigger.on, Event::Step | Event::Leave | Event::Bump) && is_for_any_cell;
            reading.minds_steps |= follows_steps || trigger.on == Event::Condition;
            reading.read_all(&trigger.condition);
        }
        reading.read_options(tower);
        reading.read_floors(tower);
        // A pincer cannot harm a hero with 1 HP, so only he can dash through it.
        let has_pincer = tower.ability_examples().iter().any(|monster| monster.abilities.contains(&Ability::Pincer));
        let skips_triggers = reading.minds_steps || tower.triggers().has_any(Event::Leave);
        reading.minds_hp |= tower.options().dash && skips_triggers && (has_pincer || reading.minds_loot);
        reading.minds_loot |= reading.minds_steps;
        reading
    }

    fn read_options(&mut self, tower: &Tower) {
        let options = tower.options();
        self.read_all(options.exprs());
        self.minds_steps |= options.max_hp.is_some();
        // A formula can make anything of a figure. Under the cap a pincer goes by a fight, which may go by HP.
        self.minds_loot |= !options.formulas.is_empty();
        self.minds_hp |= options.formulas.contains_key(&Formula::Damage) || options.pincer_cap;
        // These could go by where the hero comes from.
        for expr in options.immune.values() {
            expr.root().visit(&mut |node| self.minds_steps |= matches!(node, Node::Field(_) | Node::Call(..)));
        }
        for expr in options.immune.values().chain(options.formulas.values()) {
            expr.root().visit(&mut |node| {
                if let Node::Variable(name, None) = node {
                    self.charms.insert(*name);
                }
            });
        }
    }

    fn read_floors(&mut self, tower: &Tower) {
        for (_, floor) in tower.manifest().floor_entries() {
            self.read_all(floor.takeoff.iter().chain(&floor.landing));
            self.read_all(floor.portals.iter().map(|portal| &portal.to));
        }
    }

    fn read_kinds(&mut self, tower: &Tower) {
        self.minds_visits |= !tower.kinds_with(Power::Flight).is_empty();
        for power in [Power::DoubleGold, Power::Pierce, Power::Ward] {
            self.charms.extend(tower.kinds_with(power).iter().map(|&kind| tower.kind(kind).symbol));
        }
        for kind in tower.kinds() {
            if let Some(monster) = kind.thing.monster() {
                self.read_abilities(&monster.abilities);
            }
            if let Thing::Lock(lock) = &kind.thing {
                self.read_all(&lock.needs);
                // He may slide into it, and then it opens only if he can pay.
                self.minds_hp |= lock.takes.keys().any(|taken| taken.to_string() == "hp");
            }
            // Loot stops a box, and is picked up in sliding.
            self.minds_loot |= matches!(&kind.thing, Thing::Box(_) | Thing::Terrain(Terrain { slides: true, .. }));
        }
    }

    /// A share of HP takes no more than the extra HP, but a monster that drains also lasts longer for it.
    fn read_abilities(&mut self, abilities: &[Ability]) {
        let shares = abilities.iter().filter(|ability| matches!(ability, Ability::Vampire(_))).count();
        let has_more = abilities.iter().any(|ability| matches!(ability, Ability::Drain(_) | Ability::Support));
        self.minds_hp |= shares > 1 || has_more;
        // These move, come back or join in, or take what they can of a figure.
        self.minds_loot |= abilities.iter().any(|ability| {
            matches!(ability, Ability::Repulse(..) | Ability::Respawn | Ability::Support | Ability::Degrade(..))
        });
        // With a gem more, he may be unable to hurt an imitator, or a sturdy monster under an aura.
        self.minds_loot |=
            abilities.iter().any(|ability| matches!(ability, Ability::Imitate | Ability::Aura { def: 1.., .. }));
    }

    fn read_statement(&mut self, statement: &Statement) {
        let parts = statement.parts();
        // The amount that is given or taken is read, but adding to a figure does not look at it.
        let changes_figure = matches!(statement, Statement::Give(..) | Statement::Take(..) | Statement::Set(..))
            && matches!(parts.exprs[0].root(), Node::Field(Field::Good(_)));
        self.read_all(parts.exprs.into_iter().skip(usize::from(changes_figure)));
        match statement {
            Statement::Give(_, amount) => {
                let is_gift = matches!(amount.root(), Node::Constant(value) if value.number() >= 0.0);
                self.minds_loot |= changes_figure && !is_gift;
            }
            Statement::Take(..) | Statement::Set(..) => self.minds_loot |= changes_figure,
            Statement::SetMonster { abilities, .. } => {
                self.minds_loot |= abilities.is_some();
                self.read_abilities(abilities.as_deref().unwrap_or_default());
            }
            Statement::Advance | Statement::Touch(_) | Statement::Enter(_) => {
                self.minds_facing = true;
                self.minds_loot = true;
            }
            Statement::Put(..) | Statement::Close(..) | Statement::Move { .. } | Statement::Open(_) => {
                self.minds_loot = true
            }
            Statement::Show(_) | Statement::Hide(_) | Statement::ForEach(..) | Statement::Fight(_) => {
                self.minds_loot = true
            }
            Statement::AskNumber { .. } | Statement::MoveHero(_) | Statement::Travel(_) => self.minds_loot = true,
            Statement::Obtain(_) | Statement::Use(_) | Statement::Equip(_) | Statement::Unequip(_) => {}
            Statement::Afflict(_) | Statement::Cure(_) | Statement::Remove(_) | Statement::SetGround(..) => {}
            Statement::Say { .. }
            | Statement::Note(_)
            | Statement::Ask { .. }
            | Statement::Win(_)
            | Statement::Lose(_) => {}
            Statement::If { .. } | Statement::Switch(_) | Statement::While { .. } | Statement::At(..) => {}
            Statement::Break(_) | Statement::Continue(_) | Statement::Call(_) | Statement::Return | Statement::Stop => {
            }
            Statement::Together(_) => {}
        }
    }

    fn read_all<'a>(&mut self, exprs: impl IntoIterator<Item = &'a Expr>) {
        for expr in exprs {
            expr.root().visit(&mut |node| self.read(node));
        }
    }

    fn read(&mut self, node: &Node) {
        match node {
            Node::Field(field) => self.read_field(*field),
            Node::Call(function, _) => self.read_call(*function),
            Node::Binary(Operator::Equal | Operator::Unequal, operands) => {
                for operand in operands.iter() {
                    if let Node::Constant(value) = operand
                        && let Ok(number) = u32::try_from(value.whole())
                        && self.numbers.len() < MOST_NUMBERS
                    {
                        self.numbers.insert(number);
                    }
                }
            }
            Node::Constant(_) | Node::Variable(..) | Node::Not(_) | Node::Negate(_) => {}
            Node::Binary(..) | Node::Conditional(_) => {}
        }
    }

    fn read_field(&mut self, field: Field) {
        match field {
            Field::Good(good) => {
                self.minds_hp |= good == Good::Hp;
                self.minds_loot = true;
            }
            Field::Facing => self.minds_facing = true,
            Field::Xp | Field::Status(_) | Field::Hatred | Field::Factor(_) | Field::Level => {}
            Field::Floor | Field::FloorId | Field::Ratio | Field::Row | Field::Col | Field::Hero => {}
            Field::Here | Field::Foe | Field::Base => {}
        }
    }

    fn read_call(&mut self, function: Function) {
        match function {
            Function::Damage | Function::CanBeat | Function::Reaches => {
                self.minds_hp = true;
                self.minds_loot = true;
            }
            Function::Thing | Function::Is | Function::Count | Function::Find | Function::Near => {
                self.minds_loot = true
            }
            Function::Ahead => self.minds_facing = true,
            Function::Visited | Function::LeftAt => self.minds_visits = true,
            Function::Min | Function::Max | Function::Abs | Function::Sqrt | Function::Round => {}
            Function::RoundDown | Function::RoundUp | Function::Truncate | Function::At | Function::Offset => {}
            Function::FloorOf | Function::RowOf | Function::ColOf | Function::OnMap | Function::Rows => {}
            Function::Cols | Function::FloorNumber | Function::HiddenThing | Function::Wears | Function::Worn => {}
            Function::Monster => {}
        }
    }
}
