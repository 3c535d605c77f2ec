//! The editor's small dialogs.

use bevy_egui::egui::{Ui, vec2};

use crate::app::shell::modal;
use crate::app::shell::theme;
use crate::app::shell::widgets::{self, Button, Line};
use crate::app::tower::Command;
use crate::app::tower::dialogs::frame;
use crate::app::tower::dialogs::question::cancel;
use crate::app::tower::editor::{EditCommand, Editor, Leaving};
use crate::app::tower::panels::Common;
use crate::text::Describe;
use crate::tower::definition::{Entry, Figure, Gain, Goods, Line as Page, Look, Monster, Rise, Shop, Tool, WareEntry};
use crate::tr;

/// Something of each kind, ready to be changed.
fn templates(editor: &Editor) -> [(Look, Entry); 10] {
    let (name, name_zh, sprite, says) = (None, None, None, vec![Page::default()]);
    let guard = editor
        .tower
        .floor(editor.floor)
        .cells()
        .map(|cell| editor.tower.kind_at(cell))
        .find(|kind| kind.thing.monster().is_some());
    let (key, gold) =
        (Goods { yellow_keys: Figure(1), ..Goods::default() }, Goods { gold: Figure(20), ..Goods::default() });
    let wares = vec![WareEntry {
        price: Figure(20),
        rise: Rise::By(Figure(10)),
        gives: Goods { atk: Figure(3), ..Goods::default() },
    }];
    [
        (Look::Skeleton, Entry::monster(&Monster { hp: 60, atk: 25, def: 2, gold: 3, ..Monster::default() })),
        (Look::Sword, Entry::item(Gain { atk: 10, ..Gain::NONE })),
        (Look::AttackShop, Entry::shop(Shop { price: 20, gain: Gain { atk: 3, ..Gain::NONE }, rise: Rise::Never })),
        (Look::Gate, Entry::Gate { guards: guard.map(|kind| kind.letter).into_iter().collect() }),
        (
            Look::Sage,
            Entry::Sage { gift: Goods::default(), name: name.clone(), name_zh: name_zh.clone(), sprite, says },
        ),
        (
            Look::Trader,
            Entry::Trader {
                takes: gold,
                gives: key,
                name: name.clone(),
                name_zh: name_zh.clone(),
                sprite,
                says: Vec::new(),
            },
        ),
        (Look::Merchant, Entry::Merchant { wares, name, name_zh, sprite, says: Vec::new() }),
        (Look::Pickaxe, Entry::Tool(Tool::Pickaxe)),
        (Look::Bomb, Entry::Tool(Tool::Bomb)),
        (Look::HolyWater, Entry::Tool(Tool::HolyWater)),
    ]
}

pub(super) fn new_entry(ui: &Ui, common: &Common, editor: &Editor) -> Option<Command> {
    let language = common.language;
    frame(ui, common, tr!(language, "new-entry-title"), vec2(620.0, 260.0), |ui| {
        let mut asked = None;
        for row in templates(editor).chunks(5) {
            for ((look, entry), place) in row.iter().zip(widgets::columns(widgets::strip(ui, 102.0), 5, 8.0)) {
                let name = match entry {
                    Entry::Monster { .. } => tr!(language, "term-monster"),
                    Entry::Item { .. } => tr!(language, "item"),
                    Entry::Shop { .. } => tr!(language, "shop"),
                    _ => look.describe(language),
                };
                if widgets::tile(ui, place, &name, false).clicked() {
                    let mut entry = Box::new(entry.clone());
                    entry
                        .labels()
                        .filter(|_| *look == Look::Sword)
                        .into_iter()
                        .for_each(|labels| *labels.sprite = Some(*look));
                    asked = Some(EditCommand::Create(entry).into());
                }
                widgets::icon(ui.painter(), (*look).into(), place.center() - vec2(0.0, 12.0), 56.0);
                Line::bold(name, 14.0)
                    .within(place.width() - 8.0)
                    .centre(ui.painter(), place.center_bottom() - vec2(0.0, 18.0));
            }
        }
        asked
    })
}

pub(super) fn leave(ui: &Ui, common: &Common) -> Option<Command> {
    let language = common.language;
    frame(ui, common, tr!(language, "leave-title"), vec2(480.0, 150.0), |ui| {
        widgets::paragraph(ui, tr!(language, "leave-question"), 15.0, theme::TEXT);
        let save = (Button::new(tr!(language, "save-tower")).primary(true), EditCommand::Leave(Leaving::Saving).into());
        modal::foot(
            ui,
            [
                save,
                (Button::new(tr!(language, "discard")), EditCommand::Leave(Leaving::Discarding).into()),
                cancel(language),
            ],
        )
    })
}

pub(super) fn conflict(ui: &Ui, common: &Common) -> Option<Command> {
    let language = common.language;
    frame(ui, common, tr!(language, "conflict-title"), vec2(560.0, 190.0), |ui| {
        widgets::paragraph(ui, tr!(language, "conflict-question"), 15.0, theme::TEXT);
        let answer = |label, keeps_draft| (Button::new(label), EditCommand::Reload { keeps_draft }.into());
        modal::foot(ui, [answer(tr!(language, "take-files"), false), answer(tr!(language, "keep-draft"), true)])
    })
}

pub(super) fn help(ui: &Ui, common: &Common) -> Option<Command> {
    modal::help(
        ui,
        common.language,
        &tr!(common.language, "editor-help"),
        crate::app::tower::InterfaceCommand::CloseDialog.into(),
    )
}
