//! Cuts the first frame of each kind from the project's sheets. One whose sheet is missing keeps its look.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

use super::autotile::{Joins, QUARTER_SIDE};
use super::events::Tile;
use super::files::is_plain_name;
use super::json;
use super::project::{AIR_WALL, Project, TILESET_SPACING};
use crate::platform::storage;
use crate::tower::definition::{Blueprint, Fault, MAX_PICTURES, Picture, PictureName, Problem, Symbol};

const SIDE: u32 = 32;
const TALL: u32 = 48;
const MAX_SHEET_PIXELS: usize = 1 << 25;
const SHEET_FOLDERS: [&str; 4] = ["materials", "autotiles", "tilesets", "images"];

/// Where a kind's picture is.
#[derive(Clone)]
pub enum Source {
    Invisible,
    Sheet { file: String, frame: Frame },
}

#[derive(Clone, Copy)]
pub enum Frame {
    /// The start of a row of this height.
    Row {
        index: u32,
        height: u32,
    },
    /// A cell, counted row by row.
    Cell(u32),
    Autotile(Joins),
}

impl Source {
    pub fn of(project: &Project, tile: &Tile) -> Option<Self> {
        if tile.number == AIR_WALL {
            return Some(Self::Invisible);
        }
        if tile.cls == "autotile" {
            return Some(Self::autotile(tile, Joins::NONE));
        }
        if tile.cls == "tileset" {
            let index = (tile.number / TILESET_SPACING).checked_sub(1)?;
            let file = project.data["main"]["tilesets"][index as usize].as_str()?.to_owned();
            return Some(Self::Sheet { file, frame: Frame::Cell((tile.number % TILESET_SPACING) as u32) });
        }
        // Some projects keep a class in several sheets, which `pd` names.
        let sheet = project.tile(tile.number)["pd"].as_str().unwrap_or(&tile.cls);
        let index = u32::try_from(project.icons[sheet][&tile.id].as_u64()?).ok()?;
        let height = if sheet.ends_with("48") { TALL } else { SIDE };
        Some(Self::Sheet { file: format!("{sheet}.png"), frame: Frame::Row { index, height } })
    }

    pub fn autotile(tile: &Tile, joins: Joins) -> Self {
        Self::Sheet { file: format!("{}.png", tile.id), frame: Frame::Autotile(joins) }
    }
}

/// Kinds whose pictures are equal share a file.
pub fn add(project: &Project, sources: &BTreeMap<Symbol, Source>, blueprint: &mut Blueprint) -> Result<(), Fault> {
    let mut album = Album { blueprint, names: BTreeMap::new(), stems: BTreeSet::new() };
    let mut by_sheet: BTreeMap<&str, Vec<(Symbol, Frame)>> = BTreeMap::new();
    for (&kind, source) in sources {
        match source {
            Source::Invisible => album.add(kind, "invisible", &blank()),
            Source::Sheet { file, frame } => by_sheet.entry(file).or_default().push((kind, *frame)),
        }
    }
    for (file, frames) in by_sheet {
        let Some(sheet) = read_sheet(project, file)? else { continue };
        for (kind, frame) in frames {
            if let Some(image) = cut(&sheet, frame) {
                album.add(kind, &kind.to_string(), &image);
            }
        }
    }
    Ok(())
}

struct Album<'a> {
    blueprint: &'a mut Blueprint,
    /// By the pictures' ids.
    names: BTreeMap<String, PictureName>,
    /// In lower case, since some file systems would take two names for one.
    stems: BTreeSet<String>,
}

impl Album<'_> {
    fn add(&mut self, kind: Symbol, stem: &str, image: &Pixmap) {
        let Some(picture) = image.encode_png().ok().and_then(|bytes| Picture::new(&bytes).ok()) else { return };
        let id = picture.id().to_owned();
        if !self.names.contains_key(&id) && self.names.len() < MAX_PICTURES {
            let mut stem = stem.to_owned();
            while !self.stems.insert(stem.to_lowercase()) {
                stem.push('_');
            }
            let Ok(name) = PictureName::try_from(format!("{stem}.png")) else { return };
            self.blueprint.pictures.insert(name.clone(), picture);
            self.names.insert(id.clone(), name);
        }
        if let Some(name) = self.names.get(&id) {
            self.blueprint.manifest.pictures.insert(kind, name.clone());
        }
    }
}

fn find_sheet(project: &Project, file: &str) -> Option<PathBuf> {
    let folder = &project.folder;
    let usual = SHEET_FOLDERS.into_iter().map(|name| folder.path(&[name, file]));
    let below_images = storage::entries(&folder.path(&["images"])).map(|inner| inner.join(file));
    usual.chain(below_images).find(|path| storage::is_file(path))
}

/// `None` if there is none, or it is no PNG of a sensible size.
fn read_sheet(project: &Project, file: &str) -> Result<Option<Pixmap>, Fault> {
    if !is_plain_name(file) {
        let is_tileset = json::list(&project.data["main"]["tilesets"]).iter().any(|name| name == file);
        let named_in = if is_tileset { "data.js" } else { "maps.js" };
        return Err(Problem::BadFileName(file.to_owned()).at(project.folder.place(&[named_in])));
    }
    let Some(path) = find_sheet(project, file) else { return Ok(None) };
    let bytes = project.folder.bytes(&path)?.unwrap_or_default();
    let fits =
        imagesize::blob_size(&bytes).is_ok_and(|size| size.width.saturating_mul(size.height) <= MAX_SHEET_PIXELS);
    Ok(if fits { Pixmap::decode_png(&bytes).ok() } else { None })
}

fn blank() -> Pixmap {
    Pixmap::new(SIDE, SIDE).expect("not empty")
}

fn part(sheet: &Pixmap, x: u32, y: u32, width: u32, height: u32) -> Option<Pixmap> {
    sheet.clone_rect(IntRect::from_xywh(x.try_into().ok()?, y.try_into().ok()?, width, height)?)
}

fn cut(sheet: &Pixmap, frame: Frame) -> Option<Pixmap> {
    match frame {
        Frame::Row { index, height } => part(sheet, 0, index.checked_mul(height)?, SIDE, height),
        Frame::Cell(index) => {
            let cols = (sheet.width() / SIDE).max(1);
            part(sheet, index % cols * SIDE, index / cols * SIDE, SIDE, SIDE)
        }
        Frame::Autotile(joins) => assemble(sheet, joins).or_else(|| assemble(sheet, Joins::NONE)),
    }
}

fn assemble(sheet: &Pixmap, joins: Joins) -> Option<Pixmap> {
    let mut image = blank();
    for (col, row) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let (from_col, from_row) = joins.source(col, row);
        let quarter = part(sheet, from_col * QUARTER_SIDE, from_row * QUARTER_SIDE, QUARTER_SIDE, QUARTER_SIDE)?;
        let [x, y] = [col, row].map(|count| (count * QUARTER_SIDE) as i32);
        image.draw_pixmap(x, y, quarter.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
    Some(image)
}
