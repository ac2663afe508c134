//! Solves as a careful person does: row by row, then the last two rows column by column.
//!
//! It cannot fail, so it finishes what the other solvers cannot. Its length picks each daily's board, so its
//! answers must never change. Advice has a method of its own, with steps that a sentence can name.

use super::carry::{Places, Stop, carry};
use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, MOST_CELLS, Piece, owner};

pub fn solve(board: &Board) -> Vec<Cell> {
    let size = board.size;
    let mut work = Work { board: board.clone(), done: [false; MOST_CELLS], steps: Vec::new() };
    let (cols, rows) = (size.cols - 2, size.rows - 2);
    for row in 0..rows {
        for col in 0..cols {
            work.finish(&[size.cell(col, row)]);
        }
        work.finish_pair(size.cell(cols, row), size.cell(cols + 1, row));
    }
    for col in 0..cols {
        work.finish_pair(size.cell(col, rows), size.cell(col, rows + 1));
    }
    // The last three pieces can only circle, so once two are home, the third is at most a step away.
    work.finish(&[size.cell(cols, rows), size.cell(cols + 1, rows)]);
    work.finish(&[size.cell(cols, rows + 1)]);
    work.steps
}

struct Work {
    board: Board,
    /// The cells whose pieces are home for good.
    done: [bool; MOST_CELLS],
    steps: Vec<Cell>,
}

impl Work {
    fn finish(&mut self, cells: &[Cell]) {
        self.bring(&cells.iter().map(|&cell| (owner(cell), cell)).collect::<Vec<_>>());
        for &cell in cells {
            self.done[cell] = true;
        }
    }

    /// The last piece of a line cannot get in once its neighbour is home. So the neighbour waits in
    /// the corner, and the two go in together.
    fn finish_pair(&mut self, first: Cell, corner: Cell) {
        if self.board.pieces()[first] != owner(first) {
            self.bring(&[(owner(first), corner)]);
        }
        self.finish(&[first, corner]);
    }

    /// Takes one or two pieces to their cells.
    fn bring(&mut self, errands: &[(Piece, Cell)]) {
        let (one, other) = (errands[0], errands[errands.len() - 1]);
        let arrived = |at: Places| Stop::goal_if(at[1..] == [one.1, other.1]);
        let steps = carry(&self.board, [one.0, other.0], |cell| self.done[cell], arrived)
            .expect("the loose cells leave room for any errand");
        self.board = self.board.after(&steps);
        self.steps.extend(steps);
    }
}
