//! What is drawn over the rest: an announcement, the pause, the question whether to give up, or the result.

use bevy_egui::egui::{Color32, Painter, Rect, StrokeKind, Ui, vec2};

use super::view::{Column, Hud};
use crate::app::blocks::controls::Control;
use crate::app::blocks::round::LeaveRound;
use crate::app::blocks::wording;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, space, stroke, text};
use crate::app::shell::widgets::Line;
use crate::app::shell::wrap;
use crate::blocks::Ending;
use crate::text::Describe;
use crate::tr;

const PLATE_WIDTH: f32 = 380.0;
const PLATE_CORNER: f32 = 12.0;
const PLATE_HEADING_TEXT: f32 = 26.0;
/// From a plate's top, to its heading's middle and to its detail's top.
const HEADING_Y: f32 = 26.0;
const DETAIL_Y: f32 = 47.0;

const PAUSE_HEIGHT: f32 = 84.0;
const QUESTION_HEIGHT: f32 = 122.0;
const SIDE_QUESTION_HEIGHT: f32 = 134.0;
const SIDE_BANNER_HEIGHT: f32 = 96.0;

const BANNER_TEXT: f32 = 72.0;
const BANNER_OPACITY: f32 = 0.8;
/// Where the banner starts and how far it rises, as shares of the field's height.
const BANNER_START: f32 = 0.36;
const BANNER_RISE: f32 = 0.1;
/// Shares of an announcement's time: when the banner has faded, how long that takes, and how long the plate's takes.
const BANNER_END: f32 = 0.4;
const BANNER_FADE: f32 = 0.2;
const PLATE_FADE: f32 = 1.0 / 6.0;

const RESULT_HEIGHT: f32 = 276.0;
const RESULT_MARGIN: f32 = 18.0;
const RESULT_FOOT: f32 = 60.0;
/// The middles of the result's lines, from its top.
const SCORE_Y: f32 = 108.0;
const FACTS_Y: f32 = 154.0;
const RECORD_Y: f32 = 184.0;

pub fn show(ui: &mut Ui, hud: &Hud) -> Option<Request> {
    if let Some(ending) = hud.game.ending {
        return result(ui, hud, ending);
    }
    if hud.round.is_asking {
        question(hud);
    } else if hud.round.is_paused {
        pause(hud);
    } else {
        banner(hud);
    }
    None
}

/// A card with a heading and a line under it.
struct Plate {
    heading: String,
    detail: String,
    color: Color32,
}

impl Plate {
    fn paint(self, hud: &Hud, painter: &Painter, rect: Rect) {
        painter.rect(rect, PLATE_CORNER, hud.colors.card, (stroke::FOCUS, self.color), StrokeKind::Inside);
        let width = rect.width() - 2.0 * space::PADDING;
        Line::bold(self.heading, PLATE_HEADING_TEXT)
            .color(self.color)
            .within(width)
            .centre(painter, rect.center_top() + vec2(0.0, HEADING_Y));
        let detail = wrap::layout(painter, self.detail, theme::regular(text::BODY), hud.colors.strong, width);
        painter.galley(rect.center_top() + vec2(-detail.size().x / 2.0, DETAIL_Y), detail, hud.colors.strong);
    }
}

fn over_field(hud: &Hud, height: f32) -> Rect {
    Rect::from_center_size(hud.layout.field.center(), vec2(PLATE_WIDTH, height))
}

/// At the foot of the left column's table.
fn beside_field(hud: &Hud, height: f32) -> Rect {
    let room = Column::within(hud.layout.left).table.expand2(vec2(space::MARGIN, space::TIGHT));
    room.with_min_y(room.bottom() - height)
}

/// It is spelt out beside the field. Only its heading shows over the field, and the blocks show through that.
fn banner(hud: &Hud) {
    let Some(banner) = &hud.round.banner else { return };
    let progress = hud.round.progress(banner);
    let heading = banner.what.heading.describe(hud.language);
    let color = hud.colors.of_tone(banner.what.heading.tone);
    let mut painter = hud.painter.clone();

    painter.set_opacity(((1.0 - progress) / PLATE_FADE).clamp(0.0, 1.0));
    let plate = Plate { heading: heading.clone(), detail: banner.what.detail.describe(hud.language), color };
    plate.paint(hud, &painter, beside_field(hud, SIDE_BANNER_HEIGHT));

    painter.set_opacity(((BANNER_END - progress) / BANNER_FADE).clamp(0.0, BANNER_OPACITY));
    let field = hud.layout.field;
    let centre = field.lerp_inside(vec2(0.5, BANNER_START - BANNER_RISE * progress));
    Line::bold(heading, BANNER_TEXT).color(color).within(field.width()).centre(&painter, centre);
}

fn pause(hud: &Hud) {
    let plate = Plate {
        heading: tr!(hud.language, "paused"),
        detail: tr!(hud.language, "resume-how"),
        color: hud.colors.warning,
    };
    plate.paint(hud, &hud.painter, over_field(hud, PAUSE_HEIGHT));
}

/// It keeps off the field while the game goes on.
fn question(hud: &Hud) {
    let plate = Plate {
        heading: tr!(hud.language, "give-up"),
        detail: tr!(hud.language, "give-up-how", key = hud.profile.bindings.label(Control::Abandon)),
        color: hud.colors.warning,
    };
    let rect =
        if hud.round.is_paused { over_field(hud, QUESTION_HEIGHT) } else { beside_field(hud, SIDE_QUESTION_HEIGHT) };
    plate.paint(hud, &hud.painter, rect);
}

fn result(ui: &mut Ui, hud: &Hud, ending: Ending) -> Option<Request> {
    let Hud { language, colors, round, game, .. } = *hud;
    let rect = over_field(hud, RESULT_HEIGHT);
    let (heading, tone) = wording::outcome(language, game, ending);
    let plate = Plate { heading, detail: wording::ending_reason(language, ending), color: colors.of_tone(tone) };
    plate.paint(hud, &hud.painter, rect);

    let line_at = |y| rect.center_top() + vec2(0.0, y);
    Line::bold(game.score, text::BANNER).color(colors.strong).centre(&hud.painter, line_at(SCORE_Y));
    let rating = game.mode.difficulty.rating(game.score, game.is_flipped);
    let facts = tr!(language, "result-facts", rows = game.rows_cleared, rating = rating);
    Line::dim(facts, text::LABEL).color(colors.modest).centre(&hud.painter, line_at(FACTS_Y));
    let record = if round.has_set_record {
        Line::bold(tr!(language, "new-record"), text::LARGE).color(colors.pass)
    } else {
        let words = format!("{} {}", tr!(language, "record"), round.records.of(game.mode));
        Line::dim(words, text::LABEL).color(colors.modest)
    };
    record.centre(&hud.painter, line_at(RECORD_Y));

    let foot = rect.shrink(RESULT_MARGIN).with_min_y(rect.bottom() - RESULT_FOOT);
    let ok = colors.primary_button(tr!(language, "ok")).key("Enter");
    ok.at(ui, foot).clicked().then(|| LeaveRound.into())
}
