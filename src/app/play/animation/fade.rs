//! The fade from dark when another floor is shown.

use bevy::prelude::*;

use crate::app::play::board::BoardStep;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::game::InitPerGame;
use crate::app::play::view::Panel;
use crate::app::screen::InTower;
use crate::app::shell::frames::Frames;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::settings::Preferences;
use crate::app::shell::theme;

const SECONDS: f64 = 0.22;
const DARKEST: f64 = 0.8;
/// Floors that change more often than this do not fade, or a fast replay would be mostly dark.
const PAUSE_SECONDS: f64 = 1.5;

#[derive(Resource, Default)]
struct Fade {
    floor: Option<u16>,
    changed_floor_at: Option<f64>,
    /// From 0, when there is no fade.
    darkness: f32,
    until: f64,
}

impl Fade {
    fn advance(&mut self, now: f64, floor: u16) {
        if self.floor.replace(floor).is_some_and(|before| before != floor) {
            let is_hurried = self.changed_floor_at.replace(now).is_some_and(|last| now < last + PAUSE_SECONDS);
            if !is_hurried {
                self.until = now + SECONDS;
            }
        }
        self.darkness = (DARKEST * (self.until - now) / SECONDS).max(0.0) as f32;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_per_game::<Fade>()
        .add_systems(Update, advance.run_if(in_state(InTower)).in_set(BoardStep::Animate))
        .add_systems(Draw, paint.in_set(Panel::Fade));
}

fn advance(mut fade: ResMut<Fade>, mut frames: ResMut<Frames>, grid: Res<ShownGrid>, time: Res<Time<Real>>) {
    fade.advance(time.elapsed_secs_f64(), grid.floor);
    if fade.darkness > 0.0 {
        frames.request_next();
    }
}

fn paint(ui: Res<RootUi>, fade: Res<Fade>, grid: Res<ShownGrid>, preferences: Res<Preferences>) {
    if fade.darkness > 0.0 && !preferences.settings.reduced_motion {
        ui.painter().rect_filled(grid.rect, 0, theme::WINDOW.gamma_multiply(fade.darkness));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_of_many_quick_changes_of_floor_fades() {
        let mut fade = Fade::default();
        let mut is_dark = |now, floor| {
            fade.advance(now, floor);
            fade.darkness > 0.0
        };
        let dark: Vec<_> = (0..6).map(|floor| is_dark(0.25 * f64::from(floor), floor)).collect();
        assert_eq!(dark, [false, true, false, false, false, false]);
        assert!(is_dark(10.0, 0));
    }
}
