//! Fights, chosen and forced, and what they leave behind.

use super::agenda::Task;
use super::runner::Runner;
use crate::tower::definition::{Ability, Event, Good, KindId, MAX_FIGURE, Pos, Value};
use crate::tower::rules::combat::{self, Reward};
use crate::tower::rules::effect::{Effect, Effects, Fact};
use crate::tower::rules::hazard::Way;
use crate::tower::rules::state::{MonsterKey, Variable};
use crate::tower::rules::{FightContext, apply, is_fatal, squad, status};

impl Runner<'_> {
    /// The monster's `BeforeFight` triggers, and then the fight.
    pub(super) fn challenge(&mut self, at: Pos) {
        self.agenda.push(Task::Attack(at));
        self.fire(Event::BeforeFight, at, self.state.occupant(self.tower, at).as_slice());
    }

    pub(super) fn attack(&mut self, at: Pos) {
        if let Some(kind) = self.state.occupant(self.tower, at) {
            let steps_on = !self.tower.options().stay_put && self.state.pos.direction_to(at).is_some();
            self.fight(kind, Some(at), steps_on);
        }
    }

    pub(super) fn force_fight(&mut self, what: Value) {
        let scope = self.scope(self.state.pos);
        if let Some(kind) = scope.kind_of(what) {
            self.fight(kind, scope.pos_of(what), false);
        }
    }

    /// They all leave their cells before the first of them fights.
    pub(super) fn capture(&mut self, captors: &[(Pos, KindId)]) {
        self.push_in_order(captors.iter().map(|&(at, kind)| Task::Fight { kind, at: Some(at) }).collect());
        for &(at, _) in captors {
            self.hide(at);
        }
    }

    pub(super) fn fight(&mut self, kind: KindId, at: Option<Pos>, steps_on: bool) {
        self.fuel.spend(self.scope(self.state.pos).fight_fuel());
        let Some(context) = FightContext::of(self.tower, self.state, kind, at) else { return };
        let monster = context.monster.clone();
        let outcome = combat::outcome(context);
        let reward = Reward::of(context);
        let supporters = squad::supporters(context);
        if self.is_consequence {
            self.report(Fact::Fought { kind, at, fight: outcome });
        }
        let Some(fight) = outcome.filter(|fight| !is_fatal(fight.loss, self.state.hero.hp)) else {
            self.apply(Effect::Set(Good::Hp, 0));
            return;
        };

        self.apply(Effect::Take(Good::Hp, fight.loss));
        self.apply(Effect::Give(Good::Hp, fight.healing));
        for (supporter, _) in supporters {
            self.apply(Effect::Remove(supporter));
        }
        if let Some(at) = at {
            self.clear_beaten(at, monster.abilities.contains(&Ability::Respawn));
        }
        let mut effects = Effects::new();
        reward.add_effects(self.tower, kind, &mut effects);
        self.apply_all(effects);
        self.aftermath(&monster.abilities);

        match at {
            Some(at) => {
                if steps_on {
                    self.step_onto(at, Way::Step);
                }
                self.fire(Event::Fight, at, &[kind]);
            }
            None => self.fire_for_kind(Event::Fight, kind),
        }
        self.interrupt();
    }

    fn clear_beaten(&mut self, at: Pos, respawns: bool) {
        apply::set_monster(self.state, MonsterKey::Cell(at), None);
        // A captor has left its cell, and never comes back to it.
        let comes_back = respawns && self.state.occupant(self.tower, at).is_some();
        self.apply(if comes_back { Effect::Hide(at) } else { Effect::Remove(at) });
    }

    /// What a beaten monster leaves the hero with.
    fn aftermath(&mut self, abilities: &[Ability]) {
        for affliction in abilities.iter().filter_map(|ability| ability.affliction()) {
            self.apply_all(status::afflict(self.tower, self.state, affliction));
        }
        let mut hatred = self.state.hatred();
        for ability in abilities {
            if let Ability::Degrade(atk, def) = *ability {
                for (good, loss) in [(Good::Atk, atk), (Good::Def, def)] {
                    self.apply(Effect::Set(good, self.state.figure(good).saturating_sub_unsigned(loss.0).max(0)));
                }
            } else if *ability == Ability::Explode {
                self.apply(Effect::Set(Good::Hp, 1));
            } else if *ability == Ability::Hatred {
                hatred /= 2;
            }
        }
        self.set_variable(Variable::Hatred, ((hatred + self.tower.options().hatred.0) as f64).into());
    }

    /// `figures` are its HP, ATK, DEF, gold and experience.
    pub(super) fn set_monster(&mut self, what: Value, figures: [Option<Value>; 5], abilities: Option<&[Ability]>) {
        let scope = self.scope(self.state.pos);
        let (Some(kind), Some(context)) = (scope.kind_of(what), scope.context_of(what)) else { return };
        let key = scope.pos_of(what).map_or(MonsterKey::Kind(kind), MonsterKey::Cell);
        let mut monster = context.monster.clone();
        let fields = [&mut monster.hp, &mut monster.atk, &mut monster.def, &mut monster.gold, &mut monster.xp];
        for (field, figure) in fields.into_iter().zip(figures) {
            if let Some(figure) = figure {
                *field = figure.whole().max(0).unsigned_abs();
            }
        }
        monster.hp = monster.hp.max(1);
        if self.tower.has_chance() {
            // A duel adds to these in every round.
            monster.atk = monster.atk.min(MAX_FIGURE);
            monster.def = monster.def.min(MAX_FIGURE);
        }
        if let Some(abilities) = abilities {
            monster.abilities = abilities.to_vec();
        }
        apply::set_monster(self.state, key, Some(monster));
        self.report(Fact::MonsterChanged(kind));
        self.interrupt();
    }
}
