//! The shop's shelves.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::GAP;
use crate::app::garden::controls::Control;
use crate::app::garden::ware::Ware;
use crate::app::garden::wording::{self, Lines};
use crate::app::garden::{Command, View, panels, sprites};
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::{Item, PlantId};
use crate::garden::{Plant, Purchase, Refusal, Run};
use crate::text::Describe;
use crate::tr;

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, run: &Run) -> Option<Command> {
    let (language, mut asked) = (view.language, None);
    let (shelves, counter) = (rect.with_max_y(rect.bottom() - 38.0 - GAP), rect.with_min_y(rect.bottom() - 38.0));
    let (upper, lower) = shelves.split_top_bottom_at_fraction(0.5);
    let plants =
        run.stock.plants.iter().enumerate().map(|(place, kind)| (Purchase::Plant(place), kind.map(Ware::Plant)));
    let items =
        run.stock.items.iter().enumerate().map(|(place, item)| (Purchase::Item(place), item.clone().map(Ware::Item)));
    let rows = [upper.with_max_y(upper.bottom() - GAP / 2.0), lower.with_min_y(lower.top() + GAP / 2.0)];
    for ((purchase, ware), place) in
        plants.chain(items).zip(rows.into_iter().flat_map(|row| widgets::columns(row, 4, GAP)))
    {
        match ware {
            Some(ware) => asked = card(ui, view, place, run, &ware, purchase).then_some(purchase).or(asked),
            None => {
                ui.painter().rect_filled(place, 8, theme::CARD.gamma_multiply(0.5));
                Line::dim(tr!(language, "sold"), 14.0).color(theme::FAINT).centre(ui.painter(), place.center());
            }
        }
    }
    let is_possible = |purchase| run.after_purchase(purchase, view.market, &view.profile.progress).is_ok();
    let reroll = match run.reroll_price() {
        0 => tr!(language, "reroll-free"),
        price => tr!(language, "reroll-for", price = price),
    };
    let buttons = [
        (Button::new(tr!(language, "take-pot")).enabled(is_possible(Purchase::Pot)), Purchase::Pot),
        (view.button(reroll, Control::Reroll).enabled(run.gold >= run.reroll_price()), Purchase::Reroll),
    ];
    widgets::button_row(ui, counter, buttons).or(asked).map(Command::Buy)
}

fn plant_lines(view: &View, kind: PlantId, run: &Run) -> Lines {
    let cost = match kind.evolves {
        Some(_) => tr!(view.language, "sun-to-evolve", sun = kind.sun),
        None => tr!(view.language, "sun-to-cultivate", sun = kind.sun),
    };
    let figures = wording::plant(view, &Plant::sprout(kind), &run.stats()).into_iter();
    let figures = figures.map(|(line, color)| (line, if color == theme::TEXT { theme::DIM } else { color }));
    [(wording::plant_blurb(view.language, kind), theme::TEXT), (cost, theme::YELLOW)]
        .into_iter()
        .chain(figures)
        .collect()
}

fn pool_lines(view: &View, kind: PlantId) -> Lines {
    let traits = kind
        .pool()
        .into_iter()
        .map(|raised| (wording::plant_trait(view.language, &Plant::sprout(kind), raised, 0), theme::BLUE));
    (!kind.pool().is_empty())
        .then(|| (tr!(view.language, "trait-pool"), theme::TEXT))
        .into_iter()
        .chain(traits)
        .collect()
}

/// The run as it would be with an item, whatever that costs.
fn owning(view: &View, run: &Run, item: &Item) -> Run {
    let mut owning = run.clone();
    let _ = owning.take_item(item.clone(), view.market);
    owning
}

fn effect_lines(view: &View, run: &Run, item: &Item) -> Lines {
    let stats = owning(view, run, item).stats();
    let effects = item.stats.changes().map(|(stat, _)| (wording::stat(view, &stats, stat), theme::DIM));
    [(tr!(view.language, "if-bought"), theme::TEXT)].into_iter().chain(effects).collect()
}

/// Gives whether it was clicked.
fn card(ui: &mut Ui, view: &View, rect: Rect, run: &Run, ware: &Ware, purchase: Purchase) -> bool {
    let (language, name, bought) =
        (view.language, ware.name(view.language), run.after_purchase(purchase, view.market, &view.profile.progress));
    let (price, caption, lines) = match ware {
        Ware::Plant(kind) => (kind.price, wording::class(language, *kind), plant_lines(view, *kind, run)),
        Ware::Item(item) => {
            let copies = run.items.iter().find(|(owned, _)| owned.id == item.id).map_or(0, |(_, copies)| *copies);
            let lines = wording::item(view, item, run, &owning(view, run, item));
            (item.price_after(run.cleared), tr!(language, "item-owned", copies = copies), lines)
        }
    };
    let caption = if bought == Err(Refusal::NeedsPot) { tr!(language, "no-vacant-pot") } else { caption };
    let response = widgets::tile(ui, rect, &name, false);
    view.tooltip(&response, || {
        let mut more = match ware {
            Ware::Plant(kind) => pool_lines(view, *kind),
            Ware::Item(item) => effect_lines(view, run, item),
        };
        more.extend(bought.as_ref().err().map(|refusal| (refusal.describe(language), theme::ORANGE)));
        ((name.clone(), ware.color()), [lines.clone(), more].concat())
    });
    let (painter, inside) = (ui.painter(), rect.shrink(10.0));
    let (icon, text) = if rect.height() > 260.0 { (76.0, 14.0) } else { (46.0, 12.0) };
    widgets::icon(painter, ware.art(), inside.min + vec2(icon, icon) / 2.0, icon);
    let (head, width) = (inside.min + vec2(icon + 8.0, icon / 2.0), inside.width() - icon - 8.0);
    Line::bold(&name, text + 3.0).color(ware.color()).within(width).left(painter, head - vec2(0.0, 10.0));
    Line::dim(caption, text - 1.0).within(width).left(painter, head + vec2(0.0, 11.0));
    panels::paint_lines(
        painter,
        inside.with_min_y(inside.top() + icon + 4.0).with_max_y(inside.bottom() - 26.0),
        text,
        lines,
    );
    let foot = inside.center_bottom() - vec2(0.0, 11.0);
    widgets::icon(painter, sprites::prop("gold-coin"), foot - vec2(22.0, 0.0), 22.0);
    Line::bold(price, 18.0)
        .color(if bought.is_ok() { theme::ACCENT } else { theme::RED })
        .left(painter, foot - vec2(5.0, 1.0));
    response.clicked()
}
