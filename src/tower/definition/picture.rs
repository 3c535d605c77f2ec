//! A tower's own sprites. They come from strangers, so each is checked when it is read.

use std::sync::Arc;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_bytes::ByteBuf;

use super::{MAX_FILE_BYTES, Problem, svg};
use crate::platform::storage::short_hash;
use crate::text::{self, Describe, Language};

pub const MAX_PICTURES: usize = 10_000;
pub const MAX_PICTURE_SIDE: usize = 1024;
pub(super) const MAX_TOTAL_BYTES: usize = 128 << 20;
/// Every PNG is decoded when its tower is read, and a small file can hold a great many pixels.
pub(super) const MAX_TOTAL_PIXELS: usize = 250_000_000;

/// The name of a file in a tower's `sprites` folder. It cannot name anything elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub struct PictureName(String);

impl TryFrom<String> for PictureName {
    /// The name that was refused.
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let Some((stem, extension)) = name.rsplit_once('.') else { return Err(name) };
        let is_plain = !stem.is_empty() && stem.chars().all(Self::allows);
        let is_picture = matches!(extension.to_lowercase().as_str(), "svg" | "png");
        if is_plain && is_picture { Ok(Self(name)) } else { Err(name) }
    }
}

impl<'de> Deserialize<'de> for PictureName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(String::deserialize(deserializer)?)
            .map_err(|name| de::Error::invalid_value(de::Unexpected::Other(&name), &Self::EXPECTED))
    }
}

impl From<PictureName> for String {
    fn from(name: PictureName) -> Self {
        name.0
    }
}

impl PictureName {
    pub(super) const EXPECTED: &str = "the plain name of an .svg or .png file";

    pub fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || matches!(letter, '-' | '_' | ' ')
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The bytes of an SVG or PNG file that is known to be fit to draw.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "ByteBuf", into = "ByteBuf")]
pub struct Picture {
    bytes: Arc<[u8]>,
    id: Arc<str>,
    /// An SVG has none.
    pixels: usize,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Picture {}

impl TryFrom<ByteBuf> for Picture {
    type Error = String;

    fn try_from(bytes: ByteBuf) -> Result<Self, String> {
        Self::new(&bytes).map_err(|problem| problem.describe(Language::English))
    }
}

impl From<Picture> for ByteBuf {
    fn from(picture: Picture) -> Self {
        Self::from(picture.bytes())
    }
}

/// What a tower's pictures come to.
#[derive(Default)]
pub(super) struct PictureTotals {
    count: usize,
    bytes: usize,
    pixels: usize,
}

impl PictureTotals {
    pub fn of<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> Self {
        let mut totals = Self::default();
        for picture in pictures {
            totals.add(picture);
        }
        totals
    }

    pub fn add(&mut self, picture: &Picture) {
        self.count += 1;
        self.bytes += picture.bytes.len();
        self.pixels += picture.pixels;
    }

    pub fn are_over_limit(&self) -> bool {
        self.count > MAX_PICTURES || self.bytes > MAX_TOTAL_BYTES || self.pixels > MAX_TOTAL_PIXELS
    }
}

enum Decoded {
    Vector(Box<usvg::Tree>),
    Raster(Pixmap),
}

impl Picture {
    pub fn new(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(Problem::FileTooLarge(MAX_FILE_BYTES));
        }
        let pixels = match decode(bytes)? {
            Decoded::Vector(_) => 0,
            Decoded::Raster(image) => image.pixels().len(),
        };
        Ok(Self { bytes: bytes.into(), id: short_hash(bytes).into(), pixels })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Equal only for equal pictures.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Draws it as large as fits in the middle of a square.
    pub fn rasterise(&self, side: u32) -> Pixmap {
        let mut square = Pixmap::new(side.max(1), side.max(1)).expect("not empty");
        let fitting = |width: f32, height: f32| {
            let side = side as f32;
            let scale = side / width.max(height);
            Transform::from_row(scale, 0.0, 0.0, scale, (side - width * scale) / 2.0, (side - height * scale) / 2.0)
        };
        match decode(&self.bytes).expect("decoded before") {
            Decoded::Vector(tree) => {
                resvg::render(&tree, fitting(tree.size().width(), tree.size().height()), &mut square.as_mut());
            }
            Decoded::Raster(mut image) => {
                // Halving averages pixels that one large step would skip.
                while image.width().min(image.height()) >= 2 * side.max(1) {
                    let mut half = Pixmap::new(image.width() / 2, image.height() / 2).expect("not empty");
                    draw(&image, &mut half, FilterQuality::Bilinear, Transform::from_scale(0.5, 0.5));
                    image = half;
                }
                // Pixel art stays crisp and even: each pixel becomes a block, and only the blocks' edges are blended.
                let factor = side.div_ceil(image.width().max(image.height()));
                if factor > 1 {
                    let mut blocks = Pixmap::new(image.width() * factor, image.height() * factor).expect("not empty");
                    let scale = Transform::from_scale(factor as f32, factor as f32);
                    draw(&image, &mut blocks, FilterQuality::Nearest, scale);
                    image = blocks;
                }
                let fit = fitting(image.width() as f32, image.height() as f32);
                draw(&image, &mut square, FilterQuality::Bilinear, fit);
            }
        }
        square
    }
}

fn draw(image: &Pixmap, onto: &mut Pixmap, quality: FilterQuality, transform: Transform) {
    onto.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint { quality, ..PixmapPaint::default() }, transform, None);
}

fn decode(bytes: &[u8]) -> Result<Decoded, Problem> {
    let Ok(size) = imagesize::blob_size(bytes) else {
        let tree = svg::parse(&text::decode_lossy(bytes))?;
        return Ok(Decoded::Vector(tree.into()));
    };
    if size.width.max(size.height) > MAX_PICTURE_SIDE {
        return Err(Problem::PictureTooLarge);
    }
    Pixmap::decode_png(bytes).map(Decoded::Raster).map_err(|error| Problem::BadPicture(error.to_string()))
}
