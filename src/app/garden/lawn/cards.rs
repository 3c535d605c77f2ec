//! Plants that are played by hand, and go off.

use bevy::prelude::*;

use super::{At, Blow, Burst, Intent, LawnEvent, Scene, Trail, Wait, Zone, space};
use crate::garden::catalogue::{self, Act, Fuse, PlantId};
use crate::garden::{Deed, Figure, Figures, Run};

const USUAL_FUSE: f32 = 1.0;

#[derive(Resource, Deref, DerefMut)]
pub struct Hand(Vec<Card>);

#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub kind: PlantId,
    pub figures: Figures,
    pub cooldown: Wait,
    burst: catalogue::Burst,
}

/// A card on the lawn.
#[derive(Component)]
pub struct Mine {
    pub card: Card,
    pub arming: Wait,
}

impl Hand {
    pub(super) fn new(run: &Run) -> Self {
        let card = |plant: &crate::garden::Plant| {
            let burst =
                plant.kind.acts.iter().find_map(|act| if let Act::Burst(burst) = act { Some(*burst) } else { None })?;
            Some(Card { kind: plant.kind, figures: plant.figures(), cooldown: Wait(0.0), burst })
        };
        Self(run.cards().filter_map(card).collect())
    }
}

impl Card {
    pub fn cost(&self) -> u64 {
        self.figures.count(Figure::Cost).into()
    }

    pub fn can_be_played(&self, run: &Run) -> bool {
        self.cooldown.is_over() && run.sun >= self.cost()
    }

    /// The centre of the cell in which it would be planted, if that is open.
    pub fn place(run: &Run, point: Vec2) -> Option<Vec2> {
        let cell = space::cell_of(point);
        (Zone::LAWN.touches(point, 0.0) && !run.craters.contains(&cell)).then(|| space::centre_of(cell))
    }

    pub fn zone(&self, at: Vec2) -> Zone {
        Zone::of(self.burst.area, at, 1.0, self.figures.get(Figure::Reach))
    }

    fn fuse_seconds(&self) -> f32 {
        Some(self.figures.get(Figure::Arming)).filter(|&seconds| seconds > 0.0).unwrap_or(USUAL_FUSE)
    }
}

pub(super) fn play(mut scene: Scene, mut hand: ResMut<Hand>, mut intent: ResMut<Intent>) {
    hand.iter_mut().for_each(|card| _ = card.cooldown.tick());
    for (slot, point) in intent.cards.drain(..) {
        let card = hand.get_mut(slot).filter(|card| card.can_be_played(&scene.run) && scene.gardener.is_alive());
        let Some((card, at)) = card.zip(Card::place(&scene.run, point)) else { continue };
        scene.run.sun -= card.cost();
        card.cooldown = Wait(card.figures.get(Figure::Cooldown));
        scene.deeds.note(Deed::Use(card.kind.id.clone()), 1);
        scene.news.push(LawnEvent::Planted);
        scene.commands.spawn((At(at), Mine { card: *card, arming: Wait(card.fuse_seconds()) }));
    }
}

pub(super) fn burst(mut scene: Scene, mut mines: Query<(Entity, &mut At, &mut Mine)>) {
    for (entity, mut at, mut mine) in &mut mines {
        let Card { figures, burst, .. } = mine.card;
        let nearest = |zone| space::nearest(scene.crowd.grounded_in(zone), at.0);
        let place = match burst.fuse {
            _ if !mine.arming.tick() => None,
            Fuse::Nothing => Some(at.0),
            Fuse::Tread => nearest(Zone::rectangle(at.0, 1.0, 1.0)).map(|_| at.0),
            Fuse::Prey(distance) => nearest(Zone::circle(at.0, distance)).map(|body| body.at),
        };
        let Some(place) = place else { continue };
        let (zone, blow) = (mine.card.zone(place), Blow::of(&figures, figures.exact_hit(&scene.gardener.stats, 0)));
        scene.blast(zone, blow, if blow.freeze > 0.0 { Burst::Frost } else { Burst::Blast });
        if blow.freeze > 0.0 {
            scene.gardener.hurry = (figures.count(Figure::FreezeHaste) as i32, Wait(blow.freeze));
        }
        let trails = [(burst.quenches_fire, Trail::Fire), (burst.melts_ice, Trail::Ice)];
        trails.into_iter().filter(|(clears, _)| *clears).for_each(|(_, trail)| scene.ground.clear(trail, zone));
        scene.run.craters.extend(burst.leaves_crater.then(|| space::cell_of(place)));
        if scene.happens(figures.get(Figure::Again)) {
            (at.0, mine.arming) = (place, Wait(USUAL_FUSE));
        } else {
            scene.commands.entity(entity).despawn();
        }
    }
}
