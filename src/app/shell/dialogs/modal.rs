//! The cards that dialogs are drawn on.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, Vec2, vec2};

use super::stack::CloseDialog;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, corner, height, space, stroke, text};
use crate::app::shell::widgets::{Button, Line, button_row, paragraph, region, scrolling};
use crate::app::shell::{focus, window};
use crate::text::Language;
use crate::tr;

/// What a dialog's title takes of its height.
pub const HEAD_HEIGHT: f32 = 46.0;
const TITLE_MIDDLE: f32 = 15.0;
const CLOSE_BUTTON: Vec2 = vec2(92.0, height::CARD_BUTTON);
/// What stays free of the window around the largest dialog, its own margins included.
const SURROUND: Vec2 = vec2(64.0, 58.0);
const BACKDROP_OPACITY: f32 = 0.82;
const HELP_SIZE: Vec2 = vec2(720.0, 440.0);

/// Buttons along the bottom of a dialog.
pub fn foot<T, const COUNT: usize>(ui: &mut Ui, buttons: [(Button, T); COUNT]) -> Option<T> {
    let place = ui.max_rect().with_min_y(ui.max_rect().bottom() - height::LARGE_BUTTON);
    button_row(ui, place, buttons)
}

pub fn cancel(language: Language) -> (Button, Request) {
    (Button::new(tr!(language, "cancel")).key("Esc"), CloseDialog.into())
}

/// Each line of `words` is a paragraph.
pub fn help(ui: &Ui, language: Language, words: &str) -> Option<Request> {
    dialog(ui, language, &tr!(language, "help"), HELP_SIZE, |ui| {
        scrolling(ui, |ui| {
            for line in words.lines() {
                paragraph(ui, line, text::BODY, theme::TEXT);
            }
        });
        None
    })
}

/// A card over the dimmed screen, with a title and a button that closes it.
pub fn dialog(
    ui: &Ui,
    language: Language,
    title: &str,
    size: Vec2,
    content: impl FnOnce(&mut Ui) -> Option<Request>,
) -> Option<Request> {
    let context = ui.ctx();
    let screen = window::screen(context);
    let size = size.min(screen.size() - SURROUND);
    let id = egui::Id::new((size.x as u32, size.y as u32));
    // egui hides a new dialog for a frame while it measures it, so its own backdrop would flash between two dialogs.
    let backdrop = theme::WINDOW.gamma_multiply(BACKDROP_OPACITY);
    context.layer_painter(ui.layer_id()).rect_filled(context.viewport_rect(), 0, backdrop);
    let area = egui::Modal::default_area(id).constrain_to(screen);

    show_card(ui, id, area, frame(theme::HOVERED, space::WIDE), |ui| {
        let (_, inside) = ui.allocate_space(size);
        let (head, body) = inside.split_top_bottom_at_y(inside.top() + HEAD_HEIGHT);
        Line::bold(title, text::TITLE)
            .color(theme::ACCENT)
            .within(head.width() - CLOSE_BUTTON.x - space::SECTION)
            .left(ui.painter(), head.left_top() + vec2(0.0, TITLE_MIDDLE));
        // The content comes first, so that its first widget gets the focus.
        let asked = content(&mut region(ui, body));
        let place = Align2::RIGHT_TOP.anchor_size(head.right_top(), CLOSE_BUTTON);
        let is_closed = Button::new(tr!(language, "close")).key("Esc").text_size(text::BODY).at(ui, place).clicked();
        if asked.is_none() && is_closed { Some(CloseDialog.into()) } else { asked }
    })
}

/// A card at a given place, over a screen that stays bright.
pub fn sheet(ui: &Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> Option<Request>) -> Option<Request> {
    let id = egui::Id::new("sheet");
    let area = egui::Modal::default_area(id).anchor(Align2::LEFT_TOP, rect.min.to_vec2());
    let frame = frame(theme::ACCENT, space::INSET);
    show_card(ui, id, area, frame, |ui| {
        let (_, inside) = ui.allocate_space(rect.size() - frame.total_margin().sum());
        content(&mut region(ui, inside))
    })
}

fn frame(edge: Color32, margin: f32) -> egui::Frame {
    egui::Frame::new().fill(theme::CARD).stroke((stroke::THIN, edge)).corner_radius(corner::DIALOG).inner_margin(margin)
}

/// A click outside the card closes it.
fn show_card(
    ui: &Ui,
    id: egui::Id,
    area: egui::Area,
    frame: egui::Frame,
    content: impl FnOnce(&mut Ui) -> Option<Request>,
) -> Option<Request> {
    focus::withdraw_offers(ui.ctx());
    let modal = egui::Modal::new(id).area(area.fade_in(false)).frame(frame).backdrop_color(Color32::TRANSPARENT);
    let shown = modal.show(ui.ctx(), content);
    if shown.inner.is_none() && shown.backdrop_response.clicked() { Some(CloseDialog.into()) } else { shown.inner }
}
