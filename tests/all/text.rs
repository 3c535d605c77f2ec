//! Every message exists in every language, and can be drawn.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use magic_tower::garden::catalogue::{PlantId, ZombieId};
use magic_tower::garden::{Figure, ItemCatalogue, Stat};
use magic_tower::text::Language;
use magic_tower::tower::definition::{Look, Tool};
use strum::VariantArray;

use crate::support::{files_in, in_project};

fn read_all(folder: &str) -> String {
    files_in(&in_project(folder)).into_values().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

fn source(language: Language) -> String {
    read_all(&format!("assets/locales/{}", language.code()))
}

/// Each message's id with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source(language)).unwrap();
    let messages = resource
        .body
        .into_iter()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let variables = |tree: String| {
        between(&tree, "VariableReference { id: Identifier { name: \"", "\"").map(str::to_owned).collect()
    };
    messages.map(|message| (message.id.name.clone(), variables(format!("{message:?}")))).collect()
}

fn between<'a>(text: &'a str, opening: &'a str, closing: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(move |rest| rest.split(closing).next())
}

/// Those that are named after entries of Garden Siege's catalogue.
fn garden_messages() -> Vec<String> {
    let kinds = PlantId::all()
        .map(|kind| format!("plant-{}", kind.id))
        .chain(ZombieId::all().map(|kind| format!("zombie-{}", kind.id)));
    let (ItemCatalogue { items, sets }, mut ids) = (ItemCatalogue::standard(), Vec::new());
    ids.extend(kinds.flat_map(|id| [format!("{id}-does"), id]));
    ids.extend(
        items.iter().map(|item| format!("item-{}", item.id)).chain(sets.iter().map(|set| format!("set-{}", set.id))),
    );
    ids.extend(Stat::VARIANTS.iter().map(|stat| format!("stat-{}", <&str>::from(stat))));
    ids.extend(Figure::VARIANTS.iter().map(|figure| <&str>::from(figure).to_owned()));
    ids
}

#[test]
fn every_language_has_the_same_messages() {
    let ids = |language| messages(language).into_keys().collect::<Vec<_>>();
    Language::VARIANTS.iter().for_each(|&language| assert_eq!(ids(language), ids(Language::English)));
}

#[test]
fn every_message_that_the_code_asks_for_exists_and_is_given_its_variables() {
    let code = read_all("src").replace("include_str!", "");
    for messages in Language::VARIANTS.iter().map(|&language| messages(language)) {
        for call in between(&code, "tr!(", ";").filter(|call| !call.contains("door = name")) {
            let id = call.split('"').nth(1).unwrap();
            let variables = messages.get(id).unwrap_or_else(|| panic!("no message {id}"));
            let start = code.find(call).unwrap();
            let arguments = code[start..].split(';').next().unwrap();
            assert!(variables.iter().all(|name| arguments.contains(&format!("{name} = "))), "{id} needs {variables:?}");
        }
        let help = between(&code, "= \"call-", "\"").map(|rest| format!("call-{rest}"));
        let looks = Look::all().iter().map(|look| look.id().to_owned());
        help.chain(looks)
            .chain(garden_messages())
            .for_each(|id| assert!(messages.contains_key(&id), "no message {id}"));
    }
}

#[test]
fn no_message_is_unused() {
    let code = read_all("src");
    let garden = garden_messages();
    let is_derived = |id: &str| {
        ["control-", "ability-"].iter().any(|prefix| id.starts_with(prefix))
            || Tool::all().any(|tool| id.ends_with(tool.data().id))
            || garden.contains(&id.to_owned())
            || Look::all().iter().any(|look| look.id() == id)
    };
    let unused: Vec<_> = messages(Language::English)
        .into_keys()
        .filter(|id| !is_derived(id) && !code.contains(&format!("\"{id}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[cfg(feature = "gui")]
#[test]
fn every_control_is_named_and_every_character_has_a_glyph() {
    use magic_tower::app::shell::{controls::Control, fonts};
    use magic_tower::tower::draft::SPARE_LETTERS;

    assert!(Control::VARIANTS.iter().all(|control| messages(Language::English).contains_key(<&str>::from(control))));
    let texts =
        [read_all("assets/locales"), read_all("src/app"), read_all("assets/maps"), SPARE_LETTERS.into()].concat();
    let characters: BTreeSet<_> = texts.chars().filter(|character| !character.is_control()).collect();
    assert_eq!(characters.into_iter().filter(|&character| !fonts::is_built_in(character)).collect::<String>(), "");
}

#[cfg(feature = "gui")]
#[test]
fn traditional_chinese_and_european_letters_are_built_in() {
    let letters = "紅鑰藍寶戰層樓門裏魑魅鼴竜戦剣スライムŁłčőșțẞğıİėāðþŵ€ẽΩάЇґђ";
    assert_eq!(letters.replace(magic_tower::app::shell::fonts::is_built_in, ""), "");
}

#[cfg(feature = "gui")]
#[test]
fn no_chinese_line_begins_with_a_closing_sign_at_any_width() {
    use bevy_egui::egui::Context;
    use magic_tower::app::shell::{fonts, frames::Waker, theme, wrap};

    let context = Context::default();
    fonts::install(&context, <Waker as bevy::prelude::FromWorld>::from_world(&mut Default::default()));
    let text = "致败的一步：骷髅士兵（第 4 层），损失 160 生命；还能通关吗？不能！“撤销”，或者重来。";
    let _ = context.run_ui(Default::default(), |ui| {
        for width in 70..400 {
            let galley = wrap::layout(ui.painter(), text, theme::regular(13.0), theme::TEXT, width as f32);
            let rows: Vec<_> = galley.rows.iter().map(|row| row.text()).collect();
            let is_bad = |row: &String| {
                row.starts_with(['，', '。', '：', '；', '？', '！', '）', '”']) || row.ends_with(['（', '“'])
            };
            assert!(!rows.iter().any(is_bad) && galley.size().x <= width as f32, "{width}: {rows:?}");
            assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }
    });
}
