//! A theme's palette, ready to paint with.

use bevy_egui::egui::Color32;

use crate::app::shell::notes::Tone;
use crate::app::shell::theme;
use crate::app::shell::widgets::{Button, Tint};
use crate::blocks::theme::{Palette, Rgb};
use crate::blocks::{Block, Game};

/// How far a card's colour goes from the background to the mild colour.
const CARD_TINT: f32 = 0.3;
/// How far a primary button under the pointer goes towards white.
const HIGHLIGHT: f32 = 0.25;
/// A fill of more intensity than this takes dark text.
const LIGHT_FILL: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Colors {
    pub background: Color32,
    /// A little off the background, for panels.
    pub card: Color32,
    pub strong: Color32,
    pub modest: Color32,
    pub mild: Color32,
    pub pass: Color32,
    pub warning: Color32,
    pub fault: Color32,
    pub blocks: [Color32; 7],
}

impl From<&Palette> for Colors {
    fn from(palette: &Palette) -> Self {
        let background = color(palette.background);
        let mild = color(palette.mild);
        Self {
            background,
            card: background.lerp_to_gamma(mild, CARD_TINT),
            strong: color(palette.strong),
            modest: color(palette.modest),
            mild,
            pass: color(palette.pass),
            warning: color(palette.warning),
            fault: color(palette.fault),
            blocks: palette.blocks.map(color),
        }
    }
}

fn color(rgb: Rgb) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Colors {
    pub fn of_block(&self, game: &Game, block: Block) -> Color32 {
        match block {
            Block::Of(shape) => self.blocks[game.colors[shape as usize]],
            Block::Barrier => self.strong,
        }
    }

    pub fn of_tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.strong,
            Tone::Aside => self.modest,
            Tone::Good => self.pass,
            Tone::Refusal => self.warning,
            Tone::Failure => self.fault,
        }
    }

    pub fn button(&self, label: String) -> Button {
        Button::new(label).tinted(Tint { fill: self.card, lit: self.mild, ink: self.strong, key_ink: self.modest })
    }

    pub fn primary_button(&self, label: String) -> Button {
        let fill = self.warning;
        let ink = if fill.intensity() > LIGHT_FILL { theme::OUTLINE } else { theme::TEXT };
        Button::new(label).tinted(Tint { fill, lit: fill.lerp_to_gamma(Color32::WHITE, HIGHLIGHT), ink, key_ink: ink })
    }
}
