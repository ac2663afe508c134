//! Finds the way to win that hints and par use.

pub mod tidy;

use super::board::Board;
use crate::grid::Cell;
use crate::puzzle::{Solution, Trail};

pub fn best(board: &Board, _trail: Option<&Trail<Board>>) -> Solution<Cell> {
    let moves = tidy::solve(board);
    Solution { optimal: moves.len() == board.manhattan(), moves }
}
