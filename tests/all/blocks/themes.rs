//! `.fotp` files and the greetings.

use magic_tower::blocks::theme::{Palette, Theme};
use magic_tower::text::{Describe, Language};
use strum::VariantArray;
use tempfile::tempdir;
use unicode_width::UnicodeWidthStr;

use crate::support::in_project;

fn example() -> String {
    std::fs::read_to_string(in_project("docs/examples/tower.fotp")).unwrap()
}

fn read(name: &str, bytes: &[u8]) -> Result<Theme, String> {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    Theme::read(&folder.path().join(name)).map(|file| file.theme).map_err(|fault| fault.describe(Language::English))
}

#[test]
fn a_theme_reads_the_same_however_it_was_saved() {
    let text = example();
    let clean = read("a.fotp", text.as_bytes()).unwrap();
    let Palette { background, blocks, .. } = clean.palette;
    assert_eq!((clean.title.as_str(), background, blocks[6]), ("Tower", 0x141020, 0xFFA057));
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("Color", "COLOR").replace("CustomTheme", "customtheme").replace("=#", " = 0x").into_bytes(),
        [
            b"stray \xd6\xf7\xcc\xe2\n[broken\n",
            text.replace('\n', " \n  ").as_bytes(),
            b"Other=1\n[Else]\nPassColor=no",
        ]
        .concat(),
        utf16,
    ];
    for bytes in variants {
        assert_eq!(read("主题.FOTP", &bytes).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_bad_theme_is_refused_by_name() {
    let faults = [
        ("a.ini", example(), ".fotp"),
        ("a.fotp", example().replace("BlockColor_3", "Block"), "no BlockColor_3"),
        ("a.fotp", example().replace("#141020", "#14102"), "BackgroundColor is \"#14102\""),
        ("a.fotp", example().replace("#141020", "#+41020"), "BackgroundColor"),
        ("a.fotp", example().replace("#141020", "\x1b[2J"), "\"?[2J\""),
        ("a.fotp", example().repeat(9000), "larger"),
    ];
    for (name, text, words) in faults {
        let message = read(name, text.as_bytes()).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn there_are_forty_greetings_that_fit() {
    for language in Language::VARIANTS {
        let all = language.format("greetings", None);
        assert_eq!(all.lines().count(), 40);
        for line in all.lines() {
            let (upper, lower) = line.split_once(" / ").expect("two halves");
            assert!(upper.width() <= 10 && lower.width() <= 12, "{line}");
        }
    }
}

#[test]
fn words_that_are_not_unicode_are_left_out_by_name_and_the_colours_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("gbk.fotp");
    std::fs::write(&path, [example().as_bytes(), b"\n[ThemeIntro]\nTitle=\xd6\xf7\xcc\xe2"].concat()).unwrap();
    let file = Theme::read(&path).unwrap();
    assert_eq!((file.theme.title.as_str(), file.theme.palette.background), ("", 0x141020));
    assert_eq!(file.refused_text, Some(path));
}
