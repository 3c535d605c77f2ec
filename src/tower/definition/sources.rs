//! A tower as it was read, with enough about its files to point at a fault.

use std::collections::BTreeMap;

use super::{Blueprint, Fault, Manifest, Picture, PictureName, Place};

pub(super) struct TextFile {
    pub name: String,
    pub text: String,
}

pub(super) struct Sources {
    pub manifest: Manifest,
    pub manifest_file: TextFile,
    /// Where the hero's position is given. `None` if that is in the manifest's file.
    pub start_place: Option<Place>,
    pub map_folder: String,
    pub floors: Vec<TextFile>,
    pub pictures: BTreeMap<PictureName, Picture>,
    /// What is wrong with each picture that could not be read.
    pub bad_pictures: BTreeMap<PictureName, Fault>,
    pub par: Option<String>,
}

impl From<Blueprint> for Sources {
    fn from(Blueprint { manifest, floors, pictures, par }: Blueprint) -> Self {
        let mut floor_files = Vec::new();
        for (rows, number) in floors.iter().zip(1..) {
            floor_files.push(TextFile { name: format!("map/{number}.txt"), text: rows.join("\n") });
        }
        Self {
            manifest,
            manifest_file: TextFile { name: "tower.ron".into(), text: String::new() },
            start_place: None,
            map_folder: "map".into(),
            floors: floor_files,
            pictures,
            bad_pictures: BTreeMap::new(),
            par,
        }
    }
}
