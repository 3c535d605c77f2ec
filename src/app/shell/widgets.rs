//! The few widgets that every screen is made of.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2,
};

use super::art::{self, Art};
use super::theme::{self, corner, height, space, stroke, text};
use super::{focus, wrap};

pub const BUTTON_HEIGHT: f32 = height::BUTTON;
/// Between the buttons of a row.
pub(super) const BUTTON_GAP: f32 = space::SNUG;
/// Between a button's label and its key.
const KEY_GAP: f32 = space::TIGHT;
/// How much smaller than the label a button's key is written.
const KEY_TEXT_REDUCTION: f32 = 3.0;
/// A button's label looks centred when it is this much above the middle.
const LABEL_LIFT: f32 = 1.0;
const TOOLTIP_WIDTH: f32 = 400.0;

/// A line that would have to be smaller than this is cut instead.
const SMALLEST_TEXT: f32 = 9.0;
/// Text does not shrink quite in proportion to its size, so it is made a little smaller and given a little more room.
const SHRINK_SLACK: f32 = 0.2;
const CUT_SLACK: f32 = 2.0;
/// An outline is a point wide for every so many points of type.
const TEXT_PER_OUTLINE: f32 = 11.0;

/// One line of text that gets smaller, and at last is cut, rather than overflow.
#[derive(Clone)]
pub struct Line {
    text: String,
    font: FontId,
    color: Color32,
    width: f32,
}

impl Line {
    pub fn bold(text: impl ToString, size: f32) -> Self {
        Self { text: text.to_string(), font: theme::bold(size), color: theme::TEXT, width: f32::INFINITY }
    }

    pub fn dim(text: impl ToString, size: f32) -> Self {
        Self { text: text.to_string(), font: theme::regular(size), color: theme::DIM, width: f32::INFINITY }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    fn lay_out(self, painter: &Painter) -> Arc<Galley> {
        let Self { text, mut font, color, width } = self;
        let whole = painter.layout_no_wrap(text.clone(), font.clone(), color);
        if whole.size().x <= width {
            return whole;
        }
        let fitting_size = (font.size * width / whole.size().x - SHRINK_SLACK).floor();
        font.size = fitting_size.max(font.size.min(SMALLEST_TEXT));
        let mut job = LayoutJob::simple_singleline(text, font, color);
        job.wrap = TextWrapping::truncate_at_width(width.max(0.0) + CUT_SLACK);
        painter.layout_job(job)
    }

    pub fn paint(self, painter: &Painter, align: Align2, pos: Pos2) -> Rect {
        let galley = self.lay_out(painter);
        let rect = align.anchor_size(pos, galley.size());
        painter.galley(rect.min, galley, theme::TEXT);
        rect
    }

    pub fn left(self, painter: &Painter, pos: Pos2) -> Rect {
        self.paint(painter, Align2::LEFT_CENTER, pos)
    }

    pub fn right(self, painter: &Painter, pos: Pos2) -> Rect {
        self.paint(painter, Align2::RIGHT_CENTER, pos)
    }

    pub fn centre(self, painter: &Painter, pos: Pos2) -> Rect {
        self.paint(painter, Align2::CENTER_CENTER, pos)
    }

    /// With a dark edge, to stand out from the board.
    pub fn outlined(self, painter: &Painter, align: Align2, pos: Pos2) {
        let edge = theme::OUTLINE.gamma_multiply_u8(self.color.a());
        let pixels = (self.font.size / TEXT_PER_OUTLINE * painter.pixels_per_point()).round().max(1.0);
        let reach = pixels / painter.pixels_per_point();
        let galley = self.lay_out(painter);
        let corner = align.anchor_size(pos, galley.size()).min;
        for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            painter.galley_with_override_text_color(corner + reach * vec2(x as f32, y as f32), galley.clone(), edge);
        }
        painter.galley(corner, galley, theme::TEXT);
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let galley = self.within(ui.available_width()).lay_out(ui.painter());
        ui.label(galley)
    }
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>, size: f32, color: Color32) {
    ui.label(wrap::layout(ui.painter(), text.into(), theme::regular(size), color, ui.available_width()));
}

pub fn tooltip(response: Response, text: impl Into<String>) -> Response {
    response.on_hover_ui(|ui| {
        ui.label(wrap::layout(ui.painter(), text.into(), theme::regular(text::BODY), theme::TEXT, TOOLTIP_WIDTH));
    })
}

pub fn icon(painter: &Painter, art: Art, centre: Pos2, side: f32) {
    art::paint(painter, art, Rect::from_center_size(centre, Vec2::splat(side)));
}

/// Takes a strip of the full width.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Cuts a rectangle into equal columns.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + vec2(pitch * index as f32, 0.0), vec2(pitch - gap, rect.height()))
    })
}

/// A child that lays out within `rect` and leaves its parent's cursor alone.
pub fn region(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Min)))
}

pub fn card(ui: &mut Ui, rect: Rect) -> Ui {
    ui.painter().rect_filled(rect, corner::CARD, theme::CARD);
    region(ui, rect.shrink(space::PADDING))
}

pub fn scrolling<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().id_salt(ui.unique_id()).auto_shrink(false).animated(false).show(ui, content).inner
}

/// Whether a row of a long list is so far out of sight that its widgets, of which there are `count`, are left out.
/// Nearer rows are made, so that the focus can move onto them.
pub fn skip_if_far(ui: &mut Ui, row: Rect, count: usize) -> bool {
    let sight = ui.clip_rect();
    let is_far = !sight.expand(sight.height()).intersects(row);
    if is_far {
        ui.skip_ahead_auto_ids(count);
    }
    is_far
}

pub(super) fn next_id(ui: &mut Ui) -> egui::Id {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    id
}

/// A raised surface that can be clicked or focused. The caller paints what is on it.
pub fn tile(ui: &mut Ui, rect: Rect, label: &str, marked: bool) -> Response {
    let response = surface(ui, rect, label, true, (theme::RAISED, theme::HOVERED));
    if marked {
        ui.painter().rect_stroke(rect, corner::BUTTON, (stroke::THIN, theme::ACCENT), StrokeKind::Inside);
    }
    response
}

/// A [`tile`] in any colours: its usual one, and the one under the pointer or the focus.
pub fn surface(ui: &mut Ui, rect: Rect, label: &str, enabled: bool, colors: (Color32, Color32)) -> Response {
    let (fill, lit) = colors;
    let id = next_id(ui);
    let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, enabled, label));
    let is_focused = focus::offer(&response, label);
    let is_lit = enabled && (response.hovered() || is_focused);
    ui.painter().rect_filled(rect, corner::BUTTON, if is_lit { lit } else { fill });
    if is_focused {
        let ring = if fill == theme::ACCENT { Color32::WHITE } else { theme::ACCENT };
        ui.painter().rect_stroke(rect, corner::BUTTON, (stroke::FOCUS, ring), StrokeKind::Inside);
    }
    if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
}

pub struct Button {
    label: String,
    key: String,
    size: f32,
    tint: Tint,
    enabled: bool,
}

#[derive(Clone, Copy)]
pub struct Tint {
    pub fill: Color32,
    /// Under the pointer or the focus.
    pub lit: Color32,
    pub ink: Color32,
    pub key_ink: Color32,
}

impl Tint {
    const PLAIN: Self = Self { fill: theme::RAISED, lit: theme::HOVERED, ink: theme::TEXT, key_ink: theme::DIM };
    const PRIMARY: Self = Self { fill: theme::ACCENT, lit: theme::YELLOW, ink: theme::OUTLINE, key_ink: theme::RAISED };

    fn disabled() -> Self {
        Self { fill: theme::RAISED.gamma_multiply(0.5), lit: theme::CARD, ink: theme::FAINT, key_ink: theme::FAINT }
    }
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), key: String::new(), size: text::LABEL, tint: Tint::PLAIN, enabled: true }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn text_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn primary(self, primary: bool) -> Self {
        self.tinted(if primary { Tint::PRIMARY } else { Tint::PLAIN })
    }

    /// It looks as if it would not work, and can still be pressed.
    pub fn muted(self) -> Self {
        self.tinted(Tint { ink: theme::FAINT, ..Tint::PLAIN })
    }

    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let tint = if self.enabled { self.tint } else { Tint::disabled() };
        let response = surface(ui, rect, &self.label, self.enabled, (tint.fill, tint.lit));
        let painter = ui.painter();
        let key_size = (self.size - KEY_TEXT_REDUCTION).min(text::SMALL);
        let key = Line::dim(&self.key, key_size).color(tint.key_ink).within(rect.width() / 2.0).lay_out(painter);
        let key_width = if self.key.is_empty() { 0.0 } else { key.size().x + KEY_GAP };
        let label = Line::bold(self.label, self.size)
            .color(tint.ink)
            .within(rect.width() - key_width - space::PADDING)
            .centre(painter, rect.center() - vec2(key_width / 2.0, LABEL_LIFT));
        painter.galley(label.right_center() + vec2(KEY_GAP, LABEL_LIFT - key.size().y / 2.0), key, tint.key_ink);
        response
    }

    /// Across the full width.
    pub fn show(self, ui: &mut Ui) -> Response {
        let rect = strip(ui, BUTTON_HEIGHT);
        self.at(ui, rect)
    }
}

/// Buttons side by side. Gives the value of the one that was clicked.
pub fn button_row<T>(
    ui: &mut Ui,
    rect: Rect,
    buttons: impl IntoIterator<Item = (Button, T), IntoIter: ExactSizeIterator>,
) -> Option<T> {
    let buttons = buttons.into_iter();
    let places = columns(rect, buttons.len(), BUTTON_GAP);
    let mut chosen = None;
    for ((button, value), place) in buttons.zip(places) {
        if button.at(ui, place).clicked() {
            chosen = Some(value);
        }
    }
    chosen
}

/// A track that is filled from the left. The colours are the track's and the filling's.
pub fn bar(painter: &Painter, rect: Rect, share: f32, colors: (Color32, Color32)) {
    let (track, fill) = colors;
    let radius = (rect.height() / 2.0).min(corner::ROW);
    let (filled, _) = rect.split_left_right_at_fraction(share);
    painter.rect_filled(rect, radius, track);
    painter.rect_filled(filled, radius, fill);
}
