//! The systems that fill [`Inputs`], and that pass egui its share.
//!
//! They read the window's events, because `ButtonInput` misses presses that fall within one frame.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiClipboard, EguiGlobalSettings, EguiInput, egui};

use super::{Event, Inputs, ScreenMode, typing};
use crate::app::shell::frames::Frames;
use crate::app::shell::gamepad::{Gamepads, PadEvent, Stick};
use crate::app::shell::schedule::Phase;
use crate::app::shell::window::Canvas;

pub fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<ScreenMode>()
        .init_resource::<Gamepads>()
        .add_message::<WindowEvent>()
        .add_systems(Update, (read_window, read_gamepads, repeat_held).chain().in_set(Phase::ReadInput))
        .add_systems(Update, hand_to_egui.in_set(Phase::Present));
}

/// bevy_egui would hand over a whole frame's events at once, sorted by kind.
pub fn take_over_from_egui(app: &mut App) {
    let systems = &mut app.world_mut().resource_mut::<EguiGlobalSettings>().input_system_settings;
    systems.run_write_window_pointer_moved_messages = false;
    systems.run_write_pointer_button_messages = false;
    systems.run_write_keyboard_input_messages_system = false;
    systems.run_write_ime_messages_system = false;
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<Inputs>,
    mut frames: ResMut<Frames>,
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
) {
    inputs.pointer.canvas = *canvas;
    for event in events.read() {
        if let Some(event) = players_event(event) {
            inputs.pending.push_back((event, time.elapsed()));
            frames.note_activity();
        } else if matches!(event, WindowEvent::WindowResized(_) | WindowEvent::MouseWheel(_)) {
            frames.note_activity();
        }
    }
}

fn players_event(event: &WindowEvent) -> Option<Event> {
    Some(match event {
        // Windows also reports the keys that an input method has used up.
        WindowEvent::KeyboardInput(key) if key.logical_key == Key::Process && key.state.is_pressed() => return None,
        WindowEvent::KeyboardInput(key) => Event::Key(key.clone()),
        WindowEvent::Ime(Ime::Commit { value, .. }) => Event::Ime(egui::ImeEvent::Commit(value.clone())),
        WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
            let characters_before = |offset| value.char_indices().take_while(|&(at, _)| at < offset).count();
            let active_range_chars = cursor.map(|(start, end)| characters_before(start)..characters_before(end));
            Event::Ime(egui::ImeEvent::Preedit { text: value.clone(), active_range_chars })
        }
        WindowEvent::CursorMoved(moved) => Event::PointerMoved(moved.position),
        WindowEvent::CursorLeft(_) => Event::PointerLeft,
        WindowEvent::MouseButtonInput(click) => {
            Event::Mouse { button: click.button, is_down: click.state.is_pressed() }
        }
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => Event::Drop(path_buf.clone()),
        WindowEvent::WindowFocused(window) => Event::Focused(window.focused),
        _ => return None,
    })
}

fn read_gamepads(
    pads: Res<Gamepads>,
    mut stick: Local<Stick>,
    mut inputs: ResMut<Inputs>,
    mut frames: ResMut<Frames>,
    time: Res<Time<Real>>,
) {
    for event in pads.take_events() {
        if inputs.has_window_focus {
            frames.note_activity();
        }
        let mut push = |event| inputs.pending.push_back((event, time.elapsed()));
        match event {
            PadEvent::Pressed(button) => push(Event::Pad { button, is_down: true }),
            PadEvent::Released(button) => push(Event::Pad { button, is_down: false }),
            PadEvent::Stick(axis, lean) => {
                for (button, is_down) in stick.lean(axis, lean) {
                    push(Event::Pad { button, is_down });
                }
            }
            PadEvent::Unplugged => {
                *stick = Stick::default();
                push(Event::PadUnplugged);
            }
        }
    }
}

fn repeat_held(mut inputs: ResMut<Inputs>, time: Res<Time<Real>>, mut frames: ResMut<Frames>) {
    if !inputs.repeat.is_held() {
        return;
    }
    // The key's release may be among the events that are waiting. The system's own repeats and the pointer do not count.
    let may_release = |event: &Event| match event {
        Event::Key(key) => !key.repeat,
        Event::PointerMoved(_) | Event::PointerLeft => false,
        _ => true,
    };
    if inputs.queue.is_empty()
        && !inputs.pending.iter().any(|(event, _)| may_release(event))
        && let Some(input) = inputs.repeat.take_due(time.elapsed())
    {
        inputs.queue.push_back(input);
    }
    frames.note_activity();
    frames.request_next();
}

fn hand_to_egui(
    mut inputs: ResMut<Inputs>,
    mut egui_input: Single<&mut EguiInput>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut frames: ResMut<Frames>,
) {
    inputs.frames_since_input = inputs.frames_since_input.saturating_add(1);
    for mut event in std::mem::take(&mut inputs.for_egui).events {
        if let egui::Event::Paste(text) = &mut event
            && let Some(pasted) = clipboard.as_mut().and_then(|clipboard| clipboard.get_text())
        {
            *text = typing::on_one_line(&pasted);
        }
        egui_input.events.push(event);
    }
    // A key that is still held starts to repeat from the next frame.
    if inputs.repeat.is_held() {
        frames.request_next();
    }
}
