//! Draws a wave, from the ground up.

use bevy::prelude::*;

use super::brush::Brush;
use super::layout::Layout;
use super::state::Siege;
use super::{effects, figures, hud, terrain};
use crate::app::garden::stage::{Stage, StagePanels};
use crate::app::garden::view::ViewSource;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::window::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(StagePanels(Stage::Siege), show);
}

fn show(mut ui: ResMut<RootUi>, siege: Res<Siege>, source: ViewSource, canvas: Res<Canvas>) -> Option<Request> {
    let view = source.view(siege.run());
    let layout = Layout::new(&canvas);
    let brush = Brush {
        painter: ui.painter().with_clip_rect(layout.with_hedge()),
        layout,
        reduced_motion: source.preferences.settings.reduced_motion,
    };
    let pointer = source.inputs.hover.and_then(|pointer| Layout::under_pointer(&canvas, pointer));
    terrain::paint(&brush, &siege, pointer);
    figures::paint(&brush, &siege, pointer);
    effects::paint(&brush, &siege);
    effects::prompt_to_collect(&brush, view.language, &siege);
    hud::show(&mut ui, &view, &siege, layout.with_hedge())
}
