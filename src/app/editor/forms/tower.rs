//! The form for the tower's name and rules.

use bevy::prelude::{App, Component};
use bevy_egui::egui::{Ui, Vec2, vec2};

use super::form::{self, AddForm};
use super::parts::{self, LABEL_SHARE};
use crate::app::editor::view::View;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, text};
use crate::app::shell::{fields, widgets};
use crate::text::Language;
use crate::tower::definition::{Figure, Level, Rules};
use crate::tr;

const SIZE: Vec2 = vec2(560.0, 250.0);
const SIZE_WITH_LEVELS: Vec2 = vec2(560.0, 540.0);
const FIRST_LEVEL: Level = Level { xp: Figure(10), hp: Figure(100), atk: Figure(1), def: Figure(1), mdef: Figure(0) };

#[derive(Component, Clone)]
struct TowerForm;

pub fn open() -> Request {
    form::open(TowerForm)
}

pub(super) fn plugin(app: &mut App) {
    app.add_form(show);
}

fn show(_: &mut TowerForm, ui: &Ui, view: &View) -> Option<Request> {
    let language = view.language;
    let editor = view.editor;
    let size = if editor.tower.has_chance() || !editor.tower.levels().is_empty() { SIZE_WITH_LEVELS } else { SIZE };
    view.dialog(ui, tr!(language, "form-tower"), size, |ui| {
        let mut manifest = editor.draft().manifest().clone();
        widgets::scrolling(ui, |ui| {
            parts::names(ui, language, &mut manifest.name, &mut manifest.name_zh);
            rule_set(ui, language, &mut manifest.rules, &editor.before_form.manifest().rules);
            match &mut manifest.rules {
                Rules::Fate { levels } => level_list(ui, language, levels),
                Rules::Classic => level_list(ui, language, &mut manifest.levels),
            }
            let folder = tr!(language, "tower-folder", path = editor.document.folder());
            widgets::paragraph(ui, folder, text::CAPTION, theme::DIM);
        });
        form::set_manifest(editor, manifest)
    })
}

/// Going to the classic rules and back brings back the levels that the form began with.
fn rule_set(ui: &mut Ui, language: Language, rules: &mut Rules, before_form: &Rules) {
    let fate = if *rules != Rules::Classic {
        rules.clone()
    } else if *before_form != Rules::Classic {
        before_form.clone()
    } else {
        Rules::Fate { levels: Vec::new() }
    };
    let options = vec![(tr!(language, "rules-classic-name"), Rules::Classic), (tr!(language, "rules-fate-name"), fate)];
    let place = fields::labelled(ui, &tr!(language, "rule-set"), LABEL_SHARE);
    fields::choice(ui, place, rules, options);
}

fn level_list(ui: &mut Ui, language: Language, levels: &mut Vec<Level>) {
    let next = match levels.last() {
        Some(&last) => Level { xp: Figure::clamped(2 * last.xp.0), ..last },
        None => FIRST_LEVEL,
    };
    parts::list(ui, &tr!(language, "level-up"), tr!(language, "add-level"), levels, Some(next), |ui, level| {
        parts::figure(ui, tr!(language, "xp-needed"), &mut level.xp);
        let gain = parts::gain(ui, language, level.gain());
        level.hp = Figure(gain.hp);
        level.atk = Figure(gain.atk);
        level.def = Figure(gain.def);
    });
}
