//! A tower's own sprites.

use std::path::Path;

use magic_tower::text::{Describe, Language};
use magic_tower::tower::definition::{Picture, Pos, Problem, Tower};
use magic_tower::tower::draft::Document;
use tempfile::tempdir;

use crate::support::write_files;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">{body}</svg>"#)
}

fn red() -> String {
    svg(r#"<rect width="8" height="8" fill="red"/>"#)
}

fn write_tower(root: &Path, picture: &str) {
    let manifest = format!("(hero: (row: 0, col: 0), pictures: {{'c': {picture:?}}})");
    write_files(root, [("tower.ron", manifest.as_str()), ("map/1.txt", "acy")]);
}

fn middle_pixel(root: &Path) -> [u8; 3] {
    let tower = Tower::open(root).unwrap();
    let picture = tower.initial_kind_at(Pos { floor: 0, row: 0, col: 1 }).picture.clone().unwrap();
    let pixel = picture.rasterise(16).pixel(8, 8).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

#[test]
fn svg_and_png_pictures_are_drawn() {
    let png = Picture::new(red().as_bytes()).unwrap().rasterise(100).encode_png().unwrap();
    for (name, bytes) in [("红.svg", red().into_bytes()), ("Red.PNG", png)] {
        let root = tempdir().unwrap();
        write_tower(root.path(), name);
        write_files(&root.path().join("sprites"), [(name, bytes)]);
        assert_eq!(middle_pixel(root.path()), [255, 0, 0]);
    }
}

#[test]
fn a_picture_outside_the_folder_is_refused() {
    let home = tempdir().unwrap();
    let root = home.path().join("tower");
    let outside = home.path().join("red.svg");
    write_files(home.path(), [("red.svg", red()), ("tower/sprites/other.svg", red())]);
    for name in ["../../red.svg", outside.to_str().unwrap(), "..\\..\\red.svg"] {
        write_tower(&root, name);
        assert!(Tower::open(&root).unwrap_err().describe(Language::English).contains("plain name"));
    }
    #[cfg(unix)]
    {
        write_tower(&root, "link.svg");
        std::os::unix::fs::symlink(&outside, root.join("sprites/link.svg")).unwrap();
        assert!(Tower::open(&root).unwrap_err().describe(Language::English).contains("link.svg"));
    }
}

#[test]
fn a_picture_that_links_to_a_file_or_would_be_slow_is_refused() {
    let blur =
        r#"<filter id="f"><feGaussianBlur stdDeviation="900"/></filter><rect width="8" height="8" filter="url(#f)"/>"#;
    let chain = |length, link: &dyn Fn(usize) -> String| (0..length).map(link).collect::<String>();
    let bodies = [
        r#"<image href="other.png" width="8" height="8"/>"#,
        blur,
        &r#"<circle r="4"/>"#.repeat(9000),
        r#"<path d="M0 0L2147483647 9L9 -2147483648z"/>"#,
        r#"<path d="M0 0L8 8" stroke="red" stroke-dasharray="0.0001"/>"#,
        &format!(r#"<path d="M0 0L8 8{}"/>"#, "z".repeat(30_000)),
        "<style>x g g g g g g rect{fill:red}</style>",
        &chain(9, &|at| format!(r#"<g id="a{at}">{}</g>"#, format!(r##"<use href="#a{}"/>"##, at + 1).repeat(9))),
        &chain(9000, &|at| format!(r#"<clipPath id="a{at}" clip-path="url(#a{})"/>"#, at + 1)),
        &chain(30, &|at| {
            let style = format!("<style>.a{at}{{mask:url(#a{})}}</style>", at + 1);
            format!(r#"{style}<mask id="a{at}">{}</mask>"#, format!(r#"<circle r="4" class="a{at}"/>"#).repeat(2))
        }),
    ];
    for body in bodies {
        assert_eq!(Picture::new(svg(body).as_bytes()), Err(Problem::PictureTooComplex));
    }
}

#[test]
fn what_drawing_programs_add_to_an_svg_is_accepted() {
    let body = r##"<style>.a{clip-path:url(#c);fill:url(#g)}</style><defs><filter id="unused"/><circle id="o" r="4"/></defs>
        <clipPath id="c"><use href="#o"/></clipPath><linearGradient id="g"><stop stop-color="&red;"/></linearGradient>
        <g style="display:none"><text>Sketch</text><image href="photo.png"/></g><text> </text>
        <rect class="a" width="8" height="8"/>"##;
    let text = format!(r#"<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY red "red">]>{}"#, svg(body));
    assert_eq!(Picture::new(text.as_bytes()).unwrap().rasterise(8).data()[..4], [255, 0, 0, 255]);
}

#[test]
fn every_sprite_of_ours_would_do_as_a_towers_own() {
    let sprites = crate::support::files_in(&crate::support::in_project("assets/sprites")).into_iter();
    let refused = sprites.filter(|(name, bytes)| name.components().count() == 1 && Picture::new(bytes).is_err());
    assert_eq!(refused.map(|(name, _)| name).collect::<Vec<_>>(), Vec::<std::path::PathBuf>::new());
}

#[test]
fn an_imported_picture_is_copied_in_and_overwrites_no_other() {
    let home = tempdir().unwrap();
    let root = home.path().join("tower");
    write_tower(&root, "orc.svg");
    write_files(home.path(), [("tower/sprites/orc.svg", red()), ("orc.svg", red().replace("red", "blue"))]);
    let mut document = Document::open(&root, home.path()).unwrap();
    document.edit(document.importing('c'.into(), &home.path().join("orc.svg")).unwrap(), false);
    document.save().unwrap();
    assert_eq!(middle_pixel(&root), [0, 0, 255]);
    assert_eq!(std::fs::read_to_string(root.join("sprites/orc.svg")).unwrap(), red());
}
