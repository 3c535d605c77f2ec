//! A theme's palette, ready to paint with.

use bevy_egui::egui::Color32;

use crate::app::shell::notes::Tone;
use crate::app::shell::theme;
use crate::app::shell::widgets::{Button, Tint};
use crate::blocks::theme::{Palette, Rgb};
use crate::blocks::{Block, Game};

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
        let color = |rgb: Rgb| Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8);
        let [background, strong, modest, mild, pass, warning, fault] = [
            palette.background,
            palette.strong,
            palette.modest,
            palette.mild,
            palette.pass,
            palette.warning,
            palette.fault,
        ]
        .map(color);
        let card = background.lerp_to_gamma(mild, 0.3);
        Self { background, card, strong, modest, mild, pass, warning, fault, blocks: palette.blocks.map(color) }
    }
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

    pub fn button(&self, label: String, key: &str, is_primary: bool) -> Button {
        let tint = match is_primary {
            true => {
                let ink = if self.warning.intensity() > 0.45 { theme::OUTLINE } else { theme::TEXT };
                Tint { fill: self.warning, lit: self.warning.lerp_to_gamma(Color32::WHITE, 0.25), ink, key_ink: ink }
            }
            false => Tint { fill: self.card, lit: self.mild, ink: self.strong, key_ink: self.modest },
        };
        Button::new(label).key(key).tinted(tint)
    }
}
