//! One wave, as a world of its own that is stepped at a fixed rate from a seed. It knows nothing of the window.
//!
//! Lengths are in cells, from the top left of the lawn, with y pointing down. Times are in seconds.

mod attacks;
mod cards;
mod clock;
mod countdown;
mod event;
mod fighters;
mod gardener;
mod ground;
mod hits;
mod item_effects;
mod missiles;
mod pan;
mod pickups;
mod plants;
mod shots;
mod space;
mod utilities;
mod zombie;

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use cards::{Card, Hand, Mine};
pub use clock::{Clock, Outcome, SpawnMarker};
pub use countdown::Countdown;
pub use event::{Burst, LawnEvent};
pub use gardener::{Gardener, STAMINA};
pub use ground::{Ground, Trail};
pub use hits::Hit;
pub use item_effects::ItemEffects;
pub use missiles::{Missile, MissileKind, Wreck};
pub use pan::Pan;
pub use pickups::{Loot, Pickup};
pub use plants::{Glowing, LawnPlant, Taunting};
use rand_pcg::Pcg64;
pub use shots::Shot;
pub use space::{Position, SIZE, Zone, all_cells};
pub use zombie::{Charm, FLASH_SECONDS, Target, Zombie, ZombieState};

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
struct Random(Pcg64);

/// What nearly every system needs.
#[derive(SystemParam)]
struct Context<'w, 's> {
    commands: Commands<'w, 's>,
    crowd: Res<'w, space::Crowd>,
    gardener: ResMut<'w, Gardener>,
    ground: ResMut<'w, Ground>,
    hits: ResMut<'w, hits::Hits>,
    run: ResMut<'w, CurrentRun>,
    progress: ResMut<'w, WaveProgress>,
    events: ResMut<'w, LawnEvents>,
    random: ResMut<'w, Random>,
}

impl Context<'_, '_> {
    /// Whether something with this chance in a hundred happens.
    fn roll(&mut self, percent: f32) -> bool {
        crate::garden::roll(percent.into(), &mut self.random.0)
    }
}

/// The order decides the order of random draws, and so how a seed plays out.
fn step_schedule() -> Schedule {
    let arrivals =
        (clock::spawn_batch, ground::fade, utilities::smother, clock::spawn_zombies, space::sort_crowd).chain();
    let player = (gardener::update, pickups::collect, cards::play, pan::update, item_effects::update).chain();
    let fighters =
        (plants::tick, fighters::hide, fighters::shoot, fighters::pulse, fighters::swallow, fighters::wreck).chain();
    let utilities = (utilities::produce, utilities::strip, utilities::gather, utilities::charm, cards::burst).chain();
    let zombies = (zombie::choose_target, zombie::walk, attacks::begin, attacks::advance, attacks::touch).chain();
    let projectiles = (missiles::fly, shots::fly).chain();
    let outcomes = (hits::resolve, hits::remove_dead, gardener::update_health, clock::check_end).chain();
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems((arrivals, player, fighters, utilities, zombies, projectiles, outcomes).chain());
    schedule
}

pub struct Lawn {
    pub world: World,
    schedule: Schedule,
}

impl Lawn {
    /// The run's next wave, after so long in the shop.
    pub fn new(mut run: Run, shopped: Duration) -> Self {
        let mut world = World::new();
        world.insert_resource(Random(run.next_random()));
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
        world.run_system_cached(item_effects::place_gates).expect("its resources exist");
        world.run_system_cached_with(utilities::drop_while_shopping, shopped).expect("its resources exist");
        Self { world, schedule: step_schedule() }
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
        // There is no query for a component that has never been spawned.
        let Some(mut query) = self.world.try_query::<(&Position, &C)>() else { return Vec::new() };
        query.iter(&self.world).map(|(at, component)| (at.0, component)).collect()
    }

    /// The run after a wave that was survived. What lies on the lawn is collected, with one more crop of each producer.
    pub fn finish(&mut self) -> Run {
        self.world.run_system_cached(utilities::final_harvest).expect("its resources exist");
        self.world.run_system_cached(pickups::collect_all).expect("its resources exist");
        self.get::<CurrentRun>().0.clone()
    }
}
