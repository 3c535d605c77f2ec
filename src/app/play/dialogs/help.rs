//! The rules, the things and the keys, on one page.

use bevy_egui::egui::{Ui, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::Control;
use crate::app::play::controls::OnControl;
use crate::app::play::game::CurrentGame;
use crate::app::play::view::{Common, ReadCommon};
use crate::app::shell::art::Art;
use crate::app::shell::bindings::Scheme;
use crate::app::shell::dialogs::stack::{self, AddDialog, Top};
use crate::app::shell::requests::Request;
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::text::{Describe, Language};
use crate::tower::definition::Tower;
use crate::tower::definition::{Look, Thing};
use crate::tower::wording;
use crate::tr;
use bevy::prelude::{App, Component, Res};

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Help))]
pub struct Help;

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Help, stack::open(Help)).add_dialog(show);
}

fn show(_: Top<Help>, ui: Res<RootUi>, common: ReadCommon, game: Option<Res<CurrentGame>>) -> Option<Request> {
    let common = &common.get();
    let tower = game.as_ref().map(|game| &**game.tower());
    let language = common.language;
    common.dialog(&ui, tr!(language, "help"), vec2(1020.0, 600.0), |ui| {
        let places: Vec<_> = widgets::columns(ui.max_rect(), 3, 26.0).collect();
        rules(&mut widgets::region(ui, places[0]), language, tower.is_some_and(Tower::has_chance));
        things(&mut widgets::region(ui, places[1]), language, tower);
        keys(&mut widgets::region(ui, places[2]), common);
        None
    })
}

fn rules(ui: &mut Ui, language: Language, has_chance: bool) {
    let size = if ui.available_height() < 540.0 { 12.5 } else { 14.0 };
    let space = if language == Language::Chinese { "" } else { " " };
    ui.spacing_mut().item_spacing.y = 4.0;
    let topics = [
        (tr!(language, "help-rules"), wording::rules(language, has_chance).replace('\n', space)),
        (tr!(language, "help-lamp"), tr!(language, "help-lamp-text")),
        (tr!(language, "help-mouse"), tr!(language, "help-mouse-text")),
        (tr!(language, "help-gamepad"), tr!(language, "help-gamepad-text")),
    ];
    widgets::scrolling(ui, |ui| {
        for (heading, text) in topics {
            Line::bold(heading, 16.0).show(ui);
            widgets::paragraph(ui, text, size, theme::DIM);
            ui.add_space(6.0);
        }
    });
}

fn things(ui: &mut Ui, language: Language, tower: Option<&Tower>) {
    let standard = || {
        Look::all()
            .iter()
            .filter_map(|&look| Some((look, look.into(), look.standard_thing()?, look.describe(language))))
            .collect()
    };
    let of_tower = |tower: &Tower| {
        tower.kinds().iter().map(|kind| (kind.look, kind.into(), kind.thing.clone(), kind.describe(language))).collect()
    };
    let mut things: Vec<(Look, Art, Thing, String)> = tower.map_or_else(standard, of_tower);
    things.retain(|(_, _, thing, _)| !matches!(thing, Thing::Floor | Thing::Wall | Thing::Monster(_)));
    // One line serves for all the sages, traders, merchants or gates.
    for (look, _, _, name) in
        things.iter_mut().filter(|(_, _, thing, _)| thing.has_menu() || matches!(thing, Thing::Sage(_)))
    {
        *name = look.describe(language);
    }
    things.sort_by_key(|&(look, ..)| Look::all().iter().position(|&listed| listed == look));
    things.dedup_by_key(|(_, _, thing, name)| (name.clone(), wording::effect(language, thing)));
    ui.spacing_mut().item_spacing.y = 0.0;
    Line::bold(tr!(language, "help-things"), 16.0).show(ui);
    let height = ((ui.available_height() - 1.0) / things.len().max(1) as f32).floor().clamp(26.0, 34.0);
    widgets::scrolling(ui, |ui| {
        for (_, art, thing, name) in things {
            let row = widgets::strip(ui, height);
            widgets::icon(ui.painter(), art, row.left_center() + vec2(13.0, 0.0), 26.0);
            let name = Line::bold(name, 13.0)
                .within(row.width() * 0.4)
                .left(ui.painter(), row.left_center() + vec2(34.0, 0.0));
            let effect = wording::effect(language, &thing).unwrap_or_default();
            Line::dim(effect, 13.0).within(row.right() - name.right() - 8.0).right(ui.painter(), row.right_center());
        }
    });
}

fn keys(ui: &mut Ui, common: &Common) {
    ui.spacing_mut().item_spacing.y = 0.0;
    Line::bold(tr!(common.language, "keys"), 16.0).show(ui);
    let height = (ui.available_height() / Control::all().len() as f32).floor();
    for control in Control::all() {
        let row = widgets::strip(ui, height);
        let keys = Line::bold(common.profile.bindings.labels(control), 13.0)
            .within(row.width() / 2.0)
            .right(ui.painter(), row.right_center());
        Line::dim(control.name(common.language), 13.0)
            .within(keys.left() - row.left() - 8.0)
            .left(ui.painter(), row.left_center());
    }
}
