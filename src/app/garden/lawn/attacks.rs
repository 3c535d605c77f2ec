//! What zombies do to the gardener, to a plant that taunts them, and to each other. Every attack is signalled first.

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::gardener::RADIUS;
use super::hits::{self, Source};
use super::missiles::{self, LANDING_RADIUS, Throw};
use super::{
    Burst, Context, Countdown, Hit, ItemEffects, LawnPlant, Position, Target, Taunting, Zombie, ZombieState, Zone,
};
use crate::garden::Figure;
use crate::garden::catalogue::Attack;

const WIND_UP: Countdown = Countdown(0.5);
const LEAP_TIME: Countdown = Countdown(1.0);
const RUSH_TIME: Countdown = Countdown(1.0);
const POUNCE_TIME: Countdown = Countdown(0.5);
/// Of a large zombie, after an attack.
const REST_TIME: Countdown = Countdown(1.0);
const BITE_INTERVAL: Countdown = Countdown(1.0);
const BOULDER_INTERVAL: Countdown = Countdown(20.0);
const PUNCH_RADIUS: f32 = 1.0;
/// From the edge of the zombie.
const BITE_REACH: f32 = 0.7;
const DEATH_BLAST_RADIUS: f32 = 2.0;

impl Zombie {
    /// Where what it is doing will hurt, if that is an area.
    pub fn danger(&self, at: Vec2) -> Option<Zone> {
        match self.state {
            ZombieState::Leaping { to, .. } => Some(Zone::circle(to, LANDING_RADIUS)),
            ZombieState::WindingUp { attack: Attack::Punch, aim, .. } => {
                Some(Zone::circle(at.move_towards(aim, self.scaled.reach), PUNCH_RADIUS))
            }
            ZombieState::WindingUp { attack: Attack::Stamp, .. } => Some(Zone::circle(at, self.scaled.reach)),
            ZombieState::WindingUp { .. }
            | ZombieState::Walking
            | ZombieState::Rushing(_)
            | ZombieState::Pouncing(..)
            | ZombieState::Resting(_) => None,
        }
    }

    fn attacks_at(&self, distance: f32) -> &'static [Attack] {
        let kind = self.kind.kind();
        if distance > kind.far.unwrap_or(self.scaled.reach) {
            &kind.far_attacks
        } else if distance > self.scaled.reach {
            &[]
        } else if let Some(rage) = self.rage() {
            &rage.attacks
        } else {
            &kind.attacks
        }
    }

    /// At each try, in per cent.
    fn attack_chance(&self) -> u32 {
        self.scaled.chance * self.rage().map_or(1, |rage| rage.chance_times)
    }
}

pub(super) fn begin(mut context: Context, mut zombies: Query<(&Position, &mut Zombie)>) {
    for (at, mut zombie) in &mut zombies {
        if zombie.is_helpless() {
            continue;
        }
        let has_boulders = zombie.next_boulders.tick();
        if zombie.state != ZombieState::Walking || zombie.target != Target::Gardener {
            continue;
        }
        let interval = (zombie.kind.tries_a_second as f32).recip();
        if !zombie.next_try.tick_repeating(interval) || !context.roll(zombie.attack_chance() as f32) {
            continue;
        }
        let aim = context.gardener.at;
        let in_range = zombie.attacks_at(at.distance(aim));
        let available = in_range.iter().filter(|&&attack| has_boulders || attack != Attack::Boulders);
        if let Some(&attack) = available.choose(&mut context.random.0) {
            zombie.state = first_state(attack, at.0, aim);
        }
    }
}

fn first_state(attack: Attack, from: Vec2, aim: Vec2) -> ZombieState {
    let repeats = match attack {
        // Its time in the air is its warning.
        Attack::Leap => return ZombieState::Leaping { from, to: aim, left: LEAP_TIME },
        Attack::Punch | Attack::Stamp => 1,
        Attack::WrecksInTurn => 4,
        Attack::Rush | Attack::Pounce | Attack::Pole | Attack::Ball | Attack::WrecksAround | Attack::Boulders => 0,
    };
    ZombieState::WindingUp { attack, aim, left: WIND_UP, repeats }
}

/// Counts down whatever each is doing, and carries out the attacks that are due.
pub(super) fn advance(mut context: Context, mut zombies: Query<(&Position, &mut Zombie)>, items: Res<ItemEffects>) {
    for (at, mut zombie) in &mut zombies {
        if zombie.is_helpless() || !zombie.state.tick() {
            continue;
        }
        if let Some(zone) = zombie.danger(at.0) {
            missiles::crush(&mut context, zone, zombie.scaled.attack);
        }
        let ZombieState::WindingUp { attack, aim, repeats, .. } = zombie.state else {
            zombie.state = ZombieState::Walking;
            continue;
        };
        let is_foggy = !items.fog.is_over();
        let will_miss = is_foggy && context.random.random();
        let direction = (aim - at.0).normalize_or(Vec2::X);
        missiles::launch(
            &mut context,
            attack,
            Throw { from: at.0, direction, damage: zombie.scaled.attack, will_miss },
        );
        zombie.state = if repeats > 0 {
            ZombieState::WindingUp { attack, aim: context.gardener.at, left: WIND_UP, repeats: repeats - 1 }
        } else if attack == Attack::Rush {
            ZombieState::Rushing(RUSH_TIME)
        } else if attack == Attack::Pounce {
            ZombieState::Pouncing(direction, POUNCE_TIME)
        } else if zombie.kind.is_large() {
            ZombieState::Resting(REST_TIME)
        } else {
            ZombieState::Walking
        };
        if attack == Attack::Boulders {
            zombie.next_boulders = BOULDER_INTERVAL;
        }
    }
}

/// Contact damage to the gardener, and bites at any other target.
pub(super) fn touch(
    mut context: Context,
    mut zombies: Query<(Entity, &Position, &mut Zombie)>,
    mut taunts: Query<(&mut LawnPlant, &mut Taunting)>,
) {
    for (entity, at, mut zombie) in &mut zombies {
        if zombie.is_helpless() {
            continue;
        }
        if zombie.charm.is_none() && context.gardener.is_within(at.0, zombie.kind.radius + RADIUS) {
            context.gardener.strike(contact_damage(&zombie));
        }
        let (Target::Plant(victim, victim_at) | Target::Zombie(victim, victim_at)) = zombie.target else { continue };
        if !zombie.next_bite.tick() || at.distance(victim_at) > zombie.kind.radius + BITE_REACH {
            continue;
        }
        zombie.next_bite = BITE_INTERVAL;
        let damage = match zombie.charm {
            Some(charm) => charm.damage,
            None => zombie.scaled.attack.max(zombie.scaled.touch),
        };
        if let Ok((mut plant, mut taunt)) = taunts.get_mut(victim) {
            bite_plant(&mut context, Bite { biter: entity, victim, at: victim_at, damage }, &mut plant, &mut taunt);
        } else {
            context.hits.push_back((victim, Hit { damage: damage.into(), source: Source::Zombie, ..default() }));
        }
        if let Some(charm) = &mut zombie.charm {
            charm.attacks_left = charm.attacks_left.saturating_sub(1);
            if charm.attacks_left == 0 {
                zombie.hp = 0;
            }
        }
    }
}

fn contact_damage(zombie: &Zombie) -> u32 {
    match zombie.state {
        ZombieState::Leaping { .. } => 0,
        ZombieState::Rushing(_) | ZombieState::Pouncing(..) => zombie.scaled.attack,
        ZombieState::Walking | ZombieState::WindingUp { .. } | ZombieState::Resting(_) => zombie.scaled.touch,
    }
}

struct Bite {
    biter: Entity,
    victim: Entity,
    at: Vec2,
    damage: u32,
}

fn bite_plant(context: &mut Context, bite: Bite, plant: &mut LawnPlant, taunt: &mut Taunting) {
    // Another zombie has finished it in this step.
    if taunt.hp == 0 {
        return;
    }
    taunt.hp = taunt.hp.saturating_sub(bite.damage);
    plant.recoil = LawnPlant::RECOIL;
    if context.roll(plant.figures.get(Figure::Reflect)) {
        let reflected = hits::percent_of(bite.damage, plant.figures.get(Figure::ReflectShare));
        context.hits.push_back((bite.biter, Hit::plain(reflected)));
    }
    if taunt.hp == 0 {
        context.commands.entity(bite.victim).despawn();
        if context.roll(plant.figures.get(Figure::DeathBlast)) {
            context.blast(Zone::circle(bite.at, DEATH_BLAST_RADIUS), Hit::plain(taunt.max_hp / 2), Burst::Blast);
        }
    }
}
