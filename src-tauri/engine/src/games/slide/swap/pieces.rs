//! A position of Swap, and its code.

use rand::seq::SliceRandom;

use super::NAME;
use crate::basics::code::{self, BoardCode, Code};
use crate::basics::error::Result;
use crate::basics::game::{Game, Status};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::games::slide::board::{Piece, home, owner};
use crate::games::slide::checked;
use crate::games::slide::code::{read_pieces, write_pieces};

/// Every piece from 1, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    pub size: Size,
    pub cells: Vec<Piece>,
}

impl Pieces {
    /// Any order that has no piece at home, each as likely as the next.
    pub fn shuffled(size: Size, rng: &mut Rng) -> Self {
        let mut pieces = Self { size, cells: (0..size.cells()).map(owner).collect() };
        while pieces.left() < size.cells() {
            pieces.cells.shuffle(rng);
        }
        pieces
    }

    /// Whether a code of Slide is one of Swap.
    pub fn is_in(code: &BoardCode) -> bool {
        code.rest.clone().skip(NAME)
    }

    pub fn read(BoardCode { size, mut rest }: BoardCode) -> Result<Self> {
        let size = checked(size)?;
        if !(rest.skip(NAME) && rest.skip(":")) {
            return Err(rest.stopped(0, size.cells()));
        }
        Ok(Self { size, cells: read_pieces(size, &mut rest, 1)? })
    }

    pub fn code(&self) -> String {
        format!("{}:{}:{NAME}:{}", Game::Slide.name(), self.size, write_pieces(&self.cells))
    }

    pub fn from_code(text: &str) -> Result<Self> {
        match code::find(text).next() {
            Some((Game::Slide, Code::Board(code))) => Self::read(code),
            _ => Err(code::missing()),
        }
    }

    /// Whether the cell is on the board, and its piece is not yet at home.
    pub fn is_loose(&self, cell: Cell) -> bool {
        self.cells.get(cell).is_some_and(|&piece| home(piece) != cell)
    }

    pub fn left(&self) -> usize {
        (0..self.cells.len()).filter(|&cell| self.is_loose(cell)).count()
    }

    pub fn status(&self) -> Status {
        if self.left() == 0 { Status::Won } else { Status::Playing }
    }

    /// The cell of the lowest piece that is not at home, so that hints build the picture from the top.
    pub fn next_to_place(&self) -> Option<Cell> {
        (0..self.cells.len()).filter(|&cell| self.is_loose(cell)).min_by_key(|&cell| self.cells[cell])
    }

    /// The taps that bring the piece in `cell` home.
    pub fn way_home(&self, cell: Cell) -> [Cell; 2] {
        [cell, home(self.cells[cell])]
    }
}
