//! The end of a code, such as `down:ab.#ab.#`: a drift, then a character for each cell.

use strum::VariantArray;

use super::board::{Board, Kind, STONE, check_size};
use super::drift::Drift;
use super::position::Position;
use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::grid::Size;
use crate::basics::reader::Reader;
use crate::puzzle::Puzzle;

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
    let Some(drift) = Drift::VARIANTS.iter().copied().find(|drift| code.skip(&format!("{}:", drift.name())))
    else {
        let names = Drift::VARIANTS.iter().map(|drift| drift.name()).collect::<Vec<_>>().join(", ");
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

impl Board {
    pub fn code(&self) -> String {
        self.clone().into()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        Position::from(board).code()
    }
}

impl TryFrom<String> for Board {
    type Error = Error;

    fn try_from(code: String) -> Result<Self> {
        Position::from_code(&code).map(|position| position.board)
    }
}
