//! Gains and losses, as figures that rise from their cell.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};

use super::marks::Mark;
use crate::app::play::board::scene::ShownGrid;
use crate::app::play::game::CurrentGame;
use crate::app::play::timeline::{Beat, StartsAt, Timeline};
use crate::app::play::turn::{Resolved, Turn, TurnStep};
use crate::app::play::view::Panel;
use crate::app::play::widgets::icons::{good_icon, status_icon};
use crate::app::shell::art::Art;
use crate::app::shell::schedule::{Draw, RootUi};
use crate::app::shell::theme::{self, icon, space, text};
use crate::app::shell::widgets::{self, Line};
use crate::tower::definition::{Good, Resources, Tower};
use crate::tower::rules::{Encounter, Fact, Variable};

const SECONDS: f64 = 0.8;
/// As shares of a cell: where a figure begins, and how far it goes.
const FIRST_HEIGHT: f32 = 0.45;
const RISE: f32 = 0.5;
const ICON_OFFSET: egui::Vec2 = vec2(11.0, 1.0);
const MOST_LINES: u8 = 7;

#[derive(Component)]
struct Float {
    /// Figures that rise together are stacked.
    line: u8,
    figure: Figure,
}

struct Figure {
    text: String,
    icon: Art,
    color: Color32,
}

/// What a move brought at one cell.
struct Tally {
    beat: Beat,
    gains: Resources,
    losses: Resources,
    others: Vec<Figure>,
}

impl Tally {
    fn new(beat: Beat) -> Self {
        Self { beat, gains: Resources::default(), losses: Resources::default(), others: Vec::new() }
    }

    fn add(&mut self, tower: &Tower, fact: &Fact) {
        if let Fact::Gained(good, amount) = *fact {
            self.gains = self.gains.plus(&Resources::only(good, amount));
        } else if let Fact::Lost(good, amount) = *fact {
            self.losses = self.losses.plus(&Resources::only(good, amount));
        } else if !tower.is_basic() {
            self.others.extend(other_figure(tower, fact));
        }
    }

    fn figures(self, shows_inventory: bool) -> impl Iterator<Item = Figure> {
        let is_shown = move |&(good, _): &(Good, u64)| shows_inventory || !matches!(good, Good::Key(_) | Good::Tool(_));
        let gains =
            self.gains.goods().filter(is_shown).map(|(good, amount)| gain(good_icon(good), amount, color(good)));
        let losses = self.losses.goods().filter(is_shown).map(|(good, amount)| loss(good_icon(good), amount));
        gains.chain(losses).chain(self.others)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, spawn.in_set(TurnStep::Report)).add_systems(Draw, paint.in_set(Panel::Floats));
}

fn spawn(
    mut commands: Commands,
    mut resolved: MessageReader<Resolved>,
    timeline: Res<Timeline>,
    game: Res<CurrentGame>,
) {
    let Some(Resolved(met)) = resolved.read().last() else { return };
    let mut tallies = BTreeMap::new();
    for timed in timeline.facts() {
        tallies.entry(timed.place).or_insert_with(|| Tally::new(timed.beat)).add(game.tower(), &timed.fact);
    }
    // A key or a tool that is picked up or used is seen on the board.
    let shows_inventory = matches!(met, Encounter::Shop(_) | Encounter::Act(_));
    for (at, tally) in tallies {
        let beat = tally.beat;
        for (figure, line) in tally.figures(shows_inventory).zip(0..MOST_LINES) {
            commands.spawn((Float { line, figure }, Mark { at, seconds: SECONDS }, beat));
        }
    }
}

/// Experience, a status, or something carried that did not come from the map.
fn other_figure(tower: &Tower, fact: &Fact) -> Option<Figure> {
    if let Fact::GainedXp(amount) = *fact {
        Some(gain(Art::XP, amount, theme::TEXT))
    } else if let Fact::LostXp(amount) = *fact {
        Some(loss(Art::XP, amount))
    } else if let Fact::VariableChanged { variable: Variable::Status(status), to, .. } = *fact {
        let (sign, color) = if to.is_true() { ("+", theme::RED) } else { ("−", theme::GREEN) };
        Some(Figure { text: sign.into(), icon: status_icon(status), color })
    } else if let Fact::Obtained { kind, at: None } = *fact {
        let kind = tower.kind(kind);
        kind.carried.as_ref().filter(|carried| !carried.unlisted).map(|_| gain(kind.into(), 1, theme::ACCENT))
    } else {
        None
    }
}

fn color(good: Good) -> Color32 {
    match good {
        Good::Hp => theme::GREEN,
        Good::Atk => theme::ORANGE,
        Good::Def | Good::Mdef => theme::BLUE,
        Good::Gold | Good::Key(_) | Good::Tool(_) => theme::ACCENT,
    }
}

fn gain(icon: Art, amount: u64, color: Color32) -> Figure {
    Figure { text: format!("+{amount}"), icon, color }
}

fn loss(icon: Art, amount: u64) -> Figure {
    Figure { text: format!("−{amount}"), icon, color: theme::RED }
}

fn paint(ui: Res<RootUi>, floats: Query<(&Float, &Mark, &StartsAt)>, grid: Res<ShownGrid>, time: Res<Time<Real>>) {
    for (Float { line, figure }, mark, starts_at) in &floats {
        let Some(progress) = mark.progress(starts_at, &time) else { continue };
        let rise = grid.cell * (FIRST_HEIGHT + RISE * progress.sqrt()) + space::WIDE * f32::from(*line);
        let point = grid.centre(mark.at) + vec2(space::GAP, -rise);
        let mut painter = ui.painter().clone();
        painter.set_opacity(1.0 - progress.powi(4));
        Line::bold(&figure.text, text::LARGE).color(figure.color).outlined(&painter, Align2::RIGHT_CENTER, point);
        widgets::icon(&painter, figure.icon, point + ICON_OFFSET, icon::SMALL);
    }
}
