//! Towers with more than the basics: triggers, effects, expressions, abilities, terrain and items.

mod effects;
mod expressions;
mod faults;
mod items;
pub mod random_play;
mod secrets;
mod solver;
mod specials;
mod terrain;
mod triggers;

use std::sync::Arc;

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Blueprint, Fault, Manifest, Pos, Tower, Value};
use magic_tower::tower::rules::{self, Fact, Refusal, State};

use crate::support::moves;

/// The hero has 1000 HP, 20 ATK and 10 DEF unless `fields` says otherwise, and starts at the top left.
/// A floor's rows are separated by spaces. A treasure stands on a floor above them all.
fn try_tower(fields: &str, floors: &[&str]) -> Result<Arc<Tower>, Fault> {
    let hero = if fields.contains("hero: (") { "" } else { "hero: (atk: 20, row: 0, col: 0)," };
    let manifest = Manifest::parse("tower.ron", &format!("({hero} {fields})"))?;
    let floors = floors.iter().chain(&["y"]).map(|floor| floor.split_whitespace().map(str::to_owned).collect());
    Tower::from_blueprint(Blueprint::new(manifest, floors.collect())).map(Arc::new)
}

fn cell(row: u8, col: u8) -> Pos {
    Pos { floor: 0, row, col }
}

struct Play {
    tower: Arc<Tower>,
    state: State,
    /// Of the latest call of `go`, or of the opening.
    facts: Vec<Fact>,
}

impl Play {
    #[track_caller]
    fn new(fields: &str, floors: &[&str]) -> Self {
        let tower = try_tower(fields, floors).unwrap_or_else(|fault| panic!("{}", fault.describe(Language::English)));
        let mut facts = Vec::new();
        let state = rules::begin(&tower, |fact| facts.push(fact)).unwrap();
        Self { tower, state, facts }
    }

    /// After the opening has run these effects.
    #[track_caller]
    fn after(effects: &str, fields: &str, floors: &[&str]) -> Self {
        Self::new(&format!("triggers: [(on: Start, do: [{effects}])], {fields}"), floors)
    }

    /// As the window plays: each move is planned, and then resolved.
    #[track_caller]
    fn go(&mut self, route: &str) -> &mut Self {
        self.facts.clear();
        for (index, action) in moves(route).into_iter().enumerate() {
            let mut stepped = self.state.clone();
            let planned = rules::plan(&self.tower, &self.state, action);
            assert_eq!(planned, rules::step(&self.tower, &mut stepped, action));
            let Ok(encounter) = planned else { panic!("move {index} of {route}: {planned:?}") };
            rules::resolve(&self.tower, &mut self.state, &encounter, |fact| self.facts.push(fact));
            assert_eq!(self.state, stepped);
        }
        self
    }

    #[track_caller]
    fn refusal(&self, action: &str) -> Refusal {
        let mut state = self.state.clone();
        let refusal = rules::step(&self.tower, &mut state, moves(action)[0]).unwrap_err();
        assert_eq!(state, self.state, "a refused move changes nothing");
        refusal
    }

    fn value(&self, formula: &str) -> Value {
        rules::evaluate(&self.tower, &self.state, self.state.pos, &formula.parse().unwrap())
    }

    /// Each of the conditions, which are separated by semicolons.
    #[track_caller]
    fn expect(&mut self, conditions: &str) -> &mut Self {
        for condition in conditions.split(';') {
            let left = condition.split("==").next().unwrap_or_default();
            assert!(self.value(condition).is_true(), "{condition}, but it is {:?}", self.value(left));
        }
        self
    }

    fn said(&self) -> Vec<String> {
        let mut pages = Vec::new();
        for fact in &self.facts {
            if let Fact::Said(saying) = fact {
                pages.push(saying.text.describe(Language::English));
            }
        }
        pages
    }
}
