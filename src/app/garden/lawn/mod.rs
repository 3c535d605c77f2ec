//! One wave, as a world of its own that is stepped at a fixed rate from a seed. It knows nothing of the window.
//!
//! Lengths are in cells, from the top left of the lawn, with y pointing down. Times are in seconds.

mod attacks;
mod cards;
mod clock;
mod fighters;
mod gadgets;
mod gardener;
mod ground;
mod happening;
mod hits;
mod pan;
mod pickups;
mod plants;
mod shots;
mod space;
mod utilities;
mod zombie;

use std::time::Duration;

pub use attacks::{Missile, MissileKind, Wreck};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use cards::{Card, Hand, Mine};
pub use clock::{Clock, Outcome, SpawnMarker};
pub use gadgets::ItemEffects;
pub use gardener::{Gardener, STAMINA};
pub use ground::{Ground, Trail};
pub use happening::{Burst, LawnEvent};
pub use hits::{Blow, FLASH_SECONDS};
pub use pan::Pan;
pub use pickups::{Loot, Pickup};
pub use plants::{Glowing, LawnPlant, Taunting};
use rand_pcg::Pcg64;
pub use shots::Shot;
pub use space::{At, SIZE, Zone, all_cells};
pub use zombie::{Quarry, Zombie, ZombieState};

use crate::garden::{Progress, Run};

pub const STEPS_PER_SECOND: u32 = 60;
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// What the player is asking for.
#[derive(Resource, Clone, Debug, Default)]
pub struct Intent {
    /// No longer than 1.
    pub heading: Vec2,
    pub sprints: bool,
    pub pointer: Option<Vec2>,
    /// These two are used up by the next step.
    pub clicks: Vec<Vec2>,
    pub cards: Vec<(usize, Vec2)>,
}

/// Its gold, sun and craters change during the wave.
#[derive(Resource, Deref, DerefMut)]
pub struct CurrentRun(pub Run);

/// What has been done toward unlocks in this wave.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct WaveProgress(pub Progress);

/// What happened in the last step, for whoever shows it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct LawnEvents(Vec<LawnEvent>);

#[derive(Resource, Deref, DerefMut)]
struct Dice(Pcg64);

/// Seconds left.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Wait(pub f32);

impl Wait {
    /// Counts down one step, and gives whether it is over.
    fn tick(&mut self) -> bool {
        self.0 = if self.0 < 1.5 * STEP { 0.0 } else { self.0 - STEP };
        self.is_over()
    }

    /// Like [`Self::tick`], and then starts again.
    fn every(&mut self, seconds: f32) -> bool {
        let is_over = self.tick();
        if is_over {
            self.0 = seconds;
        }
        is_over
    }

    pub fn is_over(self) -> bool {
        self.0 <= 0.0
    }
}

/// What nearly every system needs.
#[derive(SystemParam)]
struct Scene<'w, 's> {
    commands: Commands<'w, 's>,
    crowd: Res<'w, space::Crowd>,
    gardener: ResMut<'w, Gardener>,
    ground: ResMut<'w, Ground>,
    hits: ResMut<'w, hits::Hits>,
    run: ResMut<'w, CurrentRun>,
    deeds: ResMut<'w, WaveProgress>,
    news: ResMut<'w, LawnEvents>,
    dice: ResMut<'w, Dice>,
}

impl Scene<'_, '_> {
    fn happens(&mut self, percent: f32) -> bool {
        crate::garden::happens(percent.into(), &mut self.dice.0)
    }
}

pub struct Lawn {
    pub world: World,
    schedule: Schedule,
}

impl Lawn {
    /// The run's next wave, after so long in the shop.
    pub fn new(mut run: Run, shopped: Duration) -> Self {
        let mut world = World::new();
        world.insert_resource(Dice(run.next_random()));
        world.insert_resource(Clock::new(run.wave()));
        world.insert_resource(Gardener::new(&run));
        world.insert_resource(Hand::new(&run));
        world.insert_resource(ItemEffects::new(&run));
        world.insert_resource(CurrentRun(run));
        world.init_resource::<Intent>();
        world.init_resource::<WaveProgress>();
        world.init_resource::<LawnEvents>();
        world.init_resource::<Pan>();
        world.init_resource::<Ground>();
        world.init_resource::<hits::Hits>();
        world.init_resource::<space::Crowd>();
        world.run_system_cached(plants::plant_all).expect("its resources exist");
        world.run_system_cached(gadgets::place_gates).expect("its resources exist");
        world.run_system_cached_with(utilities::drop_while_shopping, shopped).expect("its resources exist");

        let arrivals = (clock::tick, ground::fade, utilities::smother, clock::rise, space::sort_crowd);
        let player = (gardener::walk, pickups::collect, cards::play, pan::fly, gadgets::work);
        let fighters =
            (plants::tick, fighters::hide, fighters::shoot, fighters::pulse, fighters::swallow, fighters::wreck);
        let utilities = (utilities::produce, utilities::strip, utilities::gather, utilities::charm, cards::burst);
        let zombies =
            (zombie::choose_quarry, zombie::walk, attacks::begin, attacks::land, attacks::touch, attacks::fly);
        let outcomes = (shots::fly, hits::resolve, hits::bury, gardener::suffer, clock::end);
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems(
            (arrivals.chain(), player.chain(), fighters.chain(), utilities.chain(), zombies.chain(), outcomes.chain())
                .chain(),
        );
        Self { world, schedule }
    }

    pub fn step(&mut self) {
        self.world.resource_mut::<LawnEvents>().clear();
        self.schedule.run(&mut self.world);
        self.world.clear_trackers();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world.resource()
    }

    pub fn intent(&mut self) -> &mut Intent {
        self.world.resource_mut::<Intent>().into_inner()
    }

    /// Everything of one kind, with where it is.
    pub fn all<C: Component>(&self) -> Vec<(Vec2, &C)> {
        let query = self.world.try_query::<(&At, &C)>();
        query.map(|mut query| query.iter(&self.world).map(|(at, thing)| (at.0, thing)).collect()).unwrap_or_default()
    }

    /// The run after a wave that was survived. What lies on the lawn is swept up, and producers bank one more crop.
    pub fn finish(&mut self) -> Run {
        self.world.run_system_cached(utilities::bank).expect("its resources exist");
        self.world.run_system_cached(pickups::sweep_up).expect("its resources exist");
        self.get::<CurrentRun>().0.clone()
    }
}
