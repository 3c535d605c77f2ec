//! The rest of a game cut into stages by the points gained, with the least that each monster can cost in each.

use super::super::puzzle::{Ceiling, Puzzle, points};
use super::{Lanes, NEVER, STAGES};
use crate::tower::definition::Resources;

/// How many ways of dividing a stage's points between ATK and DEF are told apart.
const SPLITS: u64 = 32;

pub struct Stages {
    pub count: usize,
    /// The points that must be gained to pass from each stage to the next.
    pub length: Lanes,
    /// By toll.
    pub least_loss: Vec<Lanes>,
}

impl Stages {
    /// Every gain is a multiple of `grain` points. Early stages are short, because that is where the losses are.
    pub fn new(puzzle: &Puzzle, ceiling: &Ceiling, grain: u64, hero: &Resources) -> Self {
        let grains = ceiling.points.saturating_sub(points(hero)) / grain;
        let count = grains.saturating_add(1).min(STAGES as u64);
        let spare = grains - (count - 1);
        let begins = |stage: u64| stage + (spare as f64 * (stage as f64 / count as f64).powf(1.6)) as u64;
        let mut stages = Self {
            count: count as usize,
            length: [0.0; STAGES],
            least_loss: vec![[NEVER; STAGES]; puzzle.tolls.len()],
        };
        for stage in 0..count {
            let last = if stage + 1 == count { grains } else { begins(stage + 1) - 1 };
            stages.length[stage as usize] = ((last - begins(stage)) as f32 + 1.0) * grain as f32;
            let per_split = (last / SPLITS).saturating_add(1);
            for least_atk in (0..=last).step_by(per_split as usize) {
                let atk = hero
                    .atk
                    .saturating_add(least_atk.saturating_add(per_split - 1).min(last) * grain)
                    .min(ceiling.hero.atk);
                let def = hero.def.saturating_add((last - least_atk) * grain).min(ceiling.hero.def);
                for (toll, least) in puzzle.tolls.iter().zip(&mut stages.least_loss) {
                    let loss =
                        toll.loss(&Resources { atk, def, ..ceiling.hero }).filter(|&loss| loss < ceiling.hero.hp);
                    least[stage as usize] = loss.map_or(NEVER, |loss| loss as f32).min(least[stage as usize]);
                }
            }
        }
        stages
    }
}
