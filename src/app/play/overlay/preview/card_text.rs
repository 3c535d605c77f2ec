//! What the preview's card says.

use bevy_egui::egui::Color32;

use super::pointer::Preview;
use crate::app::play::board::scenery;
use crate::app::play::controls::Control;
use crate::app::play::view::View;
use crate::app::play::widgets::monster_card;
use crate::app::shell::theme;
use crate::text::{Describe, Language};
use crate::tower::coach::Value;
use crate::tower::definition::{Hazard, Look, Pos, Resources, Status};
use crate::tower::rules::{self, FightContext, Harm, Purchase, State};
use crate::tower::walk::Trip;
use crate::tower::wording;
use crate::tr;

const NAMED_HAZARDS: [(Hazard, &str); 4] =
    [(Hazard::Zone, "zone"), (Hazard::Repulse, "repulse"), (Hazard::Laser, "laser"), (Hazard::Pincer, "pincer")];

pub(super) struct CardText {
    pub heading: String,
    pub lines: Vec<(String, Color32)>,
}

impl CardText {
    pub fn of(preview: &Preview, view: &View) -> Self {
        let language = view.language;
        let mut card = Self { heading: heading(view, preview.cell), lines: Vec::new() };
        if let Some(words) = view.game.tree().notes().get(preview.cell).and_then(|note| note.text.as_deref()) {
            card.add(tr!(language, "preview-note", words = words), theme::TEXT);
        }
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
        if let Some(value) = preview.value {
            card.add_value(language, value);
        }
        card
    }

    fn add(&mut self, line: String, color: Color32) {
        self.lines.push((line, color));
    }

    /// What there is to know of the cell, wherever the hero is.
    fn add_details(&mut self, view: &View, cell: Pos) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        let thing = state.thing_at(tower, cell);
        if let Some(context) = FightContext::at(tower, state, cell) {
            self.add_monster(view, cell, context);
        }
        for &kind in state.ground_at(tower, cell) {
            if let Some(effect) = wording::effect_of(language, tower, state, kind, cell.floor) {
                self.add(effect, theme::BLUE);
            }
        }
        if scenery::occupant(tower, state, cell).is_some() {
            self.add_portal(view, cell);
        }
        if !tower.is_basic() && !scenery::is_barrier(thing) {
            self.add_threats(view, cell);
        }
        if thing.has_menu() {
            for offer in Purchase::offers(tower, state, cell) {
                self.add(wording::offer(language, &offer), theme::BLUE);
            }
        }
    }

    fn add_monster(&mut self, view: &View, cell: Pos, context: FightContext) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        if let Some(kind) = state.kind_at(tower, cell).filter(|kind| !kind.about.is_empty()) {
            self.add(rules::fill_in(tower, state, cell, &kind.about).describe(language), theme::TEXT);
        }
        for (name, rule) in wording::traits(language, context.monster) {
            self.add(with_detail(language, name, rule), theme::BLUE);
        }
        if let Some(supporters) = monster_card::supporters_line(view, context) {
            self.add(supporters, theme::ORANGE);
        }
    }

    fn add_portal(&mut self, view: &View, cell: Pos) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        let Some(portal) = rules::portal(tower, state, cell) else { return };
        let to = rules::landing(tower, state, cell);
        if to.floor != cell.floor {
            self.add(tr!(language, "preview-leads-to", floor = wording::floor_label(tower, to.floor)), theme::BLUE);
        } else if to != cell {
            self.add(tr!(language, "preview-leads-across"), theme::BLUE);
        }
        if portal.crossable {
            self.add(tr!(language, "preview-crossable", key = view.profile.bindings.label(Control::Cross)), theme::DIM);
        }
    }

    /// Each hazard, since many kinds can meet on one cell. Terrain speaks for itself.
    fn add_threats(&mut self, view: &View, cell: Pos) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        let threats = rules::threats(tower, state, cell);
        let loss_from = |hazard: Hazard| {
            let harms = threats.iter().map(|threat| threat.harm);
            let all = rules::hazard(state.hero.hp, harms.clone());
            if hazard == Hazard::Pincer {
                all - rules::hazard(state.hero.hp, harms.filter(|harm| harm.hazard() != hazard))
            } else {
                rules::hazard(state.hero.hp, harms.filter(|harm| harm.hazard() == hazard))
            }
        };
        for (hazard, id) in NAMED_HAZARDS {
            let hp = loss_from(hazard);
            if hp > 0 {
                self.add(tr!(language, "preview-hazard", hazard = id, hp = hp), theme::RED);
            }
        }
        for threat in threats.iter().filter(|threat| threat.harm == Harm::Capture) {
            if let Some(captor) = state.kind_at(tower, threat.sources[0]) {
                self.add(tr!(language, "preview-capture", name = captor.describe(language)), theme::ORANGE);
            }
        }
    }

    /// The experience and the statuses that the hero would come away with.
    fn add_lasting(&mut self, view: &View, after: &State) {
        let language = view.language;
        let tower = view.game.tower();
        let state = view.game.state();
        if after.xp != state.xp && !tower.is_basic() {
            self.add(tr!(language, "change-of-xp", change = wording::signed(state.xp, after.xp)), theme::DIM);
        }
        for status in [Status::Poisoned, Status::Weakened, Status::Cursed] {
            if after.has_status(status) && !state.has_status(status) {
                let (name, rule) = wording::status(language, tower, status);
                self.add(with_detail(language, name, rule), theme::ORANGE);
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
                self.add_lasting(view, after);
            }
            Err(refusal) => self.add(wording::refusal(language, tower, *refusal), theme::RED),
        }
    }

    fn add_value(&mut self, language: Language, value: Value) {
        self.add(value.words(language), if value.saving.hp < 0 { theme::ORANGE } else { theme::GREEN });
        if let Some(words) = value.unlocking_words(language) {
            self.add(words, theme::GREEN);
        }
    }
}

/// What stands on the cell.
fn heading(view: &View, cell: Pos) -> String {
    let language = view.language;
    let tower = view.game.tower();
    let state = view.game.state();
    let Some(kind) = state.kind_id_at(tower, cell).filter(|&kind| !scenery::is_invisible(tower.kind(kind))) else {
        return tr!(language, "preview-walk");
    };
    let name = wording::name_of(language, tower, kind);
    let thing = &tower.kind(kind).thing;
    // A portal's own line says where it leads, which for stairs need not be the next floor.
    let is_portal = rules::portal(tower, state, cell).is_some();
    if let Some(tool) = view.viewing.wielded {
        with_detail(language, Look::Tool(tool).describe(language), name)
    } else if thing.monster().is_some() || (is_portal && thing.is_stairs()) {
        name
    } else if let Some(effect) = wording::effect_of(language, tower, state, kind, cell.floor) {
        with_detail(language, name, effect)
    } else if thing.terrain().is_some_and(|terrain| !terrain.solid) && !is_portal {
        tr!(language, "preview-walk")
    } else {
        name
    }
}

fn with_detail(language: Language, name: String, detail: String) -> String {
    tr!(language, "met-item", name = name, gain = detail)
}
