//! Dialogs: cards that take all input until they are closed.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, Vec2, vec2};

use super::notes::Note;
use super::widgets::{Button, Line, button_row, paragraph, region, scrolling};
use super::wrap;
use super::{focus, theme, window};
use crate::text::{Describe, Language};
use crate::tr;

/// Buttons along the bottom of a dialog.
pub fn foot<T, const COUNT: usize>(ui: &mut Ui, buttons: [(Button, T); COUNT]) -> Option<T> {
    button_row(ui, ui.max_rect().with_min_y(ui.max_rect().bottom() - 40.0), buttons)
}

/// A dialog with something to read. Gives whether the player has closed it.
pub fn notice(ui: &Ui, language: Language, note: &Note) -> bool {
    const WIDTH: f32 = 600.0;
    let text = wrap::layout(ui.painter(), note.describe(language), theme::regular(15.0), theme::TEXT, WIDTH);
    let closed = dialog(ui, language, &tr!(language, "notice"), vec2(WIDTH, text.size().y.ceil() + 104.0), (), |ui| {
        let (words, _) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 50.0);
        scrolling(&mut region(ui, words), |ui| ui.label(text));
        foot(ui, [(Button::new(tr!(language, "ok")).key("Enter").primary(true), ())])
    });
    closed.is_some()
}

/// Asks before something that cannot be taken back.
pub fn confirm<T: Clone>(ui: &Ui, language: Language, question: String, (verb, yes): (String, T), no: T) -> Option<T> {
    dialog(ui, language, &verb.clone(), vec2(460.0, 170.0), no.clone(), |ui| {
        paragraph(ui, question, 15.0, theme::TEXT);
        // Cancel comes first, so that a stray Enter destroys nothing.
        foot(ui, [(Button::new(tr!(language, "cancel")).key("Esc"), no), (Button::new(verb), yes)])
    })
}

/// Each line of `text` is a paragraph.
pub fn help<T>(ui: &Ui, language: Language, text: &str, close: T) -> Option<T> {
    dialog(ui, language, &tr!(language, "help"), vec2(720.0, 440.0), close, |ui| {
        scrolling(ui, |ui| text.lines().for_each(|line| paragraph(ui, line, 14.0, theme::TEXT)));
        None
    })
}

/// A card over the dimmed screen. Gives `close` if the player asks to close it.
pub fn dialog<T>(
    ui: &Ui,
    language: Language,
    title: &str,
    size: Vec2,
    close: T,
    content: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let frame = egui::Frame::new().fill(theme::CARD).stroke((1.0, theme::HOVERED)).corner_radius(14).inner_margin(20);
    let size = size.min(window::screen(ui.ctx()).size() - vec2(64.0, 58.0));
    let id = egui::Id::new((size.x as u32, size.y as u32));
    // egui hides a new dialog for a frame while it measures it, so its own backdrop would flash between two dialogs.
    ui.ctx().layer_painter(ui.layer_id()).rect_filled(ui.ctx().viewport_rect(), 0, theme::WINDOW.gamma_multiply(0.82));
    let modal = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).fade_in(false).constrain_to(window::screen(ui.ctx())))
        .frame(frame)
        .backdrop_color(Color32::TRANSPARENT);
    focus::withdraw_offers(ui.ctx());
    let shown = modal.show(ui.ctx(), |ui| {
        let (head, body) = ui.allocate_space(size).1.split_top_bottom_at_y(ui.min_rect().top() + 46.0);
        Line::bold(title, 22.0)
            .color(theme::ACCENT)
            .within(head.width() - 110.0)
            .left(ui.painter(), head.left_top() + vec2(0.0, 15.0));
        // The content comes first, so that its first widget gets the focus.
        let asked = content(&mut region(ui, body));
        let corner = Align2::RIGHT_TOP.anchor_size(head.right_top(), vec2(92.0, 32.0));
        (asked, Button::new(tr!(language, "close")).key("Esc").text_size(14.0).at(ui, corner).clicked())
    });
    let (asked, closed) = shown.inner;
    asked.or((closed || shown.backdrop_response.clicked()).then_some(close))
}

/// A card at a given place, over a screen that stays bright. Gives `close` on a click outside it.
pub fn sheet<T>(ui: &Ui, rect: Rect, close: T, content: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let frame = egui::Frame::new().fill(theme::CARD).stroke((1.0, theme::ACCENT)).corner_radius(14).inner_margin(14);
    let id = egui::Id::new("sheet");
    let area = egui::Modal::default_area(id).fade_in(false).anchor(Align2::LEFT_TOP, rect.min.to_vec2());
    focus::withdraw_offers(ui.ctx());
    let shown =
        egui::Modal::new(id).area(area).frame(frame).backdrop_color(Color32::TRANSPARENT).show(ui.ctx(), |ui| {
            let inside = ui.allocate_space(rect.size() - Vec2::splat(30.0)).1;
            content(&mut region(ui, inside))
        });
    shown.inner.or(shown.backdrop_response.clicked().then_some(close))
}
