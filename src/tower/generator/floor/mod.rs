//! One random floor: walls, stairs, a main path that no door locks, side rooms with their guards, and their loot.

mod cells;
mod fixtures;
mod guards;
mod layout;
pub mod letters;
mod loot;
mod plan;
mod walls;
mod weighted;

use std::ops::RangeInclusive;

use cells::SIDE;
use layout::Layout;
use plan::FloorPlan;
use rand_pcg::Pcg64Mcg;

use super::chapter::Chapter;

const ROOMS: RangeInclusive<usize> = 9..=15;

/// `floor` counts within the chapter, and `height` within the tower.
pub fn generate(chapter: &Chapter, floor: usize, height: usize, random: &mut Pcg64Mcg) -> Vec<String> {
    let layout = loop {
        if let Some(layout) = attempt(chapter, floor, random) {
            break layout;
        }
    };
    let letter = |row, col| layout.letters.get(&(row, col)).copied().unwrap_or(letters::WALL);
    let mut rows: Vec<String> = (0..SIDE).map(|row| (0..SIDE).map(|col| letter(row, col)).collect()).collect();
    // It is entered from the foot. Every other floor is turned over, so that the hero comes out near where he went up.
    if height % 2 == 1 {
        rows.reverse();
    }
    rows
}

/// `None` for a plan that would make a poor floor.
fn attempt<'a>(chapter: &'a Chapter, floor: usize, random: &mut Pcg64Mcg) -> Option<Layout<'a>> {
    let plan = FloorPlan::new(random)?;
    if !ROOMS.contains(&plan.rooms.len()) {
        return None;
    }
    let mut layout = Layout::new(chapter, floor, plan);
    let exit = fixtures::place_stairs(&mut layout)?;
    fixtures::place_shops(&mut layout)?;
    guards::place(&mut layout, exit, random);
    loot::place(&mut layout, exit, random)?;
    Some(layout)
}
