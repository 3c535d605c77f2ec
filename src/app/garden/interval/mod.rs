//! Between two waves: the shop and the garden, in one frame.

mod bench;
mod plots;
mod shop;

use std::time::Duration;

use bevy_egui::egui::{Rect, Ui, pos2, vec2};
use strum::VariantArray;

use super::controls::Control;
use super::profile::Music;
use super::{Command, View, panels, sprites, wording};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::{Wave, ZombieId};
use crate::garden::{Plot, Run};
use crate::tr;

const GAP: f32 = 10.0;

pub struct Interval {
    pub run: Run,
    pub(super) opened: Duration,
    pub(super) shows_garden: bool,
    /// The one that is chosen.
    pub(super) plot: usize,
    pub(super) is_lifting: bool,
}

impl Interval {
    pub(super) fn new(run: Run, opened: Duration) -> Self {
        Self { run, opened, shows_garden: false, plot: 0, is_lifting: false }
    }

    /// A plant that has just come to a plot is chosen, so that it is ready to be tended.
    pub(super) fn adopt(&mut self, run: Run) {
        let has_arrived = |(old, new): (&Plot, &Plot)| old.plant().is_none() && new.plant().is_some();
        self.plot = self.run.plots.iter().zip(&run.plots).position(has_arrived).unwrap_or(self.plot);
        self.run = run;
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, interval: &Interval) -> Option<Command> {
    let (language, run) = (view.language, &interval.run);
    let whole = Rect::from_center_size(
        ui.max_rect().center(),
        (ui.max_rect().size() - vec2(24.0, 20.0)).min(vec2(1256.0, 780.0)),
    );
    let (main, side) = (whole.with_max_x(whole.right() - 226.0 - GAP), whole.with_min_x(whole.right() - 226.0));
    let (top, bottom) = (main.with_max_y(main.top() + 38.0), main.with_min_y(main.bottom() - 42.0));
    let body = main.with_min_y(top.bottom() + GAP).with_max_y(bottom.top() - GAP);

    let tended =
        if interval.shows_garden { plots::show(ui, view, body, interval) } else { shop::show(ui, view, body, run) };
    let footer = footer(ui, view, bottom, interval);
    let next =
        view.button(tr!(language, "start-wave", wave = run.wave()), Control::NextWave).text_size(17.0).primary(true);
    let starts = next.at(ui, side.with_min_y(bottom.top())).clicked().then_some(Command::NextWave);
    let header = header(ui, view, top, interval);

    panels::purse(ui.painter(), side.with_max_y(top.bottom()), run);
    let column = side.with_min_y(body.top()).with_max_y(body.bottom());
    let (stats, items) = column.split_top_bottom_at_y(column.top() + (column.height() * 0.68).min(400.0));
    ui.painter().rect_filled(stats, 10, theme::CARD);
    panels::stats(ui, view, stats.shrink(6.0), &run.stats());
    let items = items.with_min_y(items.top() + GAP);
    ui.painter().rect_filled(items, 10, theme::CARD);
    panels::items(ui, view, items.shrink(8.0), run);
    tended.or(footer).or(starts).or(header)
}

fn header(ui: &mut Ui, view: &View, rect: Rect, Interval { run, shows_garden, .. }: &Interval) -> Option<Command> {
    let language = view.language;
    let (tabs, rest) = rect.split_left_right_at_x(rect.left() + 330.0);
    let waiting =
        run.plots.iter().filter_map(Plot::plant).filter(|plant| !plant.is_cultivated).count() + run.evolutions.len();
    let tab = |label, is_garden| {
        let button = if is_garden == *shows_garden {
            Button::new(label).primary(true)
        } else {
            view.button(label, Control::Switch)
        };
        (button, Command::ShowGarden(is_garden))
    };
    let asked = widgets::button_row(ui, tabs, [tab(tr!(language, "shop"), false), tab(tr!(language, "garden"), true)]);
    if waiting > 0 {
        let badge = tabs.right_center() - vec2(18.0, 0.0);
        ui.painter().circle_filled(badge, 11.0, theme::GREEN);
        Line::bold(waiting, 13.0).color(theme::OUTLINE).centre(ui.painter(), badge - vec2(0.0, 1.0));
    }
    let (title, menu) = rest.split_left_right_at_x(rest.right() - 110.0);
    Line::bold(tr!(language, "wave-cleared", wave = run.cleared), 18.0)
        .within(title.width() - 16.0)
        .centre(ui.painter(), title.center());
    Button::new(tr!(language, "menu")).key("Esc").at(ui, menu).clicked().then_some(Command::Back).or(asked)
}

/// The music, and what is new in the next wave.
fn footer(ui: &mut Ui, view: &View, rect: Rect, Interval { run, .. }: &Interval) -> Option<Command> {
    let (language, music) = (view.language, view.profile.music);
    let (button, rest) = rect.split_left_right_at_x(rect.left() + 200.0);
    let tune = match music {
        Music::Morning => tr!(language, "tune-morning"),
        Music::Stampede => tr!(language, "tune-stampede"),
        Music::Moonlight => tr!(language, "tune-moonlight"),
    };
    let next = Music::VARIANTS[(music as usize + 1) % Music::VARIANTS.len()];
    let asked = Button::new(tr!(language, "music-named", name = tune))
        .text_size(14.0)
        .at(ui, button)
        .clicked()
        .then_some(Command::ChooseMusic(next));

    let is_new = |kind: &ZombieId| kind.first_wave == run.wave() || Wave::numbered(run.wave()).leader == Some(*kind);
    let mut right = rest.right() - 24.0;
    for kind in ZombieId::all().filter(is_new) {
        let place = Rect::from_center_size(pos2(right, rest.center().y), vec2(44.0, 42.0));
        let (name, scaled) = (wording::zombie_name(language, kind), kind.in_wave(run.wave()));
        let facts = || match kind.attacks.is_empty() {
            true => tr!(language, "zombie-touch-facts", hp = scaled.hp, touch = scaled.touch),
            false => tr!(language, "zombie-facts", hp = scaled.hp, touch = scaled.touch, attack = scaled.attack),
        };
        let blurb = || language.format(&format!("zombie-{}-does", kind.id), None);
        view.tooltip(&widgets::tile(ui, place, &name, false), || {
            ((name.clone(), theme::RED), vec![(blurb(), theme::TEXT), (facts(), theme::DIM)])
        });
        widgets::icon(ui.painter(), sprites::zombie(kind, true), place.center(), 40.0);
        right -= 48.0;
    }
    if ZombieId::all().any(|kind| is_new(&kind)) {
        Line::dim(tr!(language, "coming-next"), 14.0).right(ui.painter(), pos2(right + 16.0, rest.center().y));
    }
    asked
}
