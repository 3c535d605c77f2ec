//! The colours of the game, and the `.fotp` files that bring new ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ini_core::{Item, Parser};
use serde::{Deserialize, Serialize};

use crate::platform::storage::{self, StoreError};
use crate::text::{self, Describe, Language};
use crate::tr;

const MAX_BYTES: u64 = 1 << 20;
/// Of a title, a description or a wrong value.
const MAX_CHARACTERS: usize = 200;

/// `0xRRGGBB`.
pub type Rgb = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Palette {
    pub background: Rgb,
    pub strong: Rgb,
    pub modest: Rgb,
    pub mild: Rgb,
    pub pass: Rgb,
    pub warning: Rgb,
    pub fault: Rgb,
    pub blocks: [Rgb; 7],
}

impl Palette {
    pub const DARK: Self = Self {
        background: 0x0C0C0C,
        strong: 0xFAFAFA,
        modest: 0xBDBDBD,
        mild: 0x424242,
        pass: 0x4CAF50,
        warning: 0xFFCA28,
        fault: 0xEF5350,
        blocks: [0xEC407A, 0xAB47BC, 0x7986CB, 0x29B6F6, 0x4DB6AC, 0xD4E157, 0xFFA726],
    };
    pub const LIGHT: Self = Self {
        background: 0xEEEEEE,
        strong: 0x0C0C0C,
        modest: 0x424242,
        mild: 0xBDBDBD,
        pass: 0x43A047,
        warning: 0xFFA000,
        fault: 0xE53935,
        blocks: [0xAD1457, 0x6A1B9A, 0x28359A, 0x0277BD, 0x00695C, 0x9E9D24, 0xEF6C00],
    };
}

/// An imported theme. What its file does not say is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theme {
    pub title: String,
    pub description: String,
    pub publisher: String,
    pub palette: Palette,
}

/// A theme as it was read. Its colours are of use even where its words are not Unicode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeFile {
    pub theme: Theme,
    /// The file, if some of its words were left out for that reason.
    pub refused_text: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeFault {
    WrongExtension(PathBuf),
    Unreadable(StoreError),
    MissingKey(String),
    InvalidColor { key: String, value: String },
}

impl Describe for ThemeFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::WrongExtension(path) => tr!(language, "theme-wrong-extension", path = path),
            Self::Unreadable(error) => error.describe(language),
            Self::MissingKey(key) => tr!(language, "theme-missing-key", key = key),
            Self::InvalidColor { key, value } => tr!(language, "theme-invalid-color", key = key, value = value),
        }
    }
}

impl Theme {
    pub fn has_theme_extension(path: &Path) -> bool {
        storage::has_extension(path, "fotp")
    }

    pub fn read(path: &Path) -> Result<ThemeFile, ThemeFault> {
        if !Self::has_theme_extension(path) {
            return Err(ThemeFault::WrongExtension(path.to_owned()));
        }
        let bytes = storage::read_bytes(path, MAX_BYTES).map_err(ThemeFault::Unreadable)?;
        let mut theme = Self::parse(&text::decode_lossy(&bytes))?;
        let mut refused_text = None;
        for words in [&mut theme.title, &mut theme.description, &mut theme.publisher] {
            if text::is_garbled(words) {
                words.clear();
                refused_text = Some(path.to_owned());
            }
        }
        Ok(ThemeFile { theme, refused_text })
    }

    pub fn parse(text: &str) -> Result<Self, ThemeFault> {
        let ini = Ini::parse(text);
        let mut palette = Palette {
            background: ini.color("BackgroundColor")?,
            strong: ini.color("ForegroundStrongColor")?,
            modest: ini.color("ForegroundModestColor")?,
            mild: ini.color("ForegroundMildColor")?,
            pass: ini.color("PassColor")?,
            warning: ini.color("WarningColor")?,
            fault: ini.color("FaultColor")?,
            blocks: [0; 7],
        };
        for (index, block) in palette.blocks.iter_mut().enumerate() {
            *block = ini.color(&format!("BlockColor_{index}"))?;
        }
        let intro = |key| ini.value("ThemeIntro", key).unwrap_or_default();
        Ok(Self { title: intro("Title"), description: intro("Description"), publisher: intro("Publisher"), palette })
    }
}

/// The values of an INI file, by section and key in lower case.
struct Ini<'a>(BTreeMap<(String, String), &'a str>);

impl<'a> Ini<'a> {
    /// Lines that make no sense are skipped.
    fn parse(text: &'a str) -> Self {
        let mut section = String::new();
        let mut values = BTreeMap::new();
        for line in text.split(['\r', '\n']) {
            for item in Parser::new(line.trim()).auto_trim(true) {
                if let Item::Section(name) = item {
                    section = name.to_lowercase();
                } else if let Item::Property(key, Some(value)) = item {
                    values.insert((section.clone(), key.to_lowercase()), value);
                }
            }
        }
        Self(values)
    }

    fn value(&self, section: &str, key: &str) -> Option<String> {
        let value = self.0.get(&(section.to_lowercase(), key.to_lowercase()))?;
        let shortened: String = value.chars().take(MAX_CHARACTERS).collect();
        Some(text::printable(&shortened))
    }

    fn color(&self, key: &str) -> Result<Rgb, ThemeFault> {
        let value = self.value("CustomTheme", key).ok_or_else(|| ThemeFault::MissingKey(key.into()))?;
        parse_color(&value).ok_or(ThemeFault::InvalidColor { key: key.into(), value })
    }
}

fn parse_color(value: &str) -> Option<Rgb> {
    let digits = ["#", "0x", "0X"].into_iter().find_map(|prefix| value.strip_prefix(prefix))?;
    // `from_str_radix` alone would accept a sign.
    if digits.len() != 6 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    Rgb::from_str_radix(digits, 16).ok()
}
