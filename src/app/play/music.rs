//! A tune for each theme. The one of the hero's floor plays.

use bevy::prelude::*;

use super::game::CurrentGame;
use crate::app::screen::InTower;
use crate::app::shell::audio::Jukebox;
use crate::app::shell::schedule::Phase;
use crate::app::shell::synth::Timbre;
use crate::app::shell::tune::Tune;
use crate::tower::definition::Theme;

/// A slow air in D minor.
#[rustfmt::skip]
static STONE: Tune = Tune {
    beat: 0.42,
    figure: &[0, 1, 2, 3, 2, 1],
    accompaniment: Timbre::Triangle,
    chords: [[50, 57, 65], [46, 53, 62], [53, 60, 69], [48, 55, 64], [43, 50, 58], [50, 57, 65], [46, 53, 62], [45, 52, 61]],
    voice: Timbre::Bell,
    rhythm: [0.0, 3.0, 4.0],
    melody: [[74, 77, 76], [74, 0, 70], [72, 77, 81], [79, 0, 76], [79, 77, 74], [77, 0, 69], [70, 74, 77], [76, 73, 0]],
    drums: &[],
};

/// A walk in G major.
#[rustfmt::skip]
static MOSS: Tune = Tune {
    beat: 0.3,
    figure: &[0, 2, 1, 2, 3, 2, 1, 2],
    accompaniment: Timbre::Triangle,
    chords: [[43, 50, 59], [48, 55, 64], [52, 59, 67], [50, 57, 66], [43, 50, 59], [45, 52, 60], [48, 55, 64], [50, 57, 66]],
    voice: Timbre::Triangle,
    rhythm: [0.0, 3.0, 6.0],
    melody: [[71, 74, 79], [76, 0, 72], [71, 76, 74], [69, 0, 66], [67, 71, 74], [76, 72, 69], [67, 72, 76], [74, 69, 0]],
    drums: &[],
};

/// A music box in B minor.
#[rustfmt::skip]
static FROST: Tune = Tune {
    beat: 0.55,
    figure: &[0, 2, 3, 1],
    accompaniment: Timbre::Bell,
    chords: [[59, 66, 74], [55, 62, 71], [52, 59, 67], [54, 61, 70], [59, 66, 74], [57, 64, 73], [55, 62, 71], [54, 61, 70]],
    voice: Timbre::Bell,
    rhythm: [0.0, 1.5, 3.0],
    melody: [[90, 86, 83], [86, 0, 91], [88, 83, 79], [82, 0, 85], [83, 86, 90], [88, 0, 85], [86, 83, 79], [78, 0, 82]],
    drums: &[],
};

/// Hammers in E Phrygian.
#[rustfmt::skip]
static EMBER: Tune = Tune {
    beat: 0.26,
    figure: &[0, 0, 1, 0, 2, 0, 3, 1],
    accompaniment: Timbre::Square,
    chords: [[40, 47, 55], [41, 48, 57], [40, 47, 55], [38, 45, 53], [45, 52, 60], [43, 50, 59], [41, 48, 57], [40, 47, 56]],
    voice: Timbre::Triangle,
    rhythm: [0.0, 3.0, 5.0],
    melody: [[64, 67, 71], [72, 69, 65], [64, 0, 67], [65, 62, 0], [69, 72, 76], [74, 71, 67], [69, 65, 0], [68, 0, 64]],
    drums: &[2.0, 6.0, 7.0],
};

/// Five in a bar, in F Lydian.
#[rustfmt::skip]
static STAR: Tune = Tune {
    beat: 0.5,
    figure: &[0, 1, 3, 2, 1],
    accompaniment: Timbre::Bell,
    chords: [[53, 60, 69], [55, 62, 71], [52, 59, 67], [57, 64, 72], [53, 60, 69], [50, 57, 65], [48, 55, 64], [55, 62, 71]],
    voice: Timbre::Triangle,
    rhythm: [0.0, 2.0, 3.0],
    melody: [[81, 83, 84], [86, 0, 83], [79, 0, 83], [81, 76, 0], [77, 81, 88], [86, 0, 81], [84, 79, 76], [83, 0, 0]],
    drums: &[],
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_hero.run_if(in_state(InTower)).in_set(Phase::Present));
}

fn follow_hero(game: Res<CurrentGame>, mut jukebox: ResMut<Jukebox>) {
    jukebox.play(match game.tower().theme(game.state().pos.floor) {
        Theme::Stone => &STONE,
        Theme::Moss => &MOSS,
        Theme::Frost => &FROST,
        Theme::Ember => &EMBER,
        Theme::Star => &STAR,
    });
}

#[test]
fn the_tunes_are_fit_to_hear() {
    crate::app::shell::sound_checks::assert_tunes(&[&STONE, &MOSS, &FROST, &EMBER, &STAR]);
}
