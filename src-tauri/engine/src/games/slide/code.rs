//! The cells of a Slide code: numbers between commas, as in Simon Tatham's Fifteen.

use super::board::{Board, Piece};
use crate::basics::error::{ErrorKind, Result};
use crate::basics::grid::Size;
use crate::basics::reader::{self, Reader};

pub fn write_pieces(pieces: &[Piece]) -> String {
    pieces.iter().map(Piece::to_string).collect::<Vec<_>>().join(",")
}

/// Reads the cells of a board whose size has been checked.
pub fn read(size: Size, code: &mut Reader) -> Result<Board> {
    Board::new(size, &read_pieces(size, code, 0)?)
        .ok_or_else(|| ErrorKind::CodeUnsolvable.because("no moves solve this board"))
}

/// Reads a number for each cell. They run from `least`, and each comes once.
pub fn read_pieces(size: Size, code: &mut Reader, least: usize) -> Result<Vec<Piece>> {
    let count = size.cells();
    let all = least..least + count;
    let mut numbers = Vec::new();
    while numbers.len() < count {
        let number = if !numbers.is_empty() && !code.skip(",") {
            None
        } else if numbers.len() + 1 < count {
            code.number()
        } else {
            last_number(code, all.clone().find(|number| !numbers.contains(number)))
        };
        numbers.push(number.ok_or_else(|| code.stopped(numbers.len(), count))?);
    }
    if matches!(code.ahead(), ['0'..='9', ..] | [',', '0'..='9', ..]) {
        return Err(reader::extra(count));
    }
    if let Some(at) =
        (0..count).find(|&at| !all.contains(&numbers[at]) || numbers[..at].contains(&numbers[at]))
    {
        let message = format!("cell {} of the code cannot be {}", at + 1, numbers[at]);
        return Err(ErrorKind::CodeBadCell.because(message));
    }
    Ok(numbers.iter().map(|&number| number as Piece).collect())
}

/// No comma ends the last number, and the words after the code may begin with another. But only one
/// number is still missing, so reading stops as soon as it has come.
fn last_number(code: &mut Reader, missing: Option<usize>) -> Option<usize> {
    let missing = missing?;
    let mut ahead = code.clone();
    if ahead.skip(&missing.to_string()) {
        *code = ahead;
        Some(missing)
    } else {
        code.number()
    }
}
