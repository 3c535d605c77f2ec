//! `include_dir!` cannot tell Cargo which files it read, so this does.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
