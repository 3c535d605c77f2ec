//! The field as a tilemap. Blocks that a clear or a penalty is moving are sprites over it for a moment.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use bevy_egui::egui::Color32;

use super::colors::Colors;
use super::layout::Layout;
use super::round::Cause;
use super::{Blockfall, Round};
use crate::app::shell::art::Art;
use crate::app::shell::settings::Preferences;
use crate::app::shell::tiles::{self, Tileset};
use crate::app::shell::window::{self, Canvas};
use crate::app::shell::{Phase, Screen, theme};
use crate::blocks::{Block, Cell, Change, SIDE};

pub const BLOCK: Art = Art("blocks/block");
const GHOST: Art = Art("blocks/ghost");
const EMPTY: Art = Art("blocks/empty");

#[derive(Resource, Default, Deref, DerefMut)]
struct FieldArt(Tileset);

#[derive(Component, Clone)]
struct OfField;

/// `None` at either end means that it appears or vanishes.
#[derive(Component)]
struct Moving {
    from: Option<Cell>,
    to: Option<Cell>,
    block: Block,
}

pub(super) fn plugin(app: &mut App) {
    let is_playing = |state: Option<Res<Blockfall>>| state.is_some_and(|state| state.round.is_some());
    let draw = (place, follow_game, stage_change, animate_change).chain().run_if(is_playing);
    app.init_resource::<FieldArt>()
        .add_systems(Update, (build, draw).chain().run_if(resource_exists::<Blockfall>).in_set(Phase::Present))
        .add_systems(OnExit(Screen::Blocks), |mut clear: ResMut<ClearColor>| clear.0 = window::color(theme::WINDOW));
}

fn build(
    mut commands: Commands,
    (state, canvas): (Res<Blockfall>, Res<Canvas>),
    (mut art, mut images): (ResMut<FieldArt>, ResMut<Assets<Image>>),
    parts: Query<Entity, With<OfField>>,
    mut clear: ResMut<ClearColor>,
) {
    clear.0 = window::color(Colors::from(state.profile.palette()).background);
    let sprites = [BLOCK, GHOST, EMPTY];
    let is_redrawn =
        art.provide(sprites.into_iter().collect(), Layout::new(&canvas).cell_pixels, sprites.len(), &mut images);
    if is_redrawn || state.round.is_none() {
        parts.iter().for_each(|part| commands.entity(part).despawn());
    }
    if state.round.is_some() && (is_redrawn || parts.is_empty()) {
        let size = TilemapSize { x: SIDE as u32, y: SIDE as u32 };
        art.spawn(&mut commands, size, TilemapAnchor::Center, (OfField, DespawnOnExit(Screen::Blocks)));
    }
}

/// While it turns over, it shrinks to stay within its frame.
fn place(
    mut map: Single<&mut Transform, (With<OfField>, With<TileStorage>)>,
    state: Res<Blockfall>,
    canvas: Res<Canvas>,
    preferences: Res<Preferences>,
) {
    let Some(Round { turn, game, .. }) = &state.round else { return };
    let turn = if preferences.settings.reduced_motion {
        f32::from(game.is_flipped)
    } else {
        SmoothStepCurve.sample_clamped(*turn)
    };
    let (centre, (sine, cosine)) = (Layout::new(&canvas).field.center(), (turn * PI).sin_cos());
    let scale = canvas.pixels_per_point.recip() / (sine.abs() + cosine.abs());
    let upright = Transform::from_xyz(centre.x, -centre.y, 0.0).with_scale(Vec3::new(scale, scale, 1.0));
    map.set_if_neq(upright.with_rotation(Quat::from_rotation_z(turn * PI)));
}

fn follow_game(
    mut tiles: Query<(&tiles::Cell, &mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
    state: Res<Blockfall>,
    art: Res<FieldArt>,
) {
    let Some(round @ Round { game, .. }) = &state.round else { return };
    let (colors, mut settled) = (Colors::from(state.profile.palette()), game.field.clone());
    round
        .change
        .iter()
        .flat_map(|change| parts(&change.what.0))
        .filter_map(|part| part.to)
        .for_each(|cell| settled.set(cell, None));
    let is_over = game.ending.is_some();
    let piece = colors.of_block(game, Block::Of(game.falling.piece.shape));
    let (falling, ghost) = (game.falling.cells(), game.field.landing(game.falling).cells());
    let flash = round.locked.as_ref().map(|locked| (locked.what.cells(), 1.0 - round.progress(locked)));
    for (tile, mut index, mut tint, mut visible) in &mut tiles {
        let cell = Cell { row: tile.row as i8, col: tile.col as i8 };
        let (sprite, color) = match settled.at(cell).map(|block| colors.of_block(game, block)) {
            _ if falling.contains(&cell) && !is_over => (BLOCK, piece),
            Some(color) if is_over => (BLOCK, color.lerp_to_gamma(colors.background, 0.45)),
            Some(color) if let Some((_, glow)) = flash.filter(|(cells, _)| cells.contains(&cell)) => {
                (BLOCK, color.lerp_to_gamma(Color32::WHITE, 0.7 * glow))
            }
            Some(color) => (BLOCK, color),
            None if ghost.contains(&cell) && !is_over && !state.profile.hides_ghost => (GHOST, piece),
            None if cell.row < game.spawn_row => (GHOST, colors.background.lerp_to_gamma(colors.fault, 0.2)),
            None => (EMPTY, colors.mild),
        };
        // A software renderer pays for an empty tile as for a full one, so only some rows show their dots.
        visible.set_if_neq(TileVisible(sprite != EMPTY || cell.row % 4 == 3));
        index.set_if_neq(art.index(sprite));
        if tint.0 != window::color(color) {
            tint.0 = window::color(color);
        }
    }
}

fn parts(Change { removed, moved, added }: &Change) -> impl Iterator<Item = Moving> {
    let removed = removed.iter().map(|&(cell, block)| Moving { from: Some(cell), to: None, block });
    let moved = moved.iter().map(|&(from, to, block)| Moving { from: Some(from), to: Some(to), block });
    removed.chain(moved).chain(added.iter().map(|&(cell, block)| Moving { from: None, to: Some(cell), block }))
}

fn stage_change(
    mut commands: Commands,
    (state, art): (Res<Blockfall>, Res<FieldArt>),
    map: Single<Entity, (With<OfField>, With<TileStorage>)>,
    mut staged: Local<Option<(Entity, Duration)>>,
) {
    let change = state.round.as_ref().and_then(|round| round.change.as_ref());
    let wanted = change.map(|change| (*map, change.began));
    if std::mem::replace(&mut *staged, wanted) != wanted {
        commands.entity(*map).despawn_children();
        for part in change.into_iter().flat_map(|change| parts(&change.what.0)) {
            commands.spawn((part, Sprite::from_image(art.image(BLOCK)), ChildOf(*map)));
        }
    }
}

/// Each block lights up where it was, and then goes.
fn animate_change(
    mut parts: Query<(&Moving, &mut Transform, &mut Sprite)>,
    state: Res<Blockfall>,
    canvas: Res<Canvas>,
    preferences: Res<Preferences>,
) {
    let Some(round @ Round { change: Some(change), game, .. }) = &state.round else { return };
    let (colors, progress) = (Colors::from(state.profile.palette()), round.progress(change));
    let gone = if preferences.settings.reduced_motion {
        progress.round()
    } else {
        SmoothStepCurve.sample_clamped((progress - 0.25) / 0.7)
    };
    let (pixels, middle) = (Layout::new(&canvas).cell_pixels as f32, f32::from(SIDE - 1) / 2.0);
    let centre =
        |cell: Cell| Vec3::new((f32::from(cell.col) - middle) * pixels, (middle - f32::from(cell.row)) * pixels, 1.0);
    let is_clear = change.what.1 == Cause::Clear;
    for (&Moving { from, to, block }, mut transform, mut sprite) in &mut parts {
        let (at, size, glow) = match (from, to) {
            (Some(from), Some(to)) => {
                (centre(from).lerp(centre(to), gone), 1.0, if is_clear { 0.0 } else { 0.5 - 0.5 * gone })
            }
            (Some(from), None) => (centre(from), 1.0 - gone, 0.85),
            (None, Some(to)) => {
                (centre(to), (progress * 1.6 * f32::from(SIDE) - f32::from(to.row)).clamp(0.0, 1.0), 1.0 - gone)
            }
            (None, None) => continue,
        };
        *transform = Transform::from_translation(at).with_scale(Vec3::new(size, size, 1.0));
        let light = if is_clear { colors.strong } else { colors.fault };
        sprite.color = window::color(colors.of_block(game, block).lerp_to_gamma(light, glow));
    }
}
