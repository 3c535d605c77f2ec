//! What a key or a gamepad button can mean in a tower. Whoever carries a control out subscribes to it.

use bevy::prelude::*;
use bevy_egui::egui;
use gilrs::Button;
use serde::{Deserialize, Serialize};

use crate::app::shell::bindings::{Bindings, Key, Keys, Scheme, Switch};
use crate::app::shell::dialogs::stack::CloseAllDialogs;
use crate::app::shell::input::{Inputs, Press};
use crate::app::shell::requests::Request;
use crate::text::Language;
use crate::tower::definition::{Direction, Power, Tool, Tower};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    Up,
    Left,
    Down,
    Right,
    Undo,
    UndoStep,
    Redo,
    RedoStep,
    Collect,
    CollectAll,
    Shops,
    Cursor,
    Cross,
    Tool(Tool),
    Inventory,
    Fly,
    Reach,
    Hint,
    Rescue,
    Review,
    Manual,
    Details,
    Table,
    History,
    Floors,
    FloorAbove,
    FloorBelow,
    Save,
    Load,
    Saves,
    Replay,
    Restart,
    Help,
    FullScreen,
}

/// A control's key was pressed, or its button clicked, while a tower is played.
#[derive(Event, Clone, Copy, Deref)]
pub struct Invoked(pub Control);

impl Control {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    /// Those that no basic tower has a use for.
    pub const FOR_EVENTS: [Self; 4] = [Self::Cross, Self::Inventory, Self::Fly, Self::Reach];

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Left => Some(Direction::Left),
            Self::Down => Some(Direction::Down),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }

    /// Whether a tower has what it is for.
    pub fn applies_to(self, tower: &Tower) -> bool {
        match self {
            Self::Inventory => !tower.carried_kinds().is_empty(),
            Self::Fly => !tower.kinds_with(Power::Flight).is_empty(),
            Self::Cross => {
                let mut portals = tower.manifest().floors.values().flat_map(|floor| &floor.portals);
                portals.any(|portal| portal.crossable)
            }
            Self::Reach => tower.options().reach,
            _ => true,
        }
    }

    /// What its key and its buttons ask for.
    pub fn request(self) -> Request {
        if self.needs_the_board() { Request::from(CloseAllDialogs).then(Invoked(self)) } else { Invoked(self).into() }
    }

    /// What a press means. One that can repeat starts to.
    pub fn read(press: Press, bindings: &Bindings<Self>, inputs: &mut Inputs) -> Option<Self> {
        let control = match press {
            Press::Key(key) => bindings.control(key)?,
            Press::Pad(button) => bindings.meaning(Switch::Pad(button))?,
            Press::Shortcut(key, letter) => match (letter, key.shift) {
                (egui::Key::Z, false) => Self::Undo,
                (egui::Key::Z, true) | (egui::Key::Y, false) => Self::Redo,
                _ => return None,
            },
        };
        if control.repeats() {
            inputs.repeat_while_held(press);
        }
        Some(control)
    }

    fn repeats(self) -> bool {
        use Control::*;
        matches!(self, Up | Left | Down | Right | Undo | UndoStep | Redo | RedoStep)
    }

    /// The others open a dialog over any that is there, or leave it alone.
    fn needs_the_board(self) -> bool {
        use Control::*;
        let opens_dialog = matches!(self, Inventory | Fly | Review | Details | Table | History | Floors | Saves | Help);
        !opens_dialog && !matches!(self, Manual | Save | FullScreen)
    }
}

impl Scheme for Control {
    const USES_SHIFT: bool = true;

    fn all() -> Vec<Self> {
        use Control::*;
        let mut all = vec![Up, Left, Down, Right, Undo, UndoStep, Redo, RedoStep, Collect, CollectAll, Shops, Cursor];
        all.extend(crate::tower::definition::Tool::all().map(Self::Tool));
        all.extend(Self::FOR_EVENTS);
        all.extend([Hint, Rescue, Review, Manual, Details, Table, History, Floors, FloorAbove, FloorBelow]);
        all.extend([Save, Load, Saves, Replay, Restart, Help, FullScreen]);
        all
    }

    fn name(self, language: Language) -> String {
        match self {
            Self::Up => tr!(language, "control-up"),
            Self::Left => tr!(language, "control-left"),
            Self::Down => tr!(language, "control-down"),
            Self::Right => tr!(language, "control-right"),
            Self::Undo => tr!(language, "control-undo"),
            Self::UndoStep => tr!(language, "control-undo-step"),
            Self::Redo => tr!(language, "control-redo"),
            Self::RedoStep => tr!(language, "control-redo-step"),
            Self::Cross => tr!(language, "control-cross"),
            Self::Collect => tr!(language, "control-collect"),
            Self::CollectAll => tr!(language, "control-collect-all"),
            Self::Shops => tr!(language, "shops"),
            Self::Cursor => tr!(language, "control-cursor"),
            Self::Review => tr!(language, "control-review"),
            Self::Table => tr!(language, "monster-table"),
            Self::Tool(tool) => language.format(&format!("control-{}", tool.data().id), None),
            Self::Inventory => tr!(language, "control-inventory"),
            Self::Fly => tr!(language, "control-fly"),
            Self::Reach => tr!(language, "control-reach"),
            Self::Hint => tr!(language, "control-hint"),
            Self::Rescue => tr!(language, "control-rescue"),
            Self::Manual => tr!(language, "control-manual"),
            Self::Details => tr!(language, "control-details"),
            Self::History => tr!(language, "control-history"),
            Self::Floors => tr!(language, "control-floors"),
            Self::FloorAbove => tr!(language, "control-floor-above"),
            Self::FloorBelow => tr!(language, "control-floor-below"),
            Self::Save => tr!(language, "control-save"),
            Self::Load => tr!(language, "control-load"),
            Self::Saves => tr!(language, "control-saves"),
            Self::Replay => tr!(language, "control-replay"),
            Self::Restart => tr!(language, "control-restart"),
            Self::Help => tr!(language, "control-help"),
            Self::FullScreen => tr!(language, "control-full-screen"),
        }
    }

    fn takes_any_key(self) -> bool {
        false
    }

    fn usual_keys(self) -> Keys {
        use KeyCode::*;
        let with_shift = |code| [Some(Key { code, shift: true }), None];
        match self {
            Self::Up => [KeyW, ArrowUp].map(Key::plain),
            Self::Left => [KeyA, ArrowLeft].map(Key::plain),
            Self::Down => [KeyS, ArrowDown].map(Key::plain),
            Self::Right => [KeyD, ArrowRight].map(Key::plain),
            Self::Undo => Key::only(KeyZ),
            Self::UndoStep => with_shift(KeyZ),
            Self::Redo => Key::only(KeyY),
            Self::RedoStep => with_shift(KeyY),
            Self::Cross => Key::only(KeyX),
            Self::Collect => Key::only(KeyC),
            Self::CollectAll => with_shift(KeyC),
            Self::Shops => Key::only(KeyJ),
            Self::Cursor => Key::only(KeyK),
            Self::Review => Key::only(KeyU),
            Self::Table => Key::only(KeyN),
            Self::Tool(tool) => Key::only(DIGIT_KEYS[usize::from(tool.data().key)]),
            Self::Inventory => Key::only(KeyI),
            Self::Fly => Key::only(KeyG),
            Self::Reach => Key::only(KeyV),
            Self::Hint => Key::only(KeyH),
            Self::Rescue => Key::only(KeyB),
            Self::Manual => Key::only(KeyF),
            Self::Details => Key::only(KeyM),
            Self::History => Key::only(KeyT),
            Self::Floors => Key::only(KeyO),
            Self::FloorAbove => [KeyE, PageUp].map(Key::plain),
            Self::FloorBelow => [KeyQ, PageDown].map(Key::plain),
            Self::Save => Key::only(F5),
            Self::Load => Key::only(F9),
            Self::Saves => Key::only(KeyL),
            Self::Replay => Key::only(KeyP),
            Self::Restart => Key::only(KeyR),
            Self::Help => Key::only(F1),
            Self::FullScreen => Key::only(F11),
        }
    }

    fn pad_buttons(self) -> &'static [Button] {
        match self {
            Self::Up => &[Button::DPadUp],
            Self::Left => &[Button::DPadLeft],
            Self::Down => &[Button::DPadDown],
            Self::Right => &[Button::DPadRight],
            Self::Details => &[Button::West],
            Self::Hint => &[Button::North],
            Self::Undo => &[Button::LeftTrigger],
            Self::Redo => &[Button::RightTrigger],
            Self::FloorBelow => &[Button::LeftTrigger2],
            Self::FloorAbove => &[Button::RightTrigger2],
            Self::History => &[Button::Select],
            Self::Manual => &[Button::LeftThumb],
            Self::Floors => &[Button::RightThumb],
            _ => &[],
        }
    }
}

/// From 0 to 9.
pub const DIGIT_KEYS: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

pub trait OnControl {
    /// Says what a control does while a tower is played.
    fn on_control(&mut self, control: Control, request: impl Into<Request>) -> &mut Self;
}

impl OnControl for App {
    fn on_control(&mut self, control: Control, request: impl Into<Request>) -> &mut Self {
        let request = request.into();
        self.add_observer(move |invoked: On<Invoked>, mut commands: Commands| {
            if invoked.0 == control {
                commands.queue(request.clone());
            }
        })
    }
}
