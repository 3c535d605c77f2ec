//! The state drops a thing at once, so a ghost of it stands in until the hero is seen to get there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use crate::app::play::board::scene::{Scene, ShownGrid};
use crate::app::play::board::things::{GridPos, OfKind};
use crate::app::play::board::tiles::{Layer, TileArt};
use crate::app::play::board::{BoardStep, scenery};
use crate::app::play::game::CurrentGame;
use crate::app::play::timeline::{StartsAt, Timeline};
use crate::app::play::turn::{CombatEvent, DoorEvent, PickupEvent, ToolEvent, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::art::Art;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::tower::definition::{Pos, Thing};

const SECONDS: f64 = 0.26;
const FLASHES: f32 = 2.0;
const FLASH_BRIGHTNESS: f32 = 12.0;
/// As shares of a cell.
const FLASH_GROWTH: f32 = 0.3;
const RISE: f32 = 0.6;

#[derive(Component)]
#[require(Sprite)]
struct Ghost {
    at: Pos,
    art: Art,
    exit: Exit,
}

#[derive(Clone, Copy)]
enum Exit {
    Flash,
    Rise,
    /// Into its lintel.
    Slide,
}

#[derive(SystemParam)]
struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    things: Query<'w, 's, (&'static GridPos, &'static OfKind)>,
    timeline: Res<'w, Timeline>,
    game: Res<'w, CurrentGame>,
}

impl Spawner<'_, '_> {
    fn ghost_of(&mut self, thing: Entity, exit: Exit) -> Result {
        let (cell, kind) = self.things.get(thing)?;
        let art = self.game.tower().kind(kind.0).into();
        self.commands.spawn((Ghost { at: cell.0, art, exit }, self.timeline.beat()));
        Ok(())
    }

    fn ghost_of_wall(&mut self, at: Pos) {
        let [art, ..] = scenery::tiles(self.game.tower().theme(at.floor));
        self.commands.spawn((Ghost { at, art, exit: Exit::Flash }, self.timeline.beat()));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, spawn.in_set(TurnStep::Report))
        .add_systems(Update, animate.run_if(in_state(InTower)).in_set(BoardStep::Animate));
}

fn spawn(
    mut fights: MessageReader<CombatEvent>,
    mut pickups: MessageReader<PickupEvent>,
    mut doors: MessageReader<DoorEvent>,
    mut tools: MessageReader<ToolEvent>,
    mut spawner: Spawner,
) -> Result {
    for event in fights.read() {
        spawner.ghost_of(event.monster, Exit::Flash)?;
    }
    for event in pickups.read() {
        spawner.ghost_of(event.item, Exit::Rise)?;
    }
    for event in doors.read() {
        spawner.ghost_of(event.door, Exit::Slide)?;
    }
    for event in tools.read() {
        if let Some(target) = event.target {
            spawner.ghost_of(target, Exit::Flash)?;
        } else if event.used.tool.is_aimed() {
            spawner.ghost_of_wall(event.used.at);
        }
    }
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
fn animate(
    mut commands: Commands,
    mut ghosts: Query<(Entity, &Ghost, &StartsAt, &mut Sprite, &mut Transform)>,
    mut frames: ResMut<Frames>,
    scene: Res<Scene>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    for (entity, ghost, starts_at, mut sprite, mut transform) in &mut ghosts {
        let progress = ((time.elapsed_secs_f64() - starts_at.0) / SECONDS).max(0.0) as f32;
        let is_back = *scene.state.thing_at(&scene.tower, ghost.at) != Thing::Floor;
        let can_be_drawn = ghost.at.floor == grid.floor && art.has(ghost.art);
        if progress >= 1.0 || !can_be_drawn || is_back || preferences.settings.reduced_motion {
            commands.entity(entity).despawn();
            continue;
        }
        let mut size = Vec2::ONE;
        let mut lift = 0.0;
        let mut layer = Layer::Ghosts;
        sprite.image = art.image(ghost.art);
        match ghost.exit {
            Exit::Slide => {
                let side = grid.cell_pixels as f32;
                sprite.rect = Some(Rect::new(0.0, progress * side, side, side));
                size.y = 1.0 - progress;
                lift = progress / 2.0;
            }
            Exit::Flash if progress > 0.0 => {
                let is_lit = (progress * FLASHES).fract() < 0.5;
                let light = if is_lit { FLASH_BRIGHTNESS } else { 1.0 };
                sprite.color = LinearRgba::new(light, light, light, 1.0 - progress).into();
                size = Vec2::splat(1.0 + FLASH_GROWTH * progress);
                layer = Layer::Flashes;
            }
            Exit::Flash => {}
            Exit::Rise => {
                sprite.color = Color::WHITE.with_alpha(1.0 - progress * progress);
                lift = RISE * progress;
            }
        }
        sprite.custom_size = Some(size * grid.cell);
        transform.translation = layer.at(grid.centre(ghost.at) - egui::vec2(0.0, lift * grid.cell));
        frames.request_next();
    }
}
