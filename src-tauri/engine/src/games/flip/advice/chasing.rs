//! Advice that wins any rectangle: chase the orange down, answer the leftovers in the top row, and chase again.

use crate::basics::grid::Cell;
use crate::games::flip::board::{Board, Row, cells, count, odd_taps};
use crate::games::flip::solve::{chase, leftovers, winning_top};
use crate::puzzle::Tip;

/// What an attempt's moves say about its chase.
pub struct Chase<'a> {
    played: &'a [Cell],
    /// After how many moves the orange first lay in the bottom row alone.
    reached_bottom: Option<usize>,
}

impl<'a> Chase<'a> {
    /// `played` led from the deal to `board`.
    pub fn new(board: &Board, played: &'a [Cell]) -> Self {
        let (mut before, mut moves) = (board.clone().after(played.iter().copied()), 0);
        while !is_chased(&before) && moves < played.len() {
            (before, moves) = (before.after([played[moves]]), moves + 1);
        }
        Self { played, reached_bottom: is_chased(&before).then_some(moves) }
    }

    /// The step for `board`, which is the position after the first `moves` of the attempt.
    pub fn tip(&self, board: &Board, moves: usize) -> Option<Tip<Cell>> {
        let size = board.size;
        // One chase to the bottom shows the leftovers. A second that cannot win would only waste taps.
        let has_seen_leftovers = self.reached_bottom.is_some_and(|first| first <= moves);
        if has_seen_leftovers && leftovers(board) != 0 {
            let tapped = odd_taps(size, &self.played[..moves])[0];
            let taps = columns(board, winning_top(board, tapped)?);
            let kind = if is_chased(board) { "top" } else { "topRest" };
            let numbers = taps.iter().map(|col| col + 1).collect();
            return Some(Tip { kind, cells: taps.clone(), numbers, moves: taps });
        }
        let row = board.orange.iter().position(|&orange| orange != 0)?;
        let suns: Vec<Cell> =
            columns(board, board.orange[row]).into_iter().map(|col| size.cell(col, row)).collect();
        let moves = suns.iter().map(|sun| sun + size.cols).collect();
        Some(Tip { kind: "chase", cells: suns, numbers: vec![row + 1, row + 2], moves })
    }
}

/// The taps of both chases, and of the top row between them.
pub fn length(deal: &Board) -> usize {
    let first = chase(deal, 0).0;
    let chased = deal.clone().after(cells(&first, deal.size));
    count(&first) + winning_top(&chased, 0).map_or(0, |top| count(&chase(&chased, top).0))
}

fn is_chased(board: &Board) -> bool {
    board.orange[..board.size.rows - 1].iter().all(|&orange| orange == 0)
}

/// The columns that `row` holds, from 0. They are also its cells, if it is the top row.
fn columns(board: &Board, row: Row) -> Vec<usize> {
    (0..board.size.cols).filter(|col| row >> col & 1 == 1).collect()
}
