//! Rectangles of cells, numbered row by row from 0 at the top left.

use std::fmt;

use crate::basics::error::{ErrorKind, Result};

pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub cols: usize,
    pub rows: usize,
}

impl Size {
    pub const fn new(cols: usize, rows: usize) -> Self {
        Self { cols, rows }
    }

    /// This size, if each side is from `least` to `most` cells long.
    pub fn within(self, least: usize, most: usize) -> Result<Self> {
        if [self.cols, self.rows].iter().all(|side| (least..=most).contains(side)) {
            Ok(self)
        } else {
            Err(ErrorKind::BadSize.because(format!("{self} has a side outside {least} to {most}")))
        }
    }

    /// Refuses a cell that is not on a board of this size.
    pub fn check_cell(self, cell: Cell) -> Result<()> {
        if cell < self.cells() {
            Ok(())
        } else {
            Err(ErrorKind::BadCell.because(format!("cell {cell} is not on the board")))
        }
    }

    pub const fn cells(self) -> usize {
        self.cols * self.rows
    }

    /// The column and the row of a cell.
    pub const fn place(self, cell: Cell) -> (usize, usize) {
        (cell % self.cols, cell / self.cols)
    }

    pub const fn cell(self, col: usize, row: usize) -> Cell {
        row * self.cols + col
    }

    /// The up to four cells that share a side with `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (col, row) = self.place(cell);
        [
            (row > 0).then(|| cell - self.cols),
            (col > 0).then(|| cell - 1),
            (col + 1 < self.cols).then(|| cell + 1),
            (row + 1 < self.rows).then(|| cell + self.cols),
        ]
        .into_iter()
        .flatten()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.cols, self.rows)
    }
}
