//! The shop's shelves.

use bevy_egui::egui::{Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::actions::Buy;
use crate::app::garden::controls::Control;
use crate::app::garden::panels::{self, TEXT_LIFT};
use crate::app::garden::sprites;
use crate::app::garden::tooltip::{self, Tooltip};
use crate::app::garden::view::View;
use crate::app::garden::ware::Ware;
use crate::app::garden::wording::{self, Lines};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::garden::catalogue::{Item, PlantId};
use crate::garden::{Plant, Purchase, Refusal, Run};
use crate::text::Describe;
use crate::tr;

const CARDS_IN_A_ROW: usize = 4;
const BUTTONS_HEIGHT: f32 = 38.0;
/// A card that is taller than this has the large sizes.
const TALL_CARD: f32 = 260.0;
const LARGE_CARD: CardSizes = CardSizes { icon: 76.0, name: text::HEADING, caption: text::SMALL, body: text::BODY };
const SMALL_CARD: CardSizes = CardSizes { icon: 46.0, name: text::LABEL, caption: 11.0, body: text::CAPTION };
/// These two are from the middle of the icon.
const NAME_Y: f32 = -10.0;
const CAPTION_Y: f32 = 11.0;
const COIN_SIDE: f32 = 22.0;
/// From the middle of the card to where the price begins.
const PRICE_X: f32 = -5.0;

struct CardSizes {
    icon: f32,
    name: f32,
    caption: f32,
    body: f32,
}

/// What a card says.
struct Offer<'a> {
    ware: &'a Ware,
    name: String,
    caption: String,
    lines: Lines,
    price: u64,
    refusal: Option<Refusal>,
}

pub(super) fn show(ui: &mut Ui, view: &View, rect: Rect, run: &Run) -> Option<Request> {
    let foot = rect.with_min_y(rect.bottom() - BUTTONS_HEIGHT);
    let shelves = rect.with_max_y(foot.top() - space::PADDING);
    let upper = shelves.with_max_y(shelves.center().y - space::PADDING / 2.0);
    let lower = shelves.with_min_y(shelves.center().y + space::PADDING / 2.0);
    let places = [upper, lower].into_iter().flat_map(|row| widgets::columns(row, CARDS_IN_A_ROW, space::PADDING));

    let mut chosen = None;
    for ((purchase, ware), place) in stock(run).into_iter().zip(places) {
        let Some(ware) = ware else {
            ui.painter().rect_filled(place, corner::BUTTON, theme::CARD.gamma_multiply(0.5));
            Line::dim(tr!(view.language, "sold"), text::BODY).color(theme::FAINT).centre(ui.painter(), place.center());
            continue;
        };
        if card(ui, view, place, run, offer(view, run, &ware, purchase)) {
            chosen = Some(purchase);
        }
    }
    if let Some(purchase) = buttons(ui, view, foot, run) {
        chosen = Some(purchase);
    }
    chosen.map(|purchase| Buy(purchase).into())
}

/// Plants and then items, with `None` for what is sold.
fn stock(run: &Run) -> Vec<(Purchase, Option<Ware>)> {
    let mut stock = Vec::new();
    for (index, kind) in run.stock.plants.iter().enumerate() {
        stock.push((Purchase::Plant(index), kind.map(Ware::Plant)));
    }
    for (index, item) in run.stock.items.iter().enumerate() {
        stock.push((Purchase::Item(index), item.clone().map(Ware::Item)));
    }
    stock
}

fn refusal(view: &View, run: &Run, purchase: Purchase) -> Option<Refusal> {
    run.after_purchase(purchase, view.catalogue, &view.profile.progress).err()
}

fn buttons(ui: &mut Ui, view: &View, rect: Rect, run: &Run) -> Option<Purchase> {
    let language = view.language;
    let price = run.reroll_price();
    let label = if price == 0 { tr!(language, "reroll-free") } else { tr!(language, "reroll-for", price = price) };
    let pot = Button::new(tr!(language, "take-pot")).enabled(refusal(view, run, Purchase::Pot).is_none());
    let reroll = view.button(label, Control::Reroll).enabled(run.gold >= price);
    widgets::button_row(ui, rect, [(pot, Purchase::Pot), (reroll, Purchase::Reroll)])
}

fn offer<'a>(view: &View, run: &Run, ware: &'a Ware, purchase: Purchase) -> Offer<'a> {
    let language = view.language;
    let name = ware.name(language);
    let refusal = refusal(view, run, purchase);
    let mut offer = match ware {
        Ware::Plant(kind) => {
            let caption = wording::class(language, *kind);
            Offer { ware, name, caption, lines: plant_lines(view, *kind, run), price: kind.price, refusal }
        }
        Ware::Item(item) => {
            let copies = run.items.iter().find(|(owned, _)| owned.id == item.id).map_or(0, |(_, copies)| *copies);
            let caption = tr!(language, "item-owned", copies = copies);
            let lines = wording::item(view, item, run, &with_item(view, run, item));
            Offer { ware, name, caption, lines, price: item.price_after(run.cleared), refusal }
        }
    };
    if offer.refusal == Some(Refusal::NeedsPot) {
        offer.caption = tr!(language, "no-vacant-pot");
    }
    offer
}

/// The run as it would be with an item, whatever that costs.
fn with_item(view: &View, run: &Run, item: &Item) -> Run {
    let mut owning = run.clone();
    // An item that cannot be taken is described from the run as it is.
    let _ = owning.take_item(item.clone(), view.catalogue);
    owning
}

fn plant_lines(view: &View, kind: PlantId, run: &Run) -> Lines {
    let cost = if kind.evolves.is_some() {
        tr!(view.language, "sun-to-evolve", sun = kind.sun)
    } else {
        tr!(view.language, "sun-to-cultivate", sun = kind.sun)
    };
    let mut lines = vec![(wording::plant_blurb(view.language, kind), theme::TEXT), (cost, theme::YELLOW)];
    for (line, color) in wording::plant(view, &Plant::sprout(kind), &run.stats()) {
        lines.push((line, if color == theme::TEXT { theme::DIM } else { color }));
    }
    lines
}

fn trait_pool_lines(view: &View, kind: PlantId) -> Lines {
    let pool = kind.pool();
    if pool.is_empty() {
        return Lines::new();
    }
    let sprout = Plant::sprout(kind);
    let mut lines = vec![(tr!(view.language, "trait-pool"), theme::TEXT)];
    for raised in pool {
        lines.push((wording::plant_trait(view.language, &sprout, raised, 0), theme::BLUE));
    }
    lines
}

fn if_bought_lines(view: &View, run: &Run, item: &Item) -> Lines {
    let stats = with_item(view, run, item).stats();
    let mut lines = vec![(tr!(view.language, "if-bought"), theme::TEXT)];
    for (stat, _) in item.stats.changes() {
        lines.push((wording::stat(view, &stats, stat), theme::DIM));
    }
    lines
}

fn offer_tooltip(view: &View, run: &Run, offer: &Offer) -> Tooltip {
    let mut lines = offer.lines.clone();
    match offer.ware {
        Ware::Plant(kind) => lines.extend(trait_pool_lines(view, *kind)),
        Ware::Item(item) => lines.extend(if_bought_lines(view, run, item)),
    }
    if let Some(refusal) = &offer.refusal {
        lines.push((refusal.describe(view.language), theme::ORANGE));
    }
    Tooltip { heading: offer.name.clone(), color: offer.ware.color(), lines }
}

/// Gives whether it was clicked.
fn card(ui: &mut Ui, view: &View, rect: Rect, run: &Run, offer: Offer) -> bool {
    let response = widgets::tile(ui, rect, &offer.name, false);
    tooltip::show(view, &response, || offer_tooltip(view, run, &offer));

    let painter = ui.painter();
    let inside = rect.shrink(space::PADDING);
    let sizes = if rect.height() > TALL_CARD { LARGE_CARD } else { SMALL_CARD };
    widgets::icon(painter, offer.ware.art(), inside.min + Vec2::splat(sizes.icon / 2.0), sizes.icon);
    let beside_icon = inside.min + vec2(sizes.icon + space::GAP, sizes.icon / 2.0);
    let width = inside.right() - beside_icon.x;
    Line::bold(offer.name, sizes.name)
        .color(offer.ware.color())
        .within(width)
        .left(painter, beside_icon + vec2(0.0, NAME_Y));
    Line::dim(offer.caption, sizes.caption).within(width).left(painter, beside_icon + vec2(0.0, CAPTION_Y));

    let foot = inside.with_min_y(inside.bottom() - COIN_SIDE);
    let body = inside.with_min_y(inside.top() + sizes.icon + space::TIGHT).with_max_y(foot.top() - space::TIGHT);
    panels::paint_lines(painter, body, sizes.body, offer.lines);
    paint_price(painter, foot.center(), offer.price, offer.refusal.is_none());
    response.clicked()
}

fn paint_price(painter: &Painter, centre: Pos2, price: u64, can_be_bought: bool) {
    widgets::icon(painter, sprites::prop("gold-coin"), centre - vec2(COIN_SIDE, 0.0), COIN_SIDE);
    Line::bold(price, text::LARGE)
        .color(if can_be_bought { theme::ACCENT } else { theme::RED })
        .left(painter, centre + vec2(PRICE_X, 0.0) + TEXT_LIFT);
}
