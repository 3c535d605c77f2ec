//! Towers and players for the tests and benchmarks.
#![allow(dead_code, reason = "each benchmark uses only a part")]

pub mod bots;
#[cfg(all(feature = "gui", target_os = "linux"))]
pub mod desktop;
#[cfg(feature = "gui")]
pub mod gardener;
#[cfg(feature = "gui")]
pub mod headless;
pub mod mota;
pub mod process;
pub mod towers;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use magic_tower::tower::history::route;
use magic_tower::tower::rules::Action;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

pub fn random(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(seed)
}

pub fn moves(text: &str) -> Vec<Action> {
    route::moves(text).expect("only the letters wasd")
}

/// Every file under a folder with its bytes, by its path from there.
pub fn files_in(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in magic_tower::platform::storage::entries(root) {
        let name = PathBuf::from(path.file_name().unwrap());
        if path.is_dir() {
            for (rest, bytes) in files_in(&path) {
                files.insert(name.join(rest), bytes);
            }
        } else {
            files.insert(name, std::fs::read(&path).unwrap());
        }
    }
    files
}

pub fn write_files(root: &Path, files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) {
    for (name, bytes) in files {
        std::fs::create_dir_all(root.join(&name).parent().unwrap()).unwrap();
        std::fs::write(root.join(name), bytes).unwrap();
    }
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
