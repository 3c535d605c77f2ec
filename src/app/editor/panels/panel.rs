//! The order of the panels, and how each registers itself.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::app::editor::view::{ReadView, View};
use crate::app::screen::Screen;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::{Draw, DrawLayer, RootUi};
use crate::app::shell::widgets;

/// In the order in which they are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Panel {
    Overlay,
    Toolbar,
    Palette,
    /// From here on they share the sidebar.
    Floors,
    Report,
    Problems,
}

/// Each panel in it takes the room that it needs, below the one before.
#[derive(Resource)]
struct Sidebar(Ui);

type Show = fn(&mut Ui, &View) -> Option<Request>;

pub trait AddEditorPanel {
    /// Adds a panel that finds its own place in the window.
    fn add_editor_panel(&mut self, panel: Panel, show: Show) -> &mut Self;

    fn add_sidebar_panel(&mut self, panel: Panel, show: Show) -> &mut Self;
}

impl AddEditorPanel for App {
    fn add_editor_panel(&mut self, panel: Panel, show: Show) -> &mut Self {
        self.add_panel(panel, move |mut ui: ResMut<RootUi>, view: ReadView| show(&mut ui, &view.get()))
    }

    fn add_sidebar_panel(&mut self, panel: Panel, show: Show) -> &mut Self {
        self.add_panel(panel, move |mut sidebar: ResMut<Sidebar>, view: ReadView| show(&mut sidebar.0, &view.get()))
    }
}

pub(super) fn plugin(app: &mut App) {
    for &panel in Panel::VARIANTS {
        app.configure_sets(Draw, panel.run_if(in_state(Screen::Editor)).in_set(DrawLayer::Screen));
    }
    for pair in Panel::VARIANTS.windows(2) {
        app.configure_sets(Draw, pair[0].before(pair[1]));
    }
    let sidebar = (open_sidebar.after(Panel::Palette).before(Panel::Floors), close_sidebar.after(Panel::Problems));
    app.add_systems(Draw, sidebar.run_if(in_state(Screen::Editor)).in_set(DrawLayer::Screen));
}

fn open_sidebar(mut commands: Commands, mut ui: ResMut<RootUi>, view: ReadView) {
    commands.insert_resource(Sidebar(widgets::region(&mut ui, view.get().layout.right)));
}

fn close_sidebar(mut commands: Commands) {
    commands.remove_resource::<Sidebar>();
}
