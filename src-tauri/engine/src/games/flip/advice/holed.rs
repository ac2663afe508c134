//! Advice for a board with holes, where no chase works: a shape if one shows, and otherwise a small region to try.

use std::cmp::Reverse;

use super::shapes;
use crate::basics::grid::Cell;
use crate::games::flip::board::Board;
use crate::games::flip::solve::shortest_solution;
use crate::puzzle::Tip;

/// `last` is the tap that led to `board`.
pub fn tip(board: &Board, last: Option<Cell>) -> Option<Tip<Cell>> {
    let taps = shortest_solution(board)?;
    match shapes::tip(board, &taps, last)? {
        Tip { kind: "buried", moves, .. } => within(square_around(board, moves[0]), &taps),
        shape => Some(shape),
    }
}

/// A region stays marked while it holds a tap, so that the player can try its cells and watch the count.
pub fn rest_of_region(board: &Board, region: &[Cell]) -> Option<Tip<Cell>> {
    within(region.to_vec(), &shortest_solution(board)?)
}

fn within(region: Vec<Cell>, taps: &[Cell]) -> Option<Tip<Cell>> {
    let moves: Vec<Cell> = taps.iter().copied().filter(|tap| region.contains(tap)).collect();
    (!moves.is_empty()).then(|| Tip { kind: "region", cells: region, numbers: vec![moves.len()], moves })
}

/// The fullest 2×2 square that holds `tap`. Of equals it takes one that starts on an even row and column, so that
/// the tap may be in any of its corners.
fn square_around(board: &Board, tap: Cell) -> Vec<Cell> {
    let size = board.size;
    let starts = |at: usize| if at.is_multiple_of(2) { [at, at.saturating_sub(1)] } else { [at - 1, at] };
    let square = |left: usize, top: usize| -> Vec<Cell> {
        let is_inside = |(col, row)| (left..left + 2).contains(&col) && (top..top + 2).contains(&row);
        board.tiles().filter(|&cell| is_inside(size.place(cell))).collect()
    };
    let (col, row) = size.place(tap);
    let squares = starts(row).into_iter().flat_map(|top| starts(col).map(|left| square(left, top)));
    squares.min_by_key(|cells| Reverse(cells.len())).unwrap_or_default()
}
