//! A built-in tower's card: a thumbnail, a few facts, and the player's best result.

use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};

use super::catalogue::Listing;
use crate::app::play::board::thumbnail;
use crate::app::play::widgets::icons::{medal, paint_medal};
use crate::app::shell::art::Art;
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::app::shell::wrap;
use crate::text::Language;
use crate::tower::definition::Builtin;
use crate::tower::records::Medal;
use crate::tower::rules::State;
use crate::tr;

/// Between two cards.
pub const GAP: f32 = space::MARGIN;
/// What a card holds under its thumbnail.
const TEXT_HEIGHT: f32 = 128.0;
const DICE_SIDE: f32 = 56.0;
const NAME_OFFSET: Vec2 = vec2(space::HAIR, 19.0);
const FACTS_OFFSET: Vec2 = vec2(space::HAIR, 43.0);
const BLURB_OFFSET: Vec2 = vec2(space::HAIR, 56.0);
/// From the bottom left corner.
const RESULT_OFFSET: Vec2 = vec2(space::HAIR, -11.0);

/// The height of so many cards in a row of some width.
pub fn height(row_width: f32, count: usize) -> f32 {
    let width = (row_width + GAP) / count as f32 - GAP;
    width + TEXT_HEIGHT
}

/// Gives whether it was clicked.
pub fn show(ui: &mut Ui, place: Rect, language: Language, listing: &Listing) -> bool {
    let is_clicked = widgets::tile(ui, place, &listing.tower.name(language), false).clicked();
    let inside = place.shrink(space::PADDING);
    let (picture, words) = inside.split_top_bottom_at_y(inside.top() + inside.width());
    paint_picture(ui.painter(), picture, listing);
    paint_description(ui.painter(), words, language, listing);
    paint_result(ui.painter(), words, language, listing);
    is_clicked
}

fn paint_picture(painter: &Painter, rect: Rect, listing: &Listing) {
    let floor = match listing.builtin {
        Builtin::Classic => 0,
        Builtin::Spire => 6,
        Builtin::Fate => 4,
    };
    thumbnail::paint(painter, rect, &listing.tower, &State::new(&listing.tower), floor);
    if listing.tower.has_chance() {
        widgets::icon(painter, Art("icon-dice"), rect.max - Vec2::splat(space::GUTTER), DICE_SIDE);
    }
}

fn paint_description(painter: &Painter, rect: Rect, language: Language, listing: &Listing) {
    let tower = &listing.tower;
    Line::bold(tower.name(language), text::LARGE).within(rect.width()).left(painter, rect.min + NAME_OFFSET);

    let par = par_hp(listing).map_or("–".into(), |hp| hp.to_string());
    let facts = tr!(language, "card-facts", floors = tower.floors().len(), par = par);
    Line::bold(facts, text::SMALL).color(theme::ACCENT).within(rect.width()).left(painter, rect.min + FACTS_OFFSET);

    let blurb = match listing.builtin {
        Builtin::Classic => tr!(language, "blurb-classic"),
        Builtin::Spire => tr!(language, "blurb-spire"),
        Builtin::Fate => tr!(language, "blurb-fate"),
    };
    let blurb = wrap::layout(painter, blurb, theme::regular(text::SMALL), theme::DIM, rect.width() - BLURB_OFFSET.x);
    painter.galley(rect.min + BLURB_OFFSET, blurb, theme::DIM);
}

fn paint_result(painter: &Painter, rect: Rect, language: Language, listing: &Listing) {
    let left = rect.left_bottom() + RESULT_OFFSET;
    if listing.wins.is_empty() {
        Line::dim(tr!(language, "no-medal"), text::SMALL).color(theme::FAINT).left(painter, left);
    }
    let width = (rect.width() - RESULT_OFFSET.x) / listing.wins.len().max(1) as f32;
    for (index, win) in listing.wins.iter().enumerate() {
        let left = left + vec2(width * index as f32, 0.0);
        let (art, _) = medal(language, par_hp(listing).map(|par| Medal::of(win.hp, par)));
        paint_medal(painter, art, left + vec2(space::MARGIN, 0.0), icon::MEDIUM, win.hinted);
        let line = if win.hinted {
            Line::bold(tr!(language, "card-best-with-hints", hp = win.hp), text::SMALL).color(theme::DIM)
        } else {
            Line::bold(tr!(language, "card-best", hp = win.hp), text::SMALL).color(theme::GREEN)
        };
        line.within(width - icon::ROW - space::SNUG).left(painter, left + vec2(icon::ROW + space::TIGHT, 0.0));
    }
}

fn par_hp(listing: &Listing) -> Option<u64> {
    listing.par.as_ref()?.hp
}
