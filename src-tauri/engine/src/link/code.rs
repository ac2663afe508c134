//! The end of a code, such as `down:ab.#ab.#`: a drift, then a character for each cell.

use super::board::{Board, Kind, STONE, check_size};
use super::drift::Drift;
use crate::code::Reader;
use crate::error::{ErrorKind, Result};
use crate::grid::Size;

/// A stone, an empty cell, and the thirty kinds.
const CELLS: &str = "#.abcdefghijklmnopqrstuvwxyz0123";

pub fn kind_of(char: char) -> Option<Kind> {
    CELLS.find(char).map(|index| index as Kind + STONE)
}

fn char_of(kind: Kind) -> char {
    CELLS.as_bytes()[(kind - STONE) as usize].into()
}

pub fn read(size: Size, code: &mut Reader) -> Result<Board> {
    let size = check_size(size)?;
    let Some(drift) = Drift::ALL.into_iter().find(|drift| code.skip(&format!("{}:", drift.name()))) else {
        let names = Drift::ALL.map(Drift::name).join(", ");
        return Err(ErrorKind::CodeBadDrift.because(format!("the size is followed by one of {names}")));
    };
    let board = Board::new(size, drift, &code.cells(size.cells(), kind_of)?);
    match board.census().iter().position(|count| count % 2 == 1) {
        Some(kind) => {
            let message = format!("the code has an odd number of {:?}", char_of(kind as Kind));
            Err(ErrorKind::CodeOddKind.because(message))
        }
        None => Ok(board),
    }
}

pub fn write(board: &Board) -> String {
    let cells: String = board.grid().iter().copied().map(char_of).collect();
    format!("{}:{cells}", board.drift.name())
}
