//! The brushes, and the letters that they lay down.

use bevy_egui::egui::{Rect, StrokeKind, Ui, Vec2, vec2};
use strum::VariantArray;

use super::forms::Form;
use super::screen::control;
use super::{Brush, EditCommand, Editor};
use crate::app::shell::art::{self, Art};
use crate::app::shell::controls::Control;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::app::tower::board::scenery;
use crate::app::tower::panels::Common;
use crate::app::tower::{Command, Page};
use crate::text::{Describe, printable};
use crate::tower::definition::Look;
use crate::tower::wording;
use crate::tr;

const SWATCH: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let (language, mut asked) = (common.language, None);
    ui.spacing_mut().item_spacing.y = 5.0;
    for pair in Brush::VARIANTS.chunks(2) {
        let button = |&brush: &Brush| {
            let button = Button::new(brush.describe(language)).key(brush.digit().to_string()).text_size(14.0);
            (button.primary(brush == editor.brush), EditCommand::Brush(brush).into())
        };
        let row = widgets::strip(ui, 27.0);
        asked = widgets::button_row(ui, row, pair.iter().map(button)).or(asked);
    }
    ui.add_space(3.0);
    let rest = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    let (above, chosen) = rest.split_top_bottom_at_y(rest.bottom() - 110.0);

    let standard = Look::VARIANTS.iter().filter_map(|look| look.letter());
    let own = editor.draft().manifest().legend.keys().copied().filter(|&letter| Look::of_letter(letter).is_none());
    let theme = editor.tower.theme(editor.floor);
    let swatches = standard.chain(own).map(|letter| {
        let kind = editor.kind(letter);
        (letter, kind.describe(language), scenery::layers(&kind, theme))
    });
    let swatches: Vec<_> = swatches.collect();
    let picked = widgets::scrolling(&mut widgets::card(ui, above.with_max_y(above.bottom() - 8.0)), |ui| {
        swatch_grid(ui, &swatches, &editor.letter)
    });
    chosen_card(ui, chosen, common, editor).or(picked.map(|letter| EditCommand::Letter(letter).into())).or(asked)
}

/// Pictures to choose among, each with its name. Gives the one that was clicked.
pub(super) fn swatch_grid<T: Copy + PartialEq>(
    ui: &mut Ui,
    swatches: &[(T, String, [Option<Art>; 2])],
    chosen: &T,
) -> Option<T> {
    let (across, mut picked) = (((ui.available_width() / (SWATCH + 2.0)) as usize).max(1), None);
    ui.spacing_mut().item_spacing.y = 2.0;
    for row in swatches.chunks(across) {
        for ((value, name, layers), place) in row.iter().zip(widgets::columns(widgets::strip(ui, SWATCH), across, 2.0))
        {
            let rect = Rect::from_center_size(place.center(), Vec2::splat(SWATCH));
            picked = widgets::tile(ui, rect, name, false).on_hover_text(name).clicked().then_some(*value).or(picked);
            if ui.is_rect_visible(rect) {
                layers.iter().flatten().for_each(|&layer| art::paint(ui.painter(), layer, rect.shrink(3.0)));
            }
            if value == chosen {
                ui.painter().rect_stroke(rect, 8, (2.5, theme::ACCENT), StrokeKind::Inside);
            }
        }
    }
    picked
}

fn chosen_card(ui: &mut Ui, rect: Rect, common: &Common, editor: &Editor) -> Option<Command> {
    let (language, kind) = (common.language, editor.kind(editor.letter));
    let ui = &mut widgets::card(ui, rect);
    let (head, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 30.0);
    let picture = Rect::from_min_size(head.min + vec2(0.0, 4.0), Vec2::splat(44.0));
    scenery::layers(&kind, editor.tower.theme(editor.floor))
        .into_iter()
        .flatten()
        .for_each(|layer| art::paint(ui.painter(), layer, picture));
    let letter =
        Line::dim(printable(&editor.letter.to_string()), 15.0).right(ui.painter(), head.right_top() + vec2(-2.0, 12.0));
    Line::bold(kind.describe(language), 15.0)
        .within(letter.left() - head.left() - 58.0)
        .left(ui.painter(), head.min + vec2(52.0, 12.0));
    let effect = wording::effect(language, &kind.thing).filter(|_| !kind.is_unknown()).unwrap_or_default();
    let effect = wrap::layout(ui.painter(), effect, theme::regular(12.0), theme::DIM, head.width() - 52.0);
    ui.painter().with_clip_rect(head).galley(head.min + vec2(52.0, 23.0), effect, theme::DIM);
    let buttons = [
        control(common, editor, tr!(language, "edit-entry"), Control::Details),
        (Button::new(tr!(language, "new-entry")).text_size(14.0), Some(Page::Form(Form::NewEntry).into())),
    ];
    widgets::button_row(ui, foot, buttons).flatten()
}
