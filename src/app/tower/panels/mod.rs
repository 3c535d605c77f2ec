//! A panel is a plain function from a view to the command that the player asked for, if any.

pub mod bout;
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

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, vec2};

use super::{Command, InterfaceCommand, SessionCommand, Viewing, keys};
use crate::app::shell::art::Art;
use crate::app::shell::bindings::Binding;
use crate::app::shell::controls::Control;
use crate::app::shell::settings::Settings;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::Language;
use crate::tower::definition::{Good, Look, Monster, Resources, Tool, Tower};
use crate::tower::history::Game;
use crate::tower::records::{Medal, Par};
use crate::tower::rules::{self, Danger, Encounter};
use crate::tr;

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
    pub is_playtest: bool,
}

impl View<'_> {
    pub fn floor(&self) -> u8 {
        self.viewing.floor(self.game)
    }

    pub fn hero(&self) -> &Resources {
        &self.game.state().hero
    }

    /// The loss to expect from a monster, in its colour. Under chance it is the mean, and any risk of death shows.
    pub fn loss_against(&self, monster: &Monster, spell: impl Fn(u64) -> String) -> (String, Color32) {
        let (tower, hero) = (self.game.tower(), self.hero());
        if self.game.state().is_defeated() {
            return ("–".into(), theme::DIM);
        }
        let Some(fight) = rules::prospect(tower, hero, monster) else { return ("∞".into(), theme::RED) };
        let color = danger_color(Some(fight.loss), hero.hp);
        match tower.has_chance().then(|| rules::odds(hero, monster)).flatten() {
            None => (spell(fight.loss), color),
            Some(odds) if 2 * odds.deaths >= rules::TRIALS => (format!("≈{}", fight.loss), theme::RED),
            Some(odds) => (format!("≈{}", fight.loss), if odds.deaths > 0 { theme::ORANGE } else { color }),
        }
    }

    /// The button that leaves the tower.
    pub fn way_out(&self) -> (Button, Option<Command>) {
        let label = if self.is_playtest { tr!(self.language, "to-editor") } else { tr!(self.language, "to-title") };
        (Button::new(label), Some(SessionCommand::ToTitle.into()))
    }

    /// A button that does what a control's key does.
    pub fn control(&self, label: String, control: Control) -> (Button, Option<Command>) {
        let available = match control {
            Control::Undo => self.game.can_undo(),
            Control::Hint | Control::Rescue => !self.game.tower().has_chance(),
            Control::Redo => self.game.can_redo(),
            Control::FloorAbove => self.floor() < *self.game.state().visited.end(),
            Control::FloorBelow => self.floor() > *self.game.state().visited.start(),
            Control::Pickaxe => self.hero().tools[Tool::Pickaxe] > 0,
            Control::Bomb => self.hero().tools[Tool::Bomb] > 0,
            Control::HolyWater => self.hero().tools[Tool::HolyWater] > 0,
            _ => true,
        };
        (self.button(label, control).enabled(available), keys::at_play(control, self.game, &self.viewing))
    }
}

pub fn danger_color(loss: Option<u64>, hp: u64) -> Color32 {
    match Danger::of(loss, hp) {
        Danger::Slight => theme::GREEN,
        Danger::Serious => theme::YELLOW,
        Danger::Grave => theme::ORANGE,
        Danger::Fatal => theme::RED,
    }
}

pub const FIGURE_ICONS: [Art; 4] = [Art::HEART, Art::SWORD, Art::SHIELD, Art::COIN];

pub fn encounter_icon(tower: &Tower, met: &Encounter) -> Art {
    match met {
        Encounter::Stride(_) => Art::SKULL,
        Encounter::Tool(used) => Look::tool(used.tool).into(),
        _ => tower.kind_at(met.at()).into(),
    }
}

pub fn good_icon(good: Good) -> Art {
    match good {
        Good::Hp => Art::HEART,
        Good::Atk => Art::SWORD,
        Good::Def => Art::SHIELD,
        Good::Gold => Art::COIN,
        Good::Key(color) => Look::key(color).into(),
        Good::Tool(tool) => Look::tool(tool).into(),
    }
}

/// HP, ATK, DEF, gold and the three keys, each with its icon, and then any tools.
pub fn hero_figures(hero: &Resources) -> Vec<(Art, u64)> {
    let shown = Good::all().filter(|&good| !matches!(good, Good::Tool(_)) || hero[good] > 0);
    shown.map(|good| (good_icon(good), hero[good])).collect()
}

/// The tools that a tower offers, each with its control.
pub fn tool_controls(tower: &Tower) -> impl Iterator<Item = (Tool, Control)> {
    let controls = Tool::ALL.into_iter().zip([Control::Pickaxe, Control::Bomb, Control::HolyWater]);
    controls.filter(|&(tool, _)| tower.offers(tool))
}

pub fn medal(language: Language, medal: Option<Medal>) -> (Art, String) {
    match medal {
        Some(Medal::Gold) => (Art("medal-gold"), tr!(language, "medal-gold")),
        Some(Medal::Silver) => (Art("medal-silver"), tr!(language, "medal-silver")),
        Some(Medal::Bronze) => (Art("medal-bronze"), tr!(language, "medal-bronze")),
        None => (Look::Treasure.into(), tr!(language, "no-medal")),
    }
}

/// A medal that was won with hints is faded.
pub fn paint_medal(painter: &Painter, art: Art, centre: Pos2, side: f32, is_hinted: bool) {
    let mut painter = painter.clone();
    if is_hinted {
        painter.multiply_opacity(0.4);
    }
    widgets::icon(&painter, art, centre, side);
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
