//! A dialog is an entity with a component of its own type. Only the one on top is shown, and it takes all input.

use bevy::prelude::*;

use crate::app::shell::input::{Mode, ScreenMode};
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::DrawLayer;

/// From the bottom up.
#[derive(Resource, Default)]
pub struct DialogStack(Vec<Entity>);

impl DialogStack {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Marks the dialog that is shown.
#[derive(Component)]
pub struct OnTop;

/// A system that takes this runs only while such a dialog is shown.
pub type Top<'w, 's, 'a, D> = Single<'w, 's, &'a mut D, With<OnTop>>;

/// The dialog gets presses as they are, in [`Mode::Direct`], and has no focus.
#[derive(Component, Default)]
pub struct ReadsKeys;

/// Arrows do not move the dialog's focus.
#[derive(Component, Default)]
pub struct IgnoresSteering;

/// Esc and B go to the dialog, and do not close it.
#[derive(Component, Default)]
pub struct ReadsBack;

#[derive(Event, Clone, Copy)]
pub struct CloseDialog;

#[derive(Event, Clone, Copy)]
pub struct CloseAllDialogs;

pub fn open<D: Component + Clone>(dialog: D) -> Request {
    Request::new(move |world| push(world, dialog.clone()))
}

/// For a dialog that reads what it shows when it opens.
pub fn open_new<D: Component + FromWorld>() -> Request {
    Request::new(|world| {
        let dialog = D::from_world(world);
        push(world, dialog);
    })
}

/// Closes the top dialog if it is of this type.
pub fn close<D: Component>() -> Request {
    Request::new(|world| {
        if top(world).is_some_and(|dialog| dialog.contains::<D>()) {
            pop(world);
        }
    })
}

pub fn push(world: &mut World, dialog: impl Component) {
    if let Some(&covered) = world.resource::<DialogStack>().0.last() {
        world.entity_mut(covered).remove::<OnTop>();
    }
    let entity = world.spawn((dialog, OnTop)).id();
    world.resource_mut::<DialogStack>().0.push(entity);
}

fn pop(world: &mut World) {
    let Some(closed) = world.resource_mut::<DialogStack>().0.pop() else { return };
    world.despawn(closed);
    if let Some(&uncovered) = world.resource::<DialogStack>().0.last() {
        world.entity_mut(uncovered).insert(OnTop);
    }
}

pub fn close_all(world: &mut World) {
    for dialog in std::mem::take(&mut world.resource_mut::<DialogStack>().0) {
        world.despawn(dialog);
    }
}

pub fn top(world: &World) -> Option<EntityRef<'_>> {
    world.resource::<DialogStack>().0.last().map(|&dialog| world.entity(dialog))
}

/// How input is read now: as the top dialog wants it, or else as the screen does.
pub fn input_mode(world: &World) -> Mode {
    match top(world) {
        Some(dialog) if dialog.contains::<ReadsKeys>() => Mode::Direct,
        Some(_) => Mode::Menu,
        None => world.resource::<ScreenMode>().0,
    }
}

/// A run condition.
pub fn no_dialog(dialogs: Res<DialogStack>) -> bool {
    dialogs.is_empty()
}

/// A run condition.
pub fn is_on_top<D: Component>(dialog: Query<(), (With<D>, With<OnTop>)>) -> bool {
    !dialog.is_empty()
}

pub trait AddDialog {
    /// Adds the system that draws a dialog. It takes the dialog as a [`Top`].
    fn add_dialog<M>(&mut self, show: impl IntoSystem<(), Option<Request>, M>) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<M>(&mut self, show: impl IntoSystem<(), Option<Request>, M>) -> &mut Self {
        self.add_panel(DrawLayer::Dialog, show)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DialogStack>()
        .add_observer(|_: On<CloseDialog>, mut commands: Commands| commands.queue(pop))
        .add_observer(|_: On<CloseAllDialogs>, mut commands: Commands| commands.queue(close_all));
}
