//! The tree of decisions: jump to a point, name it, or compare two.

mod details;
mod label;
mod list;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use self::details::Inspected;
use self::list::PointList;
use super::keys::ClosedBy;
use super::naming::{self, PointNamed};
use crate::app::play::advice::coach::Inquiry;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::game::CurrentGame;
use crate::app::play::profile::Coaching;
use crate::app::play::replay::Watch;
use crate::app::play::rewind::Rewind;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::requests::Request;
use crate::app::shell::theme::space;
use crate::app::shell::widgets::{self, Button};
use crate::tower::coach::{Brief, Depth, Trail};
use crate::tower::history::{Game, NodeId};
use crate::tr;

const SIZE: Vec2 = vec2(980.0, 640.0);
const DETAILS_WIDTH: f32 = 440.0;
const FOOT_HEIGHT: f32 = 38.0;

#[derive(Component)]
#[require(ClosedBy(Control::History))]
pub struct HistoryView {
    list: PointList,
    selected: Inspected,
    /// The point that the selected one is compared with.
    pinned: Option<Inspected>,
    /// For the chart of the forecast, on the game that ends at this node.
    charted: Option<(NodeId, Inquiry)>,
}

enum Choice {
    Jump,
    Name,
    Compare,
    Watch,
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::History, stack::open_new::<HistoryView>())
        .add_game_dialog(HistoryView::show)
        .add_observer(refresh);
}

/// A name can make a row of a node that had none.
fn refresh(_: On<PointNamed>, mut histories: Query<&mut HistoryView>, game: Res<CurrentGame>) {
    for mut history in &mut histories {
        let pinned = history.pinned.take();
        *history = HistoryView { pinned, ..HistoryView::at(&game, history.selected.node) };
    }
}

fn jump(node: NodeId) -> Request {
    Request::from(CloseAllDialogs).then(Rewind::Jump(node))
}

impl FromWorld for HistoryView {
    fn from_world(world: &mut World) -> Self {
        let game = world.resource::<CurrentGame>();
        Self::at(game, game.cursor())
    }
}

impl HistoryView {
    fn at(game: &Game, node: NodeId) -> Self {
        let list = PointList::at(game, node);
        Self { selected: Inspected::of(game, list.selected()), list, pinned: None, charted: None }
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        view.dialog(ui, tr!(view.language, "history"), SIZE, |ui| {
            let (list, side) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - DETAILS_WIDTH);
            let (details, foot) = side.split_top_bottom_at_y(side.bottom() - FOOT_HEIGHT);

            let pinned = self.pinned.as_ref().map(|pinned| pinned.node);
            let is_double_clicked = self.list.show(ui, list.with_max_x(list.right() - space::SECTION), view, pinned);
            if self.list.selected() != self.selected.node {
                self.selected = Inspected::of(view.game, self.list.selected());
            }
            let asked = self.buttons(ui, foot, view);

            let details = details.with_max_y(details.bottom() - space::PADDING);
            self.follow_selection(view);
            let outlook = self.charted.as_ref().map(|(_, inquiry)| &inquiry.outlook);
            match &self.pinned {
                Some(pinned) => details::paint_comparison(ui.painter(), details, view, pinned, &self.selected),
                None => details::show(ui, details, view, &self.selected, outlook),
            }
            if asked.is_none() && is_double_clicked { Some(jump(self.selected.node)) } else { asked }
        })
    }

    /// The chart is of the present game, unless the selected point lies on another line.
    fn follow_selection(&mut self, view: &View) {
        if view.profile.coach != Coaching::Full || view.game.tower().has_chance() {
            return;
        }
        let tree = view.game.tree();
        let selected = self.selected.node;
        if self.charted.as_ref().is_none_or(|&(end, _)| !tree.leads_to(selected, end)) {
            let end = if tree.leads_to(selected, view.game.cursor()) { view.game.cursor() } else { tree.tip(selected) };
            self.charted = Some((end, view.adviser.inquire(Trail::to(tree, end), Brief::of(Depth::Review))));
        }
        if let Some((_, inquiry)) = &mut self.charted {
            inquiry.pursue(view.adviser);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
        let language = view.language;
        let node = self.selected.node;
        let is_comparing = self.pinned.is_some();
        let compare = if is_comparing { tr!(language, "stop-comparing") } else { tr!(language, "compare") };
        let buttons = [
            (Button::new(tr!(language, "jump-here")).primary(true), Choice::Jump),
            (Button::new(tr!(language, "name-it")), Choice::Name),
            (Button::new(compare), Choice::Compare),
            (Button::new(tr!(language, "watch")).enabled(view.game.tree().length(node) > 0), Choice::Watch),
        ];
        match widgets::button_row(ui, rect, buttons)? {
            Choice::Jump => Some(jump(node)),
            Choice::Name => Some(naming::name_point(node)),
            Choice::Watch => Some(Watch(node).into()),
            Choice::Compare => {
                self.pinned = if is_comparing { None } else { Some(self.selected.clone()) };
                None
            }
        }
    }
}
