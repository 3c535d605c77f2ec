//! What panels and dialogs read, and how they register themselves.

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::advice::coach::{Adviser, ReadAdviser};
use super::advice::par::TowerPar;
use super::advice::prospects::KnownProspects;
use super::board::layout::Layout;
use super::controls::Control;
use super::fight_playback::FightPlayback;
use super::game::{Activity, CurrentGame, Viewing};
use super::profile::Profile;
use super::session::LeaveTower;
use crate::app::screen::{InTower, Screen};
use crate::app::shell::dialogs::modal;
use crate::app::shell::dialogs::stack::{AddDialog, Top};
use crate::app::shell::persisted::Persisted;
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::{Draw, DrawLayer, RootUi};
use crate::app::shell::settings::{Preferences, Settings};
use crate::app::shell::theme::space;
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::window::Canvas;
use crate::text::Language;
use crate::tower::coach::{Prospects, Value};
use crate::tower::definition::{Gain, Power, Resources, Tool};
use crate::tower::history::Game;
use crate::tower::records::Par;
use crate::tr;

/// The parts of the play screen, in the order in which they are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Panel {
    Figures,
    Targets,
    Fade,
    Highlights,
    Preview,
    Floats,
    Fight,
    Bar,
    Manual,
    /// From here on they share the [`LeftColumn`].
    Status,
    Lamp,
    Advice,
    Log,
}

/// Each panel in it takes the room that it needs, below the one before.
#[derive(Resource, Deref, DerefMut)]
pub struct LeftColumn(Ui);

/// What any of the tower's rooms may read.
#[derive(Clone, Copy)]
pub struct Common<'a> {
    pub language: Language,
    pub settings: &'a Settings,
    pub profile: &'a Profile,
}

#[derive(SystemParam)]
pub struct ReadCommon<'w> {
    preferences: Res<'w, Preferences>,
    profile: Res<'w, Persisted<Profile>>,
}

impl ReadCommon<'_> {
    pub fn get(&self) -> Common<'_> {
        Common { language: self.preferences.language(), settings: &self.preferences.settings, profile: &self.profile }
    }
}

impl Common<'_> {
    /// A button that shows a control's key.
    pub fn button(&self, label: String, control: Control) -> Button {
        Button::new(label).key(self.profile.bindings.label(control))
    }

    pub fn dialog(
        &self,
        ui: &Ui,
        title: String,
        size: egui::Vec2,
        content: impl FnOnce(&mut Ui) -> Option<Request>,
    ) -> Option<Request> {
        modal::dialog(ui, self.language, &title, size, content)
    }
}

/// What a panel may read while a tower is open.
#[derive(Clone, Copy, Deref)]
pub struct View<'a> {
    #[deref]
    pub common: Common<'a>,
    /// While a fight is watched, this is as it was before the fight.
    pub game: &'a Game,
    latest_game: &'a Game,
    pub viewing: Viewing,
    pub layout: Layout,
    pub par: Option<&'a Par>,
    pub adviser: Adviser<'a>,
    prospects: Option<&'a Prospects>,
    pub is_playtest: bool,
    pub is_replay: bool,
}

#[derive(SystemParam)]
pub struct ReadView<'w> {
    common: ReadCommon<'w>,
    game: Res<'w, CurrentGame>,
    playback: Res<'w, FightPlayback>,
    viewing: Res<'w, Viewing>,
    canvas: Res<'w, Canvas>,
    par: Res<'w, TowerPar>,
    adviser: ReadAdviser<'w>,
    known: Res<'w, KnownProspects>,
    screen: Res<'w, State<Screen>>,
    activity: Res<'w, State<Activity>>,
}

impl ReadView<'_> {
    pub fn get(&self) -> View<'_> {
        let game = self.playback.shown(&self.game);
        View {
            common: self.common.get(),
            game,
            latest_game: &self.game,
            viewing: *self.viewing,
            layout: Layout::new(&self.canvas, game.tower(), self.viewing.floor(game)),
            par: self.par.par.as_ref(),
            adviser: self.adviser.get(),
            prospects: self.known.prospects.as_ref(),
            is_playtest: *self.screen.get() == Screen::Playtest,
            is_replay: *self.activity.get() == Activity::Replay,
        }
    }
}

impl View<'_> {
    pub fn floor(&self) -> u16 {
        self.viewing.floor(self.game)
    }

    pub fn hero(&self) -> &Resources {
        &self.game.state().hero
    }

    pub fn par_hp(&self) -> Option<u64> {
        self.par?.hp
    }

    pub fn worth_of_ware(&self, gain: Gain) -> Option<Value> {
        Value::of(self.game.tower(), self.game.state(), self.prospects, gain, None)
    }

    /// The tools that the tower offers.
    pub fn tools(&self) -> impl Iterator<Item = Tool> {
        Tool::all().filter(|&tool| self.game.tower().offers(tool))
    }

    /// The button that leaves the tower.
    pub fn way_out(&self) -> (Button, Request) {
        let label = if self.is_playtest { tr!(self.language, "to-editor") } else { tr!(self.language, "to-title") };
        (Button::new(label), LeaveTower.into())
    }

    /// A button that does what a control's key does.
    pub fn control(&self, label: String, control: Control) -> (Button, Request) {
        let is_available = match control {
            Control::Undo => self.latest_game.can_undo(),
            Control::Redo => self.latest_game.can_redo(),
            Control::Hint | Control::Rescue | Control::Review => !self.game.tower().has_chance(),
            Control::Fly => self.game.state().has_power(self.game.tower(), Power::Flight),
            Control::FloorAbove => self.game.tree().known_floors().above(self.floor()).is_some(),
            Control::FloorBelow => self.game.tree().known_floors().below(self.floor()).is_some(),
            Control::Tool(tool) => self.hero().tools[tool] > 0,
            _ => true,
        };
        (self.button(label, control).enabled(is_available), control.request())
    }
}

pub trait AddGameDialog {
    /// Adds a dialog that needs no more than the view of the open tower.
    fn add_game_dialog<D: Component<Mutability = Mutable>>(
        &mut self,
        show: fn(&mut D, &Ui, &View) -> Option<Request>,
    ) -> &mut Self;
}

impl AddGameDialog for App {
    fn add_game_dialog<D: Component<Mutability = Mutable>>(
        &mut self,
        show: fn(&mut D, &Ui, &View) -> Option<Request>,
    ) -> &mut Self {
        self.add_dialog(move |mut dialog: Top<D>, ui: Res<RootUi>, view: If<ReadView>| {
            show(&mut dialog, &ui, &view.get())
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    use strum::VariantArray;
    for &panel in Panel::VARIANTS {
        app.configure_sets(Draw, panel.run_if(in_state(InTower)).in_set(DrawLayer::Screen));
    }
    for pair in Panel::VARIANTS.windows(2) {
        app.configure_sets(Draw, pair[0].before(pair[1]));
    }
    let column = (
        open_left_column.after(Panel::Manual).before(Panel::Status),
        (|mut commands: Commands| commands.remove_resource::<LeftColumn>()).after(Panel::Log),
    );
    app.add_systems(Draw, column.run_if(in_state(InTower)).in_set(DrawLayer::Screen));
}

fn open_left_column(mut commands: Commands, mut ui: ResMut<RootUi>, view: ReadView) {
    let layout = view.get().layout;
    let mut column = widgets::region(&mut ui, layout.left);
    column.spacing_mut().item_spacing.y = layout.gap - space::HAIR;
    commands.insert_resource(LeftColumn(column));
}
