//! Breaks lines by Unicode's rules. egui's own would begin a Chinese line with a comma or a closing bracket.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Painter};
use unicode_linebreak::BreakOpportunity;

/// Kerning can make a line a little wider than its glyphs, which must not make egui break it again.
const KERNING_ROOM: f32 = 1.5;

/// Like `Painter::layout`.
pub fn layout(painter: &Painter, text: impl AsRef<str>, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    painter.layout(with_breaks(painter, text.as_ref(), &font, width), font, color, width)
}

/// The text with a line break wherever it needs one. A word that is wider than a line is left for egui to cut.
pub fn with_breaks(painter: &Painter, text: &str, font: &FontId, width: f32) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    painter.fonts_mut(|fonts| {
        let mut measure = |text: &str| text.chars().map(|letter| fonts.glyph_width(font, letter)).sum::<f32>();
        let mut wrapped = String::with_capacity(text.len());
        let mut line_width = 0.0;
        let mut start = 0;
        for (end, opportunity) in unicode_linebreak::linebreaks(text) {
            let word = &text[start..end];
            start = end;
            if line_width > 0.0 && line_width + measure(word.trim_end()) > width - KERNING_ROOM {
                wrapped.truncate(wrapped.trim_end_matches(' ').len());
                wrapped.push('\n');
                line_width = 0.0;
            }
            wrapped.push_str(word);
            line_width = if opportunity == BreakOpportunity::Mandatory { 0.0 } else { line_width + measure(word) };
        }
        wrapped
    })
}
