//! Carves rooms and corridors out of solid wall. Only the left half is drawn, and then mirrored.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::cells::{AXIS, Cell, SIDE, inside};
use super::weighted;

/// Ways of cutting the inside into bands, and a band into rooms, with a wall between each two.
const HEIGHTS: [&[usize]; 9] = [
    &[3, 3, 3],
    &[2, 2, 2, 2],
    &[2, 5, 2],
    &[3, 1, 2, 2],
    &[4, 1, 4],
    &[2, 3, 4],
    &[3, 1, 5],
    &[1, 3, 2, 2],
    &[1, 3, 1, 3],
];
const WIDTHS: [&[usize]; 9] =
    [&[3, 3, 3], &[3, 3, 3], &[2, 5, 2], &[2, 5, 2], &[4, 1, 4], &[1, 7, 1], &[2, 2, 2, 2], &[1, 1, 3, 1, 1], &[5, 5]];
const CORRIDOR_WIDTHS: [&[usize]; 4] = [&[11], &[3, 3, 3], &[2, 5, 2], &[1, 7, 1]];
/// How far the floor's own corners are cut off.
const CORNER_CUTS: [usize; 5] = [0, 0, 2, 3, 4];

type Open = [[bool; SIDE]; SIDE];

/// Rows or columns, both ends included.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Span {
    fn length(self) -> usize {
        self.last - self.first + 1
    }
}

/// Walls within a room.
#[derive(Clone, Copy)]
enum Decoration {
    Bare,
    FourCorners,
    TopCorners,
    FourPillars,
    TwoPillars,
    Partition,
}

/// The cells that are not wall.
pub fn carve(random: &mut Pcg64Mcg) -> Vec<Cell> {
    let mut open = [[false; SIDE]; SIDE];
    let mut heights = HEIGHTS.choose(random).expect("not empty").to_vec();
    if random.random() {
        heights.reverse();
    }
    let bands = spans(&heights);
    for &band in &bands {
        carve_band(&mut open, band, random);
    }
    join_two_bands(&mut open, &bands, random);

    let upper_cut = *CORNER_CUTS.choose(random).expect("not empty");
    let lower_cut = *CORNER_CUTS.choose(random).expect("not empty");
    let is_open = |&(row, col): &Cell| {
        let left_col = col.min(SIDE - 1 - col);
        let is_cut_off = row + left_col <= upper_cut || SIDE - 1 - row + left_col <= lower_cut;
        open[row][left_col] && !is_cut_off
    };
    inside().filter(is_open).collect()
}

/// Parts of these lengths, with a wall between each two.
fn spans(lengths: &[usize]) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut first = 1;
    for length in lengths {
        spans.push(Span { first, last: first + length - 1 });
        first += length + 1;
    }
    spans
}

fn carve_band(open: &mut Open, rows: Span, random: &mut Pcg64Mcg) {
    let widths = if rows.length() == 1 { CORRIDOR_WIDTHS.choose(random) } else { WIDTHS.choose(random) };
    for cols in spans(widths.expect("not empty")) {
        if cols.first > AXIS {
            break;
        }
        for row in &mut open[rows.first..=rows.last] {
            row[cols.first..=cols.last].fill(true);
        }
        let decoration = weighted::choose(decorations(rows.length(), cols.length()), random);
        for (row, col) in decoration.cells(rows, cols) {
            open[row][col] = false;
        }
    }
}

/// Up to half the time, opens the wall below a band at the axis, which makes one hall of two rooms.
fn join_two_bands(open: &mut Open, bands: &[Span], random: &mut Pcg64Mcg) {
    let Some(band) = bands.get(random.random_range(0..2 * bands.len())) else { return };
    if band.last >= SIDE - 3 {
        return;
    }
    let reach = random.random_range(0..2);
    let above = open[band.last];
    let below = open[band.last + 2];
    for col in AXIS - reach..=AXIS {
        open[band.last + 1][col] = above[col] && below[col];
    }
}

/// What suits a room of a size, with weights.
fn decorations(height: usize, width: usize) -> &'static [(Decoration, u32)] {
    use Decoration::*;
    match (height, width) {
        (5.., 5..) => &[(FourCorners, 2), (FourPillars, 2), (Bare, 1)],
        (4.., 4..) => &[(FourCorners, 2), (Bare, 3)],
        (4.., 3) => &[(Bare, 2), (Partition, 2), (Bare, 1)],
        (3, 5..) => &[(TopCorners, 1), (TwoPillars, 3), (Bare, 1)],
        (3, 4) => &[(Bare, 2), (TwoPillars, 1), (Bare, 2)],
        _ => &[(Bare, 5)],
    }
}

impl Decoration {
    fn cells(self, rows: Span, cols: Span) -> Vec<Cell> {
        let Span { first: top, last: bottom } = rows;
        let Span { first: left, last: right } = cols;
        match self {
            Self::Bare => Vec::new(),
            Self::FourCorners => vec![(top, left), (top, right), (bottom, left), (bottom, right)],
            Self::TopCorners => vec![(top, left), (top, right)],
            Self::FourPillars => {
                vec![(top + 1, left + 1), (top + 1, right - 1), (bottom - 1, left + 1), (bottom - 1, right - 1)]
            }
            Self::TwoPillars => vec![(top + 1, left + 1), (top + 1, right - 1)],
            Self::Partition => (top + 1..bottom).map(|row| (row, left + 1)).collect(),
        }
    }
}
