//! Solves as a careful person does: row by row, then the last two rows column by column.
//!
//! It cannot fail. Its length is the three-star target, and it finishes what the other solvers cannot.

use std::collections::VecDeque;

use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, GAP, MOST_CELLS, Piece, owner};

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

    /// Takes one or two pieces to their cells in the fewest steps, heedless of the other loose pieces.
    fn bring(&mut self, errands: &[(Piece, Cell)]) {
        // A state is the cells of the gap and of the two pieces. To move only one piece, name it twice.
        let (one, other) = (errands[0], errands[errands.len() - 1]);
        let start = [GAP, one.0, other.0].map(|piece| self.board.cell_of(piece));
        let size = self.board.size;
        let index = |state: [Cell; 3]| state.iter().fold(0, |index, cell| index * size.cells() + cell);
        let slid = |[gap, one, other]: [Cell; 3], from: Cell| {
            [from, if one == from { gap } else { one }, if other == from { gap } else { other }]
        };

        let mut gap_before = vec![None; size.cells().pow(3)];
        let mut queue = VecDeque::new();
        let mut state = start;
        while state[1..] != [one.1, other.1] {
            for next in
                size.neighbours(state[0]).filter(|&cell| !self.done[cell]).map(|cell| slid(state, cell))
            {
                if gap_before[index(next)].is_none() && next != start {
                    gap_before[index(next)] = Some(state[0] as u8);
                    queue.push_back(next);
                }
            }
            state = queue.pop_front().expect("the loose cells leave room for any errand");
        }

        let mut steps = Vec::new();
        while let Some(before) = gap_before[index(state)] {
            steps.push(state[0]);
            state = slid(state, before.into());
        }
        steps.reverse();
        self.board = self.board.after(&steps);
        self.steps.extend(steps);
    }
}
