//! The brushes, and the symbols that they lay down.

use bevy::prelude::App;
use bevy_egui::egui::{Painter, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::panel::{AddEditorPanel, Panel};
use crate::app::editor::brush::Brush;
use crate::app::editor::selection::{SelectBrush, SelectSymbol};
use crate::app::editor::swatches::{self, Swatch};
use crate::app::editor::view::View;
use crate::app::editor::{controls, forms};
use crate::app::play::board::scenery;
use crate::app::play::controls::Control;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::shell::wrap;
use crate::text::{Describe, printable};
use crate::tower::definition::{Look, Symbol};
use crate::tower::wording;
use crate::tr;

const BRUSHES_ACROSS: usize = 2;
const SELECTED_CARD_HEIGHT: f32 = 110.0;
const PICTURE_SIDE: f32 = 44.0;
const TEXT_INDENT: f32 = PICTURE_SIDE + space::GAP;
const NAME_MIDDLE: f32 = 12.0;
const EFFECT_TOP: f32 = 23.0;

pub(super) fn plugin(app: &mut App) {
    app.add_editor_panel(Panel::Palette, show);
}

fn show(ui: &mut Ui, view: &View) -> Option<Request> {
    let ui = &mut widgets::region(ui, view.layout.left);
    ui.spacing_mut().item_spacing.y = space::SNUG;
    let brush = brushes(ui, view);
    ui.add_space(space::HAIR);
    let rest = ui.available_rect_before_wrap().with_max_y(ui.max_rect().bottom());
    let (above, below) = rest.split_top_bottom_at_y(rest.bottom() - SELECTED_CARD_HEIGHT);
    let symbol = symbols(&mut widgets::card(ui, above.with_max_y(above.bottom() - space::GAP)), view);
    let form = selected_symbol(&mut widgets::card(ui, below), view);
    form.or(symbol).or(brush)
}

fn brushes(ui: &mut Ui, view: &View) -> Option<Request> {
    let button = |&brush: &Brush| {
        let button = Button::new(brush.describe(view.language)).key(brush.digit().to_string()).text_size(text::BODY);
        (button.primary(brush == view.editor.brush), brush)
    };
    let mut request = None;
    for row in Brush::VARIANTS.chunks(BRUSHES_ACROSS) {
        let place = widgets::strip(ui, height::SMALL_BUTTON);
        if let Some(brush) = widgets::button_row(ui, place, row.iter().map(button)) {
            request = Some(SelectBrush(brush).into());
        }
    }
    request
}

fn symbols(ui: &mut Ui, view: &View) -> Option<Request> {
    let editor = view.editor;
    let standard = Look::all().iter().filter_map(|look| look.letter()).map(Symbol::Letter);
    let custom = editor.draft().manifest().legend.keys().copied().filter(|&symbol| Look::of_symbol(symbol).is_none());
    let theme = editor.tower.theme(editor.floor);
    let swatch = |symbol| {
        let kind = editor.kind(symbol);
        let name = match symbol {
            Symbol::Letter(_) => kind.describe(view.language),
            Symbol::Name(name) => format!("{} [{name}]", kind.describe(view.language)),
        };
        Swatch { name, layers: scenery::layers(&kind, theme) }
    };
    let all: Vec<_> = standard.chain(custom).collect();
    let clicked = widgets::scrolling(ui, |ui| swatches::grid(ui, &all, editor.symbol, swatch))?;
    Some(SelectSymbol(clicked).into())
}

fn selected_symbol(ui: &mut Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let (head, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - height::FIELD);
    paint_summary(ui.painter(), head, view);
    let buttons = [
        controls::button(view, tr!(language, "edit-entry"), Control::Details),
        (Button::new(tr!(language, "new-entry")).text_size(text::BODY), Some(forms::new_entry::open())),
    ];
    widgets::button_row(ui, foot, buttons).flatten()
}

/// The selected symbol's picture, name and effect.
fn paint_summary(painter: &Painter, rect: Rect, view: &View) {
    let editor = view.editor;
    let kind = editor.kind(editor.symbol);
    let picture = Rect::from_min_size(rect.min + vec2(0.0, space::TIGHT), Vec2::splat(PICTURE_SIDE));
    swatches::paint_layers(painter, scenery::layers(&kind, editor.tower.theme(editor.floor)), picture);
    let symbol = Line::dim(printable(&editor.symbol.to_string()), text::LABEL)
        .within((rect.width() - TEXT_INDENT) / 2.0)
        .right(painter, rect.right_top() + vec2(-space::HAIR, NAME_MIDDLE));
    Line::bold(kind.describe(view.language), text::LABEL)
        .within(symbol.left() - rect.left() - TEXT_INDENT - space::SNUG)
        .left(painter, rect.min + vec2(TEXT_INDENT, NAME_MIDDLE));
    if !kind.is_unknown()
        && let Some(effect) = wording::effect(view.language, &kind.thing)
    {
        let font = theme::regular(text::CAPTION);
        let effect = wrap::layout(painter, effect, font, theme::DIM, rect.width() - TEXT_INDENT);
        painter.with_clip_rect(rect).galley(rect.min + vec2(TEXT_INDENT, EFFECT_TOP), effect, theme::DIM);
    }
}
