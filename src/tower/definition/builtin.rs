//! The towers that are compiled into the program.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::{Blueprint, Manifest, Tower, TowerFiles, is_tower_folder};

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/maps");

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Builtin {
    Classic,
    Spire,
    Fate,
}

impl Builtin {
    /// A folder of the same name comes first.
    pub fn named(name: &Path) -> Option<Self> {
        name.to_str()?.parse().ok().filter(|_| !is_tower_folder(name))
    }

    /// The built-in tower that plays the same as this one.
    pub fn matching(tower: &Tower) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|builtin| builtin.tower().fingerprint() == tower.fingerprint())
    }

    pub fn tower(self) -> Arc<Tower> {
        static TOWERS: [OnceLock<Arc<Tower>>; Builtin::VARIANTS.len()] = [const { OnceLock::new() }; _];
        TOWERS[self as usize]
            .get_or_init(|| Tower::from_blueprint(self.blueprint()).expect("a valid tower").into())
            .clone()
    }

    /// The best route known, as text.
    pub fn par_route(self) -> &'static str {
        self.file("par.txt").expect("a stored route")
    }

    pub fn files(self) -> TowerFiles {
        let blueprint = Blueprint { par: Some(self.par_route().to_owned()), ..self.blueprint() };
        TowerFiles { blueprint, manifest_text: self.file("tower.ron").map(str::to_owned) }
    }

    fn blueprint(self) -> Blueprint {
        let manifest = Manifest::parse("tower.ron", self.file("tower.ron").expect("a manifest"));
        let floors_of = if self == Self::Fate { Self::Classic } else { self };
        let files = (1..).map_while(|number| floors_of.file(&format!("map/{number}.txt")));
        let floors = files.map(|text| text.lines().map(str::to_owned).collect()).collect();
        Blueprint::new(manifest.expect("a valid manifest"), floors)
    }

    fn file(self, name: &str) -> Option<&'static str> {
        MAPS.get_file(format!("{}/{name}", <&str>::from(self)))?.contents_utf8()
    }
}
