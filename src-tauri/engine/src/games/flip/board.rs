//! A position of Flip, and what a tap does to it.

use crate::basics::grid::{Cell, Size};

pub const LONGEST_SIDE: usize = 60;

/// Some of the cells of one row, with the leftmost in the lowest bit.
pub type Row = u64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub size: Size,
    pub orange: Vec<Row>,
}

impl Board {
    /// The caller has checked that no side is longer than `LONGEST_SIDE`.
    pub fn new(size: Size, is_orange: impl Fn(Cell) -> bool) -> Self {
        let row = |row| (0..size.cols).map(|col| Row::from(is_orange(size.cell(col, row))) << col).sum();
        Self { size, orange: (0..size.rows).map(row).collect() }
    }

    pub fn all_orange(size: Size) -> Self {
        Self::new(size, |_| true)
    }

    pub fn all_blue(size: Size) -> Self {
        Self::new(size, |_| false)
    }

    /// Whether each cell is orange, in reading order.
    pub fn oranges(&self) -> impl Iterator<Item = bool> {
        (0..self.size.cells()).map(|cell| has(&self.orange, self.size, cell))
    }

    /// This board after taps, which are all on it.
    pub fn after(mut self, taps: impl IntoIterator<Item = Cell>) -> Self {
        let size = self.size;
        for (col, row) in taps.into_iter().flat_map(|tap| cross(size, tap)).map(|cell| size.place(cell)) {
            self.orange[row] ^= 1 << col;
        }
        self
    }
}

/// The cells that a tap turns over, the tapped one first.
pub fn cross(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    [cell].into_iter().chain(size.neighbours(cell))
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
