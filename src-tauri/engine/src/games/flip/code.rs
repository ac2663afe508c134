//! The cells of a Flip code: `0` for orange, `1` for blue and `x` for a hole, which the first release refuses.

use super::board::{Board, HOLE, LONGEST_SIDE, LONGEST_SIDE_WITH_HOLES};
use super::solve;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::grid::Size;
use crate::basics::reader::Reader;

pub fn read(size: Size, code: &mut Reader) -> Result<Board> {
    let size = size.within(1, LONGEST_SIDE)?;
    let colour = |char: char| char.to_digit(2).map(|digit| digit as i8);
    // Holes are tried second, so that a whole board may still be followed at once by a word that begins with x.
    let cells = match code.clone().cells(size.cells(), colour) {
        Err(_) if size.within(1, LONGEST_SIDE_WITH_HOLES).is_ok() => {
            code.cells(size.cells(), |char| if char == 'x' { Some(HOLE) } else { colour(char) })
        }
        cells => cells,
    }?;
    let board = Board::of_cells(size, &cells);
    if board.tiles().next().is_none() {
        Err(ErrorKind::CodeAllHoles.because("every cell of this board is a hole"))
    } else if solve::is_solvable(&board) {
        Ok(board)
    } else {
        Err(ErrorKind::CodeUnsolvable.because("no taps turn this board blue"))
    }
}

pub fn write(board: &Board) -> String {
    let letter = |value| match value {
        HOLE => 'x',
        0 => '0',
        _ => '1',
    };
    board.values().map(letter).collect()
}
