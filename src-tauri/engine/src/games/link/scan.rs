//! Lists legal pairs a tile at a time, so that a caller who needs only one stops early.

use super::board::{Board, KINDS, Kind, Pair};
use super::cover::Cover;
use super::line::End;
use crate::basics::grid::Cell;

/// Visits tiles in any order. Each legal pair is reported once, when the second of its tiles is visited.
pub struct Scan<'a> {
    board: &'a Board,
    /// Whether kinds are ignored, so that any two tiles with a line between them are a pair.
    blind: bool,
    met: Vec<bool>,
    /// The tiles met that are not enclosed, as one chain for each kind.
    open: Vec<Open>,
    latest: [Option<u16>; KINDS + 1],
    partners: Vec<Cell>,
    /// The work done: a unit for each tile met and each line tried.
    pub effort: usize,
}

struct Open {
    cell: Cell,
    end: End,
    previous: Option<u16>,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (met, open) = (vec![false; board.size.cells()], Vec::with_capacity(board.tile_count()));
        Self { board, blind: false, met, open, latest: [None; KINDS + 1], partners: Vec::new(), effort: 0 }
    }

    pub fn blind(board: &'a Board) -> Self {
        Self { blind: true, ..Self::new(board) }
    }

    fn kind(&self, cell: Cell) -> Kind {
        if self.blind { 1 } else { self.board.grid()[cell] }
    }

    /// The tiles met before this one that link to it. A covered tile links to none.
    #[inline]
    pub fn meet(&mut self, cell: Cell) -> &[Cell] {
        let (kind, obstacles) = (self.kind(cell), self.board.obstacles());
        self.partners.clear();
        self.effort += 1;
        if self.board.cover(cell) != Cover::None {
            return &self.partners;
        }
        self.met[cell] = true;
        self.board.size.neighbours(cell).for_each(|next| {
            if self.kind(next) == kind && self.met[next] {
                self.partners.push(next);
            }
        });
        let (end, beside) = (obstacles.end(cell), self.partners.len());
        if !end.is_enclosed() {
            let previous = self.latest[kind as usize].replace(self.open.len() as u16);
            let mut chain = previous;
            while let Some(other) = chain.map(|index| &self.open[usize::from(index)]) {
                if obstacles.joins(end, other.end) && !self.partners[..beside].contains(&other.cell) {
                    self.partners.push(other.cell);
                }
                self.effort += 1;
                chain = other.previous;
            }
            self.open.push(Open { cell, end, previous });
        }
        &self.partners
    }

    /// The first pair to be completed by `tiles`.
    pub fn first(&mut self, mut tiles: impl Iterator<Item = Cell>) -> Option<Pair> {
        tiles.find_map(|cell| Some(Pair::new(cell, *self.meet(cell).first()?)))
    }
}

/// Every legal move.
pub fn legal_pairs(board: &Board) -> Vec<Pair> {
    let (mut scan, mut pairs) = (Scan::new(board), Vec::new());
    for cell in board.tiles() {
        pairs.extend(scan.meet(cell).iter().map(|&other| Pair::new(cell, other)));
    }
    pairs
}
