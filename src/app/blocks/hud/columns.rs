//! The cards and tables beside the field, and the status line under it.

use bevy_egui::egui::{Color32, Rect, Vec2, pos2, vec2};
use strum::VariantArray;

use super::view::{Column, Hud};
use crate::app::blocks::controls::Control;
use crate::app::blocks::pieces::paint_piece;
use crate::app::blocks::wording;
use crate::app::shell::bindings::Scheme;
use crate::app::shell::theme::{corner, height, space, text};
use crate::app::shell::widgets::Line;
use crate::blocks::penalty::Kind;
use crate::blocks::{Block, Piece, TOLERATED_PENALTIES};
use crate::tr;

const ROW_HEIGHT: f32 = 24.0;
/// The most of a row's width that its value takes.
const VALUE_SHARE: f32 = 0.6;
/// From a card's top left corner.
const HEADING_OFFSET: Vec2 = vec2(space::MARGIN, 18.0);
/// From a card's middle.
const PIECE_OFFSET: Vec2 = vec2(0.0, 11.0);
const GREETING_OFFSETS: [Vec2; 2] = [vec2(0.0, -17.0), vec2(0.0, 15.0)];
const PIECE_CELL: f32 = 24.0;
/// From the middle of the field's bottom edge.
const STATUS_OFFSET: Vec2 = vec2(0.0, 25.0);
/// The score takes an announcement's colour for this share of the announcement's time.
const SCORE_HIGHLIGHT: f32 = 0.3;

struct Row {
    label: String,
    value: String,
    color: Color32,
}

impl Row {
    fn new(label: String, value: impl ToString, color: Color32) -> Self {
        Self { label, value: value.to_string(), color }
    }
}

pub fn paint(hud: &Hud) {
    let left = Column::within(hud.layout.left);
    score(hud, left.top);
    table(hud, left.table, progress_rows(hud).into_iter().chain(penalty_rows(hud)));
    greeting(hud, left.bottom);

    let right = Column::within(hud.layout.right);
    piece(hud, right.top, tr!(hud.language, "next-piece"), Some(hud.game.next));
    table(hud, right.table, key_rows(hud));
    piece(hud, right.bottom, tr!(hud.language, "held-piece"), hud.game.held);

    if hud.profile.shows_status {
        status_line(hud);
    }
}

fn card(hud: &Hud, rect: Rect, heading: String) {
    hud.painter.rect_filled(rect, corner::CARD, hud.colors.card);
    Line::bold(heading, text::SMALL).color(hud.colors.modest).left(&hud.painter, rect.min + HEADING_OFFSET);
}

/// Labels on the left and values on the right, from the top down.
fn table(hud: &Hud, rect: Rect, rows: impl IntoIterator<Item = Row>) {
    let mut y = rect.top() + ROW_HEIGHT / 2.0;
    for row in rows {
        let value = Line::bold(row.value, text::BODY)
            .color(row.color)
            .within(rect.width() * VALUE_SHARE)
            .right(&hud.painter, pos2(rect.right(), y));
        Line::dim(row.label, text::SMALL)
            .color(hud.colors.modest)
            .within(value.left() - rect.left() - space::SNUG)
            .left(&hud.painter, pos2(rect.left(), y));
        y += ROW_HEIGHT;
    }
}

fn score(hud: &Hud, rect: Rect) {
    let Hud { language, colors, round, game, .. } = *hud;
    card(hud, rect, tr!(language, "score"));
    let color = match &round.banner {
        Some(banner) if round.progress(banner) < SCORE_HIGHLIGHT => colors.of_tone(banner.what.heading.tone),
        Some(_) | None => colors.strong,
    };
    Line::bold(game.score, text::BANNER)
        .color(color)
        .within(rect.width() - 2.0 * space::MARGIN)
        .centre(&hud.painter, rect.center() - vec2(0.0, space::TIGHT));
    let record = if round.has_set_record {
        Row::new(tr!(language, "new-record"), game.score, colors.pass)
    } else {
        Row::new(tr!(language, "record"), round.records.of(game.mode), colors.strong)
    };
    table(hud, rect.shrink(space::MARGIN).with_min_y(rect.bottom() - height::BAR), [record]);
}

/// The budget, and how a challenge stands.
fn progress_rows(hud: &Hud) -> Vec<Row> {
    let Hud { language, colors, game, .. } = *hud;
    let mut rows = vec![Row::new(tr!(language, "moves-left"), game.moves_left, colors.strong)];
    if !game.mode.is_challenge {
        return rows;
    }
    if game.has_won {
        rows.push(Row::new(tr!(language, "challenge"), tr!(language, "won"), colors.pass));
    } else {
        let cleared = format!("{} / {}", game.rows_cleared, game.rows_needed());
        rows.push(Row::new(tr!(language, "challenge-rows"), cleared, colors.strong));
    }
    let color = if game.penalties < TOLERATED_PENALTIES { colors.strong } else { colors.fault };
    rows.push(Row::new(tr!(language, "penalties"), format!("{} / {TOLERATED_PENALTIES}", game.penalties), color));
    rows
}

/// The penalties that are still in force.
fn penalty_rows(hud: &Hud) -> Vec<Row> {
    let Hud { language, colors, game, .. } = *hud;
    let row = |kind, lasts: String| Row::new(wording::penalty_name(language, kind), lasts, colors.fault);
    let mut rows = Vec::new();
    if let Some(speed) = game.speed {
        let seconds = tr!(language, "seconds", seconds = speed.lasts.as_secs() + 1);
        rows.push(row(Kind::Speed, format!("{}  {seconds}", wording::factor(speed.percent))));
    }
    if game.is_flipped {
        rows.push(row(Kind::Flip, tr!(language, "until-a-clear")));
    }
    if game.spawn_row > 0 {
        rows.push(row(Kind::Sink, tr!(language, "until-a-clear")));
    }
    rows
}

fn key_rows(hud: &Hud) -> Vec<Row> {
    let mut rows = Vec::new();
    for &control in Control::VARIANTS {
        if control != Control::Pause || hud.game.mode.allows_pause() {
            rows.push(Row::new(control.name(hud.language), hud.profile.bindings.labels(control), hud.colors.modest));
        }
    }
    rows
}

fn greeting(hud: &Hud, rect: Rect) {
    hud.painter.rect_filled(rect, corner::CARD, hud.colors.card);
    let lines = wording::greeting(hud.language, hud.round.greeting_seed);
    for (line, offset) in lines.into_iter().zip(GREETING_OFFSETS) {
        Line::bold(line, text::TITLE)
            .color(hud.colors.modest)
            .within(rect.width() - 2.0 * space::PADDING)
            .centre(&hud.painter, rect.center() + offset);
    }
}

fn piece(hud: &Hud, rect: Rect, heading: String, piece: Option<Piece>) {
    card(hud, rect, heading);
    if let Some(piece) = piece {
        let color = hud.colors.of_block(hud.game, Block::Of(piece.shape));
        paint_piece(&hud.painter, piece, color, rect.center() + PIECE_OFFSET, PIECE_CELL);
    }
}

fn status_line(hud: &Hud) {
    let Hud { language, game, .. } = *hud;
    let difficulty = game.mode.difficulty;
    let words = tr!(
        language,
        "status-line",
        difficulty = wording::difficulty(language, difficulty),
        rating = difficulty.rating(game.score, game.is_flipped),
        speed = wording::rows_a_second(game.gravity_interval()),
        rows = game.rows_cleared,
    );
    Line::bold(words, text::BODY)
        .color(hud.colors.modest)
        .centre(&hud.painter, hud.layout.field.center_bottom() + STATUS_OFFSET);
}
