//! What replaces the toolbar during a replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Pos2, Rect, Sense, Ui, lerp, pos2, vec2};

use crate::app::play::controls::Control;
use crate::app::play::replay::{self, EndReplay, Replay, Towards, Transport};
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, icon, space, stroke, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::tower::history::Landmark;
use crate::tower::wording;
use crate::tr;

const BUTTON_GAP: f32 = 7.0;
const PAUSE_WIDTH: f32 = 104.0;
const STEP_WIDTH: f32 = 48.0;
const SKIP_WIDTH: f32 = 56.0;
const SPEED_WIDTH: f32 = 78.0;
const TAKE_OVER_WIDTH: f32 = 140.0;
const LEAVE_WIDTH: f32 = 90.0;
const COUNTER_WIDTH: f32 = 130.0;
const TRACK_HEIGHT: f32 = 6.0;
const KNOB_RADIUS: f32 = 8.0;
const TICK_HEIGHT: f32 = 14.0;
/// A click this near to a mark goes to the mark.
const SNAP: f32 = 4.0;

struct BarButton {
    width: f32,
    button: Button,
    request: Request,
}

impl BarButton {
    fn new(width: f32, button: Button, request: impl Into<Request>) -> Self {
        Self { width, button: button.text_size(text::BODY), request: request.into() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Panel::Bar, show);
}

fn show(mut ui: ResMut<RootUi>, view: ReadView, replay: If<Res<Replay>>) -> Option<Request> {
    let view = view.get();
    let bar = view.layout.top;
    let transport = transport_buttons(&view, &replay);
    let exits = exit_buttons(&view);
    let middle = bar.with_min_x(bar.left() + room_for(&transport)).with_max_x(bar.right() - room_for(&exits));

    let sought = scrubber(&mut ui, middle, &view, &replay);
    let steered = show_buttons(&mut ui, bar, transport);
    let ended = show_buttons(&mut ui, bar.with_min_x(middle.right() + BUTTON_GAP), exits);
    ended.or(steered).or(sought)
}

fn transport_buttons(view: &View, replay: &Replay) -> Vec<BarButton> {
    let language = view.language;
    let label = if replay.is_paused { tr!(language, "replay-play") } else { tr!(language, "replay-pause") };
    let pause = Button::new(label).key(tr!(language, "space-key")).primary(true);
    vec![
        BarButton::new(PAUSE_WIDTH, pause, Transport::TogglePause),
        BarButton::new(SKIP_WIDTH, view.button("◀◀".into(), Control::Undo), Transport::ToDecision(Towards::Start)),
        BarButton::new(STEP_WIDTH, view.button("◀".into(), Control::Left), Transport::Step(-1)),
        BarButton::new(STEP_WIDTH, view.button("▶".into(), Control::Right), Transport::Step(1)),
        BarButton::new(SKIP_WIDTH, view.button("▶▶".into(), Control::Redo), Transport::ToDecision(Towards::End)),
        BarButton::new(SPEED_WIDTH, view.button(tr!(language, "replay-slower"), Control::Down), Transport::Slower),
        BarButton::new(SPEED_WIDTH, view.button(tr!(language, "replay-faster"), Control::Up), Transport::Faster),
    ]
}

fn exit_buttons(view: &View) -> Vec<BarButton> {
    let take_over = view.button(tr!(view.language, "replay-take-over"), Control::History);
    let leave = Button::new(tr!(view.language, "replay-leave")).key("Esc");
    vec![
        BarButton::new(TAKE_OVER_WIDTH, take_over, EndReplay::PlayFromHere),
        BarButton::new(LEAVE_WIDTH, leave, EndReplay::Leave),
    ]
}

fn room_for(buttons: &[BarButton]) -> f32 {
    buttons.iter().map(|button| button.width + BUTTON_GAP).sum()
}

/// Side by side, from the left of `rect`.
fn show_buttons(ui: &mut Ui, mut rect: Rect, buttons: Vec<BarButton>) -> Option<Request> {
    let mut asked = None;
    for BarButton { width, button, request } in buttons {
        if button.at(ui, rect.with_max_x(rect.left() + width)).clicked() {
            asked = Some(request);
        }
        rect.min.x += width + BUTTON_GAP;
    }
    asked
}

fn scrubber(ui: &mut Ui, rect: Rect, view: &View, replay: &Replay) -> Option<Request> {
    let position = replay::position(view.game);
    let length = replay.length();
    let (bar, counter) = rect.split_left_right_at_x(rect.right() - COUNTER_WIDTH);
    let response =
        ui.interact(bar, "scrubber".into(), Sense::CLICK | Sense::DRAG).on_hover_cursor(egui::CursorIcon::PointingHand);

    let painter = ui.painter();
    let track = Rect::from_center_size(bar.center(), vec2(bar.width() - space::WIDE, TRACK_HEIGHT));
    let x_of = |point: usize| lerp(track.x_range(), point as f32 / length.max(1) as f32);
    let knob = x_of(position);
    painter.rect_filled(track, TRACK_HEIGHT / 2.0, theme::HOVERED);
    painter.rect_filled(track.with_max_x(knob), TRACK_HEIGHT / 2.0, theme::ACCENT);
    for &(point, mark) in &replay.landmarks.marks {
        paint_mark(painter, pos2(x_of(point), track.center().y), view, mark);
    }
    painter.circle_filled(pos2(knob, track.center().y), KNOB_RADIUS, theme::ACCENT);
    let progress = format!("{position} / {length}  ×{}", replay.speed);
    Line::dim(progress, text::BODY).within(counter.width()).centre(painter, counter.center());

    let mark_near = |pointer: Pos2| {
        let distance = |&&(point, _): &&(usize, Landmark)| (x_of(point) - pointer.x).abs();
        let marks = replay.landmarks.marks.iter().filter(|mark| distance(mark) <= SNAP);
        marks.min_by(|one, other| distance(one).total_cmp(&distance(other))).copied()
    };
    if let Some((_, mark)) = response.hover_pos().and_then(mark_near) {
        response.clone().on_hover_text_at_pointer(mark_name(view, mark));
    }
    let pointer = response.interact_pointer_pos()?;
    let exact = egui::remap_clamp(pointer.x, track.x_range(), 0.0..=length as f32).round() as usize;
    Some(Transport::Seek(mark_near(pointer).map_or(exact, |(point, _)| point)).into())
}

fn paint_mark(painter: &Painter, centre: Pos2, view: &View, mark: Landmark) {
    let half_tick = vec2(0.0, TICK_HEIGHT / 2.0);
    let color = if matches!(mark, Landmark::Boss(_)) { theme::RED } else { theme::DIM };
    painter.line_segment([centre - half_tick, centre + half_tick], (stroke::EDGE, color));
    if let Landmark::Boss(kind) = mark {
        widgets::icon(painter, view.game.tower().kind(kind).into(), centre - 2.0 * half_tick, icon::SMALL);
    }
}

fn mark_name(view: &View, mark: Landmark) -> String {
    match mark {
        Landmark::Floor(floor) => wording::floor_title(view.language, view.game.tower(), floor),
        Landmark::Boss(kind) => wording::name_of(view.language, view.game.tower(), kind),
    }
}
