//! A fight in a tower with more than the basics: auras, supporters, magic defence and the tower's own formulas.

use smallvec::SmallVec;

use super::ability::{Fight, Modifiers};
use super::context::{FightContext, Site};
use crate::tower::definition::{Ability, Figure, Formula, Good, KindId, Monster, Pos, Power, Resources, Shape};

/// A monster's figures as a fight begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub hp: u64,
    pub atk: u64,
    /// An imitator's can be below 0, as the hero's can.
    pub def: i64,
}

/// One monster's part in a fight.
struct Bout {
    /// The rounds of the whole fight, up to this monster's end.
    rounds: u64,
    /// Below 0 it heals.
    damage: i128,
}

pub(super) fn forecast(context: FightContext, site: Site) -> Option<Fight> {
    let supporters = supporters(context);
    let shield = site.state.scaled(Good::Mdef, context.hero.mdef);
    let Bout { rounds, damage } = bout(context, site, 0, shield, &supporters, &supporters)?;
    let damage = match site.formula(Formula::Damage, damage as f64) {
        Some(replaced) => replaced.into(),
        None => damage,
    };
    let amount = u64::try_from(damage.abs()).unwrap_or(u64::MAX);
    Some(if damage < 0 {
        Fight { rounds, loss: 0, healing: amount }
    } else {
        Fight { rounds, loss: amount, healing: 0 }
    })
}

/// The monsters around this one that join its fight, row by row.
pub fn supporters(context: FightContext) -> SmallVec<[(Pos, KindId); 2]> {
    let mut found = SmallVec::new();
    let Some(Site { tower, state, at: Some(at), .. }) = context.site else { return found };
    for other in tower.cells_around(at, 1) {
        if let Some(kind) = state.occupant(tower, other)
            && state.monster_at(tower, other).is_some_and(|monster| monster.abilities.contains(&Ability::Support))
        {
            found.push((other, kind));
        }
    }
    found
}

/// A monster is beaten first and its supporters after it, but each strikes in every round until its own end.
/// `absent` have left their cells, so their auras no longer count.
fn bout(
    context: FightContext,
    site: Site,
    earlier_rounds: u64,
    shield: u64,
    supporters: &[(Pos, KindId)],
    absent: &[(Pos, KindId)],
) -> Option<Bout> {
    let Site { tower, state, .. } = site;
    let monster = context.monster;
    if monster.abilities.contains(&Ability::Invincible) && !state.has_power(tower, Power::Pierce) {
        return None;
    }
    let figures = figures_without(context, site, absent);
    let hero = Resources { mdef: shield, ..fighting_hero(context, site) };
    let modifiers = Modifiers::new(FightContext { hero: &hero, ..context });

    let blow = u64::try_from(i128::from(hero.atk) - i128::from(figures.def)).ok().filter(|&blow| blow > 0)?;
    let rounds = earlier_rounds.saturating_add(figures.hp.saturating_add(modifiers.drained).div_ceil(blow));
    let mut damage = i128::from(modifiers.loss_in(rounds, figures.atk).saturating_sub(modifiers.fixed));

    let mut rounds_so_far = rounds;
    for &(_, kind) in supporters {
        let site = Site { kind, at: None, ..site };
        let monster = state.monster_of(tower, kind, None)?;
        let part = bout(FightContext { monster, site: Some(site), ..context }, site, rounds_so_far, 0, &[], absent)?;
        rounds_so_far = part.rounds;
        damage += part.damage;
    }

    damage -= i128::from(shield);
    if !tower.options().negative_damage {
        damage = damage.max(0);
    }
    if monster.abilities.contains(&Ability::Hatred) {
        damage += i128::from(state.hatred());
    }
    Some(Bout { rounds, damage: damage + i128::from(modifiers.fixed) })
}

/// Two fighters who need no site, for playing the fight blow by blow. Supporters have no part in it.
pub(super) fn pairing(context: FightContext, site: Site) -> (Resources, Monster) {
    let hero = Resources { mdef: site.state.scaled(Good::Mdef, context.hero.mdef), ..fighting_hero(context, site) };
    let Figures { hp, atk, def } = figures(context);
    let hp = hp.saturating_add(Modifiers::new(FightContext { hero: &hero, ..context }).drained);
    let mut monster = Monster { hp, atk, def: def.max(0).unsigned_abs(), ..context.monster.clone() };
    monster.abilities.retain(|&ability| ability != Ability::Sturdy);
    if monster.abilities.contains(&Ability::Hatred) {
        monster.abilities.push(Ability::Fixed(Figure(site.state.hatred())));
    }
    (hero, monster)
}

/// With his factors, and then the tower's formulas.
fn fighting_hero(context: FightContext, site: Site) -> Resources {
    let mut hero = *context.hero;
    for (good, formula) in [(Good::Atk, Formula::Atk), (Good::Def, Formula::Def)] {
        let standard = site.state.scaled(good, hero[good]);
        let replaced = site.formula(formula, standard as f64);
        hero[good] = replaced.map_or(standard, |figure| figure.max(0).unsigned_abs());
    }
    hero
}

/// After imitation, sturdiness and auras.
pub fn figures(context: FightContext) -> Figures {
    match context.site {
        Some(site) => figures_without(context, site, &supporters(context)),
        None => Figures::of(context.monster),
    }
}

impl Figures {
    fn of(monster: &Monster) -> Self {
        Self { hp: monster.hp, atk: monster.atk, def: signed(monster.def) }
    }
}

fn signed(figure: u64) -> i64 {
    i64::try_from(figure).unwrap_or(i64::MAX)
}

fn figures_without(context: FightContext, site: Site, absent: &[(Pos, KindId)]) -> Figures {
    let FightContext { hero, monster, .. } = context;
    let hero_atk = site.state.scaled(Good::Atk, hero.atk);
    let mut figures = Figures::of(monster);
    if monster.abilities.contains(&Ability::Imitate) {
        figures.atk = hero_atk;
        let has_def = hero.def > 0;
        figures.def =
            if has_def { signed(site.state.scaled(Good::Def, hero.def)) } else { site.state.in_force(Good::Def) };
    }
    if monster.abilities.contains(&Ability::Sturdy) {
        figures.def = figures.def.max(signed(hero_atk) - 1);
    }
    let [hp, atk, def] = auras(site, absent);
    let raise = |figure: i64, share: i64| {
        if site.tower.options().float_shares {
            (figure as f64 * (1.0 + share as f64 / 100.0)).floor() as i64
        } else {
            let raised = (i128::from(figure) * i128::from(100 + share)).div_euclid(100);
            raised.clamp(i64::MIN.into(), i64::MAX.into()) as i64
        }
    };
    Figures {
        hp: raise(signed(figures.hp), hp).max(1).unsigned_abs(),
        atk: raise(signed(figures.atk), atk).max(0).unsigned_abs(),
        def: raise(figures.def, def),
    }
}

/// What the auras over a fight add to HP, ATK and DEF, in per cent.
fn auras(site: Site, absent: &[(Pos, KindId)]) -> [i64; 3] {
    let Site { tower, state, .. } = site;
    let mut total = [0; 3];
    if !tower.ability_reach().has_auras {
        return total;
    }
    let mut counted = Vec::new();
    for source in tower.floor(site.floor).cells() {
        let Some(monster) = state.monster_at(tower, source) else { continue };
        let kind = state.occupant(tower, source);
        for ability in &monster.abilities {
            let Ability::Aura { hp, atk, def, range, shape, stacks } = *ability else { continue };
            let is_there = !absent.iter().any(|&(at, _)| at == source);
            let is_in_range = range.is_none_or(|range| is_within(source, site.at, shape, range.0));
            let is_new = !counted.contains(&kind);
            if is_there && is_in_range && (stacks || is_new) {
                for (sum, share) in total.iter_mut().zip([hp, atk, def]) {
                    *sum += i64::from(share);
                }
                if is_new {
                    counted.push(kind);
                }
            }
        }
    }
    total
}

fn is_within(source: Pos, at: Option<Pos>, shape: Shape, range: u64) -> bool {
    at.is_some_and(|at| shape.distance(source, at) <= range)
}
