//! Everything that the program says, from the Fluent files in `assets/locales`.

use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
static BUNDLES: Bundles = LazyLock::new(|| EnumMap::from_fn(|language| bundle(language, "")));
/// Read only when one of their messages is asked for.
static SIDE_GAMES: Bundles = LazyLock::new(|| EnumMap::from_fn(|language| bundle(language, "/side-games")));

type Bundles = LazyLock<EnumMap<Language, FluentBundle<FluentResource>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize, clap::ValueEnum, VariantArray)]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

impl Language {
    /// The language of a tag such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split('-').next()?;
        Self::VARIANTS.iter().copied().find(|language| language.code() == code)
    }

    /// The one that the title screen offers in place of this.
    pub fn next(self) -> Self {
        Self::from_usize((self.into_usize() + 1) % Self::VARIANTS.len())
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// The message with this id. Prefer [`tr!`], whose ids a test checks.
    pub fn format(self, id: &str, args: Option<&FluentArgs>) -> String {
        let bundle = if BUNDLES[self].has_message(id) { &BUNDLES[self] } else { &SIDE_GAMES[self] };
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    }
}

fn bundle(language: Language, folder: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    for file in LOCALES.get_dir(format!("{}{folder}", language.code())).expect("a folder for each language").files() {
        let source = file.contents_utf8().expect("UTF-8").to_owned();
        bundle.add_resource(FluentResource::try_new(source).expect("valid Fluent")).expect("no id twice");
    }
    bundle
}

/// Translates a message: `tr!(language, "door-opened", door = name)`.
#[macro_export]
macro_rules! tr {
    ($language:expr, $id:literal) => {
        $language.format($id, None)
    };
    ($language:expr, $id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        use $crate::text::Argument as _;
        let args = [$((stringify!($name), $value.to_fluent())),+].into_iter().collect();
        $language.format($id, Some(&args))
    }};
}

/// Something that can be put into words for the player.
pub trait Describe {
    fn describe(&self, language: Language) -> String;
}

/// A value that may stand in a message. Text is made [`printable`] here, whatever file it came from.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'static> {
        printable(self).into()
    }
}

impl Argument for std::path::Path {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_string_lossy().to_fluent()
    }
}

impl Argument for char {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_string().to_fluent()
    }
}

impl Argument for u64 {
    fn to_fluent(&self) -> FluentValue<'static> {
        // Fluent's numbers are floats, which would round the largest figures.
        match u32::try_from(*self) {
            Ok(small) => small.into(),
            Err(_) => self.to_string().into(),
        }
    }
}

impl Argument for u32 {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.into()
    }
}

impl Argument for usize {
    fn to_fluent(&self) -> FluentValue<'static> {
        (*self as u64).to_fluent()
    }
}

/// `text` without the characters that would control a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let is_control = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_control(c) { '?' } else { c }).collect()
}

/// To two places, without trailing zeros.
pub fn number(value: impl Into<f64>) -> String {
    ((value.into() * 100.0).round() / 100.0).to_string()
}

/// Bytes that are not Unicode throughout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotUnicode {
    /// With U+FFFD for each part that could not be read.
    pub garbled: String,
}

/// Text as any editor saves it: UTF-8, or whatever its byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<String, NotUnicode> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors { Err(NotUnicode { garbled: text.into_owned() }) } else { Ok(text.into_owned()) }
}

/// For a file of which only parts are used. Whoever shows or keeps a part must refuse one that [`is_garbled`].
pub fn decode_lossy(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|error| error.garbled)
}

pub fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
