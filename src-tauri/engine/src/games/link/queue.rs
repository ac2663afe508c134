//! A board whose tiles keep their place in a queue while they drift.
//!
//! The queue tells one tile from another, and is the order in which a deal or a search tries them.

use super::board::{Board, Pair};
use crate::basics::grid::Cell;

const GONE: u16 = u16::MAX;

#[derive(Clone)]
pub struct Queue {
    pub board: Board,
    /// The cell of each tile, by its rank in the queue.
    cells: Vec<u16>,
    /// The rank of the tile in each cell that has one.
    ranks: Vec<u16>,
}

impl Queue {
    /// `order` holds the cell of every tile once.
    pub fn new(board: &Board, order: &[Cell]) -> Self {
        let mut ranks = vec![GONE; board.size.cells()];
        for (rank, &cell) in order.iter().enumerate() {
            ranks[cell] = rank as u16;
        }
        Self { board: board.clone(), cells: order.iter().map(|&cell| cell as u16).collect(), ranks }
    }

    pub fn rank(&self, cell: Cell) -> usize {
        self.ranks[cell].into()
    }

    /// Where the tile of a rank is, unless it has gone.
    pub fn cell(&self, rank: usize) -> Option<Cell> {
        Some(self.cells[rank]).filter(|&cell| cell != GONE).map(Cell::from)
    }

    /// The cells of the tiles that are left, from rank `start` round to the one before it.
    pub fn tiles_from(&self, start: usize) -> impl Iterator<Item = Cell> {
        (start..self.cells.len()).chain(0..start).filter_map(|rank| self.cell(rank))
    }

    /// Makes a legal move, and gives the ranks of its tiles.
    pub fn remove(&mut self, pair: Pair) -> [usize; 2] {
        let gone = pair.cells().map(|cell| self.rank(cell));
        for rank in gone {
            self.cells[rank] = GONE;
        }
        self.board.remove(pair, |from, to| {
            self.ranks[to] = self.ranks[from];
            self.cells[usize::from(self.ranks[to])] = to as u16;
        });
        gone
    }
}
