//! A panel is a plain function from a view to the command that the player asked for, if any.

pub mod hint;
pub mod lamp;
pub mod log;
pub mod manual;
pub mod plot;
pub mod replay_bar;
pub mod status;
pub mod thumbnail;
pub mod tip;
pub mod title;
pub mod toolbar;

use bevy_egui::egui::{Color32, Painter, Rect, vec2};

use super::{Command, InterfaceCommand, Viewing, keys};
use crate::app::shell::art::Art;
use crate::app::shell::controls::{Binding, Control};
use crate::app::shell::settings::Settings;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tower::definition::{Hero, KeyColor, Look};
use crate::tower::history::Game;
use crate::tower::records::Par;
use crate::tower::rules::{Danger, Fight};

/// What every panel may read.
#[derive(Clone, Copy)]
pub struct Common<'a> {
    pub language: Language,
    pub settings: &'a Settings,
    pub rebinding: Option<Binding>,
}

impl Common<'_> {
    /// A button that shows a control's key.
    pub fn button(&self, label: String, control: Control) -> Button {
        Button::new(label).key(self.settings.bindings.label(control))
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Command {
        let mut settings = Box::new(self.settings.clone());
        change(&mut settings);
        InterfaceCommand::ChangeSettings(settings).into()
    }
}

/// What a panel may read while a tower is open.
#[derive(Clone, Copy, bevy::prelude::Deref)]
pub struct View<'a> {
    #[deref]
    pub common: Common<'a>,
    pub game: &'a Game,
    pub viewing: Viewing,
    pub par: Option<&'a Par>,
}

impl View<'_> {
    pub fn floor(&self) -> u8 {
        self.viewing.floor(self.game)
    }

    pub fn hero(&self) -> &Hero {
        &self.game.state().hero
    }

    /// A button that does what a control's key does.
    pub fn control(&self, label: String, control: Control) -> (Button, Option<Command>) {
        let available = match control {
            Control::Undo => self.game.can_undo(),
            Control::Redo => self.game.can_redo(),
            Control::FloorAbove => self.floor() < *self.game.state().visited.end(),
            Control::FloorBelow => self.floor() > *self.game.state().visited.start(),
            _ => true,
        };
        (self.button(label, control).enabled(available), keys::at_play(control, self.game, &self.viewing))
    }
}

pub fn danger_color(fight: Option<Fight>, hp: u64) -> Color32 {
    match Danger::of(fight, hp) {
        Danger::Slight => theme::GREEN,
        Danger::Serious => theme::YELLOW,
        Danger::Grave => theme::ORANGE,
        Danger::Fatal => theme::RED,
    }
}

pub const FIGURE_ICONS: [Art; 4] = [Art::HEART, Art::SWORD, Art::SHIELD, Art::COIN];

/// HP, ATK, DEF, gold and the three keys, each with its icon.
pub fn hero_figures(hero: &Hero) -> Vec<(Art, u64)> {
    let keys = KeyColor::ALL.map(|color| (Look::key(color).into(), hero.keys[color]));
    FIGURE_ICONS.into_iter().zip([hero.hp, hero.atk, hero.def, hero.gold]).chain(keys).collect()
}

/// Icons with their figures, side by side. Longer figures get more of the room.
pub fn figure_row(painter: &Painter, rect: Rect, figures: &[(Art, u64)], size: f32) {
    let icon = size + 3.0;
    let weight = |figure: u64| figure.to_string().len().max(2) as f32 + 0.8;
    let room =
        (rect.width() - icon * figures.len() as f32) / figures.iter().map(|&(_, figure)| weight(figure)).sum::<f32>();
    let mut left = rect.left_center();
    for &(art, figure) in figures {
        widgets::icon(painter, art, left + vec2(icon / 2.0, 0.5), icon);
        Line::bold(figure, size).within(room * weight(figure) - 4.0).left(painter, left + vec2(icon + 2.0, 0.0));
        left.x += icon + room * weight(figure);
    }
}
