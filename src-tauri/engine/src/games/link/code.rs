//! The end of a code, such as `down:ab.#ab.#`: a drift, then a character for each cell.
//!
//! A tea board (one of the Specials) begins with a digit for each cell's cover, as in
//! `tea:01000200:down:ab.#ab.#`. The first release looks for a drift there, and so refuses the code.

use strum::VariantArray;

use super::board::{Board, EMPTY, Kind, STONE, check_size};
use super::cover::Cover;
use super::drift::Drift;
use super::position::Position;
use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::grid::Size;
use crate::basics::reader::{Reader, extra};
use crate::puzzle::Puzzle;

/// A stone, an empty cell, and the thirty kinds.
const CELLS: &str = "#.abcdefghijklmnopqrstuvwxyz0123";
const TEA: &str = "tea:";

pub fn kind_of(char: char) -> Option<Kind> {
    CELLS.find(char).map(|index| index as Kind + STONE)
}

fn char_of(kind: Kind) -> char {
    CELLS.as_bytes()[(kind - STONE) as usize].into()
}

pub fn read(size: Size, code: &mut Reader) -> Result<Board> {
    let size = check_size(size)?;
    let covers = if code.skip(TEA) { read_covers(size, code)? } else { Vec::new() };
    let Some(drift) = Drift::VARIANTS.iter().copied().find(|drift| code.skip(&format!("{}:", drift.name())))
    else {
        let names = Drift::VARIANTS.iter().map(|drift| drift.name()).collect::<Vec<_>>().join(", ");
        return Err(ErrorKind::CodeBadDrift.because(format!("the size is followed by one of {names}")));
    };
    let mut board = Board::new(size, drift, &code.cells(size.cells(), kind_of)?);
    for (cell, cover) in covers.into_iter().enumerate() {
        if cover != Cover::None && board.grid()[cell] <= EMPTY {
            return Err(ErrorKind::CodeBadCell.because(format!("cell {} has a cover and no tile", cell + 1)));
        }
        board.set_cover(cell, cover);
    }
    match board.census().iter().position(|count| count % 2 == 1) {
        Some(kind) => {
            let message = format!("the code has an odd number of {:?}", char_of(kind as Kind));
            Err(ErrorKind::CodeOddKind.because(message))
        }
        None => Ok(board),
    }
}

fn read_covers(size: Size, code: &mut Reader) -> Result<Vec<Cover>> {
    let count = size.cells();
    let covers: Vec<Cover> = std::iter::from_fn(|| code.take(Cover::from_digit)).take(count).collect();
    if covers.len() < count {
        Err(code.stopped(covers.len(), count))
    } else if code.skip(":") {
        Ok(covers)
    } else if code.take(Cover::from_digit).is_some() {
        Err(extra(count))
    } else {
        Err(code.stopped(0, count))
    }
}

pub fn write(board: &Board) -> String {
    let cells: String = board.grid().iter().copied().map(char_of).collect();
    let covers: String = board.covers().iter().map(|&cover| char::from(b'0' + cover as u8)).collect();
    let tea = if board.is_tea() { format!("{TEA}{covers}:") } else { String::new() };
    format!("{tea}{}:{cells}", board.drift.name())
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
