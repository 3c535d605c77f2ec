//! The SVG sprites, rasterised at exactly the size at which they are shown.

use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex};

use bevy_egui::egui::{self, Color32, Rect, TextureHandle, TextureId, emath::GuiRounding};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use rustc_hash::FxHashMap;

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// A picture is freed when it has not been shown for this many passes.
const CACHE_LIFETIME_PASSES: u64 = 240;

/// What draws a square picture with sides of so many pixels.
type Drawing = Arc<dyn Fn(u32) -> Pixmap + Send + Sync>;

/// The pictures that are not built in, by their names.
static CUSTOM_ART: LazyLock<Mutex<FxHashMap<&str, Drawing>>> = LazyLock::new(Mutex::default);

/// A file in `assets/sprites`, by its stem, or a picture that has been given a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(pub &'static str);

impl Art {
    pub const HERO: Self = Self("hero-down");
    pub const HEART: Self = Self("icon-heart");
    pub const SWORD: Self = Self("icon-sword");
    pub const SHIELD: Self = Self("icon-shield");
    pub const STAR: Self = Self("icon-star");
    pub const SKULL: Self = Self("icon-skull");
    pub const COIN: Self = Self("icon-coin");
    pub const MDEF: Self = Self("icon-mdef");
    pub const XP: Self = Self("icon-xp");
    pub const POISONED: Self = Self("icon-status-poisoned");
    pub const WEAKENED: Self = Self("icon-status-weakened");
    pub const CURSED: Self = Self("icon-status-cursed");

    /// The name must be one that only this picture can have. It is kept for as long as the program runs.
    pub fn guest(name: String, draw: impl Fn(u32) -> Pixmap + Send + Sync + 'static) -> Self {
        let mut custom = CUSTOM_ART.lock().expect("never poisoned");
        if let Some((&known, _)) = custom.get_key_value(name.as_str()) {
            return Self(known);
        }
        let name = &*name.leak();
        custom.insert(name, Arc::new(draw));
        Self(name)
    }
}

/// The sprites in the folders of a folder.
pub fn all_under(folder: &str) -> impl Iterator<Item = Art> {
    let files = SPRITES.get_dir(folder).into_iter().flat_map(Dir::dirs).flat_map(Dir::files);
    files.filter_map(|file| file.path().to_str()?.strip_suffix(".svg").map(Art))
}

pub fn rasterise(art: Art, width: u32) -> Pixmap {
    if let Some(draw) = CUSTOM_ART.lock().expect("never poisoned").get(art.0) {
        return draw(width);
    }
    let file = SPRITES.get_file(format!("{}.svg", art.0)).unwrap_or_else(|| panic!("no sprite named {}", art.0));
    let tree = usvg::Tree::from_data(file.contents(), &usvg::Options::default(), &usvg::Resolvers::default())
        .expect("a valid SVG");
    let width = width.max(1);
    let scale = width as f32 / tree.size().width();
    let height = ((tree.size().height() * scale).round() as u32).max(1);
    let mut pixmap = Pixmap::new(width, height).expect("not empty");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

/// Like [`rasterise`], but cached: thumbnails use the same few small sprites over and over.
pub fn miniature(art: Art, width: u32) -> Arc<Pixmap> {
    type Miniatures = FxHashMap<(Art, u32), Arc<Pixmap>>;
    static CACHE: LazyLock<Mutex<Miniatures>> = LazyLock::new(Mutex::default);
    let mut cache = CACHE.lock().expect("never poisoned");
    cache.entry((art, width)).or_insert_with(|| rasterise(art, width).into()).clone()
}

/// Paints a sprite as wide as `rect`.
pub fn paint(painter: &egui::Painter, art: Art, rect: Rect) {
    paint_tinted(painter, art, rect, Color32::WHITE);
}

pub fn paint_tinted(painter: &egui::Painter, art: Art, rect: Rect, tint: Color32) {
    let width = (rect.width() * painter.pixels_per_point()).round() as u32;
    paint_cached(painter, (art, width), rect.center(), tint, || rasterise(art, width));
}

/// Paints a picture pixel for pixel, drawing it only if none with this key is cached.
pub fn paint_cached(
    painter: &egui::Painter,
    key: impl Hash + std::fmt::Debug,
    centre: egui::Pos2,
    tint: Color32,
    draw: impl FnOnce() -> Pixmap,
) {
    let (texture, size) = cached_texture(painter.ctx(), key, egui::TextureOptions::NEAREST, draw);
    let rect = Rect::from_min_size((centre - size / 2.0).round_to_pixels(painter.pixels_per_point()), size);
    painter.image(texture, rect, Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)), tint);
}

/// For a sprite of about this many points that will be turned or stretched.
pub fn smooth_texture(context: &egui::Context, art: Art, side: f32) -> TextureId {
    let width = (side * context.pixels_per_point()).round() as u32;
    cached_texture(context, (art, width, "smooth"), egui::TextureOptions::LINEAR, || rasterise(art, width)).0
}

#[derive(Clone)]
struct CachedTexture {
    handle: TextureHandle,
    last_shown_pass: u64,
}

type TextureCache = FxHashMap<egui::Id, CachedTexture>;

/// With its size in points.
fn cached_texture(
    context: &egui::Context,
    key: impl Hash + std::fmt::Debug,
    options: egui::TextureOptions,
    draw: impl FnOnce() -> Pixmap,
) -> (TextureId, egui::Vec2) {
    let key = egui::Id::new(key);
    let pass = context.cumulative_pass_nr();
    // The context is locked while its data is borrowed, and loading a texture needs it.
    let mut cache: TextureCache = context.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(egui::Id::NULL)));
    if !cache.contains_key(&key) {
        cache.retain(|_, texture| texture.last_shown_pass + CACHE_LIFETIME_PASSES > pass);
    }
    let texture = cache.entry(key).or_insert_with(|| {
        let pixmap = draw();
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        let image = egui::ColorImage::from_rgba_premultiplied(size, pixmap.data());
        CachedTexture { handle: context.load_texture("art", image, options), last_shown_pass: pass }
    });
    texture.last_shown_pass = pass;
    let id = texture.handle.id();
    let size = texture.handle.size_vec2() / context.pixels_per_point();
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, cache));
    (id, size)
}
