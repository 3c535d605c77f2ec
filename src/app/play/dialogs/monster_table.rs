//! Every known monster in one table that can be sorted, for the hero as he is or with more ATK and DEF.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::keys::ClosedBy;
use super::monster::MonsterPage;
use crate::app::play::controls::{Control, OnControl};
use crate::app::play::view::{AddGameDialog, View};
use crate::app::play::widgets::icons::danger_color;
use crate::app::play::widgets::monster_card;
use crate::app::shell::dialogs::stack;
use crate::app::shell::fields;
use crate::app::shell::requests::Request;
use crate::app::shell::theme::{self, height, icon, space, text};
use crate::app::shell::widgets::{self, Button, Line};
use crate::text::{Describe, Language};
use crate::tower::definition::{Gain, KindId};
use crate::tower::monster_table::{Column, Figure, Sheet};
use crate::tr;

const SIZE: Vec2 = vec2(1080.0, 660.0);
const NAME_WIDTH: f32 = 220.0;
const ROW_HEIGHT: f32 = 32.0;
const LABEL_WIDTH: f32 = 56.0;
const MOST_SUPPOSED: u64 = 1_000_000_000;

#[derive(Component, Clone, Default)]
#[require(ClosedBy(Control::Table))]
pub struct MonsterTable {
    sheet: Sheet,
    supposed: Gain,
    /// The column's place, and whether the greatest comes first. With none, the weakest monster does.
    order: Option<(usize, bool)>,
    made_for: Option<(Sheet, Gain)>,
    columns: Vec<Column>,
    rows: Vec<Row>,
}

#[derive(Clone)]
struct Row {
    kind: KindId,
    page: MonsterPage,
    figures: Vec<Figure>,
}

pub(super) fn plugin(app: &mut App) {
    app.on_control(Control::Table, stack::open(MonsterTable::default())).add_game_dialog(MonsterTable::show);
}

impl MonsterTable {
    /// The kinds in the order shown, each with its figures.
    pub fn rows(&self) -> Vec<(KindId, &[Figure])> {
        self.sorted().into_iter().map(|row| (row.kind, &row.figures[..])).collect()
    }

    fn show(&mut self, ui: &Ui, view: &View) -> Option<Request> {
        view.dialog(ui, tr!(view.language, "monster-table"), SIZE, |ui| {
            self.controls(ui, view.language);
            self.refresh(view);
            self.headings(ui, view.language);
            if self.rows.is_empty() {
                Line::dim(tr!(view.language, "manual-empty"), text::BODY).centre(ui.painter(), ui.max_rect().center());
            }
            ui.spacing_mut().item_spacing.y = space::HAIR;
            let width = ui.available_width() - ui.spacing().scroll.allocated_width();
            widgets::scrolling(ui, |ui| {
                self.sorted().into_iter().fold(None, |asked, row| row.show(ui, view, width).or(asked))
            })
        })
    }

    fn controls(&mut self, ui: &mut Ui, language: Language) {
        let places: Vec<_> = widgets::columns(widgets::strip(ui, fields::HEIGHT), 4, space::WIDE).collect();
        let sheets = vec![
            (tr!(language, "sheet-figures"), Sheet::Figures),
            (tr!(language, "sheet-atk"), Sheet::ByAtk),
            (tr!(language, "sheet-def"), Sheet::ByDef),
        ];
        fields::choice(ui, places[0].union(places[1]), &mut self.sheet, sheets);
        let Gain { atk, def, .. } = &mut self.supposed;
        let suppositions = [(tr!(language, "supposed-atk"), atk), (tr!(language, "supposed-def"), def)];
        for ((label, value), place) in suppositions.into_iter().zip(&places[2..]) {
            let (left, right) = place.split_left_right_at_x(place.left() + LABEL_WIDTH);
            Line::bold(&label, text::BODY).within(left.width()).left(ui.painter(), left.left_center());
            fields::stepped_number(ui, right, &label, value, 0..=MOST_SUPPOSED);
        }
    }

    fn refresh(&mut self, view: &View) {
        if self.made_for.replace((self.sheet, self.supposed)) == Some((self.sheet, self.supposed)) {
            return;
        }
        self.columns = self.sheet.columns(view.hero());
        self.rows.clear();
        for pack in monster_card::all_known(view).into_iter().filter(|pack| pack.alive > 0) {
            let figures = self.columns.iter().map(|column| column.figure(view.game.tower(), pack, self.supposed));
            self.rows.push(Row { kind: pack.kind, page: MonsterPage::of(pack), figures: figures.collect() });
        }
    }

    fn sorted(&self) -> Vec<&Row> {
        let mut rows: Vec<_> = self.rows.iter().collect();
        match self.order {
            Some((column, true)) => rows.sort_by_key(|row| Reverse(row.figures[column])),
            Some((column, false)) => rows.sort_by_key(|row| row.figures[column]),
            None => {}
        }
        rows
    }

    /// A heading sorts by its column, and again the other way.
    fn headings(&mut self, ui: &mut Ui, language: Language) {
        let row = widgets::strip(ui, height::FIELD);
        let row = row.with_max_x(row.right() - ui.spacing().scroll.allocated_width());
        for (index, (column, place)) in self.columns.iter().zip(cells(row, self.columns.len())).enumerate() {
            let order = self.order.filter(|&(sorted_by, _)| sorted_by == index).map(|(_, is_falling)| is_falling);
            let arrow = order.map_or("", |is_falling| if is_falling { "▼" } else { "▲" });
            let button = Button::new(column.describe(language)).key(arrow).text_size(text::SMALL);
            if button.primary(order.is_some()).at(ui, place).clicked() {
                self.order = Some((index, order == Some(false)));
            }
        }
    }
}

fn cells(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    widgets::columns(row.with_min_x(row.left() + NAME_WIDTH), count, space::TIGHT)
}

impl Row {
    fn show(&self, ui: &mut Ui, view: &View, width: f32) -> Option<Request> {
        let row = widgets::strip(ui, ROW_HEIGHT);
        let row = row.with_max_x(row.left() + width);
        if widgets::skip_if_far(ui, row, 1) {
            return None;
        }
        let kind = view.game.tower().kind(self.kind);
        let name = kind.describe(view.language);
        let is_clicked = widgets::tile(ui, row, &name, false).clicked();
        let painter = ui.painter();
        let name_left = icon::ROW + 2.0 * space::GAP;
        widgets::icon(painter, kind.into(), row.left_center() + vec2(name_left / 2.0, 0.0), icon::ROW);
        let name = Line::bold(name, text::BODY).within(NAME_WIDTH - name_left);
        name.left(painter, row.left_center() + vec2(name_left, 0.0));
        for (&figure, place) in self.figures.iter().zip(cells(row, self.figures.len())) {
            let line = Line::bold(figure, text::BODY).color(color(figure, view.hero().hp));
            line.within(place.width() - space::MARGIN).right(painter, place.right_center() - vec2(space::MARGIN, 0.0));
        }
        is_clicked.then(|| stack::open(self.page.clone()))
    }
}

fn color(figure: Figure, hp: u64) -> Color32 {
    match figure {
        Figure::Plain(_) => theme::TEXT,
        Figure::Loss(loss) => danger_color(Some(u64::try_from(loss).unwrap_or(0)), hp),
        Figure::Hopeless => theme::RED,
        Figure::Blank => theme::FAINT,
    }
}
