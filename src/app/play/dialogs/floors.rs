//! Every known floor, with what is left on it, to look at or to fly to.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Painter, Rect, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use crate::app::play::board::thumbnail;
use crate::app::play::controls::{Control, Invoked};
use crate::app::play::game::{CurrentGame, Viewing};
use crate::app::play::turn::Refused;
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::walking::{Act, Browse};
use crate::app::play::widgets::marks;
use crate::app::shell::dialogs::stack::{self, CloseAllDialogs};
use crate::app::shell::fields;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::definition::{FloorSet, Power};
use crate::tower::rules::{Action, Refusal, flight_to};
use crate::tower::{insight, wording};
use crate::tr;

/// A few floors get large cards, and more get small ones. Further rows are scrolled to.
const LARGE_CARDS: CardGrid = CardGrid { card: vec2(292.0, 240.0), across: 3, down: 2 };
const SMALL_CARDS: CardGrid = CardGrid { card: vec2(232.0, 162.0), across: 5, down: 4 };
const FEWEST_ACROSS: usize = 2;
/// What the dialog's title adds to the height of the cards with their gaps.
const TITLE_ROOM: f32 = 42.0;
const NAME_HEIGHT: f32 = 26.0;
const NAME_MIDDLE: f32 = 10.0;
const NUMBER_SIZE: f32 = text::LABEL;
/// What is left on a floor is listed in columns of at least so many rows.
const LIST_COLUMNS: usize = 2;
const FEWEST_LIST_ROWS: usize = 8;
/// More would be too small to read.
const MOST_LISTED: usize = 32;
const LIST_ICON: f32 = 22.0;
/// Over a floor that cannot be flown to.
const VEIL_OPACITY: f32 = 0.8;

#[derive(Component, Clone)]
#[require(ClosedBy(Control::Floors))]
pub struct Floors {
    purpose: Purpose,
    /// The floor that is yet to be given the focus.
    preselected: Option<u16>,
}

struct CardGrid {
    card: Vec2,
    across: usize,
    down: usize,
}

/// What choosing a floor does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Look,
    Fly,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_game_dialog(show);
}

fn open(
    invoked: On<Invoked>,
    mut commands: Commands,
    mut refused: MessageWriter<Refused>,
    game: Res<CurrentGame>,
    viewing: Res<Viewing>,
) {
    let can_fly = game.state().has_power(game.tower(), Power::Flight);
    let preselected = Some(viewing.floor(&game));
    if invoked.0 == Control::Floors {
        commands.queue(stack::open(Floors { purpose: Purpose::Look, preselected }));
    } else if invoked.0 == Control::Fly && can_fly {
        commands.queue(stack::open(Floors { purpose: Purpose::Fly, preselected }));
    } else if invoked.0 == Control::Fly {
        refused.write(Refused::unmoved(Refusal::NoFlight));
    }
}

fn show(dialog: &mut Floors, ui: &Ui, view: &View) -> Option<Request> {
    let floors: Vec<u16> = dialog.purpose.floors(view).iter().collect();
    let can_fly = view.game.state().has_power(view.game.tower(), Power::Flight);
    let grid = if floors.len() <= LARGE_CARDS.across * LARGE_CARDS.down { LARGE_CARDS } else { SMALL_CARDS };
    let across = floors.len().clamp(FEWEST_ACROSS, grid.across);
    let down = floors.len().div_ceil(across).min(grid.down);
    let pitch = grid.card + Vec2::splat(space::GAP);
    let purpose_room = if can_fly { height::BAR + space::GAP } else { 0.0 };
    let size = vec2(pitch.x * across as f32 - space::TIGHT, pitch.y * down as f32 + TITLE_ROOM + purpose_room);
    view.dialog(ui, tr!(view.language, "floors"), size, |ui| {
        if can_fly {
            purpose_row(ui, view, &mut dialog.purpose);
        }
        let mut asked = None;
        // A narrow window has fewer cards to a row.
        let across = across.min((ui.available_width() / pitch.x).round() as usize).max(1);
        widgets::scrolling(ui, |ui| {
            for row_of_floors in floors.chunks(across) {
                let row = widgets::strip(ui, grid.card.y);
                for (&floor, rect) in row_of_floors.iter().zip(widgets::columns(row, across, space::GAP)) {
                    if dialog.card(ui, rect, view, floor) {
                        asked = Some(dialog.purpose.request(view, floor));
                    }
                }
            }
        });
        asked
    })
}

fn purpose_row(ui: &mut Ui, view: &View, purpose: &mut Purpose) {
    let row = widgets::strip(ui, height::BAR);
    let options =
        vec![(tr!(view.language, "look-at-floor"), Purpose::Look), (tr!(view.language, "fly-to-floor"), Purpose::Fly)];
    fields::choice(ui, row, purpose, options);
}

impl Purpose {
    fn floors(self, view: &View) -> FloorSet {
        match self {
            Self::Look => view.game.tree().known_floors(),
            Self::Fly => view.game.state().visited,
        }
    }

    /// A flight that is refused leaves the list open, and the refusal says why.
    fn request(self, view: &View, floor: u16) -> Request {
        match self {
            Self::Look => Request::from(CloseAllDialogs).then(Browse(floor)),
            Self::Fly if flight_to(view.game.tower(), view.game.state(), floor).is_ok() => {
                Request::from(CloseAllDialogs).then(Act(Action::Fly(floor)))
            }
            Self::Fly => Act(Action::Fly(floor)).into(),
        }
    }
}

impl Floors {
    /// Gives whether it was clicked.
    fn card(&mut self, ui: &mut Ui, rect: Rect, view: &View, floor: u16) -> bool {
        let tower = view.game.tower();
        let name = wording::floor_title(view.language, tower, floor);
        let response = widgets::tile(ui, rect, &name, false);
        if self.preselected == Some(floor) && response.enabled() {
            self.preselected = None;
            response.request_focus();
            response.scroll_to_me(Some(Align::Center));
        }
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let inside = rect.shrink(space::GAP);
        paint_card(ui.painter(), inside, view, floor, name);
        if self.purpose == Purpose::Fly
            && let Err(refusal) = flight_to(tower, view.game.state(), floor)
        {
            let veil = inside.with_min_y(inside.top() + NAME_HEIGHT);
            ui.painter().rect_filled(veil, 0, theme::CARD.gamma_multiply(VEIL_OPACITY));
            let reason = Line::bold(wording::refusal(view.language, tower, refusal), text::LABEL).color(theme::ORANGE);
            reason.within(veil.width()).outlined(ui.painter(), Align2::CENTER_CENTER, veil.center());
        }
        response.clicked()
    }
}

/// The hero's own floor has its title in gold, and one that he has not been to has it dimmed.
fn paint_card(painter: &Painter, card: Rect, view: &View, floor: u16, title: String) {
    let tower = view.game.tower();
    let state = view.game.state();
    let is_here = floor == state.pos.floor;
    let color = if is_here {
        theme::ACCENT
    } else if state.visited.contains(floor) {
        theme::TEXT
    } else {
        theme::DIM
    };
    let title = Line::bold(title, NUMBER_SIZE).color(color).within(card.width());
    let title = title.left(painter, card.min + vec2(space::HAIR, NAME_MIDDLE));
    let name = tower.floor_name(view.language, floor).or_else(|| is_here.then(|| tr!(view.language, "you-are-here")));
    if let Some(name) = name {
        let name = Line::dim(name, text::SMALL).within(card.right() - title.right() - space::GAP);
        name.right(painter, card.right_top() + vec2(0.0, NAME_MIDDLE));
    }
    let body = card.with_min_y(card.top() + NAME_HEIGHT);
    let (picture, list) = body.split_left_right_at_x(body.left() + body.height());
    thumbnail::paint(painter, picture, tower, state, floor);
    for (at, note) in view.game.tree().notes().iter().filter(|(at, note)| at.floor == floor && note.mark.is_some()) {
        marks::paint_badge(painter, thumbnail::cell_rect(painter, picture, tower, at).center(), space::SNUG, note.mark);
    }
    paint_remains(painter, list, view, floor);
}

fn paint_remains(painter: &Painter, rect: Rect, view: &View, floor: u16) {
    let tower = view.game.tower();
    let mut remains = insight::remains(tower, view.game.state(), floor);
    if remains.len() > MOST_LISTED {
        remains.truncate(MOST_LISTED);
        Line::dim("…", text::SMALL).centre(painter, rect.center_bottom() + vec2(0.0, space::HAIR));
    }
    let rows = remains.len().div_ceil(LIST_COLUMNS).max(FEWEST_LIST_ROWS);
    let height = rect.height() / rows as f32;
    let width = rect.width() / LIST_COLUMNS as f32 - space::HAIR;
    for (index, (kind, count)) in remains.into_iter().enumerate() {
        let column = (index / rows) as f32;
        let row = (index % rows) as f32;
        let left = rect.min + vec2(space::SNUG + column * width, (row + 0.5) * height);
        let side = height.min(LIST_ICON).floor();
        widgets::icon(painter, tower.kind(kind).into(), left + vec2(side / 2.0, 0.0), side);
        let count = Line::bold(count, text::SMALL.min(side - 1.0)).within(width - side - space::HAIR);
        count.left(painter, left + vec2(side + space::HAIR, 0.0));
    }
}
