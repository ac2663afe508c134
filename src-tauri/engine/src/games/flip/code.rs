//! The cells of a Flip code: `0` for orange and `1` for blue.

use super::board::{Board, LONGEST_SIDE};
use super::solve;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::grid::Size;
use crate::basics::reader::Reader;

pub fn read(size: Size, code: &mut Reader) -> Result<Board> {
    let size = size.within(1, LONGEST_SIDE)?;
    let cells = code.cells(size.cells(), |char| char.to_digit(2))?;
    let board = Board::new(size, |cell| cells[cell] == 0);
    match solve::any_solution(&board) {
        Some(_) => Ok(board),
        None => Err(ErrorKind::CodeUnsolvable.because("no taps turn this board blue")),
    }
}

pub fn write(board: &Board) -> String {
    board.oranges().map(|orange| if orange { '0' } else { '1' }).collect()
}
