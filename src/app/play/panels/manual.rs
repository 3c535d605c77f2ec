//! The monster manual, with live losses.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use crate::app::play::controls::{Control, OnControl};
use crate::app::play::dialogs::monster::MonsterPage;
use crate::app::play::game::Viewing;
use crate::app::play::overlay::preview::Pointed;
use crate::app::play::view::{Panel, ReadView, View};
use crate::app::play::widgets::monster_card;
use crate::app::shell::dialogs::stack;
use crate::app::shell::requests::{AddPanel, Request};
use crate::app::shell::schedule::RootUi;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::text::Describe;
use crate::tower::insight::Pack;
use crate::tower::rules::FightContext;
use crate::tr;

const TALLEST_CARD: f32 = 110.0;
const SHORTEST_CARD: f32 = 68.0;
/// What each row after a card's first adds to its height.
const EXTRA_ROW: f32 = 18.0;
/// If any card has up to so many rows, all get room for them.
const MOST_COMMON_ROWS: usize = 2;
const CARD_GAP: f32 = 5.0;
const CARD_MARGIN: f32 = 9.0;
/// Keeps rounding from giving a scrollbar to cards that fit exactly.
const SLACK: f32 = 0.1;
const SWITCH_WIDTH: f32 = 84.0;
/// How far below the heading an empty manual says that it is empty.
const EMPTY_NOTE_DROP: f32 = 70.0;

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Manual, Request::new(toggle_scope)).add_panel(Panel::Manual, show);
}

fn toggle_scope(world: &mut World) {
    let mut viewing = world.resource_mut::<Viewing>();
    viewing.whole_manual = !viewing.whole_manual;
}

fn show(mut ui: ResMut<RootUi>, view: ReadView, pointed: Res<Pointed>) -> Option<Request> {
    let view = view.get();
    let mut ui = widgets::card(&mut ui, view.layout.right);
    ui.spacing_mut().item_spacing.y = CARD_GAP;
    let head = widgets::strip(&mut ui, height::SMALL_BUTTON);
    let toggled = heading(&mut ui, head, &view);

    let packs = monster_card::listed(&view);
    if packs.is_empty() {
        let note = Line::dim(tr!(view.language, "manual-empty"), text::BODY).within(head.width());
        note.centre(ui.painter(), head.center() + vec2(0.0, EMPTY_NOTE_DROP));
    }
    let pointed_fight = pointed.cell().and_then(|cell| FightContext::at(view.game.tower(), view.game.state(), cell));
    match cards(&mut ui, &view, &packs, pointed_fight) {
        Some(page) if !view.is_replay => Some(stack::open(page)),
        Some(_) | None => toggled,
    }
}

/// The title, and the switch between this floor and the whole tower.
fn heading(ui: &mut Ui, rect: Rect, view: &View) -> Option<Request> {
    let language = view.language;
    Line::bold(tr!(language, "manual"), text::CAPTION)
        .color(theme::DIM)
        .within(rect.width() - SWITCH_WIDTH - space::PADDING)
        .left(ui.painter(), rect.left_center() + vec2(space::TIGHT, 0.0));
    let label =
        if view.viewing.whole_manual { tr!(language, "manual-show-floor") } else { tr!(language, "manual-show-all") };
    let (button, request) = view.control(label, Control::Manual);
    let place = Align2::RIGHT_TOP.anchor_size(rect.right_top(), vec2(SWITCH_WIDTH, rect.height()));
    button.text_size(text::SMALL).at(ui, place).clicked().then_some(request)
}

/// Gives the page of the card that was clicked.
fn cards(ui: &mut Ui, view: &View, packs: &[Pack], marked: Option<FightContext>) -> Option<MonsterPage> {
    let heights = card_heights(ui, view, packs);
    let mut clicked = None;
    egui::ScrollArea::vertical().id_salt("manual").auto_shrink(false).show(ui, |ui| {
        for (&pack, height) in packs.iter().zip(heights) {
            let rect = widgets::strip(ui, height);
            if !ui.is_rect_visible(rect) {
                ui.skip_ahead_auto_ids(1);
                continue;
            }
            let name = view.game.tower().kind(pack.kind).describe(view.language);
            if widgets::tile(ui, rect, &name, marked.is_some_and(|fight| pack.includes(fight))).clicked() {
                clicked = Some(MonsterPage::of(pack));
            }
            monster_card::paint(ui.painter(), rect.shrink2(vec2(CARD_MARGIN, 0.0)), view, pack);
        }
    });
    clicked
}

/// The cards share the room equally, within limits. One with many rows gets more.
fn card_heights(ui: &Ui, view: &View, packs: &[Pack]) -> Vec<f32> {
    let width = ui.available_width() - 2.0 * CARD_MARGIN - ui.spacing().scroll.allocated_width();
    let rows: Vec<_> = packs.iter().map(|&pack| monster_card::rows_below(ui.painter(), width, view, pack)).collect();
    let common_rows = rows.iter().copied().max().unwrap_or(1).min(MOST_COMMON_ROWS);
    let own_extras: Vec<_> = rows.iter().map(|rows| EXTRA_ROW * rows.saturating_sub(common_rows) as f32).collect();
    let room = ui.available_height() - own_extras.iter().sum::<f32>();
    let share = (room + CARD_GAP) / packs.len().max(1) as f32 - CARD_GAP;
    let extra = EXTRA_ROW * (common_rows - 1) as f32;
    let common = (share - SLACK).floor().clamp(SHORTEST_CARD + extra, TALLEST_CARD + extra);
    own_extras.into_iter().map(|own| common + own).collect()
}
