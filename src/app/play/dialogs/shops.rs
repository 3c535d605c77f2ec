//! Every shop that has been visited, to buy from without walking there by hand.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::keys::ClosedBy;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::turn::Moves;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::icons::{figure_row, good_icon, hero_figures};
use crate::app::play::widgets::list_row::{self, ListRow};
use crate::app::shell::art::Art;
use crate::app::shell::dialogs::{modal, stack};
use crate::app::shell::fields;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::history::NodeId;
use crate::tower::rules::Refusal;
use crate::tower::walk::{self, Counter, Order, Spree};
use crate::tower::wording;
use crate::tr;

const WIDTH: f32 = 820.0;
/// Further deals are scrolled to.
const MOST_ROWS: usize = 8;
const STEPPER_WIDTH: f32 = 200.0;
const MOST_AT_ONCE: u64 = 99;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Shops))]
pub struct Shops {
    count: u64,
    /// The position and the count for which the deals were worked out.
    made_for: Option<(NodeId, u64)>,
    deals: Vec<Deal>,
}

#[derive(Clone)]
struct Deal {
    counter: Counter,
    spree: Result<Spree, Option<Refusal>>,
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Shops, stack::open(Shops { count: 1, made_for: None, deals: Vec::new() }))
        .add_game_dialog(Shops::show);
}

impl Shops {
    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        self.refresh(view);
        let rows_height = (list_row::HEIGHT + space::GAP) * self.deals.len().clamp(1, MOST_ROWS) as f32;
        let size = vec2(WIDTH, modal::HEAD_HEIGHT + rows_height + space::GAP + height::BUTTON);
        view.dialog(ui, tr!(view.language, "shops"), size, |ui| {
            let (body, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - height::BUTTON);
            if self.deals.is_empty() {
                Line::dim(tr!(view.language, "no-shops"), text::BODY).centre(ui.painter(), body.center());
                return None;
            }
            let mut list = widgets::region(ui, body.with_max_y(body.bottom() - space::MARGIN));
            let bought = widgets::scrolling(&mut list, |ui| {
                self.deals.iter().fold(None, |bought, deal| deal.show(ui, view).or(bought))
            });

            let (purse, stepper) = foot.split_left_right_at_x(foot.right() - STEPPER_WIDTH);
            let purse = purse.with_max_x(purse.right() - space::MARGIN);
            ui.painter().rect_filled(purse, corner::BUTTON, theme::WINDOW);
            figure_row(ui.painter(), purse.shrink2(vec2(space::INSET, 0.0)), &hero_figures(view.hero()), text::LABEL);
            fields::stepper(ui, stepper, format!("×{}", self.count), &mut self.count, 1, 1..=MOST_AT_ONCE);
            bought
        })
    }

    fn refresh(&mut self, view: &View) {
        let game = view.game;
        if self.made_for.replace((game.cursor(), self.count)) != Some((game.cursor(), self.count)) {
            let deal = |counter| Deal { spree: walk::spree(game.tower(), game.state(), &counter, self.count), counter };
            self.deals = walk::counters(game).into_iter().map(deal).collect();
        }
    }
}

impl Deal {
    fn show(&self, ui: &mut Ui, view: &View) -> Option<Request> {
        let language = view.language;
        let tower = view.game.tower();
        let (figure, color) = match &self.spree {
            Ok(spree) => (wording::changes(language, &spree.before, &spree.after), theme::ACCENT),
            Err(Some(refusal)) => (wording::refusal(language, tower, *refusal), theme::DIM),
            Err(None) => (tr!(language, "no-free-way"), theme::DIM),
        };
        let heading = wording::order(language, &self.counter.order);
        let row = ListRow { art: self.art(view), heading, detail: self.detail(view), figure, color };
        let is_clicked = row.show(ui, false).clicked();
        let moves = self.spree.as_ref().ok().filter(|_| is_clicked)?.moves.clone();
        Some(Request::new(move |world| world.resource_mut::<Moves>().run_errand(moves.clone())))
    }

    fn art(&self, view: &View) -> Art {
        if let Order::Ware(ware) = self.counter.order
            && let Some((good, _)) = ware.gives.goods().next()
        {
            return good_icon(good);
        }
        view.game.state().kind_at(view.game.tower(), self.counter.at).map_or(Art::COIN, Art::from)
    }

    /// The floor, and what one purchase is worth.
    fn detail(&self, view: &View) -> String {
        let floor = wording::floor_title(view.language, view.game.tower(), self.counter.at.floor);
        let Order::Ware(ware) = self.counter.order else { return floor };
        match view.worth_of_ware(ware.gives.gain()) {
            Some(worth) => format!("{floor}  •  {}", worth.words(view.language)),
            None => floor,
        }
    }
}
