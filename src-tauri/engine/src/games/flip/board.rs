//! A position of Flip, and what a tap does to it.

use crate::basics::grid::{Cell, Size};

pub const LONGEST_SIDE: usize = 60;
/// A board with holes is small, so that a [`CellSet`] holds any of its cells.
pub const LONGEST_SIDE_WITH_HOLES: usize = 9;

/// A hole among a view's cells, where 0 is orange and 1 is blue.
pub const HOLE: i8 = -1;

/// Some of the cells of one row, with the leftmost in the lowest bit.
pub type Row = u64;
/// Some of the cells of a small board, with cell 0 in the lowest bit.
pub type CellSet = u128;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub orange: Vec<Row>,
    /// A hole cannot be tapped, and is never orange.
    holes: CellSet,
}

impl Board {
    /// The caller has checked that no side is longer than `LONGEST_SIDE`.
    pub fn new(size: Size, is_orange: impl Fn(Cell) -> bool) -> Self {
        let row = |row| (0..size.cols).map(|col| Row::from(is_orange(size.cell(col, row))) << col).sum();
        Self { size, orange: (0..size.rows).map(row).collect(), holes: 0 }
    }

    /// The inverse of `values`. If any is a hole, no side is longer than `LONGEST_SIDE_WITH_HOLES`.
    pub fn of_cells(size: Size, values: &[i8]) -> Self {
        let holes = set_of((0..size.cells()).filter(|&cell| values[cell] == HOLE));
        Self { holes, ..Self::new(size, |cell| values[cell] == 0) }
    }

    pub fn all_orange(size: Size) -> Self {
        Self::new(size, |_| true)
    }

    pub fn all_blue(size: Size) -> Self {
        Self::new(size, |_| false)
    }

    /// The cells as a view gives them, in reading order.
    pub fn values(&self) -> impl Iterator<Item = i8> {
        let value =
            |cell| if self.is_tile(cell) { i8::from(!has(&self.orange, self.size, cell)) } else { HOLE };
        (0..self.size.cells()).map(value)
    }

    pub fn has_holes(&self) -> bool {
        self.holes != 0
    }

    /// Whether `cell` is on the board, and no hole.
    pub fn is_tile(&self, cell: Cell) -> bool {
        cell < self.size.cells() && !holds(self.holes, cell)
    }

    /// The cells that are not holes, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.cells()).filter(|&cell| self.is_tile(cell))
    }

    /// The cells that a tap turns over, the tapped one first.
    pub fn cross(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let holes = self.holes;
        [cell].into_iter().chain(self.size.neighbours(cell)).filter(move |&cell| !holds(holes, cell))
    }

    /// This board after taps, which are all on its tiles.
    pub fn after(mut self, taps: impl IntoIterator<Item = Cell>) -> Self {
        for tap in taps {
            for cell in self.cross(tap) {
                let (col, row) = self.size.place(cell);
                self.orange[row] ^= 1 << col;
            }
        }
        self
    }
}

pub fn set_of(cells: impl Iterator<Item = Cell>) -> CellSet {
    cells.fold(0, |set, cell| set | 1 << cell)
}

fn holds(set: CellSet, cell: Cell) -> bool {
    cell < CellSet::BITS as usize && set >> cell & 1 == 1
}

pub fn has(rows: &[Row], size: Size, cell: Cell) -> bool {
    let (col, row) = size.place(cell);
    rows[row] >> col & 1 == 1
}

/// The cells that `rows` hold, in reading order.
pub fn cells(rows: &[Row], size: Size) -> Vec<Cell> {
    (0..size.cells()).filter(|&cell| has(rows, size, cell)).collect()
}

/// The cells that are among `taps` an odd number of times. Two taps on a cell are none.
pub fn odd_taps(size: Size, taps: &[Cell]) -> Vec<Row> {
    let mut rows = vec![0; size.rows];
    for (col, row) in taps.iter().map(|&tap| size.place(tap)) {
        rows[row] ^= 1 << col;
    }
    rows
}

pub fn count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.count_ones() as usize).sum()
}
