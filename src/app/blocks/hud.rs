//! Everything round the field: the frame, the budget bars, the four corners and the announcements.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};
use strum::VariantArray;

use super::colors::Colors;
use super::controls::Control;
use super::field::BLOCK;
use super::layout::Layout;
use super::{Command, Profile, Round, wording};
use crate::app::shell::widgets::Line;
use crate::app::shell::wrap;
use crate::app::shell::{art, theme};
use crate::blocks::penalty::Kind;
use crate::blocks::{Block, Ending, Game, Piece, SEGMENTS, TOLERATED_PENALTIES};
use crate::text::{Describe, Language};
use crate::tr;

const CORNER_HEIGHT: f32 = 140.0;
const LINE_HEIGHT: f32 = 24.0;

struct Hud<'a> {
    painter: Painter,
    language: Language,
    colors: Colors,
    round: &'a Round,
    game: &'a Game,
    layout: &'a Layout,
}

pub(super) fn show(
    ui: &mut Ui,
    language: Language,
    profile: &Profile,
    round: &Round,
    layout: &Layout,
) -> Option<Command> {
    let hud = Hud {
        painter: ui.painter().clone(),
        language,
        colors: profile.palette().into(),
        round,
        game: &round.game,
        layout,
    };
    let [[score, standing, greeting], [next, keys, held]] = [layout.left, layout.right].map(|column| {
        let (top, rest) = column.split_top_bottom_at_y(column.top() + CORNER_HEIGHT);
        let (middle, bottom) = rest.split_top_bottom_at_y(column.bottom() - CORNER_HEIGHT);
        [top, middle.shrink2(vec2(12.0, 14.0)), bottom]
    });
    hud.walls();
    hud.score(score);
    hud.standing(standing);
    hud.greeting(greeting);
    hud.piece(next, tr!(language, "next-piece"), Some(round.game.next));
    hud.keys(keys, profile);
    hud.piece(held, tr!(language, "held-piece"), round.game.held);
    if profile.shows_status {
        hud.status();
    }
    match round.game.ending {
        Some(ending) => return hud.result(ui, ending),
        None if round.is_asking => hud.question(profile, standing),
        None if round.is_paused => hud.pause(profile),
        None => hud.banner(standing),
    }
    None
}

/// A piece in its orientation, centred on a point.
pub(super) fn paint_piece(painter: &Painter, piece: Piece, color: Color32, centre: Pos2, cell: f32) {
    let corners = piece.at(0, 0).cells().map(|at| pos2(at.col.into(), at.row.into()) * cell);
    let offset = centre - Rect::from_points(&corners).center();
    for corner in corners {
        art::paint_tinted(painter, BLOCK, Rect::from_center_size(corner + offset, Vec2::splat(cell)), color);
    }
}

impl Hud<'_> {
    fn walls(&self) {
        let (Layout { field, cell, .. }, colors, lit) = (*self.layout, &self.colors, self.game.lit_segments());
        let frame = self.game.speed.map_or(colors.mild, |_| colors.fault);
        for y in [field.top() - 5.0, field.bottom() + 5.0] {
            let beam = Rect::from_center_size(pos2(field.center().x, y), vec2(field.width() + 2.0 * cell, 6.0));
            self.painter.rect_filled(beam, 3, frame);
        }
        let glow = match lit {
            0..=3 => colors.fault,
            4..=6 => colors.warning,
            _ => colors.strong,
        };
        for (segment, x) in (0..SEGMENTS)
            .flat_map(|segment| [field.left() - cell * 0.6, field.right() + cell * 0.6].map(|x| (segment, x)))
        {
            let centre = pos2(x, field.bottom() - (segment as f32 + 0.5) * cell);
            let color = if segment < lit { glow } else { colors.mild };
            self.painter.rect_filled(Rect::from_center_size(centre, vec2(cell * 0.6, cell - 4.0)), 3, color);
        }
    }

    fn card(&self, rect: Rect, heading: String) {
        self.painter.rect_filled(rect, 10, self.colors.card);
        Line::bold(heading, 13.0).color(self.colors.modest).left(&self.painter, rect.min + vec2(12.0, 18.0));
    }

    /// Labels on the left and values on the right, from the top down.
    fn table(&self, rect: Rect, rows: impl IntoIterator<Item = (String, String, Color32)>) {
        for ((label, value, color), index) in rows.into_iter().zip(0_u8..) {
            let y = rect.top() + (f32::from(index) + 0.5) * LINE_HEIGHT;
            let value = Line::bold(value, 14.0)
                .color(color)
                .within(rect.width() * 0.6)
                .right(&self.painter, pos2(rect.right(), y));
            let label = Line::dim(label, 13.0).color(self.colors.modest);
            label.within(value.left() - rect.left() - 6.0).left(&self.painter, pos2(rect.left(), y));
        }
    }

    fn score(&self, rect: Rect) {
        let (colors, game, record) = (&self.colors, self.game, self.round.records.of(self.game.mode));
        self.card(rect, tr!(self.language, "score"));
        let latest = self.round.banner.as_ref().filter(|banner| self.round.progress(banner) < 0.3);
        let color = latest.map_or(colors.strong, |banner| colors.of_tone(banner.what[0].tone));
        Line::bold(game.score, 46.0)
            .color(color)
            .within(rect.width() - 24.0)
            .centre(&self.painter, rect.center() - vec2(0.0, 4.0));
        let row = match self.round.has_set_record {
            true => (tr!(self.language, "new-record"), game.score.to_string(), colors.pass),
            false => (tr!(self.language, "record"), record.to_string(), colors.strong),
        };
        self.table(rect.shrink(12.0).with_min_y(rect.bottom() - 34.0), [row]);
    }

    /// The budget, the challenge and the penalties that are still in force.
    fn standing(&self, rect: Rect) {
        let (language, colors, game) = (self.language, &self.colors, self.game);
        let mut rows = vec![(tr!(language, "moves-left"), game.moves_left.to_string(), colors.strong)];
        if game.mode.is_challenge {
            let goal = game.rows_needed();
            let warning = if game.penalties < TOLERATED_PENALTIES { colors.strong } else { colors.fault };
            rows.extend([
                match game.has_won {
                    true => (tr!(language, "challenge"), tr!(language, "won"), colors.pass),
                    false => {
                        (tr!(language, "challenge-rows"), format!("{} / {goal}", game.rows_cleared), colors.strong)
                    }
                },
                (tr!(language, "penalties"), format!("{} / {TOLERATED_PENALTIES}", game.penalties), warning),
            ]);
        }
        let until_clear = || tr!(language, "until-a-clear");
        let seconds = |lasts: std::time::Duration| tr!(language, "seconds", seconds = lasts.as_secs() + 1);
        let lasting = [
            game.speed
                .map(|speed| (Kind::Speed, format!("{}  {}", wording::factor(speed.percent), seconds(speed.lasts)))),
            game.is_flipped.then(|| (Kind::Flip, until_clear())),
            (game.spawn_row > 0).then(|| (Kind::Sink, until_clear())),
        ];
        rows.extend(
            lasting
                .into_iter()
                .flatten()
                .map(|(kind, value)| (wording::penalty(language, kind)[0].clone(), value, colors.fault)),
        );
        self.table(rect, rows);
    }

    fn greeting(&self, rect: Rect) {
        self.painter.rect_filled(rect, 10, self.colors.card);
        for (line, y) in wording::greeting(self.language, self.round.greeting).into_iter().zip([-17.0, 15.0]) {
            Line::bold(line, 22.0)
                .color(self.colors.modest)
                .within(rect.width() - 20.0)
                .centre(&self.painter, rect.center() + vec2(0.0, y));
        }
    }

    fn piece(&self, rect: Rect, heading: String, piece: Option<Piece>) {
        self.card(rect, heading);
        if let Some(piece) = piece {
            let color = self.colors.of_block(self.game, Block::Of(piece.shape));
            paint_piece(&self.painter, piece, color, rect.center() + vec2(0.0, 11.0), 24.0);
        }
    }

    fn keys(&self, rect: Rect, profile: &Profile) {
        let usable =
            Control::VARIANTS.iter().filter(|&&control| control != Control::Pause || self.game.mode.allows_pause());
        let row = |&control: &Control| {
            (self.language.format(control.into(), None), profile.bindings.labels(control), self.colors.modest)
        };
        self.table(rect, usable.map(row));
    }

    fn status(&self) {
        let (game, difficulty) = (self.game, self.game.mode.difficulty);
        let words = tr!(
            self.language,
            "status-line",
            difficulty = wording::difficulty(self.language, difficulty),
            rating = difficulty.rating(game.score, game.is_flipped),
            speed = wording::rows_a_second(game.gravity_interval()),
            rows = game.rows_cleared,
        );
        Line::bold(words, 14.0)
            .color(self.colors.modest)
            .centre(&self.painter, self.layout.field.center_bottom() + vec2(0.0, 25.0));
    }

    /// A plate with a heading and a line under it.
    fn plate(&self, painter: &Painter, rect: Rect, (heading, color): (String, Color32), detail: String) {
        painter.rect(rect, 12, self.colors.card, (2.0, color), StrokeKind::Inside);
        let width = rect.width() - 20.0;
        Line::bold(heading, 26.0).color(color).within(width).centre(painter, rect.center_top() + vec2(0.0, 26.0));
        let detail = wrap::layout(painter, detail, theme::regular(14.0), self.colors.strong, width);
        painter.galley(rect.center_top() + vec2(-detail.size().x / 2.0, 47.0), detail, self.colors.strong);
    }

    /// The latest is spelt out in `column`. Only its heading shows over the field, and the blocks show through it.
    fn banner(&self, column: Rect) {
        let Some(banner) = &self.round.banner else { return };
        let (progress, [heading, detail], mut painter) =
            (self.round.progress(banner), &banner.what, self.painter.clone());
        let (words, color) = (heading.describe(self.language), self.colors.of_tone(heading.tone));
        painter.set_opacity(((1.0 - progress) * 6.0).clamp(0.0, 1.0));
        let plate = column.expand2(vec2(12.0, 4.0)).with_min_y(column.bottom() - 92.0);
        self.plate(&painter, plate, (words.clone(), color), detail.describe(self.language));
        painter.set_opacity((2.0 - progress * 5.0).clamp(0.0, 0.8));
        let centre = self.layout.field.lerp_inside(vec2(0.5, 0.36 - 0.1 * progress));
        Line::bold(words, 72.0).color(color).within(self.layout.field.width()).centre(&painter, centre);
    }

    fn pause(&self, profile: &Profile) {
        let detail = tr!(self.language, "resume-how", key = profile.bindings.label(Control::Pause));
        let rect = Rect::from_center_size(self.layout.field.center(), vec2(380.0, 84.0));
        self.plate(&self.painter, rect, (tr!(self.language, "paused"), self.colors.warning), detail);
    }

    /// It keeps off the field while the game goes on.
    fn question(&self, profile: &Profile, column: Rect) {
        let detail = tr!(self.language, "give-up-how", key = profile.bindings.label(Control::Abandon));
        let rect = if self.round.is_paused {
            Rect::from_center_size(self.layout.field.center(), vec2(380.0, 122.0))
        } else {
            column.expand2(vec2(12.0, 4.0)).with_min_y(column.bottom() - 130.0)
        };
        self.plate(&self.painter, rect, (tr!(self.language, "give-up"), self.colors.warning), detail);
    }

    fn result(&self, ui: &mut Ui, ending: Ending) -> Option<Command> {
        let (language, colors, game) = (self.language, &self.colors, self.game);
        let (heading, tone, reason) = wording::ending(language, game, ending);
        let rect = Rect::from_center_size(self.layout.field.center(), vec2(380.0, 276.0));
        self.plate(&self.painter, rect, (heading, colors.of_tone(tone)), reason);
        Line::bold(game.score, 46.0).color(colors.strong).centre(&self.painter, rect.center_top() + vec2(0.0, 108.0));
        let rating = game.mode.difficulty.rating(game.score, game.is_flipped);
        let facts = tr!(language, "result-facts", rows = game.rows_cleared, rating = rating);
        Line::dim(facts, 15.0).color(colors.modest).centre(&self.painter, rect.center_top() + vec2(0.0, 154.0));
        let record = match self.round.has_set_record {
            true => Line::bold(tr!(language, "new-record"), 19.0).color(colors.pass),
            false => Line::dim(format!("{} {}", tr!(language, "record"), self.round.records.of(game.mode)), 15.0)
                .color(colors.modest),
        };
        record.centre(&self.painter, rect.center_top() + vec2(0.0, 184.0));
        let foot = rect.shrink(18.0).with_min_y(rect.bottom() - 60.0);
        colors.button(tr!(language, "ok"), "Enter", true).at(ui, foot).clicked().then_some(Command::Back)
    }
}
