//! The terminal's tables: the monster manual, the last fight and the legend.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::screen::{self, HAZARD, HERO};
use super::table::{self, Row, coloured};
use crate::text::{Describe, Language};
use crate::tower::definition::{Ink, KindId, Look, Thing, Tower};
use crate::tower::history::Game;
use crate::tower::rules::{self, FightContext, Figures, Reward, State};
use crate::tower::{insight, wording};
use crate::tr;

/// The latest fight, blow by blow.
pub(super) fn last_fight(game: &Game, language: Language, out: &mut impl Write) -> io::Result<()> {
    let Some(fight) = game.last_fight() else {
        let why = if game.tower().is_basic() { tr!(language, "no-fight-yet") } else { tr!(language, "term-no-blows") };
        return writeln!(out, "{why}");
    };
    let name = game.tower().kind(fight.kind).describe(language);
    let heading = vec![String::new(), tr!(language, "term-damage"), tr!(language, "term-you"), name];
    let mut rows = vec![Row::plain(heading)];
    for blow in fight.blows {
        let mut cells = vec![blow.kind.describe(language)];
        cells.extend([blow.damage, blow.hero_hp, blow.monster_hp].map(|figure| figure.to_string()));
        rows.push(Row::plain(cells));
    }
    table::write(&rows, 1, out)
}

pub(super) fn monsters(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let fights = if tower.is_basic() { fights_in_tower(tower, state) } else { fights_on_floor(tower, state) };
    let shows_xp = !tower.has_chance() && fights.iter().any(|&(_, context)| context.monster.xp > 0);
    let mut rows = vec![heading(tower, shows_xp, language)];
    let mut notes = Vec::new();
    for (kind, context) in fights {
        let look = tower.kind(kind).look;
        let mut cells = figure_cells(tower, kind, context, shows_xp, language);
        for (name, rule) in wording::traits(language, context.monster) {
            notes.push(Row::new(look, vec![tr!(language, "met-item", name = name, gain = rule)]));
        }
        if tower.has_chance() {
            match rules::odds(context) {
                Some(odds) => {
                    cells.push(wording::death_chance(&odds));
                    notes.push(Row::new(look, vec![wording::sample(language, context.monster, &odds.sample)]));
                }
                None => cells.push(String::new()),
            }
        }
        rows.push(Row::new(look, cells));
    }
    table::write(&rows, 1, out)?;
    table::write(&notes, 1, out)
}

fn fights_in_tower<'a>(tower: &'a Tower, state: &'a State) -> Vec<(KindId, FightContext<'a>)> {
    let kinds = insight::packs(tower, state, tower.cells()).into_iter().map(|pack| pack.kind);
    kinds.filter_map(|kind| Some((kind, FightContext::of(tower, state, kind, None)?))).collect()
}

/// Cheapest first. A kind is listed again wherever auras, supporters or events make it another fight.
fn fights_on_floor<'a>(tower: &'a Tower, state: &'a State) -> Vec<(KindId, FightContext<'a>)> {
    let mut fights: Vec<(KindId, FightContext)> = Vec::new();
    let outcome = |context| (rules::figures(context), rules::expected_fight(tower, context));
    for at in tower.floor(state.pos.floor).cells() {
        let Some(context) = FightContext::at(tower, state, at) else { continue };
        let Some(kind) = state.kind_id_at(tower, at) else { continue };
        let is_listed = fights.iter().any(|&(listed_kind, listed)| {
            listed_kind == kind && listed.monster == context.monster && outcome(listed) == outcome(context)
        });
        if !is_listed {
            fights.push((kind, context));
        }
    }
    fights.sort_by_cached_key(|&(_, context)| {
        let fight = rules::expected_fight(tower, context);
        fight.map_or(i128::MAX, |fight| i128::from(fight.loss) - i128::from(fight.healing))
    });
    fights
}

fn heading(tower: &Tower, shows_xp: bool, language: Language) -> Row {
    let mut cells = vec![
        tr!(language, "term-monster"),
        tr!(language, "unit-hp"),
        tr!(language, "unit-atk"),
        tr!(language, "unit-def"),
        tr!(language, "gold"),
    ];
    if shows_xp {
        cells.push(tr!(language, "term-xp-column"));
    }
    if tower.has_chance() {
        cells.extend([tr!(language, "mean-loss"), tr!(language, "death-chance")]);
    } else {
        cells.push(tr!(language, "loss"));
    }
    Row::plain(cells)
}

fn figure_cells(tower: &Tower, kind: KindId, context: FightContext, shows_xp: bool, language: Language) -> Vec<String> {
    let mut name = tower.kind(kind).describe(language);
    if context.monster.wins {
        name = tr!(language, "term-final-monster", name = name);
    }
    let Figures { hp, atk, def } = rules::figures(context);
    let reward = Reward::of(context);
    let mut cells = vec![name, hp.to_string(), atk.to_string(), def.to_string(), reward.gold.to_string()];
    if shows_xp {
        cells.push(reward.xp.to_string());
    }
    cells.push(match rules::expected_fight(tower, context) {
        Some(fight) if fight.healing > 0 => tr!(language, "term-heals", hp = fight.healing),
        Some(fight) => fight.loss.to_string(),
        None => tr!(language, "cannot-hurt"),
    });
    cells
}

/// A tower with more than the basics may have secrets, and thousands of kinds, so only this floor's are listed.
pub(super) fn legend(tower: &Tower, state: &State, language: Language, out: &mut impl Write) -> io::Result<()> {
    let has_hazards;
    let mut kinds = BTreeSet::new();
    if tower.is_basic() {
        let start = State::new(tower);
        has_hazards = tower.cells().any(|at| !rules::threats(tower, &start, at).is_empty());
        kinds.extend(tower.kind_ids());
    } else {
        let floor = tower.floor(state.pos.floor);
        has_hazards = floor.cells().any(|at| screen::shows_hazard(tower, state, at));
        for at in floor.cells() {
            kinds.extend(state.kind_id_at(tower, at));
            kinds.extend(state.ground_at(tower, at));
        }
    }
    writeln!(out, "{HERO}  {}", tr!(language, "term-you"))?;
    if has_hazards {
        writeln!(out, "{}  {}", coloured(HAZARD, Ink::Red), tr!(language, "hazard"))?;
    }
    let mut rows = Vec::new();
    for id in kinds {
        let kind = tower.kind(id);
        let look = if kind.thing.looks_like_wall() { Look::Wall } else { kind.look };
        if look == Look::Floor || matches!(kind.thing, Thing::Monster(_)) {
            continue;
        }
        let effect = wording::effect_of(language, tower, state, id, state.pos.floor).unwrap_or_default();
        let row = Row::new(look, vec![wording::name_of(language, tower, id), effect]);
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    table::write(&rows, 2, out)
}
