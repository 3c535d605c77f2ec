//! What the hero's arrival sets off. The state has already dropped the thing, so a ghost of it stands in.

use bevy::prelude::*;
use bevy_egui::egui;

use super::hero::Arrival;
use super::marks::{Float, Marks};
use super::tiles::TileArt;
use super::{Layer, ShownGrid, scenery};
use crate::app::shell::audio::Sound;
use crate::app::shell::frames::Frames;
use crate::app::shell::settings::Preferences;
use crate::app::shell::{Screen, theme};
use crate::app::tower::CurrentGame;
use crate::app::tower::panels::good_icon;
use crate::app::tower::sounds::Cue;
use crate::tower::definition::{Good, Kind, Loot, Resources, Thing};
use crate::tower::rules::{Combat, Encounter, Pickup};

const GHOST_SECONDS: f64 = 0.26;

#[derive(Component)]
pub(super) struct Ghost {
    met: Encounter,
    begins: f64,
}

#[expect(clippy::too_many_arguments, reason = "a Bevy system")]
pub(super) fn stage(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrival>,
    mut sounds: MessageWriter<Sound>,
    mut waiting: Local<Vec<(Cue, f64)>>,
    mut marks: ResMut<Marks>,
    mut frames: ResMut<Frames>,
    (game, art, grid): (Res<CurrentGame>, Res<TileArt>, Res<ShownGrid>),
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let (now, moves) = (time.elapsed_secs_f64(), !preferences.settings.reduced_motion);
    marks.advance(now, grid.floor, moves);
    for &Arrival { met, time } in arrivals.read() {
        waiting.push((Cue::of(&met), time));
        marks.floats.extend(floats(&met, time).filter(|_| moves));
        if moves
            && met.is_event()
            && !matches!(met, Encounter::Stride(_) | Encounter::Shop(_))
            && met.aim().at().is_some()
        {
            let tower = game.tower();
            let remains = match tower.kind_at(met.at()) {
                Kind { thing: Thing::Wall, .. } => scenery::tiles(tower.theme(met.at().floor))[0],
                kind => kind.into(),
            };
            let sprite = Sprite::from_image(art.image(remains));
            commands.spawn((Ghost { met, begins: time }, sprite, DespawnOnExit(Screen::Tower)));
        }
    }
    sounds.write_batch(waiting.extract_if(.., |(_, time)| *time <= now).map(|(cue, _)| cue.into()));
    if !waiting.is_empty() || marks.is_moving() {
        frames.request_next();
    }
}

fn floats(met: &Encounter, begins: f64) -> impl Iterator<Item = Float> {
    let gains = match *met {
        Encounter::Combat(Combat { spoils: Some(spoils), .. }) => {
            Resources { gold: spoils.gold, ..spoils.levels.unwrap_or_default().into() }
        }
        Encounter::Pickup(Pickup { loot: Loot::Item(gain), .. }) => gain.into(),
        Encounter::Shop(purchase) => purchase.gives,
        _ => Resources::default(),
    };
    let price = if matches!(met, Encounter::Shop(_)) { met.price() } else { Resources::only(Good::Hp, met.price().hp) };
    let gains = gains.goods().map(|(good, amount)| {
        let color = match good {
            Good::Hp => theme::GREEN,
            Good::Atk => theme::ORANGE,
            Good::Def => theme::BLUE,
            _ => theme::ACCENT,
        };
        (format!("+{amount}"), good, color)
    });
    let losses = price.goods().map(|(good, amount)| (format!("−{amount}"), good, theme::RED));
    let at = met.at();
    gains.chain(losses).zip(0..).map(move |((text, good, color), line)| Float {
        at,
        line,
        text,
        icon: good_icon(good),
        color,
        begins,
    })
}

pub(super) fn animate(
    mut commands: Commands,
    mut ghosts: Query<(Entity, &Ghost, &mut Sprite, &mut Transform)>,
    (game, grid): (Res<CurrentGame>, Res<ShownGrid>),
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
) {
    for (entity, Ghost { met, begins }, mut sprite, mut transform) in &mut ghosts {
        let progress = ((time.elapsed_secs_f64() - begins) / GHOST_SECONDS).max(0.0) as f32;
        let undone = game.state().kind_at(game.tower(), met.at()).is_some();
        if progress >= 1.0 || met.at().floor != grid.floor || undone {
            commands.entity(entity).despawn();
            continue;
        }
        let (mut size, mut offset, mut layer) = (Vec2::ONE, egui::Vec2::ZERO, Layer::Ghosts);
        sprite.color = Color::WHITE.with_alpha(1.0 - progress * progress);
        match met {
            // The door rises into its lintel.
            Encounter::Door(_) => {
                let side = grid.cell_pixels as f32;
                sprite.rect = Some(Rect::new(0.0, progress * side, side, side));
                (size.y, offset.y, sprite.color) = (1.0 - progress, -progress / 2.0, Color::WHITE);
            }
            Encounter::Combat(_) | Encounter::Tool(_) if progress > 0.0 => {
                let flash = if (progress * 4.0) as u8 & 1 == 0 { 12.0 } else { 1.0 };
                sprite.color = LinearRgba::new(flash, flash, flash, 1.0 - progress).into();
                (size, layer) = (Vec2::splat(1.0 + 0.3 * progress), Layer::Flashes);
            }
            _ => offset.y = -0.6 * progress,
        }
        sprite.custom_size = Some(size * grid.cell);
        transform.translation = layer.at(grid.centre(met.at()) + offset * grid.cell);
        frames.request_next();
    }
}
