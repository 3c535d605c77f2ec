//! What replaces the toolbar during a replay.

use bevy_egui::egui::{self, Rect, Sense, Ui, lerp, pos2, vec2};

use crate::app::play::controls::Control;
use crate::app::play::replay::{self, EndReplay, Replay, Transport};
use crate::app::play::view::{Panel, ReadView};
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme;
use crate::app::shell::widgets::{Button, Line};
use crate::tr;
use bevy::prelude::{App, If, Res, ResMut};

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Bar, show);
}

fn show(mut ui: ResMut<RootUi>, view: ReadView, replay: If<Res<Replay>>) -> Option<Request> {
    let view = view.get();
    let ui = &mut **ui;
    let rect = view.layout.top;
    let language = view.language;
    let mut rest = rect;
    let mut take = |width: f32| {
        let (taken, left) = rest.split_left_right_at_x(rest.left() + width);
        rest = left.with_min_x(left.left() + 7.0);
        taken
    };
    let pause = if replay.is_paused { tr!(language, "replay-play") } else { tr!(language, "replay-pause") };
    let before = [
        (
            104.0,
            Button::new(pause).key(tr!(language, "space-key")).primary(true),
            Request::from(Transport::TogglePause),
        ),
        (48.0, view.button("◀".into(), Control::Left), Transport::Step(-1).into()),
        (48.0, view.button("▶".into(), Control::Right), Transport::Step(1).into()),
        (78.0, view.button(tr!(language, "replay-slower"), Control::Down), Transport::Slower.into()),
        (78.0, view.button(tr!(language, "replay-faster"), Control::Up), Transport::Faster.into()),
    ];
    let after = [
        (140.0, view.button(tr!(language, "replay-take-over"), Control::History), EndReplay::PlayFromHere.into()),
        (90.0, Button::new(tr!(language, "replay-leave")).key("Esc"), EndReplay::Leave.into()),
    ];
    let track_width = rect.width() - before.iter().chain(&after).map(|(width, ..)| width + 7.0).sum::<f32>();
    let mut buttons: Vec<_> =
        before.into_iter().map(|(width, button, command)| (take(width), button, command)).collect();
    let mut asked = scrubber(ui, take(track_width), replay::position(view.game), &replay)
        .map(|index| Transport::Seek(index).into());
    buttons.extend(after.map(|(width, button, command)| (take(width), button, command)));
    for (place, button, command) in buttons {
        asked = button.text_size(14.0).at(ui, place).clicked().then_some(command).or(asked);
    }
    asked
}

fn scrubber(ui: &mut Ui, rect: Rect, position: usize, replay: &Replay) -> Option<usize> {
    let (bar, label) = rect.split_left_right_at_x(rect.right() - 130.0);
    let response =
        ui.interact(bar, "scrubber".into(), Sense::CLICK | Sense::DRAG).on_hover_cursor(egui::CursorIcon::PointingHand);
    let track = Rect::from_center_size(bar.center(), vec2(bar.width() - 20.0, 6.0));
    let knob = lerp(track.x_range(), position as f32 / replay.length().max(1) as f32);
    ui.painter().rect_filled(track, 3, theme::HOVERED);
    ui.painter().rect_filled(track.with_max_x(knob), 3, theme::ACCENT);
    ui.painter().circle_filled(pos2(knob, track.center().y), 8.0, theme::ACCENT);
    Line::dim(format!("{position} / {}  ×{}", replay.length(), replay.speed), 14.0)
        .within(label.width())
        .centre(ui.painter(), label.center());
    let pointer = response.interact_pointer_pos()?;
    Some(egui::remap_clamp(pointer.x, track.x_range(), 0.0..=replay.length() as f32).round() as usize)
}
