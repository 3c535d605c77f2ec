//! The chosen plot, and all that can be done with it.

use bevy_egui::egui::{Rect, Ui, pos2, vec2};

use super::Interval;
use crate::app::garden::dialogs::{Dialog, Question};
use crate::app::garden::{Command, View, panels, sprites, wording};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::Class;
use crate::garden::{Plant, Plot, PlotAction, Pot, Refusal, Trait};
use crate::text::Describe;
use crate::tr;

struct Bench<'a> {
    view: &'a View<'a>,
    interval: &'a Interval,
}

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, interval: &Interval) -> Option<Command> {
    let (language, run, bench) = (view.language, &interval.run, Bench { view, interval });
    ui.painter().rect_filled(rect, 10, theme::CARD);
    let inside = rect.shrink(12.0);
    let (body, foot) = (inside.with_max_y(inside.bottom() - 44.0), inside.with_min_y(inside.bottom() - 36.0));
    let lift = (Button::new(tr!(language, "move-pot")).primary(interval.is_lifting), Command::Lift);
    let dig = || bench.button(tr!(language, "dig", shovels = run.shovels), PlotAction::Shovel, true);
    let mut upgraded = None;
    let (advice, buttons) = match &run.plots[interval.plot] {
        _ if interval.is_lifting => (tr!(language, "choose-empty-plot"), vec![lift]),
        Plot::Buried => (tr!(language, "buried-plot"), vec![dig()]),
        Plot::Empty => (tr!(language, "empty-plot"), Vec::new()),
        Plot::Potted(Pot::Water, None) => (tr!(language, "vacant-water-pot"), vec![lift]),
        Plot::Potted(_, None) => (tr!(language, "vacant-pot"), vec![lift]),
        Plot::Potted(_, Some(plant)) => {
            upgraded = bench.plant(ui, body, plant);
            (String::new(), bench.deeds(plant).into_iter().chain([lift]).collect())
        }
    };
    Line::dim(advice, 15.0).within(body.width()).centre(ui.painter(), body.center());
    widgets::button_row(ui, foot, buttons.into_iter().map(|(button, command)| (button.text_size(14.0), command)))
        .or(upgraded)
}

impl Bench<'_> {
    fn refusal(&self, tending: PlotAction) -> Option<Refusal> {
        self.interval.run.after_action(self.interval.plot, tending).err()
    }

    /// It can be pressed even when it would be refused, so that the player hears why.
    fn button(&self, label: String, tending: PlotAction, is_urged: bool) -> (Button, Command) {
        let button = Button::new(label).primary(is_urged);
        (
            if self.refusal(tending).is_some() { button.muted() } else { button },
            Command::Tend(self.interval.plot, tending),
        )
    }

    fn deeds(&self, plant: &Plant) -> Vec<(Button, Command)> {
        let (language, Interval { run, plot, .. }) = (self.view.language, self.interval);
        let (used, slots) = (run.cards().count(), run.slots());
        let equip = if plant.is_equipped {
            tr!(language, "unequip", used = used, slots = slots)
        } else {
            tr!(language, "equip", used = used, slots = slots)
        };
        let ask = |question| Command::Show(Dialog::Question(question));
        let eat = || {
            let (button, command) = self.button(tr!(language, "eat"), PlotAction::Eat, false);
            let is_refused = self.refusal(PlotAction::Eat).is_some();
            (button, if is_refused { command } else { ask(Question::Eat(*plot, plant.kind)) })
        };
        let evolve = |kind| tr!(language, "evolve-into", name = wording::plant_name(language, kind), sun = kind.sun);
        let deeds = [
            (!plant.is_cultivated)
                .then(|| self.button(tr!(language, "cultivate", sun = plant.kind.sun), PlotAction::Cultivate, true)),
            run.evolution_for(plant).map(|kind| self.button(evolve(kind), PlotAction::Evolve, true)),
            (plant.is_cultivated && plant.kind.class == Class::Card)
                .then(|| self.button(equip, PlotAction::Equip, false)),
            (plant.is_cultivated && plant.kind.eaten.is_some()).then(eat),
            Some((
                Button::new(tr!(language, "sell-for", price = plant.sale_price())),
                ask(Question::Sell(*plot, plant.kind)),
            )),
        ];
        deeds.into_iter().flatten().collect()
    }

    fn plant(&self, ui: &mut Ui, rect: Rect, plant: &Plant) -> Option<Command> {
        let (language, stats, kind) = (self.view.language, self.interval.run.stats(), plant.kind);
        let (about, traits) = rect.split_left_right_at_fraction(0.4);
        widgets::icon(ui.painter(), sprites::plant(kind), about.min + vec2(26.0, 26.0), 52.0);
        let name = Line::bold(wording::plant_name(language, kind), 18.0).color(wording::rarity_color(kind.rarity));
        name.within(about.width() - 70.0).left(ui.painter(), about.min + vec2(60.0, 14.0));
        Line::dim(wording::class(language, kind), 13.0)
            .within(about.width() - 70.0)
            .left(ui.painter(), about.min + vec2(60.0, 37.0));
        let totals = wording::plant(self.view, plant, &stats).into_iter().filter(|(_, color)| *color == theme::ACCENT);
        let lines = [(wording::plant_blurb(language, kind), theme::TEXT)].into_iter().chain(totals).collect();
        panels::paint_lines(
            ui.painter(),
            about.with_min_y(about.top() + 58.0).with_max_x(about.right() - 14.0),
            13.0,
            lines,
        );
        if !plant.is_cultivated {
            let note =
                if kind.pool().is_empty() { tr!(language, "plain-sprout-note") } else { tr!(language, "sprout-note") };
            Line::dim(note, 14.0).within(traits.width()).centre(ui.painter(), traits.center());
        }
        let mut asked = None;
        for (index, &(raised, level)) in plant.traits.iter().enumerate() {
            let row = Rect::from_min_size(traits.min + vec2(0.0, 49.0 * index as f32), vec2(traits.width(), 44.0));
            let (words, place) = row.split_left_right_at_x(row.right() - 126.0);
            let (text, tending) = (wording::plant_trait(language, plant, raised, level), PlotAction::Upgrade(index));
            Line::bold(&text, 14.0).within(words.width() - 8.0).left(ui.painter(), words.min + vec2(0.0, 12.0));
            let pips = Line::dim(tr!(language, "level-number", level = u32::from(level)), 12.0)
                .left(ui.painter(), words.min + vec2(0.0, 33.0));
            for pip in 0..Plant::TOP_LEVEL {
                let dot = Rect::from_min_size(
                    pos2(words.left() + 62.0 + 14.0 * f32::from(pip), pips.center().y - 2.0),
                    vec2(11.0, 6.0),
                );
                ui.painter().rect_filled(dot, 2, if pip < level { theme::GREEN } else { theme::HOVERED });
            }
            let label = match self.refusal(tending) {
                Some(top @ Refusal::TopLevel) => top.describe(language),
                _ => tr!(language, "upgrade-for", sun = plant.upgrade_price()),
            };
            let (button, command) = self.button(label, tending, false);
            let response = button.text_size(14.0).at(ui, place);
            self.view.tooltip(&response, || {
                let meaning = match raised {
                    Trait::Stat(stat) => vec![(wording::stat(self.view, &stats, stat), theme::TEXT)],
                    Trait::Figure(_) => {
                        let after = self.interval.run.after_action(self.interval.plot, tending).ok();
                        let after = after.as_ref().and_then(|run| run.plots[self.interval.plot].plant());
                        wording::plant(self.view, after.unwrap_or(plant), &stats)
                    }
                };
                ((text, theme::ACCENT), meaning)
            });
            asked = response.clicked().then_some(command).or(asked);
        }
        asked
    }
}
