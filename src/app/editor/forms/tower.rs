//! The forms for the tower, its hero and a floor.

use bevy_egui::egui::{Ui, vec2};
use strum::VariantArray;

use super::parts::{self, LABEL_SHARE};
use crate::app::shell::widgets::{self, Button};
use crate::app::shell::{fields, theme};
use crate::app::tower::Command;
use crate::app::tower::dialogs::frame;
use crate::app::tower::editor::{EditCommand, Editor};
use crate::app::tower::panels::Common;
use crate::text::Language;
use crate::tower::definition::{Figure, FloorEntry, Level, MAX_SIDE, Manifest, Pos, Resources, Rules, Start, Theme};
use crate::tower::draft::Edit;
use crate::tower::wording;
use crate::tr;

/// Shows a copy of the manifest, and asks for whatever was done to it.
fn amending(editor: &Editor, show: impl FnOnce(&mut Manifest)) -> Option<Command> {
    let mut manifest = editor.draft().manifest().clone();
    show(&mut manifest);
    (manifest != *editor.draft().manifest()).then(|| EditCommand::Amend(Edit::SetManifest(manifest.into())).into())
}

pub(super) fn tower(ui: &Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let language = common.language;
    let height = if editor.tower.has_chance() { 540.0 } else { 210.0 };
    frame(ui, common, tr!(language, "form-tower"), vec2(560.0, height), |ui| {
        amending(editor, |Manifest { name, name_zh, rules, .. }| {
            widgets::scrolling(ui, |ui| {
                parts::names(ui, language, name, name_zh);
                let known =
                    [&*rules, &editor.before_form.manifest().rules].into_iter().find(|rules| **rules != Rules::Classic);
                let fate = known.cloned().unwrap_or(Rules::Fate { levels: Vec::new() });
                let place = fields::labelled(ui, &tr!(language, "rule-set"), LABEL_SHARE);
                fields::choice(
                    ui,
                    place,
                    rules,
                    vec![
                        (tr!(language, "rules-classic-name"), Rules::Classic),
                        (tr!(language, "rules-fate-name"), fate),
                    ],
                );
                if let Rules::Fate { levels } = rules {
                    levels_list(ui, language, levels);
                }
                widgets::paragraph(
                    ui,
                    tr!(language, "tower-folder", path = editor.document.folder()),
                    12.0,
                    theme::DIM,
                );
            });
        })
    })
}

fn levels_list(ui: &mut Ui, language: Language, levels: &mut Vec<Level>) {
    let first = Level { xp: Figure(10), hp: Figure(100), atk: Figure(1), def: Figure(1) };
    let next = levels.last().map_or(first, |&last| Level { xp: Figure::clamped(2 * last.xp.0), ..last });
    parts::list(ui, (tr!(language, "level-up"), tr!(language, "add-level")), levels, Some(next), |ui, level| {
        parts::figure(ui, tr!(language, "xp-needed"), &mut level.xp);
        let gain = parts::gain(ui, language, level.gain());
        (level.hp, level.atk, level.def) = (Figure(gain.hp), Figure(gain.atk), Figure(gain.def));
    });
}

pub(super) fn hero(ui: &Ui, common: &Common, editor: &Editor) -> Option<Command> {
    frame(ui, common, tr!(common.language, "form-hero"), vec2(560.0, 190.0), |ui| {
        amending(editor, |Manifest { hero: start, .. }| {
            let mut figures = start.figures();
            parts::hero(ui, common.language, &mut figures);
            *start = Start {
                floor: start.floor,
                row: start.row,
                col: start.col,
                ..Start::of(figures, editor.tower.start())
            };
            widgets::paragraph(ui, tr!(common.language, "hero-note"), 12.0, theme::DIM);
        })
    })
}

pub(super) fn playtest(ui: &Ui, common: &Common, cell: Pos, hero: &mut Resources) -> Option<Command> {
    let language = common.language;
    frame(
        ui,
        common,
        tr!(language, "playtest-from", place = wording::place(language, cell)),
        vec2(600.0, 250.0),
        |ui| {
            // It comes first, so that Enter starts at once.
            let foot = ui.max_rect().with_min_y(ui.max_rect().bottom() - 40.0);
            let starts = Button::new(tr!(language, "playtest")).key("Enter").primary(true).at(ui, foot).clicked();
            parts::hero(ui, language, hero);
            widgets::paragraph(ui, tr!(language, "playtest-note"), 12.0, theme::DIM);
            starts.then(|| EditCommand::Playtest(Some((cell, *hero))).into())
        },
    )
}

pub(super) fn floor(ui: &Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let (language, floor) = (common.language, editor.floor);
    frame(ui, common, tr!(language, "floor-number", floor = usize::from(floor) + 1), vec2(640.0, 236.0), |ui| {
        let named = amending(editor, |Manifest { floors, .. }| {
            let before = floors.get(&(usize::from(floor) + 1)).cloned().unwrap_or_default();
            let (mut entry, mut theme) = (before.clone(), editor.tower.theme(floor));
            parts::names(ui, language, &mut entry.name, &mut entry.name_zh);
            let place = fields::labelled(ui, &tr!(language, "theme-from-here"), LABEL_SHARE);
            fields::choice(
                ui,
                place,
                &mut theme,
                Theme::VARIANTS.iter().map(|&theme| (theme_name(language, theme), theme)).collect(),
            );
            entry.theme = Some(theme).filter(|&theme| theme != editor.tower.theme(floor)).or(entry.theme);
            if entry != before {
                floors.insert(usize::from(floor) + 1, entry);
                floors.retain(|_, entry| *entry != FloorEntry::default());
            }
        });
        let before = [editor.tower.floor(floor).rows, editor.tower.floor(floor).cols].map(u64::from);
        let mut size = before;
        for (label, side) in [tr!(language, "rows"), tr!(language, "columns")].into_iter().zip(&mut size) {
            let place = fields::labelled(ui, &label, LABEL_SHARE);
            fields::stepper(ui, place, side.to_string(), side, 1, 1..=MAX_SIDE as u64);
        }
        let resized = || editor.before_form.resizing(floor, size[0] as usize, size[1] as usize);
        (size != before).then(|| EditCommand::Amend(resized()).into()).or(named)
    })
}

fn theme_name(language: Language, theme: Theme) -> String {
    match theme {
        Theme::Stone => tr!(language, "theme-stone"),
        Theme::Moss => tr!(language, "theme-moss"),
        Theme::Frost => tr!(language, "theme-frost"),
        Theme::Ember => tr!(language, "theme-ember"),
        Theme::Star => tr!(language, "theme-star"),
    }
}
