//! Plants that are played by hand, and go off.

use bevy::prelude::*;

use super::gardener::HasteBoost;
use super::space::Crowd;
use super::{Burst, Context, Countdown, Hit, Intent, LawnEvent, Position, Trail, Zone, space};
use crate::garden::catalogue::{self, Act, Fuse, PlantId};
use crate::garden::{Deed, Figure, Figures, Plant, Run};

const USUAL_FUSE: f32 = 1.0;

#[derive(Resource, Deref, DerefMut)]
pub struct Hand(Vec<Card>);

#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub kind: PlantId,
    pub figures: Figures,
    pub cooldown: Countdown,
    burst: catalogue::Burst,
}

/// A card on the lawn.
#[derive(Component)]
pub struct Mine {
    pub card: Card,
    pub arming: Countdown,
}

impl Hand {
    pub(super) fn new(run: &Run) -> Self {
        Self(run.cards().filter_map(Card::new).collect())
    }
}

impl Card {
    /// `None` for a plant that does not burst.
    fn new(plant: &Plant) -> Option<Self> {
        for act in &plant.kind.acts {
            if let Act::Burst(burst) = *act {
                return Some(Self { kind: plant.kind, figures: plant.figures(), cooldown: Countdown::OVER, burst });
            }
        }
        None
    }

    pub fn cost(&self) -> u64 {
        self.figures.count(Figure::Cost).into()
    }

    pub fn can_be_played(&self, run: &Run) -> bool {
        self.cooldown.is_over() && run.sun >= self.cost()
    }

    /// The centre of the cell in which it would be planted, if that is open.
    pub fn place(run: &Run, point: Vec2) -> Option<Vec2> {
        let cell = space::cell_of(point);
        let is_open = Zone::LAWN.touches(point, 0.0) && !run.craters.contains(&cell);
        if is_open { Some(space::centre_of(cell)) } else { None }
    }

    pub fn zone(&self, at: Vec2) -> Zone {
        Zone::of(self.burst.area, at, 1.0, self.figures.get(Figure::Reach))
    }

    fn fuse_seconds(&self) -> f32 {
        let seconds = self.figures.get(Figure::Arming);
        if seconds > 0.0 { seconds } else { USUAL_FUSE }
    }

    /// Where it goes off, if it is armed and lies here, or `None` while it still waits.
    fn trigger_point(&self, crowd: &Crowd, at: Vec2) -> Option<Vec2> {
        match self.burst.fuse {
            Fuse::Nothing => Some(at),
            Fuse::Tread => {
                let is_trodden_on = crowd.grounded_in(Zone::cell(at)).next().is_some();
                if is_trodden_on { Some(at) } else { None }
            }
            Fuse::Prey(distance) => {
                space::nearest(crowd.grounded_in(Zone::circle(at, distance)), at).map(|body| body.at)
            }
        }
    }
}

pub(super) fn play(mut context: Context, mut hand: ResMut<Hand>, mut intent: ResMut<Intent>) {
    for card in hand.iter_mut() {
        card.cooldown.tick();
    }
    for (slot, point) in intent.cards.drain(..) {
        let Some(card) = hand.get_mut(slot) else { continue };
        if !card.can_be_played(&context.run) || !context.gardener.is_alive() {
            continue;
        }
        let Some(at) = Card::place(&context.run, point) else { continue };
        context.run.sun -= card.cost();
        card.cooldown = Countdown(card.figures.get(Figure::Cooldown));
        context.progress.note(Deed::Use(card.kind.id.clone()), 1);
        context.events.push(LawnEvent::Planted);
        context.commands.spawn((Position(at), Mine { card: *card, arming: Countdown(card.fuse_seconds()) }));
    }
}

pub(super) fn burst(mut context: Context, mut mines: Query<(Entity, &mut Position, &mut Mine)>) {
    for (entity, mut at, mut mine) in &mut mines {
        if !mine.arming.tick() {
            continue;
        }
        let Some(point) = mine.card.trigger_point(&context.crowd, at.0) else { continue };
        explode(&mut context, &mine.card, point);
        if context.roll(mine.card.figures.get(Figure::Again)) {
            at.0 = point;
            mine.arming = Countdown(USUAL_FUSE);
        } else {
            context.commands.entity(entity).despawn();
        }
    }
}

fn explode(context: &mut Context, card: &Card, at: Vec2) {
    let zone = card.zone(at);
    let hit = Hit::of(&card.figures, card.figures.exact_hit(&context.gardener.stats, 0));
    if hit.freeze > 0.0 {
        context.blast(zone, hit, Burst::Frost);
        let points = card.figures.count(Figure::FreezeHaste) as i32;
        context.gardener.haste_boost = HasteBoost { points, left: Countdown(hit.freeze) };
    } else {
        context.blast(zone, hit, Burst::Blast);
    }
    if card.burst.quenches_fire {
        context.ground.clear(Trail::Fire, zone);
    }
    if card.burst.melts_ice {
        context.ground.clear(Trail::Ice, zone);
    }
    if card.burst.leaves_crater {
        context.run.craters.insert(space::cell_of(at));
    }
}
