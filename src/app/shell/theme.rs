//! Colours, and the scales of type, spacing and corners. Sizes are in points.

use bevy_egui::egui::{self, Color32, FontId, Stroke, TextStyle};

pub const WINDOW: Color32 = Color32::from_rgb(0x14, 0x10, 0x20);
pub const CARD: Color32 = Color32::from_rgb(0x21, 0x1c, 0x31);
pub const RAISED: Color32 = Color32::from_rgb(0x2e, 0x28, 0x44);
pub const HOVERED: Color32 = Color32::from_rgb(0x42, 0x39, 0x63);
pub const TEXT: Color32 = Color32::from_rgb(0xec, 0xe8, 0xf7);
pub const DIM: Color32 = Color32::from_rgb(0xa3, 0x9c, 0xc0);
pub const FAINT: Color32 = Color32::from_rgb(0x6d, 0x65, 0x8e);
pub const ACCENT: Color32 = Color32::from_rgb(0xff, 0xce, 0x3d);
pub const OUTLINE: Color32 = Color32::from_rgb(0x1b, 0x15, 0x26);
pub const GREEN: Color32 = Color32::from_rgb(0x86, 0xef, 0xa0);
pub const YELLOW: Color32 = Color32::from_rgb(0xff, 0xe0, 0x66);
pub const ORANGE: Color32 = Color32::from_rgb(0xff, 0xa0, 0x57);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x66, 0x70);
pub const BLUE: Color32 = Color32::from_rgb(0x7c, 0xc0, 0xff);

/// Sizes of type.
pub mod text {
    pub const TINY: f32 = 10.0;
    pub const CAPTION: f32 = 12.0;
    pub const SMALL: f32 = 13.0;
    pub const BODY: f32 = 14.0;
    pub const LABEL: f32 = 15.0;
    pub const SUBHEADING: f32 = 16.0;
    pub const HEADING: f32 = 17.0;
    pub const LARGE: f32 = 18.0;
    pub const FIGURE: f32 = 20.0;
    pub const TITLE: f32 = 22.0;
    pub const LOGO: f32 = 24.0;
    pub const HEADLINE: f32 = 28.0;
    pub const DISPLAY: f32 = 32.0;
    pub const BANNER: f32 = 46.0;
}

/// Gaps and margins, from the least to the most.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const TIGHT: f32 = 4.0;
    pub const SNUG: f32 = 6.0;
    pub const GAP: f32 = 8.0;
    pub const PADDING: f32 = 10.0;
    pub const MARGIN: f32 = 12.0;
    pub const INSET: f32 = 14.0;
    pub const SECTION: f32 = 16.0;
    pub const WIDE: f32 = 20.0;
    pub const GUTTER: f32 = 30.0;
}

/// Radii of corners.
pub mod corner {
    pub const ROW: f32 = 6.0;
    pub const BUTTON: f32 = 8.0;
    pub const CARD: f32 = 10.0;
    pub const DIALOG: f32 = 14.0;
}

/// Heights of buttons and of the rows of lists.
pub mod height {
    pub const SMALL_BUTTON: f32 = 26.0;
    pub const FIELD: f32 = 30.0;
    pub const CARD_BUTTON: f32 = 32.0;
    pub const BAR: f32 = 34.0;
    pub const BUTTON: f32 = 36.0;
    pub const LARGE_BUTTON: f32 = 40.0;
}

/// Sides of icons.
pub mod icon {
    pub const SMALL: f32 = 18.0;
    pub const ROW: f32 = 24.0;
    pub const MEDIUM: f32 = 32.0;
    pub const LARGE: f32 = 40.0;
    pub const CARD: f32 = 48.0;
    pub const PORTRAIT: f32 = 64.0;
}

/// Widths of lines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const EDGE: f32 = 1.5;
    pub const FOCUS: f32 = 2.0;
    pub const MARK: f32 = 2.5;
    pub const BOLD: f32 = 3.5;
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The game has no use for a fixed-width face, so that family's place holds the bold one.
pub fn bold(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn install(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(restyle);
}

fn restyle(style: &mut egui::Style) {
    style.text_styles.insert(TextStyle::Body, regular(text::BODY));
    style.text_styles.insert(TextStyle::Small, regular(text::CAPTION));
    style.spacing.item_spacing = egui::Vec2::splat(space::GAP);
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 5.0, foreground_color: true, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = 0.1;

    let visuals = &mut style.visuals;
    visuals.panel_fill = WINDOW;
    visuals.window_fill = CARD;
    visuals.extreme_bg_color = WINDOW;
    visuals.faint_bg_color = RAISED;
    visuals.override_text_color = Some(TEXT);
    visuals.weak_text_color = Some(DIM);
    visuals.selection = egui::style::Selection { bg_fill: FAINT, stroke: Stroke::new(stroke::EDGE, ACCENT) };
    // A blinking cursor would keep the window from resting.
    visuals.text_cursor =
        egui::style::TextCursorStyle { stroke: Stroke::new(stroke::FOCUS, ACCENT), blink: false, ..Default::default() };
    let widgets = &mut visuals.widgets;
    for (widget, fill, ink) in [
        (&mut widgets.noninteractive, CARD, DIM),
        (&mut widgets.inactive, RAISED, FAINT),
        (&mut widgets.hovered, HOVERED, DIM),
        (&mut widgets.active, HOVERED, ACCENT),
        (&mut widgets.open, HOVERED, DIM),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.corner_radius = corner::BUTTON.into();
        widget.fg_stroke = Stroke::new(stroke::THIN, ink);
        widget.bg_stroke = Stroke::new(stroke::THIN, RAISED);
    }
}
