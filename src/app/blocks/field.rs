//! The field as a tilemap. Blocks that a clear or a penalty is moving are sprites over it for a moment.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::egui::Color32;

use super::colors::Colors;
use super::layout::Layout;
use super::pieces::BLOCK;
use super::profile::Profile;
use super::round::{Cause, Round};
use super::stage::Stage;
use crate::app::screen::Screen;
use crate::app::shell::art::Art;
use crate::app::shell::persisted::Persisted;
use crate::app::shell::schedule::Phase;
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme;
use crate::app::shell::tiles::{self, Tileset};
use crate::app::shell::window::{self, Canvas};
use crate::blocks::{Block, Cell, Change, Field, SIDE};

const GHOST: Art = Art("blocks/ghost");
const EMPTY: Art = Art("blocks/empty");
const SPRITES: [Art; 3] = [BLOCK, GHOST, EMPTY];
/// A software renderer pays for an empty tile as for a full one, so only one row in so many shows its dots.
const DOTTED_ROW_PERIOD: i8 = 4;

/// How far a colour is mixed towards another.
const GAME_OVER_FADE: f32 = 0.45;
const LOCK_GLOW: f32 = 0.7;
const SUNKEN_ROW_TINT: f32 = 0.2;
const SHIFTED_GLOW: f32 = 0.5;
const REMOVED_GLOW: f32 = 0.85;

/// The shares of a change's time for which blocks only light up, and then travel.
const CHANGE_DELAY: f32 = 0.25;
const CHANGE_TRAVEL: f32 = 0.7;
/// New blocks appear from the top down, at so many field heights in a change's time.
const APPEARANCE_SPEED: f32 = 1.6;

#[derive(Resource, Default, Deref, DerefMut)]
struct FieldArt(Tileset);

/// Marks the map and each of its tiles.
#[derive(Component, Clone)]
struct OfField;

type IsMap = (With<OfField>, With<TileStorage>);

#[derive(Component)]
struct MovingBlock {
    block: Block,
    motion: Motion,
}

#[derive(Clone, Copy)]
enum Motion {
    Vanish(Cell),
    Shift { from: Cell, to: Cell },
    Appear(Cell),
}

pub(super) fn plugin(app: &mut App) {
    let draw = (spawn_map, place_map, update_tiles, spawn_moving_blocks, animate_moving_blocks).chain();
    let systems = (paint_background, provide_art, draw.run_if(in_state(Stage::Round))).chain();
    app.init_resource::<FieldArt>()
        .add_systems(Update, systems.run_if(in_state(Screen::Blocks)).in_set(Phase::Present))
        .add_systems(OnExit(Screen::Blocks), restore_background);
}

fn paint_background(profile: Res<Persisted<Profile>>, mut clear: ResMut<ClearColor>) {
    clear.0 = window::color(Colors::from(profile.palette()).background);
}

fn restore_background(mut clear: ResMut<ClearColor>) {
    clear.0 = window::color(theme::WINDOW);
}

/// It runs in the lobby too, so that the textures are ready for a round's first frame.
fn provide_art(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut art: ResMut<FieldArt>,
    mut images: ResMut<Assets<Image>>,
    parts: Query<Entity, With<OfField>>,
) {
    let cell_pixels = Layout::new(&canvas).cell_pixels;
    let is_redrawn = art.provide(SPRITES.into_iter().collect(), cell_pixels, SPRITES.len(), &mut images);
    if is_redrawn {
        for part in &parts {
            commands.entity(part).despawn();
        }
    }
}

fn spawn_map(mut commands: Commands, art: Res<FieldArt>, map: Query<(), IsMap>) {
    if map.is_empty() {
        let size = TilemapSize { x: SIDE as u32, y: SIDE as u32 };
        art.spawn(&mut commands, size, TilemapAnchor::Center, (OfField, DespawnOnExit(Stage::Round)));
    }
}

/// While it turns over, it shrinks to stay within its frame.
fn place_map(
    mut map: Single<&mut Transform, IsMap>,
    round: Res<Round>,
    canvas: Res<Canvas>,
    preferences: Res<Preferences>,
) {
    let half_turns = if preferences.settings.reduced_motion {
        f32::from(round.game.is_flipped)
    } else {
        SmoothStepCurve.sample_clamped(round.flip_progress)
    };
    let angle = half_turns * PI;
    let centre = Layout::new(&canvas).field.center();
    let scale = canvas.pixels_per_point.recip() / (angle.sin().abs() + angle.cos().abs());
    let upright = Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(Vec3::new(scale, scale, 1.0));
    map.set_if_neq(upright.with_rotation(Quat::from_rotation_z(angle)));
}

fn update_tiles(
    mut tiles: Query<(&tiles::Cell, &mut TileTextureIndex, &mut TileColor, &mut TileVisible), With<OfField>>,
    round: Res<Round>,
    profile: Res<Persisted<Profile>>,
    art: Res<FieldArt>,
) {
    let view = FieldView::new(&round, &profile);
    for (tile, mut index, mut tint, mut visible) in &mut tiles {
        let cell = Cell { row: tile.row as i8, col: tile.col as i8 };
        let (sprite, color) = view.look_of(cell);
        let is_dotted_row = (cell.row + 1) % DOTTED_ROW_PERIOD == 0;
        visible.set_if_neq(TileVisible(sprite != EMPTY || is_dotted_row));
        index.set_if_neq(art.index(sprite));
        let color = window::color(color);
        if tint.0 != color {
            tint.0 = color;
        }
    }
}

/// What the tiles show in this frame.
struct FieldView<'a> {
    round: &'a Round,
    colors: Colors,
    /// The field without the blocks that are still on their way.
    settled: Field,
    falling: Option<[Cell; 4]>,
    ghost: Option<[Cell; 4]>,
    /// The piece that has just locked, and how brightly it still glows.
    flash: Option<([Cell; 4], f32)>,
}

impl<'a> FieldView<'a> {
    fn new(round: &'a Round, profile: &Profile) -> Self {
        let game = &round.game;
        let mut settled = game.field.clone();
        if let Some(change) = &round.change {
            for moving in moving_blocks(&change.what.blocks) {
                match moving.motion {
                    Motion::Shift { to, .. } | Motion::Appear(to) => settled.set(to, None),
                    Motion::Vanish(_) => {}
                }
            }
        }
        let is_running = game.ending.is_none();
        Self {
            round,
            colors: Colors::from(profile.palette()),
            settled,
            falling: is_running.then(|| game.falling.cells()),
            ghost: (is_running && !profile.hides_ghost).then(|| game.field.landing(game.falling).cells()),
            flash: round.locked.as_ref().map(|locked| (locked.what.cells(), 1.0 - round.progress(locked))),
        }
    }

    fn look_of(&self, cell: Cell) -> (Art, Color32) {
        let game = &self.round.game;
        let piece_color = self.colors.of_block(game, Block::Of(game.falling.piece.shape));
        if self.falling.is_some_and(|cells| cells.contains(&cell)) {
            (BLOCK, piece_color)
        } else if let Some(block) = self.settled.at(cell) {
            (BLOCK, self.settled_color(cell, block))
        } else if self.ghost.is_some_and(|cells| cells.contains(&cell)) {
            (GHOST, piece_color)
        } else if cell.row < game.spawn_row {
            (GHOST, self.colors.background.lerp_to_gamma(self.colors.fault, SUNKEN_ROW_TINT))
        } else {
            (EMPTY, self.colors.mild)
        }
    }

    fn settled_color(&self, cell: Cell, block: Block) -> Color32 {
        let color = self.colors.of_block(&self.round.game, block);
        if self.round.game.ending.is_some() {
            color.lerp_to_gamma(self.colors.background, GAME_OVER_FADE)
        } else if let Some((cells, glow)) = self.flash
            && cells.contains(&cell)
        {
            color.lerp_to_gamma(Color32::WHITE, LOCK_GLOW * glow)
        } else {
            color
        }
    }
}

fn moving_blocks(change: &Change) -> impl Iterator<Item = MovingBlock> {
    let removed = change.removed.iter().map(|&(cell, block)| MovingBlock { block, motion: Motion::Vanish(cell) });
    let moved = change.moved.iter().map(|&(from, to, block)| MovingBlock { block, motion: Motion::Shift { from, to } });
    let added = change.added.iter().map(|&(cell, block)| MovingBlock { block, motion: Motion::Appear(cell) });
    removed.chain(moved).chain(added)
}

/// `spawned_for` is the map that has the sprites, and the time at which their change began.
fn spawn_moving_blocks(
    mut commands: Commands,
    round: Res<Round>,
    art: Res<FieldArt>,
    map: Single<Entity, IsMap>,
    mut spawned_for: Local<Option<(Entity, Duration)>>,
) {
    let wanted = round.change.as_ref().map(|change| (*map, change.began));
    if *spawned_for == wanted {
        return;
    }
    *spawned_for = wanted;
    commands.entity(*map).despawn_children();
    if let Some(change) = &round.change {
        for moving in moving_blocks(&change.what.blocks) {
            commands.spawn((moving, Sprite::from_image(art.image(BLOCK)), ChildOf(*map)));
        }
    }
}

/// Each block lights up where it was, and then goes.
fn animate_moving_blocks(
    mut blocks: Query<(&MovingBlock, &mut Transform, &mut Sprite)>,
    round: Res<Round>,
    profile: Res<Persisted<Profile>>,
    canvas: Res<Canvas>,
    preferences: Res<Preferences>,
) {
    let Some(change) = &round.change else { return };
    let colors = Colors::from(profile.palette());
    let progress = round.progress(change);
    let travelled = if preferences.settings.reduced_motion {
        progress.round()
    } else {
        SmoothStepCurve.sample_clamped((progress - CHANGE_DELAY) / CHANGE_TRAVEL)
    };
    let light = match change.what.cause {
        Cause::Clear => colors.strong,
        Cause::Penalty => colors.fault,
    };
    let cell_pixels = Layout::new(&canvas).cell_pixels as f32;
    for (moving, mut transform, mut sprite) in &mut blocks {
        let pose = Pose::of(moving.motion, change.what.cause, progress, travelled);
        let translation = (pose.position * cell_pixels).extend(1.0);
        *transform = Transform::from_translation(translation).with_scale(Vec3::new(pose.size, pose.size, 1.0));
        sprite.color = window::color(colors.of_block(&round.game, moving.block).lerp_to_gamma(light, pose.glow));
    }
}

struct Pose {
    /// In cells, from the middle of the field.
    position: Vec2,
    size: f32,
    glow: f32,
}

impl Pose {
    fn of(motion: Motion, cause: Cause, progress: f32, travelled: f32) -> Self {
        let remaining = 1.0 - travelled;
        match motion {
            Motion::Vanish(cell) => Self { position: position_of(cell), size: remaining, glow: REMOVED_GLOW },
            Motion::Shift { from, to } => Self {
                position: position_of(from).lerp(position_of(to), travelled),
                size: 1.0,
                glow: if cause == Cause::Clear { 0.0 } else { SHIFTED_GLOW * remaining },
            },
            Motion::Appear(cell) => {
                let rows_reached = progress * APPEARANCE_SPEED * f32::from(SIDE);
                let size = (rows_reached - f32::from(cell.row)).clamp(0.0, 1.0);
                Self { position: position_of(cell), size, glow: remaining }
            }
        }
    }
}

fn position_of(cell: Cell) -> Vec2 {
    let middle = f32::from(SIDE - 1) / 2.0;
    Vec2::new(f32::from(cell.col) - middle, middle - f32::from(cell.row))
}
