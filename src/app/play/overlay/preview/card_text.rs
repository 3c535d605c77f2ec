//! What the preview's card says.

use bevy_egui::egui::Color32;

use super::pointer::Preview;
use crate::app::play::view::View;
use crate::app::shell::theme;
use crate::text::{Describe, Language};
use crate::tower::definition::{Look, Pos, Resources};
use crate::tower::insight::Saving;
use crate::tower::rules::{self, Purchase};
use crate::tower::walk::Trip;
use crate::tower::wording;
use crate::tr;

pub(super) struct CardText {
    pub heading: String,
    pub lines: Vec<(String, Color32)>,
}

impl CardText {
    pub fn of(preview: &Preview, view: &View) -> Self {
        let language = view.language;
        let mut card = Self { heading: heading(view, preview.cell), lines: Vec::new() };
        card.add_details(view, preview.cell);
        if let Some(trip) = &preview.trip {
            if view.viewing.wielded.is_none() {
                card.add_outcome(view, preview.cell, trip);
            }
            if trip.obstacles > 0 {
                card.add(tr!(language, "preview-obstacles", count = trip.obstacles), theme::ORANGE);
            }
        } else {
            card.add(tr!(language, "preview-no-way"), theme::ORANGE);
        }
        if let Some(saving) = preview.saving {
            card.add_saving(language, saving);
        }
        card
    }

    fn add(&mut self, line: String, color: Color32) {
        self.lines.push((line, color));
    }

    /// A monster's abilities, or a seller's wares.
    fn add_details(&mut self, view: &View, cell: Pos) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        let thing = state.thing_at(tower, cell);
        if let Some(monster) = thing.monster() {
            for (name, rule) in wording::traits(language, monster) {
                self.add(with_detail(language, name, rule), theme::BLUE);
            }
        }
        if thing.has_menu() {
            for offer in Purchase::offers(tower, state, cell) {
                self.add(wording::offer(language, &offer), theme::BLUE);
            }
        }
    }

    /// What going there would do.
    fn add_outcome(&mut self, view: &View, cell: Pos, trip: &Trip) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        let is_a_gamble = tower.has_chance() && trip.cells.iter().any(|&at| state.monster_at(tower, at).is_some());
        if is_a_gamble && let Some(odds) = rules::odds_at(tower, state, cell) {
            let line = tr!(language, "preview-odds", mean = odds.mean.loss, chance = wording::death_chance(&odds));
            self.add(line, if odds.deaths == 0 { theme::YELLOW } else { theme::RED });
            return;
        }
        // The trip's outcome would give away how the fights on the way end.
        if is_a_gamble && trip.obstacles > 0 {
            return;
        }
        match &trip.outcome {
            Ok(after) => {
                let price = wording::changes(language, &trip.spent, &Resources::default());
                if !price.is_empty() {
                    self.add(tr!(language, "preview-price", price = price, hp = after.hero.hp), theme::YELLOW);
                }
                let gain = wording::changes(language, &state.hero, &after.hero.plus(&trip.spent));
                if !gain.is_empty() {
                    self.add(tr!(language, "preview-yield", gain = gain), theme::DIM);
                }
            }
            Err(refusal) => self.add(wording::refusal(language, tower, *refusal), theme::RED),
        }
    }

    fn add_saving(&mut self, language: Language, saving: Saving) {
        let color = if saving.hp < 0 { theme::ORANGE } else { theme::GREEN };
        self.add(tr!(language, "preview-saves", saving = wording::saving(language, saving.hp)), color);
        if saving.newly_beatable > 0 {
            self.add(tr!(language, "preview-unlocks", count = saving.newly_beatable), theme::GREEN);
        }
    }
}

/// What stands on the cell.
fn heading(view: &View, cell: Pos) -> String {
    let language = view.language;
    let Some(kind) = view.game.state().kind_at(view.game.tower(), cell) else { return tr!(language, "preview-walk") };
    let name = kind.describe(language);
    if let Some(tool) = view.viewing.wielded {
        with_detail(language, Look::Tool(tool).describe(language), name)
    } else if kind.thing.monster().is_some() {
        name
    } else if let Some(effect) = wording::effect(language, &kind.thing) {
        with_detail(language, name, effect)
    } else {
        tr!(language, "preview-walk")
    }
}

fn with_detail(language: Language, name: String, detail: String) -> String {
    tr!(language, "met-item", name = name, gain = detail)
}
