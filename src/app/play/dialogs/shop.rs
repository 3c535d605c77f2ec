//! A merchant's or a trader's wares.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::play::turn::{TalkEvent, Turn, TurnStep};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::Act;
use crate::app::play::widgets::icons::{figure_row, good_icon, hero_figures};
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::Request;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::Describe;
use crate::tower::definition::{Gain, Resources};
use crate::tower::rules::{Action, Purchase, Reply, Talk};
use crate::tower::{insight, wording};
use crate::tr;
use bevy::prelude::{App, Commands, Component, IntoScheduleConfigs, MessageReader};

const WIDTH: f32 = 600.0;
const ROW_HEIGHT: f32 = 50.0;

#[derive(Component, Clone, Copy)]
pub struct Shop(Talk);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, open.in_set(TurnStep::Report)).add_game_dialog(show);
}

fn open(mut commands: Commands, mut talks: MessageReader<TalkEvent>) {
    for &TalkEvent(talk) in talks.read() {
        if talk.reply == Reply::Menu {
            commands.queue(stack::open(Shop(talk)));
        }
    }
}

fn show(shop: &mut Shop, ui: &Ui, view: &View) -> Option<Request> {
    let Talk { at, direction, kind, .. } = shop.0;
    let (language, tower, state) = (view.language, view.game.tower(), view.game.state());
    let (seller, offers) = (tower.kind(kind), Purchase::offers(tower, state, at));
    let words: Vec<_> = seller.says.iter().map(|line| line.describe(language)).collect();
    let words = if words.is_empty() { tr!(language, "seller-greeting") } else { words.join(" ") };
    let words = wrap::layout(ui.painter(), words, theme::regular(14.0), theme::DIM, WIDTH - 84.0);
    let head_height = words.size().y.clamp(64.0, 120.0);
    let height = 46.0 + head_height + 44.0 + (ROW_HEIGHT + 6.0) * offers.len().max(1) as f32 + 8.0;
    view.dialog(ui, seller.describe(language), vec2(WIDTH, height), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let head = widgets::strip(ui, head_height);
        widgets::icon(ui.painter(), seller.into(), head.left_center() + vec2(34.0, 0.0), 64.0);
        let corner = head.min + vec2(84.0, (head_height - words.size().y).max(0.0) / 2.0);
        ui.painter().with_clip_rect(head).galley(corner, words, theme::DIM);
        let purse = widgets::strip(ui, 32.0);
        ui.painter().rect_filled(purse, 8, theme::WINDOW);
        figure_row(ui.painter(), purse.shrink2(vec2(14.0, 0.0)), &hero_figures(view.hero()), 15.0);
        if offers.is_empty() {
            let row = widgets::strip(ui, ROW_HEIGHT);
            Line::bold(tr!(language, "trade-done"), 15.0).color(theme::GREEN).centre(ui.painter(), row.center());
        }
        widgets::scrolling(ui, |ui| {
            offers.iter().fold(None, |asked, offer| {
                let row = widgets::strip(ui, ROW_HEIGHT);
                let is_chosen = widgets::tile(ui, row, &wording::offer(language, offer), false).clicked();
                paint_offer(ui, row.shrink2(vec2(12.0, 0.0)), view, offer);
                is_chosen.then(|| Act(Action::Buy(direction, offer.ware)).into()).or(asked)
            })
        })
    })
}

fn paint_offer(ui: &Ui, row: Rect, view: &View, offer: &Purchase) {
    let (language, tower, painter) = (view.language, view.game.tower(), ui.painter());
    let is_affordable = view.hero().can_pay(&offer.takes);
    if let Some((good, _)) = offer.gives.goods().next() {
        widgets::icon(painter, good_icon(good), row.left_center() + vec2(16.0, 0.0), 32.0);
    }
    let (upper, lower, half) = (vec2(0.0, -9.0), vec2(0.0, 12.0), row.width() / 2.0 - 24.0);
    let (left, right) = (row.left_center() + vec2(44.0, 0.0), row.right_center());

    let gain = Gain { hp: 0, atk: offer.gives.atk, def: offer.gives.def };
    let worth = (gain != Gain::NONE).then(|| {
        let saving = insight::saving_so_far(tower, view.game.state(), gain);
        tr!(language, "preview-saves", saving = wording::saving(language, saving.hp))
    });
    let gives = Line::bold(wording::changes(language, &Resources::default(), &offer.gives), 16.0).within(half);
    gives
        .color(if is_affordable { theme::TEXT } else { theme::DIM })
        .left(painter, left + if worth.is_some() { upper } else { vec2(0.0, 0.0) });
    worth.into_iter().for_each(|worth| _ = Line::dim(worth, 12.0).within(half + 90.0).left(painter, left + lower));

    let restock = tower.kind(offer.kind).thing.wares()[usize::from(offer.ware)].restock;
    let terms = restock.map_or(Some(tr!(language, "only-once")), |rise| wording::rise(language, rise));
    let price = Line::bold(wording::amounts(language, offer.takes), 16.0).within(half);
    price.color(if is_affordable { theme::ACCENT } else { theme::RED }).right(painter, right + upper);
    Line::dim(terms.unwrap_or_default(), 12.0).within(half - 90.0).right(painter, right + lower);
}
