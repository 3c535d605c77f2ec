//! The selected plot, and all that can be done with it.

use bevy_egui::egui::{Painter, Rect, Ui, Vec2, pos2, vec2};

use super::actions::{Tend, ToggleMovingPot};
use super::state::Interval;
use crate::app::garden::tooltip::{self, Tooltip};
use crate::app::garden::view::View;
use crate::app::garden::wording::{self, Lines};
use crate::app::garden::{panels, sprites};
use crate::app::shell::dialogs::messages;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::{Class, PlantId};
use crate::garden::{Plant, Plot, PlotAction, Pot, Refusal, Run, Trait};
use crate::text::Describe;
use crate::tr;

/// Of the width. The traits have the rest.
const DESCRIPTION_SHARE: f32 = 0.4;
const PORTRAIT_SIDE: f32 = 52.0;
const NAME_X: f32 = PORTRAIT_SIDE + space::GAP;
const NAME_Y: f32 = 14.0;
const CLASS_Y: f32 = 37.0;
const TRAIT_HEIGHT: f32 = 44.0;
const TRAIT_PITCH: f32 = 49.0;
const TRAIT_NAME_Y: f32 = 12.0;
const TRAIT_LEVEL_Y: f32 = 33.0;
const UPGRADE_WIDTH: f32 = 126.0;
/// One pip for each level.
const PIP_SIZE: Vec2 = vec2(11.0, 6.0);
const PIP_PITCH: f32 = 14.0;
const PIP_CORNER: f32 = 2.0;
const FIRST_PIP: Vec2 = vec2(62.0, TRAIT_LEVEL_Y - 2.0);

struct Details<'a> {
    view: &'a View<'a>,
    run: &'a Run,
    plot: usize,
}

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Request> {
    let language = view.language;
    let run = &interval.run;
    let details = Details { view, run, plot: interval.selected_plot };
    ui.painter().rect_filled(rect, corner::CARD, theme::CARD);
    let inside = rect.shrink(space::MARGIN);
    let foot = inside.with_min_y(inside.bottom() - height::BUTTON);
    let body = inside.with_max_y(foot.top() - space::GAP);
    let advise = |ui: &Ui, advice: String| {
        Line::dim(advice, text::LABEL).within(body.width()).centre(ui.painter(), body.center());
    };

    let plot = &run.plots[details.plot];
    let mut asked = None;
    let mut buttons = Vec::new();
    if interval.is_moving_pot {
        advise(ui, tr!(language, "choose-empty-plot"));
    } else {
        match plot {
            Plot::Buried => {
                advise(ui, tr!(language, "buried-plot"));
                buttons.push(details.button(tr!(language, "dig", shovels = run.shovels), PlotAction::Shovel));
            }
            Plot::Empty => advise(ui, tr!(language, "empty-plot")),
            Plot::Potted(Pot::Water, None) => advise(ui, tr!(language, "vacant-water-pot")),
            Plot::Potted(_, None) => advise(ui, tr!(language, "vacant-pot")),
            Plot::Potted(_, Some(plant)) => {
                let (description, traits) = body.split_left_right_at_fraction(DESCRIPTION_SHARE);
                details.describe(ui.painter(), description, plant);
                asked = details.traits(ui, traits, plant);
                buttons = details.plant_buttons(plant);
            }
        }
    }
    if interval.is_moving_pot || matches!(plot, Plot::Potted(..)) {
        buttons.push((Button::new(tr!(language, "move-pot")).primary(interval.is_moving_pot), ToggleMovingPot.into()));
    }
    let buttons = buttons.into_iter().map(|(button, request)| (button.text_size(text::BODY), request));
    if let Some(request) = widgets::button_row(ui, foot, buttons) {
        asked = Some(request);
    }
    asked
}

impl Details<'_> {
    fn refusal(&self, action: PlotAction) -> Option<Refusal> {
        self.run.after_action(self.plot, action).err()
    }

    /// It can be pressed even when it would be refused, so that the player hears why.
    fn button(&self, label: String, action: PlotAction) -> (Button, Request) {
        let is_primary = matches!(action, PlotAction::Shovel | PlotAction::Cultivate | PlotAction::Evolve);
        let button = Button::new(label);
        let button = if self.refusal(action).is_some() { button.muted() } else { button.primary(is_primary) };
        (button, Tend { plot: self.plot, action }.into())
    }

    fn plant_buttons(&self, plant: &Plant) -> Vec<(Button, Request)> {
        let language = self.view.language;
        let mut buttons = Vec::new();
        if !plant.is_cultivated {
            buttons.push(self.button(tr!(language, "cultivate", sun = plant.kind.sun), PlotAction::Cultivate));
        }
        if let Some(kind) = self.run.evolution_for(plant) {
            let label = tr!(language, "evolve-into", name = wording::plant_name(language, kind), sun = kind.sun);
            buttons.push(self.button(label, PlotAction::Evolve));
        }
        if plant.is_cultivated && plant.kind.class == Class::Card {
            buttons.push(self.equip_button(plant));
        }
        if plant.is_cultivated && plant.kind.eaten.is_some() {
            buttons.push(self.eat_button(plant.kind));
        }
        buttons.push(self.sell_button(plant));
        buttons
    }

    fn equip_button(&self, plant: &Plant) -> (Button, Request) {
        let used = self.run.cards().count();
        let slots = self.run.slots();
        let label = if plant.is_equipped {
            tr!(self.view.language, "unequip", used = used, slots = slots)
        } else {
            tr!(self.view.language, "equip", used = used, slots = slots)
        };
        self.button(label, PlotAction::Equip)
    }

    /// It asks first, unless the answer would be refused anyway.
    fn eat_button(&self, kind: PlantId) -> (Button, Request) {
        let (button, eat) = self.button(tr!(self.view.language, "eat"), PlotAction::Eat);
        if self.refusal(PlotAction::Eat).is_some() {
            return (button, eat);
        }
        let ask = messages::confirm(
            |language| tr!(language, "eat"),
            move |language| tr!(language, "ask-eat", name = wording::plant_name(language, kind)),
            eat,
        );
        (button, ask)
    }

    fn sell_button(&self, plant: &Plant) -> (Button, Request) {
        let kind = plant.kind;
        let ask = messages::confirm(
            |language| tr!(language, "sell"),
            move |language| tr!(language, "ask-sell", name = wording::plant_name(language, kind)),
            Tend { plot: self.plot, action: PlotAction::Sell },
        );
        (Button::new(tr!(self.view.language, "sell-for", price = plant.sale_price())), ask)
    }

    fn describe(&self, painter: &Painter, rect: Rect, plant: &Plant) {
        let language = self.view.language;
        let kind = plant.kind;
        widgets::icon(painter, sprites::plant(kind), rect.min + Vec2::splat(PORTRAIT_SIDE / 2.0), PORTRAIT_SIDE);
        let name_width = rect.width() - NAME_X - space::PADDING;
        Line::bold(wording::plant_name(language, kind), text::LARGE)
            .color(wording::rarity_color(kind.rarity))
            .within(name_width)
            .left(painter, rect.min + vec2(NAME_X, NAME_Y));
        Line::dim(wording::class(language, kind), text::SMALL)
            .within(name_width)
            .left(painter, rect.min + vec2(NAME_X, CLASS_Y));

        let mut lines = vec![(wording::plant_blurb(language, kind), theme::TEXT)];
        lines.extend(wording::plant_totals(self.view, plant, &self.run.stats()));
        let place = rect.with_min_y(rect.top() + PORTRAIT_SIDE + space::SNUG).with_max_x(rect.right() - space::INSET);
        panels::paint_lines(painter, place, text::SMALL, lines);
    }

    fn traits(&self, ui: &mut Ui, rect: Rect, plant: &Plant) -> Option<Request> {
        let language = self.view.language;
        if !plant.is_cultivated {
            let has_traits = !plant.kind.pool().is_empty();
            let note = if has_traits { tr!(language, "sprout-note") } else { tr!(language, "plain-sprout-note") };
            Line::dim(note, text::BODY).within(rect.width()).centre(ui.painter(), rect.center());
        }
        let mut asked = None;
        for index in 0..plant.traits.len() {
            let top_left = rect.min + vec2(0.0, TRAIT_PITCH * index as f32);
            let row = Rect::from_min_size(top_left, vec2(rect.width(), TRAIT_HEIGHT));
            if let Some(request) = self.trait_row(ui, row, plant, index) {
                asked = Some(request);
            }
        }
        asked
    }

    fn trait_row(&self, ui: &mut Ui, row: Rect, plant: &Plant, index: usize) -> Option<Request> {
        let language = self.view.language;
        let (raised, level) = plant.traits[index];
        let (words, place) = row.split_left_right_at_x(row.right() - UPGRADE_WIDTH);
        let name = wording::plant_trait(language, plant, raised, level);
        Line::bold(&name, text::BODY)
            .within(words.width() - space::GAP)
            .left(ui.painter(), words.min + vec2(0.0, TRAIT_NAME_Y));
        Line::dim(tr!(language, "level-number", level = u32::from(level)), text::CAPTION)
            .left(ui.painter(), words.min + vec2(0.0, TRAIT_LEVEL_Y));
        for pip in 0..Plant::TOP_LEVEL {
            let top_left = pos2(words.left() + PIP_PITCH * f32::from(pip), words.top()) + FIRST_PIP;
            let color = if pip < level { theme::GREEN } else { theme::HOVERED };
            ui.painter().rect_filled(Rect::from_min_size(top_left, PIP_SIZE), PIP_CORNER, color);
        }

        let upgrade = PlotAction::Upgrade(index);
        let label = if self.refusal(upgrade) == Some(Refusal::TopLevel) {
            Refusal::TopLevel.describe(language)
        } else {
            tr!(language, "upgrade-for", sun = plant.upgrade_price())
        };
        let (button, request) = self.button(label, upgrade);
        let response = button.text_size(text::BODY).at(ui, place);
        tooltip::show(self.view, &response, || Tooltip {
            heading: name,
            color: theme::ACCENT,
            lines: self.upgrade_lines(plant, raised, upgrade),
        });
        response.clicked().then_some(request)
    }

    /// What the stat does, or the plant as it would be after the upgrade.
    fn upgrade_lines(&self, plant: &Plant, raised: Trait, upgrade: PlotAction) -> Lines {
        let stats = self.run.stats();
        match raised {
            Trait::Stat(stat) => vec![(wording::stat(self.view, &stats, stat), theme::TEXT)],
            Trait::Figure(_) => {
                let run_after = self.run.after_action(self.plot, upgrade).ok();
                let upgraded = run_after.as_ref().and_then(|run| run.plots[self.plot].plant());
                wording::plant(self.view, upgraded.unwrap_or(plant), &stats)
            }
        }
    }
}
