//! A board of up to 16 cells in one word, and a move on it in one byte.

use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, Piece};

/// Four bits for each cell's piece, with the first cell lowest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packed(u64);

impl Packed {
    pub fn of(board: &Board) -> Self {
        Self(board.placed().map(|(piece, cell)| u64::from(piece) << (4 * cell)).sum())
    }

    #[inline]
    pub fn at(self, cell: Cell) -> Piece {
        (self.0 >> (4 * cell) & 15) as Piece
    }

    #[inline]
    pub fn after(self, slide: Slide) -> Self {
        let piece = u64::from(self.at(slide.from()));
        Self(self.0 ^ piece << (4 * slide.from()) ^ piece << (4 * slide.to()))
    }
}

/// The cell that a piece leaves, and the gap's cell that it goes to.
#[derive(Clone, Copy, Default)]
pub struct Slide(u8);

impl Slide {
    pub const COUNT: usize = 256;

    pub fn new(from: Cell, to: Cell) -> Self {
        Self((to << 4 | from) as u8)
    }

    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn from(self) -> Cell {
        self.number() & 15
    }

    #[inline]
    fn to(self) -> Cell {
        self.number() >> 4
    }
}
