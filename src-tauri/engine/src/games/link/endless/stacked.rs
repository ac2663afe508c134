//! Makes outlines as a potter would: a top, a middle and a foot from `parts.txt`, on a plain body.
//!
//! A stack then settles under the level's drift, which turns a leaf into a sail or a window.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::drawn::{outline_of, outlines};
use super::patterns::{is_symmetric, with_stones};
use super::plan::Plan;
use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::games::link::board::{Board, EMPTY, Kind};
use crate::games::link::drift::Drift;

/// Outlines are divided into this many lots, which the levels take in turn. So no two of ten share one.
const LOTS: u32 = 11;
/// A lot of small outlines may have none that suits a drift. After this many draws the level does without.
const PATIENCE: usize = 3000;

/// The parts of one width. Each is its cells, from the row that is farthest from the body.
#[derive(Default)]
struct Parts {
    tops: Vec<Vec<Kind>>,
    feet: Vec<Vec<Kind>>,
    middles: Vec<Vec<Kind>>,
}

static PARTS: LazyLock<[Parts; 10]> = LazyLock::new(|| {
    let mut all: [Parts; 10] = Default::default();
    for line in include_str!("parts.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (role, rows) = (words[0], &words[2..]);
        let cells: Vec<Kind> = rows.concat().chars().map(|mark| Kind::from(mark == 'o')).collect();
        let Parts { tops, feet, middles } = &mut all[rows[0].len()];
        tops.extend(matches!(role, "top" | "end").then(|| cells.clone()));
        feet.extend(matches!(role, "foot" | "end").then(|| cells.clone()));
        middles.extend((role == "middle").then_some(cells));
    }
    all
});

/// The sizes that a portion's boards may have, as columns and rows.
fn sizes(portion: Portion) -> &'static [(usize, usize)] {
    match portion {
        Portion::Small => &[(6, 6), (6, 7), (6, 8), (7, 7), (7, 8)],
        Portion::Medium => &[(7, 9), (7, 10), (8, 9), (8, 10), (8, 11), (9, 10), (9, 11)],
        Portion::Large => &[(8, 12), (8, 13), (8, 14), (9, 12), (9, 13), (9, 14)],
    }
}

/// The fewest and the most tiles of a level.
fn tile_range(level: EndlessLevel) -> std::ops::RangeInclusive<usize> {
    let (fewest, spread) = match level.portion {
        Portion::Small => (level.between(26, 32), 8),
        Portion::Medium => (level.between(46, 66), 14),
        Portion::Large => (level.between(82, 100), 20),
    };
    fewest..=fewest + spread
}

pub fn layout(level: EndlessLevel, plan: Plan, rng: &mut Rng) -> Board {
    let patient = (0..PATIENCE).find_map(|_| draw(level, plan, rng));
    patient.unwrap_or_else(|| layout(level, Plan::PLAIN, rng))
}

/// A layout that suits the level, with luck.
fn draw(level: EndlessLevel, plan: Plan, rng: &mut Rng) -> Option<Board> {
    let &(cols, rows) = sizes(level.portion).choose(rng)?;
    let (size, tiles) = (Size::new(cols, rows), tile_range(level));
    // A board with nothing else to it must not be a slab.
    let is_bare = plan.drift == Drift::None && !(plan.stones || plan.lids || plan.ice);
    let cells = stack(size, if is_bare { 6 } else { 10 }, rng)?;
    if !tiles.contains(&cells.iter().filter(|&&kind| kind != EMPTY).count()) {
        return None;
    }
    let mut board = Board::new(size, plan.drift, &cells);
    board.settle(|_, _| ());
    let outline = outline_of(&board);
    let is_new = crc32fast::hash(&outline) % LOTS == level.number % LOTS
        && !outlines(level.portion).contains(&outline);
    if !is_new || !is_symmetric(&board) || (board.grid() != cells && !is_sturdy(&board)) {
        return None;
    }
    let board = if plan.stones { with_stones(&board, rng)? } else { board };
    (board.tile_count().is_multiple_of(2) && tiles.contains(&board.tile_count())).then_some(board)
}

fn stack(Size { cols, rows }: Size, most_plain_rows: usize, rng: &mut Rng) -> Option<Vec<Kind>> {
    let Parts { tops, feet, middles } = &PARTS[cols];
    let top = tops.choose(rng)?;
    let foot = if feet.contains(top) && rng.random_ratio(1, 2) { top } else { feet.choose(rng)? };
    // Three parts that all differ look like a heap, so most middles go between two ends that match.
    let has_middle = rng.random_ratio(if top == foot { 3 } else { 1 }, 5);
    let middle: &[Kind] = if has_middle { middles.choose(rng)? } else { &[] };
    let plain = rows.checked_sub((top.len() + middle.len() + foot.len()) / cols)?;
    if !(2..=most_plain_rows).contains(&plain) || (has_middle && plain % 2 == 1) {
        return None;
    }
    let body = |rows| vec![1; rows * cols];
    let foot = foot.iter().rev().copied().collect();
    Some([top.clone(), body(plain / 2), middle.to_vec(), body(plain.div_ceil(2)), foot].concat())
}

/// Whether a board that has settled still reaches all four edges, with no speck, spike or slit.
fn is_sturdy(board: &Board) -> bool {
    let (size, grid) = (board.size, board.grid());
    let is_held = |cell: Cell| size.neighbours(cell).filter(|&next| grid[next] != EMPTY).count() >= 2;
    let has_tile = |cell: &Cell| grid[*cell] != EMPTY;
    board.tiles().all(is_held)
        && (0..size.rows).all(|row| (0..size.cols).map(|col| size.cell(col, row)).any(|cell| has_tile(&cell)))
        && (0..size.cols).all(|col| (0..size.rows).map(|row| size.cell(col, row)).any(|cell| has_tile(&cell)))
}
