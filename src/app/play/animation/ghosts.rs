//! The state changes at once, so a ghost stands in for each thing that goes, comes or moves, until that has been seen.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::TileVisible;
use bevy_egui::egui;
use rustc_hash::{FxHashMap, FxHashSet};

use super::changes::MapChanges;
use crate::app::play::board::layout::Grid;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::board::things::GridPos;
use crate::app::play::board::tiles::{Layer, TileArt};
use crate::app::play::board::{BoardStep, scenery};
use crate::app::play::game::{CurrentGame, PositionChanged};
use crate::app::play::timeline::{Beat, Motion, StartsAt, Timeline};
use crate::app::play::turn::{CombatEvent, DoorEvent, PickupEvent, ToolEvent, Turn, TurnStep};
use crate::app::screen::InTower;
use crate::app::shell::art::Art;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::tower::definition::{KindId, Pos, Shape};
use crate::tower::rules::Fact;

const SECONDS: f64 = 0.26;
const SECONDS_PER_CELL: f64 = 0.08;
const LONGEST_JOURNEY: f64 = 0.5;
const FLASHES: f32 = 2.0;
const FLASH_BRIGHTNESS: f32 = 12.0;
/// As shares of a cell.
const FLASH_GROWTH: f32 = 0.3;
const RISE: f32 = 0.6;
const DROP: f32 = 0.25;

#[derive(Component)]
#[require(Sprite)]
struct Ghost {
    at: Pos,
    art: Art,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Flash,
    Rise,
    /// Into its lintel.
    Slide,
    Fade,
    Appear,
    ComeFrom(Pos),
}

impl Ghost {
    fn seconds(&self) -> f64 {
        let Style::ComeFrom(from) = self.style else { return SECONDS };
        (SECONDS_PER_CELL * Shape::Square.distance(from, self.at).max(1) as f64).min(LONGEST_JOURNEY)
    }

    /// Whether its thing is on the board already, and must wait to be seen.
    fn is_arriving(&self) -> bool {
        matches!(self.style, Style::Appear | Style::ComeFrom(_))
    }

    fn pose(&self, progress: f32, grid: &Grid, sprite: &mut Sprite, transform: &mut Transform) {
        let mut size = Vec2::ONE;
        let mut centre = grid.centre(self.at);
        let mut lift = 0.0;
        let mut layer = Layer::Ghosts;
        match self.style {
            Style::Slide => {
                let side = grid.cell_pixels as f32;
                sprite.rect = Some(Rect::new(0.0, progress * side, side, side));
                size.y = 1.0 - progress;
                lift = progress / 2.0;
            }
            Style::Flash if progress > 0.0 => {
                let is_lit = (progress * FLASHES).fract() < 0.5;
                let light = if is_lit { FLASH_BRIGHTNESS } else { 1.0 };
                sprite.color = LinearRgba::new(light, light, light, 1.0 - progress).into();
                size = Vec2::splat(1.0 + FLASH_GROWTH * progress);
                layer = Layer::Flashes;
            }
            Style::Flash => {}
            Style::Rise => {
                sprite.color = Color::WHITE.with_alpha(1.0 - progress * progress);
                lift = RISE * progress;
            }
            Style::Fade => sprite.color = Color::WHITE.with_alpha(1.0 - progress),
            Style::Appear => {
                sprite.color = Color::WHITE.with_alpha(progress);
                lift = DROP * (1.0 - progress).powi(2);
            }
            Style::ComeFrom(from) => centre = grid.centre(from).lerp(centre, progress),
        }
        sprite.custom_size = Some(size * grid.cell);
        transform.translation = layer.at(centre - egui::vec2(0.0, lift * grid.cell));
    }
}

#[derive(SystemParam)]
struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    game: Res<'w, CurrentGame>,
}

impl Spawner<'_, '_> {
    fn ghost(&mut self, kind: KindId, at: Pos, style: Style, beat: Beat) {
        let tower = self.game.tower();
        // Walls are part of the ground, which is drawn at once.
        let is_new_wall = style == Style::Appear && scenery::is_themed_wall(tower.kind(kind));
        if let Some(art) = scenery::sprite(tower, kind, at.floor)
            && at.floor == self.game.state().pos.floor
            && !is_new_wall
        {
            self.commands.spawn((Ghost { at, art, style }, beat));
        }
    }
}

/// What the hero has met in this turn.
#[derive(SystemParam)]
struct Met<'w, 's> {
    fights: MessageReader<'w, 's, CombatEvent>,
    pickups: MessageReader<'w, 's, PickupEvent>,
    doors: MessageReader<'w, 's, DoorEvent>,
    tools: MessageReader<'w, 's, ToolEvent>,
}

impl Met<'_, '_> {
    /// Its entity, and how that leaves.
    fn thing(&mut self) -> Option<(Entity, Style)> {
        let monster = self.fights.read().last().map(|event| (event.monster, Style::Flash));
        let item = self.pickups.read().last().map(|event| (event.item, Style::Rise));
        let door = self.doors.read().last().and_then(|event| Some((event.door?, Style::Slide)));
        let target = self.tools.read().last().and_then(|event| Some((event.target?, Style::Flash)));
        monster.or(item).or(door).or(target)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, spawn.in_set(TurnStep::Report))
        .add_systems(Update, (animate, hide_arriving).chain().run_if(in_state(InTower)).in_set(BoardStep::Animate))
        .add_observer(dismiss);
}

fn spawn(mut met: Met, mut spawner: Spawner, things: Query<&GridPos>, timeline: Res<Timeline>) {
    let changes = MapChanges::of(timeline.facts());
    let mut exits = exits(&timeline);
    if let Some((thing, style)) = met.thing()
        && let Ok(cell) = things.get(thing)
    {
        exits.insert(cell.0, style);
    }
    // What goes as the hero comes to a floor was never seen there.
    let changes_floor = timeline.motions().any(|(_, motion)| matches!(motion, Motion::Jump { .. }));
    for (&at, change) in &changes.cells {
        if let Some(kind) = change.before.filter(|_| !changes_floor) {
            spawner.ghost(kind, at, exits.get(&at).copied().unwrap_or(Style::Fade), change.beat);
        }
        if let Some(kind) = change.after {
            spawner.ghost(kind, at, Style::Appear, change.beat);
        }
    }
    for (&to, journey) in &changes.journeys {
        spawner.ghost(journey.kind, to, Style::ComeFrom(journey.from), journey.beat);
    }
    // A foe that is not from the map is seen all the same.
    for timed in timeline.facts() {
        if let Fact::Fought { kind, at, .. } = timed.fact
            && at.and_then(|at| changes.cells.get(&at)?.before) != Some(kind)
            && !spawner.game.state().is_defeated()
        {
            spawner.ghost(kind, timed.place, Style::Flash, timed.beat);
        }
    }
}

/// How things leave their cells, where the facts say why. The rest fade.
fn exits(timeline: &Timeline) -> FxHashMap<Pos, Style> {
    let mut exits = FxHashMap::default();
    for timed in timeline.facts() {
        if let Fact::Fought { at: Some(at), .. } = timed.fact {
            exits.insert(at, Style::Flash);
        } else if let Fact::Obtained { at: Some(at), .. } = timed.fact {
            exits.insert(at, Style::Rise);
        } else if let Fact::Opened { at, .. } | Fact::GateOpened { at, .. } = timed.fact {
            exits.insert(at, Style::Slide);
        }
    }
    exits
}

fn dismiss(_: On<PositionChanged>, mut commands: Commands, ghosts: Query<Entity, With<Ghost>>) {
    for ghost in &ghosts {
        commands.entity(ghost).despawn();
    }
}

fn animate(
    mut commands: Commands,
    mut ghosts: Query<(Entity, &Ghost, &StartsAt, &mut Sprite, &mut Transform)>,
    mut frames: ResMut<Frames>,
    grid: Res<ShownGrid>,
    art: Res<TileArt>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    for (entity, ghost, starts_at, mut sprite, mut transform) in &mut ghosts {
        let progress = ((time.elapsed_secs_f64() - starts_at.0) / ghost.seconds()).max(0.0) as f32;
        let can_be_drawn = ghost.at.floor == grid.floor && art.has(ghost.art);
        if progress >= 1.0 || !can_be_drawn || preferences.settings.reduced_motion {
            commands.entity(entity).despawn();
            continue;
        }
        sprite.image = art.image(ghost.art);
        ghost.pose(progress, &grid, &mut sprite, &mut transform);
        frames.request_next();
    }
}

fn hide_arriving(mut things: Query<(&GridPos, &mut TileVisible)>, ghosts: Query<&Ghost>) {
    let awaited: FxHashSet<_> = ghosts.iter().filter(|ghost| ghost.is_arriving()).map(|ghost| ghost.at).collect();
    for (cell, mut visible) in &mut things {
        visible.set_if_neq(TileVisible(!awaited.contains(&cell.0)));
    }
}
