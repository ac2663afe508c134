//! Exact shortest solutions, on every board.
//!
//! Taps commute and undo themselves, so a solution is a set of cells. Its top row decides the rest,
//! because a cell left orange can then only be reached from below. Two solutions differ by a *quiet
//! pattern*, a set of taps that changes nothing.

mod lightest;
mod linear;

use self::linear::{Basis, Bits};
use super::board::{Board, Row, has};
use crate::basics::grid::{Cell, Size};

/// A set of cells to tap, row by row.
pub type Taps = Vec<Row>;

/// The fewest taps that turn `board` blue, in reading order, or `None` if no taps do.
pub fn shortest_solution(board: &Board) -> Option<Vec<Cell>> {
    let size = board.size;
    let taps = lightest::equivalent(size, any_solution(board)?, &quiet_patterns(size));
    Some((0..size.cells()).filter(|&cell| has(&taps, size, cell)).collect())
}

pub fn any_solution(board: &Board) -> Option<Taps> {
    let (_, left_over) = chase(board, 0);
    let cure = top_rows(board.size).0.reduce(left_over.into());
    (cure & BOTTOM == 0).then(|| chase(board, (cure >> Row::BITS) as Row).0)
}

/// Independent quiet patterns, of which every other is a sum. Their number is the board's nullity.
pub fn quiet_patterns(size: Size) -> Vec<Taps> {
    let blue = Board::all_blue(size);
    top_rows(size).1.into_iter().map(|quiet| chase(&blue, (quiet >> Row::BITS) as Row).0).collect()
}

/// The part of a vector that holds a bottom row. The top row that causes it lies in the bits above.
const BOTTOM: Bits = Row::MAX as Bits;

/// What taps in the top row do to the bottom row after a chase, and the top rows that do nothing.
fn top_rows(size: Size) -> (Basis, Vec<Bits>) {
    let blue = Board::all_blue(size);
    let effect = |top: Row| Bits::from(top) << Row::BITS | Bits::from(chase(&blue, top).1);
    Basis::of((0..size.cols).map(|col| effect(1 << col)), BOTTOM)
}

/// Taps `top`, then below every orange cell, row by row. Gives the taps, and the orange left at the bottom.
fn chase(board: &Board, top: Row) -> (Taps, Row) {
    let whole_row = (1 << board.size.cols) - 1;
    let mut taps = Vec::with_capacity(board.size.rows);
    let (mut above, mut here) = (0, top);
    for orange in &board.orange {
        taps.push(here);
        (above, here) = (here, (orange ^ above ^ here ^ here << 1 ^ here >> 1) & whole_row);
    }
    (taps, here)
}

/// Adds the taps of `other`. Two taps on a cell are none.
pub fn add(taps: &mut Taps, other: &Taps) {
    for (row, other) in taps.iter_mut().zip(other) {
        *row ^= other;
    }
}

/// The size of a shortest solution by trying every one: the slow, obvious twin of `shortest_solution`.
#[cfg(any(test, feature = "bench"))]
pub fn par_by_walking(board: &Board) -> Option<usize> {
    use super::board::count;

    let (mut taps, quiet) = (any_solution(board)?, quiet_patterns(board.size));
    let mut fewest = count(&taps);
    // In Gray-code order, each solution is the one before and a single quiet pattern.
    for step in 1..1_u64 << quiet.len() {
        add(&mut taps, &quiet[step.trailing_zeros() as usize]);
        fewest = fewest.min(count(&taps));
    }
    Some(fewest)
}
