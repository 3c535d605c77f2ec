//! The built-in fonts, and the system's for any character that they lack.

use std::sync::mpsc::{self, Receiver, Sender};

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, Shape};
use rustc_hash::FxHashSet;
use skrifa::{FontRef, MetadataProvider};

use super::frames::Waker;
use crate::platform::threads;

const CJK_REGULAR: &[u8] = include_bytes!("../../../assets/fonts/NotoSansCJKsc-Regular.otf");
const CJK_BOLD: &[u8] = include_bytes!("../../../assets/fonts/NotoSansCJKsc-Bold.otf");
const LATIN_REGULAR: &[u8] = include_bytes!("../../../assets/fonts/NotoSans-Regular.ttf");
const LATIN_BOLD: &[u8] = include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf");

/// A tower with a letter of every script must not fill the memory with fonts.
const MOST_SYSTEM_FONT_BYTES: usize = 200 << 20;

pub fn install(context: &egui::Context, waker: Waker) {
    let mut fonts = FontDefinitions::empty();
    let files =
        [("regular", CJK_REGULAR), ("bold", CJK_BOLD), ("latin-regular", LATIN_REGULAR), ("latin-bold", LATIN_BOLD)];
    for (name, bytes) in files {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["regular".into(), "latin-regular".into()]);
    // Only the regular weight has the rarer Chinese characters.
    fonts.families.insert(FontFamily::Monospace, vec!["bold".into(), "latin-bold".into(), "regular".into()]);
    context.set_fonts(fonts);
    context.add_plugin(SystemFonts { seen: FxHashSet::default(), finder: None, waker });
}

pub fn is_built_in(character: char) -> bool {
    [CJK_REGULAR, LATIN_REGULAR].into_iter().any(|font| can_draw(font, 0, character))
}

/// egui draws outlines only, so a font of coloured pictures is of no use.
fn can_draw(file: &[u8], index: u32, character: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    let glyph = font.charmap().map(character).filter(|glyph| glyph.to_u32() != 0);
    glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none())
}

/// Watches all text that is drawn. The system's fonts are not even listed until one of them is needed.
struct SystemFonts {
    seen: FxHashSet<char>,
    finder: Option<Sender<char>>,
    waker: Waker,
}

impl egui::Plugin for SystemFonts {
    fn debug_name(&self) -> &'static str {
        "system fonts"
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        for clipped in &output.shapes {
            self.scan(context, &clipped.shape);
        }
    }
}

impl SystemFonts {
    fn scan(&mut self, context: &egui::Context, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.scan(context, shape);
                }
            }
            Shape::Text(text) => {
                for character in text.galley.text().chars().filter(|character| !character.is_ascii()) {
                    if self.seen.insert(character) && !is_built_in(character) {
                        self.request_font_for(context, character);
                    }
                }
            }
            _ => {}
        }
    }

    fn request_font_for(&mut self, context: &egui::Context, character: char) {
        let finder = self.finder.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let context = context.clone();
            let waker = self.waker.clone();
            threads::spawn(move || find_fonts(&receiver, &context, &waker));
            sender
        });
        // If a broken font has ended the search, the character stays a placeholder.
        let _ = finder.send(character);
    }
}

fn find_fonts(missing: &Receiver<char>, context: &egui::Context, waker: &Waker) {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    // Those most like the built-in font come first.
    let mut faces: Vec<_> = system.faces().collect();
    faces.sort_by_key(|face| {
        let weight_gap = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
        let name = &face.post_script_name;
        (face.style != fontdb::Style::Normal, weight_gap, face.monospaced, !name.contains("Sans"), name.len())
    });
    let covers =
        |id, character| system.with_face_data(id, |file, index| can_draw(file, index, character)) == Some(true);

    let mut added = Vec::new();
    let mut added_bytes = 0;
    for character in missing {
        if added_bytes > MOST_SYSTEM_FONT_BYTES || added.iter().any(|&id| covers(id, character)) {
            continue;
        }
        let Some(face) = faces.iter().find(|face| covers(face.id, character)) else { continue };
        let copy = |file: &[u8], index| FontData { index, ..FontData::from_owned(file.to_vec()) };
        let Some(data) = system.with_face_data(face.id, copy) else { continue };
        added.push(face.id);
        added_bytes += data.font.len();
        let families = [FontFamily::Proportional, FontFamily::Monospace];
        let families = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
        context.add_font(FontInsert::new(&format!("system-{}", added.len()), data, families.into()));
        waker.wake();
    }
}
